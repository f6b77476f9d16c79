//! Hints, the live coach, a game's story and progress, as a player meets them.

use coach::Moment;
use rules::Direction;

use super::*;
use crate::session::tests::PROMISING;
use crate::session::{PlayCommand, ReplayCommand, Side, Viewing};

impl Window {
    fn slide(&mut self, direction: Direction) {
        let key = match direction {
            Direction::Up => Key::ArrowUp,
            Direction::Right => Key::ArrowRight,
            Direction::Down => Key::ArrowDown,
            Direction::Left => Key::ArrowLeft,
        };
        self.press(Modifiers::NONE, key);
    }

    pub(super) fn wait_for_review(&mut self) {
        self.wait_until(|session| session.review().is_some_and(|review| !review.is_running()));
        self.settle();
    }

    /// Loses a game, and opens its review from the card at its end.
    fn review_a_loss(&mut self) {
        self.session().make_moves(10_000);
        self.wait_for("It turned at move");
        self.assert_readable();
        self.press(Modifiers::NONE, Key::Enter);
        self.wait_for_review();
    }

    /// Goes on to the first scene that has one.
    fn find_slip(&mut self) -> Moment {
        let scenes = self.session().review().unwrap().scenes();
        let (number, moment) =
            scenes.iter().enumerate().find_map(|(at, scene)| Some((at, scene.moment()?.clone()))).unwrap();
        (0..number).for_each(|_| self.slide(Direction::Down));
        moment
    }

    /// Whether a screen reader is told of every tile of `board`.
    fn shows_board(&self, board: &rules::Board) -> bool {
        let shape = board.shape();
        board.tiles().all(|(square, tile)| {
            let label = format!("Row {}, column {}: {tile}", shape.row_of(square) + 1, shape.column_of(square) + 1);
            self.harness.query_by_label(&label).is_some()
        })
    }
}

#[test]
fn a_story_opens_on_its_turning_point_and_has_one_board_and_no_scrolling() {
    for size in [SMALLEST, LOW, USUAL, WIDE] {
        let mut window = Window::new(size, PROMISING);
        window.review_a_loss();
        assert!(["It turned at move", "Chance of 2048", "for a player like you"].iter().all(|text| window.shows(text)));
        assert!(!window.shows("Accuracy ") && !window.shows("Judge, now"));
        for _ in 0..window.session().review().unwrap().scenes().len() {
            window.assert_readable();
            assert_eq!(window.harness.get_all_by_label_contains("Row 1, column 1").count(), 1);
            assert!(window.harness.get_by_label("More…").rect().bottom() < size.y, "{size}");
            window.slide(Direction::Down);
        }
        assert!(window.shows("your moves"));
    }
}

#[test]
fn either_line_of_a_moment_is_played_by_steps_and_through() {
    let mut window = Window::new(USUAL, PROMISING);
    window.review_a_loss();
    let Moment { board, comparison, .. } = window.find_slip();
    assert!(window.shows_board(&board));
    for turn in comparison.better.turns() {
        window.slide(Direction::Right);
        assert!(window.shows_board(&turn.after) && window.shows(&format!("Slid {}", turn.direction)));
    }
    window.click_starting("You: ");
    assert!(window.shows_board(&board));
    for _ in comparison.worse.turns() {
        window.clock.pass(std::time::Duration::from_secs(1));
        window.settle();
    }
    assert!(window.shows_board(&comparison.worse.end()) && window.shows("Play these moves"));
    window.press(Modifiers::NONE, Key::H);
    assert_eq!(window.session().lines().unwrap().side(), Side::Better);
}

#[test]
fn trying_a_moment_really_slides_and_the_rest_is_behind_more() {
    for size in [SMALLEST, LOW, USUAL, WIDE] {
        let mut window = Window::new(size, PROMISING);
        window.review_a_loss();
        let moment = window.find_slip();
        let focus = window.session().replay().unwrap().viewing();

        window.press(Modifiers::NONE, Key::Enter);
        assert!(window.shows("Find a better move") && !window.shows("Better: "));
        for (line, answer) in [(&moment.comparison.worse, "in the game too"), (&moment.comparison.better, "Yes!")] {
            window.press(Modifiers::NONE, Key::R);
            line.turns().iter().for_each(|turn| window.slide(turn.direction));
            assert!(window.shows(answer) && window.shows_board(&line.end()));
            window.assert_readable();
        }
        window.press(Modifiers::NONE, Key::Escape);

        window.click("More…");
        assert_eq!(window.session().replay().unwrap().viewing(), Viewing::Moves);
        assert!(["Value of left", "Blunders: ", "Accuracy ", "Play from here"].iter().all(|text| window.shows(text)));
        window.assert_readable();
        window.click("Back to the review");
        assert_eq!(window.session().replay().unwrap().viewing(), focus);
    }
}

#[test]
fn the_judge_of_a_review_and_of_the_analysis_board_can_be_switched() {
    let mut window = Window::new(WIDE, PROMISING);
    window.review_a_loss();
    window.session().apply(ReplayCommand::Seek(0));
    window.settle();
    window.click("Judge, now Like you");
    window.click("Judge: Engine");
    assert!(window.shows("Judge, now Engine"));

    window.harness.event(egui::Event::Paste(PROMISING.to_owned()));
    window.settle();
    window.unfold();
    for (judge, whom) in
        [("Engine", "a player like you"), ("Steady player", "the engine"), ("Like you", "a steady player")]
    {
        window.wait_for(&format!("Chance of 2048 for {whom}"));
        window.click(&format!("Judge: {judge}"));
    }
    window.wait_for("Chance of 2048 for a player like you");
}

#[test]
fn a_hint_says_why_shows_its_line_and_leaves_the_game_alone() {
    for size in [SMALLEST, LOW, USUAL, WIDE] {
        let mut window = Window::new(size, PROMISING);
        window.press(Modifiers::NONE, Key::H);
        window.press(Modifiers::NONE, Key::Enter);
        window.wait_for("Show me");
        window.assert_readable();
        assert!(window.shows("Home corner: row 4") && !window.shows("%"));

        window.press(Modifiers::NONE, Key::Enter);
        let hint = window.session().playing().hint().unwrap().hint().unwrap().clone();
        assert!(hint.direction != Direction::Up && window.shows(&words::hint_title(&hint)));
        [Direction::Up, Direction::Down, Direction::Right].into_iter().for_each(|direction| window.slide(direction));
        assert!(window.shows_board(&hint.line.turns()[0].after) && window.session().game().moves() == 0);
        window.assert_readable();

        window.press(Modifiers::NONE, Key::Escape);
        window.click("More…");
        assert!(window.shows("%, best") && window.shows_board(&hint.line.start()));
        window.assert_readable();
        window.click("Less");
        window.click("Close");
        assert!(window.session().playing().hint().is_none() && window.shows("Slide up"));
    }
}

#[test]
fn the_live_coach_shows_the_board_that_it_speaks_of_and_takes_the_move_back() {
    for size in [SMALLEST, LOW, USUAL, WIDE] {
        let mut window = Window::new(size, PROMISING);
        let before = *window.session().game().board();
        window.click("Settings");
        window.click("Live coach");
        window.click("Play");
        window.slide(Direction::Up);
        window.session().make_moves(1);
        window.wait_for("Take back 2 moves");
        let live = *window.session().game().board();
        assert!(window.shows("Sliding up pulls the 1024 out of its corner") && window.shows_board(&live));
        window.assert_readable();
        window.click("Show me");
        assert!(window.shows_board(&before) && window.shows("You: up") && window.shows("Better: "));
        window.assert_readable();
        window.press(Modifiers::NONE, Key::Enter);
        assert!(window.session().game().moves() == 0 && window.shows("Slide up"));
    }
}

#[test]
fn accuracy_and_habits_reach_the_history_and_the_records() {
    let mut window = Window::new(SMALLEST, PROMISING);
    window.review_a_loss();
    let accuracy = window.session().review().unwrap().findings().unwrap().accuracy;
    window.click("History");
    window.click_starting("Order, now");
    window.click("Sort by: Accuracy");
    window.wait_for(&words::accuracy(accuracy));
    window.assert_readable();
    window.click("Records");
    window.unfold();
    window.wait_for(&format!("So far: {}. A plot starts", words::whole_percent(accuracy)));
    assert!(window.shows("Leaving the corner: Lately: 1 move in ") && !window.shows("Accuracy of"));

    for _ in 0..2 {
        window.session().apply(PlayCommand::NewGame);
        window.session().make_moves(10_000);
        window.wait_until(|session| session.review_of_ending().is_some_and(|review| !review.is_running()));
    }
    window.click("Records");
    window.unfold();
    window.wait_for("Accuracy of 3 games");
    assert_eq!(window.harness.get_all_by_label_contains("At first: ").count(), 3);
    assert!(!window.shows("A plot starts") && !window.shows("Other slips"));
    window.assert_readable();
}

#[test]
fn a_review_of_3x3_solves_the_board_without_being_asked() {
    let mut window = Window::new(WIDE, "110 000 000");
    window.harness.event(egui::Event::Paste(include_str!("../../../tests/data/replays/3x3.vrs").to_owned()));
    window.wait_for("Solving 3×3");
    assert!(window.session().review().is_some_and(|review| review.judged().judgements().is_empty()));
}
