//! The words above a study's board.

use std::sync::Arc;

use egui::{Galley, Rect, Ui, Vec2};

use super::Tone;
use crate::ui::palette::Palette;
use crate::ui::theme::{bold, regular};
use crate::ui::tokens::{space, text};
use crate::ui::widgets::announce;

/// The text takes the first of these sizes that fits its room, so that the board stays put.
const TEXT_SIZES: [f32; 4] = [text::BODY, text::SMALL, text::CAPTION, text::FINE];

#[derive(Default)]
pub struct Caption {
    pub title: String,
    pub tone: Tone,
    /// Short facts, in quiet type.
    pub facts: String,
    pub text: String,
}

impl Caption {
    /// The caption is taller than its room only if even the smallest type needs that.
    pub(super) fn height(&self, ui: &Ui, room: Vec2) -> f32 {
        height_of(&self.lay_out(ui, room)).max(room.y)
    }

    pub fn show(&self, ui: &Ui, rect: Rect) {
        let mut top = rect.left_top();
        for (key, galley) in self.lay_out(ui, rect.size()) {
            let place = Rect::from_min_size(top, galley.size());
            announce(ui, key, place, galley.text());
            ui.painter().galley(top, galley, Palette::of(ui).text);
            top.y = place.bottom() + space::HAIR;
        }
    }

    fn lay_out(&self, ui: &Ui, room: Vec2) -> Vec<(&'static str, Arc<Galley>)> {
        let palette = Palette::of(ui);
        let in_size = |size: f32| -> Vec<_> {
            let parts = [
                (
                    "heading",
                    &self.title,
                    bold(if size == text::BODY { text::HEADING } else { text::BODY }),
                    self.tone.colour(ui),
                ),
                ("facts", &self.facts, regular(size.min(text::CAPTION)), palette.quiet),
                ("text", &self.text, regular(size), palette.text),
            ];
            let written = parts.into_iter().filter(|(_, text, ..)| !text.is_empty());
            written.map(|(key, text, font, ink)| (key, ui.painter().layout(text.clone(), font, ink, room.x))).collect()
        };
        let [larger @ .., smallest] = TEXT_SIZES;
        let fitting = larger.into_iter().map(in_size).find(|parts| height_of(parts) <= room.y);
        fitting.unwrap_or_else(|| in_size(smallest))
    }
}

fn height_of(parts: &[(&str, Arc<Galley>)]) -> f32 {
    parts.iter().map(|(_, galley)| galley.size().y + space::HAIR).sum()
}
