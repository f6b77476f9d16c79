//! Reading many games at once, on a worker.

use std::collections::HashSet;
use std::path::PathBuf;

use store::game_file::{self, Input};
use store::{History, SavedGame, Watch};

use crate::session::message::Message;
use crate::session::notice::{Attempt, Failure, Notice};

/// Takes the history's copy of each game that was imported before, so that the game keeps its date.
pub fn as_known(games: Vec<SavedGame>, history: &History) -> Input {
    Input::Games(games.into_iter().map(|game| history.read(game.id).unwrap_or(game)).collect())
}

/// The files that give no game are counted, and one of them is named: a damaged game rather than some other file.
pub fn many(paths: Vec<PathBuf>, request: u64, history: &History, watch: &mut Watch) -> Result<Vec<Message>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        let inside = if path.is_dir() { game_file::files_in(&path) } else { Ok(vec![path.clone()]) };
        files.extend(inside.map_err(|cause| Attempt::ImportFile(path).failed(cause))?);
    }
    let (mut games, mut failures, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for (done, file) in files.iter().enumerate() {
        if watch(done as f32 / files.len() as f32).is_err() {
            return Ok(Vec::new());
        }
        match game_file::read_games(file) {
            Ok(found) => games.extend(found.into_iter().filter(|game| seen.insert(game.id))),
            Err(cause) => failures.push((cause.is_no_game(), Attempt::ImportFile(file.clone()).failed(cause))),
        }
    }
    let count = (failures.len() > 1).then_some(Notice::NotImported(failures.len()));
    let named = failures.into_iter().min_by_key(|&(is_no_game, _)| is_no_game).map(|(_, why)| Notice::Failed(why));
    let notices = named.or(games.is_empty().then_some(Notice::NoGames)).into_iter().chain(count);
    let opened = (!games.is_empty()).then(|| Message::Opened { input: as_known(games, history), request });
    Ok(opened.into_iter().chain(notices.map(Message::Notice)).collect())
}
