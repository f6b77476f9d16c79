//! A past game: its story, and behind "More…" every move with its values.

mod facts;
mod graph;
mod moves;
mod progress;
mod stages;
mod story;
mod transport;

use egui::{Rect, Ui};
use rules::Direction;

use super::strip;
use super::study::Study;
use crate::session::{Replay, ReplayCommand, Viewing};
use crate::ui::animation::{Animation, AnimationFrame};
use crate::ui::board::{BoardView, aspect};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::height;
use crate::ui::widgets::card_at;
use crate::ui::widgets::{BoardLayout, board_with_panel, inside, row, scrolling, side_by_side_in};

#[derive(Default)]
pub struct ReplayView {
    pub animation: Animation,
}

/// `None` while the player looks at all moves, or there is no story to wait for.
fn study(page: Page) -> Option<Study> {
    let replay = page.session.replay()?;
    let review = page.session.review().filter(|review| review.is_running() || review.findings().is_some())?;
    Some(story::study(replay.viewing().card()?, replay, review, page))
}

pub fn handle(action: Action, page: Page) {
    let Some(replay) = page.session.replay() else { return };
    if study(page).is_some_and(|study| study.handle(action, page)) {
        return;
    }
    page.send(match (action, replay.viewing()) {
        (Action::Restart | Action::Undo, Viewing::Answer(number, _)) => ReplayCommand::ShowCard(number),
        (Action::Accept, _) if progress::can_start(page.session.review()) => ReplayCommand::StartReview,
        (Action::Accept, _) => ReplayCommand::ShowCard(0),
        (Action::Slide(Direction::Left), _) => ReplayCommand::Previous,
        (Action::Slide(Direction::Right), _) => ReplayCommand::Next,
        (Action::Slide(Direction::Up), _) => ReplayCommand::PreviousError,
        (Action::Slide(Direction::Down), _) => ReplayCommand::NextError,
        (Action::PreviousPart, _) => ReplayCommand::PreviousStage,
        (Action::NextPart, _) => ReplayCommand::NextStage,
        (Action::ZoomIn, Viewing::Moves) => ReplayCommand::ZoomIn,
        (Action::ZoomOut, Viewing::Moves) => ReplayCommand::ZoomOut,
        (Action::First, _) => ReplayCommand::Seek(0),
        (Action::Last, _) => ReplayCommand::Seek(usize::MAX),
        (Action::PlayOrPause, _) => ReplayCommand::TogglePlayback,
        _ => return,
    });
}

impl ReplayView {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, page: Page) {
        let Some(replay) = page.session.replay() else { return };
        let rect = super::claims::of_replay(ui, rect, replay.saved(), page);
        let moved = self.animation.advance(ui.ctx(), page.session.settings().animation);
        let Some((study, review)) = study(page).zip(page.session.review()) else {
            return all_moves(ui, rect, replay, &moved, page);
        };
        let head = study.show(ui, rect, strip::HEIGHT, &moved, page);
        if let Some((findings, number)) = review.findings().zip(replay.viewing().card()) {
            let clicked = strip::show(ui, card_at(ui, head), &replay.saved().game, &findings.story, Some(number));
            page.send_any(clicked.map(ReplayCommand::ShowCard));
        }
    }
}

fn all_moves(ui: &mut Ui, rect: Rect, replay: &Replay, moved: &AnimationFrame, page: Page) {
    let (board, review) = (replay.standing().board, page.session.review());
    let panel_height = if review.is_some() { 330.0 } else { 200.0 };
    let BoardLayout { board: board_rect, strip, panel, is_beside } =
        board_with_panel(rect, aspect(board.shape()), height::TWO_CONTROLS, panel_height);
    let view = BoardView::new(&board, board_rect);
    view.paint(ui, moved);
    view.squares(ui, false);
    if let Some(judgement) = review.and_then(|review| replay.judgement(review)).filter(|_| !replay.is_playing())
        && let Some(grade) = judgement.grade_of(judgement.played)
    {
        view.point(ui, judgement.played, Palette::of(ui).grade(grade));
        view.point(ui, judgement.best(), Palette::of(ui).good);
    }
    inside(ui, "transport", strip, |ui| transport::show(ui, strip, replay, page));
    scrolling(ui, "panel", panel, |ui| {
        progress::show(ui, replay, review, page);
        if let Some(review) = review {
            let graph = |ui: &mut Ui, height| {
                let rect = row(ui, height);
                graph::show(ui, rect, replay, review, page);
                let rect = row(ui, height::ROW);
                graph::zoom_bar(ui, rect, replay, page);
            };
            let has_stages = !review.stages().is_empty();
            if has_stages {
                stages::show(ui, replay, review, page);
            }
            if is_beside || has_stages {
                graph(ui, (panel.height() * 0.2).clamp(height::SMALL_PLOT, height::PLOT));
            }
            side_by_side_in(ui, [1.45, 1.0], |ui, half| match half {
                0 => moves::current(ui, replay, review, page),
                _ if is_beside || has_stages => moves::errors(ui, replay, review, page),
                _ => {
                    graph(ui, height::SMALL_PLOT);
                    moves::errors(ui, replay, review, page);
                }
            });
        }
        facts::show(ui, replay, page);
    });
}
