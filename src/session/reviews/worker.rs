//! The worker that finds a game's review in the history, or makes it and leaves it there.

use coach::review::{GameStage, Judgement, Progress, Review, judge_from_the_end, judge_game};
use engine::exact::Solvable;
use engine::solver::Estimate;
use engine::{Appraisal, Engine, Judge};
use rules::{Direction, Game, PerDirection, Shape};
use store::{History, SavedGame, SolvedStage, StoredReview};

use super::findings::{Findings, is_up_to_date};
use super::own_judge;
use crate::session::job::Reporter;
use crate::session::tablebase::SolvedTables;

pub(super) enum Step {
    /// The moves that follow those before.
    Judged(Vec<Judgement>),
    ByStage(Progress),
    /// `is_news` if the history didn't have them yet.
    Found {
        findings: Box<Findings>,
        is_news: bool,
    },
}

/// Only its own judge's review is kept, so that a look at another leaves the records alone.
pub(super) fn is_kept(saved: &SavedGame, judge: Judge) -> bool {
    judge == own_judge(saved)
}

pub(super) fn is_by_stage(game: &Game, judge: Judge) -> bool {
    (game.shape(), judge) == (Shape::Four, Judge::Engine)
}

pub(super) fn work(
    saved: &SavedGame,
    judge: Judge,
    wants_every_move: bool,
    history: &History,
    tables: &SolvedTables,
    reporter: &Reporter<Step>,
) {
    let (game, resources, cancel) = (&saved.game, tables.resources(saved.game.shape()), &reporter.cancel);
    // The player has been told why the table is missing, and no verdict may rest on the network there.
    if Solvable::of(game.shape()).is_some() && resources.table.is_none() {
        return;
    }
    let version = judge.checksum(game.shape());
    let kept = history.read(saved.id).ok().filter(|kept| kept.game == *game).and_then(|kept| kept.review);
    let stored = kept.as_deref().filter(|stored| is_up_to_date(stored, judge, game.shape()));
    let mut engine = Engine::new(resources.clone(), cancel.clone());
    let stored = stored.and_then(|stored| Findings::from_stored(game, stored, &mut engine));
    let is_news = stored.is_none() && is_kept(saved, judge);
    if let Some(findings) = stored {
        reporter.send(Step::Found { findings: Box::new(findings), is_news: false });
        if !wants_every_move {
            return;
        }
    }

    // A review that can't be kept is made again when it is next wanted, and the writer reports a failing disk.
    let keep = |review| _ = history.attach_review(saved, review);
    let (earlier, mut review) = (kept.as_deref().cloned().unwrap_or_default(), Review::new(judge));
    let known: Vec<_> = earlier.solved.iter().filter(|stage| stage.judge_version == version).cloned().collect();
    let mut solved = known.clone();
    if is_by_stage(game, judge) {
        judge_from_the_end(
            game,
            &resources,
            |stage| recall(game, stage, &known),
            cancel,
            |progress| {
                if let Progress::Judged { first, judgements, is_newly_solved } = &progress {
                    review.put(*first, judgements.clone());
                    if *is_newly_solved && judgements.iter().all(|judgement| !judgement.appraisal.is_rough) {
                        solved.retain(|stage| stage.first != *first);
                        solved.push(SolvedStage::new(*first, version, judgements.iter().flat_map(figures)));
                        keep(StoredReview { solved: solved.clone(), ..earlier.clone() });
                    }
                }
                reporter.send(Step::ByStage(progress));
            },
        );
    } else {
        judge_game(game, judge, &resources, cancel, |judgements| {
            judgements.iter().for_each(|&judgement| review.push(judgement));
            reporter.send(Step::Judged(judgements));
        });
    }
    if !cancel.is_cancelled()
        && let Some(findings) = Findings::of(game, &review, &resources, cancel)
    {
        // A solve that was short of memory may have more the next time.
        let lacked_memory = |one: &Judgement| one.appraisal.is_rough && one.appraisal.solve.is_some();
        if is_news && !review.judgements().iter().any(lacked_memory) {
            keep(findings.to_stored(judge, game.shape(), solved));
        }
        reporter.send(Step::Found { findings: Box::new(findings), is_news });
    }
}

fn figures(judgement: &Judgement) -> impl Iterator<Item = f32> {
    let estimates = Direction::ALL.into_iter().filter_map(|direction| judgement.appraisal.estimate(direction));
    estimates.flat_map(|estimate| [estimate.survival, estimate.doubt])
}

/// `None` unless the stage has been solved, and what was stored fits its moves.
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
