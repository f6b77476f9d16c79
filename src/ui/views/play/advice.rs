//! A hint and a remark of the live coach: each as a card under the game, and with its lines on a board of their own.

use super::card::{Card, Picture};
use crate::session::{Assist, Command, PlayCommand, Remark, Session};
use crate::ui::views::study::{Caption, Choice, Exhibit, Study, line_names};
use crate::ui::widgets::Button;
use crate::ui::words::{self, say};

pub fn card(session: &Session) -> Option<Card> {
    remark_card(session).or_else(|| hint_card(session).filter(|_| !session.playing().shows_hint_values()))
}

/// `None` until the judge has spoken.
fn hint_card(session: &Session) -> Option<Card> {
    let (appraisal, hint) = session.playing().hint().and_then(|pondering| pondering.latest().zip(pondering.hint()))?;
    let chance = appraisal.chances[hint.direction].and(words::move_value(appraisal, hint.direction));
    Some(Card {
        headline: words::hint_title(hint),
        facts: chance.map(|value| say!("labelled", label = words::measure(appraisal), value)),
        advice: Some(words::hint_detail(hint)),
        picture: hint.line.promise().filter(|_| hint.next.is_none()).map(|promise| Picture::Tile(promise.tile)),
        answers: vec![
            (Button::new(say!("line-show")), PlayCommand::ShowLines.into()),
            (Button::new(say!("more")), PlayCommand::ToggleHintValues.into()),
            (Button::new(say!("close")), Command::Back.into()),
        ],
    })
}

/// The game may have gone on, so the card has the board that it speaks of, and the large one stays the game's.
fn remark_card(session: &Session) -> Option<Card> {
    let remark @ Remark { moment, .. } = session.remark()?;
    let comparison = &moment.comparison;
    Some(Card {
        headline: words::comparison_title(comparison),
        facts: moment
            .shows_chances()
            .then(|| say!("labelled", label = chance_name(remark), value = words::chance_lost(moment))),
        advice: Some(words::why_worse(comparison.explanation.reason, moment.played, moment.better)),
        picture: Some(Picture::Before(comparison.worse.clone())),
        answers: vec![
            (Button::new(take_back(session, remark)), PlayCommand::Assist(Assist::TakeBack).into()),
            (Button::new(say!("line-show")), PlayCommand::ShowLines.into()),
            (Button::new(say!("answer-keep-playing")), PlayCommand::IgnoreCoach.into()),
        ],
    })
}

fn chance_name(Remark { moment, judge }: &Remark) -> String {
    words::chance_for(moment.milestone, *judge, false)
}

fn take_back(session: &Session, remark: &Remark) -> String {
    say!("coach-take-back", moves = session.play().current().game.moves() - remark.moment.index)
}

/// It takes the place of the whole view, so that its board can't be taken for the game's.
pub fn study(session: &Session) -> Option<Study<'_>> {
    let lines = session.lines()?;
    let Some(remark @ Remark { moment, .. }) = session.remark() else {
        let Card { headline: title, facts, advice, .. } = hint_card(session)?;
        return Some(Study {
            caption: Caption { title, facts: facts.unwrap_or_default(), text: advice?, ..Caption::default() },
            exhibit: Exhibit::Lines(lines, None),
            prompt: say!("line-example"),
            choices: vec![Choice::main(say!("line-back"), Command::Back)],
        });
    };
    let number = say!("review-move", number = moment.index + 1);
    Some(Study {
        caption: Caption {
            title: words::comparison_title(&moment.comparison),
            facts: words::facts([number].into_iter().chain(moment.shows_chances().then(|| chance_name(remark)))),
            text: words::moment_sentence(moment),
            ..Caption::default()
        },
        exhibit: Exhibit::Lines(lines, Some(line_names(moment))),
        prompt: String::new(),
        choices: vec![
            Choice::main(take_back(session, remark), PlayCommand::Assist(Assist::TakeBack)),
            Choice::new(Button::new(say!("answer-keep-playing")), PlayCommand::IgnoreCoach),
        ],
    })
}
