//! The solver against plain expectimax and play-outs, and what it promises about threads, memory and sharing.

use std::collections::HashMap;
use std::sync::mpsc;

use rules::Direction::{Down, Left, Right, Up};
use rules::testing::board;
use rules::{PerDirection, SPAWNS, Shape, Spawn, Tile};

use super::funnel::{Root, funnel};
use super::lease::{Lease, MIB};
use super::*;
use crate::{AgentKind, Appraisal, Effort, Engine, Judge, Profile, Resources, Series, Source};

pub(crate) fn network() -> &'static AnyNetwork {
    Profile::of(Shape::Four).network.get()
}

pub(crate) fn solving() -> Resources {
    Resources { solving: Solving::Alone(None), ..Resources::default() }
}

/// After a pass of each width, with the same care for every slide.
fn solved(text: &str, widths: &[usize]) -> Answers {
    let board = board(text);
    let (stage, slides) = (Stage::hard(&board).unwrap(), board.slides());
    let roots: Vec<_> = slides.present().map(|(direction, _)| Root { board, direction, weight: 1.0 }).collect();
    let mut funnel = funnel(stage);
    for &width in widths {
        funnel.pass(network(), &roots, &vec![width; stage.layers_from(&board).len()], &Cancel::default());
    }
    funnel.answers(network(), &board)
}

fn chance(answers: &Answers, direction: Direction) -> f32 {
    answers[direction].unwrap().worth.chance
}

pub(crate) fn settled(text: &str) -> Appraisal {
    let mut last = None;
    Engine::new(solving(), Cancel::default()).settle(&board(text), |appraisal| {
        last = Some(appraisal);
        true
    });
    last.unwrap()
}

/// The chance of the tile within so many slides, and of that or of still being alive: the truth lies between them.
fn bounds(after: Board, tile: Tile, slides: u8, known: &mut HashMap<(Board, u8), [f64; 2]>) -> [f64; 2] {
    let is_made = after.biggest_tile() >= Some(tile);
    if is_made || slides == 0 {
        return [is_made.into(), 1.0];
    }
    if let Some(&found) = known.get(&(after, slides)) {
        return found;
    }
    let mut total = [0.0; 2];
    for (square, (exponent, chance)) in after.empty_squares().flat_map(|square| SPAWNS.map(|spawn| (square, spawn))) {
        let replies = after.with_spawn(Spawn::new(square, exponent == 2)).slides();
        let replies: Vec<_> =
            replies.present().map(|(_, slide)| bounds(slide.board, tile, slides - 1, known)).collect();
        for (side, total) in total.iter_mut().enumerate() {
            *total += chance * replies.iter().map(|both| both[side]).fold(0.0, f64::max) / after.empty_count() as f64;
        }
    }
    known.insert((after, slides), total);
    total
}

#[test]
fn chances_and_proofs_lie_within_the_bounds_of_plain_expectimax() {
    let mut pinned = 0;
    for text in [
        "1231 5243 cc51 2de3",
        "3121 2543 1cc4 ed21",
        "1312 2453 4bb1 1cde",
        "1231 4156 2c34 cde0",
        "0231 4156 dd34 1ef2",
    ] {
        let (start, answers) = (board(text), solved(text, &[500; 3]));
        for (direction, slide) in start.slides().present() {
            let [least, most] = bounds(slide.board, crate::milestone(&start).unwrap(), 4, &mut HashMap::new());
            let worth = answers[direction].unwrap().worth;
            assert!(worth.proven <= worth.chance && f64::from(worth.proven) <= most + 1e-5, "{text} {direction}");
            assert!((least - 0.01..most + 0.01).contains(&worth.chance.into()), "{text} {direction}: {worth:?}");
            pinned += usize::from(most - least < 0.02);
        }
    }
    assert!(pinned >= 3, "only {pinned} slides have tight bounds");
}

/// The network alone gives up in the second position 52%. It gives down in the third 2%, where a wide solve proves 5%
/// and 15 of 100 deep games make the tile.
#[test]
fn the_networks_blind_spots_are_seen() {
    let good = solved("1334157839ab3cde", &[300; 4]);
    assert!(best_of(&good) == Some(Down) && (chance(&good, Down) - 0.9).abs() < 0.02, "{good:?}");
    let mixed = solved("0110244679ab8cde", &[300; 4]);
    assert!(best_of(&mixed) == Some(Right) && chance(&mixed, Right) > 0.8 && chance(&mixed, Up) < 0.25, "{mixed:?}");
    assert!((0.05..0.15).contains(&chance(&solved("12240129dea11cb1", &[300; 5]), Down)));
}

#[test]
fn the_last_merges_agree_with_another_solver() {
    let rows = include_str!("../../../../tests/data/solved.tsv").lines().map(|row| row.split('\t').collect::<Vec<_>>());
    for text in ["4212730279ab8cde", "0111245679ab8cde"] {
        let appraisal = settled(text);
        assert!(appraisal.solve.unwrap().is_settled);
        for row in rows.clone().filter(|row| row[0] == text) {
            let direction = Direction::ALL.into_iter().find(|direction| direction.name() == row[1]).unwrap();
            let ([estimate, proven], chance) =
                ([2, 3].map(|field| row[field].parse::<f32>().unwrap()), appraisal.chances[direction].unwrap());
            assert!(chance >= proven && (chance - estimate).abs() < 0.03, "{row:?}: {chance}");
        }
    }
}

#[test]
fn nothing_depends_on_the_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| solved("0110244679ab8cde", &[700; 2]))
    });
    assert_eq!(one, three);
}

#[test]
fn a_tile_too_large_to_pack_changes_nothing_if_it_only_stands_there() {
    assert_eq!(solved("0110244679ab8cdf", &[100; 2]), solved("0110244679ab8cdg", &[100; 2]));
}

#[test]
fn the_largest_tiles_count_only_once_they_are_made() {
    for text in ["1000 0000 0000 00ff", "1000 0000 0000 00gg"] {
        let worths = solved(text, &[50]).0.map(|answer| answer.map(|answer| answer.worth.proven));
        assert_eq!([Left, Right].map(|direction| PerDirection(worths)[direction]), [Some(1.0); 2], "{text}");
    }
    // Two 32768s that can never meet.
    assert!(solved("f345 4563 3454 011f", &[50]).present().all(|(_, answer)| answer.worth.proven < 0.5));
}

#[test]
fn an_end_short_of_the_milestone_is_worth_what_its_board_is_and_proves_nothing() {
    let [last, earlier] =
        ["0110244679ab8cde", "0110244679ab8cdf"].map(|text| Stage::hard(&board(text)).unwrap().end_worths());
    assert!(last.iter().all(|worth| (worth.chance, worth.proven) == (1.0, 1.0)));
    assert!(earlier.iter().all(|worth| worth.proven <= worth.chance / 2.0));
    let earlier = earlier.map(|worth| worth.chance);
    assert!(earlier.is_sorted_by(|safer, riskier| safer >= riskier) && earlier[0] > 0.99 && earlier[800] < 0.55);
    assert!(matches!(settled("4212730279ab8cdf").sources[Left], Some(Source::Solver(Estimate { proven: None, .. }))));
}

#[test]
fn a_hint_comes_at_once_and_is_rough_until_the_solve_is_wide() {
    let mut seen = Vec::new();
    Engine::new(solving(), Cancel::default()).deepen(&board("1334157839ab3cde"), Judge::Engine, |appraisal| {
        seen.push((appraisal.is_rough, appraisal.solve.unwrap().boards));
        appraisal.is_rough
    });
    assert!(matches!(seen[..], [(true, 0), (true, a), (true, b), .., (false, c)] if a < b && b < c), "{seen:?}");
}

#[test]
fn one_rule_says_which_stages_are_solved_for_play_and_for_answers_and_are_rough_without() {
    for (text, is_hard) in
        [("0000 0012 0079 bcde", true), ("0001 2456 0789 bcde", true), ("0001 2456 0789 0cde", false)]
    {
        let (board, solver) = (board(text), Solver::default());
        let resources = Resources { solving: Solving::With(solver.clone()), ..Resources::default() };
        let mut engine = Engine::new(resources, Cancel::default());
        engine.choose(&board, Effort::Usual).unwrap();
        let searched = Engine::new(Resources::default(), Cancel::default()).appraise(&board, Effort::Depth(2));
        assert_eq!([!solver.is_idle(), engine.solves(&board), searched.is_rough], [is_hard; 3], "{text}");
    }
}

#[test]
fn one_more_tile_is_parked_each_time_the_way_left_has_halved() {
    let parked = |text| Stage::of(&board(text)).unwrap().parked_tiles(&board(text));
    let boards = ["0000 0001 0078 bcde", "0000 0000 0009 bcde", "0000 0001 0089 bcde", "0000 0001 0789 bcde"];
    assert_eq!(boards.map(parked), [4, 5, 6, 7]);
}

#[test]
fn a_cancelled_solve_stops_and_is_not_called_finished() {
    let (cancel, mut reports) = (Cancel::default(), Vec::new());
    Engine::new(solving(), cancel.clone()).settle(&board("1000000019ab2cde"), |appraisal| {
        reports.extend(appraisal.solve);
        cancel.cancel();
        true
    });
    assert!(matches!(reports[..], [Status { is_finished: false, .. }]), "{reports:?}");
}

#[test]
fn solves_queue_for_the_memory_and_get_all_of_it() {
    let first = Lease::take(600 * MIB, || false).unwrap();
    assert!(Lease::take(600 * MIB, || true).is_none());
    // A lease asks whether it is cancelled only while it has to wait.
    let (waits, waiting) = mpsc::channel();
    let second = std::thread::spawn(move || Lease::take(600 * MIB, || waits.send(()).is_err()).unwrap().granted);
    waiting.recv().unwrap();
    drop(first);
    assert_eq!(second.join().unwrap(), 600 * MIB);
}

/// Plays games from `start` that share a solve. Lists each one's seed, its moves and whether it made the milestone.
pub(crate) fn games_sharing(shared: &Arc<Solve>, start: Board, games: u64, threads: usize) -> Vec<(u64, usize, bool)> {
    let resources = Resources { solving: Solving::Alone(Some(shared.clone())), ..solving() };
    let until = crate::milestone(&start);
    let series = Series {
        shape: Shape::Four,
        start: Some(start),
        first_move: None,
        first_seed: 1,
        games,
        until,
        move_limit: 1000,
        keeps_games: false,
    };
    let mut ends = Vec::new();
    let keep = |result: crate::GameResult| {
        ends.push((result.seed, result.moves, result.board.biggest_tile() == until));
        Ok::<(), ()>(())
    };
    let new_agent = |_| AgentKind::Engine.create(None, &resources, &Cancel::default());
    series.play(threads, &Cancel::default(), new_agent, keep).unwrap();
    ends.sort_unstable();
    ends
}

#[test]
fn games_that_share_a_solve_are_the_same_on_any_threads_and_leave_it_as_it_was() {
    let start = board("0110244679ab8cde");
    let shared = Arc::new(Solve::of_start(network(), &start).unwrap());
    let claimed = shared.answers(network(), &start);
    let [one, two] = [1, 2].map(|threads| games_sharing(&shared, start, 12, threads));
    assert_eq!((one, shared.answers(network(), &start)), (two, claimed));
}

#[test]
fn the_chances_after_each_new_tile_average_to_the_slides_own() {
    let (start, mut last) = (board("4212730279ab8cde"), None);
    Engine::new(solving(), Cancel::default()).deepen_slide(&start, Left, Judge::Engine, |appraisal, arrivals| {
        last = Some((appraisal, arrivals.to_vec()));
        true
    });
    let ((appraisal, arrivals), squares) = (last.unwrap(), start.slide(Left).unwrap().board.empty_count());
    let weighed = arrivals.iter().map(|arrival| arrival.chance * if arrival.spawn.is_four() { 0.1 } else { 0.9 });
    let mean = weighed.sum::<f32>() / squares as f32;
    assert_eq!((arrivals.len(), appraisal.is_rough), (2 * squares, false));
    assert!((mean - appraisal.chances[Left].unwrap()).abs() < 1e-4, "{mean} {appraisal:?}");
}
