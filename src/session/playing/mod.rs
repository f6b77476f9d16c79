//! The activity of playing: the commands for the game in play, and the hint, autoplay and coach that help with it.

mod autoplay;
mod guide;
mod level;
mod live_coach;
mod own_program;

use std::time::Instant;

use rules::{Mode, Shape};
use store::{GoalAnswer, Settings};

use self::autoplay::Autoplay;
pub use self::guide::Guide;
use self::level::Level;
use self::live_coach::LiveCoach;
pub use self::own_program::OwnProgram;
use super::command::{Activity, Assist, GuideCommand, PlayCommand, Question};
use super::event::BoardEvent;
use super::lines::Script;
use super::message::Message;
use super::play::{Help, Play};
use super::pondering::Pondering;
use super::seed::next_seed;
use super::services::Services;

pub struct Playing {
    hint: Option<Pondering>,
    /// Whether a hint shows every slide's value. The choice lasts from one hint to the next.
    shows_values: bool,
    /// Whether the board shows the lines of the hint, or of the coach's remark.
    shows_lines: bool,
    level: Level,
    autoplay: Option<Autoplay>,
    program: Option<OwnProgram>,
    pub(super) coach: LiveCoach,
    guide: Guide,
    services: Services,
}

impl Playing {
    pub fn new(program: Option<OwnProgram>, play: &Play, services: &Services) -> Self {
        let (level, coach, services) = (Level::new(play), LiveCoach::default(), services.clone());
        Self {
            hint: None,
            shows_values: false,
            shows_lines: false,
            level,
            autoplay: None,
            program,
            coach,
            guide: Guide::default(),
            services,
        }
    }

    pub fn hint(&self) -> Option<&Pondering> {
        self.hint.as_ref()
    }

    pub fn shows_hint_values(&self) -> bool {
        self.shows_values
    }

    pub fn is_autoplaying(&self) -> bool {
        self.autoplay.as_ref().is_some_and(Autoplay::is_running)
    }

    pub fn guide(&self) -> &Guide {
        &self.guide
    }

    pub fn own_program(&self) -> Option<&OwnProgram> {
        self.program.as_ref()
    }

    pub fn script(&self, play: &Play) -> Option<Script<'_>> {
        let of_hint = || Some(Script::of_hint(self.hint()?.hint()?));
        let of_remark = self.coach.remark(play).map(|remark| Script::of_pair(&remark.lines));
        let of_example = self.guide.example().and_then(|example| example.lines.as_ref()).map(Script::of_pair);
        of_example.or(of_remark.or_else(of_hint).filter(|_| self.shows_lines))
    }

    /// Any command takes over from autoplay, so no key is ever ignored.
    pub fn apply(&mut self, command: PlayCommand, play: &mut Play) {
        if command == PlayCommand::Assist(Assist::Step) && self.autoplay.as_mut().is_some_and(Autoplay::add_step) {
            return;
        }
        let was_autoplaying = self.autoplay.take().is_some_and(|autoplay| autoplay.is_running());
        let (id, had_ended, board) = (play.current().id, play.current().has_ended(), *play.current().game.board());
        self.shows_lines = command == PlayCommand::ShowLines;
        if !matches!(command, PlayCommand::Slide(_) | PlayCommand::Assist(Assist::TakeBack) | PlayCommand::ShowLines) {
            self.coach.silence();
        }
        if !matches!(command, PlayCommand::Slide(_) | PlayCommand::Guide(_)) {
            self.guide.silence();
        }
        let advised = self.hint().and_then(Pondering::hint).map(|hint| hint.direction);
        match command {
            // The guide never objects to a slide that a hint has advised.
            PlayCommand::Slide(direction) if play.mode() == Mode::Guided && advised == Some(direction) => {
                play.slide_as(None, &[direction]);
            }
            PlayCommand::Slide(direction) if play.mode() == Mode::Guided => {
                self.guide.watch_slide(direction, play, self.services.clock.monotonic());
            }
            PlayCommand::Guide(GuideCommand::Finish) => {
                self.apply(PlayCommand::AnswerGoal(GoalAnswer::Finish), play);
                self.apply(play.way_into(Mode::Classic), play);
            }
            PlayCommand::Guide(command) => self.guide.apply(command, play),
            PlayCommand::Slide(direction) => self.coach.watch_slide(direction, play),
            PlayCommand::Undo => self.ask_for(Assist::Undo, play),
            PlayCommand::Redo => play.redo(),
            PlayCommand::Restart if play.mode() == Mode::Practice => play.rewind(),
            PlayCommand::NewGame | PlayCommand::Restart => self.ask_for_game(play.next_game(), play),
            PlayCommand::Start(shape, mode) => self.ask_for_game((shape, mode), play),
            PlayCommand::AnswerGoal(answer) => play.answer_goal(answer),
            PlayCommand::Resume(shape, mode) => play.resume(shape, mode),
            PlayCommand::ResumePractice => play.resume_practice(),
            PlayCommand::Practise(practice) => play.practise(practice.into_game(next_seed)),
            PlayCommand::Assist(assist) => self.ask_for(assist, play),
            PlayCommand::ToggleAutoplay if !was_autoplaying => self.ask_for(Assist::Autoplay, play),
            PlayCommand::ToggleHintValues => self.shows_values ^= true,
            // A hint that went on deepening would change its line as it is watched.
            PlayCommand::ShowLines if let Some(hint) = self.hint.as_mut().filter(|hint| hint.latest().is_some()) => {
                hint.stop()
            }
            PlayCommand::ShowLines | PlayCommand::IgnoreCoach => {}
            PlayCommand::ToggleAutoplay | PlayCommand::PauseAutoplay => {}
            // These two need the game's review, so the session goes on with them.
            PlayCommand::Review | PlayCommand::RetryFromTurn => {}
        }
        let saved = play.current();
        if !had_ended && saved.has_ended() && saved.id == id {
            self.services.post(Message::GameEnded);
            // A race that is won has been celebrated already.
            if !play.feats().is_empty() && !saved.has_reached_target() {
                self.services.board(Activity::Play, BoardEvent::Triumph);
            }
        }
        self.hint.take_if(|_| *saved.game.board() != board || self.guide.objection().is_some());
    }

    fn ask_for_game(&self, (shape, mode): (Shape, Mode), play: &mut Play) {
        play.want_game(shape, mode);
        match play.game_at_stake() {
            Some(_) => self.services.post(Message::Ask(Question::NewGame)),
            None => play.start_wanted_game(),
        }
    }

    fn ask_for(&mut self, assist: Assist, play: &mut Play) {
        if play.request(Help::InPlay(assist)) {
            self.give(assist, play);
        }
    }

    /// Call this only with permission, or after the player's yes.
    pub fn give(&mut self, assist: Assist, play: &mut Play) {
        match assist {
            Assist::Hint => {
                let (game, level) = (play.current().game.clone(), self.level.for_game(play));
                let board = *game.board();
                let find = move || (level.judge(&board), level.home(&game, game.moves()));
                self.hint = Some(Pondering::start(board, find, &self.services));
            }
            Assist::Autoplay | Assist::Step => {
                let pace = (assist == Assist::Autoplay).then_some(play.settings().pace);
                let program = self.program.as_mut().filter(|program| program.is_chosen);
                let program = program.map(|program| program.for_game(play.current().id));
                self.autoplay = Some(Autoplay::start(play, program, pace, &self.services));
            }
            Assist::Undo => play.undo(),
            Assist::TakeBack => self.coach.take_back(play),
            Assist::Coach | Assist::Values | Assist::Review => {}
        }
    }

    pub fn choose_program(&mut self, is_chosen: bool, play: &mut Play) {
        if let Some(program) = &mut self.program {
            program.is_chosen = is_chosen;
        }
        if self.is_autoplaying() {
            self.ask_for(Assist::Autoplay, play);
        }
    }

    pub fn set_preferences(&mut self, preferences: Settings, play: &mut Play) {
        let autoplay = |settings: &Settings| (settings.agent, settings.pace, settings.autoplay_until);
        let has_other_autoplay = autoplay(play.settings()) != autoplay(&preferences);
        play.set_preferences(preferences);
        if self.is_autoplaying() && has_other_autoplay {
            self.ask_for(Assist::Autoplay, play);
        }
    }

    pub fn hide_lines(&mut self) {
        self.shows_lines = false;
    }

    /// Stops all work, because the player looks elsewhere. A hint keeps the opinion that it has.
    pub fn rest(&mut self) {
        self.autoplay = None;
        self.hint.take_if(|hint| {
            hint.stop();
            hint.latest().is_none()
        });
    }

    /// Drops all help, because the player has dismissed it or another game is in play.
    pub fn interrupt(&mut self) {
        (self.hint, self.autoplay) = (None, None);
        self.coach.silence();
        self.guide.silence();
    }

    pub fn poll(&mut self, play: &mut Play, now: Instant) {
        self.coach.poll(play, &mut self.level, &self.services);
        // A hint whose worker has failed would look like one that is still being thought about.
        self.hint.take_if(|hint| !hint.poll() && !hint.is_thinking() && hint.latest().is_none());
        if self.autoplay.as_mut().is_some_and(|autoplay| autoplay.make_due_moves(play, now, &self.services)) {
            self.hint = None;
        }
        self.autoplay.take_if(|autoplay| autoplay.is_finished() || !play.can_move());
        play.poll();
    }

    /// When autoplay's next move is due.
    pub fn due(&self) -> Option<Instant> {
        self.autoplay.as_ref().map(|autoplay| autoplay.due)
    }
}
