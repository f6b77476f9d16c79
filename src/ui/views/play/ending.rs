//! What the end of a game says: its greatest feat, its figures, the focus, where it turned, and the ways on.

use coach::guide::WayBack;
use rules::Mode;
use store::Medal;

use super::card::Answer;
use super::ending_card::{Emblem, EndingCard, Note};
use super::{ending_notes, tools};
use crate::session::{Feat, Guide, GuideCommand, Phase, Play, PlayCommand};
use crate::ui::page::Page;
use crate::ui::views::{calendar, medal};
use crate::ui::widgets::Button;
use crate::ui::words::{self, say};

pub fn current(page: Page) -> Option<EndingCard> {
    let (session, play) = (page.session, page.session.play());
    let (saved, feats) = (Some(play.current()).filter(|saved| saved.has_ended())?, play.feats());
    let (game, day) = (&saved.game, saved.day().filter(|_| play.daily_counts()));
    let won = feats.iter().find_map(|&feat| if let Feat::Medal(won) = feat { Some(won) } else { None });

    let stop = match play.phase() {
        Phase::Over { .. } => Some(say!("ending-over")),
        Phase::GivenUp => Some(say!("ending-given-up")),
        _ => None,
    };
    // A first tile or a medal has named the tile that won.
    let is_named = matches!(feats[..], [Feat::FirstTile(_) | Feat::Medal(_), ..]);
    let mut news = feats
        .iter()
        .filter(|&&feat| feat != Feat::Won || !is_named)
        .map(|&feat| in_words(feat, play))
        .chain(stop.map(|stop| (stop, None)));
    let (headline, gain) = news.next().unwrap_or_default();
    let lesser = news.map(|(feat, gain)| gain.map_or(feat.clone(), |gain| format!("{feat} {gain}")));
    let time = match saved.has_reached_target() {
        true => Some(words::pace(game.moves(), game.millis())),
        false => words::time_taken(game.millis()),
    };
    let next_medal = Medal::ALL.into_iter().find(|&next| Some(next) > won);
    let figures = match day {
        Some(_) => [
            calendar::streak(page),
            next_medal.map(|next| say!("medal-at", medal = medal::name(next), tile = next.tile())),
            None,
        ],
        None => {
            let undos = (saved.undos > 0).then(|| say!("count-undos", undos = saved.undos));
            [Some(say!("count-moves", moves = game.moves())), time, undos]
        }
    };
    let mut card = EndingCard {
        emblem: won.map(Emblem::Medal).or(game.board().biggest_tile().map(Emblem::Tile)),
        headline,
        facts: words::facts(gain.into_iter().chain(lesser).chain(figures.into_iter().flatten())),
        notes: ending_notes::all(session),
        shared: day.and_then(|day| Some((*game.board(), calendar::shared_words(play, day)?))),
        answers: answers(page),
        wanted_height: match (day, session.progress().is_on_path()) {
            (Some(_), _) => 280.0,
            (None, true) => 240.0,
            (None, false) => 212.0,
        },
    };
    if let Some(WayBack { tile, .. }) = Guide::way_back(play) {
        card.notes = vec![Note { text: say!("guided-back-text", tile), ..Note::default() }];
        card.answers.insert(0, (Button::new(say!("guided-back", tile)), GuideCommand::GoBack.into()));
    }
    Some(card)
}

/// Words a feat, and by how much it beat a record if it did.
fn in_words(feat: Feat, play: &Play) -> (String, Option<String>) {
    let (saved, game) = (play.current(), &play.current().game);
    match (feat, saved.target()) {
        (Feat::FirstTile(tile), _) => (say!("first-tile", tile), None),
        (Feat::Medal(won), _) => (medal::name(won), None),
        (Feat::BestScore(points), _) => (say!("ending-best-score"), Some(format!("+{}", words::number(points)))),
        (Feat::BestTime(millis), _) => (say!("ending-best-time"), Some(words::time_difference(0, millis))),
        (Feat::Won, Some(tile)) => (say!("race-result", tile, time = words::race_time(game.millis())), None),
        (Feat::Won, None) => {
            (say!("ending-won", tile = game.board().biggest_tile().unwrap_or(game.shape().goal())), None)
        }
    }
}

fn answers(page: Page) -> Vec<(Button, Answer)> {
    let play = page.session.play();
    let (saved, is_lost) = (play.current(), matches!(play.phase(), Phase::Over { goal_just_made: false }));
    let result = saved.day().filter(|_| play.daily_counts()).and_then(|day| calendar::shared_result(play, day));
    let (leave, command) = tools::leave(page);
    let review = Button::new(if is_lost { say!("ending-see-how") } else { say!("review-game") });
    let retry = Button::new(say!("ending-retry")).enabled(page.session.turning_point().is_some());
    let is_guided = play.mode() == Mode::Guided;
    let may_retry = is_lost && !is_guided && saved.target().is_none() && page.session.review_of_ending().is_some();
    let mut answers: Vec<_> = [
        result.map(|text| (Button::new(say!("copy-result")), Answer::Copy(text))),
        (saved.game.moves() > 0).then(|| (review.key("review"), PlayCommand::Review.into())),
        may_retry.then(|| (retry, PlayCommand::RetryFromTurn.into())),
        (!is_guided && !play.feats().is_empty()).then(|| (Button::new(say!("copy-picture")), Answer::CopyPicture)),
        play.can_undo().then(|| (Button::new(say!("undo")), PlayCommand::Undo.into())),
    ]
    .into_iter()
    .flatten()
    .collect();
    // A racer wants the next race before anything else.
    answers.insert(if saved.target().is_some() { 0 } else { answers.len() }, (leave, command.into()));
    answers
}
