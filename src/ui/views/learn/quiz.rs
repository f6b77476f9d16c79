//! A position of a lesson or a puzzle: the question, and after a try the reason and its lines.

use coach::Lesson;
use rules::{Mode, Shape};

use super::names;
use crate::session::{Feedback, LearnCommand, PlayCommand, Quiz, Sequel, Topic};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::views::study::{Caption, Choice, Exhibit, Study, Tone, with_chances};
use crate::ui::widgets::Button;
use crate::ui::words::{self, say};

pub fn title(quiz: &Quiz) -> String {
    match quiz.topic() {
        Topic::Puzzles => say!("puzzle-title"),
        Topic::Lesson(lesson) => names::lesson_title(lesson),
    }
}

pub fn study<'a>(quiz: &Quiz, page: Page<'a>) -> Study<'a> {
    let board = *quiz.asked().tree().board();
    let Some((tried, feedback)) = quiz.asked().first_slide().zip(quiz.feedback()) else {
        let title = if quiz.asked().first_slide().is_some() { say!("quiz-thinking") } else { say!("quiz-question") };
        let text = match quiz.topic() {
            Topic::Puzzles => say!("puzzle-text"),
            Topic::Lesson(lesson) => names::lesson_text(lesson, page.session.progress().own_corner()),
        };
        return Study {
            caption: Caption { title, text, ..Caption::default() },
            exhibit: Exhibit::Open(board, |direction| LearnCommand::Slide(direction).into()),
            prompt: String::new(),
            choices: Vec::new(),
        };
    };
    let direction = words::direction(tried);
    let (title, tone) = match feedback.is_right {
        true => (say!("quiz-right", direction), Tone::Good),
        false => (say!("quiz-wrong", direction), Tone::Bad),
    };
    if let Some(Sequel::Open(tile)) = quiz.sequel() {
        return Study {
            caption: Caption { title, tone, text: say!("retry-goal", tile), ..Caption::default() },
            exhibit: Exhibit::Open(board, |direction| LearnCommand::Slide(direction).into()),
            prompt: String::new(),
            choices: vec![Choice::new(
                Button::new(say!("line-show")).tip(page.keys(Action::Accept)),
                LearnCommand::GoOn,
            )],
        };
    }
    let (title, tone) = match quiz.sequel() {
        Some(Sequel::Made(tile)) => (say!("puzzle-made", tile), tone),
        Some(Sequel::Missed(tile)) => (say!("puzzle-way", tile), Tone::Plain),
        _ => (title, tone),
    };
    let summary = quiz.is_finished().then(|| match quiz.topic() {
        Topic::Puzzles => say!("puzzle-round-done", right = quiz.right_at_once(), total = quiz.total()),
        Topic::Lesson(_) => say!("lesson-finished"),
    });
    let why = feedback.comparison.as_ref().map_or_else(|| say!("quiz-all-alike"), words::comparison_text);
    let facts = feedback
        .judgement
        .filter(|_| chances(feedback).is_some() && feedback.sequel.is_none())
        .map(|judged| words::measure(&judged.appraisal));
    Study {
        caption: Caption {
            title,
            tone,
            facts: facts.unwrap_or_default(),
            text: words::sentences([Some(why), summary]),
        },
        exhibit: page
            .session
            .lines()
            .map_or(Exhibit::Still(board, None, None), |lines| Exhibit::Lines(lines, line_names(feedback))),
        prompt: String::new(),
        choices: choices(quiz, feedback),
    }
}

/// The chances of the worse slide and of the better one.
fn chances(feedback: &Feedback) -> Option<[f32; 2]> {
    let (chances, comparison) = (feedback.judgement?.appraisal.chances, feedback.comparison.as_ref()?);
    Some([chances[comparison.worse.direction()]?, chances[comparison.better.direction()]?])
        .filter(|[worse, better]| worse < better)
}

fn line_names(feedback: &Feedback) -> Option<[String; 2]> {
    let comparison = feedback.comparison.as_ref().filter(|_| feedback.sequel.is_none())?;
    let [worse, better] = [&comparison.worse, &comparison.better].map(|line| words::direction(line.direction()));
    let names = match feedback.is_right {
        true => [say!("quiz-worse", direction = worse), say!("line-played", direction = better)],
        false => [say!("line-played", direction = worse), say!("line-better", direction = better)],
    };
    Some(with_chances(names, chances(feedback)))
}

fn choices(quiz: &Quiz, feedback: &Feedback) -> Vec<Choice> {
    let label = match feedback.is_right {
        true if quiz.is_finished() => say!("quiz-finish"),
        true => say!("quiz-next"),
        false => say!("learn-try-again"),
    };
    let mut choices = vec![Choice::main(label, LearnCommand::GoOn)];
    if quiz.is_finished() && quiz.topic() == Topic::Lesson(Lesson::LargerBoard) {
        let play = PlayCommand::Resume(Shape::Five, Mode::Classic);
        choices.push(Choice::new(Button::new(say!("lesson-play-larger-board")), play));
    }
    choices
}
