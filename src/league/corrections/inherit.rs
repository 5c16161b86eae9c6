//! What a correction keeps of the game that it replaces: all that it neither states nor empties.

use std::collections::BTreeSet;

use super::withdraws;
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::model::fields::Field;
use crate::model::record::{GameRecord, ResultRecord};
use crate::model::stated::Substitute;
use crate::model::story::Story;

const KEPT: [Field; 14] = [
    Field::Game,
    Field::Title,
    Field::Rounds,
    Field::Draft,
    Field::Map,
    Field::Notes,
    Field::Tags,
    Field::Rated,
    Field::Event,
    Field::Imported,
    Field::Discord,
    Field::Table,
    Field::Players,
    Field::Substitute,
];

pub fn from(mut old: GameRecord, new: &mut GameRecord, report: &mut Report) {
    share_accepted_warnings(&old, new, report);
    drop_table_if_changed(&mut old, new);
    new.result_of = old.result_of.take();
    let is_kept = |field: &Field| !new.emptied.contains(field);
    // A stage is of its event, and goes with it.
    let stage = Some(Field::Stage).filter(|_| is_kept(&Field::Event));
    for field in KEPT.into_iter().chain(stage).filter(is_kept) {
        field.fill(&mut new.facts, &mut old.facts);
    }
    if is_kept(&Field::Photo) {
        let is_new = |name: &str| old.facts.photo.iter().all(|line| line.value != name);
        new.facts.photo.retain(|line| is_new(line));
        new.facts.photo.splice(0..0, old.facts.photo.drain(..));
    }
    new.facts.allow.append(&mut old.facts.allow);
    new.facts.entered = old.facts.entered.take();
    new.is_ordered_by_id = old.is_ordered_by_id;
    if new.facts.duration.is_none() {
        new.minutes = new.minutes.or(old.minutes);
    }
    if withdraws(new) {
        (new.results, new.speaker) = (old.results, old.speaker);
        return;
    }
    new.has_derived_places |= old.has_derived_places;
    let earlier: Vec<Option<usize>> =
        new.results.iter().map(|row| earlier_row(row, &new.results, &old.results)).collect();
    keep_seats(&old, new, &earlier, report);
    keep_stories(old, new, &earlier);
}

/// A correction that has other players says by that who sat at the table.
fn drop_table_if_changed(old: &mut GameRecord, new: &GameRecord) {
    let names = |game: &GameRecord| game.results.iter().map(|row| row.player.clone()).collect();
    let [before, now]: [BTreeSet<String>; 2] = [names(old), names(new)];
    let has_event = !new.emptied.contains(&Field::Event);
    if !withdraws(new) && (before != now || !has_event) {
        let stands =
            |line: &Substitute| now.contains(&line.player) && !now.contains(&line.absentee);
        old.facts.substitute.retain(|line| has_event && stands(line));
        old.facts.players = Some(new.span.holding(now.into_iter().collect()));
    }
}

/// By name. One whose name was corrected is known by their faction, or by being the only one.
fn earlier_row(row: &ResultRecord, new: &[ResultRecord], old: &[ResultRecord]) -> Option<usize> {
    let position =
        |rows: &[ResultRecord], name: &str| rows.iter().position(|one| one.player == name);
    position(old, &row.player).or_else(|| {
        let gone = (0..old.len()).filter(|&index| position(new, &old[index].player).is_none());
        let come = new.iter().filter(|one| position(old, &one.player).is_none());
        if (gone.clone().count(), come.clone().count()) == (1, 1) {
            return gone.clone().next();
        }
        let mut alike =
            gone.filter(|&index| row.faction.is_some() && old[index].faction == row.faction);
        let is_alone = come.filter(|one| one.faction == row.faction).count() == 1;
        alike.next().filter(|_| is_alone && alike.next().is_none())
    })
}

fn keep_seats(
    old: &GameRecord,
    new: &mut GameRecord,
    earlier: &[Option<usize>],
    report: &mut Report,
) {
    if new.results.iter().any(|row| row.turn.is_some()) {
        return;
    }
    let before = |index: usize| earlier[index].map(|earlier| &old.results[earlier]);
    let was_speaker = |index: &usize| {
        let is_named = |row: &ResultRecord| old.speaker.as_deref() == Some(&row.player);
        before(*index).is_some_and(|row| row.turn == Some(1) || is_named(row))
    };
    let speaker = (0..earlier.len()).find(was_speaker).map(|index| &new.results[index]);
    let speaker = speaker.map(|row| row.span.holding(row.player.clone()));
    let is_other = new.speaker.is_some() && new.speaker.as_deref() != speaker.as_deref();
    if is_other || new.emptied.contains(&Field::Speaker) {
        return;
    }
    new.speaker = speaker;
    if new.emptied.contains(&Field::Seats) || old.results.iter().all(|row| row.turn.is_none()) {
        return;
    }
    if earlier.len() == old.results.len() && earlier.iter().all(Option::is_some) {
        for (index, row) in new.results.iter_mut().enumerate() {
            row.turn = before(index).and_then(|row| row.turn);
        }
    } else {
        let message = "this correction has other players, so its game's seats are left out";
        report.add(Diagnostic::notice(message).at(&new.span).hint("give it a `seats:` line"));
    }
}

fn keep_stories(mut old: GameRecord, new: &mut GameRecord, earlier: &[Option<usize>]) {
    if old.results.iter().all(|row| row.story.is_none()) {
        return;
    }
    let is_kept = |field| !new.emptied.contains(&field);
    for (row, earlier) in new.results.iter_mut().zip(earlier) {
        let story = row.story.get_or_insert_default();
        let Some(kept) = earlier.and_then(|index| old.results[index].story.take()) else {
            continue;
        };
        let Story { scores, scorings, has_gaps, cards } = *kept;
        if story.scores.is_none() && is_kept(Field::Scores) {
            story.scores = scores;
        }
        if story.scorings.is_none() && is_kept(Field::Objectives) {
            (story.scorings, story.has_gaps) = (scorings, has_gaps);
        }
        if story.cards.is_none() && is_kept(Field::Cards) {
            story.cards = cards;
        }
    }
    if new.results.iter().flat_map(|row| &row.story).all(|story| story.spans().next().is_none()) {
        new.results.iter_mut().for_each(|row| row.story = None);
    }
}

/// The game now has lines in both places, so what either accepts holds in the other.
fn share_accepted_warnings(old: &GameRecord, new: &GameRecord, report: &mut Report) {
    for (accepting, other) in [(old, new), (new, old)] {
        for warning in accepting.facts.accepted_warnings() {
            let mut places = places_in(other);
            places.retain(|span| !report.accepts(warning, span));
            report.accept_at([warning], &places);
        }
    }
}

fn places_in(game: &GameRecord) -> Vec<Span> {
    let facts = &game.facts;
    let lines = [&facts.draft, &facts.map, &facts.notes, &facts.photo].into_iter().flatten();
    let lines = lines.chain(&facts.event).chain(&facts.stage).map(|line| &line.span);
    let stories = game.results.iter().flat_map(|row| &row.story).flat_map(|story| story.spans());
    let rows = game.results.iter().map(|row| &row.span);
    lines.chain(stories).chain(rows).chain([&game.span]).cloned().collect()
}
