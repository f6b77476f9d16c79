//! Choosing a game: a board and a mode, each with what is in play and its records.

mod boards;
mod modes;
mod practice;

use egui::{Align2, Rect, Ui};
use rules::{Mode, Shape};
use store::{SavedGame, Slot};

use self::practice::PracticeForm;
use crate::session::{Activity, PlayCommand};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::{CONTROL_HEIGHT, GAP, regular};
use crate::ui::widgets::{Button, button_row, column, describe, fitted, heading, inside, row, scrolling, side_by_side};
use crate::ui::words::{self, say};

#[derive(Clone, Copy, Default)]
struct Choice {
    shape: Shape,
    mode: Mode,
}

impl Choice {
    /// The game that "Continue" would go on with.
    fn unfinished(self, page: Page<'_>) -> Option<&SavedGame> {
        let saved = page.session.play().state()[Slot::playing(self.shape, self.mode)].game.as_ref();
        saved.filter(|saved| saved.game.moves() > 0 && !saved.has_ended())
    }
}

#[derive(Default)]
pub struct ChooseView {
    choice: Choice,
    practice: PracticeForm,
}

impl ChooseView {
    /// Starts from the game in play. The settings offer no practice, so there it is the game that was left for that.
    pub fn enter(&mut self, page: Page) {
        let play = page.session.play();
        let (shape, mode) = match page.session.activity() {
            Activity::Settings => play.own_game(),
            _ => (play.current().game.shape(), play.mode()),
        };
        self.choice = Choice { shape, mode };
    }

    /// Does what the highlighted button says.
    pub fn accept(&self, page: Page) {
        self.ways_in(page)
            .into_iter()
            .take(1)
            .filter_map(|(_, command)| command)
            .for_each(|command| page.send(command));
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, page: Page) {
        let rect = column(rect, 1200.0);
        let (list, bottom) = rect.split_top_bottom_at_y(rect.bottom() - CONTROL_HEIGHT - 4.0);
        let list = list.with_max_y(list.bottom() - GAP);
        scrolling(ui, "page", list, |ui| {
            heading(ui, &say!("choose-heading"));
            let is_wide = ui.available_width() >= 600.0;
            // Under the boards, the modes need about this much.
            let room = list.height() - 28.0 - if is_wide { 0.0 } else { 290.0 + practice::HEIGHT };
            side_by_side(ui, |ui, half| {
                if half == 0 {
                    let height = (room / 2.0 - GAP).min(ui.available_width() / 3.0 + 70.0).max(boards::LEAST_HEIGHT);
                    return boards::show(ui, 2, height, &mut self.choice, page);
                }
                modes::show(ui, list.height() >= 600.0, &mut self.choice, page);
                // Its room is always there, so that no choice scrolls the page.
                let bottom = ui.cursor().top() + practice::HEIGHT;
                if self.choice.mode == Mode::Practice && self.practice.show(ui) {
                    self.accept(page);
                }
                ui.expand_to_include_y(bottom);
            });
        });
        inside(ui, "ways", bottom, |ui| self.show_ways_in(ui, column(bottom, 600.0), page));
    }

    /// The boards alone, in the mode that is being played.
    pub fn show_boards(&mut self, ui: &mut Ui, page: Page) {
        heading(ui, &say!("board"));
        boards::show(ui, 1, boards::ROW_HEIGHT, &mut self.choice, page);
        let (Choice { shape, mode }, palette) = (self.choice, Palette::of(ui));
        let about = words::facts([say!("board-and-goal", shape, goal = shape.goal()), words::suits(shape)]);
        let in_play = self.choice.unfinished(page).map(|saved| say!("in-play", points = saved.game.score()));
        let game = words::facts([words::mode(mode)].into_iter().chain(in_play));
        // Its height is fixed, so that no choice moves the buttons.
        let lines = row(ui, 34.0);
        let (upper, lower) = lines.split_top_bottom_at_fraction(0.5);
        fitted(ui, upper, Align2::LEFT_CENTER, &about, regular(12.5), palette.quiet);
        fitted(ui, lower, Align2::LEFT_CENTER, &game, regular(12.5), palette.quiet);
        describe(ui, "game", lower, || game.clone());
        let rect = row(ui, CONTROL_HEIGHT);
        self.show_ways_in(ui, rect, page);
    }

    fn show_ways_in(&self, ui: &Ui, rect: Rect, page: Page) {
        let ways = self.ways_in(page).into_iter().enumerate().map(|(index, (text, command))| {
            (Button::new(text).key(["first", "second"][index]).primary(index == 0).enabled(command.is_some()), command)
        });
        if let Some(Some(command)) = button_row(ui, rect, ways) {
            page.send(command);
        }
    }

    /// The buttons at the bottom, the likeliest first. One without a command can't be used just now.
    fn ways_in(&self, page: Page) -> Vec<(String, Option<PlayCommand>)> {
        let (play, Choice { shape, mode }) = (page.session.play(), self.choice);
        if mode == Mode::Practice {
            let start = (say!("practice-start"), self.practice.read(shape).ok().map(PlayCommand::Practise));
            let resume = play.state()[Slot::Practice].game.as_ref().map(|_| Some(PlayCommand::ResumePractice));
            return [start].into_iter().chain(resume.map(|resume| (say!("practice-continue"), resume))).collect();
        }
        let (resume, start) =
            (Some(PlayCommand::Resume(shape, mode)), (!play.is_guest()).then_some(PlayCommand::Start(shape, mode)));
        let has_played_today = play.records(shape, mode).days.contains_key(&play.today());
        let anew = if has_played_today { say!("daily-again") } else { say!("new-game") };
        match self.choice.unfinished(page) {
            Some(_) => vec![(say!("continue"), resume), (anew, start)],
            None if has_played_today => vec![(anew, start)],
            // A game that was dealt and not begun is kept, so that looking in here deals no better one.
            None if play.state().game(shape, mode).is_none_or(|saved| !saved.has_ended()) => {
                vec![(say!("start"), resume)]
            }
            None => vec![(say!("start"), start)],
        }
    }
}
