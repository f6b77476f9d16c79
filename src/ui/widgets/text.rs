//! Text: labels, text that shrinks to fit, figures on cards, and a field to type in.

use egui::{Align2, Color32, FontId, Rect, Response, RichText, Role, Sense, TextEdit, Ui, WidgetInfo, pos2, vec2};

use crate::formats::position;
use crate::ui::palette::Palette;
use crate::ui::theme::{RADIUS, bold, regular, semibold};

pub fn heading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(bold(16.0)));
}

pub fn body(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).line_height(Some(20.0)));
}

pub fn note(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(regular(12.5)).line_height(Some(17.0)).color(Palette::of(ui).quiet));
}

/// What is wrong with the field above. It scrolls into view while the player types.
pub fn problem(ui: &mut Ui, text: &str, just_typed: bool) {
    let label = ui.label(RichText::new(text).font(regular(13.0)).color(Palette::of(ui).danger));
    if just_typed {
        label.scroll_to_me(None);
    }
}

/// Paints one line in `rect`, in a smaller font if that is what it takes. Returns where it went.
pub fn fitted(ui: &Ui, rect: Rect, align: Align2, text: &str, mut font: FontId, colour: Color32) -> Rect {
    let galley = loop {
        // Whole and half sizes only: every size costs room in the glyph atlas.
        font.size = (font.size * 2.0).floor().max(2.0) / 2.0;
        let galley = ui.painter().layout_no_wrap(text.to_owned(), font.clone(), colour);
        if galley.size().x <= rect.width() || font.size <= 4.0 {
            break galley;
        }
        font.size *= (rect.width() / galley.size().x).min(0.98);
    };
    let placed = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(placed.min, galley, colour);
    placed
}

/// Gives screen readers the words for something painted.
pub fn describe(ui: &Ui, key: &str, rect: Rect, words: impl Fn() -> String) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(key), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words()));
    response
}

/// A figure under its caption, on a card.
pub fn stat(ui: &Ui, rect: Rect, caption: &str, figure: &str) {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(rect, RADIUS, palette.card);
    let line = |centre: f32| {
        Rect::from_center_size(
            pos2(rect.center().x, rect.top() + centre * rect.height()),
            vec2(rect.width() - 12.0, 0.0),
        )
    };
    fitted(ui, line(0.29), Align2::CENTER_CENTER, &caption.to_uppercase(), semibold(10.5), palette.quiet);
    fitted(ui, line(0.66), Align2::CENTER_CENTER, figure, bold((rect.height() * 0.38).min(24.0)), palette.text);
    describe(ui, caption, rect, || format!("{caption}: {figure}"));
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
