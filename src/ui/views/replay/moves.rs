//! A review move by move: the one at the cursor, and the errors.

use coach::review::Grade;
use egui::Ui;

use crate::session::{Command, GameReview, LearnCommand, Replay, ReplayCommand};
use crate::ui::page::Page;
use crate::ui::tokens::{height, space};
use crate::ui::views::values;
use crate::ui::widgets::{Button, Cut, Text, buttons, card, make_live, note, row, split};
use crate::ui::words::{self, say};

const COSTLIEST_SHOWN: usize = 5;

pub fn current(ui: &mut Ui, replay: &Replay, review: &GameReview, page: Page) {
    let here = review.cards().iter().position(|card| card.index == replay.cursor());
    let story = Command::from(ReplayCommand::ShowCard(here.unwrap_or(0)));
    let (board, is_by_stage) = (replay.standing().board, !review.stages().is_empty());
    let back = (Button::new(if is_by_stage { say!("stages-story") } else { say!("review-back") }), story);
    let train = (Button::new(say!("review-try")).enabled(!board.is_over()), LearnCommand::TrainFrom(board).into());
    let analyse = Button::new(say!("replay-analyse")).key("analyse move").spoken(say!("replay-analyse-spoken"));
    let analyse = (analyse.enabled(!board.is_over()), ReplayCommand::Analyse.into());
    if let Some(command) = buttons(ui, [back].into_iter().chain([train, analyse].into_iter().filter(|_| is_by_stage))) {
        page.send(command);
    }
    card(ui, "move", |ui| {
        let Some(judgement) = replay.judgement(review) else {
            let at_end = replay.cursor() == replay.saved().game.moves();
            return note(ui, &if at_end { say!("review-at-end") } else { say!("review-not-yet") });
        };
        let verdict = Text::body(&words::verdict(replay.cursor() + 1, judgement)).semibold().show(ui);
        if !replay.is_playing() {
            make_live(&verdict);
        }
        values::of_move(ui, judgement);
    });
}

/// Counts the errors of each grade in the part that the graph shows, and lists the costliest.
pub fn errors(ui: &mut Ui, replay: &Replay, review: &GameReview, page: Page) {
    let judged = review.judged();
    let errors = judged.errors_in(replay.shown_moves());
    let count = |grade| words::number(errors.iter().filter(|error| error.grade == grade).count());
    Text::body(&say!("review-costliest")).semibold().show(ui);
    let counts = Grade::ALL.map(|grade| say!("labelled", label = words::grades(grade), value = count(grade)));
    note(ui, &words::facts(counts));
    if errors.is_empty() && review.has_every_move() {
        note(ui, &say!("review-no-errors"));
    }
    for error in judged.costliest(COSTLIEST_SHOWN, replay.shown_moves()) {
        let (rect, fall) =
            (row(ui, height::ROW), judged.judgement(error.index).and_then(words::fall_of).unwrap_or_default());
        let (name, grade) = (say!("review-move", number = error.index + 1), words::grade(error.grade));
        if Button::new("").spoken(words::facts([name.clone(), grade.clone(), fall.clone()])).at(ui, rect) {
            page.send(ReplayCommand::Seek(error.index));
        }
        let cells = split(rect.inset_x(space::GAP), &[1.2, 1.0, 1.2]);
        Text::small(&name).semibold().at(ui, cells[0]);
        Text::small(&grade).quiet().at(ui, cells[1]);
        Text::small(&fall).right().at(ui, cells[2]);
    }
}
