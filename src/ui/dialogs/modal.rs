//! A box in front of the view, which takes every key until it is answered.

use egui::{Context, Event, Frame, Id, Key, Modal, Response, Ui};

use crate::ui::palette::Palette;
use crate::ui::tokens::radius;
use crate::ui::widgets::{Button, body, buttons, heading};
use crate::ui::words::say;

/// Whether Enter was pressed for the dialog. The press that opened it, repeats, and one on a button don't count.
pub fn pressed_enter(ctx: &Context) -> bool {
    let is_open_and_unfocused = ctx.memory(|memory| memory.top_modal_layer().is_some() && memory.focused().is_none());
    let is_enter = |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. });
    is_open_and_unfocused && ctx.input(|input| input.events.iter().any(is_enter))
}

/// Whether Enter was pressed in a dialog's text field, which otherwise has the focus unless a button does.
pub fn is_entered(ui: &Ui, field: &Response) -> bool {
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if !entered && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    entered
}

pub fn confirm(ctx: &Context, title: &str, text: &str, action: &str) -> Option<bool> {
    let entered = pressed_enter(ctx);
    modal(ctx, title, |ui| {
        body(ui, text);
        answer_buttons(ui, action).or(entered.then_some(true))
    })
}

pub fn answer_buttons(ui: &mut Ui, action: &str) -> Option<bool> {
    buttons(ui, [(Button::new(say!("cancel")), false), (Button::new(action).primary(true), true)])
}

/// Returns the answer, or `None` while it stays open. Escape and a click beside it mean no.
pub fn modal(ctx: &Context, title: &str, contents: impl FnOnce(&mut Ui) -> Option<bool>) -> Option<bool> {
    let frame = Frame::new().fill(Palette::in_context(ctx).card).corner_radius(radius::DIALOG).inner_margin(18.0);
    let response = Modal::new(Id::unique(title)).frame(frame).show(ctx, |ui| {
        ui.set_width((ctx.content_rect().width() - 64.0).min(360.0));
        heading(ui, title);
        contents(ui)
    });
    response.inner.or(response.should_close().then_some(false))
}
