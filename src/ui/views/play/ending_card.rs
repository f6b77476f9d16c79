//! Draws the end of a game: its feat large, a few notes, and the ways on. The words scroll if they must.

use egui::text::LayoutJob;
use egui::{Rect, TextFormat, Ui};
use rules::{Board, Tile};
use store::Medal;

use super::card::{Answer, with_answers};
use crate::session::{GameReview, PlayCommand, ReplayCommand};
use crate::ui::board::{BoardView, paint_tile};
use crate::ui::celebration;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::{regular, semibold};
use crate::ui::tokens::{height, space, text, width};
use crate::ui::views::{medal, strip};
use crate::ui::widgets::{Button, Cut, Text, beside_picture, make_live, row, scrolling, square_at};
use crate::ui::words::{self, say};

#[derive(Clone, Copy)]
pub enum Emblem {
    Tile(Tile),
    Medal(Medal),
}

#[derive(Default)]
pub struct Note {
    /// In bold, before the text.
    pub lead: String,
    pub text: String,
    pub is_praise: bool,
}

#[derive(Clone, Copy)]
enum Size {
    Small,
    Medium,
    Large,
}

pub struct EndingCard {
    pub emblem: Option<Emblem>,
    pub headline: String,
    pub facts: String,
    /// The weightiest first.
    pub notes: Vec<Note>,
    /// The board and the words that a Daily's result has.
    pub shared: Option<(Board, String)>,
    /// The first is the one that most players want, and Enter gives it.
    pub answers: Vec<(Button, Answer)>,
    /// It doesn't depend on the notes, so the buttons stay put when the review is done.
    pub wanted_height: f32,
}

impl EndingCard {
    /// `triumph` is how far the emblem's celebration has got.
    pub fn show(
        mut self,
        ui: &mut Ui,
        mut rect: Rect,
        is_beside: bool,
        triumph: Option<f32>,
        page: Page,
    ) -> Option<Answer> {
        let is_panel = rect.width() <= width::PANEL;
        let rect = rect.cut_top(rect.height().min(self.wanted_height * if is_beside { 1.85 } else { 1.15 }));
        let mut emblem = Rect::NOTHING;
        let given = with_answers(ui, rect, std::mem::take(&mut self.answers), |ui, room| {
            let is_roomy = rect.width() >= width::NARROW_VIEW;
            let size = match is_roomy {
                true if is_beside && self.shared.is_none() => Size::Large,
                true => Size::Medium,
                false => Size::Small,
            };
            scrolling(ui, "words", room, |ui| {
                ui.spacing_mut().item_spacing.y = if is_roomy { space::GAP } else { space::TIGHT };
                ui.add_space(space::TIGHT);
                emblem = self.head(ui, size, is_panel, triumph);
                if let Some((board, text)) = self.shared.as_ref().filter(|_| is_roomy) {
                    shared(ui, board, text);
                }
                for note in &self.notes {
                    note.show(ui, if is_roomy { text::BODY } else { text::SMALL });
                }
                if is_roomy && is_beside {
                    story(ui, page);
                }
            });
        });
        if let Some(progress) = triumph {
            celebration::glow(ui, emblem, emblem.width(), 0.5 * (1.0 - progress));
            celebration::paint(ui, square_at(rect.center_top(), rect.width()), emblem, progress);
        }
        given
    }

    /// Shows the emblem, the headline and the facts, and returns the emblem's place.
    fn head(&self, ui: &mut Ui, size: Size, is_panel: bool, triumph: Option<f32>) -> Rect {
        let (side, size, facts_size, above) = match size {
            Size::Small => (height::TALL, text::HEADING, text::CAPTION, 0.0),
            Size::Medium => (height::PICTURE, text::TITLE, text::SMALL, 0.0),
            Size::Large => (height::SMALL_PLOT, text::BANNER, text::BODY, space::MARGIN),
        };
        let facts = || Text::new(&self.facts, facts_size).quiet();
        let place = beside_picture(ui, side, |ui| {
            ui.spacing_mut().item_spacing.y = space::HAIR;
            ui.add_space(above);
            make_live(&Text::new(&self.headline, size).bold().show(ui));
            if !is_panel {
                facts().show(ui);
            }
        });
        if is_panel {
            facts().show(ui);
        }
        let growth = triumph.map_or(1.0, celebration::growth);
        match self.emblem {
            Some(Emblem::Tile(tile)) => paint_tile(ui, place, tile, growth, false),
            Some(Emblem::Medal(won)) => medal::paint(ui, place, won),
            None => {}
        }
        place
    }
}

impl Note {
    fn show(&self, ui: &mut Ui, size: f32) {
        let (palette, mut job) = (Palette::of(ui), LayoutJob::default());
        let whole = words::sentences([&self.lead, &self.text].map(|part| (!part.is_empty()).then(|| part.clone())));
        let rest = whole.strip_prefix(&self.lead).unwrap_or(&self.text);
        let colour = if self.is_praise { palette.good } else { palette.text };
        job.append(&self.lead, 0.0, TextFormat::simple(semibold(size), colour));
        job.append(rest, 0.0, TextFormat::simple(regular(size), palette.text));
        make_live(&ui.label(job));
    }
}

/// The strip of the game's story. A click on a badge opens that card.
fn story(ui: &mut Ui, page: Page) {
    let Some(findings) = page.session.review_of_ending().and_then(GameReview::findings) else { return };
    let rect = row(ui, strip::HEIGHT - space::GAP);
    if let Some(number) = strip::show(ui, rect, &page.session.play().current().game, &findings.story, None) {
        page.send(PlayCommand::Review);
        page.send(ReplayCommand::ShowCard(number));
    }
}

/// A preview of what "Copy result" copies.
fn shared(ui: &mut Ui, board: &Board, text: &str) {
    let picture = beside_picture(ui, height::PICTURE, |ui| {
        ui.spacing_mut().item_spacing.y = space::HAIR;
        Text::small(text).show(ui);
        Text::caption(&say!("daily-squares")).quiet().show(ui);
    });
    BoardView::new(board, picture).paint_miniature(ui);
}
