//! Reads text however it was saved, and writes numbers and quotations for people.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Unicode,
    /// Not valid as Unicode, so each byte became the character of the same number.
    Latin1,
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and anything else as Latin-1.
pub fn decode_text(bytes: &[u8]) -> (String, Encoding) {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        (String::from_utf16_lossy(&units), Encoding::Unicode)
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // All our formats start with ASCII, which gives UTF-16 away.
        [1..0x80, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..0x80, ..] => utf16(bytes, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
            match str::from_utf8(bytes) {
                Ok(text) => (text.to_owned(), Encoding::Unicode),
                Err(_) => (bytes.iter().copied().map(char::from).collect(), Encoding::Latin1),
            }
        }
    }
}

/// `27384` as `27,384`.
pub fn grouped(number: impl TryInto<u64>) -> String {
    let digits = number.try_into().unwrap_or(u64::MAX).to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Someone's input, made short and safe to stand in a one-line message.
pub fn quoted(input: &str) -> String {
    const SHOWN: usize = 48;
    let start: String = input.chars().take(SHOWN).flat_map(char::escape_debug).collect();
    format!("\"{start}{}\"", if input.chars().nth(SHOWN).is_some() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "4x4-1_¾úw";
        let little: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let latin1 = text.chars().map(|character| character as u8).collect();
        let marked =
            [[b"\xFF\xFE", &little[..]].concat(), [b"\xFE\xFF", &big[..]].concat(), format!("\u{FEFF}{text}").into()];
        for bytes in [text.into(), little, big, latin1].into_iter().chain(marked) {
            assert_eq!(decode_text(&bytes).0, text);
        }
    }

    #[test]
    fn numbers_are_grouped_in_threes() {
        assert_eq!([0u64, 999, 1000, 99_999_999].map(grouped), ["0", "999", "1,000", "99,999,999"]);
    }

    #[test]
    fn a_quotation_is_one_short_line() {
        assert_eq!(quoted("a\nb"), "\"a\\nb\"");
        assert!(quoted(&"x".repeat(1000)).len() < 60);
    }
}
