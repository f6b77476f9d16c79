//! A line of the coach's: its present step on the board, and the buttons for all its steps.

use egui::{Color32, Rect, Shape, Stroke, Ui, Vec2, vec2};
use rules::Turn;

use crate::session::{BoardEvent, LineCommand, Lines};
use crate::ui::animation::Animation;
use crate::ui::announce::turn_in_words;
use crate::ui::board::BoardView;
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::height;
use crate::ui::widgets::{Button, Cut, announce, columns, split};
use crate::ui::words::{self, ARROWS, say};

/// Paints the board, with rings on the tiles that matter and an arrow for the next slide.
pub(super) fn on_board(ui: &Ui, view: &BoardView, lines: &Lines, colour: Color32, page: Page) {
    let (id, now) = (ui.scope_id().with("arrival"), ui.input(|input| input.time));
    let seen = ui.data(|data| data.get_temp::<(Option<Turn>, f64)>(id));
    let since = seen.filter(|&(arrival, _)| arrival == lines.arrival()).map_or(now, |(_, since)| since);
    ui.data_mut(|data| data.insert_temp(id, (lines.arrival(), since)));
    let mut animation = Animation::default();
    animation.note(lines.arrival().map_or(BoardEvent::Jumped, BoardEvent::Moved), since);
    let moved = animation.advance(ui.ctx(), page.session.settings().animation);

    view.paint(ui, &moved);
    if !moved.is_sliding() {
        view.ring(ui, lines.line().rings(lines.step()), colour);
        if let Some(next) = lines.line().turns().get(lines.step()) {
            view.point(ui, next.direction, colour);
        }
    }
}

/// Shows the way to the start, play or pause, and each step.
pub(super) fn list(ui: &Ui, mut rect: Rect, lines: &Lines, page: Page) {
    let turns = lines.line().turns();
    controls(ui, rect.take_left(height::TWO_CONTROLS), lines, page);
    for ((number, turn), cell) in (1..).zip(turns).zip(split(rect, &vec![1.0; turns.len()])) {
        let spoken = say!("line-step", number, direction = words::direction(turn.direction));
        let is_played = number == lines.step();
        if Button::new(ARROWS[turn.direction]).spoken(spoken).chosen(is_played).primary(is_played).at(ui, cell) {
            page.send(LineCommand::Seek(number));
        }
    }
}

/// Tells a screen reader of the step that has just been played.
pub(super) fn tell(ui: &Ui, place: Rect, lines: &Lines) {
    let step = lines.step().checked_sub(1).map(|index| turn_in_words(&lines.line().turns()[index]));
    announce(ui, "step", Rect::from_min_size(place.min, Vec2::splat(1.0)), &step.unwrap_or_else(|| say!("line-start")));
}

/// The signs are painted, since the fonts have none like them.
fn controls(ui: &Ui, rect: Rect, lines: &Lines, page: Page) {
    let ([start, play], palette) = (columns(rect), Palette::of(ui));
    let triangle = |centre: egui::Pos2, way: f32, ink| {
        let corners = [vec2(-4.0 * way, -6.0), vec2(6.0 * way, 0.0), vec2(-4.0 * way, 6.0)];
        ui.painter().add(Shape::convex_polygon(corners.map(|corner| centre + corner).into(), ink, Stroke::NONE));
    };
    let bar = |centre, ink| ui.painter().rect_filled(Rect::from_center_size(centre, vec2(3.0, 12.0)), 1.0, ink);

    if Button::new("").spoken(say!("line-rewind")).tip(say!("line-rewind")).at(ui, start) {
        page.send(LineCommand::Seek(0));
    }
    bar(start.center() - vec2(6.0, 0.0), palette.text);
    triangle(start.center() + vec2(2.0, 0.0), -1.0, palette.text);

    let name = if lines.is_playing() { say!("replay-pause") } else { say!("line-play") };
    let tip = say!("labelled", label = name, value = page.keys(Action::PlayOrPause));
    if Button::new("").key("play").spoken(name).tip(tip).at(ui, play) {
        page.send(LineCommand::TogglePlayback);
    }
    if lines.is_playing() {
        for x in [-3.0, 3.0] {
            bar(play.center() + vec2(x, 0.0), palette.accent);
        }
    } else {
        triangle(play.center(), 1.0, palette.accent);
    }
}
