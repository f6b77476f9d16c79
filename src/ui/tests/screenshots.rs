//! The part of `scripts/screenshots` that draws. It is a test only so that it can share the tests' states.

use std::path::PathBuf;

use egui::{Theme, vec2};

use super::screen::Screen;
use super::states::TOURS;
use crate::ui::language::Language;

#[test]
#[ignore = "scripts/screenshots runs it"]
fn draw() {
    let option = |name: &str| std::env::var(format!("SCREENSHOTS_{name}")).expect("the script sets every option");
    let (folder, views, sizes, themes) =
        (PathBuf::from(option("FOLDER")), option("VIEWS"), option("SIZES"), option("THEMES"));
    let language = Language::nearest(&option("LANGUAGE")).expect("there is no such language");
    let themes = [("light", Theme::Light), ("dark", Theme::Dark)].into_iter().filter(|(name, _)| themes.contains(name));
    // A screen for each theme and size never has to draw its glyphs again.
    let mut screens = Vec::new();
    for (theme_name, theme) in themes {
        for size in sizes.split_whitespace() {
            let (width, height) = size.split_once('x').expect("a size is WIDTHxHEIGHT");
            let pixels = vec2(width.parse().unwrap(), height.parse().unwrap());
            screens.push((format!("{size}-{theme_name}"), pixels, theme, Screen::new(language.code)));
        }
    }

    let views = Vec::from_iter(views.split_whitespace());
    for (view, tour) in TOURS {
        let is_named = |name: &str| views.is_empty() || views.contains(&name);
        if !is_named(view) && !views.iter().any(|name| name.starts_with(&format!("{view}-"))) {
            continue;
        }
        tour(&mut |state, window| {
            let name = format!("{view}-{state}");
            // Numbered states repeat one layout with other words, so they are drawn only when asked for by name.
            let is_repeat = state.ends_with(|last: char| last.is_ascii_digit());
            if views.contains(&name.as_str()) || (is_named(view) && !is_repeat) {
                // This is long enough for good news and celebrations to go.
                window.pass(0.1);
                window.pass(10.0);
                for (suffix, size, theme, screen) in &mut screens {
                    let picture = screen.picture(window, *size, *theme).to_ppm();
                    std::fs::write(folder.join(format!("{name}-{suffix}.ppm")), picture).unwrap();
                }
            }
        });
    }
}
