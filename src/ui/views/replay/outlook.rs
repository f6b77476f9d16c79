//! The graph of a game's outlook, with its errors marked.

use egui::{CursorIcon, Pos2, Role, Sense, Stroke, Ui, WidgetInfo, remap_clamp};

use crate::review::{Error, Grade, Review};
use crate::session::Replay;
use crate::ui::palette::Palette;
use crate::ui::views::plots::Plot;
use crate::ui::widgets::row;
use crate::ui::words::{self, say};

/// A click this near a marked error, in points, means that error.
const SNAP_DISTANCE: f32 = 12.0;

/// Returns the index of the move that was clicked. It draws a few hundred points of any game.
pub fn show(ui: &mut Ui, replay: &Replay, review: &Review) -> Option<usize> {
    let palette = Palette::of(ui);
    let rect = row(ui, if ui.available_width() < 450.0 { 92.0 } else { 160.0 });
    let (judgements, game) = (review.judgements(), &replay.saved().game);
    let outlook = |index: usize| judgements[index].value_of(judgements[index].played);

    let marks = worst_in_each_stretch(review.errors(), game.moves().div_ceil((rect.width() / 5.0).max(1.0) as usize));
    let stride = game.moves().div_ceil(rect.width().max(1.0) as usize).max(1);
    let mut samples: Vec<_> = (0..judgements.len())
        .step_by(stride)
        .chain(marks.iter().map(|error| error.index))
        .chain(judgements.len().checked_sub(1))
        .collect();
    samples.sort_unstable();
    samples.dedup();

    let measure = words::measure(game.shape());
    let caption = if review.is_exact() { say!("outlook-exact", measure) } else { say!("outlook-estimate", measure) };
    let plot = Plot::new(ui, rect, &caption, samples.iter().map(|&index| outlook(index)).fold(0.0, f32::max));
    let point = |index: usize| plot.point(index, game.moves(), outlook(index));
    ui.painter().vline(
        plot.point(replay.cursor().min(game.moves() - 1), game.moves(), 0.0).x,
        plot.area.y_range(),
        Stroke::new(1.0, palette.quiet),
    );
    // Separate segments, because sharp joins in one path would grow spikes.
    for pair in samples.windows(2) {
        ui.painter().line_segment([point(pair[0]), point(pair[1])], Stroke::new(1.8, palette.accent));
    }
    for error in &marks {
        ui.painter().circle_filled(
            point(error.index),
            if error.grade == Grade::Inaccuracy { 2.2 } else { 4.2 },
            palette.grade(error.grade),
        );
    }

    // The keyboard has the up and down keys and the list of costliest moves instead.
    let response = ui
        .interact(rect, ui.scope_id().with("outlook"), Sense::CLICK | Sense::DRAG)
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &caption));
    let pointer: Pos2 = response.interact_pointer_pos()?;
    let distance = |error: &&Error| point(error.index).distance(pointer);
    let near = marks
        .iter()
        .filter(|error| distance(error) <= SNAP_DISTANCE)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    Some(near.map_or_else(
        || (remap_clamp(pointer.x, plot.area.x_range(), 0.0..=1.0) * (game.moves() - 1) as f32).round() as usize,
        |error| error.index,
    ))
}

fn worst_in_each_stretch(errors: &[Error], stretch: usize) -> Vec<Error> {
    let stretches = errors.chunk_by(|a, b| a.index / stretch == b.index / stretch);
    stretches.filter_map(|errors| errors.iter().max_by(|a, b| a.loss.total_cmp(&b.loss))).copied().collect()
}
