//! The words in a date, in the main European languages.

use std::sync::LazyLock;

use crate::text::fold;

/// A language a line. Where an abbreviation fits several months, the first four languages decide.
const LANGUAGES: [&str; 16] = [
    "january february march april may june july august september october november december",
    "januar februar märz/mrz april mai juni juli august september oktober november dezember",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "jänner feber maerz april mai juni juli august september oktober november dezember",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    "januari februari maart/mrt april mei juni juli augustus september oktober november december",
    "januari februari mars/marts april maj juni juli augusti september oktober november desember",
    "tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta heinäkuuta elokuuta \
     syyskuuta lokakuuta marraskuuta joulukuuta",
    "styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad grudzień",
    "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia",
    "leden únor březen duben květen červen červenec srpen září říjen listopad prosinec",
    "ledna února března dubna května června července srpna září října listopadu prosince",
    "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь",
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
];
const FIRST_LANGUAGES: usize = 4;
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";

/// Each folded name with its language and its month.
static NAMES: LazyLock<Vec<(String, usize, usize)>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for (language, line) in LANGUAGES.iter().enumerate() {
        for (spellings, month) in line.split(' ').zip(1..) {
            names.extend(spellings.split('/').map(|name| (fold(name), language, month)));
        }
    }
    names
});

/// From 1. Three letters are enough where they fit one month only.
pub fn month_named(word: &str) -> Option<usize> {
    let word = word.starts_with(char::is_alphabetic).then(|| fold(word))?;
    let fitting = NAMES.iter().filter(|(name, ..)| abbreviates(&word, name));
    let distance = |(name, language, _): &(String, usize, usize)| {
        (*name != word, *language >= FIRST_LANGUAGES)
    };
    let nearest = fitting.clone().map(distance).min()?;
    let mut months = fitting.filter(|entry| distance(entry) == nearest).map(|&(.., month)| month);
    let month = months.next()?;
    months.all(|other| other == month).then_some(month)
}

/// A word that says nothing about which day it is.
pub fn is_filler(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && {
        let word = fold(word);
        ["of", "de", "del", "r", "г"].contains(&&*word)
            || WEEKDAYS.split(' ').any(|day| abbreviates(&word, day))
    }
}

fn abbreviates(word: &str, full: &str) -> bool {
    word.chars().count() >= 3 && full.starts_with(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_stands_for_two_months() {
        assert!(LANGUAGES.iter().all(|line| line.split(' ').count() == 12));
        assert!(NAMES.iter().all(|(name, _, month)| month_named(name) == Some(*month)));
        let short = ["Mar", "okt", "PAŹ", "giu", "mag", "marras", "jui"].map(month_named);
        assert_eq!(short, [Some(3), Some(10), Some(10), Some(6), Some(5), Some(11), None]);
    }
}
