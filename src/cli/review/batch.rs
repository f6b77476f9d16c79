//! The games that `review` was given.

use std::path::{Path, PathBuf};

use engine::Judge;
use store::SavedGame;
use store::game_file::{self, GameFileError};

use crate::cli::Failure;
use crate::cli::agents::Reviewer;
use crate::cli::causes::no_game;
use crate::cli::output::warn;

pub struct Found {
    pub file: PathBuf,
    /// The game's number, from 1, if its file has several.
    pub number: Option<usize>,
    pub saved: SavedGame,
}

#[derive(Default)]
pub struct Batch {
    /// There is at least one game.
    pub games: Vec<Found>,
    /// One file was named, and it has one game.
    pub is_single: bool,
    unread: usize,
}

impl Batch {
    /// Of several files, one that can't be read is named and keeps no other from its review.
    pub fn read(paths: &[PathBuf]) -> Result<Self, Failure> {
        let mut batch = Self::default();
        if let [file] = paths
            && !file.is_dir()
        {
            batch.add(file).map_err(|cause| Failure::on("can't open", file, no_game(&cause)))?;
            return Ok(Self { is_single: batch.games.len() == 1, ..batch });
        }
        for path in paths {
            let is_folder = path.is_dir();
            let files = if is_folder { game_file::files_in(path) } else { Ok(vec![path.clone()]) };
            for file in files.map_err(|cause| Failure::on("can't open", path, cause))? {
                match batch.add(&file) {
                    Ok(()) => {}
                    Err(cause) if is_folder && cause.is_no_game() => {
                        warn(&format!("passed over {}, which has no game", file.display()));
                    }
                    Err(cause) => {
                        warn(&format!("can't open {}: {}", file.display(), no_game(&cause)));
                        batch.unread += 1;
                    }
                }
            }
        }
        match paths {
            _ if !batch.games.is_empty() => Ok(batch),
            [folder] => Err(Failure::on("can't review", folder, "it is a folder with no game that can be read")),
            _ => Err(Failure::input("no game is left to review")),
        }
    }

    fn add(&mut self, file: &Path) -> Result<(), GameFileError> {
        let games = game_file::read_games(file)?;
        let are_several = games.len() > 1;
        let found = |(number, saved)| Found { file: file.to_owned(), number: are_several.then_some(number), saved };
        self.games.extend((1..).zip(games).map(found));
        Ok(())
    }

    /// The judge that was asked for, if it knows every game's board. Asking for a peer gives that of the median game.
    pub fn judge(&self, asked: Reviewer) -> Result<Judge, Failure> {
        let mut ends = Vec::from_iter(self.games.iter().map(|found| found.saved.game.board()));
        ends.sort_by_key(|board| board.biggest_tile());
        let judges: Vec<_> = ends.into_iter().map(|end| asked.judge(end)).collect::<Result<_, _>>()?;
        Ok(judges[judges.len() / 2])
    }

    pub fn all_were_read(&self) -> Result<(), Failure> {
        match self.unread {
            0 => Ok(()),
            1 => Err(Failure::input("one file could not be read")),
            files => Err(Failure::input(format!("{files} files could not be read"))),
        }
    }
}
