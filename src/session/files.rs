//! Commands that read or write files, and what comes of them.

use super::library::Done;
use super::saves::Saves;
use super::{AnalysisCommand, Attempt, LibraryCommand, Notice, Session};
use crate::formats::position;

impl Session {
    pub(super) fn apply_to_library(&mut self, command: LibraryCommand) {
        match command {
            LibraryCommand::Open(id) => self.library.open(id),
            LibraryCommand::Delete(id) => self.library.delete(id),
            LibraryCommand::Import(path) => self.library.import_file(path),
            LibraryCommand::Export(game, path) => self.library.export(*game, path),
            LibraryCommand::BackUp(_) | LibraryCommand::CheckBackup(_) if self.play.is_guest() => {}
            LibraryCommand::BackUp(path) => {
                let (state, saved) = (self.play.state().clone(), self.play.writer().barrier());
                self.library.back_up(state, self.saves.unopened(), saved, path);
            }
            LibraryCommand::CheckBackup(path) => self.library.check_backup(path),
            LibraryCommand::Restore => {
                if let Some(backup) = self.checked_backup.take() {
                    let (state, saved) = (self.play.state().clone(), self.play.writer().barrier());
                    self.library.restore(backup, state, saved, self.clock.wall());
                }
            }
            LibraryCommand::KeepPresent => self.checked_backup = None,
        }
    }

    pub(super) fn paste(&mut self, text: String) {
        let start = text.trim_start_matches('\u{FEFF}').trim_start();
        let looks_like_game = start.starts_with(['(', '/'])
            || start.starts_with("replay")
            || start.get(1..2) == Some("x") && start.get(3..4) == Some("-");
        if looks_like_game {
            return self.library.import_text(text);
        }
        match position::parse(&text) {
            Ok(board) => self.apply_to_analysis(AnalysisCommand::SetBoard(board)),
            Err(cause) => self.events.notice(Notice::Failed(Attempt::Paste.failed(cause))),
        }
    }

    pub(super) fn refresh_history(&mut self) {
        self.library.refresh(self.play.writer().barrier());
    }

    pub(super) fn poll_files(&mut self) {
        if self.saves.need_reopening() {
            self.reopen_saves();
        }
        for done in self.library.poll() {
            match done {
                Done::Told(notice) => self.events.notice(notice),
                Done::Opened(game, request) if !self.library.is_latest(request) => self.keep_import(&game),
                Done::Opened(game, _) => self.open_replay(*game),
                Done::BackupChecked(backup) => self.checked_backup = Some(*backup),
                Done::Restored(state, notice) => {
                    self.interrupt();
                    self.play.restore(*state);
                    self.events.notice(notice);
                }
            }
        }
    }

    /// Goes on from what is on disk, on the board that is showing.
    fn reopen_saves(&mut self) {
        self.interrupt();
        self.play.writer().barrier().wait();
        let (saves, play) = Saves::open(&self.folders, self.saves.lock.clone(), &self.waker, &self.clock, &self.events);
        self.saves = saves;
        let before = std::mem::replace(&mut self.play, play);
        if before.settings().practising {
            self.play.practise(before.current().clone());
        } else {
            self.play.resume(before.settings().size);
        }
        if !before.is_guest() {
            self.play.archive_displaced(before.state());
            self.events.notice(Notice::SavesAreBack);
        }
    }
}
