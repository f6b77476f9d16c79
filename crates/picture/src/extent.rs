//! Decides which squares of a lattice make up the board, and whether it is a board at all.

use std::collections::BTreeMap;

use crate::area::Area;
use crate::lattice::{Block, Lattice, Place};
use crate::network::Content;
use crate::picture::contrast;

/// Empty squares differ by no more than this, even on a shaded page.
const SAME_COLOUR: u8 = 8;

/// A rectangle of tiles and empty squares, of any shape.
pub(crate) struct Grid {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) squares: Vec<Content>,
    pub(crate) area: Area,
}

/// Reads each square when it is first asked for.
struct Squares<'a, Read> {
    lattice: &'a Lattice,
    read: Read,
    known: BTreeMap<Place, Content>,
}

pub(crate) fn board_on(lattice: &Lattice, read: impl Fn(&Area) -> Content) -> Option<Grid> {
    let mut squares = Squares { lattice, read, known: BTreeMap::new() };
    let visible = squares.block_with_most_votes()?;
    let block = squares.with_unseen_squares(visible);
    let block = squares.without_buttons(block);
    // Where most empty squares show neither themselves nor a frame, the board may go on unseen.
    let is_seen = |place| lattice.is_patched(place) || lattice.spanned.iter().any(|span| holds(span, place));
    let (seen, unseen): (Vec<_>, Vec<_>) =
        places(&block).filter(|&place| squares.at(place).exponent == 0).partition(|&place| is_seen(place));
    let has_ends = unseen.len() <= seen.len().max(2);
    let squares: Vec<Content> = places(&block).map(|place| squares.at(place)).collect();

    // Words across a finished game may hide a few tiles. In a calendar or a keypad most numbers are no tiles.
    let tiles = squares.iter().filter(|square| square.exponent > 0 && square.is_sure).count();
    let foreign = squares.iter().filter(|square| square.is_foreign).count();
    let [columns, rows] = block.clone().map(|range| range.len());
    let is_board = has_ends && tiles >= 2 && tiles >= 2 * foreign && rows.min(columns) >= 2 && rows * columns > 4;
    is_board.then(|| Grid { rows, columns, squares, area: lattice.area_of(&block) })
}

impl<Read: Fn(&Area) -> Content> Squares<'_, Read> {
    fn at(&mut self, place: Place) -> Content {
        *self.known.entry(place).or_insert_with(|| (self.read)(&self.lattice.tile_at(place)))
    }

    /// A square votes for being on the board if it has a patch, or less firmly a tile's number, and otherwise against.
    /// So a logo that happens to line up with the tiles is outvoted by the rest of its row.
    fn vote(&mut self, place: Place) -> i32 {
        if self.lattice.is_patched(place) {
            return 10;
        }
        match self.at(place) {
            Content { exponent: 1.., is_sure: true, is_centred: true, .. } => 5,
            Content { exponent: 0, is_sure: true, .. } => -4,
            _ => -7,
        }
    }

    fn block_with_most_votes(&mut self) -> Option<Block> {
        let patched = self.lattice.patched_places().map(|place| place.map(|at| at - 1..at + 2)).reduce(joined)?;
        let votes: BTreeMap<Place, i32> = places(&patched).map(|place| (place, self.vote(place))).collect();
        let [columns, rows] = patched;
        let mut best = None;
        for (top, bottom) in rows.clone().flat_map(|top| (top + 1..=rows.end).map(move |bottom| (top, bottom))) {
            // The best run of columns ending at each column, as in Kadane's algorithm.
            let (mut sum, mut left) = (0, columns.start);
            for column in columns.clone() {
                if sum <= 0 {
                    (sum, left) = (0, column);
                }
                sum += (top..bottom).map(|row| votes[&[column, row]]).sum::<i32>();
                best = best.max(Some((sum, [left, column + 1, top, bottom])));
            }
        }
        best.map(|(_, [left, right, top, bottom])| [left..right, top..bottom])
    }

    /// Some programs don't draw empty squares, or draw them with no gaps. Then a larger patch shows how far they go.
    fn with_unseen_squares(&mut self, mut block: Block) -> Block {
        let lattice = self.lattice;
        let seen: Vec<_> = places(&block).filter(|&at| lattice.is_patched(at)).map(|at| self.at(at)).collect();
        let empties: Vec<_> = seen.iter().filter(|square| square.exponent == 0 && square.is_sure).collect();
        let belongs = |square: Content| {
            let is_alike = |empty: &&Content| contrast(empty.background, square.background) <= SAME_COLOUR;
            !square.is_foreign && (square.exponent > 0 || empties.is_empty() || empties.iter().any(is_alike))
        };
        for span in lattice.spanned.iter().rev() {
            let touches = (0..2).all(|at| span[at].start <= block[at].end && block[at].start <= span[at].end);
            let grown = joined(block.clone(), span.clone());
            if touches && places(&grown).all(|place| holds(&block, place) || belongs(self.at(place))) {
                block = grown;
                // A patch around everything is the frame, and any larger one is the window or the page.
                if block == *span {
                    break;
                }
            }
        }
        block
    }

    /// A row of buttons or scores may be drawn just like a row of tiles.
    fn without_buttons(&mut self, mut block: Block) -> Block {
        for (axis, is_first) in [(1, true), (1, false), (0, true), (0, false)] {
            let (mut line, mut rest) = (block.clone(), block.clone());
            let (start, end) = (block[axis].start, block[axis].end);
            (line[axis], rest[axis]) =
                if is_first { (start..start + 1, start + 1..end) } else { (end - 1..end, start..end - 1) };
            let foreign = places(&line).filter(|&place| self.at(place).is_foreign).count();
            if 2 * foreign > places(&line).count() && !places(&rest).any(|place| self.at(place).is_foreign) {
                block = rest;
            }
        }
        block
    }
}

/// Row by row.
fn places(block: &Block) -> impl Iterator<Item = Place> {
    block[1].clone().flat_map(|row| block[0].clone().map(move |column| [column, row]))
}

fn holds(block: &Block, [column, row]: Place) -> bool {
    block[0].contains(&column) && block[1].contains(&row)
}

fn joined(one: Block, other: Block) -> Block {
    [0, 1].map(|at| one[at].start.min(other[at].start)..one[at].end.max(other[at].end))
}
