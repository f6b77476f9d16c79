//! Where the parts of a study go. The words have a room of their own, so the board stays put as they change.

use egui::{Rangef, Rect};

use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{Cut, column};

/// Above the board the words get this share of the height: the least however few they are, and the most before they scroll.
const CAPTION_SHARES: Rangef = Rangef { min: 0.2, max: 0.36 };

/// The board and its panel take no more than this many times the height together.
const WIDEST: f32 = 1.75;

pub(super) struct Layout {
    pub head: Rect,
    pub caption: Rect,
    pub board: Rect,
    /// The arrows, a line's steps or the choice between two lines go here.
    pub controls: Rect,
    pub buttons: Rect,
}

impl Layout {
    /// `aspect` is the board's height over its width. `caption_height` is asked with the width of its lines.
    ///
    /// The controls get `tall_controls` as their height if the window has room for that.
    pub(super) fn of(
        rect: Rect,
        aspect: f32,
        head: f32,
        tall_controls: f32,
        caption_height: impl Fn(f32) -> f32,
    ) -> Self {
        let is_beside = rect.width() > rect.height().max(width::TEXT);
        let mut rest = column(rect, if is_beside { (WIDEST * rect.height()).max(width::PAGE) } else { width::TEXT });
        let side = (rest.height() / aspect).min(rest.width() - width::PANEL - space::MARGIN).min(rest.width() * 0.55);
        let beside = is_beside.then(|| {
            rest = rest.cut_top((side * aspect).max(rest.height().min(width::NARROW_VIEW)));
            rest.cut_left(side + space::MARGIN).cut_left(side)
        });
        let head = if head > 0.0 { rest.take_top(head) } else { rest.cut_top(head) };
        let has_room = rest.width() >= width::NARROW_VIEW && (is_beside || rect.height() >= height::ROOMY_VIEW);
        let buttons = rest.take_bottom(height::CONTROL);
        let controls = rest.take_bottom(if has_room { tall_controls } else { height::CONTROL });
        let (caption, board) = match beside {
            Some(board) => (rest, board),
            None => (
                rest.take_top(CAPTION_SHARES.clamp(caption_height(rest.width()) / rect.height()) * rect.height()),
                rest,
            ),
        };
        Self { head, caption, board, controls, buttons }
    }
}
