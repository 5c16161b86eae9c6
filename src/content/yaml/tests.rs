use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::diagnostic::{Source, Style};
use crate::testing::seeded;

fn tree(text: &str) -> Node {
    let mut report = Report::default();
    let root = parse(&Source::new("a.yaml", text), &mut report);
    assert_eq!(report.render(Style::Plain), "", "{text}");
    root.unwrap()
}

fn plain(node: &Node) -> Value {
    match &node.shape {
        Shape::Null(text) | Shape::Text(text) => text.as_str().into(),
        Shape::List(items) => items.iter().map(plain).collect(),
        Shape::Map(entries) => {
            entries.iter().map(|(key, node)| (key.as_str(), plain(node))).collect()
        }
    }
}

#[test]
fn valid_text_is_kept_as_typed() {
    for (yaml, text) in [
        ("“Pax Magnifica”, they said", "“Pax Magnifica”, they said"),
        ("“A” and “B”", "“A” and “B”"),
        ("‘A’ and ‘B’", "‘A’ and ‘B’"),
        ("\"Sleeve colour: #abc123\"", "Sleeve colour: #abc123"),
        ("'“Hi”, colour: #abc'", "“Hi”, colour: #abc"),
        ("He said, “go”", "He said, “go”"),
        ("Note:\u{a0}10\u{a0}VP", "Note:\u{a0}10\u{a0}VP"),
        ("One\n  – two", "One – two"),
        ("|\n  – a\n  ```\n  \tcolour: #abc\n  “b”", "– a\n```\n\tcolour: #abc\n“b”\n"),
        ("007", "007"),
        ("1e3", "1e3"),
        ("0x1F", "0x1F"),
        ("True", "True"),
        ("Null", "Null"),
        ("", ""),
    ] {
        let root = tree(&format!("é: [ö]\nnotes: {yaml}\nz: 1.50\n"));
        assert_eq!(plain(&root), json!({"é": ["ö"], "notes": text, "z": "1.50"}));
    }
}

#[test]
fn a_phones_punctuation_stands_for_yamls() {
    for (yaml, value) in [
        ("a: “Table #1”", json!("Table #1")),
        ("a: “Ours: the best”", json!("Ours: the best")),
        ("a: ‘Ours’", json!("Ours")),
        ("a: [“Ada, L”, „Bo“]", json!(["Ada, L", "Bo"])),
        ("a: {b: “x”, c:\u{a0}y}", json!({"b": "x", "c": "y"})),
        ("a:\n  – x\n  • y", json!(["x", "y"])),
        ("a:\n\u{a0}\u{a0}colour: #abc123", json!({"colour": "abc123"})),
        ("a:\n  -\u{a0}x\n  -\u{a0}{b: y}", json!(["x", {"b": "y"}])),
        ("a: 1\u{a0}# c", json!("1")),
        ("a:\u{a0}x", json!("x")),
        (
            "a:\n\tb: “Pax”, they said\n\tc: \"colour: #abc\"",
            json!({"b": "“Pax”, they said", "c": "colour: #abc"}),
        ),
    ] {
        assert_eq!(plain(&tree(yaml)), json!({"a": value}), "{yaml}");
    }
}

#[test]
fn every_value_knows_its_place() {
    let root =
        tree("ö: &x [a, \"b\\n\"] # c\nempty:\nagain: *x\nmap:\n  - {k: v}\n  - k: |\n      w\n");
    let Shape::Map(entries) = &root.shape else { panic!() };
    let lines: Vec<_> = entries
        .iter()
        .map(|(key, value)| (key.span.text(), key.span.line(), value.span.line()))
        .collect();
    assert_eq!(lines, [("ö", 1, 1), ("empty", 2, 2), ("again", 3, 1), ("map", 4, 5)]);
    let report = &mut Report::default();
    assert_eq!(entries[0].1.items(report)[1].span.text(), "\"b\\n\"");
    assert_eq!(entries[3].1.items(report)[0].span.text(), "{k: v}");
    assert_eq!(entries[3].1.items(report)[1].span.line(), 6);
}

#[test]
fn a_bracket_in_the_margin_or_a_last_line_without_an_end_loses_no_place() {
    for last in ["b: |\n  x", "b: >", "b: |+ # c", "b: 'x'"] {
        let root = tree(&format!("a: [1, # é\n2\n]\n{last}"));
        assert_eq!(root.entries(&mut Report::default())[1].0.span.line(), 4);
    }
}

#[test]
fn a_quote_that_goes_on_in_the_margin_or_touches_a_comment_loses_no_place() {
    let root = tree("a: 2026\nb: \"one # x\ntwo\nthree\"\nc: 'x'#c\nd: 1.50\n");
    assert_eq!(plain(&root), json!({"a": "2026", "b": "one # x two three", "c": "x", "d": "1.50"}));
    assert_eq!(root.entries(&mut Report::default())[3].0.span.line(), 6);
}

proptest! {
    #![proptest_config(seeded(500))]

    /// serde_yaml picks the style, so this meets plain, quoted and block scalars.
    #[test]
    fn what_serde_yaml_writes_reads_back(
        texts in prop::collection::vec("[a0]([ö“”„‘’–•\"'#:,` \t\n\u{a0}]|colour: #abc|x){0,12}", 1..4),
    ) {
        let value = json!({"title": texts[0], "more": {"notes": texts.last()}});
        let yaml = serde_yaml::to_string(&value).unwrap();
        prop_assert_eq!(plain(&tree(&yaml)), value, "{}", yaml);
    }
}
