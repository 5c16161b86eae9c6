//! News of upsets and records. They are measured as on the page of records.

use std::collections::HashMap;

use super::tiding::Tiding;
use crate::league::League;
use crate::model::config::Config;
use crate::model::game::{GameId, PlayerId};
use crate::stats::forecast::is_upset;
use crate::stats::ratings::Ratings;
use crate::stats::records::{Feat, LEAST_GAMES};

const OF_GAMES: [Feat; 5] = [
    Feat::BiggestUpset,
    Feat::WidestMargin,
    Feat::LongestGame,
    Feat::ShortestGame,
    Feat::FewestRounds,
];

pub struct BestMarks<'a> {
    players: &'a Ratings,
    config: &'a Config,
    rated_games: usize,
    best: HashMap<Feat, BestMark>,
}

#[derive(Clone, Copy)]
struct BestMark {
    merit: f64,
    holder: Option<PlayerId>,
    /// How many marks there have been.
    tries: usize,
}

impl<'a> BestMarks<'a> {
    pub fn new(players: &'a Ratings, config: &'a Config) -> Self {
        Self { players, config, rated_games: 0, best: HashMap::new() }
    }

    pub fn play(&mut self, id: GameId, league: &League) -> Vec<Tiding> {
        let (game, chances) = (&league.games[id], self.players.skills.chances(id));
        let (mut found, mut is_record_upset) = (Vec::new(), false);
        for feat in OF_GAMES {
            let Some((merit, value)) = feat.of_game(game, chances) else { continue };
            match self.beaten(feat, merit, None) {
                Some(_) if feat == Feat::BiggestUpset => is_record_upset = true,
                Some(old) if old.tries >= LEAST_GAMES => {
                    found.push(Tiding::Record { feat, player: None, value });
                }
                _ => {}
            }
        }
        if is_upset(game, chances) {
            found.push(Tiding::Upset { chance: chances[0], is_record: is_record_upset });
        }
        for feat in [Feat::HighestRating, Feat::BiggestGain] {
            found.extend(self.of_figure(feat, id, league));
        }
        self.rated_games += 1;
        found
    }

    /// A leader who betters their own highest is no news.
    fn of_figure(&mut self, feat: Feat, id: GameId, league: &League) -> Option<Tiding> {
        let (figure, players) = (self.config.rank_by, self.players);
        let early = figure.games_before_a_record(self.config.provisional_games);
        let counts = |&player: &PlayerId| {
            !league.players[player].is_guest && players.career(player).steps_before(id) >= early
        };
        let mark = |player: PlayerId| {
            Some((
                player,
                feat.of_movement(&players.movement(player.into(), figure, id..id.next()))?,
            ))
        };
        let marks = league.games[id].seats.iter().map(|seat| seat.player).filter(counts);
        let (player, value) = marks.filter_map(mark).min_by(|a, b| b.1.total_cmp(&a.1))?;
        let old = self.beaten(feat, value, Some(player))?;
        (feat == Feat::BiggestGain || old.holder != Some(player)).then_some(Tiding::Record {
            feat,
            player: Some(player),
            value,
        })
    }

    /// The record that this mark beats, if the group is old enough to have any.
    fn beaten(&mut self, feat: Feat, merit: f64, holder: Option<PlayerId>) -> Option<BestMark> {
        let best = self.best.entry(feat).or_insert(BestMark { merit, holder, tries: 0 });
        let old = *best;
        best.tries += 1;
        if merit > old.merit {
            (best.merit, best.holder) = (merit, holder);
        }
        (merit > old.merit && self.rated_games >= LEAST_GAMES).then_some(old)
    }
}
