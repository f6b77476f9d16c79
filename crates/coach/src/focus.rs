//! One habit to work on. Whether it was heeded is read from the boards, with no judge, so it names no move.

use rules::{Board, Game, PerDirection, Tile, Turn};

use crate::Habit;
use crate::order::Order;
use crate::reasons::largest_merge;
use crate::tuning::{SMALLEST_KEPT_CORNER, SMALLEST_THAT_MATTERS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The biggest tile stands in a corner.
    Corner,
    /// The slide leaves the fewest gaps along the corner's edge.
    Edge,
    /// The slide doesn't part two equal tiles that another slide has side by side.
    Pairs,
    /// The slide makes the largest merge.
    Merges,
    /// The slide doesn't make a larger merge than another slide at the cost of the order.
    Order,
}

impl Focus {
    pub const ALL: [Self; 5] = [Self::Corner, Self::Edge, Self::Pairs, Self::Merges, Self::Order];

    /// The kinds of slip that the focus works against. The first gives it its name.
    pub const fn habits(self) -> &'static [Habit] {
        match self {
            Self::Corner => &[Habit::LeftCorner, Habit::StayedOut, Habit::ForcedOut],
            Self::Edge => &[Habit::OpenedEdge],
            Self::Pairs => &[Habit::ScatteredCopies],
            Self::Merges => &[Habit::MissedMerge, Habit::Crowded],
            Self::Order => &[Habit::GreedyMerge, Habit::BuriedTile, Habit::BrokeChain],
        }
    }

    /// The name in files and in JSON.
    pub const fn key(self) -> &'static str {
        self.habits()[0].key()
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|focus| focus.key() == key)
    }

    /// A game keeps the focus if this share of its moves heed it. Good play often lets a merge wait, so only the
    /// corner's bar is high. `docs/story.md` has the evidence.
    pub const fn bar(self) -> f32 {
        match self {
            Self::Corner => 0.92,
            Self::Edge => 0.7,
            Self::Pairs => 0.4,
            Self::Merges => 0.35,
            Self::Order => 0.45,
        }
    }

    /// The share of moves that heeded the focus, among those in which it was at stake, if there were any.
    pub fn share_in(self, game: &Game) -> Option<f32> {
        let turns = game.turns_from(0).filter(|turn| turn.before.biggest_tile() >= Some(SMALLEST_KEPT_CORNER));
        let heeded: Vec<_> = turns.filter_map(|turn| self.is_heeded(&turn)).collect();
        (!heeded.is_empty()).then(|| heeded.iter().filter(|&&is_heeded| is_heeded).count() as f32 / heeded.len() as f32)
    }

    /// The corner is always at stake. Another focus is where only some of the slides that keep the corner heed it.
    fn is_heeded(self, turn: &Turn) -> Option<bool> {
        let (board, played) = (&turn.before, turn.direction);
        let is_worse: fn(&Choice, &Choice) -> bool = match self {
            Self::Corner => return Some(Order::of(&board.slide(played)?.board).holds_corner()),
            Self::Edge => |one, other| one.order.edge_gaps().len() > other.order.edge_gaps().len(),
            Self::Pairs => Choice::parts_a_pair_of,
            Self::Merges => |one, other| one.made < other.made,
            Self::Order => |one, other| one.made > other.made && one.order.uphill() > other.order.uphill(),
        };
        let choices = Choice::all_on(board);
        let is_beaten = |one: &Choice| choices.present().any(|(_, other)| is_worse(one, &other));
        let is_heeded = !is_beaten(&choices[played]?);
        choices.present().any(|(_, one)| is_beaten(&one) == is_heeded).then_some(is_heeded)
    }
}

/// A slide that keeps the corner.
#[derive(Clone, Copy)]
struct Choice {
    order: Order,
    /// The slide's largest merge, if it is large enough to matter.
    made: Option<Tile>,
}

impl Choice {
    fn all_on(board: &Board) -> PerDirection<Option<Self>> {
        let before = Order::of(board);
        PerDirection::from_fn(|direction| {
            let slide = board.slide(direction).filter(|_| before.is_kept_by(direction))?;
            let made = largest_merge(board, &slide).filter(|&tile| tile >= SMALLEST_THAT_MATTERS);
            Some(Self { order: Order { board: slide.board, ..before }, made })
        })
    }

    fn parts_a_pair_of(&self, other: &Self) -> bool {
        let mut tiles = self.order.board.tiles().map(|(_, tile)| tile).filter(|&tile| tile >= SMALLEST_THAT_MATTERS);
        tiles.any(|tile| {
            self.order.squares_of(tile).len() > 1 && !self.order.has_pair_of(tile) && other.order.has_pair_of(tile)
        })
    }
}
