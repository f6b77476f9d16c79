//! Confetti, sparks and glow. Each picture depends only on its progress, from 0 to 1.

use std::f32::consts::TAU;

use egui::emath::Rot2;
use egui::emath::easing::{back_out, cubic_out};
use egui::epaint::RectShape;
use egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use rules::Tile;

use super::palette::{OCHRE, Palette};

const PIECES: u8 = 56;

const GOLD: Color32 = Color32::from_rgb(0xFF, 0xC8, 0x4A);

/// Multiples of these, less their whole parts, spread evenly without a pattern.
const SCATTER: [f32; 3] = [0.618_034, 0.414_214, 0.732_051];

/// A burst of confetti from a tile. The pieces are small and fade, so the board can be read throughout.
pub fn paint(ui: &Ui, board: Rect, tile: Rect, progress: f32) {
    let flown = cubic_out(progress);
    let halo = tile.expand(tile.width() * 0.35 * flown);
    let fading = OCHRE.gamma_multiply((1.0 - progress * 2.0).max(0.0));
    ui.painter().rect_stroke(halo, halo.width() * 0.12, Stroke::new(4.0, fading), StrokeKind::Outside);

    // Large tiles usually stand in corners, so the burst leans toward the middle.
    let lean = (board.center() - tile.center()) * 0.55;
    for piece in 0..PIECES {
        let [angle, speed, spin] = SCATTER.map(|step| (f32::from(piece) * step).fract());
        let way = (Vec2::angled(angle * TAU) * board.width() * 0.5 + lean * 1.6) * (0.25 + 0.75 * speed);
        let centre = tile.center() + way * flown + vec2(0.0, board.height() * 0.2 * progress * progress);
        let angle = (spin - 0.5) * 14.0 * progress + angle * TAU;
        confetto(ui, piece, centre, angle, board.width() * 0.014, 1.0 - progress.powi(3));
    }
}

/// Confetti that falls from the top of `field` and comes to rest, thickest near the top.
pub fn shower(ui: &Ui, field: Rect, pieces: u8, progress: f32, opacity: f32) {
    for piece in 0..pieces {
        let [across, down, spin] = SCATTER.map(|step| (f32::from(piece) * step).fract());
        let (fallen, sway) = (cubic_out(progress), (spin * TAU + progress * 5.0).sin() * 0.02);
        let centre = field.lerp_inside(vec2(across + sway, down * down * fallen - 0.3 * (1.0 - fallen)));
        if field.contains(centre) {
            confetto(ui, piece, centre, spin * TAU + (spin - 0.5) * 16.0 * fallen, 4.0 + 2.0 * spin, opacity);
        }
    }
}

fn confetto(ui: &Ui, number: u8, centre: Pos2, angle: f32, half_length: f32, opacity: f32) {
    let (turn, half) = (Rot2::from_angle(angle), vec2(1.0, 0.55) * half_length);
    let corners =
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|sign| centre + turn * (half * Vec2::from(sign)));
    let colour = Palette::of(ui).tile(Tile::from_exponent(3 + number % 10)).fill.gamma_multiply(opacity);
    ui.painter().add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
}

/// Sparks round a tile that a cascade has made. Each of its `steps` makes them more and sends them further.
pub fn sparks(ui: &Ui, tile: Rect, colour: Color32, steps: u8, progress: f32) {
    let (count, side) = (4 + 4 * steps, tile.width());
    let reach = side * (0.6 + (0.15 + 0.08 * f32::from(steps)) * cubic_out(progress));
    for spark in 0..count {
        let way = Vec2::angled((f32::from(spark) + 0.5) / f32::from(count) * TAU);
        ui.painter().circle_filled(tile.center() + way * reach, side * 0.055 * (1.0 - progress), colour);
    }
}

/// The scale of a tile that springs into view as a celebration begins.
pub fn growth(progress: f32) -> f32 {
    0.3 + 0.7 * back_out((progress * 3.0).min(1.0))
}

/// A golden light round `rect`, which fades over `reach` points.
pub fn glow(ui: &Ui, rect: Rect, reach: f32, opacity: f32) {
    let light = RectShape::filled(rect.expand(reach * 0.15), rect.width() * 0.2, GOLD.gamma_multiply(opacity));
    ui.painter().add(light.with_blur_width(reach));
}
