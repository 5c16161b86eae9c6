//! The text format: ti4-echelon's, with our additions.

mod header;
mod line;
mod loose_lines;
mod notes;
mod result;
mod role;
#[cfg(test)]
mod tests;
pub mod writing;

use std::sync::Arc;

use self::line::Line;
use self::loose_lines::LooseLine;
use self::role::LineRole;
use crate::diagnostic::{Diagnostic, Report, Source, Spanned, Warning};
use crate::limits;
use crate::model::config::Config;
use crate::model::fields::Field;
use crate::model::record::{StatedFile, StatedGame, too_many_games};
use crate::text::{quote, suggest};

const HEADER_HINT: &str = "a game starts with a header like `2025-03-15 free-for-all 10`";

pub fn parse(source: &Arc<Source>, config: &Config, report: &mut Report) -> StatedFile {
    let mut reader = TextReader {
        config,
        games: Vec::new(),
        state: State::Between,
        loose_lines: Vec::new(),
        end: 0,
        is_after_notes: false,
        held: Report::default(),
    };
    let errors = report.errors();
    for text in source.text.lines() {
        if text.len() > limits::LINE_BYTES {
            let message = format!("this line is over the limit of {} bytes", limits::LINE_BYTES);
            report.add(Diagnostic::error(message).at(&source.span_of(text)).hint("shorten it"));
        } else if let Some(line) = Line::new(source, text) {
            reader.read(&line, report);
        } else {
            reader.read_comment(source, text);
        }
        if reader.state == State::InGame {
            reader.end = source.span_of(text).range().end;
        }
        if reader.games.len() > limits::GAMES {
            report.add(too_many_games(&source.span_of(text)));
            return StatedFile::default();
        }
        if report.is_overflowing() {
            return StatedFile::default();
        }
    }
    reader.finish_game(report);
    if let (Some(first), [], true) =
        (reader.loose_lines.first(), &reader.games[..], report.errors() == errors)
    {
        report.add(
            Diagnostic::warning(Warning::NoGames, "no game found in this file")
                .at(&first.span)
                .hint(HEADER_HINT),
        );
    } else {
        loose_lines::report(&reader.loose_lines, &reader.games, &config.factions, report);
    }
    StatedFile { games: reader.games, other_dates: Vec::new() }
}

#[derive(PartialEq)]
enum State {
    Between,
    /// Just after a line that was taken for a title.
    AfterTitle,
    InGame,
}

struct TextReader<'a> {
    config: &'a Config,
    games: Vec<StatedGame>,
    state: State,
    loose_lines: Vec<LooseLine>,
    /// Where the latest game ends so far.
    end: usize,
    /// The latest line that said anything was a `notes:` line, or went on from one.
    is_after_notes: bool,
    /// Its warnings wait here, since its `allow:` line may be still to come.
    held: Report,
}

impl TextReader<'_> {
    fn read(&mut self, line: &Line, report: &mut Report) {
        let factions = &self.config.factions;
        let role = line.role(factions);
        let is_after_notes = self.is_after_notes;
        if is_after_notes && self.goes_on_with_notes(line, &role) {
            return report.add(notes::run_on(line));
        }
        if !matches!(role, LineRole::Blank) {
            self.is_after_notes = matches!(role, LineRole::Detail(Field::Notes, _));
        }
        match role {
            LineRole::Blank => {
                let awaits_results = |game: &StatedGame| {
                    let needs_none = game.planned.is_some() || game.facts.withdrawn.is_some();
                    game.seats.is_empty() && !game.is_incomplete && !needs_none
                };
                if !(self.state == State::InGame && self.games.last().is_some_and(awaits_results)) {
                    self.state = State::Between;
                }
                return;
            }
            LineRole::Header(words) => {
                return self.start(line.header(words, factions, report), report);
            }
            LineRole::Other | LineRole::UnknownDetail(_) if self.state != State::InGame => {
                let (span, is_title) = (line.span(), self.games.is_empty());
                self.loose_lines.push(LooseLine { span, is_title, is_after_notes });
                self.state = State::AfterTitle;
                return;
            }
            // Older files have titles such as `Event: Spring Cup` above a game, so this is no error.
            LineRole::Detail(field, _) if field.is_extra() && self.state != State::InGame => {
                let message =
                    format!("this `{}:` line is in no game, so it is skipped", field.key());
                let hint = "put it below its game's header with no empty line between, or start it with `#`";
                return report.add(
                    Diagnostic::warning(Warning::SkippedLine, message).at(&line.span()).hint(hint),
                );
            }
            _ if self.state != State::InGame => {
                report.add(self.missing_header(line));
                self.start(
                    StatedGame { is_incomplete: true, ..StatedGame::new(line.span()) },
                    report,
                );
            }
            _ => {}
        }
        let Some(game) = self.games.last_mut() else { return };
        let problem = match role {
            LineRole::Result | LineRole::Other if game.planned.is_some() => {
                Diagnostic::error("a planned game has only lines like `where: The club`")
                    .at(&line.span())
                    .hint("list who is to play like `players: Ada, Bruno`")
                    .or("for a result, write its mode and goal in place of `planned`")
            }
            LineRole::Result => {
                let result = line.result(factions, report);
                game.is_incomplete |= result.is_none();
                return game
                    .seats
                    .extend(result.map(|seat| Spanned { value: seat, span: line.span() }));
            }
            LineRole::Detail(Field::Replaces, "") => Diagnostic::error("this line names no game")
                .at(&line.span())
                .hint("write the last part of the game's address, like `2026-04-04--7303a2`"),
            LineRole::Detail(field, "") => return game.emptied.push(field),
            LineRole::Detail(field, value) => {
                self.held.extend(line.cut_title(field));
                return line.detail(game, (field, value), factions, report);
            }
            LineRole::UnknownDetail(key) if key.to_lowercase().starts_with("cancel") => {
                Diagnostic::error(format!("unknown line {}", quote(key)))
                    .at(&line.span_of(key))
                    .hint("to cancel a plan, write `withdrawn: yes`")
            }
            LineRole::UnknownDetail(key) => {
                Diagnostic::error(format!("unknown line {}", quote(key)))
                    .at(&line.span_of(key))
                    .hint(suggest(key, &role::details().map(Field::key).collect::<Vec<_>>()))
            }
            _ => {
                game.is_incomplete = true;
                let numbers = line.words.iter().filter(|word| word.parse::<u8>().is_ok());
                Diagnostic::error("this line is not a result")
                    .at(&line.span())
                    .hint(match line.text.contains(':') || numbers.count() > 2 {
                        true => "write `1st Ada 10 Winnu`, or start it with its key, like `scores:` or `cards:`",
                        false => "write `1st Ada 10 Winnu`, or start a comment with `#`",
                    })
            }
        };
        report.add(problem);
    }

    fn goes_on_with_notes(&self, line: &Line, role: &LineRole) -> bool {
        let has_results = self.games.last().is_some_and(|game| !game.seats.is_empty());
        // After an empty line, any other text is only skipped.
        (self.state == State::InGame || matches!(role, LineRole::Result))
            && notes::is_prose(line, role, has_results, &self.config.factions)
    }

    /// `#4 Dario 3 Sol` is a comment, but may be meant as fourth place.
    fn read_comment(&mut self, source: &Arc<Source>, text: &str) {
        let rest = text.trim().strip_prefix('#').filter(|rest| rest.starts_with(char::is_numeric));
        let role = rest.and_then(|rest| Some(Line::new(source, rest)?.role(&self.config.factions)));
        if self.state == State::InGame && matches!(role, Some(LineRole::Result)) {
            let problem = Diagnostic::warning(
                Warning::HashComment,
                "this line starts with `#`, so it is a comment",
            );
            let hint = "write the place as `4th`; for a comment, put a space after `#`";
            self.held.add(problem.at(&source.span_of(text)).hint(hint));
        }
    }

    fn finish_game(&mut self, report: &mut Report) {
        let Some(game) = self.games.last_mut() else { return };
        let whole = game.span.source.span(game.span.range().start..self.end);
        game.planned.iter_mut().for_each(|lines| lines.clone_from(&whole));
        report.accept_at(game.facts.accepted_warnings(), &[whole]);
        report.merge(std::mem::take(&mut self.held));
    }

    fn start(&mut self, game: StatedGame, report: &mut Report) {
        self.finish_game(report);
        self.games.push(game);
        self.state = State::InGame;
    }

    fn missing_header(&self, line: &Line) -> Diagnostic {
        match self.loose_lines.last() {
            Some(title) if self.state == State::AfterTitle => {
                Diagnostic::error("the game's header is missing, or does not start with a date")
                    .at(&line.span())
                    .also_at(&title.span)
                    .hint(HEADER_HINT)
            }
            _ => Diagnostic::error("this line belongs to no game: the header is missing")
                .at(&line.span())
                .hint(format!("{HEADER_HINT}, and a blank line ends it"))
                .or("if this is a title, start it with `#`"),
        }
    }
}
