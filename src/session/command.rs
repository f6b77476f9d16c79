//! Everything that a front end can ask of the session.

use std::path::PathBuf;

use coach::{Endgame, Rule};
use engine::Judge;
use picture::Reading;
use rules::{Board, Direction, GameTree, Mode, Place, Shape, Square, Tile};
use store::{GameId, GoalAnswer, KeptId, Practice, SavedGame, Settings};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Activity {
    #[default]
    Play,
    /// Choosing a board and a mode.
    Choose,
    Records,
    History,
    Replay,
    Analyse,
    Learn,
    /// A puzzle, a lesson, a challenge or a try in the trainer.
    Exercise,
    Help,
    Settings,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Each of these also brings the game in play to the screen.
    Play(PlayCommand),
    Replay(ReplayCommand),
    Analysis(AnalysisCommand),
    Library(LibraryCommand),
    Learn(LearnCommand),
    Line(LineCommand),
    Close(CloseCommand),
    /// Goes to an activity, as a click on its tab does.
    Open(Activity),
    /// Takes one step out of whatever the player is in.
    Back,
    /// Answers the open question with yes.
    Confirm,
    Dismiss,
    /// Imports the text if it is a game, and puts it on the analysis board if it is a position.
    Paste(String),
    /// Reads a board from a picture of this width and height, with four bytes a pixel.
    PastePicture([u32; 2], Vec<u8>),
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
    /// Starts a new game, or in practice goes back to the same start.
    Restart,
    AnswerGoal(GoalAnswer),
    Resume(Shape, Mode),
    /// Starts a new game on that board and in that mode.
    Start(Shape, Mode),
    ResumePractice,
    Practise(Practice),
    Assist(Assist),
    ToggleAutoplay,
    PauseAutoplay,
    Review,
    /// Starts a practice game from just before the turning point of the game that has ended.
    RetryFromTurn,
    /// Puts away what the live coach has said.
    IgnoreCoach,
    /// Shows the lines that explain the hint, or the live coach's remark.
    ShowLines,
    /// Switches between a hint in words and every slide's value.
    ToggleHintValues,
    Guide(GuideCommand),
}

/// An answer to the coach of a guided game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuideCommand {
    /// Slides in the example if one is shown, and otherwise in the game.
    Slide(Direction),
    ShowExample,
    /// Leaves the new rule and its example.
    GoOn,
    /// Takes a lost game back to a checkpoint.
    GoBack,
    /// Ends a game that has made its goal, and goes on to Classic.
    Finish,
}

impl From<GuideCommand> for Command {
    fn from(command: GuideCommand) -> Self {
        Self::Play(PlayCommand::Guide(command))
    }
}

/// A kind of help, which may take a game out of the records.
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
    /// A return to before the move that the live coach spoke of.
    TakeBack,
}

/// The player is asked this before a command that can't be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    NewGame,
    FirstAssist(Assist),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayCommand {
    /// Goes to the board after this many moves, or to the end.
    Seek(usize),
    Previous,
    Next,
    /// These two go from one card of the story to another while one is shown.
    PreviousError,
    NextError,
    /// The graph is to show so many moves, from the one with the first index on.
    Zoom(usize, usize),
    ZoomIn,
    ZoomOut,
    /// Zooms to the stage with this number, counted from 0.
    ShowStage(usize),
    PreviousStage,
    NextStage,
    TogglePlayback,
    StartReview,
    CancelReview,
    SetJudge(Judge),
    /// Goes to the card with this number, counted from 0.
    ShowCard(usize),
    /// Answers the card with a slide, or asks to be shown.
    Answer(Option<Direction>),
    PlayFromHere,
    Analyse,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryCommand {
    Open(GameId),
    Delete(GameId),
    /// Imports files, or the files in folders.
    Import(Vec<PathBuf>),
    /// Says whether these imported games, listed oldest first, are the player's own.
    Claim(Vec<GameId>, bool),
    StopReviewingClaims,
    Export(Box<SavedGame>, PathBuf),
    BackUp(PathBuf),
    /// Reads a backup, which then waits for one of the next two.
    CheckBackup(PathBuf),
    Restore,
    KeepPresent,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisCommand {
    SetBoard(Board),
    /// Shows what was read from a picture, for the player to check.
    Check(Reading),
    /// Takes the board that is being checked, or with `false` drops it.
    EndCheck(bool),
    Open(Box<GameTree>),
    SetTile(Square, Option<Tile>),
    RandomTile,
    Slide(Direction),
    Undo,
    /// Goes one move along the line, or at its end restores an edit that was undone.
    Redo,
    /// Goes to a place in the tree, and then this many moves further.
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
    /// Stores the position and its variations under a name.
    Keep(String),
    OpenKept(KeptId),
    Discard(KeptId),
}

/// What [`Activity::Learn`] shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Shelf {
    /// The path, and what there is to do today.
    #[default]
    Home,
    Challenges,
    Lessons,
    /// The page of a rule, with its example.
    Rule(Rule),
    Endgames,
}

/// What is being trained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Each try starts from another position in this formation.
    Endgame(Endgame),
    Position(Board),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnCommand {
    Open(Shelf),
    /// Starts the challenge with this index in the list.
    StartChallenge(usize),
    /// Starts a round of the puzzles that are due.
    StartPuzzles,
    /// Starts at the first unsolved position, or at the beginning if the lesson is done.
    StartLesson(Rule),
    /// Resumes an unfinished try at this subject, or else starts a new one.
    Train(Subject),
    /// Starts a new try from this position.
    TrainFrom(Board),
    ReplayTry,
    AnalyseTry,
    Slide(Direction),
    TryAgain,
    /// These two are for a challenge.
    Hint,
    Undo,
    /// Moves on after a right answer, and starts again after a wrong one or a finished try.
    GoOn,
}

/// One of the two lines that the coach compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Better,
    Worse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineCommand {
    /// Plays that line from its start.
    Choose(Side),
    /// Goes to the board after this many steps.
    Seek(usize),
    Previous,
    Next,
    TogglePlayback,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CloseCommand {
    Request,
    Stay,
    /// Writes a backup there, and closes once that has worked.
    SaveElsewhere(PathBuf),
    /// Cancels the work in flight, and gives up what can't be saved.
    Anyway,
    /// The system is ending the program, and nobody is there to be asked.
    Unasked,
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
