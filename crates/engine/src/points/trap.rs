//! On 5×5 and 6×6 the engine all but never loses with room, so its chance is that of getting room again.

use std::cell::OnceCell;
use std::cmp::Reverse;

use rules::{Board, Direction, PerDirection, Spawn};

use crate::position::SPAWNS;
use crate::search::Searched;

/// A board with this many empty squares has room.
const ROOM: usize = 3;

/// A board that survives this many new tiles is as good as out of the trap.
const TILES_AHEAD: u8 = 12;

/// A line is followed only while it could change the chance by more than this.
const NEGLIGIBLE: f32 = 0.004;

/// No game is quite safe, so this is the most that is claimed.
const MOST_CHANCE: f32 = 0.9995;

/// Each slide's chance of regaining room. It is searched for at most once, and only if somebody asks.
pub(crate) struct Escapes<'a> {
    board: &'a Board,
    chances: OnceCell<PerDirection<Option<f32>>>,
}

impl<'a> Escapes<'a> {
    pub(crate) fn of(board: &'a Board) -> Self {
        Self { board, chances: OnceCell::new() }
    }

    fn searched(&self, direction: Direction) -> Option<f32> {
        let search = |way| Some(escape_within(self.board.slide(way)?.board, TILES_AHEAD, 1.0));
        self.chances.get_or_init(|| PerDirection::from_fn(search))[direction]
    }

    pub(crate) fn chance(&self, direction: Direction) -> Option<f32> {
        Some(self.searched(direction)?.min(MOST_CHANCE))
    }

    /// Scales each slide's value by its chance of escape, since a trap may close beyond the search's horizon.
    pub(crate) fn weigh(&self, searched: Searched) -> Searched {
        Searched { values: PerDirection::from_fn(|way| Some(searched.values[way]? * self.searched(way)?)), ..searched }
    }
}

/// The chance of regaining room or surviving `tiles` new tiles. `likelihood` is the chance of getting to this board.
fn escape_within(afterstate: Board, tiles: u8, likelihood: f32) -> f32 {
    let empty = afterstate.empty_count();
    if empty >= ROOM || tiles == 0 || likelihood < NEGLIGIBLE {
        return 1.0;
    }
    let after = |(square, (exponent, chance)): (_, (u8, f32))| {
        let (chance, slides) =
            (chance / empty as f32, afterstate.with_spawn(Spawn::new(square, exponent == 2)).slides());
        let mut replies: Vec<_> = slides.present().map(|(_, slide)| slide.board).collect();
        // The roomiest is mostly safe, and then the others don't matter.
        replies.sort_by_key(|reply| Reverse(reply.empty_count()));
        let mut best = 0.0;
        for reply in replies {
            best = escape_within(reply, tiles - 1, likelihood * chance).max(best);
            if (1.0 - best) * likelihood * chance < NEGLIGIBLE / 10.0 {
                break;
            }
        }
        chance * best
    };
    afterstate.empty_squares().flat_map(|square| SPAWNS.map(|tile| (square, tile))).map(after).sum()
}

#[cfg(test)]
mod tests {
    use rules::testing::board;
    use support::Cancel;

    use super::*;
    use crate::dice::Dice;
    use crate::{Effort, Engine, Resources};

    fn escape_chance(afterstate: &Board) -> f32 {
        escape_within(*afterstate, TILES_AHEAD, 1.0).min(MOST_CHANCE)
    }

    /// The first can't be lost to the next tile, but is to the one after unless a 4 comes.
    #[test]
    fn a_trap_is_seen_before_it_closes() {
        assert!(escape_chance(&board("6a801 52439 47671 23424 12351")) < 0.2);
        assert_eq!(escape_chance(&board("6a800 52430 47671 23424 12351")), MOST_CHANCE);
    }

    #[test]
    fn the_engine_gets_out_as_often_as_it_says() {
        let start = board("21311 78561 25a57 12561 31342").slide(Direction::Down).unwrap().board;
        let (mut engine, mut dice) = (Engine::new(Resources::default(), Cancel::default()), Dice::new(1));
        let mut lasts = || {
            let play = |board: Board, _| {
                let board = dice.spawn(board);
                Some(board.slide(engine.choose(&board, Effort::Usual)?)?.board)
            };
            (0..12).try_fold(start, play).is_some()
        };
        let share = (0..200).filter(|_| lasts()).count() as f32 / 200.0;
        assert!((share - escape_chance(&start)).abs() < 0.1, "{share}");
    }
}
