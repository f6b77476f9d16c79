//! The players' cases, as far as they need no picture.

mod activities;
mod agents;
mod analysis;
mod assists;
mod backups;
mod claims;
mod clock;
mod closing;
mod disk_changes;
mod guided;
mod history;
mod learning;
mod live_coach;
mod modes;
mod path;
mod playing;
#[cfg(unix)]
mod programs;
mod reviews;
mod saving;
mod stages;
mod training;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rules::testing::board;
use rules::{Board, Direction, Game, Mode, Shape};
use store::{Folders, GameKind, GoalAnswer, Loaded, Lock, Records, SavedGame, Slot, State, Writer};

pub use self::clock::TestClock;
pub use self::stages::engine_game;
use super::*;

const CLASSIC: Slot = Slot::Game(Shape::Four, Mode::Classic);

/// A careless player soon loses this, and with it a good chance of 2048. Sliding up gives up the corner.
pub const PROMISING: &str = "0000 0120 1345 789a";

/// A few merges from 32768, and quickly solved. Right makes it in about nine tries of ten, and up in two.
pub const LAST_STAGE: &str = "0110 2446 79ab 8cde";

pub fn launch(folder: &Path) -> Launch {
    Launch {
        folders: Folders::within(folder),
        window: Settings::default().window,
        language: None,
        clock: Arc::new(SystemClock),
        shape: None,
        mode: None,
        practice: None,
        import: None,
        program: None,
    }
}

pub fn open(folder: &Path) -> Session {
    Session::open(launch(folder), Arc::new(|| {}))
}

/// Stores an ordinary game that stands at `position`, as if it had been played up to there.
pub fn store_game(folder: &Path, position: &str) {
    let (folders, board) = (Folders::within(folder), formats::position::parse(position).unwrap());
    let Loaded { mut state, files, .. } = State::load(&folders);
    state.settings.shape = board.shape();
    let slot = state.slot_in_play();
    state[slot].game = Some(SavedGame::new(Game::from_position(board), 1, GameKind::Ordinary));
    let writer = Writer::start(&folders, Lock::new(&folders), || {});
    writer.adopt(files);
    [Slot::Settings, slot].into_iter().for_each(|slot| writer.save(slot, &state));
}

fn open_at(folder: &Path, position: &str) -> Session {
    store_game(folder, position);
    open(folder)
}

/// A folder in the place of a save, whose slot then can't be read or written. Permissions wouldn't stop the root user.
pub struct Obstacle(PathBuf);

impl Obstacle {
    fn instead_of(save: PathBuf) -> Self {
        std::fs::remove_file(&save).unwrap();
        std::fs::create_dir(&save).unwrap();
        Self(save)
    }

    pub fn before_saves(session: &mut Session) -> Self {
        session.flush();
        Self::instead_of(session.library().folders().data.join(CLASSIC.file_name()))
    }

    /// The good copy has what the save had.
    pub fn remove(self) {
        std::fs::remove_dir(self.0).unwrap();
    }
}

/// The deadline is only there so that a fault fails instead of hanging.
pub fn eventually(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !is_done() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

impl Session {
    pub fn game(&self) -> &Game {
        &self.play.current().game
    }

    fn board(&self) -> Board {
        *self.game().board()
    }

    fn records(&self) -> Records {
        self.play.records(self.game().shape(), self.play.mode()).clone()
    }

    /// Lists these games without writing their files.
    pub fn pretend_history(&mut self, games: Vec<store::Summary>) {
        self.library.set_listing(store::Listing { games, unreadable: Vec::new() });
    }

    pub fn add_past_game(&self, game: &SavedGame) {
        self.play.writer().archive(game);
    }

    /// Makes `moves` legal moves, or fewer if the game ends.
    pub fn make_moves(&mut self, moves: usize) {
        for turn in 0..moves {
            let legal = Direction::ALL
                .into_iter()
                .cycle()
                .skip(turn)
                .take(4)
                .find(|&direction| self.board().slide(direction).is_some());
            let Some(direction) = legal else { return };
            self.apply(PlayCommand::Slide(direction));
        }
    }

    /// Empties the queue, and keeps the events on the board in play.
    fn board_events(&mut self) -> Vec<BoardEvent> {
        let in_play = |event| if let Event::Board(Activity::Play, event) = event { Some(event) } else { None };
        self.take_events().into_iter().filter_map(in_play).collect()
    }

    /// Empties the queue, and keeps the notices.
    fn notices(&mut self) -> Vec<Notice> {
        let notice = |event| if let Event::Notice(notice) = event { Some(notice) } else { None };
        self.take_events().into_iter().filter_map(notice).collect()
    }

    fn next_notice(&mut self) -> Notice {
        let mut notices = Vec::new();
        eventually(|| {
            self.poll();
            notices = self.notices();
            !notices.is_empty()
        });
        notices.remove(0)
    }

    fn set_preferences(&mut self, preferences: Settings) {
        self.apply(Command::SetPreferences(Box::new(preferences)));
    }

    fn is_stepping(&self) -> bool {
        self.playing.due().is_some()
    }

    fn allow_undo(&mut self) {
        self.set_preferences(Settings { undo: true, ..Settings::clone(self.settings()) });
    }

    fn flush(&self) {
        self.play.writer().barrier().wait();
    }

    fn relaunch(self) -> Self {
        let folder = self.library().folders().data.clone();
        drop(self);
        open(&folder)
    }

    fn poll_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        eventually(|| {
            self.poll();
            is_done(self)
        });
    }

    /// The length of each past game, shortest first.
    fn moves_in_history(&mut self) -> Vec<usize> {
        let mut lengths: Vec<_> = self.history().iter().map(|game| game.moves).collect();
        lengths.sort_unstable();
        lengths
    }

    fn history(&mut self) -> Vec<store::Summary> {
        let revision = self.library.revision();
        self.library.refresh(&self.play);
        self.poll_until(|session| session.library.revision() > revision);
        self.library.listing().unwrap().games.clone()
    }
}
