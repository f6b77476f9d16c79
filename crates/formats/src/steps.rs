//! The compact text of moves in our own files.
//!
//! A move is a word: the direction's initial (a capital if the new tile is a 4), the new tile's
//! square in base 36, and the milliseconds since the move before, if known. `Lb120` is "left, then
//! a 4 on square 11, after 120 ms".

use rules::{Direction, MAX_SQUARES, PerDirection, Spawn, Square, Step};

const INITIALS: PerDirection<char> = PerDirection(['u', 'r', 'd', 'l']);

const _: () = assert!(MAX_SQUARES <= 36, "a square is one digit in base 36, so a larger board needs a new format");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepError {
    pub number: usize,
    pub word: String,
}

pub fn write(steps: impl Iterator<Item = Step>) -> String {
    let mut text = String::new();
    for Step { direction, spawn, millis } in steps {
        text.push(if spawn.is_four() { INITIALS[direction].to_ascii_uppercase() } else { INITIALS[direction] });
        text.extend(char::from_digit(spawn.square().index() as u32, 36));
        text.extend(millis.map(|millis| millis.to_string()));
        text.push(' ');
    }
    text.pop();
    text
}

pub fn parse(text: &str) -> Result<Vec<Step>, StepError> {
    (1..)
        .zip(text.split_whitespace())
        .map(|(number, word)| parse_word(word).ok_or_else(|| StepError { number, word: word.to_owned() }))
        .collect()
}

fn parse_word(word: &str) -> Option<Step> {
    let mut characters = word.chars();
    let initial = characters.next()?;
    let direction =
        Direction::ALL.into_iter().find(|&direction| INITIALS[direction] == initial.to_ascii_lowercase())?;
    let spawn = Spawn::new(Square::new(characters.next()?.to_digit(36)? as usize), initial.is_ascii_uppercase());
    let millis = match characters.as_str() {
        "" => None,
        digits => known_time(digits.parse::<u32>().ok()?.into()),
    };
    Some(Step { direction, spawn, millis })
}

/// Other programs write a time that they don't know as 32 ones, and earlier releases stored that with the game.
pub(crate) fn known_time(millis: u64) -> Option<u32> {
    millis.try_into().ok().filter(|&millis| millis != u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_have_the_documented_form() {
        let steps = [
            Step { direction: Direction::Left, spawn: Spawn::new(Square::new(11), true), millis: Some(120) },
            Step { direction: Direction::Up, spawn: Spawn::new(Square::new(35), false), millis: None },
        ];
        assert_eq!(write(steps.into_iter()), "Lb120 uz");
        assert_eq!(parse("Lb120\r\n uz").unwrap(), steps);
        assert_eq!(parse("uz4294967295").unwrap(), steps[1..]);
        assert_eq!(parse("u0 x1").unwrap_err(), StepError { number: 2, word: "x1".to_owned() });
    }
}
