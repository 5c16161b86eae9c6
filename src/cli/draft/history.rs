//! What `draft new` takes from the games so far. It goes into the file as plain settings, so that
//! later games never change the draft.

use crate::catalog::factions::FactionId;
use crate::cli::arguments::draft::HistoryUse;
use crate::content::draft_file::{DraftFile, Reasons};
use crate::diagnostic::{Diagnostic, Report};
use crate::draft::drawing::rng::{Dice, Purpose};
use crate::project::{Project, Request};
use crate::stats::{Stats, history};
use crate::text::{closest, emit, join, list, quote};

#[derive(Default)]
pub struct FromHistory {
    pub excluded: Vec<FactionId>,
    /// Which those are, in words.
    pub reason: String,
    pub reasons: Reasons,
    /// For the terminal.
    pub summary: String,
}

impl FromHistory {
    pub fn new(
        asked: &HistoryUse,
        file: &DraftFile,
        request: &Request,
        report: &mut Report,
    ) -> Option<Self> {
        let mut from_history = Self::default();
        if asked.exclude_recent.is_none() && !asked.exclude_won && !asked.weakest_first {
            return Some(from_history);
        }
        let project = crate::cli::sound_site(request, "nothing is drawn from its games", report)?;
        let stats = Stats::new(&project.league, &project.config, project.today);
        if asked.exclude_won || asked.weakest_first {
            report_newcomers(file, &project, &stats, report);
        }
        if asked.exclude_recent.is_some() || asked.exclude_won {
            from_history.exclude(asked, file, &project, &stats);
        }
        if asked.weakest_first {
            from_history.order_by_skill(file, &project, &stats);
        }
        Some(from_history)
    }

    fn exclude(&mut self, asked: &HistoryUse, file: &DraftFile, project: &Project, stats: &Stats) {
        let (league, factions) = (&project.league, &project.config.factions);
        let (mut played, mut won, mut reasons) = (Vec::new(), Vec::new(), Vec::new());
        if let Some(games) = asked.exclude_recent.map(|games| league.games.len().min(games.into()))
        {
            self.reasons.last_games = Some(games);
            played.extend(history::latest_factions(league).take(games).flatten());
            reasons.push(match games {
                0 => "played so far".into(),
                1 => "played in the last game".into(),
                _ => format!("played in the last {games} games"),
            });
        }
        if asked.exclude_won {
            let players = file.players.iter().filter_map(|name| league.player_named(name));
            won.extend(players.flat_map(|player| history::won_with(league, stats, player)));
            reasons.push("won with by these players".into());
        }
        let is_asked_for = |id: FactionId| file.named_factions().any(|named| named.value == id);
        let goes = |&id: &FactionId| {
            (played.contains(&id) || won.contains(&id))
                && file.pool.holds(factions, id)
                && !is_asked_for(id)
        };
        self.excluded = FactionId::all(&factions.all).filter(goes).collect();
        (self.reasons.played, self.reasons.won_with) =
            self.excluded.iter().partition(|id| played.contains(id));
        self.reason = reasons.join(", or ");
        let names = match &self.excluded[..] {
            [] => "none".into(),
            ids => list(ids.iter().map(|&id| &factions.all[id].short)),
        };
        emit!(self.summary, "Left out, as {}: {names}.\n", self.reason);
    }

    /// The seed orders those who are level.
    fn order_by_skill(&mut self, file: &DraftFile, project: &Project, stats: &Stats) {
        let skill = |name: &str| history::skill(stats, project.league.player_named(name));
        let mut order: Vec<String> = file.players.iter().map(|name| name.value.clone()).collect();
        Dice::new(file.seed.unwrap_or_default(), Purpose::Order).shuffle(&mut order);
        order.sort_by_key(|name| skill(name));
        let skills = order.iter().map(|name| format!("{name} {}", skill(name)));
        emit!(self.summary, "By skill, weakest first: {}.\n", join(skills, ", "));
        self.reasons.skill = order.iter().map(|name| (name.clone(), skill(name))).collect();
    }
}

/// A misspelt name would pass for one.
fn report_newcomers(file: &DraftFile, project: &Project, stats: &Stats, report: &mut Report) {
    let has_games = |name: &str| {
        project.league.player_named(name).is_some_and(|id| !stats.career(id).steps.is_empty())
    };
    let known = project.league.players.iter().map(|player| player.name.as_str());
    let known: Vec<&str> = known.filter(|name| has_games(name)).collect();
    for name in file.players.iter().filter(|name| !has_games(name)) {
        let notice = Diagnostic::notice(format!(
            "{} has no rated game, and so counts as an average player with no wins",
            quote(name)
        ));
        report.add(match closest(name, known.iter().map(|&other| (other, other))) {
            Some(other) => notice.hint(format!(
                "if that is {}, delete the draft's file and draw again",
                quote(other)
            )),
            None => notice,
        });
    }
}
