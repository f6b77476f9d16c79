//! What can be done with a past game, and its figures.

use egui::Ui;

use crate::session::{Command, Replay, ReplayCommand};
use crate::ui::page::Page;
use crate::ui::prompt::Prompt;
use crate::ui::tokens::height;
use crate::ui::widgets::{Button, button_row, note, row};
use crate::ui::words::{self, DateStyle, say};

pub fn show(ui: &mut Ui, replay: &Replay, page: Page) {
    let (saved, can_go_on) = (replay.saved(), !replay.standing().board.is_over());
    let from_here = |button: Button, command: ReplayCommand| (button.enabled(can_go_on), Some(Command::from(command)));
    let choices = [
        from_here(Button::new(say!("replay-from-here")), ReplayCommand::PlayFromHere),
        from_here(Button::new(say!("replay-analyse")).spoken(say!("replay-analyse-spoken")), ReplayCommand::Analyse),
        (Button::new(say!("replay-export")), None),
    ];
    let rect = row(ui, height::CONTROL);
    match button_row(ui, rect, choices) {
        Some(Some(command)) => page.send(command),
        Some(None) => page.ask(Prompt::Export(Box::new(saved.clone()))),
        None => {}
    }

    let game = &saved.game;
    let figures = words::facts(
        [
            game.shape().to_string(),
            say!("count-points", points = game.score()),
            say!("count-moves", moves = game.moves()),
            words::mode_and_kind(words::mode(saved.mode()), saved.kind),
            words::date(saved.date, DateStyle::DayAndTime),
        ]
        .into_iter()
        .chain(saved.agent.iter().map(|agent| words::agent(agent.as_str()))),
    );
    let reached = game.tiles_made().iter().rev().map(|made| match words::time_taken(made.millis) {
        Some(time) => say!("replay-milestone", tile = made.tile, moves = made.moves, time),
        None => say!("replay-milestone-untimed", tile = made.tile, moves = made.moves),
    });
    note(ui, &[figures].into_iter().chain(reached).collect::<Vec<_>>().join("\n"));
}
