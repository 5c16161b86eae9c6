//! Which game was played from which draft.

use std::collections::HashMap;

use jiff::civil::Date;

use super::League;
use crate::catalog::factions::FactionId;
use crate::diagnostic::{Diagnostic, Report, Spanned, Warning};
use crate::draft::{Draft, DraftId};
use crate::model::config::Config;
use crate::model::date::GameDate;
use crate::model::game::{Game, GameId, PlayerId};
use crate::text::{list, quote, suggest};

/// A draft's date is the day that its game is planned for, and a plan can be brought forward.
pub const MOST_DAYS_EARLY: i64 = 14;

#[derive(Debug, Default)]
pub struct DraftLinks {
    game_of: HashMap<DraftId, GameId>,
    draft_of: HashMap<GameId, DraftId>,
}

impl DraftLinks {
    /// `names` includes the drafts that have errors of their own.
    pub fn new(
        league: &League,
        drafts: &[Draft],
        names: &[String],
        config: &Config,
        report: &mut Report,
    ) -> Self {
        let mut links = Self::default();
        let mut unnamed: HashMap<Vec<Option<PlayerId>>, Vec<GameId>> = HashMap::new();
        for (id, game) in league.numbered_games() {
            match game.facts.draft.first() {
                Some(named) => links.join_named(league, id, named, (drafts, names), report),
                None if drafts.is_empty() => {}
                None => unnamed.entry(players_of(game)).or_default().push(id),
            }
        }
        let candidates = |links: &Self, draft: &Draft| {
            let games = unnamed.get(&drafted_players(league, draft)).into_iter().flatten().copied();
            let is_free = |id: &GameId| links.draft_of(*id).is_none();
            let mut games: Vec<GameId> = games
                .filter(is_free)
                .filter(|&id| !is_too_early(&league.games[id], draft))
                .collect();
            // Of rematches, the one nearest the draft's date; else the first.
            let apart =
                |id: GameId| Some(league.games[id].day()?.duration_since(draft.date?).abs());
            games.sort_by_key(|&id| (apart(id).is_none(), apart(id)));
            games
        };
        let open =
            |links: &Self, id: DraftId| drafts[id].seating.is_some() && links.game_of(id).is_none();
        for (id, draft) in DraftId::all(drafts).zip(drafts) {
            let is_it =
                |&game: &GameId| other_factions(league, &league.games[game], draft).is_empty();
            if let Some(game) = open(&links, id)
                .then(|| candidates(&links, draft).into_iter().find(is_it))
                .flatten()
            {
                links.join(id, game);
            }
        }
        for draft in DraftId::all(drafts).filter(|&id| open(&links, id)).map(|id| &drafts[id]) {
            let mut games = candidates(&links, draft).into_iter().map(|id| &league.games[id]);
            report.extend(games.find_map(|game| near_miss(league, game, draft, config)));
        }
        for (id, draft) in DraftId::all(drafts).zip(drafts) {
            let game = links.game_of(id).map(|game| &league.games[game]);
            report.extend(game.and_then(|game| other_speaker(league, game, draft)));
        }
        links
    }

    /// A game's players in its own speaker order, or else its draft's. Empty if neither is known.
    pub fn seats(&self, league: &League, drafts: &[Draft], id: GameId) -> Vec<PlayerId> {
        let game = &league.games[id];
        if game.seats[0].turn.is_some() {
            return game.speaker_order();
        }
        let was_followed = |draft: &&Draft| {
            players_of(game) == drafted_players(league, draft)
                && other_speaker(league, game, draft).is_none()
        };
        let draft = self.draft_of(id).map(|draft| &drafts[draft]).filter(was_followed);
        draft.map(|draft| seated(league, draft).collect()).unwrap_or_default()
    }

    fn join_named(
        &mut self,
        league: &League,
        id: GameId,
        named: &Spanned<String>,
        (drafts, names): (&[Draft], &[String]),
        report: &mut Report,
    ) {
        let (game, name) = (&league.games[id], named.trim_end_matches(".yaml"));
        let Some(draft_id) = DraftId::all(drafts).find(|&id| drafts[id].name == name) else {
            if !name.eq_ignore_ascii_case("none") && !names.iter().any(|other| other == name) {
                let known: Vec<&str> =
                    names.iter().map(String::as_str).take(200).chain(["none"]).collect();
                let message = format!("content/drafts has no draft called {}", quote(name));
                report.add(Diagnostic::error(message).at(&named.span).hint(suggest(name, &known)));
            }
            return;
        };
        let (draft, name) = (&drafts[draft_id], quote(name));
        let warning = |kind, message: String| Diagnostic::warning(kind, message).at(&named.span);
        if let Some(date) = draft.date.filter(|_| is_too_early(game, draft)) {
            let problem = warning(
                Warning::GameBeforeDraft,
                format!(
                    "this game is from long before the draft {name} of {date}, so they are not joined"
                ),
            );
            return report.add(problem.hint("correct the draft's name, or one of the dates"));
        }
        let entrants = sorted(game.seats.iter().map(|seat| Some(seat.entrant)));
        if ![players_of(game), entrants].contains(&drafted_players(league, draft)) {
            let problem = warning(
                Warning::OtherDraftPlayers,
                format!("the draft {name} has other players: {}", list(&draft.rules.order)),
            );
            report.add(
                problem
                    .also_at(&draft.span)
                    .hint("correct the draft's name, or the players in one of the two"),
            );
        }
        if let Some(other) =
            self.game_of(draft_id).and_then(|other| league.games[other].facts.draft.first())
        {
            let problem = warning(
                Warning::DraftPlayedTwice,
                format!("two games name the draft {name}, and only the earlier counts for it"),
            );
            report.add(problem.also_at(&other.span).hint("correct one, or write `draft: none`"));
        }
        self.join(draft_id, id);
    }

    pub fn game_of(&self, draft: DraftId) -> Option<GameId> {
        self.game_of.get(&draft).copied()
    }

    pub fn draft_of(&self, game: GameId) -> Option<DraftId> {
        self.draft_of.get(&game).copied()
    }

    fn join(&mut self, draft: DraftId, game: GameId) {
        self.game_of.entry(draft).or_insert(game);
        self.draft_of.insert(game, draft);
    }
}

fn is_too_early(game: &Game, draft: &Draft) -> bool {
    let days = |(played, planned): (GameDate, Date)| {
        planned.duration_since(played.last_day()).as_hours() / 24
    };
    game.date.zip(draft.date).is_some_and(|dates| days(dates) > MOST_DAYS_EARLY)
}

fn sorted(players: impl Iterator<Item = Option<PlayerId>>) -> Vec<Option<PlayerId>> {
    let mut players: Vec<_> = players.collect();
    players.sort_unstable();
    players
}

fn players_of(game: &Game) -> Vec<Option<PlayerId>> {
    sorted(game.seats.iter().map(|seat| Some(seat.player)))
}

fn drafted_players(league: &League, draft: &Draft) -> Vec<Option<PlayerId>> {
    sorted(draft.rules.order.iter().map(|name| league.player_named(name)))
}

/// Those who did not play what they drafted, and what that was.
fn other_factions<'a>(league: &League, game: &Game, draft: &'a Draft) -> Vec<(&'a str, FactionId)> {
    let occupants = draft.seating.iter().flat_map(|seating| &seating.occupants);
    let drafted = occupants.map(|seat| (draft.rules.order[seat.player].as_str(), seat.faction));
    let played = |name| game.seat_of(league.player_named(name)?)?.faction;
    drafted.filter(|&(name, faction)| played(name) != Some(faction)).collect()
}

fn near_miss(league: &League, game: &Game, draft: &Draft, config: &Config) -> Option<Diagnostic> {
    let [(player, faction)] = other_factions(league, game, draft)[..] else { return None };
    let (name, faction) = (&draft.name, config.factions.name(faction));
    let message = format!(
        "this game matches the draft {}, except that {player} drafted {faction}",
        quote(name)
    );
    let hint = format!("correct the faction, or add `draft: {name}` or `draft: none` to the game");
    Some(Diagnostic::notice(message).at(&game.span).hint(hint))
}

fn seated(league: &League, draft: &Draft) -> impl Iterator<Item = PlayerId> {
    let occupants = draft.seating.iter().flat_map(|seating| seating.in_speaker_order());
    occupants.filter_map(|seat| league.player_named(&draft.rules.order[seat.player]))
}

fn other_speaker(league: &League, game: &Game, draft: &Draft) -> Option<Diagnostic> {
    let drafted = seated(league, draft)
        .next()
        .filter(|_| game.seats[0].turn.is_none())
        .filter(|&drafted| game.speaker.is_some_and(|own| own != drafted))?;
    let message = format!(
        "{} is the speaker in the draft {} but not in this game, so the game's page shows no seats",
        league.players[drafted].name,
        quote(&draft.name)
    );
    Some(
        Diagnostic::notice(message)
            .at(&game.span)
            .hint("if the draft is right, remove the game's `speaker`"),
    )
}
