//! The questions and messages that take the place of the arrow buttons.

use rules::Mode;
use store::GoalAnswer;

use super::card::{Answer, Card};
use crate::session::{Assist, Command, Phase, PlayCommand, Question, Session};
use crate::ui::widgets::Button;
use crate::ui::words::say;

pub fn current(session: &Session) -> Option<Card> {
    let play = session.play();
    let card = |headline, answers: Vec<(String, Answer)>| {
        let answers = answers.into_iter().map(|(text, answer)| (Button::new(text), answer)).collect();
        Some(Card { headline, answers, ..Card::default() })
    };
    let yes_or_no = |yes, no| vec![(yes, Command::Confirm.into()), (no, Command::Dismiss.into())];
    match (session.question(), play.game_at_stake()) {
        _ if play.is_locked() => card(say!("locked"), Vec::new()),
        // There is no second attempt, so Enter keeps this one, whichever game is on the board.
        (Some(Question::NewGame), Some(saved)) if saved.day() == Some(play.today()) => card(
            say!("question-end-daily"),
            vec![
                (say!("answer-keep-playing"), PlayCommand::Resume(saved.game.shape(), saved.mode()).into()),
                (say!("answer-end-that"), Command::Confirm.into()),
            ],
        ),
        (Some(Question::NewGame), Some(saved)) if saved.id != play.current().id => card(
            say!("question-end-saved", shape = saved.game.shape(), points = saved.game.score()),
            yes_or_no(say!("answer-end-that"), say!("cancel")),
        ),
        (Some(Question::NewGame), _) => {
            card(say!("question-new-game"), yes_or_no(say!("answer-start-anew"), say!("answer-keep-playing")))
        }
        (Some(Question::FirstAssist(assist)), _) => {
            let text = match assist {
                _ if play.mode() == Mode::Practice => say!("values-text"),
                Assist::Coach => say!("coach-question"),
                Assist::Undo => say!("coach-question-undo"),
                _ => say!("question-assist"),
            };
            match assist {
                Assist::Undo => card(text, yes_or_no(say!("answer-undo"), say!("answer-leave-it"))),
                _ => card(text, yes_or_no(say!("use-help"), say!("cancel"))),
            }
        }
        (None, _) if play.phase() == Phase::GoalOffered && !session.playing().is_autoplaying() => {
            let answer = |answer| PlayCommand::AnswerGoal(answer).into();
            card(
                say!("goal-made", tile = play.current().game.shape().goal()),
                vec![
                    (say!("answer-keep-going"), answer(GoalAnswer::KeepGoing)),
                    (say!("answer-finish"), answer(GoalAnswer::Finish)),
                ],
            )
        }
        (None, _) => None,
    }
}
