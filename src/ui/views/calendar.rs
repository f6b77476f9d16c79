//! The Daily's results, a month at a time.

use egui::{Rect, Role, StrokeKind, Ui, WidgetInfo, vec2};
use jiff::civil::Date;
use rules::Board;
use store::{Day, DayResult};

use super::medal;
use crate::session::Play;
use crate::ui::page::{Page, Request};
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, radius, space, stroke, text};
use crate::ui::widgets::{Button, Cut, Text, clickable, note, row, square_at};
use crate::ui::words::{self, DateStyle, say};

#[derive(Default)]
pub struct Calendar {
    /// The day whose result is shown, in the month that is shown. `None` is today.
    chosen: Option<Date>,
}

fn result_in_words(play: &Play, day: Day) -> Option<String> {
    let result = play.daily_results().get(&day)?;
    let tile = result.biggest_tile.map(|tile| say!("ending-tile", tile));
    let facts =
        [Some(say!("count-points", points = result.score)), tile, Some(say!("count-moves", moves = result.moves))];
    Some(words::facts(result.medal().map(medal::name).into_iter().chain(facts.into_iter().flatten())))
}

pub fn shared_words(play: &Play, day: Day) -> Option<String> {
    Some(say!("daily-shared", date = day.to_string(), result = result_in_words(play, day)?))
}

/// To send to a friend. The last board is coarse, and gives away no new tile of the game.
pub fn shared_result(play: &Play, day: Day) -> Option<String> {
    let squares = play.daily_results().get(&day)?.last_board().map(|board| coloured_squares(&board));
    Some(shared_words(play, day).into_iter().chain(squares).collect::<Vec<_>>().join("\n"))
}

/// Each colour stands for two tiles, and is near theirs.
fn coloured_squares(board: &Board) -> String {
    const COLOURS: [char; 7] = ['⬛', '⬜', '🟧', '🟥', '🟪', '🟦', '🟩'];
    let square = |&exponent: &u8| COLOURS[usize::from(exponent.div_ceil(2)).min(COLOURS.len() - 1)];
    let rows = board.exponents().chunks(board.shape().columns()).map(|row| row.iter().map(square).collect::<String>());
    rows.collect::<Vec<_>>().join("\n")
}

pub fn streak(page: Page) -> Option<String> {
    let days = page.session.play().daily_streak();
    (days > 0).then(|| say!("daily-streak", days))
}

impl Calendar {
    pub fn show(&mut self, ui: &mut Ui, page: Page) {
        let (play, today) = (page.session.play(), page.session.clock().today());
        let chosen = self.chosen.unwrap_or(today);
        self.month_bar(ui, chosen, today, play);
        self.days(ui, chosen, today, play);
        let date = words::civil_date(chosen, DateStyle::Day);
        let result = result_in_words(play, Day(chosen)).unwrap_or_else(|| say!("daily-not-played"));
        note(ui, &say!("labelled", label = date, value = result));
        if let Some(text) = shared_result(play, Day(chosen)) {
            let rect = row(ui, height::COMPACT);
            if Button::new(say!("copy-result")).spoken(say!("copy-result-of", date)).at(ui, rect) {
                ui.ctx().copy_text(text);
                page.request(Request::Tell(say!("result-copied")));
            }
        }
    }

    fn month_bar(&mut self, ui: &mut Ui, chosen: Date, today: Date, play: &Play) {
        let mut name = row(ui, height::ROW);
        let (left, right) = (name.take_left(height::COMPACT), name.take_right(height::COMPACT));
        Text::body(&words::civil_date(chosen, DateStyle::Month)).semibold().centred().spoken("month").at(ui, name);
        let played = || play.daily_results().keys().map(|day| day.0).chain([today]);
        let before = chosen.first_of_month().yesterday().ok().filter(|&day| played().any(|played| played <= day));
        let after = chosen.last_of_month().tomorrow().ok().filter(|&day| played().any(|played| played >= day));
        let arrows = [("←", say!("month-before"), before, left), ("→", say!("month-after"), after, right)];
        for (arrow, spoken, day, cell) in arrows {
            if Button::new(arrow).spoken(spoken).enabled(day.is_some()).at(ui, cell) {
                self.chosen = day;
            }
        }
    }

    /// A day that was played has the colour of its biggest tile, and its medal.
    fn days(&mut self, ui: &mut Ui, chosen: Date, today: Date, play: &Play) {
        let (palette, first) = (Palette::of(ui), chosen.first_of_month());
        let lead = first.weekday().since(words::first_weekday());
        let side = ui.available_width() / 7.0;
        let pitch = vec2(side, side.clamp(height::ROW, height::CONTROL));
        let weeks = (lead + first.days_in_month() + 6) / 7;
        let mut area = row(ui, height::LINE + pitch.y * f32::from(weeks));
        let names = area.cut_top(height::LINE);
        for (day, place) in first.series(jiff::Span::new().days(1)).zip(lead..lead + first.days_in_month()) {
            let slot = Rect::from_min_size(area.min + pitch * vec2((place % 7).into(), (place / 7).into()), pitch);
            let (cell, result) = (slot.shrink(stroke::MEDIUM), play.daily_results().get(&Day(day)));
            if day.day() <= 7 {
                let name = Rect::from_x_y_ranges(slot.x_range(), names.y_range());
                Text::new(&words::civil_date(day, DateStyle::Weekday), text::FINE).quiet().centred().at(ui, name);
            }
            let tile = result.and_then(|result| result.biggest_tile);
            if let Some(tile) = tile {
                ui.painter().rect_filled(cell, radius::CHIP, palette.tile(tile).fill);
                let info = || {
                    let (label, value) = (words::civil_date(day, DateStyle::Day), result_in_words(play, Day(day)));
                    let spoken = say!("labelled", label, value = value.unwrap_or_default());
                    WidgetInfo::selected(Role::RadioButton, true, day == chosen, spoken)
                };
                if clickable(ui, cell, ui.scope_id().with(day), info).clicked() {
                    self.chosen = Some(day).filter(|&day| day != today);
                }
            }
            if day == chosen {
                ui.painter().rect_stroke(cell, radius::CHIP, (stroke::MEDIUM, palette.accent), StrokeKind::Outside);
            }
            if let Some(won) = result.and_then(DayResult::medal) {
                medal::paint(ui, square_at(cell.shrink(space::TIGHT).right_top(), space::PAD), won);
            }
            let ink = tile.map_or(palette.quiet, |tile| palette.tile(tile).label);
            let is_stressed = day == today || tile.is_some();
            Text::small(&words::number(day.day())).stressed(is_stressed).colour(ink).centred().at(ui, cell);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_board_has_a_colour_for_each_two_tiles() {
        let squares = coloured_squares(&rules::testing::board("0123 4567 89ab cdef"));
        assert_eq!(squares, "⬛⬜⬜🟧\n🟧🟥🟥🟪\n🟪🟦🟦🟩\n🟩🟩🟩🟩");
    }
}
