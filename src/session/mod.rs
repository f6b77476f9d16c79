//! What the player is doing: commands in, events out, and the work that goes on in the background.
//!
//! A front end changes a session only through [`Session::apply`] and [`Session::poll`].

mod activity;
mod analysis;
mod assists;
mod autoplay;
mod claims;
mod clock;
mod closing;
mod command;
mod event;
mod files;
mod job;
mod launch;
mod learn;
mod library;
mod lines;
mod notice;
mod own_program;
mod play;
mod playing;
mod pondering;
mod replay;
mod reviews;
mod runs;
mod saves;
mod seed;
mod tablebase;
mod work;
mod zoom;

use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Instant;

pub use activity::Activity;
pub use analysis::{Analysis, AnalysisCommand, Listing, Variation};
pub use assists::Remark;
pub use clock::{Clock, SharedClock, SystemClock};
pub use closing::{CloseCommand, Closing};
pub use command::{Assist, Command, LibraryCommand, PlayCommand, Question, ReplayCommand};
pub use event::{BoardEvent, Event};
pub use job::{Job, Wake, Waker};
pub use launch::{Import, Launch};
pub use learn::{
    ChallengeEnd, ChallengeHint, ChallengeRun, Exercise, Feedback, LearnCommand, Outcome, Quiz, Sequel, Shelf, Subject,
    Topic, Training,
};
pub use lines::{LineCommand, Lines, Side};
pub use notice::{Attempt, Cause, Failure, Notice};
pub use own_program::OwnProgram;
pub use play::{Feat, Phase, Play, Race, sprint_targets};
pub use pondering::Pondering;
pub use replay::{Focus, Replay, Try};
pub use reviews::{GameReview, Scene, StageRow, Trend, Usual};
pub use runs::Runs;
pub use store::Practice;
use store::game_file::Input;
use store::{Backup, Folders, Settings};
pub use work::{Task, Work};

use self::activity::Screen;
use self::assists::Assists;
use self::claims::Claims;
use self::closing::Close;
use self::event::Events;
use self::learn::Learn;
use self::library::Library;
use self::saves::Saves;
use self::tablebase::Tablebase;

pub struct Session {
    folders: Folders,
    clock: SharedClock,
    waker: Waker,
    events: Events,
    queue: Receiver<Event>,
    screen: Screen,
    play: Play,
    saves: Saves,
    assists: Assists,
    lines: Option<Lines>,
    tablebase: Tablebase,
    library: Library,
    claims: Claims,
    learn: Learn,
    analysis: Analysis,
    replay: Option<Replay>,
    reviews: Vec<GameReview>,
    checked_backup: Option<(PathBuf, Backup)>,
    close: Option<Close>,
}

impl Session {
    pub fn open(launch: Launch, wake: Wake) -> Self {
        let waker = Waker::new(wake);
        let Launch { folders, clock, shape, mode, practice, import, program, window: _, language: _ } = launch;
        let (events, queue) = Events::queue();
        let (saves, mut play) = Saves::open(&folders, &waker, &clock, &events);
        match (practice, shape, mode) {
            (Some(practice), ..) => play.practise(practice.into_game(seed::next_seed)),
            (None, None, None) => play.show_current(),
            (None, ..) => play.resume(shape.unwrap_or(play.settings().shape), mode.unwrap_or_default()),
        }
        let tablebase = Tablebase::new(&folders, &waker, events.clone());
        let mut session = Self {
            analysis: Analysis::new(*play.current().game.board(), tablebase.tables(), &waker, events.clone()),
            library: Library::new(&folders, play.writer().history(), &waker),
            folders,
            clock,
            waker,
            events,
            queue,
            screen: Screen::default(),
            play,
            saves,
            assists: Assists::with(program),
            lines: None,
            tablebase,
            learn: Learn::default(),
            claims: Claims::default(),
            replay: None,
            reviews: Vec::new(),
            checked_backup: None,
            close: None,
        };
        session.reopen_analysis();
        match import {
            Some(Import::Read(Input::Games(games))) => session.open_games(games),
            Some(Import::Read(Input::Position(board))) => session.apply(AnalysisCommand::SetBoard(board)),
            Some(Import::Read(Input::Analysis(tree))) => session.apply(AnalysisCommand::Open(tree)),
            Some(Import::Unread(path)) => session.library.import_files(vec![path]),
            None => {}
        }
        session
    }

    pub fn apply(&mut self, command: impl Into<Command>) {
        match command.into() {
            Command::Play(command) => self.apply_to_game(command),
            Command::Replay(command) => self.apply_to_replay(command),
            Command::Analysis(command) => self.apply_to_analysis(command),
            Command::Library(command) => self.apply_to_library(command),
            Command::Learn(command) => self.apply_to_learning(command),
            Command::Line(command) => {
                self.lines.iter_mut().for_each(|lines| lines.apply(command, self.clock.monotonic()))
            }
            Command::Close(command) => self.apply_to_closing(command),
            Command::Open(activity) => self.open_activity(activity),
            Command::Back => self.go_back(),
            Command::Confirm => self.confirm(),
            Command::Dismiss => _ = self.screen.withdraw_question(),
            Command::Paste(text) => self.open_text(Attempt::ImportText, text),
            Command::SetPreferences(preferences) => self.set_preferences(*preferences),
            Command::ChooseProgram(is_chosen) => self.choose_program(is_chosen),
            Command::SetSprintTarget(shape, target) => self.play.set_sprint_target(shape, target),
            Command::ResetRecords(shape, mode) => self.play.reset_records(shape, mode),
        }
        self.follow_script();
    }

    /// Picks up what the workers have finished, and makes the moves that are due.
    /// Returns when time alone will next change something.
    pub fn poll(&mut self) -> Option<Instant> {
        let now = self.clock.monotonic();
        if self.waker.take_panic() {
            // A hint that will never come would look like one that is being thought about.
            if self.hint().is_some_and(|hint| hint.latest().is_none()) {
                self.assists.drop_hint();
            }
            self.events.notice(Notice::WorkerFailed);
        }
        self.poll_saves();
        self.poll_files();
        let analysis_due = self.poll_analysis(now);
        self.poll_learning();
        // Autoplay's worker is some moves ahead, so it may be in a hard stage before the board is.
        self.tablebase.poll(self.shows_hard_stage() || self.is_deep_engine_playing());
        let replay_due = self.replay.as_mut().and_then(|replay| replay.poll(now));
        let clock_due = self.play.poll().filter(|_| self.activity() == Activity::Play).map(|wait| now + wait);
        let autoplay_due = self.poll_assists(now);
        self.poll_reviews();
        self.poll_claims();
        self.follow_script();
        let line_due = self.lines.as_mut().and_then(|lines| lines.poll(now));
        [analysis_due, autoplay_due, replay_due, line_due, clock_due, self.poll_closing(now)]
            .into_iter()
            .flatten()
            .min()
    }

    /// All that has happened since the last call, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.queue.try_iter().collect()
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn settings(&self) -> &Settings {
        self.play.settings()
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The work on files that is in flight, oldest first.
    pub fn work(&self) -> impl Iterator<Item = Work> {
        self.library.work()
    }

    /// Closing the window doesn't wait for this work.
    pub fn solving_tables(&self) -> impl Iterator<Item = Work> {
        self.tablebase.work()
    }

    /// A backup that passed its check and waits for the player's yes.
    pub fn checked_backup(&self) -> Option<&Backup> {
        self.checked_backup.as_ref().map(|(_, backup)| backup)
    }

    /// What stands between the player and a saved game, for as long as it does.
    pub fn save_warnings(&self) -> Vec<Notice> {
        self.saves.warnings()
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    pub fn clock(&self) -> &dyn Clock {
        &*self.clock
    }

    pub fn waker(&self) -> &Waker {
        &self.waker
    }
}

#[cfg(test)]
pub mod tests;
