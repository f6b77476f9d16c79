//! The coach's lines on the board: the better one or the other, a step at a time or played through.

use std::time::{Duration, Instant};

use coach::{Comparison, Hint, Line};
use rules::{Board, Turn};

use super::command::{LineCommand, Side};
use super::playback::Playback;

/// This is slow enough to follow each slide.
const STEP_INTERVAL: Duration = Duration::from_millis(900);

/// The lines that an activity has to show, and how they first appear.
#[derive(Clone, Copy)]
pub struct Script<'a> {
    better: &'a Line,
    worse: Option<&'a Line>,
    opening: Option<LineCommand>,
    side: Side,
}

impl<'a> Script<'a> {
    pub fn playing(line: &'a Line) -> Self {
        Self { better: line, worse: None, opening: Some(LineCommand::TogglePlayback), side: Side::Better }
    }

    /// Plays the advised line, and offers the one that the hint advises against.
    pub fn of_hint(hint: &'a Hint) -> Self {
        Self { worse: hint.rival.as_ref(), ..Self::playing(&hint.line) }
    }

    pub fn of_pair([better, worse]: &'a [Line; 2]) -> Self {
        Self { better, worse: Some(worse), opening: None, side: Side::Better }
    }

    /// Plays the line on this side.
    pub fn comparing(Comparison { better, worse, .. }: &'a Comparison, side: Side) -> Self {
        Self { worse: Some(worse), side, ..Self::playing(better) }
    }
}

pub struct Lines {
    better: Line,
    worse: Option<Line>,
    side: Side,
    step: usize,
    arrival: Option<Turn>,
    pub(super) playback: Playback,
}

impl Lines {
    pub(super) fn new(Script { better, worse, opening, side }: Script, now: Instant) -> Self {
        let playback = Playback::paused(STEP_INTERVAL);
        let mut lines = Self { better: better.clone(), worse: worse.cloned(), side, step: 0, arrival: None, playback };
        if let Some(command) = opening {
            lines.apply(command, now);
        }
        lines
    }

    pub(super) fn follows(&self, script: Script) -> bool {
        self.better == *script.better && self.worse.as_ref() == script.worse
    }

    pub fn board(&self) -> Board {
        self.line().turns().get(self.step).map_or(self.line().end(), |next| next.before)
    }

    pub fn side(&self) -> Side {
        self.side
    }

    pub fn line(&self) -> &Line {
        self.line_on(self.side)
    }

    pub fn line_on(&self, side: Side) -> &Line {
        self.worse.as_ref().filter(|_| side == Side::Worse).unwrap_or(&self.better)
    }

    /// How many of the line's steps have been played.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The step that has just been played, unless the board was reached by a jump.
    pub fn arrival(&self) -> Option<Turn> {
        self.arrival
    }

    pub fn is_playing(&self) -> bool {
        self.playback.due().is_some()
    }

    fn has_more(&self) -> bool {
        self.step < self.line().turns().len()
    }

    fn seek(&mut self, step: usize) {
        if step != self.step && step <= self.line().turns().len() {
            self.arrival = (step == self.step + 1).then(|| self.line().turns()[self.step]);
            self.step = step;
        }
    }

    pub(super) fn apply(&mut self, command: LineCommand, now: Instant) {
        let was_playing = self.playback.pause();
        match command {
            LineCommand::Choose(side) => {
                self.side = if self.worse.is_some() { side } else { Side::Better };
                self.seek(0);
                self.playback.play_on(now, true);
            }
            LineCommand::Seek(step) => self.seek(step),
            LineCommand::Previous => self.seek(self.step.saturating_sub(1)),
            LineCommand::Next => self.seek(self.step + 1),
            LineCommand::TogglePlayback if was_playing => {}
            LineCommand::TogglePlayback if self.has_more() => self.playback.play_at(now + STEP_INTERVAL / 2),
            LineCommand::TogglePlayback => self.apply(LineCommand::Choose(self.side), now),
        }
    }

    pub(super) fn poll(&mut self, now: Instant) {
        if self.playback.is_due(now) {
            // Of two lines each goes back to its start, since that is the board which the words are about.
            self.seek(if self.has_more() { self.step + 1 } else { 0 });
            let pause = if self.has_more() { now } else { now + STEP_INTERVAL };
            self.playback.play_on(pause, self.step > 0 && (self.has_more() || self.worse.is_some()));
        }
    }
}
