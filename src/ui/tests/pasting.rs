//! Positions as people bring them from elsewhere: as text, as pictures and by hand.

use std::path::Path;

use egui::{Event, Theme};
use rules::testing::board;
use store::TileSet;

use super::screen::Screen;
use super::*;
use crate::session::{Command, LibraryCommand};

impl Window {
    pub(super) fn open_picture(&mut self, name: &str) -> &mut Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/pictures").join(name);
        self.after(LibraryCommand::Import(vec![path])).wait_for("Is this your board?");
        self
    }

    /// Each digit comes as a key and as text, as it does from a keyboard.
    fn type_digits(&mut self, digits: &str) {
        for digit in digits.matches(char::is_numeric) {
            self.harness.key_press(Key::from_name(digit).unwrap());
            self.harness.event(Event::Text(digit.to_owned()));
        }
        self.settle();
    }

    fn paste_screenshot_of(&mut self, position: &str) {
        let picture = Screen::new("en").picture(&mut Self::new(USUAL, position), USUAL, Theme::Light).to_image();
        self.harness.event(Event::PasteImage(Arc::new(picture)));
    }
}

#[test]
fn every_sample_position_can_be_pasted() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/inputs");
    let read = |name| std::fs::read_to_string(folder.join(name)).unwrap();
    let expected = read("expected.tsv");
    let rows = expected.lines().skip(1).map(|row| Vec::from_iter(row.split('\t')));
    for (name, position) in rows.map(|row| (row[0], row[1])).filter(|&(_, position)| position != "refused") {
        let mut window = Window::new(USUAL, "110 000 000");
        window.harness.event(egui::Event::Paste(read(name)));
        window.wait_until(|session| session.activity() == Activity::Analyse);
        assert_eq!(window.session().analysis().board(), &board(position), "{name}");
    }
}

#[test]
fn a_pasted_screenshot_needs_one_key_and_the_next_goes_on_in_its_line() {
    let mut window = Window::new(USUAL, "110 000 000");
    window.paste_screenshot_of("0000 0120 1345 789a");
    window.wait_for("Is this your board?");
    window.press(Modifiers::NONE, Key::Enter);
    window.wait_for(", best");
    assert_eq!(window.session().analysis().board(), &board("0000 0120 1345 789a"));

    window.paste_screenshot_of("2000 0012 1345 789a");
    window.wait_until(|session| session.analysis().tree().moves() == 1);
    assert_eq!(window.session().analysis().board(), &board("2000 0012 1345 789a"));
}

#[test]
fn a_doubtful_square_is_marked_and_typing_mends_it() {
    let mut window = Window::new(SMALLEST, "110 000 000");
    window.open_picture("smudged.png").press(Modifiers::NONE, Key::Escape);
    assert!(!window.shows("Is this your board?") && window.session().analysis().board() == &board("110 000 000"));

    assert!(window.open_picture("smudged.png").shows("Hard to read: row 3, column 2"));
    window.type_digits("128");
    assert!(!window.shows("Hard to read"));
    window.click("Yes, advise me");
    assert_eq!(window.session().analysis().board(), &board("0010 2001 3752 b976"));
}

#[test]
fn a_board_is_typed_square_by_square() {
    let mut window = Window::new(USUAL, "110 000 000");
    window.click("Analyse");
    window.click("Row 1, column 2: 2");
    for (digits, key) in
        [("256", Key::ArrowDown), ("4", Key::Space), ("1", Key::ArrowDown), ("98", Key::Space), ("0", Key::Enter)]
    {
        window.type_digits(digits);
        window.press(Modifiers::NONE, key);
    }
    assert_eq!(window.session().analysis().board(), &board("080 024 003"));
    window.type_digits("8");
    assert!(window.session().analysis().awaits_spawn(), "a digit slides again once the editing is done");
}

#[test]
fn our_own_window_is_read_in_every_set_of_colours() {
    let mut screen = Screen::new("en");
    for (position, size) in
        [("0102 3456 789a bcde", WIDE), ("120 345 067", SMALLEST), ("012345/6789ab/cdefg0/000000/000100/200000", USUAL)]
    {
        let mut window = Window::new(USUAL, position);
        for (tiles, theme) in [TileSet::Spectrum, TileSet::Familiar, TileSet::Clear]
            .into_iter()
            .flat_map(|tiles| [(tiles, Theme::Light), (tiles, Theme::Dark)])
        {
            let settings = store::Settings { tiles, ..window.session().settings().clone() };
            let image =
                screen.picture(window.after(Command::SetPreferences(Box::new(settings))), size, theme).to_image();
            let reading = picture::Picture::from_rgba(size.x as u32, size.y as u32, image.as_raw()).unwrap().read();
            assert_eq!(reading.map(|reading| reading.board), Ok(board(position)), "{tiles:?} {theme:?}");
        }
    }
}
