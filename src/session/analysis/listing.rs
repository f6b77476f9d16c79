//! The part of a tree that is listed: the moves near the cursor, so that the list costs the same in any tree.

use std::iter::successors;

use rules::{GameTree, Move};

/// The line is listed in pages of this many moves, so that it doesn't shift with every key.
const PAGE: usize = 12;

const VARIATION_MOVES: usize = 6;
const MOST_VARIATIONS: usize = 12;

pub struct Listing {
    /// The cursor's page of its line, with the page before and the page after.
    pub line: Vec<Move>,
    pub goes_on: bool,
    /// The variations that leave those pages, in order. If there are too many, those nearest the cursor are kept.
    pub variations: Vec<Variation>,
}

pub struct Variation {
    pub moves: Vec<Move>,
    pub goes_on: bool,
}

/// Returns at most `most` moves from `first` on, and whether more follow.
fn line_from(tree: &GameTree, first: Option<Move>, most: usize) -> (Vec<Move>, bool) {
    let mut line = successors(first, |earlier| tree.move_on(earlier.to));
    (line.by_ref().take(most).collect(), line.next().is_some())
}

impl Listing {
    pub fn around_cursor(tree: &GameTree) -> Self {
        let page = tree.moves().saturating_sub(1) / PAGE;
        let (before, after) = (tree.moves() - page.saturating_sub(1) * PAGE, (page + 2) * PAGE - tree.moves());
        let mut line: Vec<_> =
            successors(tree.move_to(tree.cursor()), |later| tree.move_to(later.from)).take(before).collect();
        line.reverse();
        let (ahead, goes_on) = line_from(tree, tree.move_on(tree.cursor()), after);
        line.extend(ahead);

        let rivals = line.iter().flat_map(|own| tree.moves_from(own.from).filter(move |rival| rival != own));
        let mut rivals: Vec<_> = rivals.collect();
        rivals.sort_by_key(|rival| rival.number.abs_diff(tree.moves()));
        rivals.truncate(MOST_VARIATIONS);
        rivals.sort_by_key(|rival| rival.number);
        let variation = |first| {
            let (moves, goes_on) = line_from(tree, Some(first), VARIATION_MOVES);
            Variation { moves, goes_on }
        };
        Self { line, goes_on, variations: rivals.into_iter().map(variation).collect() }
    }
}

#[cfg(test)]
mod tests {
    use rules::testing::random_game;
    use rules::{Dealer, Direction, Shape};

    use super::*;

    #[test]
    fn a_long_line_is_listed_around_the_cursor_with_what_leaves_it_there() {
        let mut tree = GameTree::new(random_game(Shape::Six, 1, 1000));
        for moves in [10, 500] {
            tree.seek(moves);
            Direction::ALL.into_iter().cycle().take(10).for_each(|way| _ = tree.play(way, Dealer::new(5)));
        }
        tree.seek(501);
        let Listing { line, goes_on, variations } = Listing::around_cursor(&tree);
        assert!(line.iter().map(|one| one.number).eq(481..=516) && goes_on);
        assert!(line.iter().all(|one| Some(one.turn) == tree.main_line().turn(one.number - 1)));
        assert!(matches!(&variations[..], [Variation { moves, goes_on: true }] if moves[0].number == 501));
    }
}
