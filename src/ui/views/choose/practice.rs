//! The fields from which a practice game starts.

use egui::{Key, Ui};
use formats::position;
use rules::Shape;

use crate::session::Practice;
use crate::ui::theme::regular;
use crate::ui::tokens::{height, space, text};
use crate::ui::widgets::{Cut, columns, inside, problem, row, text_field, text_width};
use crate::ui::words::{self, say};

#[derive(Default)]
pub struct PracticeForm {
    position: String,
    seed: String,
}

impl PracticeForm {
    /// Returns whether Enter was pressed in a field.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let cells: [_; 2] = columns(row(ui, height::CONTROL));
        let fields = [
            (cells[0], say!("position"), &mut self.position, say!("practice-position-hint")),
            (cells[1], say!("practice-seed"), &mut self.seed, say!("practice-seed-hint")),
        ];
        let fields = fields.map(|(cell, name, text, hint)| {
            let room = cell.inset_x(space::PAD).width();
            let hint = if text_width(ui, &hint, regular(text::BODY)) <= room { &hint } else { &name };
            inside(ui, &name, cell, |ui| text_field(ui, &name, text, hint))
        });
        if let Err(text) = self.read(Shape::default()) {
            problem(ui, &text, fields.iter().any(|field| field.changed()));
        }
        fields.iter().any(|field| field.lost_focus()) && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// A position brings its own shape.
    pub fn read(&self, shape: Shape) -> Result<Practice, String> {
        let given = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let board = given(&self.position).map(|text| {
            let board =
                position::parse(&text).map_err(|cause| say!("not-a-position", cause = words::bad_position(&cause)))?;
            Practice::check(board).map_err(|_| say!("practice-no-tiles"))
        });
        let seed = given(&self.seed)
            .map(|text| text.parse().map_err(|_| say!("practice-bad-seed", most = u64::MAX.to_string())));
        Ok(Practice { shape, board: board.transpose()?, seed: seed.transpose()? })
    }
}
