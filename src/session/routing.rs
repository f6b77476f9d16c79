//! Takes each command and each message to the parts that it concerns.

use rules::Game;
use store::game_file::Input;
use store::{GameKind, SavedGame};

use super::Session;
use super::analysis::Analysis;
use super::closing::Close;
use super::command::{
    Activity, AnalysisCommand, Assist, Command, GuideCommand, LibraryCommand, PlayCommand, Question, ReplayCommand,
};
use super::learn::collect_puzzles;
use super::message::Message;
use super::notice::{Attempt, Notice};
use super::play::{Help, Permission};
use super::replay::Replay;

/// What an assist would be about just now.
fn help<'a>(assist: Assist, analysis: &Analysis, replay: Option<&'a Replay>) -> Help<'a> {
    match (assist, replay) {
        (Assist::Values, _) => Help::Values(analysis.slid_from()),
        (Assist::Review, Some(replay)) => Help::Review(replay.saved()),
        _ => Help::InPlay(assist),
    }
}

impl Session {
    pub fn may(&self, assist: Assist) -> bool {
        self.play.permission(help(assist, &self.analysis, self.replay())) != Permission::Refused
    }

    pub fn apply(&mut self, command: impl Into<Command>) {
        self.route(command.into());
        self.settle();
    }

    pub(super) fn route(&mut self, command: Command) {
        let (now, is_exercise_shown) = (self.clock().monotonic(), self.activity() == Activity::Exercise);
        match command {
            Command::Play(command) => self.route_to_game(command),
            Command::Replay(command) if let Some(replay) = &mut self.replay => {
                replay.apply(command, &mut self.play, &mut self.reviews);
            }
            Command::Line(command) if let Some(lines) = &mut self.screen.lines => lines.apply(command, now),
            Command::Replay(_) | Command::Line(_) => {}
            Command::Analysis(command) => {
                self.screen.question = None;
                self.analysis.apply(command, &mut self.play, &mut self.library);
                self.enter(Activity::Analyse);
            }
            Command::Library(command) => self.route_to_library(command),
            Command::Learn(command) => self.learn.apply(command, is_exercise_shown, &mut self.play),
            Command::Close(command) => {
                self.interrupt();
                self.close = Close::after(self.close.take(), command, &mut self.library, &self.play, now);
                self.waker().wake();
            }
            Command::Open(activity) => self.open_tab(activity),
            Command::Back => self.go_back(),
            Command::Confirm => self.confirm(),
            Command::Dismiss => self.screen.question = None,
            Command::Paste(text) => self.library.import_text(Attempt::Paste, text),
            Command::PastePicture(size, pixels) => self.library.import_pixels(size, pixels),
            Command::SetPreferences(preferences) => self.playing.set_preferences(*preferences, &mut self.play),
            Command::ChooseProgram(is_chosen) => self.playing.choose_program(is_chosen, &mut self.play),
            Command::SetSprintTarget(shape, target) => self.play.set_sprint_target(shape, target),
            Command::ResetRecords(shape, mode) => self.play.reset_records(shape, mode),
        }
    }

    fn route_to_game(&mut self, command: PlayCommand) {
        self.enter(Activity::Play);
        self.screen.question = None;
        let goes_back = command == PlayCommand::Guide(GuideCommand::GoBack);
        if goes_back || matches!(command, PlayCommand::NewGame | PlayCommand::Restart | PlayCommand::Start(..)) {
            // A game that has just ended may leave the board before the next poll.
            self.reviews.review_ending(&self.play);
        }
        self.playing.apply(command, &mut self.play);
        if command == PlayCommand::Review {
            self.open_replay(self.play.current().clone());
            self.route(ReplayCommand::StartReview.into());
        } else if let (PlayCommand::RetryFromTurn, Some(index)) = (command, self.turning_point()) {
            self.practise_from(self.play.current().game.clone(), index);
        }
    }

    fn route_to_library(&mut self, command: LibraryCommand) {
        match command {
            LibraryCommand::Open(id) => self.library.open(id),
            LibraryCommand::Delete(id) => self.library.delete(id),
            LibraryCommand::Import(paths) => self.library.import_files(paths),
            LibraryCommand::Claim(ids, is_own) => self.claims.claim(ids, is_own, &mut self.library, &self.play),
            LibraryCommand::StopReviewingClaims => {
                self.claims.stop();
                self.library.refresh(&self.play);
                self.learn.read_path(&self.play);
            }
            LibraryCommand::Export(game, path) => self.library.export(*game, path),
            LibraryCommand::BackUp(path) => self.library.back_up(path, &self.play),
            LibraryCommand::CheckBackup(_) if self.play.is_guest() => {}
            LibraryCommand::CheckBackup(path) => self.library.check_backup(path),
            LibraryCommand::Restore => self.library.restore(&self.play),
            LibraryCommand::KeepPresent => self.library.checked_backup = None,
        }
    }

    fn confirm(&mut self) {
        match self.screen.question.take() {
            Some(Question::NewGame) => {
                self.interrupt();
                self.play.start_wanted_game();
            }
            Some(Question::FirstAssist(assist)) => {
                self.play.count_as_assisted(help(assist, &self.analysis, self.replay.as_ref()));
                match assist {
                    Assist::Values => self.route(AnalysisCommand::ShowValues.into()),
                    Assist::Review => self.route(ReplayCommand::StartReview.into()),
                    _ => self.playing.give(assist, &mut self.play),
                }
            }
            None => {}
        }
    }

    pub(super) fn deliver_messages(&mut self) {
        while let Ok(message) = self.messages.try_recv() {
            self.deliver(message);
        }
    }

    fn deliver(&mut self, message: Message) {
        match message {
            Message::Command(command) => self.route(command),
            Message::Enter(activity) => self.enter(activity),
            Message::Ask(question) => self.screen.question = Some(question),
            Message::Notice(notice) => self.services.notice(notice),
            Message::EditLearning(edit) => self.play.edit_learning(edit),
            Message::Replay(game) => self.open_replay(*game),
            Message::PractiseFrom(game, moves) => self.practise_from(*game, moves),
            Message::GameEnded => self.progress().count_for_focus(),
            Message::GameReplaced => self.interrupt(),
            Message::Opened { input, request } if self.library.is_latest(request) => self.open_input(input),
            Message::Opened { input, .. } => self.keep_imports(&input.into_games().unwrap_or_default()),
            Message::AnalysisReopened { tree, shows_values } => {
                self.analysis.reopen(*tree, shows_values);
                if self.activity() == Activity::Analyse {
                    self.analysis.resume();
                }
            }
            Message::HistoryListed => self.claims.resume(self.library.listing().map_or(&[], |listing| &listing.games)),
            Message::Claimed(ids, is_own) => {
                self.claims.note_claimed(&ids, is_own);
                if let Some(replay) = &mut self.replay {
                    replay.note_claimed(&ids, is_own);
                }
                self.library.refresh(&self.play);
                self.learn.read_path(&self.play);
            }
            Message::BackupChecked(path, backup) => self.library.checked_backup = Some((path, backup)),
            Message::Restored(backup) => {
                self.interrupt();
                self.play.restore(*backup);
            }
            Message::FileWorkFailed => _ = self.close.take_if(|close| close.yields_to_failure()),
            Message::ReviewAdvanced if let Some(replay) = &mut self.replay => replay.follow(&self.reviews),
            Message::ReviewAdvanced => {}
            Message::ReviewStored { counts_for_path } => {
                if counts_for_path {
                    self.learn.read_path(&self.play);
                }
                if matches!(self.activity(), Activity::History | Activity::Records) {
                    self.library.refresh(&self.play);
                }
            }
            Message::Mistakes(judge, moments) => {
                self.play.edit_learning(|learning| collect_puzzles(learning, judge, &moments, &*self.services.clock));
            }
        }
    }

    /// Drops the help and the question that were about a game which is leaving the board.
    fn interrupt(&mut self) {
        self.playing.interrupt();
        self.screen.question = None;
    }

    pub(super) fn practise_from(&mut self, game: Game, moves: usize) {
        self.interrupt();
        self.play.practise_from(game, moves);
        self.enter(Activity::Play);
    }

    /// One game is replayed, several are shown in the history, and a position goes to the analysis board.
    pub(super) fn open_input(&mut self, input: Input) {
        match input {
            Input::Position(board) => self.route(AnalysisCommand::SetBoard(board).into()),
            Input::Picture(reading) => self.route(AnalysisCommand::Check(reading).into()),
            Input::Analysis(tree) => self.route(AnalysisCommand::Open(tree).into()),
            Input::Games(mut games) if games.len() == 1 => self.open_replay(games.remove(0)),
            Input::Games(games) => {
                self.claims.note_import(&games);
                self.keep_imports(&games);
                self.services.notice(Notice::Imported { games: games.len() });
                self.enter(Activity::History);
                self.library.refresh(&self.play);
            }
        }
    }

    pub(super) fn open_replay(&mut self, game: SavedGame) {
        self.keep_imports(std::slice::from_ref(&game));
        self.enter(Activity::Replay);
        self.replay = Some(Replay::open(game, &mut self.play, &mut self.reviews, &self.services));
    }

    fn keep_imports(&self, games: &[SavedGame]) {
        for game in games.iter().filter(|game| game.kind == GameKind::Imported && !game.archived) {
            self.play.writer().archive(&SavedGame { archived: true, ..game.clone() });
        }
    }
}
