//! Changes to the game in play: moves, undo, the goal, and what they add to the records.

use std::time::Duration;

use rules::{Dealer, Direction, Turn, UndoRule};
use store::{AgentName, GameId, GoalAnswer, SavedGame};

use super::{Phase, Play};
use crate::session::event::BoardEvent;

/// A longer wait for one move was a break, and counts as this much playing time.
const LONGEST_THINK: Duration = Duration::from_secs(60);

impl Play {
    /// Makes the moves in order, and saves once. Without an `agent` they are the player's own.
    pub fn slide_as(&mut self, agent: Option<&AgentName>, directions: &[Direction]) {
        if self.is_daily_unseen() {
            return;
        }
        self.count_sleep();
        let (first, mut moved) = (self.current().game.moves(), false);
        for &direction in directions {
            moved |= self.slide_once(direction);
        }
        if moved {
            self.current_mut().credit_moves_from(first, agent);
            self.commit();
        }
    }

    fn slide_once(&mut self, direction: Direction) -> bool {
        let now = self.services.clock.monotonic();
        let is_race = self.current().target().is_some();
        let millis = if is_race {
            self.race_millis(now)
        } else {
            (now - self.thinking_since).min(LONGEST_THINK).as_millis() as u32
        };
        let can_move = self.can_move();
        let saved = self.current_mut();
        let step = saved.game.next_step(direction, Dealer::new(saved.seed), Some(millis)).filter(|_| can_move);
        let Some(turn) = step.and_then(|step| saved.game.push(step).ok()) else {
            self.tell(BoardEvent::Blocked(direction));
            return false;
        };
        if saved.future.take().is_some() && std::mem::take(&mut saved.archived) && !saved.counted {
            // The line that was played to its end stays in the history, so this one becomes a new game.
            // A game that the records have counted keeps its identity.
            (saved.id, saved.longest_ending) = (GameId::random(), None);
        }
        if is_race && saved.game.moves() == 1 {
            self.start_race(now);
        }
        self.tell_of(turn);
        self.thinking_since = now;
        true
    }

    fn tell_of(&self, turn: Turn) {
        let saved = self.current();
        self.tell(BoardEvent::Moved(turn));
        let best = self.records(saved.game.shape(), saved.mode()).best_score;
        if self.new_records().score_gain.is_some() && best <= saved.to_beat.score {
            self.tell(BoardEvent::NewBest);
        }
        if let Some(tile) = self.first_ever_tile().filter(|&tile| Some(tile) > turn.before.biggest_tile()) {
            self.tell(BoardEvent::FirstTile(tile));
        }
        if saved.goal_answer.is_none() && self.goal_made() == Some(saved.game.moves()) {
            self.tell(BoardEvent::GoalReached);
        }
        if saved.has_reached_target() {
            self.tell(BoardEvent::RaceWon);
        } else if turn.after.is_over() {
            self.tell(BoardEvent::GameOver);
        }
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.take_back(self.current().game.moves() - 1);
        }
    }

    /// Takes back every move, where undo has no limit.
    pub fn rewind(&mut self) {
        if self.can_undo() && self.mode().rules().undo == UndoRule::Unlimited {
            self.take_back(0);
        }
    }

    pub fn take_back(&mut self, moves_kept: usize) {
        let has_redo = self.mode().rules().undo == UndoRule::Unlimited;
        self.current_mut().take_back(moves_kept, has_redo);
        self.tell(BoardEvent::Jumped);
        self.commit();
    }

    /// Counts a slide that was taken back before it was made, or with -1 that it was made after all.
    pub fn count_take_backs(&mut self, change: i32) {
        let saved = self.current_mut();
        saved.undos = saved.undos.saturating_add_signed(change);
        self.commit();
    }

    pub fn redo(&mut self) {
        let SavedGame { game, future, .. } = self.current_mut();
        let step = future.as_ref().and_then(|future| future.steps_from(game.moves()).next());
        if let Some(turn) = step.and_then(|step| game.push(step).ok()) {
            future.take_if(|future| future.moves() == game.moves());
            self.tell(BoardEvent::Moved(turn));
            self.commit();
        }
    }

    pub fn answer_goal(&mut self, answer: GoalAnswer) {
        if self.phase() == Phase::GoalOffered && !self.is_locked() {
            self.current_mut().goal_answer = Some(answer);
            self.commit();
        }
    }

    /// Leaves the time until now out of the next move's, since it was spent on something else.
    pub fn restart_clock(&mut self) {
        self.thinking_since = self.services.clock.monotonic();
    }

    /// Counts, archives and saves the game in play after a change to it.
    pub(super) fn commit(&mut self) {
        let slot = self.state.slot_in_play();
        self.state[slot].commit(self.services.clock.wall().as_second());
        self.save(slot);
    }
}
