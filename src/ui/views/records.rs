//! The records of each board in each mode.

use std::collections::BTreeMap;

use egui::{Rect, Ui};
use rules::{Mode, Shape, Tile};
use store::{Purpose, Records, Summary};

use super::calendar::{self, Calendar};
use super::{empty, history, plots, progress, races};
use crate::session::PlayCommand;
use crate::ui::board::paint_tile;
use crate::ui::page::Page;
use crate::ui::prompt::Prompt;
use crate::ui::tokens::{height, space, text, width};
use crate::ui::widgets::{
    Button, Cut, Text, card, card_at, column, columns, describe, fold, grid, heading, is_wide, menu, note, row,
    scrolling, side_by_side_in, split, square_at, stat,
};
use crate::ui::words::{self, say};

/// The height of a heading with the gap below it.
const HEADING: f32 = 28.0;

#[derive(Default)]
pub struct RecordsView {
    shape: Shape,
    mode: Mode,
    calendar: Calendar,
    target: Option<Tile>,
    shows_more: bool,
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
            side_by_side_in(ui, [1.0, 2.4], |ui, half| match half {
                0 => self.choices(ui),
                _ => figures(ui, &self.figures(page.session.play().records(self.shape, self.mode), page)),
            });
            let records = page.session.play().records(self.shape, self.mode);
            // A race's score says nothing.
            if self.mode == Mode::Sprint {
                races::show(ui, self.shape, records, &mut self.target, page);
                return self.reset(ui, records, page);
            }
            let Some(listing) = page.session.library().listing() else { return note(ui, &say!("reading-history")) };
            let counts = |game: &&Summary| {
                (game.shape, game.mode) == (self.shape, self.mode)
                    && game.counts_for(Purpose::Plots)
                    && !game.is_false_start()
            };
            let games = Vec::from_iter(listing.games.iter().filter(counts));
            let (is_wide, fold_height) = (is_wide(ui), height::CONTROL + space::PAD);
            let room = rect.height() - (ui.cursor().top() - ui.min_rect().top());
            if games.is_empty() && *records == Records::default() && self.mode != Mode::Daily {
                empty::show(ui, room - fold_height, &say!("records-no-games", shape = self.shape));
                let place = column(row(ui, height::CONTROL), width::LONG_BUTTON);
                let is_clicked = Button::new(say!("start")).primary(true).at(ui, place);
                return page.send_any(is_clicked.then_some(PlayCommand::Resume(self.shape, self.mode)));
            }
            // In one column, the Daily's calendar comes before the plots.
            let plots_half = usize::from(!is_wide && self.mode == Mode::Daily);
            side_by_side_in(ui, [1.5, 1.0], |ui, half| {
                if half == plots_half {
                    self.plots(ui, room - fold_height, &games);
                } else if self.mode == Mode::Daily {
                    heading(ui, &say!("calendar"));
                    card(ui, "calendar", |ui| self.calendar.show(ui, page));
                } else if is_wide {
                    let top = ui.cursor().top();
                    if let Some(best) = games
                        .iter()
                        .rfind(|game| game.score == records.best_score)
                        .filter(|_| ui.available_width() >= width::PANEL)
                    {
                        heading(ui, &say!("records-best-game"));
                        history::single_card(ui, best, page);
                    }
                    if self.mode == Mode::Classic {
                        milestones(ui, room - fold_height - (ui.cursor().top() - top), records);
                    }
                }
            });
            let mut shows_more = self.shows_more;
            fold(ui, &say!("more"), &mut shows_more, |ui| {
                if self.mode == Mode::Classic && !is_wide {
                    milestones(ui, 0.0, records);
                }
                progress::show(ui, games.iter().copied());
                self.reset(ui, records, page);
            });
            self.shows_more = shows_more;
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
    fn choices(&mut self, ui: &mut Ui) {
        let cells = split(
            row(ui, if ui.available_width() < width::PANEL { height::PICTURE } else { height::CONTROL }),
            &[1.0, 1.7],
        );
        let (button, shapes) =
            (Button::new(self.shape.to_string()).key("board"), Shape::ALL.map(|shape| (shape, shape.to_string())));
        menu(ui, cells[0], button, &say!("board"), &mut self.shape, &shapes);
        if self.mode.rules().only_shape.is_some_and(|only| only != self.shape) {
            self.mode = Mode::default();
        }
        let modes = Mode::ALL.into_iter().filter(|&mode| mode != Mode::Practice).map(|mode| (mode, words::mode(mode)));
        let button = Button::new(words::mode(self.mode)).key("mode");
        menu(ui, cells[1], button, &say!("mode"), &mut self.mode, &Vec::from_iter(modes));
        self.shape = self.mode.rules().only_shape.unwrap_or(self.shape);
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

    /// Plots the scores and the biggest tiles, which together fill the height of `room`.
    fn plots(&self, ui: &mut Ui, room: f32, games: &[&Summary]) {
        heading(ui, &say!("records-scores"));
        if games.is_empty() {
            return empty::show(ui, room - HEADING, &say!("records-no-games", shape = self.shape));
        }
        let mut tiles = BTreeMap::new();
        for tile in games.iter().filter_map(|game| game.biggest_tile) {
            *tiles.entry(tile).or_insert(0) += 1;
        }
        let spare = room - 2.0 * HEADING - space::GAP;
        plots::scores(ui, (spare * 0.6).floor().max(height::SMALL_PLOT), games);
        heading(ui, &say!("records-tiles"));
        plots::biggest_tiles(ui, (spare * 0.4).floor().max(height::SMALL_PLOT), &Vec::from_iter(tiles));
    }
}

fn figures(ui: &mut Ui, figures: &[(String, String)]) {
    let per_row = if ui.available_width() >= width::NARROW_VIEW + space::MARGIN { figures.len() } else { 2 };
    for ((caption, figure), cell) in figures.iter().zip(grid(ui, figures.len(), per_row, height::PICTURE)) {
        stat(ui, cell, caption, figure);
    }
}

/// Lists the fewest moves and the least time to each tile. The rows spread to fill the height of `room`.
fn milestones(ui: &mut Ui, room: f32, records: &Records) {
    heading(ui, &say!("records-fastest"));
    if records.fastest.is_empty() {
        return card(ui, "milestones", |ui| note(ui, &say!("records-no-milestones")));
    }
    let (rows, frame) = (records.fastest.len() as f32, height::TALL + 2.0 * space::GAP);
    let pitch = ((room - HEADING - frame) / rows).floor().max(height::ROW);
    let rect = row(ui, frame + rows * pitch);
    let mut table = card_at(ui, rect);
    let mut titles = table.cut_top(height::TALL);
    titles.cut_left(height::PICTURE);
    for (cell, title) in
        columns::<2>(titles).into_iter().zip([say!("records-fewest-moves"), say!("records-least-time")])
    {
        Text::small(&title).semibold().quiet().right().spoken(&title).at(ui, cell);
    }
    for best in records.fastest.iter().rev() {
        let (line, side) = (table.cut_top(pitch), (pitch - space::TIGHT).min(height::PICTURE));
        let mut rest = line;
        paint_tile(ui, square_at(rest.cut_left(height::PICTURE).center(), side), best.tile, 1.0, false);
        let texts = [words::number(best.moves), words::time_taken(best.millis).unwrap_or(words::NOTHING.to_owned())];
        for (cell, figure) in columns::<2>(rest).into_iter().zip(&texts) {
            Text::new(figure, text::HEADING).semibold().right().at(ui, cell);
        }
        describe(ui, &best.tile.to_string(), line, || format!("{}, {}", best.tile, texts.join(", ")));
    }
}
