//! One position to think about: a few words, one large board, and the coach's lines or the player's own slides on it.
//!
//! Hints, the live coach, a game's story, puzzles and lessons all show themselves this way.

mod caption;
mod layout;
mod steps;

use coach::Moment;
use egui::{Color32, Rect, Stroke, StrokeKind, Ui};
use rules::{Board, Direction, Square};

pub use self::caption::Caption;
use self::layout::Layout;
use super::pad::Pad;
use crate::session::{Command, LineCommand, Lines, Side};
use crate::ui::animation::AnimationFrame;
use crate::ui::board::{BoardView, aspect};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{radius, space, stroke, text};
use crate::ui::widgets::{Button, Cut, Text, announce, columns, split};
use crate::ui::words::{self, say};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

impl Tone {
    fn colour(self, ui: &Ui) -> Color32 {
        match self {
            Self::Plain => Palette::of(ui).text,
            Self::Good => Palette::of(ui).good,
            Self::Bad => Palette::of(ui).danger,
        }
    }
}

/// What is on the board.
pub enum Exhibit<'a> {
    /// The coach's lines, with the names of the worse and the better one if there are two.
    Lines(&'a Lines, Option<[String; 2]>),
    /// A board to play on, and the command that each slide becomes.
    Open(Board, fn(Direction) -> Command),
    /// A board to look at, with the square or the slide that did harm.
    Still(Board, Option<Square>, Option<Direction>),
}

/// A button of the bottom row.
pub struct Choice {
    button: Button,
    /// Without a command the button is greyed out.
    command: Option<Command>,
    width: f32,
    is_main: bool,
}

impl Choice {
    pub fn new(button: Button, command: impl Into<Command>) -> Self {
        Self { button, command: Some(command.into()), width: 1.0, is_main: false }
    }

    /// Makes the choice that Enter gives.
    pub fn main(text: String, command: impl Into<Command>) -> Self {
        Self { width: 1.7, is_main: true, ..Self::new(Button::new(text).key("main"), command) }
    }

    pub fn arrow(button: Button, command: Option<impl Into<Command>>) -> Self {
        Self { button: button.size(text::HEADING), command: command.map(Into::into), width: 0.45, is_main: false }
    }
}

pub struct Study<'a> {
    pub caption: Caption,
    pub exhibit: Exhibit<'a>,
    /// This stands where the choice between two lines would.
    pub prompt: String,
    pub choices: Vec<Choice>,
}

/// Names a moment's lines, as in "You: down · 41%" and "Better: right · 99%".
pub fn line_names(moment: &Moment) -> [String; 2] {
    let [played, better] = [moment.played, moment.better].map(words::direction);
    let names = [say!("line-played", direction = played), say!("line-better", direction = better)];
    with_chances(names, moment.shows_chances().then_some([moment.chance_played, moment.chance_better]))
}

pub fn with_chances([worse, better]: [String; 2], chances: Option<[f32; 2]>) -> [String; 2] {
    let [low, high] = chances.map_or([None, None], |pair| words::chances(pair).map(Some));
    [(worse, low), (better, high)].map(|(name, chance)| words::facts([name].into_iter().chain(chance)))
}

impl Study<'_> {
    /// Returns whether the key had a meaning here.
    pub fn handle(self, action: Action, page: Page) -> bool {
        let command = match (action, self.exhibit) {
            (Action::Accept, _) => self.choices.into_iter().find(|choice| choice.is_main).and_then(|main| main.command),
            (Action::Slide(direction), Exhibit::Open(_, slide)) => Some(slide(direction)),
            (Action::Slide(Direction::Left), Exhibit::Lines(..)) => Some(LineCommand::Previous.into()),
            (Action::Slide(Direction::Right) | Action::Step, Exhibit::Lines(..)) => Some(LineCommand::Next.into()),
            (Action::PlayOrPause, Exhibit::Lines(..)) => Some(LineCommand::TogglePlayback.into()),
            (Action::Hint, Exhibit::Lines(lines, _)) => {
                Some(LineCommand::Choose(if lines.side() == Side::Better { Side::Worse } else { Side::Better }).into())
            }
            _ => None,
        };
        command.map(|command| page.send(command)).is_some()
    }

    /// Leaves `head` points free above the words, and returns that room and what a wide window has to spare below.
    pub fn show(self, ui: &mut Ui, rect: Rect, head: f32, moved: &AnimationFrame, page: Page) -> [Rect; 2] {
        let board = match &self.exhibit {
            Exhibit::Lines(lines, _) => lines.board(),
            Exhibit::Open(board, _) | Exhibit::Still(board, ..) => *board,
        };
        let layout = Layout::of(rect, aspect(board.shape()), head, |room| self.caption.height(ui, room));
        self.caption.show(ui, layout.caption);
        match &self.exhibit {
            Exhibit::Lines(lines, Some(names)) => sides(ui, layout.sides, lines.side(), names, page),
            _ if self.prompt.is_empty() => {}
            _ => {
                Text::body(&self.prompt).semibold().colour(Palette::of(ui).accent).centred().at(ui, layout.sides);
                announce(ui, "prompt", layout.sides, &self.prompt);
            }
        }
        let is_still = matches!(self.exhibit, Exhibit::Still(..));
        let view = BoardView::new(&board, if is_still { layout.lone_board() } else { layout.board });
        match self.exhibit {
            Exhibit::Lines(lines, names) => {
                let colour = match lines.side() {
                    _ if names.is_none() => Palette::of(ui).accent,
                    Side::Better => Palette::of(ui).good,
                    Side::Worse => Palette::of(ui).danger,
                };
                steps::on_board(ui, &view, lines, colour, page);
                steps::list(ui, layout.controls, lines, page);
            }
            Exhibit::Open(_, slide) => {
                view.paint(ui, moved);
                let pad = Pad::new(layout.pad(), false).show(ui, None);
                pad.into_iter().chain(view.swipes(ui)).for_each(|direction| page.send(slide(direction)));
            }
            Exhibit::Still(_, square, slide) => {
                view.paint(ui, &AnimationFrame::default());
                view.ring(ui, square.as_slice(), Palette::of(ui).danger);
                if let Some(direction) = slide {
                    view.point(ui, direction, Palette::of(ui).danger);
                }
            }
        }
        view.squares(ui, false);

        let widths: Vec<_> = self.choices.iter().map(|choice| choice.width).collect();
        for (Choice { button, command, is_main, .. }, cell) in
            self.choices.into_iter().zip(split(layout.buttons, &widths))
        {
            let button = if is_main { button.primary(true).tip(page.keys(Action::Accept)) } else { button };
            let is_clicked = button.enabled(command.is_some()).at(ui, cell);
            page.send_any(command.filter(|_| is_clicked));
        }
        [layout.head, layout.spare]
    }
}

/// Shows the choice between the two lines. A click plays that one.
fn sides(ui: &Ui, rect: Rect, chosen: Side, names: &[String; 2], page: Page) {
    let options = [(Side::Worse, Tone::Bad, "worse"), (Side::Better, Tone::Good, "better")];
    for (((side, tone, key), name), cell) in options.into_iter().zip(names).zip(columns::<2>(rect)) {
        let colour = tone.colour(ui);
        let button = Button::new("").spoken(name).key(key).chosen(side == chosen).tip(page.keys(Action::Hint));
        if button.at(ui, cell) {
            page.send(LineCommand::Choose(side));
        }
        if side == chosen {
            ui.painter().rect_stroke(cell, radius::CONTROL, Stroke::new(stroke::THICK, colour), StrokeKind::Outside);
        }
        Text::body(name).semibold().colour(colour).centred().at(ui, cell.inset_x(space::TIGHT));
    }
}
