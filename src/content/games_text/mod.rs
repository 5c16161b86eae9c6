//! The text format: ti4-echelon's, with our additions.

mod line;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::line::{Header, Line, LineRole};
use super::date_reader::DateReader;
use crate::diagnostic::{Diagnostic, Report, Source, Span, Spanned};
use crate::limits;
use crate::model::config::Config;
use crate::model::date::WrittenDate;
use crate::model::record::{GameRecord, too_many_games};
use crate::model::values;
use crate::text::{quote, suggest};

const HEADER_HINT: &str = "a game starts with a header like `2025-03-15 free-for-all 10`";

pub fn parse(source: &Arc<Source>, config: &Config, report: &mut Report) -> Vec<GameRecord> {
    let mut reader = TextReader { config, games: Vec::new(), state: State::Between, title: None };
    for text in source.text.lines() {
        if text.len() > limits::LINE_BYTES {
            let message = format!("this line is over the limit of {} bytes", limits::LINE_BYTES);
            report.add(Diagnostic::error(message).at(&source.span_of(text)).hint("shorten it"));
        } else if let Some(line) = Line::new(source, text) {
            reader.read(&line, report);
        }
        if reader.games.len() > limits::GAMES {
            report.add(too_many_games(&source.span_of(text)));
            return Vec::new();
        }
        if report.is_overflowing() {
            return Vec::new();
        }
    }
    if let (Some(title), [], 0) = (&reader.title, &reader.games[..], report.errors()) {
        report.add(Diagnostic::warning("no game found in this file").at(title).hint(HEADER_HINT));
    }
    let written = reader.games.iter().filter_map(|(date, _)| Some(date.as_ref()?.value));
    let mut dates = DateReader::new(config.date_order, written);
    let games = reader.games.into_iter().map(|(date, mut game)| {
        game.date = date.and_then(|date| dates.read(&date, report));
        game.is_incomplete |= game.date.is_none();
        game
    });
    games.collect()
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
    games: Vec<(Option<Spanned<WrittenDate>>, GameRecord)>,
    state: State,
    /// The latest line that was taken for a title.
    title: Option<Span>,
}

impl TextReader<'_> {
    fn read(&mut self, line: &Line, report: &mut Report) {
        let role = line.role(&self.config.factions);
        match role {
            LineRole::Blank => {
                let awaits_results =
                    |game: &GameRecord| game.results.is_empty() && !game.is_incomplete;
                if !(self.state == State::InGame
                    && self.games.last().is_some_and(|g| awaits_results(&g.1)))
                {
                    self.state = State::Between;
                }
                return;
            }
            LineRole::Header(words) => return self.start(line.span(), line.header(words, report)),
            LineRole::Other | LineRole::UnknownDetail(_) if self.state != State::InGame => {
                if self.state == State::Between && !self.games.is_empty() {
                    let notice = Diagnostic::notice("this text is in no game, so it is skipped")
                        .at(&line.span());
                    report.add(notice.hint("start its lines with `#` to make them comments"));
                }
                (self.state, self.title) = (State::AfterTitle, Some(line.span()));
                return;
            }
            _ if self.state != State::InGame => {
                report.add(self.missing_header(line));
                self.start(line.span(), Header::default());
            }
            _ => {}
        }
        let Some((_, game)) = self.games.last_mut() else { return };
        let problem = match role {
            LineRole::Result => {
                let result = line.result(&self.config.factions, report);
                game.is_incomplete |= result.is_none();
                return game.results.extend(result);
            }
            LineRole::Detail(key, value) => {
                return read_detail(game, key, &line.span_of(value), report);
            }
            LineRole::UnknownDetail(key) => {
                Diagnostic::error(format!("unknown line {}", quote(key)))
                    .at(&line.span_of(key))
                    .hint(suggest(key, &line::DETAILS))
            }
            _ => {
                game.is_incomplete = true;
                Diagnostic::error("this line is not a result")
                    .at(&line.span())
                    .hint("write `1st Ada 10 Winnu`, or start a comment with `#`")
            }
        };
        report.add(problem);
    }

    fn start(&mut self, span: Span, header: Header) {
        let mut game = GameRecord::new(span, header.goal.unwrap_or(self.config.default_goal));
        game.is_incomplete = header.mode.is_none() || header.goal.is_none();
        game.mode = header.mode.unwrap_or(game.mode);
        game.minutes = header.minutes;
        self.games.push((header.date, game));
        self.state = State::InGame;
    }

    fn missing_header(&self, line: &Line) -> Diagnostic {
        match &self.title {
            Some(title) if self.state == State::AfterTitle => {
                Diagnostic::error("the game's header is missing, or does not start with a date")
                    .at(&line.span())
                    .also_at(title)
                    .hint(HEADER_HINT)
            }
            _ => Diagnostic::error("this line belongs to no game: the header is missing")
                .at(&line.span())
                .hint(format!("{HEADER_HINT}, and a blank line ends it"))
                .or("if this is a title, start it with `#`"),
        }
    }
}

fn read_detail(game: &mut GameRecord, key: &str, span: &Span, report: &mut Report) {
    let (details, text) = (&mut game.details, span.text());
    if text.is_empty() {
        return;
    }
    let mut set = |slot: &mut Option<Spanned<String>>, value| {
        let value = report.take_at(span, value).map(|value| span.holding(value));
        std::mem::replace(slot, value).is_some()
    };
    let is_repeated = match key {
        "speaker" => set(&mut details.speaker, values::name(line::unquote(text))),
        "draft" => set(&mut details.draft, values::name(line::unquote(text))),
        "map" => set(&mut details.map, Ok(line::unquote(text).to_owned())),
        "title" => {
            let title = report.take_at(span, values::title(line::unquote(text)));
            std::mem::replace(&mut details.title, title).is_some()
        }
        "rounds" => {
            std::mem::replace(&mut details.rounds, report.take_at(span, values::rounds(text)))
                .is_some()
        }
        _ => {
            let notes = details.notes.get_or_insert_default();
            notes.extend([if notes.is_empty() { "" } else { "\n\n" }, text]);
            false
        }
    };
    if is_repeated {
        let message = format!("this game already has a `{key}:` line");
        report.add(Diagnostic::error(message).at(span).hint("keep one of them"));
    }
}
