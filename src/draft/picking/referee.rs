//! Refusing an illegal pick, with the turn, the rule and what is legal instead.

use super::keleres::{ALL_FOUR, WHEN_STUCK};
use super::pick::{Pick, Take};
use super::rules::{Legal, Rules};
use crate::catalog::factions::{FactionId, Factions};
use crate::diagnostic::Diagnostic;
use crate::text::either;

pub struct Referee<'a> {
    pub rules: &'a Rules,
    pub factions: &'a Factions,
    /// The picks so far, all legal.
    pub picks: &'a [Pick],
}

impl Referee<'_> {
    /// `player` is who the pick claims to be from, if it says.
    pub fn check(&self, pick: Pick, player: Option<&str>) -> Result<(), Diagnostic> {
        let turn = self.picks.len() + 1;
        let Some(legal) = self.rules.legal(self.picks) else {
            let message = format!("turn {turn}: the draft is over after {} turns", turn - 1);
            return Err(Diagnostic::error(message).hint("undo a pick to change it"));
        };
        let next = &self.rules.order[legal.player];
        let rule = match player {
            Some(player) if player != next => format!("it is {next}'s turn, not {player}'s"),
            _ if legal.allows(pick) => return Ok(()),
            _ if self.rules.legal_in_format(self.picks).is_some_and(|legal| legal.allows(pick)) => {
                format!("the draft could then only finish with {ALL_FOUR}")
            }
            _ if legal.is_stuck() => format!("the draft can only finish with {ALL_FOUR}"),
            _ if legal.allows_take(pick.take) => self.broken_ban_rule(pick, &legal),
            _ => self.broken_take_rule(pick.take, &legal),
        };
        let hint = match legal.is_stuck() {
            true => WHEN_STUCK.into(),
            false => format!("{next} can choose from\n{}", legal.lines(self.factions).join("\n")),
        };
        Err(Diagnostic::error(format!("turn {turn} ({next}): {rule}")).hint(hint))
    }

    fn broken_take_rule(&self, take: Option<Take>, legal: &Legal) -> String {
        let Some(take) = take else {
            let kinds = self.rules.format.takes.iter().map(|kind| format!("a {kind}"));
            return format!("the pick must take {}", either(kinds));
        };
        if self.picks.len() < self.rules.ban_turns {
            return "in the ban round a pick is a ban and nothing else".into();
        }
        let (name, kind) = (take.describe(self.factions), take.kind());
        if !self.rules.format.takes.contains(&kind) {
            return format!(
                "in the {} format a {kind} is no pick of its own",
                self.rules.format.title
            );
        }
        if legal.takes.iter().all(|other| other.kind() != kind) {
            return format!("{} already has a {kind}", self.rules.order[legal.player]);
        }
        match (take, self.who(|pick| pick.take == Some(take))) {
            (Take::Faction(id), _) => self.why_gone(id).unwrap_or(name),
            (_, Some(who)) => format!("{name} was taken by {who}"),
            (_, None) => format!("there is no {name}"),
        }
    }

    fn broken_ban_rule(&self, pick: Pick, legal: &Legal) -> String {
        let format = self.rules.format;
        match (pick.ban, pick.take) {
            (None, Some(take)) => format!("taking a {} requires a ban", take.kind()),
            (None, None) => "in the ban round each player bans a faction".into(),
            (_, Some(_)) if format.bans_with.is_empty() => {
                format!("the {} format has no bans outside a ban round", format.title)
            }
            (_, Some(take)) if !format.bans_with.contains(&take.kind()) => {
                format!("no ban goes with taking a {}", take.kind())
            }
            _ if legal.bans.is_empty() => "no faction is left to ban, so the ban is skipped".into(),
            (Some(id), _) => self.why_gone(id).unwrap_or_else(|| {
                format!(
                    "{} is the last faction in its group and cannot be banned",
                    self.factions.name(id)
                )
            }),
        }
    }

    fn why_gone(&self, id: FactionId) -> Option<String> {
        let name = self.factions.name(id);
        let Some(group) = self.rules.groups.iter().find(|group| group.contains(&id)) else {
            return Some(format!("{name} is not in this draft"));
        };
        let takes_from_group =
            |pick: &Pick| matches!(pick.take, Some(Take::Faction(other)) if group.contains(&other));
        let banned =
            self.who(|pick| pick.ban == Some(id)).map(|who| format!("{name} was banned by {who}"));
        let taken = self
            .who(|pick| pick.take == Some(Take::Faction(id)))
            .map(|who| format!("{name} was taken by {who}"));
        let closed = self
            .who(takes_from_group)
            .map(|who| format!("the group of {name} was closed by {who}"));
        banned.or(taken).or(closed)
    }

    /// "Ada on turn 3".
    fn who(&self, did_it: impl Fn(&Pick) -> bool) -> Option<String> {
        let turn = self.picks.iter().position(did_it)?;
        Some(format!("{} on turn {}", self.rules.player_at(turn), turn + 1))
    }
}
