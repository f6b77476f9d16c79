//! Autoplay's controls: who plays, how fast, and start, pause and step.

use egui::{Rect, Ui};

use crate::session::{Assist, PlayCommand};
use crate::store::{Autoplayer, Pace, Settings};
use crate::ui::page::Page;
use crate::ui::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::widgets::{Button, columns, heading, note, row, segmented, split};

const AGENTS: [(Autoplayer, &str); 4] = [
    (Autoplayer::Engine, "Engine"),
    (Autoplayer::Expectimax, "Expectimax"),
    (Autoplayer::Heuristic, "Heuristic"),
    (Autoplayer::Random, "Random"),
];

fn pace_name(pace: Pace) -> String {
    pace.moves_per_second().map_or("Max".to_owned(), |rate| rate.to_string())
}

fn start_and_step(ui: &Ui, [start, step]: [Rect; 2], page: Page) {
    let can_move = page.session.play().can_move();
    let text = if page.session.is_autoplaying() { "Pause" } else { "Start" };
    if Button::new(text).key("start").tip("P").primary(true).enabled(can_move).at(ui, start) {
        page.send(PlayCommand::ToggleAutoplay);
    }
    if Button::new("Step").tip("Full stop (.)").enabled(can_move).at(ui, step) {
        page.send(PlayCommand::Assist(Assist::Step));
    }
}

pub fn full(ui: &mut Ui, page: Page) {
    let Settings { mut agent, mut pace, .. } = *page.session.settings();
    heading(ui, "Autoplay");
    for pair in AGENTS.chunks(2) {
        let cells: [Rect; 2] = columns(row(ui, CONTROL_HEIGHT));
        for (&option, cell) in pair.iter().zip(cells) {
            segmented(ui, cell, "Player", &mut agent, [option]);
        }
    }
    note(ui, "Moves a second");
    let rect = row(ui, CONTROL_HEIGHT);
    segmented(ui, rect, "Moves a second", &mut pace, Pace::ALL.map(|pace| (pace, pace_name(pace))));
    page.edit_settings(|settings| (settings.agent, settings.pace) = (agent, pace));
    ui.add_space(4.0);
    let cells = columns(row(ui, CONTROL_HEIGHT));
    start_and_step(ui, cells, page);
}

/// The same in two rows. Returns whether it stays open.
pub fn compact(ui: &Ui, rect: Rect, page: Page) -> bool {
    let Settings { mut agent, mut pace, .. } = *page.session.settings();
    let height = (rect.height() - GAP) / 2.0;
    // "Close" lands where "Autoplay…" was, so a double click changes no setting.
    let cells = split(rect.with_max_y(rect.top() + height), &[3.0, 2.6, 4.6, 2.6]);
    start_and_step(ui, [cells[0], cells[1]], page);
    let speed = pace.moves_per_second().map_or("Speed: max".to_owned(), |rate| format!("Speed: {rate}/s"));
    if Button::new(speed).key("speed").at(ui, cells[2]) {
        pace = Pace::ALL[(pace as usize + 1) % Pace::ALL.len()];
    }
    let closed = Button::new("Close").bare().at(ui, cells[3]);
    segmented(ui, rect.with_min_y(rect.bottom() - height), "Player", &mut agent, AGENTS);
    page.edit_settings(|settings| (settings.agent, settings.pace) = (agent, pace));
    if closed {
        page.send(PlayCommand::PauseAutoplay);
    }
    !closed
}
