//! One wide solve from many boards of a stage, to teach from.

use rules::Board;
use support::Cancel;

use super::Stage;
use super::funnel::{AnyFunnel, Funnel, Root};
use super::layer::{FIRST_OPEN, log_odds_of};
use super::solve::{RIVALS_WEIGHT, best_of, roots};
use crate::network::Network;
use crate::position::Packed;

/// An afterstate that a survey opened.
#[derive(Clone, Copy, Debug)]
pub struct Surveyed {
    pub board: Packed<4>,
    /// The solver's chance of surviving the stage.
    pub chance: f32,
    /// The network's log-odds of losing.
    pub log_odds: f32,
    /// How often good play comes here.
    pub visits: f32,
}

/// Makes a pass of each width, and then shows each layer's open boards. The starts must be of one stage before 65536.
pub fn survey(network: &Network, starts: &[Board], widths: &[usize], mut show: impl FnMut(Vec<Surveyed>)) {
    let (mut starts, cancel) = (starts.to_vec(), &Cancel::default());
    starts.sort_by_key(Board::tile_sum);
    let Some((stage, first)) = starts.first().and_then(|first| Some((Stage::of(first)?, first))) else { return };
    let (mut funnel, layers) = (Funnel::<Packed<4>>::new(stage), stage.layers_from(first));
    let all_roots = |funnel: &Funnel<_>| -> Vec<Root> {
        let own = |start| {
            let (best, share) = (best_of(&funnel.answers(network, start)), 1.0 / starts.len() as f32);
            roots(start, |direction| if best == Some(direction) { share } else { share * RIVALS_WEIGHT })
        };
        starts.iter().flat_map(own).collect()
    };
    for width in widths {
        // Choices matter more with each parked tile, so the first half gets a quarter of the width, and the last
        // quarter all.
        let widths: Vec<_> =
            layers.clone().map(|layer| width >> 2usize.saturating_sub(Stage::halvings(layer))).collect();
        funnel.pass(network, &all_roots(&funnel), &widths, cancel);
    }
    funnel.widen(network, &all_roots(&funnel), layers.start, &vec![0; layers.len()], cancel, |layer, weights| {
        let open = layer.open.boards().iter().zip(&layer.codes).zip(&layer.worths[FIRST_OPEN.into()..]).zip(weights);
        let surveyed = open.map(|(((&board, &code), worth), &visits)| Surveyed {
            board,
            chance: worth.chance,
            log_odds: log_odds_of(code.into()),
            visits,
        });
        show(surveyed.collect());
    });
}
