//! The records of one board in one mode. They only ever improve.

use std::collections::{BTreeMap, BTreeSet};

use formats::position;
use rules::{Board, Tile, TileMade};
use serde::{Deserialize, Serialize};

use super::{Day, GameId, GameKind, Medal, ModeData, SavedGame};
use crate::file::document::is_default;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    #[serde(skip_serializing_if = "is_default")]
    pub best_score: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub biggest_tile: Option<Tile>,
    #[serde(skip_serializing_if = "is_default")]
    pub games: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub goals: u64,
    /// For each tile, the fewest moves and the least time, which may come from different games.
    #[serde(skip_serializing_if = "is_default")]
    pub fastest: Vec<TileMade>,
    #[serde(skip_serializing_if = "is_default")]
    pub days: BTreeMap<Day, DayResult>,
    /// The best race to each target.
    #[serde(skip_serializing_if = "is_default")]
    pub races: BTreeMap<Tile, RaceResult>,
    /// The fewest take-backs with which a guided game made its goal.
    #[serde(skip_serializing_if = "is_default")]
    pub fewest_take_backs: Option<u32>,
    /// Which games are in `games` and in `goals`, so that two computers' counts add up and share no game.
    /// Those that were counted before version 3 are not named.
    #[serde(skip_serializing_if = "is_default")]
    pub game_ids: BTreeSet<GameId>,
    #[serde(skip_serializing_if = "is_default")]
    pub goal_ids: BTreeSet<GameId>,
}

/// How far a day's first attempt got. Of two, the greater is the better or the later.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DayResult {
    pub score: u64,
    pub moves: usize,
    pub ended: bool,
    pub biggest_tile: Option<Tile>,
    pub millis: u64,
    pub game: GameId,
    /// The final position, once the game has ended. Earlier releases didn't store it.
    #[serde(default, skip_serializing_if = "is_default")]
    position: Option<String>,
}

impl DayResult {
    pub fn last_board(&self) -> Option<Board> {
        position::parse_stored(self.position.as_ref()?).ok()
    }

    pub fn medal(&self) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|medal| Some(medal.tile()) <= self.biggest_tile)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceResult {
    pub millis: u64,
    pub moves: usize,
    pub date: i64,
    /// The tiles on the way, with the target last.
    pub splits: Vec<TileMade>,
}

impl Records {
    /// Takes in what a game has reached. Calling it again, or after an undo, counts nothing twice.
    pub fn count(&mut self, saved: &mut SavedGame) {
        if saved.kind != GameKind::Ordinary || saved.game.moves() == 0 {
            return;
        }
        let game = &saved.game;
        let (score, moves, millis, biggest_tile) =
            (game.score(), game.moves(), game.millis(), game.board().biggest_tile());
        let mut reached = Self { best_score: score, biggest_tile, ..Self::default() };
        match saved.mode_data {
            ModeData::Classic => reached.fastest = game.tiles_made().to_vec(),
            ModeData::Relaxed => {}
            ModeData::Guided => {
                (reached.best_score, reached.fewest_take_backs) = (0, game.goal_made().map(|_| saved.undos));
            }
            ModeData::Daily(day) => {
                let ended = saved.has_ended();
                let position = ended.then(|| position::write(game.board()));
                let result = DayResult { score, moves, ended, biggest_tile, millis, game: saved.id, position };
                reached.days.insert(day, result);
            }
            ModeData::Sprint(target) => {
                let result = || (target, RaceResult { millis, moves, date: saved.date, splits: saved.splits() });
                reached.races.extend(saved.has_reached_target().then(result));
            }
            ModeData::Practice(_) => return,
        }
        let has_goal = saved.target().map_or(game.goal_made().is_some(), |_| saved.has_reached_target());
        if !std::mem::replace(&mut saved.counted, true) {
            reached.game_ids.insert(saved.id);
        }
        if has_goal && !std::mem::replace(&mut saved.goal_counted, true) {
            reached.goal_ids.insert(saved.id);
        }
        self.merge(reached);
    }

    /// Keeps the better of each record.
    pub fn merge(&mut self, other: Self) {
        self.best_score = self.best_score.max(other.best_score);
        self.biggest_tile = self.biggest_tile.max(other.biggest_tile);
        self.fewest_take_backs = self.fewest_take_backs.into_iter().chain(other.fewest_take_backs).min();
        merge_counts((&mut self.games, &mut self.game_ids), (other.games, other.game_ids));
        merge_counts((&mut self.goals, &mut self.goal_ids), (other.goals, other.goal_ids));
        for reached in other.fastest {
            match self.fastest.iter_mut().find(|best| best.tile == reached.tile) {
                Some(best) => {
                    (best.moves, best.millis) = (best.moves.min(reached.moves), best.millis.min(reached.millis))
                }
                None => self.fastest.insert(self.fastest.partition_point(|best| best.tile < reached.tile), reached),
            }
        }
        for (day, result) in other.days {
            if self.days.get(&day) < Some(&result) {
                self.days.insert(day, result);
            }
        }
        for (target, race) in other.races {
            if self.races.get(&target).is_none_or(|best| race.millis < best.millis) {
                self.races.insert(target, race);
            }
        }
    }

    /// The improvements which, merged into `earlier`, give these records. Returns `None` if a record has fallen.
    pub(crate) fn gains_since(&self, earlier: &Self) -> Option<Self> {
        fn if_changed<T: Default + PartialEq>(now: T, before: T) -> T {
            if now == before { T::default() } else { now }
        }
        fn changed_entries<K: Ord + Copy, V: PartialEq + Clone>(
            now: &BTreeMap<K, V>,
            before: &BTreeMap<K, V>,
        ) -> BTreeMap<K, V> {
            let changed = now.iter().filter(|&(key, value)| before.get(key) != Some(value));
            changed.map(|(&key, value)| (key, value.clone())).collect()
        }
        let gains = Self {
            best_score: if_changed(self.best_score, earlier.best_score),
            biggest_tile: if_changed(self.biggest_tile, earlier.biggest_tile),
            fewest_take_backs: if_changed(self.fewest_take_backs, earlier.fewest_take_backs),
            games: 0,
            goals: 0,
            game_ids: &self.game_ids - &earlier.game_ids,
            goal_ids: &self.goal_ids - &earlier.goal_ids,
            fastest: self.fastest.iter().copied().filter(|best| !earlier.fastest.contains(best)).collect(),
            days: changed_entries(&self.days, &earlier.days),
            races: changed_entries(&self.races, &earlier.races),
        };
        let mut merged = earlier.clone();
        merged.merge(gains.clone());
        (merged == *self).then_some(gains)
    }

    /// The days played in a row up to `today`. A run isn't broken until today has passed unplayed.
    pub fn streak(&self, today: Day) -> usize {
        let last = if self.days.contains_key(&today) { Some(today) } else { today.before() };
        std::iter::successors(last, |day| day.before()).take_while(|day| self.days.contains_key(day)).count()
    }
}

/// Merges two counts, each a total with the ids of some of its games. Games with ids are united. Of the games without
/// ids, the larger number stays.
fn merge_counts((total, ids): (&mut u64, &mut BTreeSet<GameId>), (other_total, other_ids): (u64, BTreeSet<GameId>)) {
    let unnamed = total.saturating_sub(ids.len() as u64).max(other_total.saturating_sub(other_ids.len() as u64));
    ids.extend(other_ids);
    *total = unnamed.saturating_add(ids.len() as u64);
}
