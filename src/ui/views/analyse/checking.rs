//! "Is this your board?": what was read from a picture, beside the picture.

use std::sync::Arc;

use egui::{Color32, ColorImage, Context, Id, Rect, TextureHandle, TextureOptions, Ui, pos2};
use picture::{Reading, RgbImage};

use super::editor::{Editor, keypad_height};
use crate::session::AnalysisCommand;
use crate::ui::animation::AnimationFrame;
use crate::ui::board::BoardView;
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::tokens::{height, space, text, width};
use crate::ui::widgets::{Button, Cut, Text, button_row, column, describe, make_live, scrolling};
use crate::ui::words::say;

/// The excerpt that is shown, as it was given to the graphics card.
#[derive(Clone)]
struct Shown(Arc<RgbImage>, TextureHandle);

/// Returns whether there is a picture to check.
pub fn show(ui: &mut Ui, rect: Rect, editor: &mut Editor, page: Page) -> bool {
    let Some((reading, texture)) = follow(ui.ctx(), page.session.analysis().reading(), editor) else { return false };
    let Layout { picture, words, board, keypad, buttons } = Layout::of(rect);
    let size = texture.resolution_vec2();
    let picture = Rect::from_center_size(picture.center(), size * (picture.size() / size).min_elem());
    ui.painter().image(texture.id(), picture, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
    describe(ui, "picture", picture, || say!("check-picture"));
    scrolling(ui, "words", words, |ui| {
        let is_roomy = words.width() >= width::GROUP;
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        make_live(&Text::new(&say!("check-title"), if is_roomy { text::TITLE } else { text::HEADING }).bold().show(ui));
        let detail = if reading.unsure.is_empty() { say!("check-sure") } else { say!("check-unsure") };
        make_live(&Text::new(&detail, if is_roomy { text::BODY } else { text::SMALL }).show(ui));
    });

    let view = BoardView::new(&reading.board, board);
    view.paint(ui, &AnimationFrame::default());
    if let Some(click) = view.squares(ui, true) {
        editor.click(&click, page);
    }
    editor.mark(ui, &view, &reading.board);
    view.doubt(ui, &reading.unsure);
    editor.keypad(ui, keypad, &reading.board, page);
    let answers = [
        (Button::new(say!("check-yes")).primary(true).tip(page.keys(Action::Accept)), true),
        (Button::new(say!("cancel")).tip(page.keys(Action::Back)), false),
    ];
    page.send_any(button_row(ui, buttons, answers).map(AnalysisCommand::EndCheck));
    true
}

/// Keeps a texture only while its picture is checked. A new picture starts at its first doubt, so typing mends that.
fn follow<'a>(
    ctx: &Context,
    reading: Option<&'a Reading>,
    editor: &mut Editor,
) -> Option<(&'a Reading, TextureHandle)> {
    let id = Id::unique("excerpt");
    let shown = ctx.data(|data| data.get_temp::<Shown>(id));
    match (reading, shown) {
        (Some(reading), Some(Shown(excerpt, texture))) if Arc::ptr_eq(&excerpt, &reading.excerpt) => {
            Some((reading, texture))
        }
        (Some(reading @ Reading { excerpt, unsure, .. }), _) => {
            let image = ColorImage::from_rgb([excerpt.width(), excerpt.height()].map(|side| side as usize), excerpt);
            let texture = ctx.load_texture("excerpt", image, TextureOptions::LINEAR);
            ctx.data_mut(|data| data.insert_temp(id, Shown(excerpt.clone(), texture.clone())));
            editor.select(unsure.first().copied());
            Some((reading, texture))
        }
        (None, Some(_)) => {
            ctx.data_mut(|data| data.remove::<Shown>(id));
            editor.select(None);
            None
        }
        (None, None) => None,
    }
}

struct Layout {
    picture: Rect,
    words: Rect,
    board: Rect,
    keypad: Rect,
    buttons: Rect,
}

impl Layout {
    /// A wide window has the board on the right of all else, and a narrow one has it between the picture and the keypad.
    fn of(rect: Rect) -> Self {
        let is_wide = rect.width() > rect.height().max(width::TEXT);
        let mut rest = column(rect, if is_wide { width::PAGE } else { width::TEXT });
        let side = rest.height().min(rest.width() / 2.0);
        let beside = is_wide.then(|| rest.cut_right(side + space::MARGIN).cut_right(side));
        let (buttons, air) = (rest.take_bottom(height::CONTROL), if is_wide { space::GAP } else { 0.0 });
        let keys = keypad_height(if is_wide { rest.width() } else { rest.width().min(rect.height() * 0.6) });
        let keypad = rest.take_bottom(keys + 2.0 * air).inset_y(air);
        let Some(board) = beside else {
            let mut words = rest.take_top(rest.height() * 0.32);
            let picture = words.take_left(words.height().min(words.width() * 0.4));
            return Self { picture, words, board: rest, keypad, buttons };
        };
        let words = rest.take_top(height::TWO_CONTROLS);
        Self { picture: rest, words, board, keypad, buttons }
    }
}
