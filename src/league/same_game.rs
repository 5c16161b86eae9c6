//! The one rule for whether two results are of the same game.
//!
//! `check`, `import` and the game form each decide how alike is too alike for them. The form's
//! `game-alike.js` is held to the test vectors that this module writes.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::Serialize;

use crate::catalog::factions::FactionId;
use crate::model::date::GameDate;

/// As much of a game as the rule looks at.
#[derive(Clone, Default)]
pub struct Outline<'a> {
    pub date: Option<GameDate>,
    /// A table's own id for it.
    pub id: Option<&'a str>,
    pub title: Option<&'a str>,
    pub seats: Vec<OutlineSeat<'a>>,
}

#[derive(Clone, PartialEq)]
pub struct OutlineSeat<'a> {
    pub player: Cow<'a, str>,
    pub place: u8,
    pub points: Option<u8>,
    pub faction: Option<FactionId>,
}

/// The surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Likeness {
    /// The same date and result.
    Copy,
    /// The same result, but one has no date, or the game may have run past midnight.
    Redated,
    /// The same date and players, and no sign of a rematch.
    Retold,
    /// Within a day, the same winner with the same factions or the same points.
    Nearby,
    /// The same result on another date.
    Repeated,
}

/// Whoever keeps one file sees both games, so there it takes more to suspect them.
pub fn likeness(a: &Outline, b: &Outline, are_in_one_file: bool) -> Option<Likeness> {
    if a.seats.len() != b.seats.len() {
        return None;
    }
    let is_equal = a.matches(b, |a, b| a == b);
    if is_equal && a.date == b.date && (a.date.is_some() || a.id == b.id) {
        return Some(Likeness::Copy);
    }
    let Some((first, second)) = a.date.zip(b.date) else {
        let is_redated = a.date != b.date && !are_in_one_file;
        return is_equal.then_some(if is_redated { Likeness::Redated } else { Likeness::Repeated });
    };
    let (apart, are_days) = (days_apart(first, second), first.has_day && second.has_day);
    let has_same_factions = || a.matches(b, |a, b| a.faction.is_some() && a.faction == b.faction);
    let has_same_points = || a.matches(b, |a, b| a.points.is_some() && a.points == b.points);
    let may_be_one_table = a.matches(b, |_, _| true) && !is_rematch(a, b);
    let titles_differ = a.title.zip(b.title).is_some_and(|(a, b)| a != b);

    let is_redated = || is_equal && has_same_factions() && has_same_points();
    let is_retold = || match (are_days, are_in_one_file) {
        (true, false) => true,
        (true, true) => a.matches(b, |a, b| (a.place == 1) == (b.place == 1)),
        (false, false) => has_same_factions() || has_same_points(),
        (false, true) => has_same_factions(),
    };
    let is_nearby = || {
        have_same_lineup(a, b) || (may_be_one_table && has_same_points() && have_same_winner(a, b))
    };
    match apart {
        1 if are_days && !are_in_one_file && is_redated() => Some(Likeness::Redated),
        0 if may_be_one_table && !titles_differ && is_retold() => Some(Likeness::Retold),
        0 | 1 if is_nearby() => Some(Likeness::Nearby),
        _ => is_equal.then_some(Likeness::Repeated),
    }
}

pub fn have_same_winner(a: &Outline, b: &Outline) -> bool {
    a.matches(b, |a, b| (a.place == 1) == (b.place == 1)) || have_same_lineup(a, b)
}

impl Outline<'_> {
    /// Whether each player is in the other game too, and their two seats pass the test.
    fn matches(&self, other: &Self, test: fn(&OutlineSeat, &OutlineSeat) -> bool) -> bool {
        self.seats.iter().all(|seat| other.seat_of(seat).is_some_and(|other| test(seat, other)))
    }

    fn seat_of(&self, seat: &OutlineSeat) -> Option<&OutlineSeat<'_>> {
        self.seats.iter().find(|own| own.player == seat.player)
    }
}

/// Most players have another faction. One or two that differ are more likely mistyped, and the very
/// same factions more likely have their players mixed up.
fn is_rematch(a: &Outline, b: &Outline) -> bool {
    let differs = |seat: &&OutlineSeat| {
        let other = b.seat_of(seat).and_then(|other| other.faction);
        seat.faction.zip(other).is_some_and(|(own, other)| own != other)
    };
    2 * a.seats.iter().filter(differs).count() > a.seats.len() && !have_same_lineup(a, b)
}

/// The same factions played and won, whatever their players are called.
fn have_same_lineup(a: &Outline, b: &Outline) -> bool {
    let lineup = |game: &Outline| -> Option<BTreeSet<(FactionId, bool)>> {
        game.seats.iter().map(|seat| Some((seat.faction?, seat.place == 1))).collect()
    };
    // Games in which everybody is Custom say nothing by their factions.
    lineup(a).is_some_and(|own| own.len() == a.seats.len() && Some(own) == lineup(b))
}

/// 0 if one is a month that holds the other.
fn days_apart(a: GameDate, b: GameDate) -> i64 {
    let gap = a.day.duration_since(b.last_day()).max(b.day.duration_since(a.last_day()));
    gap.as_hours().max(0) / 24
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use serde_json::json;

    use super::*;
    use crate::testing::assert_vectors;

    /// The places, points and factions of A, B and C, where 0 is unknown.
    type Rows = [(u8, u8, usize); 3];

    const RESULTS: [Rows; 9] = [
        [(1, 10, 1), (2, 8, 2), (3, 6, 3)],
        [(1, 10, 1), (2, 7, 2), (3, 6, 3)],
        [(1, 10, 1), (2, 8, 2), (3, 6, 4)],
        [(1, 10, 1), (2, 8, 5), (3, 6, 4)],
        [(1, 10, 1), (2, 7, 3), (3, 6, 2)],
        [(2, 8, 1), (1, 10, 2), (3, 6, 3)],
        [(2, 8, 4), (1, 10, 5), (3, 6, 6)],
        [(1, 10, 0), (2, 8, 0), (3, 6, 0)],
        [(1, 0, 1), (2, 0, 2), (3, 0, 3)],
    ];

    fn outline(date: Option<GameDate>, rows: Rows) -> Outline<'static> {
        let seat =
            |(name, (place, points, faction)): (&'static str, (u8, u8, usize))| OutlineSeat {
                player: name.into(),
                place,
                points: (points > 0).then_some(points),
                faction: (faction > 0).then_some(FactionId(faction)),
            };
        let seats = ["A", "B", "C"].into_iter().zip(rows).map(seat).collect();
        Outline { date, seats, ..Outline::default() }
    }

    #[test]
    fn vectors_for_the_game_form() {
        let day = |month, day| Some(GameDate { day: date(2025, month, day), has_day: true });
        let month = |month| Some(GameDate { day: date(2025, month, 1), has_day: false });
        let dates =
            [day(3, 31), day(3, 30), day(4, 1), day(3, 29), month(3), month(4), month(2), None];
        let mut vectors = Vec::new();
        for typed in [RESULTS[0], RESULTS[7]] {
            for known in RESULTS {
                let answers = dates.map(|date| {
                    let likeness =
                        likeness(&outline(dates[0], typed), &outline(date, known), false);
                    json!([date.map(|date| date.to_string()), likeness])
                });
                vectors.push(json!({"date": "2025-03-31", "typed": typed, "known": known, "answers": answers}));
            }
        }
        assert_vectors("same-game", vectors);
    }
}
