//! "Retry my mistakes": the question, and after the player's try, the answer.

use egui::Ui;

use super::review::explain;
use crate::formats::grouped;
use crate::review::Grade;
use crate::session::{Replay, ReplayCommand};
use crate::ui::page::Page;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets::{Button, button_row, heading, note, row};

pub fn show(ui: &mut Ui, replay: &Replay, page: Page) {
    let Some(retry) = replay.retry() else { return };
    let board = replay.standing().board;
    let answer = retry.attempt.zip(replay.judgement());
    let is_last = retry.number + 1 == retry.total();
    heading(
        ui,
        &match answer {
            None => "Find a better move".to_owned(),
            Some((attempt, judgement)) => match Grade::of(judgement.loss_of(attempt, board.shape()), board.shape()) {
                _ if attempt == judgement.best() => format!("Yes: {attempt} is best."),
                None => format!("Good: {attempt} is almost as good as {}.", judgement.best()),
                Some(_) => format!("Not {attempt}: {} is best.", judgement.best()),
            },
        },
    );
    let played = answer.map_or(String::new(), |(_, judgement)| format!(" You slid {} then.", judgement.played));
    note(
        ui,
        &format!(
            "Mistake {} of {}, at move {}.{played}",
            retry.number + 1,
            retry.total(),
            grouped(replay.cursor() + 1)
        ),
    );

    let next = Button::new(if is_last {
        "Done"
    } else if answer.is_some() {
        "Next"
    } else {
        "Skip"
    })
    .key("next")
    .primary(answer.is_some());
    let rect = row(ui, CONTROL_HEIGHT);
    let clicked = button_row(ui, rect, [(next, true), (Button::new("Back to the review"), false)]);
    if let Some((attempt, judgement)) = answer {
        explain(ui, &board, &judgement, attempt, "your try");
    }
    match clicked {
        Some(true) => page.send(ReplayCommand::NextRetry),
        Some(false) => page.send(ReplayCommand::EndRetry),
        None => {}
    }
}
