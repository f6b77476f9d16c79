//! The open afterstates with one sum of tiles: those whose new tiles have been tried.
//!
//! Most afterstates that a solve meets are never opened. Such a *leaf* takes no memory: the slide that leads to it
//! holds the network's opinion of it as a code, and all leaves with one code share a worth.

use super::board_set::BoardSet;
use crate::network::logistic;
use crate::position::Position;

/// The network's log-odds of losing, from -8 to 8, are rounded to this many codes.
pub(super) const CODES: usize = 1024;
const CODES_PER_UNIT: f32 = 64.0;

/// Where a slide leads, as a place among its layer's worths: a leaf's code, an end's, a blocked slide or an open board.
pub(super) type Entry = u16;
pub(super) const FIRST_END: Entry = CODES as Entry;
pub(super) const BLOCKED: Entry = 2 * FIRST_END;
pub(super) const FIRST_OPEN: Entry = BLOCKED + 1;

/// The entries from here on stand in for unknown ones while boards are being opened.
pub(super) const FIRST_SPARE: Entry = 0xFE00;

pub(super) fn code_of(log_odds: f32) -> Entry {
    (log_odds * CODES_PER_UNIT + (CODES / 2) as f32).clamp(0.0, (CODES - 1) as f32) as Entry
}

pub(super) fn log_odds_of(code: usize) -> f32 {
    (code as f32 + 0.5 - (CODES / 2) as f32) / CODES_PER_UNIT
}

/// Unlike `f32::max` it is one instruction, since it has no care for NaN.
#[inline(always)]
pub(super) fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

/// The chance of surviving the stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(crate) struct Worth {
    pub chance: f32,
    /// The chance if every leaf were lost, which is a lower bound on what perfect play achieves.
    pub proven: f32,
}

#[derive(Clone)]
pub(super) struct Layer<P> {
    pub open: BoardSet<P>,
    /// The network's code for each open board.
    pub codes: Vec<Entry>,
    /// Where each open board's replies start, and where the last one's end.
    pub starts: Vec<u32>,
    /// For each empty square of each open board, the slides after a 2 and those after a 4.
    pub replies: Vec<[[Entry; 4]; 2]>,
    /// The worth of each entry.
    pub worths: Vec<Worth>,
}

impl<P: Position> Layer<P> {
    /// Until some boards are solved, the network has the only word on the leaves.
    pub(super) fn new(ends: [Worth; CODES]) -> Self {
        let leaves = (0..CODES).map(|code| Worth { chance: logistic(-log_odds_of(code)), proven: 0.0 });
        let worths = leaves.chain(ends).chain([Worth::default()]).collect();
        Self { open: BoardSet::new(), codes: Vec::new(), starts: vec![0], replies: Vec::new(), worths }
    }

    pub(super) fn len(&self) -> usize {
        self.codes.len()
    }

    /// How many more boards can be opened in this layer.
    pub(super) fn room(&self) -> usize {
        usize::from(FIRST_SPARE - FIRST_OPEN) - self.len()
    }

    pub(super) fn bytes(&self) -> usize {
        let [codes, starts] = [size_of_val(&self.codes[..]), size_of_val(&self.starts[..])];
        self.open.bytes() + codes + starts + size_of_val(&self.replies[..]) + size_of_val(&self.worths[..])
    }

    #[inline]
    pub(super) fn find(&self, afterstate: P) -> Option<Entry> {
        self.open.find(afterstate).map(|number| FIRST_OPEN + number as Entry)
    }

    #[inline]
    pub(super) fn replies_of(&self, number: usize) -> &[[[Entry; 4]; 2]] {
        &self.replies[self.starts[number] as usize..self.starts[number + 1] as usize]
    }

    /// Adds open boards. Their replies are blocked, and their worths are zero, until the caller fills them in.
    pub(super) fn add(&mut self, leaves: &[(P, Entry)]) {
        self.open.make_room(leaves.len());
        self.codes.reserve_exact(leaves.len());
        self.starts.reserve_exact(leaves.len());
        self.worths.reserve_exact(leaves.len());
        let mut end = self.replies.len();
        for &(board, code) in leaves {
            end += board.empty_slots().count_ones() as usize;
            self.open.add(board);
            self.codes.push(code);
            self.starts.push(end as u32);
            self.worths.push(Worth::default());
        }
        self.replies.reserve_exact(end - self.replies.len());
        self.replies.resize(end, [[BLOCKED; 4]; 2]);
    }
}
