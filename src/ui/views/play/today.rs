//! What else there is to play today, at the bottom of a tall panel: the Daily and the next challenge.

use egui::{Align, Layout, Rect, Ui, UiBuilder};
use rules::{Mode, Shape};
use store::Medal;

use crate::session::PlayCommand;
use crate::ui::board::paint_outline;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, space};
use crate::ui::views::{calendar, learn, medal};
use crate::ui::widgets::{Text, link_card};
use crate::ui::words::{self, say};

/// The heading and two cards need this much.
const HEIGHT: f32 = height::LINE + 2.0 * (height::CARD + space::GAP);

pub fn show(ui: &mut Ui, rect: Rect, page: Page) {
    let play = page.session.play();
    // Nothing is to draw the eye away from a race.
    if rect.height() < HEIGHT || play.race().is_some() {
        return;
    }
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("today").max_rect(rect).layout(Layout::bottom_up(Align::Min)));
    learn::next_challenge(ui, page);
    if !play.daily_counts() {
        let won = play.daily_results().get(&play.today()).and_then(|result| result.medal());
        let hope = || say!("medal-at", medal = medal::name(Medal::Bronze), tile = Medal::Bronze.tile());
        let detail = won.map(medal::name).or_else(|| calendar::streak(page)).unwrap_or_else(hope);
        let (picture, is_clicked) = link_card(ui, &words::mode(Mode::Daily), &detail);
        match won {
            Some(won) => medal::paint(ui, picture, won),
            None => paint_outline(ui, picture, Medal::Bronze.tile(), Palette::of(ui).quiet),
        }
        page.send_any(is_clicked.then_some(PlayCommand::Resume(Shape::Four, Mode::Daily)));
    }
    Text::small(&say!("path-today")).semibold().quiet().show(ui);
}
