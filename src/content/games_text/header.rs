//! The first line of a game, and its `key:` lines.

use super::line::{Line, unquote};
use super::role::UNDATED;
use crate::catalog::factions::Factions;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::fields::{Field, Input, LineUse, Refusal};
use crate::model::record::StatedGame;
use crate::model::values;

impl<'a> Line<'a> {
    pub fn header(
        &self,
        date_words: usize,
        factions: &Factions,
        report: &mut Report,
    ) -> StatedGame {
        let (date, rest) = self.words.split_at(date_words);

        // The mode may stand before the goal or after it; the duration comes last.
        let is_numeric = |word: &&str| word.trim_start_matches('(').starts_with(char::is_numeric);
        let is_mode_word = |word: &&str| !is_numeric(word) || values::mode(word).is_ok();
        let is_time = |word: &&str| is_numeric(word) && word.trim_end_matches(':').contains(':');
        let mut rest = rest.to_vec();
        rest.retain(|word| !values::is_point_unit(word));
        // A time straight after the date is when the game began.
        if rest.first().is_some_and(is_time) {
            rest.remove(0);
        }
        let start = rest.iter().take(2).position(is_mode_word).unwrap_or(0);
        let length = rest[start..].iter().take_while(|word| is_mode_word(word)).count();
        let mode: Vec<&str> = rest.drain(start..start + length).collect();
        let has_goal = rest.first().is_some_and(|word| values::minutes(word, None).is_err());
        let (goal, duration) = rest.split_at(usize::from(has_goal));

        let mut game = StatedGame::new(self.span());
        let parts = [
            (Field::Date, date),
            (Field::Mode, &mode),
            (Field::Goal, goal),
            (Field::Duration, duration),
        ];
        let is_undated = date[0].eq_ignore_ascii_case(UNDATED);
        for (field, words) in parts.into_iter().skip(is_undated.into()) {
            let written = self.across(words);
            if !written.is_empty() {
                let text = written.trim_matches(['(', ')', ',']);
                self.state(
                    &mut game,
                    field,
                    written,
                    &Input { text, beside: None, factions },
                    report,
                );
            } else if field != Field::Duration {
                let message = format!("this header has no {}", field.key());
                let hint = "write the date, mode and goal, like `2025-03-15 free-for-all 10`";
                report.add(Diagnostic::error(message).at(&self.span()).hint(hint));
            }
        }
        let facts = &game.facts;
        game.is_incomplete =
            (facts.date.is_none() && !is_undated) || facts.mode.is_none() || facts.goal.is_none();
        game
    }

    pub fn detail(
        &self,
        game: &mut StatedGame,
        (field, written): (Field, &str),
        factions: &Factions,
        report: &mut Report,
    ) {
        let is_single = field.line() == LineUse::Once;
        if is_single && game.has_column(field) {
            let message = format!("this game already has a `{}:` line", field.key());
            let problem = Diagnostic::error(message).at(&self.span_of(written));
            return report.add(problem.hint("keep one of them"));
        }
        game.columns.push(field);
        // The quotes around a list of names are its first and last name's.
        let text = if is_single && field != Field::Seats { unquote(written) } else { written };
        self.state(game, field, written, &Input { text, beside: None, factions }, report);
    }

    /// `title: Table # 2`.
    pub fn cut_title(&self, field: Field) -> Option<Diagnostic> {
        let (_, comment) = self.text.split_once(" # ").filter(|_| field == Field::Title)?;
        comment.trim().parse::<u16>().is_ok().then(|| {
            Diagnostic::warning(Warning::HashComment, "from `#` on, this line is a comment")
                .at(&self.span())
                .hint("write it without the space, like `#1`")
        })
    }

    fn state(
        &self,
        game: &mut StatedGame,
        field: Field,
        written: &str,
        input: &Input,
        report: &mut Report,
    ) {
        let span = self.span_of(written);
        let problem = match field.read_into_game(&mut game.facts, input, &span) {
            Ok(()) => return,
            Err(Refusal::Unreadable(problem)) => *problem,
            Err(Refusal::Contradicts(earlier)) => {
                Diagnostic::error(format!("this game already has a {}", field.key()))
                    .also_at(&earlier)
            }
        };
        report.add(problem.at(&span));
    }
}
