//! The job summary of GitHub Actions, where a keeper without a terminal reads what a build found.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;

use crate::diagnostic::{Diagnostic, Report};
use crate::text::{count, emit};

/// GitHub drops a summary of over 1 MiB.
const MOST_BYTES: usize = 900_000;
const MOST_FILES: usize = 1_000;
/// The forms make a file for each game, which would push the advice out of sight.
const FILES_IN_VIEW: usize = 20;

/// Gives a notice if it cannot be written.
pub fn write(report: &Report, has_passed: bool) -> Option<Diagnostic> {
    let path = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty())?;
    let file = OpenOptions::new().create(true).append(true).open(&path);
    let error =
        file.and_then(|mut file| file.write_all(markdown(report, has_passed).as_bytes())).err()?;
    Some(Diagnostic::notice(Diagnostic::io("write", Path::new(&path), &error).message()))
}

fn markdown(report: &Report, has_passed: bool) -> String {
    let games = report.files.iter().map(|(_, games)| games).sum();
    let mut text = format!(
        "## ti4site {} {}, with {} and {}\n\n",
        if has_passed { "read" } else { "has stopped. It read" },
        count(games, "game"),
        count(report.error_messages(), "error"),
        count(report.warnings(), "warning"),
    );
    if !report.files.is_empty() {
        let state = if report.files.len() <= FILES_IN_VIEW { " open" } else { "" };
        emit!(
            text,
            "<details{state}><summary>{}</summary>\n\n",
            count(report.files.len(), "games file")
        );
        text += "| File | Games |\n| --- | ---: |\n";
        for (name, games) in report.files.iter().take(MOST_FILES) {
            emit!(text, "| {} | {games} |\n", escaped(name));
        }
        if report.files.len() > MOST_FILES {
            emit!(text, "| and {} more | |\n", report.files.len() - MOST_FILES);
        }
        text += "\n</details>\n\n";
    }
    let messages = report.plain_messages();
    let blocks = messages.map(|(message, lines)| {
        fenced("text", &message) + &lines.map_or(String::new(), |lines| fenced("yaml", lines))
    });
    let layouts = (!report.layouts.is_empty()).then(|| {
        let lines = fenced("yaml", &format!("sheets:\n{}", report.layouts));
        format!("<details><summary>How each spreadsheet is read</summary>\n\n{lines}</details>\n\n")
    });
    for block in blocks.chain(layouts) {
        if text.len() + block.len() > MOST_BYTES {
            return text + "The rest is in the log.\n";
        }
        text += &block;
    }
    text
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        escaped.extend((c.is_ascii_punctuation() && !"/.-".contains(c)).then_some('\\'));
        escaped.push(c);
    }
    escaped
}

/// The fence is longer than any run of backticks inside.
fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n\n", text.trim_end())
}
