//! What a hint says: a rule, the slides, and a fact that can be seen.

use coach::{Breach, Fact, Hint, Rule, Way, Why};
use rules::Direction;

use super::method::{claim_by, slides};
use super::{breach, direction, named_claim, rule_heading, rule_statement, say, sentences};

/// The rule that picked the slide, or what stands in its place.
pub fn hint_heading(hint: &Hint) -> Option<String> {
    Some(match &hint.why {
        Why::OnlyMove => return None,
        Why::Rule(breach) => rule_heading(breach.rule),
        Why::Free(_) => say!("heading-free"),
        Why::Regain(_) => say!("heading-regain"),
        Why::Exception(_) => say!("heading-exception"),
    })
}

/// What to take into the next game.
pub fn hint_statement(hint: &Hint) -> Option<String> {
    Some(match &hint.why {
        Why::OnlyMove => return None,
        Why::Rule(breach) => rule_statement(breach.rule),
        Why::Free(_) if hint.plan.next.is_some() => say!("statement-free"),
        Why::Free(_) => rule_statement(Rule::KeepCorner),
        Why::Regain(Way::Grow | Way::Feed | Way::Wait) if hint.board().tile(hint.plan.home.corner()).is_some() => {
            say!("statement-grow")
        }
        Why::Regain(_) => say!("statement-return"),
        Why::Exception(_) => say!("statement-exception"),
    })
}

/// The slides to make, with no full stop.
pub fn hint_title(hint: &Hint) -> String {
    match (&hint.why, hint.slides(), &hint.claim) {
        (Why::OnlyMove, ..) => say!("hint-only-move", direction = direction(hint.direction)),
        (_, [firsts @ .., last], _) if !firsts.is_empty() => {
            let names = firsts.iter().map(|&way| direction(way));
            let list = names.reduce(|first, second| say!("slides-list", first, second)).unwrap_or_default();
            say!("hint-alike", direction = list, other = direction(*last))
        }
        (_, only, claim) => say!("hint-plain", direction = slides(claim.as_ref().map_or(only, |claim| &claim.slides))),
    }
}

/// The facts behind the title.
pub fn hint_detail(hint: &Hint) -> String {
    let (board, home) = (hint.board(), hint.plan.home);
    let Some(tile) = board.biggest_tile() else { return String::new() };
    let claim = hint.claim.as_ref();
    let that = claim.map(|claim| claim_by(say!("claim-that"), &board, home, claim));
    let named = claim.map(|claim| named_claim(&board, home, claim));
    let facts = match &hint.why {
        Why::OnlyMove => [None, None, None],
        Why::Rule(Breach { fact: Fact::Builds { .. }, .. }) => {
            let has_twin = claim.is_some_and(|claim| claim.neighbour(&board, home) == Some(claim.tile));
            [if hint.is_new_home { named } else { that }, has_twin.then(|| say!("claim-twin")), None]
        }
        Why::Rule(broken) => [Some(breach(&board, home, broken)), None, None],
        Why::Free(fine) if fine.len() == 1 => [Some(say!("free-one")), named.or_else(|| next(hint)), None],
        Why::Free(_) => [hint.safe_slide().is_none().then(|| corner_warning(hint)).flatten(), next(hint), None],
        Why::Regain(Way::Return) => [Some(say!("corner-lost", tile)), named, None],
        Why::Regain(Way::Move) => [Some(say!("corner-none", tile)), named, Some(say!("corner-move"))],
        Why::Regain(way) => {
            let blocker = board.tile(home.corner());
            let lost =
                blocker.map_or_else(|| say!("corner-lost", tile), |blocker| say!("corner-blocked", tile, blocker));
            match (way, blocker, claim) {
                (Way::Feed, Some(blocker), Some(claim)) if claim.tile < blocker => {
                    [Some(lost), named, Some(say!("corner-feed", blocker))]
                }
                (Way::Feed, ..) => [Some(lost), named, Some(say!("claim-twin"))],
                (Way::Wait, _, Some(_)) => [Some(lost), Some(say!("corner-wait")), named],
                (Way::Wait, _, None) => [Some(lost), Some(say!("corner-stuck")), None],
                _ => [Some(lost), named, None],
            }
        }
        Why::Exception(other) => {
            [Some(say!("exception-text", other = direction(*other))), named.or_else(|| room(hint, *other)), None]
        }
    };
    let moved = hint.is_new_home.then(|| sentences([Some(say!("corner-moved", tile)), Some(say!("corner-move"))]));
    let unsure = claim.is_some_and(|claim| claim.chance(&board) < 1.0).then(|| say!("claim-unsure"));
    let given_up = (hint.plan.is_held && !hint.is_kept_by(hint.direction)).then(|| say!("corner-given-up", tile));
    let safe = hint.safe_slide().map(|way| match direction(way) {
        direction if way.is_vertical() => say!("safe-column", direction, tile),
        direction => say!("safe-row", direction, tile),
    });
    sentences([moved].into_iter().chain(facts).chain([unsure, given_up, safe]))
}

/// Names a slide that would lose the corner, where the fine ones keep it.
fn corner_warning(hint: &Hint) -> Option<String> {
    let board = hint.board();
    let tile = board.biggest_tile().filter(|_| hint.slides().iter().all(|&way| hint.is_kept_by(way)))?;
    let losing = board.slides().present().find(|&(way, _)| !hint.is_kept_by(way));
    let warning = losing.map(|(way, _)| say!("fact-leaves-corner", played = direction(way), tile));
    Some(sentences([Some(say!("free-each", tile)), warning]))
}

fn next(hint: &Hint) -> Option<String> {
    let (square, tile) = hint.plan.next?;
    Some(match hint.board().tile(square) {
        Some(small) => say!("next-grow", small, tile),
        None => say!("next-twin", tile),
    })
}

fn room(hint: &Hint, other: Direction) -> Option<String> {
    let empty = |way| Some(hint.board().slide(way)?.board.empty_count());
    let (more, fewer) = (empty(hint.direction)?, empty(other)?);
    (more > fewer).then(|| say!("exception-room", direction = direction(hint.direction), more, fewer))
}

/// The whole hint in one paragraph.
pub fn hint(hint: &Hint) -> String {
    let parts = hint_heading(hint).into_iter().chain([hint_title(hint), hint_detail(hint)]);
    let text = parts.reduce(|first, second| say!("heading-and-text", first, second));
    text.unwrap_or_default().trim_end().to_owned()
}
