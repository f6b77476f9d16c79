//! Where the parts of a study go. The words have a room of their own, so the board stays put as they change.

use egui::{Rangef, Rect, Vec2, vec2};

use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{Cut, board_with_panel, column};

/// Beside the board the words get this many square points, however wide their column is.
const CAPTION_AREA: f32 = 56_000.0;

/// Above the board the words get a fifth of the height, within these limits.
const CAPTION_HEIGHTS: Rangef = Rangef { min: 100.0, max: 124.0 };

pub(super) struct Layout {
    pub head: Rect,
    pub caption: Rect,
    /// The choice between two lines goes here.
    pub sides: Rect,
    pub board: Rect,
    /// A line's steps or the arrows go here, under the board or beside it.
    pub controls: Rect,
    pub buttons: Rect,
    /// This is empty unless the words are beside the board.
    pub spare: Rect,
}

impl Layout {
    /// `aspect` is the board's height over its width. `caption_height` is asked with the room that is meant for it.
    pub(super) fn of(rect: Rect, aspect: f32, head: f32, caption_height: impl Fn(Vec2) -> f32) -> Self {
        let wide = board_with_panel(rect, aspect, height::TWO_CONTROLS, 0.0);
        let mut rest = if wide.is_beside { wide.panel } else { column(rect, width::TEXT) };
        let head = if head > 0.0 { rest.take_top(head) } else { rest.cut_top(head) };
        let share = if wide.is_beside {
            (rest.height() - height::TWO_CONTROLS - space::GAP).min(CAPTION_AREA / rest.width())
        } else {
            0.0
        };
        let room = vec2(rest.width(), share.max(CAPTION_HEIGHTS.clamp(rest.height() / 5.0)));
        let (caption, sides) = (rest.take_top(caption_height(room)), rest.take_top(height::CONTROL));
        if wide.is_beside {
            let buttons = rest.take_top(height::CONTROL);
            return Self { head, caption, sides, board: wide.board, controls: wide.strip, buttons, spare: rest };
        }

        let (width, height) = (rest.width(), rest.height() - height::CONTROL - space::GAP);
        let list_width = (width / 4.0).max(width::BUTTON + space::GAP);
        let beside = (height / aspect).min(width - list_width - space::GAP).floor();
        let above = ((height - height::TWO_CONTROLS - space::GAP) / aspect).min(width).floor();
        let (board, controls) = if above >= beside {
            (column(rest.take_top(above * aspect), above), rest.take_top(height::TWO_CONTROLS))
        } else {
            let mut both = rest.take_top(beside * aspect);
            (both.take_left(beside), both)
        };
        Self { head, caption, sides, board, controls, buttons: rest.take_top(height::CONTROL), spare: Rect::NOTHING }
    }

    pub(super) fn pad(&self) -> Rect {
        Rect::from_center_size(self.controls.center(), vec2(self.controls.width(), height::TWO_CONTROLS))
    }

    /// The place of a board without controls, which needn't stand aside for them.
    pub(super) fn lone_board(&self) -> Rect {
        self.board.with_max_x(self.controls.right()).with_min_x(self.board.left().min(self.controls.left()))
    }
}
