//! The first line of a game, and its `key:` lines.

use super::line::{Line, unquote};
use super::role::{PLANNED, UNDATED};
use crate::catalog::factions::Factions;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::fields::{Field, Input, LineUse, Refusal};
use crate::model::record::StatedGame;
use crate::model::{time, values};

const IN_A_PLAN: [Field; 17] = {
    use Field::*;
    [
        Time, Where, Players, Table, Substitute, Apart, Event, Stage, Title, Notes, Draft, Tags,
        Rated, Allow, Entered, Replaces, Withdrawn,
    ]
};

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
        let is_it =
            |word: &mut &str| word.trim_matches(['(', ')', ',', ':']).eq_ignore_ascii_case(PLANNED);
        let is_planned = rest.extract_if(.., is_it).count() > 0;
        // A time straight after the date is when the game began.
        let time = rest.first().is_some_and(is_time).then(|| rest.remove(0));
        let start = rest.iter().take(2).position(is_mode_word).unwrap_or(0);
        let length = rest[start..].iter().take_while(|word| is_mode_word(word)).count();
        let mode: Vec<&str> = rest.drain(start..start + length).collect();
        let has_goal = rest.first().is_some_and(|word| values::minutes(word, None).is_err());
        let (goal, duration) = rest.split_at(usize::from(has_goal));

        let mut game = StatedGame::new(self.span());
        game.planned = is_planned.then(|| self.span());
        let time = time.filter(|_| is_planned);
        let parts = [
            (Field::Date, date),
            (Field::Time, time.as_slice()),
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
            } else if !is_planned && matches!(field, Field::Mode | Field::Goal) {
                let message = format!("this header has no {}", field.key());
                let hint = "write the date, mode and goal, like `2025-03-15 free-for-all 10`";
                report.add(Diagnostic::error(message).at(&self.span()).hint(hint));
            }
        }
        let facts = &mut game.facts;
        let with_date = time::after_date(self.across(date)).filter(|_| is_planned);
        facts.time = facts.time.take().or(with_date.map(|time| self.span().holding(time)));
        let lacks_rules = !is_planned && (facts.mode.is_none() || facts.goal.is_none());
        game.is_incomplete = (facts.date.is_none() && !is_undated) || lacks_rules;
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
        if game.planned.is_some() && !IN_A_PLAN.contains(&field) {
            let message = format!("a planned game has no `{}:` line", field.key());
            let hint = "list who is to play under `players:`, and keep the rest for its result";
            return report.add(Diagnostic::error(message).at(&self.span()).hint(hint));
        }
        game.columns.push(field);
        // The quotes around a list of names are its first and last name's.
        let is_list = matches!(field, Field::Seats | Field::Players);
        let text = if is_single && !is_list { unquote(written) } else { written };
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
