//! The list of endgames.

use coach::Endgame;
use egui::Ui;

use super::entry::{Entry, list};
use super::training;
use crate::session::{LearnCommand, Subject};
use crate::ui::page::Page;
use crate::ui::widgets::note;
use crate::ui::words::{self, say};

pub fn show(ui: &mut Ui, page: Page) {
    note(ui, &say!("learn-endgames-text"));
    list(ui, &Endgame::ALL.map(|endgame| endgame_entry(endgame, page)), page);
}

fn endgame_entry(endgame: Endgame, page: Page) -> Entry {
    let subject = Subject::Endgame(endgame);
    let rate = page.session.progress().training_tally(subject).rate();
    let status = if page.session.progress().is_training(subject) {
        Some(say!("drill-in-play"))
    } else {
        rate.map(words::whole_percent)
    };
    Entry {
        board: endgame.bare(),
        title: training::title(subject),
        status: status.unwrap_or_default(),
        progress: rate.unwrap_or(0.0),
        command: LearnCommand::Train(subject),
    }
}
