//! What the judge says on the analysis board: of the slides, and of the tiles that may follow one.

use coach::review::stake;
use egui::Ui;
use engine::Arrival;
use formats::analysis::square_name;
use rules::Direction;

use crate::session::{Analysis, AnalysisCommand, Pondering};
use crate::ui::board::BoardView;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, space, text, width};
use crate::ui::views::values;
use crate::ui::widgets::{Button, Cut, Text, card, describe, lines, note, row, segmented};
use crate::ui::words::{self, say};

/// A new tile is marked as good or bad luck if it moves the chance so far from the slide's own.
const TELLING_LUCK: f32 = 0.02;

/// The advised move with its reason. It keeps room for the usual three lines, so that what is below seldom moves.
pub fn advice(ui: &mut Ui, page: Page) {
    let bottom = ui.cursor().top() + height::PICTURE;
    if let Some(text) = page.session.analysis().advice().and_then(Pondering::hint).map(words::hint) {
        Text::body(&text).semibold().colour(Palette::of(ui).accent).show(ui);
    }
    ui.add_space((bottom - ui.cursor().top()).max(0.0));
}

pub fn judge(ui: &mut Ui, page: Page) {
    let analysis = page.session.analysis();
    let (rect, mut judge) = (row(ui, height::CONTROL), analysis.judge());
    if segmented(ui, rect, &say!("judge"), &mut judge, words::judges(&analysis.slid_from())) {
        page.send(AnalysisCommand::SetJudge(judge));
    }
}

pub fn bars(ui: &mut Ui, page: Page) {
    let analysis = page.session.analysis();
    let Some(advice) = analysis.advice() else { return };
    card(ui, "values", |ui| {
        let (appraisal, mut line) = (analysis.appraisal(), row(ui, height::ROW));
        let can_solve = appraisal.is_some_and(|appraisal| appraisal.solve.is_some_and(|solve| !solve.is_finished));
        let button = can_solve.then(|| line.take_right(width::LABEL));
        let title = match appraisal {
            Some(appraisal) if analysis.awaits_spawn() => {
                words::facts([words::measure(appraisal), say!("analyse-before-slide")])
            }
            Some(appraisal) => words::measure(appraisal),
            None => say!("thinking"),
        };
        Text::small(&title).semibold().spoken("measure").at(ui, line);
        let stop = if advice.is_thinking() { say!("analyse-stop") } else { say!("analyse-go-on") };
        if button.is_some_and(|rect| Button::new(stop).key("stop").size(text::SMALL).at(ui, rect)) {
            page.send(AnalysisCommand::ToggleThinking);
        }
        let Some(appraisal) = appraisal else {
            // As tall as the bars and their note, so that the moves below stay put.
            return ui.add_space(values::HEIGHT + height::TALL + space::GAP);
        };
        let board = analysis.slid_from();
        let advised = advice.hint().map(|hint| hint.direction);
        let (name, colour) = (say!("review-played"), Palette::of(ui).quiet);
        let played =
            analysis.tree().half_move().map(|(_, direction)| values::Marked { direction, name: &name, colour });
        values::bars(ui, appraisal, board.shape(), advised, played);
        let is_proven = Direction::ALL.into_iter().any(|direction| appraisal.proven(direction).is_some());
        let meaning = if is_proven {
            say!("analyse-proven")
        } else {
            words::judge_meaning(appraisal.judge, appraisal.is_exact())
        };
        note(ui, &[words::basis(appraisal, advice.is_thinking()), meaning].join("\n"));
    });
}

/// While a tile is awaited, the chance after a 2 and after a 4 on each empty square.
pub fn on_squares(ui: &Ui, view: &BoardView, analysis: &Analysis, places_four: bool) {
    let Some((board, direction)) = analysis.tree().half_move() else { return };
    let (palette, own) = (Palette::of(ui), analysis.appraisal().and_then(|appraisal| appraisal.chances[direction]));
    let in_words = if own.is_some_and(|own| values::scale_for(own) < 1.0) { words::percent } else { words::chance };
    for &Arrival { spawn, chance } in analysis.arrivals() {
        let (square, figure) = (view.rect_of(spawn.square()).shrink(space::HAIR), in_words(chance));
        let [upper, lower] = lines(square.inset_y(square.height() * 0.2));
        // A small square has room for only one figure.
        let (rect, text) = match square.width() >= width::FIGURE {
            true => (
                if spawn.is_four() { lower } else { upper },
                say!("labelled", label = spawn.tile(), value = figure.as_str()),
            ),
            false if spawn.is_four() == places_four => (square, figure.clone()),
            false => continue,
        };
        let colour = match own.map_or(0.0, |own| (chance - own) / stake(own).max(f32::EPSILON)) {
            luck if luck >= TELLING_LUCK => palette.good,
            luck if luck <= -TELLING_LUCK => palette.danger,
            _ => palette.text,
        };
        let size = (square.width() * if spawn.is_four() { 0.14 } else { 0.16 }).min(text::HEADING);
        Text::new(&text, size).stressed(!spawn.is_four()).colour(colour).centred().at(ui, rect);
        let name = square_name(board.shape(), spawn.square());
        describe(ui, &format!("{} on {name}", spawn.tile()), rect, || {
            let label = say!("analyse-tile-on", tile = spawn.tile(), square = name.as_str());
            say!("labelled", label, value = figure.as_str())
        });
    }
}
