//! The player's puzzles and focus, and their progress in lessons, challenges and drills.

use std::collections::BTreeMap;

use formats::position;
use rules::Board;
use serde::{Deserialize, Serialize};

use super::{GameId, KeptPositions, LeftAnalysis, Share};
use crate::file::document::is_default;

/// The focus before the present one is kept too, because the ending of its last game still shows it.
const FOCUSES_KEPT: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// Each puzzle is named by its position, in the short form.
    pub puzzles: BTreeMap<String, Puzzle>,
    /// Lessons and drills go by their names. A lesson's successes count its solved positions, from the first on.
    pub lessons: BTreeMap<String, SuccessCount>,
    pub drills: BTreeMap<String, SuccessCount>,
    #[serde(skip_serializing_if = "is_default")]
    pub kept: KeptPositions,
    /// The analysis board as it was left, or `None` while it follows the game in play.
    #[serde(skip_serializing_if = "is_default")]
    pub analysis: Option<LeftAnalysis>,
    /// The most stars that each challenge has earned. A challenge is named by its position.
    #[serde(skip_serializing_if = "is_default")]
    pub challenges: BTreeMap<String, u8>,
    /// The focuses are numbered as they came, so the last is the present one.
    #[serde(skip_serializing_if = "is_default")]
    pub focuses: BTreeMap<u32, StoredFocus>,
    /// The name of the corner that lessons and challenges face.
    #[serde(skip_serializing_if = "is_default")]
    pub corner: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredFocus {
    pub name: String,
    /// How well it was heeded in the games that led to it, and in each game since.
    pub before: Share,
    pub games: BTreeMap<GameId, Share>,
    /// Of how many moves those shares are. Earlier releases didn't count them.
    #[serde(skip_serializing_if = "is_default")]
    pub moves_before: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub moves: BTreeMap<GameId, u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzle {
    pub tally: SuccessCount,
    /// Right answers since the last wrong one.
    pub streak: u32,
    /// When it is next asked, or when it was collected if it is untried, in seconds since 1970.
    pub due: i64,
    pub judge: String,
    pub reason: String,
    /// Whether every answer was marked by a judge that can be trusted on its board. The first releases didn't check.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_trusted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct SuccessCount {
    pub tries: u32,
    pub successes: u32,
}

impl Puzzle {
    pub fn name_of(board: &Board) -> String {
        position::write(board)
    }

    pub fn board_named(name: &str) -> Option<Board> {
        position::parse_stored(name).ok()
    }
}

impl SuccessCount {
    pub fn add(&mut self, is_try: bool, is_success: bool) {
        self.tries = self.tries.saturating_add(is_try.into());
        self.successes = self.successes.saturating_add(is_success.into());
    }

    /// `None` before the first try.
    pub fn rate(self) -> Option<f32> {
        (self.tries > 0).then(|| self.successes as f32 / self.tries as f32)
    }
}

impl Learning {
    pub fn add_focus(&mut self, focus: StoredFocus) {
        let number = self.focuses.last_key_value().map_or(1, |(last, _)| last.saturating_add(1));
        self.merge(Self { focuses: [(number, focus)].into(), ..Self::default() });
    }

    /// Where both have an entry, the one that was tried more often stays. No solved position or star is lost.
    pub fn merge(&mut self, other: Self) {
        fn keep_greater<T: Ord + Default>(ours: &mut BTreeMap<String, T>, theirs: BTreeMap<String, T>) {
            for (name, entry) in theirs {
                let kept = ours.entry(name).or_default();
                *kept = std::mem::take(kept).max(entry);
            }
        }
        keep_greater(&mut self.puzzles, other.puzzles);
        for (name, theirs) in other.lessons {
            let ours = self.lessons.entry(name).or_default();
            *ours =
                SuccessCount { tries: ours.tries.max(theirs.tries), successes: ours.successes.max(theirs.successes) };
        }
        keep_greater(&mut self.drills, other.drills);
        self.kept.merge(other.kept);
        self.analysis = other.analysis.into_iter().chain(self.analysis.take()).max_by_key(|left| left.date);
        keep_greater(&mut self.challenges, other.challenges);
        for (number, mut theirs) in other.focuses {
            let ours = self.focuses.entry(number).or_default();
            if ours.name == theirs.name {
                ours.games.append(&mut theirs.games);
                ours.moves.append(&mut theirs.moves);
                (ours.moves_before, ours.before) =
                    (ours.moves_before, ours.before).max((theirs.moves_before, theirs.before));
            } else if (theirs.games.len(), &theirs.name) > (ours.games.len(), &ours.name) {
                *ours = theirs;
            }
        }
        while self.focuses.len() > FOCUSES_KEPT {
            self.focuses.pop_first();
        }
        self.corner = self.corner.take().or(other.corner);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn learning(stars: u8, focuses: &[(&str, u64)]) -> Learning {
        let mut learning = Learning { challenges: [("first".to_owned(), stars)].into(), ..Learning::default() };
        for &(name, game) in focuses {
            let games = [(GameId(game), Share(9000))].into();
            learning.add_focus(StoredFocus { name: name.to_owned(), games, ..StoredFocus::default() });
        }
        learning
    }

    fn merged(mut ours: Learning, theirs: Learning) -> Learning {
        let mut other_way = theirs.clone();
        other_way.merge(ours.clone());
        ours.merge(theirs);
        assert_eq!(ours, other_way);
        ours
    }

    #[test]
    fn two_computers_keep_the_most_stars_and_all_games_of_one_focus() {
        let both = merged(learning(1, &[("edge", 1)]), learning(3, &[("edge", 2)]));
        assert_eq!((both.challenges["first"], both.focuses[&1].games.len()), (3, 2));
    }

    #[test]
    fn the_later_focus_stays_and_rivals_are_settled_alike_on_both_sides() {
        let both = merged(learning(0, &[("a", 1), ("b", 2), ("c", 3)]), learning(0, &[("a", 1), ("d", 4)]));
        assert_eq!(both.focuses.values().map(|focus| &focus.name).collect::<Vec<_>>(), ["d", "c"]);
    }
}
