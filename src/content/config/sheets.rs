//! The layouts under `sheets:`.

use crate::content::yaml::{Node, Shape};
use crate::diagnostic::{Diagnostic, Report, Spanned};
use crate::limits;
use crate::model::fields::Field;
use crate::model::layout::{Role, SheetLayout, StatedSheet, Whose};
use crate::text::{clean, fold, quote};

const KEYS: [&str; 6] = ["headings", "columns", "won", "absent", "skip", "stop_at"];

pub fn read(node: &Node, report: &mut Report) -> Vec<StatedSheet> {
    let mut sheets: Vec<StatedSheet> = Vec::new();
    for (name, node) in node.entries(report) {
        if let Some(earlier) = sheets.iter().position(|sheet| sheet.name.value == name.value) {
            let message = format!("{} has two layouts, and the lower one is used", quote(name));
            let upper = sheets.remove(earlier).name.span;
            report.add(Diagnostic::notice(message).at(&upper).hint("remove this one"));
        }
        let errors = report.errors();
        let mut sheet = sheet(name, node, report);
        // What it would make of the sheet would only add errors.
        sheet.layout.take_if(|_| report.errors() > errors);
        sheets.push(sheet);
    }
    sheets
}

fn sheet(name: &Spanned<String>, node: &Node, report: &mut Report) -> StatedSheet {
    let mut sheet =
        StatedSheet { name: name.clone(), layout: None, says_where_headings_are: false };
    if matches!(&node.shape, Shape::Text(text) if fold(text) == "ignore") {
        return sheet;
    }
    let fields = node.fields(&KEYS, report);
    let mut words = |key| {
        let words = fields.get(key).map(|node| node.words(report)).unwrap_or_default();
        words.iter().map(|word| clean(word).into_owned()).collect::<Vec<_>>()
    };
    let (absent, skip) = (words("absent"), words("skip"));
    let mut text = |key| Some(clean(fields.get(key)?.text(report)?).into_owned());
    let (won, stop_at) = (text("won"), text("stop_at"));
    if absent.len().max(skip.len()) > limits::LAYOUT_WORDS {
        let message = format!("a list here is over the limit of {} entries", limits::LAYOUT_WORDS);
        report.add(
            Diagnostic::error(message).at(&name.span).hint("move those rows to another sheet"),
        );
    }
    let headings = fields.get("headings").map(|node| heading_rows(node, report));
    let columns = fields.get("columns").map(|node| columns(node, report)).unwrap_or_else(|| {
        let problem = Diagnostic::error("this layout has no `columns`").at(&name.span);
        report.add(problem.hint("start from the lines that `ti4site check --layout` prints"));
        Vec::new()
    });
    sheet.says_where_headings_are = headings.is_some();
    let headings = headings.unwrap_or_default();
    sheet.layout = Some(SheetLayout { headings, columns, won, absent, skip, stop_at });
    sheet
}

fn heading_rows(node: &Node, report: &mut Report) -> Vec<usize> {
    let problem = || {
        Diagnostic::error("this does not say which row has the headings")
            .hint("write its number, two numbers like `[1, 2]`, or `none`")
    };
    let row =
        |text: &str| if fold(text) == "none" { Ok(0) } else { text.parse().map_err(|_| problem()) };
    let mut rows: Vec<usize> = node.each(report, row).into_iter().map(|row| row.value).collect();
    rows.retain(|&row| row > 0);
    rows.sort_unstable();
    report.extend((rows.len() > 2).then(|| problem().at(&node.span)));
    rows
}

fn columns(node: &Node, report: &mut Report) -> Vec<(String, Option<Role>)> {
    let entries = node.entries(report);
    if entries.len() > limits::TABLE_COLUMNS {
        let message = format!("this layout is over the limit of {} columns", limits::TABLE_COLUMNS);
        report.add(
            Diagnostic::error(message).at(&node.span).hint("list only those that the sheet has"),
        );
        return Vec::new();
    }
    let read = |(key, node): &(Spanned<String>, Node)| {
        (clean(key).into_owned(), node.read(report, Role::read).flatten())
    };
    let columns: Vec<_> = entries.iter().map(read).collect();
    let roles = || columns.iter().map(|(_, role)| role.as_ref());
    let has_seats = roles().flatten().any(|role| role.whose != Whose::Row);
    for (index, role) in roles().enumerate() {
        let Some(role) = role else { continue };
        let name = Role { field: Field::Player, whose: role.whose.clone() };
        let is_a_players = Field::OF_SEAT.contains(&role.field);
        let say_whose =
            format!("say whose it is, like `{0} of Ada` or `{0} of player 2`", role.field.key());
        let (message, hint) = match role.whose {
            Whose::Row if has_seats && is_a_players => {
                ("a row of this sheet has several players".into(), say_whose)
            }
            _ if !role.may_repeat() && roles().take(index).any(|other| other == Some(role)) => {
                let hint = "make one of them `ignore`".into();
                (
                    format!("two columns are the `{role}`"),
                    if is_a_players { format!("{say_whose}, or {hint}") } else { hint },
                )
            }
            Whose::Player(_) | Whose::Place(_) | Whose::Loser
                if !roles().any(|other| other == Some(&name)) =>
            {
                ("no column has this player's name".into(), format!("make that column `{name}`"))
            }
            _ => continue,
        };
        report.add(Diagnostic::error(message).at(&entries[index].1.span).hint(hint));
    }
    columns
}
