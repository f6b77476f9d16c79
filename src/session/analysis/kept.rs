//! What is stored of the analysis board: the board as it stands, and the positions that the player keeps.
//!
//! An analysis may be long, so only workers read and write its text.

use store::game_file::GameFileError;
use store::{Kept, KeptId, KeptPositions, LeftAnalysis};

use crate::session::library::Done;
use crate::session::{Attempt, Session, Task};

impl Session {
    pub fn kept_positions(&self) -> &KeptPositions {
        &self.play.state().learning.kept
    }

    pub(super) fn keep_analysis(&mut self, name: String) {
        let (tree, date) = (self.analysis.tree.clone(), self.clock.wall().as_second());
        let keep = move || Kept::new(&name, formats::analysis::write(&tree), date);
        self.library.start(Task::KeepAnalysis, move |_, _| Ok(Some(Done::Kept(keep()))));
    }

    pub(super) fn open_kept(&mut self, id: KeptId) {
        if let Some(kept) = self.kept_positions().get(id) {
            self.open_text(Attempt::OpenKept, kept.analysis.clone());
        }
    }

    /// One worker at a time, so that an earlier state never arrives after a later one.
    pub(in crate::session) fn save_analysis(&mut self) {
        if self.work().any(|work| work.task == Task::KeepAnalysis) || !std::mem::take(&mut self.analysis.is_unsaved) {
            return;
        }
        let tree = (!self.analysis.follows_game).then(|| self.analysis.tree.clone());
        let (shows_values, date) = (self.analysis.shows_values, self.clock.wall().as_second());
        if tree.is_some() || self.play.state().learning.analysis.is_some() {
            let leave = move || tree.map(|tree| LeftAnalysis::new(&tree, shows_values, date));
            self.library.start(Task::KeepAnalysis, move |_, _| Ok(Some(Done::LeftAnalysis(leave()))));
        }
    }

    pub(in crate::session) fn reopen_analysis(&mut self) {
        if let Some(left) = self.play.state().learning.analysis.clone() {
            self.library.start(Task::Open, move |_, _| {
                let tree = left.tree().map_err(|cause| Attempt::OpenKept.failed(GameFileError::Input(cause.into())))?;
                Ok(Some(Done::Reopened { tree: Box::new(tree), shows_values: left.shows_values }))
            });
        }
    }
}
