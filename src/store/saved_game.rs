//! A game with all that is known about it besides its moves, and its stored form.

use std::fmt;
use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::formats::{position, steps};
use crate::rules::{Dealer, Game, Opening, OpeningTile, Shape};

/// Names a game's file in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(pub u64);

impl GameId {
    pub fn random() -> Self {
        Self(random_seed())
    }

    /// Follows from the moves, so that a game that arrives twice is in the history once.
    pub fn of_moves(game: &Game) -> Self {
        let [moves, start] = [steps::write(game.steps_from(0)).as_bytes(), game.standing_after(0).board.exponents()]
            .map(crc32fast::hash);
        Self(u64::from(moves) << 32 | u64::from(start ^ game.score() as u32))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum GameKind {
    Ordinary,
    /// A hint or autoplay was used.
    Assisted,
    Practice,
    Imported,
}

impl GameKind {
    pub const ALL: [Self; 4] = [Self::Ordinary, Self::Assisted, Self::Practice, Self::Imported];
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ordinary => "Ordinary",
            Self::Assisted => "Assisted",
            Self::Practice => "Practice",
            Self::Imported => "Imported",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GoalAnswer {
    KeepGoing,
    Finish,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct SavedGame {
    pub id: GameId,
    pub kind: GameKind,
    /// When it was last played, in seconds since 1970.
    pub date: i64,
    pub seed: u64,
    pub game: Game,
    /// A practice game as it was before moves were taken back, for redo.
    pub future: Option<Game>,
    pub undo_used: bool,
    pub counted: bool,
    pub goal_counted: bool,
    pub goal_answer: Option<GoalAnswer>,
    /// Whether the history has had the game as it now stands, with any moves that are left to redo.
    pub archived: bool,
}

impl Document for SavedGame {
    const FORMAT: &'static str = "twenty48 game";
}

impl SavedGame {
    pub fn new(game: Game, seed: u64, kind: GameKind) -> Self {
        Self {
            id: GameId::random(),
            kind,
            date: now(),
            seed,
            game,
            future: None,
            undo_used: false,
            counted: false,
            goal_counted: false,
            goal_answer: None,
            archived: false,
        }
    }

    pub fn deal(size: Shape, seed: u64, kind: GameKind) -> Self {
        Self::new(Game::deal(size, Dealer::new(seed)), seed, kind)
    }

    /// No move is left, or the player chose to stop at the goal.
    pub fn has_ended(&self) -> bool {
        self.goal_answer == Some(GoalAnswer::Finish) || self.game.board().is_over()
    }
}

pub fn random_seed() -> u64 {
    use rand::TryRng;
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| RandomState::new().hash_one(std::time::Instant::now()))
}

pub fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

#[derive(Serialize, Deserialize)]
struct Stored {
    id: GameId,
    kind: GameKind,
    date: i64,
    seed: u64,
    #[serde(with = "super::side")]
    size: Shape,
    start: Start,
    /// With `position`, what the moves must lead to: it shows up damage that is still legal play.
    score: u64,
    position: String,
    undo_used: bool,
    counted: bool,
    goal_counted: bool,
    goal_answer: Option<GoalAnswer>,
    archived: bool,
    moves: String,
    undone: String,
}

#[derive(Serialize, Deserialize)]
enum Start {
    /// Two tiles, written like moves whose direction means nothing.
    Tiles(String),
    Position(String),
}

impl From<SavedGame> for Stored {
    fn from(saved: SavedGame) -> Self {
        let SavedGame { id, kind, date, seed, game, future, undo_used, counted, goal_counted, goal_answer, archived } =
            saved;
        Self {
            id,
            kind,
            date,
            seed,
            size: game.shape(),
            start: match game.opening() {
                Opening::Dealt(_, tiles) => Start::Tiles(steps::write(tiles.into_iter().map(OpeningTile::as_step))),
                Opening::Position(board) => Start::Position(position::write(&board)),
            },
            score: game.score(),
            position: position::write(game.board()),
            undo_used,
            counted,
            goal_counted,
            goal_answer,
            archived,
            moves: steps::write(game.steps_from(0)),
            undone: future.map_or_else(String::new, |future| steps::write(future.steps_from(game.moves()))),
        }
    }
}

impl TryFrom<Stored> for SavedGame {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Stored { id, kind, date, seed, undo_used, counted, goal_counted, goal_answer, archived, .. } = stored;
        let opening = match &stored.start {
            Start::Tiles(text) => match steps::parse(text).as_deref() {
                Ok(&[first, second]) => Opening::Dealt(stored.size, [first, second].map(OpeningTile::from_step)),
                _ => return Err("its start tiles are unreadable".into()),
            },
            Start::Position(text) => Opening::Position(
                position::parse_stored(text).map_err(|cause| format!("its start position is unreadable: {cause}"))?,
            ),
        };
        let (moves, undone) = (steps::parse(&stored.moves)?, steps::parse(&stored.undone)?);
        let mut game = Game::replay(opening, moves.iter().chain(&undone).copied())?;
        let future = (!undone.is_empty()).then(|| game.clone());
        game.truncate(moves.len());
        if (game.shape(), game.score(), position::write(game.board())) != (stored.size, stored.score, stored.position) {
            return Err("its moves don't lead to the score and position that it states".into());
        }
        Ok(Self { id, kind, date, seed, game, future, undo_used, counted, goal_counted, goal_answer, archived })
    }
}
