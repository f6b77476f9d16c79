//! Numbers and quotations, as the command line writes them.

use std::fmt::Display;

/// Writes `27384` as `27,384`.
pub fn grouped(number: impl TryInto<u64>) -> String {
    let digits = number.try_into().unwrap_or(u64::MAX).to_string();
    Vec::from_iter(digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy)).join(",")
}

/// Someone's input, made short and safe to stand in a one-line message.
pub fn quoted(input: &str) -> String {
    const SHOWN: usize = 48;
    let start: String = input.chars().take(SHOWN).flat_map(char::escape_debug).collect();
    format!("\"{start}{}\"", if input.chars().nth(SHOWN).is_some() { "…" } else { "" })
}

/// Whether it steers a terminal, breaks a line, turns the writing round or has no place in XML.
pub fn is_unseen(character: char) -> bool {
    let is_turning =
        matches!(character, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    character.is_control() || is_turning || matches!(character, '\u{2028}' | '\u{2029}' | '\u{FFFE}' | '\u{FFFF}')
}

/// A name from outside, with each [unseen](is_unseen) character spelt out, as in `\u{1b}`.
pub fn shown(name: impl Display) -> String {
    let spelt = |character: char| match is_unseen(character) {
        true => character.escape_default().to_string(),
        false => character.to_string(),
    };
    name.to_string().chars().map(spelt).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        assert_eq!([0u64, 999, 1000, 99_999_999].map(grouped), ["0", "999", "1,000", "99,999,999"]);
    }

    #[test]
    fn only_what_would_not_be_seen_is_spelt_out() {
        assert_eq!(shown("a\u{1B}[2J\u{9B}\n\u{202E}b"), r"a\u{1b}[2J\u{9b}\n\u{202e}b");
        let plain = "C:\\O'Brien \"e\u{301}\" 뱀 שלום 👩\u{200D}💻";
        assert_eq!(shown(plain), plain);
    }

    #[test]
    fn a_quotation_is_one_short_line() {
        assert_eq!(quoted("a\nb"), "\"a\\nb\"");
        assert!(quoted(&"x".repeat(1000)).len() < 60);
    }
}
