//! The rules, advice, common questions and keys.

use coach::Rule;
use egui::{Align2, Rect, Ui};
use formats::position;
use rules::Direction;

use crate::session::{LearnCommand, Shelf};
use crate::ui::animation::AnimationFrame;
use crate::ui::board::BoardView;
use crate::ui::keys::{ACTIONS, Keymap};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, space, text, width};
use crate::ui::widgets::{
    Button, Cut, Text, body, card, column, describe, heading, lines, note, row, scrolling, side_by_side,
};
use crate::ui::words::{self, ARROWS, named, say};

/// Its messages are `help-KEY`, `help-KEY-text` and, under an example, `help-KEY-caption`.
pub struct Topic {
    pub key: &'static str,
    pub example: Option<Example>,
}

/// A position, and a slide whose result the rules work out.
pub struct Example {
    position: &'static str,
    slide: Direction,
}

const fn topic(key: &'static str) -> Topic {
    Topic { key, example: None }
}

const fn shown(key: &'static str, position: &'static str, slide: Direction) -> Topic {
    Topic { key, example: Some(Example { position, slide }) }
}

pub const RULES: &[Topic] = &[
    shown("slide", "1001 0220 0300 0000", Direction::Left),
    shown("one-merge", "2220 1111 3340 0000", Direction::Left),
    topic("new-tile"),
    topic("winning"),
];

pub const ADVICE: &[Topic] = &[topic("corner-lost"), topic("beginners")];

pub const QUESTIONS: [&str; 11] = [
    "one-tile",
    "after-goal",
    "highest",
    "score",
    "continue",
    "undo",
    "elsewhere",
    "hint",
    "review",
    "better",
    "origin",
];

pub fn show(ui: &mut Ui, rect: Rect, page: Page) {
    scrolling(ui, "page", column(rect, width::PAGE), |ui| {
        side_by_side(ui, |ui, half| {
            if half == 0 {
                section(ui, &say!("help-rules"), |ui| topics(ui, RULES));
                section(ui, &say!("help-advice"), |ui| {
                    method(ui, page);
                    topics(ui, ADVICE);
                });
            } else {
                section(ui, &say!("help-keys"), |ui| key_list(ui, page.keymap));
                section(ui, &say!("help-questions"), |ui| topics(ui, &QUESTIONS.map(topic)));
            }
        });
        note(ui, &say!("help-about", version = env!("CARGO_PKG_VERSION")));
    });
}

fn section(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    card(ui, title, |ui| {
        heading(ui, title);
        contents(ui);
    });
}

/// Each rule's name leads to its page.
fn method(ui: &mut Ui, page: Page) {
    for rule in Rule::ALL {
        let (rect, name) = (row(ui, height::CONTROL), words::rule_heading(rule));
        if Button::new(format!("{name} ›")).spoken(name).raised().at(ui, rect) {
            page.send(LearnCommand::Open(Shelf::Rule(rule)));
        }
        body(ui, &words::rule_statement(rule));
    }
}

fn topics(ui: &mut Ui, topics: &[Topic]) {
    for Topic { key, example } in topics {
        Text::body(&named("help", key)).semibold().colour(Palette::of(ui).accent).show(ui);
        ui.add_space(space::HAIR - space::GAP);
        body(ui, &named("help", &format!("{key}-text")));
        if let Some(example) = example {
            draw(ui, key, example);
        }
    }
}

fn draw(ui: &mut Ui, key: &str, &Example { position, slide: direction }: &Example) {
    let side = ((ui.available_width() - width::FIGURE) / 2.0).min(height::SMALL_PLOT).floor();
    let Ok(before) = position::parse(position) else { return };
    let mut rect = row(ui, side);
    BoardView::new(&before, rect.cut_left(side)).paint(ui, &AnimationFrame::default());
    if let Some(slide) = before.slide(direction) {
        let [upper, lower] = lines(rect.cut_left(width::FIGURE));
        Text::new(ARROWS[direction], text::HEADING).semibold().quiet().align(Align2::CENTER_BOTTOM).at(ui, upper);
        Text::caption(&words::direction(direction)).quiet().align(Align2::CENTER_TOP).at(ui, lower);
        BoardView::new(&slide.board, rect.cut_left(side)).paint(ui, &AnimationFrame::default());
    }
    note(ui, &named("help", &format!("{key}-caption")));
}

fn key_list(ui: &mut Ui, keymap: &Keymap) {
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
    use super::*;

    #[test]
    fn every_example_is_a_legal_move() {
        for example in RULES.iter().chain(ADVICE).filter_map(|topic| topic.example.as_ref()) {
            let board = position::parse(example.position).unwrap();
            assert!(board.slide(example.slide).is_some(), "{}", example.position);
        }
    }
}
