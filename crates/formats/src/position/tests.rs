use std::io::{self, BufReader, Read};

use proptest::prelude::*;
use rules::testing::{any_board, seeded};

use super::*;

mod surroundings;

fn streamed(text: &str) -> Vec<String> {
    read_lines(text.as_bytes())
        .map(|board| board.map_or_else(|error| format!("{error:?}"), |board| write(&board)))
        .collect()
}

fn assert_reads(text: &str, position: &str) {
    assert_eq!(parse(text).map(|board| write(&board)).as_deref(), Ok(position), "{text:?}");
    assert_eq!(streamed(text), [position], "{text:?} as a stream");
}

#[test]
fn every_way_of_writing_a_position_reads_the_same() {
    for text in [
        "100000000020001b",
        " 100000000020001B\r\n",
        "0x100000000020001b",
        "0X1000 0000 0020 001B",
        "1000/0000/0020/001b",
        "1000\r\n0000\r\n0020\r\n001b\r\n",
        "1... .... ..2. ..1b",
        "\u{FEFF}\"100000000020001b\"",
        "[\"1000\", \"0000\", \"0020\", \"001b\"]",
        "2 0 0 0 0 0 0 0 0 0 4 0 0 0 2 2048",
        "2 . . . / _ _ _ _ / - - 4 - / 0 0 2 2048",
        "2,0,0,0\n0,0,0,0\n0,0,4,0\n0,0,2,2048\n",
        "2, 0, 0, 0,\n0, 0, 0, 0,\n0, 0, 4, 0,\n0, 0, 2, 2048",
        "2\t0\t0\t0\r\n0\t0\t0\t0\r\n0\t0\t4\t0\r\n0\t0\t2\t2048",
        "2\t\t\t\r\n\t\t\t\r\n\t\t4\t\r\n\t\t2\t2,048\r\n",
        "\"2\",\"\",\"\",\"\"\n\"\",\"\",\"\",\"\"\n\"\",\"\",\"4\",\"\"\n\"\",\"\",\"2\",\"2,048\"",
        "2\u{A0}0 0 0/0 0 0 0/0 0 4 0/0 0 2 2048",
        "２，０，０，０\n０，０，０，０\n０，０，４，０\n０，０，２，２０４８",
        "2E+00,0,0,0\n0,0,0,0\n0,0,4,0\n0,0,2,2.048E+03",
        "2 - - -\r- - - -\r- - 4 -\r- - 2 2k\r",
        "```text\n2 0 0 0\n0 0 0 0\n0 0 4 0\n0 0 2 2048\n```\n",
        "[[2, 0, 0, 0], [0, 0, 0, 0], [0, 0, 4, 0], [0, 0, 2, 2048]]",
        "[[2, 0, 0, 0], [0, 0, 0, 0],\n [0, 0, 4, 0], [0, 0, 2, 2048]]",
        "[2, None, None, None]\n[None, None, None, None]\n[None, None, 4, None]\n[None, None, 2, 2048]",
        "array([[2., 0., 0., 0.],\n       [0., 0., 0., 0.],\n       [0., 0., 4., 0.],\n       [0., 0., 2., 2.048e+03]], dtype=float32)",
        "{{1,0,0,0},{0,0,0,0},{0,0,2,0},{0,0,1,11}}",
        "[2 0 0 0; 0 0 0 0; 0 0 4 0; 0 0 2 2048]",
        "┌─┬─┬─┬────┐\n│2│ │ │    │\n├─┼─┼─┼────┤\n│ │ │ │    │\n├─┼─┼─┼────┤\n│ │ │4│    │\n├─┼─┼─┼────┤\n│ │ │2│2048│\n└─┴─┴─┴────┘\n",
        "2 |  |  |\n--+--+--+--\n  |  |  |\n--+--+--+--\n  |  |4 |\n--+--+--+--\n  |  |2 |2048",
        "| 2 | | | |\n|---|---|---|---|\n| | | | |\n| | | 4 | |\n| | | 2 | 2048 |",
        "| | | | |\n|:-:|:-:|:-:|:-:|\n| 2 | | | |\n| | | | |\n| | | 4 | |\n| | | 2 | 2048 |",
        "| A | B | C | D |\n|-|-|-|-|\n| 2 | | | |\n| | | | |\n| | | 4 | |\n| | | 2 | 2048 |",
        "| 2 | - | - | - |\n| - | - | - | - |\n| - | - | 4 | - |\n| - | - | 2 | 2048 |",
        "4 4\n2 0 0 0\n0 0 0 0\n0 0 4 0\n0 0 2 2048\n12345678\n",
        "2,0,0,0,\n0,0,0,0,\n0,0,4,0,\n0,0,2,2048,",
        "*************\n* 2 0 0 0 *\n* 0 0 0 0 *\n* 0 0 4 0 *\n* 0 0 2 2048 *\n*************",
        "/-----\\\n#2# # # #\n#########\n# # # # #\n#########\n# # #4# #\n#########\n# # #2#2048#\n\\-----/",
        "[2][ ][ ][    ]\n[ ][ ][ ][    ]\n[ ][ ][4][    ]\n[ ][ ][2][2048]",
        "> \u{1B}[1;33m2\u{1B}[0m • • •\n> • • • •\n> • • 4 •\n> • • 2 2048",
        ",0,1,2,3\n0,2,0,0,0\n1,0,0,0,0\n2,0,0,4,0\n3,0,0,2,2048",
        "   1  2  3  4\n1  1  0  0  0\n2  0  0  0  0\n3  0  0  2  0\n4  0  0  1  11",
        r#""2 0 0 0\n0 0 0 0\n0 0 4 0\n0 0 2 2048""#,
        r#"{"id": "12345678", "hash": "0x7ffd12", "url": "https://example.org", "position": "100000000020001b"}"#,
        r#"{"a": {"b": [[1,0,0,0],[0,0,0,0],[0,0,2,0],[0,0,1,11]]}, "moves": [0,1,2,3,0,1,2,3], "c": "100000000020001b"}"#,
        "[{\n \"score\": 4,\n \"cells\": [2,0,0,0,0,0,0,0,\n\n0,0,4,0,0,0,2,2048]\n}]",
        r#"{"board": [[2,NaN,NaN,NaN],[NaN,NaN,NaN,NaN],[NaN,NaN,4,NaN],[NaN,NaN,2,2048]]}"#,
        "2.0 NaN NaN NaN\nNaN NaN NaN NaN\nNaN NaN 4.0 NaN\nNaN NaN 2.0 2048.0",
        r#"{"board": [[1,0,0,0],[0,0,0,0],[0,0,2,0],[0,0,1,11]], "values": [-Infinity, NaN, 0.5, 1]}"#,
        "2 ---- ---- ----\n---- ---- ---- ----\n---- ---- 4 ----\n---- ---- 2 2048",
        "2\t \t \t \n \t \t \t \n \t \t4\t \n \t \t2\t2048",
        "See <https://2048verse.com/p/100000000020001b?from=chat>",
    ] {
        assert_reads(text, "100000000020001b");
    }
}

#[test]
fn eight_squares_are_two_rows_and_twelve_are_three() {
    for text in ["23451679", "2345/1679", "4 8 16 32\n2 64 128 512", "4,8,16,32,2,64,128,512,", "[[2,3,4,5],[1,6,7,9]]"]
    {
        assert_reads(text, "23451679");
    }
    assert_reads("2\t4\t8\t16\n4\t8\t2\t4\n\t\t\t\n", "123423120000");
    assert_reads("2,0,0,\n0,0,0,\n0,0,4,", "100000002");
    assert_reads("2\t4\t8\t\t\n4\t8\t2\t\t\n2\t4\t8\t\t\n\t\t\t\t\n\t\t\t\t", "1230023100123000000000000");
    assert_reads("2,4,8,\n4,8,2,\n2,4,8,\n,,,", "1230231012300000");
    assert_eq!(parse("1024/2048").map(|board| board.shape()), Ok(Shape::TwoByFour));
}

#[test]
fn numbers_are_exponents_only_if_they_cannot_be_tiles() {
    assert_reads("2 4 8/0 0 0/0 0 0", "123000000");
    assert_reads("2 4 8/1 0 0/0 0 0", "248100000");
    assert_reads("64K 65k 131K/1M 0 0/0 0 0", "gghk00000");
}

#[test]
fn a_board_may_start_with_an_empty_square_and_exponent_x() {
    let text = format!("0x{}", "0".repeat(34));
    assert_eq!(parse(&text).unwrap().exponents()[1], 33);
    assert_eq!(parse(&format!("0x{text}")), parse(&text));
    assert_eq!(parse_stored("0x0000000").unwrap().exponents()[1], 33);
}

#[test]
fn a_grid_ends_at_a_blank_line_at_the_end_or_when_it_is_square() {
    let text =
        "2 0 0\n0 0 0\n0 0 4\n2 0 0 0\n0 0 0 4\n\n110000000\n2 0 0 0\n0 0 0 0\n0 0 0 4\n110000000\n4 0 0 0\n0 0 0 4";
    assert_eq!(streamed(text), ["100000002", "10000002", "110000000", "100000000002", "110000000", "20000002"]);
    assert_eq!(streamed("2,0,0\n0,0,0\n0,0,4\n,,,\n,,,\n"), ["100000002"]);
    let refused = streamed("110000000\n512 256 128\n");
    assert!(["line: 2", "512 256 128", "cause: Row"].iter().all(|part| refused[1].contains(part)), "{refused:?}");
}

#[test]
fn a_square_that_may_be_the_top_of_a_larger_board_waits_for_its_end() {
    assert_reads("256,64,8,\n32,16,4,\n4,2,0,\n2,0,0,\n", "8630542021001000");
    assert_reads("\t2\t0\t0\n\t0\t0\t0\n\t0\t0\t0\n\t0\t0\t4", "0100000000000002");
    assert_reads("256,64,8,\n32,16,4,\n4,2,0,\n2,0,0,\n,,,\n,,,\n", "8630542021001000");
    assert_reads(&"2;0;0;0;\n".repeat(5), &"10000".repeat(5));
    assert_reads("| | | |\n|--|--|--|\n|2| | |\n| | | |\n| | |4|", "100000002");
    assert_eq!(streamed(&"2,0,0,\n2,0,0,\n2,0,0,\n\n".repeat(25)), ["100100100"; 25]);
    assert_eq!(streamed(&"2,0,0,\n".repeat(8)), ["1000100010001000"; 2]);
}

#[test]
fn an_answer_does_not_wait_for_more_input() {
    struct Silence;
    impl Read for Silence {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waited")
        }
    }
    for text in [
        "23451679\n",
        "2 0 0\n0 0 0\n0 0 4\n",
        "[[2,0,0,0],\n[0,0,0,4]]\n",
        "{\"board\": \"23451679\"}\n",
        "nonsense\n",
        "not a board\n\n",
    ] {
        assert!(read_lines(BufReader::new(text.as_bytes().chain(Silence))).next().is_some());
    }
}

/// A board's tiles between separators, with `empty` for an empty square.
fn laid_out(board: &Board, [start, between, end, empty]: [&str; 4]) -> String {
    let face = |square| board.tile(square).map_or(empty.to_owned(), |tile| tile.to_string());
    let faces: Vec<_> = board.shape().squares().map(face).collect();
    faces.chunks(board.shape().columns()).map(|row| format!("{start}{}{end}", row.join(between))).collect()
}

const LAYOUTS: [[&str; 4]; 8] = [
    ["", " ", "\n", "0"],
    ["  ", "  ", "\r\n", "."],
    ["", ", ", ",\n", "0"],
    ["[", ", ", "]\n", "null"],
    ["| ", " | ", " |\n+----+----+----+---------\n", ""],
    ["│", "│", "│\n", " "],
    ["", "\t", "\r\n", ""],
    ["", ";", "\n", ""],
];

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn written_positions_read_back(board in any_board(37)) {
        prop_assert_eq!(parse(&write(&board)), Ok(board));
    }

    #[test]
    fn no_layout_gives_another_board(board in any_board(17), layout in prop::sample::select(&LAYOUTS[..])) {
        prop_assume!(board.biggest_tile().is_some());
        let text = laid_out(&board, layout);
        match parse(&text) {
            Err(PositionError::Ambiguous(first, second)) => prop_assert!([*first, *second].contains(&board)),
            read => {
                prop_assert_eq!(read, Ok(board), "{}", text);
                prop_assert_eq!(streamed(&format!("{text}\n{text}")), [write(&board), write(&board)], "{}", text);
            }
        }
    }

    #[test]
    fn any_text_gives_a_board_or_one_line(text in "[0-9a-zX ./,;|\t\n_é·\\[\\]-]{0,60}|[0248 ,|\t\n-]{0,60}") {
        if let Ok(board) = parse(&text) {
            prop_assert_eq!(parse(&write(&board)), Ok(board));
        }
        prop_assert!(streamed(&text).iter().all(|answer| !answer.contains('\n')));
    }
}
