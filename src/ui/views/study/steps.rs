//! A line of the coach's: its present step on the board, and the buttons for all its steps.

use egui::{Color32, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use rules::{Direction, Turn};

use crate::session::{BoardEvent, LineCommand, Lines};
use crate::ui::animation::Animation;
use crate::ui::announce::turn_in_words;
use crate::ui::board::{BoardView, paint_tile};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, radius, space, stroke};
use crate::ui::widgets::{Button, Cut, announce, columns, describe, square_at};
use crate::ui::words::{self, ARROWS, say};

/// About how wide a letter is on a button.
const LETTER_WIDTH: f32 = 6.0;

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

/// Shows the way to the start, play or pause, each step, and the tile that they make.
pub(super) fn list(ui: &Ui, rect: Rect, lines: &Lines, page: Page) {
    let (line, played) = (lines.line(), lines.step());
    let (mut steps, has_tile) = (rect, f32::from(line.promise().is_some()));
    let (made, transport) = if rect.height() > height::TWO_CONTROLS + space::GAP {
        let made = steps.cut_bottom(has_tile * (rect.height() / 5.0).min(height::CARD));
        let transport = steps.cut_top(height::CONTROL);
        steps = steps.inset_y(space::TIGHT);
        (made, transport)
    } else {
        let made = steps.cut_right(has_tile * (height::PICTURE + space::TIGHT)).cut_right(height::PICTURE);
        (made, steps.take_bottom(height::CONTROL))
    };

    controls(ui, transport, lines, page);
    let longest = Direction::ALL.map(|way| words::direction(way).chars().count()).into_iter().fold(5, usize::max);
    for ((number, turn), cell) in (1..).zip(line.turns()).zip(cells(steps, line.turns().len())) {
        let (arrow, direction) = (ARROWS[turn.direction], words::direction(turn.direction));
        let has_room = cell.width() >= height::COMPACT + LETTER_WIDTH * longest as f32;
        let button = Button::new(if has_room { format!("{arrow} {direction}") } else { arrow.to_owned() });
        if button.spoken(say!("line-step", number, direction)).chosen(number == played).at(ui, cell) {
            page.send(LineCommand::Seek(number));
        }
        if number == played {
            ui.painter().rect_stroke(
                cell,
                radius::CONTROL,
                Stroke::new(stroke::THICK, Palette::of(ui).accent),
                StrokeKind::Inside,
            );
        }
    }
    if let Some(promise) = line.promise() {
        paint_tile(ui, square_at(made.center(), made.size().min_elem()), promise.tile, 1.0, false);
        describe(ui, "made", made, || say!("line-makes", tile = promise.tile));
    }
    let step = played.checked_sub(1).map(|index| turn_in_words(&line.turns()[index]));
    announce(ui, "step", Rect::from_min_size(rect.min, Vec2::splat(1.0)), &step.unwrap_or_else(|| say!("line-start")));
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

/// Gives cells in reading order, in as few columns as leave each a row's height.
fn cells(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let most_rows = (((rect.height() + space::TIGHT) / (height::ROW + space::TIGHT)) as usize).max(1);
    let columns = count.div_ceil(most_rows);
    let pitch = (rect.size() + Vec2::splat(space::TIGHT)) / vec2(columns as f32, count.div_ceil(columns) as f32);
    let pitch = vec2(pitch.x, pitch.y.min(height::CONTROL + space::TIGHT));
    (0..count).map(move |index| {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(rect.min + place * pitch, pitch - Vec2::splat(space::TIGHT))
    })
}
