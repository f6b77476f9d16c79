//! Every state of every view that is worth looking at. The test of labels and `scripts/screenshots` both walk this list.

use coach::challenges::{Challenge, LONGEST};
use coach::{Endgame, Rule, Taught};
use rules::testing::board;
use rules::{Direction, Mode, Shape};
use store::GameKind;

use super::claims::imported;
use super::expert::STAGES;
use super::*;
use crate::session::tests::{PROMISING, engine_game};
use crate::session::{
    AnalysisCommand, Assist, Command, LearnCommand, Phase, PlayCommand, ReplayCommand, Shelf, Subject,
};
use crate::ui::tabs::TABS;
use crate::ui::words::say;

/// Is called with each state's name, and the window in that state.
pub type Look<'a> = &'a mut dyn FnMut(&str, &mut Window);

/// Leads one window through the states of a view.
pub type Tour = fn(Look);

pub const TOURS: [(&str, Tour); 14] = [
    ("play", play),
    ("hint", hint),
    ("modes", modes),
    ("guided", super::guided::tour),
    ("ending", ending),
    ("records", records),
    ("history", history),
    ("review", review),
    ("expert", expert),
    ("analysis", analysis),
    ("learn", learn),
    ("lesson", lesson),
    ("challenge", challenge),
    ("settings", settings),
];

const START: &str = "1100 0000 0000 0000";

impl Window {
    pub(super) fn after(&mut self, command: impl Into<Command>) -> &mut Self {
        self.session().apply(command.into());
        self
    }

    /// Plays as a player would who keeps the corner, for so many moves or until the game ends.
    fn play_with_care(&mut self, moves: usize) -> &mut Self {
        let player = engine::steady::Player::on(Shape::Four);
        for _ in 0..moves {
            let Some((direction, _)) = player.careful_choice(*self.session().game().board()) else { break };
            self.clock.pass(Duration::from_millis(700));
            self.session().apply(PlayCommand::Slide(direction));
        }
        self
    }

    /// Plays on, in as many games as it takes, until the goal is made.
    fn win(&mut self) -> &mut Self {
        while self.play_with_care(1).session().play().phase() != Phase::GoalOffered {
            if self.session().play().current().has_ended() {
                self.after(PlayCommand::NewGame);
            }
        }
        self
    }

    fn lose(&mut self) -> &mut Self {
        self.play(10_000);
        self
    }

    /// A player with a few days of games behind them.
    fn regular_player() -> Self {
        let mut window = Self::new(USUAL, START);
        for moves in [90, 140, 60, 230, 170, 40, 260, 120, 330] {
            window.play_with_care(moves).lose().after(PlayCommand::NewGame);
            window.clock.pass(Duration::from_secs(40_000));
        }
        window.after(Command::Open(Activity::History));
        window.wait_until(|session| session.library().listing().is_some_and(|listing| listing.games.len() >= 9));
        window
    }
}

fn play(look: Look) {
    let mut window = Window::new(USUAL, START);
    look("new", &mut window);
    look("game", window.play_with_care(330));
    look("question", window.after(PlayCommand::NewGame));
    look("banner", window.after(Command::Dismiss).after(Command::Paste("no game".to_owned())));

    window.wait_for("what was pasted");
    window.pass(1.0);
    window.press(Modifiers::NONE, Key::Escape);
    window.click("Other tools");
    window.click("Autoplay…");
    look("autoplay", &mut window);
    look("win", window.after(Command::Back).win());
    look("goal", window.play_with_care(1));

    let mut window = Window::new(USUAL, "9934 3456 5634");
    look("rectangle", &mut window);
    for (state, key) in
        [("first-hint", Key::H), ("declined-1", Key::Escape), ("first-autoplay-1", Key::P), ("won", Key::ArrowLeft)]
    {
        window.press(Modifiers::NONE, key);
        look(state, &mut window);
    }
    for (number, tab) in TABS.into_iter().enumerate().skip(1) {
        look(&format!("other-tab-{number}"), window.after(Command::Open(tab)));
    }
}

fn hint(look: Look) {
    let mut window = Window::new(USUAL, START);
    let coached = store::Settings { live_coach: true, ..window.session().settings().clone() };
    let practice = store::Practice { shape: Shape::Four, board: Some(board(PROMISING)), seed: Some(1) };
    window.after(PlayCommand::Practise(practice)).after(Command::SetPreferences(Box::new(coached)));
    window.after(PlayCommand::Assist(Assist::Hint)).wait_for("Show me");
    look("card", &mut window);
    look("values", window.after(PlayCommand::ToggleHintValues));
    look("line", window.after(PlayCommand::ToggleHintValues).after(PlayCommand::ShowLines));
    window.after(PlayCommand::Slide(Direction::Up)).wait_until(|session| session.remark().is_some());
    look("coach", &mut window);
    look("coach-lines", window.after(PlayCommand::ShowLines));
}

fn modes(look: Look) {
    let mut window = Window::new(USUAL, START);
    for mode in [Mode::Relaxed, Mode::Sprint, Mode::Daily] {
        let name = mode.rules().key;
        look(&format!("{name}-0"), window.after(PlayCommand::Resume(Shape::Four, mode)));
        look(name, window.play_with_care(80));
        look(&format!("{name}-over"), window.lose());
        look(&format!("{name}-records"), window.after(Command::Open(Activity::Records)));
        look(&format!("{name}-choose"), window.after(Command::Open(Activity::Choose)));
    }
    window.after(PlayCommand::Start(Shape::Four, Mode::Relaxed)).play(1);
    window.press(Modifiers::NONE, Key::H);
    assert!(window.shows(&words::facts([words::mode(Mode::Relaxed), words::kind(GameKind::Assisted)])));
    look("assisted", &mut window);
}

fn ending(look: Look) {
    let mut window = Window::new(USUAL, START);
    window.play_with_care(330);
    window.session().set_focus(Rule::FeedChain);
    for mode in [Mode::Classic, Mode::Daily] {
        look(&format!("{}-0", mode.rules().key), window.after(PlayCommand::Resume(Shape::Four, mode)));
        window.lose().wait_until(|session| session.turning_point().is_some() && session.progress().ladder().is_some());
        look(mode.rules().key, &mut window);
    }
    window.session().collect_a_puzzle();
    look("path", window.after(LearnCommand::Open(Shelf::Home)));
}

fn records(look: Look) {
    look("empty", Window::new(USUAL, START).after(Command::Open(Activity::Records)));
    let mut window = Window::regular_player();
    look("games", window.after(Command::Open(Activity::Records)));
    window.unfold();
    look("more", &mut window);
}

fn history(look: Look) {
    look("games", &mut Window::regular_player());
    let mut window = Window::new(USUAL, START);
    look("empty", window.after(Command::Open(Activity::History)));
    window.archive(store::ModeData::Classic, GameKind::Assisted);
    for seed in 0..60 {
        window.session().add_past_game(&imported(seed));
    }
    window.after(Command::Open(Activity::Play)).after(Command::Open(Activity::History)).wait_for("Imported: 60 games");
    look("imported", &mut window);
    window.click(&say!("claim-many"));
    window.wait_for(&say!("analyse-stop"));
    look("claiming", &mut window);
}

fn review(look: Look) {
    let mut window = Window::new(USUAL, START);
    window.after(Command::Paste(include_str!("../../../tests/data/replays/4x4-old.txt").to_owned())).wait_for_review();
    cards(look, "imported", &mut window);
    look("moves", window.after(ReplayCommand::Seek(9)));

    let mut window = Window::new(USUAL, START);
    window.play_with_care(330).lose().after(PlayCommand::Review).wait_for_review();
    look("story", &mut window);
    cards(look, "own", &mut window);
}

/// Looks at each card's question, and at its answer to the slide of the game.
fn cards(look: Look, name: &str, window: &mut Window) {
    for (number, card) in window.session().review().unwrap().cards().to_vec().into_iter().enumerate() {
        look(&numbered(name, number), window.after(ReplayCommand::ShowCard(number)));
        let answer = ReplayCommand::Answer(card.moment.map(|moment| moment.worse()));
        look(&numbered(&format!("{name}-answer"), number), window.after(answer));
    }
}

fn expert(look: Look) {
    let mut window = Window::new(USUAL, START);
    window.after(Command::Paste(engine_game(STAGES, Direction::Left, 40))).wait_for_review();
    look("stages", &mut window);
    window.click(&say!("claim-one"));
    window.wait_until(|session| session.replay().unwrap().saved().kind == GameKind::Claimed);

    window.after(LearnCommand::TrainFrom(board(STAGES))).press(Modifiers::NONE, Key::ArrowUp);
    window.wait_for(&say!("train-cost"));
    look("trainer", &mut window);
    window.click(&say!("train-analyse"));
    window.press(Modifiers::NONE, Key::ArrowLeft);
    window.wait_until(|session| !session.analysis().arrivals().is_empty());
    look("new-tiles", &mut window);
}

fn analysis(look: Look) {
    let mut window = Window::new(USUAL, START);
    look("hidden", window.after(Command::Open(Activity::Analyse)));
    window.after(AnalysisCommand::SetBoard(board(PROMISING))).wait_for(", best");
    look("position", &mut window);
    window.click("Edit");
    look("editor", &mut window);
    window.click("More…");
    look("more", &mut window);
    look("picture", window.open_picture("smudged.png"));
}

fn learn(look: Look) {
    let mut window = Window::new(USUAL, START);
    window.session().collect_a_puzzle();
    window.after(Command::Open(Activity::Learn)).wait_until(|session| session.progress().ladder().is_some());
    let shelves = [("home", Shelf::Home), ("lessons", Shelf::Lessons), ("endgames", Shelf::Endgames)];
    for (state, shelf) in shelves.into_iter().chain([("challenges", Shelf::Challenges)]) {
        look(state, window.after(LearnCommand::Open(shelf)));
    }
    look("endgame", window.after(LearnCommand::Train(Subject::Endgame(Endgame::ALL[0]))));
    look("help", window.after(Command::Open(Activity::Help)));
}

/// The first of a series goes without a number, so that the screenshots have it.
fn numbered(name: &str, number: usize) -> String {
    if number == 0 { name.to_owned() } else { format!("{name}-{number}") }
}

fn lesson(look: Look) {
    let mut window = Window::new(USUAL, START);
    for (number, rule) in Rule::ALL.into_iter().enumerate() {
        look(&numbered("rule", number), window.after(LearnCommand::Open(Shelf::Rule(rule))));
        look(&numbered("question", number), window.after(LearnCommand::StartLesson(rule)));
        let trap = Taught::lesson(rule)[0].facing(window.session().progress().own_corner()).trap();
        window.after(LearnCommand::Slide(trap)).wait_until(|session| session.lines().is_some());
        look(&numbered("wrong", number), &mut window);
    }
}

fn challenge(look: Look) {
    let mut window = Window::new(USUAL, START);
    for (number, challenge) in Challenge::all().iter().enumerate().take(4) {
        look(&numbered("start", number), window.after(LearnCommand::StartChallenge(number)));
        let corner = window.session().progress().own_corner();
        for direction in challenge.solve(&challenge.start, 0, LONGEST).unwrap() {
            window.after(LearnCommand::Slide(corner.face_slide(direction)));
        }
    }
    look("solved", &mut window);
    look("path", window.after(LearnCommand::Open(Shelf::Challenges)));
}

fn settings(look: Look) {
    let mut window = Window::new(USUAL, START);
    look("page", window.play_with_care(120).after(Command::Open(Activity::Settings)));
    window.settle();
    for control in ["Tiles: Clear", &say!("data-heading"), &say!("keys-heading"), &say!("language-heading")] {
        window.click(control);
    }
    look("unfolded", &mut window);
    look("clear-tiles", window.after(Command::Open(Activity::Play)));
}
