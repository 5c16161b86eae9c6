//! The Atom feed of the latest games. Its dates are the games' own, never the clock's.

use crate::hash::stable_hash;
use crate::site::links::game_name;
use crate::site::xml::Escaped;
use crate::site::{Site, urls};
use crate::text::{emit, join, ordinal};

const ENTRIES: usize = 30;

pub fn atom(site: &Site) -> String {
    let (project, config) = (&site.project, &site.project.config);
    let base = Escaped(config.base_url.as_deref().unwrap_or_default());
    let id = config
        .base_url
        .clone()
        .unwrap_or_else(|| format!("urn:ti4site:{:016x}:", stable_hash(config.title.as_bytes())));
    let (id, title) = (Escaped(&id), Escaped(&config.title));
    let games = project.league.numbered_games().rev();
    let games: Vec<_> =
        games.filter_map(|(index, game)| Some((index, game, game.date?))).take(ENTRIES).collect();
    let updated = games.first().map_or(jiff::civil::date(1970, 1, 1), |&(_, _, date)| date);
    let mut feed = format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{id}</id><title>{title}</title><author><name>{title}</name></author><updated>{updated}T00:00:00Z</updated>
<link href="{base}index.html"/><link rel="self" href="{base}feed.xml"/>
"#
    );
    for (index, game, date) in games {
        let results = game.seats.iter().map(|seat| {
            let faction =
                seat.faction.map(|id| format!(", {}", project.name(id))).unwrap_or_default();
            let points = seat.points.map(|points| format!(", {points} VP")).unwrap_or_default();
            format!(
                "{} {}{faction}{points}.",
                ordinal(seat.place.into()),
                project.name(seat.player)
            )
        });
        let (title, summary) =
            (format!("{}: {}", game_name(game, index), project.headline(game)), join(results, " "));
        let path = urls::index_of("games", &game.slug);
        let (folder, title, summary) = (urls::pretty(&path), Escaped(&title), Escaped(&summary));
        emit!(
            feed,
            r#"<entry><id>{id}{folder}</id><title>{title}</title><link href="{base}{path}"/>"#
        );
        emit!(feed, "<updated>{date}T00:00:00Z</updated><summary>{summary}</summary></entry>\n");
    }
    feed + "</feed>\n"
}
