//! One frame: keys go to the session, its events go to picture and speaker, and the view is drawn.

use std::cell::RefCell;

use egui::{CentralPanel, Context, FocusDirection, Frame, Margin, ThemePreference, Ui, ViewportCommand};
use store::{Settings, Theme};

use super::announce::Announcer;
use super::banners::Banners;
use super::cascade::Cascade;
use super::dialogs::Dialogs;
use super::keys::{self, Action, Input, Keymap, Layout};
use super::page::{Page, Request};
use super::palette::Palette;
use super::prompt::FileAction;
use super::sound::Speaker;
use super::synth::Sound;
use super::tokens::{space, width};
use super::views::Views;
use super::window_size::SizeKeeper;
use super::words::{self, say};
use super::{language, tabs, theme};
use crate::session::{Activity, BoardEvent, CloseCommand, Closing, Command, Event, LibraryCommand, Session};

pub struct App {
    pub(super) session: Session,
    pub(super) dialogs: Dialogs,
    /// A file dialog to open at the end of the frame, when the native window can be given as its parent.
    file_wanted: Option<FileAction>,
    no_sound_device: bool,
    pub(super) layout: Layout,
    keymap: Keymap,
    views: Views,
    size_keeper: SizeKeeper,
    speaker: Option<Speaker>,
    cascade: Cascade,
    announcer: Announcer,
    pub(super) banners: Banners,
    /// Whether a text field had the focus when the last frame ended.
    was_typing: bool,
}

impl App {
    pub fn new(session: Session, ctx: &Context) -> Self {
        language::follow(session.settings().language.as_deref());
        theme::install(ctx);
        Self {
            views: Views::new(&session),
            session,
            dialogs: Dialogs::default(),
            file_wanted: None,
            no_sound_device: false,
            layout: Layout::default(),
            keymap: Keymap::default(),
            size_keeper: SizeKeeper::default(),
            speaker: None,
            cascade: Cascade::default(),
            announcer: Announcer::default(),
            banners: Banners::default(),
            was_typing: false,
        }
    }

    /// Runs even while the window is hidden.
    pub(super) fn advance(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested()) && self.session.closing() != Some(&Closing::Ready) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.session.apply(CloseCommand::Request);
        }
        if super::shutdown::take_request() {
            self.session.apply(CloseCommand::Unasked);
        }
        if let Some(due) = self.session.poll() {
            ctx.request_repaint_after(due.saturating_duration_since(self.session.clock().monotonic()));
        }
        if self.session.closing() == Some(&Closing::Ready) {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        self.pass_on_events(ctx);
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        ctx.input(|input| input.events.iter().for_each(|event| self.layout.learn(event)));
        self.keymap = Keymap::new(&self.session.settings().keys).on(self.layout);
        self.read_input(&ctx);
        self.follow_settings(&ctx);
        self.pass_on_events(&ctx);

        let side = if ctx.content_rect().width() < width::NARROW_VIEW { space::PAD } else { space::MARGIN } as i8;
        let frame = Frame::new().fill(Palette::in_context(&ctx).page).inner_margin(Margin {
            left: side,
            right: side,
            top: side / 2,
            bottom: side,
        });
        let requests = RefCell::default();
        let page = Page::new(&self.session, &self.keymap, self.no_sound_device, &requests);
        CentralPanel::default().frame(frame).show(ui, |ui| {
            self.announcer.show(ui);
            if let Some(tab) = tabs::show(ui, page.session) {
                page.send(Command::Open(tab));
            }
            if side > space::PAD as i8 {
                ui.add_space(6.0);
            }
            let view = ui.available_rect_before_wrap();
            self.views.show(ui, page);
            let (room, corner) = self.views.room_for_banners(view, page.session);
            self.banners.show(&ctx, room, corner, page.session);
        });
        self.dialogs.show(&ctx, page);
        self.grant(requests.take(), &ctx);
        self.was_typing = ctx.text_edit_focused();
        // A click takes effect in the middle of a frame, so what was drawn before it is out of date.
        if ctx.input(|input| {
            input.events.iter().any(|event| !matches!(event, egui::Event::PointerMoved(_) | egui::Event::MouseMoved(_)))
        }) {
            ctx.request_repaint();
        }
    }

    fn grant(&mut self, requests: Vec<Request>, ctx: &Context) {
        for request in requests {
            match request {
                Request::Command(command) => self.session.apply(command),
                Request::Ask(prompt) => self.dialogs.ask(prompt),
                Request::ChooseFile(action) => self.file_wanted = Some(action),
                Request::Tell(text) => self.banners.add(text, false),
                Request::Speak(code) => {
                    // The player's choice outranks the `--language` that they started with.
                    language::wish(|wishes| wishes.flag = None);
                    let settings = Settings { language: code.map(str::to_owned), ..self.session.settings().clone() };
                    self.session.apply(Command::SetPreferences(Box::new(settings)));
                }
            }
            ctx.request_repaint();
        }
    }

    fn read_input(&mut self, ctx: &Context) {
        let dropped: Vec<_> =
            ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        if !dropped.is_empty() {
            self.session.apply(LibraryCommand::Import(dropped));
        }
        if self.dialogs.is_open(&self.session) {
            return;
        }
        for input in keys::read(ctx, &self.keymap, self.views.is_editing(&self.session)) {
            let action = match input {
                Input::Action(action) => action,
                Input::Pasted(text) => {
                    self.paste(Command::Paste(text));
                    continue;
                }
                Input::PastedPicture(picture) => {
                    let size = picture.resolution().map(|side| side as u32);
                    self.paste(Command::PastePicture(size, picture.as_raw().to_vec()));
                    continue;
                }
            };
            let has_board = matches!(
                self.session.activity(),
                Activity::Play | Activity::Replay | Activity::Analyse | Activity::Exercise
            );
            if matches!(action, Action::Slide(_)) && has_board {
                // Otherwise egui would move the focus with the same key.
                ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
            let requests = RefCell::default();
            let page = Page::new(&self.session, &self.keymap, self.no_sound_device, &requests);
            match action {
                Action::Open(tab) => page.send(Command::Open(tab)),
                // That press only left the field: egui takes the focus away before we see the key.
                Action::Back if self.was_typing => {}
                Action::Back if self.banners.dismiss_seen() && page.session.question().is_none() => {}
                Action::ToggleSound => page.edit_settings(|settings| settings.sound ^= true),
                Action::Quit => page.send(CloseCommand::Request),
                Action::Import => page.choose_file(FileAction::Import),
                Action::FullScreen => ctx.send_viewport_cmd(ViewportCommand::Fullscreen(
                    ctx.input(|input| input.viewport().fullscreen != Some(true)),
                )),
                action => self.views.handle(action, ctx, page),
            }
            // Requests are granted at once, since the next key's meaning may depend on them.
            self.grant(requests.take(), ctx);
        }
    }

    fn paste(&mut self, command: Command) {
        self.banners.dismiss_seen();
        self.session.apply(command);
    }

    fn follow_settings(&mut self, ctx: &Context) {
        let (session, settings) = (&self.session, self.session.settings());
        language::follow(settings.language.as_deref());
        theme::install_fonts(ctx);
        ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        Palette::choose_tiles(ctx, settings.tiles);
        if settings.sound != self.speaker.is_some() {
            self.speaker = settings.sound.then(|| Speaker::start(session.waker().clone()));
        }
        let no_device = self.speaker.as_ref().is_some_and(Speaker::has_no_device);
        if !std::mem::replace(&mut self.no_sound_device, no_device) && no_device {
            self.banners.add(say!("notice-no-sound-device"), false);
        }

        let size = ctx.content_rect().size() * ctx.zoom_factor();
        let zoom = super::tokens::zoom_for(size);
        if zoom != ctx.zoom_factor() {
            ctx.set_zoom_factor(zoom);
        }
        let window = self.size_keeper.follow(ctx, size, settings.window);
        if window != settings.window {
            self.session.apply(Command::SetPreferences(Box::new(Settings { window, ..Settings::clone(settings) })));
        }
    }

    fn pass_on_events(&mut self, ctx: &Context) {
        let (now, mut events) = (ctx.input(|input| input.time), Vec::new());
        let (heard_board, standing) = self.session.board_in_hand();
        for event in self.session.take_events() {
            match event {
                Event::Notice(notice) => self.banners.add(words::notice(&notice), notice.is_warning()),
                Event::Board(activity, event) => {
                    self.views.note(activity, event, now);
                    events.extend((activity == heard_board).then_some(event));
                }
            }
        }
        let session = &self.session;
        self.announcer.note(&events, standing);
        for event in &events {
            self.cascade.note(event);
        }
        if let Some(speaker) = &self.speaker {
            // All of a frame's sounds together would be one loud noise, so only its last move and last tune are played.
            let (moves, news): (Vec<_>, Vec<_>) =
                events.iter().partition(|event| matches!(event, BoardEvent::Moved(_) | BoardEvent::Blocked(_)));
            let sound = |event| Sound::of(event, self.cascade);
            let heard = [moves, news].into_iter().filter_map(|events| events.into_iter().rev().find_map(sound));
            heard.for_each(|sound| speaker.play(sound, session.settings().volume));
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

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.show(ui);
        if let Some(action) = self.file_wanted.take() {
            self.dialogs.choose_file(action, Some(frame), &self.session);
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
