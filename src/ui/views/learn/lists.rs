//! The lists of lessons and of endgames.

use coach::{Endgame, Lesson};
use egui::Ui;
use rules::Board;

use super::{names, training};
use crate::session::{LearnCommand, Subject};
use crate::ui::board::BoardView;
use crate::ui::page::Page;
use crate::ui::tokens::{height, space};
use crate::ui::widgets::{Button, Cut, Text, grid, is_wide, note, progress_bar};
use crate::ui::words::{self, say};

struct Entry {
    board: Board,
    title: String,
    status: String,
    share: f32,
    command: LearnCommand,
}

pub fn lessons(ui: &mut Ui, page: Page) {
    let progress = page.session.progress();
    let entry = |lesson: Lesson| {
        let (done, total) = (progress.solved_in(lesson), lesson.positions().len());
        let status = match done {
            0 => String::new(),
            _ if done == total => say!("learn-lesson-done"),
            _ => say!("learn-progress", done, total),
        };
        let (board, title) = (lesson.positions()[0].facing(progress.own_corner()).board(), names::lesson_title(lesson));
        Entry { board, title, status, share: done as f32 / total as f32, command: LearnCommand::StartLesson(lesson) }
    };
    list(ui, &Lesson::ALL.map(entry), page);
}

pub fn endgames(ui: &mut Ui, page: Page) {
    let progress = page.session.progress();
    let entry = |endgame: Endgame| {
        let (subject, board) = (Subject::Endgame(endgame), endgame.bare());
        let (title, rate) = (training::title(subject), progress.training_tally(subject).rate());
        let in_play = progress.is_training(subject).then(|| say!("drill-in-play"));
        let status = in_play.or(rate.map(words::whole_percent)).unwrap_or_default();
        Entry { board, title, status, share: rate.unwrap_or_default(), command: LearnCommand::Train(subject) }
    };
    note(ui, &say!("learn-endgames-text"));
    list(ui, &Endgame::ALL.map(entry), page);
}

fn list(ui: &mut Ui, entries: &[Entry], page: Page) {
    let cells = grid(ui, entries.len(), if is_wide(ui) { 2 } else { 1 }, height::CARD);
    for (Entry { board, title, status, share, command }, cell) in entries.iter().zip(cells) {
        let spoken = if status.is_empty() {
            title.clone()
        } else {
            say!("labelled", label = title.as_str(), value = status.as_str())
        };
        if Button::new("").spoken(spoken).at(ui, cell) {
            page.send(*command);
        }
        let mut rest = cell.inset(space::PAD, space::GAP);
        BoardView::new(board, rest.take_left(rest.height())).paint_miniature(ui);
        let line = rest.cut_top(height::CONTROL);
        let end = Text::small(status).quiet().right().at(ui, line.with_min_x(line.center().x)).left() - space::GAP;
        Text::body(title).semibold().at(ui, line.with_max_x(end));
        progress_bar(ui, rest.cut_top(height::RAIL), *share);
    }
}
