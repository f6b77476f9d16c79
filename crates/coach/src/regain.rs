//! The way back for a biggest tile that is out of the home corner.

use std::cmp::Reverse;

use engine::method::Home;
use rules::{Board, Direction, Square};

use crate::breach::keeps_corner_tile;
use crate::claim::{Claim, LONGEST, Route, SHORT};
use crate::tuning::SMALLEST_THAT_MATTERS;
use crate::verdict::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The claim puts the biggest tile in the home corner.
    Return,
    /// The claim puts it in another corner, which becomes the home.
    Move,
    /// The claim makes a larger tile in the home corner.
    Grow,
    /// The claim brings a tile beside the one in the home corner, to grow into its twin.
    Feed,
}

/// Finds a way that the judge accepts and that most new tiles allow, with the home that it leads to.
pub(crate) fn way_back(board: &Board, home: Home, verdict: &Verdict) -> Option<(Way, Home, Claim)> {
    let routes = |accepts: &dyn Fn(Direction) -> bool, longest| -> Vec<Route> {
        let firsts = verdict.ranked(home.slides()).into_iter().filter(|&way| accepts(way));
        firsts.flat_map(|first| Route::all(board, first, &home.slides(), longest)).collect()
    };
    let corners = Home::corners(board.shape()).map(Home::corner);
    let returning = routes(&|way| verdict.accepts_for_corner(way), LONGEST);
    let claims = returning.iter().flat_map(|route| corners.clone().filter_map(|corner| route.claim(corner)));
    let mut claims: Vec<_> = claims.filter(|claim| Some(claim.tile) >= board.biggest_tile()).collect();
    // Another corner is worth a slide less than the player's own.
    claims.sort_by_key(|claim| 2 * claim.slides.len() + if claim.square == home.corner() { 0 } else { 3 });
    let is_near = |claim: &Claim| claim.square == home.corner() || claim.slides.len() <= SHORT;
    if let Some(claim) =
        claims.into_iter().filter(is_near).find(|claim| claim.is_likely(board) && claim.is_direct(board))
    {
        let is_home = claim.square == home.corner();
        return Some(if is_home {
            (Way::Return, home, claim)
        } else {
            (Way::Move, Home::at(board.shape(), claim.square), claim)
        });
    }

    let blocker = board.tile(home.corner())?;
    let short = routes(&|way| verdict.accepts(way) && keeps_corner_tile(board, home, way), SHORT);
    let largest = |squares: &[Square], fits: &dyn Fn(&Claim) -> bool| {
        let claims = short.iter().flat_map(|route| squares.iter().filter_map(|&square| route.claim(square)));
        let gains = claims.filter(|claim| Some(claim.tile) > board.tile(claim.square) && fits(claim));
        gains
            .filter(|claim| claim.is_likely(board) && claim.is_direct(board))
            .min_by_key(|claim| (Reverse(claim.tile), claim.slides.len()))
    };
    let feeds = |claim: &Claim| {
        claim.tile >= blocker.min(SMALLEST_THAT_MATTERS) && claim.partner(board, home) == Some((home.corner(), blocker))
    };
    let grown = largest(&[home.corner()], &|_| true).map(|claim| (Way::Grow, home, claim));
    grown.or_else(|| Some((Way::Feed, home, largest(&home.beside_corner(), &feeds)?)))
}
