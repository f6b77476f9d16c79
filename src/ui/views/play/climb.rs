//! The climb to the goal: each tile with the move or the time that made it, against the player's best.

use std::cmp::Ordering;

use egui::{Align2, Color32, Rect, Ui};
use rules::{Tile, TileMade};
use store::Medal;

use crate::session::Race;
use crate::ui::board::{paint_outline, paint_tile};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, radius, space, stroke};
use crate::ui::views::medal;
use crate::ui::widgets::{Cut, Text, card_at, describe, square_at};
use crate::ui::words::{self, say};

const MOST_RUNGS: u8 = 6;

/// What is written beside a tile.
struct Rung {
    title: Option<String>,
    remark: Option<String>,
    colour: Color32,
}

fn find(tiles_made: &[TileMade], tile: Tile) -> Option<TileMade> {
    tiles_made.iter().copied().find(|made| made.tile == tile)
}

pub fn of_game(ui: &Ui, rect: Rect, page: Page) {
    let (palette, play) = (Palette::of(ui), page.session.play());
    let game = &play.current().game;
    let (records, goal) = (play.records(game.shape(), play.mode()), game.shape().goal());
    let next = Tile::from_exponent(game.board().top_exponent() + 1).max(TileMade::FIRST);
    show(ui, rect, next.max(goal), next, goal, |tile| {
        let (made, best) = (find(game.tiles_made(), tile), find(&records.fastest, tile).map(|best| best.moves));
        let moves = made.map(|made| made.moves);
        let won = Medal::ALL.into_iter().find(|won| won.tile() == tile && play.daily_counts());
        let title = match moves {
            Some(number) => Some(say!("climb-move", number)),
            None if won.is_some() => won.map(medal::name),
            None if tile == goal && tile >= next => Some(say!("climb-goal")),
            None => (tile == next).then(|| say!("climb-next")),
        };
        // The records have this game already, so a tile that equals them has set them.
        let (remark, colour) = match (best, made) {
            (Some(_), _) if moves == best && records.games > 1 => (Some(say!("climb-record")), palette.good),
            (Some(number), _) if moves != best => (Some(say!("climb-best", number)), palette.quiet),
            (_, Some(made)) => (won.map(medal::name).or(words::time_taken(made.millis)), palette.quiet),
            _ if tile < next => {
                (game.board().tiles().any(|(_, one)| one == tile).then(|| say!("climb-given")), palette.quiet)
            }
            _ => (title.is_some().then(|| say!("climb-unmade")), palette.quiet),
        };
        Rung { title, remark, colour }
    });
}

pub fn of_race(ui: &Ui, rect: Rect, race: &Race, page: Page) {
    let (palette, board) = (Palette::of(ui), page.session.play().current().game.board());
    let next = Tile::from_exponent(board.top_exponent() + 1).max(TileMade::FIRST.min(race.target));
    show(ui, rect, race.target, next, board.shape().goal(), |tile| {
        let [now, best] = [&race.splits[..], &race.best[..]].map(|splits| find(splits, tile).map(|split| split.millis));
        let (remark, colour) = match (now, best) {
            (Some(now), Some(best)) => {
                (Some(words::time_difference(now, best)), if now <= best { palette.good } else { palette.danger })
            }
            (None, Some(best)) => {
                (Some(say!("labelled", label = say!("best"), value = words::race_time(best))), palette.quiet)
            }
            (now, None) => (now.is_none().then(|| say!("climb-unmade")), palette.quiet),
        };
        Rung { title: now.map(words::race_time), remark, colour }
    });
}

/// Shows as many tiles from `top` down as there is room for. Those from `next` up are still to be made.
fn show(ui: &Ui, rect: Rect, top: Tile, next: Tile, goal: Tile, rung_of: impl Fn(Tile) -> Rung) {
    let (palette, mut room) = (Palette::of(ui), card_at(ui, rect));
    let rungs = ((room.height() / height::PICTURE) as u8).clamp(1, MOST_RUNGS);
    let exponents = TileMade::FIRST.min(top).exponent().max(top.exponent().saturating_sub(rungs - 1))..=top.exponent();
    let pitch = room.height() / exponents.len() as f32;
    let side = (pitch - space::PAD).min(height::PICTURE).min(room.width() * 0.26);

    for tile in exponents.rev().map(Tile::from_exponent) {
        let (line, Rung { title, remark, colour }) = (room.cut_top(pitch), rung_of(tile));
        let mut words = line;
        let place = square_at(words.cut_left(side + space::PAD).cut_left(side).center(), side);
        if tile < top {
            let between = place.bottom() + space::TIGHT - pitch..=place.top() - space::TIGHT;
            let link = Rect::from_x_y_ranges(place.x_range().shrink(side / 2.0 - stroke::MEDIUM), between);
            ui.painter().rect_filled(
                link,
                radius::DOT,
                if tile < next { palette.tile(tile).fill } else { palette.raised },
            );
        }
        match tile.cmp(&next) {
            Ordering::Less => paint_tile(ui, place, tile, 1.0, tile >= goal),
            Ordering::Equal => paint_outline(ui, place, tile, palette.accent),
            Ordering::Greater => paint_outline(ui, place, tile, palette.quiet),
        }
        let has_both = title.is_some() && remark.is_some();
        let [upper, lower] = if has_both { [words.cut_top(pitch / 2.0), words] } else { [words; 2] };
        let [low, high] = if has_both { [Align2::LEFT_BOTTOM, Align2::LEFT_TOP] } else { [Align2::LEFT_CENTER; 2] };
        Text::body(title.as_deref().unwrap_or_default()).bold().align(low).at(ui, upper);
        Text::small(remark.as_deref().unwrap_or_default()).colour(colour).align(high).at(ui, lower);
        let value = words::facts(title.into_iter().chain(remark));
        describe(ui, &format!("climb {tile}"), line, || say!("labelled", label = tile, value = value.as_str()));
    }
}
