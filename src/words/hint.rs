//! What a hint says: a rule, the slides, and a fact that can be seen.

use coach::{BIG, Breach, Claim, Corner, Fact, Hint, Rule, Way, Why, is_expelled};
use rules::Direction;

use super::method::{harm_and_remedy, named_claim, place, purpose, safe};
use super::{breach, direction, named, rule_heading, rule_statement, say, sentences};

/// The rule that picked the slide, or what stands in its place.
pub fn hint_heading(hint: &Hint) -> Option<String> {
    Some(match &hint.why {
        Why::OnlyMove => return None,
        _ if is_forced_out(hint) => say!("heading-regain"),
        Why::Rule(breach) => rule_heading(breach.rule),
        Why::Free(_) => say!("heading-free"),
        Why::Wait(_) => say!("heading-wait"),
        Why::Regain(_) => say!("heading-regain"),
        Why::Exception(_) => say!("heading-exception"),
    })
}

/// What to take into the next game.
pub fn hint_statement(hint: &Hint) -> Option<String> {
    Some(match &hint.why {
        Why::OnlyMove => return None,
        _ if is_forced_out(hint) => say!("statement-return"),
        Why::Rule(breach) => rule_statement(breach.rule),
        Why::Free(_) if hint.safe_slide().is_some() => say!("statement-locked"),
        Why::Free(_) if hint.plan.is_held && hint.harmful_slide().is_some() => say!("statement-towards"),
        Why::Free(_) => rule_statement(Rule::KeepCorner),
        Why::Regain(Way::Return) => say!("statement-return"),
        Why::Regain(Way::Move) => say!("statement-move"),
        Why::Wait(_) if hint.claim.is_none() && hint.harmful_slide().is_some() => say!("statement-edge"),
        Why::Wait(_) if hint.claim.is_some() && !hint.spares_biggest() => say!("statement-room"),
        Why::Wait(_) => say!("statement-wait"),
        Why::Regain(_) if hint.is_beside_corner() => say!("statement-grow"),
        Why::Regain(_) => say!("statement-anew"),
        Why::Exception(other) => {
            hint.claim.as_ref().map(drop).or(room(hint, *other).map(drop)).map(|()| say!("statement-exception"))?
        }
    })
}

/// The slides to make, with no full stop.
pub fn hint_title(hint: &Hint) -> String {
    let names = |slides: &[Direction]| Vec::from_iter(slides.iter().map(|&way| direction(way))).into_iter();
    match (&hint.why, hint.slides(), &hint.claim) {
        (Why::OnlyMove, ..) => say!("hint-only-move", direction = direction(hint.direction)),
        (_, [firsts @ .., last], _) if !firsts.is_empty() => {
            let list = names(firsts).reduce(|first, second| say!("slides-list", first, second));
            say!("hint-alike", direction = list.unwrap_or_default(), other = direction(*last))
        }
        (_, _, Some(Claim { slides, .. })) if *slides == [hint.direction; 2] => {
            say!("hint-twice", direction = direction(hint.direction))
        }
        (_, only, claim) => {
            let slides = names(claim.as_ref().map_or(only, |claim| &claim.slides));
            let route = slides.reduce(|first, second| say!("slides-then", first, second));
            say!("hint-plain", direction = route.unwrap_or_default())
        }
    }
}

/// The facts behind the title.
pub fn hint_detail(hint: &Hint) -> String {
    let (board, home, claim) = (hint.board(), hint.plan.home, hint.claim.as_ref());
    let (Some(tile), corner) = (board.biggest_tile(), corner(hint)) else { return String::new() };
    let is_for_room = matches!(hint.why, Why::Wait(_));
    let place = |claim| if is_for_room { say!("place-room") } else { place(&board, home, claim) };
    let unsure = |claim: &Claim| (claim.chance(&board) < 1.0).then(|| say!("claim-unsure"));
    let claimed = claim.map(|claim| sentences([Some(named_claim(&board, claim, &place(claim))), unsure(claim)]));
    let purpose = hint.partner().and(claim).and_then(|claim| purpose(&board, home, claim));
    let mut safe = hint.safe_slide().and_then(|way| safe(&board, home, way));
    let warning = hint.harmful_slide().map(|way| match direction(way) {
        played if hint.plan.is_held => say!("free-avoid", played, tile),
        played => say!("fact-leaves-edge", played, tile),
    });
    let out = (!hint.plan.is_held && tile >= BIG).then(|| match board.tile(home.corner()) {
        _ if hint.why == Why::Regain(Way::Return) => say!("corner-lost", tile, corner),
        _ if !hint.is_beside_corner() => say!("corner-far", tile, corner),
        Some(blocker) => say!("corner-blocked", tile, corner, blocker),
        None => say!("corner-lost", tile, corner),
    });
    let moved = hint.is_new_home.then(|| say!("corner-moved", tile, corner));
    let facts = match &hint.why {
        Why::OnlyMove => vec![],
        // After two slides the card has room for why the first is safe, or for what their tile is good for.
        Why::Rule(Breach { fact: Fact::Builds { .. }, .. }) => {
            vec![claimed, purpose.filter(|_| safe.is_none() || claim.is_some_and(|claim| claim.slides.len() == 1))]
        }
        // Under the advised slide's name, what that slide does comes first.
        Why::Rule(broken @ Breach { fact: Fact::Moves { .. }, .. }) => {
            safe = None;
            harm_and_remedy(&board, home, broken).into_iter().rev().collect()
        }
        Why::Rule(broken) => vec![Some(breach(&board, home, broken))],
        Why::Free(_) if claim.is_some() => vec![claimed, purpose, warning],
        Why::Free(fine) => {
            let kept = if fine.len() == 1 { say!("free-one", tile) } else { say!("free-each", tile) };
            let is_kept = hint.plan.is_held && !fine.iter().any(|&way| hint.pulls(way));
            let next = hint.partner().map(|(_, tile)| say!("next-twin", tile));
            vec![is_kept.then_some(kept).filter(|_| fine.len() > 1 || safe.is_none()), safe.take().or(warning), next]
        }
        Why::Regain(Way::Return) => vec![out, claimed],
        Why::Regain(Way::Move) => vec![Some(say!("corner-none", tile)), claimed, Some(say!("corner-move", corner))],
        Why::Regain(Way::Grow | Way::Feed) => vec![out, claimed, purpose],
        Why::Wait(_) => {
            let spared = hint.spares_biggest().then(|| say!("corner-spared", tile));
            let warning = warning.filter(|_| claimed.is_none());
            vec![Some(say!("corner-wait", tile)), claimed, spared, warning]
        }
        Why::Exception(way) => {
            let other = direction(*way);
            let slower = claim.map(|claim| say!("fact-slower", played = other, tile = claim.tile));
            match claimed.map(|claimed| sentences([Some(claimed), slower])).or_else(|| room(hint, *way)) {
                Some(gain) => vec![Some(gain)],
                None => vec![Some(say!("exception-worse", other))],
            }
        }
    };
    let forced = is_forced_out(hint).then(|| say!("corner-forced", tile));
    let is_given_up = hint.plan.is_held && hint.pulls(hint.direction) && forced.is_none();
    let given_up = is_given_up.then(|| say!("corner-given-up", tile));
    sentences([moved, forced].into_iter().chain(facts).chain([given_up, safe]))
}

/// The name of the home corner.
fn corner(hint: &Hint) -> String {
    let corner = Corner::ALL.into_iter().find(|corner| corner.square(&hint.board()) == hint.plan.home.corner());
    named("corner", corner.unwrap_or_default().key())
}

fn is_forced_out(hint: &Hint) -> bool {
    hint.plan.is_held && hint.board().biggest_tile() >= Some(BIG) && is_expelled(&hint.board(), hint.plan.home)
}

fn room(hint: &Hint, other: Direction) -> Option<String> {
    let empty = |way| Some(hint.board().slide(way)?.board.empty_count());
    let (more, fewer) = (empty(hint.direction)?, empty(other)?);
    (more > fewer)
        .then(|| say!("fact-room", direction = direction(hint.direction), other = direction(other), more, fewer))
}

/// The whole hint in one paragraph.
pub fn hint(hint: &Hint) -> String {
    let parts = hint_heading(hint).into_iter().chain([hint_title(hint), hint_detail(hint)]);
    let text = parts.reduce(|first, second| say!("heading-and-text", first, second));
    text.unwrap_or_default().trim_end().to_owned()
}
