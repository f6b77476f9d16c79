//! A past game on the board: stepping through it, and going over its story.

mod zoom;

use std::ops::Range;
use std::time::{Duration, Instant};

use coach::review::Judgement;
use engine::Judge;
use rules::{Direction, GameTree, Standing};
use store::{GameId, GameKind, SavedGame};

use self::zoom::Zoom;
use super::command::{Activity, AnalysisCommand, ReplayCommand, Side};
use super::event::BoardEvent;
use super::lines::Script;
use super::message::Message;
use super::notice::Notice;
use super::play::{Help, Permission, Play};
use super::playback::Playback;
use super::reviews::{GameReview, Reviews, Scope, is_reviewed_unasked};
use super::services::Services;

const PLAYBACK_INTERVAL: Duration = Duration::from_millis(220);

/// What the player is looking at. The cards of the story are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewing {
    /// The card asks its question, if it has one.
    Card(usize),
    /// The card shows its answer, beside the slide that the player has tried.
    Answer(usize, Option<Direction>),
    /// The player steps through all the moves.
    Moves,
}

impl Viewing {
    pub fn card(self) -> Option<usize> {
        match self {
            Self::Card(number) | Self::Answer(number, _) => Some(number),
            Self::Moves => None,
        }
    }
}

pub struct Replay {
    saved: SavedGame,
    tree: GameTree,
    pub(super) playback: Playback,
    /// The judge whose review is shown, if any.
    judge: Option<Judge>,
    viewing: Viewing,
    zoom: Zoom,
    /// Until the player gives a command, the replay goes to the stage that the solver finds to have decided the game.
    follows_solver: bool,
    services: Services,
}

impl Replay {
    /// Opens at the end of the game, and with its review if that costs no game its records.
    pub(super) fn open(saved: SavedGame, play: &mut Play, reviews: &mut Reviews, services: &Services) -> Self {
        if let Some(four_share) = coach::foreign_four_share(&saved.game).filter(|_| saved.kind.was_played_elsewhere()) {
            services.notice(Notice::OtherRules { four_share });
        }
        services.board(Activity::Replay, BoardEvent::Jumped);
        let mut replay = Self {
            tree: GameTree::new(saved.game.clone()),
            zoom: Zoom::whole(saved.game.moves()),
            saved,
            playback: Playback::paused(PLAYBACK_INTERVAL),
            judge: None,
            viewing: Viewing::Moves,
            follows_solver: false,
            services: services.clone(),
        };
        if is_reviewed_unasked(&replay.saved.game) && play.permission(Help::Review(&replay.saved)) == Permission::Free {
            replay.ask_for_review(None, play, reviews);
            replay.follow(reviews);
        }
        replay
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// How many of the game's moves have been made on the board. The review speaks of the next one.
    pub fn cursor(&self) -> usize {
        self.tree.moves()
    }

    pub fn standing(&self) -> &Standing {
        self.tree.standing()
    }

    pub fn viewing(&self) -> Viewing {
        self.viewing
    }

    /// The indices of the moves in the graph.
    pub fn shown_moves(&self) -> Range<usize> {
        self.zoom.shown()
    }

    pub fn is_playing(&self) -> bool {
        self.playback.due().is_some()
    }

    /// The judgement of the next move.
    pub fn judgement<'a>(&self, review: &'a GameReview) -> Option<&'a Judgement> {
        review.judged().judgement(self.cursor())
    }

    /// The number of the stage that the graph is zoomed to, or else of the one that the cursor is in.
    pub fn chosen_stage(&self, review: &GameReview) -> Option<usize> {
        let zoomed = review.stages().iter().position(|row| row.part.moves == self.zoom.shown());
        zoomed.or_else(|| review.stages().iter().rposition(|row| row.part.moves.start <= self.cursor()))
    }

    pub(super) fn review<'a>(&self, reviews: &'a Reviews) -> Option<&'a GameReview> {
        reviews.find(&self.saved, self.judge?)
    }

    pub(super) fn script<'a>(&self, reviews: &'a Reviews) -> Option<Script<'a>> {
        let Viewing::Answer(number, _) = self.viewing else { return None };
        let moment = self.review(reviews)?.cards().get(number)?.moment.as_ref()?;
        Some(Script::comparing(&moment.comparison, Side::Better))
    }

    pub(super) fn note_claimed(&mut self, ids: &[GameId], is_own: bool) {
        if ids.contains(&self.saved.id) {
            self.saved.kind = if is_own { GameKind::Claimed } else { GameKind::Imported };
        }
    }

    pub(super) fn apply(&mut self, command: ReplayCommand, play: &mut Play, reviews: &mut Reviews) {
        let (cursor, shown) = (self.cursor(), self.zoom.shown().len());
        self.follows_solver = false;
        match command {
            ReplayCommand::Seek(cursor) => self.seek(cursor),
            ReplayCommand::Previous => self.seek(cursor.saturating_sub(1)),
            ReplayCommand::Next => self.seek(cursor + 1),
            ReplayCommand::Zoom(first, count) => {
                self.zoom.show(first, count);
                self.seek(cursor.clamp(self.zoom.shown().start, self.zoom.shown().end));
            }
            ReplayCommand::ZoomIn => self.zoom.centre(cursor, shown / 2),
            ReplayCommand::ZoomOut => self.zoom.centre(cursor, shown * 2),
            ReplayCommand::TogglePlayback if self.is_playing() => self.seek(cursor),
            ReplayCommand::TogglePlayback => {
                self.seek(if cursor == self.saved.game.moves() { 0 } else { cursor });
                self.playback.play_on(self.services.clock.monotonic(), true);
            }
            ReplayCommand::StartReview => self.ask_for_review(None, play, reviews),
            ReplayCommand::SetJudge(judge) => self.ask_for_review(Some(judge), play, reviews),
            ReplayCommand::CancelReview if let Some(judge) = self.judge => reviews.cancel(&self.saved, judge),
            ReplayCommand::PlayFromHere => {
                self.services.post(Message::PractiseFrom(Box::new(self.saved.game.clone()), cursor));
            }
            ReplayCommand::Analyse => {
                self.services.post(Message::Command(AnalysisCommand::SetBoard(self.standing().board).into()));
            }
            _ if let Some(review) = self.review(reviews) => self.go_through_review(command, review),
            _ => {}
        }
        self.follow(reviews);
    }

    fn go_through_review(&mut self, command: ReplayCommand, review: &GameReview) {
        let (cursor, stage) = (self.cursor(), self.chosen_stage(review).unwrap_or(0));
        let errors = || review.judged().errors().iter().map(|error| error.index);
        match (command, self.viewing.card()) {
            (ReplayCommand::PreviousError | ReplayCommand::PreviousStage, Some(number)) => {
                self.view(Viewing::Card(number.saturating_sub(1)));
            }
            (ReplayCommand::NextError | ReplayCommand::NextStage, Some(number))
                if number + 1 < review.cards().len() =>
            {
                self.view(Viewing::Card(number + 1));
            }
            (ReplayCommand::NextError | ReplayCommand::NextStage, Some(_)) => {}
            (ReplayCommand::PreviousError, _) if let Some(at) = errors().rfind(|&at| at < cursor) => self.seek(at),
            (ReplayCommand::NextError, _) if let Some(at) = errors().find(|&at| at > cursor) => self.seek(at),
            (ReplayCommand::ShowStage(number), _) => self.show_stage(number, review),
            (ReplayCommand::PreviousStage, _) => self.show_stage(stage.saturating_sub(1), review),
            (ReplayCommand::NextStage, _) => self.show_stage(stage + 1, review),
            (ReplayCommand::ShowCard(number), _) => self.view(Viewing::Card(number)),
            (ReplayCommand::Answer(Some(tried)), _) if self.tree.board().slide(tried).is_none() => {
                self.services.board(Activity::Replay, BoardEvent::Blocked(tried));
            }
            (ReplayCommand::Answer(tried), Some(number)) => self.view(Viewing::Answer(number, tried)),
            _ => {}
        }
    }

    /// Without a `judge`, the review is by the one that is showing, or else by the game's own.
    fn ask_for_review(&mut self, judge: Option<Judge>, play: &mut Play, reviews: &mut Reviews) {
        let game = &self.saved.game;
        if game.moves() == 0 || !play.request(Help::Review(&self.saved)) {
            return;
        }
        let judge = judge.or(self.judge).filter(|judge| judge.knows(game.shape())).unwrap_or(Judge::for_game(game));
        play.note_review_seen(&self.saved);
        if !reviews.find(&self.saved, judge).is_some_and(GameReview::will_have_every_move) {
            reviews.start(&self.saved, judge, Scope::EveryMove, play);
        }
        let earlier = self.judge.replace(judge);
        if earlier.is_none() && self.review(reviews).and_then(GameReview::last_hard_stage).is_some() {
            // Whoever has got as far as a hard stage wants to see that, and the story is one step away.
            self.follows_solver = true;
        } else if earlier.is_none() || (earlier != Some(judge) && self.viewing != Viewing::Moves) {
            // Someone who is stepping through the moves stays there when the judge changes.
            self.view(Viewing::Card(0));
        }
    }

    /// Keeps the board at the card or the stage that is shown, as the review arrives or changes.
    pub(super) fn follow(&mut self, reviews: &Reviews) {
        let Some(review) = self.review(reviews) else { return };
        if let Some(number) = review.losing_stage().or(review.last_hard_stage()).filter(|_| self.follows_solver) {
            self.show_stage(number, review);
        }
        let cards = review.cards();
        if self.viewing.card().is_some_and(|number| number >= cards.len()) {
            self.view(Viewing::Card(cards.len().saturating_sub(1)));
        }
        if let Some(number) = self.viewing.card() {
            self.move_cursor(cards.get(number).map_or(usize::MAX, |card| card.index));
        }
    }

    /// Zooms to the stage, and goes to its costliest move.
    fn show_stage(&mut self, number: usize, review: &GameReview) {
        let Some(moves) = review.stages().get(number).map(|row| row.part.moves.clone()) else { return };
        self.seek(review.judged().costliest(1, moves.clone()).first().map_or(moves.start, |error| error.index));
        self.zoom.show(moves.start, moves.len());
    }

    fn view(&mut self, viewing: Viewing) {
        self.playback.pause();
        self.viewing = viewing;
    }

    fn seek(&mut self, cursor: usize) {
        self.view(Viewing::Moves);
        self.move_cursor(cursor);
    }

    fn move_cursor(&mut self, cursor: usize) {
        let left = self.cursor();
        let turn = self.tree.seek(cursor);
        self.zoom.follow(self.cursor());
        if self.cursor() != left {
            self.services.board(Activity::Replay, turn.map_or(BoardEvent::Jumped, BoardEvent::Moved));
        }
    }

    pub(super) fn poll(&mut self, now: Instant) {
        if self.playback.is_due(now) {
            self.move_cursor(self.cursor() + 1);
            self.playback.play_on(now, self.cursor() < self.saved.game.moves());
        }
    }
}
