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
pub mod plans;
mod rules;
pub mod same_game;
mod story_warnings;

use std::collections::{BTreeSet, HashMap};

use self::addresses::Addressed;
use self::groups::Groups;
use self::plans::{Plan, PlanId};
use crate::diagnostic::{Report, Span};
use crate::draft::Draft;
use crate::model::colour::Palette;
use crate::model::config::Config;
use crate::model::galaxy::{Galaxy, MapUse};
use crate::model::game::{
    Address, Game, GameId, Group, GroupId, Grouping, Player, PlayerId, Seat, WithdrawnGame,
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
    pub plans: Vec<Plan>,
    pub tags: Groups,
    /// Those of `site.yaml` come first, in its order.
    pub events: Groups,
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
        let unused_aliases = names::unused_aliases(files.iter().flatten(), drafts, config);
        let is_planned = |record: &mut GameRecord| record.planned.is_some();
        let mut planned: Vec<_> =
            files.iter_mut().flat_map(|file| file.extract_if(.., is_planned)).collect();
        planned.iter_mut().for_each(|record| rules::normalise(record, config));
        let (mut records, withdrawn) = counted_games(files, config, report);
        let mut results: Vec<_> = records.iter_mut().map(|(_, record)| record).collect();
        let planned = plans::settle(planned, &mut results, drafts, report);
        let palette = Palette::without(config.player_colours.values());
        let (players, games, plans, tags, events, ids) = Default::default();
        let mut league = Self { players, games, withdrawn, plans, tags, events, ids, palette };
        for (name, _) in &config.events {
            league.events.declare(name, &name.span);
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
        planned.into_iter().for_each(|plan| league.admit_plan(plan, config, report));
        names::report_similar(&league.players, &league.games, config, report);
        names::report_unused(&unused_aliases, &league.players, config, report);
        names::report_unknown_marked(&league.players, config, report);
        league.tags.report_similar("tag", 0, report);
        league.events.report_similar("event", config.events.len(), report);
        league
    }

    /// Oldest first.
    pub fn numbered_games(&self) -> impl DoubleEndedIterator<Item = (GameId, &Game)> {
        GameId::all(&self.games).map(|id| (id, &self.games[id]))
    }

    pub fn numbered_plans(&self) -> impl DoubleEndedIterator<Item = (PlanId, &Plan)> + Clone {
        PlanId::all(&self.plans).map(|id| (id, &self.plans[id]))
    }

    /// Those who have a result in the event, or a seat in it that is not cancelled.
    pub fn entrants(&self, event: GroupId) -> BTreeSet<PlayerId> {
        let played = self.events.all[event].games.iter().flat_map(|&id| &self.games[id].seats);
        let plans =
            self.plans.iter().filter(|plan| plan.event == Some(event) && !plan.is_cancelled());
        played.map(|seat| seat.entrant).chain(plans.flat_map(|plan| plan.players.clone())).collect()
    }

    /// Its players, and their substitutes.
    pub fn concerned_by(&self, plan: &Plan) -> impl Iterator<Item = PlayerId> {
        let substitutes =
            plan.facts.substitute.iter().filter_map(|line| self.player_named(&line.player));
        plan.players.iter().copied().chain(substitutes)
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
                is_guest: config.guests.iter().any(|guest| guest.value == name),
                span: span.clone(),
            });
            self.ids.insert(name.into(), id);
            id
        })
    }

    fn admit_plan(&mut self, mut plan: Plan, config: &Config, report: &mut Report) {
        if let Some(line) = &plan.facts.players {
            report.extend(names::run_together(line, |name| self.ids.contains_key(name)));
            let enrol = |name: &String| self.enrol(name, &line.span.narrow_to(name), config);
            plan.players = line.iter().map(enrol).collect();
        }
        for line in &plan.facts.substitute {
            self.enrol(&line.player, &line.span, config);
        }
        plan.event = self.events.declare_event(&plan.facts, report);
        self.plans.push(plan);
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
            entrant: self.enrol(record.facts.entrant(&result.player), &result.span, config),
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
