//! The review by stage.

use coach::review::Basis;
use engine::{Effort, Engine, Resources};
use rules::Dealer;
use store::game_file::Format;
use support::Cancel;

use super::*;

/// As a file has it: `first`, and then the engine's moves.
pub fn engine_game(start: &str, first: Direction, moves: usize) -> String {
    let (mut game, mut engine) =
        (Game::from_position(board(start)), Engine::new(Resources::default(), Cancel::default()));
    let mut next = Some(first);
    while let Some(step) =
        next.filter(|_| game.moves() < moves).and_then(|way| game.next_step(way, Dealer::new(3), None))
    {
        game.push(step).unwrap();
        next = engine.choose(game.board(), Effort::Depth(2));
    }
    Format::Ron.write(&SavedGame::new(game, 1, GameKind::Imported)).unwrap()
}

impl Session {
    fn wait_for_stages(&mut self) -> Vec<f32> {
        self.poll_until(|session| session.review().is_some_and(|review| !review.is_running()));
        self.review().unwrap().judged().judgements().iter().map(|judgement| judgement.cost()).collect()
    }
}

#[test]
fn a_game_with_a_hard_stage_opens_on_it_and_is_solved_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.apply(Command::Paste(engine_game(LAST_STAGE, Direction::Up, 20)));
    let costs = session.wait_for_stages();
    assert_eq!(session.replay().unwrap().viewing(), Viewing::Moves);
    assert_eq!(session.review().unwrap().stages()[0].figures.unwrap().basis, Basis::Solved);
    session.apply(ReplayCommand::ShowStage(0));
    assert!(session.replay().unwrap().cursor() == 0 && costs[0] > 0.6, "{costs:?}");

    let id = session.replay().unwrap().saved().id;
    let mut session = session.relaunch();
    session.apply(LibraryCommand::Open(id));
    let recalled = session.wait_for_stages();
    assert!(costs.iter().zip(&recalled).all(|(solved, recalled)| (solved - recalled).abs() < 1e-4), "{recalled:?}");
    assert_eq!(session.review().unwrap().judged().judgements()[0].appraisal.solve.unwrap().boards, 0);
}

#[test]
fn a_review_goes_to_the_costliest_move_of_the_deciding_stage_until_the_player_takes_over() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.apply(Command::Paste(engine_game("4212 7302 79ab 8cde", Direction::Left, 1)));
    session.poll_until(|session| session.review().is_some());
    session.apply(ReplayCommand::Seek(1));
    session.wait_for_stages();
    assert_eq!(session.replay().unwrap().cursor(), 1);

    session.apply(Command::Paste(engine_game(LAST_STAGE, Direction::Up, 200)));
    session.poll_until(|session| session.replay().unwrap().saved().game.moves() > 1);
    session.wait_for_stages();
    assert_eq!((session.review().unwrap().losing_stage(), session.replay().unwrap().cursor()), (Some(0), 0));
}

#[test]
fn the_deep_engine_keeps_its_solve_while_it_plays() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    let start = Some(board("0000 0012 0079 abcd"));
    session.apply(PlayCommand::Practise(Practice { shape: Shape::Four, board: start, seed: Some(1) }));
    let settings = Settings { agent: store::Autoplayer::DeepEngine, ..session.settings().clone() };
    session.apply(Command::SetPreferences(Box::new(settings)));
    for moves in 1..=3 {
        session.apply(PlayCommand::Assist(Assist::Step));
        session.poll_until(|session| session.game().moves() == moves);
        assert!(session.services.tables.has_solve());
    }
}

#[test]
fn the_graph_zooms_by_stage_and_by_keys_and_follows_the_cursor() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    session.apply(Command::Paste(engine_game("0000 4322 5678 dba9", Direction::Left, 100)));
    session.wait_for_stages();
    let parts: Vec<_> = session.review().unwrap().stages().iter().map(|row| row.part.moves.clone()).collect();
    let mut shown = |command| {
        session.apply(command);
        session.replay().unwrap().shown_moves()
    };
    assert_eq!([ReplayCommand::ShowStage(0), ReplayCommand::NextStage].map(&mut shown), parts[..]);
    assert_eq!(shown(ReplayCommand::Zoom(40, 40)), 40..80);
    assert_eq!([ReplayCommand::Seek(60), ReplayCommand::ZoomIn].map(&mut shown), [40..80, 50..70]);
    assert_eq!([ReplayCommand::Seek(20), ReplayCommand::ZoomOut].map(&mut shown), [10..30, 0..40]);
    session.apply(ReplayCommand::ShowCard(0));
    assert_eq!(session.replay().unwrap().viewing(), Viewing::Card(0));
}
