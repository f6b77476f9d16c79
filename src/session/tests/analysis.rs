//! The analysis board's variations, its solver and its kept positions.

use formats::analysis;
use rules::Direction::{Down, Left, Right, Up};

use super::*;

impl Session {
    fn analyse(&mut self, start: &str, slides: &[Direction]) {
        self.apply(AnalysisCommand::SetBoard(board(start)));
        self.try_slides(slides);
    }

    fn try_slides(&mut self, slides: &[Direction]) {
        for &direction in slides {
            self.apply(AnalysisCommand::Slide(direction));
            self.apply(AnalysisCommand::RandomTile);
        }
    }

    fn take_back(&mut self, moves: usize) {
        (0..2 * moves).for_each(|_| self.apply(AnalysisCommand::Undo));
    }

    fn last_slide(&self) -> Option<Direction> {
        self.analysis().tree().last_turn().map(|turn| turn.direction)
    }
}

const CENTRED: &str = "0000 0340 0560 0000";

#[test]
fn another_move_makes_a_variation_and_neither_is_lost_to_an_edit() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.analyse(CENTRED, &[Left, Up]);
    session.take_back(2);
    session.try_slides(&[Right, Down]);
    session.take_back(1);
    session.apply(AnalysisCommand::NextVariation);
    assert_eq!(session.last_slide(), Some(Left));
    session.apply(AnalysisCommand::Redo);
    assert_eq!((session.last_slide(), session.analysis().tree().size()), (Some(Up), 4));

    let tree = session.analysis().tree().clone();
    session.apply(AnalysisCommand::SetBoard(board("100 000 001")));
    session.apply(AnalysisCommand::Undo);
    assert_eq!(session.analysis().tree(), &tree);
    session.apply(AnalysisCommand::Turn);
    assert_eq!(session.last_slide(), Some(Right));
    [AnalysisCommand::Flip, AnalysisCommand::Turn, AnalysisCommand::Flip]
        .into_iter()
        .for_each(|command| session.apply(command));
    assert_eq!(session.analysis().tree(), &tree);
}

#[test]
fn an_analysis_comes_back_from_the_clipboard_and_from_the_kept_list_after_a_relaunch() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.analyse(CENTRED, &[Left, Up]);
    session.take_back(1);
    session.try_slides(&[Down]);
    let text = analysis::write(session.analysis().tree());
    session.apply(AnalysisCommand::Keep("a \"name\") \\ é".to_owned()));

    let mut session = session.relaunch();
    let (id, kept) = session.play().learning().kept.newest_first()[0];
    assert_eq!(kept.name, "a \"name\") \\ é");
    for command in [AnalysisCommand::OpenKept(id).into(), Command::Paste(text.clone())] {
        session.apply(AnalysisCommand::FollowGame);
        session.apply(command);
        assert_eq!(
            (session.analysis().board(), analysis::write(session.analysis().tree())),
            (&board(CENTRED), text.clone())
        );
    }
    session.apply(AnalysisCommand::Discard(id));
    assert!(session.relaunch().play().learning().kept.newest_first().is_empty());
}

#[test]
fn redo_brings_back_all_that_undo_took_even_after_a_stray_edit() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.analyse(PROMISING, &[Up]);
    session.analyse(CENTRED, &[Left, Up]);
    session.take_back(1);
    session.try_slides(&[Down]);
    let tree = session.analysis().tree().clone();
    for has_stray_edit in [false, true] {
        session.take_back(20);
        assert_eq!(session.analysis().board(), &session.board());
        has_stray_edit.then(|| session.analyse(LAST_STAGE, &[]));
        (0..20).for_each(|_| session.apply(AnalysisCommand::Redo));
        assert_eq!(session.analysis().tree(), &tree);
    }
}

impl Session {
    fn relaunch_and_analyse(self) -> Self {
        let mut session = self.relaunch();
        session.apply(Command::Open(Activity::Analyse));
        session.poll_until(|session| session.library().work().count() == 0);
        session
    }

    fn analysis_as_shown(&self) -> (String, Board, usize, bool) {
        let (tree, shows_values) = (self.analysis().tree(), self.analysis().shows_values());
        (analysis::write(tree), *tree.board(), tree.moves(), shows_values)
    }
}

#[test]
fn the_analysis_board_opens_as_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    let acts: [fn(&mut Session); 5] = [
        |session| session.try_slides(&[Up]),
        |session| session.apply(AnalysisCommand::SetBoard(Board::empty(Shape::Five))),
        |session| {
            session.analyse(CENTRED, &[Left, Up]);
            session.take_back(2);
            session.try_slides(&[Right, Down]);
        },
        |session| session.apply(AnalysisCommand::Undo),
        |session| session.apply(AnalysisCommand::FollowGame),
    ];
    for act in acts {
        act(&mut session);
        let left = (session.analysis_as_shown(), session.analysis().follows_game());
        session = session.relaunch_and_analyse().relaunch_and_analyse();
        assert_eq!((session.analysis_as_shown(), session.analysis().follows_game()), left);
    }
}

#[test]
fn a_position_that_is_opened_at_the_launch_leaves_the_last_analysis_to_undo() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.analyse(CENTRED, &[Left, Up]);
    let left = session.analysis_as_shown();
    let mut session = session.relaunch();
    session.analyse(PROMISING, &[]);
    session.poll_until(|session| session.library().work().count() == 0);
    assert_eq!(session.analysis().board(), &board(PROMISING));
    session.apply(AnalysisCommand::Undo);
    assert_eq!(session.analysis_as_shown(), left);
}

#[test]
fn a_long_analysis_is_kept_and_opened_by_workers() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    let tree = rules::GameTree::new(rules::testing::random_game(Shape::Six, 1, 2000));
    session.apply(AnalysisCommand::Open(Box::new(tree.clone())));
    session.apply(AnalysisCommand::Keep("long".to_owned()));
    assert_eq!(session.play().learning().kept.named("long"), None);
    assert!(matches!(session.next_notice(), Notice::Kept(_)));
    session.apply(AnalysisCommand::FollowGame);
    session.apply(AnalysisCommand::OpenKept(session.play().learning().kept.named("long").unwrap()));
    assert_eq!(session.analysis().tree().size(), 0);
    session.poll_until(|session| session.analysis().tree().size() == tree.size());
}

#[test]
fn the_best_line_plays_on_until_any_other_command() {
    let (folder, clock) = (tempfile::tempdir().unwrap(), TestClock::at("2026-03-09T12:00:00Z"));
    let mut session = clock.open(folder.path());
    session.analyse(PROMISING, &[]);
    session.apply(AnalysisCommand::ToggleBestLine);
    for moves in 1..=3 {
        session.poll_until(|session| session.analysis().tree().moves() == moves);
        clock.pass(Duration::from_secs(1));
    }
    assert_eq!(session.analysis().board().tile(rules::Square::new(15)), board(PROMISING).biggest_tile());
    session.apply(AnalysisCommand::Undo);
    assert!(!session.analysis().plays_best_line());
}

#[test]
fn a_hard_stage_is_rough_and_then_solved_and_its_memory_goes_when_the_player_leaves() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.analyse(LAST_STAGE, &[]);
    session.poll_until(|session| session.analysis().appraisal().is_some_and(|appraisal| !appraisal.is_rough));
    session.apply(AnalysisCommand::Slide(Right));
    assert!(!session.analysis().appraisal().unwrap().is_rough);
    session.poll_until(|session| !session.analysis().arrivals().is_empty());
    assert_eq!(session.analysis().arrivals().len(), 2 * session.analysis().board().empty_count());

    assert!(session.services.tables.has_solve());
    session.apply(Command::Open(Activity::Records));
    session.poll_until(|session| !session.services.tables.has_solve());
}
