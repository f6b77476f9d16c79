//! What one part of the session has to tell the others. Parts never call each other: the session delivers these.

use std::path::PathBuf;

use coach::Moment;
use engine::Judge;
use rules::{Game, GameTree};
use store::game_file::Input;
use store::{Backup, GameId, Learning, SavedGame};

use super::command::{Activity, Command, Question};
use super::notice::Notice;

pub enum Message {
    /// Does what the player could have asked for.
    Command(Command),
    Enter(Activity),
    Ask(Question),
    /// Tells the player something, after the messages before it have had their effect.
    Notice(Notice),
    EditLearning(Box<dyn FnOnce(&mut Learning) + Send>),
    Replay(Box<SavedGame>),
    /// Starts a practice game that has this many of the game's moves.
    PractiseFrom(Box<Game>, usize),
    /// The player's own move has ended the game in play.
    GameEnded,
    /// Another window or program has changed the game on the board.
    GameReplaced,
    /// A file or a text has been read. `request` tells whether the player has asked for another since.
    Opened {
        input: Input,
        request: u64,
    },
    /// The analysis that was left at the last close has been read.
    AnalysisReopened {
        tree: Box<GameTree>,
        shows_values: bool,
    },
    HistoryListed,
    /// The history has marked these games as the player's own, or as not.
    Claimed(Vec<GameId>, bool),
    BackupChecked(PathBuf, Box<Backup>),
    /// The backup's history is in place, and its games and records are still to be taken.
    Restored(Box<Backup>),
    FileWorkFailed,
    /// A review has judged more of its game, or found its story.
    ReviewAdvanced,
    /// The history has been given a game's review.
    ReviewStored {
        counts_for_path: bool,
    },
    /// A judge has found these mistakes in the player's own moves.
    Mistakes(Judge, Vec<Moment>),
}
