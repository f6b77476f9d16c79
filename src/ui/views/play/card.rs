//! The card on which a question, a message or advice is shown. It never covers the board.

use coach::Line;
use egui::{Rect, Ui};

use crate::session::Command;
use crate::ui::animation::AnimationFrame;
use crate::ui::board::{BoardView, aspect};
use crate::ui::page::{Page, Request};
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, space, text, width};
use crate::ui::widgets::{Button, Cut, Text, announce, button_row, card_at, make_live, scrolling};
use crate::ui::words::say;

#[derive(Clone)]
pub enum Answer {
    Command(Command),
    /// Puts this text on the clipboard.
    Copy(String),
    CopyPicture,
}

impl<T: Into<Command>> From<T> for Answer {
    fn from(command: T) -> Self {
        Self::Command(command.into())
    }
}

impl Answer {
    pub fn give(self, ctx: &egui::Context, page: Page) {
        match self {
            Self::Command(command) => page.send(command),
            Self::Copy(text) => {
                ctx.copy_text(text);
                page.request(Request::Tell(say!("result-copied")));
            }
            Self::CopyPicture => {
                ctx.copy_image(crate::ui::picture::of_game(ctx, page.session.play().current()));
                page.request(Request::Tell(say!("picture-copied")));
            }
        }
    }
}

pub enum Picture {
    /// The board on which that line ends, as a warning.
    After(Line),
    /// The board from which that line starts, with its first slide.
    Before(Line),
}

#[derive(Default)]
pub struct Card {
    /// The rule that advice comes from, in small type above the headline.
    pub rule: Option<String>,
    pub headline: String,
    /// Short facts, in quiet type.
    pub facts: Option<String>,
    /// A sentence to take away.
    pub advice: Option<String>,
    pub picture: Option<Picture>,
    /// The first is the one that most players want, and Enter gives it.
    pub answers: Vec<(Button, Answer)>,
}

impl Card {
    /// Shows a question in the middle of the arrows' place.
    pub fn show_question(self, ui: &mut Ui, rect: Rect) -> Option<Answer> {
        with_answers(ui, rect, self.answers, |ui, room| {
            let size = if self.headline.chars().count() > 24 { text::SMALL } else { text::HEADING };
            Text::new(&self.headline, size).bold().centred().at(ui, room);
            announce(ui, "message", room, &self.headline);
        })
    }

    /// Shows a hint or a remark of the coach. In a panel its board stands above the words, and it is as tall as they are.
    pub fn show_advice(self, ui: &mut Ui, mut rect: Rect) -> Option<Answer> {
        let (is_upright, id) = (rect.height() > rect.width(), ui.scope_id().with("spare"));
        let spare = ui.data(|data| data.get_temp::<f32>(id)).filter(|_| is_upright).unwrap_or(0.0);
        let [title, size] = match rect.height() {
            _ if is_upright => [text::HEADING, text::BODY],
            tall if tall >= height::PLOT => [text::BODY; 2],
            _ => [text::BODY, text::SMALL],
        };
        with_answers(ui, rect.cut_top(rect.height() - spare), self.answers, |ui, mut room| {
            if let Some(picture) = &self.picture {
                let (line, board, step) = match picture {
                    Picture::Before(line) => (line, line.start(), 0),
                    Picture::After(line) => (line, line.end(), line.turns().len()),
                };
                let side = if is_upright { room.width() * 0.6 } else { room.height().min(room.width() * 0.3) };
                let (width, danger) = (side / aspect(board.shape()), Palette::of(ui).danger);
                let mut strip = if is_upright { room.take_top(side) } else { room.take_left(width) };
                let view = BoardView::new(&board, strip.cut_top(side).cut_left(width));
                view.paint(ui, &AnimationFrame::default());
                view.ring(ui, line.rings(step), danger);
                view.point(ui, line.direction(), danger);
            }
            scrolling(ui, "words", room, |ui| {
                ui.spacing_mut().item_spacing.y = if is_upright { space::GAP } else { space::HAIR };
                if let Some(rule) = &self.rule {
                    make_live(&Text::caption(rule).semibold().colour(Palette::of(ui).accent).show(ui));
                }
                make_live(&Text::new(&self.headline, title).bold().show(ui));
                let advice = self.advice.as_deref().map(|advice| Text::new(advice, size));
                for text in advice.into_iter().chain(self.facts.as_deref().map(|facts| Text::caption(facts).quiet())) {
                    make_live(&text.show(ui));
                }
                let unused = (spare + room.height() - ui.min_rect().height() - space::GAP).max(0.0).floor();
                if is_upright && (unused - spare).abs() > space::HAIR {
                    ui.data_mut(|data| data.insert_temp(id, unused));
                    ui.ctx().request_discard("the card's height follows its words");
                }
            });
        })
    }
}

/// Paints a card with its answers along the bottom, gives `words` the rest, and returns the answer that was clicked.
pub(super) fn with_answers(
    ui: &mut Ui,
    rect: Rect,
    answers: Vec<(Button, Answer)>,
    words: impl FnOnce(&mut Ui, Rect),
) -> Option<Answer> {
    let (mut room, pitch) = (card_at(ui, rect), height::COMPACT + space::TIGHT);
    let widest = if answers.len() > 3 { width::MENU } else { width::BUTTON };
    let rows = answers.len().div_ceil(((room.width() / widest) as usize).max(2));
    let mut buttons = room.cut_bottom(rows as f32 * pitch);
    words(ui, room);

    let style = |(index, (button, answer)): (usize, (Button, Answer))| (button.raised().primary(index == 0), answer);
    let (mut answers, mut given) = (answers.into_iter().enumerate().map(style), None);
    // Rounding down leaves the first row the fewest buttons, so the likeliest answer has the most room.
    for rows_left in (1..=rows).rev() {
        let (row, count) = (buttons.cut_top(pitch).cut_bottom(height::COMPACT), answers.len() / rows_left);
        given = button_row(ui, row, answers.by_ref().take(count)).or(given);
    }
    given
}
