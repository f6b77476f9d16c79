//! A player's accuracy and the rules that they break most, over time, for the records.

use coach::Rule;
use egui::{Rect, Stroke, Ui, lerp, pos2};
use store::Summary;

use super::plots::{self, LEAST_POINTS, Plot};
use crate::session::Trend;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, radius, space, stroke};
use crate::ui::widgets::{Text, card, describe, note, row, section};
use crate::ui::words::{self, say};

/// More points than this would not show in a habit's small plot.
const MOST_POINTS: usize = 100;

/// `games` are oldest first.
pub fn show<'a>(ui: &mut Ui, games: impl Iterator<Item = &'a Summary> + Clone) {
    let Some(trend) = Trend::of(games) else { return };
    let accuracies = trend.accuracies();
    let (games, window) = (accuracies.len(), Plot::window(accuracies.len()));
    section(ui, &say!("progress-accuracy"));
    if games < LEAST_POINTS {
        plots::in_words(ui, accuracies.iter().copied().map(words::whole_percent));
    } else {
        let rect = row(ui, height::PLOT);
        let caption = words::facts([say!("plot-scores", games, window), words::for_whom(trend.judge, false)]);
        let mean = Plot::new(ui, rect, &caption, 1.0, words::whole_percent)
            .dots_and_mean(ui, &accuracies, |_| Palette::of(ui).quiet);
        describe(ui, "accuracy", rect, || say!("progress-accuracy-spoken", games, mean = words::whole_percent(mean)));
    }

    let habits = trend.commonest_habits();
    if !habits.is_empty() {
        section(ui, &say!("progress-habits"));
        card(ui, "habits", |ui| {
            for habit in habits {
                habit_row(ui, habit, &trend.rates(habit));
            }
            if games >= LEAST_POINTS {
                note(ui, &say!("progress-habits-text"));
            }
        });
    }
}

/// Words the rate of a habit, which is given in times per 100 moves.
fn how_often(rate: f32) -> String {
    if rate > 0.0 { say!("progress-one-in", moves = (100.0 / rate).round() as u64) } else { say!("progress-never") }
}

fn habit_row(ui: &mut Ui, habit: Rule, rates: &[f32]) {
    let has_plot = rates.len() >= LEAST_POINTS;
    // The first games and the latest don't overlap, or they would hide a change.
    let window = if has_plot { Plot::window(rates.len()).min(rates.len() / 2) } else { rates.len() };
    let mean = |index| Plot::mean_up_to(rates, index, window);

    Text::body(&words::rule_name(habit)).semibold().show(ui);
    Text::small(&say!("progress-lately", often = how_often(mean(rates.len() - 1)))).show(ui);
    if has_plot {
        Text::small(&say!("progress-at-first", often = how_often(mean(window - 1)))).quiet().show(ui);
        let shown = (window - 1..rates.len()).rev().step_by(rates.len().div_ceil(MOST_POINTS));
        let area = row(ui, height::TALL).shrink(space::TIGHT);
        plot(ui, area, &shown.map(mean).collect::<Vec<_>>());
    }
}

/// `means` are newest first.
fn plot(ui: &Ui, area: Rect, means: &[f32]) {
    let (palette, top) = (Palette::of(ui), means.iter().copied().fold(f32::MIN_POSITIVE, f32::max));
    let point = |(back, mean): (usize, &f32)| {
        let along = 1.0 - back as f32 / (means.len().max(2) - 1) as f32;
        pos2(lerp(area.x_range(), along), area.bottom() - area.height() * mean / top)
    };
    let points: Vec<_> = means.iter().enumerate().map(point).collect();
    ui.painter().hline(area.x_range(), area.bottom(), Stroke::new(stroke::THIN, palette.raised));
    for pair in points.windows(2) {
        ui.painter().line_segment([pair[0], pair[1]], Stroke::new(stroke::MEDIUM, palette.accent));
    }
    ui.painter().circle_filled(points[0], radius::DOT, palette.accent);
}
