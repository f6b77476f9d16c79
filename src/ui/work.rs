//! The progress of work on files.

use egui::Ui;

use super::tokens::height;
use super::widgets::{describe, note, progress_bar, row};
use super::words::{self, say};
use crate::session::{Task, Work};

/// `index` tells it from other work of its kind.
pub fn show(ui: &mut Ui, index: usize, Work { task, share }: Work) {
    let name = match task {
        Task::BackUp => say!("work-back-up"),
        Task::CheckBackup => say!("work-check-backup"),
        Task::Restore => say!("work-restore"),
        Task::Open => say!("work-open"),
        Task::Export => say!("work-export"),
        Task::Claim => say!("work-claim"),
        Task::KeepAnalysis => say!("work-keep-analysis"),
        Task::Delete => say!("work-delete"),
        Task::Solve(shape) => say!("work-solve", shape),
    };
    ui.push_id(("work", index), |ui| {
        note(ui, &name);
        if let Some(share) = share {
            let rail = row(ui, height::RAIL);
            progress_bar(ui, rail, share);
            describe(ui, "share", rail, || words::whole_percent(share));
        }
    });
}
