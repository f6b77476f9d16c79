//! The one reader for anything pasted, dropped, piped or named.

use rules::{Board, Game, GameTree};

use crate::analysis::{self, AnalysisError};
use crate::decode_text;
pub use crate::kind::Foreign;
use crate::kind::{Kind, without_padding};
use crate::log::{self, LogError};
use crate::next::{self, NextError};
use crate::position::{self, PositionError};
use crate::tablebase::{self, TablebaseError};
use crate::verse::{self, VerseError};

#[derive(Debug, PartialEq, Eq)]
pub enum Input {
    Position(Board),
    Game(Game),
    Analysis(Box<GameTree>),
    /// The games of a log, of which there is at least one.
    Log(Vec<Game>),
    /// One of our own files, which `store` reads.
    Ron(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputError {
    Empty,
    Position(PositionError),
    Analysis(AnalysisError),
    Verse(VerseError),
    Next(NextError),
    Tablebase(TablebaseError),
    Log(LogError),
    Foreign(Foreign),
}

crate::wraps!(InputError: Analysis(AnalysisError), Verse(VerseError), Next(NextError), Tablebase(TablebaseError), Log(LogError), Foreign(Foreign));

pub fn read(bytes: &[u8]) -> Result<Input, InputError> {
    if bytes.starts_with(next::MAGIC) {
        return Ok(Input::Game(next::read_bytes(bytes)?));
    }
    if tablebase::is_analysis(bytes) {
        return Err(Foreign::TablebaseAnalysis.into());
    }
    if let Some(game) = tablebase::read(bytes) {
        return Ok(Input::Game(game?));
    }
    let text = decode_text(bytes);
    match Kind::of(&text) {
        Kind::Ron => Ok(Input::Ron(text)),
        Kind::Verse => Ok(Input::Game(verse::read(without_padding(&verse::decode(bytes)))?)),
        Kind::Next => Ok(Input::Game(next::read_text(without_padding(&text))?)),
        Kind::Position if analysis::has_header(without_padding(&text)) => {
            Ok(Input::Analysis(Box::new(analysis::read(without_padding(&text))?)))
        }
        Kind::Foreign(foreign) => Err(foreign.into()),
        Kind::Position => position_or_log(&text),
    }
}

fn position_or_log(text: &str) -> Result<Input, InputError> {
    position::parse(text).map(Input::Position).or_else(|error| match (log::read(text), error) {
        (Some(games), _) => Ok(Input::Log(games?)),
        (None, PositionError::Empty) => Err(InputError::Empty),
        (None, PositionError::TooLong) => Err(InputError::Position(PositionError::NoBoard)),
        (None, PositionError::Foreign(foreign)) => Err(foreign.into()),
        (None, error) => Err(InputError::Position(error)),
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rules::testing::{any_board, any_game, board, seeded};

    use super::*;

    #[test]
    fn what_cannot_be_read_is_named() {
        let analysis =
            [&[0; 9], [666_666_666u32, 233_333_333, 314_159_265, 987_654_321].map(u32::to_le_bytes).as_flattened()]
                .concat();
        let cases: [(&[u8], _); 6] = [
            (br#"{"type":"org.andstatus.game2048:GameRecord:2","score":4}"#, Foreign::Andstatus),
            (&analysis, Foreign::TablebaseAnalysis),
            (b"REPLAY_v4C_S!!", Foreign::NextVersion),
            (b"https://2048verse.com/replay/12345678", Foreign::Link),
            (br#"{"score": 4, "moves": [0, 1, 2, 3, 0, 1, 2, 3]}"#, Foreign::Json),
            (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", Foreign::Binary),
        ];
        for (bytes, foreign) in cases {
            assert_eq!(read(bytes), Err(foreign.into()));
        }
        assert_eq!(read(b"\xEF\xBB\xBF \r\n"), Err(InputError::Empty));
    }

    #[test]
    fn tuples_are_a_position_and_named_fields_are_ours() {
        assert_eq!(read(b"((2, 0, 0), (0, 4, 0), (0, 0, 0))"), Ok(Input::Position(board("100020000"))));
        assert!(matches!(read(b"(format: \"twenty48 game\")"), Ok(Input::Ron(_))));
    }

    #[test]
    fn an_old_replay_reads_in_latin1_and_is_refused_in_code_page_850() {
        assert_eq!(read(b"replay_3x3()\xEF"), Ok(read("replay_3x3()ï".as_bytes()).unwrap()));
        assert!(matches!(read(b"replay_3x3()\x8B"), Err(InputError::Verse(VerseError::Character { .. }))));
    }

    #[test]
    fn text_in_another_encoding_gives_its_board_or_none() {
        let rows = b"2\xA0048 4 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\n";
        assert!(read(rows).is_err(), "{:?}", read(rows));
        let captioned = b"Spielstand f\xFCr J\xF6rg\n2 4 0\n0 0 0\n0 0 2\n";
        assert_eq!(read(captioned), Ok(Input::Position(board("120000001"))));
        let unmarked: Vec<_> = "120000001".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&unmarked), Err(Foreign::Binary.into()));
        assert!(position::read_lines(&unmarked[..]).all(|board| board.is_err()));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_position_is_never_taken_for_a_game(board in any_board(37)) {
            prop_assert_eq!(read(position::write(&board).as_bytes()), Ok(Input::Position(board)));
        }

        #[test]
        fn a_game_is_never_taken_for_a_position(game in any_game()) {
            let text = verse::write(&game).unwrap();
            prop_assert_eq!(position::parse(&text), Err(PositionError::Game));
            prop_assert_eq!(read(&verse::to_latin1(&text)), Ok(Input::Game(game)));
        }
    }
}
