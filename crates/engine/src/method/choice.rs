//! What the rules make of a board's slides.

use rules::{Direction, PerDirection, Square};

use super::home::exponent_on;
use super::{BIG, Home, Rule};
use crate::position::{Afterstate, Cells, Position, SPAWNS, losing_chance, set_bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Of the slides that the rules allow, the first in the order of habit.
    pub direction: Direction,
    /// The rule that settled it. It is `None` for a tie, and for an only move.
    pub rule: Option<Rule>,
    allowed: PerDirection<bool>,
    broken: PerDirection<Option<Rule>>,
}

impl Choice {
    pub fn allows(&self, direction: Direction) -> bool {
        self.allowed[direction]
    }

    /// The first rule that prefers another slide. It is `None` for a slide that is allowed or blocked.
    pub fn broken_by(&self, direction: Direction) -> Option<Rule> {
        self.broken[direction]
    }
}

impl Home {
    /// There is no choice once the game is over.
    #[inline]
    pub fn choose<P: Position>(self, position: &P) -> Option<Choice> {
        self.choose_among(position, |_| true)
    }

    /// The first rule that tells two slides apart, if it favours `better`.
    pub fn prefers<P: Position>(self, position: &P, better: Direction, worse: Direction) -> Option<Rule> {
        self.choose_among(position, |direction| direction == better || direction == worse)?.broken_by(worse)
    }

    #[inline]
    fn choose_among<P: Position>(self, position: &P, is_offered: impl Fn(Direction) -> bool) -> Option<Choice> {
        let (slides, marker) = (position.slides(), Marker::new(self, position));
        let mut allowed = PerDirection::from_fn(|way| is_offered(way) && slides[way].position != *position);
        let is_open = |allowed: PerDirection<bool>| allowed.0.iter().filter(|&&is_allowed| is_allowed).count() > 1;
        let (mut broken, mut last) = (PerDirection::default(), None);
        for rule in Rule::ALL {
            if !is_open(allowed) {
                break;
            }
            let marks = PerDirection::from_fn(|way| allowed[way].then(|| marker.mark(rule, slides[way])));
            let (_, highest) = marks.best()?;
            for (way, _) in marks.present().filter(|&(_, mark)| mark < highest) {
                (allowed[way], broken[way], last) = (false, Some(rule), Some(rule));
            }
        }
        let direction = marker.slides.into_iter().find(|&way| allowed[way])?;
        Some(Choice { direction, rule: last.filter(|_| !is_open(allowed)), allowed, broken })
    }

    /// Whether the slides to the home row and to the corner are blocked, and the third would move the corner's tile.
    #[inline]
    pub fn is_forced_out<P: Position>(self, position: &P) -> bool {
        Marker::new(self, position).is_forced_out(position)
    }
}

/// Marks the slides of one board by each rule. A higher mark is better.
struct Marker<'a, P> {
    before: &'a P,
    path: &'static [Square],
    slides: [Direction; 4],
}

impl<'a, P: Position> Marker<'a, P> {
    #[inline]
    fn new(home: Home, before: &'a P) -> Self {
        Self { before, path: home.path(), slides: home.slides() }
    }

    #[inline]
    fn mark(&self, rule: Rule, slide: Afterstate<P>) -> (u64, u64) {
        let (after, big) = (&slide.position, BIG.exponent());
        let avoiding = |risk: f32| ((1.0 - risk) * 1000.0).round() as u64;
        match rule {
            Rule::Survive => (avoiding(losing_chance(*after)), 0),
            Rule::KeepCorner => (u64::from(exponent_on(after, self.path[0]) >= self.before.top_exponent()), 0),
            Rule::BuildRow => (reading(after, &self.path[..self.path.len() / 2], big), 0),
            Rule::StayFree => (avoiding(self.forced_out_chance(after)), 0),
            Rule::FeedChain => {
                let later = self.sequels(after).map(|next| reading(&next.position, self.path, 1));
                (later.fold(reading(after, self.path, 1), u64::max), reading(after, self.path, big))
            }
            Rule::LineUp => (self.largest_big_merge(self.before, slide, 2).into(), 0),
        }
    }

    /// What the legal slides lead to. No plan counts on the one away from the home row.
    #[inline]
    fn sequels(&self, position: &P) -> impl Iterator<Item = Afterstate<P>> {
        let slides = position.slides();
        self.slides[..3].iter().map(move |&way| slides[way]).filter(move |next| next.position != *position)
    }

    fn largest_big_merge(&self, before: &P, slide: Afterstate<P>, more_slides: u8) -> u8 {
        let now = if slide.points < BIG.value() as f32 { 0 } else { largest_merge(before, &slide.position) };
        let now = if now < BIG.exponent() { 0 } else { now };
        if more_slides == 0 {
            return now;
        }
        let after = &slide.position;
        self.sequels(after).map(|next| self.largest_big_merge(after, next, more_slides - 1)).fold(now, u8::max)
    }

    #[inline]
    fn is_forced_out(&self, position: &P) -> bool {
        let in_corner = |position: &P| exponent_on(position, self.path[0]);
        self.sequels(position).all(|next| in_corner(&next.position) < in_corner(position))
    }

    #[inline]
    fn forced_out_chance(&self, after: &P) -> f32 {
        // A gap that a slide towards home would fill keeps that slide legal, unless the new tile lands in it.
        let (empty, slides) = (after.empty_slots(), after.slides());
        let gaps =
            empty & !(slides[self.slides[0]].position.empty_slots() & slides[self.slides[1]].position.empty_slots());
        let suspects = match gaps.count_ones() {
            0 => empty,
            1 => gaps,
            _ => return 0.0,
        };
        let spawns = set_bits(suspects).flat_map(|slot| SPAWNS.map(|spawn| (slot, spawn)));
        let forcing = spawns.filter(|&(slot, (exponent, _))| self.is_forced_out(&after.with_exponent(slot, exponent)));
        forcing.map(|(_, (_, chance))| chance).sum::<f32>() / empty.count_ones() as f32
    }
}

/// Reads the exponents from `least` up as one number, so that a larger tile on an earlier square beats all that follow.
#[inline]
fn reading<P: Position>(position: &P, squares: &[Square], least: u8) -> u64 {
    // Five bits a square let the longest path fit, and tell apart every tile that a game can reach.
    let digit = |exponent: u8| if exponent < least { 0 } else { u64::from(exponent.min(31)) };
    squares.iter().fold(0, |number, &square| number << 5 | digit(exponent_on(position, square)))
}

/// The exponent of the largest tile that a slide made, or 0. Above that tile no count changes, and of it there are more.
pub fn largest_merge<P: Position>(before: &P, after: &P) -> u8 {
    let mut gained = [0_i8; 64];
    for (position, change) in [(before, -1), (after, 1)] {
        match position.cells() {
            Cells::Nibbles(bits) => (0..16).for_each(|square| gained[(bits >> (4 * square) & 15) as usize] += change),
            Cells::Bytes(exponents) => exponents.iter().for_each(|&exponent| gained[usize::from(exponent)] += change),
        }
    }
    (1..=after.top_exponent()).rfind(|&exponent| gained[usize::from(exponent)] > 0).unwrap_or(0)
}
