//! The second panel of a wide window: the race, the calendar, or this game's tiles against the best.

use egui::{Rect, Ui};

use super::climb;
use crate::session::{Pondering, Race};
use crate::ui::page::Page;
use crate::ui::tokens::{height, text};
use crate::ui::views::calendar::Calendar;
use crate::ui::views::{splits, values};
use crate::ui::widgets::{Cut, Text, card, describe, heading, note, row, scrolling};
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
        scrolling(ui, "side", rect, |ui| {
            card(ui, "clock", |ui| clock(ui, &race, game.moves()));
            card(ui, "splits", |ui| splits::of_race(ui, &race));
        });
    } else if play.daily_counts() {
        scrolling(ui, "side", rect, |ui| card(ui, "calendar", |ui| calendar.show(ui, page)));
    } else {
        climb::show(ui, rect, page);
    }
}

fn clock(ui: &mut Ui, race: &Race, moves: usize) {
    let time = words::race_time(race.millis);
    let mut figure = row(ui, height::PICTURE + height::LINE);
    let pace = figure.cut_bottom(height::LINE);
    Text::new(&time, text::DISPLAY).bold().centred().at(ui, figure);
    describe(ui, "time", figure, || say!("labelled", label = say!("time"), value = time));
    Text::small(&words::pace(moves, race.millis)).quiet().centred().at(ui, pace);
}
