//! Dividing space into rows, columns and cards.

use egui::{Align, Frame, Layout, Rect, Ui, UiBuilder, vec2};

use super::Cut;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, radius, space, width};

/// Takes the next `height` of the full width.
pub fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Takes rows of `height` for `count` cells, `per_row` to a row, and returns the cells in reading order.
pub fn grid(ui: &mut Ui, count: usize, per_row: usize, height: f32) -> Vec<Rect> {
    let weights = vec![1.0; per_row];
    (0..count.div_ceil(per_row)).flat_map(|_| split(row(ui, height), &weights)).take(count).collect()
}

/// Whether there is room for two columns.
pub fn is_wide(ui: &Ui) -> bool {
    ui.available_width() >= width::TWO_COLUMNS
}

/// Divides a rectangle from left to right in proportion to `weights`, with gaps between.
pub fn split(rect: Rect, weights: &[f32]) -> Vec<Rect> {
    split_with_gap(rect, weights, space::GAP)
}

pub(super) fn split_with_gap(rect: Rect, weights: &[f32], gap: f32) -> Vec<Rect> {
    let unit = (rect.width() - gap * (weights.len() as f32 - 1.0)) / weights.iter().sum::<f32>();
    let mut left = rect.left();
    let cell = |weight: &f32| {
        let cell = Rect::from_x_y_ranges(left..=left + weight * unit, rect.y_range());
        left = cell.right() + gap;
        cell
    };
    weights.iter().map(cell).collect()
}

pub fn columns<const N: usize>(rect: Rect) -> [Rect; N] {
    let cells = split(rect, &[1.0; N]);
    std::array::from_fn(|index| cells[index])
}

/// The middle of a rectangle, at most `width` wide.
pub fn column(rect: Rect, width: f32) -> Rect {
    Rect::from_center_size(rect.center(), vec2(rect.width().min(width), rect.height()))
}

/// Lays out `contents` from the top of `rect`. `name` keeps their ids apart from others'.
pub fn inside<R>(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    contents(&mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min))))
}

pub fn card<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(Palette::of(ui).card).corner_radius(radius::CARD).inner_margin(space::PAD);
    let fill_width = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    ui.push_id(name, |ui| frame.show(ui, fill_width).inner).inner
}

/// Paints a card whose size is known, and returns the room inside it.
pub fn card_at(ui: &Ui, rect: Rect) -> Rect {
    ui.painter().rect_filled(rect, radius::CARD, Palette::of(ui).card);
    rect.inset(space::PAD, if rect.height() < height::SMALL_PLOT { space::TIGHT } else { space::GAP })
}

/// Lets `words` wrap on the right of a square picture, and returns the picture's place.
pub fn beside_picture(ui: &mut Ui, side: f32, words: impl FnOnce(&mut Ui)) -> Rect {
    let both = ui.horizontal_top(|ui| {
        let (_, picture) = ui.allocate_space(vec2(side, side));
        ui.add_space(side / space::MARGIN);
        ui.vertical(words);
        picture
    });
    both.inner
}

/// Shows halves 0 and 1 beside each other if there is room, and otherwise one below the other.
pub fn side_by_side(ui: &mut Ui, half: impl FnMut(&mut Ui, usize)) {
    side_by_side_in(ui, [1.0, 1.0], half);
}

/// Like [`side_by_side`], with the halves' widths in this proportion.
pub fn side_by_side_in(ui: &mut Ui, [left, right]: [f32; 2], mut half: impl FnMut(&mut Ui, usize)) {
    if !is_wide(ui) {
        return (0..2).for_each(|index| half(ui, index));
    }
    let rect = ui.available_rect_before_wrap();
    let halves = ["left", "right"].into_iter().zip(split_with_gap(rect, &[left, right], space::MARGIN));
    let mut bottom = rect.top();
    for (index, (name, rect)) in halves.enumerate() {
        inside(ui, name, rect, |ui| {
            half(ui, index);
            bottom = bottom.max(ui.min_rect().bottom());
        });
    }
    row(ui, bottom - rect.top());
}

pub struct BoardLayout {
    pub board: Rect,
    pub strip: Rect,
    pub panel: Rect,
    /// Whether the panel is beside the board, and not below it.
    pub is_beside: bool,
}

/// Gives the board its place and returns it, with the strip under it and the room for a panel:
/// beside the board in a wide window, and below the strip in a narrow one, where the board shrinks,
/// as far as it stays legible, to leave `panel_height`. `aspect` is the board's height over its width.
pub fn board_with_panel(rect: Rect, aspect: f32, strip_height: f32, panel_height: f32) -> BoardLayout {
    let rect = column(rect, 1400.0);
    let wide = rect.width() >= 590.0 && rect.width() > rect.height();
    let most = rect.height() - strip_height - space::GAP;
    let legible = (most - 170.0).min(210.0);
    let (tallest, widest) = if wide {
        (most, (rect.width() * 0.5).min(rect.width() - width::PANEL - height::TALL))
    } else {
        ((most - panel_height).max(legible), rect.width())
    };
    let side = (tallest / aspect).min(widest).max(100.0).floor();
    let controls = if wide { rect.with_max_x(rect.left() + side) } else { column(rect, side.max(440.0)) };
    let board = column(controls, side).with_max_y(rect.top() + side * aspect);
    let strip = controls.with_min_y(board.bottom() + space::GAP).with_max_y(board.bottom() + space::GAP + strip_height);
    let panel = if wide {
        rect.with_min_x(board.right() + 28.0)
    } else {
        controls.with_min_y(strip.bottom() + space::GAP + 2.0)
    };
    BoardLayout { board, strip, panel, is_beside: wide }
}
