//! The review by stage: a row for each hard one, with the easy ones folded into one.

use coach::review::{Basis, GameStage, StageFigures, stake};
use egui::{Align2, Rect, ScrollArea, Ui, vec2};
use rules::Tile;

use crate::session::{GameReview, LearnCommand, Replay, ReplayCommand, StageRow};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::{CONTROL_HEIGHT, GAP, RADIUS, SMALLEST_TEXT, bold, regular, semibold};
use crate::ui::widgets::{Button, card, describe, fitted, inside, note, row, split};
use crate::ui::words::{self, say};

const ROW_HEIGHT: f32 = 27.0;
const MOST_ROWS: f32 = 7.4;

/// A stage whose moves cost more of the chance has its cost in red. Where it is searched, small errors add up.
const TELLING_COST: f32 = 0.03;
const TELLING_ESTIMATE: f32 = 0.1;

pub fn show(ui: &mut Ui, replay: &Replay, review: &GameReview, page: Page) {
    let (stages, chosen) = (review.stages(), page.session.chosen_stage());
    headline(ui, replay, review, chosen, page);
    // The last has a row in any case, since that is where a game was lost.
    let is_easy = |number: usize| stages[number].part.is_easy() && number + 1 < stages.len();
    let easy: Vec<_> = (0..stages.len()).filter(|&number| is_easy(number)).map(|number| &stages[number]).collect();
    let id = ui.scope_id().with(("stages", replay.saved().id));
    let (mut is_unfolded, chosen_before): (bool, Option<usize>) = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    card(ui, "stages", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let cells = columns_of(row(ui, ROW_HEIGHT));
        for ((cell, title), side) in
            cells.into_iter().zip(titles()).zip([Align2::LEFT_CENTER].into_iter().chain([Align2::RIGHT_CENTER; 4]))
        {
            fitted(ui, cell, side, &title, semibold(11.0), Palette::of(ui).quiet);
        }
        ScrollArea::vertical().max_height(MOST_ROWS * ROW_HEIGHT).min_scrolled_height(MOST_ROWS * ROW_HEIGHT).show(
            ui,
            |ui| {
                if !easy.is_empty() {
                    let name =
                        format!("{} {}", if is_unfolded { "−" } else { "+" }, say!("stages-easy", count = easy.len()));
                    let is_chosen = !is_unfolded && chosen.is_some_and(is_easy);
                    let rect = row(ui, ROW_HEIGHT);
                    is_unfolded ^= line(ui, rect, "easy", &name, &easy, is_chosen);
                    fitted(ui, columns_of(rect)[0], Align2::LEFT_CENTER, &name, regular(12.5), Palette::of(ui).quiet);
                }
                for (number, stage) in stages.iter().enumerate().filter(|&(number, _)| is_unfolded || !is_easy(number))
                {
                    let (rect, tiles) = (row(ui, ROW_HEIGHT), Vec::from_iter(stage.part.stage.tiles()));
                    let name = tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" + ");
                    let name = say!(
                        "labelled",
                        label = say!("stages-stage"),
                        value = if tiles.is_empty() { say!("replay-start") } else { name }
                    );
                    if line(ui, rect, &number.to_string(), &name, &[stage], chosen == Some(number)) {
                        page.send(ReplayCommand::ShowStage(number));
                    }
                    chips(ui, columns_of(rect)[0], &tiles);
                    if chosen == Some(number) && chosen_before != chosen {
                        ui.scroll_to_rect(rect, None);
                    }
                }
            },
        );
    });
    ui.data_mut(|data| data.insert_temp(id, (is_unfolded, chosen)));
}

/// How the game ended, and the offer to train the chosen stage.
fn headline(ui: &mut Ui, replay: &Replay, review: &GameReview, chosen: Option<usize>, page: Page) {
    let (game, line) = (&replay.saved().game, row(ui, CONTROL_HEIGHT));
    let title = title(review);
    let (words, button) = line.split_left_right_at_x(line.right() - (line.width() * 0.36).min(170.0));
    fitted(ui, words.with_max_x(words.right() - GAP), Align2::LEFT_CENTER, &title, bold(17.0), Palette::of(ui).text);
    describe(ui, "stages title", words, || title.clone());
    if let Some(stage) = chosen.map(|number| &review.stages()[number])
        && Button::new(say!("stages-train")).primary(true).at(ui, button)
    {
        page.send(LearnCommand::TrainFrom(game.standing_after(stage.part.moves.start).board));
    }
    note(ui, &words::sentences([Some(say!("stages-meaning")), Some(say!("stages-grey"))]));
}

fn title(review: &GameReview) -> String {
    let Some(number) = review.losing_stage() else { return say!("stages-title") };
    let GameStage { moves, milestone: tile, .. } = &review.stages()[number].part;
    if number + 1 == review.stages().len() {
        say!("stages-lost", tile = *tile)
    } else {
        say!("stages-lost-earlier", tile = *tile, number = moves.start + 1)
    }
}

fn titles() -> [String; 5] {
    [say!("stages-stage"), say!("stages-moves"), say!("stages-matched"), say!("stages-cost"), say!("stages-luck")]
}

fn columns_of(line: Rect) -> Vec<Rect> {
    split(line.shrink2(vec2(6.0, 0.0)), &[2.4, 1.05, 1.05, 1.05, 1.05])
}

/// The figures of some stages together, on a button. Returns whether it was clicked.
fn line(ui: &mut Ui, rect: Rect, key: &str, name: &str, stages: &[&StageRow], is_chosen: bool) -> bool {
    let (palette, cells) = (Palette::of(ui), columns_of(rect));
    let moves: usize = stages.iter().map(|stage| stage.part.moves.len()).sum();
    let figures: Option<Vec<StageFigures>> = stages.iter().map(|stage| stage.figures).collect();
    let figures = figures.filter(|all| all.iter().all(|figures| figures.basis != Basis::Rough));
    let sum = |figure: fn(&StageFigures) -> f32| figures.as_ref().map(|all| all.iter().map(figure).sum::<f32>());
    let (matched, cost, luck) = (sum(|one| one.matched as f32), sum(|one| one.cost), sum(|one| one.luck));
    let texts = [
        Some(words::number(moves)),
        matched.map(|matched| words::whole_percent(matched / moves as f32)),
        cost.map(|cost| words::chance_points(-cost)),
        luck.map(words::chance_points),
    ];
    let waiting = figures.is_none().then(|| match stages[0].solving {
        Some(share) => say!("solver-reviewing", share = words::whole_percent(share)),
        None if stages.iter().all(|stage| stage.figures.is_some()) => say!("stages-unsolved"),
        None => "…".to_owned(),
    });

    if is_chosen {
        ui.painter().rect_filled(rect, RADIUS, palette.page);
    }
    let labelled = titles()
        .into_iter()
        .skip(1)
        .zip(&texts)
        .filter_map(|(label, text)| Some(say!("labelled", label, value = text.as_deref()?)));
    let spoken = words::facts([name.to_owned()].into_iter().chain(labelled).chain(waiting.clone()));
    let clicked =
        inside(ui, key, rect, |ui| Button::new("").bare().key("stage").spoken(spoken).chosen(is_chosen).at(ui, rect));
    let is_solved = figures.iter().flatten().all(|figures| figures.basis == Basis::Solved);
    let font = if is_chosen { semibold(13.0) } else { regular(13.0) };
    for (column, (cell, text)) in cells[1..].iter().zip(texts).enumerate() {
        let colour = match column {
            2 if matches!(figures.as_deref(), Some([only]) if is_costly(only)) => palette.danger,
            2 | 3 if !is_solved => palette.quiet,
            _ => palette.text,
        };
        fitted(ui, *cell, Align2::RIGHT_CENTER, &text.unwrap_or_default(), font.clone(), colour);
    }
    if let Some(text) = waiting {
        fitted(ui, cells[2].union(cells[4]), Align2::RIGHT_CENTER, &text, regular(12.0), palette.quiet);
    }
    clicked
}

fn is_costly(figures: &StageFigures) -> bool {
    figures.cost > if figures.basis == Basis::Solved { TELLING_COST * stake(figures.start) } else { TELLING_ESTIMATE }
}

/// A stage's large tiles, in thousands. Where they have no room for that, they are only colours.
fn chips(ui: &Ui, cell: Rect, tiles: &[Tile]) {
    let (palette, pitch) = (Palette::of(ui), (cell.width() / tiles.len().max(5) as f32).min(38.0));
    for (place, &tile) in (0u8..).zip(tiles) {
        let corner = cell.left_center() + vec2(f32::from(place) * pitch, -10.0);
        let (chip, colours) = (Rect::from_min_size(corner, vec2(pitch - 2.0, 20.0)), palette.tile(tile));
        ui.painter().rect_filled(chip, 4.0, colours.fill);
        let label = (tile.value() >> 10).to_string() + if pitch >= 32.0 { "K" } else { "" };
        if chip.width() >= 7.5 * label.len() as f32 {
            fitted(ui, chip, Align2::CENTER_CENTER, &label, semibold(SMALLEST_TEXT), colours.label);
        }
    }
    if tiles.is_empty() {
        fitted(ui, cell, Align2::LEFT_CENTER, &say!("replay-start"), regular(12.5), palette.quiet);
    }
}
