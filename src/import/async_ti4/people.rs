//! Which Discord accounts are the site's players. A name there can change, and anybody can have it.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::import::game::{Names, Tracker};
use crate::limits;
use crate::model::game::Game;
use crate::model::values;
use crate::project::Project;
use crate::text::{group_key, join, list, quote, shorten};

#[derive(Default)]
struct Person {
    latest_name: String,
    named_at: f64,
    /// The player whose name they have had, and whether `--name` says so.
    claim: Option<(String, bool)>,
}

pub struct People<'a> {
    project: &'a Project,
    names: &'a Names,
    /// Those whose games are wanted, by each way to write their name.
    members: HashMap<String, String>,
    /// From the `discord:` lines of earlier imports.
    recorded: HashMap<u64, String>,
    seen: HashMap<u64, Person>,
}

impl<'a> People<'a> {
    pub fn new(project: &'a Project, names: &'a Names) -> Self {
        let recorded = project.league.games.iter().flat_map(|game| accounts_in(game, project));
        Self {
            project,
            names,
            members: members(project, names),
            recorded: recorded.collect(),
            seen: HashMap::new(),
        }
    }

    /// `when` orders the names that one account has had.
    pub fn note(&mut self, id: u64, name: &str, when: f64) {
        let person = self.seen.entry(id).or_default();
        let is_latest = when >= person.named_at && !name.trim().is_empty();
        if person.latest_name != name || name.is_empty() {
            let given = self.names.for_name(&id.to_string()).or_else(|| self.names.for_name(name));
            let given = given.map(|to| (self.project.config.player_name(to).to_owned(), true));
            let alike = || Some((self.members.get(&group_key(name))?.clone(), false));
            let earlier = person.claim.take();
            person.claim = earlier
                .clone()
                .filter(|&(_, is_given)| is_given)
                .or(given)
                .or(earlier)
                .or_else(alike);
        }
        if is_latest {
            // There has to be room for a number after it.
            person.latest_name = shorten(name, limits::NAME_CHARS - 10).into();
            person.named_at = when;
        }
    }

    /// Once every game is noted. A player whose account is known has no namesakes.
    pub fn drop_namesakes(&mut self) {
        let mut known: HashSet<String> = self.recorded.values().cloned().collect();
        let claims = self.seen.values().filter_map(|person| person.claim.clone());
        known.extend(claims.filter_map(|(name, is_given)| is_given.then_some(name)));
        for (id, person) in &mut self.seen {
            let is_recorded = self.recorded.contains_key(id);
            person
                .claim
                .take_if(|(name, is_given)| !*is_given && (is_recorded || known.contains(name)));
        }
    }

    pub fn members_among(&self, ids: &[u64]) -> usize {
        let names = ids.iter().filter_map(|&id| self.site_name(id));
        names
            .filter(|name| self.members.contains_key(&group_key(name)))
            .collect::<HashSet<_>>()
            .len()
    }

    fn site_name(&self, id: u64) -> Option<&String> {
        let claim = self.seen.get(&id).and_then(|person| person.claim.as_ref());
        claim.map(|(name, _)| name).or(self.recorded.get(&id))
    }

    /// A name for each of those who played in the chosen games.
    pub fn name_all(
        &self,
        ids: &BTreeSet<u64>,
        report: &mut Report,
    ) -> Result<HashMap<u64, String>, Diagnostic> {
        self.check_claims(ids, report)?;
        let players = self.project.league.players.iter().map(|player| group_key(&player.name));
        let mut taken: HashSet<String> = players.chain(self.members.keys().cloned()).collect();
        let mut name = |id: u64| match self.site_name(id) {
            Some(name) => values::player(name),
            None => {
                let own = self.seen.get(&id).and_then(|one| values::player(&one.latest_name).ok());
                let is_free = own.as_ref().is_some_and(|own| taken.insert(group_key(own)));
                let numbered = format!("{} {:04}", own.as_deref().unwrap_or("Player"), id % 10_000);
                Ok(own.filter(|_| is_free).unwrap_or(numbered))
            }
        };
        ids.iter().map(|&id| Ok((id, name(id)?))).collect()
    }

    fn check_claims(&self, ids: &BTreeSet<u64>, report: &mut Report) -> Result<(), Diagnostic> {
        let mut by_name: BTreeMap<&str, Vec<u64>> = BTreeMap::new();
        for &id in ids {
            let Some((name, is_given)) = self.seen.get(&id).and_then(|one| one.claim.as_ref())
            else {
                continue;
            };
            if let Some(earlier) = self.recorded.get(&id).filter(|&earlier| earlier != name) {
                let message = format!("earlier games have {} as {}", quote(name), quote(earlier));
                let hint =
                    "list the earlier name under this player's `aliases:` in content/site.yaml";
                report.add(Diagnostic::warning(Warning::SimilarNames, message).hint(hint));
            }
            if !is_given {
                by_name.entry(name).or_default().push(id);
            }
        }
        let option = |name: &str, id: &u64| {
            format!("--name \"{id}={name}\"  (now called {})", quote(&self.seen[id].latest_name))
        };
        let shared = || by_name.iter().filter(|(_, ids)| ids.len() > 1);
        if shared().next().is_some() {
            let names = list(shared().map(|(name, _)| quote(name)));
            let options = shared().flat_map(|(name, ids)| ids.iter().map(|id| option(name, id)));
            let hint = format!(
                "add the options for those that are your players':\n{}",
                join(options, "\n")
            );
            return Err(
                Diagnostic::error(format!("several Discord accounts could be {names}")).hint(hint)
            );
        }
        if !by_name.is_empty() {
            let names =
                list(by_name.iter().map(|(name, ids)| format!("{} ({})", quote(name), ids[0])));
            let message = format!(
                "these accounts have had a player's name, and count as that player: {names}"
            );
            report.add(
                Diagnostic::notice(message).hint("if one is somebody else, add `--name ID=NAME`"),
            );
        }
        Ok(())
    }
}

/// Opponents met online are none, or their other games would follow them in. A site that has only
/// such games has nothing else to go by.
fn members(project: &Project, names: &Names) -> HashMap<String, String> {
    let (league, config) = (&project.league, &project.config);
    let at_the_table = || league.games.iter().filter(|game| !Tracker::Async.is_source_of(game));
    let is_only_online = at_the_table().next().is_none() && config.player_names.is_empty();
    let games = at_the_table().chain(league.games.iter().filter(|_| is_only_online));
    let played = games.flat_map(|game| &game.seats).map(|seat| project.name(seat.player));
    let mut declared: Vec<&str> = config.player_names.keys().map(String::as_str).collect();
    declared.sort_unstable();
    let spellings = played.chain(declared).chain(names.given());
    spellings.map(|name| (group_key(name), config.player_name(name).to_owned())).collect()
}

/// If one player was renamed since, the line that is left over is theirs.
fn accounts_in(game: &Game, project: &Project) -> Vec<(u64, String)> {
    let mut players: Vec<&str> = game.seats.iter().map(|seat| project.name(seat.player)).collect();
    let (mut accounts, mut left_over) = (Vec::new(), Vec::new());
    for (name, id) in game.facts.discord.iter().map(|line| &line.value) {
        match players.iter().position(|&player| player == project.config.player_name(name)) {
            Some(index) => accounts.push((*id, players.remove(index).to_owned())),
            None => left_over.push(*id),
        }
    }
    if let ([id], [player]) = (&left_over[..], &players[..]) {
        accounts.push((*id, (*player).to_owned()));
    }
    accounts
}
