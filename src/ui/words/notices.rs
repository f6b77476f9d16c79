//! The session's notices.

use std::path::Path;

use engine::Forfeit;
use engine::exact::TableError;
use formats::quoted;
use rules::TurnError;
use store::{JournalFault, Trouble};

use super::{fault, game_file, io_error, other_rules, say};
use crate::session::{Attempt, Cause, Failure, Notice};

fn name(path: &Path) -> String {
    formats::shown(path.file_name().unwrap_or(path.as_os_str()).display())
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Failed(failed) => failure(failed),
        Notice::NowAssisted => say!("notice-now-assisted"),
        Notice::Kept(name) => say!("notice-kept", name = name.as_str()),
        Notice::NotImported(files) => say!("notice-not-imported", files = *files),
        Notice::NoGames => say!("notice-no-games"),
        Notice::NoHelp => say!("notice-no-help"),
        Notice::WorkerFailed => say!("notice-worker-failed"),
        Notice::Forfeited(agent, how) => say!("notice-forfeit", agent = agent.as_str(), cause = forfeit(how)),
        &Notice::OtherRules { four_share } => other_rules(four_share),
        Notice::Imported { games } => say!("notice-imported", games = *games),
        Notice::Exported(path) => say!("notice-exported", path = path.as_path()),
        Notice::BackedUp { path, files, past_games } => {
            let (path, games) = (path.as_path(), *past_games);
            let files = files.iter().map(|slot| slot.file_name()).collect::<Vec<_>>().join(", ");
            match (files.is_empty(), games) {
                (true, 0) => say!("notice-backed-up", path),
                (true, _) => say!("notice-backed-up-without-games", path, games),
                (false, _) => say!("notice-backed-up-without-files", path, files, games),
            }
        }
        Notice::Restored(before) => say!("notice-restored", file = name(before)),
        Notice::SaveTrouble(slot, trouble) => {
            let file = slot.file_name();
            match trouble {
                Trouble::Untouchable(cause) => say!("notice-untouchable", file, cause = fault(cause)),
                Trouble::Journal { aside, fault: JournalFault::Damaged } => {
                    say!("notice-journal-damaged", file = slot.journal_name(), aside = name(aside))
                }
                Trouble::Journal { aside, fault: JournalFault::Orphaned } => {
                    say!("notice-journal-orphaned", file = slot.journal_name(), aside = name(aside))
                }
                Trouble::Replaced => say!("notice-replaced", file),
                Trouble::Damaged { aside, recovered: true } => say!("notice-recovered", file, aside = name(aside)),
                Trouble::Damaged { aside, recovered: false } => say!("notice-damaged", file, aside = name(aside)),
            }
        }
        Notice::SaveReadable(slot) => say!("notice-readable", file = slot.file_name()),
        Notice::SavingFails(failure) => {
            say!("notice-saving-fails", path = failure.path.as_path(), cause = fault(&failure.fault))
        }
    }
}

pub fn failure(failure: &Failure) -> String {
    let cause = cause(&failure.cause);
    match &failure.attempt {
        Attempt::ListHistory => say!("failed-list-history", cause),
        Attempt::OpenGame => say!("failed-open-game", cause),
        Attempt::OpenKept => say!("failed-open-kept", cause),
        Attempt::Claim => say!("failed-claim", cause),
        Attempt::DeleteGame => say!("failed-delete-game", cause),
        Attempt::ImportFile(path) => say!("failed-import-file", file = name(path), cause),
        Attempt::Paste => say!("failed-paste", cause),
        Attempt::Export(path) => say!("failed-export", file = name(path), cause),
        Attempt::BackUp(path) => say!("failed-back-up", file = name(path), cause),
        Attempt::ReadBackup(path) => say!("failed-read-backup", file = name(path), cause),
        Attempt::RestoreHistory => say!("failed-restore-history", cause),
        &Attempt::Solve(shape) => say!("failed-solve", shape, cause),
    }
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::Io(error) | Cause::Table(TableError::Io(error)) => io_error(error),
        Cause::File(error) => fault(error),
        Cause::GameFile(error) => game_file(error),
        Cause::Table(TableError::Damaged) => say!("cause-damaged"),
        Cause::Table(TableError::Version(version)) => say!("cause-other-version", version = *version),
    }
}

fn forfeit(forfeit: &Forfeit) -> String {
    match forfeit {
        Forfeit::Illegal(TurnError::Blocked(blocked)) => say!("cause-no-legal-answer", answer = quoted(blocked.name())),
        Forfeit::Unknown(answer) | Forfeit::Endless(answer) => say!("cause-no-direction", answer = answer.as_str()),
        Forfeit::Silent(time) | Forfeit::Unfinished(time, _) => say!("cause-no-answer", seconds = time.as_secs()),
        Forfeit::NoMove | Forfeit::Illegal(_) | Forfeit::Ended(_) => say!("cause-program-ended"),
        Forfeit::Unstartable(detail) => say!("cause-program-unstartable", detail = detail.as_str()),
    }
}
