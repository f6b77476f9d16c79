//! Hints and comparisons: their lines follow the rules, keep their promises and ring what they name.

use rules::Square;

use super::*;

fn hint(board: &Board) -> Option<Hint> {
    let (mut engine, judge) = (new_engine(), Judge::like_player(board, None));
    let appraisal = engine.appraise(board, Limits { judge, effort: Effort::Usual });
    Hint::of(&mut engine, board, &appraisal)
}

fn compare(text: &str, worse: Direction, better: Direction) -> Comparison {
    let board = board(text);
    Comparison::of(&mut new_engine(), Judge::like_player(&board, None), &board, worse, better).unwrap()
}

fn ringed(line: &Line, steps: usize) -> Vec<u64> {
    let board = steps.checked_sub(1).map_or(line.start(), |last| line.turns()[last].after);
    line.rings(steps).iter().map(|&square| board.tile(square).map_or(0, Tile::value)).collect()
}

#[test]
fn the_hint_keeps_the_corner_and_says_so() {
    let keeping = hint(&board("0000 0000 1200 6789")).unwrap();
    assert_eq!((keeping.direction, keeping.why), (Right, Why::Avoids(Reason::LeftCorner(tile(512)))));
    assert_eq!(keeping.line.rings(0), [Square::new(15)]);
    assert_eq!(hint(&board("0000 0000 0000 6789")).map(|hint| (hint.direction, hint.why)), Some((Up, Why::OnlyMove)));
    assert_eq!(hint(&board("1212 2121 1212 2121")), None);
}

#[test]
fn of_two_slides_that_are_alike_the_hint_names_both_and_what_to_build() {
    // The board is its own mirror image, so down and right are the same move.
    let alike = hint(&board("0000 0105 0000 0507")).unwrap();
    assert!(matches!((alike.direction, alike.why), (Down, Why::Alike(Right)) | (Right, Why::Alike(Down))), "{alike:?}");
    assert_eq!((alike.next, ringed(&alike.line, 0)), (Some(Next::Join(tile(32))), vec![32, 32]));
}

#[test]
fn the_reason_is_the_pair_that_leads_to_the_large_tile_and_not_the_small_merge() {
    let Comparison { better, explanation, outcome, .. } = compare("0000 3201 7330 9875", Down, Right);
    assert_eq!(
        (explanation.reason, outcome),
        (Reason::ScatteredCopies(tile(128)), Some(Consequence::Makes(tile(1024))))
    );
    assert_eq!(Vec::from_iter(better.turns().iter().map(|turn| turn.direction)), [Right, Down, Left, Left]);
    assert_eq!([0, 1, 4].map(|steps| ringed(&better, steps)), [vec![128, 128], vec![128, 128], vec![1024]]);
}

#[test]
fn a_line_that_runs_into_the_end_shows_it() {
    let Comparison { worse, explanation, outcome, .. } = compare("789a 3456 5187 0431", Down, Left);
    assert!(matches!(outcome, Some(Consequence::Ends { .. }) | None) && worse.end().is_over());
    assert_eq!((explanation.reason, worse.rings(1)), (Reason::RiskedLosing(1.0), &[Square::new(0)][..]));
}

#[test]
fn a_small_risk_is_not_given_as_the_reason_for_a_large_loss() {
    let board = board("0000 0000 2301 6789");
    let reason = |loss| comparison::borne_out(&board, [Right, Left], None, loss).reason.habit();
    assert_eq!(reason(0.1), Habit::ForcedOut);
    assert_ne!(reason(0.9), Habit::ForcedOut);
}

#[test]
fn lines_follow_the_rules_and_other_new_tiles_keep_their_promises() {
    let (game, mut promises) = (game_by(Peer::Of1024, 3, |_| None), 0);
    for start in game.turns_from(0).step_by(30).map(|turn| turn.before) {
        let (Hint { line, direction, .. }, judge) = (hint(&start).unwrap(), Judge::like_player(&start, None));
        let replayed = Game::replay(Game::from_position(start).opening(), line.turns().iter().map(|&turn| turn.into()));
        assert_eq!((*replayed.unwrap().board(), line.direction()), (line.end(), direction));
        assert!((1..=8).contains(&line.turns().len()));

        let Some(Promise { tile, is_sure, .. }) = line.promise() else { continue };
        let makes = |turn: Turn| turn.merges().iter().any(|&(_, made)| made == tile);
        let hinted = |game: &Game| advice(judge, game.board()).filter(|_| game.moves() < line.turns().len() + 2);
        let kept = (0..40).filter(|&seed| played_on(Game::from_position(start), seed, hinted).turns_from(0).any(makes));
        assert!(
            makes(line.turns()[line.turns().len() - 1]) && kept.count() >= if is_sure { 36 } else { 24 },
            "{line:?}"
        );
        promises += 1;
    }
    assert!(promises >= 5);
}
