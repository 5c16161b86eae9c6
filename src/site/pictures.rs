//! The site's photos and link previews: which there are, and what each is made from.

use rayon::prelude::*;

use super::routes::{Route, Subject, Target, Topic};
use super::{Site, urls, views};
use crate::content::files::File;
use crate::diagnostic::{Diagnostic, Warning};
use crate::limits;
use crate::model::game::{GameId, PlayerId};
use crate::picture::{self, Flaw, Framing, Recipe};

/// Links are posted while they are news.
const PREVIEWED_GAMES: usize = 10;
const PREVIEWED_DRAFTS: usize = 10;

impl Site {
    /// None for a route that is no picture, or that is published as it is.
    pub fn recipe(&self, route: &Route) -> Result<Option<Recipe>, Diagnostic> {
        if let Target::Preview(subject) = route.target {
            return views::preview(self, subject).map(|svg| Some(Recipe::Svg(svg)));
        }
        let recipe = |(file, framing): (&File, Framing)| {
            Ok(Recipe::Photo(file.bytes(limits::STATIC_FILE_BYTES)?, framing))
        };
        self.photo(route.target).map(recipe).transpose()
    }

    /// Of a route that is a picture or one of the site's own files.
    pub(super) fn file(&self, route: &Route) -> Result<Vec<u8>, Diagnostic> {
        match (self.recipe(route)?, route.target) {
            (Some(recipe), _) => Ok(recipe.make()?.0),
            (None, Target::StaticFile(index)) => {
                self.project.static_files[index].bytes(limits::STATIC_FILE_BYTES)
            }
            (None, _) => unreachable!("every other picture has a recipe"),
        }
    }

    fn photo(&self, target: Target) -> Option<(&File, Framing)> {
        let photos = &self.project.photos;
        match target {
            Target::Photo(game, number) => Some((&photos.of_games[&game][number], Framing::Jpeg)),
            Target::Portrait(player) => Some((&photos.portraits[&player], Framing::SquareJpeg)),
            Target::StaticFile(index) => {
                let file = &self.project.static_files[index];
                (file.is_picture() && !file.relative.starts_with("static/"))
                    .then_some((file, Framing::AsItsName))
            }
            _ => None,
        }
    }

    /// Of the pictures in `static/`. It reads them all, so a preview, which has to be quick, does without.
    pub fn position_notices(&self) -> Vec<Diagnostic> {
        let files = self.project.static_files.par_iter();
        files
            .filter(|file| file.relative.starts_with("static/"))
            .filter_map(with_position)
            .collect()
    }

    /// What a build finds as it makes the photos.
    pub fn photo_problems(&self) -> Vec<Diagnostic> {
        let problem = |route: &Route| {
            let bytes = self.photo(route.target)?.0.bytes(limits::STATIC_FILE_BYTES).ok()?;
            self.about_flaw(route, picture::flaw(&bytes)?)
        };
        self.routes.par_iter().filter_map(problem).collect()
    }

    /// None for a kind of picture that is never remade.
    pub fn about_flaw(&self, route: &Route, flaw: Flaw) -> Option<Diagnostic> {
        let (file, _) =
            self.photo(route.target).filter(|(file, _)| picture::can_remake(&file.extension()))?;
        let damaged = |message| Diagnostic::warning(Warning::DamagedPicture, message);
        let problem = match flaw {
            Flaw::CutShort => {
                Diagnostic::notice("this picture is cut short, so part of it shows grey")
                    .hint("copy it here again")
            }
            Flaw::Damaged(cause) => damaged(format!(
                "this picture cannot be read, so a grey one takes its place: {cause}"
            ))
            .hint("copy it here again"),
            Flaw::Unread(cause) => {
                let millions = limits::PICTURE_PIXELS / 1_000_000;
                damaged(format!(
                    "this picture cannot be read, so it is published at its full size: {cause}"
                ))
                .hint(format!("save it again as JPEG, with at most {millions} million pixels"))
            }
        };
        Some(problem.in_file(&file.label))
    }

    pub(super) fn photo_urls(&self, id: GameId) -> Vec<String> {
        let count = self.project.photos.of_games.get(&id).map_or(0, Vec::len);
        let slug = &self.project.league.games[id].address.slug;
        (1..=count).map(|number| format!("games/{slug}/photo-{number}.jpg")).collect()
    }

    pub(super) fn portrait_url(&self, id: PlayerId) -> Option<String> {
        let has_one = self.project.photos.portraits.contains_key(&id);
        has_one.then(|| urls::profile_folder(&self.project, id.into()) + "portrait.jpg")
    }

    /// None without a base URL, since a preview needs a whole address.
    pub(super) fn preview_subjects(&self) -> Vec<Subject> {
        let standings = self.stats.players.standings.order.first().map(|_| Subject::Standings);
        let games =
            GameId::all(&self.project.league.games).rev().take(PREVIEWED_GAMES).map(Subject::Game);
        let drafts =
            views::drafts::in_order(self).into_iter().take(PREVIEWED_DRAFTS).map(Subject::Draft);
        let all = standings.into_iter().chain(games).chain(drafts);
        all.filter(|_| self.project.config.base_url.is_some()).collect()
    }

    /// Chat apps keep a picture by its address, so that changes with each game or pick.
    pub(super) fn preview_path(&self, subject: Subject) -> String {
        let (games, drafts) = (&self.project.league.games, &self.project.drafts);
        match subject {
            Subject::Standings => format!("previews/standings-{}.png", games.len()),
            Subject::Game(id) => format!("games/{}/preview.png", games[id].address.slug),
            Subject::Draft(id) => {
                format!("drafts/{}/preview-{}.png", drafts[id].slug, drafts[id].picks.len())
            }
        }
    }

    pub(super) fn preview_url(&self, topic: Topic) -> Option<String> {
        let base_url = self.project.config.base_url.as_ref()?;
        let subject = match topic {
            Topic::Home => Subject::Standings,
            Topic::Game(id) => Subject::Game(id),
            Topic::Draft(id) => Subject::Draft(id),
            _ => return None,
        };
        self.route(&self.preview_path(subject)).map(|route| format!("{base_url}{}", route.path))
    }
}

fn with_position(file: &File) -> Option<Diagnostic> {
    let bytes = file.is_picture().then(|| file.bytes(limits::STATIC_FILE_BYTES))?.ok()?;
    picture::holds_position(&bytes).then(|| {
        Diagnostic::notice(
            "this picture holds the GPS position where it was taken, and is published with it",
        )
        .in_file(&file.label)
        .hint("move it to content/pages, whose pictures are published without one")
    })
}
