//! Everything in one file: settings, games, records, learning and history. The past games pass
//! through one at a time, so a history of any length takes little memory.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, BufRead, BufWriter, Read, Write};
use std::path::Path;
use std::sync::Arc;

use support::atomic;

use super::{History, Watch};
use crate::file::Fault;
use crate::file::disk::MIB;
use crate::file::document::{self, Format};
use crate::model::{GameId, Learning, Save, SavedGame, Slot, State};
use crate::schema::{StoredBackup, StoredGame, StoredSave, v1};

const FORMAT: Format = "twenty48 backup";
const MAX_BYTES: u64 = 16 * 1024 * MIB;

/// The header stands within this many bytes of the start.
const HEADER_BYTES: u64 = 16 << 10;

/// The share of the work of backing up that is spent on listing the history.
const LISTING_SHARE: f32 = 0.3;

/// What a backup was found to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    /// When it was made, in seconds since 1970.
    pub date: i64,
    pub state: State,
    pub past_games: usize,
    version: u32,
}

impl Backup {
    /// `unarchived` are past games that the history couldn't take.
    /// Returns how many games of the history had to be left out as unreadable.
    pub fn write(
        path: &Path,
        date: i64,
        state: &State,
        history: &History,
        unarchived: &[SavedGame],
        watch: &mut Watch,
    ) -> Result<usize, Fault> {
        atomic::write_with(path, |file| {
            // A history that isn't there to be read must not keep unsaved games from being rescued.
            let listing = if history.folder().is_dir() {
                history.list(&mut |share| watch(share * LISTING_SHARE))?
            } else {
                Default::default()
            };
            let (mut file, mut left_out) = (BufWriter::new(file), listing.unreadable.len());
            write_head(&mut file, date, state)?;
            for (done, summary) in listing.games.iter().enumerate() {
                watch(LISTING_SHARE + (1.0 - LISTING_SHARE) * done as f32 / listing.games.len() as f32)?;
                match history.read(summary.id) {
                    Ok(game) => write_game(&mut file, &game)?,
                    Err(_) => left_out += 1,
                }
            }
            unarchived.iter().try_for_each(|game| write_game(&mut file, game))?;
            writeln!(file, "    ],\n  ),\n)")?;
            file.flush()?;
            Ok(left_out)
        })
    }

    /// Plays every game through, and hands each past one to `take`.
    pub fn read(
        path: &Path,
        watch: &mut Watch,
        mut take: impl FnMut(SavedGame) -> Result<(), Fault>,
    ) -> Result<Self, Fault> {
        let mut header = Vec::new();
        document::open_text(path, MAX_BYTES)?.take(HEADER_BYTES).read_to_end(&mut header)?;
        let version = document::version_of(&String::from_utf8_lossy(&header), FORMAT)?;

        let (bytes, mut bytes_read, mut past_games) = (fs::metadata(path)?.len(), 0, 0);
        let mut take = |game: StoredGame| {
            (bytes_read, past_games) = (bytes_read + game.moves.len(), past_games + 1);
            watch(bytes_read as f32 / bytes as f32).and_then(|()| take(game.check()?))
        };
        // We write each past game on a line of its own. Games that are laid out otherwise are read with the rest.
        let mut rest = String::new();
        for line in document::open_text(path, MAX_BYTES)?.lines() {
            let line = line?;
            match line.strip_suffix(',').and_then(|item| document::parse(item).ok()) {
                Some(game) => take(game)?,
                None => rest += &line,
            }
            rest.push('\n');
        }
        let stored: StoredBackup = match version {
            1 => document::contents::<v1::Backup>(&rest)?.migrate(),
            _ => document::contents(&rest)?,
        };
        stored.history.into_iter().try_for_each(take)?;
        let mut state = State::default();
        (state.settings, state.learning) = (stored.settings, Arc::new(stored.learning));
        for (name, save) in stored.saves {
            let slot = Slot::saves().find(|slot| slot.name() == name).ok_or(Fault::Misplaced)?;
            state[slot] = save.check(slot)?;
        }
        Ok(Self { date: stored.date, state, past_games, version })
    }

    /// The state that results from restoring this backup over the `present` one. Whatever the backup lacks stays.
    pub fn laid_over(self, present: &State) -> State {
        let mut state = self.state;
        if self.version == 1 {
            state.settings = v1::settings_over(&state.settings, &present.settings);
        }
        state.settings.window = present.settings.window;
        let learning = Arc::make_mut(&mut state.learning);
        let kept = std::mem::take(&mut learning.kept);
        learning.merge(Learning::clone(&present.learning));
        learning.kept.restore(kept);
        for slot in Slot::saves() {
            let (restored, here) = (&mut state[slot], &present[slot]);
            if restored.is_blank() && !here.is_blank() {
                restored.clone_from(here);
            } else if let (Some(restored), Some(here)) = (&mut restored.game, &here.game)
                && restored.id == here.id
                && !restored.has_moves_of(here)
            {
                // What was played since goes to the history, as a game of its own.
                restored.id = GameId::random();
            }
        }
        state
    }
}

/// Writes a [`StoredBackup`] in its envelope, up to the bracket that opens its history.
fn write_head(file: &mut impl Write, date: i64, state: &State) -> io::Result<()> {
    let slots = Slot::saves().filter(|&slot| state[slot] != Save::default());
    let saves: BTreeMap<_, _> = slots.map(|slot| (slot.name(), StoredSave::of(&state[slot]))).collect();
    writeln!(file, "(\n  format: {FORMAT:?},\n  version: {},\n  contents: (", document::VERSION)?;
    writeln!(file, "    date: {date},")?;
    writeln!(file, "    settings: {},", document::to_line(&state.settings))?;
    writeln!(file, "    saves: {},", document::to_line(&saves))?;
    writeln!(file, "    learning: {},", document::to_line(&*state.learning))?;
    writeln!(file, "    history: [")
}

fn write_game(file: &mut impl Write, game: &SavedGame) -> io::Result<()> {
    writeln!(file, "      {},", document::to_line(&StoredGame::of(game)))
}
