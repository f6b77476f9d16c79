//! The name of whoever played a game in the player's place.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The name is only a label, and never starts a program. It is one short line, whatever file it came from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct AgentName(String);

impl AgentName {
    pub const MAX_LENGTH: usize = 64;

    pub fn new(text: &str) -> Self {
        Self(formats::shown(text.replace(char::is_control, " ").trim()).chars().take(Self::MAX_LENGTH).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for AgentName {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<AgentName> for String {
    fn from(name: AgentName) -> Self {
        name.0
    }
}

impl fmt::Display for AgentName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_name_is_a_plain_string_and_comes_back_as_one_short_line() {
        assert_eq!(ron::to_string(&AgentName::new("my.py")).unwrap(), "\"my.py\"");
        let read: AgentName = ron::from_str(&format!("\"a\\nb\\u{{1b}}{}\"", "c".repeat(99))).unwrap();
        assert_eq!(read.as_str(), format!("a b {}", "c".repeat(60)));
    }
}
