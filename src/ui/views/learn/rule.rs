//! The page of one rule: what it says, and an example that moves.

use coach::Rule;

use crate::session::{LearnCommand, Shelf};
use crate::ui::page::Page;
use crate::ui::views::study::{Caption, Choice, Exhibit, Study, line_names};
use crate::ui::words::{self, say};

pub fn study(rule: Rule, page: Page) -> Option<Study> {
    let (example, lines) = (page.session.learn().example()?, page.session.lines()?);
    let open = |other: Rule| LearnCommand::Open(Shelf::Rule(other));
    let previous = Rule::ALL.into_iter().rfind(|&other| other < rule).map(open);
    let next = Rule::ALL.into_iter().find(|&other| other > rule).map(open);
    Some(Study {
        caption: Caption {
            title: words::rule_heading(rule),
            text: [words::rule_statement(rule), words::comparison(example)].join("\n"),
            ..Caption::default()
        },
        exhibit: Exhibit::Compared(lines, example, line_names(example)),
        prompt: String::new(),
        choices: vec![
            Choice::previous(say!("rule-previous"), previous),
            Choice::main(say!("review-try"), LearnCommand::StartLesson(rule)),
            Choice::next(say!("rule-next"), next),
        ],
    })
}
