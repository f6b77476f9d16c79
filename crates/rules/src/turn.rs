//! One whole move, slide and spawn: the function that play, undo, loading and replay all share.

use crate::{Board, Direction, Slide, Spawn, Square, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub before: Board,
    pub direction: Direction,
    pub points: u64,
    pub spawn: Spawn,
    pub after: Board,
}

/// The way of one tile during a slide. A tile that stays has `from == to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub tile: Tile,
    pub from: Square,
    pub to: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TurnError {
    #[error("nothing can slide {0}")]
    Blocked(Direction),
    #[error("its new tile is off the board")]
    SpawnOutside,
    #[error("its new tile lands on a square that is taken")]
    SpawnOnTile,
}

impl Turn {
    /// Slides `before`, then asks `choose_spawn` for the new tile on the slid board.
    #[inline]
    pub fn play(
        before: Board,
        direction: Direction,
        choose_spawn: impl FnOnce(&Board) -> Spawn,
    ) -> Result<Self, TurnError> {
        let Slide { board: slid, points } = before.slide(direction).ok_or(TurnError::Blocked(direction))?;
        let spawn = choose_spawn(&slid);
        Ok(Self { before, direction, points, spawn, after: place(slid, spawn)? })
    }

    /// The move that leads from one board to the other, if one does.
    pub fn between(before: &Board, after: &Board) -> Option<Self> {
        matches!(after.tile_sum().checked_sub(before.tile_sum()), Some(2 | 4)).then_some(())?;
        Direction::ALL.into_iter().find_map(|direction| {
            let Slide { board: slid, points } = before.slide(direction)?;
            Some(Self { before: *before, direction, points, spawn: slid.spawn_to(after)?, after: *after })
        })
    }

    /// Every tile's way, in order of arrival, so the two halves of a merge are neighbours.
    pub fn motions(&self) -> Vec<Motion> {
        let mut motions = Vec::new();
        self.before.slide_watched(self.direction, |from, to| {
            motions.extend(self.before.tile(from).map(|tile| Motion { tile, from, to }));
        });
        motions
    }

    /// The tiles that this move made, with their squares.
    pub fn merges(&self) -> Vec<(Square, Tile)> {
        self.motions()
            .windows(2)
            .filter(|pair| pair[0].to == pair[1].to)
            .filter_map(|pair| Some((pair[0].to, self.after.tile(pair[0].to)?)))
            .collect()
    }
}

#[inline]
pub(crate) fn place(board: Board, spawn: Spawn) -> Result<Board, TurnError> {
    match board.exponents().get(spawn.square().index()) {
        None => Err(TurnError::SpawnOutside),
        Some(0) => Ok(board.with_spawn(spawn)),
        Some(_) => Err(TurnError::SpawnOnTile),
    }
}
