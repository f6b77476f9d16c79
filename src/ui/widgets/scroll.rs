//! Pages that scroll, by wheel and by key.

use egui::style::ScrollAnimation;
use egui::{Context, Id, Rect, ScrollArea, Ui, vec2};

use super::inside;

/// Further than any page is long, in points.
const ALL_THE_WAY: f32 = 1e8;

#[derive(Clone, Copy)]
pub enum Scroll {
    /// Scrolls down by so many pages, or up if the number is negative.
    Pages(f32),
    Top,
    Bottom,
}

impl Scroll {
    /// Asks whichever scrolling areas are drawn in this pass to scroll.
    pub fn request(self, ctx: &Context) {
        let mut requests = Self::requested(ctx);
        requests.push(self);
        let pass = ctx.cumulative_pass_nr();
        ctx.data_mut(|data| data.insert_temp(Id::unique("scroll"), (pass, requests)));
    }

    fn requested(ctx: &Context) -> Vec<Self> {
        let requests = ctx.data(|data| data.get_temp::<(u64, Vec<Self>)>(Id::unique("scroll")));
        requests.filter(|(pass, _)| *pass == ctx.cumulative_pass_nr()).unwrap_or_default().1
    }
}

/// Like [`inside`], and scrolls if the contents are too tall.
pub fn scrolling(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    // The scroll bar goes in the margin, beside the contents.
    let with_margin = rect.with_max_x(rect.right() + 10.0);
    inside(ui, name, with_margin, |ui| {
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.set_max_width(rect.width());
            scroll_by_keys(ui, rect.height());
            contents(ui);
        });
    });
}

/// Obeys this pass's [`Scroll`] requests. Call it inside a scroll area that is `height` tall.
fn scroll_by_keys(ui: &Ui, height: f32) {
    for scroll in Scroll::requested(ui.ctx()) {
        match scroll {
            Scroll::Pages(pages) => ui.scroll_with_delta(vec2(0.0, -pages * height * 0.8)),
            Scroll::Top => ui.scroll_with_delta_animation(vec2(0.0, ALL_THE_WAY), ScrollAnimation::none()),
            Scroll::Bottom => ui.scroll_with_delta_animation(vec2(0.0, -ALL_THE_WAY), ScrollAnimation::none()),
        }
    }
}
