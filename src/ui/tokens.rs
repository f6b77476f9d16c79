//! The design tokens: the sizes of type, space and controls that the views choose from.
//!
//! All are in points. They grow together in a large window, because [`zoom_for`] makes the point itself larger there.

use egui::{Vec2, vec2};

/// A window that is larger than this in both directions is zoomed.
const UNZOOMED: Vec2 = vec2(560.0, 640.0);

/// The zoom grows in steps, because each new zoom has to draw every glyph again.
const ZOOM_STEP: f32 = 0.25;

/// By how much every token is enlarged in a window of this size.
pub fn zoom_for(window: Vec2) -> f32 {
    // The hundredth keeps a rounding error in the window's size from flipping between two steps.
    (((window / UNZOOMED).min_elem() / ZOOM_STEP + 0.01).floor() * ZOOM_STEP).max(1.0)
}

/// Sizes of type.
pub mod text {
    /// Only a tile's number may be smaller than this.
    pub const FINE: f32 = 10.5;
    pub const CAPTION: f32 = 11.5;
    pub const SMALL: f32 = 12.5;
    pub const BODY: f32 = 14.0;
    pub const HEADING: f32 = 16.0;
    pub const TITLE: f32 = 22.0;
    pub const BANNER: f32 = 32.0;
    pub const DISPLAY: f32 = 44.0;
}

/// Distances between things.
pub mod space {
    pub const HAIR: f32 = 2.0;
    pub const TIGHT: f32 = 4.0;
    /// The usual distance between two controls.
    pub const GAP: f32 = 8.0;
    /// The distance from a card's edge to its contents.
    pub const PAD: f32 = 12.0;
    /// The distance between a page's columns, and around the page.
    pub const MARGIN: f32 = 20.0;
}

/// Radii of corners, and of the dots in plots.
pub mod radius {
    pub const DOT: f32 = 2.2;
    pub const LARGE_DOT: f32 = 3.4;
    pub const CHIP: f32 = 5.0;
    pub const CONTROL: f32 = 8.0;
    pub const CARD: f32 = 10.0;
    pub const DIALOG: f32 = 14.0;
}

/// Thicknesses of lines.
pub mod stroke {
    pub const THIN: f32 = 1.0;
    pub const MEDIUM: f32 = 1.5;
    pub const THICK: f32 = 2.0;
}

pub mod opacity {
    /// A colour that only tints what lies behind it.
    pub const TINT: f32 = 0.14;
    /// Something that is disabled or uncertain.
    pub const FADED: f32 = 0.45;
}

pub mod height {
    /// The rail of a slider or a progress bar.
    pub const RAIL: f32 = 6.0;
    /// One line of text.
    pub const LINE: f32 = 18.0;
    /// A row of a list.
    pub const ROW: f32 = 26.0;
    /// A control where room is short.
    pub const COMPACT: f32 = 30.0;
    pub const CONTROL: f32 = 34.0;
    /// A row or a control with two lines of text.
    pub const TALL: f32 = 44.0;
    /// A tile, a medal or a miniature board beside some words.
    pub const PICTURE: f32 = 56.0;
    /// A small card with a figure or a picture, and its caption.
    pub const CARD: f32 = 64.0;
    pub const TWO_CONTROLS: f32 = 2.0 * CONTROL + super::space::GAP;
    pub const SMALL_PLOT: f32 = 130.0;
    pub const PLOT: f32 = 175.0;
    /// A view that is at least this tall gets larger controls.
    pub const ROOMY_VIEW: f32 = 620.0;
}

pub mod width {
    /// A number, a time or a tile's chip.
    pub const FIGURE: f32 = 58.0;
    /// A word in front of a control or a bar.
    pub const LABEL: f32 = 76.0;
    pub const BUTTON: f32 = 96.0;
    pub const MENU: f32 = 132.0;
    pub const LONG_BUTTON: f32 = 180.0;
    /// The narrowest panel beside a board.
    pub const NARROW_PANEL: f32 = 208.0;
    /// A group of three buttons, or a list that drops down.
    pub const GROUP: f32 = 236.0;
    /// The widest panel beside a board.
    pub const PANEL: f32 = 300.0;
    /// Anything narrower than this gets smaller type and margins.
    pub const NARROW_VIEW: f32 = 400.0;
    /// The longest line that is comfortable to read.
    pub const TEXT: f32 = 560.0;
    /// A page has two columns from this width on.
    pub const TWO_COLUMNS: f32 = 600.0;
    pub const PAGE: f32 = 960.0;
    pub const WIDE_PAGE: f32 = 1200.0;
}
