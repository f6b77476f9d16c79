//! Draws the method's plan and a hint's claim over a board.

use coach::{Claim, Hint, Plan};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use rules::{Square, Tile};

use super::BoardView;
use crate::ui::palette::Palette;
use crate::ui::theme::bold;
use crate::ui::tile::corner_radius;
use crate::ui::widgets::{describe, square_at};
use crate::ui::words::{self, say};

impl BoardView<'_> {
    /// Draws a hint: its plan, its claim, the tile that is to merge next, and an arrow for each slide that it calls good.
    pub fn hint(&self, ui: &Ui, hint: &Hint) {
        let plan = Plan { next: None, ..hint.plan.clone() };
        if let Some((square, tile)) = hint.partner() {
            self.dashes(ui, self.rect_of(square).shrink(self.gap * 0.5), Palette::of(ui).tile(tile).label);
        }
        // A slide away from the home row breaks that up, so its frame and padlock would mislead.
        self.claim(ui, hint.claim.as_ref(), Some(&plan).filter(|_| hint.direction != plan.home.away()));
        for &direction in hint.slides() {
            self.point(ui, direction, Palette::of(ui).accent);
        }
    }

    /// Outlines the home row, and marks its corner, whether it is locked, the chain's direction and the next tile.
    pub fn plan(&self, ui: &Ui, plan: &Plan) {
        let (row, stroke) = (plan.home.row(), self.pen(ui));
        let [corner, end] = [row[0], row[row.len() - 1]].map(|square| self.rect_of(square));
        let outline = corner.union(end).expand(self.gap * 0.5);
        ui.painter().rect_stroke(outline, corner_radius(self.cell) + self.gap * 0.5, stroke, StrokeKind::Middle);

        let outer = |rect: Rect| {
            let side = rect.center() - self.rect.center();
            rect.center() + vec2(side.x.signum(), side.y.signum()) * self.cell * 0.47
        };
        let (line, column) = self.board.shape().place_of(row[0]);
        let house = [vec2(0.0, -0.6), vec2(0.55, -0.05), vec2(0.4, 0.5), vec2(-0.4, 0.5), vec2(-0.55, -0.05)];
        let size = self.badge(ui, outer(corner));
        let points = house.map(|point| outer(corner) + point * size);
        ui.painter().add(Shape::convex_polygon(points.into(), stroke.color, Stroke::NONE));
        let name = || say!("plan-home", row = line, column);
        describe(ui, "home", square_at(outer(corner), 2.0 * size), name).on_hover_ui(|ui| _ = ui.label(name()));
        if plan.is_locked && plan.is_held {
            let centre = outer(end);
            self.badge(ui, centre);
            ui.painter().circle_stroke(centre - vec2(0.0, 0.2) * size, 0.27 * size, (0.16 * size, stroke.color));
            let body = Rect::from_center_size(centre + vec2(0.0, 0.22) * size, vec2(0.9, 0.65) * size);
            ui.painter().rect_filled(body, 0.1 * size, stroke.color);
            let name = || say!("plan-locked");
            describe(ui, "locked", square_at(centre, 2.0 * size), name).on_hover_ui(|ui| _ = ui.label(name()));
        }

        for pair in plan.chain.windows(2) {
            let [to, from] = [pair[0].0, pair[1].0].map(|square| self.rect_of(square).center());
            let (centre, along) = (from.lerp(to, 0.5), (to - from).normalized() * size * 0.18);
            ui.painter().circle_filled(centre, size * 0.6, Palette::of(ui).page);
            let across = along.rot90() * 1.6;
            let chevron = vec![centre - along + across, centre + along, centre - along - across];
            ui.painter().line(chevron, Stroke::new(size * 0.2, stroke.color));
        }
        if let Some((square, tile)) = plan.next {
            self.ghost(ui, square, tile, false);
        }
    }

    /// Rings the tiles that a claim moves or merges, and marks where its tile ends.
    /// A plan goes over the rings and under the mark.
    pub fn claim(&self, ui: &Ui, claim: Option<&Claim>, plan: Option<&Plan>) {
        let makings = claim.map(|claim| claim.makings(self.board)).unwrap_or_default();
        self.ring(ui, &makings, Palette::of(ui).accent);
        plan.inspect(|plan| self.plan(ui, plan));
        if let Some(claim) = claim.filter(|claim| makings != [claim.square]) {
            self.ghost(ui, claim.square, claim.tile, true);
        }
    }

    /// Draws a tile that is still to come: in the middle of an empty square, or as a tag on the edge of a full one.
    /// The tag is solid if the advised slides make the tile, and hollow for a goal.
    fn ghost(&self, ui: &Ui, square: Square, tile: Tile, is_claimed: bool) {
        let (cell, stroke, page, label) =
            (self.rect_of(square), self.pen(ui), Palette::of(ui).page, words::tile_label(tile));
        let (rect, size, ink) = if self.board.tile(square).is_none() {
            let rect = cell.scale_from_center(0.7);
            ui.painter().rect_filled(rect, 0.0, page);
            self.dashes(ui, rect, stroke.color);
            (rect, 0.3, stroke.color)
        } else {
            let rect =
                Rect::from_center_size(cell.center_top() + vec2(0.0, 0.05 * self.cell), vec2(0.54, 0.27) * self.cell);
            let (fill, ink) = if is_claimed { (stroke.color, page) } else { (page, stroke.color) };
            ui.painter().rect(rect, rect.height(), fill, (stroke.width * 0.6, ink), StrokeKind::Outside);
            (rect, 0.21, ink)
        };
        let size = (size * self.cell).min(rect.width() * 1.3 / label.len() as f32);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, bold(size.floor().max(1.0)), ink);
        let (row, column) = self.board.shape().place_of(square);
        describe(ui, "marked", cell, || say!("plan-marked", tile, row, column));
    }

    pub(super) fn dashes(&self, ui: &Ui, rect: Rect, colour: Color32) {
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
        let width = self.pen(ui).width;
        ui.painter().extend(Shape::dashed_line(&corners, (width, colour), 2.5 * width, 1.5 * width));
    }

    /// Draws a disc for a sign, and returns its radius.
    fn badge(&self, ui: &Ui, centre: Pos2) -> f32 {
        let radius = self.cell * 0.125;
        ui.painter().circle(centre, radius, Palette::of(ui).page, self.pen(ui));
        radius
    }

    fn pen(&self, ui: &Ui) -> Stroke {
        Stroke::new((self.gap * 0.22).max(1.5), Palette::of(ui).accent)
    }
}
