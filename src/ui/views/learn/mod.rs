//! The Learn tab: the path, its lists of things to do, and the board on which they are done.

mod challenge;
mod challenges;
mod endgames;
mod entry;
mod home;
mod ladder;
mod lessons;
mod names;
mod quiz;
mod today;
mod training;

use egui::{Align2, Rect, Ui};

use super::pad::Pad;
use super::study;
use crate::session::{Activity, AnyExercise, Command, LearnCommand, Shelf};
use crate::ui::animation::Animation;
use crate::ui::board::{BoardView, aspect};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::{CONTROL_HEIGHT, GAP, bold, regular};
use crate::ui::widgets::{BoardLayout, Button, board_with_panel, column, describe, fitted, inside, scrolling};
use crate::ui::words::say;

const HEADER_HEIGHT: f32 = 28.0;
const CONTROLS_HEIGHT: f32 = 2.0 * CONTROL_HEIGHT + GAP;

/// Below a narrow window's board.
const PANEL_HEIGHT: f32 = 250.0;

pub fn show_shelf(ui: &mut Ui, rect: Rect, page: Page) {
    let (title, place, list): (_, _, fn(&mut Ui, Page)) = match page.session.learn().shelf() {
        Shelf::Home => return home::show(ui, rect, page),
        Shelf::Challenges => (say!("challenges"), challenges::solved(page.session), challenges::show),
        Shelf::Lessons => (say!("learn-lessons"), String::new(), lessons::show),
        Shelf::Endgames => (say!("learn-endgames"), String::new(), endgames::show),
    };
    let rect = column(rect, 860.0);
    header(ui, rect.with_max_y(rect.top() + HEADER_HEIGHT), &title, &place, page);
    scrolling(ui, &title, rect.with_min_y(rect.top() + HEADER_HEIGHT + GAP), |ui| list(ui, page));
}

pub fn accept(page: Page) {
    if page.session.learn().shelf() == Shelf::Home {
        page.send(today::main_command(page.session));
    }
}

pub fn handle(action: Action, page: Page) {
    let quiz = if let Some(AnyExercise::Quiz(quiz)) = page.session.learn().exercise() { Some(quiz) } else { None };
    match action {
        _ if quiz.is_some_and(|quiz| quiz::study(quiz, page).handle(action, page)) => {}
        Action::Slide(direction) => page.send(LearnCommand::Slide(direction)),
        Action::Restart => page.send(LearnCommand::TryAgain),
        Action::Undo if quiz.is_some() => page.send(LearnCommand::TryAgain),
        Action::Undo => page.send(LearnCommand::Undo),
        Action::Hint => page.send(LearnCommand::Hint),
        Action::Accept => page.send(LearnCommand::GoOn),
        _ => {}
    }
}

#[derive(Default)]
pub struct ExerciseView {
    pub animation: Animation,
}

impl ExerciseView {
    pub fn show(&self, ui: &mut Ui, rect: Rect, page: Page) {
        let Some(exercise) = page.session.learn().exercise() else { return };
        let (board, moved) =
            (exercise.tree().board(), self.animation.advance(ui.ctx(), page.session.settings().animation));
        let (top, rest) = rect.split_top_bottom_at_y(rect.top() + HEADER_HEIGHT + GAP);
        let BoardLayout { board: board_rect, strip, panel, is_beside } =
            board_with_panel(rest, aspect(board.shape()), CONTROLS_HEIGHT, PANEL_HEIGHT);
        let top = top.with_max_y(top.top() + HEADER_HEIGHT);
        let above_both = Rect::from_x_y_ranges(strip.left()..=panel.right(), top.y_range());
        match exercise {
            AnyExercise::Quiz(quiz) => {
                let place = say!("learn-progress", done = quiz.index() + 1, total = quiz.total());
                header(
                    ui,
                    if is_beside { above_both } else { column(top, study::WIDEST) },
                    &quiz::title(quiz),
                    &place,
                    page,
                );
                inside(ui, "quiz", rest, |ui| quiz::study(quiz, page).show(ui, rest, 0.0, &moved, page));
            }
            AnyExercise::Challenge(run) => challenge::show(ui, rect, run, &moved, page),
            AnyExercise::Training(run) => {
                let view = BoardView::new(board, board_rect);
                view.paint(ui, &moved);
                view.squares(ui, false);
                view.swipes(ui).into_iter().for_each(|direction| page.send(LearnCommand::Slide(direction)));
                header(ui, above_both, &training::title(run.subject()), "", page);
                training::controls(ui, strip, run, page);
                scrolling(ui, "panel", panel, |ui| {
                    training::panel(ui, run, if is_beside { 220.0 } else { 150.0 }, page)
                });
            }
        }
    }
}

/// The way back, a title, and how far the player has come.
fn header(ui: &Ui, rect: Rect, title: &str, place: &str, page: Page) {
    let palette = Palette::of(ui);
    let (button, rest) = rect.split_left_right_at_x(rect.left() + 36.0);
    if Button::new("‹").size(18.0).spoken(say!("learn-back")).tip(say!("learn-back")).at(ui, button) {
        let is_exercise = page.session.activity() == Activity::Exercise;
        page.send(if is_exercise { Command::Back } else { Command::Open(Activity::Learn) });
    }
    let end = fitted(ui, rest, Align2::RIGHT_CENTER, place, regular(13.0), palette.quiet).left() - GAP;
    let room = Rect::from_x_y_ranges(rest.left() + 10.0..=end, rest.y_range());
    fitted(ui, room, Align2::LEFT_CENTER, title, bold(17.0), palette.text);
    describe(ui, "title", rest, || {
        if place.is_empty() { title.to_owned() } else { say!("labelled", label = title, value = place) }
    });
}

/// The help, under a way back to the list.
pub fn show_help(ui: &mut Ui, rect: Rect, page: Page) {
    let top = column(rect, super::help::WIDTH).with_max_y(rect.top() + HEADER_HEIGHT);
    header(ui, top, &say!("learn-help"), "", page);
    super::help::show(ui, rect.with_min_y(top.bottom() + GAP), page.keymap);
}

fn arrows(ui: &Ui, pad: &Pad, page: Page) {
    pad.show(ui, None).into_iter().for_each(|direction| page.send(LearnCommand::Slide(direction)));
}

/// Where one row of buttons takes the place of the arrows.
fn button_line(strip: Rect) -> Rect {
    strip.with_min_y(strip.bottom() - CONTROL_HEIGHT - 4.0)
}

/// Says how a try went, above the buttons. A screen reader hears it at once.
fn headline(ui: &Ui, strip: Rect, text: &str, is_good: bool) {
    let (palette, rect) = (Palette::of(ui), strip.with_max_y(button_line(strip).top() - 4.0));
    fitted(ui, rect, Align2::CENTER_CENTER, text, bold(15.0), if is_good { palette.good } else { palette.danger });
    let response = describe(ui, "headline", rect, || text.to_owned());
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}
