//! What a player, or everyone, tends to score and pick.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::results::Results;
use crate::catalog::objectives::PointKind;
use crate::catalog::strategy::StrategyCard;
use crate::stats::stories::Habits;

const MOST_FAVOURITES: usize = 3;

/// The points from one kind of source, for each game.
#[derive(Serialize)]
pub struct Share {
    kind: PointKind,
    pub points: f64,
}

pub fn shares(points: &BTreeMap<PointKind, i32>, games: usize) -> Vec<Share> {
    let gained = points.iter().filter(|(_, points)| **points > 0);
    gained
        .map(|(&kind, &points)| Share { kind, points: f64::from(points) / games as f64 })
        .collect()
}

#[derive(Serialize)]
pub struct CardName {
    name: &'static str,
    initiative: usize,
}

impl From<&StrategyCard> for CardName {
    fn from(card: &StrategyCard) -> Self {
        Self { name: card.name(), initiative: card.initiative() }
    }
}

#[derive(Serialize)]
struct Picked {
    card: CardName,
    times: usize,
}

#[derive(Serialize)]
struct Favourite<'a> {
    name: &'a str,
    times: usize,
}

#[derive(Serialize)]
pub struct HabitsView<'a> {
    /// Those that `shares` is an average of.
    games: usize,
    shares: Vec<Share>,
    total: f64,
    custodians: Results,
    /// Most often first.
    cards: Vec<Picked>,
    picks: usize,
    /// Objectives that were scored more than once.
    favourites: Vec<Favourite<'a>>,
}

impl<'a> From<&'a Habits> for HabitsView<'a> {
    fn from(habits: &'a Habits) -> Self {
        let shares = shares(&habits.points, habits.whole_games);
        let mut cards: Vec<Picked> =
            habits.cards.iter().map(|(card, &times)| Picked { card: card.into(), times }).collect();
        cards.sort_by_key(|picked| Reverse(picked.times));
        let repeated = habits
            .objectives
            .iter()
            .filter(|(source, times)| source.kind <= PointKind::Secret && **times > 1);
        let mut favourites: Vec<Favourite> =
            repeated.map(|(source, &times)| Favourite { name: &source.name, times }).collect();
        favourites.sort_by_key(|favourite| Reverse(favourite.times));
        favourites.truncate(MOST_FAVOURITES);
        Self {
            games: habits.whole_games,
            total: shares.iter().map(|share| share.points).sum(),
            shares,
            custodians: (&habits.custodians).into(),
            picks: habits.cards.values().sum(),
            cards,
            favourites,
        }
    }
}
