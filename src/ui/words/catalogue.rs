//! The Fluent catalogues in `assets/i18n/`, and the one way to get a message out of them.

use std::path::Path;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::locale;
use crate::rules::{Shape, Tile};

/// Each language's code and the text of its files, as `build.rs` found them.
const CATALOGUES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static BUNDLE: Bundle = bundle("en");
}

/// A message with its arguments, as in `say!("score-of", shape, points = game.score())`.
///
/// The name must be a literal, so that a test can hold the code and the catalogue to each other.
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::ui::words::message($id, &[$((stringify!($name), &$crate::ui::words::say!(@value $name $($value)?))),*])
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
    &Path => |path| path.display().to_string();
}

pub fn message(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let arguments: FluentArgs = arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
    BUNDLE.with(|bundle| {
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else { return id.to_owned() };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    })
}

fn bundle(code: &str) -> Bundle {
    let mut bundle = Bundle::new(code.parse().into_iter().collect());
    // Isolation marks matter only between writing directions, and egui would draw them as boxes.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(locale::number(number.value as u64)),
        _ => None,
    }));
    for text in files_of(code) {
        bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(sound, _)| sound));
    }
    bundle
}

pub(super) fn files_of(code: &str) -> impl Iterator<Item = &'static str> {
    CATALOGUES.iter().filter(move |(found, _)| *found == code).flat_map(|(_, files)| files.iter().copied())
}
