//! What each game changed, from the games up to it only.

mod leads;
mod marks;
mod people;
mod tiding;

use std::collections::HashMap;

use rayon::prelude::*;

use self::marks::BestMarks;
use self::people::CareersSoFar;
pub use self::tiding::Tiding;
use super::past_ranks::RankHistory;
use super::ratings::Ratings;
use crate::league::League;
use crate::model::config::Config;
use crate::model::game::{GameId, PlayerId};

/// In these, nearly everything is a first.
const FIRST_GAMES: usize = 3;
const MOST_TOLD: usize = 4;

pub struct News {
    /// By game, the rarest first.
    told: Vec<Vec<Tiding>>,
    /// By player, oldest first, whether or not they were told.
    firsts: Vec<Vec<(GameId, Tiding)>>,
}

impl News {
    pub fn new(league: &League, players: &Ratings, config: &Config) -> Self {
        let ranks = RankHistory::new(league, players, config);
        let of_leads = |index| {
            let id = GameId(index);
            let mut found = leads::in_standings(id, league, &ranks);
            found.extend(leads::in_event(id, league, config));
            found
        };
        let of_leads: Vec<_> = (0..league.games.len()).into_par_iter().map(of_leads).collect();
        let (mut people, mut marks) =
            (CareersSoFar::new(league, config), BestMarks::new(players, config));
        let mut news = Self { told: Vec::new(), firsts: vec![Vec::new(); league.players.len()] };
        let mut seen = HashMap::new();
        for ((id, game), mut found) in league.numbered_games().zip(of_leads) {
            let has_former_winner = people.has_former_winner(game);
            if game.is_rated {
                found.extend(people.play(id, game));
                found.extend(marks.play(id, league));
            }
            found.extend(people::milestone_of_group(id));
            news.keep_firsts(id, &found);
            // Among newcomers, somebody had to have one.
            found.retain(|one| {
                has_former_winner || !matches!(one, Tiding::FirstWin { attempt: ..=2, .. })
            });
            news.told.push(if id.0 < FIRST_GAMES { Vec::new() } else { rarest(found, &mut seen) });
        }
        news
    }

    pub fn of(&self, game: GameId) -> &[Tiding] {
        &self.told[game.0]
    }

    pub fn firsts(&self, player: PlayerId) -> &[(GameId, Tiding)] {
        &self.firsts[player.0]
    }

    fn keep_firsts(&mut self, game: GameId, found: &[Tiding]) {
        for tiding in found {
            let (Tiding::FirstWin { player, .. }
            | Tiding::Throne { player, .. }
            | Tiding::FactionsFirstWin { player, .. }) = tiding
            else {
                continue;
            };
            let own = &mut self.firsts[player.0];
            let is_throne = |one: &Tiding| matches!(one, Tiding::Throne { .. });
            if !(is_throne(tiding) && own.iter().any(|(_, earlier)| is_throne(earlier))) {
                own.push((game, tiding.clone()));
            }
        }
    }
}

/// `seen` has, for each kind, the games so far that had one.
fn rarest(mut found: Vec<Tiding>, seen: &mut HashMap<&'static str, usize>) -> Vec<Tiding> {
    found.sort_by_key(|one| {
        let (kind, head_start) = one.kind();
        (head_start + seen.get(kind).unwrap_or(&0), kind)
    });
    // Teammates may each have a first win. Of any other kind, one is enough.
    found.dedup_by(|later, kept| {
        kept.absorb(later);
        later.kind() == kept.kind() && !matches!(later, Tiding::FirstWin { .. })
    });
    for same in found.chunk_by(|a, b| a.kind() == b.kind()) {
        *seen.entry(same[0].kind().0).or_default() += 1;
    }
    found.truncate(MOST_TOLD);
    found
}
