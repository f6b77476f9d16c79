//! The window in each language.

use coach::{Endgame, Lesson};
use rules::{Mode, Shape};

use super::*;
use crate::session::tests::PROMISING;
use crate::session::{Assist, Command, LearnCommand, PlayCommand, ReplayCommand, Subject};
use crate::ui::language::{self, LANGUAGES};
use crate::ui::window;

/// As narrow as the smallest window, and so tall that nothing is scrolled out of sight.
const UNROLLED: Vec2 = vec2(window::SMALLEST.x, 4000.0);

impl Window {
    pub(super) fn speaking(code: &str, size: Vec2, position: &str) -> Self {
        language::wish(|wishes| wishes.flag = Some(code.to_owned()));
        Self::new(size, position)
    }
}

// These are the slowest tests of the views, so each size has its own, and they run side by side.
#[test]
fn every_label_is_whole_and_readable_in_the_smallest_window_in_every_language() {
    check_every_label(window::SMALLEST);
}

#[test]
fn every_label_is_whole_and_readable_in_a_low_window_in_every_language() {
    check_every_label(LOW);
}

#[test]
fn every_label_is_whole_and_readable_however_far_down_in_every_language() {
    check_every_label(UNROLLED);
}

fn check_every_label(size: Vec2) {
    let mut faults = std::collections::BTreeSet::new();
    for language in LANGUAGES.iter() {
        let mut window = Window::speaking(language.code, size, "9934 3456 5634");
        let mut look = |window: &mut Window| {
            faults.extend(
                window.unreadable_labels().into_iter().map(|fault| format!("{} {size}: {fault}", language.code)),
            )
        };
        look(&mut window);
        for key in [Key::H, Key::Escape, Key::P, Key::ArrowLeft] {
            window.press(Modifiers::NONE, key);
            look(&mut window);
        }
        for mode in [Mode::Relaxed, Mode::Sprint, Mode::Daily] {
            window.session().apply(PlayCommand::Resume(Shape::Four, mode));
            for moves in [0, 30, 10_000] {
                window.play(moves);
                look(&mut window);
            }
        }
        let board = Some(rules::testing::board(PROMISING));
        let coached = store::Settings { live_coach: true, ..window.session().settings().clone() };
        window.session().apply(PlayCommand::Practise(store::Practice { shape: Shape::Four, board, seed: Some(1) }));
        window.session().apply(Command::SetPreferences(Box::new(coached)));
        for advice in [PlayCommand::Assist(Assist::Hint), PlayCommand::Slide(rules::Direction::Up)] {
            window.session().apply(advice);
            window.wait_until(|session| {
                session.remark().is_some() || session.hint().is_some_and(|hint| hint.hint().is_some())
            });
            look(&mut window);
            window.session().apply(PlayCommand::ShowLines);
            look(&mut window);
        }
        window.session().collect_a_puzzle();
        for lesson in Lesson::ALL {
            window.session().apply(LearnCommand::StartLesson(lesson));
            look(&mut window);
            let trap = lesson.positions()[0].facing(window.session().own_corner()).trap();
            window.session().apply(LearnCommand::Slide(trap));
            window.wait_until(|session| session.lines().is_some());
            look(&mut window);
        }
        window.session().apply(LearnCommand::Train(Subject::Endgame(Endgame::ALL[0])));
        look(&mut window);
        for activity in TABS.into_iter().chain([Activity::Choose, Activity::Help]) {
            window.session().apply(Command::Open(activity));
            look(&mut window);
        }
        window.session().apply(Command::Paste(include_str!("../../../tests/data/replays/4x4-old.txt").to_owned()));
        window.wait_until(|session| session.activity() == Activity::Replay);
        window.wait_for_review();
        let scenes = (0..window.session().review().unwrap().scenes().len()).map(ReplayCommand::ShowScene);
        let tried = [ReplayCommand::Retry(1)].into_iter().chain(rules::Direction::ALL.map(ReplayCommand::Attempt));
        for command in scenes.chain(tried).chain([ReplayCommand::Seek(9)]) {
            window.session().apply(command);
            look(&mut window);
        }
    }
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn the_flag_sets_the_language_for_one_run_and_the_settings_for_good() {
    let last = &LANGUAGES[LANGUAGES.len() - 1];
    let mut window = Window::speaking(last.code, UNROLLED, "773 345 563");
    assert_eq!((language::spoken().code, &window.session().settings().language), (last.code, &None));
    window.session().apply(Command::Open(Activity::Settings));
    window.settle();
    for chosen in LANGUAGES.iter().filter(|_| LANGUAGES.len() > 1) {
        window.click(chosen.name);
        assert_eq!(
            (language::spoken().code, window.session().settings().language.as_deref()),
            (chosen.code, Some(chosen.code))
        );
        assert!(window.shows(&words::tab(Activity::Play)));
    }
}
