//! The story of a game: what each card is about, and its answer.

use coach::review::holds_corner;
use coach::{Card, Comparison, Home, Plan, Rule, Theme};
use rules::{Board, Direction, Game};

use super::{breach, direction, rule_heading, rule_name, rule_statement, say, sentences};

pub fn card_title(card: &Card) -> String {
    match card.theme {
        Theme::CornerLost { moves_later } => say!("story-corner-lost", moves = moves_later),
        Theme::NoCorner => say!("story-no-corner"),
        Theme::Slip => say!("story-slip"),
        Theme::WellPlayed => say!("good-move-title"),
    }
}

/// What the better slide does, or else what happened to the corner.
pub fn card_answer(card: &Card, game: &Game) -> String {
    match (&card.moment, game.turn(card.index)) {
        (Some(moment), _) => comparison(&moment.comparison),
        (None, Some(turn)) if card.theme != Theme::NoCorner => {
            let is_forced = !turn.before.slides().present().any(|(_, slide)| holds_corner(&slide.board));
            let left = say!("story-left", played = direction(turn.direction));
            sentences([Some(left), is_forced.then(|| say!("story-forced"))])
        }
        (None, _) => say!("story-never"),
    }
}

/// It is in the present tense, so it suits a try as well as a past move.
pub fn comparison(Comparison { worse, better, grounds }: &Comparison) -> String {
    match grounds {
        Some((home, broken)) => {
            let board = better.start();
            sentences([Some(breach(&board, *home, broken)), safe(&board, *home, broken.better)])
        }
        None => say!("story-chance", better = direction(better.direction()), played = direction(worse.direction())),
    }
}

/// Why a slide along the home row and away from the corner does no harm, if it doesn't.
fn safe(board: &Board, home: Home, slide: Direction) -> Option<String> {
    let plan =
        Some(Plan::of(board, home)).filter(|plan| plan.is_held && plan.is_locked && slide == home.slides()[2])?;
    let (direction, tile) = (direction(slide), board.tile(plan.home.corner())?);
    Some(if slide.is_vertical() { say!("safe-column", direction, tile) } else { say!("safe-row", direction, tile) })
}

/// A rule's number and name, and what it says.
pub fn rule_in_full(rule: Rule) -> String {
    say!("heading-and-text", first = rule_heading(rule), second = rule_statement(rule))
}

pub fn next_game(rule: Rule) -> String {
    say!("story-next-game", rule = rule_name(rule))
}
