//! Everything that a site says, read and checked.

mod photo_names;
mod photos;
mod player_pages;

use std::collections::BTreeMap;
use std::path::PathBuf;

use jiff::civil::Date;
use rayon::prelude::*;

use self::photos::Photos;
use crate::content::Content;
use crate::content::article::Article;
use crate::content::draft_file::DraftFile;
use crate::content::files::File;
use crate::diagnostic::Report;
use crate::draft::Draft;
use crate::league::draft_links::DraftLinks;
use crate::league::{League, game_warnings};
use crate::model::competitor::Competitor;
use crate::model::config::Config;
use crate::model::game::{Game, PlayerId, Seat};
use crate::model::repository::Repository;
use crate::text::list;

/// What to read. The command line fills it in.
#[derive(Clone)]
pub struct Request {
    pub root: PathBuf,
    /// A single games file, in place of the site's games, drafts and pages.
    pub games: Option<PathBuf>,
    /// The settings that apply where `site.yaml` is silent.
    pub defaults: fn() -> Config,
    pub base_url: Option<String>,
    pub host: Host,
    /// It is for `serve --edit`, which shows the forms whatever `site.yaml` says.
    pub is_editing: bool,
    /// A file to read as if it were in `content/` already.
    pub unsaved: Option<File>,
}

/// What a build service knows, for where `site.yaml` is silent.
#[derive(Clone, Default)]
pub struct Host {
    pub repository: Option<String>,
    pub branch: Option<String>,
}

impl Request {
    fn repository(&self, config: &Config) -> Option<Repository> {
        let name = config.repository.clone().or(self.host.repository.clone())?;
        let branch = config.branch.as_ref().or(self.host.branch.as_ref());
        let root = self.root.canonicalize().ok().filter(|_| self.games.is_none())?;
        let top = root.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(&root);
        let folder = root.strip_prefix(top).ok()?.iter().map(|part| format!("{}/", part.display()));
        Some(Repository {
            name,
            branch: branch.map_or("main".into(), String::clone),
            folder: folder.collect(),
        })
    }

    pub fn has_content(&self) -> bool {
        self.games.is_some() || self.root.join(crate::content::FOLDER).is_dir()
    }
}

pub struct Project {
    /// False when there is neither a content folder nor a games file.
    pub has_content: bool,
    /// In UTC, when it was read.
    pub today: Date,
    pub config: Config,
    pub repository: Option<Repository>,
    pub league: League,
    pub drafts: Vec<Draft>,
    pub draft_links: DraftLinks,
    pub pages: Vec<Article>,
    pub player_pages: BTreeMap<PlayerId, Article>,
    pub static_files: Vec<File>,
    pub photos: Photos,
}

impl Project {
    /// With errors in `report`, the result holds only what was sound.
    pub fn load(request: &Request, today: Date, report: &mut Report) -> Self {
        let Content { mut config, games, drafts, pages, player_pages, static_files, photos } =
            match &request.games {
                Some(path) => {
                    Content::read_one_file(&request.root, path, (request.defaults)(), report)
                }
                None => Content::read(
                    &request.root,
                    request.unsaved.clone(),
                    (request.defaults)(),
                    report,
                ),
            };
        config.base_url = request.base_url.clone().or(config.base_url);
        config.forms = (config.forms || request.is_editing) && request.games.is_none();
        let names: Vec<String> = drafts.iter().map(|(name, _)| name.clone()).collect();
        let drafts =
            draw_all(drafts.into_iter().filter_map(|(_, file)| file).collect(), &config, report);
        let league = League::new(games, &drafts, &config, report);
        game_warnings::report(&league, &config, today, report);
        let draft_links = DraftLinks::new(&league, &drafts, &names, &config, report);
        let player_pages = player_pages::assign(player_pages, &league, &config, report);
        let photos = Photos::new(&photos, &static_files, &league, &player_pages, &config, report);
        let has_content = request.has_content();
        Self {
            has_content,
            today,
            repository: request.repository(&config),
            config,
            league,
            drafts,
            draft_links,
            pages,
            player_pages,
            static_files,
            photos,
        }
    }

    pub fn name(&self, who: impl Into<Competitor>) -> &str {
        match who.into() {
            Competitor::Player(id) => &self.league.players[id].name,
            Competitor::Faction(id) => self.config.factions.name(id),
        }
    }

    pub fn is_retired(&self, who: Competitor) -> bool {
        who.player().is_some_and(|id| self.league.players[id].is_retired)
    }

    pub fn is_guest(&self, who: impl Into<Competitor>) -> bool {
        who.into().player().is_some_and(|id| self.league.players[id].is_guest)
    }

    /// "Ada won as Winnu", or "Ada and Bruno won".
    pub fn headline(&self, game: &Game) -> String {
        let names = list(game.winners().iter().map(|seat| self.name(seat.player)));
        match game.winners() {
            [Seat { faction: Some(id), .. }] => {
                format!("{names} won as {}", self.name(*id))
            }
            _ => format!("{names} won"),
        }
    }
}

fn draw_all(files: Vec<DraftFile>, config: &Config, report: &mut Report) -> Vec<Draft> {
    let draw = |file| {
        let mut report = Report::default();
        (Draft::new(file, &config.factions, &mut report), report)
    };
    let (drafts, reports): (Vec<_>, Vec<_>) = files.par_iter().map(draw).unzip();
    reports.into_iter().for_each(|other| report.merge(other));
    drafts.into_iter().flatten().collect()
}
