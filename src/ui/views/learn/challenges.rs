//! The challenges as cards to choose from.

use std::ops::Range;

use coach::challenges::{Challenge, MOST_STARS};
use egui::{Rect, Ui};

use super::names;
use crate::session::{LearnCommand, Session, Shelf};
use crate::ui::board::BoardView;
use crate::ui::page::Page;
use crate::ui::palette::{OCHRE, Palette};
use crate::ui::tokens::{height, space, text, width};
use crate::ui::widgets::{Button, Cut, Text, column, grid, link_card, row};
use crate::ui::words::{self, say};

const CARD_HEIGHT: f32 = height::PICTURE + height::TALL + space::PAD + space::TIGHT;

/// Says how many are solved, as in "23 of 60".
pub fn solved(session: &Session) -> String {
    let done = Challenge::all().iter().filter(|challenge| session.progress().stars_of(challenge) > 0).count();
    say!("learn-progress", done, total = Challenge::all().len())
}

pub fn show(ui: &mut Ui, page: Page) {
    cards(ui, 0..Challenge::all().len(), page);
}

/// Shows the last solved challenge and those after it, in at least one row, under a link to them all.
pub fn next_few(ui: &mut Ui, room: f32, page: Page) {
    let (title, solved, mut line) = (say!("challenges"), solved(page.session), row(ui, height::LINE));
    let link = line.take_right(width::BUTTON + space::GAP).inset_y(-space::TIGHT);
    Text::new(&title, text::HEADING).bold().spoken("challenges").at(ui, line);
    if Button::new("").bare().spoken(say!("labelled", label = title, value = solved)).at(ui, link) {
        page.send(LearnCommand::Open(Shelf::Challenges));
    }
    Text::body(&format!("{solved} ›")).semibold().colour(Palette::of(ui).accent).centred().at(ui, link);

    let rows = (((room - height::LINE) / (CARD_HEIGHT + space::GAP)) as usize).clamp(1, 3);
    let (count, total) = (rows * per_row(ui), Challenge::all().len());
    let first = page.session.progress().unsolved_challenge(0).unwrap_or(total).saturating_sub(1).min(total - count);
    cards(ui, first..first + count, page);
}

/// A card that leads to the first challenge that is unsolved.
pub fn next_challenge(ui: &mut Ui, page: Page) {
    let Some(index) = page.session.progress().unsolved_challenge(0) else { return };
    let challenge = &Challenge::all()[index];
    let (picture, is_clicked) =
        link_card(ui, &say!("challenge-number", number = index + 1), &names::challenge(challenge).0);
    BoardView::new(&page.session.progress().own_corner().face(&challenge.start.board), picture).paint_miniature(ui);
    page.send_any(is_clicked.then_some(LearnCommand::StartChallenge(index)));
}

fn per_row(ui: &Ui) -> usize {
    ((ui.available_width() / width::BUTTON) as usize).clamp(3, 8)
}

fn cards(ui: &mut Ui, indices: Range<usize>, page: Page) {
    for (cell, index) in grid(ui, indices.len(), per_row(ui), CARD_HEIGHT).into_iter().zip(indices) {
        challenge_card(ui, cell, index, page);
    }
}

fn challenge_card(ui: &Ui, rect: Rect, index: usize, page: Page) {
    let (progress, challenge) = (page.session.progress(), &Challenge::all()[index]);
    let ((title, _), stars) = (names::challenge(challenge), progress.stars_of(challenge));
    let spoken = [say!("challenge-number", number = index + 1), title.clone(), say!("challenge-stars", stars)];
    if Button::new("").spoken(words::facts(spoken)).at(ui, rect) {
        page.send(LearnCommand::StartChallenge(index));
    }
    let mut rest = rect.inset(space::TIGHT, space::GAP);
    let picture = column(rest.cut_top(height::PICTURE), height::PICTURE);
    BoardView::new(&progress.own_corner().face(&challenge.start.board), picture).paint_miniature(ui);
    paint_stars(ui, rest.cut_bottom(text::HEADING), stars);
    Text::caption(&title).semibold().centred().at(ui, rest);
}

/// Paints the stars in the middle of `rect`, each as large as that is tall.
pub fn paint_stars(ui: &Ui, rect: Rect, earned: u8) {
    let mut rest = column(rect, f32::from(MOST_STARS) * rect.height());
    for star in 1..=MOST_STARS {
        let (sign, ink) = if star <= earned { ("★", OCHRE) } else { ("☆", Palette::of(ui).quiet) };
        Text::new(sign, rect.height() * 0.86).colour(ink).centred().at(ui, rest.cut_left(rect.height()));
    }
}
