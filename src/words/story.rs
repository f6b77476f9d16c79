//! The story of a game: what each card is about, and its answer.

use coach::review::holds_corner;
use coach::{Breach, Card, Comparison, Fact, Home, Moment, Rule, Theme};
use rules::{Board, Game, Tile, Turn};

use super::method::{cause, harm_and_remedy, safe, slides_left};
use super::{direction, rule_heading, rule_name, rule_statement, say, sentences};

fn biggest(board: &Board) -> Tile {
    board.biggest_tile().unwrap_or(Tile::TWO)
}

/// Whether a move left the corner's tile where it was, so that a larger one elsewhere is what lost the corner.
fn is_outgrown(turn: &Turn) -> bool {
    turn.after.tile(Home::of(&turn.before).corner()) >= turn.before.biggest_tile()
}

pub fn card_title(card: &Card, game: &Game) -> String {
    let board = game.standing_after(card.index).board;
    let (tile, fact) =
        (biggest(&board), card.moment.as_ref().and_then(|moment| Some(moment.comparison.breach()?.fact)));
    match (card.theme, fact) {
        (Theme::CornerLost { .. }, None) if game.turn(card.index).is_some_and(|turn| is_outgrown(&turn)) => {
            say!("story-made-away")
        }
        (Theme::CornerLost { is_next_move: false }, _) => say!("story-corner-lost", tile),
        (Theme::CornerLost { is_next_move: true }, _) => say!("story-corner-doomed", tile),
        (Theme::NoCorner, _) => say!("story-no-corner"),
        (Theme::WellPlayed, _) => say!("good-move-title"),
        (Theme::Slip, Some(Fact::Ends { .. })) => say!("story-risked-game"),
        (Theme::Slip, Some(Fact::Blocks { .. })) => say!("story-risked-corner"),
        (Theme::Slip, Some(Fact::Moves { .. })) if card.rule == Some(Rule::KeepCorner) => {
            say!("story-left-corner", tile)
        }
        (Theme::Slip, Some(Fact::Moves { tile, .. })) => say!("story-left-place", tile),
        (Theme::Slip, Some(Fact::Builds { .. })) if card.rule == Some(Rule::KeepCorner) => say!("story-missed-corner"),
        (Theme::Slip, Some(Fact::Builds { .. })) => say!("story-missed-build"),
        (Theme::Slip, None) => say!("story-slip"),
    }
}

/// Says what was played or what tempted, and asks for the slide that does what the answer will show.
pub fn card_question(card: &Card, moment: &Moment) -> String {
    let lead = match direction(moment.worse()) {
        tempting if card.theme == Theme::WellPlayed => say!("story-tempted", tempting),
        played => say!("story-played", played),
    };
    let question = match moment.comparison.breach() {
        Some(Breach { fact: Fact::Moves { tile, .. }, .. }) => say!("story-ask-keep", tile = *tile),
        Some(Breach { claim: Some(claim), .. }) if claim.slides.len() == 1 => {
            say!("story-ask-place", tile = claim.tile)
        }
        Some(Breach { claim: Some(claim), .. }) => say!("story-ask-plan", tile = claim.tile),
        Some(_) => say!("story-ask-safer"),
        None => say!("story-ask-chance"),
    };
    sentences([Some(lead), Some(question)])
}

/// What the two slides do and what came of it, or else what happened to the corner.
pub fn card_answer(card: &Card, game: &Game) -> String {
    let Some(turn) = game.turn(card.index) else { return String::new() };
    let (home, tile, played) = (Home::of(&turn.before), biggest(&turn.before), direction(turn.direction));
    let pulled = say!("story-pulled", played, tile);
    match &card.moment {
        Some(moment) => comparison_with(&moment.comparison, sequel(card, moment, game)),
        None if card.theme == Theme::NoCorner => say!("story-never"),
        None if is_outgrown(&turn) => say!("story-left", played, tile = biggest(&turn.after)),
        None if card.rule == Some(Rule::StayFree) => {
            let has_gap = home.row().iter().any(|&square| turn.before.tile(square).is_none());
            let forced = say!("story-forced", slides = slides_left(&turn.before));
            sentences([Some(forced), Some(pulled), has_gap.then(|| say!("story-gap"))])
        }
        None => {
            let keeping = home
                .slides()
                .into_iter()
                .find(|&way| turn.before.slide(way).is_some_and(|slide| home.holds(&slide.board)));
            let kept = keeping.map(|way| say!("story-would-keep", direction = direction(way)));
            sentences([Some(pulled), cause(&turn.before, home.corner(), turn.direction), kept])
        }
    }
}

/// What a slip led to in the game itself.
fn sequel(card: &Card, moment: &Moment, game: &Game) -> Option<String> {
    let turn = game.turn(card.index).filter(|_| card.theme != Theme::WellPlayed)?;
    if moment.comparison.is_borne_out_by(&turn) {
        return Some(say!("story-came"));
    } else if matches!(card.rule, Some(Rule::Survive | Rule::StayFree)) {
        return (!turn.after.is_over()).then(|| say!("story-spared"));
    }
    let (home, _) = moment.comparison.grounds.as_ref().filter(|_| card.rule == Some(Rule::KeepCorner))?;
    let is_taken =
        home.holds(&turn.before) && turn.after.tile(home.corner()).is_some_and(|tile| tile < biggest(&turn.before));
    match game.turns_from(card.index).position(|turn| holds_corner(&turn.after)) {
        Some(moves @ 2..) => Some(say!("story-back-after", moves)),
        _ => is_taken.then(|| say!("story-taken")),
    }
}

/// It is in the present tense, so it suits a try as well as a past move.
pub fn comparison(comparison: &Comparison) -> String {
    comparison_with(comparison, None)
}

/// The `sequel` follows the harm that it came of.
fn comparison_with(Comparison { worse, better, grounds }: &Comparison, sequel: Option<String>) -> String {
    let Some((home, broken)) = grounds else {
        return say!("story-chance", better = direction(better.direction()), played = direction(worse.direction()));
    };
    let (board, [harm, remedy]) = (better.start(), harm_and_remedy(&better.start(), *home, broken));
    sentences(match broken.fact {
        Fact::Builds { .. } => [remedy, safe(&board, *home, broken.better), sequel],
        _ => [harm, sequel, remedy],
    })
}

/// A rule's number and name, and what it says.
pub fn rule_in_full(rule: Rule) -> String {
    say!("heading-and-text", first = rule_heading(rule), second = rule_statement(rule))
}

pub fn next_game(rule: Rule) -> String {
    say!("story-next-game", rule = rule_name(rule))
}
