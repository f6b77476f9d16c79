//! Each move's chance of the milestone, if a model player plays on from it.

use rules::{Board, PerDirection, Tile};
use support::Cancel;

use super::player::{Player, packs};
use crate::dice::Dice;
use crate::network::{Network, logistic};
use crate::position::{Packed, Position, SPAWNS, set_bits};

/// A play-out asks the network after this many moves, by when an odd board has become an ordinary one.
const PLAY_OUT_MOVES: usize = 24;

/// How far a judge follows the player's own choices before it asks its network.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// The most slides that it follows, including the one that is judged.
    pub slides: u8,
    /// It goes no further from a board that is less likely than this.
    pub least_likelihood: f32,
    /// This many short play-outs are shared among the boards where it stops.
    pub play_outs: u64,
}

impl Reach {
    pub(crate) const fn of_slides(slides: u8) -> Self {
        Self { slides, least_likelihood: 0.0, play_outs: 0 }
    }
}

/// The values of a cancelled search mean nothing.
pub(crate) fn chances(
    network: &Network,
    player: Player,
    board: &Board,
    milestone: Tile,
    reach: Reach,
    cancel: &Cancel,
) -> PerDirection<Option<f32>> {
    let (player, dice) = (player.facing(board), Dice::new(board.key()));
    let mut judge = Judge { network, player, milestone: milestone.exponent(), reach, dice, cancel };
    if packs(board) { judge.of_moves(Packed::<4>::from_board(board)) } else { judge.of_moves(*board) }
}

struct Judge<'a> {
    network: &'a Network,
    player: Player,
    milestone: u8,
    reach: Reach,
    dice: Dice,
    cancel: &'a Cancel,
}

impl Judge<'_> {
    fn of_moves<P: Position>(&mut self, position: P) -> PerDirection<Option<f32>> {
        let (afterstates, slides) = (position.slides().0.map(|slide| slide.position), self.reach.slides - 1);
        PerDirection(afterstates.map(|after| (after != position).then(|| self.after(after, slides, 1.0))))
    }

    fn after<P: Position>(&mut self, afterstate: P, slides: u8, likelihood: f32) -> f32 {
        if afterstate.top_exponent() >= self.milestone {
            return 1.0;
        }
        if slides == 0 || likelihood < self.reach.least_likelihood || self.cancel.is_cancelled() {
            return match (likelihood * self.reach.play_outs as f32).ceil() as u32 {
                0 => self.estimate(afterstate),
                count => (0..count).map(|_| self.play_out(afterstate)).sum::<f32>() / count as f32,
            };
        }
        let (empty, mut sum) = (afterstate.empty_slots(), 0.0);
        let squares = empty.count_ones() as f32;
        for (slot, (exponent, chance)) in set_bits(empty).flat_map(|slot| SPAWNS.map(|spawn| (slot, spawn))) {
            for (next, odds) in self.player.odds(afterstate.with_exponent(slot, exponent)) {
                if odds > 0.0 {
                    sum += chance * odds * self.after(next, slides - 1, likelihood * chance * odds / squares);
                }
            }
        }
        sum / squares
    }

    fn play_out<P: Position>(&mut self, mut afterstate: P) -> f32 {
        let mut player = self.player;
        for _ in 0..PLAY_OUT_MOVES {
            let position = self.dice.spawn(afterstate);
            let Some((_, next)) = player.choice(position, &mut self.dice) else { return 0.0 };
            if next.top_exponent() >= self.milestone {
                return 1.0;
            }
            afterstate = next;
        }
        self.estimate(afterstate)
    }

    fn estimate<P: Position>(&self, afterstate: P) -> f32 {
        logistic(self.network.evaluate_some([afterstate; 4], 1)[0])
    }
}
