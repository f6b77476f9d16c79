//! The envelope of all our RON files: which format, which version, and the contents.

use std::io::{self, BufRead};
use std::path::Path;

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::disk::{MAX_SAVE_BYTES, open_limited};
use super::{Fault, MAX_DEPTH};

/// The version in which every file is written. Every earlier one is read too.
pub(crate) const VERSION: u32 = 4;

/// The name by which a file says what it holds.
pub(crate) type Format = &'static str;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u32,
    contents: T,
}

pub(crate) fn open_text(path: &Path, limit: u64) -> Result<impl BufRead + use<>, Fault> {
    Ok(formats::text_reader(open_limited(path, limit)?))
}

pub(crate) fn read_text(path: &Path) -> Result<String, Fault> {
    let mut text = open_text(path, MAX_SAVE_BYTES)?;
    // A crash or a bad disk leaves zeros. They are refused unread, since there may be a gigabyte of them.
    if text.fill_buf()?.contains(&0) {
        return Err(Fault::Syntax { line: 1 });
    }
    Ok(io::read_to_string(text)?)
}

pub(crate) fn wrap(format: Format, contents: impl Serialize) -> String {
    let envelope = Envelope { format: format.to_owned(), version: VERSION, contents };
    // The line ending is fixed, so that every system writes the same bytes.
    let config = PrettyConfig::new().new_line("\n").indentor("  ").depth_limit(4);
    ron::ser::to_string_pretty(&envelope, config).expect("RON can write all our types") + "\n"
}

pub(crate) fn to_line(value: &impl Serialize) -> String {
    ron::to_string(value).expect("RON can write all our types")
}

pub(crate) fn contents<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    parse::<Envelope<T>>(text).map(|envelope| envelope.contents)
}

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    // ron counts its own calls, and a bracket takes up to three.
    let calls = 3 * MAX_DEPTH;
    ron::Options::default().with_recursion_limit(calls).from_str(text).map_err(|error| match error.code {
        ron::Error::ExceededRecursionLimit => Fault::TooDeep,
        ron::Error::Eof | ron::Error::ExpectedStringEnd => Fault::CutShort,
        ron::Error::MissingStructField { field, .. } => Fault::MissingField(field),
        // ron's own words name our types, and quote the text at any length.
        _ => Fault::Syntax { line: error.span.start.line },
    })
}

/// The header is found without parsing, since a later version may use syntax that we can't read.
pub(crate) fn version_of(text: &str, format: Format) -> Result<u32, Fault> {
    let version = header_field(text, "version").and_then(|version| version.parse::<u64>().ok());
    match (header_field(text, "format"), version) {
        (Some(found), _) if found != format => Err(Fault::OtherFormat { found: found.to_owned(), expected: format }),
        (_, Some(version)) if version > VERSION.into() => Err(Fault::Newer(version)),
        (Some(_), Some(version @ 1..)) => Ok(version as u32),
        _ => Err(Fault::Foreign(format)),
    }
}

fn header_field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let value =
        text.match_indices(name).find_map(|(start, _)| text[start + name.len()..].trim_start().strip_prefix(':'))?;
    Some(value.split([',', ')', '\n']).next()?.trim().trim_matches('"'))
}

/// Lets serde leave out a field that has its default value.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
