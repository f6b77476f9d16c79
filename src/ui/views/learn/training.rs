//! The trainer: the chances at the latest move, the run of best moves, the try's cost and its latest slip.

use coach::review::{Grade, Judgement};
use coach::{Aim, Endgame, Formation};
use egui::{Rect, Ui};

use super::arrows;
use crate::session::{Ending, LearnCommand, Subject, Training};
use crate::ui::animation::AnimationFrame;
use crate::ui::board::BoardView;
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, space};
use crate::ui::views::pad::Pad;
use crate::ui::views::values;
use crate::ui::widgets::{Button, Cut, Text, announce, body, buttons, columns, make_live, note, row, stat};
use crate::ui::words::{self, say};

pub fn title(subject: Subject) -> String {
    match subject {
        Subject::Endgame(Endgame { formation: Formation::Named(formation), target, .. }) => {
            say!("drill-formation", formation, tile = target)
        }
        Subject::Endgame(Endgame { formation: Formation::FiveLarge, .. }) => say!("train-five-large"),
        Subject::Position(_) => say!("train-own"),
    }
}

pub fn controls(ui: &Ui, mut strip: Rect, run: &Training, page: Page) {
    let place = if let Some(ending) = run.ending() {
        let said = match (ending, run.aim()) {
            (Ending::Made, Aim::Tile(tile)) => say!("drill-made", tile),
            (Ending::Made, Aim::Stage(_)) => say!("train-survived"),
            (Ending::Missed, _) => say!("drill-lost"),
        };
        let (palette, button) = (Palette::of(ui), strip.cut_bottom(height::CONTROL + space::TIGHT));
        let colour = if ending == Ending::Made { palette.good } else { palette.danger };
        Text::body(&said).bold().colour(colour).centred().at(ui, strip);
        announce(ui, "headline", strip, &said);
        button
    } else {
        let pad = Pad::new(strip, false);
        arrows(ui, &pad, page);
        pad.right_corner()
    };
    let again = Button::new(say!("learn-try-again")).primary(run.ending().is_some()).tip(page.keys(Action::Restart));
    if again.enabled(run.moves() > 0 || matches!(run.subject(), Subject::Endgame(_))).at(ui, place) {
        page.send(LearnCommand::TryAgain);
    }
}

pub fn panel(ui: &mut Ui, run: &Training, tallest: f32, page: Page) {
    let judgements = run.review().judgements();
    match (judgements.last(), run.aim()) {
        (Some(judgement), _) => {
            grade(ui, judgements.len(), judgement);
            values::of_move(ui, judgement);
            figures(ui, run);
        }
        (None, _) if run.is_grading() => body(ui, &say!("thinking")),
        (None, Aim::Tile(tile)) => body(ui, &say!("train-make", tile)),
        (None, Aim::Stage(_)) => body(ui, &say!("train-survive")),
    }
    if run.moves() > 0 {
        let choices = [
            (Button::new(say!("train-replay")), LearnCommand::ReplayTry),
            (Button::new(say!("replay-analyse")).spoken(say!("train-analyse")), LearnCommand::AnalyseTry),
        ];
        page.send_any(buttons(ui, choices));
    }
    let tally = page.session.progress().training_tally(run.subject());
    if let Some(rate) = tally.rate().map(words::whole_percent) {
        note(ui, &say!("drill-tally", successes = tally.successes, tries = tally.tries, rate));
    }
    latest_slip(ui, run, tallest);
}

fn figures(ui: &mut Ui, run: &Training) {
    let judgements = run.review().judgements();
    let mut runs = judgements.split(|judgement| !judgement.is_as_good_as_best()).map(<[_]>::len);
    let (longest, present) = (runs.clone().max().unwrap_or(0), runs.next_back().unwrap_or(0));
    let [left, middle, right] = columns(row(ui, height::PICTURE));
    stat(ui, left, &say!("train-run"), &words::number(present));
    stat(ui, middle, &say!("train-longest-run"), &words::number(longest));
    stat(ui, right, &say!("train-cost"), &words::chance_points(-judgements.iter().map(Judgement::cost).sum::<f32>()));
}

fn grade(ui: &mut Ui, number: usize, judgement: &Judgement) {
    let [played, better] = [judgement.played, judgement.best()].map(words::direction);
    let grade = judgement.grade_of(judgement.played);
    let sentence = match grade {
        None if judgement.appraisal.is_rough => say!("verdict-rough", number, played),
        None if judgement.is_hopeless() => say!("drill-hopeless", number),
        None if judgement.best() == judgement.played => say!("drill-best", number, played),
        None => say!("drill-good", number, played),
        Some(Grade::Inaccuracy) => say!("drill-inaccuracy", number, played, better),
        Some(Grade::Mistake) => say!("drill-mistake", number, played, better),
        Some(Grade::Blunder) => say!("drill-blunder", number, played, better),
    };
    let colour = if grade.is_some() { Palette::of(ui).danger } else { Palette::of(ui).text };
    // The sentence is always two lines tall, so that what is below doesn't jump with every move.
    let label = ui.vertical(|ui| {
        ui.set_min_height(2.0 * height::LINE);
        Text::body(&sentence).semibold().colour(colour).show(ui)
    });
    // A screen reader already says every move, so only a slip speaks up.
    if grade.is_some() {
        make_live(&label.inner);
    }
}

/// The slip stays until the next one, since a fast player is several moves on before reading it.
fn latest_slip(ui: &mut Ui, run: &Training, tallest: f32) {
    let Some(error) = run.review().errors().last() else { return };
    let Some((turn, judgement)) = run.tree().main_line().turn(error.index).zip(run.review().judgement(error.index))
    else {
        return;
    };
    // No reason is given, since a beginner's would mislead: in an endgame the corner is often given up on purpose.
    let (palette, [played, better]) = (Palette::of(ui), [judgement.played, judgement.best()]);
    body(ui, &say!("drill-last-error", number = error.index + 1));
    let slides = [
        say!("line-played", direction = words::direction(played)),
        say!("line-better", direction = words::direction(better)),
    ];
    note(ui, &words::facts(slides.into_iter().chain(words::fall_of(judgement))));
    let view = BoardView::new(&turn.before, row(ui, tallest));
    view.paint(ui, &AnimationFrame::default());
    view.squares(ui, false);
    view.point(ui, played, palette.danger);
    view.point(ui, better, palette.good);
}
