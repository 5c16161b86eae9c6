//! Records and streaks. Whoever set a mark first keeps it until it is beaten.

use serde::Serialize;

use super::career::Career;
use super::forecast::{is_upset, winners_standing};
use super::progress::Movement;
use super::ratings::Ratings;
use crate::league::League;
use crate::model::config::RankBy;
use crate::model::game::{Game, GameId, PlayerId};
use crate::model::stated::Mode;

/// Until a group has had so many rated games, a record is neither news nor an honour.
pub const LEAST_GAMES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    WinStreak,
    /// This and the gain are of whichever figure was asked for.
    HighestRating,
    BiggestUpset,
    BiggestGain,
    WidestMargin,
    /// The most games in a row without a win, whether or not one has come since.
    LongestWait,
    LongestGame,
    ShortestGame,
    FewestRounds,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub feat: Feat,
    pub value: f64,
    /// Where it was set, or where a streak ended.
    pub game: GameId,
    pub holders: Vec<PlayerId>,
    /// A streak or wait that their next game could add to.
    pub is_running: bool,
}

/// Runs of one player's own games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Streaks {
    /// Each is a length and the game that completed it.
    pub most_wins: Option<(usize, GameId)>,
    pub longest_wait: Option<(usize, GameId)>,
    pub current_wins: usize,
    pub games_since_win: usize,
}

impl Streaks {
    pub fn of(player: PlayerId, career: &Career, games: &[Game]) -> Self {
        let mut streaks = Self::default();
        let improve = |best: &mut Option<(usize, GameId)>, length, game| {
            if length > best.map_or(1, |(length, _)| length) {
                *best = Some((length, game));
            }
        };
        for step in &career.steps {
            if games[step.game].winners().iter().any(|seat| seat.player == player) {
                streaks.current_wins += 1;
                improve(&mut streaks.most_wins, streaks.current_wins, step.game);
                // A wait that has ended is known by the win that ended it.
                let wait = std::mem::take(&mut streaks.games_since_win);
                improve(&mut streaks.longest_wait, wait, step.game);
            } else {
                streaks.current_wins = 0;
                streaks.games_since_win += 1;
            }
        }
        if let Some(last) = career.steps.last() {
            improve(&mut streaks.longest_wait, streaks.games_since_win, last.game);
        }
        streaks
    }
}

/// How good a game's mark is, and the value to show for it.
type Mark = (f64, f64);

impl Feat {
    /// None for a feat of another kind, as with `of_movement`.
    pub fn of_game(self, game: &Game, chances: &[f64]) -> Option<Mark> {
        let most = |value: f64| (value, value);
        let least = |value: f64| (-value, value);
        match self {
            Self::BiggestUpset => {
                is_upset(game, chances).then(|| (-winners_standing(game, chances), chances[0]))
            }
            Self::WidestMargin => margin(game).map(most),
            Self::LongestGame => game.table_minutes().map(f64::from).map(most),
            Self::ShortestGame => game.table_minutes().map(f64::from).map(least),
            Self::FewestRounds => game.rounds().map(f64::from).map(least),
            _ => None,
        }
    }

    pub fn of_movement(self, moved: &Movement) -> Option<f64> {
        match self {
            Self::HighestRating => moved.value,
            Self::BiggestGain => moved.change.filter(|&gain| gain > 0.0),
            _ => None,
        }
    }
}

pub fn records(
    league: &League,
    players: &Ratings,
    figure: RankBy,
    least_games: usize,
) -> Vec<Record> {
    let games = &league.games;
    let careers = || {
        let members = PlayerId::all(&league.players).filter(|&id| !league.players[id].is_guest);
        members.map(|id| (id, players.career(id)))
    };
    let streaks: Vec<(PlayerId, Streaks)> =
        careers().map(|(id, career)| (id, Streaks::of(id, career, games))).collect();
    let of_streak = |feat,
                     run: fn(&Streaks) -> Option<(usize, GameId)>,
                     now: fn(&Streaks) -> usize| {
        let runs = streaks.iter().filter_map(|(id, own)| Some((*id, own, run(own)?)));
        let (id, own, (length, game)) = best(runs, |&(.., (length, game))| (length as f64, game))?;
        let is_latest = players.career(id).steps.last().is_some_and(|step| step.game == game);
        let is_running = is_latest && now(own) == length;
        Some(Record { feat, value: length as f64, game, holders: vec![id], is_running })
    };
    let early = figure.games_before_a_record(least_games);
    let movements_of = |(id, career): (PlayerId, &Career)| {
        let own = career.steps.iter().skip(early).map(|step| step.game);
        own.map(|game| (id, game, players.movement(id.into(), figure, game..game.next())))
            .collect::<Vec<_>>()
    };
    let movements: Vec<(PlayerId, GameId, Movement)> = careers().flat_map(movements_of).collect();
    let of_figure = |feat: Feat| {
        let marks = movements
            .iter()
            .filter_map(|(id, game, moved)| Some((*id, *game, feat.of_movement(moved)?)));
        let (id, game, value) = best(marks, |&(_, game, value)| (value, game))?;
        Some(Record { feat, value, game, holders: vec![id], is_running: false })
    };
    let of_game = |feat: Feat| {
        let rated = GameId::all(games).zip(games).filter(|(_, game)| game.is_rated);
        let marks = rated
            .filter_map(|(id, game)| Some((id, feat.of_game(game, players.skills.chances(id))?)));
        let (game, (_, value)) = best(marks, |&(id, (merit, _))| (merit, id))?;
        let holders = games[game].winners().iter().map(|seat| seat.player).collect();
        Some(Record { feat, value, game, holders, is_running: false })
    };
    let has_durations = games.iter().filter(|game| game.table_minutes().is_some()).count() > 1;
    let records = [
        of_streak(Feat::WinStreak, |streaks| streaks.most_wins, |streaks| streaks.current_wins),
        of_figure(Feat::HighestRating),
        of_game(Feat::BiggestUpset),
        of_figure(Feat::BiggestGain),
        of_game(Feat::WidestMargin),
        of_streak(
            Feat::LongestWait,
            |streaks| streaks.longest_wait,
            |streaks| streaks.games_since_win,
        ),
        of_game(Feat::LongestGame).filter(|_| has_durations),
        of_game(Feat::ShortestGame).filter(|_| has_durations),
        of_game(Feat::FewestRounds),
    ];
    records.into_iter().flatten().collect()
}

/// The highest merit, and of equals the earliest game.
fn best<T>(items: impl Iterator<Item = T>, mark: impl Fn(&T) -> (f64, GameId)) -> Option<T> {
    items.min_by(|a, b| {
        let (a, b) = (mark(a), mark(b));
        b.0.total_cmp(&a.0).then(a.1.cmp(&b.1))
    })
}

/// The winner's lead over the best of the rest, in a free-for-all where all points are known.
fn margin(game: &Game) -> Option<f64> {
    let rest = game.seats[1..].iter().try_fold(0, |best, seat| Some(seat.points?.max(best)))?;
    let lead = game.seats[0].points?.checked_sub(rest)?;
    (game.mode == Mode::FreeForAll && lead > 0).then_some(f64::from(lead))
}
