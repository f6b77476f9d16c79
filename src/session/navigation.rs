//! What is before the player, and what starts and stops when that changes.

use engine::solver::Stage;
use rules::Standing;

use super::Session;
use super::command::{Activity, Command, LearnCommand, Question, Shelf};
use super::lines::Lines;
use super::tables::HeldSolve;

#[derive(Default)]
pub(super) struct Screen {
    activity: Activity,
    pub question: Option<Question>,
    pub lines: Option<Lines>,
    /// The part of the Learn tab from which the help was opened.
    before_help: Option<Activity>,
    /// A hard stage's solve is held while its board is shown, so that each question goes on from the last.
    solve: Option<HeldSolve>,
}

impl Session {
    pub fn activity(&self) -> Activity {
        self.screen.activity
    }

    pub fn question(&self) -> Option<Question> {
        self.screen.question
    }

    /// The coach's lines that the board shows just now.
    pub fn lines(&self) -> Option<&Lines> {
        self.screen.lines.as_ref()
    }

    /// Where the player's slides are made, and how things stand there.
    pub fn board_in_hand(&self) -> (Activity, Standing) {
        match (self.activity(), self.learn.exercise()) {
            (Activity::Exercise, Some(exercise)) => (Activity::Exercise, *exercise.tree().standing()),
            _ => (Activity::Play, self.play.current().game.standing()),
        }
    }

    /// The History tab leads back to a replay that was left open, and from the replay to the table.
    pub(super) fn open_tab(&mut self, wanted: Activity) {
        if wanted == Activity::Analyse && self.analysis.follows_game() {
            self.analysis.follow(&self.play);
        }
        match (wanted, &self.replay) {
            (Activity::Learn, _) => self.route(LearnCommand::Open(Shelf::Home).into()),
            (Activity::History, Some(_)) if self.activity() != Activity::Replay => self.enter(Activity::Replay),
            (Activity::Replay, None) => self.enter(Activity::History),
            _ => self.enter(wanted),
        }
    }

    pub(super) fn go_back(&mut self) {
        match (self.activity(), self.replay()) {
            _ if self.question().is_some() => self.route(Command::Dismiss),
            (Activity::Play, _) if self.lines().is_some() => self.playing.hide_lines(),
            (Activity::Play, _) => self.playing.interrupt(),
            (Activity::Replay, _) => self.enter(Activity::History),
            (Activity::Exercise, _) => self.enter(Activity::Learn),
            (Activity::Learn, _) if self.learn.shelf() != Shelf::Home => self.open_tab(Activity::Learn),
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
            Activity::Play => self.playing.rest(),
            Activity::Analyse => self.analysis.rest(),
            Activity::Replay if let Some(replay) = &mut self.replay => _ = replay.playback.pause(),
            _ => {}
        }
        self.screen.question = None;
        // A look at the analysis board, the help or the settings doesn't cost the replay and its review.
        if matches!(activity, Activity::Play | Activity::Choose | Activity::Records | Activity::History) {
            self.replay = None;
        }
        match activity {
            Activity::Play => self.play.restart_clock(),
            Activity::Records | Activity::History => self.library.refresh(&self.play),
            Activity::Analyse => self.analysis.resume(),
            Activity::Learn => self.learn.read_path(&self.play),
            Activity::Choose | Activity::Replay | Activity::Exercise | Activity::Help | Activity::Settings => {}
        }
    }

    /// Lines last for as long as what they explain is before the player.
    pub(super) fn follow_script(&mut self) {
        let script = match self.activity() {
            Activity::Play => self.playing.script(&self.play),
            Activity::Replay => self.replay().and_then(|replay| replay.script(&self.reviews)),
            Activity::Learn => self.learn.example_script(),
            Activity::Exercise => self.learn.script(),
            _ => None,
        };
        if !self.lines().zip(script).is_some_and(|(lines, script)| lines.follows(script)) {
            self.screen.lines = script.map(|script| Lines::new(script, self.clock().monotonic()));
        }
    }

    pub(super) fn hold_shown_solve(&mut self) {
        let board = match self.activity() {
            Activity::Analyse => Some(self.analysis.slid_from()),
            Activity::Play | Activity::Exercise => Some(self.board_in_hand().1.board),
            _ => None,
        };
        if board.is_some_and(|board| Stage::hard(&board).is_some() && !board.is_over()) {
            self.screen.solve.get_or_insert_with(|| self.services.tables.hold_solve());
        } else if let Some(solve) = self.screen.solve.take() {
            // Freeing so much memory would hold up a frame.
            std::thread::spawn(move || drop(solve));
        }
    }
}
