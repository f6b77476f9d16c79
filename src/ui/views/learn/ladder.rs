//! The tiles behind and before the player, with the next one large.

use egui::{Rect, Ui, lerp, pos2};
use rules::Tile;

use crate::ui::board::{paint_outline, paint_tile};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, space, text, width};
use crate::ui::widgets::{Cut, Text, card_at, column, describe, lines, progress_bar, row, square_at};
use crate::ui::words::say;

/// This many tiles stand on each side of the next one.
const NEIGHBOURS: u8 = 2;

pub fn show(ui: &mut Ui, tile_height: f32, page: Page) {
    let is_narrow = ui.available_width() < width::TEXT;
    let words_height = if is_narrow { height::TALL } else { height::ROW };
    let rect = row(ui, space::PAD + tile_height + words_height + height::RAIL + space::PAD);
    card_at(ui, rect);
    let Some(ladder) = page.session.progress().ladder() else {
        Text::small(&say!("reading-history")).quiet().centred().spoken("ladder").at(ui, rect);
        return;
    };
    let (mut line, next) = (rect.shrink(space::PAD), ladder.next_tile());
    steps(ui, column(line.cut_top(tile_height), width::NARROW_VIEW + height::PICTURE), next, ladder.best_tile());
    progress_bar(ui, line.cut_bottom(height::RAIL), ladder.progress());

    let goal = say!("path-goal", tile = next);
    let so_far = match ladder.games() {
        0 => say!("path-start"),
        games => say!("path-made", made = ladder.games_with_next_tile(), games),
    };
    let (first, second) = (Text::body(&goal).semibold(), Text::small(&so_far).quiet());
    if is_narrow {
        let [upper, lower] = lines(line.inset_y(space::HAIR));
        first.at(ui, upper);
        second.at(ui, lower);
    } else {
        let end = second.right().at(ui, line.with_min_x(line.center().x)).left() - space::GAP;
        first.at(ui, line.with_max_x(end));
    }
    describe(ui, "ladder", rect, || say!("labelled", label = goal, value = so_far));
}

/// A tile that the player hasn't made lately is only an outline.
fn steps(ui: &Ui, rect: Rect, next: Tile, best: Option<Tile>) {
    let (palette, large) = (Palette::of(ui), rect.height().min(rect.width() / 4.8));
    let small = (large * 0.78).max(height::CONTROL + space::TIGHT);
    let x = |step: f32| lerp(rect.x_range().shrink(small / 2.0), step / f32::from(2 * NEIGHBOURS));
    for step in 0..=2 * NEIGHBOURS {
        let (tile, centre) =
            (Tile::from_exponent(next.exponent() + step - NEIGHBOURS), pos2(x(step.into()), rect.center().y));
        let place = square_at(centre, if tile == next { large } else { small });
        if Some(tile) <= best {
            paint_tile(ui, place, tile, 1.0, false);
        } else {
            paint_outline(ui, place, tile, if tile == next { palette.accent } else { palette.quiet });
        }
        if step > 0 {
            let gap = square_at(pos2(x(f32::from(step) - 0.5), centre.y), text::BODY);
            Text::small("›").quiet().centred().at(ui, gap);
        }
    }
}
