//! An agent's moves teach the player nothing about their own.

use store::{AgentName, Purpose, Puzzle, Summary};

use super::*;

impl Session {
    /// The same moves whoever makes them.
    fn lose_with(&mut self, is_agents: impl Fn(usize) -> bool) {
        let agent = AgentName::new("heuristic");
        self.apply(PlayCommand::Practise(Practice {
            shape: Shape::Four,
            board: Some(board(PROMISING)),
            seed: Some(1),
        }));
        for direction in Direction::ALL.into_iter().cycle() {
            if self.board().is_over() {
                break;
            }
            self.play.slide_as(is_agents(self.game().moves()).then_some(&agent), &[direction]);
        }
        self.poll_until(|session| session.review_of_ending().is_some_and(|review| !review.is_running()));
    }

    /// The indices of the moves of the game on the board that are puzzles.
    fn puzzled_moves(&self) -> Vec<usize> {
        let puzzles = &self.play.state().learning.puzzles;
        let turns = self.game().turns_from(0).enumerate();
        turns.filter(|(_, turn)| puzzles.contains_key(&Puzzle::name_of(&turn.before))).map(|(index, _)| index).collect()
    }
}

fn puzzled_moves(is_agents: impl Fn(usize) -> bool) -> Vec<usize> {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.lose_with(is_agents);
    session.puzzled_moves()
}

#[test]
fn only_the_players_own_moves_become_puzzles() {
    let all = puzzled_moves(|_| false);
    assert_eq!(puzzled_moves(|_| true), [0; 0]);
    assert_eq!(puzzled_moves(|index| index != all[0]), all[..1]);
    assert_eq!(puzzled_moves(|index| index == all[0]), all[1..]);
}

#[test]
fn who_made_each_move_outlasts_an_undo_a_kill_and_an_export() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, agent) = (open(folder.path()), AgentName::new("heuristic"));
    session.apply(PlayCommand::Practise(Practice { shape: Shape::Four, board: None, seed: Some(1) }));
    for (undos, mover) in [(0, None), (0, None), (0, Some(&agent)), (2, Some(&agent)), (0, None)] {
        (0..undos).for_each(|_| session.apply(PlayCommand::Undo));
        let direction = session.board().slides().present().next().unwrap().0;
        session.play.slide_as(mover, &[direction]);
        session.flush();
    }
    let stored = State::load(session.library().folders()).state[Slot::Practice].game.clone().unwrap();
    let imported = store::game_file::parse(store::game_file::Format::Ron.write(&stored).unwrap().as_bytes()).unwrap();
    assert_eq!([0, 1, 2].map(|index| imported.is_own_move(index)), [true, false, true]);
    assert!(!Summary::of(&SavedGame { kind: GameKind::Claimed, ..imported }).counts_for(Purpose::Plots));
}

#[test]
fn playing_on_from_an_agents_game_makes_no_puzzle_of_its_moves() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.lose_with(|_| true);
    let taken_over = session.game().moves() - 1;
    session.practise_from(session.game().clone(), taken_over);
    session.make_moves(10_000);
    session.poll_until(|session| session.review_of_ending().is_some_and(|review| !review.is_running()));
    assert!(session.review_of_ending().unwrap().cards().iter().any(|moment| moment.index < taken_over));
    assert!(session.puzzled_moves().iter().all(|&index| index >= taken_over));
}
