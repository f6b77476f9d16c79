//! The slide to offer. The rules pick it, so the rule that picked it is the reason. A judge only overrules them.

use engine::Appraisal;
use engine::method::{BIG, Choice, Home, Rule};
use rules::{Board, Direction, Slide, Square, Tile};

use crate::breach::Breach;
use crate::claim::{Claim, Route, SHORT, largest_merge_of};
use crate::line::Line;
use crate::plan::{Plan, is_locked};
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
    /// The judge finds this slide of the rules' clearly worse.
    Exception(Direction),
}

impl Why {
    /// The name in JSON.
    pub fn key(&self) -> &'static str {
        match self {
            Self::OnlyMove | Self::Free(_) => "free",
            Self::Rule(breach) => breach.rule.key(),
            Self::Regain(_) => "regain",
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
        if let Why::Free(fine) = &self.why { fine } else { std::slice::from_ref(&self.direction) }
    }

    /// The square that it speaks of, with the tile to have there: its claim's, or on a free move the plan's next.
    pub fn marked(&self) -> Option<(Square, Tile)> {
        let next = self.plan.next.filter(|_| matches!(self.why, Why::Free(_)));
        self.claim.as_ref().map(|claim| (claim.square, claim.tile)).or(next)
    }

    /// A good slide that leads away from the corner, but can't move its tile, since that tile's line is locked.
    pub fn safe_slide(&self) -> Option<Direction> {
        let (board, corner) = (self.board(), self.plan.home.corner());
        let is_safe = |&way: &Direction| {
            let mut lines = board.shape().lines(way).map(Vec::from_iter);
            lines.any(|line| line.last() == Some(&corner) && is_locked(&board, &line))
        };
        self.slides().iter().copied().find(is_safe).filter(|_| self.plan.is_held)
    }

    /// Whether a slide leaves the biggest tile in the home corner.
    pub fn is_kept_by(&self, direction: Direction) -> bool {
        self.board().slide(direction).is_some_and(|slide| self.plan.home.is_kept(&self.board(), &slide.board))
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
        let is_accepted = self.verdict.accepts(by_rules) || best == by_rules;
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
        match rival.into_iter().find_map(breach) {
            Some(breach) => self.advise(direction, Why::Rule(breach.clone()), breach.claim),
            None => self.advise(direction, Why::Free(fine), self.merge_after(direction)),
        }
    }

    /// Whether a breach is only over a 2 or a 4, or over a tile that neither grows nor comes to follow a larger one.
    fn is_thin(&self, breach: &Breach) -> bool {
        let is_idle =
            |claim: &Claim| claim.makings(self.board).len() == 1 && claim.neighbour(self.board, self.home).is_none();
        breach.is_slight() || breach.claim.as_ref().is_some_and(is_idle)
    }

    /// Takes the slide `otherwise` if there is no way back.
    fn regain(&self, by_rules: Direction, otherwise: Direction) -> Option<Advice> {
        match way_back(self.board, self.home, &self.verdict) {
            Some((way, home, claim)) if matches!(way, Way::Return | Way::Move) || !self.is_won_back_by(by_rules) => {
                Some(Advice { direction: claim.slides[0], why: Why::Regain(way), claim: Some(claim), home })
            }
            _ if self.is_won_back_by(by_rules) => self.exception(otherwise, by_rules),
            _ => {
                let merges = self.ranked(|way| self.verdict.accepts(way) && way != self.home.away()).into_iter().rev();
                let claim = merges.filter_map(|way| self.merge_after(way)).max_by_key(|claim| claim.tile);
                self.advise(claim.as_ref().map_or(otherwise, |claim| claim.slides[0]), Why::Regain(Way::Wait), claim)
            }
        }
    }

    fn is_won_back_by(&self, direction: Direction) -> bool {
        self.board.slide(direction).is_some_and(|slide| self.home.holds(&slide.board))
    }

    /// It claims a merge only if the rules' slide has none as large as soon.
    fn exception(&self, direction: Direction, by_rules: Direction) -> Option<Advice> {
        let is_alone = |claim: &Claim| {
            let rival = largest_merge_of(&Route::all(self.board, by_rules, &Direction::ALL, claim.slides.len()));
            rival.is_none_or(|rival| rival.tile < claim.tile)
        };
        self.advise(direction, Why::Exception(by_rules), self.merge_after(direction).filter(is_alone))
    }

    /// The largest merge worth a word that a slide leads to, and that neither moves the corner's tile nor needs luck.
    fn merge_after(&self, first: Direction) -> Option<Claim> {
        let mut routes = Route::planned(self.board, self.home, first, SHORT);
        let corner = self.home.corner();
        let kept = routes.first()?.end.tile(corner);
        routes.retain(|route| {
            route.end.tile(corner) >= kept && route.merge().is_some_and(|claim| claim.is_likely(self.board))
        });
        largest_merge_of(&routes).filter(|claim| claim.tile >= SMALLEST_THAT_MATTERS)
    }
}

fn is_lost(board: &Board, home: Home) -> bool {
    board.biggest_tile() >= Some(BIG) && !home.holds(board)
}
