//! A game with all that is known about it besides its moves.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use formats::steps;
use rules::{Dealer, Game, Mode, Shape, Tile, TileMade};
use serde::{Deserialize, Serialize};

use super::{AgentName, Day, ModeData, StoredReview, is_false_start};

/// Names a game's file in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(pub u64);

impl GameId {
    pub fn random() -> Self {
        Self(random_seed())
    }

    /// An id that follows from the moves, so that a game that arrives twice is in the history once.
    pub fn of_moves(game: &Game) -> Self {
        let [moves, start] = [steps::write(game.steps_from(0)).as_bytes(), game.standing_after(0).board.exponents()]
            .map(crc32fast::hash);
        Self(u64::from(moves) << 32 | u64::from(start ^ game.score() as u32))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum GameKind {
    Ordinary,
    /// A hint, autoplay or the coach was used.
    Assisted,
    Practice,
    Imported,
    /// Imported, and the player says that it is their own.
    Claimed,
}

impl GameKind {
    pub const ALL: [Self; 5] = [Self::Ordinary, Self::Assisted, Self::Practice, Self::Imported, Self::Claimed];

    pub fn was_played_elsewhere(self) -> bool {
        matches!(self, Self::Imported | Self::Claimed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GoalAnswer {
    KeepGoing,
    Finish,
}

/// The records as they stood when a game began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ToBeat {
    pub score: u64,
    pub tile: Option<Tile>,
}

/// Where a game ended, before moves were taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub moves: usize,
    /// The [`GameId::of_moves`] of the game as it ended.
    pub line: GameId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub mode_data: ModeData,
    pub kind: GameKind,
    /// The agent that made the latest move, unless the player did.
    pub agent: Option<AgentName>,
    /// The numbers of moves after which the game passed from the player to someone else, then back, and so on.
    pub handovers: Vec<usize>,
    /// When it was last played, in seconds since 1970.
    pub date: i64,
    pub seed: u64,
    pub to_beat: ToBeat,
    pub game: Game,
    /// The game as it was before moves were taken back, for redo.
    pub future: Option<Game>,
    pub undos: u32,
    pub counted: bool,
    pub goal_counted: bool,
    pub goal_answer: Option<GoalAnswer>,
    /// Whether the history has had the game as it now stands, with any moves that are left to redo.
    pub archived: bool,
    /// The longest ending that was taken back. The history keeps it until the game ends again after at least as many
    /// moves.
    pub longest_ending: Option<Ending>,
    /// Only the history's copy of a game has one.
    pub review: Option<Arc<StoredReview>>,
}

impl SavedGame {
    /// Makes a Classic game, unless `kind` says that it is practice. It is dated by the system's clock.
    pub fn new(game: Game, seed: u64, kind: GameKind) -> Self {
        Self {
            id: GameId::random(),
            mode_data: if kind == GameKind::Practice { ModeData::Practice(None) } else { ModeData::Classic },
            kind,
            agent: None,
            handovers: Vec::new(),
            date: now(),
            seed,
            to_beat: ToBeat::default(),
            game,
            future: None,
            undos: 0,
            counted: false,
            goal_counted: false,
            goal_answer: None,
            archived: false,
            longest_ending: None,
            review: None,
        }
    }

    pub fn deal(shape: Shape, seed: u64, kind: GameKind) -> Self {
        Self::new(Game::deal(shape, Dealer::new(seed)), seed, kind)
    }

    pub fn mode(&self) -> Mode {
        self.mode_data.mode()
    }

    /// The day whose Daily it is, or is practice for.
    pub fn day(&self) -> Option<Day> {
        if let ModeData::Daily(day) | ModeData::Practice(Some(day)) = self.mode_data { Some(day) } else { None }
    }

    /// The tile at which it ends, if it is a race.
    pub fn target(&self) -> Option<Tile> {
        if let ModeData::Sprint(target) = self.mode_data { Some(target) } else { None }
    }

    /// Whether no move is left, the race is won, or the player chose to stop at the goal.
    pub fn has_ended(&self) -> bool {
        self.goal_answer == Some(GoalAnswer::Finish) || self.has_reached_target() || self.game.board().is_over()
    }

    /// Whether it has ended, other than by being given up short of the goal.
    pub fn is_played_out(&self) -> bool {
        self.has_ended() && (self.goal_answer != Some(GoalAnswer::Finish) || self.game.goal_made().is_some())
    }

    /// A game from elsewhere may start on any board, with tiles that its player never made.
    pub(crate) fn begins_midway(&self) -> bool {
        let biggest = self.game.standing_after(0).board.biggest_tile();
        self.kind.was_played_elsewhere() && biggest.is_some_and(|tile| tile > Tile::FOUR)
    }

    pub fn has_reached_target(&self) -> bool {
        self.target().is_some_and(|target| self.game.board().biggest_tile() >= Some(target))
    }

    /// When each tile from [`TileMade::FIRST`] up was made. A race that is won ends with its target, however small.
    pub fn splits(&self) -> Vec<TileMade> {
        let (mut splits, game) = (self.game.tiles_made().to_vec(), &self.game);
        let finish = self.target().filter(|_| self.has_reached_target() && splits.is_empty());
        splits.extend(finish.map(|tile| TileMade { tile, moves: game.moves(), millis: game.millis() }));
        splits
    }

    /// Whether the player made the move with this index. An agent's game without handovers is all the agent's.
    pub fn is_own_move(&self, index: usize) -> bool {
        match self.handovers.is_empty() {
            true => self.agent.is_none(),
            false => self.handovers.partition_point(|&moves| moves <= index).is_multiple_of(2),
        }
    }

    /// Notes who has made the moves from this index on.
    pub fn credit_moves_from(&mut self, index: usize, agent: Option<&AgentName>) {
        if self.handovers.is_empty() && self.agent.is_some() {
            self.handovers.push(0);
        }
        self.handovers.retain(|&moves| moves < index);
        if self.handovers.len().is_multiple_of(2) == agent.is_some() {
            self.handovers.push(index);
        }
        self.agent = agent.cloned();
    }

    /// The moves that were played, and after them those that are left to redo.
    pub fn line(&self) -> &Game {
        self.future.as_ref().unwrap_or(&self.game)
    }

    /// Keeps the first `moves_kept` moves, and if it `has_redo` leaves the rest to redo.
    pub fn take_back(&mut self, moves_kept: usize, has_redo: bool) {
        if self.is_at_longest_ending() {
            self.longest_ending = Some(Ending { moves: self.game.moves(), line: GameId::of_moves(&self.game) });
        }
        if has_redo {
            self.future.get_or_insert_with(|| self.game.clone());
        }
        self.undos = self.undos.saturating_add((self.game.moves() - moves_kept) as u32);
        self.game.truncate(moves_kept);
        self.goal_answer.take_if(|answer| *answer == GoalAnswer::Finish);
    }

    /// Whether it has ended after at least as many moves as any ending that was taken back. Such an ending goes to the
    /// history at once. A shorter one is likely to be taken back as well, and waits.
    pub(crate) fn is_at_longest_ending(&self) -> bool {
        self.has_ended() && self.longest_ending.is_none_or(|ending| self.game.moves() >= ending.moves)
    }

    /// Whether it has ended again, after `past` was taken back, and got at least as far.
    pub(crate) fn outdoes(&self, past: &Self) -> bool {
        self.is_at_longest_ending() && self.longest_ending.is_some_and(|old| old.line == GameId::of_moves(&past.game))
    }

    /// Whether its moves begin with all of `other`'s.
    pub(crate) fn has_moves_of(&self, other: &Self) -> bool {
        self.game.shared_moves(&other.game) == Some(other.game.moves())
    }

    /// Whether the history should have it, once it has left its slot.
    pub fn is_worth_keeping(&self) -> bool {
        self.game.moves() > 0 && !is_false_start(self.mode(), self.game.board().biggest_tile())
    }
}

pub fn random_seed() -> u64 {
    use rand::TryRng;
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| RandomState::new().hash_one(std::time::Instant::now()))
}

pub fn now() -> i64 {
    seconds_at(SystemTime::now())
}

/// Seconds since 1970. A clock that is set outside the calendar stands at its first or last day.
pub(crate) fn seconds_at(time: SystemTime) -> i64 {
    let seconds = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    seconds.min(jiff::Timestamp::MAX.as_second() as u64) as i64
}
