//! The row of tabs above every view.

use egui::{Rect, Role, Ui, WidgetInfo, pos2, vec2};

use super::palette::Palette;
use super::theme::semibold;
use super::tokens::{height, text};
use super::widgets::{Cut, Text, clickable, row, text_width};
use super::words::{self, say};
use crate::session::{Activity, Session};

pub const TABS: [Activity; 6] =
    [Activity::Play, Activity::Records, Activity::History, Activity::Analyse, Activity::Learn, Activity::Settings];

pub const fn tab_of(activity: Activity) -> Activity {
    match activity {
        Activity::Choose => Activity::Play,
        Activity::Replay => Activity::History,
        Activity::Exercise | Activity::Help => Activity::Learn,
        tab => tab,
    }
}

/// Returns the tab that was clicked.
pub fn show(ui: &mut Ui, session: &Session) -> Option<Activity> {
    let palette = Palette::of(ui);
    let bar = row(ui, height::COMPACT);
    let font = semibold(if bar.width() < 380.0 { text::SMALL } else { text::BODY });
    let width = |view: Activity| text_width(ui, &words::tab(view), font.clone());
    let spacing = ((bar.width() - TABS.iter().map(|&view| width(view)).sum::<f32>()) / 5.0).min(24.0);

    let mut clicked = None;
    let mut left = bar.left();
    for view in TABS {
        if view == Activity::Settings {
            left = bar.right() - width(view);
        }
        let text_rect = Rect::from_min_size(pos2(left, bar.top()), vec2(width(view) + 0.5, bar.height()));
        left += width(view) + spacing;
        let (chosen, name) = (view == tab_of(session.activity()), words::tab(view));
        let info = || WidgetInfo::labeled(Role::Tab, true, &name);
        let response = clickable(ui, text_rect.inset_x(-spacing / 2.0), ui.scope_id().with(view), info);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(chosen));
        let colour = if chosen || response.hovered() { palette.text } else { palette.quiet };
        Text::new(&name, font.size).semibold().colour(colour).at(ui, text_rect);
        if chosen {
            ui.painter().rect_filled(text_rect.with_min_y(bar.bottom() - 3.0), 1.5, palette.accent);
        } else if view == Activity::Learn && session.progress().has_due_puzzles() {
            ui.painter().circle_filled(text_rect.right_top() + vec2(3.5, 8.0), 2.8, palette.accent);
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(say!("puzzles-waiting")));
        }
        clicked = clicked.or(response.clicked().then_some(view));
    }
    clicked
}
