//! A burst of confetti from a goal tile or a first tile. Its picture depends only on its progress.

use std::f32::consts::TAU;

use egui::emath::Rot2;
use egui::emath::easing::cubic_out;
use egui::{Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use rules::Tile;

use super::palette::{OCHRE, Palette};

const PIECES: u8 = 56;

/// Multiples of these, less their whole parts, spread evenly without a pattern.
const SCATTER: [f32; 3] = [0.618_034, 0.414_214, 0.732_051];

/// `progress` goes from 0 to 1. The pieces are small and fade, so the board can be read throughout.
pub fn paint(ui: &Ui, board: Rect, tile: Rect, progress: f32) {
    let (palette, flown) = (Palette::of(ui), cubic_out(progress));
    let halo = tile.expand(tile.width() * 0.35 * flown);
    let fading = OCHRE.gamma_multiply((1.0 - progress * 2.0).max(0.0));
    ui.painter().rect_stroke(halo, halo.width() * 0.12, Stroke::new(4.0, fading), StrokeKind::Outside);

    // Large tiles usually stand in corners, so the burst leans toward the middle.
    let lean = (board.center() - tile.center()) * 0.55;
    for piece in 0..PIECES {
        let [angle, speed, spin] = SCATTER.map(|step| (f32::from(piece) * step).fract());
        let way = (Vec2::angled(angle * TAU) * board.width() * 0.5 + lean * 1.6) * (0.25 + 0.75 * speed);
        let centre = tile.center() + way * flown + vec2(0.0, board.height() * 0.2 * progress * progress);
        let turn = Rot2::from_angle((spin - 0.5) * 14.0 * progress + angle * TAU);
        let half = vec2(1.0, 0.55) * board.width() * 0.014;
        let corners =
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|sign| centre + turn * (half * Vec2::from(sign)));
        let colour = palette.tile(Tile::from_exponent(3 + piece % 10)).fill.gamma_multiply(1.0 - progress.powi(3));
        ui.painter().add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    }
}
