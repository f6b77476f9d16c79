//! What a guided game adds to the play view: the checkpoints, the plan, the coach's card, and a rule's example.

use coach::guide::{Checkpoint, Objection};
use coach::{Plan, Rule};
use egui::{Rect, Ui, lerp, pos2};
use rules::{Mode, Tile};

use super::card::Card;
use crate::session::{Guide, GuideCommand, Play, Session};
use crate::ui::board::{BoardView, paint_outline, paint_tile};
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, space, text};
use crate::ui::views::study::{Caption, Choice, Exhibit, Study, Tone};
use crate::ui::widgets::{Button, Text, describe, square_at};
use crate::ui::words::{self, say};

/// Shows the checkpoints and the goal: those that are made as tiles, and the others as outlines.
pub fn strip(ui: &Ui, rect: Rect, play: &Play) {
    let (palette, board) = (Palette::of(ui), play.current().game.board());
    let tiles: Vec<_> = Checkpoint::ALL.iter().filter_map(|stop| stop.tile).chain([board.shape().goal()]).collect();
    let next = tiles.iter().copied().find(|&tile| Some(tile) > board.biggest_tile());
    let large = rect.height().min(rect.width() / tiles.len() as f32).min(height::PICTURE);
    let small = (large - space::GAP).max(height::CONTROL);
    let x = |step: f32| lerp(rect.x_range().shrink(small / 2.0), step / (tiles.len() - 1) as f32);
    for (step, &tile) in (0_u8..).zip(&tiles) {
        let centre = pos2(x(step.into()), rect.center().y);
        match Some(tile) {
            made if made <= board.biggest_tile() => paint_tile(ui, square_at(centre, small), tile, 1.0, false),
            unmade if unmade == next => paint_outline(ui, square_at(centre, large), tile, palette.accent),
            _ => paint_outline(ui, square_at(centre, small), tile, palette.quiet),
        }
        if step > 0 && x(1.0) - x(0.0) > large + text::BODY {
            let gap = square_at(pos2(x(f32::from(step) - 0.5), centre.y), height::LINE);
            Text::small("›").quiet().centred().at(ui, gap);
        }
    }
    if let Some(tile) = next {
        describe(ui, "checkpoints", rect, || say!("guided-next", tile));
    }
}

/// Draws the plan on a guided game's board, and with it the slide that the coach objects to and the better one.
pub fn mark(ui: &Ui, view: &BoardView, session: &Session) {
    let (palette, play) = (Palette::of(ui), session.play());
    if play.mode() != Mode::Guided || !play.can_move() {
        return;
    }
    let (board, objection) = (play.current().game.board(), session.playing().guide().objection());
    let plan = Plan::of(board, Guide::home(play));
    let Some(Objection { played, better, breach }) = objection else { return view.plan(ui, &plan) };
    view.claim(ui, breach.as_ref().and_then(|breach| breach.claim.as_ref()), Some(&Plan { next: None, ..plan }));
    view.point(ui, *played, palette.danger);
    view.point(ui, *better, palette.accent);
}

pub fn card(session: &Session) -> Option<Card> {
    let (play, guide) = (session.play(), session.playing().guide());
    let of_rule = || guide.new_rule(play).map(|(checkpoint, rule)| rule_card(checkpoint.tile, rule));
    let card = guide.objection().map(|objection| objection_card(objection, play)).or_else(of_rule);
    card.filter(|_| session.playing().hint().is_none() && !session.playing().is_autoplaying())
}

/// Whether a new rule or its example is before the player.
pub fn is_teaching(session: &Session) -> bool {
    let guide = session.playing().guide();
    session.question().is_none() && card(session).is_some() && guide.objection().is_none()
}

fn rule_card(checkpoint: Option<Tile>, rule: Rule) -> Card {
    Card {
        rule: Some(checkpoint.map_or_else(|| say!("about-guided"), |tile| say!("guided-reached", tile))),
        headline: words::rule_name(rule),
        advice: Some(words::rule_statement(rule)),
        answers: vec![
            (Button::new(say!("guided-example")), GuideCommand::ShowExample.into()),
            (
                Button::new(if checkpoint.is_some() { say!("answer-keep-playing") } else { say!("start") }),
                GuideCommand::GoOn.into(),
            ),
        ],
        ..Card::default()
    }
}

fn objection_card(Objection { played, better, breach }: &Objection, play: &Play) -> Card {
    let instead = say!("hint-plain", direction = words::direction(*better));
    let name = breach.as_ref().map_or_else(|| say!("guided-danger"), |breach| words::rule_heading(breach.rule));
    let why = breach.as_ref().map(|breach| words::breach(play.current().game.board(), Guide::home(play), breach));
    Card {
        rule: Some(name),
        headline: say!("guided-take-back"),
        facts: breach.as_ref().map(|breach| words::rule_statement(breach.rule)),
        advice: Some(why.unwrap_or_else(|| say!("guided-exception"))),
        answers: vec![
            (Button::new(instead), GuideCommand::Slide(*better).into()),
            (Button::new(say!("guided-keep")), GuideCommand::Slide(*played).into()),
        ],
        ..Card::default()
    }
}

/// An example takes the place of the whole view, so that its board can't be taken for the game's.
pub fn study(session: &Session) -> Option<Study<'_>> {
    let example = session.playing().guide().example()?;
    let (board, rule) = (example.taught.board(), example.taught.rule());
    let mut study = Study {
        caption: Caption {
            title: words::rule_name(rule),
            facts: say!("guided-not-yours"),
            text: words::rule_statement(rule),
            ..Caption::default()
        },
        exhibit: Exhibit::Open(board, |direction| GuideCommand::Slide(direction).into()),
        prompt: say!("guided-ask"),
        choices: vec![Choice::main(say!("line-back"), GuideCommand::GoOn)],
    };
    if let Some(breach) = &example.breach {
        let [worse, better] = [breach.played, breach.better].map(words::direction);
        study.caption.text = words::breach(&board, example.taught.home(), breach);
        (study.caption.title, study.caption.tone) = match session.lines() {
            Some(lines) => {
                let names = [say!("line-instead", direction = worse), say!("line-played", direction = better.clone())];
                (study.exhibit, study.prompt) = (Exhibit::Lines(lines, Some(names)), String::new());
                (say!("quiz-right", direction = better), Tone::Good)
            }
            None => (say!("quiz-wrong", direction = worse), Tone::Bad),
        };
    }
    Some(study)
}
