//! What was assumed about a sheet. It all goes into one warning, unless the layout is stated.

use super::sheet::Row;
use crate::text::list;

/// Each sentence, with the numbers of the rows that it is about.
#[derive(Clone, Default)]
pub struct Guesses(Vec<(String, Vec<usize>)>);

impl Guesses {
    const MOST_SHOWN: usize = 12;

    pub fn add(&mut self, sentence: String) {
        self.rows_of(sentence);
    }

    pub fn about_row(&mut self, row: &Row, sentence: String) {
        if let Some(rows) = self.rows_of(sentence).filter(|rows| rows.last() != Some(&row.number)) {
            rows.push(row.number);
        }
    }

    fn rows_of(&mut self, sentence: String) -> Option<&mut Vec<usize>> {
        let index = self.0.iter().position(|(known, _)| *known == sentence).unwrap_or(self.0.len());
        if index == self.0.len() && index <= Self::MOST_SHOWN {
            let is_too_many = index == Self::MOST_SHOWN;
            self.0.push((if is_too_many { "and more".into() } else { sentence }, Vec::new()));
        }
        self.0.get_mut(index).map(|(_, rows)| rows)
    }

    pub fn sentences(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(sentence, rows)| match rows.len() {
            0 => sentence.clone(),
            1 => format!("row {}: {sentence}", rows[0]),
            2..=4 => format!("rows {}: {sentence}", list(rows)),
            many => format!("row {} and {} more: {sentence}", rows[0], many - 1),
        })
    }
}
