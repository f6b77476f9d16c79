//! An agent playing the game in the window, at the pace that the player set.

use std::time::{Duration, Instant};

use engine::{Agent, AgentKind, Forfeit, Playout, Resources};
use rules::{Dealer, Direction};
use store::{AgentName, Autoplayer, Pace};

use super::own_program::OwnProgram;
use crate::session::job::Job;
use crate::session::notice::Notice;
use crate::session::play::Play;
use crate::session::seed::next_seed;
use crate::session::services::Services;

/// The most moves taken in one frame, which keeps the window responsive at full speed.
const MOVES_PER_FRAME: usize = 2048;

/// The worker plays ahead on its own copy of the board, so its speed isn't bound to the frame rate.
/// Anything else that changes the game must drop this.
pub struct Autoplay {
    agent: AgentName,
    has_forfeited: bool,
    job: Job<Result<Direction, Forfeit>>,
    interval: Duration,
    pub due: Instant,
    /// The single steps that were asked for and not yet made; `None` while it plays on by itself.
    steps_left: Option<usize>,
}

impl Autoplay {
    /// Plays at `pace`, or makes one move if there is none. A `program` takes the place of the settings' agent.
    pub fn start(play: &Play, program: Option<OwnProgram>, pace: Option<Pace>, services: &Services) -> Self {
        let (saved, settings) = (play.current(), play.settings());
        let (game, dealer) = (saved.game.clone(), Dealer::new(saved.seed));
        let interval =
            pace.and_then(Pace::moves_per_second).map_or(Duration::ZERO, |rate| Duration::from_secs(1) / rate);
        let (agent, tables) = (settings.agent, services.tables.clone());
        let solve = (agent == Autoplayer::DeepEngine).then(|| tables.hold_solve());
        // A tile that is there already stops nothing, or the game could never go on.
        let until = settings.autoplay_until.filter(|&tile| Some(tile) > game.board().biggest_tile());
        let name = program.as_ref().map_or_else(|| AgentName::new(agent_of(agent).name()), |own| own.name.clone());
        let lead = match pace {
            Some(Pace::FlatOut) => MOVES_PER_FRAME,
            // What the program prints should be about the board that is showing.
            None | Some(Pace::One | Pace::Four) if program.is_some() => 1,
            _ => 8,
        };
        let job = Job::streaming(&services.waker, lead, move |reporter| {
            let play = |mut agent: Box<dyn Agent>| {
                agent.reseed(next_seed());
                let mut playout = Playout::new(agent, &game, dealer).until(until);
                playout.all(|turn| reporter.send(Ok(turn.direction)));
                playout.forfeit().map(|forfeit| reporter.send(Err(forfeit.clone())));
            };
            if let Some(program) = program {
                return program.lend(&reporter.cancel, play);
            }
            let resources = match &solve {
                Some(solve) => solve.resources(game.shape()),
                None if agent == Autoplayer::Engine => tables.resources(game.shape()),
                None => Resources::default(),
            };
            play(agent_of(agent).create(None, &resources, &reporter.cancel));
        });
        let due = services.clock.monotonic();
        Self { agent: name, has_forfeited: false, job, interval, due, steps_left: pace.is_none().then_some(1) }
    }

    pub fn is_running(&self) -> bool {
        self.steps_left.is_none()
    }

    /// Asks for one more step after those under way. Returns `false` if autoplay is running by itself.
    pub fn add_step(&mut self) -> bool {
        self.steps_left.as_mut().map(|left| *left += 1).is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.steps_left == Some(0) || self.has_forfeited || self.job.is_finished()
    }

    /// Returns whether any move was made.
    pub fn make_due_moves(&mut self, play: &mut Play, now: Instant, services: &Services) -> bool {
        // After a stall, go on at the same pace instead of catching up.
        self.due = self.due.max(now.checked_sub(Duration::from_millis(50)).unwrap_or(now));
        let mut directions = Vec::new();
        while self.due <= now && directions.len() < self.steps_left.unwrap_or(MOVES_PER_FRAME) {
            match self.job.next_answer() {
                Some(Ok(direction)) => {
                    directions.push(direction);
                    self.due += self.interval;
                }
                Some(Err(forfeit)) => {
                    self.has_forfeited = true;
                    services.notice(Notice::Forfeited(self.agent.clone(), forfeit));
                }
                None => break,
            }
        }
        if directions.is_empty() {
            return false;
        }
        self.steps_left = self.steps_left.map(|left| left - directions.len());
        play.slide_as(Some(&self.agent), &directions);
        // More may be waiting than one frame takes.
        services.waker.wake();
        true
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
