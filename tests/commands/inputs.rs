//! What the commands read and write: positions and replays, as people and other programs have them.

use std::fs;
use std::io::Write;
use std::process::{Output, Stdio};

use proptest::prelude::*;
use rules::testing::{any_board, seeded};
use serde_json::{Value, json};

use crate::assert_refused;
use crate::support::{Program, in_tests};

fn fed(program: &Program, arguments: &[&str], input: &[u8]) -> Output {
    let mut child =
        program.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn analyse_reads_lines_however_they_were_saved() {
    let program = Program::new();
    let text = "\u{FEFF}110000000\r\n\r\n0x000000000000001B\r\n";
    for input in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let output = fed(&program, &["analyse", "--json", "--agent", "expectimax"], &input);
        let lines = String::from_utf8(output.stdout).unwrap();
        let positions: Vec<_> =
            lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["position"].clone()).collect();
        assert_eq!(positions, ["110000000", "000000000000001b"]);
    }
    let output = fed(&program, &["analyse", "--agent", "random"], b"110000000\nnonsense\n");
    assert!(String::from_utf8(output.stderr).unwrap().starts_with("twenty48: line 2: \"nonsense\" is not a position"));
}

/// The rows of a folder's `expected.tsv`, each with its file's path first.
fn samples(folder: &str) -> Vec<Vec<String>> {
    let table = fs::read_to_string(in_tests(&format!("data/{folder}/expected.tsv"))).unwrap();
    let row = |line| in_tests(&format!("data/{folder}/{line}")).split('\t').map(str::to_owned).collect();
    table.lines().skip(1).map(row).collect()
}

/// The positions that `analyse` answers for, given a text as an argument, in a file and on standard input.
fn answers_by_each_route(program: &Program, text: &str) -> [Vec<String>; 3] {
    fs::write(program.path("position.txt"), text).unwrap();
    [(Some(text), ""), (Some("position.txt"), ""), (None, text)].map(|(argument, input)| {
        let arguments = [&["analyse", "--json", "--agent", "random", "--"], argument.as_slice()].concat();
        let output = fed(program, &arguments, input.as_bytes());
        let position = |line| serde_json::from_str::<Value>(line).unwrap()["position"].as_str().unwrap().to_owned();
        str::from_utf8(&output.stdout).unwrap().lines().map(position).collect()
    })
}

#[test]
fn every_sample_gives_its_position_as_text_by_name_and_from_standard_input() {
    let (program, samples) = (Program::new(), samples("inputs"));
    assert_eq!(samples.len(), 24);
    for sample in samples {
        let [position, streamed] =
            [1, 2].map(|column| Vec::from_iter(sample.get(column).filter(|&cell| cell != "refused").cloned()));
        let answers = answers_by_each_route(&program, &fs::read_to_string(&sample[0]).unwrap());
        assert_eq!(answers, [position.clone(), position, streamed], "{}", sample[0]);
    }
    let bitboard = in_tests("data/inputs/bitboard.txt");
    assert_refused(&program, &["analyse", &bitboard], 1, "two boards, 0100002102531479 or 9741352012000010");
}

#[test]
fn a_refused_sample_is_refused_for_its_true_cause() {
    for (command, name, cause) in [
        ("analyse", "dots-and-zeros.txt", "both \".\" and 0, so 0 may be the smallest tile"),
        ("analyse", "boxed-tiles.txt", "doesn't show which squares are empty"),
        ("analyse", "trailing-comma.json", "trailing comma at line 1 column 95"),
        ("analyse", "letter-record.txt", "no board, game or log that twenty48 knows"),
        ("review", "letter-record.txt", "no board, game or log that twenty48 knows"),
        ("analyse", "value-flag.sav", "no board, game or log that twenty48 knows"),
        ("review", "value-flag.sav", "no board, game or log that twenty48 knows"),
        ("review", "tile-without-slide.csv", "a tile appeared on line 10 although nothing slid"),
        ("review", "na-log.csv", "line 1 has \"n/a\" in the place of a square"),
    ] {
        assert_refused(&Program::new(), &[command, &in_tests(&format!("data/inputs/{name}"))], 1, cause);
    }
}

#[test]
fn a_file_may_hold_many_positions_but_not_a_doubtful_one() {
    let program = Program::new();
    let two = ["10000000", "00000002"].map(str::to_owned).to_vec();
    assert_eq!(answers_by_each_route(&program, "2 0 0 0\n0 0 0 0\n\n0 0 0 0\n0 0 0 4\n"), [vec![], two.clone(), two]);
    let [argument, file, _] = answers_by_each_route(&program, "2 0 0 0\n0 0 0 0\n0 0 0 0\n\n0 0 0 4\n");
    assert_eq!([argument, file], [[""; 0]; 2]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_route_answers_for_another_board(
        board in any_board(11),
        title in prop::sample::select(&["", "Score: 12\n"][..]),
        row_end in prop::sample::select(&["\n", ",\r\n", "\n\n"][..]),
        footer in prop::sample::select(&["", "Your move?"][..]),
    ) {
        let faces = Vec::from_iter(board.shape().squares().map(|square| board.tile(square).map_or(0, rules::Tile::value).to_string()));
        let rows = String::from_iter(faces.chunks(board.shape().columns()).map(|row| row.join(",") + row_end));
        let [argument, file, streamed] = answers_by_each_route(&Program::new(), &format!("{title}{rows}{footer}"));
        let position = [formats::position::write(&board)];
        prop_assert_eq!([&argument, &file], [&position; 2]);
        prop_assert!(streamed.is_empty() || streamed == position);
    }
}

#[test]
fn rectangles_give_their_results_and_come_back_as_the_same_latin1() {
    let (program, samples) = (Program::new(), samples("rectangles"));
    assert_eq!(samples.len(), 2);
    for (sample, shape) in samples.iter().zip(["2x4", "3x4"]) {
        let [moves, score] = [1, 2].map(|column| sample[column].parse::<u64>().unwrap());
        assert_eq!(
            program.json(&["convert", &sample[0], "game.VRS"]),
            json!({ "size": null, "shape": shape, "moves": moves, "score": score, "final_position": sample[3] })
        );
        assert_eq!(fs::read(program.path("game.VRS")).unwrap(), fs::read(&sample[0]).unwrap());
    }
}

#[test]
fn a_game_and_a_position_are_each_refused_in_the_place_of_the_other() {
    let program = Program::new();
    assert_refused(&program, &["review", &in_tests("data/inputs/gnome-saved")], 1, "it is a position, not a game");
    assert_refused(&program, &["analyse", &in_tests("data/replays/3x3.vrs")], 1, "it is a game");
    assert_refused(&program, &["analyse", "game.ron"], 1, "there is no such file");
    assert_refused(&program, &["analyse", "8192 4096 2048 1024"], 1, "it is one row");
}

#[test]
fn the_sample_logs_give_their_game() {
    for log in ["csv", "json"].map(|kind| in_tests(&format!("data/inputs/game-log.{kind}"))) {
        let game = json!({ "size": 4, "shape": "4x4", "moves": 12, "score": 40, "final_position": "0232010100030000" });
        assert_eq!(Program::new().json(&["convert", &log, "game.vrs"]), game);
        assert_eq!(Program::new().json(&["review", &log])["moves"], 12);
    }
    let game = json!({ "size": 4, "shape": "4x4", "moves": 30, "score": 180, "final_position": "0000010122105422" });
    assert_eq!(Program::new().json(&["convert", &in_tests("data/inputs/spaced-rows.log"), "game.vrs"]), game);
}

#[test]
fn a_log_is_refused_where_it_breaks_and_convert_takes_one_game() {
    let (program, log) = (Program::new(), fs::read_to_string(in_tests("data/inputs/game-log.csv")).unwrap());
    fs::write(program.path("broken.csv"), log.replace("0,0,4,2,0,0,0,2,2,0,0,2,0,0,0,4,down\n", "")).unwrap();
    assert_refused(&program, &["review", "broken.csv"], 1, "the board on line 7 doesn't follow");
    fs::write(program.path("two.csv"), log.repeat(2)).unwrap();
    assert_refused(&program, &["convert", "two.csv", "game.ron"], 1, "it holds 2 games");
}

#[test]
fn a_file_of_positions_that_make_a_game_is_still_analysed() {
    let two = ["1100000000000000", "2000000000000001"].map(str::to_owned).to_vec();
    assert_eq!(answers_by_each_route(&Program::new(), &two.join("\n")), [vec![], two.clone(), two]);
}

#[test]
fn a_file_is_read_even_if_its_name_spells_a_board() {
    let program = Program::new();
    for name in ["board001.txt", "110000000"] {
        fs::write(program.path(name), "2 4 8 16\n0 0 0 0\n0 0 0 0\n0 0 0 0\n").unwrap();
        assert_eq!(program.json(&["analyse", name, "--agent", "random"])["position"], "1234000000000000");
        let games = ["autoplay", "--position", name, "--agent", "random", "--games", "1", "--max-moves", "0"];
        assert_eq!(program.json(&games)["games"][0]["biggest_tile"], 16);
    }
    assert_refused(&program, &["analyse", "board002.txt"], 1, "no such file");
    assert_refused(&program, &["autoplay", "--position", "board002.txt"], 1, "no such file");
    fs::create_dir(program.path("120000000")).unwrap();
    assert_eq!(program.json(&["analyse", "120000000", "--agent", "random"])["position"], "120000000");
}

#[test]
fn convert_writes_a_table_of_every_board_and_move_and_reads_it_again() {
    let program = Program::new();
    let summary = program.json(&["convert", &in_tests("data/replays/3x3.vrs"), "game.csv"]);
    assert_eq!(program.json(&["convert", "game.csv", "again.ron"]), summary);

    let table = fs::read_to_string(program.path("game.csv")).unwrap();
    assert!(table.starts_with("square_0,") && table.contains(",square_8,direction,points,score,move\n"), "{table}");
    let rows = Vec::from_iter(table.lines().skip(1).map(|row| Vec::from_iter(row.split(','))));
    let (last, moves) = rows.split_last().unwrap();
    let points: u64 = moves.iter().map(|row| row[10].parse::<u64>().unwrap()).sum();
    assert_eq!([json!(moves.len()), json!(points)], [summary["moves"].clone(), summary["score"].clone()]);
    assert_eq!(last[9..], ["", "", &points.to_string(), &moves.len().to_string()]);

    program.text(&["autoplay", "--agent", "random", "--games", "1", "--max-moves", "0", "--record", "."]);
    assert_refused(&program, &["convert", "1.ron", "short.csv"], 1, "too short for a log");
    assert_refused(&program, &["convert", "1.ron", "game.xlsx"], 1, ".ron, .vrs or .csv");
}

#[test]
fn what_would_steer_a_terminal_is_shown_as_text() {
    // Windows has no file with an escape in its name.
    let (program, name) =
        (Program::new(), if cfg!(windows) { "a\u{9B}\u{202E}b" } else { "a\u{1B}[2J\u{9B}\u{202E}b" });
    let [game, notes, missing] = ["games/{}.ron", "games/{}.md", "{}.ron"].map(|path| path.replace("{}", name));
    fs::create_dir(program.path("games")).unwrap();
    fs::write(program.path(&notes), "My notes.").unwrap();
    let own = ["match", "--program", &crate::programs::agent(""), "--name", name, "--games", "1", "--max-moves", "9"];
    let commands: [&[&str]; 6] = [
        &[&own[..], &["--csv", "out.csv", "--plot", "out.svg", "--record", "own"]].concat(),
        &["autoplay", "--agent", "random", "--games", "1", "--record", &notes],
        &["convert", &in_tests("data/inputs/game-log.csv"), &game],
        &["review", "games", "own"],
        &["review", &missing],
        &["review", &game, "--json"],
    ];
    let outputs = commands.map(|command| program.command(command).output().unwrap());
    assert_eq!(serde_json::from_slice::<Value>(&outputs[5].stdout).unwrap()["file"], game);
    let files = ["out.csv", "out.svg"].map(|file| fs::read(program.path(file)).unwrap());
    for bytes in outputs.map(|output| [output.stdout, output.stderr].concat()).into_iter().chain(files) {
        let text = String::from_utf8(bytes).unwrap();
        assert!(text.contains("202e") && !text.contains(['\u{1B}', '\u{9B}', '\u{202E}']), "{text:?}");
    }
}

#[test]
fn a_picture_is_a_position_wherever_one_is_named() {
    let program = Program::new();
    fs::copy(in_tests("data/pictures/3x4.jpg"), program.path("screen.txt")).unwrap();
    let answer = program.json(&["analyse", "--agent", "random", "screen.txt"]);
    assert_eq!((&answer["position"], &answer["unsure"]), (&json!("100023018643"), &json!([])));
    assert!(program.json(&["analyse", "--agent", "random", "100023018643"]).get("unsure").is_none());

    let refusal = |arguments: &[&str]| String::from_utf8(program.command(arguments).output().unwrap().stderr).unwrap();
    assert!(refusal(&["analyse", &in_tests("data/pictures/calendar.png")]).contains("no 2048 board was found"));
    assert!(refusal(&["analyse", &in_tests("data/pictures/4x5.png")]).contains("its board is 4×5"));
    assert!(refusal(&["review", "screen.txt"]).contains("it is a position, not a game"));

    let output = program.command(&["analyse", "--json", &in_tests("data/pictures/smudged.png")]).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["unsure"], json!([9]));
    assert!(String::from_utf8(output.stderr).unwrap().contains("row 3, column 2 of the picture was hard to read"));
}
