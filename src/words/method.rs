//! The method's rules, and the facts by which one slide keeps a rule and another breaks it.

use coach::review::holds_corner;
use coach::{Breach, Claim, Fact, Home, Rule, Step, is_expelled, is_pinned, is_safe, sure_slide};
use rules::{Board, Direction, Square, Tile};

use super::{direction, named, say, sentences};

pub fn rule_name(rule: Rule) -> String {
    named("rule", rule.key())
}

/// The rule in one line.
pub fn rule_statement(rule: Rule) -> String {
    named("statement", rule.key())
}

/// As in "Rule 5 · Feed the chain".
pub fn rule_heading(rule: Rule) -> String {
    say!("rule-heading", number = rule.number(), name = rule_name(rule))
}

/// What the two slides do. It is in the present tense, so it suits a try as well as a past move.
pub fn breach(board: &Board, home: Home, breach: &Breach) -> String {
    sentences(harm_and_remedy(board, home, breach))
}

/// What the played slide does wrong, if that can be told first, and what the better one does.
pub(super) fn harm_and_remedy(board: &Board, home: Home, breach: &Breach) -> [Option<String>; 2] {
    let (played, better, claim) = (direction(breach.played), direction(breach.better), breach.claim.as_ref());
    let claimed = claim.map(|claim| named_claim(board, claim, &place(board, home, claim)));
    let slid = board.slide(breach.better).map(|slide| slide.board);
    match breach.fact {
        Fact::Ends { is_avoided, spawn } => {
            let remedy = match slid.and_then(|slid| largest_pair(&slid)) {
                Some(tile) => say!("fact-pair", better, tile),
                None if is_avoided && slid.is_some_and(|slid| slid.empty_count() == 1) => say!("fact-either", better),
                None if is_avoided => say!("fact-avoided", better),
                None => say!("fact-rarer", better),
            };
            [Some(say!("fact-ends", played, tile = spawn.tile())), Some(remedy)]
        }
        Fact::Blocks { is_avoided, spawn } => {
            let remedy = match slid.and_then(|slid| sure_slide(&slid, home)) {
                Some(next) if slid.is_some_and(|slid| is_safe(&slid, home, next)) => {
                    say!("fact-locks", better, next = direction(next))
                }
                Some(next) => say!("fact-always", better, next = direction(next)),
                None if is_avoided => say!("fact-stays-free", better),
                None => say!("fact-freer", better),
            };
            [board.slide(breach.played).map(|slide| trap(&slide.board.with_spawn(spawn), home, played)), Some(remedy)]
        }
        Fact::Moves { tile, square } => {
            let harm = match square == home.corner() {
                true => say!("fact-leaves-corner", played, tile),
                false => say!("fact-leaves-place", played, tile),
            };
            let pinned = pinned(board, square, breach.better).filter(|_| home.slides()[2..].contains(&breach.better));
            [Some(sentences([Some(harm), cause(board, square, breach.played)])), pinned.or(claimed)]
        }
        Fact::Builds { is_alone } => {
            let slower = claim.filter(|_| is_alone).map(|&Claim { tile, .. }| match breach.rule {
                Rule::LineUp => say!("fact-slower", played, tile),
                _ => say!("fact-elsewhere", played, tile),
            });
            [None, Some(sentences([claimed, claim.and_then(|claim| purpose(board, home, claim)), slower]))]
        }
    }
}

/// The largest tile that touches another like it.
fn largest_pair(board: &Board) -> Option<Tile> {
    let lines = [Direction::Left, Direction::Up].into_iter().flat_map(|way| board.shape().lines(way));
    let pairs = lines.flat_map(|line| {
        let tiles = Vec::from_iter(line.map(|square| board.tile(square)));
        Vec::from_iter(tiles.windows(2).filter(|two| two[0] == two[1]).filter_map(|two| two[0]))
    });
    pairs.max()
}

/// What tempts a player to move a tile that way, or else why it can move.
pub(super) fn cause(board: &Board, square: Square, way: Direction) -> Option<String> {
    tempting_pair(board, way).or_else(|| gap(board, square, way))
}

/// Why a tile can slide that way.
fn gap(board: &Board, square: Square, way: Direction) -> Option<String> {
    let line = board.shape().lines(way).map(Vec::from_iter).find(|line| line.contains(&square))?;
    let tiles: Option<Vec<Tile>> = line.into_iter().map(|square| board.tile(square)).collect();
    Some(match (tiles.and_then(|tiles| Some(tiles.windows(2).find(|two| two[0] == two[1])?[0])), way.is_vertical()) {
        (None, true) => say!("fact-gap-column"),
        (None, false) => say!("fact-gap-row"),
        (Some(tile), true) => say!("fact-pair-column", tile),
        (Some(tile), false) => say!("fact-pair-row", tile),
    })
}

/// Admits that a slide which gives up the corner brings two biggest tiles together.
fn tempting_pair(board: &Board, way: Direction) -> Option<String> {
    let (after, tile) = (board.slide(way)?.board, board.biggest_tile()?);
    let has_two = board.tiles().filter(|&(_, other)| other == tile).count() == 2;
    (has_two && largest_pair(&after) == Some(tile) && !holds_corner(&after)).then(|| say!("fact-pair-astray", tile))
}

/// Names the legal slides, as in "up or left".
pub(super) fn slides_left(board: &Board) -> String {
    let names = board.slides().present().map(|(way, _)| direction(way));
    names.reduce(|first, second| say!("slides-or", first, second)).unwrap_or_default()
}

/// Says what is left on a board where the player has no safe slide.
fn trap(board: &Board, home: Home, played: String) -> String {
    let harm = match board.tile(home.corner()).filter(|_| is_expelled(board, home)) {
        Some(tile) => say!("fact-forces", tile),
        None => say!("fact-unsettles"),
    };
    sentences([Some(say!("fact-blocks", played, slides = slides_left(board))), Some(harm)])
}

/// Where a claim's tile ends.
pub(super) fn place(board: &Board, home: Home, claim: &Claim) -> String {
    match claim.partner(board, home) {
        _ if claim.square == home.corner() => say!("place-corner"),
        Some((_, neighbour)) => say!("place-beside", neighbour),
        None => say!("place-marked"),
    }
}

/// A sentence for each slide, as in "Sliding right lines up two 8s. Then down merges two 8s into 16 next to your 32."
pub(super) fn named_claim(board: &Board, claim: &Claim, place: &str) -> String {
    sentences(claim.steps(board).into_iter().zip(&claim.slides).enumerate().map(|(index, (step, &way))| {
        let (direction, tile) = (direction(way), claim.tile);
        let subject = if index == 0 { say!("claim-sliding", direction) } else { say!("claim-then", direction) };
        Some(match (step, index + 1 == claim.slides.len()) {
            (Step::Merges(half), true) => say!("claim-merges", subject, half, tile, place),
            (Step::Moves(_), true) => say!("claim-puts", subject, tile, place),
            (_, true) => say!("claim-keeps", subject, tile, place),
            (Step::Merges(half), _) => {
                say!("step-merges", subject, half, tile = Tile::from_exponent(half.exponent() + 1))
            }
            (Step::LinesUp(tile), _) => say!("step-lines-up", subject, tile),
            (Step::Moves(tile), _) => say!("step-moves", subject, tile),
            (Step::Frees(tile), _) => say!("step-frees", subject, tile),
            (Step::Clears, _) => say!("step-clears", subject),
        })
    }))
}

/// What a claim's tile is good for, if it comes to stand beside one that it can grow to match.
pub(super) fn purpose(board: &Board, home: Home, claim: &Claim) -> Option<String> {
    let tile = claim.tile;
    let (_, neighbour) = claim.partner(board, home)?;
    Some(if neighbour == tile { say!("claim-twin", tile) } else { say!("claim-grow", tile, neighbour) })
}

/// Why a slide away from the corner does no harm, if it doesn't.
pub(super) fn safe(board: &Board, home: Home, way: Direction) -> Option<String> {
    pinned(board, home.corner(), way).filter(|_| is_safe(board, home, way))
}

fn pinned(board: &Board, square: Square, way: Direction) -> Option<String> {
    let (direction, tile) = (direction(way), board.tile(square).filter(|_| is_pinned(board, square, way))?);
    Some(if way.is_vertical() { say!("safe-column", direction, tile) } else { say!("safe-row", direction, tile) })
}
