//! An agent's games on several threads. A game depends only on its seed, not on who plays it when.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use rules::{Board, Dealer, Direction, Game, Shape, Tile};
use support::Cancel;

use crate::{Agent, Forfeit, Playout};

#[derive(Clone, Copy)]
pub struct Series {
    pub shape: Shape,
    /// Every game starts from this board instead of a dealt opening.
    pub start: Option<Board>,
    /// This slide is made before the agent takes over, unless it is blocked.
    pub first_move: Option<Direction>,
    /// Each later game has the next seed.
    pub first_seed: u64,
    pub games: u64,
    pub until: Option<Tile>,
    pub move_limit: usize,
    /// Whether a result comes with its game, which takes time and memory.
    pub keeps_games: bool,
}

pub struct GameResult {
    pub seed: u64,
    pub score: u64,
    pub moves: usize,
    pub board: Board,
    pub time: Duration,
    pub forfeit: Option<Forfeit>,
    pub game: Option<Box<Game>>,
}

impl Series {
    /// An agent is given up after this many forfeits on consecutive seeds.
    pub const MOST_FORFEITS: u64 = 3;

    /// Hands over each result as its game ends, until `finished` fails. A game that `cancel` cuts short has none.
    /// `new_agent` is told the game's number, from 0.
    ///
    /// Returns how many games count, which is fewer than were asked for if the agent was given up. Another thread may
    /// have handed over a later one by then.
    pub fn play<E>(
        &self,
        threads: usize,
        cancel: &Cancel,
        new_agent: impl Fn(u64) -> Box<dyn Agent> + Sync,
        finished: impl FnMut(GameResult) -> Result<(), E>,
    ) -> Result<u64, E> {
        let (next_game, (sender, results)) = (AtomicU64::new(0), mpsc::sync_channel(1024));
        let end = End { games: self.games.into(), forfeited: Mutex::default() };
        let is_wanted = |number| number < end.games.load(Relaxed) && !cancel.is_cancelled();
        let play_next = || {
            let number = Some(next_game.fetch_add(1, Relaxed)).filter(|&number| is_wanted(number))?;
            let result = self.play_one(new_agent(number), self.first_seed.wrapping_add(number), || is_wanted(number));
            is_wanted(number).then_some(())?;
            if result.forfeit.is_some() {
                end.note_forfeit(number);
            }
            Some(result)
        };
        std::thread::scope(|scope| {
            for sender in vec![sender; threads.min(self.games as usize)] {
                // Sending fails once nobody wants the results.
                scope.spawn(move || std::iter::from_fn(play_next).try_for_each(|result| sender.send(result).ok()));
            }
            results.into_iter().try_for_each(finished)
        })?;
        Ok(end.games.into_inner())
    }

    fn play_one(&self, mut agent: Box<dyn Agent>, seed: u64, is_wanted: impl Fn() -> bool) -> GameResult {
        // The agent's dice must not be the dealer's.
        agent.reseed(!seed);
        let dealer = Dealer::new(seed);
        let mut game = self.start.map_or_else(|| Game::deal(self.shape, dealer), Game::from_position);
        if let Some(step) = self.first_move.and_then(|direction| game.next_step(direction, dealer, None)) {
            game.push(step).expect("a game's next step is legal");
        }
        let (mut playout, started) = (Playout::new(agent, &game, dealer).until(self.until), Instant::now());
        let turns = playout.by_ref().take(self.move_limit.saturating_sub(game.moves()));
        for turn in turns.take_while(|_| is_wanted()) {
            if self.keeps_games {
                game.push(turn.into()).expect("a play-out makes only legal moves");
            }
        }
        GameResult {
            seed,
            score: playout.score(),
            moves: playout.moves_made(),
            board: *playout.board(),
            time: started.elapsed(),
            forfeit: playout.forfeit().cloned(),
            game: self.keeps_games.then(|| game.into()),
        }
    }
}

/// Where a series ends. It goes by the games' numbers, so it is the same on any number of threads.
struct End {
    games: AtomicU64,
    forfeited: Mutex<BTreeSet<u64>>,
}

impl End {
    fn note_forfeit(&self, number: u64) {
        let mut forfeited = self.forfeited.lock().unwrap_or_else(PoisonError::into_inner);
        forfeited.insert(number);
        let earlier = (0..number).rev().take_while(|number| forfeited.contains(number));
        let first = earlier.last().unwrap_or(number);
        if (first..first + Series::MOST_FORFEITS).all(|number| forfeited.contains(&number)) {
            self.games.fetch_min(first + Series::MOST_FORFEITS, Relaxed);
        }
    }
}
