//! Setting up a position by hand: one square is chosen, and typing or the keypad gives it its tile.

use egui::{Rect, Role, Ui, WidgetInfo, vec2};
use rules::{Board, Direction, Shape, Square, Tile};

use crate::session::AnalysisCommand;
use crate::ui::board::{BoardView, SquareClick, paint_tile, square_in_words};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, radius, space, text, width};
use crate::ui::widgets::{Button, Text, announce, clickable, note, row, segmented};
use crate::ui::words::say;

/// The keypad goes up to 131072. Larger tiles can be typed.
const KEYS: [u8; 2] = [9, 2];

#[derive(Default)]
pub struct Editor {
    chosen: Option<Square>,
    /// The digits that have been typed since the square was chosen.
    digits: String,
}

/// The keypad's height at this width.
pub fn keypad_height(width: f32) -> f32 {
    (width / f32::from(KEYS[0])).min(width::FIGURE) * f32::from(KEYS[1])
}

/// The smallest tile of this board that starts with the digits. So 1 gives 16 at once, and a 2 after it 128.
fn tile_starting(digits: &str, shape: Shape) -> Option<Tile> {
    let mut tiles = (1..=shape.square_count() as u8 + 1).map(Tile::from_exponent);
    tiles.find(|tile| tile.value().to_string().starts_with(digits))
}

impl Editor {
    pub fn is_open(&self) -> bool {
        self.chosen.is_some()
    }

    pub fn select(&mut self, chosen: Option<Square>) {
        *self = Self { chosen, digits: String::new() };
    }

    /// The board may have become smaller since the square was chosen.
    fn square(&self, board: &Board) -> Option<Square> {
        self.chosen.map(|square| Square::new(square.index() % board.shape().square_count()))
    }

    /// Chooses the square so many further on in reading order. It goes round at the ends.
    fn step(&mut self, board: &Board, squares: isize) {
        let next = self.square(board).map_or(0, |square| square.index() as isize + squares);
        self.select(Some(Square::new(next.rem_euclid(board.shape().square_count() as isize) as usize)));
    }

    fn put(&self, board: &Board, tile: Option<Tile>, page: Page) {
        page.send_any(self.square(board).map(|square| AnalysisCommand::SetTile(square, tile)));
    }

    pub fn click(&mut self, click: &SquareClick, page: Page) {
        self.select(Some(click.square));
        page.send_any(click.secondary.then_some(AnalysisCommand::SetTile(click.square, None)));
    }

    /// Returns whether the key had a meaning.
    pub fn handle(&mut self, action: Action, board: &Board, page: Page) -> bool {
        let columns = board.shape().columns() as isize;
        match action {
            Action::Slide(Direction::Up) => self.step(board, -columns),
            Action::Slide(Direction::Down) => self.step(board, columns),
            Action::Slide(Direction::Left) => self.step(board, -1),
            Action::Slide(Direction::Right) | Action::PlayOrPause => self.step(board, 1),
            Action::Digit(digit) => {
                // A digit that fits no tile after the others starts a new number.
                let fits = |digits: &String| digits == "0" || tile_starting(digits, board.shape()).is_some();
                if let Some(digits) = [format!("{}{digit}", self.digits), digit.to_string()].into_iter().find(fits) {
                    self.put(board, tile_starting(&digits, board.shape()), page);
                    self.digits = digits;
                }
            }
            Action::Erase => {
                self.digits.clear();
                self.put(board, None, page);
            }
            _ => return false,
        }
        true
    }

    /// Shows the chosen square on the board, and tells screen readers what it holds.
    pub fn mark(&self, ui: &Ui, view: &BoardView, board: &Board) {
        if let Some(square) = self.square(board) {
            view.outline(ui, square, Palette::of(ui).text);
            let name = say!("analyse-chosen", square = square_in_words(board, square));
            announce(ui, "chosen", Rect::from_min_size(view.rect_of(square).min, vec2(1.0, 1.0)), &name);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, page: Page) {
        let board = page.session.analysis().board();
        note(ui, &say!("analyse-heading"));
        let keypad = row(ui, keypad_height(ui.available_width()));
        self.keypad(ui, keypad, board, page);
        let (mut shape, rect) = (board.shape(), row(ui, height::CONTROL));
        if segmented(ui, rect, &say!("board"), &mut shape, Shape::ALL.map(|shape| (shape, shape)))
            || Button::new(say!("analyse-clear")).enabled(board.biggest_tile().is_some()).in_row(ui)
        {
            self.select(Some(Square::new(0)));
            page.send(AnalysisCommand::SetBoard(Board::empty(shape)));
        }
    }

    /// A click gives the chosen square its tile and chooses the next, so a whole board takes one click a square.
    pub fn keypad(&mut self, ui: &Ui, rect: Rect, board: &Board, page: Page) {
        let pitch = rect.height() / f32::from(KEYS[1]);
        let corner = rect.center_top() - vec2(pitch * f32::from(KEYS[0]) / 2.0, 0.0);
        for exponent in 0..KEYS[0] * KEYS[1] {
            let tile = (exponent > 0).then(|| Tile::from_exponent(exponent));
            let place = vec2(f32::from(exponent % KEYS[0]), f32::from(exponent / KEYS[0]));
            let key = Rect::from_min_size(corner + place * pitch, vec2(pitch, pitch)).shrink(space::HAIR);
            if let Some(tile) = tile {
                paint_tile(ui, key, tile, 1.0, false);
            } else {
                ui.painter().rect_filled(key, radius::CHIP, Palette::of(ui).empty);
                Text::new("×", text::HEADING).semibold().centred().at(ui, key);
            }
            let name = || tile.map_or_else(|| say!("analyse-eraser"), |tile| say!("analyse-brush", tile));
            let info = || WidgetInfo::labeled(Role::Button, true, name());
            if clickable(ui, key, ui.scope_id().with(("key", exponent)), info).clicked() {
                self.put(board, tile, page);
                self.step(board, 1);
            }
        }
    }
}
