//! A game in each row, with each player's name as a heading.

use std::collections::BTreeMap;

use super::headings::ranked_field_of;
use super::labels;
use super::numbered::{Roles, is_left_out, repeated_field};
use crate::content::table::clues::is_ranking;
use crate::content::table::unfold::Table;
use crate::content::table::unfold::cells::{Score, is_blank};
use crate::content::table::unfold::rows::is_total_label;
use crate::model::fields::Field;
use crate::model::layout::{Role, Whose};
use crate::model::values;
use crate::text::{clean, fold};

/// Numbers under these are taken for a player's only if the sheet shows that they are.
const UNLIKELY_NAMES: &str = "season year week month table night event edition expansion venue location \
    players count number no nr num attendance size total totals average avg mean median margin \
    difference diff spread limit vp vps points point score scores round rounds turn turns time \
    length duration hours minutes days games wins rating elo id seed";
const ROWS_JUDGED: usize = 100;

fn is_score(table: &Table, cell: &str) -> bool {
    let score = Score::read(cell, &table.config.factions);
    match score.faction {
        "" => score.figure().is_some_and(|number| number <= 30),
        faction => table.config.factions.find(faction).is_some(),
    }
}

/// A word that stands among the scores of several columns, such as `x`, means absent.
pub fn with_absences<'a>(table: &Table<'a>) -> Table<'a> {
    let mut columns = BTreeMap::<&str, usize>::new();
    for cells in table.unread().map(|column| table.values(column)) {
        let (scores, mut words): (Vec<&str>, Vec<&str>) =
            cells.into_iter().partition(|cell| is_score(table, cell));
        words.dedup();
        if words.len() == 1 && !scores.is_empty() {
            *columns.entry(words[0]).or_default() += 1;
        }
    }
    columns.retain(|word, times| *times > 1 && !word.contains(char::is_numeric) && !is_blank(word));
    table.changed(|layout| {
        layout.absent = columns.into_keys().map(|word| clean(word).into()).collect()
    })
}

/// `Ada VP` or `Ada's faction`, with cells that fit.
fn named_role(table: &Table, column: usize) -> Option<Role> {
    let (heading, config) = (table.heading(column), table.config);
    let role = labels::named(heading, config)?;
    // `Max VP` is the goal, unless there is a `Max faction` beside it.
    let mut neighbours = [column.wrapping_sub(1), column + 1]
        .into_iter()
        .filter_map(|at| labels::named(table.heading(at), config));
    let has_sibling =
        neighbours.any(|other| other.whose == role.whose && other.field != role.field);
    let is_free = ranked_field_of(heading, config)
        .is_none_or(|(_, rank)| rank >= 100 || (rank > 0 && has_sibling));
    let fits = |cell: &str| match role.field {
        Field::Faction => config.factions.find(cell).is_some(),
        Field::Winner | Field::Speaker => values::tick(cell).is_some(),
        Field::Points | Field::Place => is_score(table, cell) || values::finish(cell).is_ok(),
        _ => true,
    };
    (is_free && (table.mostly(column, fits) || table.values(column).is_empty())).then_some(role)
}

/// A name alone, above scores.
fn bare_role(table: &Table, column: usize) -> Option<Role> {
    let heading = table.heading(column);
    let is_name = match ranked_field_of(heading, table.config) {
        Some((field, 0)) => field == Field::Player,
        // Somebody may be called Victor.
        Some((Field::Winner, _)) => {
            table.values(column).iter().any(|cell| table.figure(cell) > Some(1))
        }
        Some((field, _)) => field.is_extra(),
        None => labels::could_be_name(heading) && !is_left_out(table, heading),
    };
    let role = Role { field: Field::Points, whose: Whose::Named(clean(heading).into()) };
    (is_name && table.mostly(column, |cell| is_score(table, cell))).then_some(role)
}

/// A column for each player, or several that each carry the name. Also says whether their numbers
/// look like results.
pub fn by_headings(table: &Table) -> (Roles, bool) {
    if table.headings().any(|heading| heading.parse::<f64>().is_ok()) {
        return (Roles::new(), false);
    }
    let role_of = |column| match labels::whose(table.heading(column)) {
        Some((Whose::Place(_) | Whose::Loser, _)) => None,
        _ => Some((column, named_role(table, column).or_else(|| bare_role(table, column))?)),
    };
    let candidates: Roles = (0..table.sheet.width).filter_map(role_of).collect();
    let certain: Vec<&Whose> = candidates
        .iter()
        .filter(|one| is_certain(table, one, &candidates))
        .map(|(_, role)| &role.whose)
        .collect();
    let mut roles = side_by_side(table, &candidates, &certain);
    let odd = odd_one_out(table, &scored(&roles));
    roles.retain(|(column, role)| Some(*column) != odd || certain.contains(&&role.whose));

    let rows = numbers(table, &scored(&roles));
    let most_rows =
        |test: fn(&[u8]) -> bool| 2 * rows.iter().filter(|row| test(row)).count() > rows.len();
    let are_places = most_rows(|row| {
        row.contains(&1) && row.iter().all(|&place| usize::from(place) <= row.len())
    });
    let are_points = most_rows(|row| row.iter().max().is_some_and(|top| (5..=25).contains(top)));
    for (column, role) in &mut roles {
        if are_places && role.whose == Whose::Named(clean(table.heading(*column)).into()) {
            role.field = Field::Place;
        }
    }
    let says_who_won = roles.iter().any(|(_, role)| role.field == Field::Winner)
        || table
            .headings()
            .any(|heading| labels::field_of(heading, table.config) == Some(Field::Winner));
    (roles, are_places || are_points || (rows.is_empty() && says_who_won))
}

fn scored(roles: &Roles) -> Vec<usize> {
    let scored =
        roles.iter().filter(|(_, role)| matches!(role.field, Field::Points | Field::Place));
    scored.map(|(column, _)| *column).collect()
}

/// A setting or a cell has the name, or it has a faction, or it wins one game and loses another.
fn is_certain(table: &Table, (column, role): &(usize, Role), all: &Roles) -> bool {
    let Whose::Named(name) = &role.whose else { return false };
    let (config, rows) = (table.config, || table.body.iter().take(ROWS_JUDGED));
    let scored = scored(all);
    let at_goal = rows().map(|row| {
        let at_goal = |&at: &usize| table.figure(row.cell(at)) >= Some(config.default_goal);
        (
            scored.iter().copied().filter(at_goal).take(2).collect::<Vec<_>>(),
            table.figure(row.cell(*column)),
        )
    });
    let wins_and_loses = || {
        at_goal
            .clone()
            .any(|(winners, own)| winners == [*column] && own == Some(config.default_goal))
            && at_goal
                .clone()
                .any(|(winners, own)| !winners.is_empty() && own < Some(config.default_goal))
    };
    config.player_names.contains_key(name)
        || config.columns.contains_key(&fold(name))
        || role.field == Field::Faction
        || rows().any(|row| row.filled().any(|cell| cell == name))
        || (scored.len() <= 40 && wins_and_loses())
}

/// Players stand side by side, so a number elsewhere in the row is something else.
fn side_by_side(table: &Table, candidates: &Roles, certain: &[&Whose]) -> Roles {
    let is_unlikely = |word: &str| UNLIKELY_NAMES.split(' ').any(|other| other == fold(word));
    let is_taken = |role: &Role| match &role.whose {
        Whose::Named(name) if name.split([' ', '_', '-']).any(is_unlikely) => {
            certain.contains(&&role.whose)
        }
        _ => true,
    };
    let (mut runs, mut run) = (Vec::new(), Roles::new());
    for column in 0..table.sheet.width {
        if let Some((field, (_, latest))) = repeated_field(table, column).zip(run.last()) {
            run.push((column, Role { field, ..latest.clone() }));
        } else if let Some(found) =
            candidates.iter().find(|(at, role)| *at == column && is_taken(role))
        {
            run.push(found.clone());
        } else if !table.values(column).is_empty() && !is_left_out(table, table.heading(column)) {
            runs.push(std::mem::take(&mut run));
        }
    }
    runs.push(run);
    let longest = runs.iter().rev().max_by_key(|run| run.len()).cloned().unwrap_or_default();
    runs.concat()
        .into_iter()
        .filter(|one| longest.contains(one) || certain.contains(&&one.1.whose))
        .collect()
}

/// For the first rows that have two, the numbers above 0.
fn numbers(table: &Table, columns: &[usize]) -> Vec<Vec<u8>> {
    let rows = table.body.iter().take(ROWS_JUDGED).map(|row| {
        columns
            .iter()
            .filter_map(|&column| table.figure(row.cell(column)))
            .filter(|&number| number > 0)
            .collect::<Vec<_>>()
    });
    rows.filter(|row| row.len() >= 2).collect()
}

/// The sum of the others, a goal that one of them always reaches, or the one column of points among places.
fn odd_one_out(table: &Table, columns: &[usize]) -> Option<usize> {
    let all = numbers(table, columns);
    let total = |row: &Vec<u8>| row.iter().map(|&number| usize::from(number)).sum::<usize>();
    let is_odd = |&odd: &usize| {
        let others = numbers(
            table,
            &columns.iter().copied().filter(|&column| column != odd).collect::<Vec<_>>(),
        );
        let own: Vec<_> = table.values(odd).into_iter().map(values::points_number).collect();
        let is_sum = is_total_label(table.heading(odd))
            && all.iter().zip(&others).all(|(all, others)| total(all) == 2 * total(others));
        let is_reached = |(own, others): (&Option<u8>, &Vec<u8>)| {
            *own >= Some(10) && *own <= others.iter().copied().max()
        };
        let is_goal =
            own.len() > 1 && own.len() == others.len() && own.iter().zip(&others).all(is_reached);
        let are_places =
            |rows: &[Vec<u8>]| rows.concat().len() > 2 && rows.iter().all(|row| is_ranking(row));
        is_sum || is_goal || (others.len() == all.len() && are_places(&others) && !are_places(&all))
    };
    ((3..=40).contains(&columns.len()) && !all.is_empty())
        .then(|| columns.iter().copied().find(is_odd))?
}
