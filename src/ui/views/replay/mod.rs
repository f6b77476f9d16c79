//! A past game: its board and transport, with the review beside or below.

mod outlook;
mod retry;
mod review;

use egui::{Align2, Rect, Ui};

use super::pad::Pad;
use crate::formats::grouped;
use crate::rules::Direction;
use crate::session::{Replay, ReplayCommand};
use crate::ui::animation::Animation;
use crate::ui::board::BoardView;
use crate::ui::keys::Intent;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::prompt::Prompt;
use crate::ui::theme::{CONTROL_HEIGHT, bold, regular};
use crate::ui::widgets::{
    BoardLayout, Button, board_with_panel, button_row, describe, fitted, inside, note, row, scrolling, slider,
};
use crate::ui::words;

#[derive(Default)]
pub struct ReplayView {
    pub animation: Animation,
}

#[derive(Clone, Copy)]
enum Action {
    PlayFromHere,
    Analyse,
    Export,
}

pub fn handle(intent: &Intent, page: Page) {
    let Some(replay) = page.session.replay() else { return };
    page.send(match (intent, replay.retry().map(|retry| retry.attempt)) {
        (Intent::Direction(direction), Some(None)) => ReplayCommand::Attempt(*direction),
        (Intent::Accept | Intent::PlayOrPause, Some(Some(_))) => ReplayCommand::NextRetry,
        (Intent::Accept, None) if replay.can_start_review() => ReplayCommand::StartReview,
        (Intent::Accept, None) => ReplayCommand::StartRetry,
        (Intent::Direction(Direction::Left), None) => ReplayCommand::Previous,
        (Intent::Direction(Direction::Right), None) => ReplayCommand::Next,
        (Intent::Direction(Direction::Up), None) => ReplayCommand::PreviousError,
        (Intent::Direction(Direction::Down), None) => ReplayCommand::NextError,
        (Intent::First, None) => ReplayCommand::Seek(0),
        (Intent::Last, None) => ReplayCommand::Seek(usize::MAX),
        (Intent::PlayOrPause, None) => ReplayCommand::TogglePlayback,
        _ => return,
    });
}

impl ReplayView {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, page: Page) {
        let speed = page.session.settings().animation;
        let Some(replay) = page.session.replay() else { return };
        let moment = self.animation.advance(ui.ctx(), speed);

        let BoardLayout { board: board_rect, strip, panel, is_beside } =
            board_with_panel(rect, 76.0, if replay.review().is_some() { 350.0 } else { 200.0 });
        let board = replay.standing().board;
        let view = BoardView::new(&board, board_rect);
        view.paint(ui, &moment);
        view.squares(ui, false);
        review::point_at_moves(ui, &view, replay);

        if replay.retry().is_some() {
            let chosen = Pad::new(strip, false).show(ui, None);
            chosen
                .into_iter()
                .chain(view.swipes(ui))
                .for_each(|direction| page.send(ReplayCommand::Attempt(direction)));
            return scrolling(ui, "retry", panel, |ui| retry::show(ui, replay, page));
        }
        inside(ui, "transport", strip, |ui| transport(ui, strip, replay, page));
        scrolling(ui, "panel", panel, |ui| {
            // Under the board there is little room, and the review has first call on it.
            if is_beside {
                title(ui, page);
            }
            review::show(ui, page);
            if !is_beside {
                title(ui, page);
            }
            actions(ui, page);
        });
    }
}

fn transport(ui: &Ui, rect: Rect, replay: &Replay, page: Page) {
    let (cursor, moves) = (replay.cursor(), replay.saved().game.moves());
    let (place, rest) = rect.split_top_bottom_at_y(rect.top() + 16.0);
    let (rail, buttons) = rest.split_top_bottom_at_y(rest.bottom() - 32.0);
    let quiet = Palette::of(ui).quiet;
    let text = format!("After {} of {}", grouped(cursor), words::count(moves, "move", "moves"));
    let standing =
        format!("{} points · {}", grouped(replay.standing().score), words::duration(replay.standing().millis));
    let (left, right) = place.split_left_right_at_fraction(0.55);
    fitted(ui, left, Align2::LEFT_CENTER, &text, regular(12.0), quiet);
    fitted(ui, right, Align2::RIGHT_CENTER, &standing, regular(12.0), quiet);
    describe(ui, "place", place, || format!("{text}, {standing}"));
    if let Some(cursor) = slider(ui, rail.with_max_y(rail.bottom() - 5.0), "Move", cursor, moves, 0) {
        page.send(ReplayCommand::Seek(cursor));
    }
    let choices = [
        (Button::new("Start").tip("Home"), Intent::First),
        (Button::new("←").spoken("Previous move"), Intent::Direction(Direction::Left)),
        (
            Button::new(if replay.is_playing() { "Pause" } else { "Play" })
                .key("play")
                .spoken(if replay.is_playing() { "Pause replay" } else { "Play replay" })
                .tip("Space"),
            Intent::PlayOrPause,
        ),
        (Button::new("→").spoken("Next move"), Intent::Direction(Direction::Right)),
        (Button::new("End").tip("End"), Intent::Last),
    ];
    if let Some(intent) = button_row(ui, buttons, choices) {
        handle(&intent, page);
    }
}

fn title(ui: &mut Ui, page: Page) {
    let Some(saved) = page.session.replay().map(Replay::saved) else { return };
    let game = &saved.game;
    let text = format!(
        "{} · {} points · {}",
        game.shape(),
        grouped(game.score()),
        words::count(game.moves(), "move", "moves")
    );
    let rect = row(ui, 22.0);
    fitted(
        ui,
        rect,
        Align2::LEFT_CENTER,
        &text,
        bold(if rect.width() < 450.0 { 16.0 } else { 20.0 }),
        Palette::of(ui).text,
    );
    describe(ui, "title", rect, || text.clone());
}

fn actions(ui: &mut Ui, page: Page) {
    let Some(replay) = page.session.replay() else { return };
    let can_go_on = !replay.standing().board.is_over();
    let choices = [
        (Button::new("Play from here").enabled(can_go_on), Action::PlayFromHere),
        (Button::new("Analyse").spoken("Analyse this position").enabled(can_go_on), Action::Analyse),
        (Button::new("Export…"), Action::Export),
    ];
    let rect = row(ui, CONTROL_HEIGHT);
    let clicked = button_row(ui, rect, choices);

    let saved = replay.saved();
    let reached = saved.game.milestones().iter().map(|made| {
        format!("\n{} after {} moves and {}", made.tile, grouped(made.moves), words::duration(made.millis))
    });
    note(
        ui,
        &format!(
            "{} game of {}{}",
            saved.kind,
            words::date(saved.date, "%-d %b %Y, %H:%M"),
            reached.rev().collect::<String>()
        ),
    );
    match clicked {
        Some(Action::PlayFromHere) => page.send(ReplayCommand::PlayFromHere),
        Some(Action::Analyse) => page.send(ReplayCommand::Analyse),
        Some(Action::Export) => page.ask(Prompt::Export(Box::new(saved.clone()))),
        None => {}
    }
}
