//! `draft new`. The settings are written as YAML and read like any draft's file.

use rand::TryRng;

use super::folder::Folder;
use super::show;
use crate::catalog::factions::Factions;
use crate::cli::arguments::NewDraft;
use crate::content::draft_file::{DRAWN_MARK, DraftFile};
use crate::content::yaml::scalar;
use crate::diagnostic::{Diagnostic, Report, Source};
use crate::draft::Draft;
use crate::text::emit;
use crate::text::{join, quote};
use crate::{output, slug};

pub fn new(folder: &Folder, settings: &NewDraft, report: &mut Report) -> Option<String> {
    let (name, factions) = (&settings.name, &folder.config.factions);
    let label = format!("content/drafts/{name}.yaml");
    let exists = || {
        Diagnostic::error(format!("there is already a draft called {}", quote(name)))
            .hint("choose another name, or delete its file")
    };
    if !slug::is_portable(name) {
        let problem =
            Diagnostic::error(format!("{} cannot name a draft's file and address", quote(name)));
        return report
            .take(Err(problem
                .hint("use letters, digits and `-`, like winter-2026, but not `index` or a Windows device name; `--title` takes any text")));
    }
    if folder.drafts.iter().any(|file| file.stem().eq_ignore_ascii_case(name)) {
        return report.take(Err(exists()));
    }
    let seed = report.take(settings.seed.map_or_else(random_seed, Ok))?;
    let yaml = settings_yaml(settings, seed);
    let file = DraftFile::read(name, &Source::new(&*label, &*yaml), &folder.config, report);
    let draft = file.and_then(|file| Draft::new(&file, factions, report));
    report.forget_places_in(&label);
    let draft = draft?;
    let created =
        output::create(&folder.root.join(&label), (yaml + &draw_yaml(&draft, factions)).as_bytes());
    report.take(created.and_then(|is_new| is_new.then_some(()).ok_or_else(exists)))?;
    Some(format!(
        "{}\nWrote {label}. Its page is drafts/{name}/ on the site.\n",
        show::whole(&draft, factions)
    ))
}

/// Short enough to read out at the table.
fn random_seed() -> Result<u64, Diagnostic> {
    let number = rand::rngs::SysRng.try_next_u64().map(|number| number % 1_000_000_000);
    number.map_err(|error| {
        Diagnostic::error(format!("the system gave no random number: {error}"))
            .hint("pass `--seed`")
    })
}

fn flow_list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    format!("[{}]", join(items.into_iter().map(|item| scalar(item.as_ref().trim())), ", "))
}

fn settings_yaml(settings: &NewDraft, seed: u64) -> String {
    let list = |items: &[String]| (!items.is_empty()).then(|| flow_list(items));
    let milty = [
        settings.slice_count.map(|count| format!("slices: {count}")),
        settings.faction_count.map(|count| format!("factions: {count}")),
        settings.ban_round.then(|| "ban_round: true".into()),
        settings.repairs.then(|| "repairs: true".into()),
    ];
    let milty = join(milty.into_iter().flatten(), ", ");
    let tiles = join(&settings.exclude_tiles, ", ");
    let entries = [
        ("title", settings.title.as_deref().map(scalar)),
        ("date", settings.date.as_deref().map(scalar)),
        ("format", Some(settings.format.clone())),
        ("players", list(&settings.players)),
        ("seed", Some(seed.to_string())),
        ("sets", list(&settings.sets)),
        ("tile_sets", list(&settings.tile_sets)),
        ("faction_sets", list(&settings.faction_sets)),
        ("exclude_tiles", (!tiles.is_empty()).then(|| format!("[{tiles}]"))),
        ("exclude_factions", list(&settings.exclude_factions)),
        ("include_factions", list(&settings.include_factions)),
        ("milty", (!milty.is_empty()).then(|| format!("{{{milty}}}"))),
        ("map", settings.map.as_deref().map(scalar)),
        ("slices", settings.slices.as_deref().map(scalar)),
    ];
    entries.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?))).collect()
}

fn draw_yaml(draft: &Draft, factions: &Factions) -> String {
    let mut yaml =
        format!("\n{DRAWN_MARK} Until the first pick, you can delete these to draw again.\n");
    emit!(yaml, "order: {}\ngroups:\n", flow_list(&draft.rules.order));
    for group in draft.rules.shown_groups() {
        emit!(yaml, "  - {}\n", flow_list(group.iter().map(|&id| factions.name(id))));
    }
    if draft.layout.origin != crate::draft::layout::Origin::Pinned {
        emit!(yaml, "slices: # {}\n", join(&draft.layout.board.parts, ", "));
        for slice in &draft.layout.slices {
            emit!(yaml, "  - [{}]\n", join(slice.numbers(), ", "));
        }
    }
    yaml + "\npicks:\n"
}
