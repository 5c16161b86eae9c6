//! The points that agendas give and take.

use std::collections::BTreeMap;

use super::ledger::{Ledger, source};

/// The agenda that is being voted on.
#[derive(Default)]
pub struct Ballot<'a> {
    /// What Covert Legislation turned out to be.
    pub hidden_agenda: Option<&'a str>,
    /// By rider, who played it and the outcome that they predicted.
    pub riders: BTreeMap<&'a str, (usize, Option<&'a str>)>,
    pub votes: BTreeMap<usize, Option<&'a str>>,
}

impl Ballot<'_> {
    pub fn predicted(&self, rider: &str, outcome: &str) -> Option<usize> {
        self.riders.get(rider).filter(|(_, own)| *own == Some(outcome)).map(|&(seat, _)| seat)
    }

    /// `elected` is the seat that the outcome names, if it names one.
    pub fn resolve(
        &self,
        agenda: &str,
        outcome: &str,
        elected: Option<usize>,
        ledger: &mut Ledger,
    ) {
        match (agenda, elected) {
            ("Shard of the Throne" | "The Crown of Emphidia" | "Political Censure", Some(seat)) => {
                ledger.score(seat, source(agenda));
            }
            ("Mutiny", _) => {
                let in_favour = self.votes.iter().filter(|(_, vote)| **vote == Some("For"));
                for (&seat, _) in in_favour {
                    let lost = -i8::from(ledger.total(seat) > 0);
                    ledger.add(seat, source(agenda), if outcome == "For" { 1 } else { lost });
                }
            }
            ("Seed of an Empire", _) => {
                let totals: Vec<i32> = ledger.seats().map(|seat| ledger.total(seat)).collect();
                let mark = if outcome == "For" { totals.iter().max() } else { totals.iter().min() };
                for seat in ledger.seats().filter(|&seat| Some(&totals[seat]) == mark) {
                    ledger.score(seat, source(agenda));
                }
            }
            ("Judicial Abolishment", _) => repeal(outcome, ledger),
            ("New Constitution", _) if outcome == "For" => repeal("Political Censure", ledger),
            _ => {}
        }
        if let Some(seat) = self.predicted("Imperial Rider", outcome) {
            ledger.score(seat, source("Imperial Rider"));
        }
    }
}

pub fn repeal(agenda: &str, ledger: &mut Ledger) {
    if matches!(agenda, "Political Censure" | "Mutiny" | "Seed of an Empire") {
        ledger.clear(source(agenda));
    }
}
