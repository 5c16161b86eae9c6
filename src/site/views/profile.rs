//! A player's or a faction's page.

use serde::Serialize;
use tera::Value;

use super::player::{Personal, personal};
use super::results::{ResultsRow, most_played};
use super::{View, charts, drafts};
use crate::catalog::Set;
use crate::format::number;
use crate::site::links::Titled;
use crate::site::paging::{Pager, games_per_page};
use crate::site::{Site, chart, urls};
use crate::stats::career::Roster;
use crate::stats::drafts::Demand;
use crate::stats::figures::Figures;
use crate::stats::rivals;
use crate::text::count;

const MOST_DRAFTS: usize = 30;

#[derive(Serialize)]
struct Appearance<'a> {
    game: &'a Value,
    /// A player's faction, or a faction's player.
    with: Option<&'a Value>,
    place: u8,
    points: Option<u8>,
    /// None in the further rows of a faction that was in the game more than once.
    rating: Option<f64>,
    change: Option<f64>,
}

#[derive(Serialize)]
struct History<'a> {
    /// `players` or `factions`.
    kind: &'static str,
    who: &'a Value,
    games: Vec<Appearance<'a>>,
    pager: Pager,
}

fn history_of(site: &Site, kind: Roster, id: usize, page: usize) -> History<'_> {
    let career = &site.stats.ratings(kind).careers[id];
    let steps = &career.steps;
    let pager = Pager::new(
        &urls::profile_folder(&site.project, kind, id),
        steps.len(),
        games_per_page(career),
        page,
    );
    let appearances = pager.newest_first().map(|index| &steps[index]).flat_map(|step| {
        kind.seats(&site.project.league.games[step.game], id).enumerate().map(move |(nth, seat)| {
            Appearance {
                game: site.game_link(step.game),
                with: kind.other().id_in(seat).map(|other| site.link(kind.other(), other)),
                place: seat.place,
                points: seat.points,
                rating: (nth == 0).then_some(step.rating),
                change: (nth == 0).then_some(step.change()),
            }
        })
    });
    History {
        kind: urls::section(kind),
        who: site.link(kind, id),
        games: appearances.collect(),
        pager,
    }
}

pub fn history(site: &Site, kind: Roster, id: usize, page: usize) -> View {
    let (history, name) = (history_of(site, kind, id, page), site.project.name(kind, id));
    View::new(
        "history.html",
        history.pager.title(name),
        format!("Earlier games of {name}."),
        &history,
    )
}

#[derive(Serialize)]
struct Profile<'a> {
    #[serde(flatten)]
    history: History<'a>,
    figures: Figures,
    skill_chart: Option<Value>,
    rating_chart: Option<Value>,
    points_chart: Option<Value>,
    win_rate_chart: Option<Value>,
    places_chart: Option<Value>,
    /// Factions played, or players.
    pairings: Vec<ResultsRow<'a>>,
    pairing_count: usize,
    drafts: Vec<Titled<'a>>,
    player: Option<Personal<'a>>,
    /// A faction's box, and how it fares in drafts.
    set: Option<&'static str>,
    demand: Option<Demand>,
}

pub fn view(site: &Site, kind: Roster, id: usize, root: &str) -> View {
    let (project, ratings) = (&site.project, site.stats.ratings(kind));
    let (career, games, link) =
        (&ratings.careers[id], &project.league.games, site.identity(kind, id));
    let pairings = rivals::pairings(kind, id, career, games);
    let last_place = career
        .steps
        .iter()
        .filter_map(|step| games[step.game].seats.last())
        .map(|seat| seat.place)
        .max();
    let is_in_draft = |&index: &usize| {
        let draft = &project.drafts[index];
        match kind {
            Roster::Players => draft.rules.order.iter().any(|name| name == link.name),
            Roster::Factions => {
                draft.rules.hands(&draft.picks).iter().any(|hand| hand.faction == Some(id))
            }
        }
    };
    let faction = (kind == Roster::Factions).then_some(id);
    let profile = Profile {
        history: history_of(site, kind, id, 0),
        figures: Figures::of(ratings, id),
        skill_chart: charts::skill(site, kind, id),
        rating_chart: charts::own(site, kind, id, charts::RATING),
        points_chart: charts::own(site, kind, id, charts::POINTS),
        win_rate_chart: charts::own(site, kind, id, charts::WIN_RATE),
        places_chart: last_place
            .and_then(|last| chart::places(&career.tally.places[..last.into()], link.colour)),
        pairing_count: pairings.len(),
        player: (kind == Roster::Players).then(|| personal(site, id, &pairings, root)),
        pairings: most_played(site, kind.other(), &pairings),
        drafts: drafts::in_order(site)
            .into_iter()
            .filter(is_in_draft)
            .take(MOST_DRAFTS)
            .map(|index| site.draft_link(index))
            .collect(),
        set: faction.and_then(|id| project.config.factions.all[id].set).map(Set::title),
        demand: faction.and_then(|id| site.draft_stats.factions.get(&id).copied()),
    };
    let Figures { games, wins, rating, .. } = profile.figures;
    let description = format!(
        "{}: {} in {}, rating {}.",
        link.name,
        count(wins, "win"),
        count(games, "game"),
        number(rating, 0)
    );
    View::new("profile.html", link.name, description, &profile)
}
