//! Everything that a front end can ask of the session.

use std::path::PathBuf;

use engine::Judge;
use rules::{Direction, Mode, Shape, Tile};
use store::{GameId, GoalAnswer, SavedGame, Settings};

use super::{Activity, AnalysisCommand, CloseCommand, LearnCommand, LineCommand, Practice};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// These also show the game in play.
    Play(PlayCommand),
    Replay(ReplayCommand),
    Analysis(AnalysisCommand),
    Library(LibraryCommand),
    Learn(LearnCommand),
    Line(LineCommand),
    Close(CloseCommand),
    /// As a click on its tab does.
    Open(Activity),
    /// One step out of whatever the player is in.
    Back,
    /// Yes to the open question.
    Confirm,
    Dismiss,
    /// A game is imported, and a position goes to the analysis board.
    Paste(String),
    SetPreferences(Box<Settings>),
    /// Whether autoplay is the player's own program, and not the agent in the settings.
    ChooseProgram(bool),
    ResetRecords(Shape, Mode),
    SetSprintTarget(Shape, Tile),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    Slide(Direction),
    Undo,
    Redo,
    NewGame,
    /// A new game, or in practice the same start again.
    Restart,
    AnswerGoal(GoalAnswer),
    Resume(Shape, Mode),
    /// A new game there.
    Start(Shape, Mode),
    ResumePractice,
    Practise(Practice),
    Assist(Assist),
    ToggleAutoplay,
    PauseAutoplay,
    Review,
    /// As practice, from just before the move at which the game that has ended turned.
    RetryFromTurn,
    /// Puts away what the live coach has said.
    IgnoreCoach,
    /// Those of the hint, or of what the live coach has said.
    ShowLines,
    /// Between a hint in words and every slide's value.
    ToggleHintValues,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assist {
    Hint,
    Autoplay,
    Step,
    /// The analysis board's values, for the position in play.
    Values,
    /// A review of the game in play.
    Review,
    /// An undo, once the review of the game's end has been seen.
    Undo,
    /// The live coach, in a game that was begun without it.
    Coach,
    /// Back to before the move that the live coach spoke of.
    TakeBack,
}

/// Asked before a command that can't be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    NewGame,
    FirstAssist(Assist),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayCommand {
    /// To the board after this many moves, or to the end.
    Seek(usize),
    Previous,
    Next,
    /// These two go from one scene of the story to another while one is shown.
    PreviousError,
    NextError,
    /// The graph is to show so many moves, from the one with the first index on.
    Zoom(usize, usize),
    ZoomIn,
    ZoomOut,
    /// With its number, from 0.
    ShowStage(usize),
    PreviousStage,
    NextStage,
    TogglePlayback,
    StartReview,
    CancelReview,
    SetJudge(Judge),
    /// These two take the number of a scene, from 0.
    ShowScene(usize),
    Retry(usize),
    Attempt(Direction),
    PlayFromHere,
    Analyse,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryCommand {
    Open(GameId),
    Delete(GameId),
    /// Files, or folders of them.
    Import(Vec<PathBuf>),
    /// Whether these imported games, the oldest first, are the player's own.
    Claim(Vec<GameId>, bool),
    StopReviewingClaims,
    Export(Box<SavedGame>, PathBuf),
    BackUp(PathBuf),
    /// Reads a backup, which then waits for one of the next two.
    CheckBackup(PathBuf),
    Restore,
    KeepPresent,
}

macro_rules! part_of_command {
    ($($variant:ident($part:ty)),*) => {$(
        impl From<$part> for Command {
            fn from(command: $part) -> Self {
                Self::$variant(command)
            }
        }
    )*};
}

part_of_command!(
    Play(PlayCommand),
    Replay(ReplayCommand),
    Analysis(AnalysisCommand),
    Library(LibraryCommand),
    Learn(LearnCommand),
    Line(LineCommand),
    Close(CloseCommand)
);
