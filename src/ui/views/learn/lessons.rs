//! The list of lessons.

use coach::Lesson;
use egui::Ui;

use super::entry::{Entry, list};
use super::names;
use crate::session::LearnCommand;
use crate::ui::page::Page;
use crate::ui::words::say;

pub fn show(ui: &mut Ui, page: Page) {
    list(ui, &Lesson::ALL.map(|lesson| lesson_entry(lesson, page)), page);
}

fn lesson_entry(lesson: Lesson, page: Page) -> Entry {
    let (done, total) = (page.session.progress().solved_in(lesson), lesson.positions().len());
    Entry {
        board: lesson.positions()[0].facing(page.session.progress().own_corner()).board(),
        title: names::lesson_title(lesson),
        status: match done {
            0 => String::new(),
            _ if done == total => say!("learn-lesson-done"),
            _ => say!("learn-progress", done, total),
        },
        progress: done as f32 / total as f32,
        command: LearnCommand::StartLesson(lesson),
    }
}
