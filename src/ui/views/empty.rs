//! What a view shows until there are games to fill it.

use egui::{Align2, Ui};
use rules::Tile;

use crate::ui::board::{paint_outline, paint_tile};
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{Cut, Text, card_at, column, columns, row};

/// Takes the next `height` for a card with a few tiles and a sentence.
pub fn show(ui: &mut Ui, height: f32, sentence: &str) {
    let rect = row(ui, height.max(height::PLOT + space::MARGIN));
    let mut room = column(card_at(ui, rect), width::NARROW_VIEW);
    room.cut_top((room.height() - height::PLOT) / 2.0);
    let tiles: [_; 4] = columns(column(room.cut_top(height::PICTURE), 4.0 * height::PICTURE + 3.0 * space::GAP));
    for (place, tile) in tiles.into_iter().zip((4..).map(Tile::from_exponent)) {
        match place == tiles[3] {
            true => paint_outline(ui, place, tile, Palette::of(ui).quiet),
            false => paint_tile(ui, place, tile, 1.0, false),
        }
    }
    room.cut_top(space::MARGIN);
    Text::body(sentence).quiet().align(Align2::CENTER_TOP).spoken("empty").at(ui, room);
}
