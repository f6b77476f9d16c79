//! The game's name, which leads to the choice of another, and its figures.

use egui::{CursorIcon, Rect, Role, Sense, Ui, WidgetInfo};
use rules::Mode;
use store::GameKind;

use super::guide;
use super::layout::Layout;
use crate::session::{Activity, Command};
use crate::ui::animation::AnimationFrame;
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::semibold;
use crate::ui::tokens::{height, radius, space, text, width};
use crate::ui::widgets::{CARET_WIDTH, Cut, Text, caret, columns, fits, focus_ring, stat, stat_with_gain};
use crate::ui::words::{self, say};

pub fn show(ui: &Ui, layout: &Layout, page: Page, frame: &AnimationFrame) {
    let (mut name, play) = (layout.header, page.session.play());
    if play.mode() == Mode::Guided && !layout.is_panel {
        return guide::strip(ui, name, play);
    }
    let figures = match layout.is_panel {
        true => name.take_bottom((name.height() * 0.42).round()),
        false => name.take_right((name.width() * 0.54).min(width::PANEL)),
    };
    title(ui, name, page);
    match play.mode() {
        Mode::Guided => guide::strip(ui, figures, play),
        _ => scores(ui, figures, layout.side.is_some(), page, frame),
    }
}

fn title(ui: &Ui, rect: Rect, page: Page) {
    let (palette, saved) = (Palette::of(ui), page.session.play().current());
    let mode = saved.target().map_or_else(|| words::mode(saved.mode()), |tile| say!("sprint-to", tile));
    let game = words::facts([saved.game.shape().to_string(), words::mode_and_kind(mode, saved.kind)]);
    let response = ui.interact(rect, ui.scope_id().with("title"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, say!("choose-another", game)));
    let surround = rect.inset(-space::TIGHT, -space::HAIR);
    if response.hovered() {
        ui.painter().rect_filled(surround, radius::CONTROL, palette.card);
    }
    let size = if rect.height() < height::PICTURE { text::SMALL } else { text::BODY };
    let (mut name, is_short) = (rect, fits(ui, rect.width() - CARET_WIDTH, &game, semibold(size)));
    let mut line = name.cut_bottom(if is_short { height::LINE } else { 2.2 * size });
    line.cut_right(CARET_WIDTH);
    Text::new("2048", (name.height() * 0.95).min(text::DISPLAY)).bold().at(ui, name);
    let placed = Text::new(&game, size).semibold().colour(palette.accent).at(ui, line);
    caret(ui, placed.right_center(), palette.accent);
    focus_ring(ui, &response, surround);
    let tip = say!("labelled", label = say!("choose-heading"), value = page.keys(Action::Open(Activity::Choose)));
    if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tip).clicked() {
        page.send(Command::Open(Activity::Choose));
    }
}

/// A race's clock takes the place of the best score, unless a panel shows it.
fn scores(ui: &Ui, rect: Rect, has_side: bool, page: Page, frame: &AnimationFrame) {
    let play = page.session.play();
    let game = &play.current().game;
    let [score, second] = columns(rect);
    let gain = frame.floating.map(|(points, progress)| (format!("+{}", words::number(points)), progress));
    stat_with_gain(ui, score, &say!("score"), &words::number(game.score()), gain);
    match play.race() {
        Some(race) if !has_side => stat(ui, second, &say!("time"), &words::race_time(race.millis)),
        None if play.current().kind != GameKind::Practice => {
            stat(ui, second, &say!("best"), &words::number(play.records(game.shape(), play.mode()).best_score))
        }
        _ => stat(ui, second, &say!("moves"), &words::number(game.moves())),
    }
}
