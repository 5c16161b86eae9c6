//! An event's table under each of a club's rules, worked out on paper.

use crate::support::{Site, assert_has};

/// Wins: Ada 1, Bruno 1, Cleo 1. Victory points: Ada 12, Bruno 19, Cleo 24, Dario 9, Elin 8.
const GAMES: &str = "\
    2025-01-01 ffa 10\nevent: Cup\n1 Ada 10 Sol\n2 Bruno 9 Yin\n3 Cleo 8 Nomad\n\n\
    2025-02-01 ffa 10\nevent: Cup\n1 Bruno 10 Sol\n2 Cleo 6 Yin\n3 Dario 5 Nomad\n\n\
    2025-03-01 ffa 10\nevent: Cup\n1 Cleo 10 Sol\n2 Elin 8 Yin\n3 Dario 4 Nomad\n4 Ada 2 Hacan\n\n";
const FINAL: &str = "2025-04-01 ffa 10\nevent: Cup\nstage: final\n1 Ada 10 Sol\n2 Cleo 9 Yin\n";

fn site(games: &str, rules: &str) -> Site {
    Site::with_games(games).with("content/site.yaml", format!("events:\n  Cup: {{{rules}}}\n"))
}

/// Each row's rank, initial and points.
fn table(games: &str, rules: &str) -> String {
    let event = site(games, rules).run("event show Cup --json").json();
    let rows = event["standings"].as_array().unwrap().iter().map(|row| {
        format!("{}{}:{}", row["rank"], &row["name"].as_str().unwrap()[..1], row["points"])
    });
    rows.collect::<Vec<_>>().join(" ")
}

#[test]
fn tie_breaks_go_in_the_order_given() {
    for (order, expected) in [
        ("[]", "1A:0 1B:0 1C:0 4D:0 4E:0"),
        ("[victory points]", "1C:0 2B:0 3A:0 4D:0 5E:0"),
        ("[games]", "1C:0 2A:0 2B:0 4D:0 5E:0"),
        ("[fewer_games, victory_points]", "1B:0 2A:0 3C:0 4E:0 5D:0"),
        // Among the three, Ada was ahead twice and behind once; so was Bruno; Cleo once and thrice.
        ("[head_to_head]", "1A:0 1B:0 3C:0 4E:0 5D:0"),
        // Opponents' wins on average: Bruno 3/4, Ada 3/5, Cleo 4/7; Dario 4/5, Elin 2/3.
        ("[opponents]", "1B:0 2A:0 3C:0 4D:0 5E:0"),
    ] {
        assert_eq!(table(GAMES, &format!("tie_breaks: {order}")), expected, "{order}");
    }
}

#[test]
fn points_by_each_rule() {
    for (rule, expected) in [
        ("", "1C:5 2B:4.5 3A:3 4E:1.5 5D:1"),
        ("best: 1", "1B:3 2C:3 3A:3 4E:1.5 5D:0.5"),
        ("withdrawn: [Cleo]", "1B:4.5 2A:3 3E:1.5 4D:1 nullC:5"),
        (
            "adjustments: [{player: Cleo, points: -2.5, reason: Late}, {player: Elin, points: 1½, reason: Bye}]",
            "1B:4.5 2A:3 3E:3 4C:2.5 5D:1",
        ),
    ] {
        let rules = format!("points: [3, 1.5, 0.5], tie_breaks: [wins, average_points], {rule}");
        assert_eq!(table(GAMES, &rules), expected, "{rule}");
    }
}

#[test]
fn a_final_counts_unless_it_is_set_apart() {
    let games = format!("{GAMES}{FINAL}");
    assert!(table(&games, "points: [3, 1]").starts_with("1A:6 2C:5 3B:4"));
    let apart = "points: [3, 1], final_counts: false, tie_breaks: [victory_points], advance: 2";
    assert!(table(&games, apart).starts_with("1C:4 2B:4 3A:3"));
    let page = site(&games, apart).built().prose("events/cup");
    assert_has(&page, &["Champion Ada", "Cleo Ahead on VP, 24 to 19", "The top 2 advance 3 Ada"]);
}

#[test]
fn bad_rules_are_named() {
    let rules =
        "tie_breaks: [winz], best: 0, points: [one], adjustments: [{player: Ada, points: 1}]";
    site(GAMES, rules).run("check").fails(&[
        "`winz`",
        "`wins`",
        "`one`",
        "no `reason`",
        "4 errors",
    ]);
    let said = site(GAMES, "withdrawn: [Adda], points: [1, 0,5]").run("check").succeeds().stderr;
    assert_has(&said, &["`Adda`", "rising-points"]);
}
