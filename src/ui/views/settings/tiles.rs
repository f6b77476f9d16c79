//! The choice among the sets of colours, each with a sample of its tiles.

use egui::{Rect, Ui, Vec2, vec2};
use rules::Tile;
use store::TileSet;

use crate::ui::palette::Palette;
use crate::ui::tile::TilePicture;
use crate::ui::tokens::{height, space};
use crate::ui::widgets::{Cut, Text, columns, heading, option_card, row};
use crate::ui::words::say;

/// With one row of samples every second tile is shown, and with more rows every tile.
pub fn show(ui: &mut Ui, chosen: &mut TileSet, rows: u8) {
    heading(ui, &say!("tiles-heading"));
    let sets = [
        (TileSet::Spectrum, "spectrum", say!("tiles-spectrum")),
        (TileSet::Familiar, "familiar", say!("tiles-familiar")),
        (TileSet::Clear, "clear", say!("tiles-clear")),
    ];
    let (per_row, step) = if rows == 1 { (4, 2) } else { (3, 1) };
    let pitch = ((ui.available_width() - 2.0 * space::GAP) / 3.0 - space::PAD) / f32::from(per_row);
    let cells: [_; 3] = columns(row(ui, pitch * f32::from(rows) + height::CONTROL));
    for ((set, key, name), cell) in sets.into_iter().zip(cells) {
        if option_card(
            ui,
            cell,
            key,
            &say!("labelled", label = say!("tiles-heading"), value = name.as_str()),
            set == *chosen,
        ) {
            *chosen = set;
        }
        let mut samples = cell.shrink(space::PAD / 2.0);
        Text::small(&name).semibold().centred().at(ui, samples.cut_bottom(height::LINE));
        for index in 0..rows * per_row {
            let tile = Tile::from_exponent((index + 1) * step);
            let corner = samples.min + vec2(f32::from(index % per_row), f32::from(index / per_row)) * pitch;
            let place = Rect::from_min_size(corner, Vec2::splat(pitch)).shrink(pitch * 0.04);
            let colours = Palette::of(ui).with_tiles(set).tile(tile);
            TilePicture { tile, colours, scale: 1.0, is_goal: false }.paint(ui, place);
        }
    }
}
