//! Messages and questions. They take the place of the arrow buttons, so nothing covers the board.

use egui::{Align2, Rect, Ui};

use crate::formats::grouped;
use crate::rules::Mode;
use crate::session::{Command, Phase, PlayCommand, Question, Session};
use crate::store::GoalAnswer;
use crate::ui::palette::Palette;
use crate::ui::theme::{RADIUS, bold};
use crate::ui::widgets::{Button, button_row, column, describe, fitted};

pub struct Message {
    text: String,
    /// The first is the one that most players want.
    answers: Vec<(&'static str, Command)>,
}

pub fn current(session: &Session) -> Option<Message> {
    let play = session.play();
    let goal = play.current().game.shape().goal();
    let yes_or_no = |yes, no| vec![(yes, Command::Confirm), (no, Command::Dismiss)];
    let after_the_end = || {
        let answers = [
            (play.current().game.moves() > 0).then_some(("Review game", PlayCommand::Review.into())),
            play.can_undo().then_some(("Undo", Command::from(PlayCommand::Undo))),
            Some(if play.mode() == Mode::Practice {
                ("My game", Command::from(PlayCommand::Resume(play.settings().shape, Mode::Classic)))
            } else {
                ("New game", Command::from(PlayCommand::NewGame))
            }),
        ];
        answers.into_iter().flatten().collect()
    };
    let (text, answers) = match (session.question(), play.phase()) {
        _ if play.is_locked() => {
            ("This game is open in another window.\nClose that one to play here.".to_owned(), Vec::new())
        }
        (Some(Question::NewGame), _) if play.mode() == Mode::Practice => {
            let size = play.current().game.shape();
            let points = grouped(play.game_at_stake().map_or(0, |saved| saved.game.score()));
            let text = format!("Leave practice, and end your saved\n{size} game at {points} points?");
            (text, yes_or_no("End that game", "Cancel"))
        }
        (Some(Question::NewGame), _) => {
            ("End this game and start a new one?".to_owned(), yes_or_no("Start a new one", "Keep playing"))
        }
        (Some(Question::FirstAssist(_)), _) => {
            ("With help, this game stops\ncounting toward your records.".to_owned(), yes_or_no("Use help", "Cancel"))
        }
        (None, Phase::GoalOffered) if !session.is_autoplaying() => {
            let answer = |answer| Command::from(PlayCommand::AnswerGoal(answer));
            (
                format!("You made {goal}!"),
                vec![("Keep going", answer(GoalAnswer::KeepGoing)), ("Finish", answer(GoalAnswer::Finish))],
            )
        }
        (None, Phase::Finished) => (format!("You won with {goal}"), after_the_end()),
        (None, Phase::Over { goal_just_made: true }) => (format!("You made {goal}! No moves left"), after_the_end()),
        (None, Phase::Over { goal_just_made: false }) => ("No moves left".to_owned(), after_the_end()),
        (None, Phase::Playing | Phase::GoalOffered) => return None,
    };
    Some(Message { text, answers })
}

impl Message {
    /// The highlighted answer, which Enter gives.
    pub fn first_answer(&self) -> Option<Command> {
        self.answers.first().map(|(_, answer)| answer.clone())
    }

    pub fn show(self, ui: &Ui, rect: Rect) -> Option<Command> {
        let palette = Palette::of(ui);
        ui.painter().rect_filled(rect, RADIUS + 2.0, palette.card);
        let inner = rect.shrink(if rect.height() < 85.0 { 7.0 } else { 10.0 });
        let (words, buttons) =
            inner.split_top_bottom_at_y(inner.bottom() - if self.answers.is_empty() { 0.0 } else { 32.0 });
        let words = words.with_max_y(words.bottom() - 4.0);
        let size = if self.text.contains('\n') { 13.0 } else { 17.0 };
        for (index, line) in self.text.lines().enumerate() {
            let from_middle = index as f32 - (self.text.lines().count() - 1) as f32 / 2.0;
            fitted(
                ui,
                words.translate(egui::vec2(0.0, from_middle * 16.0)),
                Align2::CENTER_CENTER,
                line,
                bold(size),
                palette.text,
            );
        }
        let label = describe(ui, "message", words, || self.text.replace('\n', " "));
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));

        let answers = self
            .answers
            .into_iter()
            .enumerate()
            .map(|(index, (text, answer))| (Button::new(text).raised().primary(index == 0), answer));
        button_row(ui, column(buttons, 440.0), answers)
    }
}
