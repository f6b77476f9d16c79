//! What the player is doing, and what starts and stops when that changes.

use engine::solver::Stage;
use rules::Standing;
use store::{GameKind, SavedGame};

use super::{Command, Focus, Notice, Pondering, Question, Replay, ReplayCommand, Session, Shelf};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Activity {
    #[default]
    Play,
    /// Choosing a board and a mode.
    Choose,
    Records,
    History,
    Replay,
    Analyse,
    Learn,
    /// A puzzle, a lesson, a challenge or a try in the trainer.
    Exercise,
    Help,
    Settings,
}

/// What is before the player.
#[derive(Default)]
pub(super) struct Screen {
    activity: Activity,
    question: Option<Question>,
    /// The part of the Learn tab from which the help was opened.
    before_help: Option<Activity>,
}

impl Screen {
    pub(super) fn ask(&mut self, question: Question) {
        self.question = Some(question);
    }

    pub(super) fn withdraw_question(&mut self) -> Option<Question> {
        self.question.take()
    }
}

impl Session {
    pub fn activity(&self) -> Activity {
        self.screen.activity
    }

    pub fn question(&self) -> Option<Question> {
        self.screen.question
    }

    /// Where the player's slides are made, and how things stand there.
    pub fn board_in_hand(&self) -> (Activity, Standing) {
        match (self.activity(), self.exercise(), self.replay()) {
            (Activity::Exercise, Some(exercise), _) => (Activity::Exercise, *exercise.tree().standing()),
            (Activity::Replay, _, Some(replay)) if matches!(replay.focus(), Focus::Retry(..)) => {
                (Activity::Replay, *replay.standing())
            }
            _ => (Activity::Play, self.play.current().game.standing()),
        }
    }

    /// Whether the board before the player is one that the shared solve may yet be asked about.
    pub(super) fn shows_hard_stage(&self) -> bool {
        let board = match self.activity() {
            Activity::Analyse => self.analysis.slid_from(),
            Activity::Play | Activity::Exercise => self.board_in_hand().1.board,
            _ => return false,
        };
        Stage::hard(&board).is_some() && !board.is_over()
    }

    /// The history leads back to a replay that was left open, and from the replay to the table.
    pub(super) fn open_activity(&mut self, wanted: Activity) {
        if wanted == Activity::Learn {
            return self.open_shelf(Shelf::Home);
        }
        let has_replay = self.replay.is_some();
        if wanted == Activity::Analyse && self.analysis.follows_game() {
            self.analysis.follow(*self.play.current().game.board());
        }
        self.enter(match wanted {
            Activity::History if has_replay && self.activity() != Activity::Replay => Activity::Replay,
            Activity::Replay if !has_replay => Activity::History,
            _ => wanted,
        });
    }

    pub(super) fn go_back(&mut self) {
        match (self.activity(), self.replay.as_ref().map(Replay::focus)) {
            _ if self.question().is_some() => self.apply(Command::Dismiss),
            (Activity::Play, _) if self.lines.is_some() => self.assists.show_lines(false),
            (Activity::Play, _) => {
                self.assists.drop_hint();
                self.assists.stop_autoplay();
                self.assists.silence_coach();
            }
            (Activity::Replay, Some(Focus::Retry(number, _))) => {
                self.apply(ReplayCommand::ShowScene(number));
            }
            (Activity::Replay, _) => self.enter(Activity::History),
            (Activity::Exercise, _) => self.enter(Activity::Learn),
            (Activity::Learn, _) if self.shelf() != Shelf::Home => self.open_shelf(Shelf::Home),
            (Activity::Help, _) if let Some(before) = self.screen.before_help => self.enter(before),
            (_, Some(_)) => self.enter(Activity::Replay),
            (_, None) => self.enter(Activity::Play),
        }
    }

    pub(super) fn enter(&mut self, activity: Activity) {
        if self.activity() != Activity::Help {
            self.screen.before_help =
                Some(self.activity()).filter(|left| [Activity::Learn, Activity::Exercise].contains(left));
        }
        // Nothing plays or thinks on behind an activity that has been left.
        match std::mem::replace(&mut self.screen.activity, activity) {
            left if left == activity => return,
            Activity::Play => self.assists.rest(),
            Activity::Analyse => self.analysis.stop(),
            Activity::Replay => self.replay.iter_mut().for_each(Replay::pause),
            _ => {}
        }
        self.screen.question = None;
        // A look at the analysis board, the help or the settings doesn't cost the replay and its review.
        if matches!(activity, Activity::Play | Activity::Choose | Activity::Records | Activity::History) {
            self.replay = None;
        }
        match activity {
            Activity::Play => self.play.restart_clock(),
            Activity::Records | Activity::History => self.refresh_history(),
            Activity::Analyse => {
                self.guard_analysis();
                if !self.analysis.advice().is_some_and(Pondering::is_thinking) {
                    self.analysis.advise();
                }
            }
            Activity::Learn => self.refresh_path(),
            Activity::Choose | Activity::Replay | Activity::Exercise | Activity::Help | Activity::Settings => {}
        }
    }

    pub(super) fn open_replay(&mut self, game: SavedGame) {
        self.keep_import(&game);
        if let Some(four_share) = coach::foreign_four_share(&game.game).filter(|_| game.kind.was_played_elsewhere()) {
            self.events.notice(Notice::OtherRules { four_share });
        }
        self.enter(Activity::Replay);
        self.replay = Some(Replay::new(game, self.events.clone()));
        self.review_unasked();
    }

    pub(super) fn keep_import(&self, game: &SavedGame) {
        if game.kind == GameKind::Imported && !game.archived {
            self.play.writer().archive(&SavedGame { archived: true, ..game.clone() });
        }
    }
}
