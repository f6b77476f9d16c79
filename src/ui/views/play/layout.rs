//! Where the parts of the play view go. The board is as large as it can be, and only an ending moves it.

use egui::{Rect, vec2};

use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{Cut, column};

/// A board is centred between two panels if it can keep this share of the size that it would have beside one.
const PRICE_OF_CENTRING: f32 = 0.82;

/// The end of a game may take this share of the board's height.
const MOST_GIVEN_UP: f32 = 0.36;

/// A panel is this tall if the window lets it be, and then has a larger title.
const TALL_PANEL: f32 = 528.0;

/// The room under the board in a low window and in a tall one. A hint's card needs it all.
const BELOW_BOARD: [f32; 2] = [140.0, 192.0];

pub struct Layout {
    /// The game's name and its scores.
    pub header: Rect,
    pub board: Rect,
    pub tools: Rect,
    /// The arrows and the foot, or a message or autoplay's controls in their place.
    pub under: Rect,
    /// The last two together, which advice or the end of a game takes over.
    pub ending: Rect,
    /// Whether all these are in a panel beside the board.
    pub is_panel: bool,
    /// A second panel, in a wide window.
    pub side: Option<Rect>,
}

impl Layout {
    /// `aspect` is the board's height over its width.
    pub fn of(rect: Rect, aspect: f32) -> Self {
        let [one, two] = [false, true].map(|has_side| Self::with_panels(rect, aspect, has_side));
        let wide = if two.board.width() >= one.board.width() * PRICE_OF_CENTRING { two } else { one };
        let stacked = Self::stacked(rect, aspect);
        if wide.board.width() > stacked.board.width() { wide } else { stacked }
    }

    fn stacked(rect: Rect, aspect: f32) -> Self {
        let (header, below, gap) = match rect.height() >= height::ROOMY_VIEW {
            true => (height::PICTURE, BELOW_BOARD[1], space::PAD),
            false => (height::TALL, BELOW_BOARD[0], space::GAP),
        };
        let rest = header + gap + below;
        let board = ((rect.height() - rest) / aspect).min(rect.width()).max(width::BUTTON).floor();
        // The controls keep a usable width even where a low window makes the board narrow.
        let mut area = column(rect, board.max(width::PANEL + space::GAP + space::GAP));
        area.cut_top(((rect.height() - rest - board * aspect) * 0.3).max(0.0).round());
        let header = area.cut_top(header + gap).cut_top(header);
        let board = column(area.cut_top((board * aspect).round()), board);
        let mut under = area.cut_top(below).cut_bottom(below - gap);
        let (ending, tools) = (under, under.take_top(height::CONTROL + gap - space::GAP));
        Self { header, board, tools, under, ending, is_panel: false, side: None }
    }

    fn with_panels(rect: Rect, aspect: f32, has_side: bool) -> Self {
        let panels = if has_side { 2.0 } else { 1.0 };
        let widest = rect.width() - panels * (width::NARROW_PANEL + space::MARGIN);
        let width = (rect.height() / aspect).min(widest).max(0.0).floor();
        let panel = ((rect.width() - width) / panels - space::MARGIN).min(width::PANEL);
        let size = vec2(width + panels * (panel + space::MARGIN), (width * aspect).max(rect.height().min(TALL_PANEL)));
        let mut whole = Rect::from_min_size(Rect::from_center_size(rect.center(), size).min.round(), size);
        let mut left = whole.cut_left(panel + space::MARGIN).cut_left(panel);
        let mut board = whole.cut_left(width);
        // A board that is nearly as tall as the panels lines up with their top.
        let spare = size.y - width * aspect;
        let board = if spare < height::PICTURE { board.cut_top(width * aspect) } else { board.inset_y(spare / 2.0) };

        let is_tall = size.y >= TALL_PANEL;
        let header = left.take_top(if is_tall { height::SMALL_PLOT } else { 2.0 * height::PICTURE });
        let (ending, tools) = (left, left.take_top(2.0 * height::CONTROL + space::GAP));
        let side = has_side.then(|| whole.cut_right(panel));
        Self { header, board, tools, under: left, ending, is_panel: true, side }
    }

    /// Shrinks the board so that the ending gets `height`. `share` goes from 0 to 1 as the change is animated.
    pub fn make_room_for_ending(&mut self, height: f32, share: f32, bottom: f32) {
        if !self.is_panel {
            self.ending.max.y = bottom.min(self.ending.top() + height).max(self.ending.bottom());
            let taken = share * (height - self.ending.height()).clamp(0.0, self.board.height() * MOST_GIVEN_UP);
            self.board.max.y -= taken;
            self.ending.min.y -= taken;
        }
    }

    /// The board slides over the second panel, whose width goes to the ending. `share` goes from 0 to 1 meanwhile.
    pub fn give_side_to_ending(&mut self, share: f32) {
        if let Some(side) = self.side.take() {
            let shift = share * (side.right() - self.board.right());
            self.board = self.board.translate(vec2(shift, 0.0));
            self.header.max.x += shift;
            self.ending.max.x += shift;
        }
    }

    /// The part of `under` that has room for two rows of buttons.
    pub fn pad(&self) -> Rect {
        let tallest = if self.is_panel { height::PLOT } else { height::SMALL_PLOT };
        self.under.with_max_y(self.under.bottom().min(self.under.top() + tallest))
    }
}
