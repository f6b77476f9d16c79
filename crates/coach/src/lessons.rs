//! One lesson for each piece of advice, with positions whose answers a test holds to the steady judge.

use rules::Direction::{self, Down, Left, Right, Up};
use rules::{Board, Shape};

use crate::{Corner, Habit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Corner,
    Directions,
    Edge,
    Chain,
    Copies,
    Merges,
    Room,
    SafeSlide,
    Recovery,
    LargerBoard,
}

/// A position of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taught {
    position: &'static str,
    answers: &'static [Direction],
    trap: Direction,
    corner: Corner,
}

impl Taught {
    /// Mirrors the position for a player who keeps that corner.
    #[must_use]
    pub fn facing(self, corner: Corner) -> Self {
        Self { corner, ..self }
    }

    pub fn board(&self) -> Board {
        self.corner.face(&written_board(self.position))
    }

    /// The right slides, the best first.
    pub fn answers(&self) -> Vec<Direction> {
        self.answers.iter().map(|&answer| self.corner.face_slide(answer)).collect()
    }

    /// The wrong move that the lesson is about.
    pub fn trap(&self) -> Direction {
        self.corner.face_slide(self.trap)
    }
}

/// A square board from its rows, with each tile's exponent as one digit.
pub(crate) fn written_board(rows: &str) -> Board {
    let exponents: Vec<_> = rows.chars().filter_map(|digit| digit.to_digit(16)).map(|digit| digit as u8).collect();
    let board =
        Shape::from_side(exponents.len().isqrt()).and_then(|shape| Board::from_exponents(shape, &exponents).ok());
    board.expect("every lesson and drill is tested")
}

macro_rules! taught {
    ($($position:literal: $($answer:ident)|+, not $trap:ident;)*) => {
        &[$(Taught { position: $position, answers: &[$($answer),+], trap: $trap, corner: Corner::BottomRight }),*]
    };
}

impl Lesson {
    pub const ALL: [Self; 10] = [
        Self::Corner,
        Self::Directions,
        Self::Edge,
        Self::Chain,
        Self::Copies,
        Self::Merges,
        Self::Room,
        Self::SafeSlide,
        Self::Recovery,
        Self::LargerBoard,
    ];

    /// The name in files.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Corner => "corner",
            Self::Directions => "directions",
            Self::Edge => "edge",
            Self::Chain => "chain",
            Self::Copies => "copies",
            Self::Merges => "merges",
            Self::Room => "room",
            Self::SafeSlide => "safe-slide",
            Self::Recovery => "recovery",
            Self::LargerBoard => "larger-board",
        }
    }

    /// The lesson that helps most with a habit.
    pub const fn against(habit: Habit) -> Self {
        match habit {
            Habit::LeftCorner => Self::Corner,
            Habit::StayedOut => Self::Recovery,
            Habit::ForcedOut | Habit::BuriedTile => Self::Directions,
            Habit::OpenedEdge => Self::Edge,
            Habit::BrokeChain | Habit::Other => Self::Chain,
            Habit::ScatteredCopies => Self::Copies,
            Habit::GreedyMerge => Self::Merges,
            Habit::Crowded | Habit::RiskedLosing | Habit::MissedMerge => Self::Room,
        }
    }

    /// The positions are written for the default corner.
    pub const fn positions(self) -> &'static [Taught] {
        match self {
            Self::Corner => taught! {
                "0010 0001 0231 0678": Down | Right, not Left;
                "0000 1000 3311 6679": Right, not Left;
                "0001 0001 1243 0789": Down, not Left;
                "0010 2100 1300 779a": Right | Down, not Left;
                "0010 2000 4311 5889": Down | Right, not Left;
            },
            Self::Directions => taught! {
                "0000 1023 3643 789a": Right | Down, not Left;
                "0013 0215 5426 189a": Down, not Left;
                "0000 1112 4654 579a": Right, not Left;
                "0000 2013 5653 679a": Down | Right, not Left;
                "0000 2013 5643 489a": Right | Down, not Left;
            },
            Self::Edge => taught! {
                "1000 2000 0401 0789": Down, not Right;
                "0010 0200 3344 079a": Down, not Right;
                "0010 0002 1122 088a": Down, not Right;
                "0001 2002 1133 009a": Down, not Right;
                "0000 0320 2373 4779": Down, not Right;
            },
            Self::Chain => taught! {
                "0020 2230 2370 678a": Down, not Right;
                "0000 1512 5201 689a": Left | Down, not Right;
                "1213 0242 0631 789a": Left, not Down;
                "0000 0122 0228 129a": Down, not Right;
                "0131 1261 4553 589a": Left, not Right;
            },
            Self::Copies => taught! {
                "0000 1031 4374 6789": Left, not Right;
                "3012 1143 3532 2689": Left, not Right;
                "1310 3400 2560 3489": Right, not Down;
                "0000 1342 0565 5789": Left, not Down;
                "0001 0233 1457 5789": Left, not Right;
            },
            Self::Merges => taught! {
                "1212 0142 0631 689a": Left, not Down;
                "1012 0033 0467 4789": Down, not Left;
                "2000 3020 2370 1358": Right, not Down;
                "0000 0204 3754 388a": Down, not Right;
                "1020 2023 0113 009a": Right, not Down;
            },
            Self::Room => taught! {
                "0031 2442 5453 339a": Right, not Down;
                "0300 2343 5773 579a": Down, not Right;
                "3012 2143 3532 2789": Left, not Right;
                "1210 1234 5463 189a": Down, not Right;
                "1231 2340 3652 589a": Right, not Down;
            },
            Self::SafeSlide => taught! {
                "0000 1131 2465 578a": Left, not Up;
                "0022 1136 7453 1569": Up, not Right;
                "0100 2210 6555 4179": Left, not Up;
                "1022 0144 2567 589a": Left, not Up;
                "0011 3452 3686 679a": Up, not Right;
            },
            Self::Recovery => taught! {
                "0000 1000 2120 7890": Right, not Up;
                "0001 2110 2444 7890": Right, not Down;
                "0000 2000 3141 4680": Right, not Down;
                "0000 0001 1341 0871": Left, not Down;
                "0000 0021 2414 0a82": Left, not Down;
            },
            Self::LargerBoard => taught! {
                "02002 00001 02122 34631 22789": Right | Down, not Left;
                "00000 10120 32410 16321 2257a": Right, not Left;
                "00001 10203 12335 56432 02789": Down, not Right;
                "01000 22100 34310 75120 1789a": Right, not Left;
                "31000 12100 23610 47661 12379": Right, not Down;
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::{Engine, Judge, Resources};
    use support::Cancel;

    use super::*;
    use crate::review::{Judgement, judge_move};
    use crate::{Safe, explain};

    /// The most of the chance that an answer may give up, and the least that any other move must.
    const RIGHT: f32 = 0.02;
    const WRONG: f32 = 0.035;

    fn faults_of(lesson: Lesson, taught: &Taught, engine: &mut Engine) -> Vec<String> {
        let board = taught.board();
        let judgement: Judgement = judge_move(engine, Judge::Steady, &board, taught.trap);
        let habit = |worse, better| explain(&board, worse, better).reason.habit();
        let mut faults = Vec::new();
        for direction in Direction::ALL {
            let (is_legal, loss) = (board.slide(direction).is_some(), judgement.loss_of(direction));
            let is_sound = if taught.answers.contains(&direction) {
                let about = habit(taught.trap, direction);
                let is_on_topic = match lesson {
                    Lesson::SafeSlide => Safe::of(&board, direction).is_some(),
                    _ => lesson == Lesson::LargerBoard || Lesson::against(about) == lesson,
                };
                is_legal && loss <= RIGHT && about != Habit::Other && is_on_topic
            } else {
                !is_legal || loss >= WRONG && habit(direction, taught.answers[0]) != Habit::Other
            };
            if !is_sound || judgement.advice.is_exception {
                let reason = habit(taught.trap, taught.answers[0]);
                faults.push(format!("{lesson:?} {}: {direction} loses {loss}; {reason:?}", taught.position));
            }
        }
        faults
    }

    #[test]
    fn the_steady_judge_agrees_with_every_answer_and_each_trap_is_about_its_lesson() {
        let (mut engine, mut faults) = (Engine::new(Resources::default(), Cancel::default()), Vec::new());
        for lesson in Lesson::ALL {
            assert_eq!(lesson.positions().len(), 5, "{lesson:?}");
            faults.extend(lesson.positions().iter().flat_map(|taught| faults_of(lesson, taught, &mut engine)));
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }
}
