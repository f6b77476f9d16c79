//! The solver against published figures and exact values, and the table's guards.

use std::collections::HashMap;
use std::fs;
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Arc;

use rules::testing::board;
use rules::{Board, Dealer, Direction, Game, Shape};
use support::Cancel;

use super::build::build_watched;
use super::key::{Key, Keys};
use super::solver::{Report, Summary, Worth};
use super::table::TableWriter;
use super::*;
use crate::{AgentKind, Playout, Resources};

struct Row {
    board: Board,
    direction: Direction,
    expected: Worth,
}

impl Row {
    fn afterstate(&self) -> Key {
        Keys::of(Solvable::of(self.board.shape()).unwrap()).key_of(&self.board.slide(self.direction).unwrap().board)
    }
}

fn exact_rows(text: &str) -> Vec<Row> {
    let row = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let [score, chances @ ..]: [f32; 4] = [2, 3, 4, 5].map(|field| fields[field].parse().unwrap());
        let direction = Direction::ALL.into_iter().find(|direction| direction.name() == fields[1]).unwrap();
        Row { board: board(fields[0]), direction, expected: Worth { score: f64::from(score), chances } }
    };
    text.lines().skip(1).map(row).collect()
}

/// Solves a board into `path`, and holds the solver and the table to every row of exact values.
fn solve_and_check(solvable: Solvable, path: &Path, exact_values: &str) -> (Summary, Table) {
    let rows = exact_rows(exact_values);
    let mut solved = HashMap::new();
    let summary = build_watched(solvable, path, &Cancel::default(), &mut |report| {
        if let Report::Layer { number, afterstates, worths } = *report {
            for row in rows.iter().filter(|row| row.board.tile_sum() == 2 * number as u64) {
                solved.insert(row.afterstate(), worths[afterstates.binary_search(&row.afterstate()).unwrap()]);
            }
        }
    });
    let table = Table::open(path).unwrap().unwrap();
    assert!(rows.len() > 300);
    for row in &rows {
        check_row(row, solved[&row.afterstate()], &table);
    }
    (summary.unwrap(), table)
}

#[test]
fn two_by_four_has_the_known_values_and_is_solved_again_when_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("exact-2x4.table");
    let (summary, table) =
        solve_and_check(Solvable::TwoByFour, &path, include_str!("../../../../tests/data/exact-2x4.tsv"));
    assert_eq!((summary.positions, summary.afterstates), (4_980_767, 3_406_686));
    assert_eq!(
        format!("{:.3} {:.6?}", summary.new_game.score, summary.new_game.chances),
        "2641.873 [0.997312, 0.869756, 0.024639]"
    );
    assert_eq!(table.appraise(&board("100 000 001")), None);

    drop(table);
    fs::write(&path, "half a table").unwrap();
    assert_eq!(
        open_or_solve(Solvable::TwoByFour, &path, &Cancel::default(), |_| {}).unwrap().unwrap().summary().positions,
        summary.positions
    );
}

/// One test, because they all need the one solve.
#[test]
fn three_by_three_has_the_known_values() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("exact-3x3.table");
    let (summary, table) =
        solve_and_check(Solvable::Three, &path, include_str!("../../../../tests/data/exact-3x3.tsv"));
    assert_eq!((summary.positions, summary.afterstates), (48_713_519, 31_431_374));
    assert_eq!(
        format!("{:.2} {:.6?}", summary.new_game.score, summary.new_game.chances),
        "5468.49 [0.995710, 0.736774, 0.011338]"
    );
    assert_eq!(fs::metadata(&path).unwrap().len() >> 20, 243);

    // The file keeps the score in single precision.
    let stored = Worth { score: f64::from(summary.new_game.score as f32), ..summary.new_game };
    assert_eq!(table.summary(), Summary { new_game: stored, ..summary });
    assert_eq!(format!("{:.2}", table.summary().new_game.score), "5468.49");
    for unreachable in ["111111111", "900000000", "b10000000", "0000 0000 0000 0011"] {
        assert_eq!(table.appraise(&board(unreachable)), None, "{unreachable}");
    }
    check_play(&Resources { table: Some(Arc::new(table)), ..Resources::default() }, summary);
}

fn check_row(row: &Row, solved: Worth, table: &Table) {
    let context = format!("{:?} {}", row.board.exponents(), row.direction);
    for (found, expected) in solved.chances.into_iter().zip(row.expected.chances) {
        assert!((found - expected).abs() <= 1e-4, "{context}");
    }
    let appraisal = table.appraise(&row.board).expect(&context);
    assert!((f64::from(appraisal.values[row.direction].unwrap()) - row.expected.score).abs() <= 0.5, "{context}");
    let (solvable, milestone, chances) = (Solvable::of(table.shape()).unwrap(), appraisal.milestone, appraisal.chances);
    match solvable.next_milestone(row.board.top_exponent()) {
        Some(index) => {
            assert_eq!(milestone, Some(solvable.milestones()[index]));
            assert!((chances[row.direction].unwrap() - row.expected.chances[index]).abs() <= 1e-4, "{context}");
        }
        None => assert_eq!((milestone, chances[row.direction]), (None, None)),
    }
}

fn check_play(resources: &Resources, summary: Summary) {
    let score = |seed| {
        let (agent, dealer) = (AgentKind::Engine.create(None, resources, &Cancel::default()), Dealer::new(seed));
        Playout::new(agent, &Game::deal(Shape::Three, dealer), dealer).map(|turn| turn.points).sum::<u64>()
    };
    // Scores spread by about 1,850, so this is within three standard errors.
    let mean = (0..400).map(score).sum::<u64>() as f64 / 400.0;
    assert!((mean - summary.new_game.score).abs() < 280.0, "{mean}");
}

fn files_in(folder: &Path) -> Vec<std::ffi::OsString> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name()).collect()
}

/// A table that knows only the two slides of one opening.
fn write_small_table(path: &Path) -> Board {
    let opening = board("100 000 001");
    let mut keys: Vec<_> =
        opening.slides().present().map(|(_, slide)| Keys::of(Solvable::Three).key_of(&slide.board)).collect();
    keys.dedup();
    let worth = Worth { score: 5468.5, chances: [0.5, 0.0, 0.0] };
    let mut file = fs::File::create(path).unwrap();
    let mut writer = TableWriter::new(Solvable::Three, &mut file).unwrap();
    writer.add_layer(2, &keys, &[worth]).unwrap();
    writer.finish(Summary { positions: 1, afterstates: 1, new_game: worth }).unwrap();
    opening
}

#[test]
fn the_samples_open() {
    let samples = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/formats"));
    for (file, opening, points) in
        [("v1/exact-3x3.table", "100 000 001", 5468.5), ("v2/exact-2x4.table", "1000 0001", 2643.0)]
    {
        let appraisal = Table::open(&samples.join(file)).unwrap().unwrap().appraise(&board(opening)).unwrap();
        assert!(
            appraisal.values.0.iter().all(|value| value.is_some_and(|value| (value - points).abs() < 2.0)),
            "{file}"
        );
    }
}

#[test]
fn a_table_that_is_damaged_anywhere_is_never_trusted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    assert!(Table::open(&path).unwrap().is_none());
    write_small_table(&path);
    let whole = fs::read(&path).unwrap();
    for place in 0..whole.len() {
        let mut damaged = whole.clone();
        damaged[place] ^= 2;
        for bytes in [&damaged[..], &whole[..place]] {
            fs::write(&path, bytes).unwrap();
            let error = Table::open(&path).err().unwrap();
            assert_eq!(
                matches!(error, TableError::Version(_)),
                (8..12).contains(&place) && bytes.len() == whole.len(),
                "{place}"
            );
        }
    }
}

#[test]
fn damage_after_opening_stops_the_answers() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    let opening = write_small_table(&path);
    let table = Table::open(&path).unwrap().unwrap();
    assert!(table.appraise(&opening).is_some());
    let mut file = fs::File::options().write(true).open(&path).unwrap();
    file.seek(SeekFrom::Start(17)).and_then(|_| file.write_all(b"x")).unwrap();
    assert!(table.appraise(&opening).is_none() && table.has_failed());
}

#[test]
fn a_cancelled_solve_leaves_no_table() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("exact-3x3.table");
    let cancel = Cancel::default();
    assert!(matches!(build(Solvable::Three, &path, &cancel, |_| cancel.cancel()), Err(BuildError::Cancelled)));
    assert_eq!(files_in(folder.path()), ["exact-3x3.lock"]);
}

#[test]
fn a_second_solve_waits_and_leaves_the_first_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("exact-3x3.table");
    let (first, second) = (Cancel::default(), Cancel::default());
    second.cancel();
    let built = build(Solvable::Three, &path, &first, |_| {
        assert!(matches!(
            build(Solvable::Three, &path, &second, |_| panic!("both are solving")),
            Err(BuildError::Cancelled)
        ));
        assert_eq!(files_in(folder.path()).len(), 2);
        first.cancel();
    });
    assert!(matches!(built, Err(BuildError::Cancelled)));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_no_table() {
    let folder = tempfile::tempdir().unwrap();
    let mut full = fs::File::create("/dev/full").unwrap();
    let mut writer = TableWriter::new(Solvable::Three, &mut full).unwrap();
    writer.add_layer(2, &[1], &[Worth::default()]).unwrap();
    assert!(writer.finish(Summary { positions: 1, afterstates: 1, new_game: Worth::default() }).is_err());

    let path = folder.path().join("exact-3x3.table");
    fs::create_dir(&path).unwrap();
    assert!(matches!(build(Solvable::Three, &path, &Cancel::default(), |_| {}), Err(BuildError::Io(_))));
    assert!(path.is_dir());
}
