//! Bars that compare the values of a position's moves.

use egui::{Align2, Color32, Rect, Ui, vec2};

use crate::rules::{Direction, PerDirection};
use crate::ui::palette::Palette;
use crate::ui::theme::{regular, semibold};
use crate::ui::widgets::{describe, fitted, row};
use crate::ui::words::{self, ARROWS, say};

/// From one bar to the next.
const PITCH: f32 = 20.0;

/// A move to tell apart from the rest.
#[derive(Clone, Copy)]
pub struct Marked<'a> {
    pub direction: Direction,
    pub name: &'a str,
    pub colour: Color32,
}

/// All four moves, best first.
pub fn bars(ui: &mut Ui, values: PerDirection<Option<f32>>, marked: Option<Marked>) {
    let palette = Palette::of(ui);
    let best = values.best().map_or(0.0, |(_, value)| value);
    let mut directions = Direction::ALL;
    directions.sort_by(|&a, &b| values[b].unwrap_or(-1.0).total_cmp(&values[a].unwrap_or(-1.0)));
    let area = row(ui, 4.0 * PITCH);
    for (place, direction) in directions.into_iter().enumerate() {
        let line = area.with_max_y(area.top() + PITCH - 4.0).translate(vec2(0.0, place as f32 * PITCH + 2.0));
        let mark = marked.filter(|mark| mark.direction == direction);
        let (name, colour) = match (values[direction], mark) {
            (None, _) => (say!("value-blocked"), palette.quiet),
            (Some(value), _) if value == best => (say!("value-best"), palette.accent),
            (_, Some(mark)) => (mark.name.to_owned(), mark.colour),
            _ => (String::new(), palette.quiet.gamma_multiply(0.45)),
        };
        let track = Rect::from_x_y_ranges(line.left() + 76.0..=line.right() - 108.0, line.y_range());
        let (font, ink) = if mark.is_some() { (semibold(12.5), palette.text) } else { (regular(12.5), palette.quiet) };
        fitted(
            ui,
            line.with_max_x(track.left() - 4.0),
            Align2::LEFT_CENTER,
            &format!("{} {name}", ARROWS[direction]),
            font.clone(),
            ink,
        );
        let figures = values[direction].map_or(String::new(), |value| {
            let share = if best > 0.0 { value / best } else { 1.0 };
            ui.painter().rect_filled(track.with_max_x(track.left() + (track.width() * share).max(3.0)), 4.0, colour);
            words::facts([words::points(value), words::percent(share)])
        });
        fitted(ui, line.with_min_x(track.right() + 6.0), Align2::RIGHT_CENTER, &figures, font, ink);
        describe(ui, direction.name(), line, || {
            say!("value-of", direction = words::direction(direction), figures, name)
        });
    }
}
