//! Commands for the game in play, and what must be asked first.

use coach::TurningPoint;
use rules::{Game, Mode, Shape};
use store::{GameKind, GoalAnswer, SavedGame};

use super::seed::next_seed;
use super::{Activity, Assist, BoardEvent, PlayCommand, Question, Session};

impl Session {
    /// Any command takes over from autoplay and withdraws the open question, so no key is ever ignored.
    pub(super) fn apply_to_game(&mut self, command: PlayCommand) {
        if command == PlayCommand::Assist(Assist::Step) && self.assists.add_step() {
            return;
        }
        let was_autoplaying = self.assists.stop_autoplay();
        self.enter(Activity::Play);
        self.screen.withdraw_question();
        let (id, had_ended) = (self.play.current().id, self.play.current().has_ended());
        let board_before = *self.play.current().game.board();
        self.assists.show_lines(command == PlayCommand::ShowLines);
        if !matches!(command, PlayCommand::Slide(_) | PlayCommand::Assist(Assist::TakeBack) | PlayCommand::ShowLines) {
            self.assists.silence_coach();
        }
        match command {
            PlayCommand::Slide(direction) => self.slide_before_coach(direction),
            PlayCommand::Undo => self.ask_for(Assist::Undo),
            PlayCommand::Redo => self.play.redo(),
            PlayCommand::Restart if self.play.mode() == Mode::Practice => self.play.rewind(),
            PlayCommand::NewGame | PlayCommand::Restart => self.ask_for_game(self.play.next_game()),
            PlayCommand::Start(shape, mode) => self.ask_for_game((shape, mode)),
            PlayCommand::AnswerGoal(answer) => self.play.answer_goal(answer),
            PlayCommand::Resume(shape, mode) => self.play.resume(shape, mode),
            PlayCommand::ResumePractice => self.play.resume_practice(),
            PlayCommand::Practise(practice) => self.play.practise(practice.into_game(next_seed)),
            PlayCommand::Assist(assist) => self.ask_for(assist),
            PlayCommand::ToggleAutoplay if !was_autoplaying => self.ask_for(Assist::Autoplay),
            PlayCommand::ToggleAutoplay
            | PlayCommand::PauseAutoplay
            | PlayCommand::IgnoreCoach
            | PlayCommand::ShowLines => {}
            PlayCommand::ToggleHintValues => self.assists.toggle_values(),
            PlayCommand::Review => {
                self.open_replay(self.play.current().clone());
                self.ask_for_review(None);
            }
            PlayCommand::RetryFromTurn => {
                if let Some(point) = self.turning_point() {
                    self.practise_from(self.play.current().game.clone(), point.index);
                }
            }
        }
        if !had_ended && self.play.current().has_ended() && self.play.current().id == id {
            self.count_for_focus();
            // A race that is won has been celebrated already.
            if !self.play.feats().is_empty() && !self.play.current().has_reached_target() {
                self.events.board(Activity::Play, BoardEvent::Triumph);
            }
        }
        if *self.play.current().game.board() != board_before {
            self.assists.drop_hint();
        }
    }

    /// Of the game on the board, once it is lost and reviewed.
    pub fn turning_point(&self) -> Option<TurningPoint> {
        self.review_of_ending()?.findings()?.story.turning_point
    }

    /// A practice game that has so many of this one's moves, and other new tiles after them.
    pub(super) fn practise_from(&mut self, mut game: Game, moves: usize) {
        game.truncate(moves);
        let goal_answer = game.goal_made().map(|_| GoalAnswer::KeepGoing);
        self.interrupt();
        // The moves so far may be anyone's.
        let practice = SavedGame::new(game, next_seed(), GameKind::Practice);
        self.play.practise(SavedGame { goal_answer, handovers: vec![0], ..practice });
        self.enter(Activity::Play);
    }

    fn ask_for_game(&mut self, (shape, mode): (Shape, Mode)) {
        self.review_ending();
        self.play.want_game(shape, mode);
        match self.play.game_at_stake() {
            Some(_) => self.screen.ask(Question::NewGame),
            None => self.play.start_wanted_game(),
        }
    }

    pub(super) fn confirm(&mut self) {
        match self.screen.withdraw_question() {
            Some(Question::NewGame) => {
                self.interrupt();
                self.play.start_wanted_game();
            }
            Some(Question::FirstAssist(assist)) => self.assist(assist),
            None => {}
        }
    }
}
