//! What the commands read and write: positions and replays, as people and other programs have them.

use std::fs;
use std::io::Write;
use std::process::{Output, Stdio};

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

#[test]
fn every_sample_position_is_read_as_text_by_name_and_from_standard_input() {
    let (program, samples) = (Program::new(), samples("inputs"));
    assert_eq!(samples.len(), 8);
    for sample in samples {
        let (path, text) = (&sample[0], fs::read_to_string(&sample[0]).unwrap());
        let analyse = ["analyse", "--agent", "random"];
        let piped = fed(&program, &[&analyse[..], &["--json"]].concat(), text.as_bytes());
        assert!(piped.status.success(), "{path}");
        let answers = [
            program.json(&[&analyse[..], &[&text]].concat()),
            program.json(&[&analyse[..], &[path]].concat()),
            serde_json::from_slice(&piped.stdout).expect("one answer"),
        ];
        assert!(answers.iter().all(|answer| answer["position"] == sample[1]), "{path}: {answers:?}");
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
