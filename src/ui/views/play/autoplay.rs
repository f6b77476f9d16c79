//! Autoplay's controls: who plays, how fast, and start, pause and step.

use egui::{Rect, Ui};

use crate::session::{Assist, PlayCommand};
use crate::store::{Autoplayer, Pace, Settings};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::widgets::{Button, columns, heading, note, row, segmented, split};
use crate::ui::words::say;

fn agents() -> [(Autoplayer, String); 4] {
    [
        (Autoplayer::Engine, say!("agent-engine")),
        (Autoplayer::Expectimax, say!("agent-expectimax")),
        (Autoplayer::Heuristic, say!("agent-heuristic")),
        (Autoplayer::Random, say!("agent-random")),
    ]
}

fn pace_name(pace: Pace) -> String {
    pace.moves_per_second().map_or(say!("autoplay-flat-out"), |rate| rate.to_string())
}

fn start_and_step(ui: &Ui, [start, step]: [Rect; 2], page: Page) {
    let can_move = page.session.play().can_move();
    let text = if page.session.is_autoplaying() { say!("autoplay-pause") } else { say!("autoplay-start") };
    if Button::new(text).key("start").tip(page.keys(Action::PlayOrPause)).primary(true).enabled(can_move).at(ui, start)
    {
        page.send(PlayCommand::ToggleAutoplay);
    }
    if Button::new(say!("autoplay-step")).tip(page.keys(Action::Step)).enabled(can_move).at(ui, step) {
        page.send(PlayCommand::Assist(Assist::Step));
    }
}

pub fn full(ui: &mut Ui, page: Page) {
    let Settings { mut agent, mut pace, .. } = *page.session.settings();
    heading(ui, &say!("autoplay"));
    for pair in agents().chunks(2) {
        let cells: [Rect; 2] = columns(row(ui, CONTROL_HEIGHT));
        for (option, cell) in pair.iter().cloned().zip(cells) {
            segmented(ui, cell, &say!("autoplay-player"), &mut agent, [option]);
        }
    }
    note(ui, &say!("autoplay-pace"));
    let rect = row(ui, CONTROL_HEIGHT);
    segmented(ui, rect, &say!("autoplay-pace"), &mut pace, Pace::ALL.map(|pace| (pace, pace_name(pace))));
    page.edit_settings(|settings| (settings.agent, settings.pace) = (agent, pace));
    ui.add_space(4.0);
    let cells = columns(row(ui, CONTROL_HEIGHT));
    start_and_step(ui, cells, page);
}

/// The same in two rows. Returns whether it stays open.
pub fn compact(ui: &Ui, rect: Rect, page: Page) -> bool {
    let Settings { mut agent, mut pace, .. } = *page.session.settings();
    let height = (rect.height() - GAP) / 2.0;
    // &say!("close") lands where "Autoplay…" was, so a double click changes no setting.
    let cells = split(rect.with_max_y(rect.top() + height), &[3.0, 2.6, 4.6, 2.6]);
    start_and_step(ui, [cells[0], cells[1]], page);
    let speed = pace.moves_per_second().map_or(say!("autoplay-speed-max"), |rate| say!("autoplay-speed", rate));
    if Button::new(speed).key("speed").at(ui, cells[2]) {
        pace = Pace::ALL[(pace as usize + 1) % Pace::ALL.len()];
    }
    let closed = Button::new(say!("close")).bare().at(ui, cells[3]);
    segmented(ui, rect.with_min_y(rect.bottom() - height), &say!("autoplay-player"), &mut agent, agents());
    page.edit_settings(|settings| (settings.agent, settings.pace) = (agent, pace));
    if closed {
        page.send(PlayCommand::PauseAutoplay);
    }
    !closed
}
