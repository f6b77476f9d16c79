//! What stays in its place, and what starts afresh.

use egui::Rect;
use rules::testing::board;
use rules::{Dealer, Direction, Game, Mode, Shape};
use store::game_file::Format;
use store::{GameKind, ModeData, SavedGame};

use super::*;
use crate::session::Command;
use crate::ui::language::LANGUAGES;
use crate::ui::words::say;

impl Window {
    fn place_of(&self, text: &str) -> Rect {
        self.harness.get_all_by_label_contains(text).next().unwrap().rect()
    }

    pub(super) fn archive(&mut self, mode_data: ModeData, kind: GameKind) {
        self.session().add_past_game(&SavedGame { mode_data, ..SavedGame::deal(Shape::Four, 1, kind) });
    }
}

#[test]
fn no_choice_moves_the_chooser_and_a_sprints_target_is_on_its_card() {
    for (size, key) in [SMALLEST, LOW, USUAL].into_iter().flat_map(|size| [(size, Key::Home), (size, Key::End)]) {
        let mut window = Window::new(size, "1100 0000 0000 0000");
        window.press(Modifiers::COMMAND, Key::G);
        window.press(Modifiers::NONE, key);
        let places = |window: &Window| ["6×6 · goal", "Sprint: ", "Practice: "].map(|card| window.place_of(card));
        let before = places(&window);
        for mode in ["Daily: ", "Practice: ", "Relaxed: ", "Sprint: "] {
            window.click_starting(mode);
            window.pass(1.0);
            assert_eq!(places(&window), before, "{size} {mode}");
        }
        assert!(before[1].contains_rect(window.place_of("Race to, now 512")));
    }
}

#[test]
fn a_tab_opens_at_its_top() {
    let mut window = Window::new(vec2(340.0, 300.0), "1100 0000 0000 0000");
    for (tab, first) in [("Records", "Personal best"), ("Settings", "One undo per game")] {
        window.click(tab);
        window.wait_until(|session| session.library().listing().is_some());
        let top = window.place_of(first).top();
        window.press(Modifiers::NONE, Key::End);
        assert!(window.place_of(first).top() < top);
        window.click("Play");
        window.click(tab);
        assert_eq!(window.place_of(first).top(), top);
    }
}

#[test]
fn the_points_of_a_merge_stay_on_the_scores_card() {
    for size in [SMALLEST, USUAL, WIDE] {
        let mut window = Window::new(size, "3300 0000 0000 0000");
        window.press(Modifiers::NONE, Key::ArrowLeft);
        for _ in 0..4 {
            window.pass(0.1);
            window.assert_fits("+16", "Score: 16");
        }
    }
}

#[test]
fn the_historys_filters_stand_apart_and_every_games_name_fits_in_every_language() {
    let mut window = Window::new(SMALLEST, "1100 0000 0000 0000");
    window.archive(ModeData::Classic, GameKind::Assisted);
    window.session().apply(Command::Open(Activity::History));
    for (language, size) in LANGUAGES.iter().flat_map(|language| [SMALLEST, LOW].map(|size| (language, size))) {
        crate::ui::language::wish(|wishes| wishes.flag = Some(language.code.to_owned()));
        window.harness.set_size(size);
        window.settle();
        window.wait_for(&words::facts([words::mode(Mode::Classic), words::kind(GameKind::Assisted)]));
        window.assert_readable();
        let filters = [say!("board"), say!("mode"), say!("history-kind")]
            .map(|name| window.place_of(&say!("menu", name, value = say!("history-all"))));
        assert!(filters.windows(2).all(|pair| pair[1].left() - pair[0].right() >= 7.5), "{}", language.code);
    }
}

#[test]
fn a_banner_covers_no_arrow_button() {
    for size in [SMALLEST, LOW] {
        let mut window = Window::new(size, "1100 0000 0000 0000");
        window.session().apply(Command::Paste("no game".to_owned()));
        window.wait_for("Can't read what was pasted");
        window.settle();
        assert!(window.place_of("Can't read").bottom() < window.place_of("Slide up").top(), "{size}");
    }
}

#[test]
fn the_notes_of_an_ending_scroll_into_view() {
    let mut window = Window::new(SMALLEST, crate::session::tests::PROMISING);
    window.session().set_focus(coach::Rule::FeedChain);
    window.play(10_000);
    window.wait_for("The corner went at move");
    window.press(Modifiers::NONE, Key::PageDown);
    window.pass(1.0);
    assert!(window.painted_texts().iter().any(|(text, _)| text.starts_with("The corner went at move")));
    assert!(window.place_of("The corner went at move").bottom() <= window.place_of("See how").top());
}

#[test]
fn the_history_is_filtered_by_mode() {
    let mut window = Window::new(WIDE, "1100 0000 0000 0000");
    window.archive(ModeData::Classic, GameKind::Ordinary);
    window.archive(ModeData::Relaxed, GameKind::Ordinary);
    window.click("History");
    window.wait_for("points, Classic");
    window.wait_for("points, Relaxed");
    window.click("Mode, now All");
    window.click("Mode: Relaxed");
    assert!(window.shows("points, Relaxed") && !window.shows("points, Classic"));
}

impl Window {
    /// Replays a game of one move, made without a clock.
    fn replaying(position: &str) -> Self {
        let mut game = Game::from_position(board(position));
        game.push(game.next_step(Direction::Left, Dealer::new(1), None).unwrap()).unwrap();
        let mut window = Self::new(WIDE, "1100 0000 0000 0000");
        let text = Format::Ron.write(&SavedGame::new(game, 1, GameKind::Imported)).unwrap();
        window.session().apply(Command::Paste(text));
        window.wait_for_review();
        window.click("More…");
        window
    }
}

#[test]
fn a_game_without_times_shows_none() {
    let mut window = Window::replaying("0660 0000 0000 0000");
    let shows_zero = |window: &Window| {
        window.painted_texts().iter().any(|(text, _)| text.split([' ', '\n']).any(|word| word == "0:00"))
    };
    assert!(window.shows("128 at move 1") && !shows_zero(&window));
    window.click("History");
    window.wait_for("Open 4×4");
    assert!(!shows_zero(&window));
}

#[test]
fn a_graph_says_why_it_ends_before_the_game() {
    for (top, ends) in [('f', false), ('g', true)] {
        let mut window = Window::replaying(&format!("{top}00001 000000 000000 000000 000000 000000"));
        window.wait_for("Accuracy ");
        assert_eq!(window.shows("The graph ends at 65536"), ends);
    }
}

#[test]
fn a_maximised_window_opens_maximised_and_keeps_the_size_that_it_goes_back_to() {
    let mut window = Window::new(LOW, "1100 0000 0000 0000");
    let usual = window.session().settings().window;
    let report = |window: &mut Window, size, is_maximised| {
        window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default().maximized = Some(is_maximised);
        window.harness.set_size(size);
        window.settle();
        window.session().settings().window
    };
    let maximised = report(&mut window, WIDE, true);
    assert_eq!(maximised, store::WindowSize { maximised: true, ..usual });
    assert_eq!(report(&mut window, LOW, false), usual);

    let (launch, mut keeper) = (egui::Context::default(), crate::ui::window_size::SizeKeeper::default());
    launch.set_os(egui::os::OperatingSystem::Nix);
    let frames = (0..4).map(|_| {
        let frame = |ui: &mut egui::Ui| assert_eq!(keeper.follow(ui.ctx(), LOW, maximised), maximised);
        let mut output = launch.run_ui(egui::RawInput::default(), frame);
        output.textures_delta.clear();
        output.viewport_output[&egui::ViewportId::ROOT].commands.contains(&egui::ViewportCommand::Maximized(true))
    });
    assert_eq!(Vec::from_iter(frames), [false, true, false, false]);
}

#[test]
fn no_step_of_editing_moves_a_control_of_the_analysis_board() {
    for size in [SMALLEST, LOW, USUAL, WIDE] {
        let mut window = Window::new(size, "1100 0000 0000 0000");
        window.click("Analyse");
        window.click("More…");
        let tools = window.place_of("Flip").top();
        window.click("Edit");
        let places =
            |window: &Window| ["Put down: 64", "Board: 3×3", "Clear", "Flip"].map(|name| window.place_of(name));
        let before = places(&window);
        for control in ["Clear", "Board: 2×4", "Row 1, column 1: empty", "Board: 5×5", "Undo"] {
            window.click(control);
            assert_eq!((places(&window), before[3].top()), (before, tools), "{size} {control}");
        }
    }
}

#[test]
fn a_banner_moves_no_control_as_it_comes_and_goes() {
    for (tab, control) in [("Play", "New game"), ("History", "Import…"), ("Analyse", "Edit"), ("Settings", "Start")] {
        let mut window = Window::new(USUAL, "1100 0000 0000 0000");
        window.click(tab);
        let before = window.place_of(control);
        window.session().apply(Command::Paste("no game".to_owned()));
        window.wait_for("Can't read what was pasted");
        window.assert_readable();
        assert_eq!(window.place_of(control), before);
        window.click("Dismiss");
        assert!(!window.shows("Can't read") && window.place_of(control) == before);
    }
}

#[test]
fn a_warning_about_saving_goes_with_its_cause() {
    let mut window = Window::new(USUAL, "1100 0000 0000 0000");
    let obstacle = crate::session::tests::Obstacle::before_saves(window.session());
    window.play(1);
    window.wait_for("4x4.ron can't be opened");
    obstacle.remove();
    window.wait_until(|session| session.play().save_warnings().is_empty());
    window.settle();
    assert!(!window.shows("can't be opened"));
}
