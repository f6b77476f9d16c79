//! Where the parts of a study go. The words have a room of their own, so the board stays put as they change.

use egui::{Rangef, Rect, Vec2, vec2};

use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{Cut, column};

/// Above the board the words get a fifth of the height, within these limits.
const CAPTION_HEIGHTS: Rangef = Rangef { min: 104.0, max: 140.0 };

/// The board and its panel take no more than this many times the height together.
const WIDEST: f32 = 1.75;

pub(super) struct Layout {
    pub head: Rect,
    pub caption: Rect,
    pub board: Rect,
    /// The arrows, a line's steps or the choice between two lines go here.
    pub controls: Rect,
    pub buttons: Rect,
    /// Whether the words are beside the board, and have room for larger type.
    pub is_roomy: bool,
}

impl Layout {
    /// `aspect` is the board's height over its width. `caption_height` is asked with the room that is meant for it.
    pub(super) fn of(rect: Rect, aspect: f32, head: f32, caption_height: impl Fn(Vec2) -> f32) -> Self {
        let is_beside = rect.width() > rect.height().max(width::TEXT);
        let mut rest = column(rect, if is_beside { (WIDEST * rect.height()).max(width::PAGE) } else { width::TEXT });
        let side = (rest.height() / aspect).min(rest.width() - width::PANEL - space::MARGIN).min(rest.width() * 0.55);
        let beside = is_beside.then(|| {
            rest = rest.cut_top((side * aspect).max(rest.height().min(width::NARROW_VIEW)));
            rest.cut_left(side + space::MARGIN).cut_left(side)
        });
        let head = if head > 0.0 { rest.take_top(head) } else { rest.cut_top(head) };
        let (buttons, controls) = (rest.take_bottom(height::CONTROL), rest.take_bottom(height::CONTROL));
        let is_roomy = is_beside && rest.width() >= width::NARROW_VIEW;
        let (caption, board) = match beside {
            Some(board) => (rest, board),
            None => {
                (rest.take_top(caption_height(vec2(rest.width(), CAPTION_HEIGHTS.clamp(rect.height() / 5.0)))), rest)
            }
        };
        Self { head, caption, board, controls, buttons, is_roomy }
    }
}
