//! The settings: boards, practice, look and sound, the 3×3 table, and backups.

use egui::{Align2, Rect, Ui};

use crate::ai::exact::TABLE_BYTES;
use crate::formats::{grouped, position};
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
                }
            });
        });
    }

    fn practice(&mut self, ui: &mut Ui, page: Page) {
        heading(ui, "Practice");
        note(ui, "Unlimited undo and redo, and no effect on your records or saved games.");
        let position = text_field(ui, "Position", &mut self.position, "Position (optional)");
        let seed = text_field(ui, "Seed", &mut self.seed, "Seed (optional)");
        let practice = self.read_fields(page.session.play().current().game.shape());
        if let Err(text) = &practice {
            problem(ui, text, position.changed() || seed.changed());
        }
        let saved = page.session.play().state()[Slot::Practice].game.as_ref();
        let resume =
            saved.map(|saved| (Button::new("Continue").spoken("Continue practice").tip(summary(saved)), false));
        let start = (Button::new("Start practice").enabled(practice.is_ok()), true);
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
            let board = position::parse(&text).map_err(|cause| format!("That is not a position: {cause}."))?;
            Practice::check(board).map_err(|cause| format!("That position can't be played: {cause}."))
        });
        let seed = given(&self.seed)
            .map(|text| text.parse().map_err(|_| format!("A seed is a whole number from 0 to {}.", u64::MAX)));
        Ok(Practice { shape: size, board: board.transpose()?, seed: seed.transpose()? })
    }
}

fn summary(saved: &SavedGame) -> String {
    format!("{}, {} points", saved.game.shape(), grouped(saved.game.score()))
}

fn boards(ui: &mut Ui, page: Page) {
    let palette = Palette::of(ui);
    heading(ui, "Board");
    for size in Shape::PLAYABLE {
        let suits = match size {
            Shape::TwoByFour => "For a one-minute game",
            Shape::ThreeByFour => "For those who find 4×4 roomy",
            Shape::Three => "For experts: it fills up fast",
            Shape::Four => "For everyone: the classic",
            Shape::Five => "For a first win",
            Shape::Six => "For those who like long games",
        };
        let state = page.session.play().state();
        let is_current = state.slot_in_play() == Slot::Game(size, Mode::Classic);
        let saved = state.game(size, Mode::Classic).filter(|saved| saved.game.moves() > 0);
        let mut name = format!("{size} · goal {}", size.goal());
        if let Some(saved) = saved {
            name += &format!(" · {} pts", grouped(saved.game.score()));
        }
        let verb = saved.map_or("Start", |saved| if saved.has_ended() { "Show" } else { "Continue" });

        let line = row(ui, 38.0);
        let (words, button) = line.split_left_right_at_x(line.right() - 88.0);
        let (upper, lower) = words.with_max_x(words.right() - 6.0).split_top_bottom_at_fraction(0.54);
        fitted(ui, upper, Align2::LEFT_CENTER, &name, semibold(14.0), palette.text);
        fitted(ui, lower, Align2::LEFT_CENTER, suits, regular(12.0), palette.quiet);
        describe(ui, suits, words, || format!("{name}. {suits}."));
        if Button::new(verb)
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
    heading(ui, "Play, look and sound");
    switch(ui, "One undo per game", &mut settings.undo);
    let rect = labelled(ui, "Theme");
    segmented(
        ui,
        rect,
        "Theme",
        &mut settings.theme,
        [(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")],
    );
    let speeds = [
        (AnimationSpeed::Off, "Off"),
        (AnimationSpeed::Fast, "Fast"),
        (AnimationSpeed::Normal, "Normal"),
        (AnimationSpeed::Slow, "Slow"),
    ];
    let rect = labelled(ui, "Animation");
    segmented(ui, rect, "Animation", &mut settings.animation, speeds);
    switch(ui, "Sound", &mut settings.sound);
    let rect = labelled(ui, "Volume");
    if let Some(volume) = slider(ui, rect, "Volume", settings.volume.min(100).into(), 100, 5) {
        settings.volume = volume as u8;
    }
    if no_sound_device {
        note(ui, "No sound device was found.");
    }
}

fn table(ui: &mut Ui, page: Page) {
    let (status, mebibytes) = (page.session.table_status(), TABLE_BYTES >> 20);
    heading(ui, "Perfect play on 3×3");
    let cost = format!(
        "Solving takes about 15 seconds on two cores, 350 MiB of memory meanwhile, and {mebibytes} MiB of disk."
    );
    note(
        ui,
        &match &status {
            TableStatus::Unchecked => "Looking for the table…".to_owned(),
            TableStatus::Missing => format!("Makes hints and reviews on 3×3 exact. {cost}"),
            TableStatus::Solving(share) => format!("Solving: {:.0}%. You can play meanwhile.", share * 100.0),
            TableStatus::Ready => {
                format!("Solved: hints and reviews on 3×3 are exact. The table takes {mebibytes} MiB of disk.")
            }
            TableStatus::Failed(problem) => format!("{} {cost}", crate::ui::notices::failure(problem)),
        },
    );
    if let TableStatus::Solving(share) = status {
        let bar = row(ui, 6.0);
        progress_bar(ui, bar, share);
    }
    let button = |text, action| (Button::new(text), action);
    let (solve, delete) = (button("Solve 3×3", TableCommand::Solve), button("Delete the table", TableCommand::Delete));
    let choices = match status {
        TableStatus::Unchecked => return,
        TableStatus::Missing => vec![solve],
        TableStatus::Solving(_) => vec![button("Cancel", TableCommand::CancelSolve)],
        TableStatus::Ready => vec![delete],
        TableStatus::Failed(_) => vec![solve, delete],
    };
    let rect = row(ui, CONTROL_HEIGHT);
    button_row(ui, rect, choices).into_iter().for_each(|action| page.send(action));
}

fn data(ui: &mut Ui, page: Page) {
    heading(ui, "Your data");
    note(
        ui,
        &format!(
            "A backup is one file with your games, records, history and settings. They are kept in {}",
            page.session.folders().data.display()
        ),
    );
    let is_owner = !page.session.play().is_guest();
    let choices = [
        (Button::new("Back up…").enabled(is_owner), Errand::BackUp),
        (Button::new("Restore…").enabled(is_owner), Errand::Restore),
    ];
    let rect = row(ui, CONTROL_HEIGHT);
    if let Some(errand) = button_row(ui, rect, choices) {
        page.choose_file(errand);
    }
}
