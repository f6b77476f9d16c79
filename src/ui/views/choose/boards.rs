//! A card for each board, with a picture of the game that is on it.

use egui::{Align2, Rect, Ui, vec2};
use rules::{Board, Mode, Shape, Tile};

use super::Choice;
use crate::ui::board::BoardView;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::{bold, regular};
use crate::ui::widgets::{fitted, option_card, row, split};
use crate::ui::words::{self, say};

/// Of the cards in a single row, which have no room for a remark.
pub const ROW_HEIGHT: f32 = 64.0;

/// Of a card with a remark.
pub const LEAST_HEIGHT: f32 = 84.0;

/// So many `rows` of cards, each `height` tall.
pub fn show(ui: &mut Ui, rows: usize, height: f32, choice: &mut Choice, page: Page) {
    for shapes in Shape::ALL.chunks(Shape::ALL.len().div_ceil(rows)) {
        for (&shape, cell) in shapes.iter().zip(split(row(ui, height), &vec![1.0; shapes.len()])) {
            // A mode that is played on one board gives way to the choice of another.
            let fits = choice.mode.rules().only_shape.is_none_or(|only| only == shape);
            let offered = Choice { shape, mode: if fits { choice.mode } else { Mode::default() } };
            if board_card(ui, cell, offered, shape == choice.shape, page) {
                *choice = offered;
            }
        }
    }
}

fn board_card(ui: &Ui, rect: Rect, choice: Choice, is_chosen: bool, page: Page) -> bool {
    let (palette, shape, has_remark) = (Palette::of(ui), choice.shape, rect.height() >= LEAST_HEIGHT);
    let game = choice.unfinished(page).map(|saved| &saved.game).filter(|game| game.shape() == shape);
    let line = game.map_or_else(|| words::suits(shape), |game| say!("in-play", points = game.score()));
    let spoken = say!("labelled", label = say!("board-and-goal", shape, goal = shape.goal()), value = line);
    let clicked = option_card(ui, rect, shape.key(), &spoken, is_chosen);

    let words_top = rect.bottom() - if has_remark { 43.0 } else { 22.0 };
    let (picture, words) = rect.shrink2(vec2(4.0, if has_remark { 7.0 } else { 4.0 })).split_top_bottom_at_y(words_top);
    let picture = Rect::from_center_size(picture.center(), vec2(1.0, 1.0) * (picture.size().min_elem() * 0.86));
    BoardView::new(&game.map_or_else(|| sample(shape), |game| *game.board()), picture).paint_miniature(ui);
    let (name, remark) = words.split_top_bottom_at_y(words.top() + 17.0);
    fitted(
        ui,
        name,
        Align2::CENTER_CENTER,
        &shape.to_string(),
        bold(if has_remark { 15.0 } else { 13.0 }),
        palette.text,
    );
    if has_remark {
        let ink = if game.is_some() { palette.accent } else { palette.quiet };
        fitted(ui, remark.expand2(vec2(0.0, 3.0)), Align2::CENTER_CENTER, &line, regular(12.0), ink);
    }
    clicked
}

/// The goal in a corner, with its chain along the edge.
fn sample(shape: Shape) -> Board {
    let edge = (0..shape.columns()).filter_map(|column| shape.square_at(shape.rows() - 1, column));
    let chain = (1..=shape.goal().exponent()).rev().map(Tile::from_exponent);
    edge.zip(chain).fold(Board::empty(shape), |board, (square, tile)| board.with_tile(square, Some(tile)))
}
