//! Draws a board, and reads swipes and clicks on it.

mod plan;

use egui::epaint::RectShape;
use egui::{
    Align2, Color32, CursorIcon, PointerButton, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use rules::{Board, Direction, Shape, Square};

use super::animation::{AnimationFrame, Sprite, unit_vector};
use super::celebration;
use super::palette::Palette;
use super::theme::bold;
use super::tile::{TilePicture, corner_radius};
pub use super::tile::{paint_chip, paint_outline, paint_tile};
use super::tokens::stroke;
use super::widgets::{describe, focus_ring};
use super::words::say;

/// How far, in points, a drag must go to be a swipe.
const SWIPE_DISTANCE: f32 = 24.0;

/// The gap between squares, as a share of a square's side.
const GAP_SHARE: f32 = 0.114;

/// A board's width and height, in sides of a square.
fn extent(shape: Shape) -> Vec2 {
    vec2(shape.columns() as f32, shape.rows() as f32) * (1.0 + GAP_SHARE) + Vec2::splat(GAP_SHARE)
}

/// A board's height over its width.
pub fn aspect(shape: Shape) -> f32 {
    extent(shape).y / extent(shape).x
}

pub fn square_in_words(board: &Board, square: Square) -> String {
    let (row, column) = board.shape().place_of(square);
    board.tile(square).map_or_else(|| say!("square-empty", row, column), |tile| say!("square-tile", row, column, tile))
}

/// A board in the middle of a part of the window, as large as fits.
pub struct BoardView<'a> {
    board: &'a Board,
    rect: Rect,
    gap: f32,
    cell: f32,
}

pub struct SquareClick {
    pub square: Square,
    pub secondary: bool,
}

impl<'a> BoardView<'a> {
    pub fn new(board: &'a Board, rect: Rect) -> Self {
        let extent = extent(board.shape());
        let cell = (rect.size() / extent).min_elem();
        Self { board, rect: Rect::from_center_size(rect.center(), extent * cell), gap: cell * GAP_SHARE, cell }
    }

    fn rect_at(&self, place: Vec2) -> Rect {
        Rect::from_min_size(
            self.rect.min + Vec2::splat(self.gap) + place * (self.cell + self.gap),
            Vec2::splat(self.cell),
        )
    }

    pub fn rect_of(&self, square: Square) -> Rect {
        let shape = self.board.shape();
        self.rect_at(vec2(shape.column_of(square) as f32, shape.row_of(square) as f32))
    }

    pub fn paint(&self, ui: &Ui, frame: &AnimationFrame) {
        let palette = Palette::of(ui);
        let offset = frame.offset();
        let radius = corner_radius(self.cell);
        ui.painter().rect_filled(self.rect.translate(offset), radius + self.gap * 0.6, palette.board);
        // A square under a tile at rest isn't painted, which spares a software renderer half of its work.
        let (sprites, goal) = (frame.sprites(self.board), self.board.shape().goal());
        let is_covered = |rect| sprites.iter().any(|sprite| sprite.scale >= 1.0 && self.rect_at(sprite.place) == rect);
        for rect in self.board.shape().squares().map(|square| self.rect_of(square)).filter(|&rect| !is_covered(rect)) {
            ui.painter().rect_filled(rect.translate(offset), radius, palette.empty);
        }
        for Sprite { tile, place, scale, flash } in sprites {
            let (rect, mut colours) = (self.rect_at(place).translate(offset), palette.tile(tile));
            colours.fill = colours.fill.lerp_to_gamma(Color32::WHITE, flash);
            TilePicture { tile, colours, scale, is_goal: tile >= goal }.paint(ui, rect);
        }
        if let Some((square, tile, steps, progress)) = frame.cascade() {
            celebration::sparks(ui, self.rect_of(square), palette.tile(tile).fill, steps, progress);
        }
        if let Some((square, progress)) = frame.celebration {
            celebration::paint(ui, self.rect, self.rect_of(square), progress);
        }
    }

    /// Paints the tiles' colours without their numbers, which would be too small to read.
    pub fn paint_miniature(&self, ui: &Ui) {
        let (palette, radius) = (Palette::of(ui), self.cell * 0.15);
        ui.painter().rect_filled(self.rect, radius + self.gap, palette.board);
        for square in self.board.shape().squares() {
            let fill = self.board.tile(square).map_or(palette.empty, |tile| palette.tile(tile).fill);
            // On whole pixels, gaps this thin would differ or vanish.
            ui.painter().add(RectShape::filled(self.rect_of(square), radius, fill).with_round_to_pixels(false));
        }
    }

    /// Names each square for screen readers. If `clickable`, they are buttons too.
    pub fn squares(&self, ui: &Ui, clickable: bool) -> Option<SquareClick> {
        let mut click = None;
        for square in self.board.shape().squares() {
            let rect = self.rect_of(square);
            let response = ui.interact(
                rect,
                ui.scope_id().with(("square", square)),
                if clickable { Sense::click() } else { Sense::hover() },
            );
            let role = if clickable { Role::Button } else { Role::Label };
            response.widget_info(|| WidgetInfo::labeled(role, true, square_in_words(self.board, square)));
            if clickable && response.hovered() {
                ui.painter().rect_stroke(
                    rect,
                    corner_radius(self.cell),
                    Stroke::new(stroke::THICK, Palette::of(ui).accent),
                    StrokeKind::Inside,
                );
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
            focus_ring(ui, &response, rect);
            if response.clicked() || response.secondary_clicked() {
                click = Some(SquareClick { square, secondary: response.secondary_clicked() });
            }
        }
        click
    }

    pub fn outline(&self, ui: &Ui, square: Square, colour: Color32) {
        let (rect, radius, width) = (self.rect_of(square), corner_radius(self.cell), (self.gap * 0.45).max(2.0));
        // The pale line keeps it visible on a tile of its own colour.
        ui.painter().rect_stroke(rect, radius, Stroke::new(width * 0.5, Palette::of(ui).page), StrokeKind::Inside);
        ui.painter().rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Outside);
    }

    /// Marks the squares that the coach speaks of.
    pub fn ring(&self, ui: &Ui, squares: &[Square], colour: Color32) {
        for &square in squares {
            let (row, column) = self.board.shape().place_of(square);
            self.outline(ui, square, colour);
            describe(ui, &format!("ring {row} {column}"), self.rect_of(square), || say!("line-ringed", row, column));
        }
    }

    /// Marks the squares of a picture that were hard to read.
    pub fn doubt(&self, ui: &Ui, squares: &[Square]) {
        let (palette, radius) = (Palette::of(ui), (self.cell * 0.15).max(8.0));
        for &square in squares {
            let (rect, (row, column)) = (self.rect_of(square), self.board.shape().place_of(square));
            self.dashes(
                ui,
                rect.shrink(self.gap * 0.5),
                self.board.tile(square).map_or(palette.text, |tile| palette.tile(tile).label),
            );
            let centre = rect.right_top() + vec2(-radius, radius);
            ui.painter().circle(centre, radius, palette.danger, Stroke::new(stroke::MEDIUM, palette.page));
            ui.painter().text(centre, Align2::CENTER_CENTER, "?", bold((1.4 * radius).floor()), palette.page);
            describe(ui, &format!("doubt {row} {column}"), rect, || say!("check-doubt", row, column));
        }
    }

    /// Marks the edge that `direction` slides toward.
    pub fn point(&self, ui: &Ui, direction: Direction, fill: Color32) {
        let palette = Palette::of(ui);
        let along = unit_vector(direction);
        let radius = (self.rect.width() * 0.045).clamp(9.0, 20.0);
        let centre = self.rect.center() + along * (self.rect.size() / 2.0 - Vec2::splat(radius * 0.9));
        ui.painter().circle(centre, radius, fill, Stroke::new(stroke::THICK, palette.page));
        let (reach, across) = (along * radius * 0.5, along.rot90() * radius * 0.42);
        let stroke = Stroke::new(radius * 0.17, palette.page);
        ui.painter().line_segment([centre - reach, centre + reach * 0.9], stroke);
        ui.painter().line(vec![centre + across, centre + reach, centre - across], stroke);
    }

    /// The swipes made this frame. It reads raw events, so that even one made within a frame counts.
    pub fn swipes(&self, ui: &Ui) -> Vec<Direction> {
        let id = ui.scope_id().with("swipe");
        let mut origin: Option<Pos2> = ui.data(|data| data.get_temp(id)).flatten();
        let reachable = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        let mut swipes = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            let (pointer, released) = match event {
                egui::Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                    origin = (reachable && self.rect.contains(pos)).then_some(pos);
                    continue;
                }
                egui::Event::PointerButton { pos, button: PointerButton::Primary, .. } => (pos, true),
                egui::Event::PointerMoved(pos) => (pos, false),
                _ => continue,
            };
            if let Some(start) = origin.take_if(|start| start.distance(pointer) >= SWIPE_DISTANCE) {
                let closeness = |direction: &Direction| unit_vector(*direction).dot(pointer - start);
                swipes.extend(Direction::ALL.into_iter().max_by(|a, b| closeness(a).total_cmp(&closeness(b))));
            }
            origin.take_if(|_| released);
        }
        ui.data_mut(|data| data.insert_temp(id, origin));
        swipes
    }
}
