//! Positions that the player keeps from the analysis board.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::random_seed;

/// The most characters that a kept position's name may have.
pub const LONGEST_KEPT_NAME: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeptId(u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub name: String,
    /// When it was kept, in seconds since 1970.
    pub date: i64,
    /// The position and its lines, as [`formats::analysis`] writes them.
    pub analysis: String,
}

/// An entry never changes, and one that is discarded leaves its id behind. So two computers' lists merge by their union.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeptPositions(BTreeMap<KeptId, Option<Kept>>);

impl Kept {
    pub fn new(name: &str, analysis: String, date: i64) -> Self {
        Self { name: name.trim().to_owned(), date, analysis }
    }
}

impl KeptPositions {
    pub fn get(&self, id: KeptId) -> Option<&Kept> {
        self.0.get(&id)?.as_ref()
    }

    pub fn newest_first(&self) -> Vec<(KeptId, &Kept)> {
        let mut list: Vec<_> = self.0.iter().filter_map(|(&id, kept)| Some((id, kept.as_ref()?))).collect();
        list.sort_by_key(|(_, kept)| Reverse(kept.date));
        list
    }

    pub fn named(&self, name: &str) -> Option<KeptId> {
        self.newest_first().into_iter().find(|(_, kept)| kept.name == name.trim()).map(|(id, _)| id)
    }

    /// Adds a position, which replaces the newest one of the same name.
    pub fn add(&mut self, kept: Kept) {
        if let Some(id) = self.named(&kept.name) {
            self.discard(id);
        }
        self.0.insert(KeptId(random_seed()), Some(kept));
    }

    pub fn discard(&mut self, id: KeptId) {
        self.0.insert(id, None);
    }

    /// Adds what `backup` has, and takes nothing away. What was discarded comes back under a new id, which no
    /// other computer has discarded.
    pub(crate) fn restore(&mut self, backup: Self) {
        for (id, kept) in backup.0.into_iter().filter(|(_, kept)| kept.is_some()) {
            if !self.0.values().any(|here| *here == kept) {
                self.0.insert(if self.0.contains_key(&id) { KeptId(random_seed()) } else { id }, kept);
            }
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (id, theirs) in other.0 {
            if theirs.is_none() || !self.0.contains_key(&id) {
                self.0.insert(id, theirs);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_computers_keep_what_either_added_and_lose_what_either_discarded() {
        let mut here = KeptPositions::default();
        ["stays", "goes", "changes"].into_iter().for_each(|name| here.add(Kept::new(name, "old".to_owned(), 1)));
        let mut there = here.clone();
        there.discard(there.named("goes").unwrap());
        there.add(Kept::new(" changes ", "there".to_owned(), 2));
        here.add(Kept::new("changes", "here".to_owned(), 3));

        let before = here.clone();
        here.merge(there.clone());
        there.merge(before);
        let list: Vec<_> = here.newest_first().iter().map(|(_, kept)| (&*kept.name, &*kept.analysis)).collect();
        assert_eq!((&here, &list[..]), (&there, &[("changes", "here"), ("changes", "there"), ("stays", "old")][..]));
    }
}
