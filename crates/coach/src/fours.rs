//! Whether a game met the new tiles that our chances assume.

use rules::{FOUR_CHANCE, Game};

/// By Chernoff's bound, a game of ours is this surprising less than once in 10,000.
const TOO_SURPRISING: f64 = 10.0;

/// The share of 4s among the new tiles that followed a move, once there has been a move.
pub fn four_share(game: &Game) -> Option<f64> {
    let fours = game.steps_from(0).filter(|step| step.spawn.is_four()).count();
    (game.moves() > 0).then(|| fours as f64 / game.moves() as f64)
}

/// The share of 4s, if our rules can't have dealt it.
pub fn foreign_four_share(game: &Game) -> Option<f64> {
    four_share(game).filter(|&share| is_foreign(share, game.moves()))
}

fn is_foreign(share: f64, tiles: usize) -> bool {
    let surprise = |seen: f64, due: f64| if seen > 0.0 { seen * (seen / due).ln() } else { 0.0 };
    tiles as f64 * (surprise(share, FOUR_CHANCE) + surprise(1.0 - share, 1.0 - FOUR_CHANCE)) > TOO_SURPRISING
}

#[cfg(test)]
mod tests {
    use rules::Shape;
    use rules::testing::random_game;

    use super::*;

    #[test]
    fn our_own_games_are_never_called_foreign() {
        assert!((0..500).all(|seed| foreign_four_share(&random_game(Shape::Four, seed, 150)).is_none()));
    }

    #[test]
    fn another_share_shows_once_there_are_enough_tiles() {
        for (share, too_few, enough) in [(0.0, 60, 100), (0.2, 150, 250), (0.3, 40, 70), (0.5, 10, 20), (1.0, 3, 5)] {
            assert!(!is_foreign(share, too_few) && is_foreign(share, enough), "{share}");
        }
    }
}
