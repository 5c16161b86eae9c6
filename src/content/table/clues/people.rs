//! Players who may be none: summaries, notes, placeholders and the absent.

use std::collections::BTreeMap;

use super::alternative::{Alternative, Clue};
use super::column::most;
use crate::content::table::unfold::cells::{decimal, is_blank, split_number};
use crate::content::table::unfold::{ReadGame, SeatRecord, Table};
use crate::model::fields::Field;
use crate::text::{fold, quote};

/// One name in one game.
#[derive(Clone, Copy)]
struct NameInGame<'g, 'a> {
    game: &'g ReadGame<'a>,
    seat: usize,
}

struct Cast<'g, 'a> {
    games: &'g [ReadGame<'a>],
    people: BTreeMap<&'a str, Vec<NameInGame<'g, 'a>>>,
    games_with_a_zero: usize,
}

pub fn all<'a>(table: &Table<'a>, games: &[ReadGame<'a>]) -> Vec<Clue<'a>> {
    let games_with_a_zero =
        games.iter().filter(|game| game.players.iter().any(has_only_a_zero)).count();
    let mut cast = Cast { games, people: BTreeMap::new(), games_with_a_zero };
    // Rows that are nowhere near one game say nothing of who belongs in it.
    for game in games.iter().filter(|game| game.players.len() <= 100) {
        for (seat, player) in game.players.iter().enumerate() {
            cast.people.entry(player.name()).or_default().push(NameInGame { game, seat });
        }
    }
    let mut clues = Vec::new();
    for (&name, all) in &cast.people {
        let is_in_question = !table.config.player_names.contains_key(name) && !table.is_by_name();
        let about_the_name = || {
            cast.summary(name, all)
                .or_else(|| cast.placeholder(name, all))
                .or_else(|| cast.several_things(all[0].record()))
        };
        if let Some(clue) = is_in_question.then(about_the_name).flatten() {
            clues.push(clue.at(all[0].record().row));
            continue;
        }
        let has_played = all.iter().any(|one| has_result(one.record()));
        for &one in all {
            let clue = without_result(one, has_played).or_else(|| cast.zero(one));
            clues.extend(clue.map(|clue| clue.at(one.record().row)));
        }
    }
    clues
}

fn has_result(player: &SeatRecord) -> bool {
    let says = |field| player.get(field).is_some_and(|cell| !is_blank(cell));
    says(Field::Points)
        || says(Field::Faction)
        || (player.column(Field::Place).is_some() && says(Field::Place))
}

fn has_only_a_zero(player: &SeatRecord) -> bool {
    let mut cells =
        [Field::Points, Field::Place].into_iter().filter_map(|field| player.cell(field));
    cells.next() == Some("0")
        && cells.all(|cell| is_blank(cell) || cell == "0")
        && player.get(Field::Faction).is_none()
}

impl<'g, 'a> NameInGame<'g, 'a> {
    fn record(self) -> &'g SeatRecord<'a> {
        &self.game.players[self.seat]
    }

    fn is_last(self) -> bool {
        self.seat + 1 == self.game.players.len()
    }

    /// Whether each of the game's other rows has one of these fields, and this one does not.
    fn alone_lacks(self, fields: &[Field]) -> bool {
        let players = || self.game.players.iter().enumerate();
        let lacks = |&field: &Field| {
            players().all(|(seat, one)| one.own(field).is_some() == (seat != self.seat))
        };
        self.game.players.len() > 2 && fields.iter().any(lacks)
    }

    /// It is last, with the others' sum or their mean.
    fn sums_up(self) -> bool {
        let figure = |player: &SeatRecord| player.get(Field::Points).and_then(decimal);
        let others: Vec<f64> = self.game.players[..self.seat].iter().filter_map(figure).collect();
        let sum: f64 = others.iter().sum();
        let is_it = |own: f64| own == sum || (own - sum / others.len() as f64).abs() < 1.0;
        self.is_last()
            && others.len() > 1
            && self.record().get(Field::Faction).is_none()
            && figure(self.record()).is_some_and(is_it)
    }
}

impl<'a> Cast<'_, 'a> {
    /// `Avg` or `Rounds played`, in a row below the players.
    fn summary(&self, name: &str, all: &[NameInGame]) -> Option<Clue<'a>> {
        let skip = |is_strong| Some(Clue::new(Alternative::Skip(name.into()), is_strong));
        let first = all[0].record();
        let stands_out = all.iter().all(|one| one.alone_lacks(&[Field::Date, Field::Game]));
        if first.seat.is_some() || !has_result(first) {
            return None;
        } else if !most(all, |one| one.sums_up()) {
            return skip(false).filter(|_| stands_out);
        }
        let has_fraction = all
            .iter()
            .filter_map(|one| decimal(one.record().get(Field::Points)?))
            .any(|points| points.fract() != 0.0);
        let is_strong = stands_out
            || has_fraction
            || all.len() > 3
            || all[0].alone_lacks(&[Field::Faction, Field::Place]);
        let is_unmarked = first.own(Field::Date).or(first.own(Field::Game)).is_none();
        let is_under_each_game =
            all.len() == self.games.len() && all.iter().all(|one| one.sums_up());
        skip(is_strong)
            .filter(|_| is_strong || (is_under_each_game && (is_unmarked || all.len() > 1)))
    }

    /// `none` or `x`, in the seats that nobody took.
    fn placeholder(&self, name: &str, all: &[NameInGame]) -> Option<Clue<'a>> {
        let is_empty_seat = |one: &SeatRecord| {
            one.seat.is_some() && one.name() == name && (!has_result(one) || has_only_a_zero(one))
        };
        if !all
            .iter()
            .all(|one| one.seat > 1 && one.game.players[one.seat..].iter().all(is_empty_seat))
        {
            return None;
        }
        let is_word =
            |name: &str| name.starts_with(char::is_alphabetic) && name.chars().nth(1).is_some();
        let is_usual = |name: &str| is_word(name) && name.starts_with(char::is_uppercase);
        let is_odd = !is_usual(name)
            && most(self.people.values().flatten(), |one| is_usual(one.record().name()));
        let is_repeated = !all.iter().all(|one| one.is_last());
        let is_strong = is_repeated
            || (is_odd && !is_word(name))
            || ["none", "nobody", "empty"].contains(&&*fold(name));
        let is_never_empty =
            || self.games.iter().all(|game| game.players.len() == all[0].game.players.len());
        let is_possible = is_odd
            || has_only_a_zero(all[0].record())
            || (all.len() > 1 && self.games.len() > 2 && is_never_empty());
        (is_strong || is_possible).then(|| Clue::new(Alternative::Absent(name.into()), is_strong))
    }

    /// `Ada & Bruno`, `Ada 8`, or `Ada (Saarr)`.
    fn several_things(&self, player: &SeatRecord) -> Option<Clue<'a>> {
        let name = player.name();
        let listed = name.replace(" and ", "&").replace(" - ", "/");
        let parts: Vec<&str> = listed.split(['&', '+', '/', ',', '(']).map(str::trim).collect();
        let has_a_player =
            parts.len() > 1 && parts.iter().any(|part| self.people.contains_key(part));
        let has_score = !player.table.has(Field::Points)
            && split_number(name).is_some_and(|(_, rest)| !rest.is_empty());
        let may_have_faction = name.ends_with(')') && player.column(Field::Faction).is_none();
        let is_crowded = player.seat.is_some() && (parts.len() > 1 || has_score);
        let sentence = || {
            format!(
                "{} is read as one player's name; give each name, faction and score a cell",
                quote(name)
            )
        };
        (listed.contains(['&', '+']) || has_a_player || may_have_faction || is_crowded)
            .then(|| Clue::in_sheet(sentence()))
    }

    /// A 0, where it may stand for a player who was away.
    fn zero(&self, one: NameInGame) -> Option<Clue<'a>> {
        let others: Vec<_> =
            one.game.players.iter().filter(|other| !has_only_a_zero(other)).collect();
        if !has_only_a_zero(one.record()) || others.len() < 2 {
            return None;
        }
        let lists_everybody = self.games.len() > 1
            && self.games.iter().take(50).all(|game| game.players.len() == self.people.len());
        let is_by_name = one.record().table.is_by_name();
        let is_a_place = one.game.stated.seats.iter().any(|seat| seat.stated_place() > Some(1));
        let lacks_faction = others.iter().all(|other| other.get(Field::Faction).is_some());
        let is_common = self.games_with_a_zero > 2
            && (lacks_faction || 2 * self.games_with_a_zero > self.games.len());
        let is_strong = one.game.players.len() > 8
            || (is_by_name && is_a_place)
            || (is_common && (lists_everybody || lacks_faction));
        (is_strong || is_by_name || is_a_place || lists_everybody || lacks_faction)
            .then(|| Clue::new(Alternative::Absent("0".into()), is_strong))
    }
}

/// A name with neither points nor faction, where the others have them.
fn without_result<'a>(one: NameInGame, has_played: bool) -> Option<Clue<'a>> {
    let (game, player) = (one.game, one.record());
    let is_bare = player.cell(Field::Player).is_some()
        && !has_result(player)
        && game.winners().all(|seat| seat != one.seat);
    if !is_bare || game.players.iter().filter(|other| has_result(other)).count() < 2 {
        return None;
    }
    let name = player.name().to_owned();
    Some(
        match player
            .cell(Field::Points)
            .or(player.cell(Field::Place))
            .or(player.cell(Field::Faction))?
        {
            "" if has_played => {
                Clue::new(Alternative::Absent(String::new()), game.players.len() > 8)
            }
            "" if player.seat.is_some() => Clue::new(Alternative::Absent(name), false),
            "" => {
                let is_strong = one.alone_lacks(&[Field::Date, Field::Game])
                    || (game.has_failed && name.contains(' '));
                Clue::new(Alternative::Skip(name), is_strong)
            }
            dash => Clue::new(Alternative::Absent(dash.into()), true),
        },
    )
}
