//! Tries at a challenge, whose board is mirrored to the player's corner.

use coach::Corner;
use coach::challenges::{Attempt, Challenge, Goal};
use rules::{Direction, Game, Square};

use crate::session::command::LearnCommand;
use crate::session::event::BoardEvent;
use crate::session::exercise::{Ending, Exercise, Target, Tiles};
use crate::session::job::Job;
use crate::session::services::Services;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeHint {
    Thinking,
    Slide(Direction),
    /// No way from here still earns a star.
    NoWay,
}

pub type ChallengeRun = Exercise<Stars>;

/// Grades a try by how few moves it took.
pub struct Stars {
    /// The challenge's place in the list.
    index: usize,
    hint: Option<(ChallengeHint, Job<ChallengeHint>)>,
}

impl ChallengeRun {
    pub(super) fn start(index: usize, corner: Corner, services: &Services) -> Option<Self> {
        let challenge = Challenge::all().get(index)?;
        let game = Game::from_position(corner.face(&challenge.start.board));
        let tiles = Tiles { seed: challenge.seed, corner };
        let goal = Target::Solve(challenge).within(challenge.moves_for(1));
        Some(Self::new(game, tiles, Some(goal), Stars { index, hint: None }, services))
    }

    pub fn index(&self) -> usize {
        self.grader.index
    }

    pub fn challenge(&self) -> &'static Challenge {
        &Challenge::all()[self.index()]
    }

    /// The square that the goal is about.
    pub fn ringed(&self) -> Option<Square> {
        let Attempt { board, goal, .. } = self.challenge().after(self.unmirrored_slides());
        match goal {
            Goal::Corner => Some(self.tiles.corner.square(&board)),
            Goal::DigOut(square) => Some(self.tiles.corner.face_square(&board, square)),
            Goal::Make(_) | Goal::Room(_) => None,
        }
    }

    /// The stars that this try has earned, which are none until it is solved.
    pub fn stars(&self) -> u8 {
        if self.ending() == Some(Ending::Made) { self.challenge().stars_for(self.moves()) } else { 0 }
    }

    pub fn hint(&self) -> Option<ChallengeHint> {
        self.grader.hint.as_ref().map(|&(hint, _)| hint)
    }

    pub(super) fn apply(&mut self, command: LearnCommand) {
        let moves = self.moves();
        match (command, self.ending()) {
            (LearnCommand::Slide(direction), None) => self.slide(direction),
            (LearnCommand::Hint, None) if self.hint().is_none() => self.ask_for_hint(),
            (LearnCommand::Undo, _) => self.take_back(moves.saturating_sub(1)),
            (LearnCommand::TryAgain, _) | (LearnCommand::GoOn, Some(_)) => self.take_back(0),
            _ => {}
        }
        if self.moves() != moves || command == LearnCommand::TryAgain {
            self.grader.hint = None;
        }
    }

    fn slide(&mut self, direction: Direction) {
        self.play(direction);
        if let stars @ 1.. = self.stars() {
            self.tell(BoardEvent::Triumph);
            let key = self.challenge().key();
            self.services.edit_learning(move |learning| {
                let best = learning.challenges.entry(key).or_default();
                *best = stars.max(*best);
            });
        }
    }

    fn ask_for_hint(&mut self) {
        let (challenge, moves, corner) = (self.challenge(), self.moves(), self.tiles.corner);
        let attempt = challenge.after(self.unmirrored_slides());
        let job = Job::once(&self.services.waker, move |_| {
            let way = challenge.solve(&attempt, moves, challenge.moves_for(1) - moves);
            way.map_or(ChallengeHint::NoWay, |way| ChallengeHint::Slide(corner.face_slide(way[0])))
        });
        self.grader.hint = Some((ChallengeHint::Thinking, job));
    }

    pub(super) fn poll(&mut self) {
        if let Some((hint, job)) = &mut self.grader.hint {
            *hint = job.next_answer().unwrap_or(*hint);
        }
    }
}
