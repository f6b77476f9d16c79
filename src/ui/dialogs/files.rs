//! Choosing a file: with the system's dialog, or by typing its path where there is none.

use std::path::PathBuf;
use std::pin::Pin;
use std::time::{Duration, Instant};

use egui::Ui;
use store::game_file::Format;

use super::modal::{answer_buttons, is_entered};
use crate::session::{CloseCommand, Job, LibraryCommand, Session};
use crate::ui::page::Page;
use crate::ui::prompt::{FileAction, Prompt};
use crate::ui::widgets::{note, text_field};
use crate::ui::words::say;

/// Without a desktop portal or zenity, rfd answers "cancelled" at once. No person is this quick.
const FASTEST_CANCEL: Duration = Duration::from_millis(400);

enum Picked {
    Paths(Vec<PathBuf>),
    Cancelled,
    NoDialog,
}

/// An open dialog of the system's.
pub struct Picker {
    action: FileAction,
    job: Job<Picked>,
}

impl Picker {
    /// The dialog is made here, as macOS needs, and awaited on a worker, so the window stays alive.
    /// It has no filter, since a game is told by its contents and macOS can't offer "All files" beside one.
    pub fn open(action: FileAction, parent: Option<&eframe::Frame>, session: &Session) -> Self {
        let mut dialog = rfd::AsyncFileDialog::new().set_title(title(&action));
        if let Some(parent) = parent {
            dialog = dialog.set_parent(parent);
        }
        let opened = Instant::now();
        let answer: Pin<Box<dyn Future<Output = Option<Vec<rfd::FileHandle>>> + Send>> =
            match (&action, suggested_name(&action, session)) {
                (_, Some(name)) => Box::pin(as_list(dialog.set_file_name(name).save_file())),
                (FileAction::Import, _) => Box::pin(dialog.pick_files()),
                (FileAction::ImportFolder, _) => Box::pin(as_list(dialog.pick_folder())),
                _ => Box::pin(as_list(dialog.pick_file())),
            };
        let job = Job::once(session.waker(), move |_| match pollster::block_on(answer) {
            Some(files) => Picked::Paths(files.iter().map(|file| file.path().to_owned()).collect()),
            None if opened.elapsed() < FASTEST_CANCEL => Picked::NoDialog,
            None => Picked::Cancelled,
        });
        Self { action, job }
    }

    /// Returns whether the dialog has closed.
    pub fn poll(&mut self, page: Page) -> bool {
        match self.job.next_answer() {
            Some(Picked::Paths(paths)) => match &paths[..] {
                [] => {}
                [path] => run(self.action.clone(), path.clone(), page),
                _ => page.send(LibraryCommand::Import(paths)),
            },
            Some(Picked::NoDialog) => {
                let path = home_folder().join(suggested_name(&self.action, page.session).unwrap_or_default());
                page.ask(Prompt::Path(self.action.clone(), path.to_string_lossy().into_owned()));
            }
            Some(Picked::Cancelled) => {}
            None => return self.job.is_finished(),
        }
        true
    }
}

async fn as_list<T>(one: impl Future<Output = Option<T>>) -> Option<Vec<T>> {
    one.await.map(|one| vec![one])
}

pub fn title(action: &FileAction) -> String {
    match action {
        FileAction::Import | FileAction::ImportFolder => say!("import-title"),
        FileAction::Export(..) => say!("export-title"),
        FileAction::BackUp | FileAction::SaveElsewhere => say!("back-up-title"),
        FileAction::Restore => say!("restore"),
    }
}

/// A name for the file, if one is to be written.
fn suggested_name(action: &FileAction, session: &Session) -> Option<String> {
    match action {
        FileAction::Export(saved, format) => {
            Some(format!("2048-{}-{}.{}", saved.game.shape().key(), saved.game.score(), format.extension()))
        }
        FileAction::BackUp | FileAction::SaveElsewhere => {
            Some(format!("twenty48-backup-{}.ron", session.clock().today()))
        }
        FileAction::Import | FileAction::ImportFolder | FileAction::Restore => None,
    }
}

pub fn run(action: FileAction, path: PathBuf, page: Page) {
    page.send(match action {
        FileAction::Import | FileAction::ImportFolder => LibraryCommand::Import(vec![path]),
        FileAction::Export(saved, format) if Format::of_path(&path).is_err() => {
            // The dialog asked about replacing a file only for the name without its extension.
            let path = path.with_added_extension(format.extension());
            if path.exists() {
                return page.ask(Prompt::Replace(saved, path));
            }
            LibraryCommand::Export(saved, path)
        }
        FileAction::Export(saved, _) => LibraryCommand::Export(saved, path),
        FileAction::BackUp => LibraryCommand::BackUp(path),
        FileAction::SaveElsewhere => return page.send(CloseCommand::SaveElsewhere(path)),
        FileAction::Restore => LibraryCommand::CheckBackup(path),
    });
}

fn home_folder() -> PathBuf {
    std::env::home_dir().unwrap_or_default()
}

pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches('"');
    text.strip_prefix("~/").map_or_else(|| text.into(), |rest| home_folder().join(rest))
}

pub fn ask_for_path(ui: &mut Ui, action: &FileAction, path: &mut String) -> Option<bool> {
    note(ui, &say!("path-text"));
    let field = text_field(ui, &say!("path"), path, "");
    let entered = is_entered(ui, &field);
    let verb = match action {
        FileAction::Import | FileAction::ImportFolder | FileAction::Restore => say!("path-open"),
        _ if typed_path(path).is_file() => say!("path-replace"),
        _ => say!("path-save"),
    };
    answer_buttons(ui, &verb).or(entered.then_some(true))
}
