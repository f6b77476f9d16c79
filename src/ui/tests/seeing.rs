//! What is on the screen, and what a screen reader is told.

use egui::epaint::ClippedShape;
use egui::{Rect, Shape};
use egui_kittest::kittest::NodeT;

use super::*;
use crate::ui::tokens::text;

impl Window {
    /// Where each piece of text was painted.
    pub(super) fn painted_texts(&self) -> Vec<(String, Rect)> {
        let text = |ClippedShape { shape, .. }: &ClippedShape| match shape {
            Shape::Text(text) => Some((text.galley.text().to_owned(), shape.visual_bounding_rect())),
            _ => None,
        };
        self.harness.output().shapes.iter().filter_map(text).collect()
    }

    pub(super) fn assert_readable(&mut self) {
        self.pass(0.7);
        let size = self.harness.ctx.content_rect().size();
        let faults = unreadable_labels(&self.harness.output().shapes, size);
        assert!(faults.is_empty(), "in {size}: {faults:#?}");
    }

    pub(super) fn assert_fits(&self, text: &str, label: &str) {
        let room = self.harness.get_by_label(label).rect().shrink(1.0);
        let fits =
            |(painted, rect): &(String, Rect)| painted == text && room.contains_rect(*rect) && rect.height() >= 6.0;
        assert!(self.painted_texts().iter().any(fits), "{text} in {label}");
    }
}

/// Finds text that is cut, tiny, outside the window or on top of other text. Only a tile's number may be small.
pub(super) fn unreadable_labels(shapes: &[ClippedShape], window: Vec2) -> Vec<String> {
    let is_shadow = |shape: &Shape| matches!(shape, Shape::Rect(rect) if rect.blur_width > 0.0);
    let (mut faults, mut seen, mut has_banner) = (Vec::new(), Vec::<(&str, Rect)>::new(), false);
    for ClippedShape { shape, clip_rect: clip, .. } in shapes {
        let galley = match shape {
            Shape::Text(label) if !label.galley.text().is_empty() => &label.galley,
            // Only banners and dialogs cast a shadow. They are opaque, and may cover the view that was painted before.
            Shape::Vec(parts) if !has_banner && parts.iter().any(is_shadow) => {
                (seen, has_banner) = (Vec::new(), true);
                continue;
            }
            _ => continue,
        };
        let (text, rect, size) =
            (galley.text(), shape.visual_bounding_rect(), galley.job.sections[0].format.font_id.size);
        let visible = rect.intersect(*clip);
        let checks = [
            (galley.elided, "is cut short"),
            (breaks_a_word(galley), "breaks a word"),
            (size < text::FINE && !text.trim_end_matches('K').parse().is_ok_and(u64::is_power_of_two), "is too small"),
            (rect.left() < clip.left().max(0.0) - 0.5 || rect.right() > clip.right().min(window.x) + 0.5, "is clipped"),
            (visible.bottom() > window.y, "leaves the window"),
        ];
        faults.extend(checks.iter().filter(|check| check.0).map(|(_, fault)| format!("{text:?} {fault} at {rect:?}")));
        let under = seen.iter().filter(|(_, other)| other.max.y > visible.min.y && other.min.y < visible.max.y);
        let covered = under.filter(|(_, other)| other.intersect(visible).size().min_elem() > 2.0);
        faults.extend(covered.map(|(other, _)| format!("{text:?} is on {other:?}")));
        seen.push((text, visible));
    }
    faults
}

/// Japanese, Korean and Chinese may break between any two letters.
fn breaks_a_word(galley: &egui::Galley) -> bool {
    let is_letter = |glyph: &egui::epaint::text::Glyph| glyph.chr.is_alphabetic() && glyph.chr < '\u{2E80}';
    let is_within_word = |pair: &[egui::epaint::text::PlacedRow]| {
        pair[0].glyphs.last().is_some_and(is_letter) && pair[1].glyphs.first().is_some_and(is_letter)
    };
    galley.rows.windows(2).any(|pair| !pair[0].ends_with_newline && is_within_word(pair))
}

#[test]
fn the_largest_tiles_fit_in_the_smallest_windows() {
    for (size, labels) in [
        (vec2(340.0, 560.0), ["16384", "131072", "128G", "512M", "524288"]),
        (SMALLEST, ["16384", "128K", "128G", "512M", "512K"]),
    ] {
        let position = "16384 131072 137438953472 536870912 524288 0".to_owned() + &"/0 0 0 0 0 0".repeat(5);
        let window = Window::new(size, &position);
        for (column, (text, exponent)) in labels.into_iter().zip([14, 17, 37, 29, 19]).enumerate() {
            window.assert_fits(text, &format!("Row 1, column {}: {}", column + 1, 1u64 << exponent));
        }
    }
}

#[test]
fn a_huge_score_fits_its_box() {
    let mut window = Window::new(SMALLEST, "qq0000 000000 000000 000000 000000 000000");
    window.press(Modifiers::NONE, Key::ArrowLeft);
    window.assert_fits("134,217,728", "Score: 134,217,728");
}

#[test]
fn the_end_of_a_game_covers_no_square() {
    for size in [SMALLEST, WIDE] {
        let mut window = Window::new(size, "773 345 563");
        window.press(Modifiers::NONE, Key::ArrowLeft);
        let message = window.harness.get_by_label("Your first 256!").rect();
        assert!(window.harness.get_all_by_label_contains("Row ").all(|square| !square.rect().intersects(message)));
        assert!(!window.shows("Row 1, column 3: empty") && !window.shows("Keep going") && window.shows("New game"));
    }
}

#[test]
fn the_board_is_square_and_centred_in_any_window() {
    for size in [SMALLEST, vec2(340.0, 560.0), USUAL, WIDE, vec2(900.0, 560.0), vec2(340.0, 1000.0)] {
        let window = Window::new(size, "100 000 000");
        let board = window
            .harness
            .get_all_by_label_contains("Row ")
            .fold(Rect::NOTHING, |all, square| all.union(square.rect()));
        assert!(
            (board.width() - board.height()).abs() < 1.0 && (board.center().x - size.x / 2.0).abs() <= 1.0,
            "{size}: {board}"
        );
        assert!(board.width() > if size == SMALLEST { 210.0 } else { 250.0 }, "{size}: {board}");
    }
}

#[test]
fn the_board_fills_a_low_window_and_no_message_moves_it() {
    let mut window = Window::new(LOW, "773 345 563");
    let corner = |window: &Window| window.harness.get_by_label_contains("Row 3, column 3").rect();
    let before = corner(&window);
    assert!(before.width() > 100.0, "{before}");
    for key in [Key::H, Key::ArrowLeft] {
        window.press(Modifiers::NONE, key);
        assert_eq!(corner(&window), before);
    }
}

#[test]
fn a_rectangle_has_square_tiles_in_its_own_rows_and_columns() {
    for (position, last) in [("0001 0001", "Row 2, column 4"), ("0000 0001 0001", "Row 3, column 4")] {
        let mut window = Window::new(USUAL, position);
        window.press(Modifiers::NONE, Key::ArrowDown);
        assert!(window.shows(&format!("Merged 4 at {}.", last.to_lowercase())));
        let [first, last] = ["Row 1, column 1", last].map(|name| window.harness.get_by_label_contains(name).rect());
        assert!((last.width() - last.height()).abs() < 0.1 && (first.left() + last.right() - USUAL.x).abs() <= 2.0);
        window.assert_readable();
    }
}

#[test]
#[should_panic(expected = "is cut short")]
fn the_label_test_sees_a_label_that_does_not_fit() {
    Window::new(vec2(120.0, 560.0), "773 345 563").assert_readable();
}

#[test]
fn a_move_is_announced_with_its_merges_and_its_new_tile() {
    let mut window = Window::new(USUAL, "0110 0000 0000 0000");
    window.press(Modifiers::NONE, Key::ArrowLeft);
    let spawn = window.session().game().turn(0).unwrap().spawn;
    let (row, column) = (spawn.square().index() / 4 + 1, spawn.square().index() % 4 + 1);
    let words =
        format!("Slid left. Merged 4 at row 1, column 1. New {} at row {row}, column {column}. Score 4.", spawn.tile());
    assert_eq!(window.harness.get_by_label(&words).accesskit_node().live(), egui::accesskit::Live::Polite);
    assert!(window.shows("Row 1, column 1: 4") && window.shows("Score: 4"));
}

#[test]
fn with_animation_off_a_move_is_at_rest_at_once() {
    let mut window = Window::new(USUAL, "0003 0000 0000 0000");
    window.click("Settings");
    window.click("Animation: Off");
    window.click("Play");
    window.press(Modifiers::NONE, Key::ArrowLeft);
    window.assert_fits("8", "Row 1, column 1: 8");
}
