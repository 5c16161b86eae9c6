//! The name of each warning. Content holds these names, so add, but never rename.

use strum::{Display, VariantArray};

/// The order decides `where_to_accept`. `docs/warnings.md` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Warning {
    // About one game.
    BelowGoal,
    OverGoal,
    PointsOutOfOrder,
    FutureDate,
    FactionTwice,
    SkippedPlace,
    NoWinner,
    TwoGamesInOne,
    SameGame,
    ChangedGame,
    MissingPlan,
    UnplannedGame,
    WithdrawnPlayer,
    SimilarNames,
    StageWithoutEvent,
    UnclearFinal,
    TooManyTags,
    TooManyPhotos,
    MissingPhoto,
    UnknownTile,
    GameBeforeDraft,
    OtherDraftPlayers,
    DraftPlayedTwice,
    UnusedPicks,
    ScoresDisagree,
    OddScores,
    ObjectivesDisagree,
    OddObjectives,
    TooManyRounds,
    CustodiansTwice,
    CardTwice,

    // About one draft.
    UnfairMap,
    SupernovaInFront,
    KeleresHome,
    IgnoredSetting,

    // About anything else.
    UnreadFile,
    NoGames,
    SkippedLine,
    HashComment,
    UnusedAlias,
    UnknownPlayer,
    UnusedEvent,
    RisingPoints,
    UnusedPhoto,
    PictureFormat,
    DamagedPicture,
    PicksWithoutDraft,
    BrokenLink,
    UnsafeLink,
    UnusedFootnote,
    OpenComment,
    UnreadSheet,
    GuessedLayout,
    ChangedColumns,
    UnusedLayout,
    UnreadValue,
    SkippedRow,
    NoResults,
    SkippedPlay,
    IncompletePlay,
    SharedName,
}

impl Warning {
    /// Advice that works wherever this warning is given.
    pub(super) fn where_to_accept(self, is_in_table: bool) -> String {
        match self {
            _ if self >= Self::UnreadFile => {
                format!("list `{self}` under `allow:` in content/site.yaml")
            }
            _ if self >= Self::UnfairMap => {
                format!("list `{self}` under `allow:` in the draft's file")
            }
            _ if is_in_table => {
                format!("put `{self}` in the game's row, in a column headed `allow`")
            }
            _ => format!("add the line `allow: {self}` to the game"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_name_and_no_other() {
        let rows = include_str!("../../docs/warnings.md").lines();
        let mut listed: Vec<&str> =
            rows.filter_map(|row| Some(row.strip_prefix("| `")?.split_once('`')?.0)).collect();
        let mut names: Vec<String> = Warning::VARIANTS.iter().map(Warning::to_string).collect();
        listed.sort_unstable();
        names.sort_unstable();
        assert_eq!(listed, names);
    }
}
