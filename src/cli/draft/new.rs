//! `draft new`. The settings are written as YAML and read like any draft's file.

use rand::TryRng;

use super::folder::Folder;
use super::history::FromHistory;
use super::show;
use crate::catalog::factions::{FactionId, Factions};
use crate::cli::arguments::draft::{DraftSettings, NewDraft};
use crate::content::draft_file::{DRAWN_MARK, DraftFile, Reasons};
use crate::content::yaml::scalar;
use crate::diagnostic::{Diagnostic, Report, Source};
use crate::draft::Draft;
use crate::project::Request;
use crate::text::emit;
use crate::text::{count, join, quote};
use crate::{output, slug};

/// What a draft is for, as against how it is drawn.
pub struct Occasion {
    pub name: String,
    pub players: Vec<String>,
    pub title: Option<String>,
    pub date: Option<String>,
    /// Its event, stage and table. Its players then pick in their order.
    pub table: Option<[Option<String>; 3]>,
}

/// A draft that is not written yet.
pub struct DrawnFile {
    pub draft: Draft,
    yaml: String,
    /// What it took from the games so far.
    summary: String,
}

pub fn new(
    folder: &Folder,
    asked: NewDraft,
    request: &Request,
    report: &mut Report,
) -> Option<String> {
    let NewDraft { name, players, title, date, settings } = asked;
    let occasion = Occasion { name, players, title, date, table: None };
    let drawn = prepare(folder, &occasion, &settings, request, report)?;
    let label = report.take(drawn.write(folder))?;
    Some(format!(
        "{}\n{}Wrote {label}. Its page is drafts/{}/ on the site.\n",
        show::whole(&drawn.draft, &folder.config.factions),
        drawn.summary,
        occasion.name
    ))
}

pub fn prepare(
    folder: &Folder,
    occasion: &Occasion,
    settings: &DraftSettings,
    request: &Request,
    report: &mut Report,
) -> Option<DrawnFile> {
    let name = &occasion.name;
    if !slug::is_portable(name) {
        let problem =
            Diagnostic::error(format!("{} cannot name a draft's file and address", quote(name)));
        return report
            .take(Err(problem
                .hint("use letters, digits and `-`, like winter-2026, but not `index` or a Windows device name; `--title` takes any text")));
    }
    if folder.drafts.iter().any(|file| file.stem().eq_ignore_ascii_case(name)) {
        return report.take(Err(exists(name)));
    }
    let seed = report.take(settings.seed.map_or_else(random_seed, Ok))?;
    let drawn = draw(folder, (occasion, settings), seed, request, report);
    report.forget_places_in(&label_of(name));
    drawn
}

impl DrawnFile {
    /// Gives the file's path from the site's folder.
    pub fn write(&self, folder: &Folder) -> Result<String, Diagnostic> {
        let label = label_of(&self.draft.name);
        let is_new = output::create(&folder.root.join(&label), self.yaml.as_bytes())?;
        is_new.then_some(label).ok_or_else(|| exists(&self.draft.name))
    }
}

fn exists(name: &str) -> Diagnostic {
    Diagnostic::error(format!("there is already a draft called {}", quote(name)))
        .hint("choose another name, or delete its file")
}

fn label_of(name: &str) -> String {
    format!("content/drafts/{name}.yaml")
}

fn draw(
    folder: &Folder,
    (occasion, settings): (&Occasion, &DraftSettings),
    seed: u64,
    request: &Request,
    report: &mut Report,
) -> Option<DrawnFile> {
    let (name, factions) = (&occasion.name, &folder.config.factions);
    let read = |from_history: &FromHistory, report: &mut Report| {
        let yaml = settings_yaml(occasion, settings, seed, from_history, factions);
        let file =
            DraftFile::read(name, &Source::new(label_of(name), &*yaml), &folder.config, report);
        Some((file?, yaml))
    };
    let (asked, _) = read(&FromHistory::default(), report)?;
    let from_history = FromHistory::new(&settings.history, &asked, request, report)?;
    let (file, yaml) = read(&from_history, report)?;
    let Some(draft) = Draft::new(&file, factions, report) else {
        let left_out = count(from_history.excluded.len(), "faction");
        let notice = Diagnostic::notice(format!(
            "this draft leaves out {left_out}: those {}",
            from_history.reason
        ))
        .hint("`--exclude-recent` and `--exclude-won` do that");
        report.extend((!from_history.excluded.is_empty()).then_some(notice));
        return None;
    };
    let yaml = yaml + &draw_yaml(&draft, file.order.is_some(), factions);
    Some(DrawnFile { draft, yaml, summary: from_history.summary })
}

/// Short enough to read out at the table.
pub fn random_seed() -> Result<u64, Diagnostic> {
    let number = rand::rngs::SysRng.try_next_u64().map(|number| number % 1_000_000_000);
    number.map_err(|error| {
        Diagnostic::error(format!("the system gave no random number: {error}"))
            .hint("pass `--seed`")
    })
}

fn flow_list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    format!("[{}]", join(items.into_iter().map(|item| scalar(item.as_ref().trim())), ", "))
}

fn settings_yaml(
    occasion: &Occasion,
    settings: &DraftSettings,
    seed: u64,
    from_history: &FromHistory,
    factions: &Factions,
) -> String {
    let list = |items: &[String]| (!items.is_empty()).then(|| flow_list(items));
    let milty = [
        settings.slice_count.map(|count| format!("slices: {count}")),
        settings.faction_count.map(|count| format!("factions: {count}")),
        settings.ban_round.then(|| "ban_round: true".into()),
        settings.repairs.then(|| "repairs: true".into()),
    ];
    let milty = join(milty.into_iter().flatten(), ", ");
    let tiles = |tiles: &[u16]| (!tiles.is_empty()).then(|| format!("[{}]", join(tiles, ", ")));
    let (asked, number) = (&settings.guarantees, |least: usize| least.to_string());
    let mut excluded = settings.exclude_factions.clone();
    excluded.extend(from_history.excluded.iter().map(|&id| factions.name(id).to_owned()));
    let order: Vec<String> = match occasion.table {
        Some(_) => occasion.players.clone(),
        None => from_history.reasons.skill.iter().map(|(name, _)| name.clone()).collect(),
    };
    let [event, stage, table] =
        occasion.table.clone().unwrap_or_default().map(|name| name.as_deref().map(scalar));
    let entries = [
        ("title", occasion.title.as_deref().map(scalar)),
        ("date", occasion.date.as_deref().map(scalar)),
        ("event", event),
        ("stage", stage),
        ("table", table),
        ("format", Some(settings.format.clone())),
        ("board", settings.board.clone()),
        ("minor_factions", settings.minor_factions.then(|| "true".into())),
        ("supernova_in_front", settings.no_supernova_in_front.then(|| "false".into())),
        ("players", list(&occasion.players)),
        ("order", list(&order)),
        ("seed", Some(seed.to_string())),
        ("sets", list(&settings.sets)),
        ("tile_sets", list(&settings.tile_sets)),
        ("faction_sets", list(&settings.faction_sets)),
        ("exclude_tiles", tiles(&settings.exclude_tiles)),
        ("exclude_factions", list(&excluded)),
        ("include_factions", list(&settings.include_factions)),
        ("include_tiles", tiles(&asked.include_tiles)),
        ("paired_wormholes", asked.paired_wormholes.then(|| "true".into())),
        ("min_alpha", asked.min_alpha.map(number)),
        ("min_beta", asked.min_beta.map(number)),
        ("min_legendary", asked.min_legendary.map(number)),
        ("every_anomaly", asked.every_anomaly.then(|| "true".into())),
        ("one_wormhole_per_slice", asked.one_wormhole_per_slice.then(|| "true".into())),
        ("legendary_beside_home", asked.no_legendary_beside_home.then(|| "false".into())),
        ("milty", (!milty.is_empty()).then(|| format!("{{{milty}}}"))),
        ("map", settings.map.as_deref().map(scalar)),
        ("slices", settings.slices.as_deref().map(scalar)),
    ];
    lines("", entries) + &reasons_yaml(&from_history.reasons, factions)
}

fn lines<'a>(margin: &str, entries: impl IntoIterator<Item = (&'a str, Option<String>)>) -> String {
    entries
        .into_iter()
        .filter_map(|(key, value)| Some(format!("{margin}{key}: {}\n", value?)))
        .collect()
}

fn reasons_yaml(reasons: &Reasons, factions: &Factions) -> String {
    let Reasons { last_games, played, won_with, skill } = reasons;
    let names = |ids: &[FactionId]| {
        (!ids.is_empty()).then(|| flow_list(ids.iter().map(|&id| factions.name(id))))
    };
    let skills = join(skill.iter().map(|(name, skill)| format!("{}: {skill}", scalar(name))), ", ");
    let entries = [
        ("last_games", last_games.filter(|_| !played.is_empty()).map(|games| games.to_string())),
        ("played", names(played)),
        ("won_with", names(won_with)),
        ("skill", (!skills.is_empty()).then(|| format!("{{{skills}}}"))),
    ];
    match lines("  ", entries) {
        lines if lines.is_empty() => lines,
        lines => format!("reasons:\n{lines}"),
    }
}

fn draw_yaml(draft: &Draft, has_order: bool, factions: &Factions) -> String {
    let mut yaml =
        format!("\n{DRAWN_MARK} Until the first pick, you can delete these to draw again.\n");
    if !has_order {
        emit!(yaml, "order: {}\n", flow_list(&draft.rules.order));
    }
    yaml += "groups:\n";
    for group in draft.rules.shown_groups() {
        emit!(yaml, "  - {}\n", flow_list(group.iter().map(|&id| factions.name(id))));
    }
    if draft.layout.origin != crate::draft::drawing::layout::Origin::Pinned {
        emit!(yaml, "slices: # {}\n", join(&draft.layout.board.parts, ", "));
        for slice in &draft.layout.slices {
            emit!(yaml, "  - [{}]\n", join(slice.numbers(), ", "));
        }
    }
    let fixed = draft.layout.fixed_around_centre();
    if !fixed.is_empty() {
        let tiles = join(fixed.iter().map(|tile| tile.number), ", ");
        emit!(
            yaml,
            "fixed: [{tiles}] # at {}\n",
            join(&draft.layout.board.fixed[..fixed.len()], ", ")
        );
    }
    yaml + "\npicks:\n"
}
