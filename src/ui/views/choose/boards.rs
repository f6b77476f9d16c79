//! A card for each board, with a picture of the game that is on it.

use egui::{Rect, Ui};
use rules::{Board, Mode, Shape, Tile};

use super::Choice;
use crate::ui::board::BoardView;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, space, text};
use crate::ui::widgets::{Cut, Text, grid, option_card, square_at};
use crate::ui::words::{self, say};

/// A lower card has no room for a remark under the board's name.
pub const HEIGHT_WITH_REMARK: f32 = height::CARD + space::MARGIN;

/// Shows so many `rows` of cards, each `height` tall.
pub fn show(ui: &mut Ui, rows: usize, height: f32, choice: &mut Choice, page: Page) {
    let count = Shape::ALL.len();
    for (shape, cell) in Shape::ALL.into_iter().zip(grid(ui, count, count.div_ceil(rows), height)) {
        // Choosing a board that the mode isn't played on leaves that mode.
        let suits_mode = choice.mode.rules().only_shape.is_none_or(|only| only == shape);
        let offered = Choice { shape, mode: if suits_mode { choice.mode } else { Mode::default() } };
        if board_card(ui, cell, offered, shape == choice.shape, page) {
            *choice = offered;
        }
    }
}

fn board_card(ui: &Ui, rect: Rect, choice: Choice, is_chosen: bool, page: Page) -> bool {
    let (palette, shape, has_remark) = (Palette::of(ui), choice.shape, rect.height() >= HEIGHT_WITH_REMARK);
    let game = choice.unfinished(page).map(|saved| &saved.game).filter(|game| game.shape() == shape);
    let line = game.map_or_else(|| words::suits(shape), |game| say!("in-play", points = game.score()));
    let spoken = say!("labelled", label = say!("board-and-goal", shape, goal = shape.goal()), value = line);
    let clicked = option_card(ui, rect, shape.key(), &spoken, is_chosen);

    let mut picture = rect.shrink(space::TIGHT);
    if has_remark {
        let ink = if game.is_some() { palette.accent } else { palette.quiet };
        Text::small(&line).colour(ink).centred().at(ui, picture.cut_bottom(height::ROW));
    }
    let size = if has_remark { text::BODY } else { text::SMALL };
    Text::new(&shape.to_string(), size).bold().centred().at(ui, picture.cut_bottom(height::LINE));
    let picture = square_at(picture.center(), picture.size().min_elem() * 0.86);
    BoardView::new(&game.map_or_else(|| sample(shape), |game| *game.board()), picture).paint_miniature(ui);
    clicked
}

/// The goal in a corner, with its chain along the edge.
fn sample(shape: Shape) -> Board {
    let edge = (0..shape.columns()).filter_map(|column| shape.square_at(shape.rows() - 1, column));
    let chain = (1..=shape.goal().exponent()).rev().map(Tile::from_exponent);
    edge.zip(chain).fold(Board::empty(shape), |board, (square, tile)| board.with_tile(square, Some(tile)))
}
