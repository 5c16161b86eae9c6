//! Who sat in a play, with which faction and how many points.

use std::collections::HashMap;

use jiff::civil::Date;

use super::log::LoggedSeat;
use crate::catalog::factions::{FactionId, Factions};
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::import::game::{ImportedPlayer, Names};
use crate::limits;
use crate::model::config::Config;
use crate::model::values;
use crate::text::{quote, shorten};

/// More than a faction's name and a colour have.
const MOST_ROLE_WORDS: usize = 12;

pub struct SeatReader<'a> {
    names: &'a Names,
    config: &'a Config,
    /// How many anonymous players each day has had.
    guests: HashMap<Date, usize>,
    /// Whom each name has stood for.
    people: HashMap<String, u64>,
}

impl<'a> SeatReader<'a> {
    pub fn new(names: &'a Names, config: &'a Config) -> Self {
        Self { names, config, guests: HashMap::new(), people: HashMap::new() }
    }

    pub fn player(
        &mut self,
        seat: &LoggedSeat,
        date: Date,
        report: &mut Report,
    ) -> Result<ImportedPlayer, Diagnostic> {
        let own = seat.name.as_deref().map(|name| shorten(name, limits::NAME_CHARS - 1));
        let name = self.names.of(own.as_deref(), None, self.config).transpose()?;
        let is_guest = name.is_none();
        // One name for them all would make a single player of strangers.
        let name = name.unwrap_or_else(|| {
            let number = self.guests.entry(date).and_modify(|count| *count += 1).or_insert(1);
            format!("Guest {number} of {date}")
        });
        if seat.person.is_some_and(|own| *self.people.entry(name.clone()).or_insert(own) != own) {
            let message =
                format!("two players of the export are called {}, and count as one", quote(&name));
            let hint = "if they are two people, rename one in the imported file and in the tracker";
            report.add(Diagnostic::warning(Warning::SharedName, message).hint(hint));
        }
        let mut unknown = |what: &str, text: &str, hint: &str| {
            let message =
                format!("in the play of {date}, {} is no {what}, so {name} has `?`", quote(text));
            report.add(Diagnostic::warning(Warning::IncompletePlay, message).hint(hint));
        };
        let faction = seat.roles.iter().find_map(|role| faction_in(role, &self.config.factions));
        if let (None, Some(role)) = (faction, seat.roles.first()) {
            unknown("faction", role, "write the faction into the imported file");
        }
        let points = seat.score.as_deref().and_then(sum);
        if let (None, Some(text)) = (points, &seat.score) {
            let hint = "write the points into the imported file, and check the places";
            unknown("score from 0 to 99", text, hint);
        }
        Ok(ImportedPlayer { name, is_guest, faction, points, ..ImportedPlayer::default() })
    }
}

/// The one faction that is named, among other words such as a colour.
fn faction_in(role: &str, factions: &Factions) -> Option<FactionId> {
    let words = role.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(MOST_ROLE_WORDS).collect();
    let (mut rest, mut found) = (&words[..], Vec::new());
    while !rest.is_empty() {
        let named = |length| Some((length, factions.find(&rest[..length].join(" "))?));
        let longest = (1..=rest.len()).rev().find_map(named);
        found.extend(longest.map(|(_, faction)| faction));
        rest = &rest[longest.map_or(1, |(length, _)| length)..];
    }
    found.dedup();
    factions.find(role).or(found.first().copied().filter(|_| found.len() == 1))
}

/// `10`, `7+3` or `9+2-1`.
fn sum(text: &str) -> Option<u8> {
    let signed = text.replace(char::is_whitespace, "").replace('-', "+-");
    let terms = signed.trim_start_matches('+').split('+').map(|term| term.parse::<f64>().ok());
    let total = terms.sum::<Option<f64>>().map(|total| total.to_string());
    values::points(total.as_deref().unwrap_or(text)).ok()
}
