//! The command line's contract.
#![allow(clippy::unwrap_used)]

#[path = "commands/engine.rs"]
mod engine;
#[path = "commands/inputs.rs"]
mod inputs;
#[path = "commands/matches.rs"]
mod matches;
#[path = "commands/programs.rs"]
mod programs;
#[path = "commands/reviews.rs"]
mod reviews;
#[cfg(unix)]
#[path = "commands/signals.rs"]
mod signals;
mod support;

use std::fs;

use serde_json::{Value, json};
use support::{Program, in_tests};

#[test]
fn status_reads_and_writes_nothing() {
    let program = Program::new();
    let empty = json!({ "game": null, "best_score": 0, "biggest_tile": 0, "games": 0, "goals": 0 });
    let expected = json!({
        "sizes": { "3": empty, "4": empty, "5": empty, "6": empty },
        "rectangles": { "2x4": empty, "3x4": empty },
        "modes": { "relaxed": {}, "guided": {}, "daily": {}, "sprint": {} },
        "path": { "usual_tile": null, "focus": null, "next_tile": 512, "challenges": 60, "challenges_solved": 0 },
    });
    assert_eq!(program.json(&["status"]), expected);
    assert!(program.text(&["status"]).contains("6×6") && !program.path("data").exists());
    assert!(program.text(&["--version"]).starts_with("twenty48 ") && program.text(&["--help"]).contains("--position"));
}

#[test]
fn status_gives_the_rectangles_and_each_mode_that_was_played() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_twenty48"));
    let output = command.args(["--data-dir", &in_tests("data/formats/v2"), "status", "--json"]).output().unwrap();
    let status: Value = serde_json::from_slice(&output.stdout).unwrap();
    let [daily, sprint] = [&status["modes"]["daily"]["4x4"], &status["modes"]["sprint"]["2x4"]];
    assert_eq!((&daily["games"], &daily["game"]["over"], &sprint["goals"]), (&json!(1), &json!(true), &json!(1)));
    assert_eq!(status["rectangles"]["3x4"]["game"]["moves"], 7);
    // The history of a release gives the path its start, and stays as it was.
    assert!(status["path"]["usual_tile"].is_u64() && status["path"]["focus"].is_string(), "{}", status["path"]);
    assert!(!std::path::Path::new(&in_tests("data/formats/v2/cache")).exists());
}

#[test]
fn convert_changes_only_its_target_and_never_a_save() {
    let (program, sample) = (Program::new(), in_tests("data/formats/v1/history/d9ed64269818447c.ron"));
    fs::copy(sample, program.path("game.ron")).unwrap();
    fs::write(program.path("game.ron.tmp"), "mine").unwrap();
    program.text(&["convert", "game.ron", "game.ron"]);
    let text = fs::read_to_string(program.path("game.ron")).unwrap();
    assert!(text.contains("id: 15703317592634049660") && text.contains("kind: Ordinary"), "{text}");
    assert_eq!(fs::read_to_string(program.path("game.ron.tmp")).unwrap(), "mine");

    fs::create_dir(program.path("data")).unwrap();
    program.text(&["convert", "game.ron", "data/mine.ron"]);
    let output = program.command(&["convert", "game.ron", "data/../data/4x4.ron"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("own files") && !program.path("data/4x4.ron").exists());
}

#[test]
fn analyse_gives_every_legal_move_a_value() {
    let answer = Program::new().json(&["analyse", "2 2 0 0 / 0 0 0 0 / 0 0 0 0"]);
    assert_eq!(
        (&answer["position"], &answer["exact"], &answer["moves"]["up"]),
        (&json!("110000000000"), &json!(false), &Value::Null)
    );
    assert_eq!(
        (&answer["moves"]["left"]["after"], &answer["moves"]["left"]["points"]),
        (&json!("200000000000"), &json!(4))
    );
    let value = |direction: &str| answer["moves"][direction]["value"].as_f64().unwrap();
    assert!(
        ["right", "down", "left"]
            .into_iter()
            .all(|direction| (3000.0..=value(answer["best"].as_str().unwrap())).contains(&value(direction)))
    );
    assert_eq!(Program::new().json(&["analyse", "121212121", "--agent", "heuristic"])["best"], Value::Null);
}

#[test]
fn autoplay_gives_the_same_games_on_any_threads_and_without_vector_code() {
    let program = Program::new();
    for agent in ["random", "engine"] {
        let arguments = [
            "autoplay",
            "--agent",
            agent,
            "--games",
            "5",
            "--seed",
            "9",
            "--depth",
            "2",
            "--max-moves",
            "400",
            "--json",
        ];
        let one = program.json(&[&arguments[..arguments.len() - 1], &["--threads", "1"]].concat());
        let portable =
            program.command(&arguments).args(["--threads", "3"]).env("TWENTY48_PORTABLE", "1").output().unwrap();
        assert_eq!(serde_json::from_slice::<Value>(&portable.stdout).unwrap()["games"], one["games"]);

        let games = one["games"].as_array().unwrap();
        assert_eq!(games.iter().map(|game| game["seed"].as_u64().unwrap()).collect::<Vec<_>>(), [9, 10, 11, 12, 13]);
        assert_eq!(
            one["mean_score"].as_f64(),
            Some(games.iter().map(|game| game["score"].as_f64().unwrap()).sum::<f64>() / 5.0)
        );
        assert!(
            games.iter().all(|game| game["moves"].as_u64() <= Some(400) && game["biggest_tile"].is_u64())
                && one["moves_per_second"].is_f64()
        );
    }
}

#[test]
fn a_trained_network_resumes_and_plays_and_a_damaged_one_is_refused() {
    let program = Program::new();
    assert_eq!(program.json(&["train", "--out", "net", "--size", "5", "--games", "3"])["games"], 3);
    assert_eq!(program.json(&["train", "--out", "net", "--resume", "net", "--games", "2"])["games"], 5);
    assert_eq!(
        program.json(&["autoplay", "--weights", "net", "--games", "1", "--max-moves", "20"])["games"][0]["moves"],
        20
    );
    let mut bytes = fs::read(program.path("net")).unwrap();
    bytes[100] ^= 1;
    fs::write(program.path("net"), bytes).unwrap();
    let output = program.command(&["autoplay", "--weights", "net"]).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("checksum"));
}

#[test]
fn a_game_is_converted_and_reviewed_and_its_table_serves_the_next_command() {
    let (program, replay) = (Program::new(), in_tests("data/replays/3x3.vrs"));
    program.text(&["convert", &replay, "game.ron"]);
    program.text(&["convert", "game.ron", "game.txt"]);
    assert_eq!(fs::read_to_string(program.path("game.txt")).unwrap(), fs::read_to_string(replay).unwrap().trim());

    let review = program.json(&["review", "game.ron"]);
    for (field, expected) in [
        ("size", json!(3)),
        ("moves", json!(53)),
        ("score", json!(412)),
        ("final_position", json!("321132643")),
        ("exact", json!(true)),
    ] {
        assert_eq!(review[field], expected);
    }
    assert!((0.0..100.0).contains(&review["accuracy"].as_f64().unwrap()));
    let errors = review["errors"].as_array().unwrap();
    assert!(errors.iter().any(|error| error["grade"] == "blunder"));
    assert!(errors.iter().all(|error| (1..=53).contains(&error["move"].as_u64().unwrap())
        && error["played"] != error["best"]
        && error["loss"].as_f64() <= Some(1.0)));
    engine::assert_goal_is_likely(&program, 9, 256);
}

#[test]
fn bad_input_gets_one_line_and_status_1() {
    let (program, replay) = (Program::new(), in_tests("data/replays/3x3.vrs"));
    fs::write(program.path("illegal.vrs"), "4x4-1_00000g010").unwrap();
    fs::write(program.path("narrow.vrs"), "4x2-1_00000g").unwrap();
    let cases: [(&[&str], &str); 10] = [
        (&["analyse", "1234567"], "it has 7 squares"),
        (&["--position", "000000000"], "it has no tiles"),
        (&["--position", "100000000", "--size", "4"], "--size asks for 4×4"),
        (&["review", "missing.vrs"], "missing.vrs"),
        (&["convert", ".", "out.ron"], "it is a folder"),
        (&["review", "narrow.vrs"], "its board is 4×2"),
        (&["illegal.vrs"], "move 1 is illegal"),
        (&["convert", "illegal.vrs", "out.ron"], "move 1 is illegal"),
        (&["convert", &replay, "out.png"], ".ron, .vrs or .csv"),
        (&["train", "--size", "5", "--out", "no/such/folder"], "can't write"),
    ];
    for (arguments, cause) in cases {
        assert_refused(&program, arguments, 1, cause);
    }
    assert_eq!(fs::read_dir(program.folder.path()).unwrap().count(), 2);
}

#[test]
fn a_wrong_call_gets_its_cause_and_status_2() {
    let cases: [(&[&str], &str); 8] = [
        (&["--size", "7"], "4x4, 5x5, 6x6"),
        (&["--seed", "-1"], "'-1'"),
        (&["autoplay", "--games", "0"], "--games"),
        (&["autoplay", "--game", "5"], "a similar argument exists: '--games'"),
        (&["analyse", "--agent", "me"], "expectimax"),
        (&["train"], "--out"),
        (&["status", "a\u{202E}b"], r"a\u{202e}b"),
        (&["--size", "4", "status"], "before a command"),
    ];
    for (arguments, cause) in cases {
        assert_refused(&Program::new(), arguments, 2, cause);
    }
}

#[test]
fn a_position_may_start_with_a_dash() {
    let output =
        Program::new().command(&["analyse", "- - 2/- 4 -/- - -", "--json", "--agent", "random"]).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().starts_with(r#"{"position":"001020000""#));
}

fn assert_refused(program: &Program, arguments: &[&str], status: i32, cause: &str) {
    let output = program.command(arguments).output().expect("the program starts");
    let message = String::from_utf8_lossy(&output.stderr);
    // Only clap's own messages have several lines.
    let is_one_message = message.lines().count() == 1 || status == 2 && message.starts_with("error: ");
    assert!(
        output.status.code() == Some(status) && is_one_message && message.contains(cause),
        "{arguments:?}: {message}"
    );
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let program = Program::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = program.command(&["status"]).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
