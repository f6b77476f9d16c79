//! `match`: its figures, and its files.

use std::fs;

use serde_json::{Value, json};

use crate::assert_refused;
use crate::programs::agent;
use crate::support::Program;

fn scores(agent: &Value) -> Vec<f64> {
    agent["games"].as_array().unwrap().iter().map(|game| game["score"].as_f64().unwrap()).collect()
}

#[test]
fn agents_play_autoplays_games_and_are_compared_seed_by_seed() {
    let (program, own) = (Program::new(), agent(""));
    let arguments = ["match", "--program", &own, "--agent", "random", "--agent", "heuristic", "--seed", "5"];
    let results = program.json(&arguments);
    let [random, heuristic, own] = [0, 1, 2].map(|place| &results["agents"][place]);
    assert_eq!([random, heuristic, own].map(|agent| &agent["name"]), ["random", "heuristic", "agent.py"]);
    let alone = program.json(&["autoplay", "--agent", "random", "--seed", "5"]);
    for field in ["games", "mean_score", "standard_error", "reached"] {
        assert_eq!(random[field], alone[field]);
    }
    let mut sorted = scores(random);
    sorted.sort_by(f64::total_cmp);
    assert_eq!((&random["median_score"], &own["forfeits"]), (&json!((sorted[4] + sorted[5]) / 2.0), &json!(0)));
    assert!(own["seconds_per_move"].as_f64() > Some(0.0));

    let differences =
        Vec::from_iter(scores(random).iter().zip(scores(heuristic)).map(|(first, second)| first - second));
    let mean = differences.iter().sum::<f64>() / 10.0;
    let reach = 2.2622 * (differences.iter().map(|difference| (difference - mean).powi(2)).sum::<f64>() / 90.0).sqrt();
    for (field, expected) in [("difference", mean), ("low", mean - reach), ("high", mean + reach)] {
        assert!((results["comparisons"][0][field].as_f64().unwrap() - expected).abs() < 0.1, "{field}: {results}");
    }
    let same = json!({ "first": "heuristic", "second": "agent.py", "difference": 0.0, "low": 0.0, "high": 0.0 });
    assert_eq!(results["comparisons"][2], same);
    let text = program.text(&arguments);
    assert!(text.contains("more than random, and the difference is real") && text.contains("same score"), "{text}");
}

#[test]
fn names_stay_text_in_every_file_and_a_forfeit_costs_none_of_them() {
    let (program, name) = (Program::new(), "=A1,\"<b>&../é");
    let players = ["match", "--agent", "random", "--agent", "random", "--program", &agent("crash"), "--name", name];
    let files = ["--games", "2", "--csv", "out.csv", "--plot", "out.svg", "--record", "games"];
    let output = program.command(&players).args(files).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stdout).contains("é, 1 forfeited"));

    let mut table = csv::Reader::from_path(program.path("out.csv")).unwrap();
    let rows = table.records().map(Result::unwrap).map(|row| format!("{} {} {}", &row[0], &row[1], &row[5]));
    let own = [format!("'{name} 1 0"), format!("'{name} 2 1")];
    assert_eq!(
        Vec::from_iter(rows),
        ["random 1 0", "random 2 0", "random (2) 1 0", "random (2) 2 0", &own[0], &own[1]]
    );

    let svg = fs::read_to_string(program.path("out.svg")).unwrap();
    assert!(svg.contains("&lt;b&gt;&amp;../é") && !svg.contains("<b>") && svg.matches("<circle").count() == 6, "{svg}");
    assert!(program.text(&["review", "games"]).contains(&format!("{name}: 2 games")));
}

#[test]
fn no_verdict_rests_on_forfeits_without_saying_so() {
    let [always, once] = ["crash 0,1,2", "crash 1"].map(agent);
    let arguments = ["match", "--program", &always, "--program", &once, "--program", &agent(""), "--max-moves", "30"];
    let output = Program::new().command(&arguments).output().unwrap();
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(
        text.starts_with("4×4, 10 games") && text.contains("agent.py crash 0,1,2, only 3 games, 3 forfeited"),
        "{text}"
    );
    let verdicts = Vec::from_iter(text.lines().rev().take(3));
    assert!(verdicts[0].ends_with("agent.py crash 1 gave up 1 of the 10 games early."), "{text}");
    assert!(
        verdicts[1..].iter().all(|line| line.ends_with("since agent.py crash 0,1,2 forfeited every game.")),
        "{text}"
    );
}

#[test]
fn a_built_in_agent_takes_a_depth_and_the_table_ends_with_each_games_time() {
    let (program, games) = (Program::new(), ["--games", "2", "--max-moves", "80"]);
    let players = ["match", "--agent", "expectimax:1", "--agent", "expectimax:2", "--csv", "out.csv"];
    let results = program.json(&[&players[..], &games].concat());
    let table = fs::read_to_string(program.path("out.csv")).unwrap();
    assert!(table.starts_with("agent,seed,score,moves,biggest_tile,forfeited,seconds\n"));
    for (depth, agent) in ["1", "2"].into_iter().zip(results["agents"].as_array().unwrap()) {
        let alone = program.json(&[&["autoplay", "--agent", "expectimax", "--depth", depth][..], &games].concat());
        assert_eq!(agent["games"], alone["games"]);
        let rows = table.lines().filter(|row| row.starts_with(&format!("expectimax:{depth},")));
        let seconds: f64 = rows.map(|row| row.rsplit(',').next().unwrap().parse::<f64>().unwrap()).sum();
        assert!(seconds > 0.0 && (seconds - 160.0 * agent["seconds_per_move"].as_f64().unwrap()).abs() < 1e-5);
    }
    assert_ne!(results["agents"][0]["games"], results["agents"][1]["games"]);
}

#[test]
fn the_smallest_match_is_plotted_and_claims_nothing() {
    let arguments = ["match", "--agent", "random", "--agent", "steady", "--games", "1", "--max-moves", "0"];
    let results = Program::new().json(&[&arguments[..], &["--plot", "out.svg"]].concat());
    assert_eq!([&results["comparisons"][0]["low"], &results["agents"][0]["seconds_per_move"]], [&Value::Null; 2]);
}

#[test]
fn a_match_that_can_not_finish_is_not_begun() {
    let endless = ["match", "--agent", "engine", "--games", "9999999"];
    for (more, status, cause) in [
        (["--csv", "no/such/folder.csv"], 1, "can't write"),
        (["--program", "no-such-agent"], 1, "no such program"),
        (["--agent", "random:2"], 2, "only engine and expectimax"),
        (["--agent", "engine:13"], 2, "must be 1 to 12"),
        (["--agent", "engine:"], 2, "must be 1 to 12"),
        (["--agent", "best:2"], 2, "possible values: random"),
        (["--plot", "out.png"], 2, ".svg"),
        (["--name", "mine"], 2, "once for each --program"),
    ] {
        assert_refused(&Program::new(), &[&endless[..], &more].concat(), status, cause);
    }
    assert_refused(&Program::new(), &["match"], 2, "say who plays");
}
