//! A clue: another way to read a part of a sheet, and how to put it to the keeper.

use crate::content::table::guesses::Guesses;
use crate::content::table::sheet::Row;
use crate::content::table::unfold::Table;
use crate::content::yaml::scalar;
use crate::model::fields::Field;
use crate::model::layout::SheetLayout;
use crate::text::quote;

#[derive(Clone, PartialEq)]
pub enum Alternative {
    /// With a second role that would fit as well.
    Column(usize, Field, Option<Field>),
    /// The column marks the winner with this text.
    Mark(usize, String),
    Absent(String),
    Skip(String),
    StopAt(String),
    /// No layout can put it right, so this says what was assumed and what to do.
    InSheet(String),
}

pub struct Clue<'a> {
    pub alternative: Alternative,
    pub is_strong: bool,
    pub row: Option<&'a Row>,
}

impl<'a> Clue<'a> {
    pub(super) fn new(alternative: Alternative, is_strong: bool) -> Self {
        Self { alternative, is_strong, row: None }
    }

    pub(super) fn in_sheet(sentence: String) -> Self {
        Self::new(Alternative::InSheet(sentence), false)
    }

    pub(super) fn at(self, row: &'a Row) -> Self {
        Self { row: Some(row), ..self }
    }

    pub fn tell(&self, table: &Table, is_taken: bool, guesses: &mut Guesses) {
        let sentence = if is_taken {
            self.alternative.as_taken(table)
        } else {
            self.alternative.as_question(table)
        };
        match self.row {
            Some(row) => guesses.about_row(row, sentence),
            None => guesses.add(sentence),
        }
    }
}

impl Alternative {
    pub fn column(&self) -> Option<usize> {
        if let Self::Column(column, ..) | Self::Mark(column, _) = self {
            Some(*column)
        } else {
            None
        }
    }

    pub fn apply(&self, layout: &mut SheetLayout) {
        let add = |words: &mut Vec<String>, word: &String| {
            if !words.contains(word) && words.len() < crate::limits::LAYOUT_WORDS {
                words.push(word.clone());
            }
        };
        match self {
            Self::Column(column, field, _) => layout.give(*column, (*field).into()),
            Self::Mark(column, mark) => {
                layout.give(*column, Field::Winner.into());
                layout.won = Some(mark.clone());
            }
            Self::Absent(word) => add(&mut layout.absent, word),
            Self::Skip(label) => add(&mut layout.skip, label),
            Self::StopAt(label) => layout.stop_at = Some(label.clone()),
            Self::InSheet(_) => {}
        }
    }

    pub fn as_taken(&self, table: &Table) -> String {
        match self {
            Self::Column(column, field, _) => {
                format!("{} is read as the `{}`", table.quoted(*column), field.key())
            }
            Self::Mark(column, mark) => {
                format!("{} in {} is taken to mark the winner", quote(mark), table.quoted(*column))
            }
            Self::Absent(word) => {
                format!("{} is taken to mean that somebody did not play", cell(word))
            }
            Self::Skip(label) => {
                format!("{} is taken for a note or a summary, and skipped", quote(label))
            }
            Self::StopAt(label) => {
                format!("from {} on, the rows are taken for standings, and skipped", quote(label))
            }
            Self::InSheet(sentence) => sentence.clone(),
        }
    }

    fn as_question(&self, table: &Table) -> String {
        let list = |key: &str, word| quote(&format!("{key}: [{}]", scalar(word)));
        match self {
            Self::Column(column, field, other) => {
                let other =
                    other.map(|other| format!(" or the `{}`", other.key())).unwrap_or_default();
                format!(
                    "{} is not read, but may be the `{}`{other}",
                    table.quoted(*column),
                    field.key()
                )
            }
            Self::Mark(column, mark) => format!(
                "{} is not read, but may be the `winner`, with {}",
                table.quoted(*column),
                quote(&format!("won: {}", scalar(mark)))
            ),
            Self::Absent(word) => format!(
                "{} is read as it stands; if it means that nobody played, add {}",
                cell(word),
                list("absent", word)
            ),
            Self::Skip(label) => format!(
                "{} is read as a result; if it is a note or a summary, add {}",
                quote(label),
                list("skip", label)
            ),
            Self::StopAt(label) => format!(
                "the rows below are read as results; if they are standings, add {}",
                quote(&format!("stop_at: {}", scalar(label)))
            ),
            Self::InSheet(sentence) => sentence.clone(),
        }
    }
}

fn cell(word: &str) -> String {
    if word.is_empty() { "an empty result".into() } else { quote(word) }
}
