//! An agent playing the game in the window, at the pace that the player set.

use std::time::{Duration, Instant};

use engine::{Agent, AgentKind, Forfeit, Playout, Resources};
use rules::{Dealer, Direction};
use store::{AgentName, Autoplayer, Pace, SavedGame, Settings};

use super::OwnProgram;
use super::job::{Job, Waker};
use super::seed::next_seed;
use super::tablebase::SolvedTables;

/// The most moves taken in one frame, which keeps the window responsive at full speed.
const MOVES_PER_FRAME: usize = 2048;

/// The worker plays ahead on its own copy of the board, so its speed isn't bound to the frame rate.
/// Anything else that changes the game must drop this.
pub struct Autoplay {
    pub agent: AgentName,
    pub forfeit: Option<Forfeit>,
    job: Job<Result<Direction, Forfeit>>,
    /// `None` at full speed.
    interval: Option<Duration>,
    due: Instant,
    /// The single steps that were asked for and not yet made; `None` while it plays on by itself.
    steps_left: Option<usize>,
}

impl Autoplay {
    /// Plays at `pace`, or makes one move if there is none. A `program` takes the place of the settings' agent.
    pub fn start(
        saved: &SavedGame,
        settings: &Settings,
        program: Option<OwnProgram>,
        pace: Option<Pace>,
        now: Instant,
        tables: &SolvedTables,
        waker: &Waker,
    ) -> Self {
        let (game, dealer) = (saved.game.clone(), Dealer::new(saved.seed));
        let interval = pace.and_then(Pace::moves_per_second).map(|rate| Duration::from_secs(1) / rate);
        let (agent, tables) = (settings.agent, tables.clone());
        // A tile that is there already stops nothing, or the game could never go on.
        let until = settings.autoplay_until.filter(|&tile| Some(tile) > game.board().biggest_tile());
        let name = program.as_ref().map_or_else(|| AgentName::new(agent_of(agent).name()), |own| own.name.clone());
        let lead = match pace {
            Some(Pace::FlatOut) => MOVES_PER_FRAME,
            // What it prints should be about the board that is showing.
            None | Some(Pace::One | Pace::Four) if program.is_some() => 1,
            _ => 8,
        };
        let job = Job::streaming(waker, lead, move |reporter| {
            let play = |mut agent: Box<dyn Agent>| {
                agent.reseed(next_seed());
                let mut playout = Playout::new(agent, &game, dealer).until(until);
                playout.all(|turn| reporter.send(Ok(turn.direction)));
                playout.forfeit().map(|forfeit| reporter.send(Err(forfeit.clone())));
            };
            match program {
                Some(program) => program.lend(&reporter.cancel, play),
                None => {
                    let resources = match agent {
                        Autoplayer::DeepEngine => tables.solving_resources(game.shape()),
                        Autoplayer::Engine => tables.resources(game.shape()),
                        _ => Resources::default(),
                    };
                    play(agent_of(agent).create(None, &resources, &reporter.cancel));
                }
            }
        });
        Self { agent: name, forfeit: None, job, interval, due: now, steps_left: pace.is_none().then_some(1) }
    }

    pub fn is_running(&self) -> bool {
        self.steps_left.is_none()
    }

    /// Asks for one more step after those under way. Returns `false` if it isn't stepping.
    pub fn add_step(&mut self) -> bool {
        self.steps_left.as_mut().map(|left| *left += 1).is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.steps_left == Some(0) || self.forfeit.is_some() || self.job.is_finished()
    }

    /// The moves whose time has come.
    pub fn take_due(&mut self, now: Instant) -> Vec<Direction> {
        // After a stall, go on at the same pace instead of catching up.
        self.due = self.due.max(now.checked_sub(Duration::from_millis(50)).unwrap_or(now));
        let next = || {
            let answer = (self.due <= now).then(|| self.job.next_answer())??;
            let direction = answer.map_err(|forfeit| self.forfeit = Some(forfeit)).ok()?;
            self.due += self.interval.unwrap_or_default();
            Some(direction)
        };
        let due: Vec<_> = std::iter::from_fn(next).take(self.steps_left.unwrap_or(MOVES_PER_FRAME)).collect();
        self.steps_left = self.steps_left.map(|left| left - due.len());
        due
    }

    /// When a move is next due. One that is overdue wakes the window by itself when it is ready.
    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        (self.due > now).then_some(self.due)
    }
}

fn agent_of(player: Autoplayer) -> AgentKind {
    match player {
        Autoplayer::Random => AgentKind::Random,
        Autoplayer::Heuristic => AgentKind::Heuristic,
        Autoplayer::Expectimax => AgentKind::Expectimax,
        Autoplayer::Steady => AgentKind::Steady,
        Autoplayer::Engine | Autoplayer::DeepEngine => AgentKind::Engine,
    }
}
