//! Whose page each text in `players/` is for.

use std::collections::{BTreeMap, HashMap};

use crate::content::article::Article;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::league::League;
use crate::limits;
use crate::model::config::Config;
use crate::model::game::{Player, PlayerId};
use crate::text::{closest, quote};

/// A file is named after the player, an alias, or the last part of the player's URL.
pub fn assign(
    pages: Vec<Article>,
    league: &League,
    config: &Config,
    report: &mut Report,
) -> BTreeMap<PlayerId, Article> {
    let by_slug: HashMap<&str, PlayerId> =
        PlayerId::all(&league.players).map(|id| (&*league.players[id].slug, id)).collect();
    let (mut assigned, mut unmatched) = (BTreeMap::new(), 0);
    for page in pages {
        let (stem, label) = (page.file.stem(), page.file.label.clone());
        let player = league.player_named(config.player_name(&stem));
        let problem = match player.or(by_slug.get(&*stem).copied()) {
            Some(player) => match assigned.insert(player, page) {
                Some(other) => {
                    Diagnostic::error(format!("{} is about the same player", other.file.label))
                        .hint("merge the two files")
                }
                None => continue,
            },
            // The player's games may be among those with errors.
            None if report.errors() > 0 => continue,
            None => {
                unmatched += 1;
                nobody_called(
                    &stem,
                    if unmatched <= limits::SUGGESTIONS { &league.players } else { &[] },
                )
            }
        };
        report.add(problem.in_file(label));
    }
    assigned
}

fn nobody_called(name: &str, players: &[Player]) -> Diagnostic {
    let message = format!("nobody called {} has played, so this text is not shown", quote(name));
    let hint = match closest(name, players.iter().map(|player| (&player.name, player))) {
        Some(player) => format!("did you mean {}.md?", player.slug),
        None => "name the file after the player".into(),
    };
    Diagnostic::warning(Warning::UnknownPlayer, message).hint(hint)
}
