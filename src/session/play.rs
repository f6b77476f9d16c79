//! The games and records, and every change that a player can make to them: undo policy, the goal,
//! counting and archiving. Each change is handed to the writer at once.

use std::time::{Duration, Instant};

use super::Event;
use crate::rules::{Board, Dealer, Direction, Game, Shape};
use crate::store::{GameId, GameKind, GoalAnswer, Records, SavedGame, Settings, Slot, State, Writer, now, random_seed};

/// A longer wait for one move was a break, and counts as this much playing time.
const LONGEST_THINK: Duration = Duration::from_secs(60);

/// A player who slides on past the goal message for this many moves has answered it.
const GOAL_MESSAGE_MOVES: usize = 20;

/// How to start a practice game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Practice {
    /// Used if there is no `board`.
    pub size: Shape,
    pub board: Option<Board>,
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("it has no tiles")]
pub struct NoTiles;

impl Practice {
    pub fn check(board: Board) -> Result<Board, NoTiles> {
        board.biggest_tile().map(|_| board).ok_or(NoTiles)
    }

    pub fn into_game(self) -> SavedGame {
        let seed = self.seed.unwrap_or_else(random_seed);
        match self.board {
            Some(board) => SavedGame::new(Game::from_position(board), seed, GameKind::Practice),
            None => SavedGame::deal(self.size, seed, GameKind::Practice),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The goal is made and the player hasn't said whether to go on. Slides still work.
    GoalOffered,
    /// The player chose to stop at the goal.
    Finished,
    Over {
        goal_just_made: bool,
    },
}

pub struct Play {
    /// The slot in play always holds a game.
    state: State,
    writer: Writer,
    /// Set while another window owns the saves.
    guest: bool,
    clock: Instant,
    pub events: Vec<Event>,
}

impl Play {
    /// No game is in play until one is resumed or started.
    pub fn new(state: State, writer: Writer, guest: bool) -> Self {
        Self { state, writer, guest, clock: Instant::now(), events: Vec::new() }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn settings(&self) -> &Settings {
        &self.state.settings
    }

    pub fn writer(&self) -> &Writer {
        &self.writer
    }

    pub fn is_guest(&self) -> bool {
        self.guest
    }

    /// Whether the game on the board belongs to another window.
    pub fn is_locked(&self) -> bool {
        self.guest && !self.settings().practising
    }

    pub fn current(&self) -> &SavedGame {
        let State { settings, sizes, practice } = &self.state;
        if settings.practising { practice } else { &sizes[settings.size].game }
            .as_ref()
            .expect("the slot in play holds a game")
    }

    pub fn records(&self, size: Shape) -> &Records {
        &self.state.sizes[size].records
    }

    pub fn phase(&self) -> Phase {
        let SavedGame { game, goal_answer, .. } = self.current();
        let since_goal = game.goal_milestone().map(|goal| game.moves() - goal.moves);
        match goal_answer {
            Some(GoalAnswer::Finish) => Phase::Finished,
            _ if game.board().is_over() => Phase::Over { goal_just_made: since_goal == Some(0) },
            None if since_goal.is_some_and(|moves| moves < GOAL_MESSAGE_MOVES) => Phase::GoalOffered,
            _ => Phase::Playing,
        }
    }

    pub fn can_move(&self) -> bool {
        !self.is_locked() && !self.current().has_ended()
    }

    pub fn can_undo(&self) -> bool {
        let saved = self.current();
        let allowed = saved.kind == GameKind::Practice || (self.settings().undo && !saved.undo_used);
        allowed && saved.game.moves() > 0 && !self.is_locked()
    }

    pub fn can_redo(&self) -> bool {
        self.current().future.is_some()
    }

    /// Makes the moves in order, and saves once.
    pub fn slide(&mut self, directions: &[Direction]) {
        let mut moved = false;
        for &direction in directions {
            moved |= self.slide_once(direction);
        }
        if moved {
            self.commit();
        }
    }

    fn slide_once(&mut self, direction: Direction) -> bool {
        let millis = self.clock.elapsed().min(LONGEST_THINK).as_millis() as u32;
        let can_move = self.can_move();
        let saved = self.current_mut();
        let step = saved.game.next_step(direction, Dealer::new(saved.seed), Some(millis)).filter(|_| can_move);
        let Some(turn) = step.and_then(|step| saved.game.push(step).ok()) else {
            self.events.push(Event::Blocked(direction));
            return false;
        };
        if saved.future.take().is_some() && std::mem::take(&mut saved.archived) {
            // Another line than the one that was played to its end, which stays in the history.
            saved.id = GameId::random();
        }
        let made_goal = saved.goal_answer.is_none()
            && saved.game.goal_milestone().is_some_and(|goal| goal.moves == saved.game.moves());
        self.events.push(Event::Moved(turn));
        self.events.extend(made_goal.then_some(Event::GoalReached));
        self.events.extend(turn.after.is_over().then_some(Event::GameOver));
        self.clock = Instant::now();
        true
    }

    pub fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        let saved = self.current_mut();
        if saved.kind == GameKind::Practice {
            saved.future.get_or_insert_with(|| saved.game.clone());
        }
        saved.undo_used = true;
        saved.game.truncate(saved.game.moves() - 1);
        saved.goal_answer.take_if(|answer| *answer == GoalAnswer::Finish);
        self.events.push(Event::Jumped);
        self.commit();
    }

    pub fn redo(&mut self) {
        let SavedGame { game, future, .. } = self.current_mut();
        let step = future.as_ref().and_then(|future| future.steps_from(game.moves()).next());
        if let Some(turn) = step.and_then(|step| game.push(step).ok()) {
            future.take_if(|future| future.moves() == game.moves());
            self.events.push(Event::Moved(turn));
            self.commit();
        }
    }

    pub fn answer_goal(&mut self, answer: GoalAnswer) {
        if self.phase() == Phase::GoalOffered && !self.is_locked() {
            self.current_mut().goal_answer = Some(answer);
            self.commit();
        }
    }

    /// From now on the game adds nothing to the records.
    pub fn mark_assisted(&mut self) {
        if self.current().kind == GameKind::Ordinary {
            self.current_mut().kind = GameKind::Assisted;
            self.commit();
        }
    }

    /// Starts an ordinary game of the size on the board. The one that it replaces goes to the history.
    pub fn new_game(&mut self) {
        if self.guest {
            return;
        }
        let size = self.current().game.shape();
        self.retire(self.state.sizes[size].game.as_ref());
        self.state.sizes[size].game = None;
        self.resume(size);
    }

    /// Goes to a size's saved game, or starts one if there is none.
    pub fn resume(&mut self, size: Shape) {
        self.change_settings(|settings| (settings.size, settings.practising) = (size, false));
        self.show_current();
    }

    pub fn resume_practice(&mut self) {
        self.change_settings(|settings| settings.practising = true);
        self.show_current();
    }

    pub fn practise(&mut self, game: SavedGame) {
        self.retire(self.state.practice.as_ref().filter(|earlier| earlier.id != game.id));
        self.state.practice = Some(game);
        self.save(Slot::Practice);
        self.resume_practice();
    }

    pub fn reset_records(&mut self, size: Shape) {
        self.state.sizes[size].records = Records::default();
        self.save(Slot::Size(size));
    }

    /// Takes a backup's games, records and settings. The games that it displaces go to the history.
    pub fn restore(&mut self, mut state: State) {
        state.settings.window = self.settings().window;
        let before = std::mem::replace(&mut self.state, state);
        self.archive_displaced(&before);
        Slot::all().for_each(|slot| self.save(slot));
        self.show_current();
    }

    /// Keeps the games of `before` that are no longer here. What displaced one may be another state of it.
    pub fn archive_displaced(&self, before: &State) {
        for saved in before.games().filter(|saved| self.state.games().all(|kept| kept.game != saved.game)) {
            self.retire(Some(&SavedGame { id: GameId::of_moves(&saved.game), ..saved.clone() }));
        }
    }

    /// The board in play is changed through [`Self::resume`], never here.
    pub fn set_preferences(&mut self, preferences: Settings) {
        self.change_settings(|settings| {
            *settings = Settings { size: settings.size, practising: settings.practising, ..preferences }
        });
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.state.settings;
        change(&mut self.state.settings);
        if self.state.settings != before {
            self.save(Slot::Settings);
        }
    }

    fn slot(&self) -> Slot {
        if self.settings().practising { Slot::Practice } else { Slot::Size(self.settings().size) }
    }

    fn current_mut(&mut self) -> &mut SavedGame {
        let State { settings, sizes, practice } = &mut self.state;
        if settings.practising { practice } else { &mut sizes[settings.size].game }
            .as_mut()
            .expect("the slot in play holds a game")
    }

    /// Puts the board that the settings name in play, with a new game if it has none.
    pub fn show_current(&mut self) {
        let State { settings, sizes, practice } = &mut self.state;
        settings.practising &= practice.is_some();
        if !settings.practising && sizes[settings.size].game.is_none() {
            // Saved before its first move, so that a relaunch can't deal it again.
            sizes[settings.size].game = Some(SavedGame::deal(settings.size, random_seed(), GameKind::Ordinary));
            self.save(self.slot());
        }
        self.clock = Instant::now();
        self.events.push(Event::Jumped);
    }

    /// The time until now was spent on something else than the next move.
    pub fn restart_clock(&mut self) {
        self.clock = Instant::now();
    }

    /// Counts, archives and saves the game in play after a change to it.
    fn commit(&mut self) {
        let saved = self.current_mut();
        saved.date = now();
        saved.archived = saved.has_ended() || (saved.archived && saved.future.is_some());
        if let Slot::Size(size) = self.slot() {
            let save = &mut self.state.sizes[size];
            save.game.iter_mut().for_each(|game| save.records.count(game));
        }
        if self.current().has_ended() {
            self.writer.archive(self.current());
        }
        self.save(self.slot());
    }

    fn retire(&self, game: Option<&SavedGame>) {
        if let Some(game) = game.filter(|saved| !saved.archived && saved.game.moves() > 0) {
            self.writer.archive(game);
        }
    }

    pub fn save(&self, slot: Slot) {
        if !self.guest {
            self.writer.save(slot, &self.state);
        } else if slot == Slot::Practice {
            // The usual place is the other window's, but each game in the history has a file of its own.
            self.retire(self.state.practice.as_ref());
        }
    }
}
