//! The site's photos and link previews: which there are, and what each is made from.

use rayon::prelude::*;

use super::routes::{Route, Subject, Target, Topic};
use super::{Site, urls, views};
use crate::content::files::File;
use crate::diagnostic::{Diagnostic, Warning};
use crate::limits;
use crate::model::game::{GameId, PlayerId};
use crate::picture::{self, Framing, Recipe};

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
            (Some(recipe), _) => recipe.make(),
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

    /// It reads every picture, so a preview, which has to be quick, does without.
    pub fn picture_problems(&self) -> Vec<Diagnostic> {
        let problem = |route: &Route| match (self.photo(route.target), route.target) {
            (Some((file, framing)), _) => unreadable(file, framing),
            (None, Target::StaticFile(index)) => with_position(&self.project.static_files[index]),
            _ => None,
        };
        self.routes.par_iter().filter_map(problem).collect()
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

fn unreadable(file: &File, framing: Framing) -> Option<Diagnostic> {
    let bytes = picture::can_remake(&file.extension())
        .then(|| file.bytes(limits::STATIC_FILE_BYTES))?
        .ok()?;
    let Err(cause) = picture::check(&bytes) else {
        let problem = Diagnostic::notice("this picture is cut short, so part of it shows grey");
        return picture::is_cut_short(&bytes)
            .then(|| problem.in_file(&file.label).hint("copy it here again"));
    };
    let message =
        format!("this picture cannot be read, so it is published at its full size: {cause}");
    let hint = format!(
        "save it again as JPEG, with at most {} million pixels",
        limits::PICTURE_PIXELS / 1_000_000
    );
    let problem = match framing {
        // It is still published as it is, so this must not fail `--strict`.
        Framing::AsItsName => {
            (bytes.len() as u64 > limits::MEGABYTE).then(|| Diagnostic::notice(message))?
        }
        _ => Diagnostic::warning(Warning::DamagedPicture, message),
    };
    Some(problem.in_file(&file.label).hint(hint))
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
