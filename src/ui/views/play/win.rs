//! The win, which fills the window until the player answers or slides on.

use egui::{Rect, Ui};
use rules::Mode;
use store::{GameKind, GoalAnswer};

use super::card::Answer;
use crate::session::{Feat, GuideCommand, Phase, PlayCommand, Session};
use crate::ui::board::{BoardView, paint_tile};
use crate::ui::celebration;
use crate::ui::page::Page;
use crate::ui::tokens::{height, space, text, width};
use crate::ui::widgets::{Button, Cut, Text, announce, button_row, column, split, square_at, stat};
use crate::ui::words::{self, say};

const PIECES: u8 = 90;

/// The headline, the line under it and the figures, with the gaps between them.
const WORDS_HEIGHT: f32 = height::CARD + height::TALL + height::CARD + space::PAD;

struct Win {
    headline: String,
    subtitle: String,
    /// Each has a caption and a figure.
    figures: Vec<(String, String)>,
    answers: Vec<(Button, Answer)>,
}

pub fn is_shown(session: &Session) -> bool {
    let (play, game) = (session.play(), &session.play().current().game);
    let is_fresh =
        play.phase() == Phase::GoalOffered && game.goal_made().is_some_and(|goal| goal.moves == game.moves());
    is_fresh && !play.is_locked() && session.question().is_none() && !session.playing().is_autoplaying()
}

/// The ways on, if the win is shown.
pub fn answers(session: &Session) -> Option<Vec<(Button, Answer)>> {
    is_shown(session).then(|| current(session).answers)
}

fn current(session: &Session) -> Win {
    let (play, saved) = (session.play(), session.play().current());
    let (game, tile) = (&saved.game, saved.game.shape().goal());
    let is_first = play.feats().contains(&Feat::FirstTile(tile));
    let number = play.records(game.shape(), play.mode()).games;
    let facts = [
        Some(game.shape().to_string()),
        Some(words::mode_and_kind(words::mode(play.mode()), saved.kind)),
        (saved.kind == GameKind::Ordinary).then(|| say!("win-game", number)),
    ];
    let mut figures = vec![(say!("score"), words::number(game.score())), (say!("moves"), words::number(game.moves()))];
    figures.extend(words::time_taken(game.millis()).map(|time| (say!("time"), time)));
    let answer = |text, answer| (Button::new(text), PlayCommand::AnswerGoal(answer).into());
    let mut win = Win {
        headline: if is_first { say!("first-tile", tile) } else { say!("goal-made", tile) },
        subtitle: words::facts(facts.into_iter().flatten()),
        figures,
        answers: vec![
            answer(say!("answer-keep-going"), GoalAnswer::KeepGoing),
            (Button::new(say!("copy-picture")), Answer::CopyPicture),
            answer(say!("answer-finish"), GoalAnswer::Finish),
        ],
    };
    if play.mode() == Mode::Guided {
        let fewest = play.records(game.shape(), Mode::Guided).fewest_take_backs.map(words::number);
        let record = fewest.map(|value| say!("labelled", label = say!("guided-fewest"), value));
        win.subtitle =
            words::facts([words::mode_and_kind(words::mode(Mode::Guided), saved.kind)].into_iter().chain(record));
        win.figures[0] = (say!("guided-take-backs"), words::number(saved.undos));
        win.answers.pop();
        win.answers.insert(0, (Button::new(say!("guided-onward")), GuideCommand::Finish.into()));
    }
    win
}

/// `progress` is how far the celebration has got, from 0 to 1.
pub fn show(ui: &mut Ui, rect: Rect, progress: f32, page: Page) -> Option<Answer> {
    let (win, board) = (current(page.session), page.session.play().current().game.board());
    let mut room = column(rect, width::TEXT);
    let buttons = room.take_bottom(height::TALL);
    let side = ((room.height() - WORDS_HEIGHT) * 0.68).min(room.width() * 0.54).floor();
    room.cut_top((room.height() - WORDS_HEIGHT - side) * 0.55);
    let place = square_at(room.cut_top(side + space::PAD).cut_top(side).center(), side);

    // On a dark page a faint gold looks brown, so there the tile's own glow is enough.
    let strength = if ui.visuals().dark_mode { 0.0 } else { 0.42 };
    celebration::glow(ui, place.expand(side * 0.2), side * 1.1, strength * (progress * 3.0).min(1.0));
    celebration::shower(ui, rect.with_max_y(place.bottom()).inset_x(-space::GAP), PIECES, progress, 1.0);
    paint_tile(ui, place, board.shape().goal(), celebration::growth(progress), true);

    let headline = room.cut_top(height::CARD);
    let size = if rect.width() < width::NARROW_VIEW { text::TITLE } else { text::BANNER };
    Text::new(&win.headline, size).bold().centred().at(ui, headline);
    announce(ui, "message", headline, &win.headline);
    let subtitle = room.cut_top(height::TALL).cut_top(height::LINE);
    Text::body(&win.subtitle).quiet().centred().spoken("subtitle").at(ui, subtitle);
    let cells = split(room.cut_top(height::CARD), &vec![1.0; win.figures.len()]);
    for ((caption, figure), cell) in win.figures.iter().zip(cells) {
        stat(ui, cell, caption, figure);
    }
    for direction in BoardView::new(board, rect.with_max_y(buttons.top())).swipes(ui) {
        page.send(PlayCommand::Slide(direction));
    }
    let answers = win.answers.into_iter().enumerate();
    button_row(ui, buttons, answers.map(|(index, (button, answer))| (button.primary(index == 0), answer)))
}
