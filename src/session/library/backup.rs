//! Writing a backup, and restoring one after it has been checked.

use std::path::PathBuf;

use store::{Backup, GameId};

use super::Library;
use super::work::Task;
use crate::session::message::Message;
use crate::session::notice::{Attempt, Notice};
use crate::session::play::Play;

/// The share of a restore that is spent on backing up what is here.
const SAFEGUARD_SHARE: f32 = 0.3;

impl Library {
    /// A backup that has passed its check, and waits for the player's yes.
    pub fn checked_backup(&self) -> Option<&Backup> {
        self.checked_backup.as_ref().map(|(_, backup)| &**backup)
    }

    pub fn back_up(&mut self, path: PathBuf, play: &Play) {
        let (state, saved, unopened) = (play.state().clone(), play.writer().barrier(), play.unopened());
        let (folders, now) = (self.folders.clone(), self.services.clock.wall().as_second());
        self.start(Task::BackUp, move |history, watch| {
            let unarchived = saved.wait();
            let past_games = folders
                .check_not_own(&path)
                .and_then(|()| Backup::write(&path, now, &state, history, &unarchived, watch))
                .map_err(|cause| Attempt::BackUp(path.clone()).failed(cause))?;
            Ok(vec![Message::Notice(Notice::BackedUp { path, files: unopened, past_games })])
        });
    }

    pub fn check_backup(&mut self, path: PathBuf) {
        self.start(Task::CheckBackup, move |_, watch| match Backup::read(&path, watch, |_| Ok(())) {
            Ok(backup) => Ok(vec![Message::BackupChecked(path, Box::new(backup))]),
            Err(cause) => Err(Attempt::ReadBackup(path).failed(cause)),
        });
    }

    /// Restores the checked backup. What is here now is backed up first, so that the restore can be taken back.
    pub fn restore(&mut self, play: &Play) {
        let Some((path, _)) = self.checked_backup.take() else { return };
        let (present, saved) = (play.state().clone(), play.writer().barrier());
        let (folder, now) = (self.folders.data.clone(), self.services.clock.wall().as_second());
        self.start(Task::Restore, move |history, watch| {
            let unarchived = saved.wait();
            let mut names = (now..).map(|time| folder.join(format!("before-restore-{time}.ron")));
            let before = names.find(|path| !path.exists()).unwrap_or_default();
            Backup::write(&before, now, &present, history, &unarchived, &mut |share| watch(share * SAFEGUARD_SHARE))
                .map_err(|cause| Attempt::BackUp(before.clone()).failed(cause))?;
            let watch = &mut |share| watch(SAFEGUARD_SHARE + share * (1.0 - SAFEGUARD_SHARE));
            let mut backup = Backup::read(&path, watch, |game| history.merge(&game))
                .map_err(|cause| Attempt::RestoreHistory.failed(cause))?;
            // A game that was played on after the backup keeps its place in the history.
            for game in backup.state.games_mut().filter(|game| history.has_other_state_of(game)) {
                game.id = GameId::random();
            }
            Ok(vec![Message::Restored(Box::new(backup)), Message::Notice(Notice::Restored(before))])
        });
    }
}
