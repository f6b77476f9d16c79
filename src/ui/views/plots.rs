//! The records' two plots, and the frame that all plots share.

use egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Ui, lerp, pos2, vec2};
use rules::Tile;
use store::Summary;

use crate::ui::board::paint_tile;
use crate::ui::palette::Palette;
use crate::ui::theme::regular;
use crate::ui::tokens::{height, radius, space, stroke, text, width};
use crate::ui::widgets::{Cut, Text, card_at, column, describe, fits, note, row, split, square_at, text_width};
use crate::ui::words::{self, say};

/// More dots than this would only be a smear.
const MOST_DOTS: usize = 1200;

/// Fewer points show no trend, and are told in a sentence.
pub const LEAST_POINTS: usize = 3;

/// An axis has at most this many steps.
const STEPS: f32 = 4.0;

/// The least of 1, 2, 5, 10, 20 and so on that divides `span` into no more than [`STEPS`].
fn round_step(span: f32) -> f32 {
    let decade = 10f32.powf((span / STEPS).log10().floor());
    [1.0, 2.0, 5.0].map(|digit| digit * decade).into_iter().find(|step| step * STEPS >= span).unwrap_or(10.0 * decade)
}

/// A card with a caption and two axes: the games from left to right, and their values from 0 up.
pub struct Plot {
    area: Rect,
    top: f32,
}

impl Plot {
    /// The axis goes up to a round value of at least `most`, and `label` words its marks.
    pub fn new(ui: &Ui, rect: Rect, caption: &str, most: f32, label: impl Fn(f32) -> String) -> Self {
        let (palette, step) = (Palette::of(ui), round_step(most.max(1.0)));
        let mut area = card_at(ui, rect);
        area.min.y = Text::caption(caption).quiet().align(Align2::LEFT_TOP).at(ui, area).bottom() + space::PAD;
        area.cut_bottom(height::LINE);
        let steps = (most / step).ceil().max(1.0);
        let marks =
            Vec::from_iter((0..=steps as u8).map(|mark| (f32::from(mark) / steps, label(f32::from(mark) * step))));
        let widest = marks.iter().map(|(_, text)| text_width(ui, text, regular(text::SMALL))).fold(0.0, f32::max);
        let labels = area.take_left(widest + 1.0);
        for (share, text) in marks {
            let y = area.bottom() - area.height() * share;
            ui.painter().hline(area.x_range(), y, Stroke::new(stroke::THIN, palette.raised));
            Text::small(&text).quiet().right().at(ui, Rect::from_x_y_ranges(labels.x_range(), y..=y));
        }
        Self { area: area.inset_x(space::PAD), top: steps * step }
    }

    fn number_the_games(&self, ui: &Ui, count: usize) {
        let step = if count <= 12 { 1 } else { round_step(count as f32) as usize };
        for game in [1].into_iter().chain((step..=count).step_by(step).filter(|&game| game > 1)) {
            let place = self.point(game - 1, count, 0.0) + vec2(0.0, space::PAD);
            Text::small(&words::number(game)).quiet().centred().at(ui, square_at(place, width::FIGURE));
        }
    }

    /// The place of item `index` of `count`.
    fn point(&self, index: usize, count: usize, value: f32) -> Pos2 {
        let along = if count > 1 { index as f32 / (count - 1) as f32 } else { 0.5 };
        pos2(lerp(self.area.x_range(), along), self.area.bottom() - self.area.height() * (value / self.top).min(1.0))
    }

    /// How many of `count` games a running mean covers.
    pub fn window(count: usize) -> usize {
        (count / 10).clamp(5, 200).min(count)
    }

    pub fn mean_up_to(values: &[f32], index: usize, window: usize) -> f32 {
        let recent = &values[(index + 1).saturating_sub(window)..=index];
        recent.iter().sum::<f32>() / recent.len() as f32
    }

    /// A dot for each game, oldest first, under a running mean. Returns the last mean.
    pub fn dots_and_mean(&self, ui: &Ui, values: &[f32], colour: impl Fn(usize) -> Color32) -> f32 {
        let (palette, count) = (Palette::of(ui), values.len());
        let mean = |index| Self::mean_up_to(values, index, Self::window(count));
        let shown = || (0..count).rev().step_by(count.div_ceil(MOST_DOTS).max(1));
        self.number_the_games(ui, count);
        for index in shown() {
            let radius = match count {
                0..=60 => radius::CHIP,
                61..=300 => radius::DOT,
                _ => stroke::THIN,
            };
            ui.painter().circle_filled(self.point(index, count, values[index]), radius, colour(index));
        }
        let line = shown().map(|index| self.point(index, count, mean(index))).collect();
        ui.painter().line(line, Stroke::new(stroke::THICK, palette.accent));
        count.checked_sub(1).map_or(0.0, mean)
    }
}

pub fn in_words(ui: &mut Ui, values: impl Iterator<Item = String>) {
    note(ui, &say!("plot-few", values = words::facts(values)));
}

/// Each game's dot has the colour of its biggest tile.
pub fn scores(ui: &mut Ui, height: f32, games: &[&Summary]) {
    let (palette, scores) = (Palette::of(ui), Vec::from_iter(games.iter().map(|game| game.score)));
    let colour = |index: usize| games[index].biggest_tile.map_or(palette.quiet, |tile| palette.tile(tile).fill);
    if scores.len() < LEAST_POINTS {
        return in_words(ui, scores.iter().map(|&points| say!("count-points", points)));
    }
    let (rect, games, best) = (row(ui, height), scores.len(), scores.iter().copied().max().unwrap_or(0));
    let caption = say!("plot-scores", games, window = Plot::window(games));
    let scores: Vec<_> = scores.iter().map(|&score| score as f32).collect();
    let mean = Plot::new(ui, rect, &caption, best as f32, words::points).dots_and_mean(ui, &scores, colour);
    describe(ui, "scores", rect, || say!("plot-scores-spoken", games, mean = words::points(mean)));
}

/// How many games ended with each biggest tile, as a column above that tile.
pub fn biggest_tiles(ui: &mut Ui, height: f32, counts: &[(Tile, usize)]) {
    let (palette, rect) = (Palette::of(ui), row(ui, height));
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(1);
    let room = card_at(ui, rect).inset_y(space::TIGHT);
    let counts = &counts[counts.len().saturating_sub((room.width() / height::TALL) as usize)..];
    for (&(tile, count), cell) in
        counts.iter().zip(split(column(room, width::BUTTON * counts.len() as f32), &vec![1.0; counts.len()]))
    {
        let (mut rest, side) = (cell, cell.width().min(height::TALL));
        let foot = square_at(rest.cut_bottom(side).center(), side);
        paint_tile(ui, foot, tile, 1.0, false);
        rest.cut_bottom(space::TIGHT);
        let bar = rest.cut_bottom(((rest.height() - height::LINE) * count as f32 / most as f32).max(space::HAIR));
        let bar = Rect::from_x_y_ranges(foot.x_range().shrink(space::TIGHT), bar.y_range());
        // The outline keeps the palest and the darkest tiles visible on the card.
        ui.painter().rect(
            bar,
            radius::CHIP,
            palette.tile(tile).fill,
            (stroke::THIN, palette.raised),
            StrokeKind::Outside,
        );
        let games = say!("count-games", games = count);
        let label =
            if fits(ui, cell.width(), &games, regular(text::SMALL)) { games.clone() } else { words::number(count) };
        Text::small(&label).centred().at(ui, rest.cut_bottom(height::LINE));
        describe(ui, &format!("games with {tile}"), cell, || say!("plot-tile-spoken", tile, games = games.as_str()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_has_a_few_round_steps() {
        assert_eq!([6.0, 41.0, 7_224.0, 20_000.0, 39_000.0].map(round_step), [2.0, 20.0, 2_000.0, 5_000.0, 10_000.0]);
    }
}
