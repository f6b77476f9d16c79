//! Warnings, notices and work in flight, above every view.

use std::time::Duration;

use egui::{Frame, Margin, Rect, RichText, Stroke, Ui, vec2};

use super::palette::{OCHRE, Palette};
use super::theme::{RADIUS, regular};
use super::widgets::{Button, card};
use super::words::{self, say};
use super::work;
use crate::session::Session;

/// More would crowd out the board.
const MOST_SHOWN: usize = 2;

/// Good news goes by itself after this many seconds; a warning stays until it is dismissed.
const NEWS_SECONDS: f64 = 8.0;

/// Work that is done sooner than this, in seconds, would only make the view jump.
const QUICK_WORK_SECONDS: f64 = 0.4;

struct Entry {
    text: String,
    is_warning: bool,
    first_shown: Option<f64>,
}

#[derive(Default)]
pub struct Banners {
    /// Oldest first. The newest are shown, and older ones appear as those go.
    entries: Vec<Entry>,
    working_since: Option<f64>,
}

impl Banners {
    /// Dismisses the notices that the player has had before them. Returns whether there were any.
    pub fn dismiss_seen(&mut self) -> bool {
        self.entries.extract_if(.., |entry| entry.first_shown.is_some()).count() > 0
    }

    pub fn add(&mut self, text: String, is_warning: bool) {
        self.entries.retain(|entry| entry.text != text);
        self.entries.push(Entry { text, is_warning, first_shown: None });
    }

    fn show_work(&mut self, ui: &mut Ui, session: &Session, now: f64) {
        self.working_since = session.work().next().map(|_| self.working_since.unwrap_or(now));
        match self.working_since.map(|since| since + QUICK_WORK_SECONDS - now) {
            Some(wait) if wait > 0.0 => ui.ctx().request_repaint_after(Duration::from_secs_f64(wait)),
            Some(_) if session.closing().is_none() => card(ui, "work", |ui| {
                session.work().take(MOST_SHOWN).enumerate().for_each(|(index, running)| work::show(ui, index, running))
            }),
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &Session) {
        for warning in session.save_warnings().iter().take(MOST_SHOWN) {
            banner(ui, &words::notice(warning), true, false);
        }
        let now = ui.input(|input| input.time);
        self.show_work(ui, session, now);
        for index in (0..self.entries.len()).rev().take(MOST_SHOWN) {
            let Entry { text, is_warning, first_shown } = &mut self.entries[index];
            let seconds_left = *first_shown.get_or_insert(now) + NEWS_SECONDS - now;
            if !*is_warning {
                ui.ctx().request_repaint_after(Duration::from_secs_f64(seconds_left.max(0.0)));
            }
            let dismissed = ui.push_id(("notice", index), |ui| banner(ui, text, *is_warning, true)).inner;
            if dismissed || (!*is_warning && seconds_left <= 0.0) {
                self.entries.remove(index);
            }
        }
    }
}

/// Returns whether it was dismissed.
fn banner(ui: &mut Ui, text: &str, is_warning: bool, dismissible: bool) -> bool {
    let palette = Palette::of(ui);
    let colour = if is_warning { OCHRE } else { palette.accent };
    let margin = Margin { left: 10, right: if dismissible { 34 } else { 10 }, top: 7, bottom: 7 };
    let frame = Frame::new()
        .fill(colour.gamma_multiply(0.14))
        .stroke(Stroke::new(1.0, colour))
        .corner_radius(RADIUS)
        .inner_margin(margin);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        let label = ui.label(RichText::new(text).font(regular(12.5)));
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
    });
    let corner = Rect::from_center_size(shown.response.rect.right_center() - vec2(17.0, 0.0), vec2(26.0, 26.0));
    dismissible && Button::new("×").spoken(say!("dismiss")).size(16.0).bare().at(ui, corner)
}
