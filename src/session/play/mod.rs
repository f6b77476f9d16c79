//! The games and records, and what the player may do with them. Each change is handed to the writer at once.

mod daily;
mod moves;
mod permission;
mod records;
mod saves;
mod slots;
mod sprint;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rules::{Mode, Shape, UndoRule};
use store::{GameId, GoalAnswer, Learning, SavedGame, Settings, Slot, State, Writer};

pub use self::permission::{Help, Permission};
pub use self::records::Feat;
use self::saves::Saves;
pub use self::sprint::{Race, sprint_targets};
use super::command::Activity;
use super::event::BoardEvent;
use super::services::Services;

/// A player who slides on past the goal message for this many moves has answered it.
const GOAL_MESSAGE_MOVES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The goal is made and the player hasn't said whether to go on. Slides still work.
    GoalOffered,
    /// The player chose to stop at the goal.
    Finished,
    /// The player ended a Daily before the goal.
    GivenUp,
    RaceWon,
    Over {
        goal_just_made: bool,
    },
}

pub struct Play {
    /// The slot in play always holds a game.
    state: State,
    writer: Writer,
    saves: Saves,
    /// Whether another window owns the saves.
    guest: bool,
    /// When the player began to think about the next move.
    thinking_since: Instant,
    /// The races that this window has started, for as long as their games are in their slots.
    races: HashMap<GameId, sprint::Start>,
    /// The board and mode of the new game that was last asked for.
    wanted_game: Option<(Shape, Mode)>,
    /// When the date last put another Daily on the board.
    day_changed: Option<Instant>,
    /// The game in play, if its review has been shown.
    seen_review: Option<GameId>,
    services: Services,
}

impl Play {
    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn settings(&self) -> &Settings {
        &self.state.settings
    }

    pub fn learning(&self) -> &Learning {
        &self.state.learning
    }

    /// Saves the player's progress in learning, if `edit` has changed it.
    pub fn edit_learning(&mut self, edit: impl FnOnce(&mut Learning)) {
        let before = Arc::clone(&self.state.learning);
        edit(Arc::make_mut(&mut self.state.learning));
        if self.state.learning != before {
            self.save(Slot::Learning);
        }
    }

    pub(super) fn writer(&self) -> &Writer {
        &self.writer
    }

    pub fn is_guest(&self) -> bool {
        self.guest
    }

    /// Whether the game on the board belongs to another window.
    pub fn is_locked(&self) -> bool {
        self.guest && self.mode() != Mode::Practice
    }

    pub fn current(&self) -> &SavedGame {
        self.state[self.state.slot_in_play()].game.as_ref().expect("the slot in play holds a game")
    }

    pub fn mode(&self) -> Mode {
        self.settings().mode
    }

    /// The unfinished game that a new one would end, on the board and in the mode last asked for. It is never a race.
    pub fn game_at_stake(&self) -> Option<&SavedGame> {
        let (shape, mode) = self.wanted_game?;
        let replaced = self.state.game(shape, mode).filter(|saved| saved.target().is_none());
        replaced.filter(|saved| !self.guest && saved.game.moves() > 0 && !saved.has_ended())
    }

    pub fn poll(&mut self) {
        self.take_reports();
        self.count_sleep();
        self.follow_the_date();
    }

    /// How long it is until time alone changes what is shown.
    pub fn until_next_change(&self) -> Option<Duration> {
        self.until_midnight().or(self.until_next_tick())
    }

    pub fn phase(&self) -> Phase {
        let saved = self.current();
        let since_goal = self.goal_made().map(|moves| saved.game.moves() - moves);
        match saved.goal_answer {
            _ if saved.has_reached_target() => Phase::RaceWon,
            Some(GoalAnswer::Finish) if since_goal.is_none() => Phase::GivenUp,
            Some(GoalAnswer::Finish) => Phase::Finished,
            _ if saved.game.board().is_over() => Phase::Over { goal_just_made: since_goal == Some(0) },
            None if since_goal.is_some_and(|moves| moves < GOAL_MESSAGE_MOVES) => Phase::GoalOffered,
            _ => Phase::Playing,
        }
    }

    /// The number of moves after which the goal was made. In a race the board's goal is a tile like any other.
    fn goal_made(&self) -> Option<usize> {
        let goal = self.current().game.goal_made();
        goal.filter(|_| self.current().target().is_none()).map(|goal| goal.moves)
    }

    pub fn can_move(&self) -> bool {
        !self.is_locked() && !self.current().has_ended()
    }

    pub fn can_undo(&self) -> bool {
        let saved = self.current();
        let allowed = match self.mode().rules().undo {
            UndoRule::Never => false,
            UndoRule::Once => self.settings().undo && saved.undos == 0,
            UndoRule::Unlimited => true,
        };
        allowed && saved.game.moves() > 0 && !self.is_locked()
    }

    pub fn can_redo(&self) -> bool {
        self.current().future.is_some()
    }

    fn tell(&self, event: BoardEvent) {
        self.services.board(Activity::Play, event);
    }

    fn current_mut(&mut self) -> &mut SavedGame {
        let slot = self.state.slot_in_play();
        self.state[slot].game.as_mut().expect("the slot in play holds a game")
    }
}
