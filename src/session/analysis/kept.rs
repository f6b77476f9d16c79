//! What is stored of the analysis board: the board as it stands, and the positions that the player keeps.
//!
//! An analysis may be long, so only workers read and write its text.

use store::game_file::GameFileError;
use store::{Kept, LeftAnalysis};

use super::Analysis;
use crate::session::library::{Library, Task};
use crate::session::message::Message;
use crate::session::notice::{Attempt, Notice};
use crate::session::play::Play;

impl Analysis {
    pub(super) fn keep(&self, name: String, library: &mut Library) {
        let (tree, date) = (self.tree.clone(), self.services.clock.wall().as_second());
        library.start(Task::KeepAnalysis, move |_, _| {
            let kept = Kept::new(&name, formats::analysis::write(&tree), date);
            let notice = Message::Notice(Notice::Kept(kept.name.clone()));
            Ok(vec![notice, Message::EditLearning(Box::new(|learning| learning.kept.add(kept)))])
        });
    }

    /// One worker saves at a time, so that an earlier state never arrives after a later one.
    pub fn save(&mut self, play: &mut Play, library: &mut Library) {
        if library.work().any(|work| work.task == Task::KeepAnalysis) || !std::mem::take(&mut self.is_unsaved) {
            return;
        } else if self.follows_game {
            return play.edit_learning(|learning| learning.analysis = None);
        }
        let (tree, shows_values, date) = (self.tree.clone(), self.shows_values, self.services.clock.wall().as_second());
        library.start(Task::KeepAnalysis, move |_, _| {
            let left = LeftAnalysis::new(&tree, shows_values, date);
            Ok(vec![Message::EditLearning(Box::new(|learning| learning.analysis = Some(left)))])
        });
    }

    /// Reads the analysis that was left at the last close, and answers with [`Message::AnalysisReopened`].
    pub fn load(play: &Play, library: &mut Library) {
        let Some(left) = play.learning().analysis.clone() else { return };
        library.start(Task::Open, move |_, _| {
            let tree = left.tree().map_err(|cause| Attempt::OpenKept.failed(GameFileError::Input(cause.into())))?;
            Ok(vec![Message::AnalysisReopened { tree: Box::new(tree), shows_values: left.shows_values }])
        });
    }
}
