//! Where the parts of the play view go. The board is as large as it can be, and only an ending moves it.

use egui::{Rect, vec2};

use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{Cut, column};

/// A board is centred between two panels if it can keep this share of the size that it would have beside one.
const PRICE_OF_CENTRING: f32 = 0.82;

/// The end of a game may take this share of the board's height.
const MOST_GIVEN_UP: f32 = 0.36;

const TALL_ARROWS: f32 = height::TALL + space::GAP + height::TALL;

pub struct Layout {
    pub title: Rect,
    pub scores: Rect,
    pub board: Rect,
    /// For a line on how things stand.
    pub status: Rect,
    pub tools: Rect,
    /// For the arrows, or a message or autoplay's controls in their place.
    pub under: Rect,
    /// The last three together, which the end of a game takes over.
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
        let (header, tools, under, gap) = match rect.height() >= height::ROOMY_VIEW {
            true => (height::PICTURE, height::CONTROL, TALL_ARROWS, space::PAD),
            false => (height::TALL, height::COMPACT, height::TWO_CONTROLS, space::GAP),
        };
        let rest = header + gap + height::ROW + tools + gap + under;
        let board = ((rect.height() - rest) / aspect).min(rect.width()).max(width::BUTTON).floor();
        // The controls keep a usable width even where a low window makes the board narrow.
        let mut area = column(rect, board.max(width::PANEL + space::GAP + space::GAP));
        area.cut_top(((rect.height() - rest - board * aspect) * 0.3).max(0.0).round());
        let mut title = area.cut_top(header + gap).cut_top(header);
        let scores = title.take_right((title.width() * 0.56).min(width::PANEL));
        let board = column(area.cut_top((board * aspect).round()), board);
        let (status, tools) = (area.cut_top(height::ROW), area.cut_top(tools + gap).cut_top(tools));
        let under = area.cut_top(under);
        let ending = under.with_min_y(status.top() + gap);
        Self { title, scores, board, status, tools, under, ending, is_panel: false, side: None }
    }

    fn with_panels(rect: Rect, aspect: f32, has_side: bool) -> Self {
        let panels = if has_side { 2.0 } else { 1.0 };
        let widest = rect.width() - panels * (width::NARROW_PANEL + space::MARGIN);
        let width = (rect.height() / aspect).min(widest).max(0.0).floor();
        let panel = ((rect.width() - width) / panels - space::MARGIN).min(width::PANEL);
        let size = vec2(width + panels * (panel + space::MARGIN), (width * aspect).max(rect.height().min(480.0)));
        let mut whole = Rect::from_min_size(Rect::from_center_size(rect.center(), size).min.round(), size);
        let mut left = whole.cut_left(panel + space::MARGIN).cut_left(panel);
        let mut board = whole.cut_left(width);
        // A board that is nearly as tall as the panels lines up with their top.
        let spare = size.y - width * aspect;
        let board = if spare < height::PICTURE { board.cut_top(width * aspect) } else { board.inset_y(spare / 2.0) };

        let (title, scores) = (left.take_top(height::PICTURE), left.take_top(height::PICTURE - space::GAP));
        let ending = left;
        let tools = left.cut_top(height::TWO_CONTROLS + space::GAP + height::CONTROL);
        let status = left.cut_top(height::COMPACT + space::GAP).inset_y(space::HAIR);
        let under = left.cut_bottom(left.height().min(TALL_ARROWS + space::GAP + height::TALL));
        let side = has_side.then(|| whole.cut_right(panel));
        Self { title, scores, board, status, tools, under, ending, is_panel: true, side }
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

    /// Where the arrow buttons go.
    pub fn arrows(&self) -> Rect {
        self.under.with_min_y((self.under.bottom() - TALL_ARROWS).max(self.under.top()))
    }
}
