//! The plays of an export that become no game, and why.

use std::collections::BTreeMap;

use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::text::{count, list};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    OtherGame,
    NotNamed,
    Strangers,
    Repeated,
    Unfinished,
    NoDate,
    NoGoal,
    PlayerCount,
    SharedName,
    NoWinner,
    AllWon,
    NoTeams,
    SplitWinners,
}

impl Omission {
    /// What is said of one play, and after a count of them.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::OtherGame => ("it is of another game", "of another game"),
            Self::NotNamed => ("`--game` does not name it", "not named by `--game`"),
            Self::Strangers => {
                ("too few of its players are the site's", "with too few of the site's players")
            }
            Self::Repeated => ("it is logged twice", "logged a second time"),
            Self::Unfinished => ("it is not finished", "unfinished"),
            Self::NoDate => ("it has no real date", "with no date"),
            Self::NoGoal => ("its goal is not from 1 to 99", "with an impossible goal"),
            Self::PlayerCount => ("it does not have 2 to 8 players", "without 2 to 8 players"),
            Self::SharedName => ("it has two players of one name", "with a name twice"),
            Self::NoWinner => ("it has no winner", "with no winner"),
            Self::AllWon => ("everybody won it", "won by everybody"),
            Self::NoTeams => ("it has several winners, but no teams", "with several winners"),
            Self::SplitWinners => ("its winners are not one team", "won by more than one team"),
        }
    }
}

#[derive(Default)]
pub struct LeftOut(BTreeMap<Omission, usize>);

impl LeftOut {
    /// For plays that nobody would miss.
    pub fn count(&mut self, cause: Omission, plays: usize) {
        if plays > 0 {
            *self.0.entry(cause).or_default() += plays;
        }
    }

    /// `play` names it, like "the play of 2025-03-15".
    pub fn warn(&mut self, play: &str, cause: Omission, remedy: &str, report: &mut Report) {
        self.count(cause, 1);
        let message = format!("{play} is left out: {}", cause.words().0);
        report.add(Diagnostic::warning(Warning::SkippedPlay, message).hint(remedy));
    }

    /// `kept` is the number of all the others.
    pub fn sum_up(&self, kept: usize, report: &mut Report) {
        let left_out: usize = self.0.values().sum();
        if left_out > 0 {
            let causes = self.0.iter().map(|(cause, plays)| format!("{plays} {}", cause.words().1));
            let all = count(kept + left_out, "play");
            let message = format!("left out {left_out} of {all}: {}", list(causes));
            report.add(Diagnostic::notice(message));
        }
    }
}
