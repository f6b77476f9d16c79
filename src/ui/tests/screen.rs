//! A second screen for a test's window, on which the same state is drawn in any language, theme and size.

use egui::epaint::ClippedShape;
use egui::{Context, Pos2, RawInput, Rect, Theme, Vec2, ViewportId};

use super::Window;
use crate::ui::canvas::{Canvas, Textures};
use crate::ui::{language, theme, tokens};

/// Each language keeps a screen of its own, because a change of fonts has to draw every glyph again.
/// A screen builds no accessibility tree, which is most of the cost of a frame in the window.
pub struct Screen {
    pub language: &'static str,
    ctx: Context,
    textures: Textures,
}

impl Screen {
    pub fn new(language: &'static str) -> Self {
        let ctx = Context::default();
        speaking(language, || theme::install(&ctx));
        Self { language, ctx, textures: Textures::default() }
    }

    /// Draws the window's present state. The session isn't polled, so every screen sees the same one.
    pub fn draw(&mut self, window: &mut Window, size: Vec2, theme: Theme) -> Vec<ClippedShape> {
        // A new window's clock starts at zero, and egui can't bear time that goes back.
        let now = |ctx: &Context| ctx.input(|input| input.time);
        let lag = now(&self.ctx) - now(&window.harness.ctx);
        if lag > 0.0 {
            window.pass(lag as f32 + 0.1);
        }
        let (zoom, time) = (tokens::zoom_for(size), now(&window.harness.ctx));
        let mut input = RawInput { time: Some(time), system_theme: Some(theme), ..RawInput::default() };
        input.screen_rect = Some(Rect::from_min_size(Pos2::ZERO, size / zoom));
        // The size of a full screen isn't written to the settings.
        input.viewports.entry(ViewportId::ROOT).or_default().fullscreen = Some(true);

        // `set_zoom_factor` would keep the size of the frame before.
        self.ctx.options_mut(|options| options.zoom_factor = zoom);
        speaking(self.language, || {
            let mut shapes = Vec::new();
            for _ in 0..3 {
                // An animation that egui has forgotten starts at its end.
                self.ctx.clear_animations();
                let mut output = self.ctx.run_ui(input.clone(), |ui| window.app().show(ui));
                self.textures.update(&mut output.textures_delta);
                shapes = output.shapes;
                // A banner or a dialog is placed by its size in the frame before, so it needs more than one.
                let has_overlay = self.ctx.memory(|memory| memory.areas().visible_layer_ids().len() > 1);
                if !has_overlay && !output.viewport_output[&ViewportId::ROOT].repaint_delay.is_zero() {
                    break;
                }
            }
            shapes
        })
    }

    pub fn picture(&mut self, window: &mut Window, size: Vec2, theme: Theme) -> Canvas {
        let (shapes, scale) = (self.draw(window, size, theme), self.ctx.pixels_per_point());
        Canvas::paint(size, scale, &self.ctx.tessellate(shapes, scale), &self.textures)
    }
}

fn speaking<R>(code: &str, action: impl FnOnce() -> R) -> R {
    let speak = |flag| {
        language::wish(|wishes| wishes.flag = flag);
        language::follow(None);
    };
    speak(Some(code.to_owned()));
    let result = action();
    speak(None);
    result
}
