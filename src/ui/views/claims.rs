//! Calling imported games one's own: one above its replay, or many under the history's table.

use egui::{Align2, Rect, Ui, vec2};
use store::{GameId, GameKind, SavedGame, Summary};

use crate::session::{LibraryCommand, Session, Task};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::{GAP, RADIUS, regular, semibold};
use crate::ui::widgets::{Button, column, describe, fitted, inside, progress_bar, switch};
use crate::ui::words::{self, say};

pub const HEIGHT: f32 = 62.0;

/// Returns the room that is left.
pub fn of_replay(ui: &mut Ui, rect: Rect, saved: &SavedGame, page: Page) -> Rect {
    if !saved.kind.was_played_elsewhere() || saved.agent.is_some() {
        return rect;
    }
    let mut is_own = saved.kind == GameKind::Claimed;
    let bottom = inside(ui, "claim", column(rect, 560.0), |ui| {
        switch(ui, &say!("claim-one"), &mut is_own);
        ui.min_rect().bottom()
    });
    if is_own != (saved.kind == GameKind::Claimed) {
        page.send(LibraryCommand::Claim(vec![saved.id], is_own));
    }
    rect.with_min_y(bottom + GAP / 2.0)
}

/// Those of the latest import, or else all. Both `games` and these are the oldest first.
pub fn unclaimed<'a>(games: impl Iterator<Item = &'a Summary>, session: &Session) -> Vec<GameId> {
    let all = games.filter(|game| game.kind == GameKind::Imported && game.is_by_a_person()).map(|game| game.id);
    let (latest, others): (Vec<_>, Vec<_>) = all.partition(|id| session.latest_import().contains(id));
    if latest.is_empty() { others } else { latest }
}

/// The offer to claim `games`, or the progress of the reviews that follow it.
pub fn of_history(ui: &Ui, rect: Rect, games: &[GameId], page: Page) {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(rect, RADIUS, palette.card);
    let inner = rect.shrink2(vec2(10.0, 4.0));
    let (words, button) = inner.split_left_right_at_x(inner.right() - (inner.width() * 0.36).min(190.0));
    let (title, lower) = words.with_max_x(words.right() - GAP).split_top_bottom_at_y(words.top() + 22.0);
    let (text, label, command) = match page.session.claim_progress() {
        Some((done, all)) => {
            progress_bar(
                ui,
                Rect::from_center_size(lower.center(), vec2(lower.width(), 6.0)),
                done as f32 / all as f32,
            );
            (say!("claim-progress", done, all), say!("analyse-stop"), LibraryCommand::StopReviewingClaims)
        }
        None => {
            fitted(ui, lower, Align2::LEFT_TOP, &say!("claim-text"), regular(12.0), palette.quiet);
            describe(ui, "claim's use", lower, || say!("claim-text"));
            let count = say!("count-games", games = games.len());
            let label = if games.len() == 1 { say!("claim-one") } else { say!("claim-many") };
            let text = say!("labelled", label = words::kind(GameKind::Imported), value = count);
            (text, label, LibraryCommand::Claim(games.to_vec(), true))
        }
    };
    fitted(ui, title, Align2::LEFT_CENTER, &text, semibold(13.0), palette.text);
    describe(ui, "claim", title, || text.clone());
    let is_marking = page.session.work().any(|work| work.task == Task::Claim);
    if Button::new(label).key("mine").raised().enabled(!is_marking).at(ui, button.shrink2(vec2(0.0, 8.0))) {
        page.send(command);
    }
}
