//! The climb to the goal: each tile with the move that made it, against the player's best.

use egui::{Align2, Rect, Ui};
use rules::{Tile, TileMade};

use crate::ui::board::{paint_outline, paint_tile};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, radius, space};
use crate::ui::widgets::{Cut, Text, card_at, describe, square_at};
use crate::ui::words::{self, say};

const MOST_ROWS: u8 = 6;

pub fn show(ui: &Ui, rect: Rect, page: Page) {
    let (palette, play) = (Palette::of(ui), page.session.play());
    let (game, mut room) = (&play.current().game, card_at(ui, rect));
    let (records, goal) = (play.records(game.shape(), play.mode()), game.shape().goal());
    let next = Tile::from_exponent(game.board().top_exponent() + 1).max(TileMade::FIRST);
    let top = next.max(goal).exponent();
    let exponents = TileMade::FIRST.exponent().max(top.saturating_sub(MOST_ROWS - 1))..=top;
    let pitch = room.height() / exponents.len() as f32;
    let side = (pitch - space::MARGIN).min(height::PICTURE).min(room.width() * 0.26);

    for tile in exponents.rev().map(Tile::from_exponent) {
        let moves_in = |list: &[TileMade]| list.iter().find(|made| made.tile == tile).map(|made| made.moves);
        let (moves, best) = (moves_in(game.tiles_made()), moves_in(&records.fastest));
        let title = match moves {
            Some(number) => Some(say!("climb-move", number)),
            None if tile == goal && tile >= next => Some(say!("climb-goal")),
            None => (tile == next).then(|| say!("climb-next")),
        };
        // The records have this game already, so a tile that equals them has set them.
        let (remark, colour) = match best {
            Some(_) if moves == best && records.games > 1 => (Some(say!("climb-record")), palette.good),
            Some(number) if moves != best => (Some(say!("climb-best", number)), palette.quiet),
            _ => ((tile >= next).then(|| say!("climb-unmade")), palette.quiet),
        };

        let line = room.cut_top(pitch);
        let mut words = line;
        let place = square_at(words.cut_left(side + space::PAD).cut_left(side).center(), side);
        if tile.exponent() < top {
            let rung = place.bottom() + space::GAP - pitch..=place.top() - space::GAP;
            let rung = Rect::from_x_y_ranges(place.center().x - 1.0..=place.center().x + 1.0, rung);
            ui.painter().rect_filled(
                rung,
                radius::DOT,
                if tile < next { palette.tile(tile).fill } else { palette.raised },
            );
        }
        match tile.cmp(&next) {
            std::cmp::Ordering::Less => paint_tile(ui, place, tile, 1.0, tile >= goal),
            std::cmp::Ordering::Equal => paint_outline(ui, place, tile, palette.accent),
            std::cmp::Ordering::Greater => paint_outline(ui, place, tile, palette.quiet),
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
