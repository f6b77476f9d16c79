//! What interrupts a view: the system's file dialogs, and our own questions.

mod closing;
mod files;
mod modal;
mod naming;
mod rebind;

use egui::{Context, Ui};
use rules::Opening;
use store::SavedGame;
use store::game_file::Format;

use self::files::Picker;
use self::modal::{confirm, modal};
use super::page::{Page, Request};
use super::prompt::{FileAction, Prompt};
use super::widgets::{Button, note};
use crate::session::{Activity, AnalysisCommand, Command, LibraryCommand, Session};
use crate::ui::words::{self, DateStyle, say};

#[derive(Default)]
pub struct Dialogs {
    prompt: Option<Prompt>,
    picker: Option<Picker>,
}

impl Dialogs {
    pub fn ask(&mut self, prompt: Prompt) {
        self.prompt = Some(prompt);
    }

    pub fn is_open(&self, session: &Session) -> bool {
        self.prompt.is_some()
            || closing::is_asking(session)
            || session.library().checked_backup().is_some()
            || asks_about_values(session)
    }

    pub fn choose_file(&mut self, action: FileAction, parent: Option<&eframe::Frame>, session: &Session) {
        self.picker.get_or_insert_with(|| Picker::open(action, parent, session));
    }

    pub fn show(&mut self, ctx: &Context, page: Page) {
        self.picker.take_if(|picker| picker.poll(page));
        // A path for saving elsewhere is asked for in front of the question that led to it.
        if !matches!(self.prompt, Some(Prompt::Path(..))) && closing::show(ctx, page) {
            return;
        }
        if let Some(backup) = page.session.library().checked_backup() {
            let text = say!("restore-text", date = words::date(backup.date, DateStyle::Day), games = backup.past_games);
            match confirm(ctx, &say!("restore-title"), &text, &say!("restore")) {
                Some(true) => page.send(LibraryCommand::Restore),
                Some(false) => page.send(LibraryCommand::KeepPresent),
                None => {}
            }
        } else if asks_about_values(page.session) {
            let text = &say!("values-text");
            if let Some(is_yes) = confirm(ctx, &say!("values-title"), text, &say!("use-help")) {
                page.send(if is_yes { Command::Confirm } else { Command::Dismiss });
            }
        } else if let Some(prompt) = self.prompt.take() {
            self.prompt = show_prompt(prompt, ctx, page);
        }
    }
}

/// The play view asks its own questions, under the board.
fn asks_about_values(session: &Session) -> bool {
    session.question().is_some() && matches!(session.activity(), Activity::Analyse | Activity::Replay)
}

/// Returns the prompt if it stays open.
fn show_prompt(mut prompt: Prompt, ctx: &Context, page: Page) -> Option<Prompt> {
    let answer = match &mut prompt {
        Prompt::ResetRecords(shape, mode) => {
            let title = say!("reset-title", shape = *shape, mode = words::mode(*mode));
            confirm(ctx, &title, &say!("reset-text"), &say!("reset"))
        }
        Prompt::DeleteGame(game) => {
            let text = say!("delete-text", shape = game.shape, points = game.score);
            confirm(ctx, &say!("delete-title"), &text, &say!("delete"))
        }
        Prompt::Keep(name) => modal(ctx, &say!("keep-title"), |ui| naming::ask_for_name(ui, name, page)),
        Prompt::Discard(_, name) => confirm(ctx, &say!("discard-title"), name, &say!("delete")),
        Prompt::Rebind(action, pressed) => {
            let was_open = ctx.memory(|memory| memory.top_modal_layer().is_some());
            modal(ctx, &action.label(), |ui| rebind::show(ui, *action, pressed, was_open, page).then_some(false))
        }
        Prompt::Export(saved) => modal(ctx, &say!("export-title"), |ui| export_choices(ui, saved, page)),
        Prompt::Replace(_, path) => {
            confirm(ctx, &say!("replace-title"), &say!("replace-text", path = path.as_path()), &say!("replace"))
        }
        Prompt::Path(action, path) => modal(ctx, &files::title(action), |ui| files::ask_for_path(ui, action, path)),
    };
    let Some(is_yes) = answer else { return Some(prompt) };
    ctx.request_repaint();
    match prompt {
        _ if !is_yes => {}
        Prompt::ResetRecords(shape, mode) => page.send(Command::ResetRecords(shape, mode)),
        Prompt::DeleteGame(game) => page.send(LibraryCommand::Delete(game.id)),
        Prompt::Keep(name) => page.send(AnalysisCommand::Keep(name)),
        Prompt::Discard(id, _) => page.send(AnalysisCommand::Discard(id)),
        Prompt::Replace(saved, path) => page.send(LibraryCommand::Export(saved, path)),
        Prompt::Path(action, path) => files::run(action, files::typed_path(&path), page),
        Prompt::Export(_) | Prompt::Rebind(..) => {}
    }
    None
}

fn export_choices(ui: &mut Ui, saved: &SavedGame, page: Page) -> Option<bool> {
    let fits_verse = matches!(saved.game.opening(), Opening::Dealt(..));
    if !fits_verse {
        note(ui, &say!("export-needs-ron"));
    }
    let verse = Button::new(say!("export-verse")).enabled(fits_verse).in_row(ui);
    let [ron, copy, cancel] =
        [say!("export-ron"), say!("export-copy"), say!("cancel")].map(|text| Button::new(text).in_row(ui));
    if verse || ron {
        page.choose_file(FileAction::Export(Box::new(saved.clone()), if verse { Format::Verse } else { Format::Ron }));
    }
    if copy && let Ok(text) = Format::Verse.write(saved).or_else(|_| Format::Ron.write(saved)) {
        ui.ctx().copy_text(text);
        page.request(Request::Tell(say!("export-copied")));
    }
    (verse || ron || copy || cancel).then_some(false)
}
