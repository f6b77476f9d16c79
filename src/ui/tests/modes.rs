//! Choosing a game, each mode's view, and the endings.

use rules::testing::board;
use rules::{Mode, Shape, Tile};

use super::*;
use crate::session::{Command, Phase, PlayCommand};

impl Window {
    fn choose(&mut self, options: &[&str], way_in: &str) {
        self.press(Modifiers::COMMAND, Key::G);
        options.iter().for_each(|option| self.click_starting(option));
        self.click(way_in);
    }

    pub(super) fn play(&mut self, moves: usize) {
        self.session().make_moves(moves);
        self.settle();
    }

    /// Presses Tab until the control has the focus, and then Space.
    fn reach_by_keys(&mut self, label: &str) {
        for _ in 0..40 {
            if self.harness.query_all_by_label_contains(label).any(|node| node.is_focused()) {
                return self.press(Modifiers::NONE, Key::Space);
            }
            self.press(Modifiers::NONE, Key::Tab);
        }
        panic!("Tab never reaches {label}");
    }
}

#[test]
fn a_new_player_is_told_how_to_play_until_the_first_moves_are_made() {
    let mut window = Window::new(USUAL, "1100 0000 0000 0000");
    assert!(window.shows("Join equal tiles to make 2048") && window.shows("4×4 · Classic"));
    window.play(4);
    assert!(!window.shows("Join equal tiles"));
}

#[test]
fn the_keyboard_alone_chooses_a_game_and_comes_back_to_the_last() {
    let mut window = Window::new(USUAL, "1100 0000 0000 0000");
    window.press(Modifiers::NONE, Key::ArrowLeft);
    for label in ["Choose a game", "5×5 · goal", "Relaxed: ", "Start"] {
        window.reach_by_keys(label);
    }
    assert!(window.shows("5×5 · Relaxed"));
    window.choose(&["4×4 · goal", "In play: 4 · Best 4"], "Continue");
    assert_eq!((window.session().game().score(), window.session().play().mode()), (4, Mode::Classic));
}

#[test]
fn relaxed_counts_its_undos_and_asks_nothing_before_a_hint() {
    let mut window = Window::new(USUAL, "110 000 000");
    window.choose(&["Relaxed: "], "Start");
    window.play(6);
    for button in ["Undo", "Undo", "Redo"] {
        window.click(button);
    }
    assert!(window.shows("5 moves · 2 undos") && window.session().game().moves() == 5);
    window.click("Hint");
    assert!(window.session().playing().hint().is_some());
}

#[test]
fn my_game_leads_back_to_the_game_that_was_left_for_practice() {
    let mut window = Window::new(USUAL, "110 000 000");
    window.choose(&["Relaxed: "], "Start");
    window.session().apply(PlayCommand::Practise(store::Practice { shape: Shape::Five, board: None, seed: None }));
    window.settle();
    window.click("My game");
    assert!(window.shows("3×3 · Relaxed"));
}

#[test]
fn a_daily_ends_with_a_result_to_share_and_a_day_in_the_calendar() {
    let mut window = Window::new(USUAL, "110 000 000");
    window.choose(&["Daily: "], "Start");
    assert!(window.shows("9 Mar 2026") && !window.shows("Hint") && !window.shows("Autoplay"));
    window.play(10_000);
    let game = window.session().game().clone();
    let (points, tile) = (words::number(game.score()), game.board().biggest_tile().unwrap());
    let result = format!("{points} points · biggest tile {tile} · {} moves", game.moves());
    window.harness.get_by_label("Copy result").click_accesskit();
    window.harness.step();
    let [egui::OutputCommand::CopyText(copied)] = &window.harness.output().platform_output.commands[..] else {
        panic!("nothing was copied");
    };
    let squares = copied.strip_prefix(&format!("twenty48 Daily 2026-03-09\n{result}\n")).unwrap();
    assert_eq!(Vec::from_iter(squares.lines().map(|row| row.chars().count())), [4; 4]);

    window.clock.pass(Duration::from_secs(24 * 3600));
    window.click("Records");
    window.wait_for("10 Mar 2026: not played");
    assert!(window.shows("Days in a row: 1"));
    assert!(window.shows(&format!("9 Mar 2026: {result}")));
}

#[test]
fn practising_todays_daily_from_another_game_says_what_would_end_and_enter_keeps_it() {
    let mut window = Window::new(USUAL, "110 000 000");
    window.choose(&["Daily: "], "Start");
    window.play(5);
    window.choose(&["Sprint: "], "Start");
    window.play(2);
    window.choose(&["Daily: "], "Practise today's");
    assert!(window.shows("End today's attempt?"));
    window.press(Modifiers::NONE, Key::Enter);
    assert_eq!((window.session().play().phase(), window.session().game().moves()), (Phase::Playing, 5));
}

#[test]
fn a_sprint_shows_its_clock_and_its_splits_against_the_best() {
    let mut window = Window::new(WIDE, "110 000 000");
    window.choose(&["Sprint: ", "Race to, now", "Race to: 32"], "Start");
    for (millis, headline) in [(61_230, "32 in 1:01.23"), (60_000, "−1.23 · 32 in 1:00.00")] {
        assert!(window.shows("The clock starts at your first move"));
        window.play(1);
        window.clock.pass(Duration::from_millis(millis));
        window.settle();
        assert!(window.shows(&format!("Time: {}", words::race_time(millis))));
        // Now and then these moves lose on so small a board.
        while window.session().play().phase() != Phase::RaceWon {
            window.play(10_000);
            if window.session().play().phase() != Phase::RaceWon {
                window.session().apply(PlayCommand::Restart);
                window.play(1);
                window.clock.pass(Duration::from_millis(millis));
            }
        }
        assert!(window.shows(headline));
        window.press(Modifiers::NONE, Key::Enter);
    }
    assert!(window.shows("32: Best: 1:00.00"));

    window.click("Records");
    window.wait_for("2 · 1:01.23 · ");
    window.assert_readable();
    window.click_starting("1 · 1:00.00 · ");
    window.wait_until(|session| session.replay().is_some_and(|replay| replay.saved().game.millis() == 60_000));
}

#[test]
fn an_ending_names_its_records() {
    let mut window = Window::new(USUAL, "1100 0000 0000 000a");
    window.session().apply(PlayCommand::Slide(rules::Direction::Left));
    window.session().apply(PlayCommand::NewGame);
    window.session().apply(Command::Confirm);
    window.play(10_000);
    let game = window.session().game().clone();
    window.harness.get_by_label("A new personal best");
    let gain = words::number(game.score() - 4);
    assert!(window.shows(&format!("+{gain} · No moves left · {} moves", game.moves())));
}

#[test]
fn a_tile_never_made_before_is_celebrated_and_no_key_waits_for_it() {
    let mut window = Window::new(USUAL, "6600 0000 0000 0000");
    window.press(Modifiers::NONE, Key::ArrowLeft);
    window.press(Modifiers::NONE, Key::ArrowDown);
    assert!(window.shows("Your first 128!") && window.session().game().moves() == 2);
}

#[test]
fn autoplay_appears_when_asked_for_and_stops_at_the_chosen_tile() {
    let mut window = Window::new(WIDE, "110000 000000 000000 000000 000000 000000");
    assert!(!window.shows("Player"));
    window.click("Other tools");
    window.click("Autoplay…");
    for (menu, option) in [("Player, now", "Player: Random"), ("Moves a second, now", "Moves a second: Flat out")] {
        window.click_starting(menu);
        window.click(option);
    }
    window.reach_by_keys("Stop at, now");
    window.reach_by_keys("Stop at: 64");
    window.click("Start");
    window.click("Use help");
    eventually(|| {
        window.harness.step();
        !window.session().playing().is_autoplaying()
    });
    let game = window.session().game();
    assert_eq!(
        game.tiles_made().iter().map(|made| (made.tile, made.moves)).collect::<Vec<_>>(),
        [(Tile::from_exponent(6), game.moves())]
    );
}

#[test]
fn practice_starts_where_games_are_chosen_and_bad_fields_are_explained() {
    let mut window = Window::new(WIDE, "1100 0000 0000 0000");
    window.click_starting("Choose a game");
    window.click_starting("Practice: ");
    window.harness.get_by_label("Position").focus();
    window.settle();
    for (text, is_valid) in [("1200000", false), ("03", true)] {
        window.harness.get_by_label("Position").type_text(text);
        window.settle();
        assert_eq!(window.shows("it has 7 squares"), !is_valid);
    }
    window.press(Modifiers::NONE, Key::Enter);
    window.play(3);
    window.press(Modifiers::NONE, Key::R);
    assert_eq!(window.session().game().board(), &board("120000003"));
    assert!(window.shows("3×3 · Practice") && window.shows("Redo"));
}

#[test]
fn the_settings_begin_with_the_boards_and_continue_a_saved_game_or_start_one() {
    let mut window = Window::new(SMALLEST, "1100 0000 0000 0000");
    window.press(Modifiers::NONE, Key::ArrowLeft);
    window.click("Settings");
    let top = |window: &Window, label| window.harness.get_all_by_label_contains(label).next().unwrap().rect().top();
    let ways = top(&window, "Continue");
    assert!(top(&window, "4×4 · goal 2048: In play: 4") < ways && ways < top(&window, "One undo per game"));
    window.click_starting("5×5 · goal");
    assert!(!window.shows("Continue") && top(&window, "Start") == ways);
    window.click("Start");
    assert_eq!((window.session().activity(), window.session().game().shape().key()), (Activity::Play, "5x5"));

    for (way, question) in [("Continue", None), ("New game", Some(crate::session::Question::NewGame))] {
        window.click("Settings");
        window.click_starting("4×4 · goal");
        window.click(way);
        let session = window.session();
        assert_eq!((session.activity(), session.game().score(), session.question()), (Activity::Play, 4, question));
    }
}
