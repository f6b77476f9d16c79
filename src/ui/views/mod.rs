//! One file for each view, and the switch between them.

mod analyse;
mod help;
mod history;
mod pad;
mod play;
mod plots;
mod records;
mod replay;
mod settings;
mod values;

use egui::{Context, Ui};

use super::dialogs::Dialogs;
use super::keys::Intent;
use crate::session::{Command, Replay, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Play,
    Records,
    History,
    Replay,
    Analyse,
    Help,
    Settings,
}

impl View {
    pub const TABS: [Self; 5] = [Self::Play, Self::Records, Self::History, Self::Analyse, Self::Help];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Records => "Records",
            Self::History => "History",
            Self::Replay => "Replay",
            Self::Analyse => "Analyse",
            Self::Help => "Help",
            Self::Settings => "Settings",
        }
    }

    pub fn tab(self) -> Self {
        if self == Self::Replay { Self::History } else { self }
    }

    /// Whether the arrow keys belong to a board, and not to the keyboard focus.
    pub fn has_board(self) -> bool {
        matches!(self, Self::Play | Self::Replay | Self::Analyse)
    }
}

/// What every view may use and change.
pub struct Shared {
    pub session: Session,
    pub dialogs: Dialogs,
    pub view: View,
    pub no_sound_device: bool,
}

impl Shared {
    /// The history's tab leads back to a replay that was left open, and from the replay to the table.
    pub fn choose_tab(&mut self, tab: View) {
        let returns_to_replay = tab == View::History && self.view != View::Replay && self.session.replay.is_some();
        self.view = if returns_to_replay { View::Replay } else { tab };
    }

    /// Gives a command and shows the game that it is for.
    fn play(&mut self, command: Command) {
        self.session.apply(command);
        self.view = View::Play;
    }
}

/// Each view's own state.
pub struct Views {
    shown: View,
    pub play: play::PlayView,
    records: records::RecordsView,
    history: history::HistoryView,
    replay: replay::ReplayView,
    analyse: analyse::AnalyseView,
    settings: settings::SettingsView,
}

impl Views {
    pub fn new(shown: View) -> Self {
        let (play, records, history, replay, analyse, settings) = Default::default();
        Self { shown, play, records, history, replay, analyse, settings }
    }

    pub fn handle(&mut self, intent: &Intent, ctx: &Context, shared: &mut Shared) {
        match (shared.view, intent) {
            (View::Play, _) => self.play.handle(intent, ctx, shared),
            (_, Intent::NewGame) => shared.play(Command::NewGame),
            (View::Replay, _) => replay::handle(intent, shared),
            (_, Intent::Back) if shared.session.replay.is_some() => shared.view = View::Replay,
            (_, Intent::Back) => shared.view = View::Play,
            (View::Analyse, _) => analyse::handle(intent, ctx, &mut shared.session.analysis),
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if self.shown != shared.view {
            self.enter(shared);
        }
        let rect = ui.available_rect_before_wrap();
        super::widgets::inside(ui, self.shown.title(), rect, |ui| match self.shown {
            View::Play => self.play.show(ui, rect, shared),
            View::Records => self.records.show(ui, rect, shared),
            View::History => self.history.show(ui, shared),
            View::Replay => self.replay.show(ui, rect, shared),
            View::Analyse => self.analyse.show(ui, rect, shared),
            View::Help => help::show(ui, rect),
            View::Settings => self.settings.show(ui, rect, shared),
        });
    }

    fn enter(&mut self, Shared { session, view, .. }: &mut Shared) {
        // Nothing plays or thinks on behind a view that has been left.
        match std::mem::replace(&mut self.shown, *view) {
            View::Play => session.apply(Command::PauseAutoplay),
            View::Replay => session.replay.iter_mut().for_each(Replay::pause),
            _ => {}
        }
        // A look at the analysis board, the help or the settings doesn't cost the replay and its review.
        if matches!(view, View::Play | View::Records | View::History) {
            session.replay = None;
        }
        match view {
            View::Records => {
                self.records.size = session.play().current().game.shape();
                session.refresh_history();
            }
            View::Play => session.restart_clock(),
            View::History => session.refresh_history(),
            View::Settings => session.tablebase.check(),
            _ => {}
        }
    }
}
