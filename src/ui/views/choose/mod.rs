//! Choosing a game: a board and a mode, each with what is in play and its records.

mod boards;
mod modes;
mod practice;

use egui::{Rect, Ui};
use rules::{Mode, Shape};
use store::{SavedGame, Slot};

use self::practice::PracticeForm;
use crate::session::{Activity, PlayCommand};
use crate::ui::page::Page;
use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{
    Button, Cut, Text, button_row, column, heading, inside, is_wide, row, scrolling, side_by_side,
};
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
        if let Some((_, Some(command))) = self.ways_in(page).into_iter().next() {
            page.send(command);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, page: Page) {
        let mut list = column(rect, width::WIDE_PAGE);
        let bottom = list.take_bottom(height::CONTROL + space::TIGHT);
        scrolling(ui, "page", list, |ui| {
            heading(ui, &say!("choose-heading"));
            let mode_height = height::TALL + if rect.height() >= height::ROOMY_VIEW { space::GAP } else { 0.0 };
            let modes = Mode::ALL.len() as f32 * (mode_height + space::GAP) + height::CONTROL;
            let room = list.height() - height::COMPACT - if is_wide(ui) { 0.0 } else { modes };
            side_by_side(ui, |ui, half| {
                if half == 0 {
                    let height = (room / 2.0 - space::GAP).min(ui.available_width() / 3.0 + height::CARD);
                    return boards::show(ui, 2, height.max(boards::HEIGHT_WITH_REMARK), &mut self.choice, page);
                }
                modes::show(ui, mode_height, &mut self.choice, page);
                // The form's room is always there, so that no choice scrolls the page.
                let bottom = ui.cursor().top() + height::CONTROL;
                if self.choice.mode == Mode::Practice && self.practice.show(ui) {
                    self.accept(page);
                }
                ui.expand_to_include_y(bottom);
            });
        });
        inside(ui, "ways", bottom, |ui| self.show_ways_in(ui, column(bottom, width::TWO_COLUMNS), page));
    }

    /// The boards alone, in the mode that is being played. With a `card_height` they take two rows.
    pub fn show_boards(&mut self, ui: &mut Ui, card_height: Option<f32>, page: Page) {
        heading(ui, &say!("board"));
        boards::show(
            ui,
            1 + usize::from(card_height.is_some()),
            card_height.unwrap_or(height::CARD),
            &mut self.choice,
            page,
        );
        let Choice { shape, mode } = self.choice;
        let about = words::facts([say!("board-and-goal", shape, goal = shape.goal()), words::suits(shape)]);
        let in_play = self.choice.unfinished(page).map(|saved| say!("in-play", points = saved.game.score()));
        let game = words::facts([words::mode(mode)].into_iter().chain(in_play));
        // Its height is fixed, so that no choice moves the buttons.
        let mut lines = row(ui, height::CONTROL + if ui.available_width() < width::PANEL { space::PAD } else { 0.0 });
        Text::small(&game).quiet().spoken("game").at(ui, lines.cut_bottom(height::LINE));
        Text::small(&about).quiet().at(ui, lines);
        let rect = row(ui, height::CONTROL);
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
