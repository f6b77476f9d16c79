//! One thread's share of training the risk network: it plays stages, and learns each from its end back.

use engine::dice::Dice;
use engine::network::{Features, logistic};
use engine::position::{Packed, Position, legal_mask, set_bits};
use engine::risk::{Rankable, Ranked, large_tiles, stage_end, stage_sum};
use rules::{Board, Shape};

use crate::learner::Shared;
use crate::starts::{Start, StartKind, Starts};

/// The share of a target that comes from later moves instead of the next afterstate, as in TD(λ).
const LAMBDA: f32 = 0.5;

/// Stages played by turns, so that the weights of one arrive from memory while the others move.
const AT_ONCE: usize = 3;

/// Play goes on for so many moves after a stage, so that its last merges are learnt from what follows.
const OVERRUN: usize = 15;

/// Learning fetches the weights of the afterstate that is this many ahead of it.
const LOOK_AHEAD: usize = 2;

#[derive(Default)]
pub(crate) struct Practice {
    pub moves: u64,
    /// Of the stages that started from the network's own boards.
    pub own_stages: u64,
    pub survived: u64,
    /// Boards for later starts.
    pub met: Vec<Board>,
}

/// Plays and learns `count` stages.
pub(crate) fn practise(learner: Shared, starts: &Starts, mut dice: Dice, count: u64) -> Practice {
    let packs = |start: &Start| stage_end(&start.board) < 60;
    let shape = learner.layout.shape();
    let (packed, general): (Vec<_>, Vec<_>) = (0..count).map(|_| starts.draw(shape, &mut dice)).partition(packs);
    let mut pupil = Pupil { learner, dice, practice: Practice::default() };
    if shape == Shape::Four {
        pupil.play_all::<4, Packed<4>>(packed);
        pupil.play_all::<4, Board>(general);
    } else {
        pupil.play_all::<3, Packed<3, 4>>(packed);
    }
    pupil.practice
}

struct Episode<const ROWS: usize, P> {
    kind: StartKind,
    position: P,
    /// The stage is survived once its [`large_tiles`] come to this.
    end: u64,
    moves_left: usize,
    /// The tiles' sum, and the one at which the board is next looked at.
    sum: u64,
    next_look: u64,
    slides: [P; 4],
    legal: u64,
    candidates: [(Ranked<ROWS>, Features); 4],
    path: Vec<(Ranked<ROWS>, Features)>,
}

struct Pupil<'a> {
    learner: Shared<'a>,
    dice: Dice,
    practice: Practice,
}

impl Pupil<'_> {
    fn play_all<const ROWS: usize, P: Rankable<ROWS>>(&mut self, mut starts: Vec<Start>) {
        let mut stages: Vec<Episode<ROWS, P>> = Vec::new();
        loop {
            while stages.len() < AT_ONCE
                && let Some(start) = starts.pop()
            {
                stages.push(self.begin(start));
            }
            if stages.is_empty() {
                return;
            }
            stages.retain_mut(|stage| self.advance(stage));
        }
    }

    fn begin<const ROWS: usize, P: Rankable<ROWS>>(&mut self, Start { board, kind }: Start) -> Episode<ROWS, P> {
        let (position, end) = (P::from_board(&board), stage_end(&board));
        // The second half of a stage is the hard one, so later stages also start from there.
        let length = stage_sum(board.shape());
        let halfway = end * length - length / 8 - self.dice.below(length as usize / 2) as u64;
        let mut stage = Episode {
            kind,
            position,
            end,
            moves_left: kind.move_limit(),
            sum: board.tile_sum(),
            next_look: if halfway > board.tile_sum() + length * 25 / 128 { halfway } else { end * length },
            slides: [position; 4],
            legal: 0,
            candidates: [(Packed(0), Features::default()); 4],
            path: Vec::with_capacity(600),
        };
        self.practice.own_stages += u64::from(kind == StartKind::Own);
        self.prepare(&mut stage);
        stage
    }

    #[inline]
    fn prepare<const ROWS: usize, P: Rankable<ROWS>>(&self, stage: &mut Episode<ROWS, P>) {
        let slides = stage.position.slides();
        (stage.slides, stage.legal) = (slides.0.map(|slide| slide.position), legal_mask(stage.position, &slides));
        for index in set_bits(stage.legal).map(|index| index as usize) {
            let (ranked, features) = &mut stage.candidates[index];
            *ranked = stage.slides[index].ranked();
            self.learner.layout.find_features(ranked.cells(), features);
            self.learner.prefetch_values(features);
        }
    }

    /// Makes one move, or learns from the stage if it is over. Returns whether it goes on.
    #[inline]
    fn advance<const ROWS: usize, P: Rankable<ROWS>>(&mut self, stage: &mut Episode<ROWS, P>) -> bool {
        let (mut safest, mut log_odds) = (0, f32::INFINITY);
        for index in set_bits(stage.legal).map(|index| index as usize) {
            let value = self.learner.value(&stage.candidates[index].1);
            if value < log_odds {
                (safest, log_odds) = (index, value);
            }
        }
        if stage.legal == 0 || stage.moves_left == 0 {
            self.learn(&stage.path, logistic(log_odds));
            return false;
        }
        stage.path.push(stage.candidates[safest]);
        stage.moves_left -= 1;
        let afterstate = stage.slides[safest];
        stage.position = self.dice.spawn(afterstate);
        let slot = (afterstate.empty_slots() ^ stage.position.empty_slots()).trailing_zeros();
        stage.sum += 1 << stage.position.exponent(slot);
        if stage.sum >= stage.next_look {
            self.look_at(stage);
        }
        self.prepare(stage);
        true
    }

    /// Keeps a board from the middle of the stage, and one from just after its end.
    fn look_at<const ROWS: usize, P: Rankable<ROWS>>(&mut self, stage: &mut Episode<ROWS, P>) {
        let board = stage.position.to_board(self.learner.layout.shape());
        let length = stage_sum(board.shape());
        if stage.sum < stage.end * length {
            stage.next_look = stage.end * length;
        } else if large_tiles(&board) >= stage.end {
            (stage.next_look, stage.moves_left) = (u64::MAX, stage.moves_left.min(OVERRUN));
            self.practice.survived += u64::from(stage.kind == StartKind::Own);
        }
        let has_merged = large_tiles(&board) == stage.sum / length;
        if stage.kind != StartKind::Untidy && has_merged && !board.is_over() {
            self.practice.met.push(board);
        }
    }

    fn learn<const ROWS: usize>(&mut self, path: &[(Ranked<ROWS>, Features)], mut later: f32) {
        self.practice.moves += path.len() as u64;
        for (index, (afterstate, features)) in path.iter().enumerate().rev() {
            let (_, coming) = &path[index.saturating_sub(LOOK_AHEAD)];
            self.learner.prefetch_values(coming);
            self.learner.prefetch_coherence(coming);
            let (target, risk) = (afterstate.risk_before(later), logistic(self.learner.value(features)));
            // Between the gradients of the squared error and of the cross-entropy, so small risks are learnt too.
            let error = (target - risk) / (risk * (1.0 - risk) + 1e-4).sqrt().sqrt();
            let learnt = logistic(self.learner.update(features, error.clamp(-4.0, 4.0)));
            later = LAMBDA * target + (1.0 - LAMBDA) * learnt;
        }
    }
}
