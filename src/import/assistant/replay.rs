//! Going through the log. An export holds no score, and many points have no entry of their own.

use std::collections::{BTreeMap, HashMap};

use super::agendas::{self, Ballot};
use super::export::Action;
use super::ledger::{Ledger, source};
use crate::catalog::factions::{FactionId, Factions};
use crate::catalog::objectives::Objective;
use crate::catalog::strategy::StrategyCard;
use crate::diagnostic::Diagnostic;
use crate::import::damaged;
use crate::limits;
use crate::text::quote;

const BOOK: &str = "Book of Latvinia";

pub struct Replay<'a> {
    factions: &'a Factions,
    seats: &'a [FactionId],
    pub ledger: Ledger,
    /// For each round, who holds each card.
    pub cards: Vec<BTreeMap<StrategyCard, usize>>,
    speaker: usize,
    /// In the action and status phases. Otherwise speaker order breaks ties.
    goes_by_initiative: bool,
    /// Who has the Naalu's token this round, if they gave it away.
    has_gift: Option<usize>,
    mecatol: Option<usize>,
    relics: HashMap<&'a str, usize>,
    ballot: Ballot<'a>,
    /// Mutiny is worth 1 or -1.
    mutiny: i8,
    /// Who played the Book of Latvinia, if the log does not show that it failed.
    pub has_open_book: Option<usize>,
    does_book_score: bool,
}

impl<'a> Replay<'a> {
    pub fn new(
        factions: &'a Factions,
        seats: &'a [FactionId],
        speaker: usize,
        does_book_score: bool,
    ) -> Self {
        Self {
            factions,
            seats,
            ledger: Ledger { round: 1, scorings: vec![Vec::new(); seats.len()] },
            cards: vec![BTreeMap::new()],
            speaker,
            goes_by_initiative: false,
            has_gift: None,
            mecatol: None,
            relics: HashMap::new(),
            ballot: Ballot::default(),
            mutiny: 1,
            has_open_book: None,
            does_book_score,
        }
    }

    /// Lower goes first, among those with equal points.
    pub fn tie_break(&self, seat: usize) -> usize {
        if !self.goes_by_initiative {
            return (seat + self.seats.len() - self.speaker) % self.seats.len();
        }
        let own = self.cards[self.ledger.round - 1].iter().filter(|(_, holder)| **holder == seat);
        let has_token = self.has_gift.or(self.find("Naalu Collective")) == Some(seat);
        if has_token { 0 } else { own.map(|(card, _)| card.initiative()).min().unwrap_or(9) }
    }

    pub fn apply(&mut self, action: &'a Action) -> Result<(), Diagnostic> {
        match action.action.as_str() {
            "ADVANCE_PHASE" => self.advance(action)?,
            "SET_SPEAKER" => self.speaker = self.seat(action, "newSpeaker")?,
            "GIFT_OF_PRESCIENCE" => self.has_gift = Some(self.seat(action, "faction")?),
            "ASSIGN_STRATEGY_CARD"
            | "UNASSIGN_STRATEGY_CARD"
            | "SWAP_STRATEGY_CARDS"
            | "UNSWAP_STRATEGY_CARDS" => self.move_cards(action)?,
            "SCORE_OBJECTIVE"
            | "UNSCORE_OBJECTIVE"
            | "MANUAL_VP_UPDATE"
            | "SET_OBJECTIVE_POINTS" => {
                self.score_by_hand(action)?;
            }
            "CLAIM_PLANET" | "UNCLAIM_PLANET" => self.move_planet(action)?,
            "SELECT_ACTION" if matches!(action.get("action"), Some("Imperial" | "Aeterna")) => {
                self.play_imperial(action)?;
            }
            "GAIN_RELIC" | "LOSE_RELIC" | "PURGE_RELIC" | "PLAY_RELIC" => self.use_relic(action)?,
            "PLAY_COMPONENT" if action.get("name") == Some("Total War") => {
                self.ledger.score(self.seat(action, "factionId")?, source("Total War"));
            }
            "PLAY_COMPONENT" if action.get("name") == Some(BOOK) => self.play_book(action)?,
            "REVEAL_AGENDA" | "SELECT_SUB_AGENDA" | "PLAY_RIDER" | "UNPLAY_RIDER"
            | "CAST_VOTES" | "RESOLVE_AGENDA" | "REPEAL_AGENDA" => self.vote(action)?,
            _ => check_harmless(action)?,
        }
        if self.ledger.scorings.iter().any(|own| own.len() > limits::STORY_SCORINGS) {
            return Err(cannot_follow(format!(
                "a player scores over {} times",
                limits::STORY_SCORINGS
            )));
        }
        Ok(())
    }

    /// The Firmament becomes the Obsidian, and is one faction to us.
    fn find(&self, faction: &str) -> Option<usize> {
        let id = self.factions.find(faction)?;
        self.seats.iter().position(|&seated| seated == id)
    }

    fn seat(&self, action: &Action, key: &str) -> Result<usize, Diagnostic> {
        let faction = action.text(key)?;
        self.find(faction).ok_or_else(|| {
            damaged("this export", format!("{} is in its log but has no seat", quote(faction)))
        })
    }

    /// The entry holds the phase that is being left.
    fn advance(&mut self, action: &Action) -> Result<(), Diagnostic> {
        let state = &action.event["state"];
        let phase =
            state["phase"].as_str().ok_or_else(|| damaged("this export", "a phase has no name"))?;
        if state["round"].as_u64().is_some_and(|round| round != self.ledger.round as u64) {
            return Err(damaged(
                "this export",
                format!("its log skips from round {}", self.ledger.round),
            ));
        }
        self.speaker =
            state["speaker"].as_str().and_then(|name| self.find(name)).unwrap_or(self.speaker);
        self.goes_by_initiative = matches!(phase, "STRATEGY" | "ACTION");
        if matches!(phase, "AGENDA" | "EDICT")
            || (phase == "STATUS" && action.event["skipAgenda"] == true)
        {
            if self.ledger.round == limits::STORY_ROUNDS {
                return Err(cannot_follow(format!("it has over {} rounds", limits::STORY_ROUNDS)));
            }
            self.ledger.round += 1;
            self.cards.push(BTreeMap::new());
            self.has_gift = None;
        }
        Ok(())
    }

    fn move_cards(&mut self, action: &Action) -> Result<(), Diagnostic> {
        let card = |key| {
            let name = action.text(key)?;
            StrategyCard::named(name)
                .ok_or_else(|| cannot_follow(format!("{} is no strategy card", quote(name))))
        };
        let round = self.ledger.round - 1;
        match action.action.as_str() {
            "ASSIGN_STRATEGY_CARD" => {
                let holder = self.seat(action, "assignedTo")?;
                self.cards[round].insert(card("id")?, holder);
            }
            "UNASSIGN_STRATEGY_CARD" => drop(self.cards[round].remove(&card("id")?)),
            _ => {
                let (cards, one, two) =
                    (&mut self.cards[round], card("cardOne")?, card("cardTwo")?);
                if let (Some(&first), Some(&second)) = (cards.get(&one), cards.get(&two)) {
                    cards.extend([(one, second), (two, first)]);
                }
            }
        }
        Ok(())
    }

    fn score_by_hand(&mut self, action: &Action) -> Result<(), Diagnostic> {
        if action.action == "MANUAL_VP_UPDATE" {
            self.ledger.add(self.seat(action, "faction")?, source("Other"), action.number("vps")?);
            return Ok(());
        }
        let name = action.text("objective")?;
        let objective = Objective::named(name)
            .ok_or_else(|| cannot_follow(format!("what {} is worth is not known", quote(name))))?;
        match action.action.as_str() {
            "UNSCORE_OBJECTIVE" => self.ledger.unscore(self.seat(action, "faction")?, objective),
            "SET_OBJECTIVE_POINTS" => {
                self.mutiny = action.number("points")?.signum();
                for seat in self.ledger.seats() {
                    if self.ledger.held(seat, objective) != 0 {
                        self.ledger.unscore(seat, objective);
                        self.ledger.add(seat, objective, self.mutiny);
                    }
                }
            }
            _ if name == "Mutiny" => {
                let seat = self.seat(action, "faction")?;
                self.ledger.unscore(seat, objective);
                self.ledger.add(seat, objective, self.mutiny);
            }
            _ => self.ledger.score(self.seat(action, "faction")?, objective),
        }
        Ok(())
    }

    fn move_planet(&mut self, action: &Action) -> Result<(), Diagnostic> {
        let owner =
            || (action.action == "CLAIM_PLANET").then(|| self.seat(action, "faction")).transpose();
        let point = match action.text("planet")? {
            "Styx" => Some((source("Styx"), owner()?)),
            "Mecatol Rex" => {
                self.mecatol = owner()?;
                let is_first = self.mecatol.is_some() && action.get("prevOwner").is_none();
                is_first.then_some((source("Custodians"), self.mecatol))
            }
            _ => None,
        };
        if let Some((point, owner)) = point {
            self.ledger.clear(point);
            owner.into_iter().for_each(|seat| self.ledger.score(seat, point));
        }
        Ok(())
    }

    /// The entry does not say whose turn it is, but only the card's holder can play it.
    fn play_imperial(&mut self, action: &Action) -> Result<(), Diagnostic> {
        let Some(owner) = self.mecatol else { return Ok(()) };
        let card = StrategyCard::named(action.text("action")?);
        let holder = card.and_then(|card| self.cards[self.ledger.round - 1].get(&card));
        if *holder.ok_or_else(|| cannot_follow("Imperial is played, but nobody holds it"))? == owner
        {
            self.ledger.score(owner, source("Imperial"));
        }
        Ok(())
    }

    /// It gives a point or else the speaker's token, and then the app notes who had that.
    fn play_book(&mut self, action: &Action) -> Result<(), Diagnostic> {
        let seat = match self.relics.get(BOOK) {
            Some(&owner) if action.get("factionId").is_none() => owner,
            _ => self.seat(action, "factionId")?,
        };
        self.has_open_book = action.get("prevFaction").is_none().then_some(seat);
        if self.has_open_book.is_some() && self.does_book_score {
            self.ledger.score(seat, source(BOOK));
        } else {
            self.speaker = seat;
        }
        Ok(())
    }

    fn use_relic(&mut self, action: &'a Action) -> Result<(), Diagnostic> {
        let (relic, shard) = (action.text("relic")?, source("Shard of the Throne"));
        let owner = match action.action.as_str() {
            "GAIN_RELIC" | "LOSE_RELIC" => Some(self.seat(action, "faction")?),
            _ => self.relics.get(relic).copied(),
        };
        // The app does nothing with a relic that nobody has.
        let Some(owner) = owner else { return Ok(()) };
        match (action.action.as_str(), relic) {
            ("GAIN_RELIC", "Shard of the Throne") => self.ledger.score(owner, shard),
            ("LOSE_RELIC" | "PURGE_RELIC", "Shard of the Throne") => {
                self.ledger.unscore(owner, shard)
            }
            ("PLAY_RELIC", "The Crown of Emphidia") => self.ledger.score(owner, source(relic)),
            _ => {}
        }
        if action.event["unravel"] == true {
            self.ledger.score(owner, source("Unravel"));
        }
        match action.action.as_str() {
            "LOSE_RELIC" => self.relics.remove(relic),
            _ => self.relics.insert(relic, owner),
        };
        Ok(())
    }

    fn vote(&mut self, action: &'a Action) -> Result<(), Diagnostic> {
        match action.action.as_str() {
            "REVEAL_AGENDA" => self.ballot = Ballot::default(),
            "SELECT_SUB_AGENDA" => self.ballot.hidden_agenda = action.get("subAgenda"),
            "UNPLAY_RIDER" => drop(self.ballot.riders.remove(action.text("rider")?)),
            "PLAY_RIDER" if action.get("faction").is_none() => {}
            "PLAY_RIDER" => {
                let prediction = (self.seat(action, "faction")?, action.get("outcome"));
                self.ballot.riders.insert(action.text("rider")?, prediction);
            }
            "CAST_VOTES" => {
                let seat = self.seat(action, "faction")?;
                self.ballot.votes.insert(seat, action.get("target"));
            }
            "REPEAL_AGENDA" => agendas::repeal(action.text("agenda")?, &mut self.ledger),
            _ => self.resolve(action.text("agenda")?, action.text("target")?),
        }
        Ok(())
    }

    fn resolve(&mut self, agenda: &str, outcome: &str) {
        let (ballot, elected) = (std::mem::take(&mut self.ballot), self.find(outcome));
        let agenda =
            ballot.hidden_agenda.filter(|_| agenda == "Covert Legislation").unwrap_or(agenda);
        ballot.resolve(agenda, outcome, elected, &mut self.ledger);
        match agenda {
            "Mutiny" => self.mutiny = if outcome == "For" { 1 } else { -1 },
            "Public Execution" if elected == Some(self.speaker) => {
                self.speaker = (self.speaker + 1) % self.seats.len();
            }
            _ => {}
        }
        self.speaker = ballot.predicted("Politics Rider", outcome).unwrap_or(self.speaker);
    }
}

/// Most entries have nothing to do with points, and a later version of the app may add more.
fn check_harmless(action: &Action) -> Result<(), Diagnostic> {
    const WITH_POINTS: [&str; 6] =
        ["Imperial", "Aeterna", "Total War", BOOK, "The Crown of Emphidia", "Shard of the Throne"];
    let name = action.action.as_str();
    let subject = ["name", "relic", "action"].into_iter().find_map(|key| action.get(key));
    let undoes_points = name == "REWIND_PHASE"
        || (name.starts_with("UN")
            && (action.event["unravel"] == true
                || subject.is_some_and(|one| WITH_POINTS.contains(&one))));
    let names_points = !matches!(name, "REVEAL_OBJECTIVE" | "HIDE_OBJECTIVE")
        && ["objective", "vps", "points"].iter().any(|key| action.event.get(key).is_some());
    if undoes_points || names_points {
        return Err(cannot_follow(format!("the entry {} may change points", quote(name))));
    }
    Ok(())
}

fn cannot_follow(cause: impl AsRef<str>) -> Diagnostic {
    Diagnostic::error(format!("this game's scoring cannot be followed: {}", cause.as_ref()))
        .hint("enter the game by hand, or with the site's form")
}
