//! The players' cases that need the window, driven through its accessibility tree.

mod claims;
mod closing;
mod coaching;
mod expert;
mod guided;
mod keys;
mod languages;
mod layout;
mod learning;
mod look;
mod modes;
mod pasting;
mod path;
mod screen;
mod screenshots;
mod seeing;
mod states;
mod views;

use std::sync::Arc;
use std::time::Duration;

use egui::{Key, Modifiers, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

use super::app::App;
use super::window::SMALLEST;
use super::words;
use crate::session::tests::{TestClock, eventually, store_game};
use crate::session::{Activity, Session};

const FRAME_SECONDS: f32 = 0.005;
const LOW: Vec2 = vec2(640.0, 480.0);
const USUAL: Vec2 = vec2(480.0, 760.0);
const WIDE: Vec2 = vec2(1200.0, 760.0);

struct Window {
    harness: Harness<'static, Option<App>>,
    clock: Arc<TestClock>,
    /// After the harness, so that the game has stopped writing when it is removed.
    _folder: TempDir,
}

impl Window {
    fn new(size: Vec2, position: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        store_game(folder.path(), position);
        let clock = TestClock::at("2026-03-09T12:00:00Z");
        let mut session = Some(clock.open(folder.path()));
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match app {
            Some(app) => {
                app.advance(ui.ctx());
                // The harness keeps a margin, which the real window doesn't.
                let whole = ui.ctx().content_rect();
                ui.set_clip_rect(whole);
                app.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(whole)));
            }
            // Fonts take effect a frame after they are set, as they do before eframe's first.
            None => {
                *app = session.take().map(|session| App::new(session, ui.ctx()));
                // Hinting only sharpens glyphs that nobody sees here, and takes a third of a test's time.
                ui.ctx().all_styles_mut(|style| style.visuals.text_options.font_hinting = false);
            }
        };
        let mut window = Self {
            harness: Harness::builder().with_size(size).with_step_dt(FRAME_SECONDS).build_ui_state(frame, None),
            clock,
            _folder: folder,
        };
        window.settle();
        window
    }

    fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn session(&mut self) -> &mut Session {
        &mut self.app().session
    }

    fn settle(&mut self) {
        self.harness.run_steps(3);
    }

    /// Moves the window's own clock on; nothing waits.
    fn pass(&mut self, seconds: f32) {
        self.harness.step();
        self.harness.input_mut().time = Some(self.harness.ctx.input(|input| input.time) + f64::from(seconds));
        self.harness.step();
        self.harness.input_mut().time = None;
        self.harness.run_steps(2);
    }

    fn click(&mut self, label: &str) {
        self.harness.get_all_by_label(label).last().unwrap().click_accesskit();
        self.settle();
    }

    fn unfold(&mut self) {
        self.wait_for("More…");
        self.click("More…");
    }

    fn click_starting(&mut self, start: &str) {
        self.harness.get_all_by_label_contains(start).next().unwrap().click_accesskit();
        self.settle();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// Only the session runs meanwhile, since a frame costs far more than a poll.
    fn wait_until(&mut self, is_done: impl Fn(&Session) -> bool) {
        self.harness.step();
        eventually(|| {
            self.session().poll();
            is_done(self.session())
        });
        self.harness.step();
    }

    fn wait_for(&mut self, text: &str) {
        eventually(|| {
            self.harness.step();
            let is_shown = self.shows(text);
            if !is_shown {
                // This leaves the processor to the worker that is awaited.
                std::thread::sleep(Duration::from_millis(50));
            }
            is_shown
        });
    }
}
