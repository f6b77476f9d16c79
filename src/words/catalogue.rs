//! The Fluent catalogues in `assets/i18n/`, and the one way to get a message out of them.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use rules::{Shape, Tile};

type Bundle = FluentBundle<FluentResource>;

/// A catalogue, and how the counts in its messages are written.
#[derive(Clone, Copy)]
pub struct Voice {
    pub code: &'static str,
    pub files: &'static [&'static str],
    pub number: fn(u64) -> String,
}

/// The same on every system, since scripts read what the commands write.
pub const ENGLISH: Voice =
    Voice { code: "en", files: include!(concat!(env!("OUT_DIR"), "/english.rs")), number: formats::grouped };

thread_local! {
    /// Only the window changes it.
    pub static VOICE: Cell<Voice> = const { Cell::new(ENGLISH) };
    /// A catalogue is parsed when a message is first wanted from it.
    static BUNDLES: RefCell<HashMap<&'static str, Bundle>> = RefCell::default();
}

/// A message with its arguments, as in `say!("score-of", shape, points = game.score())`.
///
/// The name must be a literal, so that a test can hold the code and the catalogue to each other.
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::catalogue::message($id, &[$((stringify!($name), &$crate::words::say!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// What can stand in a message. A count goes in as a number, so that the catalogue can choose a plural.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! arguments {
    ($($($type:ty),* => |$this:ident| $value:expr;)*) => {$($(
        impl Argument for $type {
            fn value(&self) -> FluentValue<'_> {
                let $this = self;
                $value.into()
            }
        }
    )*)*};
}

arguments! {
    u8, u32, u64, usize => |count| *count;
    String => |text| text.as_str();
    &str => |text| *text;
    Shape, Tile => |name| name.to_string();
    &Path => |path| formats::shown(path.display());
}

/// In English if the language that is spoken lacks the message, or has it with other arguments.
pub fn message(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let arguments: FluentArgs = arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
    let text = [VOICE.get(), ENGLISH].into_iter().find_map(|voice| message_in(voice, id, &arguments));
    debug_assert!(text.is_some(), "{id} is missing, or lacks an argument");
    text.unwrap_or_else(|| id.to_owned())
}

/// One of a family that has a message for each value of a type, such as `habit-crowded`. A test lists the families.
pub fn named(family: &str, key: &str) -> String {
    message(&format!("{family}-{}", key.replace('_', "-")), &[])
}

fn message_in(voice: Voice, id: &str, arguments: &FluentArgs) -> Option<String> {
    BUNDLES.with_borrow_mut(|bundles| {
        let bundle = bundles.entry(voice.code).or_insert_with(|| bundle(voice));
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    })
}

fn bundle(voice: Voice) -> Bundle {
    let mut bundle = Bundle::new(voice.code.parse().into_iter().collect());
    // Isolation marks matter only between writing directions, and egui would draw them as boxes.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some((VOICE.get().number)(number.value as u64)),
        _ => None,
    }));
    for text in voice.files {
        let text = text.trim_start_matches('\u{FEFF}').to_owned();
        bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(sound, _)| sound));
    }
    bundle
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_grouped_and_take_their_plural() {
        assert_eq!([1u64, 2, 12_345].map(|moves| say!("count-moves", moves)), ["1 move", "2 moves", "12,345 moves"]);
    }

    #[test]
    fn a_message_that_a_language_lacks_or_has_wrong_is_left_to_english() {
        VOICE.set(Voice { code: "eo", files: &["dismiss = Fermi\ncount-moves = { $movoj } movoj"], ..ENGLISH });
        let said = [say!("dismiss"), say!("count-moves", moves = 2u8), say!("continue")];
        assert_eq!(said, ["Fermi", "2 moves", "Continue"]);
    }
}
