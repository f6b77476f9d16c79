//! A slider over whole numbers.

use egui::accesskit::Action;
use egui::{EventFilter, Key, Rect, Role, Sense, Ui, WidgetInfo, pos2, remap_clamp};

use super::{Cut, focus_ring};
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, radius};

const KNOB_RADIUS: f32 = 8.0;

/// Returns the new value, from 0 to `most`, if the player set one. With the focus, the left and right
/// keys move it by `key_step`; pass 0 where the view gives those keys a meaning of its own.
pub fn slider(ui: &Ui, rect: Rect, name: &str, value: usize, most: usize, key_step: usize) -> Option<usize> {
    let palette = Palette::of(ui);
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::click_and_drag());
    let track = rect.x_range().shrink(KNOB_RADIUS);

    let requests = |action| ui.input(|input| input.num_accesskit_action_requests(response.id, action));
    let (mut up, mut down) =
        (requests(Action::Increment) * key_step.max(1), requests(Action::Decrement) * key_step.max(1));
    if response.has_focus() {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(response.id, EventFilter { horizontal_arrows: true, ..Default::default() })
        });
        up += key_step * ui.input(|input| input.num_presses(Key::ArrowRight));
        down += key_step * ui.input(|input| input.num_presses(Key::ArrowLeft));
    }
    let wanted = match response.interact_pointer_pos() {
        Some(pointer) => (f64::from(remap_clamp(pointer.x, track, 0.0..=1.0)) * most as f64).round() as usize,
        None => (value + up).saturating_sub(down).min(most),
    };

    response.widget_info(|| WidgetInfo::slider(true, wanted as f64, name));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_role(Role::Slider);
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(most as f64);
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    });
    let knob = pos2(track.min + track.span() * wanted as f32 / most.max(1) as f32, rect.center().y);
    progress_bar(ui, rect, (knob.x - rect.left()) / rect.width());
    ui.painter().circle_filled(knob, KNOB_RADIUS, palette.accent);
    focus_ring(ui, &response, rect.expand(3.0));
    (wanted != value).then_some(wanted)
}

/// A rail across the middle of `rect`, filled from the left by a share from 0 to 1.
pub fn progress_bar(ui: &Ui, rect: Rect, share: f32) {
    let (palette, mut rail) = (Palette::of(ui), rect.inset_y((rect.height() - height::RAIL).max(0.0) / 2.0));
    ui.painter().rect_filled(rail, radius::CHIP, palette.raised);
    ui.painter().rect_filled(rail.cut_left(rect.width() * share), radius::CHIP, palette.accent);
}
