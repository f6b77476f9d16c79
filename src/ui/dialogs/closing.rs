//! What a window says when it can't close at once.

use egui::Context;

use super::modal::{modal, pressed_enter};
use crate::session::{CloseCommand, Closing, Session};
use crate::ui::page::Page;
use crate::ui::prompt::FileAction;
use crate::ui::widgets::{Button, body};
use crate::ui::words::{self, say};
use crate::ui::work;

/// Whether a question about closing is showing. Until it is, keys still work, so a last move is played and saved.
pub fn is_asking(session: &Session) -> bool {
    matches!(session.closing(), Some(Closing::Waiting { is_slow: true } | Closing::Unsaved(_)))
}

/// Returns whether there is anything to say.
pub fn show(ctx: &Context, page: Page) -> bool {
    let closes_anyway = match page.session.closing() {
        Some(Closing::Waiting { is_slow: true }) => modal(ctx, &say!("closing-waits"), |ui| {
            body(ui, &say!("closing-waits-text"));
            page.session.library().work().enumerate().for_each(|(index, running)| work::show(ui, index, running));
            let stays = Button::new(say!("closing-stay")).in_row(ui);
            Button::new(say!("closing-cancel-work")).in_row(ui).then_some(true).or(stays.then_some(false))
        }),
        Some(Closing::Unsaved(failure)) => modal(ctx, &say!("closing-unsaved"), |ui| {
            let (path, cause) = (failure.path.as_path(), words::fault(&failure.fault));
            body(ui, &say!("closing-unsaved-text", path, cause));
            if Button::new(say!("closing-elsewhere")).primary(true).in_row(ui) || pressed_enter(ctx) {
                page.choose_file(FileAction::SaveElsewhere);
            }
            let stays = Button::new(say!("closing-stay")).in_row(ui);
            Button::new(say!("closing-unsaved-anyway")).in_row(ui).then_some(true).or(stays.then_some(false))
        }),
        _ => return false,
    };
    if let Some(closes) = closes_anyway {
        page.send(if closes { CloseCommand::Anyway } else { CloseCommand::Stay });
    }
    true
}
