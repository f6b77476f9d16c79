//! Programs of one's own as agents. Their standard error is ours, so a test that reads it to its end would hang if any
//! process were left.

use std::fs;

use serde_json::Value;

use crate::assert_refused;
use crate::support::{Program, in_tests};

pub(crate) fn python(script: &str) -> String {
    format!("{} \"{}\"", if cfg!(windows) { "python" } else { "python3" }, in_tests(script))
}

pub(crate) fn agent(fault: &str) -> String {
    format!("{} {fault}", python("support/agent.py"))
}

#[test]
fn a_program_that_chooses_as_heuristic_does_plays_the_same_games_on_any_threads() {
    let program = Program::new();
    for (size, threads) in [("4", "1"), ("4", "3"), ("2x4", "2"), ("3", "1"), ("3x4", "1"), ("5", "2"), ("6", "1")] {
        let games = ["autoplay", "--size", size, "--games", "4", "--seed", "7", "--max-moves", "300"];
        let own = program.json(&[&games[..], &["--program", &agent(""), "--threads", threads]].concat());
        assert_eq!(own["games"], program.json(&[&games[..], &["--agent", "heuristic"]].concat())["games"], "{size}");
    }
}

#[test]
fn a_fault_forfeits_one_game_and_is_named() {
    let faults = [
        ("crash", "3) instead of answering"),
        ("hang", "nothing came within 3s"),
        ("unflushed", "must flush"),
        ("unfinished", "only \"left\" came"),
        ("flood", "a line without end: \"\\nxxx"),
        ("blank", "a line without end: \"\\n\\n"),
        ("chatter", "it answered \"thinking...\""),
        ("chatter", "must be printed to standard error"),
        ("index", "it answered \"2\"; an answer is a direction's name, such as turn[\"legal\"][i]"),
        ("blocked", "nothing can slide"),
    ];
    std::thread::scope(|scope| {
        for (fault, cause) in faults {
            scope.spawn(move || assert_forfeits(fault, cause));
        }
    });
}

fn assert_forfeits(fault: &str, cause: &str) {
    let (program, games) = (Program::new(), ["autoplay", "--games", "3", "--threads", "1", "--max-moves", "60"]);
    let sound = program.json(&[&games[..], &["--agent", "heuristic"]].concat());
    let flags = ["--program", &agent(fault), "--move-time", "3", "--record", "games", "--json"];
    let output = program.command(&games).args(flags).output().unwrap();
    let (report, message) =
        (serde_json::from_slice::<Value>(&output.stdout).unwrap(), String::from_utf8_lossy(&output.stderr));
    let moves = report["games"][1]["moves"].as_u64().unwrap();
    let start = format!("agent.py forfeited game 1 (seed 2) at move {moves}, on ");
    assert!(message.lines().any(|line| line.contains(&start) && line.contains(cause)), "{fault}: {message}");
    assert!(output.status.code() == Some(1) && (moves == 5 || fault == "blocked"), "{fault}: {report}");
    assert_eq!([0, 2].map(|game| &report["games"][game]), [0, 2].map(|game| &sound["games"][game]), "{fault}");
    assert_eq!(fs::read_dir(program.path("games")).unwrap().count(), 3);
}

#[test]
fn an_agent_is_given_up_after_three_forfeits_in_a_row_on_any_threads() {
    let run = |faulty_games: &str, more: &[&str]| {
        let own = agent(&format!("crash {faulty_games}"));
        let arguments = ["autoplay", "--program", &own, "--games", "100", "--max-moves", "9"];
        let output = Program::new().command(&arguments).args(more).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    for threads in ["1", "3"] {
        let [report, message] = run("0,1,3,4,5,7", &["--threads", threads, "--json"]);
        assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["games"].as_array().unwrap().len(), 6);
        assert_eq!(["instead of answering", "given up"].map(|text| message.matches(text).count()), [1, 1], "{message}");
    }
    let [report, _] = run("0,1,2", &[]);
    assert!(report.contains("3 games") && report.contains("Every game was forfeited") && !report.contains("Mean"));
    assert!(run("1,2,3", &[])[0].contains("Forfeited      3, "));
}

#[test]
fn a_program_may_take_longer_to_start_than_to_move() {
    let arguments = ["autoplay", "--program", &agent("slow"), "--move-time", "3", "--games", "1", "--max-moves", "9"];
    assert_eq!(Program::new().json(&arguments)["games"][0]["moves"], 9);
}

#[cfg(windows)]
#[test]
fn a_launcher_is_found_by_pathext() {
    let program = Program::new();
    fs::write(program.path("launcher.cmd"), "@echo %1\r\n").unwrap();
    let mut command = program.command(&["autoplay", "--program", "launcher hello", "--games", "1"]);
    let output = command.env("PATH", program.path("")).env("PATHEXT", ".EXE;.CMD").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("it answered \"hello\""), "{message}");
}

#[test]
fn each_thread_has_one_copy_which_may_quit_by_itself_but_never_stays() {
    let arguments = ["autoplay", "--program", &agent("stay"), "--games", "6", "--threads", "1", "--max-moves", "9"];
    let output = Program::new().command(&arguments).output().unwrap();
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stderr).matches("quitting").count(), 1);
}

#[test]
fn a_wrong_command_is_refused_before_any_game() {
    let program = Program::new();
    fs::write(program.path("mine.py"), "").unwrap();
    assert_refused(
        &program,
        &["autoplay", "--program", "no-such-agent 3"],
        1,
        "no-such-agent: there is no such program",
    );
    assert_refused(&program, &["autoplay", "--program", "mine.py"], 1, "with its interpreter");
    assert_refused(&program, &["autoplay", "--program", "python 'mine.py"], 2, "never closed");
    assert_refused(&program, &["autoplay", "--program", "a", "--agent", "random"], 2, "--agent");
    assert_refused(&program, &["autoplay", "--program", "a", "--move-time", "0"], 2, "above 0");
}

#[test]
fn the_examples_play_and_a_recorded_game_has_only_the_name() {
    let program = Program::new();
    let mean = |script: &str| {
        let command = python(&format!("../examples/{script}"));
        let report =
            program.json(&["autoplay", "--program", &command, "--size", "3x4", "--games", "6", "--record", "."]);
        report["mean_score"].as_f64().unwrap()
    };
    assert!(1.5 * mean("simple.py") < mean("expectimax.py"));
    let recorded = fs::read_to_string(program.path("1.ron")).unwrap();
    assert!(recorded.contains("\"expectimax.py\"") && !recorded.contains("python"), "{recorded}");
}
