//! "Retry my mistakes": the question, and after the player's try, the answer.

use egui::Ui;

use super::review::explain;
use crate::session::{Replay, ReplayCommand};
use crate::ui::page::Page;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets::{Button, button_row, heading, note, row};
use crate::ui::words::{self, say};

pub fn show(ui: &mut Ui, replay: &Replay, page: Page) {
    let Some(retry) = replay.retry() else { return };
    let board = replay.standing().board;
    let answer = retry.attempt.zip(replay.judgement());
    let is_last = retry.number + 1 == retry.total();
    heading(
        ui,
        &match answer {
            None => say!("retry-question"),
            Some((attempt, judgement)) => {
                let (tried, best) = (words::direction(attempt), words::direction(judgement.best()));
                match judgement.grade_of(attempt) {
                    _ if attempt == judgement.best() => say!("retry-right", best),
                    None => say!("retry-close", tried, best),
                    Some(_) => say!("retry-wrong", tried, best),
                }
            }
        },
    );
    let (number, total, at) = (retry.number + 1, retry.total(), replay.cursor() + 1);
    note(
        ui,
        &match answer {
            Some((_, judgement)) => {
                say!("retry-place-answered", number, total, at, played = words::direction(judgement.played))
            }
            None => say!("retry-place", number, total, at),
        },
    );

    let next = Button::new(if is_last {
        say!("retry-done")
    } else if answer.is_some() {
        say!("retry-next")
    } else {
        say!("retry-skip")
    })
    .key("next")
    .primary(answer.is_some());
    let rect = row(ui, CONTROL_HEIGHT);
    let clicked = button_row(ui, rect, [(next, true), (Button::new(say!("retry-back")), false)]);
    if let Some((attempt, judgement)) = answer {
        explain(ui, &board, &judgement, attempt, &say!("retry-your-try"));
    }
    match clicked {
        Some(true) => page.send(ReplayCommand::NextRetry),
        Some(false) => page.send(ReplayCommand::EndRetry),
        None => {}
    }
}
