//! The rules, advice, common questions and keys.

use egui::{Align2, Rect, Ui};
use formats::position;
use rules::Direction;

use crate::ui::animation::AnimationFrame;
use crate::ui::board::BoardView;
use crate::ui::keys::{ACTIONS, Keymap};
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, space, text, width};
use crate::ui::widgets::{Cut, Text, body, card, column, describe, heading, lines, note, row, scrolling, side_by_side};
use crate::ui::words::{self, ARROWS, named, say};

/// Its messages are `help-KEY`, `help-KEY-text` and, under an example, `help-KEY-caption`.
pub struct Topic {
    pub key: &'static str,
    pub example: Option<Example>,
}

/// A position, and a slide whose result the rules work out.
pub struct Example {
    position: &'static str,
    slide: Option<Direction>,
}

const fn topic(key: &'static str) -> Topic {
    Topic { key, example: None }
}

const fn shown(key: &'static str, position: &'static str, slide: Option<Direction>) -> Topic {
    Topic { key, example: Some(Example { position, slide }) }
}

pub const RULES: &[Topic] = &[
    shown("slide", "1001 0220 0300 0000", Some(Direction::Left)),
    shown("one-merge", "2220 1111 3340 0000", Some(Direction::Left)),
    topic("new-tile"),
    topic("winning"),
];

pub const ADVICE: &[Topic] = &[
    topic("corner"),
    shown("chain", "0000 1000 5432 6789", None),
    shown("edge", "0000 0100 0023 0789", Some(Direction::Left)),
    topic("empty-squares"),
    topic("corner-lost"),
    topic("beginners"),
];

pub const QUESTIONS: [&str; 10] =
    ["one-tile", "after-goal", "highest", "score", "continue", "undo", "hint", "review", "better", "origin"];

pub fn show(ui: &mut Ui, rect: Rect, keymap: &Keymap) {
    scrolling(ui, "page", column(rect, width::PAGE), |ui| {
        side_by_side(ui, |ui, half| {
            if half == 0 {
                topics(ui, &say!("help-rules"), RULES);
                topics(ui, &say!("help-advice"), ADVICE);
            } else {
                card(ui, "keys", |ui| key_list(ui, keymap));
                topics(ui, &say!("help-questions"), &QUESTIONS.map(topic));
            }
        });
        note(ui, &say!("help-about", version = env!("CARGO_PKG_VERSION")));
    });
}

fn topics(ui: &mut Ui, title: &str, topics: &[Topic]) {
    card(ui, title, |ui| {
        heading(ui, title);
        for Topic { key, example } in topics {
            Text::body(&named("help", key)).semibold().colour(Palette::of(ui).accent).show(ui);
            ui.add_space(space::HAIR - space::GAP);
            body(ui, &named("help", &format!("{key}-text")));
            if let Some(example) = example {
                draw(ui, key, example);
            }
        }
    });
}

fn draw(ui: &mut Ui, key: &str, example: &Example) {
    let side = ((ui.available_width() - width::FIGURE) / 2.0).min(height::SMALL_PLOT).floor();
    let Ok(before) = position::parse(example.position) else { return };
    let mut rect = row(ui, side);
    BoardView::new(&before, rect.cut_left(side)).paint(ui, &AnimationFrame::default());
    if let Some((direction, slide)) = example.slide.and_then(|direction| Some((direction, before.slide(direction)?))) {
        let [upper, lower] = lines(rect.cut_left(width::FIGURE));
        Text::new(ARROWS[direction], text::HEADING).semibold().quiet().align(Align2::CENTER_BOTTOM).at(ui, upper);
        Text::caption(&words::direction(direction)).quiet().align(Align2::CENTER_TOP).at(ui, lower);
        BoardView::new(&slide.board, rect.cut_left(side)).paint(ui, &AnimationFrame::default());
    }
    note(ui, &named("help", &format!("{key}-caption")));
}

fn key_list(ui: &mut Ui, keymap: &Keymap) {
    heading(ui, &say!("help-keys"));
    ui.spacing_mut().item_spacing.y = 0.0;
    for entry in ACTIONS {
        let (label, keys, line) = ((entry.label)(), keymap.label(entry.action), row(ui, height::ROW));
        let (left, right) = line.split_left_right_at_fraction(0.54);
        Text::small(&label).at(ui, left);
        Text::small(&keys).semibold().right().at(ui, right);
        describe(ui, &label, line, || say!("labelled", label, value = keys));
    }
    ui.add_space(space::GAP);
    note(ui, &say!("help-replay-keys"));
}

#[cfg(test)]
mod tests {
    use coach::review::judge_move;
    use coach::{Habit, explain};
    use engine::{Engine, Judge, Resources};
    use support::Cancel;

    use super::*;

    /// A slide in the advice shows what not to do, and a board without one shows what to aim at.
    #[test]
    fn the_steady_judge_agrees_with_every_example_of_advice() {
        let mut engine = Engine::new(Resources::default(), Cancel::default());
        for example in ADVICE.iter().filter_map(|topic| topic.example.as_ref()) {
            let board = position::parse(example.position).unwrap();
            let judgement = judge_move(&mut engine, Judge::Steady, &board, example.slide.unwrap_or(Direction::Up));
            let better = judgement.advice.direction;
            assert!(!judgement.advice.is_exception, "{}", example.position);
            if let Some(bad) = example.slide {
                assert!(judgement.grade_of(bad).is_some(), "{judgement:?}");
                assert_eq!(explain(&board, bad, better).reason.habit(), Habit::LeftCorner);
            } else {
                let mut exponents = board.exponents().to_vec();
                // The same tiles, with those beside the corner the wrong way round.
                exponents[12..15].reverse();
                let spoilt = rules::Board::from_exponents(board.shape(), &exponents).unwrap();
                let rival = judge_move(&mut engine, Judge::Steady, &spoilt, Direction::Up);
                assert!(judgement.value_of(better) > rival.value_of(rival.advice.direction), "{judgement:?} {rival:?}");
            }
        }
    }

    #[test]
    fn every_example_is_a_legal_move() {
        for example in RULES.iter().chain(ADVICE).filter_map(|topic| topic.example.as_ref()) {
            let board = position::parse(example.position).unwrap();
            assert!(example.slide.is_none_or(|direction| board.slide(direction).is_some()), "{}", example.position);
        }
    }
}
