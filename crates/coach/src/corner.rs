//! The corner in which a player keeps the biggest tile, and which lessons and challenges are mirrored to face.

use rules::{Board, Direction, Game, Spawn, Square, Symmetry};

use crate::tuning::SMALLEST_KEPT_CORNER;

/// Lessons and challenges are written for the default corner. Mirroring twice undoes it, so `face` serves both ways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Corner {
    #[default]
    BottomRight,
    BottomLeft,
    TopRight,
    TopLeft,
}

impl Corner {
    /// The corners are in the order of the symmetries that take the default corner to them.
    pub const ALL: [Self; 4] = [Self::BottomRight, Self::BottomLeft, Self::TopRight, Self::TopLeft];

    /// The name in files.
    pub const fn key(self) -> &'static str {
        match self {
            Self::BottomRight => "bottom-right",
            Self::BottomLeft => "bottom-left",
            Self::TopRight => "top-right",
            Self::TopLeft => "top-left",
        }
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|corner| corner.key() == key)
    }

    /// The corner that holds a sizeable biggest tile.
    pub fn on(board: &Board) -> Option<Self> {
        let top = board.biggest_tile().filter(|&top| top >= SMALLEST_KEPT_CORNER)?;
        Self::ALL.into_iter().find(|corner| board.tile(corner.square(board)) == Some(top))
    }

    /// The corner that held the biggest tile for most moves.
    pub fn of_games<'a>(games: impl Iterator<Item = &'a Game>) -> Option<Self> {
        let mut moves = [0_usize; 4];
        for corner in games.flat_map(|game| game.turns_from(0)).filter_map(|turn| Self::on(&turn.after)) {
            moves[corner as usize] += 1;
        }
        Self::ALL.into_iter().filter(|&corner| moves[corner as usize] > 0).max_by_key(|&corner| moves[corner as usize])
    }

    pub fn square(self, board: &Board) -> Square {
        self.face_square(board, Square::new(board.shape().square_count() - 1))
    }

    pub fn face(self, board: &Board) -> Board {
        board.image(Symmetry::ALL[self as usize])
    }

    pub fn face_square(self, board: &Board, square: Square) -> Square {
        board.shape().transform(square, Symmetry::ALL[self as usize])
    }

    pub fn face_spawn(self, board: &Board, spawn: Spawn) -> Spawn {
        Spawn::new(self.face_square(board, spawn.square()), spawn.is_four())
    }

    pub fn face_slide(self, direction: Direction) -> Direction {
        Symmetry::ALL[self as usize].apply_to(direction)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rules::Shape;
    use rules::testing::{board, board_of, seeded};

    use super::*;

    #[test]
    fn a_board_shows_its_corner_once_it_has_a_sizeable_tile() {
        let corners = ["0000 0000 0000 6100", "0016 0000 0000 0000", "0000 0000 0000 5100", "0000 0000 0000 1600"];
        let expected = [Some(Corner::BottomLeft), Some(Corner::TopRight), None, None];
        assert_eq!(corners.map(|text| Corner::on(&board(text))), expected);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_mirrored_slide_of_a_mirrored_board_gives_the_mirrored_result(board in board_of(Shape::Four, 8)) {
            for (corner, way) in Corner::ALL.into_iter().flat_map(|corner| Direction::ALL.map(|way| (corner, way))) {
                let mirrored = corner.face(&board).slide(corner.face_slide(way)).map(|slide| corner.face(&slide.board));
                prop_assert_eq!(mirrored, board.slide(way).map(|slide| slide.board));
            }
        }
    }
}
