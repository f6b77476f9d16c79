//! A position to play from and learn by: that of a lesson, a puzzle, a challenge or the trainer.

use coach::challenges::Challenge;
use coach::{Aim, Corner};
use rules::{Board, Dealer, Direction, Game, GameTree, Spawn, Turn};

use super::command::Activity;
use super::event::BoardEvent;
use super::seed::next_seed;
use super::services::Services;

/// The kinds of exercise share their play, and differ in the grader `G`, which says what the player's slides are worth.
pub struct Exercise<G> {
    tree: GameTree,
    /// The moves of the present try. The tree also has those that were taken back.
    turns: Vec<Turn>,
    pub(super) tiles: Tiles,
    pub(super) goal: Option<Goal>,
    pub(super) grader: G,
    pub(super) services: Services,
}

/// Where an exercise's new tiles come from.
pub struct Tiles {
    pub seed: u64,
    /// The tiles are dealt as for the default corner and mirrored to this one, so every player gets the same.
    pub corner: Corner,
}

#[derive(Clone, Copy)]
pub struct Goal {
    pub target: Target,
    pub most_moves: usize,
}

#[derive(Clone, Copy)]
pub enum Target {
    Reach(Aim),
    Solve(&'static Challenge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Made,
    /// The board is stuck, or the goal's moves are used up.
    Missed,
}

impl Tiles {
    pub fn random() -> Self {
        Self { seed: next_seed(), corner: Corner::default() }
    }

    /// The tile that follows so many `moves` and a slide that has left the board `slid`.
    fn next(&self, moves: usize, slid: &Board) -> Spawn {
        self.corner.face_spawn(slid, Dealer::new(self.seed).spawn(moves, self.corner.face(slid).empty_mask()))
    }
}

impl Target {
    pub fn within(self, most_moves: usize) -> Goal {
        Goal { target: self, most_moves }
    }
}

impl<G> Exercise<G> {
    /// The exercise starts where `game` ends.
    pub(super) fn new(game: Game, tiles: Tiles, goal: Option<Goal>, grader: G, services: &Services) -> Self {
        Self { tree: GameTree::new(game), turns: Vec::new(), tiles, goal, grader, services: services.clone() }
    }

    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    pub fn moves(&self) -> usize {
        self.turns.len()
    }

    pub fn first_slide(&self) -> Option<Direction> {
        self.turns.first().map(|turn| turn.direction)
    }

    /// The slides of this try, as they would be for a player of the default corner.
    pub(super) fn unmirrored_slides(&self) -> impl Iterator<Item = Direction> {
        self.turns.iter().map(|turn| self.tiles.corner.face_slide(turn.direction))
    }

    pub fn ending(&self) -> Option<Ending> {
        let is_made = self.goal.is_some_and(|goal| match goal.target {
            Target::Reach(aim) => aim.is_met(self.tree.board()),
            Target::Solve(challenge) => challenge.after(self.unmirrored_slides()).is_solved,
        });
        let is_stuck = self.tree.board().is_over() || self.goal.is_some_and(|goal| self.moves() >= goal.most_moves);
        if is_made { Some(Ending::Made) } else { is_stuck.then_some(Ending::Missed) }
    }

    /// Makes a whole move, unless the slide is blocked.
    pub(super) fn play(&mut self, direction: Direction) -> Option<Turn> {
        let is_legal = self.tree.slide(direction);
        let spawn = is_legal.then(|| self.tiles.next(self.turns.len(), self.tree.board()));
        let turn = spawn.and_then(|spawn| self.tree.place_tile(spawn));
        self.tell(turn.map_or(BoardEvent::Blocked(direction), BoardEvent::Moved));
        self.turns.extend(turn);
        turn
    }

    pub(super) fn take_back(&mut self, moves_kept: usize) {
        for _ in self.turns.drain(moves_kept..) {
            let Some(last) = self.tree.move_to(self.tree.cursor()) else { break };
            self.tree.go_to(last.from);
        }
        self.tell(BoardEvent::Jumped);
    }

    pub(super) fn tell(&self, event: BoardEvent) {
        self.services.board(Activity::Exercise, event);
    }
}
