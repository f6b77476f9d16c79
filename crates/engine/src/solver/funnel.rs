//! The boards of a stage that good play is likely to meet, and one pass that adds to them and values them anew.

use std::ops::Range;
use std::sync::Arc;

use rules::{Board, Direction, PerDirection};
use support::Cancel;

use super::Stage;
use super::backup::Backup;
use super::flow::{Inflow, LEAST_WEIGHT};
use super::layer::{Entry, FIRST_END, FIRST_OPEN, Layer, Worth, code_of};
use super::opener::{Ahead, Openers};
use crate::network::AnyNetwork;
use crate::risk::{Rankable, Ranked};

/// A slide that a pass starts from.
#[derive(Clone, Copy)]
pub(super) struct Root {
    pub board: Board,
    pub direction: Direction,
    pub weight: f32,
}

/// What a funnel knows of a slide.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Answer {
    pub worth: Worth,
    /// Whether the slide ends the stage, or its best reply to every new tile leads to an open board or an end.
    pub is_solved: bool,
}

/// A funnel of packed boards or of general ones.
pub(super) trait AnyFunnel: Send + Sync {
    /// From the first root's layer on, opens as many of the leaves that matter most as `widths` says for each layer, and
    /// then values those layers from the last back. The roots must be in the order of their layers. A cancelled pass
    /// opens no more, but values what it has.
    fn pass(&mut self, network: &AnyNetwork, roots: &[Root], widths: &[usize], cancel: &Cancel);

    fn answers(&self, network: &AnyNetwork, board: &Board) -> PerDirection<Option<Answer>>;

    /// Counts the open boards in this layer and the later ones.
    fn boards_from(&self, layer: usize) -> usize;

    fn bytes(&self) -> usize;

    fn forget_before(&mut self, layer: usize);

    /// Shares every layer with the original until one of them changes it.
    fn fork(&self) -> Box<dyn AnyFunnel>;
}

#[derive(Clone)]
struct Funnel<P> {
    stage: Stage,
    layers: Vec<Arc<Layer<P>>>,
    blank: Arc<Layer<P>>,
}

pub(super) fn funnel(stage: Stage) -> Box<dyn AnyFunnel> {
    if stage.packs() { Box::new(Funnel::<Ranked<4>>::new(stage)) } else { Box::new(Funnel::<Board>::new(stage)) }
}

impl<P: Rankable<4>> Funnel<P> {
    fn new(stage: Stage) -> Self {
        let blank = Arc::new(Layer::new(stage.end_worths()));
        Self { stage, layers: vec![blank.clone(); Stage::LAYERS], blank }
    }

    fn entry_of(&self, network: &AnyNetwork, afterstate: P, layer: usize) -> Entry {
        self.layers[layer].find(afterstate).unwrap_or_else(|| {
            let code = code_of(network.some_risks([afterstate], 1, None)[0]);
            code + if self.stage.is_ended_by(afterstate, layer) { FIRST_END } else { 0 }
        })
    }

    fn is_solved(&self, entry: Entry, layer: usize) -> bool {
        let Some(number) = entry.checked_sub(FIRST_OPEN) else { return entry >= FIRST_END };
        let replies = self.layers[layer].replies_of(number.into());
        replies.iter().flat_map(|both| both.iter().zip(&self.layers[layer + 1..])).all(|(slides, later)| {
            let best = PerDirection(slides.map(|entry| Some(later.worths[usize::from(entry)].chance))).best();
            best.is_none_or(|(direction, _)| slides[direction as usize] >= FIRST_END)
        })
    }

    /// The forward half of a pass.
    fn widen(&mut self, network: &AnyNetwork, mut roots: &[Root], first: usize, widths: &[usize], cancel: &Cancel) {
        let (mut openers, mut floor) = (Openers::new(widths.iter().copied().max().unwrap_or(0)), LEAST_WEIGHT);
        // These are the weights of the layer before, and of the one before that.
        let mut weights = [Vec::new(), Vec::new()];
        for (at, &width) in (first..).zip(widths).take_while(|_| !cancel.is_cancelled()) {
            let mut inflow = Inflow::new(&self.layers[at], floor);
            let here = roots.iter().take_while(|root| self.stage.layer_of(&root.board) == at).count();
            for Root { board, direction, weight } in roots.split_off(..here).unwrap_or_default() {
                let afterstate = P::from_board(board).slides()[*direction].position;
                inflow.add_root(afterstate, self.entry_of(network, afterstate, at), *weight);
            }
            for (step, weights) in weights.iter().enumerate().filter(|(_, weights)| !weights.is_empty()) {
                inflow.add_from(&self.layers[at - 1 - step], weights, step);
            }
            let choice = inflow.choose(width);
            for step in 0..2 {
                let mut links = choice.links.iter().filter(|(slide, _)| usize::from(slide.step) == step).peekable();
                if links.peek().is_some() {
                    let replies = &mut Arc::make_mut(&mut self.layers[at - 1 - step]).replies;
                    links.for_each(|&(slide, entry)| {
                        replies[slide.square as usize][step][usize::from(slide.direction)] = entry
                    });
                }
            }
            if let [layer, next, after_next, ..] = &mut self.layers[at..]
                && !choice.to_open.is_empty()
            {
                let (layer, first) = (Arc::make_mut(layer), choice.weights.len() - choice.to_open.len());
                layer.add(&choice.to_open);
                openers.open(
                    layer,
                    first,
                    Ahead { network, stage: self.stage, number: at + 1, layers: [next, after_next] },
                );
            }
            weights.swap(0, 1);
            (weights[0], floor) = (choice.weights, choice.floor);
            // Weight that ends at a leaf is lost, so the rest is scaled up. Otherwise none would last hundreds of
            // layers.
            let total: f32 = weights.iter().flatten().sum();
            if total > 0.0 && total < 0.5 {
                weights.iter_mut().flatten().chain([&mut floor]).for_each(|weight| *weight /= total);
            }
        }
    }

    fn back_up(&mut self, layers: Range<usize>) {
        let mut backup = Backup::new();
        for at in layers.rev() {
            if let [layer, next, after_next, ..] = &mut self.layers[at..]
                && layer.len() > 0
            {
                backup.value(Arc::make_mut(layer), [next, after_next]);
            }
        }
    }
}

impl<P: Rankable<4> + 'static> AnyFunnel for Funnel<P> {
    fn pass(&mut self, network: &AnyNetwork, roots: &[Root], widths: &[usize], cancel: &Cancel) {
        let Some(first) = roots.first().map(|root| self.stage.layer_of(&root.board)) else { return };
        // From within the pool, each layer's work is shared without a thread going to sleep for it.
        rayon::scope(|_| {
            self.widen(network, roots, first, widths, cancel);
            self.back_up(first..first + widths.len());
        });
    }

    fn answers(&self, network: &AnyNetwork, board: &Board) -> PerDirection<Option<Answer>> {
        let (position, layer) = (P::from_board(board), self.stage.layer_of(board));
        PerDirection(position.slides().0.map(|slide| {
            let entry = (slide.position != position).then(|| self.entry_of(network, slide.position, layer))?;
            Some(Answer {
                worth: self.layers[layer].worths[usize::from(entry)],
                is_solved: self.is_solved(entry, layer),
            })
        }))
    }

    fn boards_from(&self, layer: usize) -> usize {
        self.layers[layer..].iter().map(|layer| layer.len()).sum()
    }

    fn bytes(&self) -> usize {
        self.layers.iter().filter(|layer| layer.len() > 0).map(|layer| layer.bytes()).sum()
    }

    fn forget_before(&mut self, layer: usize) {
        self.layers[..layer].iter_mut().filter(|layer| layer.len() > 0).for_each(|layer| *layer = self.blank.clone());
    }

    fn fork(&self) -> Box<dyn AnyFunnel> {
        Box::new(self.clone())
    }
}
