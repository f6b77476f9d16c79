//! The four arrow buttons, which also carry the judge's chances.

use egui::{Rect, Ui};
use rules::Direction;

use crate::session::Pondering;
use crate::ui::tokens::{height, space, text, width};
use crate::ui::widgets::{Button, Cut, Text, column, columns};
use crate::ui::words::{self, ARROWS, say};

pub struct Pad {
    keys: Rect,
    area: Rect,
    is_raised: bool,
}

impl Pad {
    /// It is wider when it has values to show.
    pub fn new(area: Rect, has_values: bool) -> Self {
        Self { keys: column(area, if has_values { width::NARROW_VIEW } else { width::GROUP }), area, is_raised: false }
    }

    /// On a card the keys need another colour.
    pub fn raised(self, is_raised: bool) -> Self {
        Self { is_raised, ..self }
    }

    /// Where there is no room for two rows, the keys stand in one.
    fn key(&self, direction: Direction) -> Rect {
        let (mut lower, height) = (self.keys, (self.keys.height() - space::GAP) / 2.0);
        let [left, down, up, right] = if self.keys.height() <= height::TALL {
            columns(self.keys)
        } else {
            let ([_, up, _], [left, down, right]) = (columns(lower.take_top(height)), columns(lower));
            [left, down, up, right]
        };
        match direction {
            Direction::Up => up,
            Direction::Right => right,
            Direction::Down => down,
            Direction::Left => left,
        }
    }

    /// The free space on the right of the up button.
    pub fn right_corner(&self) -> Rect {
        let up = self.key(Direction::Up);
        let left = (up.right() + space::GAP).max(self.area.right() - width::BUTTON - space::GAP);
        Rect::from_x_y_ranges(left..=self.area.right(), up.y_range())
    }

    /// Writes small print left of the up button. Where that corner is narrow, it uses the `spare` height above.
    pub fn caption(&self, ui: &Ui, text: &str, spare: f32) {
        let up = self.key(Direction::Up);
        let corner = up.with_min_x(self.keys.left()).with_max_x(up.left() - space::GAP).inset_y(-space::TIGHT);
        let above = self.keys.with_max_y(up.top() - space::HAIR).with_min_y(up.top() - spare.min(height::COMPACT));
        let place = if corner.width() < width::BUTTON && spare >= height::LINE { above } else { corner };
        // Only the analysis board's pad has neither room, and the panel beside it has the same words.
        if place.width() >= width::BUTTON {
            Text::new(text, text::FINE).quiet().spoken("caption").at(ui, place);
        }
    }

    pub fn show(&self, ui: &Ui, advice: Option<&Pondering>) -> Option<Direction> {
        let (appraisal, best) =
            (advice.and_then(Pondering::latest), advice.and_then(Pondering::hint).map(|hint| hint.direction));
        let mut clicked = None;
        for direction in [Direction::Up, Direction::Left, Direction::Down, Direction::Right] {
            let (arrow, is_best) = (ARROWS[direction], Some(direction) == best);
            let name = words::direction(direction);
            let button = match appraisal.and_then(|appraisal| words::move_value(appraisal, direction)) {
                Some(value) if is_best => {
                    Button::new(format!("{arrow} {value}")).spoken(say!("pad-best", direction = name, value))
                }
                Some(value) => {
                    Button::new(format!("{arrow} {value}")).spoken(say!("pad-value", direction = name, value))
                }
                None if appraisal.is_some_and(|appraisal| appraisal.values[direction].is_none()) => {
                    Button::new(format!("{arrow} {}", say!("value-blocked")))
                        .bare()
                        .spoken(say!("slide", direction = name))
                }
                None => Button::new(arrow).size(text::HEADING).spoken(say!("slide", direction = name)),
            };
            let button = if self.is_raised { button.raised() } else { button };
            if button.key(direction.name()).primary(is_best).at(ui, self.key(direction)) {
                clicked = Some(direction);
            }
        }
        clicked
    }
}
