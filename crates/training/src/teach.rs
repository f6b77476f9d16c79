//! Teaches the 4×4 network what the stage solver finds, as corrections of whole boards. `docs/engine.md` has the reasons.

use engine::Profile;
use engine::dice::Dice;
use engine::network::Network;
use engine::position::set_bits;
use engine::risk::{Draft, Key, Rankable, disorder, large_tiles, stage_end};
use engine::solver::{Surveyed, survey};
use rayon::prelude::*;
use rules::{Board, Shape};

use crate::starts::with_large_tiles;

/// As [`large_tiles`]: one with four for each number of merges that can end a stage, and the one before 32768.
const STAGES: [u64; 5] = [0b11110, 0b11101, 0b11011, 0b10111, 0b11111];

/// The bare network plays so many games, for the boards that the solves start from.
const GAMES: usize = 1000;

/// Of each solve's passes. Far wider ones find plans that need more boards than there is room for.
const WIDTHS: [usize; 7] = [750, 750, 1500, 3000, 6000, 6000, 6000];

/// As many as the networks' 32 MiB leave room for.
const BOARDS: usize = 1_200_000;

/// In log-odds. Play goes better from a taught board than from another that looks the same to the network.
const FAMILIARITY: f32 = 0.125;

/// A board is worth its place even if the network is right about it, since the search can stop there.
const LEAST_SQUARED_ERROR: f32 = 0.01;

/// Apart from the dice of training and calibration.
const FIRST_SEED: u64 = 1 << 49;

/// The file of corrections for the built-in network, with a share of the usual work and room, on the current thread pool.
pub fn teach(percent: usize) -> Vec<u8> {
    let (built_in, scaled) = (&Profile::of(Shape::Four).network, |usual: usize| (usual * percent).div_ceil(100));
    let seeds = FIRST_SEED..FIRST_SEED + scaled(GAMES) as u64;
    let met: Vec<_> = seeds.into_par_iter().flat_map_iter(|seed| starts_in_game(built_in.get(), seed)).collect();
    let mut draft = Draft::new(scaled(BOARDS));
    for stage in STAGES {
        let alike = met.iter().filter(|board| large_tiles(board).count_ones() == stage.count_ones());
        let starts: Vec<_> = alike.map(|&board| turned_alike(with_large_tiles(board, stage))).collect();
        survey(built_in.get(), &starts, &WIDTHS.map(scaled), |layer| offer_layer(layer, &mut draft));
    }
    draft.to_file(built_in.checksum())
}

/// A board on which two high tiles wait to merge has no key, since its ranks don't tell the stages apart.
fn key(board: &impl Rankable<4>) -> Option<Key> {
    Key::of(board).filter(|_| !board.ranked().has_waiting_pair())
}

/// The first board of each stage that could be taught, if it is in order.
fn starts_in_game(network: &Network, seed: u64) -> Vec<Board> {
    let mut dice = Dice::new(seed);
    let opening: Board = dice.opening(Shape::Four);
    let next = |board: &Board| {
        let afterstates = board.slides().present().map(|(_, slide)| slide.board).collect::<Vec<_>>().into_iter();
        let valued = afterstates.map(|after| (network.evaluate_some([after.ranked(); 4], 1)[0], after));
        valued.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, safest)| dice.spawn(safest))
    };
    let mut starts: Vec<_> = std::iter::successors(Some(opening), next).filter(|board| key(board).is_some()).collect();
    starts.dedup_by_key(|board| stage_end(board));
    starts.retain(|board| disorder(board) == 0 && stage_end(board) == large_tiles(board) + 1 && !board.is_over());
    starts
}

/// A solve knows no symmetry, so all starts get their large tiles into the same corner.
fn turned_alike(board: Board) -> Board {
    let places = |image: &Board| -> Vec<_> {
        let place = |bit| image.exponents().iter().position(|&exponent| u32::from(exponent) == 10 + bit);
        set_bits(large_tiles(image)).collect::<Vec<_>>().into_iter().rev().map(place).collect()
    };
    Shape::Four.symmetries().iter().map(|&symmetry| board.image(symmetry)).max_by_key(places).unwrap_or(board)
}

fn offer_layer(mut layer: Vec<Surveyed>, draft: &mut Draft) {
    layer.retain(|surveyed| surveyed.visits > 0.0 && key(&surveyed.board).is_some());
    let all_visits: f32 = layer.iter().map(|surveyed| surveyed.visits).sum();
    for (Surveyed { board, chance, visits, .. }, error) in errors(layer) {
        let importance =
            visits / all_visits * (chance * (1.0003 - chance)).sqrt() * (error * error + LEAST_SQUARED_ERROR);
        key(&board).into_iter().for_each(|key| draft.offer(key, error - FAMILIARITY, importance));
    }
}

/// Deals out the network's own values in the solver's order. So taught boards stay on the scale of all others, which
/// the solver's chances are not.
fn errors(mut layer: Vec<Surveyed>) -> impl Iterator<Item = (Surveyed, f32)> {
    let mut values: Vec<_> = layer.iter().map(|surveyed| surveyed.log_odds).collect();
    values.sort_by(f32::total_cmp);
    layer.sort_by(|one, other| other.chance.total_cmp(&one.chance).then(one.log_odds.total_cmp(&other.log_odds)));
    layer.into_iter().zip(values).map(|(surveyed, value)| (surveyed, value - surveyed.log_odds))
}

#[cfg(test)]
mod tests {
    use engine::position::Packed;
    use engine::risk::Corrections;
    use rules::testing::board;

    use super::*;

    #[test]
    fn the_networks_values_are_dealt_out_in_the_solvers_order() {
        let layer = [(0.5, -2.0), (0.9, 1.0), (0.2, 0.5), (0.9, -1.0)];
        let layer = layer.map(|(chance, log_odds)| Surveyed { board: Packed(0), chance, log_odds, visits: 1.0 });
        let taught: Vec<_> = errors(layer.into()).map(|(old, error)| (old.log_odds, old.log_odds + error)).collect();
        assert_eq!(taught, [(-1.0, -2.0), (1.0, -1.0), (-2.0, 0.5), (0.5, 1.0)]);
    }

    #[test]
    fn a_small_run_leans_as_the_built_in_corrections_do_whatever_the_threads() {
        let on_threads =
            |count| rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap().install(|| teach(1));
        let file = on_threads(1);
        assert!(file == on_threads(3));
        let (profile, mut boards) = (Profile::of(Shape::Four), Vec::new());
        survey(profile.network.get(), &[board("0000 0012 9843 abde")], &[100; 2], |layer| boards.extend(layer));
        let both =
            |Surveyed { board, .. }: &Surveyed| Corrections::new(&file).of(board).zip(profile.corrections?.of(board));
        let pairs: Vec<_> = boards.iter().filter_map(both).collect();
        let agreeing = pairs.iter().filter(|(small, full)| (*small > -FAMILIARITY) == (*full > -FAMILIARITY)).count();
        // By chance a few boards would be in both, and half of them would agree. This is three standard errors more.
        let lead = (2.0 * agreeing as f32 - pairs.len() as f32) / (pairs.len() as f32).sqrt();
        assert!(pairs.len() > 100 && lead > 3.0, "{agreeing} of {}", pairs.len());
    }

    #[test]
    fn every_image_of_a_start_is_turned_the_same_way() {
        let start = board("0001 0023 9400 bcde");
        assert!(Shape::Four.symmetries().iter().all(|&symmetry| turned_alike(start.image(symmetry)) == start));
    }
}
