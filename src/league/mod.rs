//! The checked model: who played, and every game in the order that it is rated.

mod addresses;
mod corrections;
pub mod draft_links;
mod duplicates;
mod event_warnings;
pub mod game_warnings;
mod groups;
mod names;
mod order;
mod rules;
pub mod same_game;
mod story_warnings;

use std::collections::HashMap;

use self::addresses::Addressed;
use self::groups::Groups;
use crate::diagnostic::{Report, Span};
use crate::draft::Draft;
use crate::model::colour::Palette;
use crate::model::config::Config;
use crate::model::galaxy::{Galaxy, MapUse};
use crate::model::game::{
    Address, Game, GameId, Group, Grouping, Player, PlayerId, Seat, WithdrawnGame,
};
use crate::model::record::GameRecord;
use crate::slug;

#[derive(Debug)]
pub struct League {
    /// In order of first appearance, which keeps their colours as games are added.
    pub players: Vec<Player>,
    /// Oldest first.
    pub games: Vec<Game>,
    pub withdrawn: Vec<WithdrawnGame>,
    pub tags: Groups,
    /// Those of `site.yaml` come first, in its order.
    pub events: Groups,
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
        let (records, withdrawn) = counted_games(files, config, report);
        let palette = Palette::without(config.player_colours.values());
        let (players, games, tags, events, ids) = Default::default();
        let mut league = Self { players, games, withdrawn, tags, events, ids, palette };
        for event in &config.events {
            league.events.declare(&event.name, &event.name.span);
        }
        for (address, record) in records {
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
        names::report_unknown_retired(&league.players, config, report);
        league.tags.report_similar("tag", 0, report);
        league.events.report_similar("event", config.events.len(), report);
        league
    }

    /// Oldest first.
    pub fn numbered_games(&self) -> impl DoubleEndedIterator<Item = (GameId, &Game)> {
        GameId::all(&self.games).map(|id| (id, &self.games[id]))
    }

    pub fn groups(&self, grouping: Grouping) -> &[Group] {
        match grouping {
            Grouping::Tag => &self.tags.all,
            Grouping::Event => &self.events.all,
        }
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
                is_retired: config.retired_players.iter().any(|retired| retired.value == name),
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
        let sides = rules::sides(&record).zip(0..);
        let results = sides.flat_map(|(results, side)| results.iter().map(move |one| (one, side)));
        let seats = results.map(|(result, side)| Seat {
            side,
            player: self.enrol(&result.player, &result.span, config),
            faction: result.faction,
            place: result.place,
            points: result.points,
            turn: result.turn,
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
        let id = GameId(self.games.len());
        Game {
            address,
            span: record.span,
            date: record.date,
            mode: record.mode,
            goal: record.goal,
            minutes: record.minutes,
            speaker: record.speaker.and_then(|name| self.player_named(&name)),
            is_rated: record.facts.rated.as_deref() != Some(&false),
            tags: self.tags.add_tags(id, &record.facts, report),
            event: self.events.add_event(id, &record.facts, report),
            facts: record.facts,
            map,
            seats,
            stories: record.results.into_iter().filter_map(|result| Some(*result.story?)).collect(),
        }
    }
}

/// Those that are sound, as they were last corrected, oldest first.
fn counted_games(
    files: Vec<Vec<GameRecord>>,
    config: &Config,
    report: &mut Report,
) -> (Vec<Addressed>, Vec<WithdrawnGame>) {
    let normalised = |mut record: GameRecord| {
        let fingerprints = addresses::fingerprints(&record, &config.factions);
        rules::normalise(&mut record, config);
        (fingerprints, record)
    };
    let files = files.into_iter().map(|file| file.into_iter().map(normalised).collect());
    let mut files = addresses::assign(files.collect());
    // A corrected date must not turn a file round.
    let are_rising: Vec<bool> =
        files.iter().map(|file| order::runs_oldest_first(file, report)).collect();
    let withdrawn = corrections::apply(&mut files, report);
    for file in &mut files {
        file.retain(|(_, record)| rules::check(record, config, report));
    }
    addresses::label(files.iter_mut().flatten());
    duplicates::report(files.iter().flatten(), report);
    (order::chronological(files, &are_rising), withdrawn)
}
