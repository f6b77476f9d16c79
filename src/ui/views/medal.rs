//! The Daily's medals.

use egui::{Rect, Stroke, Ui};
use store::Medal;

use crate::ui::palette::medal_colours;
use crate::ui::tokens::{height, stroke};
use crate::ui::widgets::Text;
use crate::ui::words::say;

pub fn name(medal: Medal) -> String {
    match medal {
        Medal::Bronze => say!("medal-bronze"),
        Medal::Silver => say!("medal-silver"),
        Medal::Gold => say!("medal-gold"),
    }
}

pub fn paint(ui: &Ui, rect: Rect, medal: Medal) {
    let (radius, [face, rim, ink]) = (rect.width() / 2.0, medal_colours(medal));
    let rim = Stroke::new((radius * 0.14).max(stroke::THIN), rim);
    ui.painter().circle(rect.center(), radius - rim.width, face, rim);
    // A small medal has no room for its tile's number.
    if rect.width() >= height::CONTROL {
        let number = medal.tile().to_string();
        Text::new(&number, radius * 0.6).bold().colour(ink).centred().at(ui, rect.shrink(rim.width));
    }
}
