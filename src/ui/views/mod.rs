//! One file for each view, and the switch between them.

mod analyse;
mod calendar;
mod choose;
mod claims;
mod empty;
pub mod help;
mod history;
mod learn;
mod medal;
mod pad;
mod play;
mod plots;
mod progress;
mod races;
mod records;
mod replay;
mod settings;
mod splits;
mod strip;
mod study;
mod values;

use std::collections::HashMap;

use egui::{Align2, Context, Rect, Ui};

use super::keys::Action;
use super::page::Page;
use super::tabs::tab_of;
use crate::session::{Activity, BoardEvent, Command, PlayCommand, Session};
use crate::ui::widgets::{Scroll, inside};

/// Each view's own state.
#[derive(Default)]
pub struct Views {
    shown: Option<Activity>,
    /// How often each activity was opened. Each visit gets new ids, and so starts at the top of its page.
    visits: HashMap<Activity, u32>,
    play: play::PlayView,
    choose: choose::ChooseView,
    records: records::RecordsView,
    history: history::HistoryView,
    replay: replay::ReplayView,
    analyse: analyse::AnalyseView,
    exercise: learn::ExerciseView,
    settings: settings::SettingsView,
}

impl Views {
    pub fn new(session: &Session) -> Self {
        Self { play: play::PlayView::new(session), ..Self::default() }
    }

    pub fn note(&mut self, activity: Activity, event: BoardEvent, now: f64) {
        match activity {
            Activity::Play => self.play.note(event, now),
            Activity::Replay => self.replay.animation.note(event, now),
            Activity::Exercise => self.exercise.animation.note(event, now),
            Activity::Analyse => self.analyse.animation.note(event, now),
            _ => {}
        }
    }

    pub fn is_editing(&self, session: &Session) -> bool {
        session.activity() == Activity::Analyse && self.analyse.is_editing(session)
    }

    pub fn handle(&mut self, action: Action, ctx: &Context, page: Page) {
        match (page.session.activity(), action) {
            (_, Action::PageUp) => Scroll::Pages(-1.0).request(ctx),
            (_, Action::PageDown) => Scroll::Pages(1.0).request(ctx),
            (Activity::Play, _) => self.play.handle(action, ctx, page),
            (_, Action::NewGame) => page.send(PlayCommand::NewGame),
            (Activity::Analyse, _) if self.analyse.edit(action, page) => {}
            (_, Action::Back) => page.send(Command::Back),
            (Activity::Choose, Action::Accept) => self.choose.accept(page),
            (Activity::Replay, _) => replay::handle(action, page),
            (_, Action::First) => Scroll::Top.request(ctx),
            (_, Action::Last) => Scroll::Bottom.request(ctx),
            (Activity::Learn, _) => learn::handle_on_shelf(action, page),
            (Activity::Exercise, _) => learn::handle(action, page),
            (Activity::Analyse, _) => analyse::handle(action, ctx, page),
            _ => {}
        }
    }

    /// Returns a rectangle and its corner in which banners hide neither the arrow buttons nor the offer to claim games.
    pub fn room_for_banners(&self, view: Rect, session: &Session) -> (Rect, Align2) {
        match self.shown {
            Some(Activity::Play) => (view, Align2::RIGHT_TOP),
            Some(Activity::History) => (self.history.above_claims(view, session), Align2::RIGHT_BOTTOM),
            _ => (view, Align2::RIGHT_BOTTOM),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, page: Page) {
        let activity = page.session.activity();
        let (before, visit) = (self.shown.replace(activity), self.visits.entry(activity).or_default());
        // Coming back from a replay or a lesson finds the list where it was left.
        *visit += u32::from(before.is_none_or(|before| before != activity && tab_of(before) != activity));
        if before != Some(activity) {
            self.choose.enter(page);
            self.records.enter(page);
        }
        let rect = ui.available_rect_before_wrap();
        ui.push_id((activity, *visit), |ui| {
            inside(ui, "view", rect, |ui| match activity {
                Activity::Play => self.play.show(ui, rect, page),
                Activity::Choose => self.choose.show(ui, rect, page),
                Activity::Records => self.records.show(ui, rect, page),
                Activity::History => self.history.show(ui, page),
                Activity::Replay => self.replay.show(ui, rect, page),
                Activity::Analyse => self.analyse.show(ui, rect, page),
                Activity::Learn => learn::show_shelf(ui, rect, page),
                Activity::Exercise => self.exercise.show(ui, rect, page),
                Activity::Help => learn::show_help(ui, rect, page),
                Activity::Settings => self.settings.show(ui, rect, &mut self.choose, page),
            })
        });
    }
}
