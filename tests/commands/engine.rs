//! What the commands say of chances, and the coach's part of a review.

use serde_json::{Value, json};

use crate::assert_refused;
use crate::support::{Program, in_tests};

fn legal_moves(answer: &Value) -> impl Iterator<Item = (&String, &Value)> {
    answer["moves"].as_object().unwrap().iter().filter(|(_, described)| !described.is_null())
}

pub(crate) fn assert_goal_is_likely(program: &Program, squares: usize, goal: u64) {
    let answer = program.json(&["analyse", &format!("{:0>squares$}", "120")]);
    assert_eq!(answer["exact"], squares <= 9, "{answer}");
    let best = answer["moves"][answer["best"].as_str().unwrap()]["value"].as_f64();
    for (_, described) in legal_moves(&answer) {
        assert!(described["milestone"] == goal && described["value"].as_f64() <= best, "{answer}");
        assert!((0.9..=1.0).contains(&described["chance"].as_f64().unwrap()), "{answer}");
    }
}

/// 3×3 is slow to solve, so it is checked by the test that reviews a game on it.
#[test]
fn analyse_gives_a_chance_of_the_goal_on_every_board() {
    let program = Program::new();
    for (squares, goal) in [(8, 128), (12, 1024), (16, 2048), (25, 2048), (36, 8192)] {
        assert_goal_is_likely(&program, squares, goal);
    }
}

#[test]
fn the_steady_judge_keeps_the_corner_and_its_values_are_chances() {
    let program = Program::new();
    let answer = program.json(&["analyse", "--agent", "steady", "0000010000230789"]);
    assert!(answer["best"] == "down" || answer["best"] == "right", "{answer}");
    assert!(legal_moves(&answer).all(|(_, described)| described["value"] == described["chance"]));
    assert_refused(&program, &["analyse", "--agent", "steady", "110000000"], 1, "3×3");
}

#[test]
fn a_review_has_a_takeaway_and_a_few_moments() {
    let (program, replay) = (Program::new(), in_tests("data/casual.txt"));
    let review = program.json(&["review", &replay, "--judge", "steady"]);
    let (takeaway, moments) = (&review["takeaway"], review["moments"].as_array().unwrap());
    assert!(review["judge"] == "steady" && (1..=3).contains(&moments.len()));
    assert!(review["habits"][takeaway["reason"].as_str().unwrap()].as_u64() > Some(0));
    assert!(moments.is_sorted_by_key(|moment| moment["move"].as_u64()));

    let text = program.text(&["review", &replay, "--judge", "steady"]);
    for moment in moments {
        assert!(review["habits"][moment["rule"].as_str().unwrap()].is_u64() && moment["milestone"] == 2048);
        let (claim, (_, answer)) = (&moment["claim"], moment["text"].as_str().unwrap().split_once(". ").unwrap());
        assert!(
            claim.is_null() || claim["slides"][0] == moment["better"] && answer.contains(&claim["tile"].to_string())
        );
        assert!(text.contains(answer) && text.contains(moment["position"].as_str().unwrap()));
    }
    assert_eq!(program.json(&["review", &replay, "--judge", "engine"])["judge"], "engine");
    assert_eq!(program.json(&["review", &replay])["judge"], "peer");
}

#[test]
fn autoplay_stops_at_a_tile() {
    let report = Program::new().json(&["autoplay", "--size", "3x4", "--until", "64", "--games", "3"]);
    assert_eq!(report["reached"], json!({ "64": 1.0 }));
}

#[test]
fn the_portable_path_signs_the_bench_alike() {
    let program = Program::new();
    let portable =
        program.command(&["bench", "--depth", "2", "--json"]).env("TWENTY48_PORTABLE", "1").output().unwrap();
    let [portable, usual] =
        [serde_json::from_slice(&portable.stdout).unwrap(), program.json(&["bench", "--depth", "2"])];
    assert_eq!((&portable["signature"], &portable["nodes"]), (&usual["signature"], &usual["nodes"]));
}

#[test]
fn the_deep_effort_solves_until_it_has_settled_and_says_what_is_proven() {
    let (program, position) = (Program::new(), "4212730279ab8cde");
    let deep = program.json(&["analyse", "--effort", "deep", position]);
    assert_eq!((&deep["settled"], &deep["rough"]), (&json!(true), &json!(false)));
    let is_bounded = |described: &Value| {
        (0.0..=described["chance"].as_f64().unwrap()).contains(&described["proven"].as_f64().unwrap())
    };
    assert!(legal_moves(&deep).all(|(_, described)| is_bounded(described)), "{deep}");
    assert_eq!(program.json(&["analyse", "--effort", "deep", "0000010000230789"])["settled"], Value::Null);
}

#[test]
fn deep_games_from_one_position_are_the_same_on_any_threads() {
    let [one, two] = ["1", "2"].map(|threads| {
        let options = ["--position", "0110244679ab8cde", "--until", "32768", "--games", "20", "--threads", threads];
        Program::new().json(&[&["autoplay", "--effort", "deep"], &options[..]].concat())
    });
    assert_eq!((&one["mean_score"], &one["reached"]), (&two["mean_score"], &two["reached"]));
    assert!(one["reached"]["32768"].as_f64() > Some(0.7), "{one}");
}

#[test]
fn the_engines_review_of_4x4_has_stages_which_every_effort_solves() {
    let (program, folder) = (Program::new(), tempfile::tempdir().unwrap());
    let (folder, start) = (folder.path().to_str().unwrap(), ["--position", "0110244679ab8cde", "--first-move", "up"]);
    program.json(&[&["autoplay", "--games", "1", "--max-moves", "10", "--record", folder], &start[..]].concat());
    let [usual, deep] =
        ["usual", "deep"].map(|effort| program.json(&["review", folder, "--effort", effort])["stages"].clone());
    assert!(usual[0]["solved"] == true && deep[0]["solved"] == true && usual[0]["cost"].as_f64() > Some(0.6));
    assert_eq!((&deep[0]["first_move"], &deep[0]["large_tiles"]), (&json!(1), &json!(5)));
    assert!(deep[0]["cost"].as_f64() > Some(0.6) && deep[0]["matched"].as_f64() < Some(1.0), "{deep}");
    assert_eq!(program.json(&["review", &in_tests("data/replays/4x4.vrs")])["stages"], Value::Null);
}

#[test]
fn a_hard_stage_is_solved_with_no_flag_and_a_plain_search_there_is_called_rough() {
    let (program, position) = (Program::new(), "42005312689a7bcd");
    let solved = program.json(&["analyse", position]);
    assert_eq!((&solved["best"], &solved["rough"]), (&"up".into(), &false.into()));
    let searched = program.json(&["analyse", position, "--depth", "2"]);
    assert!(searched["rough"] == true && searched["settled"].is_null(), "{searched}");
    assert!(program.text(&["analyse", position, "--depth", "2"]).contains("rough"));
}
