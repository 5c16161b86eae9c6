//! Names cut to fit a picture, never two to the same text.

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// Cut to the width of `columns` Latin letters. A CJK character takes two.
pub fn fit(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    format!("{}…", text.unicode_truncate(columns - 1).0)
}

/// Labels for the first `count` of `names`, each showing where it differs from all the others:
/// `Christopher M` and `Christopher W` become `Christop…M` and `Christop…W`.
pub fn fit_apart(names: &[&str], count: usize, columns: usize) -> Vec<String> {
    let mut labels: Vec<String> = Vec::new();
    for &name in &names[..count] {
        let others = names.iter().filter(|&&other| other != name);
        let shared = others.map(|other| shared_start(name, other)).max().unwrap_or(0);
        let (start, rest) = name.split_at(shared);
        let mut label = fit(name, columns);
        if label != name && start.width() >= columns - 1 && !rest.is_empty() {
            let end = fit(rest.trim_start(), columns / 2);
            label = format!("{}…{end}", start.unicode_truncate(columns - 1 - end.width()).0);
        }
        let is_taken =
            |label: &String| labels.contains(label) || (label != name && names.contains(&&**label));
        let numbered = (2..).map(|number| format!("{} {number}", fit(name, columns - 3)));
        labels.extend(std::iter::once(label).chain(numbered).find(|label| !is_taken(label)));
    }
    labels
}

/// In bytes.
fn shared_start(a: &str, b: &str) -> usize {
    a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_label_shows_what_sets_its_name_apart() {
        let names = ["Christopher M", "Bartholomew", "Ada", "Christopher", "Christopher Wu"];
        assert_eq!(fit_apart(&names, 4, 10), ["Christop…M", "Bartholom…", "Ada", "Christoph…"]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn different_names_get_different_labels_that_fit(
            names in prop::collection::btree_set("(Christopher|李雷李雷李)?[ab ]{0,3}(long name)?[ab李]", 2..9),
        ) {
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            let labels = fit_apart(&names, names.len(), 9);
            prop_assert_eq!(labels.iter().collect::<HashSet<_>>().len(), names.len());
            prop_assert!(labels.iter().all(|label| label.width() <= 9), "{:?}", labels);
        }
    }
}
