//! `import`: a tracker's export becomes a games file, if the site is sound with it.

use super::arguments::ImportArguments;
use super::new_file::NewFile;
use crate::content::files::File;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::hash::stable_hash;
use crate::import::{self, Choices, ImportedGame, Names, origins};
use crate::project::Request;
use crate::text::{count, emit, quote};

pub fn import(
    request: &Request,
    arguments: ImportArguments,
    report: &mut Report,
) -> Option<String> {
    let ImportArguments { file, names, date, games, min_players, dry_run } = arguments;
    let choices = Choices { names: Names::new(names), date, games, min_players };
    report.take(super::check_root(&request.root))?;
    // A game with an error is not on the site, so it could be imported a second time.
    let project = super::sound_site(request, "nothing is imported", report)?;
    report.accept_everywhere(&project.config.accepted_warnings);
    let games = import::read(&File::named(&file), &choices, &project, report)?;
    for name in choices.names.unused() {
        let message = format!("`--name` has {}, who is not in this export", quote(name));
        report.add(
            Diagnostic::warning(Warning::UnknownPlayer, message)
                .hint("write the export's name first, and then the site's"),
        );
    }
    let (mut new, known) = import::sort_out(games, &project, report);
    let mut printed = String::new();
    for game in &project.league.withdrawn {
        let own = || game.facts.imported.iter().flat_map(|line| origins(line));
        let is_it =
            |one: &mut ImportedGame| origins(&one.origin()).any(|id| own().any(|own| own == id));
        if new.extract_if(.., is_it).count() > 0 {
            emit!(printed, "Withdrawn from the site: {}. See {}\n", game.address.day, game.span);
        }
    }
    for game in known.into_iter().map(|id| &project.league.games[id]) {
        emit!(
            printed,
            "Already on the site: {}, {}. See {}\n",
            game.address.day,
            project.headline(game),
            game.span
        );
    }
    let Some(label) = file_name(&new) else {
        return Some(printed + "Nothing is new, so nothing was written.\n");
    };
    let file = NewFile { label, text: import::games_file(&new, &project.config.factions) };
    file.tried(&project, request, report)?;
    let NewFile { label, text } = &file;
    let games = count(new.len(), "game");
    if dry_run {
        return Some(format!("{text}\n{printed}This would add {games}. Nothing was written.\n"));
    }
    report.take(file.write(request))?;
    Some(format!(
        "{text}\n{printed}Wrote {games} to {label}. To correct anything, edit that file.\n"
    ))
}

/// By the last game's date, and a code that tells apart two imports that end on one day.
fn file_name(games: &[ImportedGame]) -> Option<String> {
    let origins: String = games.iter().map(ImportedGame::origin).collect();
    let code = stable_hash(origins.as_bytes()) >> 40;
    Some(format!("content/games/imported-{}-{code:06x}.txt", games.last()?.date))
}
