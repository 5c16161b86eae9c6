//! News of players' own careers: firsts, runs, milestones and rivalries. Guests have none.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::tiding::Tiding;
use crate::catalog::factions::FactionId;
use crate::league::League;
use crate::model::config::Config;
use crate::model::game::{Game, GameId, PlayerId, Seat};

/// Two wins are told only if nobody else won in between.
const LEAST_STREAK: usize = 3;
const LEAST_DROUGHT: usize = 8;
/// Most wins are somebody's first with that faction.
const LEAST_OWN_ATTEMPTS: usize = 3;
const LEAST_ATTEMPTS: usize = 5;
const LEAST_DEFICIT: usize = 3;

pub struct CareersSoFar<'a> {
    league: &'a League,
    config: &'a Config,
    runs: Vec<Run>,
    best_streak: usize,
    last_winners: Vec<PlayerId>,
    /// Of one player with a faction, and of everybody with it.
    with_faction: HashMap<(Option<PlayerId>, FactionId), Run>,
    duels: HashMap<(PlayerId, PlayerId), Duel>,
}

#[derive(Clone, Copy, Default)]
struct Run {
    games: usize,
    wins: usize,
    streak: usize,
    since_win: usize,
}

/// As the first of the two sees it.
#[derive(Default)]
struct Duel {
    ahead: usize,
    behind: usize,
    /// The most that they have trailed by since they last led.
    deficit: usize,
}

impl Run {
    /// Gives it as it was.
    fn add(&mut self, has_won: bool) -> Self {
        let before = *self;
        self.games += 1;
        self.wins += usize::from(has_won);
        (self.streak, self.since_win) =
            if has_won { (self.streak + 1, 0) } else { (0, self.since_win + 1) };
        before
    }
}

impl<'a> CareersSoFar<'a> {
    pub fn new(league: &'a League, config: &'a Config) -> Self {
        let runs = vec![Run::default(); league.players.len()];
        let (last_winners, with_faction, duels) = Default::default();
        Self { league, config, runs, best_streak: 0, last_winners, with_faction, duels }
    }

    pub fn play(&mut self, id: GameId, game: &Game) -> Vec<Tiding> {
        let is_member = |seat: &&Seat| !self.league.players[seat.player].is_guest;
        let members: Vec<&Seat> = game.seats.iter().filter(is_member).collect();
        let mut found: Vec<Tiding> = members.iter().flat_map(|seat| self.of_run(seat)).collect();
        found.sort_by_key(|one| match one {
            Tiding::Streak { wins, .. } | Tiding::StreakEnded { wins, .. } => Reverse(*wins),
            _ => Reverse(0),
        });
        found.extend(game.seats.iter().filter_map(|seat| self.of_faction(seat)));
        found.extend(self.of_games_played(id, &members));
        self.last_winners = game.winners().iter().map(|seat| seat.player).collect();
        let streaks = self.last_winners.iter().map(|player| self.runs[player.0].streak);
        self.best_streak = streaks.fold(self.best_streak, usize::max);
        found.extend(self.of_rivalry(&members));
        found
    }

    pub fn has_former_winner(&self, game: &Game) -> bool {
        game.seats.iter().any(|seat| self.runs[seat.player.0].wins > 0)
    }

    fn of_run(&mut self, seat: &Seat) -> Vec<Tiding> {
        let (player, has_won) = (seat.player, seat.place == 1);
        let before = self.runs[player.0].add(has_won);
        let Run { games, wins, streak, .. } = self.runs[player.0];
        if !has_won {
            let ended = Tiding::StreakEnded { players: vec![player], wins: before.streak };
            return Vec::from_iter((before.streak >= LEAST_STREAK).then_some(ended));
        }
        let is_record = streak >= LEAST_STREAK && streak > self.best_streak;
        let found = [
            (wins == 1, Tiding::FirstWin { player, attempt: games }),
            (
                streak >= LEAST_STREAK || self.last_winners.contains(&player),
                Tiding::Streak { players: vec![player], wins: streak, is_record },
            ),
            (
                wins > 1 && before.since_win + 1 >= LEAST_DROUGHT,
                Tiding::DroughtEnded { player, games: before.since_win + 1 },
            ),
            (
                wins > streak && (matches!(wins, 5 | 10) || is_round(wins)),
                Tiding::NthWin { player, wins },
            ),
        ];
        found.into_iter().filter_map(|(is_so, tiding)| is_so.then_some(tiding)).collect()
    }

    fn of_faction(&mut self, seat: &Seat) -> Option<Tiding> {
        let (player, has_won) = (seat.player, seat.place == 1);
        let faction = seat.faction.filter(|&id| !self.config.factions.all[id].is_custom())?;
        let [of_group, own] =
            [(None, LEAST_ATTEMPTS), (Some(player), LEAST_OWN_ATTEMPTS)].map(|(whose, least)| {
                let before = self.with_faction.entry((whose, faction)).or_default().add(has_won);
                let attempt = before.games + 1;
                (has_won && before.wins == 0 && attempt >= least).then_some(attempt)
            });
        let own = own.filter(|_| self.runs[player.0].wins > 1);
        let of_group =
            of_group.map(|attempt| Tiding::FactionsFirstWin { player, faction, attempt });
        of_group.or(own.map(|attempt| Tiding::FirstWinAs { player, faction, attempt }))
    }

    /// Not for those who have played all the group's games, since its own milestone says that.
    fn of_games_played(&self, id: GameId, seats: &[&Seat]) -> Option<Tiding> {
        let played = |seat: &&Seat| self.runs[seat.player.0].games;
        let games =
            seats.iter().map(played).filter(|&games| is_round(games) && games <= id.0).max()?;
        let players = seats.iter().filter(|seat| played(seat) == games).map(|seat| seat.player);
        Some(Tiding::NthGame { players: players.collect(), games })
    }

    /// The one that turned from the furthest behind. `seats` are in order of place.
    fn of_rivalry(&mut self, seats: &[&Seat]) -> Option<Tiding> {
        let mut turned = Vec::new();
        for (index, seat) in seats.iter().enumerate() {
            for beaten in seats[index..].iter().filter(|other| other.place > seat.place) {
                let (player, other) = (seat.player, beaten.player);
                let theirs = self.duels.entry((other, player)).or_default();
                theirs.behind += 1;
                theirs.deficit = theirs.deficit.max(theirs.behind.saturating_sub(theirs.ahead));
                let own = self.duels.entry((player, other)).or_default();
                own.ahead += 1;
                if own.ahead > own.behind {
                    let Duel { ahead, behind, deficit } = *own;
                    own.deficit = 0;
                    turned
                        .push((deficit, Tiding::Rivalry { player, other, ahead, behind, deficit }));
                }
            }
        }
        let widest = turned.into_iter().min_by_key(|&(deficit, _)| Reverse(deficit));
        widest.filter(|&(deficit, _)| deficit >= LEAST_DEFICIT).map(|(_, tiding)| tiding)
    }
}

pub fn milestone_of_group(game: GameId) -> Option<Tiding> {
    let games = game.0 + 1;
    is_round(games).then_some(Tiding::GroupsNthGame { games })
}

fn is_round(count: usize) -> bool {
    count == 25 || count.is_multiple_of(50)
}
