//! What an afterstate is worth at the edge of the search.

use rules::{MAX_SQUARES, PerDirection};

use crate::network::Network;
use crate::position::{Afterstate, Cells, Position, legal_mask};
use crate::{Kind, Profile};

/// The unevenness at which a board is worth half: about that of one 8192 between two small tiles.
const HALVING_UNEVENNESS: f32 = 30_000.0;

/// Tells `each` the value of each afterstate, in order.
#[inline]
pub(crate) fn evaluate<P: Position>(network: &Network, afterstates: &[P], mut each: impl FnMut(f32)) {
    let mut cells = afterstates.iter().map(P::cells);
    network.evaluate(afterstates, |value| each(cells.next().map_or(value, |cells| adjusted(network, cells, value))));
}

/// Each slide's points plus the value of its afterstate, without a search. A blocked slide gets
/// minus infinity, so that the best can be picked without a branch.
#[inline]
pub(super) fn bare_values<P: Position>(
    network: &Network,
    position: P,
    slides: &PerDirection<Afterstate<P>>,
) -> [f32; 4] {
    let afterstates = slides.0.map(|slide| slide.position);
    let legal = legal_mask(position, slides);
    let later = network.evaluate_some(afterstates, legal);
    std::array::from_fn(|index| {
        let value = slides.0[index].points + adjusted(network, afterstates[index].cells(), later[index]);
        value + [f32::NEG_INFINITY, 0.0][(legal >> index & 1) as usize]
    })
}

/// On 5×5 and 6×6 the network predicts a careless player, who loses long before the order of the high tiles matters. A
/// good player doesn't, so there its value is marked down for disorder.
#[inline(always)]
fn adjusted(network: &Network, cells: Cells, value: f32) -> f32 {
    let value = value.max(0.0);
    match (cells, Profile::of(network.layout().shape()).kind) {
        (Cells::Bytes(exponents), Kind::Roomy { unevenness, .. }) => {
            value / (1.0 + unevenness(exponents) as f32 / HALVING_UNEVENNESS)
        }
        _ => value,
    }
}

/// Sums how far each row and column is from only rising or only falling. Exponents count by their fourth power, so that
/// high tiles matter most.
pub(crate) fn unevenness<const N: usize>(exponents: &[u8; MAX_SQUARES]) -> i32 {
    let heights = exponents.map(|exponent| i32::from(exponent).pow(4));
    let of_line = |start: usize, stride: usize| {
        let steps = (0..N - 1).map(|place| heights[start + (place + 1) * stride] - heights[start + place * stride]);
        let (rise, fall) = steps.fold((0, 0), |(rise, fall), step| (rise + step.max(0), fall - step.min(0)));
        rise.min(fall)
    };
    (0..N).map(|line| of_line(line * N, 1) + of_line(line, N)).sum()
}

#[cfg(test)]
mod tests {
    use rules::testing::board;

    use super::*;

    #[test]
    fn only_lines_that_rise_and_fall_are_disorderly() {
        assert_eq!(unevenness::<5>(board("00000 00000 00001 00123 56789").padded_exponents()), 0);
        assert_eq!(unevenness::<5>(board("00000 00000 00000 00000 00d00").padded_exponents()), 13i32.pow(4));
    }
}
