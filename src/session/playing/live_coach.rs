//! The coach that watches the game in play. It thinks on a worker, so no key waits for it.

use coach::Remark;
use rules::{Direction, Mode, Turn};
use store::GameId;

use super::level::Level;
use crate::session::command::Assist;
use crate::session::job::Job;
use crate::session::play::{Help, Permission, Play};
use crate::session::services::Services;

/// A quick player has made more moves before seeing a remark, so it stays for this many, counting the one it is about.
const MOVES_KEPT: usize = 4;

const COACHING: Help = Help::InPlay(Assist::Coach);

#[derive(Default)]
pub struct LiveCoach {
    /// The moves that wait for the worker, each with its index in the game.
    unjudged: Vec<(usize, Turn)>,
    job: Option<Job<Option<Remark>>>,
    remark: Option<Remark>,
    /// The games under way in which the player has been asked whether to have the coach.
    offered: Vec<GameId>,
}

fn permission(play: &Play) -> Permission {
    if play.settings().live_coach { play.permission(COACHING) } else { Permission::Refused }
}

/// Whether the coach would join a game that has records at stake, so that the player must be asked or told.
fn would_join_late(play: &Play) -> bool {
    match permission(play) {
        Permission::AskFirst => true,
        Permission::OnRequest => play.mode() == Mode::Practice || play.current().game.moves() > 0,
        Permission::Free | Permission::Refused => false,
    }
}

impl LiveCoach {
    /// What the coach says of one of the last few moves.
    pub fn remark(&self, play: &Play) -> Option<&Remark> {
        let is_fresh = |remark: &&Remark| play.current().game.moves() <= remark.index + MOVES_KEPT;
        self.remark.as_ref().filter(is_fresh).filter(|_| permission(play) != Permission::Refused)
    }

    /// Call this when the game changes in any way but by the player's own slide.
    pub(super) fn silence(&mut self) {
        *self = Self { offered: std::mem::take(&mut self.offered), ..Self::default() };
    }

    /// Offers to join a game under way, once for each game.
    pub fn offer(&mut self, play: &mut Play) {
        if !self.offered.contains(&play.current().id) && would_join_late(play) {
            self.offered.push(play.current().id);
            play.request(COACHING);
        }
    }

    /// Makes the player's slide, and queues it for the worker if the coach may watch.
    pub(super) fn watch_slide(&mut self, direction: Direction, play: &mut Play) {
        let game = &play.current().game;
        let (index, is_legal) = (game.moves(), game.board().slide(direction).is_some());
        let is_watched = is_legal && matches!(permission(play), Permission::Free | Permission::OnRequest);
        if is_watched && would_join_late(play) {
            play.request(COACHING);
        } else if is_watched {
            play.count_as_assisted(COACHING);
        }
        play.slide_as(None, &[direction]);
        if is_watched {
            self.unjudged.retain(|&(earlier, _)| earlier + MOVES_KEPT > index);
            self.unjudged.extend(play.current().game.turn(index).map(|turn| (index, turn)));
        }
    }

    /// Goes back to before the move that the remark is about, whether or not the game has an undo left.
    pub(super) fn take_back(&mut self, play: &mut Play) {
        if let Some(remark) = self.remark(play) {
            play.take_back(remark.index);
        }
        self.silence();
    }

    pub(super) fn poll(&mut self, play: &Play, level: &mut Level, services: &Services) {
        let remark = self.job.as_mut().and_then(|job| job.answers().last());
        // The first slip is the one to take back, since the next ones often follow from it.
        if let Some(remark) = remark.filter(|_| self.remark(play).is_none()) {
            self.remark = remark;
        }
        self.job.take_if(|job| job.is_finished());
        if self.job.is_none() && !self.unjudged.is_empty() {
            let (turns, solve) = (std::mem::take(&mut self.unjudged), services.tables.hold_solve());
            let (board, level) = (turns[0].1.before, level.for_game(play));
            let game = play.current().game.clone();
            self.job = Some(Job::once(&services.waker, move |cancel| {
                let (mut engine, judge) = (solve.engine(board.shape(), cancel), level.judge(&board));
                turns
                    .iter()
                    .find_map(|(index, turn)| Remark::of(&mut engine, judge, level.home(&game, *index), *index, turn))
            }));
        }
    }
}

#[cfg(test)]
mod testing {
    impl super::LiveCoach {
        pub fn is_thinking(&self) -> bool {
            self.job.is_some() || !self.unjudged.is_empty()
        }
    }
}
