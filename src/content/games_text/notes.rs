//! Notes that run on below their `notes:` line.

use super::line::Line;
use super::role::{self, LineRole};
use crate::catalog::factions::Factions;
use crate::diagnostic::{Diagnostic, Report};
use crate::model::values;
use crate::text::closest;

/// Of a line below notes: whether it is an error, and more likely prose than a slip in what it seems to be.
pub fn is_prose(line: &Line, role: &LineRole, has_results: bool, factions: &Factions) -> bool {
    let mut report = Report::default();
    match *role {
        LineRole::Other => true,
        LineRole::UnknownDetail(key) => {
            closest(key, role::details().map(|field| (field.key(), ()))).is_none()
        }
        LineRole::Result => {
            let is_first_result = !has_results && values::place_number(line.words[0]).is_some();
            !is_first_result && line.result(factions, &mut report).is_none()
        }
        LineRole::Header(words) => {
            let has_mode = line.words.iter().any(|word| values::mode(word).is_ok());
            !has_mode && line.header(words, factions, &mut report).is_incomplete
        }
        LineRole::Blank | LineRole::Detail(..) => false,
    }
}

pub fn run_on(line: &Line) -> Diagnostic {
    Diagnostic::error("the notes above run over several lines, and this one lacks `notes:`")
        .at(&line.span())
        .hint("start each line of them with `notes:`, with no empty line between, or join them into one line")
        .or("if this is a result, write it like `1st Ada 10 Winnu`")
}
