//! The Learn tab's first page, challenges and endings.

use coach::challenges::{Challenge, LONGEST};
use egui_kittest::kittest::NodeT;

use super::learning::arrow;
use super::*;
use crate::session::tests::PROMISING;

#[test]
fn a_new_player_is_led_to_512_and_the_tab_is_marked_only_while_puzzles_are_due() {
    let mut window = Window::new(USUAL, "1100 0000 0000 0000");
    let is_marked = |window: &Window| window.harness.get_by_label("Learn").accesskit_node().description().is_some();
    assert!(!is_marked(&window) && !window.shows("Focus"));
    window.click("Learn");
    window.wait_for("Make 512 your usual tile");
    assert!(
        ["Find your focus", "Start: Rule 1 · ", "Bronze at 512", "Challenges: 0 of 60"]
            .iter()
            .all(|text| window.shows(text))
    );
    window.press(Modifiers::NONE, Key::Enter);
    assert_eq!(window.session().activity(), Activity::Play);
    window.session().collect_a_puzzle();
    window.settle();
    assert!(is_marked(&window));
}

#[test]
fn the_focus_shows_its_rule_and_a_player_who_makes_8192_gets_neither_that_nor_lessons() {
    for (position, is_beginner) in [(PROMISING, true), ("0000 0120 1345 78ad", false)] {
        let mut window = Window::new(WIDE, position);
        window.session().set_focus(coach::Rule::KeepCorner);
        window.session().make_moves(10_000);
        window.wait_until(|session| session.progress().ladder().is_some_and(|ladder| ladder.games() == 1));
        window.click("Learn");
        assert_eq!(window.shows(&words::rule_statement(coach::Rule::KeepCorner)), is_beginner);
        assert_eq!((window.shows("Keep the corner"), window.shows("Find your focus")), (is_beginner, false));
    }
}

#[test]
fn a_challenge_is_played_by_keys_alone_and_leads_back_to_its_list() {
    let (mut window, challenge) = (Window::new(USUAL, "1100 0000 0000 0000"), &Challenge::all()[0]);
    let way = challenge.solve(&challenge.start, 0, LONGEST).unwrap();
    window.click("Learn");
    window.click("Challenges: 0 of 60");
    window.click_starting("Challenge 1 · ");
    window.press(Modifiers::NONE, arrow(way[0]));
    window.press(Modifiers::NONE, Key::R);
    window.press(Modifiers::NONE, Key::H);
    window.wait_until(|session| session.challenge().hint() == Some(crate::session::ChallengeHint::Slide(way[0])));
    way.iter().for_each(|&direction| window.press(Modifiers::NONE, arrow(direction)));
    assert!(window.shows("There is no shorter way. Stars: 3 of 3"));
    window.press(Modifiers::NONE, Key::Enter);
    assert!(window.shows("Challenge 2 · "));
    window.press(Modifiers::NONE, Key::Escape);
    assert!(window.shows("Challenges: 1 of 60") && window.shows("Challenge 60 · "));
    window.press(Modifiers::NONE, Key::Escape);
    assert!(window.shows("Today"));
}

#[test]
fn an_ending_leads_with_its_feat_tells_of_the_focus_and_offers_a_retry() {
    let mut window = Window::new(USUAL, PROMISING);
    window.session().set_focus(coach::Rule::KeepCorner);
    window.play(4);
    assert!(window.shows("Focus: Keep the corner"));
    window.play(10_000);
    window.wait_until(|session| session.turning_point().is_some());
    window.harness.get_by_label("Your first 1024!");
    assert!(window.shows("You followed “Keep the corner” "));
    window.pass(2.0);
    assert!(!window.harness.ctx.has_requested_repaint());
    window.click("Retry from there");
    assert!(window.shows("4×4 · Practice") && !window.shows("Focus: "));
}
