//! The commands. Each reports its problems, and `run` prints them and sets the exit status.

mod announce;
mod arguments;
mod build;
mod draft;
mod event;
mod host;
mod import;
mod init;
mod listing;
mod new_file;
#[cfg(feature = "serve")]
mod serve;
mod stats;
mod summary;
mod terminal;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use self::arguments::{Arguments, Command};
use crate::diagnostic::{Diagnostic, Report};
use crate::model::config::{Config, RankBy};
use crate::project::{Project, Request};
use crate::text::count;

/// Runs the command line of this process: 0 is success, 1 a problem, 2 wrong usage.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    if arguments.games.is_some() && arguments.command.is_some() {
        let message = "--games stands alone, or after `stats`";
        Arguments::command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    let mut report = Report::default();
    let annotates =
        matches!(arguments.command, Some(Command::Build { .. } | Command::Check { .. }));
    let prints_yaml = matches!(arguments.command, Some(Command::Check { layout: true, .. }));
    let root = arguments.root.clone();
    let results = dispatch(arguments, &mut report);
    if annotates {
        report.extend(summary::write(&report, results.is_some()));
    }
    terminal::diagnose(&report);
    // Annotations go to stdout, which `--layout` keeps for YAML.
    if annotates && !prints_yaml {
        terminal::annotate(&report, &root);
    }
    match results {
        Some(results) => terminal::print_results(&results),
        None => {
            let errors = report.error_messages();
            terminal::inform(&format!(
                "Stopped, with {}.",
                if errors > 0 { count(errors, "error") } else { strict_note(&report) }
            ));
            ExitCode::FAILURE
        }
    }
}

fn strict_note(report: &Report) -> String {
    format!("{} under --strict", count(report.warnings(), "warning"))
}

/// What to print on success.
fn dispatch(arguments: Arguments, report: &mut Report) -> Option<String> {
    let request = Request {
        root: arguments.root,
        games: None,
        defaults: Config::default,
        base_url: None,
        host: host::from_environment(),
        is_editing: false,
        unsaved: None,
    };
    let Some(command) = arguments.command else {
        let Some(games) = arguments.games else {
            return Some(Arguments::command().render_help().ansi().to_string());
        };
        let request = Request { games: Some(games), defaults: echelon_defaults, ..request };
        return stats::leaderboard(&request, arguments.leaderboard.as_deref(), report);
    };
    match command {
        Command::Build { out, base_url, strict } => {
            let out = out.unwrap_or_else(|| request.root.join("public"));
            build::build(&Request { base_url, ..request }, &out, strict, report)
        }
        Command::Check { strict, list, layout: false } => {
            build::check(&request, strict, list, report)
        }
        Command::Check { strict, layout: true, .. } => build::layouts(&request, strict, report),
        #[cfg(feature = "serve")]
        Command::Serve { watch, edit, port, open } => {
            serve::serve(Request { is_editing: edit, ..request }, port, watch || edit, open, report)
        }
        #[cfg(not(feature = "serve"))]
        Command::Serve { .. } => {
            let problem =
                Diagnostic::error("this ti4site was compiled for a host, without `serve`");
            report.take(Err(problem.hint("install it with `cargo install --locked --path .`")))
        }
        Command::Init { dir, source } => {
            report.take(init::init(&request.root.join(dir.unwrap_or_default()), source.as_deref()))
        }
        Command::Import(arguments) => import::import(&request, arguments, report),
        Command::Stats { games, json } => stats::stats(&Request { games, ..request }, json, report),
        Command::Announce { since, base_url } => {
            announce::announce(&Request { base_url, ..request }, &since, report)
        }
        Command::Draft(command) => draft::run(&request, command, report),
        Command::Event(command) => event::run(&request, command, report),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "ti4site", &mut script);
            Some(String::from_utf8_lossy(&script).into_owned())
        }
    }
}

/// ti4-echelon's command line keeps ti4-echelon's order.
fn echelon_defaults() -> Config {
    Config { rank_by: RankBy::AverageRating, provisional_games: 0, ..Config::default() }
}

fn check_root(root: &std::path::Path) -> Result<(), Diagnostic> {
    root.is_dir().then_some(()).ok_or_else(|| {
        Diagnostic::error(format!("there is no folder {}", root.display()))
            .hint("check `--root`, or start a site with `ti4site init`")
    })
}

fn load(request: &Request, report: &mut Report) -> Option<Project> {
    report.take(check_root(&request.root))?;
    if !request.has_content() {
        let content = request.root.join(crate::content::FOLDER);
        let message = format!("there is no folder {}, so the site is empty", content.display());
        report.add(
            Diagnostic::notice(message)
                .hint("run `ti4site init`, or point to the site with `--root`"),
        );
    }
    Some(Project::load(request, today(), report))
}

/// The site, unless it has errors. Its warnings are for `check` to tell.
fn sound_site(request: &Request, otherwise: &str, report: &mut Report) -> Option<Project> {
    let mut found = Report::default();
    let project = Project::load(request, today(), &mut found);
    if found.errors() == 0 {
        return Some(project);
    }
    report.merge(found);
    report.take(Err(Diagnostic::notice(format!(
        "{otherwise} until the site's own errors are corrected"
    ))))
}

/// The only place that reads the clock for content.
fn today() -> jiff::civil::Date {
    jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date()
}
