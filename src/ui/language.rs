//! Which language the window speaks: the one from `--language`, else the settings', else the system's.

use std::cell::RefCell;

use icu_locale_core::subtags::{Script, script};
use icu_locale_core::{LanguageIdentifier, Locale, locale};

use super::words::number;
use crate::words::catalogue::{VOICE, Voice};

/// A folder of `assets/i18n/`.
pub struct Language {
    pub code: &'static str,
    /// The language's name in that language, such as "Deutsch".
    pub name: &'static str,
    pub files: &'static [&'static str],
    /// Fonts for a script that Inter lacks. They take no memory until they are used.
    pub fonts: Option<Fonts>,
}

#[derive(Clone, Copy)]
pub struct Fonts {
    pub regular: &'static [u8],
    pub bold: &'static [u8],
}

/// `build.rs` lists them from the folders of `assets/i18n/`.
pub static LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The English catalogue is British, so where no region is known its dates are too.
const PLAIN_ENGLISH: Locale = locale!("en-GB");

impl Language {
    pub fn english() -> &'static Self {
        LANGUAGES.iter().find(|language| language.code == "en").expect("English is in the repository")
    }

    pub fn nearest(tag: &str) -> Option<&'static Self> {
        let codes: Vec<_> = LANGUAGES.iter().map(|language| language.code).collect();
        Some(&LANGUAGES[nearest_code(&parse(tag)?.id, &codes)?])
    }
}

/// Reads `pt-BR`, `pt_BR.UTF-8` as Linux writes it, and `en_US@rg=nlzzzz`, which is macOS's American English in the
/// Netherlands.
fn parse(tag: &str) -> Option<Locale> {
    let mut locale = match tag.split(['.', '@']).next()? {
        "C" | "POSIX" => locale!("en"),
        tag => tag.replace('_', "-").parse().ok()?,
    };
    let region = tag.split(['@', ';']).find_map(|keyword| keyword.strip_prefix("rg=")?.get(..2)?.parse().ok());
    locale.id.region = region.or(locale.id.region);
    Some(locale)
}

/// Finds the code of the wanted language. Of several, it prefers the one of the same region.
fn nearest_code(wanted: &LanguageIdentifier, codes: &[&str]) -> Option<usize> {
    let likeness = |(index, code): (usize, &&str)| {
        let offered = parse(code).map(|locale| locale.id).filter(|offered| is_same_language(offered, wanted))?;
        Some((offered.region == wanted.region, offered.region.is_none(), index))
    };
    codes.iter().enumerate().filter_map(likeness).max().map(|(.., index)| index)
}

/// Another script makes another language: not all who read Traditional Chinese read Simplified.
fn is_same_language(a: &LanguageIdentifier, b: &LanguageIdentifier) -> bool {
    a.language == b.language && script_of(a).zip(script_of(b)).is_none_or(|(a, b)| a == b)
}

/// Systems name Chinese by its region.
fn script_of(id: &LanguageIdentifier) -> Option<Script> {
    let traditional = id.region.is_some_and(|region| ["TW", "HK", "MO"].contains(&region.as_str()));
    let chinese = if traditional { script!("Hant") } else { script!("Hans") };
    id.script.or((id.language.as_str() == "zh").then_some(chinese))
}

/// The languages and formats that `--language` and the system ask for.
#[derive(Clone, Default)]
pub struct Wishes {
    pub flag: Option<String>,
    /// The system's preferred languages, the most wanted first.
    pub system: Vec<String>,
    /// The system's locale for numbers, where that is a setting of its own.
    pub numbers: Option<String>,
    /// The system's locale for dates, where that is a setting of its own.
    pub dates: Option<String>,
}

#[derive(Clone)]
pub struct Formats {
    /// The locale of the language that is spoken, which gives the names of months and days.
    pub words: Locale,
    pub numbers: Locale,
    pub dates: Locale,
}

impl Wishes {
    pub fn of_system(flag: Option<String>) -> Self {
        let [numbers, dates] = ["LC_NUMERIC", "LC_TIME"].map(system_format);
        Self { flag, system: sys_locale::get_locales().collect(), numbers, dates }
    }

    fn choose(&self, setting: Option<&str>) -> (&'static Language, Formats) {
        let system = || self.system.iter().map(String::as_str);
        let chosen = match &self.flag {
            Some(flag) => Language::nearest(flag).or(Some(Language::english())),
            None => setting.and_then(Language::nearest),
        };
        let language = chosen.or_else(|| system().find_map(Language::nearest)).unwrap_or_else(Language::english);
        let own = parse(language.code).filter(|own| *own != locale!("en")).unwrap_or(PLAIN_ENGLISH);
        let is_spoken = |other: &Locale| is_same_language(&other.id, &own.id);
        let regional = |tag: &str| parse(tag).filter(|locale| locale.id.region.is_some());
        let flag = self.flag.as_deref().and_then(regional).filter(is_spoken);
        // A player who chooses another language than the system's leaves the formats that came with that one.
        let left = chosen.and(system().find_map(parse)).filter(|first| !is_spoken(first));
        let is_kept = |format: &Locale| left.as_ref().is_none_or(|left| !is_same_language(&left.id, &format.id));
        let [numbers, dates] =
            [&self.numbers, &self.dates].map(|tag| flag.clone().or(tag.as_deref().and_then(regional).filter(is_kept)));
        let words = dates.iter().cloned().chain(system().filter_map(regional)).find(is_spoken).unwrap_or(own);
        let [numbers, dates] = [numbers, dates].map(|format| format.unwrap_or_else(|| words.clone()));
        (language, Formats { words, numbers, dates })
    }
}

/// The region of macOS's settings, which the tags of its languages needn't have.
#[cfg(target_os = "macos")]
fn system_format(_category: &str) -> Option<String> {
    Some(objc2_foundation::NSLocale::currentLocale().localeIdentifier().to_string())
}

/// Reads the environment variables in the order that POSIX gives them.
#[cfg(not(any(windows, target_os = "macos")))]
fn system_format(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(|name| std::env::var(name).ok().filter(|tag| !tag.is_empty()))
}

/// The "regional format" of Windows's settings.
#[cfg(windows)]
#[expect(unsafe_code, reason = "sys-locale tells only the languages")]
fn system_format(_category: &str) -> Option<String> {
    let mut name = [0u16; 85];
    // SAFETY: it writes no more than the length that it is given.
    let length = unsafe { windows_sys::Win32::Globalization::GetUserDefaultLocaleName(name.as_mut_ptr(), 85) };
    String::from_utf16(name.get(..usize::try_from(length - 1).ok()?)?).ok()
}

struct Speech {
    wishes: Wishes,
    /// The language setting from which `language` and `formats` were chosen, or `None` if they must be chosen again.
    setting: Option<Option<String>>,
    language: &'static Language,
    formats: Formats,
}

thread_local! {
    /// Only the window's thread words anything, so each test can speak its own language.
    static SPEECH: RefCell<Speech> = RefCell::new(Speech { wishes: Wishes::default(), setting: None, language: Language::english(), formats: Wishes::default().choose(None).1 });
}

/// Changes the wishes. It takes effect at the next [`follow`].
pub fn wish(change: impl FnOnce(&mut Wishes)) {
    SPEECH.with_borrow_mut(|speech| {
        change(&mut speech.wishes);
        speech.setting = None;
    });
}

/// Speaks the language that the wishes and this setting call for.
pub fn follow(setting: Option<&str>) {
    SPEECH.with_borrow_mut(|speech| {
        if speech.setting.as_ref().map(Option::as_deref) != Some(setting) {
            speech.setting = Some(setting.map(str::to_owned));
            (speech.language, speech.formats) = speech.wishes.choose(setting);
            VOICE.set(Voice { code: speech.language.code, files: speech.language.files, number });
        }
    });
}

pub fn spoken() -> &'static Language {
    SPEECH.with_borrow(|speech| speech.language)
}

/// Whether the language is the system's choice, and not the player's.
pub fn follows_system() -> bool {
    SPEECH.with_borrow(|speech| speech.wishes.flag.is_none() && speech.setting.iter().flatten().next().is_none())
}

pub fn formats() -> Formats {
    SPEECH.with_borrow(|speech| speech.formats.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_falls_back_to_the_nearest_catalogue() {
        let codes = ["de", "en", "pt-BR", "zh-Hans", "zh-Hant"];
        let nearest = |tag| nearest_code(&parse(tag)?.id, &codes).map(|index| codes[index]);
        for (tag, code) in [
            ("de-AT", "de"),
            ("de_CH.UTF-8@euro", "de"),
            ("pt", "pt-BR"),
            ("PT-pt", "pt-BR"),
            ("zh", "zh-Hans"),
            ("zh-CN", "zh-Hans"),
            ("zh_TW", "zh-Hant"),
            ("zh-Hans-HK", "zh-Hans"),
            ("C.UTF-8", "en"),
        ] {
            assert_eq!(nearest(tag), Some(code), "{tag}");
        }
        assert_eq!([nearest("tlh"), nearest(""), nearest("not a tag")], [None; 3]);
    }

    #[test]
    fn the_flag_comes_before_the_setting_and_that_before_the_system() {
        for Language { code, .. } in LANGUAGES {
            let chosen = |flag: Option<&str>, setting, system: &str| {
                Wishes { flag: flag.map(str::to_owned), system: vec!["tlh".into(), system.into()], ..Wishes::default() }
                    .choose(setting)
                    .0
                    .code
            };
            assert_eq!(
                [chosen(Some(code), Some("en"), "en"), chosen(None, Some(code), "en"), chosen(None, None, code)],
                [*code; 3]
            );
            assert_eq!([chosen(Some("tlh"), Some(code), code), chosen(None, None, "tlh")], ["en"; 2]);
        }
    }

    #[test]
    fn traditional_chinese_gives_way_to_the_systems_next_language() {
        let spoken = |system: &[&str]| {
            let system = system.iter().map(ToString::to_string).collect();
            Wishes { system, ..Wishes::default() }.choose(None).0.code
        };
        assert_eq!([spoken(&["zh-TW", "en"]), spoken(&["zh-Hant", "ja"]), spoken(&["zh-HK"])], ["en", "ja", "en"]);
        assert_eq!([spoken(&["zh-TW", "zh-CN"]), spoken(&["de-Latn-CH"])], ["zh-Hans", "de"]);
    }

    #[test]
    fn formats_are_the_systems_unless_they_came_with_a_language_that_the_player_left() {
        for (system, set, setting, expected) in [
            ("en-US", [Some("de_DE.UTF-8"), Some("en_GB.UTF-8")], None, ["en-GB", "de-DE", "en-GB"]),
            ("en", [Some("en_US.UTF-8"); 2], None, ["en-US"; 3]),
            ("nl-NL", [Some("nl_NL"); 2], None, ["en-GB", "nl-NL", "nl-NL"]),
            ("en-US", [Some("en_US"), Some("sv_SE")], Some("fr"), ["fr", "fr", "sv-SE"]),
            ("de-AT", [Some("de_AT"); 2], Some("en"), ["en-GB"; 3]),
            ("en_IN.UTF-8", [None; 2], Some("en"), ["en-IN"; 3]),
            ("en-GB", [Some("en_NL"); 2], None, ["en-NL"; 3]),
            ("en-US", [Some("en_US@calendar=gregorian;rg=nlzzzz"); 2], None, ["en-NL"; 3]),
            ("C", [Some("C.UTF-8"); 2], None, ["en-GB"; 3]),
        ] {
            let [numbers, dates] = set.map(|tag| tag.map(str::to_owned));
            let (_, formats) = Wishes { flag: None, system: vec![system.into()], numbers, dates }.choose(setting);
            let found = [formats.words, formats.numbers, formats.dates].map(|locale| locale.to_string());
            assert_eq!(found, expected, "{system} {set:?}");
        }
    }
}
