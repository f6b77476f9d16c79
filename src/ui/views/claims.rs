//! Calling imported games one's own: one above its replay, or many under the history's table.

use egui::{Align2, Rect, Ui};
use store::{GameId, GameKind, SavedGame, Summary};

use crate::session::{LibraryCommand, Session, Task};
use crate::ui::page::Page;
use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{Button, Cut, Text, card_at, column, inside, progress_bar, switch};
use crate::ui::words::{self, say};

/// Shows the switch above an imported game's replay, and returns the room that is left.
pub fn of_replay(ui: &mut Ui, rect: Rect, saved: &SavedGame, page: Page) -> Rect {
    if !saved.kind.was_played_elsewhere() || saved.agent.is_some() {
        return rect;
    }
    let mut is_own = saved.kind == GameKind::Claimed;
    let bottom = inside(ui, "claim", column(rect, width::TEXT), |ui| {
        switch(ui, &say!("claim-one"), &mut is_own);
        ui.min_rect().bottom()
    });
    if is_own != (saved.kind == GameKind::Claimed) {
        page.send(LibraryCommand::Claim(vec![saved.id], is_own));
    }
    rect.with_min_y(bottom + space::TIGHT)
}

/// The unclaimed games of the latest import, or all unclaimed games if it has none. They keep their order.
pub fn unclaimed<'a>(games: impl Iterator<Item = &'a Summary>, session: &Session) -> Vec<GameId> {
    let all = games.filter(|game| game.kind == GameKind::Imported && game.is_by_a_person()).map(|game| game.id);
    let (latest, others): (Vec<_>, Vec<_>) = all.partition(|id| session.claims().latest_import().contains(id));
    if latest.is_empty() { others } else { latest }
}

/// The height of the card in the history.
pub const HEIGHT: f32 = height::CARD + space::MARGIN;

/// The offer to claim `games`, or the progress of the reviews that follow it.
pub fn of_history(ui: &Ui, rect: Rect, games: &[GameId], page: Page) {
    let mut lower = card_at(ui, rect);
    let button = lower.take_right((lower.width() * 0.36).min(width::LONG_BUTTON));
    let title = lower.cut_top(height::COMPACT);
    let (text, label, command) = match page.session.claims().progress() {
        Some((done, all)) => {
            progress_bar(ui, lower, done as f32 / all as f32);
            (say!("claim-progress", done, all), say!("analyse-stop"), LibraryCommand::StopReviewingClaims)
        }
        None => {
            Text::small(&say!("claim-text")).quiet().align(Align2::LEFT_TOP).spoken("claim's use").at(ui, lower);
            let count = say!("count-games", games = games.len());
            let label = if games.len() == 1 { say!("claim-one") } else { say!("claim-many") };
            let text = say!("labelled", label = words::kind(GameKind::Imported), value = count);
            (text, label, LibraryCommand::Claim(games.to_vec(), true))
        }
    };
    Text::small(&text).semibold().spoken("claim").at(ui, title);
    let is_marking = page.session.library().work().any(|work| work.task == Task::Claim);
    if Button::new(label).key("mine").raised().enabled(!is_marking).at(ui, button.inset_y(space::PAD)) {
        page.send(command);
    }
}
