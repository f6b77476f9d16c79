//! The guided game: its coach, its checkpoints and its record.

use coach::Rule;
use rules::Direction::{Left, Right, Up};
use store::ModeData;
use tempfile::tempdir;

use super::*;

const GUIDED: Slot = Slot::Game(Shape::Four, Mode::Guided);
const PAUSE: Duration = Duration::from_secs(1);

impl Session {
    /// Puts a guided game on the board, as if it had been played up to there.
    pub fn guide_from(&mut self, game: Game) {
        self.apply(PlayCommand::Resume(Shape::Four, Mode::Guided));
        self.play.put_in_play(SavedGame { mode_data: ModeData::Guided, ..SavedGame::new(game, 1, GameKind::Ordinary) });
    }

    /// Follows the rules, whatever the coach says, until the board has a tile with this exponent.
    pub fn follow_rules_to(&mut self, exponent: u8) {
        while self.board().top_exponent() < exponent {
            let choice = Guide::home(&self.play).choose(&self.board()).expect("the seed was chosen to last");
            self.insist_on(choice.direction);
        }
    }

    /// Slides every way in turn, whatever the coach says, until the game is lost.
    pub fn throw_away(&mut self) {
        for direction in Direction::ALL.into_iter().cycle() {
            self.insist_on(direction);
            if self.board().is_over() {
                return;
            }
        }
    }

    fn insist_on(&mut self, direction: Direction) {
        self.apply(GuideCommand::Slide(direction));
        if self.playing.guide().objection().is_some() {
            self.apply(GuideCommand::Slide(direction));
        }
    }

    fn take_backs(&self) -> u32 {
        self.play.current().undos
    }

    fn new_rule(&self) -> Option<Rule> {
        self.playing.guide().new_rule(&self.play).map(|(_, rule)| rule)
    }
}

fn guided_at(folder: &Path, position: &str) -> (Session, Arc<TestClock>) {
    let clock = TestClock::at("2026-03-09T12:00:00Z");
    let mut session = clock.open(folder);
    session.guide_from(Game::from_position(board(position)));
    session.apply(GuideCommand::GoOn);
    (session, clock)
}

#[test]
fn a_costly_slide_is_held_back_until_the_player_has_looked() {
    let folder = tempdir().unwrap();
    let (mut session, clock) = guided_at(folder.path(), PROMISING);
    session.apply(PlayCommand::Slide(Up));
    let objection = session.playing.guide().objection().unwrap().clone();
    assert_eq!(objection.breach.map(|breach| breach.rule), Some(Rule::KeepCorner));

    session.apply(PlayCommand::Slide(objection.better));
    assert_eq!((session.game().moves(), session.take_backs()), (0, 1));
    clock.pass(PAUSE);
    session.apply(PlayCommand::Slide(objection.better));
    let session = session.relaunch();
    assert_eq!((session.game().turn(0).unwrap().direction, session.take_backs()), (objection.better, 1));
}

#[test]
fn a_slide_that_the_player_insists_on_is_made_and_is_no_take_back() {
    let folder = tempdir().unwrap();
    let (mut session, clock) = guided_at(folder.path(), PROMISING);
    session.apply(PlayCommand::Slide(Up));
    clock.pass(PAUSE);
    session.apply(PlayCommand::Slide(Up));
    assert_eq!((session.game().turn(0).unwrap().direction, session.take_backs()), (Up, 0));
}

#[test]
fn a_hint_costs_nothing_but_autoplay_costs_the_record() {
    let folder = tempdir().unwrap();
    let (mut session, _) = guided_at(folder.path(), PROMISING);
    session.apply(PlayCommand::Assist(Assist::Hint));
    assert!(session.playing.hint().is_some() && session.question().is_none() && session.notices().is_empty());
    assert_eq!(session.play.current().kind, GameKind::Ordinary);
    session.apply(PlayCommand::Assist(Assist::Step));
    assert_eq!(session.play.current().kind, GameKind::Assisted);
}

#[test]
fn a_checkpoint_brings_in_its_rules_with_an_example_that_leaves_the_game_alone() {
    let folder = tempdir().unwrap();
    let (mut session, _) = guided_at(folder.path(), "0000 0000 0012 0388");
    session.insist_on(Right);
    let game = session.game().clone();
    for rule in [Rule::StayFree, Rule::Survive] {
        assert_eq!(session.new_rule(), Some(rule));
        session.apply(GuideCommand::ShowExample);
        let taught = session.playing.guide().example().unwrap().taught;
        assert_eq!((taught.rule(), taught.home().corner()), (rule, Guide::home(&session.play).corner()));
        session.apply(GuideCommand::Slide(taught.trap()));
        assert!(session.lines().is_none());
        session.apply(GuideCommand::Slide(taught.answers()[0]));
        assert!(session.lines().is_some());
        session.apply(GuideCommand::GoOn);
    }
    assert_eq!((session.new_rule(), session.game()), (None, &game));
}

#[test]
fn a_lost_game_goes_back_to_its_checkpoint_with_other_tiles_and_stays_in_the_history() {
    let folder = tempdir().unwrap();
    let (mut session, _) = guided_at(folder.path(), "0000 0000 0012 0377");
    session.follow_rules_to(8);
    session.throw_away();
    let (lost, way) = (session.play.current().clone(), Guide::way_back(&session.play).unwrap());
    session.apply(GuideCommand::GoBack);

    let mut session = session.relaunch();
    let saved = session.play.current();
    assert_eq!((way.tile.value(), saved.game.shared_moves(&lost.game)), (256, Some(way.moves)));
    assert_eq!((saved.game.moves(), saved.undos, saved.mode()), (way.moves, 1, Mode::Guided));
    assert_ne!(saved.seed, lost.seed);
    assert_eq!(session.moves_in_history(), [lost.game.moves()]);
}

#[test]
fn a_win_sets_only_its_own_record_and_leads_on_to_classic() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    for (undos, fewest) in [(2, 2), (3, 2), (1, 1)] {
        session.guide_from(Game::from_position(board("0000 0000 1000 aa30")));
        session.play.count_take_backs(undos);
        session.insist_on(Left);
        session.apply(GuideCommand::Finish);
        session = session.relaunch();
        assert_eq!((session.play.mode(), session.records()), (Mode::Classic, Records::default()));
        assert_eq!(session.play.state()[GUIDED].records.fewest_take_backs, Some(fewest));
    }

    drop(session);
    let mut session = open_at(folder.path(), "0000 0000 1000 aa30");
    session.apply(PlayCommand::Slide(Left));
    assert!(session.board_events().contains(&BoardEvent::FirstTile(Shape::Four.goal())));
}
