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
        self.wait_until(|session| session.turning_point().is_some());
        self.assert_readable();
        self.press(Modifiers::NONE, Key::Enter);
        self.wait_for_review();
    }

    fn first_moment(&mut self) -> Moment {
        self.session().review().unwrap().cards()[0].moment.clone().unwrap()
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
fn each_card_asks_and_answers_on_one_board_and_the_last_gives_the_focus() {
    for size in [SMALLEST, LOW, USUAL, WIDE] {
        let mut window = Window::new(size, PROMISING);
        window.session().set_focus(coach::Rule::LineUp);
        window.review_a_loss();
        let cards = window.session().review().unwrap().cards().to_vec();
        for (number, card) in (1..).zip(&cards) {
            assert!(window.shows(&format!("{number} of {} · Move {}", cards.len(), card.index + 1)));
            if let Some(moment) = &card.moment {
                assert!(window.shows("Which ") && !window.shows("You: ") && !window.shows("For your next game"));
                window.slide(moment.better());
                assert!(window.shows("Yes, slide") && window.shows_board(&moment.board()));
            }
            window.assert_readable();
            assert_eq!(window.harness.get_all_by_label_contains("Row 1, column 1").count(), 1);
            assert!(window.harness.get_by_label("More…").rect().bottom() < size.y && !window.shows("%"), "{size}");
            assert_eq!(window.shows("For your next game: Line up"), number == cards.len());
            window.press(Modifiers::NONE, Key::Enter);
        }
        assert_eq!(window.session().learn().shelf(), crate::session::Shelf::Rule(coach::Rule::LineUp));
    }
}

#[test]
fn either_line_of_an_answer_is_played_by_steps_and_through_and_the_rest_is_behind_more() {
    let mut window = Window::new(USUAL, PROMISING);
    window.review_a_loss();
    let moment = window.first_moment();
    window.click("Show the answer");
    for turn in moment.comparison.better.turns() {
        window.slide(Direction::Right);
        assert!(window.shows_board(&turn.after) && window.shows(&format!("Slid {}", turn.direction)));
    }
    window.click_starting("You: ");
    for board in moment.comparison.worse.turns().iter().map(|turn| turn.after).chain([moment.board()]) {
        window.clock.pass(std::time::Duration::from_secs(2));
        window.settle();
        assert!(window.shows_board(&board));
    }
    window.press(Modifiers::NONE, Key::H);
    assert_eq!(window.session().lines().unwrap().side(), Side::Better);

    window.click("More…");
    assert!(["Value of left", "Blunders: ", "Accuracy ", "Play from here"].iter().all(|text| window.shows(text)));
    window.assert_readable();
    window.click("Back to the review");
    assert_eq!(window.session().replay().unwrap().viewing(), Viewing::Card(0));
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
    assert!(window.shows("Keep the corner") && window.shows("Lately: 1 move in ") && !window.shows("Accuracy of"));

    for _ in 0..2 {
        window.session().apply(PlayCommand::NewGame);
        window.session().make_moves(10_000);
        window.wait_until(|session| session.review_of_ending().is_some_and(|review| !review.is_running()));
    }
    window.click("Records");
    window.unfold();
    window.wait_for("Accuracy of 3 games");
    assert_eq!(window.harness.get_all_by_label_contains("At first: ").count(), 3);
    assert!(!window.shows("A plot starts"));
    window.assert_readable();
}

#[test]
fn a_review_of_3x3_solves_the_board_without_being_asked() {
    let mut window = Window::new(WIDE, "110 000 000");
    window.harness.event(egui::Event::Paste(include_str!("../../../tests/data/replays/3x3.vrs").to_owned()));
    window.wait_for("Solving 3×3");
    assert!(window.session().review().is_some_and(|review| review.judged().judgements().is_empty()));
}
