//! The replays of 2048verse.com: the current format, read and written, and the old one, read.

use std::borrow::Cow;

use encoding_rs::{UTF_8, WINDOWS_1252};
use rules::{Direction, Game, Opening, OpeningTile, ReplayError, Shape, Spawn, Step};
use unicode_normalization::UnicodeNormalization;

const DIRECTIONS: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// A time is `base + step × multiplier` milliseconds, in one of these buckets of `(base, step)`.
const TIME_BUCKETS: [(u32, u32); 8] =
    [(0, 1), (256, 3), (1024, 12), (4096, 48), (16_384, 192), (65_536, 768), (266_734, 3072), (1_053_166, 12_288)];
const UNKNOWN_TIME: u32 = 255 << 3 | 7;

/// The old format's digits from 95 on: code page 850 from 0x80.
const OLD_HIGH_DIGITS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VerseError {
    NoHeader,
    Shape { rows: u32, columns: u32 },
    Fibonacci,
    Several(usize),
    Character { record: Record, character: char },
    Tile(Record),
    OffBoard(Record),
    CutShort(Record),
    Replay(ReplayError),
}

crate::wraps!(VerseError: Replay(ReplayError));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartsFromPosition;

/// A place in a replay, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    StartTile(usize),
    Move(usize),
}

impl Record {
    fn at(index: usize) -> Self {
        if index < 2 { Self::StartTile(index + 1) } else { Self::Move(index - 1) }
    }
}

pub(crate) fn has_header(text: &str) -> bool {
    // A position in the short form may start with "0x".
    let is_side = |text: &str| !text.starts_with('0') && text.parse::<u8>().is_ok();
    let sides = text.split_once('-').and_then(|(shape, _)| shape.split_once('x'));
    text.starts_with("replay") || sides.is_some_and(|(rows, columns)| is_side(rows) && is_side(columns))
}

/// The site saves a replay in Latin-1, and one that was copied into a text file is in Unicode.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    encoding.decode(bytes).0
}

pub fn read(text: &str) -> Result<Game, VerseError> {
    let text = text.trim_start();
    read_one(text).or_else(|error| {
        // In the old format a space is a move. Spaces at the end are padding if not even the first can be played.
        if let VerseError::Replay(ReplayError::Move { number, .. }) = error
            && let Ok(game) = read_one(text.trim_ascii_end())
            && game.moves() + 1 == number
        {
            return Ok(game);
        }
        match text.lines().filter(|line| has_header(line)).count() {
            0 | 1 => Err(error),
            count => Err(VerseError::Several(count)),
        }
    })
}

fn read_one(text: &str) -> Result<Game, VerseError> {
    let (shape, records) = match text.strip_prefix("replay") {
        // No ordinary game can start with these records.
        Some(rest) if rest.starts_with("_fib_") => return Err(VerseError::Fibonacci),
        Some(rest) => read_old(rest.strip_prefix(['_', ':']).unwrap_or(rest))?,
        None => read_current(text)?,
    };
    let [first, second, steps @ ..] = &records[..] else {
        return Err(VerseError::CutShort(Record::at(records.len())));
    };
    let tiles = [*first, *second].map(OpeningTile::from_step);
    Ok(Game::replay(Opening::Dealt(shape, tiles), steps.iter().copied())?)
}

fn shape_of(rows: u32, columns: u32) -> Result<Shape, VerseError> {
    Shape::new(rows as usize, columns as usize).ok_or(VerseError::Shape { rows, columns })
}

fn spawn_at(shape: Shape, row: u32, column: u32, four: bool, record: Record) -> Result<Spawn, VerseError> {
    let square = shape.square_at(row as usize, column as usize).ok_or(VerseError::OffBoard(record))?;
    Ok(Spawn::new(square, four))
}

fn read_current(text: &str) -> Result<(Shape, Vec<Step>), VerseError> {
    let header = || {
        let (header, body) = text.split_once('_')?;
        let (rows, columns) = header.split_once('-')?.0.split_once('x')?;
        Some((rows.parse().ok()?, columns.parse().ok()?, body))
    };
    let (rows, columns, body) = header().ok_or(VerseError::NoHeader)?;
    let shape = shape_of(rows, columns)?;

    let values: Vec<_> = ('\0'..='ÿ').map(|character| digits().position(|digit| digit == character)).collect();
    let (mut records, mut value, mut digits) = (Vec::new(), 0, 0);
    for character in body.chars().filter(|character| !character.is_whitespace()).nfc() {
        let record = Record::at(records.len());
        let digit = values.get(character as usize).copied().flatten();
        value = value << 7 | digit.ok_or(VerseError::Character { record, character })? as u32;
        digits += 1;
        if digits == 3 {
            if value >> 2 & 3 > 1 {
                return Err(VerseError::Tile(record));
            }
            let spawn = spawn_at(shape, value >> 7 & 7, value >> 4 & 7, value & 4 != 0, record)?;
            records.push(Step { direction: DIRECTIONS[value as usize & 3], spawn, millis: decode_time(value >> 10) });
            (value, digits) = (0, 0);
        }
    }
    if digits == 0 { Ok((shape, records)) } else { Err(VerseError::CutShort(Record::at(records.len()))) }
}

fn read_old(text: &str) -> Result<(Shape, Vec<Step>), VerseError> {
    // A space is a record here. A tab is none, so one at the very end is only padding.
    let text = text.trim_end_matches(['\n', '\r', '\t']).replace(['\n', '\r'], "");
    let (shape, body) = match *text.as_bytes() {
        [rows @ b'0'..=b'9', b'x', columns @ b'0'..=b'9', ..] => {
            (shape_of((rows - b'0').into(), (columns - b'0').into())?, &text[3..])
        }
        _ => (Shape::Four, &text[..]),
    };
    let digit = |character: char| (' '..='~').chain(OLD_HIGH_DIGITS.chars()).position(|digit| digit == character);
    let step = |(index, character)| {
        let record = Record::at(index);
        let value = digit(character).ok_or(VerseError::Character { record, character })? as u32;
        let spawn = spawn_at(shape, value & 3, value >> 2 & 3, value & 16 != 0, record)?;
        Ok(Step { direction: Direction::ALL[value as usize >> 5], spawn, millis: None })
    };
    Ok((shape, body.nfc().enumerate().map(step).collect::<Result<_, VerseError>>()?))
}

pub fn write(game: &Game) -> Result<String, StartsFromPosition> {
    let Opening::Dealt(shape, tiles) = game.opening() else {
        return Err(StartsFromPosition);
    };
    let opening = tiles.map(OpeningTile::as_step);
    let (mut text, digits) = (format!("{}-1_", shape.key()), Vec::from_iter(digits()));
    for Step { direction, spawn, millis } in opening.into_iter().chain(game.steps_from(0)) {
        let direction = DIRECTIONS.iter().take_while(|&&other| other != direction).count();
        let place = shape.row_of(spawn.square()) << 7 | shape.column_of(spawn.square()) << 4;
        let value = encode_time(millis) << 10 | (place | usize::from(spawn.is_four()) << 2 | direction) as u32;
        text.extend([14, 7, 0].map(|shift| digits[value as usize >> shift & 127]));
    }
    Ok(text)
}

/// The site saves a `.vrs` with one byte for each character, and its community's viewer reads nothing else.
pub fn to_latin1(replay: &str) -> Vec<u8> {
    encoding_rs::mem::encode_latin1_lossy(replay).into_owned()
}

/// The current format's 128 digits, in order.
fn digits() -> impl Iterator<Item = char> {
    ['0'..='9', 'a'..='z', 'A'..='Z', 'À'..='ÿ'].into_iter().flatten().chain(['¤', '¾'])
}

fn decode_time(code: u32) -> Option<u32> {
    let (base, step) = TIME_BUCKETS[code as usize & 7];
    (code != UNKNOWN_TIME).then_some(base + step * (code >> 3))
}

/// The code of the nearest time that the format can hold.
fn encode_time(millis: Option<u32>) -> u32 {
    let Some(millis) = millis else { return UNKNOWN_TIME };
    let nearest_in = |(bucket, (base, step)): (u32, (u32, u32))| {
        let multiplier =
            (millis.saturating_sub(base).saturating_add(step / 2) / step).min(if bucket == 7 { 254 } else { 255 });
        ((base + step * multiplier).abs_diff(millis), multiplier << 3 | bucket)
    };
    (0..).zip(TIME_BUCKETS).map(nearest_in).min().map_or(UNKNOWN_TIME, |(_, code)| code)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rules::testing::{any_game, board, seeded};

    use super::*;

    #[test]
    fn every_time_code_survives_a_round_trip() {
        for code in 0..1 << 11 {
            assert_eq!(encode_time(decode_time(code)), code);
        }
        assert_eq!(decode_time(encode_time(Some(u32::MAX))), Some(1_053_166 + 12_288 * 254));
    }

    #[test]
    fn errors_name_their_place() {
        for (text, error) in [
            ("4x4-1_", VerseError::CutShort(Record::StartTile(1))),
            ("4x4-1_00000g0", VerseError::CutShort(Record::Move(1))),
            ("4x4-1_000000", VerseError::Replay(ReplayError::Opening)),
        ] {
            assert_eq!(read(text).unwrap_err(), error);
        }
    }

    #[test]
    fn a_set_position_is_refused() {
        assert_eq!(write(&Game::from_position(board("110000000"))), Err(StartsFromPosition));
    }

    #[test]
    fn the_old_format_reads_with_or_without_its_separator() {
        // A 2 top right, a 2 below it, then "left" with a 2 in the third row's third column.
        let game = read("replay_3x3()ï").unwrap();
        assert_eq!(game.board(), &board("100100001"));
        assert_eq!(read("replay3x3()ï").unwrap(), game);
    }

    #[test]
    fn spaces_after_an_old_replay_are_padding_unless_one_can_be_played() {
        let moves = |text| read(text).map(|game| game.moves());
        // Both tiles are in the top row, so nothing can slide up.
        assert_eq!(moves("replay_3x3$(  \n \n"), Ok(0));
        assert_eq!(moves("replay_3x3() "), Ok(1));
        assert!(moves("replay_3x3()  ").is_err());
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn games_survive_a_round_trip(game in any_game()) {
            let text = write(&game).unwrap();
            prop_assert_eq!(&read(&text).unwrap(), &game);
            let mailed: String = text.nfd().enumerate().flat_map(|(index, character)| [Some(character), (index % 70 == 69).then_some('\n')]).flatten().collect();
            prop_assert_eq!(read(&format!("\n {mailed} \r\n")).unwrap(), game);
        }

        #[test]
        fn any_game_that_is_read_can_be_written(text in "(3x3-1_|6x6-_|replay_|replay:3x3)?[ -~À-ÿ\n]{0,30}") {
            prop_assert!(read(&text).ok().is_none_or(|game| write(&game).is_ok()));
        }
    }
}
