//! One judge's review of one game, as far as its worker has got.

use coach::Moment;
use coach::review::{Basis, GameStage, Progress, Review, StageFigures, stages_of};
use engine::Judge;
use rules::Game;
use store::{GameId, GameKind, Purpose, SavedGame, Summary, Writer};

use super::Scene;
use super::findings::Findings;
use super::worker::{Step, is_by_stage, is_kept, work};
use crate::session::job::{Job, Waker};
use crate::session::tablebase::SolvedTables;

pub struct StageRow {
    pub part: GameStage,
    /// Once its moves are judged.
    pub figures: Option<StageFigures>,
    /// The share that is done, while it is being solved.
    pub solving: Option<f32>,
}

pub struct GameReview {
    saved: SavedGame,
    /// The moves that have been judged. The history doesn't keep these.
    judged: Review,
    /// Only where the engine judges 4×4.
    stages: Vec<StageRow>,
    findings: Option<Findings>,
    job: Option<Job<Step>>,
    wants_every_move: bool,
    /// Its findings are new to the player's learning, even if the history had them.
    is_newly_claimed: bool,
}

impl GameReview {
    /// Shows `findings`, if there are some already, until it has its own.
    pub(super) fn new(saved: SavedGame, judge: Judge, findings: Option<Findings>) -> Self {
        let stages = if is_by_stage(&saved.game, judge) { stages_of(&saved.game) } else { Vec::new() };
        let stages = stages.into_iter().map(|part| StageRow { part, figures: None, solving: None }).collect();
        Self {
            saved,
            judged: Review::new(judge),
            stages,
            findings,
            job: None,
            wants_every_move: false,
            is_newly_claimed: false,
        }
    }

    /// Unless it `wants_every_move`, a stored review that is up to date is all it needs.
    pub(super) fn start(&mut self, wants_every_move: bool, writer: &Writer, tables: &SolvedTables, waker: &Waker) {
        let (saved, judge, tables) = (self.saved.clone(), self.judge(), tables.clone());
        let (history, archived) = (writer.history().clone(), writer.barrier());
        self.wants_every_move = wants_every_move;
        self.job = Some(Job::streaming(waker, 1024, move |reporter| {
            archived.wait();
            work(&saved, judge, wants_every_move, &history, &tables, reporter);
        }));
    }

    pub(super) fn is_of(&self, saved: &SavedGame, judge: Judge) -> bool {
        let key = |saved: &SavedGame| (saved.id, saved.game.moves(), saved.game.score(), *saved.game.board());
        self.judge() == judge && key(&self.saved) == key(saved)
    }

    pub fn judge(&self) -> Judge {
        self.judged.judge()
    }

    pub(super) fn counts_for(&self, purpose: Purpose) -> bool {
        Summary::of(&self.saved).counts_for(purpose)
    }

    pub(super) fn game(&self) -> &Game {
        &self.saved.game
    }

    /// If its game is one of these. Returns that one, if this is the review that counts for it.
    pub(super) fn set_kind(&mut self, ids: &[GameId], kind: GameKind) -> Option<GameId> {
        ids.contains(&self.saved.id).then_some(())?;
        self.saved.kind = kind;
        self.is_newly_claimed = is_kept(&self.saved, self.judge()) && (self.is_running() || self.findings.is_some());
        self.is_newly_claimed.then_some(self.saved.id)
    }

    pub fn judged(&self) -> &Review {
        &self.judged
    }

    pub fn stages(&self) -> &[StageRow] {
        &self.stages
    }

    /// The number of the stage where a lost game's last milestone lost most of its chance, as far as that is known.
    pub fn losing_stage(&self) -> Option<usize> {
        let (end, last) = (self.game().board(), self.stages.last()?);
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

    pub fn findings(&self) -> Option<&Findings> {
        self.findings.as_ref()
    }

    pub(super) fn into_findings(self) -> Option<Findings> {
        self.findings
    }

    pub fn moments(&self) -> &[Moment] {
        self.findings.as_ref().map_or(&[], |findings| &findings.story.moments)
    }

    pub(super) fn own_moments(&self) -> Vec<Moment> {
        self.moments().iter().filter(|moment| self.saved.is_own_move(moment.index)).cloned().collect()
    }

    /// Empty until there are findings.
    pub fn scenes(&self) -> Vec<Scene<'_>> {
        self.findings.as_ref().map(|findings| Scene::all(&findings.story)).unwrap_or_default()
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// With the solver's word on those that are its to judge.
    pub fn has_every_move(&self) -> bool {
        let is_rough = |row: &StageRow| row.figures.is_some_and(|figures| figures.basis == Basis::Rough);
        self.judged.judgements().len() == self.game().moves() && !self.stages.iter().any(is_rough)
    }

    pub(super) fn will_have_every_move(&self) -> bool {
        (self.has_every_move() && self.findings.is_some()) || (self.is_running() && self.wants_every_move)
    }

    pub(super) fn is_owed_to_history(&self) -> bool {
        self.is_running() && self.findings.is_none() && is_kept(&self.saved, self.judge())
    }

    pub(in crate::session) fn is_owed_to_path(&self) -> bool {
        self.is_owed_to_history() && self.counts_for(Purpose::Path)
    }

    /// What has been judged so far stays.
    pub(super) fn cancel(&mut self) {
        self.job = None;
        self.stages.iter_mut().for_each(|row| row.solving = None);
    }

    /// Returns whether it has just found what the history, or the player's learning, didn't have.
    pub(super) fn poll(&mut self) -> bool {
        let mut has_news = false;
        while let Some(step) = self.job.as_mut().and_then(Job::next_answer) {
            match step {
                Step::Judged(judgements) => {
                    judgements.into_iter().for_each(|judgement| self.judged.push(judgement));
                    // The history had nothing, so it judges them all in any case.
                    self.wants_every_move = true;
                }
                Step::ByStage(progress) => self.take_stage(progress),
                Step::Found { findings, is_news } => (self.findings, has_news) = (Some(*findings), is_news),
            }
        }
        self.job.take_if(|job| job.is_finished());
        let is_claimed = self.findings.is_some() && std::mem::take(&mut self.is_newly_claimed);
        has_news || is_claimed
    }

    fn take_stage(&mut self, progress: Progress) {
        self.wants_every_move = true;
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
