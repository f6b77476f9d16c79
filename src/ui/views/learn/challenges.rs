//! The challenges as cards to choose from.

use std::ops::Range;

use coach::challenges::{Challenge, MOST_STARS};
use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::names;
use crate::session::{LearnCommand, Session, Shelf};
use crate::ui::board::BoardView;
use crate::ui::page::Page;
use crate::ui::palette::{OCHRE, Palette};
use crate::ui::theme::{GAP, bold, regular, semibold};
use crate::ui::widgets::{Button, describe, fitted, row, split};
use crate::ui::words::{self, say};

const LEAST_CARD_WIDTH: f32 = 94.0;
const CARD_HEIGHT: f32 = 116.0;
const HEADING_HEIGHT: f32 = 19.0;

/// "23 of 60".
pub fn solved(session: &Session) -> String {
    let done = Challenge::all().iter().filter(|challenge| session.progress().stars_of(challenge) > 0).count();
    say!("learn-progress", done, total = Challenge::all().len())
}

pub fn show(ui: &mut Ui, page: Page) {
    cards(ui, 0..Challenge::all().len(), page);
}

/// The last that was solved and those after it, under the way to all. They fill `height`, with at least one row.
pub fn next_few(ui: &mut Ui, height: f32, page: Page) {
    let (palette, title, solved) = (Palette::of(ui), say!("challenges"), solved(page.session));
    let (left, right) = row(ui, HEADING_HEIGHT).split_left_right_at_fraction(0.6);
    fitted(ui, left, Align2::LEFT_CENTER, &title, bold(16.0), palette.text);
    describe(ui, "challenges", left, || title.clone());
    let place = right.with_min_x(right.left().max(right.right() - 104.0)).expand2(vec2(0.0, 4.0));
    if Button::new("").bare().spoken(say!("labelled", label = title, value = solved)).at(ui, place) {
        page.send(LearnCommand::Open(Shelf::Challenges));
    }
    fitted(ui, place.shrink(4.0), Align2::CENTER_CENTER, &format!("{solved} ›"), semibold(13.5), palette.accent);

    let rows = (((height - HEADING_HEIGHT) / (CARD_HEIGHT + GAP)) as usize).clamp(1, 3);
    let (count, total) = (rows * per_row(ui), Challenge::all().len());
    let first = page.session.progress().unsolved_challenge(0).unwrap_or(total).saturating_sub(1).min(total - count);
    cards(ui, first..first + count, page);
}

fn per_row(ui: &Ui) -> usize {
    ((ui.available_width() / LEAST_CARD_WIDTH) as usize).clamp(3, 8)
}

fn cards(ui: &mut Ui, indices: Range<usize>, page: Page) {
    let (per_row, indices) = (per_row(ui), Vec::from_iter(indices));
    for line in indices.chunks(per_row) {
        for (&index, cell) in line.iter().zip(split(row(ui, CARD_HEIGHT), &vec![1.0; per_row])) {
            card(ui, cell, index, page);
        }
    }
}

fn card(ui: &Ui, rect: Rect, index: usize, page: Page) {
    let (palette, challenge) = (Palette::of(ui), &Challenge::all()[index]);
    let (title, stars) = (names::challenge_title(challenge), page.session.progress().stars_of(challenge));
    let spoken = [say!("challenge-number", number = index + 1), title.clone(), say!("challenge-stars", stars)];
    if Button::new("").spoken(words::facts(spoken)).at(ui, rect) {
        page.send(LearnCommand::StartChallenge(index));
    }
    let inner = rect.shrink2(vec2(4.0, 7.0));
    let picture = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(56.0), inner.shrink(2.0));
    BoardView::new(&page.session.progress().own_corner().face(&challenge.start.board), picture).paint_miniature(ui);
    let (name, bottom) = inner.with_min_y(picture.bottom() + 1.0).split_top_bottom_at_y(inner.bottom() - 16.0);
    fitted(ui, name, Align2::CENTER_CENTER, &title, semibold(12.0), palette.text);
    paint_stars(ui, bottom, stars);
}

/// In the middle of `rect`, and as large as it is tall.
pub fn paint_stars(ui: &Ui, rect: Rect, earned: u8) {
    for star in 1..=MOST_STARS {
        let offset = (f32::from(star) - f32::from(MOST_STARS + 1) / 2.0) * rect.height();
        let place = Rect::from_center_size(rect.center() + vec2(offset, 0.0), Vec2::splat(rect.height()));
        let (sign, ink) = if star <= earned { ("★", OCHRE) } else { ("☆", Palette::of(ui).quiet) };
        fitted(ui, place, Align2::CENTER_CENTER, sign, regular(rect.height() * 0.86), ink);
    }
}
