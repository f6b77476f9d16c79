//! The records' two plots, and the frame that all plots share.

use egui::{Pos2, Rect, Stroke, StrokeKind, Ui, lerp, pos2};
use rules::Tile;

use crate::ui::palette::Palette;
use crate::ui::theme::regular;
use crate::ui::tokens::{height, radius, space, stroke, text, width};
use crate::ui::widgets::{Cut, Text, card_at, describe, note, row, text_width};
use crate::ui::words::{self, say};

/// More dots than this would only be a smear.
const MOST_DOTS: usize = 1200;

/// Fewer points show no trend, and are told in a sentence.
pub const LEAST_POINTS: usize = 3;

/// A card with a caption, on which values from 0 to `top` are drawn.
pub struct Plot {
    area: Rect,
    top: f32,
}

impl Plot {
    pub fn new(ui: &Ui, rect: Rect, caption: &str, top: f32, scale: &str) -> Self {
        let palette = Palette::of(ui);
        let mut area = card_at(ui, rect);
        let mut header = area.cut_top(height::LINE + space::HAIR);
        Text::caption(scale).quiet().right().at(ui, header.take_right(text_width(ui, scale, regular(text::CAPTION))));
        // A second line may reach into the margin above.
        Text::caption(caption).quiet().at(ui, header.with_min_y(rect.top()));
        for y in [area.top(), area.bottom()] {
            ui.painter().hline(area.x_range(), y, Stroke::new(stroke::THIN, palette.raised));
        }
        Self { area, top: top.max(1.0) }
    }

    /// The place of item `index` of `count`.
    fn point(&self, index: usize, count: usize, value: f32) -> Pos2 {
        let along = if count > 1 { index as f32 / (count - 1) as f32 } else { 0.5 };
        pos2(lerp(self.area.x_range(), along), self.area.bottom() - self.area.height() * (value / self.top).min(1.0))
    }

    /// How many of `count` games a running mean covers.
    pub fn window(count: usize) -> usize {
        (count / 10).clamp(5, 200)
    }

    pub fn mean_up_to(values: &[f32], index: usize, window: usize) -> f32 {
        let recent = &values[(index + 1).saturating_sub(window)..=index];
        recent.iter().sum::<f32>() / recent.len() as f32
    }

    /// A dot for each game, oldest first, under a running mean. Returns the last mean.
    pub fn dots_and_mean(&self, ui: &Ui, values: &[f32]) -> f32 {
        let (palette, count) = (Palette::of(ui), values.len());
        let mean = |index| Self::mean_up_to(values, index, Self::window(count));
        let shown = || (0..count).rev().step_by(count.div_ceil(MOST_DOTS).max(1));
        for index in shown() {
            let radius = if count > 300 { stroke::THIN } else { radius::DOT };
            ui.painter().circle_filled(self.point(index, count, values[index]), radius, palette.quiet);
        }
        let line = shown().map(|index| self.point(index, count, mean(index))).collect();
        ui.painter().line(line, Stroke::new(stroke::THICK, palette.accent));
        count.checked_sub(1).map_or(0.0, mean)
    }
}

pub fn in_words(ui: &mut Ui, values: impl Iterator<Item = String>) {
    note(ui, &say!("plot-few", values = words::facts(values)));
}

pub fn scores(ui: &mut Ui, height: f32, scores: &[u64]) {
    if scores.len() < LEAST_POINTS {
        return in_words(ui, scores.iter().map(|&points| say!("count-points", points)));
    }
    let (rect, games, best) = (row(ui, height), scores.len(), scores.iter().copied().max().unwrap_or(0));
    let caption = say!("plot-scores", games, window = Plot::window(games));
    let scores: Vec<_> = scores.iter().map(|&score| score as f32).collect();
    let mean = Plot::new(ui, rect, &caption, best as f32, &words::number(best)).dots_and_mean(ui, &scores);
    describe(ui, "scores", rect, || say!("plot-scores-spoken", games, mean = words::points(mean)));
}

/// How many games ended with each biggest tile.
pub fn biggest_tiles(ui: &mut Ui, counts: &[(Tile, usize)]) {
    let palette = Palette::of(ui);
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(1);
    for &(tile, count) in counts {
        let line = row(ui, height::LINE + space::TIGHT);
        let mut rest = line;
        Text::small(&words::tile_label(tile)).quiet().right().at(ui, rest.take_left(width::FIGURE));
        let bar = rest.take_left(((rest.width() - width::FIGURE) * count as f32 / most as f32).max(radius::CHIP));
        // The outline keeps the palest and the darkest tiles visible on the page.
        let outline = (stroke::THIN, palette.raised);
        ui.painter().rect(bar, radius::CHIP, palette.tile(tile).fill, outline, StrokeKind::Outside);
        Text::small(&words::number(count)).at(ui, rest);
        describe(ui, &format!("games with {tile}"), line, || {
            say!("plot-tile-spoken", tile, games = say!("count-games", games = count))
        });
    }
}
