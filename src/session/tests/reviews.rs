//! Reviews: when they start, what is kept of them, and going over their key moments.

use coach::Habit;
use engine::Judge;
use rules::testing::random_game;
use store::{GameId, ReviewSummary, Share, StoredReview, Summary};
use tempfile::tempdir;

use super::*;

impl GameReview {
    pub fn moments(&self) -> &[coach::Moment] {
        &self.findings().unwrap().story.moments
    }
}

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
    let (stored, first) = (session.stored_review().unwrap(), session.review_of_ending().unwrap().moments().to_vec());
    assert!((1..=5).contains(&first.len()) && stored.takeaway.is_some() && stored.verdict.judge == "peer-2048");

    let mut session = session.relaunch();
    session.lose_and_wait_for_review();
    let review = session.review_of_ending().unwrap();
    let told = |moments: &[coach::Moment]| {
        moments.iter().map(|moment| (moment.index, moment.comparison.clone())).collect::<Vec<_>>()
    };
    assert_eq!((review.judged().judgements().len(), told(review.moments())), (0, told(&first)));

    let mut misfit = StoredReview::clone(&stored);
    misfit.moments[0].index = usize::MAX;
    let mut outdated = StoredReview::clone(&stored);
    outdated.verdict.judge_version = 0;
    for review in [misfit, outdated] {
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
fn a_story_starts_where_the_game_turned_and_goes_on_by_cost() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.make_moves(10_000);
    session.apply(PlayCommand::Review);
    session.wait_for_every_move();
    let review = session.review().unwrap();
    let (scenes, story) = (review.scenes(), &review.findings().unwrap().story);
    assert_eq!(review.judge().name(), "peer-2048");
    assert!(matches!(scenes[..], [Scene::Turning(..), .., Scene::Moral(..)]));
    assert_eq!(session.viewing(), (Viewing::Story(0), story.turning_point.unwrap().index));
    let slips = scenes.iter().filter_map(|scene| if let Scene::Slip(moment) = scene { Some(moment) } else { None });
    assert!(slips.clone().is_sorted_by(|a, b| a.cost() >= b.cost()));
    assert_eq!(slips.count() + story.turning_moment().iter().count(), story.moments.len());
}

#[test]
fn a_takeaway_needs_firm_evidence() {
    for is_firm in [false, true] {
        let takeaway = coach::Takeaway { habit: Habit::Crowded, times: 3, share: None, is_firm, example: None };
        let story = coach::Story { takeaway: Some(takeaway), ..Default::default() };
        assert!(matches!(Scene::all(&story)[..], [Scene::Moral(_, shown)] if shown.is_some() == is_firm));
    }
}

#[test]
fn a_moment_is_tried_with_its_answer_hidden_and_the_game_stays_as_it_was() {
    let folder = tempdir().unwrap();
    let mut session = open_at(folder.path(), PROMISING);
    session.make_moves(10_000);
    session.apply(PlayCommand::Review);
    session.wait_for_every_move();
    let scenes = session.review().unwrap().scenes();
    let (number, moment) =
        scenes.iter().enumerate().find_map(|(at, scene)| Some((at, scene.moment()?.clone()))).unwrap();

    session.apply(ReplayCommand::Retry(number));
    assert!(session.replay().unwrap().judgement(session.review().unwrap()).is_none() && session.lines().is_none());
    let line = &moment.comparison.better;
    line.turns().iter().for_each(|turn| session.apply(ReplayCommand::Attempt(turn.direction)));
    session.poll();
    let retry = session.replay().unwrap().retry().unwrap();
    assert_eq!((retry.first_slide(), session.viewing().0), (Some(moment.better), Viewing::Retry(number)));
    assert_eq!(retry.ending() == Some(Ending::Made), line.promise().is_some());
    assert_eq!(session.replay().unwrap().standing().board, line.end());

    session.apply(Command::Back);
    assert_eq!((session.viewing(), session.lines().unwrap().line()), ((Viewing::Story(number), moment.index), line));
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
fn habits_are_compared_by_the_move_and_only_with_earlier_unaided_games_of_one_judge() {
    let saved = SavedGame { date: 10, ..SavedGame::new(random_game(Shape::Four, 1, 50), 1, GameKind::Ordinary) };
    let past = |date, kind, judge: &str, times| {
        let habits = [(Habit::LeftCorner.key().to_owned(), times)].into();
        let review = Some(ReviewSummary {
            judge: judge.to_owned(),
            judge_version: 1,
            accuracy: Share(5000),
            habits,
            ..ReviewSummary::default()
        });
        Summary { id: GameId::random(), date, kind, moves: 100, review, ..Summary::of(&saved) }
    };
    let history = [
        past(1, GameKind::Ordinary, "steady", 4),
        past(2, GameKind::Ordinary, "steady", 8),
        past(3, GameKind::Ordinary, "engine", 90),
        past(4, GameKind::Assisted, "steady", 90),
        past(11, GameKind::Ordinary, "steady", 90),
    ];
    let usual = |history| Usual::before(&saved, Judge::Steady, Habit::LeftCorner, history);
    assert_eq!([usual(&history), usual(&history[2..])], [Some(Usual { times: 3 }), None]);
    let trend = Trend::of(history[..3].iter()).unwrap();
    assert_eq!((trend.accuracies(), trend.rates(Habit::LeftCorner)), (vec![0.5; 2], vec![4.0, 8.0]));
}
