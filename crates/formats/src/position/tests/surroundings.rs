//! Boards among other lines, and the agreement of the routes by which a text can come.

use proptest::sample::{Index, select};
use rules::testing::board;

use super::*;
use crate::input::{self, Input};

/// A grid's top, each row's start, separator and end, what stands between rows, its bottom, and an empty square.
const FRAMES: [[&str; 7]; 14] = [
    ["", "", " ", "", "", "", "0"],
    ["", "   ", "   ", "", "\n\n", "", "·"],
    ["", "", ",", ",", "", "", "0"],
    ["", "", ";", "", "", "", ""],
    ["", "", "\t", "\r", "", "", ""],
    ["+-------+\n", "|", " ", "|", "", "+-------+\n", "."],
    ["╭───────╮\n", "│", "┆", "│", "├┄┄┄┄┄┄┄┤\n", "╰───────╯\n", " "],
    ["#########\n", "# ", " # ", " #", "#########\n", "#########\n", ""],
    ["*********\n*       *\n", "* ", " ", " *", "", "*       *\n*********\n", "_"],
    [".-------.\n", "| ", " | ", " |", "", "'-------'\n", "0"],
    ["", "[", "][", "]", "", "", "  "],
    ["", "[", ", ", "]", "", "", "None"],
    ["board = [\n", " [", ", ", "],", "", "]\n", "0"],
    ["{\"turn\": 3, \"b\": [\n", "[", ",", "]", ",\n", "]}\n", "null"],
];

const CAPTIONS: [&str; 14] = [
    "",
    "\n",
    "Score: 4800   Best: 12,000\n",
    "mygame      4800 pts\n\n",
    "Move 1000\n",
    "Game over!\n",
    "=== Position of the day ===\n",
    "Moves: left, up, up, right\n",
    "Moves: [0, 1, 2, 3, 3, 1, 0, 2]\n",
    "1. left 2. up 3. down 4. left\n",
    "arrows move, q quits\n",
    "Seed: 20261226 [easy]\n",
    "https://play2048.co/\n",
    "得分：4800\n",
];

fn framed(board: &Board, [top, start, between, end, rule, bottom, empty]: [&str; 7]) -> String {
    let rows = laid_out(board, [start, between, &format!("{end}\n"), empty]);
    format!("{top}{}{bottom}", Vec::from_iter(rows.split_inclusive('\n')).join(rule))
}

/// What a file or a paste gives, what an argument gives, and what standard input answers before it stops.
fn by_every_route(text: &str) -> Vec<Board> {
    let file = input::read(text.as_bytes()).ok().and_then(|input| match input {
        Input::Position(board) => Some(board),
        _ => None,
    });
    assert_eq!(file, parse(text).ok(), "{text:?}");
    file.into_iter().chain(read_lines(text.as_bytes()).map_while(Result::ok)).collect()
}

#[test]
fn a_board_is_found_among_other_lines() {
    for text in [
        "2048\n4800\nJoin the tiles!\n2 0 0 0\n0 0 0 0\n0 0 4 0\n0 0 2 2048\n4800",
        "--- 2048 ---\n2 0 0 0\n0 0 0 0\n0 0 4 0\n0 0 2 2048",
        "// Score: 4\n2 0 0 0\n0 0 0 0\n0 0 4 0\n0 0 2 2048",
        "2 0 0 0  Score: 4\n0 0 0 0\n0 0 4 0\n0 0 2 2048",
        "a,b,c,d\n2,,,\n,,,\n,,4,\n,,2,2048",
        "Game\n1000\n0000\n0020\n001b\nYour move?",
        "Board: 2 0 0 0\n0 0 0 0\n0 0 4 0\n0 0 2 2048",
        "Position: 1000/0000/0020/001b\nScore: 12345678",
        "What now in 100000000020001b?",
        "Move 12: [[2,0,0,0],[0,0,0,0],[0,0,4,0],[0,0,2,2048]] score 4 of 8",
        "{'turn': 4, 'board': [[2,0,0,0],[0,0,0,0],[0,0,4,0],[0,0,2,2048]], 'best': 16 }",
        "Sent:\n{\"position\": \"100000000020001b\"}\nWaiting",
        "Look at this\nhttps://2048verse.com/p/100000000020001b\nand https://example.org",
        r#""Score: 4\n2 0 0 0\n0 0 0 0\n0 0 4 0\n0 0 2 2048""#,
        "+----------+\n|2 . .    .|  Score: 4\n|. . .    .|  Best 8\n|. . 4    .|\n|. . 2 2048|\n+----------+ q quits",
        "+----------+\n| Score: 4 |\n+----------+\n|2| | |    |\n| | | |    |\n| | |4|    |\n| | |2|2048|\n+----------+",
    ] {
        assert_eq!(parse(text), Ok(board("100000000020001b")), "{text}");
    }
    assert_eq!(parse("Board: 110000000"), Ok(board("110000000")));
}

#[test]
fn cells_may_be_several_lines_high() {
    for position in ["010000200", "10000002", "1000000000200010", "0000000000200000"] {
        let board = board(position);
        let (room, floor) =
            ("|  ".repeat(board.shape().columns()) + "|\n", "|__".repeat(board.shape().columns()) + "|\n");
        let three_high = laid_out(&board, [&format!("{room}|"), "|", &format!("|\n{room}+--+--+--+\n"), " "]);
        let two_high = laid_out(&board, [&format!("{room}|"), "|", &format!("|\n{floor}"), " "]);
        for text in [format!("+--+--+--+\n{three_high}"), " __".repeat(board.shape().columns()) + "\n" + &two_high] {
            assert_eq!(parse(&format!("Score: 4\n{text}")), Ok(board), "{text}");
            assert!(by_every_route(&text).iter().all(|&read| read == board), "{text}");
        }
    }
}

#[test]
fn nothing_that_may_be_part_of_a_board_is_passed_over() {
    for text in [
        // A row that is damaged or cut short would leave a smaller board.
        "Title\n2 0 0 0\n0 0 0 0\n0 0 4 0\n0 O 2 4",
        "Title\n2 0 0 0\n0 0 0 0\n0 0 4 0\n2",
        "2 4 8 16\n4 8 16 32\n2 4 8 16\nx x x x",
        "2 4 8 16\n4 8 16 32\n2 4 8 16\n* * * *",
        "2,4,8,16\n4,8,16,32\n2,4,NA,NA\nNA,NA,NA,NA",
        "Title\n2 4 8\n4 8 16\n2 4   8\n2",
        "Title\n2,4,0,\n4,8,0,\n2,4,8,\n2,x,0,",
        "Title\n1000\n0000\n0020\n00?1",
        "Title\n{\n\"board\": [\n[2,0,0,0],\n[0,0,0,0],\n",
        // There is another board, whole or damaged.
        "First\n2 0 0\n0 0 0\n0 0 4\nSecond\n2 0 0\n0 0 0\n0 4 4",
        "First\n2 0 0\n0 0 0\n0 0 4\nSecond\n2 0 0\n0 x 0\n0 4 4",
        "Title\n[[2,0,0],[0,0,0],[0,0,4]]\n000000000000001b",
        "https://2048verse.com/p/110000000\nor\n2 0 0\n0 0 0\n0 0 4",
        "2 2 4\n2 ---- 4\n2 2 4\n---- ---- 4",
        "110000000\n2200000000",
        // Logs whose last line is a bare board.
        "2,2,0,0,0,0,0,0,0,left\n4,0,0,0,0,0,0,0,2,",
        "110000000 left\n200000001",
        "move 1: 1100000000000000 left\nmove 2: 2000000000000001",
        // A number alone.
        "Score: 12345678",
        "Score\n4800\n1200",
    ] {
        assert!(parse(text).is_err(), "{text}\ngave {:?}", parse(text).map(|board| write(&board)));
    }
    assert_eq!(parse("One\n2 0 0 0\n0 0 0 4\nTwo\n2 0 0 0\n0 0 4 4"), Err(PositionError::Several(2)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_route_gives_the_board_that_was_drawn(
        board in any_board(17),
        frame in select(&FRAMES[..]),
        [above, below] in [select(&CAPTIONS[..]), select(&CAPTIONS[..])],
    ) {
        prop_assume!(board.biggest_tile().is_some());
        let text = format!("{above}{}{below}", framed(&board, frame));
        match parse(&text) {
            Err(PositionError::Ambiguous(first, second)) => prop_assert!([*first, *second].contains(&board), "{}", text),
            read => prop_assert_eq!(read, Ok(board), "{}", text),
        }
        prop_assert!(by_every_route(&text).iter().all(|&read| read == board), "{}", text);
    }

    #[test]
    fn the_routes_never_give_two_boards_however_the_lines_are_mixed(
        board in any_board(12),
        frame in select(&FRAMES[..]),
        edits in prop::collection::vec((any::<Index>(), any::<Index>(), 0..4u8), 1..4),
    ) {
        let text = framed(&board, frame);
        let mut lines = Vec::from_iter(text.split_inclusive('\n'));
        for (place, choice, edit) in edits {
            let place = place.index(lines.len());
            match edit {
                0 => lines.insert(place, "\n"),
                1 => lines.insert(place, *choice.get(&CAPTIONS)),
                2 => lines.insert(place, *choice.get(&lines)),
                _ => lines[place] = "",
            }
        }
        let text = lines.concat();
        if let Ok(board) = parse(&text) {
            prop_assert!(by_every_route(&text).iter().all(|&read| read == board), "{}", text);
        }
    }

    #[test]
    fn a_slip_in_a_square_never_gives_a_smaller_board(
        board in any_board(12),
        frame in select(&FRAMES[..]),
        place in any::<Index>(),
        slip in select(&["x", "?", "1O", "oops"][..]),
    ) {
        let square = *place.get(&Vec::from_iter(board.shape().squares()));
        let marked = framed(&board.with_tile(square, Some(Tile::from_exponent(20))), frame);
        let text = format!("Score: 4\n{}Your move?", marked.replace("1048576", slip));
        prop_assert!(parse(&text).is_err(), "{}", text);
    }
}
