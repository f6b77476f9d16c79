//! One frame: keys go to the session, its events go to picture and speaker, and the view is drawn.

use std::time::Instant;

use egui::{CentralPanel, Context, FocusDirection, Frame, Margin, ThemePreference, Ui};

use super::announce::Announcer;
use super::banners::Banners;
use super::dialogs::{Dialogs, Errand};
use super::keys::{self, Intent};
use super::palette::Palette;
use super::sound::Speaker;
use super::synth::Sound;
use super::views::{Shared, View, Views};
use super::{tabs, theme};
use crate::formats::position;
use crate::session::{Event, Notice, Session};
use crate::store::{Settings, Theme, WindowSize};

/// The window is zoomed so that it is never much larger than this, in points.
const DESIGN_SIZE: egui::Vec2 = egui::vec2(560.0, 800.0);

pub struct App {
    pub(super) shared: Shared,
    views: Views,
    speaker: Option<Speaker>,
    announcer: Announcer,
    banners: Banners,
    /// Whether a text field had the focus when the last frame ended.
    was_typing: bool,
}

impl App {
    pub fn new(session: Session, ctx: &Context) -> Self {
        theme::install(ctx);
        let view = if session.replay.is_some() { View::Replay } else { View::Play };
        let shared = Shared { session, dialogs: Dialogs::default(), view, no_sound_device: false };
        Self {
            views: Views::new(view),
            shared,
            speaker: None,
            announcer: Announcer::default(),
            banners: Banners::default(),
            was_typing: false,
        }
    }

    /// Runs even while the window is hidden.
    pub(super) fn advance(&mut self, ctx: &Context) {
        let now = Instant::now();
        let polled = self.shared.session.poll(now);
        if polled.opened_replay {
            self.shared.view = View::Replay;
        }
        if let Some(due) = polled.wake_at {
            ctx.request_repaint_after(due.saturating_duration_since(now));
        }
        self.pass_on_events(ctx);
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.read_input(&ctx);
        self.follow_settings(&ctx);
        self.pass_on_events(&ctx);

        let side = if ctx.content_rect().width() < 400.0 { 12 } else { 20 };
        let page = Frame::new().fill(Palette::in_context(&ctx).page).inner_margin(Margin {
            left: side,
            right: side,
            top: side / 2,
            bottom: side,
        });
        CentralPanel::default().frame(page).show(ui, |ui| {
            self.announcer.show(ui);
            if let Some(view) = tabs::show(ui, self.shared.view) {
                self.shared.choose_tab(view);
            }
            if side > 12 {
                ui.add_space(6.0);
            }
            self.banners.show(ui, &mut self.shared.session);
            self.views.show(ui, &mut self.shared);
        });
        self.shared.dialogs.show(&ctx, &mut self.shared.session);
        self.was_typing = ctx.text_edit_focused();
        // A click takes effect in the middle of a frame, so what was drawn before it is out of date.
        if ctx.input(|input| {
            input.events.iter().any(|event| !matches!(event, egui::Event::PointerMoved(_) | egui::Event::MouseMoved(_)))
        }) {
            ctx.request_repaint();
        }
    }

    fn read_input(&mut self, ctx: &Context) {
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            self.shared.session.library.import_file(file.path().to_owned());
        }
        if self.shared.dialogs.is_open(&self.shared.session) {
            return;
        }
        for intent in keys::intents(ctx) {
            let Shared { session, dialogs, view, .. } = &mut self.shared;
            if matches!(intent, Intent::Direction(_)) && view.has_board() {
                // Otherwise egui would move the focus with the same key.
                ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
            match intent {
                Intent::Show(tab) => self.shared.choose_tab(tab),
                // That press only left the field: egui takes the focus away before we see the key.
                Intent::Back if self.was_typing => {}
                Intent::Back if self.banners.dismiss_seen() && session.question().is_none() => {}
                Intent::ToggleSound => {
                    session.set_preferences(Settings { sound: !session.settings().sound, ..session.settings() })
                }
                Intent::Import => dialogs.choose_file(Errand::Import, session),
                Intent::Paste(text) => self.paste(text),
                intent => self.views.handle(&intent, ctx, &mut self.shared),
            }
        }
    }

    /// A game is imported, and anything else is tried as a position for the analysis board.
    fn paste(&mut self, text: String) {
        self.banners.dismiss_seen();
        let Shared { session, view, .. } = &mut self.shared;
        let start = text.trim_start_matches('\u{FEFF}').trim_start();
        let looks_like_game = start.starts_with(['(', '/'])
            || start.starts_with("replay")
            || start.get(1..2) == Some("x") && start.get(3..4) == Some("-");
        if looks_like_game {
            return session.library.import_text(text);
        }
        match position::parse(&text) {
            Ok(board) => {
                session.analysis.set_board(board);
                *view = View::Analyse;
            }
            Err(cause) => {
                session.notices.push(Notice::warning(format!("The pasted text is not a position or a game: {cause}.")));
            }
        }
    }

    fn follow_settings(&mut self, ctx: &Context) {
        let session = &mut self.shared.session;
        let settings = session.settings();
        ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        if settings.sound != self.speaker.is_some() {
            self.speaker = settings.sound.then(|| Speaker::start(session.waker().clone()));
        }
        let no_device = self.speaker.as_ref().is_some_and(Speaker::has_no_device);
        if !std::mem::replace(&mut self.shared.no_sound_device, no_device) && no_device {
            session.notices.push(Notice::info("No sound device was found, so the game is silent."));
        }

        let size = ctx.content_rect().size() * ctx.zoom_factor();
        // In steps, since each zoom has to draw every glyph anew.
        let zoom = (((size / DESIGN_SIZE).min_elem() * 4.0 + 0.01).floor() / 4.0).max(1.0);
        if zoom != ctx.zoom_factor() {
            ctx.set_zoom_factor(zoom);
        }
        let fills_screen = ctx.input(|input| {
            [input.viewport().maximized, input.viewport().fullscreen, input.viewport().minimized].contains(&Some(true))
        });
        if !fills_screen {
            session.set_preferences(Settings {
                window: WindowSize { width: size.x.round() as u16, height: size.y.round() as u16 },
                ..settings
            });
        }
    }

    fn pass_on_events(&mut self, ctx: &Context) {
        let session = &mut self.shared.session;
        let events = session.take_events();
        if events.is_empty() {
            return;
        }
        self.views.play.note(&events, ctx);
        self.announcer.note(&events, &session.play().current().game);
        if let Some(speaker) = &self.speaker {
            // A burst of moves in one frame would be one loud noise; the last says enough.
            let is_move = |event: &Event| matches!(event, Event::Moved(_) | Event::Blocked(_));
            let last_move = events.iter().rposition(is_move);
            let heard = events.iter().enumerate().filter(|&(index, event)| Some(index) == last_move || !is_move(event));
            heard
                .filter_map(|(_, event)| Sound::of(event))
                .for_each(|sound| speaker.play(sound, session.settings().volume));
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        #[cfg(target_os = "linux")]
        if ctx.cumulative_pass_nr() == 0 || ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true)))
        {
            super::system_theme::refresh(ctx);
        }
        self.advance(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
