//! The analysis board: any position with its variations, and live values for the one at the cursor.

mod checking;
mod commands;
mod kept;
mod listing;

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use engine::{Appraisal, Arrival, Judge};
use picture::Reading;
use rules::{Board, Dealer, Direction, Game, GameTree, Place, Spawn, Square, Symmetry, Tile, Turn};

pub use self::listing::{Listing, Variation};
use super::command::Activity;
use super::event::BoardEvent;
use super::play::Play;
use super::playback::Playback;
use super::pondering::Pondering;
use super::seed::next_seed;
use super::services::Services;

/// This many edits and pastes can be taken back.
const EARLIER_TREES: usize = 200;

const BEST_LINE_INTERVAL: Duration = Duration::from_millis(700);

pub struct Analysis {
    tree: GameTree,
    /// The trees that edits and pastes have replaced, the oldest first.
    earlier: VecDeque<GameTree>,
    /// The trees that undo has left, the nearest last. They outlast any change, so that a stray key loses none.
    later: Vec<GameTree>,
    is_unsaved: bool,
    advice: Option<Pondering>,
    /// The best opinion so far of each board that has been looked at.
    known: HashMap<Board, Appraisal>,
    pub(super) best_line: Playback,
    services: Services,
    /// The position came from the game in play, and the player hasn't changed it.
    follows_game: bool,
    shows_values: bool,
    /// Until the player chooses one, each position has the judge of a player who got there.
    judge: Option<Judge>,
    /// What was read from a picture. It stands in front of the tree until the player takes it or drops it.
    reading: Option<Reading>,
}

/// There is no such board if its tiles would be too large together.
fn with_tile(board: &Board, square: Square, tile: Option<Tile>) -> Option<Board> {
    Board::from_exponents(board.shape(), board.with_tile(square, tile).exponents()).ok()
}

impl Analysis {
    pub fn new(board: Board, services: &Services) -> Self {
        Self {
            tree: GameTree::new(Game::from_position(board)),
            earlier: VecDeque::new(),
            later: Vec::new(),
            is_unsaved: false,
            advice: None,
            known: HashMap::new(),
            best_line: Playback::paused(BEST_LINE_INTERVAL),
            services: services.clone(),
            follows_game: true,
            shows_values: false,
            judge: None,
            reading: None,
        }
    }

    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    pub fn board(&self) -> &Board {
        self.tree.board()
    }

    /// The tiles have slid, and the player has yet to say where the new one appeared.
    pub fn awaits_spawn(&self) -> bool {
        self.tree.awaits_tile()
    }

    /// The board that the values are for: while a tile is awaited, the one before the slide.
    pub fn slid_from(&self) -> Board {
        self.tree.half_move().map_or(*self.board(), |(board, _)| board)
    }

    pub fn advice(&self) -> Option<&Pondering> {
        self.advice.as_ref()
    }

    pub fn appraisal(&self) -> Option<&Appraisal> {
        self.known.get(&self.slid_from()).filter(|_| self.advice.is_some())
    }

    pub fn arrivals(&self) -> &[Arrival] {
        self.advice.as_ref().map_or(&[], Pondering::arrivals)
    }

    /// A move's chance, if the judge has already given its opinion of the board that the move was made on.
    pub fn chance_of(&self, turn: &Turn) -> Option<f32> {
        self.known.get(&turn.before).filter(|known| self.shows_values && !known.is_rough)?.chances[turn.direction]
    }

    pub fn judge(&self) -> Judge {
        self.judge
            .filter(|judge| judge.knows(self.board().shape()))
            .unwrap_or_else(|| Judge::like_player(&self.slid_from(), None))
    }

    fn set_judge(&mut self, judge: Judge) {
        // A peer suits only boards that lack its tile, so choosing one goes back to a judge for each position.
        self.judge = Some(judge).filter(|judge| !matches!(judge, Judge::Peer(_)));
        self.known.clear();
        self.advise();
    }

    pub fn can_undo(&self) -> bool {
        self.tree.before().is_some() || !self.earlier.is_empty()
    }

    pub fn follows_game(&self) -> bool {
        self.follows_game
    }

    pub fn shows_values(&self) -> bool {
        self.shows_values
    }

    pub fn plays_best_line(&self) -> bool {
        self.best_line.due().is_some()
    }

    /// Takes the position of the game in play, with its values hidden.
    pub(super) fn follow(&mut self, play: &Play) {
        self.show_values(false);
        self.set_up(*play.current().game.board());
        self.follows_game = true;
    }

    fn show_values(&mut self, shows: bool) {
        self.shows_values = shows;
        self.advise();
    }

    /// Whoever brings a whole position wants its values.
    fn set_board(&mut self, board: Board) {
        self.set_up(board);
        self.follows_game = false;
        self.show_values(true);
    }

    /// Takes the analysis from the last close. If the player has already set up another, undo leads back to it.
    pub(super) fn reopen(&mut self, tree: GameTree, shows_values: bool) {
        if self.follows_game {
            (self.tree, self.shows_values, self.follows_game) = (tree, shows_values, false);
        } else {
            // The oldest tree was only the game's position.
            self.earlier.pop_front_if(|first| first.size() == 0);
            self.earlier.push_front(tree);
        }
    }

    fn open(&mut self, tree: GameTree) {
        self.shows_values = true;
        self.replace(tree);
    }

    /// After a slide only an empty square takes a tile, which completes the move.
    fn set_tile(&mut self, square: Square, tile: Option<Tile>) {
        let Some(board) = with_tile(self.board(), square, tile) else { return };
        let spawn = tile.filter(|&tile| tile <= Tile::FOUR).map(|tile| Spawn::new(square, tile == Tile::FOUR));
        if !self.awaits_spawn() {
            self.set_up(board);
        } else if spawn.and_then(|spawn| self.tree.place_tile(spawn)).is_some() {
            self.show(None);
        }
    }

    fn place_random_tile(&mut self) {
        if self.awaits_spawn() {
            self.tree.place_tile(Dealer::new(next_seed()).spawn(0, self.board().empty_mask()));
            self.show(None);
        }
    }

    fn slide(&mut self, direction: Direction) {
        match self.tree.slide(direction) {
            true => self.show(None),
            false => self.services.board(Activity::Analyse, BoardEvent::Blocked(direction)),
        }
    }

    /// Plays the advised slide and a random tile. Returns `false` while the judge has only a rough opinion.
    fn play_best(&mut self) -> bool {
        let is_ready = self.appraisal().is_some_and(|appraisal| !appraisal.is_rough) && !self.awaits_spawn();
        let best = self.appraisal().and_then(|appraisal| coach::review::advised(self.board(), appraisal));
        let turn = best.filter(|_| is_ready).and_then(|best| self.tree.play(best, Dealer::new(next_seed())));
        turn.map(|turn| self.show(Some(turn))).is_some()
    }

    /// Takes back half a move, or at the start of the line an edit.
    fn undo(&mut self) {
        if let Some(before) = self.tree.before() {
            self.tree.go_to(before);
        } else if let Some(earlier) = self.earlier.pop_back() {
            self.later.push(std::mem::replace(&mut self.tree, earlier));
        }
        self.show(None);
    }

    /// Makes a whole move again, or at the end of the line an edit that was taken back.
    fn redo(&mut self) {
        let is_at_end = self.tree.move_on(self.tree.cursor()).is_none();
        match self.later.pop_if(|_| is_at_end) {
            Some(later) => self.replace(later),
            None => self.go_to(self.tree.cursor(), 1),
        }
    }

    /// Goes to a place, and then this many moves along its line.
    fn go_to(&mut self, place: Place, moves_on: usize) {
        let left = self.tree.cursor();
        let mut turn = self.tree.go_to(place);
        for _ in 0..moves_on {
            let Some(next) = self.tree.move_on(self.tree.cursor()) else { break };
            turn = self.tree.go_to(next.to).filter(|_| next.from == left);
        }
        if self.tree.cursor() != left {
            self.show(turn);
        }
    }

    /// Goes to the next or the previous alternative to the last move.
    fn switch_variation(&mut self, forward: bool) {
        let Some(last) = self.tree.move_to(self.tree.cursor()) else { return };
        let rivals: Vec<_> = self.tree.moves_from(last.from).map(|rival| rival.to).collect();
        let index = rivals.iter().position(|&rival| rival == last.to).unwrap_or(0);
        self.go_to(rivals[(index + if forward { 1 } else { rivals.len() - 1 }) % rivals.len()], 0);
    }

    fn mirror(&mut self, symmetry: Symmetry) {
        let image = |(board, appraisal): (&Board, &Appraisal)| (board.image(symmetry), appraisal.image(symmetry));
        (self.tree, self.known) = (self.tree.image(symmetry), self.known.iter().map(image).collect());
        self.show(None);
    }

    fn set_up(&mut self, board: Board) {
        if board != *self.board() || self.awaits_spawn() {
            self.replace(GameTree::new(Game::from_position(board)));
        }
    }

    fn replace(&mut self, tree: GameTree) {
        self.earlier.push_back(std::mem::replace(&mut self.tree, tree));
        self.earlier.drain(..self.earlier.len().saturating_sub(EARLIER_TREES));
        self.show(None);
    }

    fn show(&mut self, arrival: Option<Turn>) {
        self.follows_game = false;
        self.advise();
        self.services.board(Activity::Analyse, arrival.map_or(BoardEvent::Jumped, BoardEvent::Moved));
    }

    /// Starts thinking anew.
    fn advise(&mut self) {
        let (board, judge) = (self.slid_from(), self.judge());
        self.advice = (self.shows_values && !board.is_over()).then(|| match self.tree.half_move() {
            Some((_, direction)) => Pondering::of_slide(board, direction, judge, &self.services),
            None => Pondering::start(board, move || (judge, coach::Home::of(&board)), &self.services),
        });
    }

    /// Goes back to work, because the board is shown again.
    pub(super) fn resume(&mut self) {
        if !self.advice().is_some_and(Pondering::is_thinking) {
            self.advise();
        }
    }

    /// Stops thinking and playing, and keeps the opinions so far.
    pub(super) fn rest(&mut self) {
        self.best_line.pause();
        if let Some(advice) = &mut self.advice {
            advice.stop();
        }
    }

    pub(super) fn poll(&mut self, now: Instant) {
        let news = self.advice.as_mut().and_then(|advice| advice.poll().then(|| advice.latest().copied())?);
        if let Some(appraisal) = news {
            let known = self.known.entry(self.slid_from()).or_insert(appraisal);
            // Coming back to a board starts with a first look again, which mustn't hide what was solved.
            if !appraisal.is_rough || known.is_rough {
                *known = appraisal;
            }
        }
        if self.advice.is_none() {
            self.best_line.pause();
        } else if self.best_line.is_due(now) && self.play_best() {
            self.best_line.play_on(now, self.advice.is_some());
            self.is_unsaved = true;
        }
    }
}
