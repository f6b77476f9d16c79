//! Commands that read or write files, and what comes of them.

use store::SavedGame;
use store::game_file::{self, Input};

use super::library::Done;
use super::{Activity, AnalysisCommand, Attempt, LibraryCommand, Notice, Session};

/// Text this short is read within a frame.
const QUICK_TEXT_BYTES: usize = 16 << 10;

impl Session {
    pub(super) fn apply_to_library(&mut self, command: LibraryCommand) {
        match command {
            LibraryCommand::Open(id) => self.library.open(id),
            LibraryCommand::Delete(id) => self.library.delete(id),
            LibraryCommand::Import(paths) => self.library.import_files(paths),
            LibraryCommand::Claim(ids, is_own) => self.claim(ids, is_own),
            LibraryCommand::StopReviewingClaims => self.stop_reviewing_claims(),
            LibraryCommand::Export(game, path) => self.library.export(*game, path),
            LibraryCommand::CheckBackup(_) if self.play.is_guest() => {}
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

    /// A position shows at once, so that the next key is for it. A game may be long, and is read by a worker.
    pub(super) fn open_text(&mut self, attempt: Attempt, text: String) {
        match (text.len() <= QUICK_TEXT_BYTES).then(|| game_file::read_any(text.as_bytes())) {
            Some(Ok(Input::Position(board))) => self.apply_to_analysis(AnalysisCommand::SetBoard(board)),
            Some(Ok(Input::Analysis(tree))) => self.apply_to_analysis(AnalysisCommand::Open(tree)),
            _ => self.library.import_text(attempt, text),
        }
    }

    /// One game is replayed, and several are shown in the history.
    pub(super) fn open_games(&mut self, games: Vec<SavedGame>) {
        match <[_; 1]>::try_from(games) {
            Ok([game]) => self.open_replay(game),
            Err(games) => {
                self.note_import(&games);
                games.iter().for_each(|game| self.keep_import(game));
                self.events.notice(Notice::Imported { games: games.len() });
                if self.activity() == Activity::History {
                    self.refresh_history();
                }
                self.enter(Activity::History);
            }
        }
    }

    pub(super) fn refresh_history(&mut self) {
        self.library.refresh(self.play.writer().barrier());
    }

    pub(super) fn poll_files(&mut self) {
        for done in self.library.poll().into_iter().flat_map(Done::parts) {
            match done {
                Done::Several(_) => {}
                Done::Kept(kept) => {
                    self.events.notice(Notice::Kept(kept.name.clone()));
                    self.play.edit_learning(|learning| learning.kept.add(kept));
                }
                Done::LeftAnalysis(left) => self.play.edit_learning(|learning| learning.analysis = left),
                Done::Reopened { tree, shows_values } => self.show_reopened_analysis(*tree, shows_values),
                Done::Claimed(ids, is_own) => self.take_claims(ids, is_own),
                Done::Told(notice) => {
                    if matches!(notice, Notice::Failed(_)) {
                        self.stay_open();
                    }
                    self.events.notice(notice);
                }
                Done::Lost => self.stay_open(),
                Done::Position(command, request) if self.library.is_latest(request) => self.apply_to_analysis(command),
                Done::Position(..) => {}
                Done::Opened(games, request) if self.library.is_latest(request) => self.open_games(games),
                Done::Opened(games, _) => games.iter().for_each(|game| self.keep_import(game)),
                Done::BackupChecked(path, backup) => self.checked_backup = Some((path, *backup)),
                Done::Restored(backup, notice) => {
                    self.interrupt();
                    self.play.restore(*backup);
                    self.events.notice(notice);
                }
            }
        }
        self.save_analysis();
    }
}
