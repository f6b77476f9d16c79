//! The Sprint: a race to a tile, on a clock that starts at the first move and never pauses.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use rules::{Mode, Shape, Tile, TileMade};
use store::{RaceResult, SMALLEST_TARGET, SavedGame, Slot};

use super::Play;

const LONGEST_RACE: Tile = Tile::from_exponent(14);

/// The race is redrawn this often, so that the clock's hundredths can be seen running.
const TICK_MILLIS: u64 = 33;

/// The wall clock tells only whole seconds, so a lead up to this is no sign of sleep.
const CLOCKS_MAY_DIFFER: Duration = Duration::from_secs(2);

/// The race on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub target: Tile,
    pub millis: u64,
    pub running: bool,
    /// The tiles made so far, with the target last once it is.
    pub splits: Vec<TileMade>,
    /// The splits of the best race before this one, if there was one.
    pub best: Vec<TileMade>,
}

/// What is known of a race only while the window that started it is open.
pub(super) struct Start {
    at: Instant,
    wall: Timestamp,
    /// On Linux and macOS the monotonic clock stands still while the computer sleeps.
    slept: Duration,
    best_before: Option<RaceResult>,
}

impl Start {
    fn elapsed(&self, now: Instant) -> Duration {
        now - self.at + self.slept
    }
}

/// The targets run from an eighth of the board's goal to twice it, and on to 16384 where the goal is 2048 or more.
pub fn sprint_targets(shape: Shape) -> impl Iterator<Item = Tile> {
    let goal = shape.goal().exponent();
    let last = if shape.goal() >= Shape::Four.goal() { LONGEST_RACE.exponent() } else { goal + 1 };
    ((goal - 3).max(SMALLEST_TARGET.exponent())..=last).map(Tile::from_exponent)
}

impl Play {
    /// The target is a quarter of the board's goal, until the player chooses another.
    pub fn sprint_target(&self, shape: Shape) -> Tile {
        let chosen = self.settings().sprint_targets.get(&shape);
        sprint_targets(shape)
            .find(|target| Some(target) == chosen)
            .unwrap_or(Tile::from_exponent(shape.goal().exponent() - 2))
    }

    /// A race that is under way keeps its own target.
    pub fn set_sprint_target(&mut self, shape: Shape, target: Tile) {
        self.change_settings(|settings| _ = settings.sprint_targets.insert(shape, target));
        if self.state.slot_in_play() == Slot::Game(shape, Mode::Sprint) {
            self.show_current();
        }
    }

    /// The best race's splits, with its finish last.
    pub fn best_race(&self, shape: Shape, target: Tile) -> Option<&[TileMade]> {
        self.records(shape, Mode::Sprint).races.get(&target).map(|best| &best.splits[..])
    }

    pub fn race(&self) -> Option<Race> {
        let saved = self.current();
        let (target, start) = (saved.target()?, self.races.get(&saved.id));
        let running = start.filter(|_| !saved.has_ended());
        let best = match start {
            Some(start) => start.best_before.as_ref().map(|best| &best.splits[..]),
            None => self.best_race(saved.game.shape(), target),
        };
        Some(Race {
            target,
            millis: running
                .map_or(saved.game.millis(), |start| start.elapsed(self.services.clock.monotonic()).as_millis() as u64),
            running: running.is_some(),
            splits: saved.splits(),
            best: best.unwrap_or_default().to_vec(),
        })
    }

    /// By how many milliseconds the race on the board beat the best before it.
    pub(super) fn time_gained(&self) -> Option<u64> {
        let saved = self.current();
        let best = self.races.get(&saved.id)?.best_before.as_ref().filter(|_| saved.has_reached_target())?;
        best.millis.checked_sub(saved.game.millis()).filter(|&gain| gain > 0)
    }

    /// The time of a move made `now`. It is counted from the start, so that rounding doesn't add up.
    pub(super) fn race_millis(&self, now: Instant) -> u32 {
        let saved = self.current();
        let elapsed = self.races.get(&saved.id).map_or(0, |start| start.elapsed(now).as_millis() as u64);
        elapsed.saturating_sub(saved.game.millis()).try_into().unwrap_or(u32::MAX)
    }

    pub(super) fn start_race(&mut self, at: Instant) {
        let saved = self.current();
        let best = saved.target().and_then(|target| self.records(saved.game.shape(), saved.mode()).races.get(&target));
        self.races.insert(
            saved.id,
            Start { at, wall: self.services.clock.wall(), slept: Duration::ZERO, best_before: best.cloned() },
        );
    }

    /// Time that only the wall clock has seen pass counts too. Setting that clock back takes none away.
    pub(super) fn count_sleep(&mut self) {
        let (now, wall) = (self.services.clock.monotonic(), self.services.clock.wall());
        for start in self.races.values_mut() {
            let by_wall = Duration::try_from(wall.duration_since(start.wall)).unwrap_or_default();
            let lead = by_wall.saturating_sub(start.elapsed(now));
            if lead > CLOCKS_MAY_DIFFER {
                start.slept += lead;
            }
        }
    }

    /// A race whose clock this window didn't start can't go on, and an unstarted one follows the chosen target.
    pub(super) fn is_race_outdated(&self, saved: &SavedGame) -> bool {
        match saved.game.moves() {
            0 => saved.target() != Some(self.sprint_target(saved.game.shape())),
            _ => !saved.has_ended() && !self.races.contains_key(&saved.id),
        }
    }

    /// Sends every race that is under way to the history, as closing the window does.
    pub fn abandon_races(&mut self) {
        self.races.clear();
        for slot in Slot::saves().filter(|_| !self.guest).collect::<Vec<_>>() {
            let is_under_way =
                |saved: &SavedGame| saved.target().is_some() && saved.game.moves() > 0 && !saved.has_ended();
            if self.state[slot].game.as_ref().is_some_and(is_under_way) {
                self.replace_game(slot);
                self.writer.deal(slot, &self.state);
            }
        }
    }

    pub(super) fn until_next_tick(&self) -> Option<Duration> {
        let race = self.race().filter(|race| race.running)?;
        Some(Duration::from_millis(TICK_MILLIS - race.millis % TICK_MILLIS))
    }
}
