//! Relaxed, Daily and Sprint, against a clock that the tests move.

use formats::position;
use rules::Tile;
use store::Day;
use tempfile::{TempDir, tempdir};

use super::*;

const NOON: &str = "2026-03-09T12:00:00Z";

fn day(day: i8) -> Day {
    Day(jiff::civil::date(2026, 3, day))
}

fn tile(value: u64) -> Tile {
    Tile::from_value(value).unwrap()
}

fn start(wall: &str, shape: Shape, mode: Mode) -> (TempDir, Arc<TestClock>, Session) {
    let (folder, clock) = (tempdir().unwrap(), TestClock::at(wall));
    let mut session = clock.open(folder.path());
    session.apply(PlayCommand::Resume(shape, mode));
    (folder, clock, session)
}

impl Session {
    fn days_played(&self) -> Vec<Day> {
        self.play.daily_results().keys().copied().collect()
    }

    fn mode_and_day(&self) -> (Mode, Option<Day>) {
        (self.play.mode(), self.play.current().day())
    }

    /// Runs the race to its end, at so much time a move.
    fn run_race(&mut self, clock: &TestClock, pace: Duration) {
        while self.play.can_move() {
            clock.pass(pace);
            // Going round the board lasts far longer than always taking the first legal slide.
            let mut in_turn = Direction::ALL.into_iter().cycle().skip(self.game().moves() % 4);
            let direction = in_turn.find(|&direction| self.board().slide(direction).is_some()).unwrap();
            self.apply(PlayCommand::Slide(direction));
        }
    }

    fn refuses_undo_and_assists(&mut self) -> bool {
        self.allow_undo();
        let before = self.play.current().clone();
        let assists = [Assist::Hint, Assist::Autoplay, Assist::Step].map(PlayCommand::Assist);
        for command in assists.into_iter().chain([PlayCommand::Undo]) {
            self.apply(command);
            self.apply(Command::Confirm);
        }
        self.apply(Command::Open(Activity::Analyse));
        self.apply(AnalysisCommand::ShowValues);
        self.apply(Command::Confirm);
        *self.play.current() == before && self.playing().hint().is_none() && !self.analysis().shows_values()
    }
}

#[test]
fn relaxed_undoes_without_limit_counts_the_undos_and_keeps_its_own_records() {
    let (folder, clock, mut session) = start(NOON, Shape::ThreeByFour, Mode::Relaxed);
    session.make_moves(10_000);
    let (ended, best) = (session.game().clone(), session.game().score());
    (0..12).for_each(|_| session.apply(PlayCommand::Undo));
    drop(session);
    let mut session = clock.open(folder.path());
    (0..12).for_each(|_| session.apply(PlayCommand::Redo));
    assert_eq!((session.game(), session.play().current().undos), (&ended, 12));

    (0..12).for_each(|_| session.apply(PlayCommand::Undo));
    // Its time makes it another move, whichever way it goes.
    clock.pass(Duration::from_secs(1));
    session.make_moves(1);
    session.apply(PlayCommand::Restart);
    session.apply(Command::Confirm);
    assert_eq!((session.records().best_score, session.records().games), (best, 1));
    assert_eq!(session.moves_in_history(), [ended.moves() - 11, ended.moves()]);
    assert_eq!(session.play().records(Shape::ThreeByFour, Mode::Classic), &Records::default());
}

#[test]
fn a_finished_game_gives_way_only_to_an_ending_that_got_as_far() {
    let (_folder, _, mut session) = start(NOON, Shape::Four, Mode::Relaxed);
    let mut longest = 0;
    for undos in [1, 40, 3, 25, 2, 60] {
        session.make_moves(10_000);
        longest = longest.max(session.game().moves());
        assert_eq!(session.moves_in_history(), [longest]);
        (0..undos).for_each(|_| session.apply(PlayCommand::Undo));
        session = session.relaunch();
    }
}

#[test]
fn a_lost_classic_game_stays_when_its_undo_is_followed_by_a_restart() {
    let (_folder, _, mut session) = start(NOON, Shape::Four, Mode::Classic);
    session.allow_undo();
    session.make_moves(10_000);
    let whole = session.game().moves();
    session.apply(PlayCommand::Undo);
    session.apply(PlayCommand::Restart);
    session.apply(Command::Confirm);
    assert_eq!((session.game().moves(), session.moves_in_history()), (0, vec![whole]));
}

#[test]
fn relaxed_gives_help_without_asking_and_then_sets_no_record() {
    let (_folder, _, mut session) = start(NOON, Shape::Five, Mode::Relaxed);
    session.make_moves(5);
    let records = session.records();
    session.apply(PlayCommand::Assist(Assist::Hint));
    assert!(session.question().is_none() && session.playing().hint().is_some());
    session.make_moves(30);
    assert_eq!(session.records(), records);
}

#[test]
fn the_daily_of_a_date_is_the_same_for_ever() {
    let (_folder, _, mut session) = start(NOON, Shape::Six, Mode::Daily);
    assert_eq!(
        (session.play().current().seed, position::write(&session.board()).as_str()),
        (20_260_309, "0100000010000000")
    );
    session.make_moves(20);
    assert!(session.refuses_undo_and_assists());
}

#[test]
fn only_the_first_attempt_at_a_daily_counts() {
    let (_folder, _, mut session) = start(NOON, Shape::Four, Mode::Daily);
    let opening = session.board();
    session.make_moves(10);
    let score = session.game().score();
    session.apply(PlayCommand::Restart);
    assert_eq!(session.question(), Some(Question::NewGame));
    session.apply(Command::Confirm);
    assert_eq!((session.mode_and_day(), session.board()), ((Mode::Practice, Some(day(9))), opening));
    session.make_moves(50);

    session.apply(PlayCommand::Resume(Shape::Four, Mode::Daily));
    let result = session.play().daily_results()[&day(9)].clone();
    assert_eq!((result.score, result.moves, result.ended), (score, 10, true));
    assert_eq!((session.play().phase(), session.records().games), (Phase::GivenUp, 1));
}

#[test]
fn practice_remembers_the_game_that_was_left_for_it() {
    let practice = PlayCommand::Practise(Practice { shape: Shape::Three, board: None, seed: Some(1) });
    for way_in in [practice, PlayCommand::Start(Shape::Four, Mode::Daily)] {
        let (folder, clock, mut session) = start(NOON, Shape::Four, Mode::Daily);
        session.make_moves(10_000);
        session.apply(PlayCommand::Resume(Shape::Five, Mode::Relaxed));
        session.apply(way_in);
        session.apply(practice);
        drop(session);
        let session = clock.open(folder.path());
        assert_eq!((session.play().mode(), session.play().own_game()), (Mode::Practice, (Shape::Five, Mode::Relaxed)));
    }
}

#[test]
fn a_daily_is_finished_after_midnight_and_a_relaunch_and_counts_for_its_own_day() {
    let (folder, clock, mut session) = start("2026-03-09T23:59:00Z", Shape::Four, Mode::Daily);
    session.make_moves(10);
    clock.pass(Duration::from_secs(120));
    session.poll();
    drop(session);
    let mut session = clock.open(folder.path());
    assert_eq!((session.mode_and_day(), session.game().moves()), ((Mode::Daily, Some(day(9))), 10));
    session.make_moves(10_000);
    session.poll();
    assert!(session.board().is_over() && session.play().daily_results()[&day(9)].ended);

    session.apply(PlayCommand::NewGame);
    session.make_moves(1);
    assert_eq!((session.days_played(), session.play().daily_streak()), (vec![day(9), day(10)], 2));
    let streaks = [11, 12].map(|today| session.records().streak(day(today)));
    assert_eq!(streaks, [2, 0]);
}

#[test]
fn an_unstarted_daily_changes_at_midnight() {
    let (_folder, clock, mut session) = start("2026-03-09T23:59:00Z", Shape::Four, Mode::Daily);
    assert_eq!(session.poll(), Some(clock.monotonic() + Duration::from_secs(60)));
    clock.pass(Duration::from_secs(60));
    session.poll();
    assert_eq!((session.mode_and_day(), session.days_played()), ((Mode::Daily, Some(day(10))), Vec::new()));
}

#[test]
fn a_key_that_wakes_the_computer_on_a_new_day_only_shows_the_new_daily() {
    for is_polled_first in [true, false] {
        let (_folder, clock, mut session) = start("2026-03-09T23:00:00Z", Shape::Four, Mode::Daily);
        clock.set("2026-03-10T07:00:00Z", 0);
        is_polled_first.then(|| session.poll());
        session.make_moves(2);
        assert_eq!((session.mode_and_day(), session.days_played()), ((Mode::Daily, Some(day(10))), Vec::new()));
        clock.pass(Duration::from_secs(1));
        session.make_moves(2);
        assert_eq!((session.game().moves(), session.days_played()), (2, vec![day(10)]));
    }
}

#[test]
fn neither_another_time_zone_nor_a_clock_set_back_gives_a_second_attempt() {
    let (_folder, clock, mut session) = start("2026-03-09T20:00:00Z", Shape::Four, Mode::Daily);
    session.make_moves(10_000);
    clock.set("2026-03-09T20:00:00Z", 9);
    session.apply(PlayCommand::NewGame);
    assert_eq!(session.mode_and_day(), (Mode::Daily, Some(day(10))));
    session.make_moves(10_000);
    let results = session.play().daily_results().clone();

    for (wall, hours_east) in [("2026-03-09T20:00:00Z", -8), ("2026-03-09T01:00:00Z", 0)] {
        clock.set(wall, hours_east);
        session.apply(PlayCommand::Start(Shape::Four, Mode::Daily));
        assert_eq!(session.mode_and_day(), (Mode::Practice, Some(day(9))));
        session.make_moves(5);
    }
    clock.set("2026-03-11T12:00:00Z", 0);
    session.apply(PlayCommand::Resume(Shape::Four, Mode::Daily));
    clock.set(NOON, 0);
    session.poll();
    session.make_moves(5);
    assert_eq!((session.play().mode(), session.play().daily_results()), (Mode::Practice, &results));
}

#[test]
fn a_second_window_neither_plays_a_daily_nor_ends_a_race() {
    for mode in [Mode::Daily, Mode::Sprint] {
        let (folder, clock, mut first) = start(NOON, Shape::Six, mode);
        first.make_moves(if mode == Mode::Daily { 5 } else { 200 });
        first.flush();
        let mut second = clock.open(folder.path());
        second.make_moves(3);
        second.apply(PlayCommand::Restart);
        drop(clock.open(folder.path()));
        assert!(second.play().is_locked() && second.moves_in_history().is_empty());

        first.make_moves(2);
        drop(first);
        second.poll_until(|session| !session.play().is_guest());
        let expected = if mode == Mode::Daily { (7, vec![]) } else { (0, vec![202]) };
        assert_eq!(((second.game().moves(), second.moves_in_history()), second.records().games), (expected, 1));
    }
}

#[test]
fn a_sprints_clock_starts_at_the_first_move_and_never_pauses() {
    let (_folder, clock, mut session) = start(NOON, Shape::Four, Mode::Sprint);
    let time = |session: &Session| session.play().race().map(|race| (race.running, race.millis));
    clock.pass(Duration::from_secs(9));
    assert_eq!((session.poll(), time(&session)), (None, Some((false, 0))));
    session.make_moves(1);
    for _ in 0..10 {
        clock.pass(Duration::from_micros(12_900));
        session.make_moves(1);
    }
    assert_eq!((session.game().millis(), session.poll()), (129, Some(clock.monotonic() + Duration::from_millis(3))));

    session.apply(PlayCommand::Resume(Shape::Five, Mode::Classic));
    assert_eq!(session.poll(), None);
    clock.pass(Duration::from_secs(300));
    clock.set("2020-01-01T00:00:00Z", 5);
    session.apply(PlayCommand::Resume(Shape::Four, Mode::Sprint));
    assert_eq!(time(&session), Some((true, 300_129)));
    session.make_moves(1);
    assert!(session.game().millis() == 300_129 && session.refuses_undo_and_assists());
}

#[test]
fn a_sprints_clock_goes_on_through_sleep_and_keys_of_one_frame_share_its_time() {
    let (_folder, clock, mut session) = start(NOON, Shape::Four, Mode::Sprint);
    session.make_moves(1);
    clock.pass(Duration::from_secs(10));
    // As in sleep, only the wall clock moves.
    clock.set("2026-03-09T12:10:10Z", 0);
    session.make_moves(2);
    clock.set(NOON, 0);
    clock.pass(Duration::from_millis(250));
    session.poll();
    let times: Vec<_> = session.game().steps_from(0).filter_map(|step| step.millis).collect();
    assert_eq!((times, session.play().race().unwrap().millis), (vec![0, 610_000, 0], 610_250));
}

#[test]
fn a_sprint_ends_at_its_target_and_keeps_the_best_time_with_its_splits() {
    let (_folder, clock, mut session) = start(NOON, Shape::Six, Mode::Sprint);
    assert_eq!(Shape::ALL.map(|shape| session.play().sprint_target(shape).value()), [32, 64, 256, 512, 512, 2048]);
    let longest = Shape::ALL.map(|shape| sprint_targets(shape).last().unwrap().value());
    assert_eq!(longest, [256, 512, 2048, 16384, 16384, 16384]);
    session.apply(Command::SetSprintTarget(Shape::Six, tile(1024)));
    let mut times = Vec::new();
    for (pace, best) in [(100, 0), (1000, 0), (10, 2)] {
        session.apply(PlayCommand::Restart);
        session.run_race(&clock, Duration::from_millis(pace));
        let race = session.play().race().unwrap();
        times.push(race.splits.clone());
        assert_eq!((session.play().phase(), session.board_events().pop()), (Phase::RaceWon, Some(BoardEvent::RaceWon)));
        assert_eq!((race.running, race.millis), (false, pace * (session.game().moves() as u64 - 1)));
        assert_eq!(race.splits.iter().map(|split| split.tile.value()).collect::<Vec<_>>(), [64, 128, 256, 512, 1024]);
        assert_eq!(session.play().best_race(Shape::Six, tile(1024)), Some(&times[best][..]));
        assert_eq!(session.play().new_records().time_gain, (pace == 10).then(|| race.best[4].millis - race.millis));
    }
    let session = session.relaunch();
    assert_eq!(session.play().best_race(Shape::Six, tile(1024)), Some(&times[2][..]));
    assert_eq!((session.records().games, session.records().goals), (3, 3));
}

#[test]
fn restarting_closing_and_a_kill_each_abandon_a_race_without_a_question() {
    let (folder, clock, mut session) = start(NOON, Shape::Six, Mode::Sprint);
    session.make_moves(203);
    session.apply(PlayCommand::Restart);
    session.make_moves(204);
    drop(session);
    let mut session = clock.open(folder.path());
    session.make_moves(205);
    session.flush();
    let killed = tempdir().unwrap();
    for name in ["settings.ron", "6x6-sprint.ron", "6x6-sprint.journal"] {
        // It has no journal if the moves came before its first write.
        let _ = std::fs::copy(folder.path().join(name), killed.path().join(name));
    }
    assert_eq!(session.moves_in_history(), [203, 204]);
    let mut session = clock.open(killed.path());
    assert_eq!((session.game().moves(), session.moves_in_history()), (0, vec![205]));
    assert_eq!((session.records().games, session.records().races.len()), (3, 0));
}

#[test]
fn false_starts_stay_out_of_the_history() {
    let (_folder, _, mut session) = start(NOON, Shape::Four, Mode::Sprint);
    for moves in 1..=5 {
        session.make_moves(moves);
        session.apply(PlayCommand::Restart);
    }
    session.make_moves(6);
    let mut session = session.relaunch();
    assert_eq!((session.game().moves(), session.moves_in_history()), (0, vec![]));
}

#[test]
fn a_backup_holds_every_mode() {
    let (folder, clock, mut session) = start(NOON, Shape::Four, Mode::Daily);
    session.make_moves(10_000);
    session.apply(PlayCommand::Resume(Shape::TwoByFour, Mode::Relaxed));
    session.make_moves(4);
    session.apply(PlayCommand::Undo);
    session.apply(Command::SetSprintTarget(Shape::Six, tile(1024)));
    session.apply(PlayCommand::Resume(Shape::Six, Mode::Sprint));
    session.run_race(&clock, Duration::from_millis(100));
    let (file, elsewhere) = (folder.path().join("backup.ron"), tempdir().unwrap());
    session.back_up_and_wait(&file);
    let mut restored = clock.open(elsewhere.path());
    restored.restore_and_wait(&file);
    let mut histories = [restored.history(), session.history()];
    histories.iter_mut().for_each(|history| history.sort_by_key(|game| game.id));
    assert_eq!((restored.play().state(), &histories[0]), (session.play().state(), &histories[1]));
}

#[test]
fn a_tile_is_first_made_once_and_a_new_record_outlasts_a_relaunch() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), "55000 00000 00000 00000 00000");
    assert!(session.play().is_newcomer());
    session.apply(PlayCommand::Slide(Direction::Left));
    assert!(session.board_events().contains(&BoardEvent::FirstTile(tile(64))));
    session.apply(PlayCommand::NewGame);
    session.apply(Command::Confirm);
    assert_eq!((session.play().feats(), session.play().is_newcomer()), (Vec::new(), false));

    while session.board().biggest_tile() < Some(tile(128)) {
        session.make_moves(4);
    }
    let feats = |event: &BoardEvent| matches!(event, BoardEvent::FirstTile(_) | BoardEvent::NewBest);
    let events: Vec<_> = session.board_events().into_iter().filter(feats).collect();
    assert_eq!(events, [BoardEvent::NewBest, BoardEvent::FirstTile(tile(128))]);
    let session = session.relaunch();
    assert_eq!(session.play().feats(), [Feat::FirstTile(tile(128)), Feat::BestScore(session.game().score() - 64)]);
}

#[test]
fn autoplay_stops_at_the_move_that_makes_the_chosen_tile_and_can_go_on() {
    let (_folder, _, mut session) = start(NOON, Shape::Five, Mode::Relaxed);
    let (agent, pace) = (store::Autoplayer::Heuristic, store::Pace::FlatOut);
    session.set_preferences(Settings { agent, pace, autoplay_until: Some(tile(128)), ..session.settings().clone() });
    session.apply(PlayCommand::ToggleAutoplay);
    session.poll_until(|session| !session.playing().is_autoplaying());
    let (made, moves) = (*session.game().tiles_made().last().unwrap(), session.game().moves());
    assert_eq!((made.tile, made.moves), (tile(128), moves));
    session.apply(PlayCommand::ToggleAutoplay);
    session.poll_until(|session| session.game().moves() > moves + 10);
}
