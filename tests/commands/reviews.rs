//! The review of many games at once.

use std::fs;

use serde_json::Value;

use crate::support::{Program, in_tests};

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn record(program: &Program, agent: &str, more: &[&str]) {
    let arguments = ["autoplay", "--agent", agent, "--record", agent, "--seed", "9", "--max-moves", "100"];
    program.text(&[&arguments, more].concat());
}

#[test]
fn folders_give_a_line_for_each_game_and_each_agents_accuracy() {
    let program = Program::new();
    ["random", "steady"].into_iter().for_each(|agent| record(&program, agent, &["--games", "2"]));
    fs::write(program.path("random/notes.txt"), "These are my games.").unwrap();

    let reviews = json_lines(&program.text(&["review", "random", "steady", "--json"]));
    let origin =
        |review: &Value| format!("{} {}", review["agent"], review["file"]).replace("\\\\", "/").replace('"', "");
    let origins = ["random random/9.ron", "random random/10.ron", "steady steady/9.ron", "steady steady/10.ron"];
    assert_eq!(Vec::from_iter(reviews.iter().map(origin)), origins);
    assert_eq!(reviews[3]["accuracy"], program.json(&["review", "steady/10.ron"])["accuracy"]);

    let text = program.text(&["review", "random", "steady"]);
    for (agent, games) in ["random", "steady"].into_iter().zip(reviews.chunks(2)) {
        let accuracy = games.iter().map(|game| game["accuracy"].as_f64().unwrap()).sum::<f64>() / 2.0;
        let line = text.lines().find(|line| line.starts_with(&format!("{agent}: 2 games"))).unwrap();
        assert!(line.ends_with(&format!("{accuracy:.0}%")), "{text}");
    }
    assert!(text.contains("times in 100 moves") && !text.contains("other rules"), "{text}");
}

#[test]
fn each_game_has_the_windows_judge_unless_one_is_named() {
    let program = Program::new();
    record(&program, "random", &["--games", "1"]);
    record(&program, "heuristic", &["--games", "1", "--size", "2x4"]);
    let reviews = json_lines(&program.text(&["review", "random", "heuristic", "--json"]));
    assert_eq!(Vec::from_iter(reviews.iter().map(|review| &review["judge"])), ["peer", "engine"]);
    assert!(program.text(&["review", "random", "heuristic"]).contains("name one with --judge"));
    let reviews = json_lines(&program.text(&["review", "random", "heuristic", "--judge", "engine", "--json"]));
    assert_eq!(Vec::from_iter(reviews.iter().map(|review| &review["judge"])), ["engine", "engine"]);
}

#[test]
fn every_game_of_a_log_is_reviewed_and_a_bad_file_stops_no_other() {
    let (program, log) = (Program::new(), fs::read_to_string(in_tests("data/inputs/game-log.csv")).unwrap());
    fs::write(program.path("two.csv"), log.repeat(2)).unwrap();
    assert!(program.text(&["review", "two.csv"]).contains("\ntwo.csv: 2 games"));

    let output = program.command(&["review", "missing.ron", "two.csv", "--json"]).output().unwrap();
    assert_eq!((output.status.code(), json_lines(&String::from_utf8_lossy(&output.stdout)).len()), (Some(1), 2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("can't open missing.ron"));
}

#[test]
fn a_game_of_nothing_but_fours_is_said_to_have_other_rules() {
    let (program, mut board) = (Program::new(), rules::testing::board("2200 0000 0000 0000"));
    let mut log = String::new();
    for _ in 0..12 {
        log += &format!("{:?}\n", board.exponents());
        let slid = board.slides().present().last().unwrap().1.board;
        board = slid.with_spawn(rules::Spawn::new(rules::Square::new(slid.empty_mask().ilog2() as usize), true));
    }
    fs::write(program.path("fours.txt"), log).unwrap();
    assert!(program.text(&["review", "fours.txt"]).contains("100% of the new tiles were 4s"));
}
