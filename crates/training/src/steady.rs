//! One thread's share of training a model player's judge, on the boards that people get into.

use engine::Peer;
use engine::dice::Dice;
use engine::network::{Features, logistic};
use engine::position::{Position, legal_mask, set_bits};
use engine::steady::Player;
use rules::{Direction, PerDirection};

use crate::learner::Shared;
use crate::recipe::Trials;

/// A trial that is cut short takes the network's word for the rest.
const SHORT_TRIAL_MOVES: usize = 20;

/// A careless game on a roomy board would otherwise never end.
const LONGEST_GAME: usize = 20_000;

/// The largest exponent that a packed board can hold.
const TOP: u8 = 15;

pub(crate) struct Judged {
    pub moves: u64,
    /// Whether the player made its first milestone from an empty board.
    pub made_goal: bool,
}

pub(crate) struct Observer<'a, P> {
    learner: Shared<'a>,
    method: &'a Trials,
    player: Player,
    dice: Dice,
    path: Vec<P>,
    moves: u64,
}

impl<'a, P: Position> Observer<'a, P> {
    pub(crate) fn new(learner: Shared<'a>, method: &'a Trials, dice: Dice) -> Self {
        let player = method.peer.map_or_else(|| Player::on(learner.layout.shape()), Peer::player);
        Self { learner, method, player, dice, path: Vec::new(), moves: 0 }
    }

    /// Learns from one game of the player's own, and from its taking over in that game and in a casual one.
    pub(crate) fn observe_game(mut self) -> Judged {
        let (mut boards, mut position) = (Vec::new(), self.dice.opening(self.player.shape));
        let mut milestones = 0;
        while let Some(made) = self.trial(position, usize::MAX) {
            boards.extend(&self.path);
            (position, milestones) = (self.dice.spawn(made), milestones + 1);
            if made.top_exponent() >= TOP - 1 || self.method.peer.is_some() {
                break;
            }
        }
        boards.extend(&self.path);
        let casual = self.casual_game();
        for number in 0..self.method.takeovers {
            let afterstate = if number % 3 == 0 { self.dice.pick(&boards) } else { self.dice.pick(&casual) };
            let doublings =
                if (number + 1) % self.method.doubled_every == 0 { 1 + self.dice.below(4) as u8 } else { 0 };
            let afterstate = self.doubled(afterstate, doublings);
            let position = self.dice.spawn(afterstate);
            self.player = self.player.facing(&position);
            let Some(slipped) = self.dice.random_slide(position) else { continue };
            let is_whole = number % self.method.whole_every == 1;
            self.follow(slipped.1, self.milestone(position), if is_whole { usize::MAX } else { SHORT_TRIAL_MOVES });
        }
        Judged { moves: self.moves, made_goal: milestones > 0 }
    }

    fn milestone(&self, position: P) -> u8 {
        let next = || self.player.shape.goal().exponent().max(position.top_exponent() + 1);
        self.method.peer.map_or_else(next, |peer| peer.tile().exponent())
    }

    /// The largest exponent on the boards that are judged.
    fn ceiling(&self) -> u8 {
        self.method.peer.map_or(TOP, |peer| peer.tile().exponent()) - 1
    }

    fn trial(&mut self, position: P, move_limit: usize) -> Option<P> {
        let (_, afterstate) = self.player.choice(position, &mut self.dice)?;
        self.follow(afterstate, self.milestone(position), move_limit)
    }

    /// Plays on, and learns from the end back. Returns the afterstate that made the milestone, if one did.
    fn follow(&mut self, mut afterstate: P, milestone: u8, move_limit: usize) -> Option<P> {
        let mut features = Features::default();
        self.path.clear();
        let mut later = loop {
            if afterstate.top_exponent() >= milestone {
                break 1.0;
            }
            if self.path.len() == move_limit {
                self.learner.layout.find_features(afterstate.cells(), &mut features);
                break logistic(self.learner.value(&features));
            }
            self.path.push(afterstate);
            let position = self.dice.spawn(afterstate);
            let Some((_, next)) = self.player.choice(position, &mut self.dice) else { break 0.0 };
            afterstate = next;
        };
        self.moves += self.path.len() as u64;
        for afterstate in self.path.iter().rev() {
            self.learner.layout.find_features(afterstate.cells(), &mut features);
            let error = later - logistic(self.learner.value(&features));
            let learnt = logistic(self.learner.update(&features, error));
            later = self.method.lambda * later + (1.0 - self.method.lambda) * learnt;
        }
        (afterstate.top_exponent() >= milestone).then_some(afterstate)
    }

    /// The afterstates of someone with a random mix of care, greed, favourite directions and slips.
    fn casual_game(&mut self) -> Vec<P> {
        let slips = self.dice.pick(&[0.01, 0.03, 0.1, 0.3, 1.0]);
        let care = self.dice.pick(&[0.0, 0.0, 0.5, 0.9]);
        let likings = PerDirection::from_fn(|direction| match direction {
            Direction::Left | Direction::Down => 8.0,
            Direction::Right => self.dice.pick(&[-8.0, 0.0]),
            Direction::Up => self.dice.pick(&[-1000.0, -1000.0, -30.0, 0.0]),
        });
        let (mut afterstates, mut position) = (Vec::new(), self.dice.opening::<P>(self.player.shape));
        while afterstates.len() < LONGEST_GAME {
            let chosen = if self.dice.share() < slips {
                self.dice.random_slide(position).map(|(_, afterstate)| afterstate)
            } else if self.dice.share() < care {
                self.player.facing(&position).careful_choice(position).map(|(_, afterstate)| afterstate)
            } else {
                let slides = position.slides();
                let appeal = |index: u32| {
                    (index, slides.0[index as usize].points + likings.0[index as usize] + 4.0 * self.dice.share())
                };
                let appeals = set_bits(legal_mask(position, &slides)).map(appeal);
                appeals.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| slides.0[index as usize].position)
            };
            let is_judged = |afterstate: &P| self.method.peer.is_none() || afterstate.top_exponent() <= self.ceiling();
            let Some(afterstate) = chosen.filter(is_judged) else { break };
            afterstates.push(afterstate);
            position = self.dice.spawn(afterstate);
        }
        afterstates
    }

    /// Doubles the larger tiles, so that boards beyond the player's own reach are judged sanely too.
    fn doubled(&mut self, position: P, times: u8) -> P {
        let (top, squares) = (position.top_exponent(), self.player.shape.square_count() as u32);
        let (times, from) =
            (times.min(self.ceiling().saturating_sub(top)), top.saturating_sub(self.dice.below(6) as u8).max(3));
        let large = (0..squares).map(|square| square * P::SLOT_STRIDE).filter(|&slot| position.exponent(slot) >= from);
        large.fold(position, |doubled, slot| doubled.with_exponent(slot, position.exponent(slot) + times))
    }
}
