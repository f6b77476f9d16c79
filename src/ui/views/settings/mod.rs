//! The settings: boards, practice, look and sound, the 3×3 table, and backups.

mod keys;

use egui::{Align2, Rect, Ui};

use crate::ai::exact::TABLE_BYTES;
use crate::formats::position;
use crate::rules::{Mode, Shape};
use crate::session::{PlayCommand, Practice, TableCommand, TableStatus};
use crate::store::{AnimationSpeed, SavedGame, Settings, Slot, Theme};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::prompt::Errand;
use crate::ui::theme::{CONTROL_HEIGHT, regular, semibold};
use crate::ui::widgets::{
    Button, button_row, card, column, describe, fitted, heading, note, problem, progress_bar, row, scrolling,
    segmented, side_by_side, slider, switch, text_field,
};
use crate::ui::words::{self, say};

#[derive(Default)]
pub struct SettingsView {
    position: String,
    seed: String,
}

impl SettingsView {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, page: Page) {
        scrolling(ui, "page", column(rect, 960.0), |ui| {
            side_by_side(ui, |ui, half| {
                if half == 0 {
                    card(ui, "boards", |ui| boards(ui, page));
                    card(ui, "preferences", |ui| {
                        page.edit_settings(|settings| preferences(ui, settings, page.no_sound_device))
                    });
                } else {
                    card(ui, "practice", |ui| self.practice(ui, page));
                    card(ui, "table", |ui| table(ui, page));
                    card(ui, "data", |ui| data(ui, page));
                    card(ui, "keys", |ui| keys::show(ui, page));
                }
            });
        });
    }

    fn practice(&mut self, ui: &mut Ui, page: Page) {
        heading(ui, &say!("practice-heading"));
        note(ui, &say!("practice-text"));
        let position = text_field(ui, &say!("position"), &mut self.position, &say!("practice-position-hint"));
        let seed = text_field(ui, &say!("practice-seed"), &mut self.seed, &say!("practice-seed-hint"));
        let practice = self.read_fields(page.session.play().current().game.shape());
        if let Err(text) = &practice {
            problem(ui, text, position.changed() || seed.changed());
        }
        let saved = page.session.play().state()[Slot::Practice].game.as_ref();
        let resume = saved
            .map(|saved| (Button::new(say!("continue")).spoken(say!("practice-continue")).tip(summary(saved)), false));
        let start = (Button::new(say!("practice-start")).enabled(practice.is_ok()), true);
        let rect = row(ui, CONTROL_HEIGHT);
        match (button_row(ui, rect, [start].into_iter().chain(resume)), practice) {
            (Some(true), Ok(practice)) => page.send(PlayCommand::Practise(practice)),
            (Some(false), _) => page.send(PlayCommand::ResumePractice),
            _ => {}
        }
    }

    fn read_fields(&self, size: Shape) -> Result<Practice, String> {
        let given = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let board = given(&self.position).map(|text| {
            let board =
                position::parse(&text).map_err(|cause| say!("not-a-position", cause = words::bad_position(&cause)))?;
            Practice::check(board).map_err(|_| say!("practice-no-tiles"))
        });
        let seed = given(&self.seed)
            .map(|text| text.parse().map_err(|_| say!("practice-bad-seed", most = u64::MAX.to_string())));
        Ok(Practice { shape: size, board: board.transpose()?, seed: seed.transpose()? })
    }
}

fn summary(saved: &SavedGame) -> String {
    words::facts([saved.game.shape().to_string(), say!("count-points", points = saved.game.score())])
}

fn boards(ui: &mut Ui, page: Page) {
    let palette = Palette::of(ui);
    heading(ui, &say!("board"));
    for size in Shape::PLAYABLE {
        let suits = &words::suits(size);
        let state = page.session.play().state();
        let is_current = state.slot_in_play() == Slot::Game(size, Mode::Classic);
        let saved = state.game(size, Mode::Classic).filter(|saved| saved.game.moves() > 0);
        let mut name = say!("board-and-goal", shape = size, goal = size.goal());
        if let Some(saved) = saved {
            name = words::facts([name, say!("count-points", points = saved.game.score())]);
        }
        let verb = saved.map_or(say!("start"), |saved| if saved.has_ended() { say!("show") } else { say!("continue") });

        let line = row(ui, 38.0);
        let (words, button) = line.split_left_right_at_x(line.right() - 88.0);
        let (upper, lower) = words.with_max_x(words.right() - 6.0).split_top_bottom_at_fraction(0.54);
        fitted(ui, upper, Align2::LEFT_CENTER, &name, semibold(14.0), palette.text);
        fitted(ui, lower, Align2::LEFT_CENTER, suits, regular(12.0), palette.quiet);
        describe(ui, suits, words, || format!("{name}. {suits}."));
        if Button::new(&verb)
            .spoken(format!("{verb} {size}"))
            .primary(is_current)
            .at(ui, button.shrink2(egui::vec2(0.0, 2.0)))
        {
            page.send(PlayCommand::Resume(size, Mode::Classic));
        }
    }
}

/// A row with a label on its left; returns the rest of it.
fn labelled(ui: &mut Ui, label: &str) -> Rect {
    let line = row(ui, CONTROL_HEIGHT - 2.0);
    let (left, right) = line.split_left_right_at_x(line.left() + 78.0);
    fitted(ui, left, Align2::LEFT_CENTER, label, regular(14.0), Palette::of(ui).text);
    right
}

fn preferences(ui: &mut Ui, settings: &mut Settings, no_sound_device: bool) {
    heading(ui, &say!("settings-heading"));
    switch(ui, &say!("settings-undo"), &mut settings.undo);
    let rect = labelled(ui, &say!("settings-theme"));
    segmented(
        ui,
        rect,
        &say!("settings-theme"),
        &mut settings.theme,
        [(Theme::System, say!("theme-system")), (Theme::Light, say!("theme-light")), (Theme::Dark, say!("theme-dark"))],
    );
    let speeds = [
        (AnimationSpeed::Off, say!("animation-off")),
        (AnimationSpeed::Fast, say!("animation-fast")),
        (AnimationSpeed::Normal, say!("animation-normal")),
        (AnimationSpeed::Slow, say!("animation-slow")),
    ];
    let rect = labelled(ui, &say!("settings-animation"));
    segmented(ui, rect, &say!("settings-animation"), &mut settings.animation, speeds);
    switch(ui, &say!("settings-sound"), &mut settings.sound);
    let rect = labelled(ui, &say!("settings-volume"));
    if let Some(volume) = slider(ui, rect, &say!("settings-volume"), settings.volume.min(100).into(), 100, 5) {
        settings.volume = volume as u8;
    }
    if no_sound_device {
        note(ui, &say!("settings-no-device"));
    }
}

fn table(ui: &mut Ui, page: Page) {
    let (status, mebibytes) = (page.session.table_status(), TABLE_BYTES >> 20);
    heading(ui, &say!("table-heading"));
    let cost = say!("table-cost", mebibytes);
    note(
        ui,
        &match &status {
            TableStatus::Unchecked => say!("table-looking"),
            TableStatus::Missing => format!("{} {cost}", say!("table-missing")),
            TableStatus::Solving(share) => say!("table-solving", share = words::whole_percent(*share)),
            TableStatus::Ready => {
                say!("table-ready", mebibytes)
            }
            TableStatus::Failed(problem) => format!("{} {cost}", words::failure(problem)),
        },
    );
    if let TableStatus::Solving(share) = status {
        let bar = row(ui, 6.0);
        progress_bar(ui, bar, share);
    }
    let button = |text, action| (Button::new(text), action);
    let (solve, delete) =
        (button(say!("table-solve"), TableCommand::Solve), button(say!("table-delete"), TableCommand::Delete));
    let choices = match status {
        TableStatus::Unchecked => return,
        TableStatus::Missing => vec![solve],
        TableStatus::Solving(_) => vec![button(say!("cancel"), TableCommand::CancelSolve)],
        TableStatus::Ready => vec![delete],
        TableStatus::Failed(_) => vec![solve, delete],
    };
    let rect = row(ui, CONTROL_HEIGHT);
    button_row(ui, rect, choices).into_iter().for_each(|action| page.send(action));
}

fn data(ui: &mut Ui, page: Page) {
    heading(ui, &say!("data-heading"));
    note(ui, &say!("data-text", folder = page.session.folders().data.as_path()));
    let is_owner = !page.session.play().is_guest();
    let choices = [
        (Button::new(say!("data-back-up")).enabled(is_owner), Errand::BackUp),
        (Button::new(say!("data-restore")).enabled(is_owner), Errand::Restore),
    ];
    let rect = row(ui, CONTROL_HEIGHT);
    if let Some(errand) = button_row(ui, rect, choices) {
        page.choose_file(errand);
    }
}
