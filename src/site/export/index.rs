//! The data behind search and the game filters; `themes/types.d.ts` describes it.
//!
//! These are scripts, not JSON, because a page opened from disk may load a script but not fetch.

use serde_json::{Value, json};

use crate::model::competitor::Roster;
use crate::model::stated::Mode;
use crate::site::paging::CARDS_PER_PAGE;
use crate::site::xml::script_json;
use crate::site::{Site, urls};
use crate::stats::forecast::is_upset;

pub fn names(site: &Site) -> String {
    let project = &site.project;
    let competitors = |roster| {
        let entry = |who| {
            let link = site.identity(who);
            link.url.map(|_| json!({"name": link.name, "short": link.short, "slug": link.slug, "colour": link.colour}))
        };
        site.stats.ratings(roster).members().map(entry).collect::<Vec<_>>()
    };
    let seasons = site.seasons.iter().map(|season| {
        json!({"name": season.name, "slug": season.slug, "start": season.games.start, "end": season.games.end})
    });
    let drafts = project.drafts.iter().map(|draft| {
        json!({"name": draft.title, "url": urls::index_of("drafts", &draft.slug), "detail": draft.rules.order.join(", ")})
    });
    let pages = project.pages.iter().map(|page| {
        json!({"name": page.title, "url": urls::article(&page.file.relative), "detail": page.description.as_deref().unwrap_or_default()})
    });
    let names = json!({
        "players": competitors(Roster::Players),
        "factions": competitors(Roster::Factions),
        "seasons": seasons.collect::<Value>(),
        "drafts": drafts.collect::<Value>(),
        "cardsPerFile": CARDS_PER_PAGE,
        "pages": pages.collect::<Value>(),
    });
    format!("window.ti4Names={};\n", script_json(&names))
}

pub fn games(site: &Site) -> String {
    let games = site.project.league.numbered_games().map(|(index, game)| {
        let seats: Vec<_> = game
            .seats
            .iter()
            .map(|seat| (seat.place, seat.player, seat.faction, seat.points))
            .collect();
        let upset = is_upset(game, site.stats.chances(index));
        (
            &game.address.slug,
            site.game_name(index),
            u8::from(game.mode == Mode::Teams),
            u8::from(upset),
            seats,
        )
    });
    format!("window.ti4Games={};\n", script_json(&games.collect::<Vec<_>>()))
}

/// The template's own markup, so that a script never draws a card of its own.
pub fn cards(part: usize, html: &tera::Value) -> String {
    format!("(window.ti4Cards??=[])[{part}]={};\n", json!(html))
}
