//! What the player is doing: commands in, events out, and the work that goes on in the background.

mod advice;
mod analysis;
mod autoplay;
mod event;
mod job;
mod library;
mod play;
mod replay;
mod saves;
mod tablebase;

use std::path::PathBuf;
use std::time::Instant;

pub use advice::Advice;
pub use analysis::Analysis;
pub use event::{Event, Notice};
pub use job::{Job, Waker};
pub use play::{Phase, Play, Practice};
pub use replay::Replay;
pub use tablebase::{TableStatus, Tablebase};

use self::autoplay::Autoplay;
use self::library::{Done, Library};
use self::saves::Saves;
use crate::rules::{Direction, Shape};
use crate::store::{Backup, Folders, GameKind, GoalAnswer, Lock, SavedGame, Settings};

/// What the command line asked the window to start with.
#[derive(Clone)]
pub struct Launch {
    pub folders: Folders,
    pub size: Option<Shape>,
    pub practice: Option<Practice>,
    pub import: Option<Import>,
}

/// A game to replay at the launch.
#[derive(Clone)]
pub enum Import {
    Read(Box<SavedGame>),
    /// Read once the window is open, which then says what is wrong with it.
    Unread(PathBuf),
}

/// Something that the player wants done to the game in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Slide(Direction),
    Undo,
    Redo,
    NewGame,
    AnswerGoal(GoalAnswer),
    Resume(Shape),
    ResumePractice,
    Assist(Assist),
    PauseAutoplay,
    /// Yes to the open question.
    Confirm,
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assist {
    Hint,
    Autoplay,
    Step,
}

/// Asked before a command that can't be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    NewGame,
    FirstAssist(Assist),
}

pub struct Session {
    play: Play,
    saves: Saves,
    folders: Folders,
    waker: Waker,
    question: Option<Question>,
    hint: Option<Advice>,
    autoplay: Option<Autoplay>,
    /// The last status of the table that the player was warned of.
    table_warning: Option<String>,
    pub tablebase: Tablebase,
    pub library: Library,
    pub analysis: Analysis,
    pub replay: Option<Replay>,
    /// A backup that passed its check and waits for the player's yes.
    pub checked_backup: Option<Backup>,
    pub notices: Vec<Notice>,
}

/// What one poll found.
#[derive(Default)]
pub struct Polled {
    /// When time alone will next change something.
    pub wake_at: Option<Instant>,
    pub opened_replay: bool,
}

impl Session {
    pub fn open(launch: Launch, waker: Waker) -> Self {
        let Launch { folders, size, practice, import } = launch;
        let mut notices = Vec::new();
        let (saves, mut play) = Saves::open(&folders, Lock::new(&folders), &waker, &mut notices);
        match (practice, size) {
            (Some(practice), _) => play.practise(practice.into_game()),
            (None, Some(size)) => play.resume(size),
            (None, None) => play.show_current(),
        }
        let tablebase = Tablebase::new(folders.exact_table(), &waker);
        let mut session = Self {
            analysis: Analysis::new(play.current().game.shape(), tablebase.brain(), &waker),
            library: Library::new(&folders, &waker),
            play,
            saves,
            folders,
            waker,
            question: None,
            hint: None,
            autoplay: None,
            table_warning: None,
            tablebase,
            replay: None,
            checked_backup: None,
            notices,
        };
        match import {
            Some(Import::Read(game)) => session.open_replay(*game),
            Some(Import::Unread(path)) => session.library.import_file(path),
            None => {}
        }
        session
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    pub fn waker(&self) -> &Waker {
        &self.waker
    }

    pub fn settings(&self) -> Settings {
        *self.play.settings()
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    pub fn hint(&self) -> Option<&Advice> {
        self.hint.as_ref()
    }

    pub fn is_autoplaying(&self) -> bool {
        self.autoplay.as_ref().is_some_and(Autoplay::is_running)
    }

    pub fn save_warnings(&self) -> Vec<String> {
        self.saves.warnings()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.play.events)
    }

    /// Any command takes over from autoplay and withdraws the open question, so no key is ever ignored.
    pub fn apply(&mut self, command: Command) {
        if command == Command::Assist(Assist::Step) && self.autoplay.as_mut().is_some_and(Autoplay::add_step) {
            return;
        }
        self.autoplay = None;
        let question = self.question.take();
        let board_before = *self.play.current().game.board();
        match command {
            Command::Slide(direction) => self.play.slide(&[direction]),
            Command::Undo => self.play.undo(),
            Command::Redo => self.play.redo(),
            Command::NewGame if self.new_game_would_end_one() => self.question = Some(Question::NewGame),
            Command::NewGame => self.play.new_game(),
            Command::AnswerGoal(answer) => self.play.answer_goal(answer),
            Command::Resume(size) => self.play.resume(size),
            Command::ResumePractice => self.play.resume_practice(),
            Command::Assist(_) if !self.play.can_move() => {}
            Command::Assist(assist) if self.play.current().kind == GameKind::Ordinary => {
                self.question = Some(Question::FirstAssist(assist))
            }
            Command::Assist(assist) => self.assist(assist),
            Command::Confirm => match question {
                Some(Question::NewGame) => self.play.new_game(),
                Some(Question::FirstAssist(assist)) => self.assist(assist),
                None => {}
            },
            Command::PauseAutoplay | Command::Dismiss => {}
        }
        if *self.play.current().game.board() != board_before {
            self.hint = None;
        }
    }

    /// From a practice game too, "New game" replaces the ordinary game of that size.
    fn new_game_would_end_one(&self) -> bool {
        let replaced = &self.play.state().sizes[self.play.current().game.shape()].game;
        !self.play.is_guest() && replaced.as_ref().is_some_and(|saved| saved.game.moves() > 0 && !saved.has_ended())
    }

    fn assist(&mut self, assist: Assist) {
        self.play.mark_assisted();
        let (saved, settings, brain) = (self.play.current(), self.play.settings(), self.tablebase.brain());
        match assist {
            Assist::Hint => self.hint = Some(Advice::ask(*saved.game.board(), brain, &self.waker)),
            Assist::Autoplay | Assist::Step => {
                let pace = (assist == Assist::Autoplay).then_some(settings.pace);
                self.autoplay = Some(Autoplay::start(saved, settings.agent, pace, brain, &self.waker));
            }
        }
    }

    /// For changes that don't go through a [`Command`].
    fn interrupt(&mut self) {
        (self.question, self.hint, self.autoplay) = (None, None, None);
    }

    pub fn practise(&mut self, game: SavedGame) {
        self.interrupt();
        self.play.practise(game);
    }

    pub fn set_preferences(&mut self, preferences: Settings) {
        let before = self.settings();
        self.play.set_preferences(preferences);
        if self.is_autoplaying() && (before.agent, before.pace) != (preferences.agent, preferences.pace) {
            self.assist(Assist::Autoplay);
        }
    }

    pub fn restart_clock(&mut self) {
        self.play.restart_clock();
    }

    pub fn reset_records(&mut self, size: Shape) {
        self.play.reset_records(size);
    }

    pub fn refresh_history(&mut self) {
        self.library.refresh(self.play.writer().barrier());
    }

    fn open_replay(&mut self, game: SavedGame) {
        self.keep_import(&game);
        self.replay = Some(Replay::new(game));
    }

    fn keep_import(&self, game: &SavedGame) {
        if game.kind == GameKind::Imported && !game.archived {
            self.play.writer().archive(&SavedGame { archived: true, ..game.clone() });
        }
    }

    pub fn review_current_game(&mut self) {
        self.open_replay(self.play.current().clone());
        self.start_review();
    }

    pub fn start_review(&mut self) {
        if let Some(replay) = &mut self.replay {
            replay.start_review(self.tablebase.brain(), &self.waker);
        }
    }

    pub fn back_up(&mut self, path: PathBuf) {
        self.library.back_up(self.play.state().clone(), self.saves.unopened(), self.play.writer().barrier(), path);
    }

    pub fn restore_checked_backup(&mut self) {
        if let Some(backup) = self.checked_backup.take() {
            self.library.restore(backup, self.play.state().clone(), self.play.writer().barrier());
        }
    }

    /// Picks up what the workers have finished, and makes the moves that are due.
    pub fn poll(&mut self, now: Instant) -> Polled {
        let mut polled = Polled::default();
        if self.saves.need_reopening() {
            self.reopen_saves();
        }
        for done in self.library.poll() {
            match done {
                Done::Told(notice) => self.notices.push(notice),
                Done::Opened(game, request) if !self.library.is_latest(request) => self.keep_import(&game),
                Done::Opened(game, _) => {
                    self.open_replay(*game);
                    polled.opened_replay = true;
                }
                Done::BackupChecked(backup) => self.checked_backup = Some(*backup),
                Done::Restored(state, notice) => {
                    self.interrupt();
                    self.play.restore(*state);
                    self.notices.push(notice);
                }
            }
        }
        self.hint.iter_mut().for_each(Advice::poll);
        self.analysis.poll();
        self.poll_table();
        let replay_due = self.replay.as_mut().and_then(|replay| replay.poll(now));
        polled.wake_at = self.poll_autoplay(now).into_iter().chain(replay_due).min();
        polled
    }

    fn poll_autoplay(&mut self, now: Instant) -> Option<Instant> {
        let directions = self.autoplay.as_mut()?.take_due(now);
        if !directions.is_empty() {
            self.hint = None;
            self.play.slide(&directions);
        }
        self.autoplay.take_if(|autoplay| autoplay.is_finished() || !self.play.can_move());
        // More may be waiting than one frame takes.
        self.autoplay.as_ref()?.wake_at(now).or((!directions.is_empty()).then_some(now))
    }

    fn poll_table(&mut self) {
        self.tablebase.poll();
        if let TableStatus::Failed(text) = self.tablebase.status()
            && self.table_warning.as_ref() != Some(&text)
        {
            self.notices.push(Notice::warning(format!("{text} You can solve 3×3 again in the settings.")));
            self.table_warning = Some(text);
        }
    }

    /// Goes on from what is on disk, on the board that is showing.
    fn reopen_saves(&mut self) {
        self.interrupt();
        self.play.writer().barrier().wait();
        let (saves, play) = Saves::open(&self.folders, self.saves.lock.clone(), &self.waker, &mut self.notices);
        self.saves = saves;
        let before = std::mem::replace(&mut self.play, play);
        if before.settings().practising {
            self.play.practise(before.current().clone());
        } else {
            self.play.resume(before.settings().size);
        }
        if !before.is_guest() {
            self.play.archive_displaced(before.state());
            self.notices
                .push(Notice::info("Your saved games are back. Any game that they replaced is in the history."));
        }
    }
}

#[cfg(test)]
pub mod tests;
