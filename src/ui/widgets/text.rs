//! Text: labels, text that fits itself to a box, figures on cards, and a field to type in.

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Rect, Response, RichText, Role, Sense, TextEdit, Ui, WidgetInfo, vec2};
use formats::position;

use super::Cut;
use crate::ui::palette::Palette;
use crate::ui::theme::{bold, regular, semibold};
use crate::ui::tokens::{radius, space, text};
use crate::ui::words::say;

/// The distance between the lines of a label that wraps, as a multiple of its size.
const LEADING_IN_A_BOX: f32 = 1.12;

/// Words in a size of the scale. They are regular, in the colour of text and on the left, unless told otherwise.
#[must_use]
pub struct Text<'a> {
    words: &'a str,
    font: FontId,
    colour: Option<Color32>,
    is_quiet: bool,
    align: Align2,
    key: Option<&'a str>,
}

impl<'a> Text<'a> {
    pub fn new(words: &'a str, size: f32) -> Self {
        Self { words, font: regular(size), colour: None, is_quiet: false, align: Align2::LEFT_CENTER, key: None }
    }

    pub fn caption(words: &'a str) -> Self {
        Self::new(words, text::CAPTION)
    }

    pub fn small(words: &'a str) -> Self {
        Self::new(words, text::SMALL)
    }

    pub fn body(words: &'a str) -> Self {
        Self::new(words, text::BODY)
    }

    pub fn semibold(self) -> Self {
        Self { font: semibold(self.font.size), ..self }
    }

    pub fn bold(self) -> Self {
        Self { font: bold(self.font.size), ..self }
    }

    pub fn quiet(self) -> Self {
        Self { is_quiet: true, ..self }
    }

    /// Makes it semibold if it should stand out among its like, and quiet if not.
    pub fn stressed(self, is_stressed: bool) -> Self {
        if is_stressed { self.semibold() } else { self.quiet() }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn align(self, align: Align2) -> Self {
        Self { align, ..self }
    }

    pub fn centred(self) -> Self {
        self.align(Align2::CENTER_CENTER)
    }

    pub fn right(self) -> Self {
        self.align(Align2::RIGHT_CENTER)
    }

    /// Makes [`Self::at`] tell screen readers the words too. `key` must differ from its neighbours'.
    pub fn spoken(self, key: &'a str) -> Self {
        Self { key: Some(key), ..self }
    }

    fn ink(&self, ui: &Ui) -> Color32 {
        self.colour.unwrap_or(if self.is_quiet { Palette::of(ui).quiet } else { Palette::of(ui).text })
    }

    /// Paints it in a box, as [`fitted`] does.
    pub fn at(self, ui: &Ui, rect: Rect) -> Rect {
        if let Some(key) = self.key {
            describe(ui, key, rect, || self.words.to_owned());
        }
        fitted(ui, rect, self.align, self.words, self.font.clone(), self.ink(ui))
    }

    /// Takes as many of the next lines as it needs.
    pub fn show(self, ui: &mut Ui) -> Response {
        ui.label(RichText::new(self.words).color(self.ink(ui)).font(self.font))
    }
}

pub fn heading(ui: &mut Ui, text: &str) {
    Text::new(text, text::HEADING).bold().show(ui);
}

/// A heading that stands apart from what is above it.
pub fn section(ui: &mut Ui, text: &str) {
    ui.add_space(space::GAP);
    heading(ui, text);
}

pub fn body(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).line_height(Some(20.0)));
}

pub fn note(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(regular(text::SMALL)).line_height(Some(17.0)).color(Palette::of(ui).quiet));
}

/// Makes a screen reader say a label when it appears or changes.
pub fn make_live(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// A line that a screen reader says when it appears or changes.
pub fn alert(ui: &mut Ui, text: &str, is_warning: bool) {
    let colour = if is_warning { Palette::of(ui).danger } else { Palette::of(ui).text };
    make_live(&Text::body(text).semibold().colour(colour).show(ui));
}

/// Says what is wrong with the field above. It scrolls into view while the player types.
pub fn problem(ui: &mut Ui, text: &str, just_typed: bool) {
    let label = Text::small(text).colour(Palette::of(ui).danger).show(ui);
    if just_typed {
        label.scroll_to_me(None);
    }
}

/// Paints text in `rect`, and returns where it went. It wraps and never shrinks, so the box must have room for it.
pub fn fitted(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
    // Whole and half sizes only, because every size costs room in the glyph atlas.
    let font = FontId { size: ((font.size * 2.0).floor() / 2.0).max(text::FINE), ..font };
    let mut galley = ui.painter().layout_no_wrap(text.to_owned(), font.clone(), colour);
    if galley.size().x > rect.width() {
        let leading = (font.size * LEADING_IN_A_BOX).round();
        let mut job = LayoutJob { halign: align.x(), ..LayoutJob::simple(text.to_owned(), font, colour, rect.width()) };
        job.wrap.max_rows = (((rect.height() + space::HAIR) / leading) as usize).max(1);
        for section in &mut job.sections {
            section.format.line_height = Some(leading);
        }
        galley = ui.painter().layout_job(job);
    }
    let placed = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(placed.min - galley.rect.min.to_vec2(), galley, colour);
    placed
}

/// The width of `text` on one line.
pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::WHITE).size().x
}

/// Whether [`fitted`] can keep it on one line.
pub fn fits(ui: &Ui, width: f32, text: &str, font: FontId) -> bool {
    text_width(ui, text, font) <= width
}

/// Gives screen readers the words for something painted.
pub fn describe(ui: &Ui, key: &str, rect: Rect, words: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(key), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words()));
    response
}

/// Like [`describe`], and a screen reader says it when it appears or changes.
pub fn announce(ui: &Ui, key: &str, rect: Rect, text: &str) {
    make_live(&describe(ui, key, rect, || text.to_owned()));
}

/// A figure under its caption, on a card.
pub fn stat(ui: &Ui, rect: Rect, caption: &str, figure: &str) {
    stat_with_gain(ui, rect, caption, figure, None);
}

/// The gain rises and fades in the card's corner, as its progress goes from 0 to 1. A wide one hides the caption.
pub fn stat_with_gain(ui: &Ui, rect: Rect, caption: &str, figure: &str, gain: Option<(String, f32)>) {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(rect, radius::CONTROL, palette.card);
    let inner = rect.inset(space::TIGHT, space::HAIR);
    let has_one_line = fits(ui, inner.width(), caption, semibold(text::CAPTION));
    let (upper, lower) = inner.split_top_bottom_at_fraction(if has_one_line { 0.44 } else { 0.58 });
    let gain = gain.map_or(Rect::NOTHING, |(text, progress)| {
        let colour = palette.accent.gamma_multiply(1.0 - progress * progress);
        let place = upper.inset_x(space::HAIR).translate(vec2(0.0, 1.0 - 4.0 * progress));
        Text::small(&text).bold().colour(colour).align(Align2::RIGHT_BOTTOM).at(ui, place)
    });
    if fits(ui, 2.0 * (gain.left() - upper.center().x) - 6.0, caption, semibold(text::CAPTION)) {
        Text::caption(caption).semibold().quiet().align(Align2::CENTER_BOTTOM).at(ui, upper);
    }
    // Like a tile's number, a figure takes its size from its card and its digits.
    let widest = 0.95 * lower.width() * text::BODY / text_width(ui, figure, bold(text::BODY));
    let size = (rect.height() * 0.38).min(text::TITLE).min(widest.floor());
    fitted(ui, lower, Align2::CENTER_TOP, figure, bold(size), palette.text);
    describe(ui, caption, rect, || say!("labelled", label = caption, value = figure));
}

pub fn text_field(ui: &mut Ui, name: &str, text: &mut String, hint: &str) -> Response {
    // One over the limit, so that a longer text is refused and not silently cut.
    let field =
        TextEdit::singleline(text).id_salt(name).hint_text(hint.to_owned()).char_limit(position::MAX_LENGTH + 1);
    let response = ui.add(field.margin(vec2(10.0, 8.0)).desired_width(f32::INFINITY));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}
