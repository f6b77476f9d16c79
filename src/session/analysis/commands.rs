//! What can be asked of the analysis board.

use rules::Symmetry;

use super::Analysis;
use crate::session::command::AnalysisCommand;
use crate::session::library::Library;
use crate::session::notice::Attempt;
use crate::session::play::{Help, Permission, Play};
use crate::session::pondering::Pondering;

impl Analysis {
    /// Any command pauses the best line, and any but an edit ends the check of a picture.
    pub fn apply(&mut self, command: AnalysisCommand, play: &mut Play, library: &mut Library) {
        let (was_playing, reading) = (self.best_line.pause(), self.reading.take());
        self.is_unsaved = true;
        match command {
            AnalysisCommand::SetBoard(board) => self.set_board(board),
            AnalysisCommand::Check(reading) => self.check(reading),
            AnalysisCommand::EndCheck(true) if let Some(reading) = reading => self.take(reading.board),
            AnalysisCommand::EndCheck(_) => {}
            AnalysisCommand::SetTile(square, tile) if let Some(reading) = reading => {
                self.correct(reading, square, tile)
            }
            AnalysisCommand::Open(tree) => self.open(*tree),
            AnalysisCommand::SetTile(square, tile) => self.set_tile(square, tile),
            AnalysisCommand::RandomTile => self.place_random_tile(),
            AnalysisCommand::Slide(direction) => self.slide(direction),
            AnalysisCommand::Undo if self.can_undo() => self.undo(),
            AnalysisCommand::Redo => self.redo(),
            AnalysisCommand::GoTo(place, moves_on) => self.go_to(place, moves_on),
            AnalysisCommand::PreviousVariation => self.switch_variation(false),
            AnalysisCommand::NextVariation => self.switch_variation(true),
            AnalysisCommand::Flip => self.mirror(Symmetry::FLIP),
            AnalysisCommand::Turn => self.mirror(Symmetry::turn_of(self.board().shape())),
            AnalysisCommand::PlayBestMove => _ = self.play_best(),
            AnalysisCommand::ToggleBestLine if !was_playing && self.shows_values => {
                self.place_random_tile();
                self.advise();
                self.best_line.play_at(self.services.clock.monotonic());
            }
            AnalysisCommand::ToggleThinking if self.advice().is_some_and(Pondering::is_thinking) => self.rest(),
            AnalysisCommand::ToggleThinking => self.advise(),
            AnalysisCommand::SetJudge(judge) => self.set_judge(judge),
            AnalysisCommand::FollowGame => self.follow(play),
            AnalysisCommand::ShowValues if play.request(Help::Values(self.slid_from())) => self.show_values(true),
            AnalysisCommand::Undo | AnalysisCommand::ToggleBestLine | AnalysisCommand::ShowValues => {}
            AnalysisCommand::Keep(name) => self.keep(name, library),
            AnalysisCommand::OpenKept(id) => {
                if let Some(kept) = play.learning().kept.get(id) {
                    library.import_text(Attempt::OpenKept, kept.analysis.clone());
                }
            }
            AnalysisCommand::Discard(id) => play.edit_learning(|learning| learning.kept.discard(id)),
        }
    }

    /// Hides the values if the board has come to show the position of a game that still counts, by whatever route.
    pub fn guard(&mut self, play: &Play) {
        if self.shows_values && play.permission(Help::Values(self.slid_from())) != Permission::Free {
            self.show_values(false);
        }
    }
}
