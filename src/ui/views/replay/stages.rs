//! The review by stage: a row for each hard one, with the easy ones folded into one.

use coach::review::{Basis, GameStage, StageFigures, stake};
use egui::{Align2, Rect, ScrollArea, Ui};
use rules::Tile;

use crate::session::{GameReview, LearnCommand, Replay, ReplayCommand, StageRow};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::semibold;
use crate::ui::tokens::{height, radius, space, text, width};
use crate::ui::widgets::{Button, Cut, Text, card, fits, inside, note, row, split};
use crate::ui::words::{self, say};

/// The list scrolls beyond this height, which cuts a row so that it shows that there is more.
const LIST_HEIGHT: f32 = 7.4 * height::ROW;

/// A solved stage's cost is shown in red above this share of the chance.
const TELLING_COST: f32 = 0.03;
/// A searched stage needs a higher cost, because there small errors of the estimates add up.
const TELLING_ESTIMATE: f32 = 0.1;

pub fn show(ui: &mut Ui, replay: &Replay, review: &GameReview, page: Page) {
    let (stages, chosen) = (review.stages(), replay.chosen_stage(review));
    headline(ui, replay, review, chosen, page);
    // The last has a row in any case, since that is where a game was lost.
    let is_easy = |number: usize| stages[number].part.is_easy() && number + 1 < stages.len();
    let easy: Vec<_> = (0..stages.len()).filter(|&number| is_easy(number)).map(|number| &stages[number]).collect();
    let id = ui.scope_id().with(("stages", replay.saved().id));
    let (mut is_unfolded, chosen_before): (bool, Option<usize>) = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    card(ui, "stages", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (column, (cell, title)) in columns_of(row(ui, height::ROW)).into_iter().zip(titles()).enumerate() {
            let side = if column == 0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
            Text::caption(&title).semibold().quiet().align(side).at(ui, cell);
        }
        ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT).show(ui, |ui| {
            if !easy.is_empty() {
                let name =
                    format!("{} {}", if is_unfolded { "−" } else { "+" }, say!("stages-easy", count = easy.len()));
                let (rect, is_chosen) = (row(ui, height::ROW), !is_unfolded && chosen.is_some_and(is_easy));
                is_unfolded ^= line(ui, rect, "easy", &name, &easy, is_chosen);
                Text::small(&name).quiet().at(ui, columns_of(rect)[0]);
            }
            for (number, stage) in stages.iter().enumerate().filter(|&(number, _)| is_unfolded || !is_easy(number)) {
                let (rect, tiles) = (row(ui, height::ROW), Vec::from_iter(stage.part.stage.tiles()));
                let sum = tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" + ");
                let value = if tiles.is_empty() { say!("replay-start") } else { sum };
                let name = say!("labelled", label = say!("stages-stage"), value);
                if line(ui, rect, &number.to_string(), &name, &[stage], chosen == Some(number)) {
                    page.send(ReplayCommand::ShowStage(number));
                }
                chips(ui, columns_of(rect)[0], &tiles);
                if chosen == Some(number) && chosen_before != chosen {
                    ui.scroll_to_rect(rect, None);
                }
            }
        });
    });
    ui.data_mut(|data| data.insert_temp(id, (is_unfolded, chosen)));
}

/// How the game ended, and the offer to train the chosen stage.
fn headline(ui: &mut Ui, replay: &Replay, review: &GameReview, chosen: Option<usize>, page: Page) {
    let (game, mut line) = (&replay.saved().game, row(ui, height::CONTROL));
    let button = line.take_right((line.width() * 0.36).min(width::LONG_BUTTON));
    Text::new(&title(review), text::HEADING).bold().spoken("stages title").at(ui, line);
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
    split(line.inset_x(space::TIGHT), &[2.3, 1.0, 1.0, 1.0, 1.0])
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
        ui.painter().rect_filled(rect, radius::CONTROL, palette.page);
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
    for (column, (cell, text)) in cells[1..].iter().zip(texts).enumerate() {
        let colour = match column {
            2 if matches!(figures.as_deref(), Some([only]) if is_costly(only)) => palette.danger,
            2 | 3 if !is_solved => palette.quiet,
            _ => palette.text,
        };
        Text::small(&text.unwrap_or_default()).stressed(is_chosen).colour(colour).right().at(ui, *cell);
    }
    if let Some(text) = waiting {
        Text::small(&text).quiet().right().at(ui, cells[2].union(cells[4]));
    }
    clicked
}

fn is_costly(figures: &StageFigures) -> bool {
    figures.cost > if figures.basis == Basis::Solved { TELLING_COST * stake(figures.start) } else { TELLING_ESTIMATE }
}

/// A stage's large tiles, in thousands. Where they have no room for that, they are only colours.
fn chips(ui: &Ui, cell: Rect, tiles: &[Tile]) {
    let (palette, pitch) = (Palette::of(ui), (cell.width() / tiles.len().max(5) as f32).min(height::CONTROL));
    let mut free = cell.inset_y(space::TIGHT);
    for &tile in tiles {
        let (chip, colours) = (free.cut_left(pitch).cut_left(pitch - space::HAIR), palette.tile(tile));
        ui.painter().rect_filled(chip, radius::CHIP, colours.fill);
        let label = (tile.value() >> 10).to_string() + if pitch >= height::COMPACT { "K" } else { "" };
        if fits(ui, chip.width(), &label, semibold(text::FINE)) {
            Text::new(&label, text::FINE).semibold().colour(colours.label).centred().at(ui, chip);
        }
    }
    if tiles.is_empty() {
        Text::small(&say!("replay-start")).quiet().at(ui, cell);
    }
}
