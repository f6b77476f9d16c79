//! Messages and questions. They take the place of the arrow buttons, so nothing covers the board.

use egui::{Align2, Rect, Ui};

use crate::rules::Mode;
use crate::session::{Command, Phase, PlayCommand, Question, Session};
use crate::store::GoalAnswer;
use crate::ui::palette::Palette;
use crate::ui::theme::{RADIUS, bold};
use crate::ui::widgets::{Button, button_row, column, describe, fitted};
use crate::ui::words::say;

pub struct Message {
    text: String,
    /// The first is the one that most players want.
    answers: Vec<(String, Command)>,
}

pub fn current(session: &Session) -> Option<Message> {
    let play = session.play();
    let goal = play.current().game.shape().goal();
    let yes_or_no = |yes, no| vec![(yes, Command::Confirm), (no, Command::Dismiss)];
    let after_the_end = || {
        let answers = [
            (play.current().game.moves() > 0).then_some((say!("review-game"), PlayCommand::Review.into())),
            play.can_undo().then_some((say!("undo"), Command::from(PlayCommand::Undo))),
            Some(if play.mode() == Mode::Practice {
                (say!("my-game"), Command::from(PlayCommand::Resume(play.settings().shape, Mode::Classic)))
            } else {
                (say!("new-game"), Command::from(PlayCommand::NewGame))
            }),
        ];
        answers.into_iter().flatten().collect()
    };
    let (text, answers) = match (session.question(), play.phase()) {
        _ if play.is_locked() => (say!("locked"), Vec::new()),
        (Some(Question::NewGame), _) if play.mode() == Mode::Practice => {
            let size = play.current().game.shape();
            let points = play.game_at_stake().map_or(0, |saved| saved.game.score());
            let text = say!("question-end-saved", shape = size, points);
            (text, yes_or_no(say!("answer-end-that"), say!("cancel")))
        }
        (Some(Question::NewGame), _) => {
            (say!("question-new-game"), yes_or_no(say!("answer-start-anew"), say!("answer-keep-playing")))
        }
        (Some(Question::FirstAssist(_)), _) => (say!("question-assist"), yes_or_no(say!("use-help"), say!("cancel"))),
        (None, Phase::GoalOffered) if !session.is_autoplaying() => {
            let answer = |answer| Command::from(PlayCommand::AnswerGoal(answer));
            (
                say!("goal-made", tile = goal),
                vec![
                    (say!("answer-keep-going"), answer(GoalAnswer::KeepGoing)),
                    (say!("answer-finish"), answer(GoalAnswer::Finish)),
                ],
            )
        }
        (None, Phase::Finished) => (say!("ending-won", tile = goal), after_the_end()),
        (None, Phase::Over { goal_just_made: true }) => (say!("ending-goal-and-over", tile = goal), after_the_end()),
        (None, Phase::Over { goal_just_made: false } | Phase::GivenUp | Phase::RaceWon) => {
            (say!("ending-over"), after_the_end())
        }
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
        fitted(ui, words, Align2::CENTER_CENTER, &self.text, bold(17.0), palette.text);
        let label = describe(ui, "message", words, || self.text.clone());
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));

        let answers = self
            .answers
            .into_iter()
            .enumerate()
            .map(|(index, (text, answer))| (Button::new(text).raised().primary(index == 0), answer));
        button_row(ui, column(buttons, 440.0), answers)
    }
}
