//! Why the rules prefer one slide to another: the first rule that tells them apart, and a fact that can be seen.

use engine::losing_chance;
use engine::method::{BIG, Home, Rule};
use rules::{Board, Direction, Spawn, Square, Tile, Turn};

use crate::claim::{Claim, LONGEST, Route, largest_merge_of};
use crate::line::Line;
use crate::tuning::SMALLEST_THAT_MATTERS;

#[derive(Clone, Debug, PartialEq)]
pub struct Breach {
    pub rule: Rule,
    pub played: Direction,
    pub better: Direction,
    pub fact: Fact,
    /// It starts with the better slide.
    pub claim: Option<Claim>,
}

/// What sets the two slides apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// This new tile ends the game after the played slide. `is_avoided` if none does after the better one.
    Ends { spawn: Spawn, is_avoided: bool },
    /// The played slide moves this tile off this square, where the better one leaves it.
    Moves { tile: Tile, square: Square },
    /// After the played slide, this new tile blocks both slides towards home. `is_avoided` if none forces the player
    /// out or ends the game after the better one.
    Blocks { spawn: Spawn, is_avoided: bool },
    /// The better slide leads to the claim. `is_alone` if no slides that start with the played one do as much as soon.
    Builds { is_alone: bool },
}

impl Breach {
    /// It is `None` unless the rules prefer `better`. No judge is asked.
    pub fn of(board: &Board, home: Home, played: Direction, better: Direction) -> Option<Self> {
        let rule = home.prefers(board, better, played)?;
        let slid = [board.slide(played)?.board, board.slide(better)?.board];
        let pair = Pair { board, home, played, better };
        let (fact, claim) = match rule {
            Rule::Survive => {
                let spawn = spawns(&slid[0]).find(|&spawn| slid[0].with_spawn(spawn).is_over())?;
                (Fact::Ends { spawn, is_avoided: losing_chance(slid[1]) == 0.0 }, None)
            }
            Rule::StayFree => {
                // A trap that costs the corner is told before one that only costs the home row.
                let forces = |board: Board| home.is_forced_out(&board) && !board.is_over();
                let expels = |board: Board| forces(board) && is_expelled(&board, home);
                let is_grave = spawns(&slid[0]).any(|spawn| expels(slid[0].with_spawn(spawn)));
                let harms = |board| if is_grave { expels(board) } else { forces(board) };
                let [spawn, other] = slid.map(|slid| spawns(&slid).find(|&spawn| harms(slid.with_spawn(spawn))));
                (Fact::Blocks { spawn: spawn?, is_avoided: other.is_none() && losing_chance(slid[1]) == 0.0 }, None)
            }
            Rule::KeepCorner => pair.placing(pair.routes(better, 1).first()?.claim(home.corner())?),
            Rule::BuildRow => pair.placing(pair.gain(1, BIG)?),
            Rule::FeedChain => pair.placing(pair.gain(2, Tile::TWO).or_else(|| pair.gain(1, BIG))?),
            Rule::LineUp => {
                let claim = largest_merge_of(&pair.routes(better, LONGEST))?;
                let rival = largest_merge_of(&Route::all(board, played, &Direction::ALL, claim.slides.len()));
                (Fact::Builds { is_alone: rival.is_none_or(|rival| rival.tile < claim.tile) }, Some(claim))
            }
        };
        Some(Self { rule, played, better, fact, claim })
    }

    /// Whether the slides differ only over a 2 or a 4.
    pub fn is_slight(&self) -> bool {
        self.claim.as_ref().is_some_and(|claim| claim.tile < SMALLEST_THAT_MATTERS)
    }

    /// The better slide's line, and the played one's with the new tile that does the harm.
    pub fn lines(&self, board: &Board, home: Home) -> Option<[Line; 2]> {
        let marked = self.marked(board);
        let better = match &self.claim {
            Some(claim) => Line::of_claim(board, home, claim),
            None => Line::of_slides(board, home, &[self.better], &marked),
        };
        let worse = match self.fact {
            Fact::Ends { spawn, .. } | Fact::Blocks { spawn, .. } => {
                Line::new(&[Turn::play(*board, self.played, |_| spawn).ok()?], &[spawn.square()], None)
            }
            Fact::Moves { .. } | Fact::Builds { .. } => Line::of_slides(board, home, &[self.played], &marked)?,
        };
        Some([better?, worse])
    }

    /// The squares of the tiles that it speaks of, before either slide.
    pub fn marked(&self, board: &Board) -> Vec<Square> {
        match (self.fact, &self.claim) {
            (Fact::Moves { square, .. }, _) => vec![square],
            (_, claim) => claim.as_ref().map(|claim| claim.makings(board)).unwrap_or_default(),
        }
    }
}

/// Whether a slide can be made, and leaves a tile in the home corner that is no smaller than the one there now.
pub(crate) fn keeps_corner_tile(board: &Board, home: Home, way: Direction) -> bool {
    board.slide(way).is_some_and(|slide| slide.board.tile(home.corner()) >= board.tile(home.corner()))
}

/// Whether every slide moves the home corner's tile.
pub fn is_expelled(board: &Board, home: Home) -> bool {
    !Direction::ALL.into_iter().any(|way| keeps_corner_tile(board, home, way))
}

/// A slide that suits the corner, and can be made whichever new tile comes.
pub fn sure_slide(slid: &Board, home: Home) -> Option<Direction> {
    let is_sure = |&way: &Direction| spawns(slid).all(|spawn| keeps_corner_tile(&slid.with_spawn(spawn), home, way));
    home.slides()[..3].iter().copied().find(is_sure)
}

/// Every new tile that may come, the 2s first.
pub(crate) fn spawns(slid: &Board) -> impl Iterator<Item = Spawn> {
    [false, true].into_iter().flat_map(|is_four| slid.empty_squares().map(move |square| Spawn::new(square, is_four)))
}

struct Pair<'a> {
    board: &'a Board,
    home: Home,
    played: Direction,
    better: Direction,
}

impl Pair<'_> {
    fn routes(&self, first: Direction, longest: usize) -> Vec<Route> {
        Route::planned(self.board, self.home, first, longest)
    }

    /// Finds the first square of the chain on which the two slides' best routes differ, among tiles from `least` up.
    fn gain(&self, longest: usize, least: Tile) -> Option<Claim> {
        let path = self.home.path();
        let reading = |route: &Route| -> Vec<_> {
            path.iter().map(|&square| route.end.tile(square).filter(|&tile| tile >= least)).collect()
        };
        let [worse, better] = [self.played, self.better].map(|first| self.routes(first, longest));
        let (worse, best) = (worse.iter().map(reading).max()?, better.iter().map(reading).max()?);
        let place = worse.iter().zip(&best).position(|(one, other)| one != other)?;
        better.iter().find(|route| reading(route)[..=place] == best[..=place])?.claim(path[place])
    }

    fn placing(&self, claim: Claim) -> (Fact, Option<Claim>) {
        let Claim { tile, square, .. } = claim;
        let stays = claim.slides.len() == 1 && claim.makings(self.board) == [square];
        let rivals = Route::all(self.board, self.played, &Direction::ALL, claim.slides.len());
        let is_alone = rivals.iter().all(|rival| rival.end.tile(square) < Some(tile));
        let fact = if stays && is_alone { Fact::Moves { tile, square } } else { Fact::Builds { is_alone } };
        (fact, Some(claim))
    }
}
