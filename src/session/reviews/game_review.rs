//! One judge's review of one game, as far as its worker has got.

use coach::Card;
use coach::review::{Basis, GameStage, Progress, Review, StageFigures, stages_of};
use engine::Judge;
use store::{SavedGame, Writer};

use super::findings::Findings;
use super::worker::{Scope, Step, review};
use crate::session::job::Job;
use crate::session::message::Message;
use crate::session::services::Services;

/// The worker may get this many steps ahead of the window.
const LEAD: usize = 1024;

pub struct StageRow {
    pub part: GameStage,
    /// The stage has figures once its moves are judged.
    pub figures: Option<StageFigures>,
    /// The share that is done, while the stage is being solved.
    pub solving: Option<f32>,
}

pub struct GameReview {
    pub(super) saved: SavedGame,
    /// The moves that have been judged. The history doesn't keep these.
    judged: Review,
    /// There are stages only where the engine judges 4×4.
    stages: Vec<StageRow>,
    pub(super) findings: Option<Findings>,
    job: Option<Job<Step>>,
    scope: Scope,
}

impl GameReview {
    pub(super) fn start(saved: SavedGame, judge: Judge, scope: Scope, writer: &Writer, services: &Services) -> Self {
        let stages = stages_of(&saved.game, judge).into_iter();
        let stages = stages.map(|part| StageRow { part, figures: None, solving: None }).collect();
        let (game, tables) = (saved.clone(), services.tables.clone());
        let (history, archived) = (writer.history().clone(), writer.barrier());
        let job = Job::streaming(&services.waker, LEAD, move |reporter| {
            archived.wait();
            review(&game, judge, scope, &history, &tables, &reporter.cancel, |step| _ = reporter.send(step));
        });
        Self { saved, judged: Review::new(judge), stages, findings: None, job: Some(job), scope }
    }

    pub(super) fn is_of(&self, saved: &SavedGame, judge: Judge) -> bool {
        let key = |saved: &SavedGame| (saved.id, saved.game.moves(), saved.game.score(), *saved.game.board());
        self.judge() == judge && key(&self.saved) == key(saved)
    }

    pub fn judge(&self) -> Judge {
        self.judged.judge()
    }

    pub fn judged(&self) -> &Review {
        &self.judged
    }

    pub fn stages(&self) -> &[StageRow] {
        &self.stages
    }

    /// The number of the stage where a lost game's last milestone lost most of its chance, as far as that is known.
    pub fn losing_stage(&self) -> Option<usize> {
        let (end, last) = (self.saved.game.board(), self.stages.last()?);
        (end.is_over() && end.biggest_tile() < Some(last.part.milestone)).then_some(())?;
        let fall = |row: &StageRow| {
            let figures = row.figures.filter(|figures| figures.basis != Basis::Rough);
            figures.map(|figures| figures.cost - figures.luck)
        };
        let on_the_way = self.stages.iter().enumerate().filter(|(_, row)| row.part.milestone == last.part.milestone);
        let falls = on_the_way.filter_map(|(number, row)| Some((number, fall(row)?)));
        let worst = falls.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| fall(last).is_some());
        Some(worst.map_or(self.stages.len() - 1, |(number, _)| number))
    }

    pub fn last_hard_stage(&self) -> Option<usize> {
        self.stages.iter().rposition(|row| !row.part.is_easy())
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.findings.as_ref()
    }

    /// There are no cards until there are findings.
    pub fn cards(&self) -> &[Card] {
        self.findings.as_ref().map_or(&[], |findings| &findings.story.cards)
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Whether every move is judged, and those in hard stages by the solver.
    pub fn has_every_move(&self) -> bool {
        let is_rough = |row: &StageRow| row.figures.is_some_and(|figures| figures.basis == Basis::Rough);
        self.judged.judgements().len() == self.saved.game.moves() && !self.stages.iter().any(is_rough)
    }

    pub fn will_have_every_move(&self) -> bool {
        (self.has_every_move() && self.findings.is_some()) || (self.is_running() && self.scope == Scope::EveryMove)
    }

    pub(super) fn is_owed_to_history(&self) -> bool {
        self.is_running() && self.findings.is_none() && self.judge() == Judge::for_game(&self.saved.game)
    }

    /// What has been judged so far stays.
    pub(super) fn cancel(&mut self) {
        self.job = None;
        self.stages.iter_mut().for_each(|row| row.solving = None);
    }

    pub(super) fn poll(&mut self, services: &Services) {
        while let Some(step) = self.job.as_mut().and_then(Job::next_answer) {
            match step {
                Step::Judging(progress) => self.take_progress(progress),
                Step::Found { findings, is_news } => {
                    if is_news {
                        findings.news(&self.saved, self.judge()).for_each(|news| services.post(news));
                    }
                    self.findings = Some(*findings);
                }
            }
            services.post(Message::ReviewAdvanced);
        }
        if self.job.take_if(|job| job.is_finished()).is_some() {
            // The claimed games may be waiting for their turn.
            services.waker.wake();
        }
    }

    fn take_progress(&mut self, progress: Progress) {
        // The history had nothing, so the worker judges every move whatever it was asked for.
        self.scope = Scope::EveryMove;
        match progress {
            Progress::Solving { first, share } => {
                self.stages.iter_mut().for_each(|row| row.solving = (row.part.moves.start == first).then_some(share));
            }
            Progress::Judged { first, judgements, .. } => {
                self.judged.put(first, judgements);
                // A stage's luck ends with the first board of the next.
                for row in
                    self.stages.iter_mut().filter(|row| [row.part.moves.start, row.part.moves.end].contains(&first))
                {
                    (row.figures, row.solving) = (row.part.figures(&self.saved.game, &self.judged), None);
                }
            }
        }
    }
}
