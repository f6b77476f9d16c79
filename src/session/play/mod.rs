//! The games and records, and what the player may do with them. Each change is handed to the writer at once.

mod moves;
mod slots;

use std::time::Instant;

use super::event::Events;
use super::{Activity, BoardEvent, SharedClock};
use crate::rules::{AssistRule, Mode, Shape, UndoRule};
use crate::store::{GameKind, GoalAnswer, Records, SavedGame, Settings, State, Writer};

/// A player who slides on past the goal message for this many moves has answered it.
const GOAL_MESSAGE_MOVES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The goal is made and the player hasn't said whether to go on. Slides still work.
    GoalOffered,
    /// The player chose to stop at the goal.
    Finished,
    Over {
        goal_just_made: bool,
    },
}

pub struct Play {
    /// The slot in play always holds a game.
    state: State,
    writer: Writer,
    /// Set while another window owns the saves.
    guest: bool,
    clock: SharedClock,
    /// When the player began to think about the next move.
    thinking_since: Instant,
    events: Events,
}

impl Play {
    /// No game is in play until one is resumed or started.
    pub fn new(state: State, writer: Writer, guest: bool, clock: SharedClock, events: Events) -> Self {
        let mut play = Self { state, writer, guest, thinking_since: clock.monotonic(), clock, events };
        play.finish_what_a_kill_left();
        play
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn settings(&self) -> &Settings {
        &self.state.settings
    }

    pub fn writer(&self) -> &Writer {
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

    /// The unfinished game that a new one would end. From practice, too, that is the Classic game of its shape.
    pub fn game_at_stake(&self) -> Option<&SavedGame> {
        let (shape, mode) = self.next_game();
        let replaced = self.state.game(shape, mode);
        replaced.filter(|saved| !self.guest && saved.game.moves() > 0 && !saved.has_ended())
    }

    pub fn records(&self, shape: Shape, mode: Mode) -> &Records {
        self.state.records(shape, mode)
    }

    pub fn phase(&self) -> Phase {
        let SavedGame { game, goal_answer, .. } = self.current();
        let since_goal = game.goal_milestone().map(|goal| game.moves() - goal.moves);
        match goal_answer {
            Some(GoalAnswer::Finish) => Phase::Finished,
            _ if game.board().is_over() => Phase::Over { goal_just_made: since_goal == Some(0) },
            None if since_goal.is_some_and(|moves| moves < GOAL_MESSAGE_MOVES) => Phase::GoalOffered,
            _ => Phase::Playing,
        }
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

    pub fn can_assist(&self) -> bool {
        self.can_move() && self.mode().rules().assists != AssistRule::Never
    }

    /// Whether an assist would cost nothing, so that there is no need to ask.
    pub fn assists_freely(&self) -> bool {
        self.mode().rules().assists == AssistRule::Free || self.current().kind == GameKind::Assisted
    }

    fn tell(&self, event: BoardEvent) {
        self.events.board(Activity::Play, event);
    }

    fn current_mut(&mut self) -> &mut SavedGame {
        let slot = self.state.slot_in_play();
        self.state[slot].game.as_mut().expect("the slot in play holds a game")
    }
}
