//! The Learn tab.

use coach::{Endgame, Rule, Taught};
use rules::Direction;

use super::*;
use crate::session::LearnCommand;

const POSITION: &str = "0000 0000 0001 0012";

pub(super) fn arrow(direction: Direction) -> Key {
    match direction {
        Direction::Up => Key::ArrowUp,
        Direction::Right => Key::ArrowRight,
        Direction::Down => Key::ArrowDown,
        Direction::Left => Key::ArrowLeft,
    }
}

#[test]
fn a_lesson_is_played_by_keys_alone_and_gives_its_reason_with_lines() {
    let mut window = Window::new(USUAL, POSITION);
    window.press(Modifiers::COMMAND, Key::Num5);
    window.click("Rules and keys");
    window.click("Rule 2 · Keep the corner");
    assert!(window.shows(&words::rule_statement(Rule::KeepCorner)) && window.session().lines().unwrap().is_playing());
    window.press(Modifiers::NONE, Key::Enter);
    for taught in Taught::lesson(Rule::KeepCorner) {
        window.press(Modifiers::NONE, arrow(taught.trap()));
        window.wait_for("There is a better move");
        window.pass(0.5);
        assert!(window.shows("corner") && window.shows("Better: ") && window.shows("Ringed: "));
        window.press(Modifiers::NONE, Key::R);
        window.press(Modifiers::NONE, arrow(taught.answers()[0]));
        assert!(window.shows("Yes, slide") && window.shows("Worse: "));
        window.press(Modifiers::NONE, Key::Enter);
    }
    assert!(window.shows(&words::rule_heading(Rule::BuildRow)));
    window.press(Modifiers::NONE, Key::Escape);
    window.click("Lessons");
    assert!(window.shows("Keep the corner: Done"));
    assert_eq!(window.session().game().moves(), 0);
    window.press(Modifiers::NONE, Key::F1);
    assert!(window.shows("Slide and merge"));
}

#[test]
fn a_puzzle_is_readable_at_every_size() {
    for size in [SMALLEST, LOW, WIDE] {
        let mut window = Window::new(size, POSITION);
        window.session().collect_a_puzzle();
        window.click("Learn");
        assert!(window.shows("1 puzzle is due"));
        window.assert_readable();
        window.press(Modifiers::NONE, Key::Enter);
        window.click("Slide down");
        window.wait_for("Right at the first try: 1 of 1.");
        window.assert_readable();
        window.click("Finish");
        assert!(window.shows("A short lesson") && !window.shows("puzzle is due"));
    }
}

#[test]
fn the_trainer_is_readable_at_every_size_and_then_draws_nothing() {
    let mut window = Window::new(SMALLEST, POSITION);
    window.session().apply(LearnCommand::TrainFrom(Endgame::ALL[0].bare()));
    window.press(Modifiers::NONE, Key::ArrowUp);
    window.wait_for("Move 1: sliding up");
    for size in [SMALLEST, LOW, WIDE] {
        window.harness.set_size(size);
        window.pass(1.0);
        window.assert_readable();
        assert!(window.shows("Chance given up: −") && !window.harness.ctx.has_requested_repaint());
    }
    window.press(Modifiers::NONE, Key::R);
    assert!(window.shows("Successful tries: 0 of 1"));
}
