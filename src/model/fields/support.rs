//! What the table of fields is built with.

use crate::catalog::factions::Factions;
use crate::diagnostic::{Diagnostic, Span, Spanned};
use crate::model::game::Seat;
use crate::model::stated::Mention;
use crate::text::{clean, join};

/// A value as it was typed.
pub struct Input<'a> {
    pub text: &'a str,
    /// The player in whose row it stands, if it does.
    pub beside: Option<&'a str>,
    pub factions: &'a Factions,
}

impl Input<'_> {
    pub(super) fn mention(&self) -> Mention {
        let tidy = |text| clean(text).into_owned();
        Mention { text: tidy(self.text), beside: self.beside.map(tidy) }
    }

    /// Like `mention`, but a cell's lines stay apart.
    pub(super) fn lines(&self) -> Mention {
        Mention { text: join(self.text.lines().map(clean), "\n"), ..self.mention() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum LineUse {
    Never,
    Once,
    Repeatedly,
}

pub struct NamedSeat<'a> {
    pub seat: &'a Seat,
    pub player: &'a str,
    pub faction: Option<&'a str>,
    /// A letter, in a team game.
    pub team: Option<char>,
}

/// Why a game did not take a value.
pub enum Refusal {
    Unreadable(Box<Diagnostic>),
    /// With where the other value stands.
    Contradicts(Span),
}

/// An `Option` takes one value, however often it is repeated. A `Vec` takes them all.
pub(super) trait Slot<T> {
    fn put(&mut self, value: Spanned<T>) -> Result<(), Refusal>;
    fn is_vacant(&self) -> bool;
}

impl<T: PartialEq> Slot<T> for Option<Spanned<T>> {
    fn put(&mut self, value: Spanned<T>) -> Result<(), Refusal> {
        match self {
            None => *self = Some(value),
            Some(earlier) if earlier.value == value.value => {}
            Some(earlier) => return Err(Refusal::Contradicts(earlier.span.clone())),
        }
        Ok(())
    }

    fn is_vacant(&self) -> bool {
        self.is_none()
    }
}

impl<T> Slot<T> for Vec<Spanned<T>> {
    fn put(&mut self, value: Spanned<T>) -> Result<(), Refusal> {
        self.push(value);
        Ok(())
    }

    fn is_vacant(&self) -> bool {
        self.is_empty()
    }
}

pub(super) fn text(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}

/// Declares `Field`, with a method for each column of the table.
macro_rules! fields {
    (
        game {$(
            $game:ident($game_slot:ident) {
                headings: $game_headings:literal,
                line: $line:ident,
                read: $game_read:expr,
                write: $game_write:expr,
            }
        )*}
        seat {$(
            $seat:ident($seat_slot:ident) {
                headings: $seat_headings:literal,
                read: $seat_read:expr,
                write: $seat_write:expr,
            }
        )*}
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Field {
            $($game,)*
            $($seat,)*
        }

        type Read<T> = fn(&Input) -> Result<T, Diagnostic>;

        impl Field {
            pub const ALL: &[Self] = &[$(Self::$game,)* $(Self::$seat,)*];
            pub const OF_GAME: &[Self] = &[$(Self::$game,)*];
            pub const OF_SEAT: &[Self] = &[$(Self::$seat,)*];

            pub fn key(self) -> &'static str {
                const KEYS: &[&str] = &[$(stringify!($game_slot),)* $(stringify!($seat_slot),)*];
                KEYS[self as usize].trim_start_matches("r#")
            }

            pub fn headings(self) -> impl Iterator<Item = &'static str> {
                [$($game_headings,)* $($seat_headings,)*][self as usize].split(' ')
            }

            pub fn line(self) -> LineUse {
                match self {
                    $(Self::$game => LineUse::$line,)*
                    _ => LineUse::Never,
                }
            }

            /// Does nothing for a field of a seat.
            pub fn read_into_game(
                self,
                facts: &mut GameFacts,
                input: &Input,
                span: &Span,
            ) -> Result<(), Refusal> {
                let GameFacts { $($game_slot,)* } = facts;
                match self {
                    $(Self::$game => {
                        let read: Read<_> = $game_read;
                        let value = read(input).map_err(|why| Refusal::Unreadable(Box::new(why)))?;
                        $game_slot.put(span.holding(value))
                    })*
                    _ => Ok(()),
                }
            }

            /// Moves its value from `other` to `facts`, if those lack one.
            pub fn fill(self, facts: &mut GameFacts, other: &mut GameFacts) {
                match self {
                    $(Self::$game if facts.$game_slot.is_vacant() => {
                        std::mem::swap(&mut facts.$game_slot, &mut other.$game_slot)
                    })*
                    _ => {}
                }
            }

            /// Does nothing for a field of a game.
            pub fn read_into_seat(
                self,
                facts: &mut SeatFacts,
                input: &Input,
            ) -> Result<(), Diagnostic> {
                let SeatFacts { $($seat_slot,)* } = facts;
                match self {
                    $(Self::$seat => {
                        let read: Read<_> = $seat_read;
                        *$seat_slot = read(input)?;
                    })*
                    _ => {}
                }
                Ok(())
            }

            pub fn game_writer(self) -> Option<fn(&Game) -> Option<String>> {
                match self {
                    $(Self::$game => $game_write,)*
                    _ => None,
                }
            }

            pub fn seat_writer(self) -> Option<fn(&NamedSeat) -> Option<String>> {
                match self {
                    $(Self::$seat => $seat_write,)*
                    _ => None,
                }
            }
        }
    };
}
pub(super) use fields;
