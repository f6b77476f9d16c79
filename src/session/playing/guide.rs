//! The coach of a guided game. It judges each slide before it is made, which takes well under a millisecond.

use std::time::{Duration, Instant};

use coach::guide::{Checkpoint, Objection, WayBack};
use coach::{Breach, Corner, Home, Line, Rule, Taught};
use engine::{Engine, Resources};
use rules::{Direction, Mode};
use support::Cancel;

use super::level::Level;
use crate::session::command::GuideCommand;
use crate::session::play::{Phase, Play};

/// While the coach speaks, a slide that follows the last one sooner than this was made without looking.
const LEAST_PAUSE: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct Guide {
    objection: Option<Objection>,
    example: Option<Example>,
    /// The rules that have been brought in since the launch, which needn't be again.
    met: Vec<Rule>,
    last_slide: Option<Instant>,
}

/// A position in which to try a rule that has just been brought in.
pub struct Example {
    pub taught: Taught,
    /// What sets the right slide apart from the player's wrong one, or after the right one from the tempting one.
    pub breach: Option<Breach>,
    /// There are none until the right slide is made.
    pub(super) lines: Option<[Line; 2]>,
}

impl Example {
    fn of(rule: Rule, home: Home) -> Self {
        let taught = Taught::example(rule);
        let corner = Corner::ALL.into_iter().find(|corner| corner.square(&taught.board()) == home.corner());
        Self { taught: taught.facing(corner.unwrap_or_default()), breach: None, lines: None }
    }

    fn try_slide(&mut self, direction: Direction) {
        let (board, home, right) = (self.taught.board(), self.taught.home(), self.taught.answers()[0]);
        let worse = if direction == right { self.taught.trap() } else { direction };
        if let Some(breach) = Breach::of(&board, home, worse, right) {
            self.lines = breach.lines(&board, home).filter(|_| direction == right);
            self.breach = Some(breach);
        }
    }
}

fn engine() -> Engine {
    Engine::new(Resources::default(), Cancel::default())
}

fn is_guided(play: &Play) -> bool {
    play.mode() == Mode::Guided && play.can_move()
}

impl Guide {
    /// What the coach has against the player's last slide, which is held back until the player answers.
    pub fn objection(&self) -> Option<&Objection> {
        self.objection.as_ref()
    }

    pub fn example(&self) -> Option<&Example> {
        self.example.as_ref()
    }

    /// The player's home on the board in play.
    pub fn home(play: &Play) -> Home {
        let game = &play.current().game;
        Level::new(play).home(game, game.moves()).after(game.board())
    }

    /// The rule that is being brought in, and the checkpoint that brings it.
    pub fn new_rule(&self, play: &Play) -> Option<(Checkpoint, Rule)> {
        let checkpoint = Checkpoint::just_reached(&play.current().game).filter(|_| is_guided(play))?;
        Some((checkpoint, *checkpoint.rules.iter().find(|rule| !self.met.contains(rule))?))
    }

    /// Where the guided game on the board can go back to, if it was lost short of its goal.
    pub fn way_back(play: &Play) -> Option<WayBack> {
        let game = &play.current().game;
        let is_lost = matches!(play.phase(), Phase::Over { .. }) && game.goal_made().is_none();
        (play.mode() == Mode::Guided && is_lost && !play.is_locked()).then(|| WayBack::of(&mut engine(), game))?
    }

    pub(super) fn apply(&mut self, command: GuideCommand, play: &mut Play) {
        match command {
            GuideCommand::Slide(direction) if let Some(example) = &mut self.example => example.try_slide(direction),
            GuideCommand::Slide(direction) => self.judge_slide(direction, play),
            GuideCommand::ShowExample => {
                self.example = self.new_rule(play).map(|(_, rule)| Example::of(rule, Self::home(play)));
            }
            GuideCommand::GoOn => {
                self.met.extend(self.new_rule(play).map(|(_, rule)| rule));
                self.example = None;
                play.restart_clock();
            }
            GuideCommand::GoBack if let Some(way) = Self::way_back(play) => play.return_to(way.moves),
            GuideCommand::GoBack | GuideCommand::Finish => {}
        }
    }

    /// Takes a slide from the keys, which a quick player goes on pressing for a moment after the coach has spoken.
    pub(super) fn watch_slide(&mut self, direction: Direction, play: &mut Play, now: Instant) {
        let is_hasty = self.last_slide.replace(now).is_some_and(|last| now < last + LEAST_PAUSE);
        let is_speaking = self.objection.is_some() || self.new_rule(play).is_some();
        if !(is_speaking && is_hasty) {
            self.judge_slide(direction, play);
        }
    }

    /// An objection counts as a take-back at once, and no longer if the player insists on the slide.
    fn judge_slide(&mut self, direction: Direction, play: &mut Play) {
        let board = *play.current().game.board();
        if is_guided(play) && board.slide(direction).is_some() {
            self.met.extend(self.new_rule(play).map_or(&[][..], |(checkpoint, _)| checkpoint.rules));
            let earlier = self.objection.take();
            if earlier.as_ref().is_some_and(|earlier| earlier.played == direction) {
                play.count_take_backs(-1);
            } else if earlier.as_ref().is_none_or(|earlier| earlier.better != direction)
                && let Some(objection) = Objection::to(&mut engine(), &board, Self::home(play), direction)
            {
                self.objection = Some(objection);
                return play.count_take_backs(earlier.is_none().into());
            }
        }
        play.slide_as(None, &[direction]);
    }

    /// Call this when the player turns to anything but a slide.
    pub(super) fn silence(&mut self) {
        (self.objection, self.example) = (None, None);
    }
}
