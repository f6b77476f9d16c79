//! The slider and the buttons that move through a replay.

use egui::{Rect, Ui};
use rules::Direction;

use super::handle;
use crate::session::{Replay, ReplayCommand};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::tokens::height;
use crate::ui::widgets::{Button, Cut, Text, button_row, describe, slider};
use crate::ui::words::{self, say};

pub fn show(ui: &Ui, mut rail: Rect, replay: &Replay, page: Page) {
    let (cursor, moves) = (replay.cursor(), replay.saved().game.moves());
    let (place, buttons) = (rail.cut_top(height::LINE), rail.take_bottom(height::COMPACT));
    let text = say!("replay-place", made = cursor, moves);
    let time = (replay.saved().game.millis() > 0).then(|| words::duration(replay.standing().millis));
    let points = words::facts([say!("count-points", points = replay.standing().score)].into_iter().chain(time));
    let (left, right) = place.split_left_right_at_fraction(0.55);
    Text::small(&text).quiet().at(ui, left);
    Text::small(&points).quiet().right().at(ui, right);
    describe(ui, "place", place, || format!("{text}, {points}"));
    if let Some(cursor) = slider(ui, rail, &say!("replay-move"), cursor, moves, 0) {
        page.send(ReplayCommand::Seek(cursor));
    }
    let choices = [
        (Button::new(say!("replay-start")).tip(page.keys(Action::First)), Action::First),
        (Button::new("←").spoken(say!("replay-previous")), Action::Slide(Direction::Left)),
        (
            Button::new(if replay.is_playing() { say!("replay-pause") } else { say!("replay-play") })
                .key("play")
                .spoken(if replay.is_playing() { say!("replay-pause-spoken") } else { say!("replay-play-spoken") })
                .tip(page.keys(Action::PlayOrPause)),
            Action::PlayOrPause,
        ),
        (Button::new("→").spoken(say!("replay-next")), Action::Slide(Direction::Right)),
        (Button::new(say!("replay-end")).tip(page.keys(Action::Last)), Action::Last),
    ];
    if let Some(action) = button_row(ui, buttons, choices) {
        handle(action, page);
    }
}
