//! A game as files hold it, and the check that it passes on its way back.

use std::sync::Arc;

use formats::{position, steps};
use rules::{Game, Mode, Opening, OpeningTile, Shape, Tile};
use serde::{Deserialize, Serialize};

use crate::file::Fault;
use crate::file::document::is_default;
use crate::model::{AgentName, Day, Ending, GameId, GameKind, GoalAnswer, ModeData, SavedGame, StoredReview, ToBeat};

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredGame {
    pub id: GameId,
    pub mode: Mode,
    pub kind: GameKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub agent: Option<AgentName>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub handovers: Vec<usize>,
    pub date: i64,
    pub seed: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub day: Option<Day>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub target: Option<Tile>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_beat: ToBeat,
    pub shape: Shape,
    pub start: Start,
    /// The moves must lead to this score and `position`. That shows up damage which is still legal play.
    pub score: u64,
    pub position: String,
    pub undos: u32,
    pub counted: bool,
    pub goal_counted: bool,
    pub goal_answer: Option<GoalAnswer>,
    pub archived: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub longest_ending: Option<Ending>,
    pub moves: String,
    pub undone: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub review: Option<StoredReview>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Start {
    /// Two tiles, written like moves whose direction means nothing.
    Tiles(String),
    Position(String),
}

impl StoredGame {
    pub(crate) fn of(saved: &SavedGame) -> Self {
        let game = &saved.game;
        Self {
            id: saved.id,
            mode: saved.mode(),
            kind: saved.kind,
            agent: saved.agent.clone(),
            handovers: saved.handovers.clone(),
            date: saved.date,
            seed: saved.seed,
            day: saved.day(),
            target: saved.target(),
            to_beat: saved.to_beat,
            shape: game.shape(),
            start: match game.opening() {
                Opening::Dealt(_, tiles) => Start::Tiles(steps::write(tiles.into_iter().map(OpeningTile::as_step))),
                Opening::Position(board) => Start::Position(position::write(&board)),
            },
            score: game.score(),
            position: position::write(game.board()),
            undos: saved.undos,
            counted: saved.counted,
            goal_counted: saved.goal_counted,
            goal_answer: saved.goal_answer,
            archived: saved.archived,
            longest_ending: saved.longest_ending,
            moves: steps::write(game.steps_from(0)),
            undone: steps::write(saved.line().steps_from(game.moves())),
            review: saved.review.as_deref().cloned(),
        }
    }

    /// Plays the moves through.
    pub(crate) fn check(self) -> Result<SavedGame, Fault> {
        let opening = match &self.start {
            Start::Tiles(text) => match steps::parse(text).as_deref() {
                Ok(&[first, second]) => Opening::Dealt(self.shape, [first, second].map(OpeningTile::from_step)),
                _ => return Err(Fault::Start),
            },
            Start::Position(text) => Opening::Position(position::parse_stored(text).map_err(|_| Fault::Start)?),
        };
        let (moves, undone) = (steps::parse(&self.moves)?, steps::parse(&self.undone)?);
        let mut game = Game::replay(opening, moves.iter().chain(&undone).copied())?;
        let future = (!undone.is_empty()).then(|| game.clone());
        game.truncate(moves.len());
        if (game.shape(), game.score(), position::write(game.board())) != (self.shape, self.score, self.position) {
            return Err(Fault::Inconsistent);
        }
        Ok(SavedGame {
            id: self.id,
            mode_data: ModeData::of(self.mode, self.day, self.target).map_err(Fault::MissingField)?,
            kind: self.kind,
            agent: self.agent,
            handovers: self.handovers,
            date: self.date,
            seed: self.seed,
            to_beat: self.to_beat,
            game,
            future,
            undos: self.undos,
            counted: self.counted,
            goal_counted: self.goal_counted,
            goal_answer: self.goal_answer,
            archived: self.archived,
            longest_ending: self.longest_ending,
            review: self.review.map(Arc::new),
        })
    }
}
