//! Bars that compare the chances of a position's moves.

use coach::review::Judgement;
use egui::{Align2, Color32, Rect, Ui, vec2};
use engine::Appraisal;
use rules::{Direction, PerDirection, Shape};

use crate::ui::palette::Palette;
use crate::ui::theme::{regular, semibold};
use crate::ui::widgets::{describe, fitted, note, row};
use crate::ui::words::{self, ARROWS, say};

/// From one bar to the next.
const PITCH: f32 = 20.0;

pub const HEIGHT: f32 = 4.0 * PITCH;

/// A move to tell apart from the rest.
#[derive(Clone, Copy)]
pub struct Marked<'a> {
    pub direction: Direction,
    pub name: &'a str,
    pub colour: Color32,
}

/// The chance that a graph's height or a bar's length stands for, so that small chances show their differences too.
pub fn scale_for(highest: f32) -> f32 {
    [0.02, 0.04, 0.1, 0.2].into_iter().find(|&top| highest <= top).unwrap_or(1.0)
}

/// All four moves, the advised one first. Where the solver has proven a part of a chance, only that is solid, and
/// nothing of a rough one is.
pub fn bars(ui: &mut Ui, appraisal: &Appraisal, shape: Shape, advised: Option<Direction>, marked: Option<Marked>) {
    let (palette, values) = (Palette::of(ui), appraisal.values);
    let rank =
        |direction| if Some(direction) == advised { f32::INFINITY } else { values[direction].unwrap_or(f32::MIN) };
    let mut directions = Direction::ALL;
    directions.sort_by(|&a, &b| rank(b).total_cmp(&rank(a)));
    // The small boards are played for score, so there the points say why a move is advised.
    let has_points = engine::Profile::of(shape).scale.is_for_score && appraisal.milestone.is_some();
    let (area, scale) = (row(ui, HEIGHT), scale_for(appraisal.chances.best().map_or(1.0, |(_, chance)| chance)));
    for (place, direction) in directions.into_iter().enumerate() {
        let line = area.with_max_y(area.top() + PITCH - 4.0).translate(vec2(0.0, place as f32 * PITCH + 2.0));
        let mark = marked.filter(|mark| mark.direction == direction);
        let (name, colour) = match (values[direction], mark) {
            (None, _) => (say!("value-blocked"), palette.quiet),
            _ if Some(direction) == advised => (say!("value-best"), palette.accent),
            (_, Some(mark)) => (mark.name.to_owned(), mark.colour),
            _ => (String::new(), palette.quiet.gamma_multiply(0.45)),
        };
        let points =
            values[direction].filter(|_| has_points).map(|value| say!("count-points", points = value.round() as u64));
        let figures = words::facts(words::move_value(appraisal, direction).into_iter().chain(points));
        let figures_width = if has_points { 116.0 } else { 58.0 };
        let track = Rect::from_x_y_ranges(line.left() + 72.0..=line.right() - figures_width, line.y_range());
        let (font, ink) = if mark.is_some() { (semibold(12.5), palette.text) } else { (regular(12.5), palette.quiet) };
        let label = format!("{} {name}", ARROWS[direction]);
        fitted(ui, line.with_max_x(track.left() - 4.0), Align2::LEFT_CENTER, &label, font.clone(), ink);
        if let Some(chance) = appraisal.chances[direction].filter(|_| track.width() > 10.0) {
            ui.painter().rect_filled(track, 4.0, palette.quiet.gamma_multiply(0.1));
            let part = |share: f32| track.with_max_x(track.left() + (track.width() * share / scale).max(3.0));
            ui.painter().rect_filled(part(chance), 4.0, colour.gamma_multiply(0.45));
            if !appraisal.is_rough {
                ui.painter().rect_filled(part(appraisal.proven(direction).unwrap_or(chance)), 4.0, colour);
            }
        }
        fitted(ui, line.with_min_x(track.right() + 4.0), Align2::RIGHT_CENTER, &figures, font, ink);
        describe(ui, direction.name(), line, || {
            let proven = appraisal.proven(direction).map(|share| say!("solver-proven", share = words::percent(share)));
            let figures = words::facts([figures.clone()].into_iter().chain(proven));
            say!("value-of", direction = words::direction(direction), figures, name)
        });
    }
}

/// The bars of a move that was played, and what their figures are.
pub fn of_move(ui: &mut Ui, judgement: &Judgement) {
    let palette = Palette::of(ui);
    let colour = judgement.grade_of(judgement.played).map_or(palette.quiet, |grade| palette.grade(grade));
    let marked = Marked { direction: judgement.played, name: &say!("review-played"), colour };
    // What is proven is for the analysis board, which explains it.
    let appraisal = Appraisal { sources: PerDirection::default(), ..judgement.appraisal };
    bars(ui, &appraisal, judgement.shape, Some(judgement.best()), Some(marked));
    note(ui, &words::measure(&judgement.appraisal));
}
