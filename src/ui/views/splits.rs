//! When each tile was made, against the player's best.

use egui::Ui;
use rules::Tile;

use crate::session::Race;
use crate::ui::board::paint_chip;
use crate::ui::tokens::{height, space, stroke, width};
use crate::ui::widgets::{Cut, Text, describe, row};
use crate::ui::words::{self, say};

/// The latest split in one phrase, for where there is no room for the table.
pub fn latest(race: &Race) -> Option<String> {
    let made = race.splits.last()?;
    let (tile, time) = (made.tile, words::race_time(made.millis));
    Some(match race.best.iter().find(|best| best.tile == tile) {
        Some(best) => {
            say!("split-against-best", tile, time, difference = words::time_difference(made.millis, best.millis))
        }
        None => say!("race-result", tile, time),
    })
}

/// One tile's row in a list of times.
pub fn line(ui: &mut Ui, tile: Tile, remark: &str, millis: u64) {
    let (rect, time) = (row(ui, height::ROW), words::race_time(millis));
    let mut middle = rect.inset_y(stroke::THIN);
    paint_chip(ui, middle.cut_left(width::FIGURE - space::TIGHT), tile);
    Text::body(&time).semibold().right().at(ui, middle.cut_right(width::LABEL));
    Text::small(remark).quiet().right().at(ui, middle);
    describe(ui, &tile.to_string(), rect, || {
        say!("labelled", label = tile, value = format!("{time} {remark}").trim_end())
    });
}
