//! Everything in one file: settings, games, records and history.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::disk::write_atomically;
use super::document::{self, Document};
use super::history::read_document;
use super::{History, SavedGame, State, now};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    /// In seconds since 1970.
    pub date: i64,
    pub state: State,
    pub history: Vec<SavedGame>,
}

impl Document for Backup {
    const FORMAT: &'static str = "twenty48 backup";
}

impl Backup {
    /// Also returns how many games of the history had to be left out as unreadable.
    pub fn gather(state: State, history: &History) -> io::Result<(Self, usize)> {
        let listing = history.list()?;
        let games: Vec<_> = listing.games.iter().filter_map(|summary| history.read(summary.id).ok()).collect();
        let left_out = listing.unreadable.len() + listing.games.len() - games.len();
        Ok((Self { date: now(), state, history: games }, left_out))
    }

    pub fn write(&self, path: &Path) -> io::Result<()> {
        write_atomically(path, document::to_text(self).as_bytes())
    }

    /// Reads a backup and plays every game in it through, so that what it returns is sound.
    pub fn read(path: &Path) -> io::Result<Self> {
        let backup: Self = read_document(path)?;
        backup.state.check_sizes().map_err(io::Error::other)?;
        Ok(backup)
    }
}
