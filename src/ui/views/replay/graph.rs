//! The graph of a game's chance, with its scale, its large tiles and the scenes of its story.

use std::ops::Range;

use coach::review::Grade;
use egui::{
    Align2, CursorIcon, Mesh, Pos2, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, lerp, pos2, remap_clamp, vec2,
};
use engine::{Judge, Profile, milestone};
use rules::Game;

use super::story::{BADGE_RADIUS, badge};
use crate::session::{Focus, GameReview, Replay, ReplayCommand, Scene};
use crate::ui::board::paint_chip;
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::{RADIUS, SMALLEST_TEXT, regular, semibold};
use crate::ui::views::values;
use crate::ui::widgets::{Button, button_row, describe, fitted, menu};
use crate::ui::words::{self, say};

/// A click this near a mark, in points, means that mark.
const SNAP_DISTANCE: f32 = 14.0;

const CHIP_HEIGHT: f32 = 16.0;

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

    /// So many moves share each `width` of the graph.
    fn moves_within(&self, width: f32) -> usize {
        self.moves.len().div_ceil((self.area.width() / width).max(1.0) as usize).max(1)
    }
}

/// It draws a few hundred points of any game.
pub fn show(ui: &Ui, rect: Rect, replay: &Replay, review: &GameReview, page: Page) {
    let (palette, game) = (Palette::of(ui), &replay.saved().game);
    let is_story = replay.focus() != Focus::Moves;
    let has_chips =
        rect.height() >= 125.0 && game.tiles_made().iter().any(|made| replay.shown_moves().contains(&(made.moves - 1)));
    ui.painter().rect_filled(rect, RADIUS + 2.0, palette.card);
    let (head, below) =
        rect.shrink2(vec2(12.0, 5.0)).split_top_bottom_at_y(rect.top() + if is_story { 25.0 } else { 33.0 });
    let caption = caption(game, replay.shown_moves(), review.judge());
    header(ui, head, &caption, game, review, is_story, page);
    let area = Rect::from_min_max(
        below.min + vec2(36.0, 7.0),
        below.max - vec2(6.0, if has_chips { CHIP_HEIGHT + 6.0 } else { 6.0 }),
    );
    let highest = replay.shown_moves().filter_map(|index| chance_at(review, index)).reduce(f32::max);
    let axes = Axes { area, moves: replay.shown_moves(), top: values::scale_for(highest.unwrap_or(1.0)) };
    for chance in [0.0, axes.top / 2.0, axes.top] {
        let y = axes.point(0, chance).y;
        ui.painter().hline(area.x_range(), y, Stroke::new(1.0, palette.raised));
        let label = Rect::from_x_y_ranges(rect.left()..=area.left() - 6.0, y - 7.0..=y + 7.0);
        fitted(ui, label, Align2::RIGHT_CENTER, &words::whole_percent(chance), regular(SMALLEST_TEXT), palette.quiet);
    }
    if has_chips {
        milestones(ui, &axes, game);
    }
    curve(ui, &axes, review);
    let marks = match replay.focus().scene() {
        Some(chosen) => scenes(ui, &axes, review, chosen),
        None => {
            ui.painter().vline(axes.x(replay.cursor()), area.y_range(), Stroke::new(1.0, palette.quiet));
            errors(ui, &axes, review)
        }
    };

    // The keyboard has the up and down keys, and the buttons below.
    let response = ui.interact(below, ui.scope_id().with("graph"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &caption));
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        let near = marks.into_iter().map(|(place, command)| (place.distance(pointer), command));
        let nearest = near.filter(|&(distance, _)| distance <= SNAP_DISTANCE).min_by(|a, b| a.0.total_cmp(&b.0));
        page.send(nearest.map_or(ReplayCommand::Seek(axes.index_at(pointer.x)), |(_, command)| command));
    }
    zoom_by_dragging(ui, &response, &axes).into_iter().for_each(|command| page.send(command));
    if milestone(&game.standing_after(axes.moves.end.saturating_sub(1)).board).is_none() {
        // The curve stops short of this part.
        let (text, room) =
            (say!("graph-ends", tile = Profile::of(game.shape()).last_milestone), area.shrink2(vec2(8.0, 0.0)));
        fitted(ui, room, Align2::RIGHT_CENTER, &text, regular(12.0), palette.quiet);
        describe(ui, "ends", room, || text.clone());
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
    ui.painter().rect_filled(shade, 0.0, Palette::of(ui).accent.gamma_multiply(0.2));
    response.drag_stopped().then_some(ReplayCommand::Zoom(first, last + 1 - first))
}

/// The row under the graph of all moves: which it shows, and the buttons that zoom.
pub fn zoom_bar(ui: &Ui, rect: Rect, replay: &Replay, page: Page) {
    let (shown, moves) = (replay.shown_moves(), replay.saved().game.moves());
    let (words, buttons) = rect.split_left_right_at_x(rect.right() - 176.0);
    let is_zoomed = shown.len() < moves;
    let text =
        if is_zoomed { say!("graph-moves", first = shown.start + 1, last = shown.end) } else { say!("graph-drag") };
    fitted(ui, words, Align2::LEFT_CENTER, &text, regular(12.0), Palette::of(ui).quiet);
    describe(ui, "zoom", words, || text.clone());
    let zoom = |sign, action: Action| Button::new(sign).spoken(action.label()).tip(page.keys(action));
    let choices = [
        (zoom("+", Action::ZoomIn), ReplayCommand::ZoomIn),
        (zoom("−", Action::ZoomOut).enabled(is_zoomed), ReplayCommand::ZoomOut),
        (Button::new(say!("graph-whole")).size(12.0).enabled(is_zoomed), ReplayCommand::Zoom(0, moves)),
    ];
    button_row(ui, buttons, choices).into_iter().for_each(|command| page.send(command));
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

/// The caption, and for whom it holds. Beside all moves it has the accuracy too, and a menu of the judges.
fn header(ui: &Ui, rect: Rect, caption: &str, game: &Game, review: &GameReview, is_story: bool, page: Page) {
    let palette = Palette::of(ui);
    let (left, right) =
        rect.split_left_right_at_x(rect.right() - (rect.width() * if is_story { 0.56 } else { 0.46 }).min(190.0));
    let accuracy = review.findings().filter(|_| !is_story).map(|findings| words::accuracy(findings.accuracy));
    let text = words::facts(accuracy.into_iter().chain([caption.to_owned()]));
    fitted(ui, left.expand2(vec2(0.0, 3.0)), Align2::LEFT_CENTER, &text, semibold(13.0), palette.text);
    describe(ui, "figures", left, || text.clone());

    let (mut judge, whom) = (review.judge(), words::for_whom(review.judge(), review.judged().is_exact()));
    let judges = words::judges(game.board());
    if judges.len() > 1 && !is_story {
        let button = Button::new(whom).key("judge").size(12.0).bare().tip(words::judge_meaning(judge, false));
        menu(ui, right, button, &say!("judge"), &mut judge, &judges);
    } else {
        fitted(ui, right, Align2::RIGHT_CENTER, &whom, regular(12.0), palette.quiet);
        describe(ui, "judge", right, || whom.clone());
    }
    if judge != review.judge() {
        page.send(ReplayCommand::SetJudge(judge));
    }
}

/// Under the axis, where each was made. Where they would overlap, the larger tile stays.
fn milestones(ui: &Ui, axes: &Axes, game: &Game) {
    let mut free_until = f32::INFINITY;
    for made in game.tiles_made().iter().rev().filter(|made| axes.moves.contains(&(made.moves - 1))) {
        let width = 10.0 + 8.0 * words::tile_label(made.tile).len() as f32;
        let x = axes.x(made.moves).min(axes.area.right() + 10.0 - width / 2.0);
        let chip =
            Rect::from_center_size(pos2(x, axes.area.bottom() + 5.0 + CHIP_HEIGHT / 2.0), vec2(width, CHIP_HEIGHT));
        if chip.right() < free_until {
            paint_chip(ui, chip, made.tile);
            free_until = chip.left() - 2.0;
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
    let moments = review
        .scenes()
        .into_iter()
        .filter_map(Scene::index)
        .flat_map(|index| [index.saturating_sub(1), index, index + 1]);
    let mut samples: Vec<_> =
        drawn.clone().step_by(axes.moves_within(1.5)).chain(moments).chain(drawn.clone().last()).collect();
    samples.retain(|index| drawn.contains(index));
    samples.sort_unstable();
    let sample = |&index| Some((axes.point(index, chance_at(review, index)?), is_rough_at(review, index)));
    let points: Vec<_> = samples.iter().filter_map(sample).collect();
    let mut fill = Mesh::default();
    for (number, &(point, is_rough)) in (0..).zip(&points) {
        let tint = accent.gamma_multiply(if is_rough { 0.0 } else { 0.14 });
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
        let colour = if is_rough { Palette::of(ui).quiet.gamma_multiply(0.5) } else { accent };
        ui.painter().line_segment([from, to], Stroke::new(1.6, colour));
    }
}

/// Each mark's place, with what a click on it does.
type Marks = Vec<(Pos2, ReplayCommand)>;

fn scenes(ui: &Ui, axes: &Axes, review: &GameReview, chosen: usize) -> Marks {
    let mark = |(number, scene)| match scene {
        Scene::Turning(point, _) => Some((point.index, point.chance_after, number, scene)),
        Scene::Slip(moment) => Some((moment.index, moment.chance_played, number, scene)),
        Scene::Good(good) => Some((good.index, good.chance_played, number, scene)),
        Scene::Moral(..) => None,
    };
    let mut marked: Vec<_> = review.scenes().into_iter().enumerate().filter_map(mark).collect();
    marked.sort_by_key(|&(index, ..)| index);
    let mut places: Vec<_> = marked.iter().map(|&(index, chance, ..)| axes.point(index, chance)).collect();
    spread_out(&mut places, axes.area);
    let paint = |(place, (_, _, number, scene))| {
        badge(ui, place, scene, number, number == chosen);
        (place, ReplayCommand::ShowScene(number))
    };
    places.into_iter().zip(marked).map(paint).collect()
}

/// Keeps badges off each other and within the graph. They crowd at the end of a lost game.
fn spread_out(places: &mut [Pos2], area: Rect) {
    let (count, mut previous) = (places.len(), None::<Pos2>);
    for (index, place) in places.iter_mut().enumerate() {
        let room_for_later = 2.0 * BADGE_RADIUS * (count - 1 - index) as f32;
        *place = place.min(area.max - vec2(room_for_later, 4.0));
        if let Some(previous) =
            previous.filter(|previous| previous.distance(*place) < 2.0 * BADGE_RADIUS || place.x < previous.x)
        {
            place.x = previous.x + 2.0 * BADGE_RADIUS;
        }
        previous = Some(*place);
    }
}

/// The worst error in each few points of the width.
fn errors(ui: &Ui, axes: &Axes, review: &GameReview) -> Marks {
    let stretch = axes.moves_within(5.0);
    let stretches =
        review.judged().errors_in(axes.moves.clone()).chunk_by(|a, b| a.index / stretch == b.index / stretch);
    let mut marks = Marks::new();
    for error in stretches.filter_map(|errors| errors.iter().max_by(|a, b| a.cost.total_cmp(&b.cost))) {
        let place = axes.point(error.index, chance_at(review, error.index).unwrap_or(0.0));
        let radius = if error.grade == Grade::Inaccuracy { 2.0 } else { 3.4 };
        ui.painter().circle_filled(place, radius, Palette::of(ui).grade(error.grade));
        marks.push((place, ReplayCommand::Seek(error.index)));
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn badges_that_crowd_at_either_end_stay_apart_and_within_the_graph() {
        let area = Rect::from_min_size(Pos2::ZERO, vec2(240.0, 60.0));
        for corner in [area.left_top(), area.right_bottom()] {
            let mut places = [corner; 5];
            spread_out(&mut places, area);
            assert!(places.iter().all(|&place| area.contains(place)), "{places:?}");
            assert!(places.windows(2).all(|pair| pair[1].x - pair[0].x >= 2.0 * BADGE_RADIUS), "{places:?}");
        }
    }
}
