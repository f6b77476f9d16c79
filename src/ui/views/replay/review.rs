//! The review of a game: its figures, the move at the cursor, and the costliest moves.

use egui::{Align2, Rect, RichText, Ui, vec2};

use super::outlook;
use crate::review::{Grade, Judgement, Review, reasons};
use crate::rules::{Board, Direction};
use crate::session::{Replay, ReplayCommand};
use crate::ui::board::BoardView;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::{CONTROL_HEIGHT, regular, semibold};
use crate::ui::views::values::{self, Marked};
use crate::ui::widgets::{Button, columns, describe, fitted, note, progress_bar, row, side_by_side, stat};
use crate::ui::words::{self, say};

const COSTLIEST_SHOWN: usize = 5;

pub fn show(ui: &mut Ui, page: Page) {
    let Some(replay) = page.session.replay() else { return };
    let moves = replay.saved().game.moves();
    let judged = replay.review().map_or(0, |review| review.judgements().len());
    if replay.is_reviewing() {
        if progress(ui, judged, moves) {
            page.send(ReplayCommand::CancelReview);
        }
    } else if replay.can_start_review() {
        let rect = row(ui, CONTROL_HEIGHT);
        if Button::new(if judged == 0 { say!("review-game") } else { say!("review-rest") }).primary(true).at(ui, rect) {
            page.send(ReplayCommand::StartReview);
        }
    }
    let Some(review) = replay.review().filter(|_| judged > 0) else { return };

    figures(ui, review);
    let (mut wanted, mut wants_retry) = (outlook::show(ui, replay, review), false);
    side_by_side(ui, |ui, half| {
        if half == 1 {
            wanted = costliest(ui, review).or(wanted);
            return;
        }
        current_move(ui, replay);
        if !review.errors().is_empty() {
            let rect = row(ui, CONTROL_HEIGHT);
            wants_retry = Button::new(say!("review-retry")).primary(true).at(ui, rect);
        }
    });
    if wants_retry {
        page.send(ReplayCommand::StartRetry);
    } else if let Some(index) = wanted {
        page.send(ReplayCommand::Seek(index));
    }
}

/// Returns whether the player cancelled.
fn progress(ui: &mut Ui, judged: usize, moves: usize) -> bool {
    let palette = Palette::of(ui);
    let rect = row(ui, CONTROL_HEIGHT);
    let (status, cancel) = rect.split_left_right_at_x(rect.right() - 80.0);
    let bar = Rect::from_min_size(status.left_bottom() - vec2(0.0, 8.0), vec2(status.width() - 12.0, 6.0));
    let text = say!("review-progress", judged, moves);
    fitted(ui, status.with_max_y(bar.top()), Align2::LEFT_CENTER, &text, regular(12.5), palette.quiet);
    describe(ui, "progress", status, || text.clone());
    progress_bar(ui, bar, judged as f32 / moves.max(1) as f32);
    Button::new(say!("cancel")).at(ui, cancel)
}

fn figures(ui: &mut Ui, review: &Review) {
    let height = if ui.available_width() < 450.0 { 44.0 } else { 56.0 };
    let [accuracy, counts @ ..] = columns::<4>(row(ui, height));
    stat(ui, accuracy, &say!("review-accuracy"), &words::whole_percent(review.accuracy() as f32 / 100.0));
    for (grade, cell) in Grade::ALL.into_iter().zip(counts) {
        stat(ui, cell, &words::grades(grade), &words::number(review.count(grade)));
    }
}

fn subheading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(semibold(14.0)));
}

fn current_move(ui: &mut Ui, replay: &Replay) {
    let Some(judgement) = replay.judgement() else {
        let at_end = replay.cursor() == replay.saved().game.moves();
        return note(ui, &if at_end { say!("review-at-end") } else { say!("review-not-yet") });
    };
    let board = replay.standing().board;
    subheading(ui, &words::verdict(replay.cursor() + 1, &judgement));
    explain(ui, &board, &judgement, judgement.played, &say!("review-played"));
}

/// The values of all moves, and what was wrong with `direction` if it was an error.
pub fn explain(ui: &mut Ui, board: &Board, judgement: &Judgement, direction: Direction, name: &str) {
    let palette = Palette::of(ui);
    let grade = judgement.grade_of(direction);
    let why: Vec<_> = reasons(board, direction, judgement.best()).iter().map(words::reason).collect();
    if grade.is_some() && !why.is_empty() {
        ui.label(RichText::new(why.join(" ")).font(regular(13.0)));
    }
    values::bars(
        ui,
        judgement.appraisal.values,
        Some(Marked { direction, name, colour: grade.map_or(palette.quiet, |grade| palette.grade(grade)) }),
    );
}

/// Shows the best move and the player's on the board, where they differ by enough to matter.
pub fn point_at_moves(ui: &Ui, view: &BoardView, replay: &Replay) {
    let Some(judgement) = replay.judgement().filter(|_| !replay.is_playing()) else { return };
    let palette = Palette::of(ui);
    let attempt = replay.retry().and_then(|retry| retry.attempt);
    let chosen = attempt.unwrap_or(judgement.played);
    let grade = judgement.grade_of(chosen);
    if let Some(grade) = grade {
        view.point(ui, chosen, palette.grade(grade));
    }
    if grade.is_some() || attempt.is_some() {
        view.point(ui, judgement.best(), palette.accent);
    }
}

/// Returns the index of the move that was clicked.
fn costliest(ui: &mut Ui, review: &Review) -> Option<usize> {
    let palette = Palette::of(ui);
    subheading(ui, &say!("review-costliest"));
    if review.errors().is_empty() {
        note(ui, &say!("review-no-errors"));
    }
    let mut clicked = None;
    for error in review.costliest(COSTLIEST_SHOWN) {
        let rect = row(ui, 28.0);
        let (name, loss) = (say!("review-move", number = error.index + 1), format!("−{}", words::percent(error.loss)));
        if Button::new("").spoken(format!("{name}, {}, {loss}", words::grade(error.grade))).at(ui, rect) {
            clicked = Some(error.index);
        }
        let [left, middle, right] = columns(rect.shrink2(vec2(10.0, 0.0)));
        fitted(ui, left, Align2::LEFT_CENTER, &name, semibold(13.0), palette.text);
        ui.painter().circle_filled(middle.left_center() + vec2(8.0, 0.0), 4.0, palette.grade(error.grade));
        fitted(
            ui,
            middle.with_min_x(middle.left() + 18.0),
            Align2::LEFT_CENTER,
            &words::grade(error.grade),
            regular(13.0),
            palette.quiet,
        );
        fitted(ui, right, Align2::RIGHT_CENTER, &loss, regular(13.0), palette.text);
    }
    clicked
}
