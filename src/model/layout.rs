//! How a spreadsheet is laid out. It is proposed by the reader, or stated in `site.yaml`.

use std::fmt;

use super::fields::{Field, LineUse};
use crate::diagnostic::{Diagnostic, Spanned};
use crate::text::{clean, quote};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetLayout {
    /// The numbers of the rows that hold the headings: none, one or two.
    pub headings: Vec<usize>,
    /// By heading. A column without a role is not read.
    pub columns: Vec<(String, Option<Role>)>,
    /// What stands in the winner's row, if it is no usual tick.
    pub won: Option<String>,
    /// What stands for a player, or for their result, when they did not play.
    pub absent: Vec<String>,
    /// How the rows start that are no results.
    pub skip: Vec<String>,
    /// How the row starts below which there are none.
    pub stop_at: Option<String>,
}

/// An entry under `sheets:`.
#[derive(Debug)]
pub struct StatedSheet {
    pub name: Spanned<String>,
    /// None leaves the sheet out.
    pub layout: Option<SheetLayout>,
    /// Otherwise they are in whichever row has them.
    pub says_where_headings_are: bool,
}

impl StatedSheet {
    pub fn is_called(&self, name: &str) -> bool {
        clean(&self.name).replace('\\', "/").to_lowercase() == clean(name).to_lowercase()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Role {
    pub field: Field,
    pub whose: Whose,
}

/// Of whom a column speaks.
#[derive(Clone, Debug, PartialEq)]
pub enum Whose {
    /// The game, or the one player of the row.
    Row,
    /// The number says nothing of the result.
    Player(u8),
    Place(u8),
    Loser,
    Named(String),
}

impl From<Field> for Role {
    fn from(field: Field) -> Self {
        Self { field, whose: Whose::Row }
    }
}

impl Role {
    /// `date`, `points of Ada` or `name of place 1`. `ignore` is none.
    pub fn read(text: &str) -> Result<Option<Self>, Diagnostic> {
        let text = clean(text);
        let (key, whose) = text.split_once(" of ").unwrap_or((&text, ""));
        let key = if key.eq_ignore_ascii_case("name") { "player" } else { key };
        let Some(field) = Field::named(key)? else { return Ok(None) };
        let whose = Whose::read(whose);
        let problem = match &whose {
            Whose::Row => return Ok(Some(field.into())),
            _ if !field.can_be_a_players() => format!("the {key} is the game's, and no player's"),
            Whose::Player(0 | 100..) => "players are numbered from 1 to 99".into(),
            Whose::Place(0 | 9..) => "places run from 1 to 8".into(),
            Whose::Named(name) if field == Field::Player => format!("{} is a name", quote(name)),
            _ => return Ok(Some(Self { field, whose })),
        };
        Err(Diagnostic::error(problem).hint(
            "write a role like `date`, `points of Ada`, `name of player 2` or `name of place 1`",
        ))
    }

    /// Whether several columns can have it. Teammates share a place.
    pub fn may_repeat(&self) -> bool {
        matches!(self.whose, Whose::Place(_) | Whose::Loser)
            || (self.whose == Whose::Row
                && (self.field == Field::Game || self.field.line() == LineUse::Repeatedly))
    }
}

impl Whose {
    fn read(text: &str) -> Self {
        let lower = text.to_lowercase();
        let numbered = |word| lower.strip_prefix(word)?.trim().parse().ok();
        match (&*lower, numbered("player").or(numbered("seat")), numbered("place")) {
            ("", ..) => Self::Row,
            ("loser", ..) => Self::Loser,
            (_, Some(number), _) => Self::Player(number),
            (_, _, Some(place)) => Self::Place(place),
            _ => {
                let unquoted = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
                Self::Named(unquoted.unwrap_or(text).into())
            }
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = if self.field == Field::Player { "name" } else { self.field.key() };
        match &self.whose {
            Whose::Row => formatter.write_str(self.field.key()),
            Whose::Player(number) => write!(formatter, "{key} of player {number}"),
            Whose::Place(place) => write!(formatter, "{key} of place {place}"),
            Whose::Loser => write!(formatter, "{key} of loser"),
            Whose::Named(name) if Whose::read(name) == self.whose => {
                write!(formatter, "{key} of {name}")
            }
            Whose::Named(name) => write!(formatter, "{key} of \"{name}\""),
        }
    }
}

impl SheetLayout {
    pub fn role(&self, column: usize) -> Option<&Role> {
        self.columns.get(column)?.1.as_ref()
    }

    pub fn roles(&self) -> impl Iterator<Item = (usize, &Role)> {
        (0..self.columns.len()).filter_map(|column| Some((column, self.role(column)?)))
    }

    /// Takes the role from any column that had it, unless several can.
    pub fn give(&mut self, column: usize, role: Role) {
        for (_, other) in self.columns.iter_mut().filter(|_| !role.may_repeat()) {
            other.take_if(|other| *other == role);
        }
        self.columns[column].1 = Some(role);
    }
}
