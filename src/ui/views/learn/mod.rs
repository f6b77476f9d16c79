//! The Learn tab: the path, its lists of things to do, and the board on which they are done.

mod challenge;
mod challenges;
mod home;
mod ladder;
mod lists;
mod names;
mod quiz;
mod rule;
mod today;
mod training;

use coach::Rule;
use egui::{Rect, Ui};

pub use self::challenges::next_challenge;
use super::pad::Pad;
use crate::session::{Activity, AnyExercise, Command, LearnCommand, Shelf};
use crate::ui::animation::{Animation, AnimationFrame};
use crate::ui::board::{BoardView, aspect};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::tokens::{height, space, text, width};
use crate::ui::widgets::{BoardLayout, Button, Cut, Text, board_with_panel, column, describe, inside, scrolling};
use crate::ui::words::say;

const HEADER_HEIGHT: f32 = height::COMPACT;

/// The trainer's panel needs this much room below a narrow window's board.
const PANEL_HEIGHT: f32 = 250.0;

pub fn show_shelf(ui: &mut Ui, rect: Rect, page: Page) {
    let (title, place, list): (_, _, fn(&mut Ui, Page)) = match page.session.learn().shelf() {
        Shelf::Home => return home::show(ui, rect, page),
        Shelf::Rule(rule) => return show_rule(ui, rect, rule, page),
        Shelf::Challenges => (say!("challenges"), challenges::solved(page.session), challenges::show),
        Shelf::Lessons => (say!("learn-lessons"), String::new(), lists::lessons),
        Shelf::Endgames => (say!("learn-endgames"), String::new(), lists::endgames),
    };
    let mut rect = column(rect, width::WIDE_PAGE);
    header(ui, rect.take_top(HEADER_HEIGHT), &title, &place, page);
    scrolling(ui, &title, rect, |ui| list(ui, page));
}

fn show_rule(ui: &mut Ui, rect: Rect, rule: Rule, page: Page) {
    let Some(study) = rule::study(rule, page) else { return };
    let head = inside(ui, "rule", rect, |ui| study.show(ui, rect, HEADER_HEIGHT, &AnimationFrame::default(), page));
    let place = say!("learn-progress", done = rule.number(), total = Rule::ALL.len());
    header(ui, head, &say!("learn-lessons"), &place, page);
}

pub fn handle_on_shelf(action: Action, page: Page) {
    match page.session.learn().shelf() {
        Shelf::Home if action == Action::Accept => page.send(today::main_command(page.session)),
        Shelf::Rule(rule) => _ = rule::study(rule, page).map(|study| study.handle(action, page)),
        _ => {}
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
        let mut rest = rect;
        let top = rest.take_top(HEADER_HEIGHT);
        let BoardLayout { board: board_rect, strip, panel, is_beside } =
            board_with_panel(rest, aspect(board.shape()), height::TWO_CONTROLS, PANEL_HEIGHT);
        let above_both = Rect::from_x_y_ranges(strip.left()..=panel.right(), top.y_range());
        match exercise {
            AnyExercise::Quiz(quiz) => {
                let place = say!("learn-progress", done = quiz.index() + 1, total = quiz.total());
                let study = quiz::study(quiz, page);
                let head = inside(ui, "quiz", rect, |ui| study.show(ui, rect, HEADER_HEIGHT, &moved, page));
                header(ui, head, &quiz::title(quiz), &place, page);
            }
            AnyExercise::Challenge(run) => challenge::show(ui, rect, run, &moved, page),
            AnyExercise::Training(run) => {
                playable_board(ui, &BoardView::new(board, board_rect), &moved, page);
                header(ui, above_both, &training::title(run.subject()), "", page);
                training::controls(ui, strip, run, page);
                scrolling(ui, "panel", panel, |ui| {
                    training::panel(ui, run, if is_beside { width::NARROW_PANEL } else { height::SMALL_PLOT }, page)
                });
            }
        }
    }
}

/// Shows the way back, a title, and how far the player has come.
fn header(ui: &Ui, mut rest: Rect, title: &str, place: &str, page: Page) {
    let button = rest.take_left(height::CONTROL);
    if Button::new("‹").size(text::HEADING).spoken(say!("learn-back")).tip(say!("learn-back")).at(ui, button) {
        let is_exercise = page.session.activity() == Activity::Exercise;
        page.send(if is_exercise { Command::Back } else { Command::Open(Activity::Learn) });
    }
    let end = Text::small(place).quiet().right().at(ui, rest).left() - space::GAP;
    let size = if rest.width() < width::NARROW_VIEW { text::BODY } else { text::HEADING };
    Text::new(title, size).bold().at(ui, rest.with_max_x(end).inset_y(-space::HAIR));
    describe(ui, "title", rest, || {
        if place.is_empty() { title.to_owned() } else { say!("labelled", label = title, value = place) }
    });
}

/// Shows the help under a way back to the list.
pub fn show_help(ui: &mut Ui, mut rect: Rect, page: Page) {
    header(ui, column(rect.take_top(HEADER_HEIGHT), width::PAGE), &say!("learn-help"), "", page);
    super::help::show(ui, rect, page);
}

fn playable_board(ui: &Ui, view: &BoardView, moved: &AnimationFrame, page: Page) {
    view.paint(ui, moved);
    view.squares(ui, false);
    for direction in view.swipes(ui) {
        page.send(LearnCommand::Slide(direction));
    }
}

fn arrows(ui: &Ui, pad: &Pad, page: Page) {
    if let Some(direction) = pad.show(ui, None) {
        page.send(LearnCommand::Slide(direction));
    }
}
