//! Past games: one file each, so that one damaged game hides no other and none is ever rewritten
//! for another's sake.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use support::atomic;

use super::listing::{self, Listing, Row, Watch, file_name_of, read_game};
use crate::file::Fault;
use crate::file::disk::ignore_missing;
use crate::folders::Folders;
use crate::model::{GameId, GameKind, Save, SavedGame, StoredReview};
use crate::schema;

#[derive(Clone)]
pub struct History {
    folder: PathBuf,
    cache: PathBuf,
    /// The rows of the last listing that are hidden, or whose files have names of the player's own.
    unusual: Arc<Mutex<HashMap<GameId, Row>>>,
    /// This lock is held from reading a game's file until it is written again.
    turn: Arc<Mutex<()>>,
}

impl History {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.history(), cache: folders.cache.clone(), unusual: Arc::default(), turn: Arc::default() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn path_of(&self, id: GameId) -> PathBuf {
        self.folder.join(locked(&self.unusual).get(&id).map_or_else(|| file_name_of(id), |row| row.file.clone()))
    }

    pub fn read(&self, id: GameId) -> Result<SavedGame, Fault> {
        read_game(&self.path_of(id)).map(|game| SavedGame { id, ..game })
    }

    fn write(&self, name: GameId, game: &SavedGame) -> Result<(), Fault> {
        fs::create_dir_all(&self.folder)?;
        Ok(atomic::write(&self.path_of(name), schema::game_text(game).as_bytes())?)
    }

    /// Adds a game under its id. A game that is already there moves to a second file, unless the new one has all its
    /// moves or [outdoes](SavedGame::outdoes) it.
    pub fn add(&self, game: &SavedGame) -> Result<(), Fault> {
        self.put(game, |here| game.has_moves_of(here) || game.outdoes(here))
    }

    /// Adds a game in play that has no slot. It replaces its earlier state, even if moves were taken back since.
    pub(crate) fn redraft(&self, game: &SavedGame) -> Result<(), Fault> {
        self.put(game, |here| !here.has_ended())
    }

    fn put(&self, game: &SavedGame, replaces: impl Fn(&SavedGame) -> bool) -> Result<(), Fault> {
        let _turn = locked(&self.turn);
        match self.read(game.id) {
            Ok(here) if here.game == game.game => {
                self.write(game.id, &SavedGame { review: game.review.clone().or(here.review), ..game.clone() })
            }
            Ok(here) if here.has_moves_of(game) => Ok(()),
            Ok(here) if !replaces(&here) => self.write_beside(&here).and_then(|()| self.write(game.id, game)),
            Err(fault) if !fault.is_missing() && fault.may_hide_data() => self.write_beside(game),
            _ => self.write(game.id, game),
        }
    }

    /// Adds a game that may have gone on at another computer, and so leaves the file named by its id to that computer.
    pub(crate) fn add_beside(&self, game: &SavedGame) -> Result<(), Fault> {
        let _turn = locked(&self.turn);
        if self.has(game) { Ok(()) } else { self.write_beside(game) }
    }

    /// Adds a game from a backup, beside any other state of it that is here.
    pub fn merge(&self, game: &SavedGame) -> Result<(), Fault> {
        let _turn = locked(&self.turn);
        match self.read(game.id) {
            Err(fault) if fault.is_missing() => self.write(game.id, game),
            Ok(here) if here.game == game.game => {
                let kind = if here.kind.was_played_elsewhere() { here.kind.max(game.kind) } else { here.kind };
                let both = SavedGame { kind, review: here.review.clone().or(game.review.clone()), ..here.clone() };
                if both == here { Ok(()) } else { self.write(game.id, &both) }
            }
            _ => self.write_beside(&SavedGame { id: GameId::of_moves(&game.game), ..game.clone() }),
        }
    }

    /// Writes a game under a name made from its moves, so that no other line can replace it, here or through syncing.
    fn write_beside(&self, game: &SavedGame) -> Result<(), Fault> {
        let name = GameId::of_moves(&game.game);
        if self.read(name).is_ok() { Ok(()) } else { self.write(name, game) }
    }

    pub(crate) fn has(&self, game: &SavedGame) -> bool {
        let is_under = |id| self.read(id).is_ok_and(|here| here.has_moves_of(game));
        is_under(game.id) || is_under(GameId::of_moves(&game.game))
    }

    /// Updates a save from the history, if the history has all the moves of its game and perhaps more.
    pub(crate) fn catch_up(&self, save: &mut Save) {
        let Some(game) = save.game.as_mut().filter(|game| !game.archived) else { return };
        let is_later = |past: &SavedGame| past.undos >= game.undos && past.has_moves_of(game);
        let Some(past) = self.read(game.id).ok().filter(is_later) else { return };
        *game =
            SavedGame { counted: game.counted, goal_counted: game.goal_counted, archived: true, review: None, ..past };
        save.count();
    }

    /// Keeps a review with its game. Returns `false` if the history doesn't have those very moves.
    pub fn attach_review(&self, reviewed: &SavedGame, review: StoredReview) -> Result<bool, Fault> {
        let _turn = locked(&self.turn);
        match read_game(&self.path_of(reviewed.id)) {
            Ok(here) if here.game == reviewed.game => {
                self.write(reviewed.id, &SavedGame { review: Some(Arc::new(review)), ..here }).map(|()| true)
            }
            Err(fault) if !fault.is_missing() => Err(fault),
            _ => Ok(false),
        }
    }

    /// Says whether an imported game is the player's own. Any other game stays as it is.
    pub fn claim(&self, id: GameId, is_own: bool) -> Result<(), Fault> {
        let _turn = locked(&self.turn);
        let (here, kind) = (read_game(&self.path_of(id))?, if is_own { GameKind::Claimed } else { GameKind::Imported });
        if here.kind.was_played_elsewhere() { self.write(id, &SavedGame { kind, ..here }) } else { Ok(()) }
    }

    /// Whether it has other moves than `game`'s under its id, or a file that can't be read.
    pub fn has_other_state_of(&self, game: &SavedGame) -> bool {
        self.read(game.id).map_or_else(|fault| !fault.is_missing(), |here| here.game != game.game)
    }

    /// Also deletes the earlier states that the listing hid behind it.
    pub fn delete(&self, id: GameId) -> Result<(), Fault> {
        let _turn = locked(&self.turn);
        let is_behind = |row: &&Row| row.hidden_by == Some(id);
        let hidden: Vec<_> = locked(&self.unusual).values().filter(is_behind).map(|row| row.game.id).collect();
        let delete = |id| ignore_missing(atomic::patiently(|| fs::remove_file(self.path_of(id))));
        Ok(hidden.into_iter().chain([id]).try_for_each(delete)?)
    }

    pub fn list(&self, watch: &mut Watch) -> Result<Listing, Fault> {
        self.listing(true, watch)
    }

    /// Like [`Self::list`], but it leaves the index as it is.
    pub fn list_without_writing(&self) -> Result<Listing, Fault> {
        self.listing(false, &mut |_| Ok(()))
    }

    fn listing(&self, may_write: bool, watch: &mut Watch) -> Result<Listing, Fault> {
        let (listing, unusual) = listing::list(&self.folder, &self.cache, may_write, watch)?;
        *locked(&self.unusual) = unusual.into_iter().map(|row| (row.game.id, row)).collect();
        Ok(listing)
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
