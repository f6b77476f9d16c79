//! "Try it yourself": the player slides from a moment's board, hears how the first slide compares, and may play on.

use coach::{Moment, explain};

use crate::session::{Ending, GameReview, ReplayCommand, Retry, Verdict};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::views::study::{Caption, Choice, Exhibit, Study, Tone};
use crate::ui::widgets::Button;
use crate::ui::words::{self, say};

pub fn study(number: usize, retry: &Retry, review: &GameReview, page: Page) -> Study<'static> {
    let (moment, verdict) = (retry.moment(), retry.verdict(review));
    let is_right = verdict.is_some_and(|verdict| verdict.is_right);
    let caption = match verdict {
        Some(verdict) => answer(verdict, moment, review),
        None if retry.moves() > 0 => Caption { title: say!("thinking"), ..Caption::default() },
        None => Caption {
            title: say!("retry-question"),
            facts: say!("review-move", number = moment.index + 1),
            text: say!("retry-played", played = words::direction(moment.played)),
            ..Caption::default()
        },
    };
    let prompt = match (retry.ending(), moment.comparison.better.promise()) {
        (Some(Ending::Made), Some(promise)) => say!("drill-made", tile = promise.tile),
        (Some(_), _) => say!("drill-lost"),
        (None, Some(promise)) if is_right => say!("retry-goal", tile = promise.tile),
        (None, _) if verdict.is_some() => say!("retry-play-on"),
        (None, _) => String::new(),
    };
    let (again, restart) = (say!("learn-try-again"), ReplayCommand::Retry(number));
    let back =
        Choice::new(Button::new(say!("review-back")).tip(page.keys(Action::Back)), ReplayCommand::ShowScene(number));
    let choices = match retry.moves() {
        0 => vec![back],
        _ if is_right => vec![
            Choice::new(Button::new(again).tip(page.keys(Action::Restart)), restart),
            Choice::main(say!("retry-next"), ReplayCommand::ShowScene(number + 1)),
        ],
        _ => vec![back, Choice::main(again, restart)],
    };
    let exhibit = Exhibit::Open(*retry.tree().board(), |direction| ReplayCommand::Attempt(direction).into());
    Study { caption, exhibit, prompt, choices }
}

/// A right answer is set against the move of the game, and a wrong one against the better move.
fn answer(Verdict { slide: attempt, chance, is_right }: Verdict, moment: &Moment, review: &GameReview) -> Caption {
    let [tried, better] = [attempt, moment.better].map(words::direction);
    let title = match is_right {
        true if attempt == moment.better => say!("retry-right", better),
        true => say!("retry-close", tried, better),
        false if attempt == moment.played => say!("retry-same", tried),
        false => say!("retry-wrong", tried),
    };
    let (worse, better) = if is_right { (moment.played, attempt) } else { (attempt, moment.better) };
    let reason = match (worse, better) == (moment.played, moment.better) {
        true => moment.comparison.explanation.reason,
        false => explain(&moment.board, worse, better).reason,
    };
    let label = words::chance_for(moment.milestone, review.judge(), review.judged().is_exact());
    let facts = moment.shows_chances().then(|| say!("labelled", label, value = words::chance(chance)));
    let (tone, text) = (if is_right { Tone::Good } else { Tone::Bad }, words::why_worse(reason, worse, better));
    Caption { title, tone, facts: facts.unwrap_or_default(), text }
}
