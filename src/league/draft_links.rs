//! Which game was played from which draft.

use std::collections::HashMap;

use super::League;
use crate::catalog::factions::FactionId;
use crate::diagnostic::{Diagnostic, Report};
use crate::draft::{Draft, DraftId};
use crate::model::game::{GameId, PlayerId};
use crate::text::{quote, suggest};

#[derive(Debug, Default)]
pub struct DraftLinks {
    game_of: HashMap<DraftId, GameId>,
    draft_of: HashMap<GameId, DraftId>,
}

impl DraftLinks {
    /// `names` includes the drafts that have errors of their own.
    pub fn new(league: &League, drafts: &[Draft], names: &[String], report: &mut Report) -> Self {
        let mut links = Self::default();
        let mut by_lineup: HashMap<_, Vec<GameId>> = HashMap::new();
        for (index, game) in league.numbered_games() {
            let Some(named) = game.facts.draft.first() else {
                if !drafts.is_empty() {
                    let seats = game.seats.iter().map(|seat| (Some(seat.player), seat.faction));
                    by_lineup.entry(lineup(seats)).or_default().push(index);
                }
                continue;
            };
            let name = named.trim_end_matches(".yaml");
            if let Some(draft) = DraftId::all(drafts).find(|&id| drafts[id].name == name) {
                links.join(draft, index);
            } else if !name.eq_ignore_ascii_case("none") && !names.iter().any(|other| other == name)
            {
                let known: Vec<&str> =
                    names.iter().map(String::as_str).take(200).chain(["none"]).collect();
                let problem = Diagnostic::error(format!(
                    "content/drafts has no draft called {}",
                    quote(name)
                ));
                report.add(problem.at(&named.span).hint(suggest(name, &known)));
            }
        }
        for (index, draft) in DraftId::all(drafts).zip(drafts) {
            let (Some(table), None) = (&draft.seating, links.game_of(index)) else { continue };
            let player = |turn: usize| league.player_named(&draft.rules.order[turn]);
            let seats =
                table.occupants.iter().map(|seat| (player(seat.player), Some(seat.faction)));
            let games = by_lineup.get(&lineup(seats)).into_iter().flatten().copied();
            // Of rematches with the same factions, the one nearest the draft's date; else the first.
            let days_apart =
                |&game: &GameId| Some(league.games[game].day()?.duration_since(draft.date?).abs());
            if let Some(game) =
                games.filter(|game| !links.draft_of.contains_key(game)).min_by_key(days_apart)
            {
                links.join(index, game);
            }
        }
        links
    }

    pub fn game_of(&self, draft: DraftId) -> Option<GameId> {
        self.game_of.get(&draft).copied()
    }

    pub fn draft_of(&self, game: GameId) -> Option<DraftId> {
        self.draft_of.get(&game).copied()
    }

    fn join(&mut self, draft: DraftId, game: GameId) {
        self.game_of.entry(draft).or_insert(game);
        self.draft_of.insert(game, draft);
    }
}

type Lineup = Vec<(Option<PlayerId>, Option<FactionId>)>;

fn lineup(seats: impl Iterator<Item = (Option<PlayerId>, Option<FactionId>)>) -> Lineup {
    let mut seats: Lineup = seats.collect();
    seats.sort_unstable();
    seats
}
