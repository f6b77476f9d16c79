use formats::position::{parse, write};
use proptest::prelude::*;

use super::*;

#[test]
fn what_is_wrong_with_a_position_is_named() {
    for (text, cause) in [
        (" \n", "it is empty"),
        ("0000000000", "it has 10 squares, but the boards are 2×4, 3×3, 3×4, 4×4, 5×5, 6×6"),
        ("00000000?", "\"?\" is not an exponent"),
        ("2 2 2/2 3 2/2 2 64", "\"3\" is not a tile"),
        ("Score: 4\n2 2 2\n2 x 2\n2 2 2", "\"x\" is not a tile"),
        ("NaN 0 2\n0 0 0\n2 2 4", "\"NaN\" is not a tile"),
        (r#"{"board": [[NaN,0,2],[0,0,0],[2,2,4]]}"#, "\"NaN\" is not a tile"),
        ("Move 1000", "no board, game or log"),
        ("2 0 0 0\n0 0 0 4\n\u{1B}2 2 0 0\n0 0 x 4", "\"x\" is not a tile"),
        (r#"{"id": "12345678"}"#, "no board was found"),
        (r#"{"board": [[2,0,0],[0,0],[0,0,0]], "last": [[2,0,0],[0,0,0],[0,0,0]]}"#, "row 2 has 2 squares"),
        (r#"{"before": "110000000", "board": "200000001"}"#, "it holds 2 positions"),
        (r#"{"grid": {"cells": [[{"value": "x"}]]}}"#, "a damaged save"),
        ("2 0 0 0\n0 0 0 0\n\n0 0 4 0\n0 0 2 2048", "it holds 2 positions"),
        ("2 2 2 2/2 2/2 2 2", "row 2 has 2 squares, but row 1 has 4"),
        ("0000/00/000", "row 2 has 2 squares"),
        ("2 2 2 2 2 2 2", "it has 7 squares"),
        ("2 0 0/0 0 0/0 0 0/0 0 2", "its board is 4×3"),
        ("2 0 0; 0 0 0; 0 0 0; 0 0 2", "its board is 4×3"),
        ("8192 4096 2048 1024", "it is one row"),
        ("[512, 256, 128]", "it is one row"),
        ("inf,0,0\n0,0,0\n0,0,2", "\"inf\" is not a tile"),
        (",,,\n,,,", "it is empty"),
        ("2048 1024", "it is one row"),
        ("512\n256\n128", "its board is 3×1"),
        ("nonsense", "no board, game or log"),
        ("game.ron", "no board, game or log"),
        ("[[2,0,0,0],[0,0,0,0],", "cut short"),
        ("4 4\n2 0 0 0\n0 0 0 0\n", "cut short"),
        ("110000000\n220000000", "it holds 2 positions"),
        ("4x4-1_00000g", "it is a game"),
        ("9223372036854775808 0 0/0 0 0/0 0 0", "too large"),
        (&"0".repeat(20_000), "far too long"),
    ] {
        let message = parse(text).map_or_else(|error| bad_position(&error), |board| write(&board));
        assert!(message.contains(cause), "{text:?} gave {message:?}");
    }
}

#[test]
fn text_that_could_be_two_boards_is_refused_with_both() {
    for (text, boards) in [
        ("2,4,8,\n4,8,2,\n2,4,8,", "123023101230 or 123231123"),
        ("| | | | |\n|--|--|--|--|\n|2| | | |\n| | | | |\n| | | |4|", "0000100000000002 or 100000000002"),
        ("[0100002102531479]", "0100002102531479 or 9741352012000010"),
        ("best: [0100002102531479]\nscore: 4", "0100002102531479 or 9741352012000010"),
        (r#"{"board": "[0100002102531479]"}"#, "0100002102531479 or 9741352012000010"),
        ("2,,0,4\n0,2,,4\n2,0,,4", "100201021002 or 102012102"),
        // Standard input would end the grid at the blank line.
        ("2 0 0 0\n0 0 0 0\n0 0 0 0\n\n0 0 0 4", "1000000000000002 or 100000000000"),
        ("0x1000000000001b", "001000000000001b or 0 8589934592 2 0/"),
    ] {
        let message = bad_position(&parse(text).unwrap_err());
        assert!(message.contains(&format!("could be two boards, {boards}")), "{message}");
    }
}

#[test]
fn what_is_wrong_with_a_replay_is_named() {
    for (text, cause) in [
        ("hello", "header"),
        ("4x3-1_000", "its board is 4×3"),
        ("replay_2x2  ", "its board is 2×2"),
        ("replay_fib_ !", "Fibonacci"),
        ("4x4-1_00000g\n4x4-1_00000g\n", "it holds 2 games"),
        ("4x4-1_00000g0", "it is cut short"),
        ("4x4-1_00000g010", "move 1 is illegal: nothing can slide up"),
        ("4x4-1_00000g!", "move 1 is unreadable: \"!\""),
        ("4x4-1_00000g071", "move 1 has its new tile off the board"),
        ("4x4-1_00000g009", "move 1 has a new tile that is neither a 2 nor a 4"),
        ("4x4-1_000000", "its start is unreadable"),
    ] {
        let message = verse(&formats::verse::read(text).unwrap_err());
        assert!(message.contains(cause), "{text:?} gave {message:?}");
    }
    assert!(game_file(&formats::verse::StartsFromPosition.into()).contains(".ron"));
}

#[test]
fn a_limit_is_named_with_its_size() {
    assert_eq!(fault(&Fault::TooDeep), "it is nested deeper than the limit of 128 levels");
    assert_eq!(fault(&Fault::TooLarge { mib: 64 }), "it is larger than the limit of 64 MiB");
}

proptest! {
    #![proptest_config(rules::testing::seeded(256))]

    #[test]
    fn a_cause_that_quotes_its_input_is_one_line(
        text in "[0-9a-zX ./,;|\t\n_é·\\[\\]-]{0,60}|(3x3-1_|6x6-_|replay_|replay:3x3|\\(format: \")[ -~À-ÿ\n]{0,30}"
    ) {
        let quoting = [
            Fault::OtherFormat { found: text.clone(), expected: "twenty48 game" }.into(),
            Fault::Step(formats::steps::StepError { number: 1, word: text.clone() }).into(),
            InputError::Next(NextError::Variant(text.clone())).into(),
        ];
        let refusals = store::game_file::parse(text.as_bytes()).err().into_iter().chain(quoting);
        let causes = refusals.map(|error| game_file(&error)).chain(parse(&text).err().as_ref().map(bad_position));
        prop_assert!(!causes.collect::<String>().contains('\n'));
    }
}
