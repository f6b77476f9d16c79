//! The strip over a game's story: its large tiles, when the corner was held, and a badge for each card.

use coach::{Card, Course, Story, Theme};
use egui::{Color32, Pos2, Rangef, Rect, Stroke, Ui, lerp, pos2};
use rules::Game;

use crate::ui::palette::Palette;
use crate::ui::theme::semibold;
use crate::ui::tokens::{height, opacity, radius, space, stroke, text};
use crate::ui::widgets::{Button, Cut, Text, describe, fits, inside, square_at};
use crate::ui::words::{self, say};

pub const HEIGHT: f32 = height::PICTURE;

/// The diameter of a card's badge.
const BADGE: f32 = 20.0;

/// Returns the number of the card whose badge was clicked.
pub fn show(ui: &mut Ui, mut rest: Rect, game: &Game, story: &Story, chosen: Option<usize>) -> Option<usize> {
    let (rail, span) = (rest.cut_bottom(height::ROW).inset_y(space::TIGHT), rest.x_range());
    let x = |moves: usize| lerp(span, (moves as f32 / game.moves().max(1) as f32).min(1.0));
    tiles(ui, rest, game, x);
    let mut places = Vec::from_iter(story.cards.iter().map(|card| x(card.index)));
    spread_out(&mut places, span.shrink(BADGE / 2.0));
    ui.painter().rect_filled(rail, radius::CHIP, Palette::of(ui).raised);
    if let Some(course) = &story.course {
        corner(ui, rail, course, &places, x);
        describe(ui, "course", rail, || say!("gist-held", held = course.moves_held(), moves = game.moves()));
    }
    let mut clicked = None;
    for (number, (card, place)) in story.cards.iter().zip(places).enumerate() {
        if badge(ui, pos2(place, rail.center().y), card, game, number, Some(number) == chosen) {
            clicked = Some(number);
        }
    }
    clicked
}

/// Draws a bar in each large tile's colour for as long as it was the biggest.
fn tiles(ui: &Ui, mut rect: Rect, game: &Game, x: impl Fn(usize) -> f32) {
    let (bars, mut right) = (rect.cut_bottom(height::RAIL), rect.right());
    for made in game.tiles_made().iter().rev() {
        let (span, label) = (Rangef::new(x(made.moves), right), words::tile_label(made.tile));
        let colour = Palette::of(ui).tile(made.tile).fill;
        ui.painter().rect_filled(Rect::from_x_y_ranges(span, bars.y_range()), radius::DOT, colour);
        if fits(ui, span.span(), &label, semibold(text::FINE)) {
            Text::new(&label, text::FINE).semibold().quiet().at(ui, Rect::from_x_y_ranges(span, rect.y_range()));
        }
        right = (span.min - space::HAIR).max(rect.left());
    }
}

/// Colours the rail by whether the biggest tile was in a corner, and names each colour where it has most room.
fn corner(ui: &Ui, rail: Rect, course: &Course, badges: &[f32], x: impl Fn(usize) -> f32) {
    let palette = Palette::of(ui);
    let tint = |colour: Color32| palette.card.blend(colour.gamma_multiply(2.0 * opacity::TINT));
    let held = Vec::from_iter(course.spells.iter().map(|spell| Rangef::new(x(spell.start), x(spell.end))));
    let (starts, ends) = (held.iter().map(|span| span.max), held.iter().map(|span| span.min));
    let out = [rail.left()].into_iter().chain(starts).zip(ends.chain([rail.right()]));
    let out = Vec::from_iter(out.map(|(start, end)| Rangef::new(start, end)));
    ui.painter().rect_filled(rail, radius::DOT, tint(palette.danger));
    for &span in &held {
        ui.painter().rect_filled(Rect::from_x_y_ranges(span, rail.y_range()), 0, tint(palette.good));
    }
    for (spans, name) in [(held, say!("story-in-corner")), (out, say!("story-out-of-corner"))] {
        let clear = spans.into_iter().flat_map(|span| between_badges(span, badges));
        let widest = clear.max_by(|a, b| a.span().total_cmp(&b.span()));
        if let Some(span) = widest.filter(|span| fits(ui, span.span(), &name, semibold(text::FINE))) {
            Text::new(&name, text::FINE).semibold().centred().at(ui, Rect::from_x_y_ranges(span, rail.y_range()));
        }
    }
}

fn between_badges(span: Rangef, badges: &[f32]) -> impl Iterator<Item = Rangef> {
    let starts = [span.min].into_iter().chain(badges.iter().map(|badge| badge + BADGE * 0.7));
    let ends = badges.iter().map(|badge| badge - BADGE * 0.7).chain([span.max]);
    starts.zip(ends).map(move |(start, end)| Rangef::new(start.max(span.min), end.min(span.max)))
}

/// Returns whether it was clicked.
fn badge(ui: &mut Ui, centre: Pos2, card: &Card, game: &Game, number: usize, is_chosen: bool) -> bool {
    let (palette, place) = (Palette::of(ui), square_at(centre, BADGE));
    let (title, when) = (words::card_title(card, game), say!("review-move", number = card.index + 1));
    let spoken = say!("review-moment-spoken", number = number + 1, title, place = when);
    let button = Button::new("").bare().key("card").spoken(&spoken).tip(title).chosen(is_chosen);
    let is_clicked = inside(ui, &spoken, place, |ui| button.at(ui, place));
    let fill = if card.theme == Theme::WellPlayed { palette.good } else { palette.danger };
    let (size, ring) = if is_chosen { (BADGE / 2.0 + space::HAIR, palette.text) } else { (BADGE / 2.0, palette.card) };
    ui.painter().circle(centre, size, fill, Stroke::new(stroke::THICK, ring));
    Text::caption(&words::number(number + 1)).bold().colour(palette.page).centred().at(ui, place);
    is_clicked
}

/// Keeps badges off each other and within the strip. They crowd at the end of a long game.
fn spread_out(places: &mut [f32], span: Rangef) {
    let (count, pitch, mut least) = (places.len(), BADGE + space::TIGHT, span.min);
    for (index, place) in places.iter_mut().enumerate() {
        *place = place.min(span.max - pitch * (count - 1 - index) as f32).max(least);
        least = *place + pitch;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn badges_that_crowd_at_either_end_stay_apart_and_within_the_strip() {
        let span = Rangef::new(0.0, 240.0);
        for end in [span.min, span.max] {
            let mut places = [end; 3];
            spread_out(&mut places, span);
            assert!(places.iter().all(|&place| span.contains(place)), "{places:?}");
            assert!(places.windows(2).all(|pair| pair[1] - pair[0] >= BADGE), "{places:?}");
        }
    }
}
