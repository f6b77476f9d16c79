//! Help with a game: giving it where it is permitted, and the hint, autoplay and coach that are at work.

mod level;
mod live_coach;
mod permission;

use std::time::Instant;

use rules::Mode;
use store::{Autoplayer, GameId, Settings};

use self::level::Level;
use self::live_coach::LiveCoach;
pub use self::live_coach::Remark;
pub(super) use self::permission::Permission;
use super::autoplay::Autoplay;
use super::lines::Script;
use super::{Assist, Notice, OwnProgram, Pondering, Question, Session};

#[derive(Default)]
pub(super) struct Assists {
    hint: Option<Pondering>,
    /// An expert's choice, which lasts from one hint to the next.
    shows_values: bool,
    /// Of the hint or the coach's remark.
    shows_lines: bool,
    /// As it was when this game first needed it.
    level: Option<(GameId, Level)>,
    autoplay: Option<Autoplay>,
    program: Option<OwnProgram>,
    coach: LiveCoach,
    /// The game in play, if its review has been shown.
    seen_review: Option<GameId>,
}

impl Assists {
    pub(super) fn with(program: Option<OwnProgram>) -> Self {
        Self { program, ..Self::default() }
    }

    /// Returns whether it was playing on by itself.
    pub(super) fn stop_autoplay(&mut self) -> bool {
        self.autoplay.take().is_some_and(|autoplay| autoplay.is_running())
    }

    /// Returns `false` unless autoplay is making single steps.
    pub(super) fn add_step(&mut self) -> bool {
        self.autoplay.as_mut().is_some_and(Autoplay::add_step)
    }

    /// A hint keeps the opinion that it has.
    pub(super) fn rest(&mut self) {
        self.autoplay = None;
        self.hint.iter_mut().for_each(Pondering::stop);
        self.hint.take_if(|hint| hint.latest().is_none());
    }

    pub(super) fn drop_hint(&mut self) {
        self.hint = None;
    }

    pub(super) fn toggle_values(&mut self) {
        self.shows_values ^= true;
    }

    /// A hint stops deepening then, or its line would change as it is watched.
    pub(super) fn show_lines(&mut self, shows: bool) {
        self.shows_lines = shows;
        self.hint.iter_mut().filter(|hint| shows && hint.latest().is_some()).for_each(Pondering::stop);
    }

    pub(super) fn saw_review(&mut self, game: GameId) {
        self.seen_review = Some(game);
    }
}

impl Session {
    pub fn hint(&self) -> Option<&Pondering> {
        self.assists.hint.as_ref()
    }

    pub fn shows_hint_values(&self) -> bool {
        self.assists.shows_values
    }

    pub(super) fn advice_script(&self) -> Option<Script<'_>> {
        let of_hint = || Some(Script::playing(&self.hint()?.hint()?.line));
        let of_remark = self.remark().map(|remark| Script::comparing(&remark.moment.comparison));
        of_remark.or_else(of_hint).filter(|_| self.assists.shows_lines)
    }

    fn level(&mut self) -> Level {
        let id = self.play.current().id;
        self.assists.level.take_if(|(game, _)| *game != id);
        self.assists.level.get_or_insert_with(|| (id, Level::new(self.play.writer().history()))).1.clone()
    }

    pub fn is_autoplaying(&self) -> bool {
        self.assists.autoplay.as_ref().is_some_and(Autoplay::is_running)
    }

    pub(super) fn is_deep_engine_playing(&self) -> bool {
        self.assists.autoplay.is_some() && self.settings().agent == Autoplayer::DeepEngine
    }

    pub fn own_program(&self) -> Option<&OwnProgram> {
        self.assists.program.as_ref()
    }

    pub(super) fn choose_program(&mut self, is_chosen: bool) {
        self.assists.program.iter_mut().for_each(|program| program.is_chosen = is_chosen);
        if self.is_autoplaying() {
            self.ask_for(Assist::Autoplay);
        }
    }

    pub(super) fn ask_for(&mut self, assist: Assist) {
        match self.permission(assist) {
            Permission::Free => self.assist(assist),
            Permission::OnRequest => {
                self.events.notice(Notice::NowAssisted);
                self.assist(assist);
            }
            Permission::AskFirst => self.screen.ask(Question::FirstAssist(assist)),
            // In the game itself no button offers it, but practice looks as if it allowed help.
            Permission::Refused if self.play.mode() == Mode::Practice && self.helped_by(assist).next().is_some() => {
                self.events.notice(Notice::NoHelp);
            }
            Permission::Refused => {}
        }
    }

    /// Only with permission, or the player's yes.
    pub(super) fn assist(&mut self, assist: Assist) {
        for slot in self.helped_by(assist).map(|(slot, _)| slot).collect::<Vec<_>>() {
            self.play.mark_assisted(slot);
        }
        let level = self.level();
        let (saved, settings, tables) = (self.play.current(), self.play.settings(), self.tablebase.tables());
        match assist {
            Assist::Hint => {
                let board = *saved.game.board();
                self.assists.hint = Some(Pondering::start(board, move || level.judge(&board), tables, &self.waker));
            }
            Assist::Autoplay | Assist::Step => {
                let (pace, now) = ((assist == Assist::Autoplay).then_some(settings.pace), self.clock.monotonic());
                let mut program = self.assists.program.as_mut().filter(|program| program.is_chosen);
                program.iter_mut().for_each(|program| program.enter(saved.id));
                self.assists.autoplay =
                    Some(Autoplay::start(saved, settings, program.cloned(), pace, now, tables, &self.waker));
            }
            Assist::Values => self.analysis.show_values(true),
            Assist::Review => self.show_review(None),
            Assist::Undo => self.play.undo(),
            Assist::Coach => {}
            Assist::TakeBack => self.take_back_for_coach(),
        }
    }

    /// For when another game is put in play.
    pub(super) fn interrupt(&mut self) {
        (self.assists.hint, self.assists.autoplay) = (None, None);
        self.screen.withdraw_question();
        self.assists.silence_coach();
    }

    pub(super) fn set_preferences(&mut self, preferences: Settings) {
        let autoplay = |settings: &Settings| (settings.agent, settings.pace, settings.autoplay_until);
        let player_changed = autoplay(self.settings()) != autoplay(&preferences);
        self.play.set_preferences(preferences);
        if self.is_autoplaying() && player_changed {
            self.ask_for(Assist::Autoplay);
        }
    }

    /// Returns when autoplay next needs a frame.
    pub(super) fn poll_assists(&mut self, now: Instant) -> Option<Instant> {
        self.poll_coach();
        let Assists { hint, autoplay, .. } = &mut self.assists;
        hint.iter_mut().for_each(|hint| _ = hint.poll());
        let playing = autoplay.as_mut()?;
        let directions = playing.take_due(now);
        if !directions.is_empty() {
            *hint = None;
            self.play.slide_as(Some(&playing.agent), &directions);
        }
        if let Some(forfeit) = &playing.forfeit {
            self.events.notice(Notice::Forfeited(playing.agent.clone(), forfeit.clone()));
        }
        autoplay.take_if(|autoplay| autoplay.is_finished() || !self.play.can_move());
        // More may be waiting than one frame takes.
        autoplay.as_ref()?.wake_at(now).or((!directions.is_empty()).then_some(now))
    }

    #[cfg(test)]
    pub fn is_stepping(&self) -> bool {
        self.assists.autoplay.is_some()
    }
}
