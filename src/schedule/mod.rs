//! Seating the rounds of an event, so that players meet again as seldom as they can.

mod mixing;
mod seats;
mod tables;
mod task;
#[cfg(test)]
mod tests;

pub use self::task::{Round, SeatingTask};
use crate::diagnostic::Diagnostic;
use crate::draft::drawing::rng::{Dice, Purpose};

/// With a `ranking`, the first round goes by that, and the others are mixed around it.
pub fn seat(
    mut task: SeatingTask,
    ranking: Option<&[usize]>,
    seed: u64,
) -> Result<Vec<Round>, Diagnostic> {
    let mut dice = Dice::new(seed, Purpose::Schedule);
    let (seats_before, mut rounds) = (task.past.seats.clone(), Vec::new());
    if let Some(ranking) = ranking {
        let round = tables::by_rank(&task, ranking).ok_or_else(|| not_apart(&task))?;
        let known = |table: &Vec<usize>| table.iter().copied().map(Some).collect();
        task.past.add(&round.iter().map(known).collect::<Vec<_>>());
        task.rounds -= 1;
        rounds.push(round);
    }
    if task.rounds > 0 {
        let (mixed, together) = tables::mixed(&task, &mut dice);
        if together > 0 {
            return Err(not_apart(&task));
        }
        rounds.extend(mixed);
    }
    seats::share_out(&mut rounds, &seats_before, &mut dice);
    Ok(rounds)
}

fn not_apart(task: &SeatingTask) -> Diagnostic {
    let tables = crate::text::count(task.sizes.len(), "table");
    Diagnostic::error(format!(
        "with {tables}, no seating was found that keeps all those players apart"
    ))
    .hint("keep fewer apart, or make more tables with a smaller `--table-size`")
}
