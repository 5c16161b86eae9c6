//! A game in each row, with each player's name as a heading.

use std::collections::BTreeMap;

use super::headings::ranked_field_of;
use super::labels;
use super::numbered::{Roles, is_left_out, repeated_field};
use crate::content::table::clues::is_ranking;
use crate::content::table::unfold::Table;
use crate::content::table::unfold::cells::Score;
use crate::content::table::unfold::rows::is_total_label;
use crate::model::fields::Field;
use crate::model::layout::{Role, Whose};
use crate::model::values;
use crate::text::{clean, fold};

/// Numbers under these are not taken for somebody's score, unless they win a game.
const UNLIKELY_NAMES: &str = "season year week month table night event edition expansion venue location \
    players count number no nr num attendance size total totals average avg mean median margin \
    difference diff spread limit vp vps points point score scores round rounds turn turns time \
    length duration hours minutes days games wins rating elo id seed";

fn is_score(table: &Table, cell: &str) -> bool {
    let score = Score::read(cell, &table.config.factions);
    match score.faction {
        "" => score.figure().is_some_and(|number| number <= 30),
        faction => table.config.factions.find(faction).is_some(),
    }
}

/// A word that stands among the scores of several columns, such as `x`.
pub fn words_for_absent(table: &Table) -> Vec<String> {
    let mut columns = BTreeMap::<&str, usize>::new();
    for column in table.unread() {
        let (scores, mut words): (Vec<&str>, Vec<&str>) =
            table.values(column).into_iter().partition(|cell| is_score(table, cell));
        words.sort_unstable();
        words.dedup();
        if let ([word], false) = (&words[..], scores.is_empty()) {
            *columns.entry(word).or_default() += 1;
        }
    }
    columns.retain(|word, times| {
        *times > 1
            && !word.contains(char::is_numeric)
            && !crate::content::table::unfold::cells::is_blank(word)
    });
    columns.into_keys().map(|word| clean(word).into()).collect()
}

/// What a column holds of whom, and whether its heading is only the name.
fn role_of(table: &Table, column: usize) -> Option<(Role, bool)> {
    let (heading, config) = (table.heading(column), table.config);
    let known =
        ranked_field_of(heading, config).filter(|(field, rank)| !field.is_extra() || *rank == 0);
    let is_about_a_place =
        labels::whose(heading).is_some_and(|(whose, _)| !matches!(whose, Whose::Player(_)));
    let fits = |role: &Role| match role.field {
        Field::Faction => table.mostly(column, |cell| config.factions.find(cell).is_some()),
        Field::Winner | Field::Speaker => table.mostly(column, |cell| values::tick(cell).is_some()),
        Field::Points | Field::Place => {
            table.mostly(column, |cell| is_score(table, cell) || values::finish(cell).is_ok())
        }
        _ => true,
    };
    // `Max VP` is the goal, unless there is a `Max faction` too.
    let has_sibling = |role: &Role| {
        let others = [column.wrapping_sub(1), column + 1].into_iter();
        others
            .filter_map(|other| labels::named(table.heading(other), config))
            .any(|other| other.whose == role.whose && other.field != role.field)
    };
    let is_a_players = |role: &Role| {
        !is_about_a_place
            && known.is_none_or(|(_, rank)| rank >= 100 || (rank > 0 && has_sibling(role)))
    };
    if let Some(role) = labels::named(heading, config).filter(is_a_players) {
        return (fits(&role) || table.values(column).is_empty()).then_some((role, false));
    }
    let is_name = match known {
        Some((Field::Player, 0)) => true,
        // Somebody may be called Victor.
        Some((Field::Winner, _)) => table
            .values(column)
            .iter()
            .any(|cell| Score::read(cell, &config.factions).figure() > Some(1)),
        Some(_) => false,
        None => labels::could_be_name(heading) && !is_left_out(table, heading) && !is_about_a_place,
    };
    let role = Role { field: Field::Points, whose: Whose::Named(clean(heading).into()) };
    (is_name && table.mostly(column, |cell| is_score(table, cell))).then_some((role, true))
}

/// A column for each player, or several that each carry the name. Says whether their numbers look like results.
pub fn by_headings(table: &Table) -> Option<(Roles, bool)> {
    if (0..table.sheet.width).any(|column| table.heading(column).parse::<f64>().is_ok()) {
        return None;
    }
    let candidates: Vec<_> = (0..table.sheet.width).map(|column| role_of(table, column)).collect();
    let scored = |(column, found): (usize, &Option<(Role, bool)>)| {
        found.as_ref().filter(|(role, _)| role.field == Field::Points).map(|_| column)
    };
    let scored: Vec<usize> = candidates.iter().enumerate().filter_map(scored).collect();
    let has_factions = |name: &str| {
        let own = Role { field: Field::Faction, whose: Whose::Named(name.into()) };
        candidates.iter().flatten().any(|(role, _)| *role == own)
    };
    let is_certain = |column: usize, name: &str| {
        table.config.player_names.contains_key(name)
            || table.config.columns.contains_key(&fold(name))
            || wins_alone(table, column, &scored)
            || has_factions(name)
            || table.body.iter().take(100).any(|row| row.filled().any(|cell| cell == name))
    };
    let is_likely = |name: &str| {
        name.split([' ', '_', '-'])
            .all(|word| UNLIKELY_NAMES.split(' ').all(|other| other != fold(word)))
    };
    // Players stand side by side, so a number elsewhere in the row is something else.
    let (mut runs, mut bare, mut certain) = (vec![Roles::new()], Vec::new(), Vec::new());
    for (column, found) in candidates.iter().cloned().enumerate() {
        let run = runs.last_mut()?;
        match (repeated_field(table, column).zip(run.last()), found) {
            (Some((field, (_, latest))), _) => run.push((column, Role { field, ..latest.clone() })),
            (_, Some((Role { field, whose: Whose::Named(name) }, is_bare)))
                if is_likely(&name) || is_certain(column, &name) =>
            {
                certain.extend(is_certain(column, &name).then(|| Whose::Named(name.clone())));
                bare.extend(is_bare.then_some(column));
                run.push((column, Role { field, whose: Whose::Named(name) }));
            }
            _ if table.values(column).is_empty() || is_left_out(table, table.heading(column)) => {}
            _ => runs.push(Roles::new()),
        }
    }
    let longest = runs.swap_remove((0..runs.len()).rev().max_by_key(|&run| runs[run].len())?);
    let mut roles: Roles = runs
        .into_iter()
        .flatten()
        .filter(|(_, role)| certain.contains(&role.whose))
        .chain(longest)
        .collect();
    roles.sort_by_key(|&(column, _)| column);
    let is_scored = |role: &Role| matches!(role.field, Field::Points | Field::Place);
    let mut columns: Vec<usize> =
        roles.iter().filter(|(_, role)| is_scored(role)).map(|(column, _)| *column).collect();
    let is_uncertain = |odd: &usize| {
        roles.iter().all(|(column, role)| column != odd || !certain.contains(&role.whose))
    };
    if let Some(odd) = odd_one_out(table, &columns).filter(is_uncertain) {
        columns.retain(|&column| column != odd);
        roles.retain(|&(column, _)| column != odd);
    }
    let rows = numbers(table, &columns);
    let most_rows =
        |test: fn(&[u8]) -> bool| 2 * rows.iter().filter(|row| test(row)).count() > rows.len();
    let are_places = most_rows(|row| {
        row.contains(&1) && row.iter().all(|&place| usize::from(place) <= row.len())
    });
    for (_, role) in roles.iter_mut().filter(|(column, _)| are_places && bare.contains(column)) {
        role.field = Field::Place;
    }
    let says_who_won = (0..table.sheet.width)
        .any(|at| labels::field_of(table.heading(at), table.config) == Some(Field::Winner))
        || roles.iter().any(|(_, role)| role.field == Field::Winner);
    let are_points = most_rows(|row| row.iter().max().is_some_and(|top| (5..=25).contains(top)));
    Some((roles, are_places || are_points || (rows.is_empty() && says_who_won)))
}

/// For the first rows that have two, the numbers above 0.
fn numbers(table: &Table, columns: &[usize]) -> Vec<Vec<u8>> {
    let number =
        |cell| Score::read(cell, &table.config.factions).figure().filter(|&number| number > 0);
    let rows = table
        .body
        .iter()
        .take(100)
        .map(|row| columns.iter().filter_map(|&at| number(row.cell(at))).collect::<Vec<_>>());
    rows.filter(|row| row.len() >= 2).collect()
}

/// Whether it has the goal in a game where no other column comes near, and less in another.
fn wins_alone(table: &Table, column: usize, scored: &[usize]) -> bool {
    let goal = table.config.default_goal;
    let rows = || {
        table
            .body
            .iter()
            .take(100)
            .map(|row| move |at| Score::read(row.cell(at), &table.config.factions).figure())
    };
    let is_alone = |number: &dyn Fn(usize) -> Option<u8>| {
        scored.iter().all(|&at| at == column || number(at) < Some(goal))
    };
    rows().any(|number| number(column) == Some(goal) && is_alone(&number))
        && rows().any(|number| {
            scored.iter().any(|&at| number(at) == Some(goal) && number(column) < Some(goal))
        })
}

/// The sum of the others, a goal that one of them always reaches, or the one column of points among places.
fn odd_one_out(table: &Table, columns: &[usize]) -> Option<usize> {
    let all = numbers(table, columns);
    columns
        .iter()
        .copied()
        .filter(|_| columns.len() > 2 && columns.len() < 100 && !all.is_empty())
        .find(|&odd| {
            let others = numbers(
                table,
                &columns.iter().copied().filter(|&at| at != odd).collect::<Vec<_>>(),
            );
            let total =
                |row: &Vec<u8>| row.iter().map(|&number| usize::from(number)).sum::<usize>();
            let is_sum = is_total_label(table.heading(odd))
                && all.iter().zip(&others).all(|(all, others)| total(all) == 2 * total(others));
            let breaks_places = others.len() == all.len()
                && others.iter().map(Vec::len).sum::<usize>() > 2
                && others.iter().all(|row| is_ranking(row));
            let own = table.values(odd).into_iter().map(values::points_number);
            let is_goal = others.len() > 1
                && others.len() == table.values(odd).len()
                && own
                    .zip(&others)
                    .all(|(own, others)| own >= Some(10) && own <= others.iter().copied().max());
            is_sum || is_goal || (breaks_places && !all.iter().all(|row| is_ranking(row)))
        })
}
