//! Journals, saves and backups that are damaged, or that an editor has saved again.

use super::*;

/// A folder as a kill leaves it: a save, and five moves in its journal.
fn killed() -> (tempfile::TempDir, State) {
    let (folder, copy) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (mut state, writer) = launch(folder.path());
    state[CLASSIC].game = Some(saved(Shape::Four, 1));
    for _ in 0..6 {
        play(&mut state[CLASSIC]);
        writer.save(CLASSIC, &state);
        writer.barrier().wait();
    }
    copy_folder(folder.path(), copy.path());
    (copy, state)
}

fn as_notepad_saves_it(text: &str) -> [Vec<u8>; 2] {
    let text = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()]
}

fn read_backup(path: &Path) -> Result<Backup, Fault> {
    Backup::read(path, &mut |_| Ok(()), |_| Ok(()))
}

#[test]
fn a_gibibyte_of_zeros_is_damage_and_its_good_copy_has_every_move() {
    let (folder, state) = killed();
    fs::File::create(folder.path().join("4x4.ron")).unwrap().set_len(1 << 30).unwrap();
    let loaded = load(folder.path());
    assert!(matches!(loaded.troubles[..], [(CLASSIC, Trouble::Damaged { recovered: true, .. })]));
    assert_eq!(loaded.state, state);
}

#[test]
fn a_damaged_journal_gives_the_moves_before_the_damage_and_is_kept() {
    let (folder, state) = killed();
    let path = folder.path().join("4x4.journal");
    let damaged = fs::read_to_string(&path).unwrap().replace("after:63", "after:62");
    fs::write(&path, &damaged).unwrap();
    let [(CLASSIC, Trouble::Journal { aside, .. })] = &load(folder.path()).troubles[..] else { panic!("no trouble") };
    let (opened, writer) = launch(folder.path());
    drop(writer);
    let (whole, opened) = (state[CLASSIC].game.as_ref().unwrap(), opened[CLASSIC].game.as_ref().unwrap());
    assert!(opened.game.moves() == 63 && whole.has_moves_of(opened) && load(folder.path()).troubles.is_empty());
    assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
}

#[test]
fn any_garbled_byte_of_a_journal_costs_nothing_or_is_told_of_as_the_journals() {
    let (folder, state) = killed();
    let journal = fs::read(folder.path().join("4x4.journal")).unwrap();
    let is_line_end = |place: usize| journal[place] == b'\n';
    for place in (0..journal.len()).filter(|&place| place % 11 == 0 || is_line_end(place)) {
        for byte in [b'\n', b'7', 0xFF] {
            let mut garbled = journal.clone();
            garbled[place] = byte;
            fs::write(folder.path().join("4x4.journal"), garbled).unwrap();
            let (files, _, troubles) = slots::SlotFiles::open(folder.path(), CLASSIC);
            let is_told = matches!(troubles[..], [Trouble::Journal { fault: JournalFault::Damaged, .. }]);
            assert!(
                is_told || (troubles.is_empty() && files.held() == Some(&state.contents(CLASSIC))),
                "{place}, {byte}"
            );
        }
    }
}

#[test]
fn a_journal_needs_neither_its_save_nor_the_good_copy() {
    let (folder, state) = killed();
    ["4x4.ron", "4x4.ron.good"].iter().for_each(|name| fs::remove_file(folder.path().join(name)).unwrap());
    let loaded = load(folder.path());
    assert_eq!((loaded.state, loaded.troubles), (state, Vec::new()));
}

#[test]
fn a_journal_that_notepad_saved_again_is_played_on_from() {
    for encoding in 0..2 {
        let (folder, before) = killed();
        let path = folder.path().join("4x4.journal");
        fs::write(&path, &as_notepad_saves_it(&fs::read_to_string(&path).unwrap())[encoding]).unwrap();
        let (mut state, writer) = launch(folder.path());
        assert_eq!(state, before);
        play(&mut state[CLASSIC]);
        writer.save(CLASSIC, &state);
        writer.barrier().wait();
        assert_eq!(load(folder.path()).state, state);
    }
}

#[test]
fn a_backup_that_an_editor_saved_again_reads_the_same() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for sample in ["formats/v1/backup.ron", "formats/v2/backup.ron"].map(data) {
        let text = fs::read_to_string(&sample).unwrap().replace("history: [", "history: [ // (mine)\n /* \"[ */");
        for bytes in as_notepad_saves_it(&text) {
            fs::write(file.path(), bytes).unwrap();
            assert_eq!(read_backup(file.path()), Ok(read_backup(&sample).unwrap()));
        }
    }
}

#[test]
fn a_backup_cut_anywhere_is_refused_and_damage_is_named_by_its_line() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = fs::read_to_string(data("formats/v1/backup.ron")).unwrap();
    for cut in (0..text.trim_end().len()).step_by(7) {
        fs::write(file.path(), &text[..cut]).unwrap();
        assert!(read_backup(file.path()).is_err(), "cut at {cut}");
    }
    fs::write(file.path(), text.replace("score: 408", "score: x")).unwrap();
    let line = text.lines().position(|line| line.contains("score: 408")).unwrap() + 1;
    assert!(matches!(read_backup(file.path()), Err(Fault::Syntax { line: found }) if found == line));
    assert_eq!(read_backup(&data("replays/3x3.vrs")), Err(Fault::Foreign("twenty48 backup")));
}

#[test]
fn a_file_that_the_system_refuses_is_read_again_although_its_size_and_time_stay() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("4x4.ron")).unwrap();
    fs::write(folder.path().join("practice.ron"), "(version: 99)").unwrap();
    let again =
        [CLASSIC, Slot::Practice].map(|slot| slots::SlotFiles::open(folder.path(), slot).0.must_be_read_again());
    assert_eq!(again, [true, false]);
}
