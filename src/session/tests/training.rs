//! The trainer.

use coach::{Endgame, Rule};
use store::SuccessCount;

use super::*;

impl Session {
    fn training(&self) -> &Training {
        let Some(AnyExercise::Training(run)) = self.learn().exercise() else { panic!("the trainer isn't open") };
        run
    }

    fn slide_anywhere(&mut self) {
        let (direction, _) = self.training().tree().board().slides().present().next().unwrap();
        self.apply(LearnCommand::Slide(direction));
    }
}

#[test]
fn a_try_is_graded_behind_the_keys_and_stays_out_of_the_history_and_the_records() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, subject) = (open(folder.path()), Subject::Position(board(PROMISING)));
    let (game, records) = (session.game().clone(), session.records());
    session.apply(LearnCommand::Train(subject));
    (0..3).for_each(|_| session.slide_anywhere());
    assert_eq!((session.training().tree().moves(), session.training().review().moves()), (3, 0..0));
    session.poll_until(|session| session.training().review().moves() == (0..3));

    let tried = session.training().tree().main_line().clone();
    session.apply(LearnCommand::ReplayTry);
    assert_eq!((session.activity(), &session.replay().unwrap().saved().game), (Activity::Replay, &tried));
    session.apply(LearnCommand::AnalyseTry);
    assert_eq!((session.activity(), session.analysis().tree().main_line()), (Activity::Analyse, &tried));

    session.apply(LearnCommand::StartLesson(Rule::KeepCorner));
    session.apply(LearnCommand::Train(subject));
    assert_eq!((session.training().tree().moves(), session.progress().training_tally(subject).tries), (3, 0));
    // The second is of an untouched board, which is no try.
    (0..2).for_each(|_| session.apply(LearnCommand::TryAgain));
    while session.training().ending().is_none() {
        session.slide_anywhere();
    }
    let successes = (session.training().ending() == Some(Ending::Made)).into();
    let mut session = session.relaunch();
    assert_eq!(session.progress().training_tally(subject), SuccessCount { tries: 2, successes });
    assert_eq!((session.game(), session.records()), (&game, records));
    assert!(session.history().is_empty());
}

#[test]
fn making_the_tile_ends_a_try_as_one_success() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, start) = (open(folder.path()), board("0000 0100 0000 12dd"));
    session.apply(LearnCommand::TrainFrom(start));
    Direction::ALL.into_iter().rev().for_each(|direction| session.apply(LearnCommand::Slide(direction)));
    assert_eq!((session.training().ending(), session.training().tree().moves()), (Some(Ending::Made), 1));
    session.apply(LearnCommand::GoOn);
    assert_eq!(session.training().tree().board(), &start);
    assert_eq!(session.progress().training_tally(Subject::Position(start)), SuccessCount { tries: 1, successes: 1 });
}

#[test]
fn the_counts_of_the_released_drills_carry_over() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    for (tries, key) in (1..).zip(["block-256", "block-512", "snake-256", "snake-512"]) {
        session
            .play
            .edit_learning(|learning| _ = learning.drills.insert(key.to_owned(), SuccessCount { tries, successes: 1 }));
    }
    let tries = Endgame::ALL.map(|endgame| session.progress().training_tally(Subject::Endgame(endgame)).tries);
    assert_eq!(tries, [1, 3, 0, 0, 2, 4, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn a_mistake_in_a_solved_stage_comes_back_as_a_puzzle_that_the_solver_marks() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.apply(LearnCommand::TrainFrom(board(LAST_STAGE)));
    session.apply(LearnCommand::Slide(Direction::Up));
    session.poll_until(|session| !session.training().is_grading());
    assert!((0.6..0.75).contains(&session.training().review().judgements()[0].cost()));

    let mut session = session.relaunch();
    session.apply(LearnCommand::StartPuzzles);
    assert!(session.answer(Direction::Right));
    assert!(session.quiz().feedback().unwrap().judgement.unwrap().appraisal.solve.is_some());
}

#[test]
fn starting_again_before_a_mistake_is_graded_keeps_its_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.apply(LearnCommand::TrainFrom(board(PROMISING)));
    session.apply(LearnCommand::Slide(Direction::Up));
    session.apply(LearnCommand::TryAgain);
    assert_eq!((session.training().tree().moves(), session.progress().puzzles().due()), (0, 0));
    session.poll_until(|session| session.progress().puzzles().due() == 1);
}

#[test]
fn the_position_of_a_game_that_counts_is_trained_only_after_the_question() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.apply(LearnCommand::TrainFrom(board(PROMISING)));
    assert!(session.learn().exercise().is_none() && session.question() == Some(Question::FirstAssist(Assist::Values)));
}

/// In the first position the network alone prefers right, which makes 16384 in 75% of games, to up, with 99.5%.
#[test]
fn stored_puzzles_that_the_network_marked_in_a_hard_stage_are_judged_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    let names = ["42005312689a7bcd", "0000000000001cd0", "0000000001234567"];
    for (due, name) in (0..3).rev().zip(names) {
        let tally = SuccessCount { tries: 4, successes: 4 };
        let learnt = store::Puzzle { tally, streak: 4, due, judge: "engine".to_owned(), ..Default::default() };
        session.play.edit_learning(|learning| _ = learning.puzzles.insert(name.to_owned(), learnt));
    }
    assert_eq!((session.progress().puzzles().due(), session.progress().puzzles().learnt), (1, 2));
    session.apply(LearnCommand::StartPuzzles);
    let shown = *session.quiz().asked().tree().board();
    let symmetry = Shape::Four.symmetries().iter().find(|&&symmetry| board(names[0]).image(symmetry) == shown);
    assert!(!session.answer(symmetry.unwrap().apply_to(Direction::Right)));
    let puzzle = &session.play.state().learning.puzzles[names[0]];
    assert_eq!((puzzle.streak, puzzle.is_trusted, session.progress().puzzles().due()), (0, true, 0));
}

#[test]
fn a_stored_puzzle_with_no_wrong_slide_goes() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, name) = (open(folder.path()), "10000001");
    let untried = store::Puzzle { judge: "engine".to_owned(), ..Default::default() };
    session.play.edit_learning(|learning| _ = learning.puzzles.insert(name.to_owned(), untried));
    session.apply(LearnCommand::StartPuzzles);
    assert!(session.answer(Direction::Right) && session.play.state().learning.puzzles.is_empty());
}
