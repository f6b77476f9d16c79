//! Every language says all that English says, in characters that we can draw.

use fluent_bundle::{FluentArgs, FluentBundle};

use super::*;
use crate::ui::language::{self, LANGUAGES};
use crate::ui::theme;
use crate::ui::words::{DateStyle, civil_date, number};

fn assert_no_faults(faults_of: impl Fn(&'static Language) -> Vec<String>) {
    let named = |language: &'static Language| {
        faults_of(language).into_iter().map(|fault| format!("{}: {fault}", language.code))
    };
    let faults: Vec<_> = LANGUAGES.iter().flat_map(named).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = messages_of(Language::english());
    assert_no_faults(|language| {
        let messages = messages_of(language);
        let ids: BTreeSet<_> = english.keys().chain(messages.keys()).collect();
        let fault =
            |id| match [&english, &messages].map(|messages| messages.get(id).map(|text: &String| arguments_in(text))) {
                [_, None] => Some(format!("{id} is missing")),
                [None, _] => Some(format!("{id} is not in English")),
                [Some(wanted), Some(found)] => (wanted != found).then(|| format!("{id} has {found:?}, not {wanted:?}")),
            };
        ids.into_iter().filter_map(fault).collect()
    });
}

/// The plural forms of small counts, but for those that a message's default may stand for.
fn plural_forms(language: &Language) -> BTreeSet<String> {
    let probe = "form = { $count ->\n [one] one\n [two] two\n [few] few\n *[other] other\n}".to_owned();
    let mut bundle = FluentBundle::new(vec![language.code.parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(probe).unwrap()).unwrap();
    let pattern = bundle.get_message("form").unwrap().value().unwrap();
    let form = |count: u32| {
        bundle.format_pattern(pattern, Some(&FluentArgs::from_iter([("count", count)])), &mut Vec::new()).into_owned()
    };
    (0..30).map(form).filter(|form| form != "other").collect()
}

#[test]
fn a_plural_has_each_form_of_its_language() {
    assert_eq!(plural_forms(Language::english()), ["one".to_owned()].into());
    assert_no_faults(|language| {
        let forms = plural_forms(language);
        let lacks_form =
            |text: &str| text.contains("[one]") && forms.iter().any(|form| !text.contains(&format!("[{form}]")));
        messages_of(language)
            .into_iter()
            .filter(|(_, text)| lacks_form(text))
            .map(|(id, _)| format!("{id} needs {forms:?}"))
            .collect()
    });
}

#[test]
fn every_character_of_every_language_has_a_glyph() {
    assert_no_faults(|language| {
        language::follow(Some(language.code));
        let times = (1..=12).map(|month| jiff::civil::date(2026, month, 9).at(2 * month - 1, 5, 0, 0));
        let dates = times.flat_map(|time| {
            [DateStyle::Day, DateStyle::DayAndTime, DateStyle::Month, DateStyle::Weekday]
                .map(|style| civil_date(time, style))
        });
        let names = LANGUAGES.iter().map(|language| language.name.to_owned());
        let text: String =
            messages_of(language).into_values().chain(dates).chain(names).chain([number(u32::MAX)]).collect();
        let characters: BTreeSet<_> = text.chars().chain(text.to_uppercase().chars()).collect();

        let ctx = egui::Context::default();
        theme::install_own_fonts(&ctx);
        ctx.begin_pass(Default::default());
        let fonts = [theme::regular, theme::semibold, theme::bold].map(|font| font(14.0));
        let is_drawn = |character| ctx.fonts_mut(|all| fonts.iter().all(|font| all.has_glyph(font, character)));
        let missing: String = characters.into_iter().filter(|&character| !is_drawn(character)).collect();
        Vec::from_iter(
            (!missing.is_empty()).then(|| format!("{missing:?} have no glyph; run scripts/update-languages.py")),
        )
    });
}

#[test]
fn the_linux_packages_have_the_words_of_every_language() {
    let packaging = concat!(
        include_str!("../../../../packaging/linux/twenty48.desktop"),
        include_str!("../../../../packaging/linux/org.example.twenty48.metainfo.xml")
    )
    .replace("&amp;", "&");
    assert_no_faults(|language| {
        let stale = messages_of(language)
            .into_iter()
            .filter(|(id, text)| id.starts_with("package-") && !packaging.contains(text.trim()));
        stale.map(|(id, _)| format!("{id} is not in packaging/linux; run scripts/update-languages.py")).collect()
    });
}

#[test]
fn the_macos_bundle_lists_every_language() {
    let codes: String = LANGUAGES.iter().map(|language| format!("<string>{}</string>", language.code)).collect();
    let list = format!("<key>CFBundleLocalizations</key> <array>{codes}</array>");
    assert!(include_str!("../../../../packaging/macos/Info.plist").contains(&list), "run scripts/update-languages.py");
}
