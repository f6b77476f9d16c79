//! Reviews: when they start, what is kept of them, and going over their key moments.

use coach::Rule;
use engine::Judge;
use rules::testing::random_game;
use store::{GameId, ReviewSummary, Share, StoredReview, Summary};
use tempfile::tempdir;

use super::*;

impl Session {
    fn lose_and_wait_for_review(&mut self) {
        self.make_moves(10_000);
        self.poll_until(|session| session.review_of_ending().is_some_and(|review| !review.is_running()));
    }

    fn wait_for_every_move(&mut self) {
        self.poll_until(|session| session.review().is_some_and(|review| !review.is_running()));
    }

    fn stored_review(&self) -> Option<Arc<StoredReview>> {
        self.play.writer().history().read(self.play.current().id).unwrap().review
    }

    fn viewing(&self) -> (Viewing, usize) {
        (self.replay().unwrap().viewing(), self.replay().unwrap().cursor())
    }
}

#[test]
fn a_game_is_reviewed_when_it_ends_and_not_again_until_its_judge_changes() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.lose_and_wait_for_review();
    let (stored, first) = (session.stored_review().unwrap(), session.review_of_ending().unwrap().cards().to_vec());
    assert!((1..=3).contains(&first.len()) && stored.takeaway.is_some() && stored.verdict.judge == "peer-2048");

    let mut session = session.relaunch();
    session.lose_and_wait_for_review();
    let review = session.review_of_ending().unwrap();
    let told = |cards: &[coach::Card]| {
        Vec::from_iter(cards.iter().map(|card| (card.theme, card.moment.clone().map(|moment| moment.comparison))))
    };
    assert_eq!((review.judged().judgements().len(), told(review.cards())), (0, told(&first)));

    let mut misfit = StoredReview::clone(&stored);
    misfit.moments[0].index = usize::MAX;
    let mut outdated = StoredReview::clone(&stored);
    outdated.verdict.judge_version = 0;
    let mut earlier = StoredReview::clone(&stored);
    earlier.verdict.gist = None;
    for review in [misfit, outdated, earlier] {
        session.play.writer().history().attach_review(session.play.current(), review).unwrap();
        session = session.relaunch();
        session.lose_and_wait_for_review();
        assert_eq!(session.stored_review().unwrap(), stored);
    }
}

#[test]
fn a_new_game_at_once_does_not_cost_the_last_one_its_review() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.make_moves(10_000);
    session.apply(PlayCommand::NewGame);
    eventually(|| session.history()[0].review.is_some());
    session.poll_until(|session| session.reviews.all.is_empty());
}

#[test]
fn the_other_judge_is_shown_and_not_stored() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.lose_and_wait_for_review();
    let stored = session.stored_review();
    session.apply(PlayCommand::Review);
    session.apply(ReplayCommand::SetJudge(Judge::Engine));
    session.wait_for_every_move();
    let review = session.review().unwrap();
    assert!(review.judge() == Judge::Engine && review.has_every_move() && session.stored_review() == stored);
}

#[test]
fn a_card_asks_before_it_answers_and_the_game_stays_as_it_was() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.make_moves(10_000);
    session.apply(PlayCommand::Review);
    session.wait_for_every_move();
    let moment = session.review().unwrap().cards()[0].moment.clone().unwrap();
    assert_eq!((session.viewing(), session.lines().is_none()), ((Viewing::Card(0), moment.index), true));

    session.apply(ReplayCommand::Answer(Some(moment.worse())));
    assert_eq!(session.viewing(), (Viewing::Answer(0, Some(moment.worse())), moment.index));
    assert_eq!(session.lines().unwrap().line(), &moment.comparison.better);
    session.apply(ReplayCommand::Next);
    assert_eq!(session.replay().unwrap().standing(), &session.game().standing_after(moment.index + 1));
}

#[test]
fn a_review_of_the_game_in_play_asks_first_and_is_an_assist() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    session.make_moves(5);
    let copy = SavedGame::new(session.game().clone(), 1, GameKind::Imported);
    session.make_moves(2);
    session.open_replay(copy);
    assert!(session.review().is_none() && session.question().is_none());
    session.apply(ReplayCommand::StartReview);
    assert!(session.review().is_none() && session.question().is_some());
    session.apply(Command::Confirm);
    assert!(session.review().is_some() && session.play().current().kind == GameKind::Assisted);
}

#[test]
fn an_undo_after_seeing_the_review_asks_first() {
    for (sees_review, kind) in [(false, GameKind::Ordinary), (true, GameKind::Assisted)] {
        let folder = tempdir().unwrap();
        let mut session = open_at(folder.path(), PROMISING);
        session.allow_undo();
        session.lose_and_wait_for_review();
        session.apply(if sees_review { PlayCommand::Review } else { PlayCommand::PauseAutoplay });
        session.apply(PlayCommand::Undo);
        assert_eq!(session.question().is_some(), sees_review);
        session.apply(Command::Confirm);
        assert_eq!((session.play().can_move(), session.play().current().kind), (true, kind));
    }
}

#[test]
fn slips_that_an_earlier_release_counted_go_to_their_rules() {
    let saved = SavedGame::new(random_game(Shape::Five, 1, 50), 1, GameKind::Ordinary);
    let past = |judge: &str, habits: &[(&str, u32)]| {
        let habits = habits.iter().map(|&(name, times)| (name.to_owned(), times)).collect();
        let review = ReviewSummary { judge: judge.to_owned(), accuracy: Share(5000), habits, ..Default::default() };
        Summary { id: GameId::random(), moves: 100, review: Some(review), ..Summary::of(&saved) }
    };
    let history = [
        past("steady", &[("left_corner", 1), ("stayed_out", 3), ("other", 90)]),
        past("steady", &[("left_corner", 8), ("opened_edge", 1)]),
        past("engine", &[("crowded", 90)]),
    ];
    let trend = Trend::of(history.iter()).unwrap();
    assert_eq!((trend.accuracies(), trend.rates(Rule::KeepCorner)), (vec![0.5; 2], vec![4.0, 8.0]));
    assert_eq!(trend.commonest_habits(), [Rule::KeepCorner, Rule::BuildRow]);
}

#[test]
fn a_game_that_another_judge_reviewed_stays_out_of_the_plots_until_its_own_has() {
    let folder = tempdir().unwrap();
    let mut session = open(folder.path());
    for (seed, kind) in [(1, GameKind::Ordinary), (2, GameKind::Imported)] {
        let verdict = ReviewSummary { judge: "steady".to_owned(), accuracy: Share(10_000), ..Default::default() };
        let review = Some(store::StoredReview { verdict, ..Default::default() }.into());
        session.add_past_game(&SavedGame { review, ..SavedGame::new(random_game(Shape::Four, seed, 50), seed, kind) });
    }
    assert!(Trend::of(session.history().iter()).is_none());

    session.apply(Command::Open(Activity::Records));
    session.poll_until(|session| session.library().listing().is_some_and(|all| Trend::of(all.games.iter()).is_some()));
    let history = session.history();
    let trend = Trend::of(history.iter()).unwrap();
    assert!(matches!((trend.judge, &trend.accuracies()[..]), (Judge::Peer(_), [..0.9])), "{:?}", trend.accuracies());
    assert_eq!(session.progress().puzzles().due(), 0);
}
