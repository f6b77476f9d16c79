//! A past game on the board: stepping through it, and going over its story.

use std::ops::Range;
use std::time::{Duration, Instant};

use coach::review::Judgement;
use coach::{Comparison, Promise};
use engine::Judge;
use rules::{Dealer, Direction, GameTree, Standing};
use store::{GameKind, SavedGame};

use super::event::Events;
use super::lines::Script;
use super::seed::next_seed;
use super::zoom::Zoom;
use super::{Activity, AnalysisCommand, BoardEvent, GameReview, ReplayCommand, Scene, Session};

const PLAYBACK_INTERVAL: Duration = Duration::from_millis(220);

/// What the player is looking at. The scenes of the story are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Story(usize),
    /// The player slides from that scene's board. The answer stays hidden until the first slide.
    Retry(usize, Option<Try>),
    /// The move at the cursor.
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    pub first: Direction,
    /// The tile that the better line promises.
    pub has_made: bool,
}

impl Focus {
    pub fn scene(self) -> Option<usize> {
        match self {
            Self::Story(number) | Self::Retry(number, _) => Some(number),
            Self::Moves => None,
        }
    }
}

pub struct Replay {
    saved: SavedGame,
    tree: GameTree,
    /// When the next move is due, while the game plays through.
    playback: Option<Instant>,
    /// Whose review is shown, if any.
    judge: Option<Judge>,
    focus: Focus,
    zoom: Zoom,
    /// Until the player gives a command, it goes to the stage that decided the game as the solver finds that.
    follows_solver: bool,
    events: Events,
}

impl Replay {
    /// Opens at the end of the game.
    pub fn new(saved: SavedGame, events: Events) -> Self {
        events.board(Activity::Replay, BoardEvent::Jumped);
        Self {
            tree: GameTree::new(saved.game.clone()),
            zoom: Zoom::whole(saved.game.moves()),
            saved,
            playback: None,
            judge: None,
            focus: Focus::Moves,
            follows_solver: false,
            events,
        }
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// How many moves have been made on the board. The review speaks of the next one.
    pub fn cursor(&self) -> usize {
        self.tree.moves()
    }

    pub fn standing(&self) -> &Standing {
        self.tree.standing()
    }

    pub fn focus(&self) -> Focus {
        self.focus
    }

    /// The indices of the moves in the graph. The story has them all.
    pub fn shown_moves(&self) -> Range<usize> {
        if self.focus == Focus::Moves { self.zoom.shown() } else { 0..self.saved.game.moves() }
    }

    pub(super) fn set_kind(&mut self, kind: GameKind) {
        self.saved.kind = kind;
    }

    pub(super) fn judge(&self) -> Option<Judge> {
        self.judge
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    /// Someone who is stepping through the moves stays there when the judge changes.
    pub(super) fn show_review(&mut self, judge: Judge) {
        let earlier = self.judge.replace(judge);
        if earlier.is_none() || (earlier != Some(judge) && self.focus != Focus::Moves) {
            self.look_at(Focus::Story(0));
        }
    }

    pub(super) fn open_by_stage(&mut self) {
        self.look_at(Focus::Moves);
        self.follows_solver = true;
    }

    /// Keeps the board at the scene in focus, as the scenes arrive or change. `indices` are their moves.
    fn follow_scenes(&mut self, indices: &[Option<usize>]) {
        if self.focus.scene().is_some_and(|number| number >= indices.len()) {
            self.look_at(Focus::Story(indices.len().saturating_sub(1)));
        }
        if let Focus::Story(number) | Focus::Retry(number, None) = self.focus
            && let Some(index) = indices.get(number)
        {
            self.move_cursor(index.unwrap_or(usize::MAX));
        }
    }

    fn look_at(&mut self, focus: Focus) {
        (self.playback, self.focus) = (None, focus);
    }

    fn seek(&mut self, cursor: usize) {
        self.look_at(Focus::Moves);
        self.move_cursor(cursor);
    }

    fn move_cursor(&mut self, cursor: usize) {
        let left = self.tree.cursor();
        let turn = self.tree.seek(cursor.min(self.saved.game.moves()));
        self.zoom.follow(self.cursor());
        if self.tree.cursor() != left {
            self.events.board(Activity::Replay, turn.map_or(BoardEvent::Jumped, BoardEvent::Moved));
        }
    }

    fn toggle_playback(&mut self, now: Instant) {
        let was_playing = self.is_playing();
        self.seek(if !was_playing && self.cursor() == self.saved.game.moves() { 0 } else { self.cursor() });
        if !was_playing {
            self.playback = Some(now + PLAYBACK_INTERVAL);
        }
    }

    pub(super) fn pause(&mut self) {
        self.playback = None;
    }

    /// For as long as the player follows one of the coach's lines, its new tiles come, so that what it showed works.
    fn attempt(&mut self, direction: Direction, Comparison { better, worse, .. }: &Comparison) {
        let Focus::Retry(_, tried) = &mut self.focus else { return };
        let mut shown = better.turns().iter().chain(worse.turns());
        let turn = match shown.find(|turn| (turn.before, turn.direction) == (*self.tree.board(), direction)) {
            Some(turn) if self.tree.slide(direction) => self.tree.place_tile(turn.spawn),
            _ => self.tree.play(direction, Dealer::new(next_seed())),
        };
        self.events.board(Activity::Replay, turn.map_or(BoardEvent::Blocked(direction), BoardEvent::Moved));
        if let Some(turn) = turn {
            let makes = |promise: Promise| turn.merges().iter().any(|&(_, tile)| tile == promise.tile);
            tried.get_or_insert(Try { first: direction, has_made: false }).has_made |=
                better.promise().is_some_and(makes);
        }
    }

    /// Returns when it next needs a frame.
    pub(super) fn poll(&mut self, now: Instant) -> Option<Instant> {
        if self.playback.is_some_and(|due| due <= now) {
            self.move_cursor(self.cursor() + 1);
            self.playback = (self.cursor() < self.saved.game.moves()).then_some(now + PLAYBACK_INTERVAL);
        }
        self.playback
    }
}

impl Session {
    /// The judgement of the replay's next move, unless the player is trying others.
    pub fn judgement(&self) -> Option<&Judgement> {
        let replay = self.replay.as_ref().filter(|replay| !matches!(replay.focus, Focus::Retry(..)))?;
        self.review()?.judged().judgement(replay.cursor())
    }

    /// The number of the stage that the graph is zoomed to, or else of the one that the cursor is in.
    pub fn chosen_stage(&self) -> Option<usize> {
        let (replay, stages) = (self.replay.as_ref()?, self.review()?.stages());
        let zoomed = stages.iter().position(|row| row.part.moves == replay.zoom.shown());
        zoomed.or_else(|| stages.iter().rposition(|row| row.part.moves.start <= replay.cursor()))
    }

    /// Zooms to it, and goes to its costliest move.
    fn show_stage(&mut self, number: usize) {
        let Some(review) = self.review() else { return };
        let Some(moves) = review.stages().get(number).map(|row| row.part.moves.clone()) else { return };
        let index = review.judged().costliest(1, moves.clone()).first().map_or(moves.start, |error| error.index);
        if let Some(replay) = &mut self.replay {
            replay.seek(index);
            replay.zoom.show(moves.start, moves.len());
        }
    }

    /// In a game that isn't lost, that is the last hard one.
    pub(super) fn follow_deciding_stage(&mut self) {
        let Some(review) = self.review().filter(|_| self.replay.as_ref().is_some_and(|replay| replay.follows_solver))
        else {
            return;
        };
        let last_hard = || review.stages().iter().rposition(|row| !row.part.is_easy());
        review.losing_stage().or_else(last_hard).into_iter().for_each(|number| self.show_stage(number));
    }

    fn scenes(&self) -> Vec<Scene<'_>> {
        self.review().map(GameReview::scenes).unwrap_or_default()
    }

    pub(super) fn scene_script(&self) -> Option<Script<'_>> {
        let Focus::Story(number) = self.replay.as_ref()?.focus else { return None };
        self.scenes().get(number)?.comparison().map(Script::comparing)
    }

    pub(super) fn follow_story(&mut self) {
        let indices: Vec<_> = self.scenes().into_iter().map(Scene::index).collect();
        self.replay.iter_mut().for_each(|replay| replay.follow_scenes(&indices));
    }

    pub(super) fn apply_to_replay(&mut self, command: ReplayCommand) {
        let number = self.replay.as_ref().and_then(|replay| replay.focus.scene());
        let meant = if let ReplayCommand::Retry(number) = command { Some(number) } else { number };
        let slip = meant.and_then(|number| Some(self.scenes().get(number)?.moment()?.comparison.clone()));
        let next_error = self.next_error(command == ReplayCommand::NextError);
        let (now, stage) = (self.clock.monotonic(), self.chosen_stage().unwrap_or(0));
        let Some(replay) = &mut self.replay else { return };
        replay.follows_solver = false;
        match (command, number) {
            (ReplayCommand::Seek(cursor), _) => replay.seek(cursor),
            (ReplayCommand::Previous, _) => replay.seek(replay.cursor().saturating_sub(1)),
            (ReplayCommand::Next, _) => replay.seek(replay.cursor() + 1),
            (ReplayCommand::PreviousError, Some(number)) => replay.look_at(Focus::Story(number.saturating_sub(1))),
            (ReplayCommand::NextError, Some(number)) => replay.look_at(Focus::Story(number + 1)),
            (ReplayCommand::PreviousError | ReplayCommand::NextError, None) => {
                next_error.into_iter().for_each(|index| replay.seek(index));
            }
            (ReplayCommand::Zoom(first, count), _) => {
                replay.zoom.show(first, count);
                replay.seek(replay.cursor().clamp(replay.zoom.shown().start, replay.zoom.shown().end));
            }
            (ReplayCommand::ZoomIn, _) => replay.zoom.centre(replay.cursor(), replay.zoom.shown().len() / 2),
            (ReplayCommand::ZoomOut, _) => replay.zoom.centre(replay.cursor(), replay.zoom.shown().len() * 2),
            (ReplayCommand::ShowStage(number), _) => self.show_stage(number),
            (ReplayCommand::PreviousStage, _) => self.show_stage(stage.saturating_sub(1)),
            (ReplayCommand::NextStage, _) => self.show_stage(stage + 1),
            (ReplayCommand::TogglePlayback, _) => replay.toggle_playback(now),
            (ReplayCommand::StartReview, _) => return self.ask_for_review(None),
            (ReplayCommand::SetJudge(judge), _) => return self.ask_for_review(Some(judge)),
            (ReplayCommand::CancelReview, _) => return self.cancel_review(),
            (ReplayCommand::ShowScene(number), _) if replay.judge.is_some() => replay.look_at(Focus::Story(number)),
            (ReplayCommand::Retry(number), _) if slip.is_some() => replay.look_at(Focus::Retry(number, None)),
            (ReplayCommand::Attempt(direction), _) if let Some(slip) = &slip => replay.attempt(direction, slip),
            (ReplayCommand::ShowScene(_) | ReplayCommand::Retry(_) | ReplayCommand::Attempt(_), _) => {}
            (ReplayCommand::PlayFromHere, _) => {
                let (game, moves) = (replay.saved.game.clone(), replay.cursor());
                return self.practise_from(game, moves);
            }
            (ReplayCommand::Analyse, _) => {
                let board = *replay.tree.board();
                return self.apply_to_analysis(AnalysisCommand::SetBoard(board));
            }
        }
        self.follow_story();
    }

    /// The index of the first error after the cursor, or with `forward` false of the last one before it.
    fn next_error(&self, forward: bool) -> Option<usize> {
        let cursor = self.replay.as_ref()?.cursor();
        let mut indices = self.review()?.judged().errors().iter().map(|error| error.index);
        if forward { indices.find(|&index| index > cursor) } else { indices.rfind(|&index| index < cursor) }
    }
}
