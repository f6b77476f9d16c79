//! A position of a lesson or a puzzle: the question, and after a try the rule and its lines.

use coach::Comparison;

use crate::session::{Feedback, LearnCommand, Quiz, Topic};
use crate::ui::page::Page;
use crate::ui::views::study::{Caption, Choice, Exhibit, Study, Tone, line_names, with_chances};
use crate::ui::words::{self, say};

pub fn title(quiz: &Quiz) -> String {
    match quiz.topic() {
        Topic::Puzzles => say!("puzzle-title"),
        Topic::Lesson(rule) => words::rule_heading(rule),
    }
}

pub fn study<'a>(quiz: &'a Quiz, page: Page<'a>) -> Study<'a> {
    let board = *quiz.asked().tree().board();
    let Some((tried, feedback)) = quiz.asked().first_slide().zip(quiz.feedback()) else {
        let title = if quiz.asked().first_slide().is_some() { say!("quiz-thinking") } else { say!("quiz-question") };
        let text = match quiz.topic() {
            Topic::Puzzles => say!("puzzle-text"),
            Topic::Lesson(rule) => words::rule_statement(rule),
        };
        return Study {
            caption: Caption { title, text, ..Caption::default() },
            exhibit: Exhibit::Open(board, |direction| LearnCommand::Slide(direction).into()),
            prompt: String::new(),
            choices: Vec::new(),
        };
    };
    let (direction, comparison) = (words::direction(tried), feedback.comparison.as_ref());
    let (title, tone) = match feedback.is_right {
        true => (say!("quiz-right", direction), Tone::Good),
        false => (say!("quiz-wrong", direction), Tone::Bad),
    };
    let label = match quiz.topic().next_rule() {
        _ if !feedback.is_right => say!("learn-try-again"),
        _ if !quiz.is_finished() => say!("quiz-next"),
        Some(rule) => say!("labelled", label = say!("rule-next"), value = words::rule_name(rule)),
        None => say!("quiz-finish"),
    };
    let summary = quiz.is_finished().then(|| match quiz.topic() {
        Topic::Puzzles => say!("puzzle-round-done", right = quiz.right_at_once(), total = quiz.total()),
        Topic::Lesson(_) => say!("lesson-finished"),
    });
    let measure = feedback.judgement.filter(|_| chances(feedback).is_some()).map(|one| words::measure(&one.appraisal));
    let facts = comparison.and_then(Comparison::rule).map(words::rule_heading).or(measure).unwrap_or_default();
    let text = comparison.map_or_else(|| say!("quiz-all-alike"), words::comparison);
    Study {
        caption: Caption { title, tone, facts, text },
        exhibit: page.session.lines().zip(comparison).map_or(Exhibit::Still(board, None, None), |(lines, both)| {
            Exhibit::Compared(lines, both, with_chances(line_names(both), chances(feedback)))
        }),
        prompt: summary.unwrap_or_default(),
        choices: vec![Choice::main(label, LearnCommand::GoOn)],
    }
}

/// The chances of the worse slide and of the better one, where no rule tells them apart.
fn chances(feedback: &Feedback) -> Option<[f32; 2]> {
    let comparison = feedback.comparison.as_ref().filter(|comparison| comparison.grounds.is_none())?;
    let chances = feedback.judgement?.appraisal.chances;
    Some([chances[comparison.worse.direction()]?, chances[comparison.better.direction()]?])
        .filter(|[worse, better]| worse < better)
}
