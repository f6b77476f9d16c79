//! Keys, swipes and the keyboard focus.

use egui::{Event, PointerButton};
use rules::testing::board;
use rules::{Dealer, Direction, Game};

use super::*;

const OPEN_BOARD: &str = "000000 000000 001000 000000 000000 000000";

fn key_event(key: Key, physical_key: Key, modifiers: Modifiers, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(physical_key), pressed, repeat: false, modifiers }
}

fn directions_played(window: &mut Window) -> Vec<Direction> {
    window.session().game().steps_from(0).map(|step| step.direction).collect()
}

#[test]
fn a_burst_of_keys_is_played_in_order_and_shown_in_the_same_frame() {
    let keys = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
    let mut window = Window::new(USUAL, OPEN_BOARD);
    let mut expected = Game::from_position(board(OPEN_BOARD));
    for burst in 0..10 {
        for choice in (0..10).map(|index| (index * index + burst) % 4) {
            window
                .harness
                .input_mut()
                .events
                .extend([true, false].map(|pressed| key_event(keys[choice], keys[choice], Modifiers::NONE, pressed)));
            expected.next_step(Direction::ALL[choice], Dealer::new(1), None).map(|step| expected.push(step).unwrap());
        }
        window.harness.step();
        assert_eq!(window.session().game().board(), expected.board());
        for (square, tile) in expected.board().tiles() {
            window.harness.get_by_label(&format!(
                "Row {}, column {}: {tile}",
                square.index() / 6 + 1,
                square.index() % 6 + 1
            ));
        }
    }
}

#[test]
fn an_arrow_key_after_any_button_slides_and_leaves_the_focus_alone() {
    for label in ["Play", "New game", "Hint", "Undo", "Slide up"] {
        let mut window = Window::new(USUAL, OPEN_BOARD);
        window.harness.get_by_label(label).click();
        window.settle();
        window.harness.get_by_label("Hint").focus();
        window.settle();
        let legal = if window.session().game().board().slide(Direction::Left).is_some() {
            Key::ArrowLeft
        } else {
            Key::ArrowRight
        };
        let moves = window.session().game().moves();
        window.press(Modifiers::NONE, legal);
        assert_eq!(window.session().game().moves(), moves + 1, "{label}");
        assert!(window.harness.get_by_label("Hint").is_focused(), "{label}");
    }
}

#[test]
fn wasd_go_by_place_and_not_with_a_modifier() {
    let mut window = Window::new(USUAL, OPEN_BOARD);
    let presses = [
        // A French layout, then one whose letters egui doesn't know, then Caps Lock or Shift.
        (Key::Z, Key::W, Modifiers::NONE),
        (Key::Q, Key::A, Modifiers::NONE),
        (Key::S, Key::S, Modifiers::NONE),
        (Key::D, Key::D, Modifiers::SHIFT),
        (Key::W, Key::Z, Modifiers::NONE),
        (Key::W, Key::W, Modifiers::CTRL | Modifiers::COMMAND),
        (Key::S, Key::S, Modifiers::CTRL),
        (Key::A, Key::A, Modifiers::ALT),
    ];
    for (key, place, modifiers) in presses {
        window
            .harness
            .input_mut()
            .events
            .extend([true, false].map(|pressed| key_event(key, place, modifiers, pressed)));
        window.settle();
    }
    assert_eq!(directions_played(&mut window), [Direction::Up, Direction::Left, Direction::Down, Direction::Right]);
}

#[test]
fn a_swipe_slides_once_and_a_click_does_not() {
    let mut window = Window::new(USUAL, OPEN_BOARD);
    let start = window.harness.get_by_label("Row 3, column 3: 2").rect().center();
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    for way in [vec2(3.0, 2.0), vec2(10.0, 90.0), vec2(-200.0, 30.0)] {
        let events = [
            button(start, true),
            Event::PointerMoved(start + way / 2.0),
            Event::PointerMoved(start + way),
            button(start + way, false),
        ];
        window.harness.input_mut().events.extend(events);
        window.settle();
    }
    assert_eq!(directions_played(&mut window), [Direction::Down, Direction::Left]);
}

#[test]
fn the_keyboard_alone_changes_a_setting_undoes_and_starts_anew() {
    let mut window = Window::new(USUAL, OPEN_BOARD);
    window.press(Modifiers::COMMAND, Key::Comma);
    for _ in 0..40 {
        if !window.harness.get_by_label("One undo per game").is_focused() {
            window.press(Modifiers::NONE, Key::Tab);
        }
    }
    for key in [Key::Space, Key::Escape, Key::ArrowUp, Key::ArrowLeft] {
        window.press(Modifiers::NONE, key);
    }
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(directions_played(&mut window), [Direction::Up]);
    assert!(window.shows("Undo · 0"));

    window.press(Modifiers::COMMAND, Key::N);
    assert!(window.shows("End this game and start a new one?"));
    window.press(Modifiers::NONE, Key::Enter);
    assert_eq!(directions_played(&mut window), []);
}

#[test]
fn typing_in_a_field_plays_no_moves() {
    let mut window = Window::new(WIDE, OPEN_BOARD);
    window.session().apply(crate::session::Command::Paste("010 000 000".to_owned()));
    window.settle();
    window.unfold();
    window.harness.get_by_label("Position").focus();
    window.settle();
    window.press(Modifiers::NONE, Key::A);
    assert_eq!(window.session().analysis().board(), &board("010 000 000"));
}

#[test]
fn the_position_field_takes_its_text_only_when_the_typing_is_done() {
    let mut window = Window::new(WIDE, OPEN_BOARD);
    window.click("Analyse");
    let (before, typed) = (*window.session().analysis().board(), "0000010000230789");
    window.unfold();
    window.harness.get_by_label("Position").focus();
    window.settle();
    window.press(Modifiers::COMMAND, Key::A);
    for digit in typed.chars() {
        window.harness.get_by_label("Position").type_text(&digit.to_string());
        window.settle();
        assert_eq!(window.session().analysis().board(), &before);
    }
    window.press(Modifiers::NONE, Key::Enter);
    assert_eq!(window.session().analysis().board(), &board(typed));
}

#[test]
fn escape_leaves_a_field_before_it_leaves_the_view() {
    let mut window = Window::new(WIDE, OPEN_BOARD);
    window.click("Analyse");
    window.unfold();
    window.harness.get_by_label("Position").focus();
    window.settle();
    for view in [Activity::Analyse, Activity::Play] {
        window.press(Modifiers::NONE, Key::Escape);
        assert_eq!(window.session().activity(), view);
    }
}

#[test]
fn enter_gives_the_highlighted_answer_but_not_to_the_question_that_it_opens() {
    let mut window = Window::new(WIDE, "110 000 000");
    window.session().make_moves(10_000);
    window.press(Modifiers::NONE, Key::Enter);
    assert_eq!(window.session().activity(), Activity::Replay);

    window.click("Records");
    window.unfold();
    window.harness.get_by_label("Reset records…").focus();
    window.settle();
    for games in [1, 0] {
        window.press(Modifiers::NONE, Key::Enter);
        assert_eq!(window.session().play().records(rules::Shape::Three, rules::Mode::Classic).games, games);
    }
}

#[test]
fn the_keyboard_alone_rebinds_a_key_and_is_shown_the_clash() {
    let mut window = Window::new(WIDE, OPEN_BOARD);
    window.click("Settings");
    window.click("Keys");
    window.harness.get_by_label_contains("keys for: Slide left").focus();
    window.settle();
    for key in [Key::Enter, Key::H] {
        window.press(Modifiers::NONE, key);
    }
    assert!(window.shows("H is already the key for: Hint."));
    window.press(Modifiers::NONE, Key::Enter);
    assert!(window.shows("Slide left. Now: H") && window.shows("Hint. Now: No key"));
    for key in [Key::Escape, Key::ArrowLeft, Key::H] {
        window.press(Modifiers::NONE, key);
    }
    assert_eq!(directions_played(&mut window), [Direction::Left]);

    for (set, hint) in [("With H J K L", "Hint: I"), ("Usual keys", "Hint: H")] {
        window.click("Settings");
        window.click(set);
        window.press(Modifiers::NONE, Key::F1);
        assert!(window.shows(hint));
    }
}

#[test]
fn on_colemak_the_keys_have_their_own_names_and_shift_reaches_restart() {
    let mut window = Window::new(WIDE, OPEN_BOARD);
    for modifiers in [Modifiers::NONE, Modifiers::SHIFT] {
        let events = [true, false].map(|pressed| key_event(Key::R, Key::S, modifiers, pressed));
        window.harness.input_mut().events.extend(events);
        window.settle();
    }
    assert_eq!(directions_played(&mut window), [Direction::Down]);
    assert!(window.shows("End this game and start a new one?"));
    window.press(Modifiers::NONE, Key::F1);
    assert!(window.shows("Slide down: ↓, R, 2") && window.shows("Restart: Shift+R"));
}

#[test]
fn the_key_that_quits_is_listed_and_does_not_quit_while_a_key_is_being_chosen() {
    let mut window = Window::new(WIDE, OPEN_BOARD);
    window.click("Settings");
    window.click("Keys");
    assert!(window.shows("keys for: Quit. Now: "));
    window.click_starting("keys for: Hint");
    window.press(Modifiers::COMMAND, Key::Q);
    assert!(window.shows("Q is already the key for: Quit.") && window.session().closing().is_none());
    window.click("Cancel");
    window.press(Modifiers::COMMAND, Key::Q);
    assert!(window.session().closing().is_some());
}
