//! The tiles behind and before the player, with the next one large.

use egui::{Align2, Rect, Shape, Stroke, Ui, Vec2, lerp, pos2, vec2};
use rules::Tile;

use crate::ui::board::paint_tile;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::{RADIUS, bold, regular, semibold};
use crate::ui::widgets::{column, describe, fitted, progress_bar, row};
use crate::ui::words::{self, say};

/// So many tiles stand on each side of the next one.
const NEIGHBOURS: u8 = 2;

pub fn show(ui: &mut Ui, height: f32, page: Page) {
    let (palette, is_narrow) = (Palette::of(ui), ui.available_width() < 400.0);
    let rect = row(ui, height + if is_narrow { 16.0 } else { 0.0 });
    ui.painter().rect_filled(rect, RADIUS + 2.0, palette.card);
    let Some(ladder) = page.session.progress().ladder() else {
        fitted(ui, rect, Align2::CENTER_CENTER, &say!("reading-history"), regular(12.5), palette.quiet);
        describe(ui, "ladder", rect, || say!("reading-history"));
        return;
    };
    let (inner, next) = (rect.shrink2(vec2(14.0, 11.0)), ladder.next_tile());
    let (tiles, rest) = inner.split_top_bottom_at_y(inner.top() + height - 56.0);
    let (line, rail) = rest.split_top_bottom_at_y(rest.bottom() - 6.0);
    steps(ui, column(tiles, 460.0), next, ladder.usual_tile());

    let goal = say!("path-goal", tile = next);
    let so_far = match ladder.games() {
        0 => say!("path-start"),
        games => say!("path-made", made = ladder.games_with_next_tile(), games),
    };
    if is_narrow {
        let (upper, lower) = line.shrink2(vec2(0.0, 3.0)).split_top_bottom_at_fraction(0.55);
        fitted(ui, upper, Align2::LEFT_CENTER, &goal, semibold(14.5), palette.text);
        fitted(ui, lower, Align2::LEFT_CENTER, &so_far, regular(12.5), palette.quiet);
    } else {
        let right = line.with_min_x(line.center().x);
        let end = fitted(ui, right, Align2::RIGHT_CENTER, &so_far, regular(12.5), palette.quiet).left() - 8.0;
        fitted(ui, line.with_max_x(end), Align2::LEFT_CENTER, &goal, semibold(14.5), palette.text);
    }
    progress_bar(ui, rail, ladder.progress());
    describe(ui, "ladder", rect, || say!("labelled", label = goal, value = so_far));
}

/// A tile beyond the usual one is only an outline, but for the next.
fn steps(ui: &Ui, rect: Rect, next: Tile, usual: Option<Tile>) {
    let (palette, large) = (Palette::of(ui), rect.height().min(rect.width() / 4.8));
    let small = (large * 0.78).max(38.0);
    let x = |step: f32| lerp(rect.x_range().shrink(small / 2.0), step / f32::from(2 * NEIGHBOURS));
    for step in 0..=2 * NEIGHBOURS {
        let (tile, centre) =
            (Tile::from_exponent(next.exponent() + step - NEIGHBOURS), pos2(x(step.into()), rect.center().y));
        let place = Rect::from_center_size(centre, Vec2::splat(if tile == next { large } else { small }));
        if tile == next || Some(tile) <= usual {
            paint_tile(ui, place, tile, 1.0, false);
        } else {
            let outline =
                [place.left_top(), place.right_top(), place.right_bottom(), place.left_bottom(), place.left_top()];
            ui.painter().extend(Shape::dashed_line(&outline, Stroke::new(1.4, palette.quiet), 4.0, 3.0));
            fitted(
                ui,
                place.shrink(2.0),
                Align2::CENTER_CENTER,
                &words::tile_label(tile),
                bold(small * 0.3),
                palette.quiet,
            );
        }
        if step > 0 {
            let gap = Rect::from_center_size(pos2(x(f32::from(step) - 0.5), centre.y), Vec2::splat(14.0));
            fitted(ui, gap, Align2::CENTER_CENTER, "›", regular(13.0), palette.quiet);
        }
    }
}
