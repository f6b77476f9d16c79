//! Laying out a rectangle by cutting pieces off its sides.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::ui::tokens::space;

/// Each `cut_` method removes a strip from one side and returns it. A `take_` method leaves a gap after it too.
pub trait Cut: Sized {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    fn inset(self, x: f32, y: f32) -> Rect;

    fn take_top(&mut self, height: f32) -> Rect {
        self.cut_top(height + space::GAP).cut_top(height)
    }

    fn take_bottom(&mut self, height: f32) -> Rect {
        self.cut_bottom(height + space::GAP).cut_bottom(height)
    }

    fn take_left(&mut self, width: f32) -> Rect {
        self.cut_left(width + space::GAP).cut_left(width)
    }

    fn take_right(&mut self, width: f32) -> Rect {
        self.cut_right(width + space::GAP).cut_right(width)
    }

    fn inset_x(self, x: f32) -> Rect {
        self.inset(x, 0.0)
    }

    fn inset_y(self, y: f32) -> Rect {
        self.inset(0.0, y)
    }
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y(self.top() + height);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y(self.bottom() - height);
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x(self.left() + width);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_left_right_at_x(self.right() - width);
        strip
    }

    fn inset(self, x: f32, y: f32) -> Rect {
        self.shrink2(vec2(x, y))
    }
}

pub fn square_at(centre: Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(side))
}

/// Divides a rectangle from top to bottom into equal lines, with no gaps.
pub fn lines<const N: usize>(mut rect: Rect) -> [Rect; N] {
    let height = rect.height() / N as f32;
    std::array::from_fn(|_| rect.cut_top(height))
}
