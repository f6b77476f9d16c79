//! What can be asked of the analysis board, and the guard that every such request passes.

use std::time::Instant;

use engine::Judge;
use rules::{Board, Direction, GameTree, Place, Square, Symmetry, Tile};
use store::KeptId;

use crate::session::assists::Permission;
use crate::session::{Activity, Assist, Session};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisCommand {
    SetBoard(Board),
    Open(Box<GameTree>),
    SetTile(Square, Option<Tile>),
    RandomTile,
    Slide(Direction),
    Undo,
    /// One move on along the line, or on from its end to what undo has left.
    Redo,
    /// To a place, and so many moves on from there.
    GoTo(Place, usize),
    PreviousVariation,
    NextVariation,
    Flip,
    Turn,
    PlayBestMove,
    ToggleBestLine,
    /// Stops the judge, or starts it again.
    ToggleThinking,
    /// Takes the position of the game in play.
    FollowGame,
    ShowValues,
    SetJudge(Judge),
    /// The position with its lines, under a name.
    Keep(String),
    OpenKept(KeptId),
    Discard(KeptId),
}

impl Session {
    pub(in crate::session) fn apply_to_analysis(&mut self, command: AnalysisCommand) {
        self.screen.withdraw_question();
        let (analysis, now) = (&mut self.analysis, self.clock.monotonic());
        let was_playing = analysis.best_line.take().is_some();
        analysis.is_unsaved = true;
        match command {
            AnalysisCommand::SetBoard(board) => analysis.set_board(board),
            AnalysisCommand::Open(tree) => analysis.open(*tree),
            AnalysisCommand::SetTile(square, tile) => analysis.set_tile(square, tile),
            AnalysisCommand::RandomTile => analysis.place_random_tile(),
            AnalysisCommand::Slide(direction) => analysis.slide(direction),
            AnalysisCommand::Undo if analysis.can_undo() => analysis.undo(),
            AnalysisCommand::Undo => {}
            AnalysisCommand::Redo => analysis.redo(),
            AnalysisCommand::GoTo(place, moves_on) => analysis.go_to(place, moves_on),
            AnalysisCommand::PreviousVariation => analysis.switch_variation(false),
            AnalysisCommand::NextVariation => analysis.switch_variation(true),
            AnalysisCommand::Flip => analysis.mirror(Symmetry::FLIP),
            AnalysisCommand::Turn => analysis.mirror(Symmetry::turn_of(analysis.board().shape())),
            AnalysisCommand::PlayBestMove => _ = analysis.play_best(),
            AnalysisCommand::ToggleBestLine if was_playing || !analysis.shows_values => {}
            AnalysisCommand::ToggleBestLine => {
                analysis.place_random_tile();
                analysis.advise();
                analysis.best_line = Some(now);
            }
            AnalysisCommand::ToggleThinking if analysis.advice().is_some_and(|advice| advice.is_thinking()) => {
                analysis.stop();
            }
            AnalysisCommand::ToggleThinking => analysis.advise(),
            AnalysisCommand::SetJudge(judge) => analysis.set_judge(judge),
            AnalysisCommand::FollowGame => analysis.follow(*self.play.current().game.board()),
            AnalysisCommand::ShowValues => return self.ask_for(Assist::Values),
            AnalysisCommand::Keep(name) => self.keep_analysis(name),
            AnalysisCommand::OpenKept(id) => self.open_kept(id),
            AnalysisCommand::Discard(id) => self.play.edit_learning(|learning| learning.kept.discard(id)),
        }
        self.enter(Activity::Analyse);
        self.guard_analysis();
        self.save_analysis();
    }

    pub(in crate::session) fn show_reopened_analysis(&mut self, tree: GameTree, shows_values: bool) {
        self.analysis.reopen(tree, shows_values);
        self.guard_analysis();
        if self.activity() == Activity::Analyse {
            self.analysis.advise();
        }
    }

    pub(in crate::session) fn guard_analysis(&mut self) {
        if self.permission(Assist::Values) != Permission::Free {
            self.analysis.show_values(false);
        }
    }

    /// Returns when the best line next needs a frame. An opinion that it waits for wakes the window by itself.
    pub(in crate::session) fn poll_analysis(&mut self, now: Instant) -> Option<Instant> {
        if self.analysis.poll(now) {
            self.analysis.is_unsaved = true;
            self.guard_analysis();
            self.save_analysis();
        }
        self.analysis.best_line.filter(|&due| due > now)
    }
}
