//! The checked model: who played, and every game in the order that it is rated.

mod addresses;
pub mod draft_links;
mod duplicates;
mod names;
mod order;
mod rules;
pub mod slips;

use std::collections::HashMap;

use crate::diagnostic::{Report, Span};
use crate::draft::Draft;
use crate::model::colour::Palette;
use crate::model::config::Config;
use crate::model::galaxy::{Galaxy, MapUse};
use crate::model::game::{Address, Game, GameId, Player, PlayerId, Seat};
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
        files: Vec<Vec<GameRecord>>,
        drafts: &[Draft],
        config: &Config,
        report: &mut Report,
    ) -> Self {
        let unused_aliases = names::unused_aliases(files.iter().flatten(), drafts, config);
        let mut check = |mut record: GameRecord| {
            let fingerprint = addresses::fingerprint(&record);
            rules::normalise(&mut record, config);
            rules::check(&record, config, report).then_some((fingerprint, record))
        };
        let files: Vec<Vec<_>> = files
            .into_iter()
            .map(|file| file.into_iter().filter_map(&mut check).collect())
            .collect();
        duplicates::report(files.iter().flatten().map(|(_, record)| record), report);

        let palette = Palette::without(config.player_colours.values());
        let mut league =
            Self { players: Vec::new(), games: Vec::new(), ids: HashMap::new(), palette };
        for (address, record) in order::chronological(addresses::assign(files), report) {
            let game = league.admit(address, record, config, report);
            league.games.push(game);
        }
        for draft in drafts {
            for name in &draft.rules.order {
                league.enrol(name, &draft.span.narrow_to(name), config);
            }
        }
        names::report_similar(&league.players, &league.games, config, report);
        names::report_unused(&unused_aliases, &league.players, config, report);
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
        address: Address,
        record: GameRecord,
        config: &Config,
        report: &mut Report,
    ) -> Game {
        let seats = record.results.iter().map(|result| Seat {
            player: self.enrol(&result.player, &result.span, config),
            faction: result.faction,
            place: result.place,
            points: result.points,
            offset: result.span.range().start as u32,
        });
        let seats = seats.collect();
        let map = record.facts.map.first().and_then(|text| {
            let mut galaxy = Galaxy::read(text, MapUse::Game, report)?;
            report.extend(
                galaxy.settle_homes(record.results.len()).map(|notice| notice.at(&text.span)),
            );
            Some(galaxy)
        });
        Game {
            address,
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
