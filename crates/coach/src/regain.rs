//! The way back for a biggest tile that is out of the home corner.

use std::cmp::Reverse;

use engine::method::Home;
use rules::{Board, Direction};

use crate::claim::{Claim, LONGEST, Route};
use crate::verdict::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The claim puts the biggest tile in the home corner.
    Return,
    /// The claim puts it in another corner, which becomes the home.
    Move,
    /// The claim makes a larger tile in the home corner.
    Grow,
    /// Nothing good can be done for the corner yet.
    Wait,
}

/// Finds a way that the judge accepts and that most new tiles allow, with the home that it leads to.
pub(crate) fn way_back(board: &Board, home: Home, verdict: &Verdict) -> Option<(Way, Home, Claim)> {
    let routes = |accepts: &dyn Fn(Direction) -> bool| -> Vec<Route> {
        let firsts = verdict.ranked(home.slides()).into_iter().filter(|&way| accepts(way));
        firsts.flat_map(|first| Route::all(board, first, &home.slides(), LONGEST)).collect()
    };
    let corners = Home::corners(board.shape()).map(Home::corner);
    let returning = routes(&|way| verdict.accepts_for_corner(way));
    let claims = returning.iter().flat_map(|route| corners.clone().filter_map(|corner| route.claim(corner)));
    let mut claims: Vec<_> = claims.filter(|claim| Some(claim.tile) >= board.biggest_tile()).collect();
    // Another corner is worth a slide less than the player's own.
    claims.sort_by_key(|claim| 2 * claim.slides.len() + if claim.square == home.corner() { 0 } else { 3 });
    let is_near = |claim: &Claim| claim.square == home.corner() || claim.slides.len() < LONGEST;
    if let Some(claim) = claims.into_iter().filter(is_near).find(|claim| claim.is_likely(board)) {
        let is_home = claim.square == home.corner();
        return Some(if is_home {
            (Way::Return, home, claim)
        } else {
            (Way::Move, Home::at(board.shape(), claim.square), claim)
        });
    }

    let blocker = board.tile(home.corner())?;
    let claims = routes(&|way| verdict.accepts(way)).into_iter().filter_map(|route| route.claim(home.corner()));
    let mut claims: Vec<_> = claims.filter(|claim| claim.tile > blocker).collect();
    claims.sort_by_key(|claim| (Reverse(claim.tile), claim.slides.len()));
    Some((Way::Grow, home, claims.into_iter().find(|claim| claim.is_likely(board))?))
}
