//! Printing. Colour is dropped for pipes and under `NO_COLOR`, and a closed pipe is no error.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anstream::adapter::strip_str;
use indicatif::{ProgressBar, ProgressStyle};
use unicode_width::UnicodeWidthStr;

use crate::diagnostic::{Report, Style};

/// GitHub Actions obeys a line that starts with `::`, even after spaces, and `##[` anywhere.
fn without_commands(text: &str) -> String {
    let line = |line: &str| {
        let plain = strip_str(line).to_string();
        // `::: ` starts a diagnostic's second place, and names no command.
        let start = plain.trim_start();
        let is_command = start.starts_with("::") && !start.starts_with("::: ");
        format!("{}{line}", if is_command { "'" } else { "" })
    };
    if !text.contains("::") && !text.contains("##[") {
        return text.to_owned();
    }
    text.replace("##[", "## [").split_inclusive('\n').map(line).collect()
}

pub fn print_results(text: &str) -> ExitCode {
    print(&without_commands(text))
}

fn print(text: &str) -> ExitCode {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            inform(&format!("error: cannot print the results: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

pub fn inform(line: &str) {
    let _ = writeln!(anstream::stderr(), "{}", without_commands(line));
}

pub fn diagnose(report: &Report) {
    let text = without_commands(&report.render(Style::Coloured));
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Under GitHub Actions, repeats the problems as annotations.
pub fn annotate(report: &Report, root: &Path) {
    if std::env::var_os("GITHUB_ACTIONS").is_none_or(|flag| flag != "true") {
        return;
    }
    let workspace = std::env::var_os("GITHUB_WORKSPACE").unwrap_or_else(|| ".".into());
    let (root, workspace) = (
        root.canonicalize().unwrap_or_default(),
        Path::new(&workspace).canonicalize().unwrap_or_default(),
    );
    let folders = root.strip_prefix(workspace).into_iter().flatten();
    print(&report.github_annotations(
        &folders.map(|name| format!("{}/", name.display())).collect::<String>(),
    ));
}

/// Shown only in a terminal, and only for a job long enough to wait for.
pub fn progress(steps: usize) -> ProgressBar {
    const LONG_JOB: usize = 2_000;
    if steps < LONG_JOB {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("Rendering [{bar:30}] {pos}/{len} files");
    let bar = ProgressBar::new(steps as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "));
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

pub fn bold(text: &str) -> String {
    format!("\u{1b}[1m{text}\u{1b}[0m")
}

/// Like `columns`, under a heading row.
pub fn table(rows: &[Vec<String>], text_columns: &[usize]) -> String {
    let text = columns(rows, text_columns);
    text.split_once('\n')
        .map_or(String::new(), |(headings, rest)| format!("{}\n{rest}", bold(headings)))
}

/// Aligned. Those in `text_columns` go left, and the others right.
pub fn columns(rows: &[Vec<String>], text_columns: &[usize]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.width());
            if text_columns.contains(&column) {
                format!("{cell}{padding}")
            } else {
                format!("{padding}{cell}")
            }
        });
        crate::text::join(cells, "  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
