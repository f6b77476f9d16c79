//! What one word of a grid says about its square.

use rules::{Board, Shape, Tile};

use super::{PositionError, top_exponent};

pub(super) const EMPTY_MARKS: [char; 10] = ['.', '_', '-', '·', '–', '—', '□', '•', '∙', '⋅'];
const EMPTY_WORDS: [&str; 4] = ["null", "none", "nil", "nan"];
const BARS: [char; 12] = ['|', '│', '┃', '║', '¦', '‖', '┆', '┇', '┊', '┋', '╎', '╏'];

pub(crate) fn is_bar(character: char) -> bool {
    BARS.contains(&character)
}

pub(super) fn words(line: &str) -> Vec<&str> {
    let is_separator = |character: char| character.is_whitespace() || is_bar(character) || ",;、".contains(character);
    line.split(is_separator).filter(|word| !word.is_empty()).collect()
}

/// The number that a word stands for, which is 0 for an empty square: `256`, `256.0`, `2.56e+02`, `16K`, `.`, `null`.
pub(crate) fn number(word: &str) -> Option<u64> {
    if word.chars().all(|character| EMPTY_MARKS.contains(&character))
        || EMPTY_WORDS.iter().any(|empty| word.eq_ignore_ascii_case(empty))
    {
        return Some(0);
    }
    let whole_float = || {
        // A point or a plus is required, since 1e3 is also a row of the short form.
        let float = word.parse::<f64>().ok().filter(|_| word.contains(['.', '+']) && !word.starts_with(['-', '.']))?;
        (float.fract() == 0.0 && float < u64::MAX as f64).then_some(float as u64)
    };
    word.parse().ok().or_else(whole_float).or_else(|| abbreviated(word))
}

/// Players write 65536 as 64K, 65K or 66K.
fn abbreviated(word: &str) -> Option<u64> {
    let (count, power) = (1..).zip(['k', 'm', 'g', 't']).find_map(|(power, unit)| {
        Some((word.strip_suffix([unit, unit.to_ascii_uppercase()])?.parse::<u64>().ok()?, power))
    })?;
    let (binary, decimal) = (1024u64.pow(power), 1000u64.pow(power));
    (0..10)
        .map(|exponent| binary << exponent)
        .find(|value| [value / binary, value / decimal, (value + decimal / 2) / decimal].contains(&count))
}

/// Whether a word is a tile or an empty square as a grid has it, rather than a row of the short form such as `0002`.
pub(super) fn is_plain_square(word: &str) -> bool {
    match number(word) {
        Some(0) => word.chars().count() == 1 || word.contains(char::is_alphabetic) || word == "0." || word == "0.0",
        Some(value) => Tile::from_value(value).is_some() && !word.starts_with('0'),
        None => false,
    }
}

/// Joins the digits of tiles such as `2,048` and `16 384`. No other reading is lost, since `048` is no tile.
pub(super) fn without_digit_groups(text: &str) -> String {
    let mut text = text.to_owned();
    for value in (10..20).map(|exponent| 1u32 << exponent) {
        let last_group = format!("{:03}", value % 1000);
        // 2.048e+03 has a decimal point.
        if text.split(&last_group).skip(1).any(|after| !after.starts_with(['e', 'E'])) {
            for separator in [',', '.', ' ', '\u{A0}', '\u{202F}'] {
                text = text.replace(&format!("{}{separator}{last_group}", value / 1000), &value.to_string());
            }
        }
    }
    text
}

pub(super) fn board_of_tiles(shape: Shape, words: &[&str]) -> Result<Board, PositionError> {
    let exponent = |word: &&str| match number(word) {
        Some(0) => Ok(0),
        value => {
            value.and_then(Tile::from_value).map(Tile::exponent).ok_or_else(|| PositionError::Value((*word).to_owned()))
        }
    };
    Ok(Board::from_exponents(shape, &words.iter().map(exponent).collect::<Result<Vec<_>, _>>()?)?)
}

/// Numbers are exponents only if they can't be tiles, and only if play could reach them all: among large
/// tiles, a 3 is a slip of the finger.
pub(super) fn board_of_tiles_or_exponents(shape: Shape, words: &[&str]) -> Result<Board, PositionError> {
    let (tiles, has_zero) = (board_of_tiles(shape, words), words.iter().any(|word| is_zero(word)));
    let exponent = |word: &&str| u8::try_from(number(word)?).ok().filter(|&exponent| exponent <= top_exponent(shape));
    let exponents: Option<Vec<_>> = words.iter().map(exponent).collect();
    let other_empties = || words.iter().filter(|word| has_zero && number(word) == Some(0) && !is_zero(word));
    // pandas prints NaN for every empty cell. Where zeros mark those, it stands for a value that was lost.
    if let Some(lost) = other_empties().find(|word| word.eq_ignore_ascii_case("nan")) {
        return Err(PositionError::Value((*lost).to_owned()));
    }
    match (exponents, other_empties().find(|word| !word.is_empty() || tiles.is_err())) {
        (Some(_), Some(mark)) => Err(PositionError::TwoEmpties((*mark).to_owned())),
        (Some(exponents), None) if tiles.is_err() => Ok(Board::from_exponents(shape, &exponents)?),
        _ => tiles,
    }
}

fn is_zero(word: &str) -> bool {
    word.starts_with('0') && number(word) == Some(0)
}

/// Whether a text has a sign or a number for its empty squares, and doesn't just leave them blank.
pub(super) fn has_empty_marks(text: &str) -> bool {
    words(text).iter().any(|word| number(word) == Some(0))
}
