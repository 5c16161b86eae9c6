//! Games with a `replaces:` line, each of which takes the place of another or withdraws it.

mod inherit;
mod targets;

use super::addresses::Addressed;
use crate::diagnostic::{Diagnostic, Report, Warning};
use crate::model::game::{Address, ReplacedGame, WithdrawnGame};
use crate::model::record::GameRecord;

/// Puts each game's last correction where that game stands in its file.
pub fn apply(files: &mut [Vec<Addressed>], report: &mut Report) -> Vec<WithdrawnGame> {
    let is_concerned = |(_, record): &Addressed| {
        record.facts.replaces.is_some() || record.facts.withdrawn.is_some()
    };
    if !files.iter().flatten().any(is_concerned) {
        return Vec::new();
    }
    let successors = targets::successors(&files.iter().flatten().collect::<Vec<_>>(), report);
    let lengths: Vec<usize> = files.iter().map(Vec::len).collect();
    let mut games: Vec<_> = files.iter_mut().flat_map(std::mem::take).map(Some).collect();
    let (mut withdrawn, mut indexes) = (Vec::new(), 0..);
    for (file, length) in files.iter_mut().zip(lengths) {
        for mut index in indexes.by_ref().take(length) {
            let original = games[index].take_if(|(_, record)| record.facts.replaces.is_none());
            let Some(mut game) = original else { continue };
            while let Some(&next) = successors.get(&index) {
                let Some(correction) = games[next].take() else { break };
                (game, index) = (corrected(game, correction, report), next);
            }
            match game {
                (address, GameRecord { span, date, facts, .. }) if withdraws(&game.1) => {
                    withdrawn.push(WithdrawnGame { address, span, date, facts })
                }
                game => file.push(game),
            }
        }
    }
    withdrawn
}

fn withdraws(record: &GameRecord) -> bool {
    record.facts.is_withdrawn()
}

fn corrected(
    old: Addressed,
    (mut address, mut record): Addressed,
    report: &mut Report,
) -> Addressed {
    report.extend(changed_since(&old, &address, &record));
    let (Address { slug, shared_slug, day, replaced, .. }, old) = old;
    address.replaced = replaced;
    address.replaced.push(ReplacedGame { slug, shared_slug, day, span: old.span.clone() });
    inherit::from(old, &mut record, report);
    (address, record)
}

/// It is no fault if the same correction was made in both places.
fn changed_since(old: &Addressed, address: &Address, record: &GameRecord) -> Option<Diagnostic> {
    let (now, then) = (&old.0.checksum, record.facts.checksum.as_ref()?);
    (![&then.value, &address.checksum].contains(&now)).then(|| {
        let message =
            "the game that this corrects has been changed since, and that change is not shown";
        Diagnostic::warning(Warning::ChangedGame, message).at(&then.span).also_at(&old.1.span).hint(
            "make that change here too, and remove the `checksum:` line; or delete this correction",
        )
    })
}
