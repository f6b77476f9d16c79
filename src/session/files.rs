//! Commands that read or write files, and what comes of them.

use super::library::Done;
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
                self.library.back_up(state, self.saves.unopened(), saved, path, self.clock.wall());
            }
            LibraryCommand::CheckBackup(path) => self.library.check_backup(path),
            LibraryCommand::Restore => {
                if let Some((path, _)) = self.checked_backup.take() {
                    let (state, saved) = (self.play.state().clone(), self.play.writer().barrier());
                    self.library.restore(path, state, saved, self.clock.wall());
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
        for done in self.library.poll() {
            match done {
                Done::Told(notice) => self.events.notice(notice),
                Done::Opened(game, request) if !self.library.is_latest(request) => self.keep_import(&game),
                Done::Opened(game, _) => self.open_replay(*game),
                Done::BackupChecked(path, backup) => self.checked_backup = Some((path, *backup)),
                Done::Restored(state, notice) => {
                    self.interrupt();
                    self.play.restore(*state);
                    self.events.notice(notice);
                }
            }
        }
    }
}
