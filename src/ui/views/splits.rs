//! When each tile was made, against the player's best.

use egui::Ui;
use rules::{Tile, TileMade};

use crate::session::Race;
use crate::ui::board::paint_chip;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, space, stroke, text, width};
use crate::ui::widgets::{Cut, Text, describe, heading, row};
use crate::ui::words::{self, say};

/// More would not fit beside the board.
const MOST_ROWS: u8 = 8;

fn find(tiles_made: &[TileMade], tile: Tile) -> Option<TileMade> {
    tiles_made.iter().copied().find(|made| made.tile == tile)
}

fn tiles_up_to(last: Tile) -> impl Iterator<Item = Tile> {
    let first = TileMade::FIRST.min(last).exponent().max(last.exponent().saturating_sub(MOST_ROWS - 1));
    (first..=last.exponent()).map(Tile::from_exponent)
}

pub fn of_race(ui: &mut Ui, race: &Race) {
    heading(ui, &if race.best.is_empty() { say!("splits") } else { say!("splits-against-best") });
    for tile in tiles_up_to(race.target) {
        let (now, best) =
            (find(&race.splits, tile).map(|split| split.millis), find(&race.best, tile).map(|best| best.millis));
        let lead = now.zip(best).map(|(now, best)| (words::time_difference(now, best), Some(now <= best)));
        line(ui, tile, lead, now.or(best).map(words::race_time), now.is_some());
    }
}

/// The latest split in one phrase, for where there is no room for the table.
pub fn latest(race: &Race) -> Option<String> {
    let made = race.splits.last()?;
    let (tile, time) = (made.tile, words::race_time(made.millis));
    Some(match find(&race.best, tile) {
        Some(best) => {
            say!("split-against-best", tile, time, difference = words::time_difference(made.millis, best.millis))
        }
        None => say!("race-result", tile, time),
    })
}

/// One tile's row. `remark` comes with whether it is good news, or `None` if it is neutral.
pub fn line(ui: &mut Ui, tile: Tile, remark: Option<(String, Option<bool>)>, figure: Option<String>, is_made: bool) {
    let (palette, rect) = (Palette::of(ui), row(ui, height::ROW));
    let mut middle = rect.inset_y(stroke::THIN);
    paint_chip(ui, middle.cut_left(width::FIGURE - space::TIGHT), tile);
    let right = middle.cut_right(width::FIGURE);
    let (remark, colour) = remark.map_or((String::new(), palette.quiet), |(text, is_good)| {
        (text, is_good.map_or(palette.quiet, |is_good| if is_good { palette.good } else { palette.danger }))
    });
    Text::small(&remark).colour(colour).right().at(ui, middle);
    let figure = figure.unwrap_or_else(|| words::NOTHING.to_owned());
    Text::new(&figure, if is_made { text::BODY } else { text::SMALL }).stressed(is_made).right().at(ui, right);
    describe(ui, &tile.to_string(), rect, || {
        let figure = if is_made { figure.clone() } else { say!("split-not-made") };
        say!("labelled", label = tile, value = format!("{figure} {remark}").trim_end())
    });
}
