//! The Sprint's records for one target: the times, the ten best runs and the best segments.

use egui::Ui;
use rules::{Shape, Tile};
use store::Records;

use super::plots::{self, Plot};
use super::splits;
use crate::session::{LibraryCommand, Runs};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, space, text};
use crate::ui::widgets::{
    Button, Cut, Text, card, describe, heading, inside, note, row, segmented, side_by_side, split,
};
use crate::ui::words::{self, DateStyle, say};

const BEST_RUNS: usize = 10;

/// `chosen` is the target whose races are shown, once the player has picked one.
pub fn show(ui: &mut Ui, shape: Shape, records: &Records, chosen: &mut Option<Tile>, page: Page) {
    heading(ui, &say!("records-best-times"));
    let wanted = chosen.unwrap_or_else(|| page.session.play().sprint_target(shape));
    let Some((&(mut target), _)) = records.races.get_key_value(&wanted).or(records.races.last_key_value()) else {
        return card(ui, "no races", |ui| note(ui, &say!("records-no-races")));
    };
    let rect = row(ui, height::CONTROL);
    if segmented(ui, rect, &say!("sprint-target"), &mut target, records.races.keys().map(|&tile| (tile, tile))) {
        *chosen = Some(target);
    }
    let (record, history) =
        (&records.races[&target], page.session.library().listing().map_or(&[][..], |listing| &listing.games));
    let runs = Runs::of(shape, target, Some(record), history);
    side_by_side(ui, |ui, half| {
        if half == 1 {
            return best_runs(ui, &runs, page);
        }
        card(ui, "record", |ui| {
            heading(ui, &say!("race-result", tile = target, time = words::race_time(record.millis)));
            let facts = [words::date(record.date, DateStyle::Day), words::pace(record.moves, record.millis)];
            note(ui, &words::facts(facts));
            for split in &record.splits {
                splits::line(ui, split.tile, &say!("count-moves", moves = split.moves), split.millis);
            }
        });
        times(ui, &runs);
        best_segments(ui, &runs);
    });
}

fn times(ui: &mut Ui, runs: &Runs) {
    let (count, slowest) = (runs.finished.len(), runs.finished.iter().map(|run| run.millis).max().unwrap_or(0));
    if count >= plots::LEAST_POINTS {
        let (rect, caption) = (row(ui, height::PLOT), say!("races-plot", window = Plot::window(count)));
        let times: Vec<_> = runs.finished.iter().map(|run| run.millis as f32).collect();
        let mean = Plot::new(ui, rect, &caption, slowest as f32, |millis| words::duration(millis as u64))
            .dots_and_mean(ui, &times, |_| Palette::of(ui).quiet);
        describe(ui, "times", rect, || {
            say!("labelled", label = caption.as_str(), value = words::race_time(mean as u64))
        });
    }
}

fn best_segments(ui: &mut Ui, runs: &Runs) {
    if runs.segments.len() > 1 {
        card(ui, "segments", |ui| {
            heading(ui, &say!("races-sum", time = words::race_time(runs.sum_of_best())));
            note(ui, &say!("races-segments"));
            for segment in &runs.segments {
                splits::line(ui, segment.tile, "", segment.millis);
            }
        });
    }
}

/// Lists the fastest runs. A click on one opens its replay.
fn best_runs(ui: &mut Ui, runs: &Runs, page: Page) {
    card(ui, "best runs", |ui| {
        heading(ui, &say!("races-best"));
        ui.spacing_mut().item_spacing.y = space::HAIR;
        for (rank, run) in (1usize..).zip(runs.best(BEST_RUNS)) {
            let rect = row(ui, height::ROW);
            let texts = [
                words::number(rank),
                words::race_time(run.millis),
                say!("count-moves", moves = run.moves),
                words::date(run.date, DateStyle::Day),
            ];
            let button = Button::new("").bare().spoken(words::facts(texts.clone())).enabled(run.game.is_some());
            if let Some(id) = inside(ui, &texts[0], rect, |ui| button.at(ui, rect).then_some(run.game).flatten()) {
                page.send(LibraryCommand::Open(id));
            }
            let cells = split(rect.inset_x(space::TIGHT), &[0.3, 1.0, 1.4, 1.7]);
            for (column, (cell, text)) in cells.into_iter().zip(&texts).enumerate() {
                let size = if column == 1 { text::BODY } else { text::SMALL };
                Text::new(text, size).stressed(column == 1).right().at(ui, cell);
            }
        }
    });
}
