//! Turns bytes into text: UTF-8, unless a byte-order mark says UTF-16. Bytes that fit neither become U+FFFD.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Decodes as it goes, so that a large file need not be in memory.
pub fn text_reader(bytes: impl Read) -> impl BufRead {
    let decoder = DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes);
    // The decoder loses part of a last U+FFFD if it is asked for only a few bytes. `take` sends every read through the
    // buffer, which `read_to_end` would otherwise go round.
    BufReader::new(decoder).take(u64::MAX)
}

pub fn decode_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "4x4-1_¾úw";
        let marked = format!("\u{FEFF}{text}");
        let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.into(), marked.into_bytes(), little, big] {
            assert_eq!(decode_text(&bytes), text);
        }
    }

    #[test]
    fn any_bytes_give_some_text() {
        for bytes in [&b"\xFF"[..], b"a\xC3", b"\xFF\xFEa", b"\xFF\xFE\x00\xD8", b"\xEF\xBB\xBF\xE9"] {
            assert!(decode_text(bytes).ends_with(char::REPLACEMENT_CHARACTER), "{bytes:?}");
        }
    }

    #[test]
    fn text_of_any_length_may_end_inside_a_character() {
        for text in (0..100).map(|length| "a".repeat(length)) {
            let (bytes, expected) = ([text.as_bytes(), b"\xC8"].concat(), format!("{text}\u{FFFD}"));
            assert_eq!(decode_text(&bytes), expected);
            assert_eq!(std::io::read_to_string(text_reader(&bytes[..])).unwrap(), expected);
        }
    }
}
