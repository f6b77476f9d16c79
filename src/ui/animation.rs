//! Where tiles are drawn: a pure function of the last event and the time since.
//!
//! The game never waits for it. A new event replaces the old one, which cuts its animation short.

use std::f32::consts::PI;

use egui::emath::easing::cubic_out;
use egui::{Context, Vec2, vec2};
use rules::{Board, Direction, Square, Tile, Turn};
use store::AnimationSpeed;

use super::cascade::Cascade;
use crate::session::BoardEvent;

/// The length of each animation, in seconds at normal speed.
const SLIDE: f32 = 0.10;
const POP: f32 = 0.15;
const SHAKE: f32 = 0.22;
const FLOAT: f32 = 0.65;
const CELEBRATION: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub tile: Tile,
    /// Column and row, in squares.
    pub place: Vec2,
    pub scale: f32,
    /// How far its colour has gone toward white, from 0 to 1.
    pub flash: f32,
}

impl Sprite {
    fn new(tile: Tile, place: Vec2) -> Self {
        Self { tile, place, scale: 1.0, flash: 0.0 }
    }
}

/// One frame of a board's animation.
#[derive(Clone, Copy, Debug, Default)]
pub struct AnimationFrame {
    /// The last turn, with the time since it.
    turn: Option<(Turn, f32)>,
    cascade_steps: u8,
    shake: Option<(Direction, f32)>,
    /// The points last scored, with how far they have floated, from 0 to 1.
    pub floating: Option<(u64, f32)>,
    /// The square of a tile that is being celebrated, with the celebration's progress from 0 to 1.
    pub celebration: Option<(Square, f32)>,
    /// The progress from 0 to 1 of the confetti for a win, a new best or an ending's feat.
    pub triumph: Option<f32>,
}

#[derive(Default)]
pub struct Animation {
    turn: Option<(Turn, f64)>,
    cascade: Cascade,
    shake: Option<(Direction, f64)>,
    points: Option<(u64, f64)>,
    celebration: Option<(Square, f64)>,
    triumph: Option<f64>,
}

impl Animation {
    pub fn note(&mut self, event: BoardEvent, now: f64) {
        self.cascade.note(&event);
        match event {
            BoardEvent::Moved(turn) => {
                (self.turn, self.shake) = (Some((turn, now)), None);
                if turn.points > 0 {
                    self.points = Some((turn.points, now));
                }
            }
            BoardEvent::Blocked(direction) => self.shake = Some((direction, now)),
            BoardEvent::Jumped => *self = Self::default(),
            BoardEvent::FirstTile(_) => {
                let made = self.turn.and_then(|(turn, _)| turn.merges().into_iter().max_by_key(|&(_, tile)| tile));
                self.celebration = made.map(|(square, _)| (square, now));
            }
            BoardEvent::GoalReached | BoardEvent::RaceWon | BoardEvent::NewBest | BoardEvent::Triumph => {
                self.triumph = Some(now)
            }
            BoardEvent::GameOver => {}
        }
    }

    /// Keeps frames coming for as long as anything moves.
    pub fn advance(&self, ctx: &Context, speed: AnimationSpeed) -> AnimationFrame {
        let now = ctx.input(|input| input.time);
        let frame = self.at(now, speed);
        if frame.is_moving() {
            ctx.request_repaint();
        }
        frame
    }

    fn at(&self, now: f64, speed: AnimationSpeed) -> AnimationFrame {
        let rate = match speed {
            AnimationSpeed::Off => return AnimationFrame::default(),
            AnimationSpeed::Fast => 2.0,
            AnimationSpeed::Normal => 1.0,
            AnimationSpeed::Slow => 0.5,
        };
        let age = |start: f64, length: f32| Some((now - start) as f32 * rate).filter(|&age| age < length);
        AnimationFrame {
            turn: self.turn.and_then(|(turn, start)| Some((turn, age(start, SLIDE + POP)?))),
            cascade_steps: self.cascade.steps,
            shake: self.shake.and_then(|(direction, start)| Some((direction, age(start, SHAKE)?))),
            celebration: self
                .celebration
                .and_then(|(square, start)| Some((square, age(start, CELEBRATION)? / CELEBRATION))),
            triumph: self.triumph.and_then(|start| Some(age(start, CELEBRATION)? / CELEBRATION)),
            floating: self.points.and_then(|(points, start)| Some((points, age(start, FLOAT)? / FLOAT))),
        }
    }
}

impl AnimationFrame {
    pub fn is_moving(&self) -> bool {
        self.turn.is_some()
            || self.shake.is_some()
            || self.floating.is_some()
            || self.celebration.is_some()
            || self.triumph.is_some()
    }

    /// Whether tiles are between their squares.
    pub fn is_sliding(&self) -> bool {
        self.turn.is_some_and(|(_, age)| age < SLIDE)
    }

    /// How far the whole board is pushed aside, in points.
    pub fn offset(&self) -> Vec2 {
        self.shake.map_or(Vec2::ZERO, |(direction, age)| {
            let progress = age / SHAKE;
            unit_vector(direction) * 6.0 * (progress * 3.0 * PI).sin() * (1.0 - progress)
        })
    }

    /// The square and tile that a cascade has just made, with its steps and the progress of its sparks from 0 to 1.
    pub fn cascade(&self) -> Option<(Square, Tile, u8, f32)> {
        let (turn, age) = self.turn.filter(|&(_, age)| self.cascade_steps > 0 && age >= SLIDE)?;
        let (square, tile) = turn.merges().into_iter().max_by_key(|&(_, tile)| tile)?;
        Some((square, tile, self.cascade_steps, (age - SLIDE) / POP))
    }

    /// The tiles of `board`, back to front.
    pub fn sprites(&self, board: &Board) -> Vec<Sprite> {
        let shape = board.shape();
        let place = |square| vec2(shape.column_of(square) as f32, shape.row_of(square) as f32);
        let mut sprites: Vec<_> = match self.turn.filter(|(turn, _)| turn.after == *board) {
            None => board.tiles().map(|(square, tile)| Sprite::new(tile, place(square))).collect(),
            Some((turn, age)) => {
                // The new tile starts before the slide ends, so that even a fast player sees each one.
                let growth = cubic_out(((age - SLIDE * 0.5) / POP).clamp(0.0, 1.0));
                let spawn = Sprite { scale: growth, ..Sprite::new(turn.spawn.tile(), place(turn.spawn.square())) };
                let others: Vec<_> = if age < SLIDE {
                    let way = cubic_out(age / SLIDE);
                    let glide = |from: Vec2, to: Vec2| from + (to - from) * way;
                    turn.motions()
                        .iter()
                        .map(|motion| Sprite::new(motion.tile, glide(place(motion.from), place(motion.to))))
                        .collect()
                } else {
                    let merges = turn.merges();
                    let (progress, force) = ((age - SLIDE) / POP, 1.0 + 0.25 * f32::from(self.cascade_steps));
                    let (scale, flash) = (1.0 + 0.13 * force * (progress * PI).sin(), 0.25 * force * (1.0 - progress));
                    let settled = board.tiles().filter(|&(square, _)| square != turn.spawn.square());
                    settled
                        .map(|(square, tile)| match merges.contains(&(square, tile)) {
                            true => Sprite { tile, place: place(square), scale, flash },
                            false => Sprite::new(tile, place(square)),
                        })
                        .collect()
                };
                others.into_iter().chain((growth > 0.0).then_some(spawn)).collect()
            }
        };
        // A large tile comes late, so that its glow lies on all its neighbours alike.
        sprites.sort_by(|a, b| a.scale.total_cmp(&b.scale).then(a.tile.cmp(&b.tile)));
        sprites
    }
}

pub fn unit_vector(direction: Direction) -> Vec2 {
    match direction {
        Direction::Up => Vec2::UP,
        Direction::Right => Vec2::RIGHT,
        Direction::Down => Vec2::DOWN,
        Direction::Left => Vec2::LEFT,
    }
}

#[cfg(test)]
mod tests {
    use rules::Spawn;
    use rules::testing::board;

    use super::*;

    fn merging_turn() -> (Turn, Animation) {
        let turn = Turn::play(board("101 000 000"), Direction::Left, |_| Spawn::new(Square::new(8), false)).unwrap();
        let mut animation = Animation::default();
        animation.note(BoardEvent::Moved(turn), 10.0);
        (turn, animation)
    }

    #[test]
    fn tiles_slide_then_pop_then_rest() {
        let (turn, animation) = merging_turn();
        let sprites = |time| animation.at(time, AnimationSpeed::Normal).sprites(&turn.after);
        assert!(sprites(10.03).iter().any(|sprite| sprite.tile == Tile::TWO && (0.1..1.9).contains(&sprite.place.x)));
        let [spawn, merged] = sprites(10.17)[..] else { panic!() };
        assert!(spawn.scale < 1.0 && spawn.place == vec2(2.0, 2.0));
        assert!(merged.scale > 1.1 && merged.tile == Tile::FOUR);
        assert_eq!(sprites(10.3), AnimationFrame::default().sprites(&turn.after));
        assert!(!animation.at(11.0, AnimationSpeed::Normal).is_moving());
    }

    #[test]
    fn the_picture_never_shows_an_older_board() {
        let (_, animation) = merging_turn();
        let newer = board("000 030 000");
        assert_eq!(
            animation.at(10.01, AnimationSpeed::Slow).sprites(&newer),
            AnimationFrame::default().sprites(&newer)
        );
    }

    #[test]
    fn a_celebration_outlasts_the_next_move_and_obeys_the_setting() {
        let (turn, mut animation) = merging_turn();
        animation.note(BoardEvent::FirstTile(Tile::FOUR), 10.0);
        animation.note(BoardEvent::Moved(turn), 10.1);
        let at = |time, speed| animation.at(time, speed).celebration.map(|(square, _)| square.index());
        assert_eq!(
            [at(10.8, AnimationSpeed::Normal), at(10.8, AnimationSpeed::Fast), at(10.0, AnimationSpeed::Off)],
            [Some(0), None, None]
        );
    }

    #[test]
    fn nothing_moves_when_animation_is_off() {
        let (_, mut animation) = merging_turn();
        animation.note(BoardEvent::Blocked(Direction::Up), 10.0);
        assert_ne!(animation.at(10.02, AnimationSpeed::Normal).offset(), Vec2::ZERO);
        assert!(!animation.at(10.02, AnimationSpeed::Off).is_moving());
    }
}
