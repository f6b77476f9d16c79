//! Feeds arbitrary bytes to the position, game, log and analysis parsers. Whatever they accept must survive being
//! written and read again, and a file, an argument and standard input must never give two different boards.
#![no_main]

use formats::{analysis, position};
use store::SavedGame;
use store::game_file::{self, Format, Input};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

fn check(bytes: &[u8]) {
    let check_board = |board| assert_eq!(position::parse(&position::write(&board)), Ok(board));
    position::read_lines(bytes).flatten().for_each(check_board);
    // A fuzzer would never find a 2048next replay's checksum.
    let sealed = [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    match game_file::read_any(if bytes.starts_with(formats::next::MAGIC) { &sealed } else { bytes }) {
        Ok(Input::Position(board)) => {
            check_board(board);
            assert_eq!(position::parse(&formats::decode_text(bytes)), Ok(board));
            position::read_lines(bytes).map_while(Result::ok).for_each(|streamed| assert_eq!(streamed, board));
        }
        Ok(Input::Games(games)) => games.iter().for_each(check_game),
        Ok(Input::Analysis(tree)) => {
            let text = analysis::write(&tree);
            assert_eq!(analysis::read(&text).map(|again| analysis::write(&again)), Ok(text));
        }
        Ok(Input::Picture(_)) | Err(_) => {}
    }
}

fn check_game(saved: &SavedGame) {
    for text in [Format::Ron, Format::Verse].into_iter().filter_map(|format| format.write(saved).ok()) {
        let again = game_file::parse(text.as_bytes()).expect("what we write can be read").game;
        assert_eq!((again.board(), again.score()), (saved.game.board(), saved.game.score()));
    }
}
