//! The envelope of all our RON files: which format, which version, and the contents.

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::formats::quoted;

/// A type that has a file format of its own.
pub trait Document: Serialize + DeserializeOwned {
    const FORMAT: &'static str;
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DocumentError {
    #[error("it was written by a newer twenty48 (format version {0})")]
    Newer(u64),
    #[error("it is not a {0} file")]
    Foreign(&'static str),
    #[error("it is a {} file, not a {expected} file", quoted(found))]
    OtherFormat { found: String, expected: &'static str },
    #[error("{0}")]
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u32,
    contents: T,
}

pub fn to_text<T: Document>(contents: &T) -> String {
    let envelope = Envelope { format: T::FORMAT.to_owned(), version: T::VERSION, contents };
    // The same bytes on every system.
    let config = PrettyConfig::new().new_line("\n").indentor("  ").depth_limit(4);
    ron::ser::to_string_pretty(&envelope, config).expect("RON can write all our types") + "\n"
}

pub fn from_text<T: Document>(text: &str) -> Result<T, DocumentError> {
    // The header is found without parsing, since a later version may use syntax that we can't read.
    let version = header_field(text, "version").and_then(|version| version.parse::<u64>().ok());
    match (header_field(text, "format"), version) {
        (Some(found), _) if found != T::FORMAT => {
            Err(DocumentError::OtherFormat { found: found.to_owned(), expected: T::FORMAT })
        }
        (_, Some(version)) if version > T::VERSION.into() => Err(DocumentError::Newer(version)),
        (None, _) => Err(DocumentError::Foreign(T::FORMAT)),
        _ => ron::from_str::<Envelope<T>>(text).map(|envelope| envelope.contents).map_err(|error| {
            DocumentError::Damaged(match error.code {
                ron::Error::Message(cause) => cause,
                cause => format!("line {} is damaged: {}", error.span.start.line, quoted(&cause.to_string())),
            })
        }),
    }
}

fn header_field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let value =
        text.match_indices(name).find_map(|(start, _)| text[start + name.len()..].trim_start().strip_prefix(':'))?;
    Some(value.split([',', ')', '\n']).next()?.trim().trim_matches('"'))
}
