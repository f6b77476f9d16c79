//! Rectangles in a picture.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// Most of the geometry is the same across and down, so it is written once, for either axis.
#[derive(Clone, Copy)]
pub(crate) enum Axis {
    Across,
    Down,
}

pub(crate) const AXES: [Axis; 2] = [Axis::Across, Axis::Down];

impl Area {
    pub(crate) fn between([(left, right), (top, bottom)]: [(f32, f32); 2]) -> Self {
        Self { left, top, right, bottom }
    }

    pub(crate) fn ends(&self, axis: Axis) -> (f32, f32) {
        match axis {
            Axis::Across => (self.left, self.right),
            Axis::Down => (self.top, self.bottom),
        }
    }

    pub(crate) fn length(&self, axis: Axis) -> f32 {
        let (start, end) = self.ends(axis);
        end - start
    }

    pub(crate) fn middle(&self, axis: Axis) -> f32 {
        let (start, end) = self.ends(axis);
        start.midpoint(end)
    }

    pub(crate) fn size(&self) -> f32 {
        self.length(Axis::Across) * self.length(Axis::Down)
    }

    /// The part that is also in `other`. It has no size if there is none.
    pub(crate) fn within(&self, other: &Self) -> Self {
        Self::between(AXES.map(|axis| {
            let ((start, end), (least, most)) = (self.ends(axis), other.ends(axis));
            (start.clamp(least, most), end.clamp(least, most))
        }))
    }
}
