//! Autoplay's controls: who plays, how fast, and start, pause and step.

use egui::{Rect, Ui};

use crate::ai::AgentKind;
use crate::session::{Assist, Command, Session};
use crate::store::{Pace, Settings};
use crate::ui::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::widgets::{Button, columns, heading, note, row, segmented, split};

const AGENTS: [(AgentKind, &str); 4] = [
    (AgentKind::Engine, "Engine"),
    (AgentKind::Expectimax, "Expectimax"),
    (AgentKind::Heuristic, "Heuristic"),
    (AgentKind::Random, "Random"),
];

pub fn toggle(session: &Session) -> Command {
    if session.is_autoplaying() { Command::PauseAutoplay } else { Command::Assist(Assist::Autoplay) }
}

fn pace_name(pace: Pace) -> String {
    pace.moves_per_second().map_or("Max".to_owned(), |rate| rate.to_string())
}

fn start_and_step(ui: &Ui, [start, step]: [Rect; 2], session: &mut Session) {
    let can_move = session.play().can_move();
    let text = if session.is_autoplaying() { "Pause" } else { "Start" };
    if Button::new(text).key("start").tip("P").primary(true).enabled(can_move).at(ui, start) {
        session.apply(toggle(session));
    }
    if Button::new("Step").tip("Full stop (.)").enabled(can_move).at(ui, step) {
        session.apply(Command::Assist(Assist::Step));
    }
}

pub fn full(ui: &mut Ui, session: &mut Session) {
    let Settings { mut agent, mut pace, .. } = session.settings();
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
    session.set_preferences(Settings { agent, pace, ..session.settings() });
    ui.add_space(4.0);
    let cells = columns(row(ui, CONTROL_HEIGHT));
    start_and_step(ui, cells, session);
}

/// The same in two rows. Returns whether it stays open.
pub fn compact(ui: &Ui, rect: Rect, session: &mut Session) -> bool {
    let Settings { mut agent, mut pace, .. } = session.settings();
    let height = (rect.height() - GAP) / 2.0;
    // "Close" lands where "Autoplay…" was, so a double click changes no setting.
    let cells = split(rect.with_max_y(rect.top() + height), &[3.0, 2.6, 4.6, 2.6]);
    start_and_step(ui, [cells[0], cells[1]], session);
    let speed = pace.moves_per_second().map_or("Speed: max".to_owned(), |rate| format!("Speed: {rate}/s"));
    if Button::new(speed).key("speed").at(ui, cells[2]) {
        pace = Pace::ALL[(pace as usize + 1) % Pace::ALL.len()];
    }
    let closed = Button::new("Close").bare().at(ui, cells[3]);
    segmented(ui, rect.with_min_y(rect.bottom() - height), "Player", &mut agent, AGENTS);
    session.set_preferences(Settings { agent, pace, ..session.settings() });
    if closed {
        session.apply(Command::PauseAutoplay);
    }
    !closed
}
