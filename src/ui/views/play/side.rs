//! The second panel of a wide window: the race, the calendar, or this game's tiles against the best.

use egui::{Rect, Ui};

use super::climb;
use crate::session::{Pondering, Race};
use crate::ui::page::Page;
use crate::ui::tokens::{height, text, width};
use crate::ui::views::calendar::Calendar;
use crate::ui::views::values;
use crate::ui::widgets::{Cut, Text, card, describe, heading, inside, note, row, scrolling};
use crate::ui::words::{self, say};

pub fn show(ui: &mut Ui, rect: Rect, calendar: &mut Calendar, page: Page) {
    let (play, playing) = (page.session.play(), page.session.playing());
    let game = &play.current().game;
    if let Some(appraisal) = playing.hint().and_then(Pondering::latest).filter(|_| playing.shows_hint_values()) {
        scrolling(ui, "side", rect, |ui| {
            card(ui, "hint", |ui| {
                heading(ui, &say!("hint"));
                let advised = page.session.playing().hint().and_then(Pondering::hint).map(|hint| hint.direction);
                values::bars(ui, appraisal, game.shape(), advised, None);
                note(ui, &words::meaning(appraisal, page.session.playing().hint().is_some_and(Pondering::is_thinking)));
            })
        });
    } else if let Some(race) = play.race() {
        let rest = below_card(ui, rect, "clock", |ui| clock(ui, &race, game.moves()));
        climb::of_race(ui, rest, &race, page);
    } else if play.daily_counts() {
        let rest = below_card(ui, rect, "calendar", |ui| calendar.show(ui, page));
        if rest.height() >= height::SMALL_PLOT {
            climb::of_game(ui, rest, page);
        }
    } else {
        climb::of_game(ui, rect, page);
    }
}

/// Shows a card at the top of `rect`, and returns what is left of that.
fn below_card(ui: &mut Ui, rect: Rect, name: &str, contents: impl FnOnce(&mut Ui)) -> Rect {
    inside(ui, "side", rect, |ui| {
        card(ui, name, contents);
        rect.with_min_y(ui.cursor().top())
    })
}

fn clock(ui: &mut Ui, race: &Race, moves: usize) {
    let time = words::race_time(race.millis);
    let mut figure = row(ui, height::PICTURE + height::LINE);
    let pace = figure.cut_bottom(height::LINE);
    Text::new(&time, if figure.width() < width::GROUP { text::BANNER } else { text::DISPLAY })
        .bold()
        .centred()
        .at(ui, figure);
    describe(ui, "time", figure, || say!("labelled", label = say!("time"), value = time));
    Text::small(&words::pace(moves, race.millis)).quiet().centred().at(ui, pace);
}
