//! The lists of lessons and of endgames.

use coach::{Endgame, Rule, Taught};
use egui::{Align2, Ui};
use rules::Board;

use super::training;
use crate::session::{LearnCommand, Shelf, Subject};
use crate::ui::animation::AnimationFrame;
use crate::ui::board::BoardView;
use crate::ui::page::Page;
use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{Button, Cut, Text, grid, note, progress_bar};
use crate::ui::words::{self, say};

struct Entry {
    board: Board,
    title: String,
    text: String,
    status: String,
    share: f32,
    command: LearnCommand,
}

pub fn lessons(ui: &mut Ui, page: Page) {
    let progress = page.session.progress();
    let entry = |rule: Rule| {
        let (done, total) = (progress.solved_in(rule), Taught::LESSON);
        let status = match done {
            0 => String::new(),
            _ if done == total => say!("learn-lesson-done"),
            _ => say!("learn-progress", done, total),
        };
        Entry {
            board: Taught::example(rule).facing(progress.own_corner()).board(),
            title: words::rule_heading(rule),
            text: words::rule_statement(rule),
            status,
            share: done as f32 / total as f32,
            command: LearnCommand::Open(Shelf::Rule(rule)),
        }
    };
    list(ui, &Rule::ALL.map(entry), page);
}

pub fn endgames(ui: &mut Ui, page: Page) {
    let progress = page.session.progress();
    let entry = |endgame: Endgame| {
        let (subject, board) = (Subject::Endgame(endgame), endgame.bare());
        let (title, rate) = (training::title(subject), progress.training_tally(subject).rate());
        let in_play = progress.is_training(subject).then(|| say!("drill-in-play"));
        let status = in_play.or(rate.map(words::whole_percent)).unwrap_or_default();
        let (share, command) = (rate.unwrap_or_default(), LearnCommand::Train(subject));
        Entry { board, title, text: String::new(), status, share, command }
    };
    note(ui, &say!("learn-endgames-text"));
    list(ui, &Endgame::ALL.map(entry), page);
}

fn list(ui: &mut Ui, entries: &[Entry], page: Page) {
    // A large window has room for boards that can be read, and for what each is about.
    let is_large = ui.available_width() >= width::PAGE;
    let per_row = if ui.available_width() >= 2.0 * width::GROUP { 2 } else { 1 };
    let cells = grid(ui, entries.len(), per_row, if is_large { height::PLOT } else { height::CARD });
    for (Entry { board, title, text, status, share, command }, cell) in entries.iter().zip(cells) {
        let spoken = if status.is_empty() {
            title.clone()
        } else {
            say!("labelled", label = title.as_str(), value = status.as_str())
        };
        if Button::new("").spoken(spoken).at(ui, cell) {
            page.send(*command);
        }
        let mut rest = cell.inset(space::PAD, space::GAP);
        let view = BoardView::new(board, rest.take_left(rest.height()));
        progress_bar(ui, rest.cut_bottom(height::RAIL), *share);
        let line = rest.cut_top(height::CONTROL + space::GAP);
        let end = Text::small(status).quiet().right().at(ui, line.with_min_x(line.center().x)).left() - space::GAP;
        Text::body(title).semibold().at(ui, line.with_max_x(end));
        if is_large {
            view.paint(ui, &AnimationFrame::default());
            Text::body(text).align(Align2::LEFT_TOP).at(ui, rest);
        } else {
            view.paint_miniature(ui);
        }
    }
}
