//! The words for the session's notices.

use std::path::Path;

use crate::formats::grouped;
use crate::session::{Attempt, Failure, Notice};
use crate::store::{SaveFailure, Trouble};

fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Failed(failed) => failure(failed),
        Notice::Exported(path) => format!("Exported to {}.", path.display()),
        Notice::BackedUp { path, .. } if !notice.is_warning() => format!("Backed up to {}.", path.display()),
        Notice::BackedUp { path, files, past_games } => {
            let games = (*past_games > 0).then(|| format!("{} of the past games", grouped(*past_games)));
            let left_out: Vec<_> = files.iter().map(|slot| slot.file_name()).chain(games).collect();
            format!("Backed up to {}, without what can't be read: {}.", path.display(), left_out.join(", "))
        }
        Notice::Restored(before) => {
            format!("Restored. What was here before is in {}, in the data folder.", name(before))
        }
        Notice::SaveTrouble(slot, trouble) => save_trouble(&slot.file_name(), trouble),
        Notice::SavingFails(SaveFailure { path, fault }) => {
            format!("Can't save {}: {fault}. Play on; saving resumes when it can.", path.display())
        }
    }
}

fn save_trouble(file: &str, trouble: &Trouble) -> String {
    match trouble {
        Trouble::Untouchable(cause) => {
            format!("{file} can't be opened: {cause}. It is left as it is. What belongs in it is not being saved.")
        }
        Trouble::Damaged { aside, recovered: true } => {
            format!("{file} is damaged, so its last good copy was opened. The damaged file is kept as {}.", name(aside))
        }
        Trouble::Damaged { aside, recovered: false } => {
            format!("{file} is damaged and has no good copy. The damaged file is kept as {}.", name(aside))
        }
        Trouble::Replaced => format!(
            "{file} was changed outside this window. Your best records are kept, and a game that lost its place is in the history."
        ),
    }
}

pub fn failure(Failure { attempt, cause }: &Failure) -> String {
    let cause: &crate::session::Cause = cause;
    match attempt {
        Attempt::ListHistory => format!("Can't list the history: {cause}."),
        Attempt::OpenGame => format!("Can't open that game: {cause}."),
        Attempt::DeleteGame => format!("Can't delete that game: {cause}."),
        Attempt::ImportFile(path) => format!("Can't import {}: {cause}.", name(path)),
        Attempt::ImportText => format!("Can't import the pasted text: {cause}."),
        Attempt::Paste => format!("The pasted text is not a position or a game: {cause}."),
        Attempt::Export(path) => format!("Can't export to {}: {cause}.", name(path)),
        Attempt::BackUp(path) => format!("Can't back up to {}: {cause}.", name(path)),
        Attempt::ReadBackup(path) => format!("Can't restore from {}: {cause}.", name(path)),
        Attempt::RestoreHistory => format!("Can't restore the history: {cause}."),
        Attempt::OpenTable => format!("The 3×3 table is not used: {cause}. You can solve 3×3 again in the settings."),
        Attempt::Solve => format!("Solving failed: {cause}."),
        Attempt::DeleteTable => format!("The 3×3 table can't be deleted: {cause}."),
    }
}
