//! Where the parts of the play view go. The board is always square, centred and as large as it can be.

use egui::{Rect, Vec2, pos2, vec2};

use crate::ui::theme::GAP;

const PANEL_WIDTH: std::ops::RangeInclusive<f32> = 236.0..=300.0;
const PANEL_GAP: f32 = 24.0;

pub struct Layout {
    pub title: Rect,
    pub scores: Rect,
    pub tools: Rect,
    pub board: Rect,
    /// For the arrows, or a message in their place.
    pub under: Rect,
    /// Only in a wide window.
    pub side: Option<Rect>,
}

impl Layout {
    pub fn of(rect: Rect) -> Self {
        let (stacked, wide) = (Self::stacked(rect), Self::wide(rect));
        if wide.board.width() > stacked.board.width() { wide } else { stacked }
    }

    fn stacked(rect: Rect) -> Self {
        let roomy = rect.height() >= 620.0;
        let (header, tools, under, gap) = if roomy { (56.0, 36.0, 96.0, 12.0) } else { (46.0, 32.0, 80.0, GAP) };
        let rest = header + tools + under + 3.0 * gap;
        let side = (rect.height() - rest).min(rect.width()).max(100.0).floor();
        // The controls keep a usable width even when a banner squeezes the board.
        let width = side.max(rect.width().min(316.0));
        let mut top = rect.top() + ((rect.height() - rest - side) * 0.3).max(0.0).round();
        let mut next = |width: f32, height: f32| {
            top += height + gap;
            Rect::from_min_size(pos2((rect.center().x - width / 2.0).round(), top - height - gap), vec2(width, height))
        };
        let header = next(width, header);
        let (title, scores) = header.split_left_right_at_x(header.right() - (width * 0.62).min(300.0));
        Self {
            title: title.with_max_x(title.right() - GAP),
            scores,
            tools: next(width, tools),
            board: next(side, side),
            under: next(width, under),
            side: None,
        }
    }

    fn wide(rect: Rect) -> Self {
        let (under, gap) = (88.0, 12.0);
        let side =
            (rect.height() - under - gap).min(rect.width() - 2.0 * (PANEL_WIDTH.start() + PANEL_GAP)).max(0.0).floor();
        let panel = ((rect.width() - side) / 2.0 - PANEL_GAP).min(*PANEL_WIDTH.end());
        let top = rect.top() + ((rect.height() - side - under - gap) * 0.3).round();
        let board = Rect::from_min_size(pos2((rect.center().x - side / 2.0).round(), top), Vec2::splat(side));
        let left = |from: f32, to: f32| {
            Rect::from_x_y_ranges(board.left() - PANEL_GAP - panel..=board.left() - PANEL_GAP, top + from..=top + to)
        };
        Self {
            title: left(0.0, 68.0),
            scores: left(84.0, 148.0),
            tools: left(164.0, rect.bottom() - top),
            board,
            under: Rect::from_min_size(board.left_bottom() + vec2(0.0, gap), vec2(side, under)),
            side: Some(Rect::from_min_max(
                board.right_top() + vec2(PANEL_GAP, 0.0),
                pos2(board.right() + PANEL_GAP + panel, rect.bottom()),
            )),
        }
    }
}
