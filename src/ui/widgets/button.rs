//! Buttons, rows of them, choices and switches.

use egui::{
    Align2, Color32, CursorIcon, FontId, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo,
    pos2, vec2,
};

use super::layout::split_with_gap;
use super::{Cut, Text, fitted, focus_ring, row, square_at, text_width};
use crate::ui::palette::Palette;
use crate::ui::theme::{regular, semibold};
use crate::ui::tokens::{height, opacity, radius, space, stroke, text, width};
use crate::ui::words::say;

/// The text of a button that opens a menu of further things.
pub const ELLIPSIS: &str = "•••";

const TEXT_MARGIN: f32 = 5.0;

/// The margins and gaps of a row whose words wouldn't fit otherwise.
const TIGHT: f32 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    /// On the page.
    Plain,
    /// On a card.
    Raised,
    Primary,
    /// Only text, until the pointer is over it.
    Bare,
    /// Like `Bare`, in the accent's colour.
    Link,
}

pub struct Button {
    text: String,
    /// What a screen reader says, if not the text.
    spoken: Option<String>,
    /// Identifies a button whose text changes, so that it keeps the keyboard focus.
    key: Option<&'static str>,
    tip: Option<String>,
    look: Look,
    enabled: bool,
    chosen: Option<bool>,
    size: Option<f32>,
    margin: f32,
    opens_menu: bool,
}

impl Button {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            spoken: None,
            key: None,
            tip: None,
            look: Look::Plain,
            enabled: true,
            chosen: None,
            size: None,
            margin: TEXT_MARGIN,
            opens_menu: false,
        }
    }

    pub fn spoken(self, spoken: impl Into<String>) -> Self {
        Self { spoken: Some(spoken.into()), ..self }
    }

    pub fn key(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn tip(self, tip: impl Into<String>) -> Self {
        Self { tip: Some(tip.into()), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it one of several choices.
    pub fn chosen(self, chosen: bool) -> Self {
        Self { chosen: Some(chosen), ..self }
    }

    pub fn size(self, size: f32) -> Self {
        Self { size: Some(size), ..self }
    }

    pub fn primary(self, primary: bool) -> Self {
        Self { look: if primary { Look::Primary } else { self.look }, ..self }
    }

    pub(super) fn opens_menu(self) -> Self {
        // Three dots say that already.
        Self { opens_menu: self.text != ELLIPSIS, ..self }
    }

    pub fn bare(self) -> Self {
        Self { look: Look::Bare, margin: TIGHT, ..self }
    }

    pub fn link(self) -> Self {
        Self { look: Look::Link, ..self }
    }

    /// Colours it for a card from `card_at`. Inside a `card` it finds that out by itself.
    pub fn raised(self) -> Self {
        Self { look: if self.look == Look::Plain { Look::Raised } else { self.look }, ..self }
    }

    /// All the buttons of a small window have smaller type, whatever their words.
    fn font(&self, ui: &Ui) -> FontId {
        let window = ui.ctx().content_rect();
        let is_small = window.width() < width::NARROW_VIEW || window.height() < height::ROOMY_VIEW;
        semibold(self.size.unwrap_or(if is_small { text::SMALL } else { text::BODY }))
    }

    /// The width of its text on one line and on two, each with a point to spare for rounding.
    fn widths(&self, ui: &Ui) -> [f32; 2] {
        let width = |text: &str| text_width(ui, text.trim(), self.font(ui)) + 1.0;
        // Chinese, Japanese and Korean, whose characters begin at U+2E80, may break anywhere.
        let breaks = self.text.char_indices().filter(|&(_, letter)| letter == ' ' || letter >= '\u{2E80}');
        let halves = breaks.map(|(at, _)| width(&self.text[..at]).max(width(&self.text[at..]) + space::TIGHT));
        [width(&self.text), halves.fold(width(&self.text), f32::min)]
    }

    /// Returns whether it was clicked.
    pub fn at(self, ui: &Ui, rect: Rect) -> bool {
        self.show(ui, rect).clicked()
    }

    /// Takes the next row. Returns whether it was clicked.
    pub fn in_row(self, ui: &mut Ui) -> bool {
        buttons(ui, [(self, ())]).is_some()
    }

    pub fn show(self, ui: &Ui, rect: Rect) -> Response {
        let palette = Palette::of(ui);
        let spoken = self.spoken.as_deref().unwrap_or(&self.text);
        let id = ui.scope_id().with(self.key.unwrap_or(spoken));
        let response = ui.interact(rect, id, if self.enabled { Sense::click() } else { Sense::hover() });
        response.widget_info(|| match self.chosen {
            Some(chosen) => WidgetInfo::selected(Role::RadioButton, self.enabled, chosen, spoken),
            None => WidgetInfo::labeled(Role::Button, self.enabled, spoken),
        });

        let on_card = ui.stack().iter().any(|level| level.frame().fill == palette.card);
        let (fill, ink) = match self.look {
            Look::Primary if self.enabled => (palette.accent, palette.on_accent),
            Look::Bare => (Color32::TRANSPARENT, palette.quiet),
            Look::Link => (Color32::TRANSPARENT, palette.accent),
            look if on_card || look == Look::Raised => (palette.control, palette.text),
            _ => (palette.card, palette.text),
        };
        let opacity = if self.enabled { 1.0 } else { opacity::FADED };
        ui.painter().rect_filled(rect, radius::CONTROL, fill.gamma_multiply(opacity));
        if self.enabled && response.hovered() {
            let strength = if response.is_pointer_button_down_on() { 0.16 } else { 0.08 };
            ui.painter().rect_filled(rect, radius::CONTROL, ink.gamma_multiply(strength));
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let mut room = rect.inset_x(self.margin);
        room.cut_right(if self.opens_menu { CARET_WIDTH } else { 0.0 });
        let placed = fitted(ui, room, Align2::CENTER_CENTER, &self.text, self.font(ui), ink.gamma_multiply(opacity));
        if self.opens_menu {
            caret(ui, placed.right_center(), ink);
        }
        focus_ring(ui, &response, rect);
        match self.tip.filter(|tip| !tip.is_empty()) {
            Some(tip) => response.on_hover_text(tip),
            None => response,
        }
    }
}

pub const CARET_WIDTH: f32 = 13.0;

/// The small triangle after a text that opens a choice.
pub fn caret(ui: &Ui, after: Pos2, colour: Color32) {
    let corners = [vec2(5.0, -1.5), vec2(CARET_WIDTH - 1.0, -1.5), vec2(8.5, 3.0)].map(|corner| after + corner);
    ui.painter().add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
}

/// One of several cards to choose from, for the caller to paint on. Returns whether it was clicked.
pub fn option_card(ui: &Ui, rect: Rect, key: &'static str, spoken: &str, is_chosen: bool) -> bool {
    let button = Button::new("").spoken(spoken).chosen(is_chosen);
    let clicked = button.key(key).show(ui, rect).clicked();
    if is_chosen {
        ui.painter().rect_stroke(
            rect,
            radius::CONTROL,
            Stroke::new(stroke::THICK, Palette::of(ui).accent),
            StrokeKind::Outside,
        );
    }
    clicked
}

/// A card in the next row that leads somewhere. Returns the place for its picture, and whether it was clicked.
pub fn link_card(ui: &mut Ui, title: &str, detail: &str) -> (Rect, bool) {
    let (palette, beside) = (Palette::of(ui), height::TALL + 2.0 * space::PAD + space::MARGIN);
    let lay_out =
        |text: &str, font, colour| ui.painter().layout(text.into(), font, colour, ui.available_width() - beside);
    let upper = lay_out(title, semibold(text::BODY), palette.text);
    let lower = lay_out(detail, regular(text::SMALL), palette.quiet);
    let height = upper.size().y + lower.size().y;
    let rect = row(ui, (height + space::PAD).max(height::CARD));
    let is_clicked = Button::new("").spoken(say!("labelled", label = title, value = detail)).at(ui, rect);
    let mut rest = rect.inset_x(space::GAP + space::HAIR);
    let picture = square_at(rest.take_left(height::TALL).center(), height::TALL);
    Text::new("›", text::HEADING).semibold().colour(palette.accent).right().at(ui, rest);
    let corner = pos2(rest.left(), rest.center().y - height / 2.0);
    ui.painter().galley(corner + vec2(0.0, upper.size().y), lower, palette.quiet);
    ui.painter().galley(corner, upper, palette.text);
    (picture, is_clicked)
}

/// A row that shows `contents` below it while it is open. A click opens or closes it.
pub fn fold(ui: &mut Ui, title: &str, is_open: &mut bool, contents: impl FnOnce(&mut Ui)) {
    let rect = row(ui, height::CONTROL + space::TIGHT);
    let response = Button::new("").spoken(title).show(ui, rect);
    *is_open ^= response.clicked();
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(*is_open));
    let mut line = rect.inset_x(space::PAD);
    Text::new(if *is_open { "−" } else { "+" }, text::HEADING).quiet().right().at(ui, line.cut_right(space::MARGIN));
    Text::body(title).semibold().at(ui, line);
    if *is_open {
        contents(ui);
    }
    if response.clicked() && *is_open {
        response.scroll_to_me(Some(egui::Align::Min));
    }
}

/// A [`button_row`] in the next row.
pub fn buttons<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (Button, T)>) -> Option<T> {
    let rect = row(ui, height::CONTROL);
    button_row(ui, rect, buttons)
}

/// Fills `rect` with buttons, each as wide as its text deserves, and returns the clicked one's value.
pub fn button_row<T>(ui: &Ui, rect: Rect, buttons: impl IntoIterator<Item = (Button, T)>) -> Option<T> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let widths: Vec<_> = buttons.iter().map(|(button, _)| button.widths(ui)).collect();
    let fits = |&(lines, margin, gap): &(usize, f32, f32)| {
        widths.iter().map(|width| width[lines - 1] + 2.0 * margin + gap).sum::<f32>() - gap <= rect.width()
    };
    // They are all alike if they can be. Otherwise long texts get more, then wrap, and at last the gaps close.
    let mut spacings = [(1, TEXT_MARGIN, space::GAP), (2, TEXT_MARGIN, space::GAP)].into_iter();
    let (lines, margin, gap) = spacings.find(fits).unwrap_or((2, TIGHT, TIGHT));
    let least: Vec<_> = widths.iter().map(|width| width[lines - 1] + 2.0 * margin).collect();
    let deserved: Vec<_> = split_with_gap(rect, &vec![1.0; buttons.len()], gap).iter().map(Rect::width).collect();
    let mut clicked = None;
    for ((button, value), cell) in buttons.into_iter().zip(split_with_gap(rect, &widened(&deserved, &least), gap)) {
        if (Button { margin, ..button }).at(ui, cell) {
            clicked = Some(value);
        }
    }
    clicked
}

/// Raises each width to its minimum in `least`, and takes the difference from the widths that are above theirs.
fn widened(widths: &[f32], least: &[f32]) -> Vec<f32> {
    let surpluses = || widths.iter().zip(least).map(|(width, least)| width - least);
    let spare: f32 = surpluses().map(|surplus| surplus.max(0.0)).sum();
    let kept = (surpluses().sum::<f32>() / spare.max(f32::EPSILON)).max(0.0);
    surpluses().zip(least).map(|(surplus, least)| least + kept * surplus.max(0.0)).collect()
}

/// A choice of one among a few. Returns whether it changed.
pub fn segmented<T: Copy + PartialEq>(
    ui: &Ui,
    rect: Rect,
    name: &str,
    choice: &mut T,
    options: impl IntoIterator<Item = (T, impl ToString)>,
) -> bool {
    let buttons = options.into_iter().map(|(value, text)| {
        let (text, chosen) = (text.to_string(), value == *choice);
        let button = Button::new(&text).spoken(say!("labelled", label = name, value = text)).primary(chosen);
        (button.chosen(chosen), value)
    });
    let clicked = button_row(ui, rect, buttons.collect::<Vec<_>>());
    clicked.is_some_and(|value| std::mem::replace(choice, value) != value)
}

/// A labelled on-off switch across the full width.
pub fn switch(ui: &mut Ui, label: &str, on: &mut bool) {
    let palette = Palette::of(ui);
    let rect = row(ui, height::COMPACT);
    let response =
        ui.interact(rect, ui.scope_id().with(label), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    *on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *on, label));

    let track = Rect::from_center_size(pos2(rect.right() - 22.0, rect.center().y), vec2(44.0, 24.0));
    Text::body(label).at(ui, rect.with_max_x(track.left() - 8.0));
    ui.painter().rect_filled(track, 12.0, if *on { palette.accent } else { palette.raised });
    let (x, knob) = if *on { (track.right() - 12.0, palette.on_accent) } else { (track.left() + 12.0, palette.quiet) };
    ui.painter().circle_filled(pos2(x, track.center().y), 8.0, knob);
    focus_ring(ui, &response, rect.expand2(vec2(6.0, 2.0)));
}
