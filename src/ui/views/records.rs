//! The records of each board in each mode.

use std::collections::BTreeMap;

use egui::{Align2, Rect, Ui};
use rules::{Mode, Shape, Tile};
use store::{Purpose, Records, Summary};

use super::calendar::{self, Calendar};
use super::{plots, progress, races};
use crate::ui::page::Page;
use crate::ui::prompt::Prompt;
use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{
    Button, Text, card, columns, describe, grid, heading, is_wide, note, row, scrolling, section, segmented,
    side_by_side, side_by_side_in, stat,
};
use crate::ui::words::{self, say};

#[derive(Default)]
pub struct RecordsView {
    shape: Shape,
    mode: Mode,
    calendar: Calendar,
    target: Option<Tile>,
}

/// The record that a mode's card shows.
pub fn in_brief(shape: Shape, mode: Mode, page: Page) -> Option<String> {
    let play = page.session.play();
    match mode {
        Mode::Practice => None,
        Mode::Relaxed | Mode::Classic => Some(play.records(shape, mode).best_score)
            .filter(|&points| points > 0)
            .map(|points| say!("best-score", points)),
        Mode::Guided => {
            let fewest = play.records(shape, mode).fewest_take_backs?;
            Some(say!("labelled", label = say!("guided-fewest"), value = words::number(fewest)))
        }
        Mode::Daily => calendar::streak(page),
        Mode::Sprint => {
            let tile = play.sprint_target(shape);
            Some(say!("race-result", tile, time = words::race_time(play.best_race(shape, tile)?.last()?.millis)))
        }
    }
}

impl RecordsView {
    /// Starts from the game in play.
    pub fn enter(&mut self, page: Page) {
        let (shape, mode) = page.session.play().next_game();
        *self = Self { shape, mode, ..Self::default() };
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, page: Page) {
        scrolling(ui, "page", rect, |ui| {
            side_by_side(ui, |ui, half| self.choices(ui, half));
            let records = page.session.play().records(self.shape, self.mode);
            figures(ui, &self.figures(records, page));
            ui.add_space(space::GAP);
            // A race's score says nothing.
            if self.mode == Mode::Sprint {
                races::show(ui, self.shape, records, &mut self.target, page);
                return self.reset(ui, records, page);
            }
            let weights = if ui.available_width() >= width::PAGE { [2.2, 1.0] } else { [1.0; 2] };
            // In one column, the Daily's calendar comes before the plots.
            let own_half = usize::from(is_wide(ui) || self.mode != Mode::Daily);
            let room = rect.bottom() - ui.cursor().top().max(rect.top() + height::SMALL_PLOT);
            side_by_side_in(ui, weights, |ui, half| {
                if half != own_half {
                    return self.games(ui, room, page);
                }
                match self.mode {
                    Mode::Classic => milestones(ui, records),
                    Mode::Daily => {
                        heading(ui, &say!("calendar"));
                        card(ui, "calendar", |ui| self.calendar.show(ui, page));
                    }
                    Mode::Relaxed | Mode::Guided | Mode::Sprint | Mode::Practice => {}
                }
                self.reset(ui, records, page);
            });
        });
    }

    fn reset(&self, ui: &mut Ui, records: &Records, page: Page) {
        if *records != Records::default()
            && !page.session.play().is_guest()
            && Button::new(say!("records-reset")).in_row(ui)
        {
            page.ask(Prompt::ResetRecords(self.shape, self.mode));
        }
    }

    /// Choosing a mode that has only one board chooses that board, and choosing another board leaves that mode.
    fn choices(&mut self, ui: &mut Ui, half: usize) {
        let rect = row(ui, height::CONTROL);
        if half == 0 {
            segmented(ui, rect, &say!("board"), &mut self.shape, Shape::ALL.map(|shape| (shape, shape)));
            if self.mode.rules().only_shape.is_some_and(|only| only != self.shape) {
                self.mode = Mode::default();
            }
        } else {
            let modes =
                Mode::ALL.into_iter().filter(|&mode| mode != Mode::Practice).map(|mode| (mode, words::mode(mode)));
            segmented(ui, rect, &say!("mode"), &mut self.mode, modes);
            self.shape = self.mode.rules().only_shape.unwrap_or(self.shape);
        }
    }

    fn figures(&self, records: &Records, page: Page) -> Vec<(String, String)> {
        let best = (say!("records-best"), words::number(records.best_score));
        let biggest = (say!("records-biggest"), words::tile_or_dash(records.biggest_tile));
        let count = |caption, count: u64| (caption, words::number(count));
        match self.mode {
            Mode::Relaxed | Mode::Practice => vec![best, biggest],
            Mode::Guided => {
                let fewest = records.fewest_take_backs.map_or(words::NOTHING.to_owned(), words::number);
                vec![biggest, (say!("guided-fewest"), fewest)]
            }
            Mode::Classic => {
                let games = count(say!("records-games"), records.games);
                vec![best, biggest, games, count(say!("records-goals"), records.goals)]
            }
            Mode::Daily => vec![
                best,
                biggest,
                count(say!("records-days"), records.days.len() as u64),
                count(say!("records-streak"), page.session.play().daily_streak() as u64),
            ],
            Mode::Sprint => {
                vec![count(say!("records-races"), records.games), count(say!("records-races-finished"), records.goals)]
            }
        }
    }

    /// Plots the scores and the biggest tiles. The first plot grows until the two fill the height of `room`.
    fn games(&self, ui: &mut Ui, room: f32, page: Page) {
        heading(ui, &say!("records-scores"));
        let Some(listing) = page.session.library().listing() else { return note(ui, &say!("reading-history")) };
        let counts =
            |game: &&Summary| (game.shape, game.mode) == (self.shape, self.mode) && game.counts_for(Purpose::Plots);
        let games = || listing.games.iter().filter(counts).filter(|game| !game.is_false_start());
        let scores: Vec<_> = games().map(|game| game.score).collect();
        if scores.is_empty() {
            return card(ui, "no games", |ui| note(ui, &say!("records-no-games", shape = self.shape)));
        }
        let mut tiles = BTreeMap::new();
        for tile in games().filter_map(|game| game.biggest_tile) {
            *tiles.entry(tile).or_insert(0) += 1;
        }
        let spare = room - height::TWO_CONTROLS - height::COMPACT * tiles.len() as f32;
        plots::scores(ui, spare.min(ui.available_width() / 2.0).max(height::PLOT), &scores);
        section(ui, &say!("records-tiles"));
        plots::biggest_tiles(ui, &tiles.into_iter().collect::<Vec<_>>());
        progress::show(ui, games());
    }
}

fn figures(ui: &mut Ui, figures: &[(String, String)]) {
    let cells = grid(ui, figures.len(), if is_wide(ui) { figures.len() } else { 2 }, height::CARD);
    for ((caption, figure), cell) in figures.iter().zip(cells) {
        stat(ui, cell, caption, figure);
    }
}

fn milestones(ui: &mut Ui, records: &Records) {
    heading(ui, &say!("records-fastest"));
    card(ui, "milestones", |ui| {
        if records.fastest.is_empty() {
            return note(ui, &say!("records-no-milestones"));
        }
        let mut line = |texts: [String; 3], is_title: bool| {
            let rect = row(ui, height::LINE);
            let sides = [Align2::LEFT_CENTER, Align2::RIGHT_CENTER, Align2::RIGHT_CENTER];
            for ((cell, text), side) in columns::<3>(rect).into_iter().zip(&texts).zip(sides) {
                if is_title { Text::small(text).semibold().quiet() } else { Text::body(text) }.align(side).at(ui, cell);
            }
            describe(ui, &texts[0], rect, || texts.join(", "));
        };
        line([say!("records-tile"), say!("records-fewest-moves"), say!("records-least-time")], true);
        for best in records.fastest.iter().rev() {
            let time = words::time_taken(best.millis).unwrap_or(words::NOTHING.to_owned());
            line([best.tile.to_string(), words::number(best.moves), time], false);
        }
    });
}
