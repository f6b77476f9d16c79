//! Warnings, notices and work in flight. They float over a corner of the view, so that nothing moves as they come and go.

use std::time::Duration;

use egui::{Align2, Area, Color32, Context, Frame, Id, Margin, Order, Rect, Shadow, Stroke, Ui, vec2};

use super::palette::{OCHRE, Palette};
use super::tokens::{radius, space, stroke, text};
use super::widgets::{Button, Text, make_live};
use super::words::{self, say};
use super::work;
use crate::session::{Session, Work};

/// More banners than this would hide the board.
const MOST_SHOWN: usize = 2;

const WIDEST: f32 = 440.0;

/// Good news goes by itself after this many seconds; a warning stays until it is dismissed.
const NEWS_SECONDS: f64 = 8.0;

/// Work that is done sooner than this, in seconds, would only flicker.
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
    /// The session's warnings about saving, as they were in the last frame.
    save_warnings: Vec<String>,
    working_since: Option<f64>,
}

impl Banners {
    /// Dismisses the notices that have been shown. Returns whether there were any.
    pub fn dismiss_seen(&mut self) -> bool {
        self.entries.extract_if(.., |entry| entry.first_shown.is_some()).count() > 0
    }

    pub fn add(&mut self, text: String, is_warning: bool) {
        self.entries.retain(|entry| entry.text != text);
        self.entries.push(Entry { text, is_warning, first_shown: None });
    }

    /// Shows each warning about saving until its cause is gone. It may be dismissed sooner, as closing warns again.
    fn follow_save_warnings(&mut self, session: &Session) {
        let present: Vec<_> = session.play().save_warnings().iter().map(words::notice).collect();
        let earlier = std::mem::replace(&mut self.save_warnings, present.clone());
        self.entries.retain(|entry| present.contains(&entry.text) || !earlier.contains(&entry.text));
        for text in present.into_iter().filter(|text| !earlier.contains(text)) {
            self.add(text, true);
        }
    }

    fn is_work_slow(&mut self, ctx: &Context, session: &Session, now: f64) -> bool {
        self.working_since = all_work(session).next().map(|_| self.working_since.unwrap_or(now));
        let wait = self.working_since.map(|since| since + QUICK_WORK_SECONDS - now);
        if let Some(wait) = wait.filter(|&wait| wait > 0.0) {
            ctx.request_repaint_after(Duration::from_secs_f64(wait));
        }
        wait.is_some_and(|wait| wait <= 0.0) && session.closing().is_none()
    }

    pub fn show(&mut self, ctx: &Context, page: Rect, corner: Align2, session: &Session) {
        let now = ctx.input(|input| input.time);
        self.follow_save_warnings(session);
        let shows_work = self.is_work_slow(ctx, session, now);
        if !shows_work && self.entries.is_empty() {
            return;
        }
        let area = Area::new(Id::unique("banners")).order(Order::Middle).fade_in(false);
        area.pivot(corner).fixed_pos(corner.pos_in_rect(&page)).show(ctx, |ui| {
            ui.set_width(page.width().min(WIDEST));
            ui.spacing_mut().item_spacing.y = space::TIGHT;
            if shows_work {
                frame(ui, Palette::of(ui).accent).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    for (index, work) in all_work(session).take(MOST_SHOWN).enumerate() {
                        work::show(ui, index, work);
                    }
                });
            }
            self.show_entries(ui, now);
        });
    }

    fn show_entries(&mut self, ui: &mut Ui, now: f64) {
        for index in (0..self.entries.len()).rev().take(MOST_SHOWN) {
            let Entry { text, is_warning, first_shown } = &mut self.entries[index];
            let seconds_left = *first_shown.get_or_insert(now) + NEWS_SECONDS - now;
            if !*is_warning {
                ui.ctx().request_repaint_after(Duration::from_secs_f64(seconds_left.max(0.0)));
            }
            let dismissed = ui.push_id(("notice", index), |ui| banner(ui, text, *is_warning)).inner;
            if dismissed || (!*is_warning && seconds_left <= 0.0) {
                self.entries.remove(index);
                ui.ctx().request_repaint();
            }
        }
    }
}

fn all_work(session: &Session) -> impl Iterator<Item = Work> {
    session.library().work().chain(session.solving_tables())
}

fn frame(ui: &Ui, colour: Color32) -> Frame {
    Frame::new()
        .fill(Palette::of(ui).page.blend(colour.gamma_multiply(0.14)))
        .stroke(Stroke::new(stroke::THIN, colour))
        .shadow(Shadow { offset: [0, 2], blur: 10, spread: 0, color: Color32::from_black_alpha(50) })
        .corner_radius(radius::CONTROL)
        .inner_margin(Margin::symmetric(10, 9))
}

/// Returns whether it was dismissed.
fn banner(ui: &mut Ui, text: &str, is_warning: bool) -> bool {
    let mut frame = frame(ui, if is_warning { OCHRE } else { Palette::of(ui).accent });
    frame.inner_margin.right = 34;
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        make_live(&Text::small(text).show(ui));
    });
    let corner = Rect::from_center_size(shown.response.rect.right_center() - vec2(17.0, 0.0), vec2(26.0, 26.0));
    Button::new("×").spoken(say!("dismiss")).size(text::HEADING).bare().at(ui, corner)
}
