//! The words above a study's board.

use std::sync::Arc;

use egui::{Galley, Rect, Ui, Vec2};

use super::Tone;
use crate::ui::palette::Palette;
use crate::ui::theme::{bold, regular, semibold};
use crate::ui::tokens::{height, space, text, width};
use crate::ui::widgets::{announce, scrolling};

#[derive(Default)]
pub struct Caption {
    pub title: String,
    pub tone: Tone,
    /// Short facts, in quiet type.
    pub facts: String,
    pub text: String,
}

/// A caption with what ends it, laid out for its room.
pub(super) struct Passage(Vec<(&'static str, Arc<Galley>)>);

impl Passage {
    /// The size of the type follows the view's size, and never the number of words.
    pub fn of(ui: &Ui, caption: &Caption, prompt: &str, line: f32, view: Vec2) -> Self {
        let [title, body] = match line >= width::NARROW_VIEW {
            true if view.x > view.y => [text::TITLE, text::HEADING],
            true if view.y >= height::ROOMY_VIEW => [text::HEADING, text::BODY],
            _ => [text::BODY, text::SMALL],
        };
        // A second paragraph gives the rule behind the first.
        let (palette, (first, second)) =
            (Palette::of(ui), caption.text.split_once('\n').unwrap_or((&caption.text, "")));
        let parts = [
            ("facts", caption.facts.as_str(), semibold(text::CAPTION), palette.quiet),
            ("heading", &caption.title, bold(title), caption.tone.colour(ui)),
            ("text", first, regular(body), palette.text),
            ("more text", second, regular(body), palette.quiet),
            ("prompt", prompt, semibold(body), palette.accent),
        ];
        let written = parts.into_iter().filter(|(_, text, ..)| !text.is_empty());
        Self(written.map(|(key, text, font, ink)| (key, ui.painter().layout(text.into(), font, ink, line))).collect())
    }

    pub fn height(&self) -> f32 {
        self.0.iter().map(|(_, galley)| galley.size().y + space::HAIR).sum()
    }

    /// Spare height goes between the parts, up to a point. Returns the room that is left below.
    pub fn show(self, ui: &mut Ui, rect: Rect) -> Rect {
        let (spare, mut rest) = ((rect.height() - self.height()) / space::MARGIN, rect);
        scrolling(ui, "caption", rect, |ui| {
            ui.spacing_mut().item_spacing.y = space::HAIR + spare.clamp(0.0, space::PAD);
            for (key, galley) in self.0 {
                let (_, place) = ui.allocate_space(galley.size());
                announce(ui, key, place, galley.text());
                ui.painter().galley(place.min, galley, Palette::of(ui).text);
            }
            rest.min.y = ui.cursor().top();
        });
        rest
    }
}
