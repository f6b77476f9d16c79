//! Setting up a position by hand.

use egui::{Rect, Role, StrokeKind, Ui, WidgetInfo, vec2};
use rules::{Board, Shape, Tile};

use crate::session::AnalysisCommand;
use crate::ui::board::{SquareClick, paint_tile};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, radius, space, stroke, text, width};
use crate::ui::widgets::{Button, Text, clickable, note, row, segmented};
use crate::ui::words::say;

/// The palette goes up to 131072; larger tiles can be typed or pasted.
const BRUSHES: u8 = 18;

pub struct Editor {
    /// What a click puts on a square.
    brush: Option<Tile>,
}

impl Default for Editor {
    fn default() -> Self {
        Self { brush: Some(Tile::TWO) }
    }
}

impl Editor {
    pub fn tile_for(&self, click: &SquareClick, board: &Board) -> Option<Tile> {
        self.brush.filter(|_| !click.secondary && board.tile(click.square) != self.brush)
    }

    pub fn show(&mut self, ui: &mut Ui, page: Page) {
        let board = page.session.analysis().board();
        note(ui, &say!("analyse-heading"));
        self.palette(ui);
        let (mut shape, rect) = (board.shape(), row(ui, height::CONTROL));
        if segmented(ui, rect, &say!("board"), &mut shape, Shape::ALL.map(|shape| (shape, shape)))
            || Button::new(say!("analyse-clear")).enabled(board.biggest_tile().is_some()).in_row(ui)
        {
            page.send(AnalysisCommand::SetBoard(Board::empty(shape)));
        }
    }

    fn palette(&mut self, ui: &mut Ui) {
        const PER_ROW: usize = 9;
        let palette = Palette::of(ui);
        let pitch = (ui.available_width() / PER_ROW as f32).min(width::FIGURE);
        let area = row(ui, pitch * (usize::from(BRUSHES) / PER_ROW) as f32);
        let brushes = (0..BRUSHES).map(|exponent| (exponent > 0).then(|| Tile::from_exponent(exponent)));
        for (index, brush) in brushes.enumerate() {
            let place = vec2((index % PER_ROW) as f32, (index / PER_ROW) as f32);
            let cell = Rect::from_min_size(area.min + place * pitch, vec2(pitch, pitch));
            let face = cell.shrink(space::HAIR + stroke::THIN);
            ui.painter().rect_filled(cell.shrink(space::HAIR), radius::CHIP, palette.empty);
            match brush {
                Some(tile) => paint_tile(ui, face, tile, 1.0, false),
                None => _ = Text::new("×", text::HEADING).semibold().centred().at(ui, face),
            }
            if self.brush == brush {
                ui.painter().rect_stroke(cell, radius::CONTROL, (stroke::THICK, palette.accent), StrokeKind::Inside);
            }
            let name = || brush.map_or_else(|| say!("analyse-eraser"), |tile| say!("analyse-brush", tile));
            let info = || WidgetInfo::selected(Role::RadioButton, true, self.brush == brush, name());
            if clickable(ui, cell, ui.scope_id().with(("brush", index)), info).clicked() {
                self.brush = brush;
            }
        }
    }
}
