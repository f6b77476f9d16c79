//! The worker that finds a game's review in the history, or makes it and leaves it there.

use coach::Story;
use coach::review::{GameStage, Judgement, Progress, Review, can_review, judge_progressively};
use engine::solver::Estimate;
use engine::{Appraisal, Judge};
use rules::{Direction, Game, PerDirection, Shape};
use store::{GameId, History, SavedGame, SolvedStage, StoredReview};
use support::Cancel;

use super::findings::{Findings, is_up_to_date};
use crate::session::message::Message;
use crate::session::tables::Tables;

/// A longer game on the large boards would keep every core busy for minutes, so it is reviewed only on request.
const LONGEST_UNASKED: usize = 20_000;

/// How much of a review is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The game is reviewed for the plots alone, so its slips become no puzzles.
    Figures,
    /// A stored review that is up to date is enough.
    Story,
    /// The history doesn't keep each move's judgement, so the game is judged even if it has a stored review.
    EveryMove,
}

pub(super) enum Step {
    Judging(Progress),
    /// The findings are news if the history didn't have them yet.
    Found {
        findings: Box<Findings>,
        is_news: bool,
    },
}

/// A game on 4×4 can't be much longer than the limit, and its review starts with the stage that decided it.
pub fn is_reviewed_unasked(game: &Game) -> bool {
    game.moves() > 0 && (game.moves() <= LONGEST_UNASKED || game.shape() == Shape::Four)
}

/// Reviews a past game that isn't on the screen. Its findings are news to the player even if the history had them.
pub fn review_unseen(id: GameId, scope: Scope, history: &History, tables: &Tables, cancel: &Cancel) -> Vec<Message> {
    let Some(saved) = history.read(id).ok().filter(|saved| is_reviewed_unasked(&saved.game)) else { return Vec::new() };
    let (judge, mut news) = (Judge::for_game(&saved.game), Vec::new());
    review(&saved, judge, scope, history, tables, cancel, |step| match step {
        Step::Found { findings, .. } if scope != Scope::Figures => news.extend(findings.news(&saved, judge)),
        _ => {}
    });
    news
}

pub(super) fn review(
    saved: &SavedGame,
    judge: Judge,
    scope: Scope,
    history: &History,
    tables: &Tables,
    cancel: &Cancel,
    mut tell: impl FnMut(Step),
) {
    let (game, resources) = (&saved.game, tables.resources(saved.game.shape()));
    if !can_review(game, &resources) {
        return;
    }
    let version = judge.checksum(game.shape());
    let kept = history.read(saved.id).ok().filter(|kept| kept.game == *game).and_then(|kept| kept.review);
    let stored = kept.as_deref().filter(|stored| is_up_to_date(stored, judge, game.shape()));
    let stored = stored.and_then(|stored| Findings::from_stored(game, judge, stored));
    // Only the review by the game's own judge is kept, so that a look at another leaves the plots alone.
    let is_news = stored.is_none() && judge == Judge::for_game(game);
    if let Some(findings) = stored {
        tell(Step::Found { findings: Box::new(findings), is_news: false });
        if scope != Scope::EveryMove {
            return;
        }
    }

    // A review that can't be kept is made again when it is next wanted, and the writer reports a failing disk.
    let keep = |review| _ = history.attach_review(saved, review);
    let (earlier, mut review) = (kept.as_deref().cloned().unwrap_or_default(), Review::new(judge));
    let known: Vec<_> = earlier.solved.iter().filter(|stage| stage.judge_version == version).cloned().collect();
    let (mut solved, recalled) = (known.clone(), |stage: &GameStage| recall(game, stage, &known));
    judge_progressively(game, judge, &resources, recalled, cancel, |progress| {
        if let Progress::Judged { first, judgements, is_newly_solved } = &progress {
            review.put(*first, judgements.clone());
            if *is_newly_solved && judgements.iter().all(|judgement| !judgement.appraisal.is_rough) {
                solved.retain(|stage| stage.first != *first);
                solved.push(SolvedStage::new(*first, version, judgements.iter().flat_map(figures)));
                keep(StoredReview { solved: solved.clone(), ..earlier.clone() });
            }
        }
        tell(Step::Judging(progress));
    });
    if cancel.is_cancelled() {
        return;
    }
    let findings = Findings { accuracy: review.accuracy() as f32 / 100.0, story: Story::of(game, &review) };
    // A solve that was short of memory may have more the next time.
    let lacked_memory = |one: &Judgement| one.appraisal.is_rough && one.appraisal.solve.is_some();
    if is_news && !review.judgements().iter().any(lacked_memory) {
        keep(findings.to_stored(judge, game.shape(), solved));
    }
    tell(Step::Found { findings: Box::new(findings), is_news });
}

fn figures(judgement: &Judgement) -> impl Iterator<Item = f32> {
    let estimates = Direction::ALL.into_iter().filter_map(|direction| judgement.appraisal.estimate(direction));
    estimates.flat_map(|estimate| [estimate.survival, estimate.doubt])
}

/// Rebuilds a stage's judgements, if it has been solved and what was stored fits its moves.
fn recall(game: &Game, stage: &GameStage, known: &[SolvedStage]) -> Option<Vec<Judgement>> {
    let mut stored = known.iter().find(|solved| solved.first == stage.moves.start)?.figures();
    let judgements = game.turns_from(stage.moves.start).take(stage.moves.len()).map(|turn| {
        let mut estimates = PerDirection::default();
        for (direction, _) in turn.before.slides().present() {
            estimates[direction] = Some(Estimate { survival: stored.next()?, doubt: stored.next()?, proven: None });
        }
        Some(Judgement::of(&turn.before, turn.direction, Appraisal::of_estimates(&turn.before, estimates)))
    });
    judgements.collect::<Option<_>>().filter(|_| stored.next().is_none())
}
