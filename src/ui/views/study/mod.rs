//! One position to think about: a few words, one large board, and the coach's lines or the player's own slides on it.
//!
//! Hints, the live coach, a game's story, puzzles and lessons all show themselves this way.

mod caption;
mod layout;
mod steps;

use coach::{Comparison, Line, Plan, Rule};
use egui::{Color32, Rect, Stroke, StrokeKind, Ui, lerp};
use rules::{Board, Direction, Square};

pub use self::caption::Caption;
use self::caption::Passage;
use self::layout::Layout;
use super::pad::Pad;
use crate::session::{Command, LineCommand, Lines, Side};
use crate::ui::animation::AnimationFrame;
use crate::ui::board::{BoardView, aspect};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, radius, space, stroke, text};
use crate::ui::widgets::{Button, Cut, Text, card_at, columns, inside, split};
use crate::ui::words::{self, ARROWS, say};

/// The height of a line's button when it has a picture of the line's end.
const PICTURED_SIDE: f32 = 116.0;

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
    /// The lines of a comparison, with the names of the worse and the better one.
    Compared(&'a Lines, &'a Comparison, [String; 2]),
    /// A board to play on, and the command that each slide becomes.
    Open(Board, fn(Direction) -> Command),
    /// The same for the start of a comparison, with what its better slide does marked.
    Asked(&'a Comparison, fn(Direction) -> Command),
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

    pub fn previous(name: String, command: Option<impl Into<Command>>) -> Self {
        Self::arrow("‹", name, command.map(Into::into))
    }

    pub fn next(name: String, command: Option<impl Into<Command>>) -> Self {
        Self::arrow("›", name, command.map(Into::into))
    }

    fn arrow(sign: &str, name: String, command: Option<Command>) -> Self {
        let button = Button::new(sign).spoken(&name).tip(name).size(text::HEADING);
        Self { button, command, width: 0.45, is_main: false }
    }
}

pub struct Study<'a> {
    pub caption: Caption,
    pub exhibit: Exhibit<'a>,
    /// This ends the words, in the accent colour.
    pub prompt: String,
    pub choices: Vec<Choice>,
}

/// Names the lines, as in "Worse: down" and "Better: right".
pub fn line_names(Comparison { worse, better, .. }: &Comparison) -> [String; 2] {
    let [worse, better] = [worse, better].map(|line| words::direction(line.direction()));
    [say!("quiz-worse", direction = worse), say!("line-better", direction = better)]
}

pub fn with_chances([worse, better]: [String; 2], chances: Option<[f32; 2]>) -> [String; 2] {
    let [low, high] = chances.map_or([None, None], |pair| words::chances(pair).map(Some));
    [(worse, low), (better, high)].map(|(name, chance)| words::facts([name].into_iter().chain(chance)))
}

impl<'a> Exhibit<'a> {
    fn lines(&self) -> Option<&'a Lines> {
        if let Self::Lines(lines, _) | Self::Compared(lines, ..) = self { Some(lines) } else { None }
    }
}

impl Study<'_> {
    /// Returns whether the key had a meaning here.
    pub fn handle(self, action: Action, page: Page) -> bool {
        let command = match (action, self.exhibit.lines()) {
            (Action::Accept, _) => self.choices.into_iter().find(|choice| choice.is_main).and_then(|main| main.command),
            (Action::Slide(direction), _) if let Exhibit::Open(_, slide) | Exhibit::Asked(_, slide) = self.exhibit => {
                Some(slide(direction))
            }
            (Action::Slide(Direction::Left), Some(_)) => Some(LineCommand::Previous.into()),
            (Action::Slide(Direction::Right) | Action::Step, Some(_)) => Some(LineCommand::Next.into()),
            (Action::PlayOrPause, Some(_)) => Some(LineCommand::TogglePlayback.into()),
            (Action::Hint, Some(lines)) => {
                Some(LineCommand::Choose(if lines.side() == Side::Better { Side::Worse } else { Side::Better }).into())
            }
            _ => None,
        };
        command.map(|command| page.send(command)).is_some()
    }

    /// Leaves `head` points free above the words, and returns that room.
    pub fn show(self, ui: &mut Ui, rect: Rect, head: f32, moved: &AnimationFrame, page: Page) -> Rect {
        let board = match &self.exhibit {
            Exhibit::Lines(lines, _) | Exhibit::Compared(lines, ..) => lines.board(),
            Exhibit::Open(board, _) | Exhibit::Still(board, ..) => *board,
            Exhibit::Asked(comparison, _) => comparison.better.start(),
        };
        let has_pair = matches!(self.exhibit, Exhibit::Lines(_, Some(_)) | Exhibit::Compared(..));
        let controls = lerp(height::CONTROL..=PICTURED_SIDE, ui.animate_bool(ui.scope_id().with("pair"), has_pair));
        let passage = |width| Passage::of(ui, &self.caption, &self.prompt, width, rect.size());
        let layout = Layout::of(rect, aspect(board.shape()), head, controls, |width| passage(width).height());
        let spare = passage(layout.caption.width()).show(ui, layout.caption);
        let (view, palette) = (BoardView::new(&board, layout.board), Palette::of(ui));
        match &self.exhibit {
            Exhibit::Lines(lines, None) => {
                steps::on_board(ui, &view, lines, palette.accent, page);
                steps::list(ui, layout.controls, lines, page);
            }
            Exhibit::Lines(lines, Some(names)) | Exhibit::Compared(lines, _, names) => {
                let colour = if lines.side() == Side::Better { palette.good } else { palette.danger };
                steps::on_board(ui, &view, lines, colour, page);
                sides(ui, layout.controls, lines, names, page);
            }
            Exhibit::Open(_, slide) | Exhibit::Asked(_, slide) => {
                view.paint(ui, moved);
                let mut pad = layout.controls;
                if let Exhibit::Asked(comparison, _) = self.exhibit {
                    view.claim(ui, comparison.breach().and_then(|breach| breach.claim.as_ref()), None);
                    outcome(ui, spare.inset_y(space::GAP), &comparison.worse);
                } else if spare.height() >= height::PLOT {
                    pad = card_at(ui, spare.with_max_y(pad.bottom()).inset_y(space::MARGIN));
                    pad = pad.inset(space::MARGIN, (pad.height() - height::SMALL_PLOT) / 2.0);
                }
                let pressed = Pad::new(pad, true).raised(pad != layout.controls).show(ui, None);
                pressed.into_iter().chain(view.swipes(ui)).for_each(|direction| page.send(slide(direction)));
            }
            Exhibit::Still(_, square, slide) => {
                view.paint(ui, &AnimationFrame::default());
                view.ring(ui, square.as_slice(), palette.danger);
                if let Some(direction) = *slide {
                    view.point(ui, direction, palette.danger);
                }
            }
        }
        if let Exhibit::Compared(lines, Comparison { grounds: Some((home, breach)), .. }, _) = self.exhibit
            && lines.step() == 0
        {
            let plan = Plan { next: None, ..Plan::of(&board, *home) };
            view.claim(
                ui,
                breach.claim.as_ref().filter(|_| lines.side() == Side::Better),
                Some(&plan).filter(|_| matches!(breach.rule, Rule::BuildRow | Rule::FeedChain)),
            );
        }
        if let Some(lines) = self.exhibit.lines() {
            steps::tell(ui, layout.controls, lines);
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
        layout.head
    }
}

/// Shows where the slide that a question starts from has led, if the words leave room for it.
fn outcome(ui: &Ui, mut rect: Rect, line: &Line) {
    if rect.height() >= height::PLOT {
        let (end, danger) = (line.end(), Palette::of(ui).danger);
        let name = say!("line-after", direction = words::direction(line.direction()));
        Text::body(&name).semibold().colour(danger).centred().at(ui, rect.take_top(height::LINE));
        BoardView::new(&end, rect).paint(ui, &AnimationFrame::default());
    }
}

/// Shows the choice between the two lines, each with the board that it leaves if there is room. A click plays that one.
fn sides(ui: &mut Ui, rect: Rect, lines: &Lines, names: &[String; 2], page: Page) {
    let chosen = lines.side();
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
        let mut rest = cell.inset_x(space::GAP);
        if rect.height() > height::TWO_CONTROLS {
            let line = lines.line_on(side);
            let end = line.end();
            let view = BoardView::new(&end, rest.take_left(rest.height() - 2.0 * space::GAP));
            view.paint(ui, &AnimationFrame::default());
            inside(ui, key, cell, |ui| view.ring(ui, line.rings(line.turns().len()), colour));
            let slides = Vec::from_iter(line.turns().iter().map(|turn| ARROWS[turn.direction])).join(" ");
            Text::body(&slides).semibold().colour(colour).centred().at(ui, rest.cut_bottom(height::TALL));
        }
        Text::body(name).semibold().colour(colour).centred().at(ui, rest);
    }
}
