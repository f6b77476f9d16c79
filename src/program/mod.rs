//! Someone's own program as an agent. `docs/agents.md` has the protocol.

mod command;
mod leash;
mod pipes;
mod process;

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use engine::{Agent, Forfeit, Situation};
use formats::{position, quoted};
use rules::{Board, Direction, PerDirection, Tile, TurnError};
use support::Cancel;

pub use self::command::CommandLine;
use self::process::Process;

pub const USUAL_MOVE_TIME: Duration = Duration::from_secs(10);

/// The running copies of a program. A copy is reused from game to game, so there is one for each game played at once.
pub struct Program {
    command: CommandLine,
    move_time: Duration,
    idle: Mutex<Vec<Process>>,
}

impl Program {
    /// Starts the first copy, so that a wrong command is known before any game.
    pub fn start(command: &CommandLine, move_time: Duration) -> io::Result<Arc<Self>> {
        let idle = Mutex::new(vec![Process::start(command)?]);
        Ok(Arc::new(Self { command: command.clone(), move_time, idle }))
    }

    /// `game` is the number that the program is told.
    pub fn agent(self: &Arc<Self>, game: u64, cancel: &Cancel) -> Box<dyn Agent> {
        Box::new(ProgramAgent { program: self.clone(), process: None, game, cancel: cancel.clone() })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Process>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take_process(&self) -> Result<Process, Forfeit> {
        let idle = self.idle().pop();
        idle.map_or_else(|| Process::start(&self.command), Ok).map_err(|cause| Forfeit::Unstartable(cause.to_string()))
    }
}

/// Hangs up on all copies first, so that their times to quit run together.
impl Drop for Program {
    fn drop(&mut self) {
        self.idle().iter_mut().for_each(|process| _ = process.hang_up());
    }
}

struct ProgramAgent {
    program: Arc<Program>,
    process: Option<Process>,
    game: u64,
    cancel: Cancel,
}

impl Agent for ProgramAgent {
    /// A program gives no values, only moves.
    fn values(&mut self, _: &Board) -> PerDirection<Option<f64>> {
        PerDirection::default()
    }

    fn answer(&mut self, situation: &Situation) -> Result<Direction, Forfeit> {
        if situation.board.is_over() {
            return Err(Forfeit::NoMove);
        }
        let mut process = self.process.take().map_or_else(|| self.program.take_process(), Ok)?;
        let answer = process.ask(question(situation, self.game), self.program.move_time, &self.cancel);
        let direction = answer.and_then(|answer| legal_move(&answer, &situation.board));
        match direction {
            Ok(_) => self.process = Some(process),
            // Whatever else it has written would be taken for the next game's answers.
            Err(_) => process.kill(),
        }
        direction
    }
}

impl Drop for ProgramAgent {
    fn drop(&mut self) {
        self.program.idle().extend(self.process.take());
    }
}

#[derive(serde::Serialize)]
struct Question<'a> {
    board: Vec<&'a [u64]>,
    legal: Vec<Direction>,
    score: u64,
    r#move: usize,
    game: u64,
    position: String,
}

fn question(&Situation { board, score, moves_made }: &Situation, game: u64) -> String {
    let tiles = Vec::from_iter(board.shape().squares().map(|square| board.tile(square).map_or(0, Tile::value)));
    let rows = Vec::from_iter(tiles.chunks(board.shape().columns()));
    let legal = Vec::from_iter(board.slides().present().map(|(direction, _)| direction));
    let question = Question { board: rows, legal, score, r#move: moves_made, game, position: position::write(&board) };
    serde_json::to_string(&question).expect("it has only numbers and strings") + "\n"
}

fn legal_move(answer: &str, board: &Board) -> Result<Direction, Forfeit> {
    let direction = Direction::named(&answer.to_ascii_lowercase()).ok_or_else(|| Forfeit::Unknown(quoted(answer)))?;
    Ok(board.slide(direction).map(|_| direction).ok_or(TurnError::Blocked(direction))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_question_is_the_documented_line() {
        let situation = Situation { board: rules::testing::board("0000000001002100"), score: 4, moves_made: 2 };
        assert!(include_str!("../../docs/agents.md").contains(question(&situation, 0).trim_end()));
    }
}
