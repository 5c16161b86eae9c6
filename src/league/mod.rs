//! The checked model: who played, and every game in the order that it is rated.

pub mod draft_links;
mod order;
mod rules;
pub mod slips;

use std::collections::HashMap;

use crate::diagnostic::{Report, Span};
use crate::draft::Draft;
use crate::model::colour::Palette;
use crate::model::config::Config;
use crate::model::galaxy::Galaxy;
use crate::model::game::{Game, GameId, Player, PlayerId, Seat};
use crate::model::record::GameRecord;
use crate::slug;

#[derive(Debug)]
pub struct League {
    /// In order of first appearance, which keeps their colours as games are added.
    pub players: Vec<Player>,
    /// Oldest first.
    pub games: Vec<Game>,
    ids: HashMap<String, PlayerId>,
    palette: Palette,
}

impl League {
    pub fn new(
        mut files: Vec<Vec<GameRecord>>,
        drafts: &[Draft],
        config: &Config,
        report: &mut Report,
    ) -> Self {
        for record in files.iter_mut().flatten() {
            rules::normalise(record, config);
            record.is_incomplete |= !rules::check(record, config, report);
        }
        files.iter_mut().for_each(|records| records.retain(|record| !record.is_incomplete));
        rules::report_duplicates(files.iter().flatten(), report);

        let palette = Palette::without(config.player_colours.values());
        let mut league =
            Self { players: Vec::new(), games: Vec::new(), ids: HashMap::new(), palette };
        for (slug, record) in order::chronological(files) {
            let game = league.admit(slug, record, config, report);
            league.games.push(game);
        }
        for draft in drafts {
            for name in &draft.rules.order {
                league.enrol(name, &draft.span.narrow_to(name), config);
            }
        }
        league
    }

    /// Oldest first.
    pub fn numbered_games(&self) -> impl DoubleEndedIterator<Item = (GameId, &Game)> {
        GameId::all(&self.games).map(|id| (id, &self.games[id]))
    }

    pub fn player_named(&self, name: &str) -> Option<PlayerId> {
        self.ids.get(name).copied()
    }

    fn enrol(&mut self, name: &str, span: &Span, config: &Config) -> PlayerId {
        self.player_named(name).unwrap_or_else(|| {
            let id = PlayerId(self.players.len());
            let colour =
                config.player_colours.get(name).cloned().unwrap_or_else(|| self.palette.deal());
            self.players.push(Player {
                name: name.into(),
                slug: slug::of_name(name),
                colour,
                span: span.clone(),
            });
            self.ids.insert(name.into(), id);
            id
        })
    }

    fn admit(
        &mut self,
        slug: String,
        record: GameRecord,
        config: &Config,
        report: &mut Report,
    ) -> Game {
        let seats = record.results.iter().map(|result| Seat {
            player: self.enrol(&result.player, &result.span, config),
            faction: result.faction,
            place: result.place,
            points: result.points,
        });
        let seats = seats.collect();
        let map = record
            .facts
            .map
            .first()
            .and_then(|map| report.take_all_at(&map.span, Galaxy::parse(map)));
        Game {
            slug,
            span: record.span,
            date: record.date,
            mode: record.mode,
            goal: record.goal,
            minutes: record.minutes,
            speaker: record.speaker.and_then(|name| self.player_named(&name)),
            facts: record.facts,
            map,
            seats,
        }
    }
}
