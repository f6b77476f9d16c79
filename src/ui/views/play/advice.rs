//! A hint and a remark of the live coach: each as a card under the game, and with its lines on a board of their own.

use coach::{Hint, Remark, Why};

use super::card::{Card, Picture};
use crate::session::{Assist, Command, PlayCommand, Session};
use crate::ui::views::study::{Caption, Choice, Exhibit, Study};
use crate::ui::widgets::Button;
use crate::ui::words::{self, say};

pub fn card(session: &Session) -> Option<Card> {
    let of_hint = || hint(session).filter(|_| !session.playing().shows_hint_values()).map(hint_card);
    session.remark().map(|remark| remark_card(session, remark)).or_else(of_hint)
}

/// There is none until the judge has spoken.
fn hint(session: &Session) -> Option<&Hint> {
    session.playing().hint()?.hint()
}

fn hint_card(hint: &Hint) -> Card {
    let trap = hint.rival.clone().filter(|_| matches!(hint.why, Why::Rule(_)));
    Card {
        rule: words::hint_heading(hint),
        headline: words::hint_title(hint),
        advice: Some(words::hint_detail(hint)).filter(|detail| !detail.is_empty()),
        facts: words::hint_statement(hint),
        picture: trap.map(Picture::After),
        answers: vec![
            (Button::new(say!("line-show")), PlayCommand::ShowLines.into()),
            (Button::new(say!("more")), PlayCommand::ToggleHintValues.into()),
            (Button::new(say!("close")), Command::Back.into()),
        ],
    }
}

/// The game may have gone on, so the card has the board that it speaks of, and the large one stays the game's.
fn remark_card(session: &Session, remark: &Remark) -> Card {
    let Remark { board, home, breach, lines: [_, worse], .. } = remark;
    Card {
        rule: None,
        headline: words::rule_heading(breach.rule),
        advice: Some(words::breach(board, *home, breach)),
        facts: Some(words::rule_statement(breach.rule)),
        picture: Some(Picture::Before(worse.clone())),
        answers: vec![
            (Button::new(take_back(session, remark)), PlayCommand::Assist(Assist::TakeBack).into()),
            (Button::new(say!("line-show")), PlayCommand::ShowLines.into()),
            (Button::new(say!("answer-keep-playing")), PlayCommand::IgnoreCoach.into()),
        ],
    }
}

fn take_back(session: &Session, remark: &Remark) -> String {
    say!("coach-take-back", moves = session.play().current().game.moves() - remark.index)
}

/// It takes the place of the whole view, so that its board can't be taken for the game's.
pub fn study(session: &Session) -> Option<Study<'_>> {
    let lines = session.lines()?;
    let better = |way| say!("line-better", direction = words::direction(way));
    let Some(remark @ Remark { board, home, breach, .. }) = session.remark() else {
        let hint = hint(session)?;
        let names =
            hint.rival.as_ref().map(|rival| words::direction(rival.direction())).map(|direction| match hint.why {
                Why::Exception(_) => [say!("line-by-rules", direction), better(hint.direction)],
                _ => [say!("line-instead", direction), better(hint.direction)],
            });
        let (title, facts) = (words::hint_title(hint), words::hint_heading(hint).unwrap_or_default());
        return Some(Study {
            caption: Caption { title, facts, text: words::hint_detail(hint), ..Caption::default() },
            exhibit: Exhibit::Lines(lines, names),
            prompt: say!("line-example"),
            choices: vec![Choice::main(say!("line-back"), Command::Back)],
        });
    };
    let played = say!("line-played", direction = words::direction(breach.played));
    Some(Study {
        caption: Caption {
            title: words::rule_heading(breach.rule),
            facts: say!("review-move", number = remark.index + 1),
            text: words::breach(board, *home, breach),
            ..Caption::default()
        },
        exhibit: Exhibit::Lines(lines, Some([played, better(breach.better)])),
        prompt: String::new(),
        choices: vec![
            Choice::main(take_back(session, remark), PlayCommand::Assist(Assist::TakeBack)),
            Choice::new(Button::new(say!("answer-keep-playing")), PlayCommand::IgnoreCoach),
        ],
    })
}
