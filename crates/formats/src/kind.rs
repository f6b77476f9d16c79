//! What a text claims to be. It goes by the contents, since names can't be trusted.

use crate::{next, verse};

pub(crate) const INVISIBLE: [char; 2] = ['\u{FEFF}', '\u{200B}'];

/// A kind of input that we recognise but can't read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    Andstatus,
    TablebaseAnalysis,
    NextVersion,
    Link,
    Json,
    Binary,
}

/// What a text claims to be, by its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Ron,
    Verse,
    Next,
    Foreign(Foreign),
    /// Whatever has no header.
    Position,
}

impl Kind {
    pub(crate) fn of(text: &str) -> Self {
        let text = without_padding(text);
        match text {
            _ if verse::has_header(text) => Self::Verse,
            _ if text.starts_with(next::PREFIX) => Self::Next,
            _ if text.starts_with("REPLAY_v") => Self::Foreign(Foreign::NextVersion),
            // Tuples of numbers start with a bracket too, but have no named fields.
            _ if ["(", "//", "/*"].iter().any(|start| text.starts_with(start))
                && text.contains('(')
                && text.contains(':') =>
            {
                Self::Ron
            }
            _ if text.contains("org.andstatus.game2048") => Self::Foreign(Foreign::Andstatus),
            _ if text.contains(|character| matches!(character, '\0'..='\u{8}')) => Self::Foreign(Foreign::Binary),
            _ => Self::Position,
        }
    }
}

/// Only the start is trimmed: the last record of an old replay may be a space.
pub(crate) fn without_padding(text: &str) -> &str {
    text.trim_start_matches(|character: char| character.is_whitespace() || INVISIBLE.contains(&character))
}
