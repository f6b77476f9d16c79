//! The slide to offer. The rules pick it, so the rule that picked it is the reason. A judge only overrules them.

use std::cmp::Reverse;

use engine::Appraisal;
use engine::method::{BIG, Choice, Home, Rule};
use rules::{Board, Direction, Slide, Square, Tile};

use crate::breach::{Breach, Fact, keeps_corner_tile};
use crate::claim::{Claim, Route, SHORT, largest_merge_of};
use crate::line::Line;
use crate::plan::{Plan, is_safe};
use crate::regain::{Way, way_back};
use crate::tuning::SMALLEST_THAT_MATTERS;
use crate::verdict::Verdict;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub direction: Direction,
    pub why: Why,
    /// It starts with the advised slide.
    pub claim: Option<Claim>,
    pub plan: Plan,
    /// The biggest tile stands in another corner than the player's, and the plan has that as its home.
    pub is_new_home: bool,
    pub line: Line,
    /// The line of the slide that the hint advises against.
    pub rival: Option<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Why {
    OnlyMove,
    /// What the last slide to be dropped does wrong.
    Rule(Breach),
    /// The rules leave a tie, or differ only over a 2 or a 4. These slides are fine, and the first is the advised one.
    Free(Vec<Direction>),
    Regain(Way),
    /// The corner is lost, and nothing good can be done for it yet. These slides are fine, as on a free move.
    Wait(Vec<Direction>),
    /// The judge finds this slide of the rules' clearly worse.
    Exception(Direction),
}

impl Why {
    /// The name in JSON.
    pub fn key(&self) -> &'static str {
        match self {
            Self::OnlyMove | Self::Free(_) => "free",
            Self::Rule(breach) => breach.rule.key(),
            Self::Regain(_) | Self::Wait(_) => "regain",
            Self::Exception(_) => "exception",
        }
    }
}

impl Hint {
    /// `home` is the player's as the game came to this board. There is no hint once the game is over.
    pub fn of(board: &Board, home: Home, appraisal: &Appraisal) -> Option<Self> {
        let verdict = Verdict::of(board, appraisal)?;
        let Advice { direction, why, claim, home: new_home } = Adviser::new(board, home, verdict)?.advice()?;
        let line = match &claim {
            Some(claim) => Line::of_claim(board, new_home, claim)?,
            None => Line::played_on(board, new_home, direction)?,
        };
        let rival = match &why {
            Why::Rule(breach) if claim.is_none() => breach.lines(board, new_home).map(|[_, worse]| worse),
            Why::Exception(other) => Line::played_on(board, new_home, *other),
            _ => None,
        };
        let plan = Plan::of(board, new_home);
        let is_new_home = plan.is_held && new_home.corner() != home.corner();
        Some(Self { direction, why, claim, plan, is_new_home, line, rival })
    }

    pub fn board(&self) -> Board {
        self.line.start()
    }

    /// The slides that it calls good, with the advised one first.
    pub fn slides(&self) -> &[Direction] {
        if let Why::Free(fine) | Why::Wait(fine) = &self.why { fine } else { std::slice::from_ref(&self.direction) }
    }

    /// Whether the biggest tile touches the home corner, so that a twin there could merge with it.
    pub fn is_beside_corner(&self) -> bool {
        self.plan.home.beside_corner().iter().any(|&square| self.board().tile(square) == self.board().biggest_tile())
    }

    /// The tile that is to merge next: the one that the claim builds towards, or on a free move the chain's last.
    pub fn partner(&self) -> Option<(Square, Tile)> {
        match (&self.why, &self.claim) {
            (Why::Free(_), None) => match (&self.plan.chain[..], self.plan.next) {
                (&[_, .., last], Some((_, next)))
                    if next == last.1 && self.board().tiles().all(|other| other == last || other.1 != next) =>
                {
                    Some(last)
                }
                _ => None,
            },
            (Why::Wait(_) | Why::Rule(Breach { fact: Fact::Moves { .. }, .. }), _) | (_, None) => None,
            (_, Some(claim)) => {
                claim.partner(&self.board(), self.plan.home).filter(|_| claim.square != self.plan.home.corner())
            }
        }
    }

    /// A good slide that leads away from the corner, but can't move its tile.
    pub fn safe_slide(&self) -> Option<Direction> {
        self.slides().iter().copied().find(|&way| is_safe(&self.board(), self.plan.home, way))
    }

    /// Whether the good slides, or the claim's, leave the biggest tile where it is.
    pub fn spares_biggest(&self) -> bool {
        match &self.claim {
            Some(claim) => spares_biggest(&self.board(), &claim.slides),
            None => self.slides().iter().all(|&way| spares_biggest(&self.board(), &[way])),
        }
    }

    /// A slide that pulls the biggest tile out of its corner, or off its edge, where the good ones leave it there.
    pub fn harmful_slide(&self) -> Option<Direction> {
        let is_held_by_all = self.slides().iter().all(|&way| !self.pulls(way));
        self.plan.home.slides().into_iter().rfind(|&way| is_held_by_all && self.pulls(way))
    }

    /// Whether a slide moves the biggest tile out of the home corner, or, if it isn't there, off an edge.
    pub fn pulls(&self, direction: Direction) -> bool {
        let (board, corner) = (self.board(), self.plan.home.corner());
        let after = board.slide(direction).map_or(board, |slide| slide.board);
        let mut ends = board.shape().lines(direction).filter_map(Iterator::last);
        let is_left = |square| board.tile(square) == board.biggest_tile() && after.tile(square) < board.tile(square);
        if self.plan.is_held { is_left(corner) } else { ends.any(is_left) }
    }
}

struct Advice {
    direction: Direction,
    why: Why,
    claim: Option<Claim>,
    home: Home,
}

struct Adviser<'a> {
    board: &'a Board,
    home: Home,
    choice: Choice,
    verdict: Verdict<'a>,
}

impl<'a> Adviser<'a> {
    /// A biggest tile in another corner stays there, unless a good slide brings it back.
    fn new(board: &'a Board, home: Home, verdict: Verdict<'a>) -> Option<Self> {
        let (home, own) = (home.after(board), Home::of(board));
        let returns = |(way, slide): (_, Slide)| home.holds(&slide.board) && verdict.accepts_for_corner(way);
        let stays = is_lost(board, home) && own.holds(board) && !board.slides().present().any(returns);
        let home = if stays { own } else { home };
        Some(Self { board, home, choice: home.choose(board)?, verdict })
    }

    fn advise(&self, direction: Direction, why: Why, claim: Option<Claim>) -> Option<Advice> {
        Some(Advice { direction, why, claim, home: self.home })
    }

    /// The legal slides that pass a test, the judge's favourite first.
    fn ranked(&self, test: impl Fn(Direction) -> bool) -> Vec<Direction> {
        self.verdict.ranked(self.home.slides().into_iter().filter(|&way| test(way)))
    }

    fn advice(&self) -> Option<Advice> {
        let (legal, by_rules) = (self.ranked(|_| true), *self.ranked(|way| self.choice.allows(way)).first()?);
        if legal.len() == 1 {
            return self.advise(by_rules, Why::OnlyMove, None);
        }
        let is_grave = |way| matches!(self.choice.broken_by(way), Some(Rule::Survive | Rule::KeepCorner));
        let best = if self.verdict.accepts_for_corner(by_rules) {
            *self.ranked(|way| !is_grave(way)).first()?
        } else {
            legal[0]
        };
        // A gain that can't be seen teaches nothing, so it must be large to be worth an exception.
        let plain = self.ranked(|way| self.verdict.accepts(way) && !is_grave(way) && self.outdoes(way, by_rules));
        let is_bearable = plain.is_empty() && self.verdict.accepts_for_corner(by_rules);
        let is_accepted = self.verdict.accepts(by_rules) || best == by_rules || is_bearable;
        let best = plain.first().copied().unwrap_or(best);
        if is_lost(self.board, self.home) && !(is_accepted && self.choice.rule == Some(Rule::Survive)) {
            self.regain(by_rules, if is_accepted { by_rules } else { best })
        } else if is_accepted {
            self.by_rule(by_rules)
        } else {
            self.exception(best, by_rules)
        }
    }

    fn by_rule(&self, direction: Direction) -> Option<Advice> {
        let breach = |way| Breach::of(self.board, self.home, way, direction);
        let is_open = |way| breach(way).is_none_or(|breach| breach.rule >= Rule::FeedChain && self.is_thin(&breach));
        // The slide away from the home row is a bad habit even where it does no harm.
        let is_fine = |way| way != self.home.away() && self.verdict.finds_fine(way) && is_open(way);
        let fine = self.ranked(|way| way == direction || is_fine(way));
        if fine.len() > 1 {
            return self.advise(fine[0], Why::Free(fine), None);
        }
        let rival = self.ranked(|way| self.choice.rule.is_some() && self.choice.broken_by(way) == self.choice.rule);
        match rival.into_iter().filter_map(breach).find(|breach| !breach.is_slight()) {
            Some(breach) => self.advise(direction, Why::Rule(breach.clone()), breach.claim),
            None => self.advise(direction, Why::Free(fine), self.merge_after(direction).filter(matters)),
        }
    }

    /// Whether a breach is only over a 2 or a 4, or over a tile that neither gets big nor comes to follow a larger one.
    fn is_thin(&self, breach: &Breach) -> bool {
        let is_idle = |claim: &Claim| {
            let gets_big = claim.tile >= BIG && claim.makings(self.board).len() > 1;
            !gets_big && claim.partner(self.board, self.home).is_none()
        };
        breach.is_slight() || breach.claim.as_ref().is_some_and(is_idle)
    }

    /// Takes the slide `otherwise` if there is no way back.
    fn regain(&self, by_rules: Direction, otherwise: Direction) -> Option<Advice> {
        match way_back(self.board, self.home, &self.verdict) {
            Some((way, home, claim)) if matches!(way, Way::Return | Way::Move) || !self.is_won_back_by(by_rules) => {
                Some(Advice { direction: claim.slides[0], why: Why::Regain(way), claim: Some(claim), home })
            }
            _ if self.is_won_back_by(by_rules) => self.exception(otherwise, by_rules),
            _ => self.wait(by_rules, otherwise),
        }
    }

    /// Makes room by the largest merge, and if it can by one that leaves the biggest tile alone.
    /// Only an exception moves the tile that is to grow in the corner.
    fn wait(&self, by_rules: Direction, otherwise: Direction) -> Option<Advice> {
        let keeps = |way| keeps_corner_tile(self.board, self.home, way);
        let good = self.home.slides().into_iter().rev().skip(1).filter(|&way| self.verdict.accepts(way) && keeps(way));
        let merges = good.filter_map(|way| self.merge_after(way));
        // A first slide needs a purpose, which it lacks if the second would merge as much at once.
        let is_telling = |claim: &Claim| match claim.slides[..] {
            [first, second] if first != second => {
                let at_once = largest_merge_of(&Route::all(self.board, second, &[], 1));
                matters(claim) && at_once.is_none_or(|merge| merge.tile < claim.tile)
            }
            _ => true,
        };
        let claim = merges
            .filter(is_telling)
            .max_by_key(|claim| (spares_biggest(self.board, &claim.slides), claim.tile, Reverse(claim.slides.len())));
        let claim = claim.or_else(|| self.merge_after(otherwise).filter(is_telling));
        let direction = claim.as_ref().map_or(otherwise, |claim| claim.slides[0]);
        if direction != by_rules && !keeps(direction) {
            return self.exception(direction, by_rules);
        }
        let is_fine = |way| claim.is_none() && way != self.home.away() && self.verdict.finds_fine(way);
        let others = self.ranked(|way| way != direction && is_fine(way));
        self.advise(direction, Why::Wait([vec![direction], others].concat()), claim)
    }

    fn is_won_back_by(&self, direction: Direction) -> bool {
        self.board.slide(direction).is_some_and(|slide| self.home.holds(&slide.board))
    }

    fn exception(&self, direction: Direction, by_rules: Direction) -> Option<Advice> {
        self.advise(direction, Why::Exception(by_rules), self.sooner_merge(direction, by_rules))
    }

    /// Whether a slide gains something over another that can be seen.
    fn outdoes(&self, direction: Direction, other: Direction) -> bool {
        let room = |way| self.board.slide(way).map(|slide| slide.board.empty_count());
        room(direction) > room(other) || self.sooner_merge(direction, other).is_some()
    }

    /// A merge that a slide leads to, if the other slide has none as large as soon.
    fn sooner_merge(&self, direction: Direction, other: Direction) -> Option<Claim> {
        self.merge_after(direction).filter(matters).filter(|claim| {
            let rival = largest_merge_of(&Route::all(self.board, other, &Direction::ALL, claim.slides.len()));
            rival.is_none_or(|rival| rival.tile < claim.tile)
        })
    }

    /// The largest merge that a slide leads to, and that neither moves the corner's tile nor needs luck.
    fn merge_after(&self, first: Direction) -> Option<Claim> {
        let mut routes = Route::planned(self.board, self.home, first, SHORT);
        let corner = self.home.corner();
        let kept = routes.first()?.end.tile(corner);
        routes.retain(|route| {
            route.end.tile(corner) >= kept
                && route.merge().is_some_and(|claim| claim.is_likely(self.board) && claim.is_direct(self.board))
        });
        largest_merge_of(&routes)
    }
}

fn matters(claim: &Claim) -> bool {
    claim.tile >= SMALLEST_THAT_MATTERS
}

fn spares_biggest(board: &Board, slides: &[Direction]) -> bool {
    let end = slides.iter().try_fold(*board, |board, &way| Some(board.slide(way)?.board));
    let mut biggest = board.tiles().filter(|&(_, tile)| Some(tile) == board.biggest_tile());
    biggest.all(|(square, tile)| end.is_some_and(|end| end.tile(square) == Some(tile)))
}

fn is_lost(board: &Board, home: Home) -> bool {
    board.biggest_tile() >= Some(BIG) && !home.holds(board)
}
