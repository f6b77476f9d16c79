//! Ways through the views.

use rules::Shape;
use rules::testing::board;
use store::game_file::Format;
use store::{GameKind, SavedGame};

use super::*;
use crate::session::{Phase, PlayCommand, Practice};
use crate::ui::prompt::{FileAction, Prompt};

fn paste(window: &mut Window, text: &str) {
    window.harness.event(egui::Event::Paste(text.to_owned()));
    window.settle();
}

#[test]
fn the_goal_offers_to_keep_going() {
    let mut window = Window::new(USUAL, "aa00 0000 0000 0000");
    window.click("Slide left");
    assert!(window.shows("Finish") && !window.shows("Slide right"));
    window.click("Keep going");
    assert!(window.shows("Slide right"));
}

#[test]
fn a_hint_puts_a_value_on_each_legal_arrow() {
    let mut window = Window::new(USUAL, "1200 0000 0000 0000");
    window.press(Modifiers::NONE, Key::H);
    assert!(window.shows("stops counting toward your records"));
    window.click("Use help");
    window.wait_for("More…");
    window.click("More…");
    assert!(window.shows("Slide right: ") && window.shows("Slide down: ") && !window.shows("Slide up: "));
    assert!(window.shows("Chance of 512") && window.shows("4×4 · Classic · Assisted"));
    window.press(Modifiers::NONE, Key::ArrowDown);
    assert!(!window.shows(", best"));
}

#[test]
fn resetting_the_records_asks_first() {
    let mut window = Window::new(WIDE, "1100 0000 0000 0000");
    window.click("Slide left");
    window.click("Records");
    window.unfold();
    for (answer, best) in [("Cancel", "Personal best: 4"), ("Reset", "Personal best: 0")] {
        window.click("Reset records…");
        window.click(answer);
        assert!(window.shows(best));
    }
}

#[test]
fn a_finished_game_is_replayed_and_found_in_the_history() {
    for size in [SMALLEST, WIDE] {
        let mut window = Window::new(size, "1100 0000");
        window.session().make_moves(10_000);
        window.settle();
        window.press(Modifiers::NONE, Key::Enter);
        window.wait_for_review();
        window.press(Modifiers::NONE, Key::Home);
        window.click("Next move");
        assert!(window.shows("After 1 of"));

        for (away, back) in [("Analyse this position", "Back to the replay"), ("Learn", "History")] {
            window.click(away);
            window.click(back);
            assert!(window.shows("After 1 of") && window.shows("Accuracy "));
        }

        window.click("History");
        window.wait_for("Open 2×4");
        window.click("Board, now All");
        window.click("Board: 4×4");
        assert!(window.shows("No game matches"));
        window.click("Board, now 4×4");
        window.click("Board: All");
        window.click_starting("Delete 2×4");
        window.click("Delete");
        assert!(
            !window.shows("Open 2×4")
                && window.session().play().records(Shape::TwoByFour, rules::Mode::Classic).games == 1
        );
    }
}

#[test]
fn the_history_sorts_by_any_figure() {
    let mut window = Window::new(WIDE, "110 000 000");
    for replay in
        [include_str!("../../../tests/data/replays/4x4.vrs"), include_str!("../../../tests/data/replays/3x3.vrs")]
    {
        window.click("Play");
        paste(&mut window, replay);
        window.wait_until(|session| session.activity() == Activity::Replay);
    }
    window.click("History");
    window.wait_for("Open 3×3");
    for higher_first in [true, false] {
        window.click_starting("Order, now");
        window.click("Sort by: Score");
        let [high, low] =
            ["Open 4×4, 3,632", "Open 3×3, 412"].map(|label| window.harness.get_by_label_contains(label).rect().left());
        assert_eq!(high < low, higher_first);
    }
}

#[test]
fn a_board_from_a_phone_is_entered_and_followed() {
    let mut window = Window::new(WIDE, "110 000 000");
    paste(&mut window, "0 2 2 0\n0 0 0 0\n0 0 0 0\n0 0 0 0");
    window.click("Row 4, column 4: empty");
    window.click("Put down: 64");
    window.click("Done");
    window.wait_for(", best");
    window.press(Modifiers::NONE, Key::ArrowLeft);
    window.click("New tile: It was a 4");
    window.click("Row 1, column 1: 4");
    window.click("Row 2, column 2: empty");
    assert_eq!(window.session().analysis().board(), &board("2000 0200 0000 6000"));
    window.wait_for(", best");
    paste(&mut window, "2 3 4");
    window.wait_for("it is neither a game nor a position");
}

#[test]
fn a_mistyped_position_is_explained_wherever_it_is_pasted() {
    let mut window = Window::new(USUAL, "110 000 000");
    paste(&mut window, "1200000");
    window.wait_for("it has 7 squares");
}

#[test]
fn page_down_home_and_end_scroll_the_history() {
    let mut window = Window::new(WIDE, "110 000 000");
    for date in 0..60 {
        let size = if date == 59 { Shape::Six } else { Shape::Three };
        window.session().add_past_game(&SavedGame { date, ..SavedGame::deal(size, 1, GameKind::Ordinary) });
    }
    window.click("History");
    window.wait_for("Open 6×6");
    window.press(Modifiers::NONE, Key::PageDown);
    window.pass(0.5);
    assert!(!window.shows("Open 6×6") && window.shows("Open 3×3"));
    for (key, is_at_top) in [(Key::Home, true), (Key::End, false)] {
        window.press(Modifiers::NONE, key);
        window.settle();
        assert!(window.shows("Open 6×6") == is_at_top && window.shows("Open 3×3"));
    }
}

#[test]
fn an_export_asks_before_its_added_extension_replaces_a_file() {
    let mut window = Window::new(WIDE, "110 000 000");
    let name = window.session().library().folders().data.join("mine");
    let file = name.with_extension("ron");
    std::fs::write(&file, "precious").unwrap();
    for (answer, is_kept) in [("Cancel", true), ("Replace", false)] {
        let action = FileAction::Export(Box::new(window.session().play().current().clone()), Format::Ron);
        window.app().dialogs.ask(Prompt::Path(action, name.to_string_lossy().into_owned()));
        window.settle();
        window.click("Save");
        window.click(answer);
        if !is_kept {
            window.wait_for("Exported to");
        }
        assert_eq!(std::fs::read_to_string(&file).unwrap() == "precious", is_kept);
    }
}

#[test]
fn a_click_meant_for_an_arrow_does_not_answer_the_message_in_its_place() {
    let mut window = Window::new(USUAL, "aa00 0000 0000 0000");
    window.harness.get_by_label("Slide right").click();
    window.settle();
    for (seconds, phase) in [(0.2, Phase::GoalOffered), (1.0, Phase::Finished)] {
        window.pass(seconds);
        window.harness.get_by_label("Finish").click();
        window.settle();
        assert_eq!(window.session().play().phase(), phase);
    }
}

#[test]
fn practice_leads_back_to_the_saved_game_and_names_it_before_ending_it() {
    let mut window = Window::new(USUAL, "1100 0000 0000 0000");
    window.click("Slide left");
    let saved = window.session().game().clone();
    window.session().apply(PlayCommand::Practise(Practice { shape: Shape::Four, board: None, seed: Some(1) }));
    window.press(Modifiers::COMMAND, Key::N);
    assert!(window.shows("End your saved 4×4 game at 4 points"));
    window.click("My game");
    assert_eq!(window.session().game(), &saved);
}

#[test]
fn good_news_goes_by_itself_and_a_warning_by_escape_or_the_next_paste() {
    let mut window = Window::new(USUAL, "110 000 000");
    window.app().banners.add("All is well".to_owned(), false);
    window.app().banners.add("Beware".to_owned(), true);
    window.pass(7.0);
    assert!(window.shows("All is well"));
    window.pass(2.0);
    assert!(!window.shows("All is well") && window.shows("Beware"));
    window.click("Learn");
    window.press(Modifiers::NONE, Key::Escape);
    assert!(!window.shows("Beware") && window.session().activity() == Activity::Learn);
    paste(&mut window, "1200000");
    window.wait_for("neither a game nor a position");
    paste(&mut window, "120000000");
    assert!(!window.shows("neither a game"));
}
