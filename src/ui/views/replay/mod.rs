//! A past game: its board and transport, with the review beside or below.

mod outlook;
mod retry;
mod review;

use egui::{Align2, Rect, Ui};

use super::pad::Pad;
use crate::rules::Direction;
use crate::session::{Replay, ReplayCommand};
use crate::ui::animation::Animation;
use crate::ui::board::{BoardView, aspect};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::prompt::Prompt;
use crate::ui::theme::{CONTROL_HEIGHT, bold, regular};
use crate::ui::widgets::{
    BoardLayout, Button, board_with_panel, button_row, describe, fitted, inside, note, row, scrolling, slider,
};
use crate::ui::words::{self, DateStyle, say};

#[derive(Default)]
pub struct ReplayView {
    pub animation: Animation,
}

#[derive(Clone, Copy)]
enum Choice {
    PlayFromHere,
    Analyse,
    Export,
}

pub fn handle(action: Action, page: Page) {
    let Some(replay) = page.session.replay() else { return };
    page.send(match (action, replay.retry().map(|retry| retry.attempt)) {
        (Action::Slide(direction), Some(None)) => ReplayCommand::Attempt(direction),
        (Action::Accept | Action::PlayOrPause, Some(Some(_))) => ReplayCommand::NextRetry,
        (Action::Accept, None) if replay.can_start_review() => ReplayCommand::StartReview,
        (Action::Accept, None) => ReplayCommand::StartRetry,
        (Action::Slide(Direction::Left), None) => ReplayCommand::Previous,
        (Action::Slide(Direction::Right), None) => ReplayCommand::Next,
        (Action::Slide(Direction::Up), None) => ReplayCommand::PreviousError,
        (Action::Slide(Direction::Down), None) => ReplayCommand::NextError,
        (Action::First, None) => ReplayCommand::Seek(0),
        (Action::Last, None) => ReplayCommand::Seek(usize::MAX),
        (Action::PlayOrPause, None) => ReplayCommand::TogglePlayback,
        _ => return,
    });
}

impl ReplayView {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, page: Page) {
        let speed = page.session.settings().animation;
        let Some(replay) = page.session.replay() else { return };
        let moment = self.animation.advance(ui.ctx(), speed);

        let BoardLayout { board: board_rect, strip, panel, is_beside } = board_with_panel(
            rect,
            aspect(replay.standing().board.shape()),
            76.0,
            if replay.review().is_some() { 350.0 } else { 200.0 },
        );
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
    let text = say!("replay-place", made = cursor, moves);
    let standing = words::facts([
        say!("count-points", points = replay.standing().score),
        words::duration(replay.standing().millis),
    ]);
    let (left, right) = place.split_left_right_at_fraction(0.55);
    fitted(ui, left, Align2::LEFT_CENTER, &text, regular(12.0), quiet);
    fitted(ui, right, Align2::RIGHT_CENTER, &standing, regular(12.0), quiet);
    describe(ui, "place", place, || format!("{text}, {standing}"));
    if let Some(cursor) = slider(ui, rail.with_max_y(rail.bottom() - 5.0), &say!("replay-move"), cursor, moves, 0) {
        page.send(ReplayCommand::Seek(cursor));
    }
    let choices = [
        (Button::new(say!("replay-start")).tip(page.keys(Action::First)), Action::First),
        (Button::new("←").spoken(say!("replay-previous")), Action::Slide(Direction::Left)),
        (
            Button::new(if replay.is_playing() { say!("replay-pause") } else { say!("replay-play") })
                .key("play")
                .spoken(if replay.is_playing() { say!("replay-pause-spoken") } else { say!("replay-play-spoken") })
                .tip(page.keys(Action::PlayOrPause)),
            Action::PlayOrPause,
        ),
        (Button::new("→").spoken(say!("replay-next")), Action::Slide(Direction::Right)),
        (Button::new(say!("replay-end")).tip(page.keys(Action::Last)), Action::Last),
    ];
    if let Some(action) = button_row(ui, buttons, choices) {
        handle(action, page);
    }
}

fn title(ui: &mut Ui, page: Page) {
    let Some(saved) = page.session.replay().map(Replay::saved) else { return };
    let game = &saved.game;
    let text = words::facts([
        game.shape().to_string(),
        say!("count-points", points = game.score()),
        say!("count-moves", moves = game.moves()),
    ]);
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
        (Button::new(say!("replay-from-here")).enabled(can_go_on), Choice::PlayFromHere),
        (Button::new(say!("replay-analyse")).spoken(say!("replay-analyse-spoken")).enabled(can_go_on), Choice::Analyse),
        (Button::new(say!("replay-export")), Choice::Export),
    ];
    let rect = row(ui, CONTROL_HEIGHT);
    let clicked = button_row(ui, rect, choices);

    let saved = replay.saved();
    let origin = words::facts([words::kind(saved.kind), words::date(saved.date, DateStyle::DayAndTime)]);
    let reached = saved.game.milestones().iter().rev().map(|made| {
        say!("replay-milestone", tile = made.tile, moves = made.moves, time = words::duration(made.millis))
    });
    note(ui, &[origin].into_iter().chain(reached).collect::<Vec<_>>().join("\n"));
    match clicked {
        Some(Choice::PlayFromHere) => page.send(ReplayCommand::PlayFromHere),
        Some(Choice::Analyse) => page.send(ReplayCommand::Analyse),
        Some(Choice::Export) => page.ask(Prompt::Export(Box::new(saved.clone()))),
        None => {}
    }
}
