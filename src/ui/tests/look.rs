//! What makes it a game: the win, undo's explanations, the picture, the colours and a long history.

use egui::{ColorImage, OutputCommand};
use rules::{Direction, Mode, Shape, Tile};
use store::{GameKind, SavedGame, Summary, TileSet};

use super::*;
use crate::session::PlayCommand;
use crate::ui::palette::{LIGHT, Palette};

const ALMOST_WON: &str = "1000 2100 5432 aa76";

impl Window {
    fn copy_picture(&mut self) -> ColorImage {
        self.harness.get_by_label("Copy picture").click_accesskit();
        self.harness.step();
        let copied = self.harness.output().platform_output.commands.iter().find_map(|command| match command {
            OutputCommand::CopyImage(image) => Some(image.clone()),
            _ => None,
        });
        copied.expect("a picture is copied")
    }
}

#[test]
fn a_win_fills_the_window_and_a_slide_plays_on() {
    let mut window = Window::new(USUAL, ALMOST_WON);
    window.press(Modifiers::NONE, Key::ArrowLeft);
    assert!(window.shows("Your first 2048!") && window.shows("Keep going") && !window.shows("Row 1, column 1"));
    window.press(Modifiers::NONE, Key::ArrowRight);
    assert!(window.session().game().moves() == 2 && window.shows("Row 1, column 1"));
}

#[test]
fn the_copied_picture_has_the_board_in_the_chosen_colours() {
    let mut window = Window::new(SMALLEST, ALMOST_WON);
    window.click("Settings");
    window.click("Tiles: Clear");
    window.click("Theme: Light");
    assert_eq!(Palette::in_context(&window.harness.ctx).tiles, TileSet::Clear);
    window.click("Play");
    window.press(Modifiers::NONE, Key::ArrowLeft);
    let (picture, goal) = (window.copy_picture(), LIGHT.with_tiles(TileSet::Clear).tile(Tile::from_exponent(11)));
    assert_eq!(picture.resolution(), [880, 1008]);
    assert!(picture.pixels().iter().filter(|&&pixel| pixel == goal.fill).count() > 10_000);
    let header = &picture.pixels()[..880 * 150];
    assert!(header.contains(&LIGHT.text) && header[0] == LIGHT.page);
}

#[test]
fn undo_says_how_to_get_it_where_it_is_off() {
    let mut window = Window::new(USUAL, "1100 0000 0000 0000");
    window.press(Modifiers::NONE, Key::ArrowLeft);
    window.click("Undo");
    assert!(window.shows("Switch on “One undo per game”") && window.session().game().moves() == 1);
    window.session().apply(PlayCommand::Resume(Shape::Four, Mode::Daily));
    window.press(Modifiers::COMMAND, Key::Z);
    assert!(window.shows("This mode has no undo"));
}

#[test]
fn yesterdays_lost_board_gives_way_to_a_new_game_and_the_daily() {
    let mut window = Window::new(USUAL, "773 345 563");
    window.session().apply(PlayCommand::Slide(Direction::Left));
    for (hours, has_ended) in [(1, true), (24, false)] {
        window.clock.pass(Duration::from_secs(hours * 3600));
        window.session().apply(PlayCommand::Resume(Shape::Three, Mode::Classic));
        assert_eq!(window.session().play().current().has_ended(), has_ended);
    }
    window.settle();
    assert!(window.shows("Today's Daily"));
    window.click("History");
    window.wait_for("Open 3×3");
}

#[test]
fn a_long_history_draws_only_the_cards_in_sight_and_scrolls_to_its_end() {
    let mut window = Window::new(WIDE, "1100 0000 0000 0000");
    let game = Summary::of(&SavedGame::deal(Shape::Four, 1, GameKind::Ordinary));
    let past =
        |number| Summary { id: store::GameId(number), date: 3600 * number as i64, score: number, ..game.clone() };
    window.click("History");
    window.wait_until(|session| session.library().listing().is_some());
    window.session().pretend_history((0..10_000).map(past).collect());
    window.settle();
    assert!(window.shows("10,000 games") && window.shows("Open 4×4, 9,999 points"));
    window.press(Modifiers::NONE, Key::End);
    assert!(window.shows("Open 4×4, 0 points") && window.harness.get_all_by_label_contains("Open 4×4").count() < 30);
}
