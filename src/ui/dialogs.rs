//! What interrupts a view: the system's file dialogs, and our own questions.

use std::path::PathBuf;
use std::pin::Pin;
use std::time::{Duration, Instant};

use egui::{Context, Event, Frame, Id, Key, Modal, Ui};

use super::palette::Palette;
use super::theme::CONTROL_HEIGHT;
use super::widgets::{Button, body, button_row, heading, note, row, text_field};
use super::words;
use crate::formats::grouped;
use crate::rules::{Opening, Shape};
use crate::session::{Job, Notice, Session};
use crate::store::game_file::Format;
use crate::store::{SavedGame, Summary, now};

/// Without a desktop portal or zenity, rfd answers "cancelled" at once. No person is this quick.
const FASTEST_CANCEL: Duration = Duration::from_millis(400);

/// What a file is being chosen for.
#[derive(Clone)]
pub enum Errand {
    Import,
    Export(Box<SavedGame>, Format),
    BackUp,
    Restore,
}

impl Errand {
    fn title(&self) -> &'static str {
        match self {
            Self::Import => "Import a game",
            Self::Export(..) => "Export the game",
            Self::BackUp => "Back up",
            Self::Restore => "Restore",
        }
    }

    /// A name for the file, if one is to be written.
    fn suggested_name(&self) -> Option<String> {
        match self {
            Self::Export(saved, format) => {
                Some(format!("2048-{}-{}.{}", saved.game.shape().key(), saved.game.score(), format.extension()))
            }
            Self::BackUp => Some(format!("twenty48-backup-{}.ron", words::date(now(), "%Y-%m-%d"))),
            Self::Import | Self::Restore => None,
        }
    }

    /// Returns a question if there is one to ask first.
    fn run(self, path: PathBuf, session: &mut Session) -> Option<Prompt> {
        match self {
            Self::Import => session.library.import_file(path),
            Self::Export(saved, format) if Format::of_path(&path).is_err() => {
                // The dialog asked about replacing a file only for the name without its extension.
                let path = path.with_added_extension(format.extension());
                if path.exists() {
                    return Some(Prompt::Replace(saved, path));
                }
                session.library.export(*saved, path);
            }
            Self::Export(saved, _) => session.library.export(*saved, path),
            Self::BackUp => session.back_up(path),
            Self::Restore => session.library.check_backup(path),
        }
        None
    }
}

pub enum Prompt {
    ResetRecords(Shape),
    DeleteGame(Summary),
    Export(Box<SavedGame>),
    Replace(Box<SavedGame>, PathBuf),
    /// Stands in for the system's dialog where there is none.
    Path(Errand, String),
}

enum Picked {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

#[derive(Default)]
pub struct Dialogs {
    prompt: Option<Prompt>,
    picking: Option<(Errand, Job<Picked>)>,
}

impl Dialogs {
    pub fn ask(&mut self, prompt: Prompt) {
        self.prompt = Some(prompt);
    }

    pub fn is_open(&self, session: &Session) -> bool {
        self.prompt.is_some() || session.checked_backup.is_some()
    }

    /// The dialog is made here, as macOS needs, and awaited on a worker, so the window stays alive.
    pub fn choose_file(&mut self, errand: Errand, session: &Session) {
        if self.picking.is_some() {
            return;
        }
        let dialog = rfd::AsyncFileDialog::new().set_title(errand.title());
        let opened = Instant::now();
        let answer: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> =
            match (&errand, errand.suggested_name()) {
                (_, Some(name)) => Box::pin(dialog.set_file_name(name).save_file()),
                (Errand::Import, None) => Box::pin(
                    dialog.add_filter("Games", &["vrs", "ron", "txt"]).add_filter("All files", &["*"]).pick_file(),
                ),
                (_, None) => Box::pin(dialog.pick_file()),
            };
        let job = Job::once(session.waker(), move || match pollster::block_on(answer) {
            Some(file) => Picked::File(file.path().to_owned()),
            None if opened.elapsed() < FASTEST_CANCEL => Picked::NoDialog,
            None => Picked::Cancelled,
        });
        self.picking = Some((errand, job));
    }

    pub fn show(&mut self, ctx: &Context, session: &mut Session) {
        if let Some(picked) = self.picking.as_mut().and_then(|(_, job)| job.next_answer())
            && let Some((errand, _)) = self.picking.take()
        {
            match picked {
                Picked::File(path) => self.prompt = errand.run(path, session).or(self.prompt.take()),
                Picked::NoDialog => {
                    let path = home_folder().join(errand.suggested_name().unwrap_or_default());
                    self.ask(Prompt::Path(errand, path.to_string_lossy().into_owned()));
                }
                Picked::Cancelled => {}
            }
        }
        if let Some(backup) = &session.checked_backup {
            let (date, games) =
                (words::date(backup.date, "%-d %b %Y"), words::count(backup.history.len(), "past game", "past games"));
            let text = format!(
                "The backup of {date} has passed its check. Its games, records and settings will replace yours, and its {games} will join your history."
            );
            match confirm(ctx, "Restore this backup?", &text, "Restore") {
                Some(true) => session.restore_checked_backup(),
                Some(false) => session.checked_backup = None,
                None => {}
            }
        } else if let Some(prompt) = self.prompt.take() {
            self.prompt = self.show_prompt(prompt, ctx, session);
        }
    }

    /// Returns the prompt if it stays open.
    fn show_prompt(&mut self, mut prompt: Prompt, ctx: &Context, session: &mut Session) -> Option<Prompt> {
        let answer = match &mut prompt {
            Prompt::ResetRecords(size) => confirm(
                ctx,
                &format!("Reset the {size} records?"),
                "They go back to zero. Your history stays.",
                "Reset",
            ),
            Prompt::DeleteGame(game) => confirm(
                ctx,
                "Delete this game?",
                &format!("{}, {} points. Your records stay as they are.", game.size, grouped(game.score)),
                "Delete",
            ),
            Prompt::Export(saved) => modal(ctx, "Export the game", |ui| self.export_choices(ui, saved, session)),
            Prompt::Replace(_, path) => {
                confirm(ctx, "Replace this file?", &format!("{} is already there.", path.display()), "Replace")
            }
            Prompt::Path(errand, path) => modal(ctx, errand.title(), |ui| ask_for_path(ui, errand, path)),
        };
        let Some(is_yes) = answer else { return Some(prompt) };
        ctx.request_repaint();
        match prompt {
            _ if !is_yes => {}
            Prompt::ResetRecords(size) => session.reset_records(size),
            Prompt::DeleteGame(game) => session.library.delete(game.id),
            Prompt::Replace(saved, path) => session.library.export(*saved, path),
            Prompt::Path(errand, path) => return errand.run(typed_path(&path), session),
            Prompt::Export(_) => {}
        }
        None
    }

    fn export_choices(&mut self, ui: &mut Ui, saved: &SavedGame, session: &mut Session) -> Option<bool> {
        let fits_verse = matches!(saved.game.opening(), Opening::Dealt(..));
        if !fits_verse {
            note(ui, "A 2048Verse replay can't hold a game that starts from a set position. Our own format can.");
        }
        let mut choice = |text: &str, enabled: bool| {
            let rect = row(ui, CONTROL_HEIGHT);
            Button::new(text).enabled(enabled).at(ui, rect)
        };
        let (verse, ron) = (choice("2048Verse replay (.vrs)…", fits_verse), choice("twenty48 game (.ron)…", true));
        let (copy, cancel) = (choice("Copy to the clipboard", true), choice("Cancel", true));
        if verse || ron {
            self.choose_file(
                Errand::Export(Box::new(saved.clone()), if verse { Format::Verse } else { Format::Ron }),
                session,
            );
        }
        if copy && let Ok(text) = Format::Verse.write(saved).or_else(|_| Format::Ron.write(saved)) {
            ui.ctx().copy_text(text);
            session.notices.push(Notice::info("The game is on the clipboard."));
        }
        (verse || ron || copy || cancel).then_some(false)
    }
}

fn home_folder() -> PathBuf {
    std::env::home_dir().unwrap_or_default()
}

fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches('"');
    text.strip_prefix("~/").map_or_else(|| text.into(), |rest| home_folder().join(rest))
}

fn ask_for_path(ui: &mut Ui, errand: &Errand, path: &mut String) -> Option<bool> {
    note(ui, "This desktop has no file dialog (zenity would give it one). Type the file's path.");
    let field = text_field(ui, "Path", path, "");
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if !entered && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    let action = match errand.suggested_name() {
        Some(_) if typed_path(path).is_file() => "Replace that file",
        Some(_) => "Save",
        None => "Open",
    };
    answer_buttons(ui, action).or(entered.then_some(true))
}

fn confirm(ctx: &Context, title: &str, text: &str, action: &str) -> Option<bool> {
    // Not the press that opened the question, nor its repeats, nor one meant for the button in focus.
    let is_open_and_unfocused = ctx.memory(|memory| memory.top_modal_layer().is_some() && memory.focused().is_none());
    let is_enter = |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. });
    let entered = is_open_and_unfocused && ctx.input(|input| input.events.iter().any(is_enter));
    modal(ctx, title, |ui| {
        body(ui, text);
        answer_buttons(ui, action).or(entered.then_some(true))
    })
}

fn answer_buttons(ui: &mut Ui, action: &str) -> Option<bool> {
    let rect = row(ui, CONTROL_HEIGHT);
    button_row(ui, rect, [(Button::new("Cancel"), false), (Button::new(action).primary(true), true)])
}

/// `None` while it stays open. Escape and a click beside it mean no.
fn modal(ctx: &Context, title: &str, contents: impl FnOnce(&mut Ui) -> Option<bool>) -> Option<bool> {
    let frame = Frame::new().fill(Palette::in_context(ctx).card).corner_radius(14.0).inner_margin(18.0);
    let response = Modal::new(Id::unique(title)).frame(frame).show(ctx, |ui| {
        ui.set_width((ctx.content_rect().width() - 64.0).min(360.0));
        heading(ui, title);
        contents(ui)
    });
    response.inner.or(response.should_close().then_some(false))
}
