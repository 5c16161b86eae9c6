//! Finding the pictures that games and players name.

use std::collections::{BTreeMap, HashSet};

use super::photo_names::ByGame;
use crate::content::FOLDER;
use crate::content::article::Article;
use crate::content::files::File;
use crate::diagnostic::{Diagnostic, Report, Spanned, Warning};
use crate::league::League;
use crate::model::config::Config;
use crate::model::game::{GameId, Player, PlayerId};
use crate::text::{clean, closest, group_key, quote};
use crate::{limits, picture};

#[derive(Default)]
pub struct Photos {
    pub of_games: BTreeMap<GameId, Vec<File>>,
    pub portraits: BTreeMap<PlayerId, File>,
}

impl Photos {
    /// `unpublished` are there only to be named, and `published` may be named too.
    pub fn new(
        unpublished: &[File],
        published: &[File],
        league: &League,
        texts: &BTreeMap<PlayerId, Article>,
        config: &Config,
        report: &mut Report,
    ) -> Self {
        let mut album = Album::new(unpublished.iter().chain(published));
        let mut photos = Self {
            portraits: named_after_players(published, league, texts, config, report),
            ..Self::default()
        };
        let by_game = ByGame::new(unpublished);
        for (id, game) in league.numbered_games() {
            let mut files = Vec::new();
            for line in &game.facts.photo {
                let path = line.span.source.path.strip_prefix(FOLDER).unwrap_or_default();
                let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
                files.extend(album.find_all(line, folder, report));
            }
            for file in by_game.of(&game.address, &game.facts) {
                if files.iter().all(|known| known.relative != file.relative) {
                    files.extend(report.take_at(&game.span, album.take(file, &file.relative)));
                }
            }
            if files.is_empty() {
                continue;
            }
            if files.len() > limits::PHOTOS {
                let message =
                    format!("a game may have {} photos, so the rest are left out", limits::PHOTOS);
                report.add(
                    Diagnostic::warning(Warning::TooManyPhotos, message)
                        .at(&game.span)
                        .hint("put them on a page of their own"),
                );
                files.truncate(limits::PHOTOS);
            }
            photos.of_games.insert(id, files);
        }
        for game in &league.withdrawn {
            let named = game.facts.photo.iter().flat_map(|line| line.split([',', ';']));
            let named: Vec<&File> =
                named.filter_map(|name| album.lookup(name.trim(), "")).collect();
            let files = named.into_iter().chain(by_game.of(&game.address, &game.facts));
            album.named.extend(files.map(|file| &*file.relative));
        }
        for (name, file) in &config.portraits {
            let file = report.take_at(&file.span, album.find(file, "players"));
            photos.portraits.extend(league.player_named(name).zip(file));
        }
        // The game that names it may be among those with errors.
        if report.errors() == 0 {
            report.extend(
                unpublished
                    .iter()
                    .filter(|file| !album.named.contains(&*file.relative))
                    .map(unnamed),
            );
        }
        photos
    }
}

/// `players/Ada.jpg`, unless Ada's own text shows it.
fn named_after_players(
    files: &[File],
    league: &League,
    texts: &BTreeMap<PlayerId, Article>,
    config: &Config,
    report: &mut Report,
) -> BTreeMap<PlayerId, File> {
    let mut portraits = BTreeMap::new();
    for file in files.iter().filter(|file| picture::can_remake(&file.extension())) {
        let Some(name) = file.relative.strip_prefix("players/").filter(|name| !name.contains('/'))
        else {
            continue;
        };
        let shows_it = |text: &Article| text.body.text().replace("%20", " ").contains(name);
        let (stem, players) = (file.stem(), &league.players);
        let only = |is_it: &dyn Fn(&Player) -> bool| {
            let mut found = PlayerId::all(players).filter(|&id| is_it(&players[id]));
            found.next().filter(|_| found.next().is_none())
        };
        let id = (league.player_named(config.player_name(&stem)))
            .or_else(|| only(&|player| player.slug == stem))
            .or_else(|| only(&|player| group_key(&player.name) == group_key(&stem)));
        match id {
            Some(id) if !texts.get(&id).is_some_and(shows_it) => {
                drop(portraits.insert(id, file.clone()))
            }
            None if !texts.values().any(shows_it)
                && !config.portraits.iter().any(|(_, file)| file.ends_with(name)) =>
            {
                let problem =
                    Diagnostic::notice("this picture is published, but is no player's portrait");
                report.add(
                    problem
                        .in_file(&file.label)
                        .hint("name it after a player, or move it elsewhere"),
                );
            }
            _ => {}
        }
    }
    portraits
}

fn unnamed(file: &File) -> Diagnostic {
    let name = file.relative.rsplit('/').next().unwrap_or_default();
    Diagnostic::warning(
        Warning::UnusedPhoto,
        "this picture is not read or published, since no game names it",
    )
    .in_file(&file.label)
    .hint(format!(
        "add {} to its game; if it shows results, type them into games.txt",
        quote(&format!("photo: {name}"))
    ))
}

struct Album<'a> {
    /// By path below `content/`, in lower case: a phone writes `IMG_1.JPG`, and people do not.
    files: BTreeMap<String, &'a File>,
    named: HashSet<&'a str>,
    suggestions: usize,
}

impl<'a> Album<'a> {
    fn new(files: impl Iterator<Item = &'a File>) -> Self {
        let files = files
            .filter(|file| file.is_picture())
            .map(|file| (clean(&file.relative).to_lowercase(), file));
        Self { files: files.collect(), named: HashSet::new(), suggestions: 0 }
    }

    /// A file's name may have a comma, so a line is a list only if it is no name.
    fn find_all(&mut self, line: &Spanned<String>, folder: &str, report: &mut Report) -> Vec<File> {
        let names = match self.lookup(line, folder) {
            Some(_) => vec![line.as_str()],
            None => line.split([',', ';']).map(str::trim).filter(|name| !name.is_empty()).collect(),
        };
        let find = |name: &str| report.take_at(&line.span.narrow_to(name), self.find(name, folder));
        names.into_iter().filter_map(find).collect()
    }

    fn lookup(&self, name: &str, folder: &str) -> Option<&'a File> {
        let name = clean(name).replace('\\', "/").to_lowercase();
        let name = name.trim_matches('"').trim_start_matches(['.', '/']);
        let name = name.strip_prefix("content/").unwrap_or(name);
        let beside = clean(folder).to_lowercase();
        let folders = [&*beside, "photos", "", "games", "players", "pages", "static"];
        folders.iter().find_map(|folder| {
            self.files.get(format!("{folder}/{name}").trim_start_matches('/')).copied()
        })
    }

    fn find(&mut self, name: &str, folder: &str) -> Result<File, Diagnostic> {
        let Some(file) = self.lookup(name, folder) else { return Err(self.missing(name)) };
        self.take(file, name)
    }

    fn take(&mut self, file: &'a File, name: &str) -> Result<File, Diagnostic> {
        self.named.insert(&file.relative);
        if !picture::can_remake(&file.extension()) {
            let message =
                format!("{} is not a JPEG, PNG or WebP picture, so it is left out", quote(name));
            return Err(
                Diagnostic::warning(Warning::PictureFormat, message).hint("save it as JPEG")
            );
        }
        Ok(file.clone())
    }

    fn missing(&mut self, name: &str) -> Diagnostic {
        self.suggestions += 1;
        let few = if self.suggestions <= limits::SUGGESTIONS { self.files.len() } else { 0 };
        let names =
            self.files.values().take(few).filter_map(|file| file.relative.rsplit('/').next());
        let hint = match closest(name, names.map(|name| (name, name))) {
            _ if name.contains("://") => {
                "the site loads nothing from other sites: put the file in content/photos".into()
            }
            Some(other) => format!("did you mean {}?", quote(other)),
            None => "put the file in content/photos".to_owned(),
        };
        Diagnostic::warning(
            Warning::MissingPhoto,
            format!("there is no picture {}, so it is left out", quote(name)),
        )
        .hint(hint)
    }
}
