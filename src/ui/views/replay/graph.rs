//! The graph of a game's chance, with its scale, its large tiles and its errors.

use std::ops::Range;

use coach::review::Grade;
use egui::{CursorIcon, Mesh, Pos2, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, lerp, pos2, remap_clamp};
use engine::{Judge, Profile, milestone};
use rules::Game;

use crate::session::{GameReview, Replay, ReplayCommand};
use crate::ui::board::paint_chip;
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::semibold;
use crate::ui::tokens::{height, opacity, radius, space, stroke, text, width};
use crate::ui::views::values;
use crate::ui::widgets::{Button, Cut, Text, button_row, card_at, menu, text_width};
use crate::ui::words::{self, say};

/// A click this near a mark, in points, means that mark.
const SNAP_DISTANCE: f32 = 14.0;

/// Where moves and chances are drawn.
struct Axes {
    area: Rect,
    moves: Range<usize>,
    /// The chance at the top.
    top: f32,
}

impl Axes {
    fn x(&self, index: usize) -> f32 {
        let along = index.saturating_sub(self.moves.start) as f32 / (self.moves.len().max(2) - 1) as f32;
        lerp(self.area.x_range(), along.min(1.0))
    }

    fn point(&self, index: usize, chance: f32) -> Pos2 {
        pos2(self.x(index), self.area.bottom() - self.area.height() * (chance / self.top).min(1.0))
    }

    fn index_at(&self, x: f32) -> usize {
        let along = remap_clamp(x, self.area.x_range(), 0.0..=1.0);
        self.moves.start + (along * self.moves.len().saturating_sub(1) as f32).round() as usize
    }

    /// How many moves share each `width` of the graph.
    fn moves_within(&self, width: f32) -> usize {
        self.moves.len().div_ceil((self.area.width() / width).max(1.0) as usize).max(1)
    }
}

/// Draws the graph. However long the game is, it takes only a few hundred points.
pub fn show(ui: &Ui, rect: Rect, replay: &Replay, review: &GameReview, page: Page) {
    let (palette, game) = (Palette::of(ui), &replay.saved().game);
    let is_shown = |made: &rules::TileMade| replay.shown_moves().contains(&(made.moves - 1));
    let has_chips = rect.height() >= height::SMALL_PLOT && game.tiles_made().iter().any(is_shown);
    let mut below = card_at(ui, rect);
    let head = below.cut_top(height::COMPACT);
    let caption = caption(game, replay.shown_moves(), review.judge());
    header(ui, head, &caption, game, review, page);
    let mut area = below.inset(space::TIGHT, space::GAP);
    area.cut_left(height::COMPACT);
    area.cut_bottom(if has_chips { height::LINE - space::TIGHT } else { 0.0 });
    let highest = replay.shown_moves().filter_map(|index| chance_at(review, index)).reduce(f32::max);
    let axes = Axes { area, moves: replay.shown_moves(), top: values::scale_for(highest.unwrap_or(1.0)) };
    for chance in [0.0, axes.top / 2.0, axes.top] {
        let y = axes.point(0, chance).y;
        ui.painter().hline(area.x_range(), y, Stroke::new(stroke::THIN, palette.raised));
        let label = Rect::from_x_y_ranges(rect.left()..=area.left() - space::TIGHT, y..=y);
        Text::new(&words::whole_percent(chance), text::FINE).quiet().right().at(ui, label);
    }
    if has_chips {
        milestones(ui, &axes, game);
    }
    curve(ui, &axes, review);
    ui.painter().vline(axes.x(replay.cursor()), area.y_range(), Stroke::new(stroke::THIN, palette.quiet));
    let marks = errors(ui, &axes, review);

    // The keyboard has the up and down keys, and the buttons below.
    let response = ui.interact(below, ui.scope_id().with("graph"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &caption));
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        let near = marks.into_iter().map(|(place, command)| (place.distance(pointer), command));
        let nearest = near.filter(|&(distance, _)| distance <= SNAP_DISTANCE).min_by(|a, b| a.0.total_cmp(&b.0));
        page.send(nearest.map_or(ReplayCommand::Seek(axes.index_at(pointer.x)), |(_, command)| command));
    }
    if let Some(command) = zoom_by_dragging(ui, &response, &axes) {
        page.send(command);
    }
    // The curve stops where there is no further tile to have a chance of.
    if milestone(&game.standing_after(axes.moves.end.saturating_sub(1)).board).is_none() {
        let text = say!("graph-ends", tile = Profile::of(game.shape()).last_milestone);
        Text::small(&text).quiet().right().spoken("ends").at(ui, area.inset_x(space::GAP));
    }
}

/// Shades what is being dragged over, and zooms to it when it is let go.
fn zoom_by_dragging(ui: &Ui, response: &Response, axes: &Axes) -> Option<ReplayCommand> {
    // egui forgets where a press began in the frame that ends it.
    if let Some(origin) = ui.input(|input| input.pointer.press_origin()).filter(|_| response.contains_pointer()) {
        ui.data_mut(|data| data.insert_temp(response.id, origin.x));
    }
    let end = response.interact_pointer_pos().filter(|_| response.dragged() || response.drag_stopped())?.x;
    let start: f32 = ui.data(|data| data.get_temp(response.id))?;
    let [first, last] = [start.min(end), start.max(end)].map(|x| axes.index_at(x));
    let shade = Rect::from_x_y_ranges(axes.x(first)..=axes.x(last), axes.area.y_range());
    ui.painter().rect_filled(shade, 0, Palette::of(ui).accent.gamma_multiply(opacity::TINT));
    response.drag_stopped().then_some(ReplayCommand::Zoom(first, last + 1 - first))
}

/// The row under the graph of all moves: which it shows, and the buttons that zoom.
pub fn zoom_bar(ui: &Ui, mut words: Rect, replay: &Replay, page: Page) {
    let (shown, moves) = (replay.shown_moves(), replay.saved().game.moves());
    let buttons = words.cut_right(width::LONG_BUTTON);
    let is_zoomed = shown.len() < moves;
    let text =
        if is_zoomed { say!("graph-moves", first = shown.start + 1, last = shown.end) } else { say!("graph-drag") };
    Text::small(&text).quiet().spoken("zoom").at(ui, words);
    let zoom = |sign, action: Action| Button::new(sign).spoken(action.label()).tip(page.keys(action));
    let choices = [
        (zoom("+", Action::ZoomIn), ReplayCommand::ZoomIn),
        (zoom("−", Action::ZoomOut).enabled(is_zoomed), ReplayCommand::ZoomOut),
        (Button::new(say!("graph-whole")).size(text::SMALL).enabled(is_zoomed), ReplayCommand::Zoom(0, moves)),
    ];
    if let Some(command) = button_row(ui, buttons, choices) {
        page.send(command);
    }
}

fn caption(game: &Game, moves: Range<usize>, judge: Judge) -> String {
    if let Judge::Peer(peer) = judge {
        return say!("chance-of", tile = peer.tile());
    }
    let [first, last] =
        [moves.start, moves.end.saturating_sub(1)].map(|moves| milestone(&game.standing_after(moves).board));
    match first {
        Some(tile) if first == last => say!("chance-of", tile),
        Some(tile) => say!("graph-chance-onward", tile),
        None => say!("graph-no-tile"),
    }
}

/// Says which chance is plotted, with the accuracy and a menu of judges.
fn header(ui: &Ui, mut left: Rect, caption: &str, game: &Game, review: &GameReview, page: Page) {
    let right = left.cut_right((left.width() * 0.42).min(width::LONG_BUTTON));
    let accuracy = review.findings().map(|findings| words::accuracy(findings.accuracy));
    let text = words::facts(accuracy.into_iter().chain([caption.to_owned()]));
    Text::caption(&text).semibold().spoken("figures").at(ui, left.inset_y(-space::TIGHT));

    let (mut judge, whom) = (review.judge(), words::for_whom(review.judge(), review.judged().is_exact()));
    let judges = words::judges(game.board());
    if judges.len() > 1 {
        let button = Button::new(whom).key("judge").size(text::SMALL).bare().tip(words::judge_meaning(judge, false));
        menu(ui, right, button, &say!("judge"), &mut judge, &judges);
    } else {
        Text::caption(&whom).quiet().right().spoken("judge").at(ui, right.inset_y(-space::TIGHT));
    }
    if judge != review.judge() {
        page.send(ReplayCommand::SetJudge(judge));
    }
}

/// Draws each large tile under the move that made it. Where two would overlap, the larger tile stays.
fn milestones(ui: &Ui, axes: &Axes, game: &Game) {
    let mut free_until = f32::INFINITY;
    for made in game.tiles_made().iter().rev().filter(|made| axes.moves.contains(&(made.moves - 1))) {
        let width = text_width(ui, &words::tile_label(made.tile), semibold(text::SMALL)) + space::GAP;
        let right = (axes.x(made.moves) + width / 2.0).min(axes.area.right() + space::GAP);
        let top = axes.area.bottom() + space::TIGHT;
        if right < free_until {
            paint_chip(ui, Rect::from_x_y_ranges(right - width..=right, top..=top + height::LINE), made.tile);
            free_until = right - width - space::HAIR;
        }
    }
}

fn chance_at(review: &GameReview, index: usize) -> Option<f32> {
    let judgement = review.judged().judgement(index)?;
    judgement.appraisal.chances[judgement.played]
}

fn is_rough_at(review: &GameReview, index: usize) -> bool {
    review.judged().judgement(index).is_some_and(|judgement| judgement.appraisal.is_rough)
}

fn curve(ui: &Ui, axes: &Axes, review: &GameReview) {
    let (accent, judged) = (Palette::of(ui).accent, review.judged().moves());
    let drawn = judged.start.max(axes.moves.start)..judged.end.min(axes.moves.end);
    let samples = drawn.clone().step_by(axes.moves_within(stroke::MEDIUM)).chain(drawn.last());
    let sample = |index| Some((axes.point(index, chance_at(review, index)?), is_rough_at(review, index)));
    let points: Vec<_> = samples.filter_map(sample).collect();
    let mut fill = Mesh::default();
    for (number, &(point, is_rough)) in (0..).zip(&points) {
        let tint = accent.gamma_multiply(if is_rough { 0.0 } else { opacity::TINT });
        fill.colored_vertex(point, tint);
        fill.colored_vertex(pos2(point.x, axes.area.bottom()), tint);
        if number > 0 {
            fill.add_triangle(2 * number - 2, 2 * number - 1, 2 * number);
            fill.add_triangle(2 * number - 1, 2 * number, 2 * number + 1);
        }
    }
    ui.painter().add(fill);
    // Separate segments, because sharp joins in one path would grow spikes.
    for &[(from, _), (to, is_rough)] in points.array_windows() {
        let colour = if is_rough { Palette::of(ui).quiet.gamma_multiply(opacity::FADED) } else { accent };
        ui.painter().line_segment([from, to], Stroke::new(stroke::MEDIUM, colour));
    }
}

/// Each mark's place, with what a click on it does.
type Marks = Vec<(Pos2, ReplayCommand)>;

/// Marks the worst error in each few points of the width.
fn errors(ui: &Ui, axes: &Axes, review: &GameReview) -> Marks {
    let stretch = axes.moves_within(space::TIGHT);
    let stretches =
        review.judged().errors_in(axes.moves.clone()).chunk_by(|a, b| a.index / stretch == b.index / stretch);
    let mut marks = Marks::new();
    for error in stretches.filter_map(|errors| errors.iter().max_by(|a, b| a.cost.total_cmp(&b.cost))) {
        let place = axes.point(error.index, chance_at(review, error.index).unwrap_or(0.0));
        let radius = if error.grade == Grade::Inaccuracy { radius::DOT } else { radius::LARGE_DOT };
        ui.painter().circle_filled(place, radius, Palette::of(ui).grade(error.grade));
        marks.push((place, ReplayCommand::Seek(error.index)));
    }
    marks
}
