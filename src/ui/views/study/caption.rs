//! The words above a study's board.

use std::sync::Arc;

use egui::{Galley, Rect, Ui, Vec2};

use super::Tone;
use crate::ui::palette::Palette;
use crate::ui::theme::{bold, regular, semibold};
use crate::ui::tokens::{space, text};
use crate::ui::widgets::announce;

/// The title and the text take the first of these sizes that fits their room, so that the board stays put.
const SIZES: [[f32; 2]; 4] =
    [[text::TITLE, text::HEADING], [text::HEADING, text::BODY], [text::BODY, text::SMALL], [text::BODY, text::CAPTION]];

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
    /// It is taller than its room only if even the smallest type needs that.
    pub fn of(ui: &Ui, caption: &Caption, prompt: &str, room: Vec2, is_roomy: bool) -> Self {
        let palette = Palette::of(ui);
        let in_sizes = |&[title, body]: &[f32; 2]| {
            let head = [
                ("facts", caption.facts.as_str(), semibold(text::CAPTION), palette.quiet),
                ("heading", &caption.title, bold(title), caption.tone.colour(ui)),
            ];
            // A second paragraph gives the rule behind the first.
            let (first, second) = caption.text.split_once('\n').unwrap_or((&caption.text, ""));
            let parts = head.into_iter().chain([
                ("text", first, regular(body), palette.text),
                ("more text", second, regular(body), palette.quiet),
                ("prompt", prompt, semibold(body), palette.accent),
            ]);
            let written = parts.filter(|(_, text, ..)| !text.is_empty());
            Self(
                written
                    .map(|(key, text, font, ink)| (key, ui.painter().layout(text.into(), font, ink, room.x)))
                    .collect(),
            )
        };
        let [larger @ .., smallest] = &SIZES;
        let fitting = larger.iter().skip(usize::from(!is_roomy)).map(in_sizes).find(|parts| parts.height() <= room.y);
        fitting.unwrap_or_else(|| in_sizes(smallest))
    }

    pub fn height(&self) -> f32 {
        self.0.iter().map(|(_, galley)| galley.size().y + space::HAIR).sum()
    }

    /// Spare height goes between the parts, up to a point.
    pub fn show(self, ui: &Ui, rect: Rect) {
        let (mut top, spare) = (rect.left_top(), (rect.height() - self.height()) / space::MARGIN);
        for (key, galley) in self.0 {
            let place = Rect::from_min_size(top, galley.size());
            announce(ui, key, place, galley.text());
            ui.painter().galley(top, galley, Palette::of(ui).text);
            top.y = place.bottom() + space::HAIR + spare.clamp(0.0, space::PAD);
        }
    }
}
