//! Ctrl+C, `kill`, `timeout` and a lost terminal.
#![expect(unsafe_code, reason = "the standard library neither sends signals nor sets what a child ignores")]

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStderr, Stdio};
use std::time::Duration;

use libc::{SIG_DFL, SIG_IGN, SIGHUP, SIGINT, SIGKILL, SIGTERM};
use serde_json::Value;

use crate::programs::agent;
use crate::support::{Program, in_tests};

struct Running {
    child: Child,
    errors: BufReader<ChildStderr>,
}

impl Running {
    /// Returns after its first line on standard error. It ignores only the signal given, whatever the tests ignore.
    fn start(program: &Program, arguments: &[&str], ignored: Option<i32>) -> Self {
        let mut command = program.command(arguments);
        let action = move |signal| if ignored == Some(signal) { SIG_IGN } else { SIG_DFL };
        // SAFETY: `signal` may be called between a fork and an exec, and no handler is installed.
        unsafe {
            command.pre_exec(move || {
                [SIGINT, SIGHUP].into_iter().for_each(|signal| _ = libc::signal(signal, action(signal)));
                Ok(())
            })
        };
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut errors = BufReader::new(child.stderr.take().unwrap());
        errors.read_line(&mut String::new()).unwrap();
        Self { child, errors }
    }

    fn send(&self, signal: i32) {
        // SAFETY: it takes plain numbers, and the child has not been waited for.
        unsafe { libc::kill(self.child.id().cast_signed(), signal) };
    }

    /// The signal that it died of, its output and the rest of its errors, which end only once no agent is left.
    fn end_with(mut self, signals: &[i32]) -> (Option<i32>, String, String) {
        signals.iter().for_each(|&signal| self.send(signal));
        let (output, mut errors) = (self.child.wait_with_output().unwrap(), String::new());
        self.errors.read_to_string(&mut errors).unwrap();
        (output.status.signal(), String::from_utf8(output.stdout).unwrap(), errors)
    }
}

#[test]
fn no_signal_leaves_a_process_and_an_interruption_keeps_the_finished_games() {
    for signal in [SIGINT, SIGTERM, SIGKILL] {
        let arguments = ["autoplay", "--program", &agent("hang"), "--threads", "1", "--move-time", "600", "--json"];
        let (cause, report, errors) = Running::start(&Program::new(), &arguments, None).end_with(&[signal]);
        assert_eq!(cause, Some(signal));
        if signal != SIGKILL {
            assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["games"].as_array().unwrap().len(), 1);
            assert!(errors.contains("interrupted") && !errors.contains("forfeited"), "{errors}");
        }
    }
}

#[test]
fn a_match_writes_its_finished_games_after_a_doubled_signal_or_a_hang_up() {
    let arguments = ["match", "--program", &agent("hang"), "--threads", "1", "--move-time", "600", "--csv", "out.csv"];
    for (signals, ignored) in [([SIGTERM; 2], None), ([SIGHUP; 2], None), ([SIGHUP, SIGTERM], Some(SIGHUP))] {
        let program = Program::new();
        let running = Running::start(&program, &arguments, ignored);
        running.send(signals[0]);
        // Two that are pending together would count as one.
        std::thread::sleep(Duration::from_millis(5));
        assert_eq!(running.end_with(&signals[1..]).0, Some(signals[1]));
        assert_eq!(fs::read_to_string(program.path("out.csv")).unwrap().lines().count(), 2);
    }
}

#[test]
fn a_later_ctrl_c_ends_a_command_that_is_stuck() {
    let program = Program::new();
    // Nobody reads this pipe, so the table can never be written.
    assert!(std::process::Command::new("mkfifo").arg(program.path("out.csv")).status().unwrap().success());
    let arguments = ["match", "--program", &agent("hang"), "--threads", "1", "--move-time", "600", "--csv", "out.csv"];
    let mut running = Running::start(&program, &arguments, None);
    while running.child.try_wait().unwrap().is_none() {
        running.send(SIGINT);
        std::thread::sleep(Duration::from_millis(200));
    }
    let (cause, report, _) = running.end_with(&[]);
    assert_eq!((cause, report.as_str()), (Some(SIGINT), ""));
}

#[test]
fn an_interrupted_review_prints_the_games_that_it_had_finished() {
    let (program, long, small) = (Program::new(), in_tests("data/replays/4x4.vrs"), in_tests("data/replays/3x3.vrs"));
    // The warning about this table tells that the first game is done.
    let table = store::Folders::within(&program.path("data")).exact_table(rules::Shape::Three);
    fs::create_dir_all(program.path("data")).unwrap();
    fs::write(table.parent().unwrap(), "in the way").unwrap();
    program.text(&["autoplay", "--agent", "random", "--games", "1", "--max-moves", "9", "--record", "games"]);
    let arguments = [&["review", "games", &small], &[long.as_str(); 500][..]].concat();
    let (cause, report, errors) = Running::start(&program, &arguments, None).end_with(&[SIGINT]);
    assert!(cause == Some(SIGINT) && errors.contains("interrupted"), "{errors}");
    assert!(
        report.contains("games/1.ron") && report.contains("random: 1 game") && report.lines().count() < 500,
        "{report}"
    );
}
