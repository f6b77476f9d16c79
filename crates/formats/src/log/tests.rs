//! Games are written down as programs do it, and must come back with the same boards.

use proptest::prelude::*;
use rules::testing::{any_shape, board_of, random_game, seeded};
use rules::{Board, Game, Opening, Shape, Tile, Turn};

use super::LogError;
use crate::input::{self, Input, InputError};
use crate::position;

fn boards(game: &Game) -> Vec<Board> {
    (0..=game.moves()).map(|moves| game.standing_after(moves).board).collect()
}

fn tiles(board: &Board) -> Vec<u64> {
    board.shape().squares().map(|square| board.tile(square).map_or(0, Tile::value)).collect()
}

fn rows(board: &Board) -> Vec<Vec<u64>> {
    tiles(board).chunks(board.shape().columns()).map(<[_]>::to_vec).collect()
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}

fn grid(board: &Board, row: impl Fn(Vec<u64>) -> String, separator: &str) -> String {
    joined(rows(board).into_iter().map(row), separator)
}

fn or_blank(tile: u64) -> String {
    if tile == 0 { String::new() } else { tile.to_string() }
}

fn read(text: &str) -> Result<Vec<Vec<Board>>, InputError> {
    match input::read(text.as_bytes())? {
        Input::Log(games) => Ok(games.iter().map(boards).collect()),
        other => panic!("{other:?} from {text}"),
    }
}

/// Each writes a board, given its number in the game.
const BOARD_STYLES: [fn(usize, &Board) -> String; 20] = [
    |_, board| format!("{},up\n", joined(tiles(board), ",")),
    |_, board| format!("Next:\n{}\n\n", grid(board, |row| joined(row, "  "), "\n\n\n")),
    |_, board| format!("{}\n\n\n", grid(board, |row| joined(row, " "), "\n\n")),
    |number, board| format!("{number};0,5;{};2\r\n", joined(board.exponents(), ";")),
    |number, board| format!("{number}\t{}\t\n\n", joined(tiles(board).into_iter().map(or_blank), "\t")),
    |number, board| format!("s7,\"Ann, B\",{number},2025-08-01T04:21:59.036Z,\"{}\",0\n", joined(tiles(board), ",")),
    |number, board| format!("{number};{};{};1\n", joined(tiles(board), ","), ["215", "2\u{A0}481"][number % 2]),
    |number, board| format!("{number},\"[{}]\",3\n", grid(board, |row| format!("[{}]", joined(row, " ")), "\n ")),
    |number, board| format!("{number} {} {} Left [0]\n", 4 * number, joined(tiles(board), " ")),
    |number, board| format!("{} {} 1\n", "2 ".repeat(number % 3), joined(tiles(board), " ")),
    |number, board| format!("Move {number} board {} legal {}\n", joined(tiles(board), " "), "1 ".repeat(number % 3)),
    |number, board| format!("{{\"legal\":{:?},\"board\":{:?},\"q\":[0.5]}}\n", vec![1; number % 4], rows(board)),
    |_, board| {
        format!(
            "{{'state': array({:?}), 'done': False}}\n",
            Vec::from_iter(tiles(board).iter().map(|&tile| tile as f32))
        )
    },
    |_, board| format!("[{}]\n", joined(tiles(board).iter().map(|tile| format!("np.int64({tile})")), ", ")),
    |_, board| {
        let fields = tiles(board).into_iter().enumerate().map(|(square, tile)| format!("\"{square}\": \"{tile}\""));
        format!("{{\n\"score\": 8,\n{}\n}},\n", joined(fields, ",\n"))
    },
    |number, board| format!("{{\"n\":{number},\"grid\":\"{}\"}}\n", grid(board, |row| joined(row, " "), "\\n")),
    |number, board| format!("move {number} {} left\n", position::write(board)),
    |_, board| format!("{}\n\n", grid(board, |row| joined(row, "\t"), "\n")),
    |_, board| format!("{}\n", grid(board, |row| joined(row, " ").replace(" 0", " ."), "\n")),
    |number, board| {
        let row = |row: Vec<u64>| format!("| {} |\n", joined(row.into_iter().map(or_blank), " | "));
        format!("\u{1B}[2JScore: {number}\n+---+---+\n{}+---+---+\n", grid(board, row, "+---+---+\n"))
    },
];

const TURN_STYLES: [fn(&Turn) -> String; 6] = [
    |turn| format!("{},2,{},{}\n", joined(tiles(&turn.before), ","), turn.points, joined(tiles(&turn.after), ",")),
    |turn| format!("\"{:?}\",left,\"{:?}\"\n", tiles(&turn.after), tiles(&turn.before)),
    |turn| format!("{{\"before\":{:?},\"move\":0,\"after\":{:?}}},", rows(&turn.before), rows(&turn.after)),
    |turn| format!("{{\"next_state\":{:?},\"state\":{:?}}}\n", turn.after.exponents(), turn.before.exponents()),
    |turn| format!("({:?}, 3, 0.0, {:?}, False)\n", tiles(&turn.before), tiles(&turn.after)),
    |turn| {
        let slid = turn.before.slide(turn.direction).unwrap().board;
        format!("{:?}\n{:?}\n{:?}\n", rows(&turn.before), rows(&slid), rows(&turn.after))
    },
];

fn written(game: &Game, style: fn(usize, &Board) -> String) -> String {
    boards(game).iter().enumerate().map(|(number, board)| style(number, board)).collect()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_style_gives_its_games_back(shape in any_shape(), seed: u32, lengths in prop::collection::vec(12..50usize, 1..3)) {
        let games = Vec::from_iter((seed.into()..).zip(lengths).map(|(seed, moves)| random_game(shape, seed, moves)));
        let by_board = BOARD_STYLES.map(|style| String::from_iter(games.iter().map(|game| written(game, style))));
        let turns = || games.iter().flat_map(|game| game.turns_from(0));
        let by_turn = TURN_STYLES.map(|style| String::from_iter(turns().map(|turn| style(&turn))));
        for text in by_board.iter().chain(&by_turn) {
            prop_assert_eq!(read(text), Ok(games.iter().map(boards).collect()), "{}", text);
        }
    }

    #[test]
    fn a_missing_or_damaged_line_is_named(seed: u64, line in 2..30usize, slip in prop::sample::select(&["x", "3", "1024"][..])) {
        let text = written(&random_game(Shape::Four, seed, 40), BOARD_STYLES[0]);
        let mut lines = Vec::from_iter(text.lines().map(str::to_owned));
        let broken = Err(InputError::Log(LogError::Break { line, game: 1, number: line - 1 }));
        lines[line - 1] = format!("{slip},{}", lines[line - 1].split_once(',').unwrap().1);
        let word = Err(LogError::Word { line, text: slip.to_owned() }.into());
        prop_assert_eq!(&read(&lines.join("\n")), if slip == "x" { &word } else { &broken });
        lines.drain(line - 1..line + 1);
        prop_assert_eq!(&read(&lines.join("\n")), &broken);
    }

    #[test]
    fn unrelated_boards_are_no_log(boards in prop::collection::vec(board_of(Shape::Four, 6), 2..40)) {
        for style in BOARD_STYLES {
            let text = String::from_iter(boards.iter().map(|board| style(1, board)));
            prop_assert_eq!(super::read(&text), None, "{}", text);
        }
    }
}

#[test]
fn headings_repeats_and_summaries_are_passed_over() {
    let game = random_game(Shape::Four, 1, 30);
    let twice = written(&game, |_, board| format!("{}\n", joined(board.exponents(), ",")).repeat(2));
    let text = format!("My run{1}\n\n{0}\n{twice}{1}\nfinal score,120\n", joined(0..16, ","), ",".repeat(15));
    assert_eq!(read(&text), Ok(vec![boards(&game)]));
}

#[test]
fn a_game_from_two_tiles_is_dealt_and_any_other_starts_from_its_position() {
    let text = written(&random_game(Shape::Four, 1, 30), BOARD_STYLES[0]);
    let opening = |text: &str| super::read(text).unwrap().unwrap()[0].opening();
    assert!(matches!(opening(&text), Opening::Dealt(..)));
    assert!(matches!(opening(&joined(text.lines().skip(9), "\n")), Opening::Position(_)));
}

#[test]
fn games_that_are_logged_from_their_first_move_on_are_told_apart() {
    let games = [1, 2, 3].map(|seed| boards(&random_game(Shape::Four, seed, 25)).split_off(1));
    let text = String::from_iter(games.iter().flatten().map(|board| BOARD_STYLES[0](0, board)));
    assert_eq!(read(&text), Ok(games.to_vec()));
}

#[test]
fn a_first_board_under_its_own_name_counts_and_a_last_one_out_of_order_does_not() {
    let all = boards(&random_game(Shape::Four, 5, 30));
    let moves = |boards: &[Board]| joined(boards.iter().map(|board| format!("{{\"board\":{:?}}}", rows(board))), ",");
    let with_first = format!("{{\"initial\":{:?},\"moves\":[{}]}}", rows(&all[0]), moves(&all[1..]));
    let with_last = format!("{{\"final\":{:?},\"moves\":[{}]}}", rows(&all[30]), moves(&all));
    for text in [with_first, with_last] {
        assert_eq!(read(&text), Ok(vec![all.clone()]));
    }
}

#[test]
fn damage_in_one_board_of_a_pair_is_not_hidden_by_the_other() {
    let game = random_game(Shape::Four, 2, 30);
    let mut turns = Vec::from_iter(game.turns_from(0));
    turns[19].after = turns[25].after;
    let text = String::from_iter(turns.iter().map(TURN_STYLES[0]));
    assert_eq!(read(&format!("\n\n{text}")), Err(LogError::Break { line: 22, game: 1, number: 20 }.into()));
}

#[test]
fn a_word_in_the_first_or_last_board_does_not_cost_its_move_in_silence() {
    let all = boards(&random_game(Shape::Four, 2, 30));
    let styles: [fn(String) -> String; 3] = [
        |squares| format!("{squares},up\n"),
        |squares| squares.replace(',', " ") + "\n",
        |squares| format!("{{\"board\":[{squares}]}}\n"),
    ];
    for (style, line, square) in styles.into_iter().flat_map(|style| [(style, 1, 0), (style, 1, 6), (style, 31, 15)]) {
        let record = |(number, board): (usize, &Board)| {
            let word = |(place, tile): (usize, u64)| {
                if (number, place) == (line, square) { "n/a".to_owned() } else { tile.to_string() }
            };
            style(joined(tiles(board).into_iter().enumerate().map(word), ","))
        };
        let text = String::from_iter((1..).zip(&all).map(record));
        assert_eq!(read(&text), Err(LogError::Word { line, text: "n/a".to_owned() }.into()), "{text}");
    }
}

#[test]
fn a_record_with_too_many_numbers_names_the_limit() {
    let styles: [fn(&Board, &str) -> String; 3] = [
        |board, more| format!("{},{more}\n", joined(tiles(board), ",")),
        |board, more| format!("{} {}\n", joined(tiles(board), " "), more.replace(',', " ")),
        |board, more| format!("[{},{more}],", joined(tiles(board), ",")),
    ];
    let boards = boards(&random_game(Shape::Four, 1, 12));
    for style in styles {
        let log = |numbers: usize| {
            let more = joined(vec!["0.5"; numbers - 16], ",");
            read(&String::from_iter(boards.iter().map(|board| style(board, &more))))
        };
        assert_eq!(log(1024), Ok(vec![boards.clone()]));
        assert_eq!(log(1100), Err(LogError::TooManyNumbers { line: 1 }.into()));
    }
    assert_eq!(read(&"12345 ".repeat(3000)), Err(InputError::Position(position::PositionError::NoBoard)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_table_that_we_write_is_read_again(shape in any_shape(), seed: u64, moves in prop_oneof![0..6usize, 6..90usize]) {
        let game = random_game(shape, seed, moves);
        match super::write(&game) {
            Ok(table) => prop_assert_eq!(read(&table), Ok(vec![boards(&game)]), "{}", table),
            Err(_) => prop_assert!(game.moves() < 3),
        }
    }
}

#[test]
fn parts_of_a_nearly_empty_board_are_no_boards_before_and_after() {
    for (shape, seed, moves) in
        [(Shape::Five, 1_214_208_382_495_096_909, 1), (Shape::Six, 8_730_343_446_270_535_570, 3)]
    {
        let game = random_game(shape, seed, moves);
        assert_eq!(read(&super::write(&game).unwrap()), Ok(vec![boards(&game)]));
    }
}
