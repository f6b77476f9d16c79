//! The challenges, as a path that gets harder.

use std::ops::Range;

use coach::challenges::{Challenge, MOST_STARS};
use egui::epaint::CubicBezierShape;
use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use super::names;
use crate::session::{LearnCommand, Session, Shelf};
use crate::ui::animation::AnimationFrame;
use crate::ui::board::BoardView;
use crate::ui::page::Page;
use crate::ui::palette::{OCHRE, Palette};
use crate::ui::tokens::{height, radius, space, stroke, text, width};
use crate::ui::widgets::{Button, Cut, Text, column, grid, lines, link_card, row, square_at};
use crate::ui::words::{self, say};

/// The room under a challenge's board, for its stars and two lines of its title.
const CAPTION_HEIGHT: f32 = height::PICTURE;

/// Says how many are solved, as in "23 of 60".
pub fn solved(session: &Session) -> String {
    let done = Challenge::all().iter().filter(|challenge| session.progress().stars_of(challenge) > 0).count();
    say!("learn-progress", done, total = Challenge::all().len())
}

pub fn show(ui: &mut Ui, page: Page) {
    let names = [
        say!("stretch-first"),
        say!("stretch-second"),
        say!("stretch-third"),
        say!("stretch-fourth"),
        say!("stretch-last"),
    ];
    let length = Challenge::all().len().div_ceil(names.len());
    for (number, (name, stretch)) in names.iter().zip(Challenge::all().chunks(length)).enumerate() {
        let stars: usize =
            stretch.iter().map(|challenge| usize::from(page.session.progress().stars_of(challenge))).sum();
        let stars = say!("learn-progress", done = stars, total = stretch.len() * usize::from(MOST_STARS));
        let moves = stretch.iter().map(|challenge| challenge.shortest).max().unwrap_or_default();
        ui.add_space(space::TIGHT);
        let mut line = row(ui, height::TALL);
        Text::small(&format!("★ {stars}")).semibold().quiet().right().at(ui, line.take_right(width::BUTTON));
        let [upper, lower] = lines(line);
        Text::new(name, text::HEADING).bold().spoken(name).at(ui, upper);
        Text::small(&say!("stretch-moves", moves)).quiet().at(ui, lower);
        path(ui, number * length..number * length + stretch.len(), page);
    }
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

    let rows = (((room - height::LINE) / (board_side(ui) + CAPTION_HEIGHT + space::GAP)) as usize).clamp(1, 3);
    let (count, total) = (rows * per_row(ui), Challenge::all().len());
    let first = page.session.progress().unsolved_challenge(0).unwrap_or(total).saturating_sub(1).min(total - count);
    path(ui, first..first + count, page);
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
    [6, 4].into_iter().find(|&count| ui.available_width() / count as f32 >= width::BUTTON + space::GAP).unwrap_or(3)
}

fn board_side(ui: &Ui) -> f32 {
    (ui.available_width() / per_row(ui) as f32 * 0.64).floor().clamp(height::CARD, width::BUTTON + space::PAD)
}

/// Sets the challenges along a trail that winds from row to row, and is coloured as far as they are solved.
fn path(ui: &mut Ui, indices: Range<usize>, page: Page) {
    let (palette, progress, per_row) = (Palette::of(ui), page.session.progress(), per_row(ui));
    let side = board_side(ui);
    let mut cells = grid(ui, indices.len().next_multiple_of(per_row), per_row, side + CAPTION_HEIGHT);
    for backward in cells.chunks_mut(per_row).skip(1).step_by(2) {
        backward.reverse();
    }
    let centre = |cell: Rect| cell.center_top() + vec2(0.0, side / 2.0 + space::TIGHT);
    for (pair, index) in cells[..indices.len()].windows(2).zip(indices.clone()) {
        let (from, to) = (centre(pair[0]), centre(pair[1]));
        // At the end of a row the trail swings out, round the words below the board.
        let outward = (from.x - ui.max_rect().center().x).signum() * pair[0].width() * 0.62;
        let swing = vec2(if from.y == to.y { 0.0 } else { outward }, 0.0);
        let colour = if progress.stars_of(&Challenge::all()[index]) > 0 { palette.accent } else { palette.board };
        let (points, line) = ([from, from + swing, to + swing, to], Stroke::new(space::TIGHT, colour));
        ui.painter().add(CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, line));
    }
    for (cell, index) in cells.into_iter().zip(indices) {
        stop(ui, cell, square_at(centre(cell), side), index, page);
    }
}

fn stop(ui: &Ui, cell: Rect, picture: Rect, index: usize, page: Page) {
    let (palette, progress, challenge) = (Palette::of(ui), page.session.progress(), &Challenge::all()[index]);
    let ((title, _), stars) = (names::challenge(challenge), progress.stars_of(challenge));
    let spoken = [say!("challenge-number", number = index + 1), title.clone(), say!("challenge-stars", stars)];
    if Button::new("").bare().spoken(words::facts(spoken)).at(ui, cell) {
        page.send(LearnCommand::StartChallenge(index));
    }
    let board = progress.own_corner().face(&challenge.start.board);
    match picture.width() >= width::BUTTON {
        true => BoardView::new(&board, picture).paint(ui, &AnimationFrame::default()),
        false => BoardView::new(&board, picture).paint_miniature(ui),
    }
    let is_next = progress.unsolved_challenge(0) == Some(index);
    if is_next {
        ui.painter().rect_stroke(picture, radius::CHIP, (1.5 * stroke::THICK, palette.accent), StrokeKind::Outside);
    }
    let (fill, ink) =
        if is_next || stars > 0 { (palette.accent, palette.on_accent) } else { (palette.raised, palette.text) };
    let badge = square_at(picture.left_center() - vec2(space::GAP + space::HAIR, 0.0), height::ROW - space::HAIR);
    ui.painter().circle(badge.center(), badge.width() / 2.0, fill, (stroke::MEDIUM, palette.page));
    Text::caption(&words::number(index + 1)).bold().colour(ink).centred().at(ui, badge);

    let mut rest = cell.with_min_y(picture.bottom() + space::TIGHT).inset_x(space::TIGHT);
    paint_stars(ui, rest.cut_top(text::HEADING), stars);
    Text::caption(&title).stressed(is_next).align(Align2::CENTER_TOP).at(ui, rest);
}

/// Paints the stars in the middle of `rect`, each as large as that is tall.
pub fn paint_stars(ui: &Ui, rect: Rect, earned: u8) {
    let mut rest = column(rect, f32::from(MOST_STARS) * rect.height());
    for star in 1..=MOST_STARS {
        let (sign, ink) = if star <= earned { ("★", OCHRE) } else { ("☆", Palette::of(ui).quiet) };
        Text::new(sign, rect.height() * 0.86).colour(ink).centred().at(ui, rest.cut_left(rect.height()));
    }
}
