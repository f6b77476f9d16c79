//! Bars that compare the chances of a position's moves.

use coach::review::Judgement;
use egui::{Color32, Ui};
use engine::Appraisal;
use rules::{Direction, PerDirection, Shape};

use crate::ui::palette::Palette;
use crate::ui::tokens::{height, opacity, radius, space, width};
use crate::ui::widgets::{Cut, Text, describe, lines, note, row};
use crate::ui::words::{self, ARROWS, say};

pub const HEIGHT: f32 = 4.0 * (height::LINE + space::HAIR);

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

/// Draws a bar for each move, the advised one first. A bar is faded where its chance is rough or not yet proven.
pub fn bars(ui: &mut Ui, appraisal: &Appraisal, shape: Shape, advised: Option<Direction>, marked: Option<Marked>) {
    let (palette, values) = (Palette::of(ui), appraisal.values);
    let rank =
        |direction| if Some(direction) == advised { f32::INFINITY } else { values[direction].unwrap_or(f32::MIN) };
    let mut directions = Direction::ALL;
    directions.sort_by(|&a, &b| rank(b).total_cmp(&rank(a)));
    // The small boards are played for score, so there the points say why a move is advised.
    let has_points = engine::Profile::of(shape).scale.is_for_score && appraisal.milestone.is_some();
    let (area, scale) = (row(ui, HEIGHT), scale_for(appraisal.chances.best().map_or(1.0, |(_, chance)| chance)));
    for (direction, line) in directions.into_iter().zip(lines::<4>(area)) {
        let mark = marked.filter(|mark| mark.direction == direction);
        let (name, colour) = match (values[direction], mark) {
            (None, _) => (say!("value-blocked"), palette.quiet),
            _ if Some(direction) == advised => (say!("value-best"), palette.accent),
            (_, Some(mark)) => (mark.name.to_owned(), mark.colour),
            _ => (String::new(), palette.quiet.gamma_multiply(opacity::FADED)),
        };
        let points =
            values[direction].filter(|_| has_points).map(|value| say!("count-points", points = value.round() as u64));
        let figures = words::facts(words::move_value(appraisal, direction).into_iter().chain(points));
        let mut track = line.inset_y(space::HAIR);
        let label = format!("{} {name}", ARROWS[direction]);
        Text::small(&label).stressed(mark.is_some()).at(ui, track.cut_left(width::BUTTON));
        let right = track.cut_right(if has_points { width::FIGURE + width::FIGURE } else { width::FIGURE });
        Text::small(&figures).stressed(mark.is_some()).right().at(ui, right);
        if let Some(chance) = appraisal.chances[direction].filter(|_| track.width() > space::PAD) {
            ui.painter().rect_filled(track, radius::CHIP, palette.quiet.gamma_multiply(opacity::TINT));
            let part = |share: f32| track.with_max_x(track.left() + (track.width() * share / scale).max(space::TIGHT));
            ui.painter().rect_filled(part(chance), radius::CHIP, colour.gamma_multiply(opacity::FADED));
            if !appraisal.is_rough {
                ui.painter().rect_filled(part(appraisal.proven(direction).unwrap_or(chance)), radius::CHIP, colour);
            }
        }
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
