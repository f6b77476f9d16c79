//! What the player is doing: commands in, events out, and the work that goes on in the background.
//!
//! A front end changes a session only through [`Session::apply`] and [`Session::poll`]. The session itself only
//! routes: each part owns its state and its jobs, and reaches the others by a [`Message`].

mod analysis;
mod claims;
mod clock;
mod closing;
mod command;
mod event;
mod exercise;
mod job;
mod launch;
mod learn;
mod library;
mod lines;
mod message;
mod navigation;
mod notice;
mod play;
mod playback;
mod playing;
mod polling;
mod pondering;
mod replay;
mod reviews;
mod routing;
mod runs;
mod seed;
mod services;
mod tables;

use std::sync::mpsc::{self, Receiver};

pub use analysis::{Analysis, Listing, Variation};
pub use clock::{Clock, SystemClock};
pub use closing::Closing;
pub use command::*;
pub use event::{BoardEvent, Event};
pub use exercise::Ending;
pub use job::{Job, Wake, Waker};
pub use launch::{Import, Launch};
pub use learn::{AnyExercise, ChallengeHint, ChallengeRun, Feedback, Quiz, Topic, Training};
pub use library::{Task, Work};
pub use lines::Lines;
pub use notice::{Attempt, Cause, Failure, Notice};
pub use play::{Feat, Phase, Play, Race, sprint_targets};
pub use playing::{Guide, OwnProgram};
pub use pondering::Pondering;
pub use replay::{Replay, Viewing};
pub use reviews::{GameReview, StageRow, Trend};
pub use runs::Runs;
pub use store::Practice;
use store::Settings;

use self::claims::Claims;
use self::closing::Close;
use self::learn::{Learn, Progress};
use self::library::Library;
use self::message::Message;
use self::navigation::Screen;
use self::playing::Playing;
use self::reviews::Reviews;
use self::services::Services;
use self::tables::Tables;

pub struct Session {
    services: Services,
    events: Receiver<Event>,
    messages: Receiver<Message>,
    screen: Screen,
    // The activities borrow these three for the length of a command.
    play: Play,
    library: Library,
    reviews: Reviews,
    playing: Playing,
    analysis: Analysis,
    replay: Option<Replay>,
    learn: Learn,
    claims: Claims,
    close: Option<Close>,
}

impl Session {
    pub fn open(launch: Launch, wake: Wake) -> Self {
        let Launch { folders, clock, shape, mode, practice, import, program, window: _, language: _ } = launch;
        let ((tell, events), (post, messages), waker) = (mpsc::channel(), mpsc::channel(), Waker::new(wake));
        let tables = Tables::new(folders.clone(), waker.clone(), tell.clone());
        let services = Services { clock, waker, tables, events: tell, messages: post };
        let mut play = Play::open(&folders, &services);
        match (practice, shape, mode) {
            (Some(practice), ..) => play.practise(practice.into_game(seed::next_seed)),
            (None, None, None) => play.show_current(),
            (None, ..) => play.resume(shape.unwrap_or(play.settings().shape), mode.unwrap_or_default()),
        }
        let mut session = Self {
            screen: Screen::default(),
            library: Library::new(folders, play.writer().history().clone(), &services),
            reviews: Reviews::new(&services),
            playing: Playing::new(program, &play, &services),
            analysis: Analysis::new(*play.current().game.board(), &services),
            replay: None,
            learn: Learn::new(&services),
            claims: Claims::new(play.writer().history().clone(), &services),
            close: None,
            play,
            services,
            events,
            messages,
        };
        Analysis::load(&session.play, &mut session.library);
        match import {
            Some(Import::Read(input)) => session.open_input(input),
            Some(Import::Unread(path)) => session.library.import_files(vec![path]),
            None => {}
        }
        session.settle();
        session
    }

    /// All that has happened since the last call, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.events.try_iter().collect()
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn settings(&self) -> &Settings {
        self.play.settings()
    }

    pub fn playing(&self) -> &Playing {
        &self.playing
    }

    pub fn remark(&self) -> Option<&coach::Remark> {
        self.playing.coach.remark(&self.play)
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// The review that the open replay shows.
    pub fn review(&self) -> Option<&GameReview> {
        self.replay.as_ref()?.review(&self.reviews)
    }

    /// The review of the game in play, once that has ended.
    pub fn review_of_ending(&self) -> Option<&GameReview> {
        self.reviews.of_ending(&self.play)
    }

    /// The index of the move at which the game in play turned, once it has ended and is reviewed.
    pub fn turning_point(&self) -> Option<usize> {
        Some(self.review_of_ending()?.findings()?.story.turning_point()?.index)
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn learn(&self) -> &Learn {
        &self.learn
    }

    pub fn progress(&self) -> Progress<'_> {
        self.learn.progress(&self.play)
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn claims(&self) -> &Claims {
        &self.claims
    }

    /// Closing the window doesn't wait for this work.
    pub fn solving_tables(&self) -> impl Iterator<Item = Work> {
        self.services.tables.solving().map(|(shape, share)| Work { task: Task::Solve(shape), share: Some(share) })
    }

    /// How far closing has got, once it has been asked for.
    pub fn closing(&self) -> Option<&Closing> {
        self.close.as_ref().map(|close| &close.state)
    }

    pub fn clock(&self) -> &dyn Clock {
        &*self.services.clock
    }

    pub fn waker(&self) -> &Waker {
        &self.services.waker
    }
}

#[cfg(test)]
pub mod tests;
