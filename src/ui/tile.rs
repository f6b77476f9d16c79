//! Draws one tile: with its depth, as a flat chip in a list, or as the outline of one that is still to be made.

use egui::emath::TSTransform;
use egui::epaint::RoundedRect;
use egui::epaint::tessellator::path::rounded_rectangle;
use egui::{Color32, CornerRadius, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use rules::Tile;

use super::celebration;
use super::palette::{OCHRE, Palette, TileColours};
use super::theme::bold;
use super::tokens::{opacity, radius, space, stroke};
use super::widgets::Text;
use super::words;

/// On a smaller tile, six digits would be too small to read.
const ROOM_FOR_SIX_DIGITS: f32 = 38.0;

/// The height of the shaded edge below a tile's face, as a share of its side.
const DEPTH: f32 = 0.06;

/// The edge has the face's colour times this. It is warm, since a neutral one makes the pale tiles look dirty.
const SHADE: Color32 = Color32::from_rgb(218, 205, 192);

pub fn corner_radius(side: f32) -> f32 {
    (side * 0.11).min(18.0)
}

pub struct TilePicture {
    pub tile: Tile,
    pub colours: TileColours,
    pub scale: f32,
    /// From the goal up, a tile glows and has an ochre border.
    pub is_goal: bool,
}

impl TilePicture {
    pub fn paint(&self, ui: &Ui, place: Rect) {
        let (rect, fill) = (place.scale_from_center(self.scale), self.colours.fill);
        let (side, radius) = (rect.width(), corner_radius(place.width()) * self.scale);
        let (corners, face) = (CornerRadius::from(radius), rect.with_max_y(rect.bottom() - side * DEPTH));
        if self.is_goal {
            celebration::glow(ui, rect, side * 0.3, 0.8);
        }
        // Only the strips that stay in sight are painted under the face.
        let edge = rect.with_min_y(face.bottom() - 2.0 * radius);
        ui.painter().rect_filled(edge, CornerRadius { nw: 0, ne: 0, ..corners }, fill * SHADE);
        ui.painter().rect_filled(face, corners, fill);
        if self.is_goal {
            ui.painter().rect_stroke(
                rect.expand(0.5),
                corners,
                Stroke::new((side * 0.05).max(2.0), OCHRE),
                StrokeKind::Inside,
            );
        }
        paint_number(ui, self.tile, place.width(), face.center(), self.scale, self.colours.label);
    }
}

pub fn paint_tile(ui: &Ui, rect: Rect, tile: Tile, scale: f32, is_goal: bool) {
    TilePicture { tile, colours: Palette::of(ui).tile(tile), scale, is_goal }.paint(ui, rect);
}

/// A tile that is still to be made.
pub fn paint_outline(ui: &Ui, rect: Rect, tile: Tile, colour: Color32) {
    let (mut path, tint) = (Vec::new(), Palette::of(ui).tile(tile).fill.gamma_multiply(opacity::TINT));
    ui.painter().rect_filled(rect, corner_radius(rect.width()), tint);
    rounded_rectangle(&mut path, RoundedRect::new(rect.shrink(stroke::THIN), corner_radius(rect.width())));
    path.extend(path.first().copied());
    ui.painter().extend(Shape::dashed_line(&path, (stroke::MEDIUM, colour), space::TIGHT, space::TIGHT));
    paint_number(ui, tile, rect.width() - space::TIGHT, rect.center(), 1.0, colour);
}

/// A tile as a label in a list.
pub fn paint_chip(ui: &Ui, rect: Rect, tile: Tile) {
    let colours = Palette::of(ui).tile(tile);
    ui.painter().rect_filled(rect, radius::CHIP, colours.fill);
    Text::small(&words::tile_label(tile)).semibold().colour(colours.label).centred().at(ui, rect);
}

fn paint_number(ui: &Ui, tile: Tile, side: f32, centre: Pos2, scale: f32, colour: Color32) {
    let label = Some(words::tile_label(tile)).filter(|label| label.len() < 6 || side >= ROOM_FOR_SIX_DIGITS);
    let label = label.unwrap_or_else(|| words::short_tile_label(tile));
    // A digit is at most 0.69 em wide, and the M of the short labels more.
    let ems = label.chars().map(|character| if character.is_ascii_digit() { 0.69 } else { 0.95 }).sum::<f32>();
    let size = (side * 0.44).min(side * if label.len() > 4 { 0.86 } else { 0.82 } / ems);
    let galley = ui.painter().layout_no_wrap(label, bold((size * 2.0).floor().max(2.0) / 2.0), colour);
    // Scaling the shape, not the font, keeps an animation from filling the glyph atlas.
    let mut text = Shape::galley(Pos2::ZERO - galley.size() / 2.0, galley, colour);
    text.transform(TSTransform::new(vec2(centre.x, centre.y), scale));
    ui.painter().add(text);
}
