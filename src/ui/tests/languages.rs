//! The window in each language.

use std::collections::BTreeSet;

use egui::Theme;

use super::screen::Screen;
use super::seeing::unreadable_labels;
use super::states::TOURS;
use super::*;
use crate::session::Command;
use crate::ui::language::{self, LANGUAGES};
use crate::ui::tokens::zoom_for;

/// As narrow as the smallest window, and so tall that nothing is scrolled out of sight.
const UNROLLED: Vec2 = vec2(SMALLEST.x, 4000.0);
const LAPTOP: Vec2 = vec2(1280.0, 800.0);
const FULL: Vec2 = vec2(1920.0, 1080.0);

#[test]
fn every_label_of_every_state_is_whole_and_readable_in_every_language() {
    let mut screens = Vec::from_iter(LANGUAGES.iter().map(|language| Screen::new(language.code)));
    let mut faults = BTreeSet::new();
    for (view, tour) in TOURS {
        tour(&mut |state, window| {
            window.pass(0.7);
            for screen in &mut screens {
                // The language with the longest words stands for all in the sizes between.
                let between = [USUAL, LAPTOP].into_iter().filter(|_| ["en", "ru"].contains(&screen.language));
                for size in Vec::from_iter([SMALLEST, UNROLLED, LOW, FULL].into_iter().chain(between)) {
                    let found = unreadable_labels(&screen.draw(window, size, Theme::Light), size / zoom_for(size));
                    faults.extend(
                        found.iter().map(|fault| format!("{view}-{state} {} {size}: {fault}", screen.language)),
                    );
                }
            }
        });
    }
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn the_flag_sets_the_language_for_one_run_and_the_settings_for_good() {
    let last = &LANGUAGES[LANGUAGES.len() - 1];
    language::wish(|wishes| wishes.flag = Some(last.code.to_owned()));
    let mut window = Window::new(UNROLLED, "773 345 563");
    assert_eq!((language::spoken().code, &window.session().settings().language), (last.code, &None));
    window.session().apply(Command::Open(Activity::Settings));
    window.settle();
    window.click(&words::say!("language-heading"));
    for chosen in LANGUAGES.iter().filter(|_| LANGUAGES.len() > 1) {
        window.click(chosen.name);
        assert_eq!(
            (language::spoken().code, window.session().settings().language.as_deref()),
            (chosen.code, Some(chosen.code))
        );
        assert!(window.shows(&words::tab(Activity::Play)));
    }
}
