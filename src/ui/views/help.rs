//! The rules, advice, common questions and keys.

use egui::{Align2, Rect, RichText, Ui, Vec2, vec2};

use crate::formats::position;
use crate::rules::Direction;
use crate::ui::animation::Moment;
use crate::ui::board::BoardView;
use crate::ui::keys::{self, name_of};
use crate::ui::palette::Palette;
use crate::ui::theme::{regular, semibold};
use crate::ui::widgets::{body, card, column, describe, fitted, heading, note, row, scrolling, side_by_side};

struct Topic {
    title: &'static str,
    text: &'static str,
    example: Option<Example>,
}

/// A position, and a slide whose result the rules work out.
struct Example {
    position: &'static str,
    slide: Option<Direction>,
    caption: &'static str,
}

const fn topic(title: &'static str, text: &'static str) -> Topic {
    Topic { title, text, example: None }
}

const fn shown(topic: Topic, position: &'static str, slide: Option<Direction>, caption: &'static str) -> Topic {
    Topic { example: Some(Example { position, slide, caption }), ..topic }
}

const RULES: &[Topic] = &[
    shown(
        topic(
            "Slide and merge",
            "A move pushes every tile as far as it goes. Two equal tiles that meet become one, and its number is added to your score.",
        ),
        "1001 0220 0300 0000",
        Some(Direction::Left),
        "Gaps don't matter. This move scores 12.",
    ),
    shown(
        topic(
            "One merge at a time",
            "Of three in a line, the two in front merge. Four make two tiles. A tile that has just merged waits for the next move.",
        ),
        "2220 1111 3340 0000",
        Some(Direction::Left),
        "The new 16 and the old one stay apart.",
    ),
    topic(
        "A new tile",
        "After each move a tile appears on a random empty square: a 2 nine times in ten, otherwise a 4. If nothing can slide, the board shakes and no tile comes.",
    ),
    topic(
        "Winning and losing",
        "Make the goal tile to win; it gets an ochre border. The game is over when the board is full and no two neighbours are equal.",
    ),
];

const ADVICE: &[Topic] = &[
    topic(
        "Keep the biggest tile in a corner",
        "Pick a corner and stay there. Use mostly the two directions toward it, and a third when you must.",
    ),
    shown(
        topic(
            "Build a chain",
            "Line up falling numbers from the corner, and turn back at the end of the row like a snake. One merge at its tail then runs all the way up.",
        ),
        "0000 1000 5432 6789",
        None,
        "512 in the corner, then each tile half the last.",
    ),
    shown(
        topic(
            "Keep the edge row full",
            "While that row is full and has no equal neighbours, sideways moves can't shift it. With a gap, they pull your big tile out.",
        ),
        "0000 0100 0023 0789",
        Some(Direction::Left),
        "One gap, and the 512 has left its corner.",
    ),
    topic(
        "Protect the empty squares",
        "They are your room to move. Keep copies of one number together, and pass up a merge that would spoil your order.",
    ),
    topic(
        "If the corner is lost",
        "Slide straight back before a small tile takes the spot. If one has, build again from another corner.",
    ),
    topic("New to the game?", "Try 5×5 first. It has the same goal and far more room."),
];

const QUESTIONS: &[Topic] = &[
    topic("Can I move one tile alone?", "No. Every move slides them all."),
    topic("What happens after the goal?", "You choose: finish, or keep going for a bigger tile and a higher score."),
    topic(
        "What is the highest tile?",
        "1024 on 3×3 and 131072 on 4×4, with perfect play and great luck. On 5×5 it is 2²⁶ and on 6×6 2³⁷. On the board, 1M stands for 2²⁰ and 1G for 2³⁰.",
    ),
    topic(
        "How is the score counted?",
        "Each merge adds the tile that it makes. A 2048 built only from 2s has earned 20,480 points, in about a thousand moves.",
    ),
    topic(
        "Can I stop and continue?",
        "Yes. Every move is saved, with one game for each size. The settings take you to any of them.",
    ),
    topic(
        "Can I take a move back?",
        "Once a game, if you turn undo on in the settings. The same slide brings the same new tile, so you can't fish for luck. Practice games have no limit.",
    ),
    topic(
        "What do the hint's numbers mean?",
        "On 3×3 and 4×4, the points that the engine expects to score from here. On 5×5 and 6×6 it hardly ever loses, so it shows what a careless player would still score: the safer and tidier the board, the more. A game stops counting toward your records at its first hint or autoplay.",
    ),
    topic(
        "How does the review judge me?",
        "It compares each move with the best one in the same position, so luck plays no part. Accuracy is high when you choose well where it matters most; random play gets about 25%.",
    ),
    topic(
        "Where does 2048 come from?",
        "Gabriele Cirulli published it in March 2014. He drew on 1024 by Veewo Studio, which followed Asher Vollmer's Threes.",
    ),
];

pub fn show(ui: &mut Ui, rect: Rect) {
    scrolling(ui, "page", column(rect, 960.0), |ui| {
        side_by_side(ui, |ui, half| {
            if half == 0 {
                section(ui, "Rules", RULES);
                section(ui, "Advice", ADVICE);
            } else {
                card(ui, "keys", key_list);
                section(ui, "Questions", QUESTIONS);
            }
        });
        note(ui, concat!("twenty48 ", env!("CARGO_PKG_VERSION"), ". The typeface is Inter, by Rasmus Andersson."));
    });
}

fn section(ui: &mut Ui, title: &str, topics: &[Topic]) {
    card(ui, title, |ui| {
        heading(ui, title);
        for topic in topics {
            ui.label(RichText::new(topic.title).font(semibold(14.0)).color(Palette::of(ui).accent));
            ui.add_space(-6.0);
            body(ui, topic.text);
            topic.example.iter().for_each(|example| draw(ui, example));
        }
    });
}

fn draw(ui: &mut Ui, example: &Example) {
    const SIDE: f32 = 124.0;
    let Ok(before) = position::parse(example.position) else { return };
    let rect = row(ui, SIDE);
    let first = Rect::from_min_size(rect.min, Vec2::splat(SIDE));
    BoardView::new(&before, first).paint(ui, &Moment::default());
    if let Some((direction, slide)) = example.slide.and_then(|direction| Some((direction, before.slide(direction)?))) {
        let between = first.with_min_x(first.right()).with_max_x(first.right() + 40.0);
        let (upper, lower) = between.split_top_bottom_at_fraction(0.5);
        fitted(ui, upper, Align2::CENTER_BOTTOM, "slide", regular(11.0), Palette::of(ui).quiet);
        fitted(ui, lower, Align2::CENTER_TOP, direction.name(), semibold(11.0), Palette::of(ui).quiet);
        BoardView::new(&slide.board, first.translate(vec2(SIDE + between.width(), 0.0))).paint(ui, &Moment::default());
    }
    note(ui, example.caption);
}

fn key_list(ui: &mut Ui) {
    let palette = Palette::of(ui);
    let command = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    heading(ui, "Keys");
    let keys = [
        ("Slide (or swipe)", "Arrows, or W A S D".to_owned()),
        ("New game", name_of(keys::NEW_GAME)),
        ("Undo", name_of(keys::UNDO)),
        ("Redo, in practice", name_of(keys::REDO)),
        ("Sound on or off", name_of(keys::SOUND)),
        ("Hint", "H".to_owned()),
        ("Start or pause autoplay", "P or Space".to_owned()),
        ("One autoplay move", ". (full stop)".to_owned()),
        ("Yes; no, or back", "Enter; Esc".to_owned()),
        ("Replay: step, play", "← →, Space".to_owned()),
        ("Replay: start, end", "Home, End".to_owned()),
        ("Review: to an error", "↑ ↓".to_owned()),
        ("Import a game", name_of(keys::IMPORT)),
        ("Copy the position", format!("{command}+C")),
        ("Paste a position or game", format!("{command}+V")),
        ("Tabs; settings", format!("{command}+1 to 5; {command}+,")),
        ("Any control; press it", "Tab; Space".to_owned()),
        ("Scroll", "Page Up, Page Down".to_owned()),
    ];
    for (action, key) in keys {
        let line = row(ui, 16.0);
        let (left, right) = line.split_left_right_at_fraction(0.54);
        fitted(ui, left, Align2::LEFT_CENTER, action, regular(13.0), palette.text);
        fitted(ui, right, Align2::RIGHT_CENTER, &key, semibold(13.0), palette.text);
        describe(ui, action, line, || format!("{action}: {key}"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_is_a_legal_move() {
        for example in [RULES, ADVICE].into_iter().flatten().filter_map(|topic| topic.example.as_ref()) {
            let board = position::parse(example.position).unwrap();
            assert!(example.slide.is_none_or(|direction| board.slide(direction).is_some()), "{}", example.position);
        }
    }
}
