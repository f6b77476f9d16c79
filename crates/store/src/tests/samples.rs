//! The real files of each version in `tests/data/formats/`.

use super::*;

/// The state and the past games of a sample folder, and of the backup that was made of it.
fn open_sample(folder: &str, backup: &str) -> (State, Vec<SavedGame>) {
    let cache = tempfile::tempdir().unwrap();
    let folders = Folders { data: data(folder), cache: cache.path().to_owned() };
    let Loaded { state, troubles, .. } = State::load(&folders);
    let history = History::new(&folders);
    let listing = list(&history);
    assert_eq!((troubles, listing.unreadable), (Vec::new(), Vec::new()));
    let mut games: Vec<_> = listing.games.iter().map(|row| history.read(row.id).unwrap()).collect();

    let mut backed_up = Vec::new();
    let keep = |game| {
        backed_up.push(game);
        Ok(())
    };
    let backup = Backup::read(&data(backup), &mut |_| Ok(()), keep).unwrap();
    [&mut games, &mut backed_up].into_iter().for_each(|games| games.sort_by_key(|game| game.id));
    assert_eq!((&backup.state, &backed_up), (&state, &games));
    (state, games)
}

fn in_todays_version(text: &str, version: u32) -> String {
    text.replacen(&format!("version: {version}"), &format!("version: {}", crate::file::document::VERSION), 1)
}

#[test]
fn version_1_opens_with_its_records_and_its_moves_to_redo() {
    let (state, games) = open_sample("formats/v1", "formats/v1/backup.ron");
    let Records { best_score, games: played, fastest, .. } = &state[CLASSIC].records;
    assert_eq!((*best_score, *played, fastest[1].moves, fastest[1].millis), (900, 2, 82, 1810));
    let practice = state[Slot::Practice].game.as_ref().unwrap();
    assert_eq!((state.slot_in_play(), practice.game.moves(), practice.line().moves()), (Slot::Practice, 2, 4));
    assert_eq!(games.iter().map(|saved| saved.game.score()).collect::<Vec<_>>(), [408]);
}

#[test]
fn version_1_keeps_its_settings_and_plays_on_as_the_release_that_wrote_it_did() {
    let (state, games) = open_sample("formats/v1/played", "formats/v1/played/backup.ron");
    let expected = Settings {
        undo: true,
        volume: 35,
        theme: Theme::Dark,
        animation: AnimationSpeed::Fast,
        agent: Autoplayer::Heuristic,
        pace: Pace::Fifteen,
        window: WindowSize { width: 1200, height: 900, maximised: false },
        ..Settings::default()
    };
    assert_eq!((&state.settings, games.len()), (&expected, 3));
    let saved = |shape| state.game(shape, Mode::Classic).unwrap();
    assert_eq!((saved(Shape::Three).undos, saved(Shape::Five).kind), (1, GameKind::Assisted));

    // That release's `status --json`, after left, down, right and up three times on each board.
    let later: serde_json::Value =
        serde_json::from_slice(&fs::read(data("formats/v1/played-on.json")).unwrap()).unwrap();
    for shape in [Shape::Three, Shape::Four, Shape::Five, Shape::Six] {
        let mut save = state[Slot::Game(shape, Mode::Classic)].clone();
        for direction in [Direction::Left, Direction::Down, Direction::Right, Direction::Up].repeat(3) {
            let SavedGame { game, seed, .. } = save.game.as_mut().unwrap();
            if let Some(step) = game.next_step(direction, Dealer::new(*seed), None) {
                game.push(step).unwrap();
            }
            save.count();
        }
        let later = &later["sizes"][shape.rows().to_string()];
        assert_eq!(later["game"]["position"], position::write(save.game.unwrap().game.board()));
        assert_eq!([&later["best_score"], &later["games"]], [save.records.best_score, save.records.games].each_ref());
    }
}

#[test]
fn version_2_opens_with_its_journal_and_every_mode() {
    let (state, games) = open_sample("formats/v2", "formats/v2/backup.ron");
    let folders = Folders::within(&data("formats/v2"));
    assert_eq!(state[CLASSIC].game.as_ref().unwrap().game.moves(), 6);
    for slot in [Slot::Settings, Slot::Learning] {
        let text = fs::read_to_string(folders.data.join(slot.file_name())).unwrap();
        assert_eq!(schema::slot_text(slot, &state.contents(slot), Vec::new()), in_todays_version(&text, 2));
    }
    for game in &games {
        let path = folders.history().join(format!("{:016x}.ron", game.id.0));
        assert_eq!(schema::game_text(game), in_todays_version(&fs::read_to_string(path).unwrap(), 2));
    }
    assert!(!state.records(Shape::Four, Mode::Daily).days.is_empty());
    assert!(!state.records(Shape::TwoByFour, Mode::Sprint).races.is_empty());
    assert!(games.iter().any(|game| game.review.is_some()) && !state.learning.puzzles.is_empty());
}

#[test]
fn version_3_writes_back_as_it_was_read() {
    let folder = data("formats/v3");
    for slot in [CLASSIC, Slot::Practice, Slot::Learning] {
        let text = fs::read_to_string(folder.join(slot.file_name())).unwrap();
        let parsed = schema::parse_slot(slot, &text).unwrap();
        assert_eq!(schema::slot_text(slot, &parsed.contents, parsed.replaces), in_todays_version(&text, 3));
    }
    let Loaded { state, troubles, .. } = load(&folder);
    let Save { records, game } = &state[CLASSIC];
    assert_eq!((game.as_ref().unwrap().game.moves(), records.games, records.best_score), (7, 2, 20));
    assert_eq!(troubles, []);
}

#[test]
fn a_backup_of_version_3_has_the_stars_the_focus_and_a_dailys_last_board() {
    let state = Backup::read(&data("formats/v3/backup.ron"), &mut |_| Ok(()), |_| Ok(())).unwrap().state;
    assert_eq!(state.learning, load(&data("formats/v3")).state.learning);
    assert!(!state.learning.challenges.is_empty() && !state.learning.focuses.is_empty());
    assert!(state.records(Shape::Four, Mode::Daily).days.values().any(|day| day.last_board().is_some()));
}

#[test]
fn version_3_has_kept_positions_and_a_claimed_game_with_its_solved_stage() {
    let cache = tempfile::tempdir().unwrap();
    let folders = Folders { data: data("formats/v3/expert"), cache: cache.path().to_owned() };
    let (state, history) = (State::load(&folders).state, History::new(&folders));
    for slot in [Slot::Settings, Slot::Learning] {
        let text = fs::read_to_string(folders.data.join(slot.file_name())).unwrap();
        assert_eq!(schema::slot_text(slot, &state.contents(slot), Vec::new()), in_todays_version(&text, 3));
    }
    assert_eq!(state.learning.kept.newest_first()[0].1.name, "Blocked top row");
    let game = history.read(list(&history).games[0].id).unwrap();
    let slides: usize = game.game.turns_from(0).map(|turn| turn.before.slides().present().count()).sum();
    assert_eq!((game.kind, game.review.unwrap().solved[0].figures().count()), (GameKind::Claimed, slides));
}

#[test]
fn version_4_has_a_guided_game_a_set_of_colours_and_a_review_by_the_rules() {
    let (folder, mut games) = (data("formats/v4"), Vec::new());
    let keep = |game| {
        games.push(game);
        Ok(())
    };
    let backup = Backup::read(&folder.join("backup.ron"), &mut |_| Ok(()), keep).unwrap();
    for state in [load(&folder).state, backup.state] {
        assert_eq!(state.records(Shape::Four, Mode::Guided).fewest_take_backs, Some(0));
        assert_eq!(state.settings.tiles, crate::TileSet::Clear);
        assert!(!state.learning.focuses.is_empty() && !state.learning.puzzles.is_empty());
    }
    assert!(games[0].review.is_some());
    assert_eq!(History::new(&Folders::within(&folder)).read(games[0].id).unwrap(), games[0]);
}

/// Each release wrote its own folders, and its `expected.tsv` from what it showed on opening them again.
#[test]
fn every_releases_folder_opens_as_that_release_left_it_whatever_the_last_act() {
    for version in 1..=crate::file::document::VERSION {
        let samples = data(&format!("formats/v{version}/last-acts"));
        let expected = fs::read_to_string(samples.join("expected.tsv")).unwrap();
        assert_eq!(expected.lines().count(), fs::read_dir(&samples).unwrap().count());
        for row in expected.lines().skip(1) {
            let (act, folder) = (row.split('\t').next().unwrap(), tempfile::tempdir().unwrap());
            copy_folder(&samples.join(act), folder.path());
            // The second time it has been written in today's format.
            for _ in 0..2 {
                assert_eq!(load(folder.path()).troubles, [], "version {version}, {act}");
                let (mut state, writer) = launch(folder.path());
                writer.barrier().wait();
                let mut past: Vec<_> = list(writer.history()).games.iter().map(|row| row.moves).collect();
                past.sort_unstable();
                let Save { records: Records { best_score, games, .. }, game } = &state[CLASSIC];
                let SavedGame { game, undos, .. } = game.as_ref().unwrap();
                let (board, moves, score) = (position::write(game.board()), game.moves(), game.score());
                let may_undo = state.settings.undo && *undos == 0 && moves > 0;
                let past = past.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
                let found = format!("{act}\t{board}\t{moves}\t{score}\t{may_undo}\t{best_score}\t{games}\t{past}");
                assert_eq!(found, row, "version {version}");
                state[CLASSIC].game.as_mut().unwrap().date += 1;
                writer.save(CLASSIC, &state);
            }
        }
    }
}

#[test]
fn a_backup_that_we_write_reads_back_whole() {
    let (state, games) = open_sample("formats/v2", "formats/v2/backup.ron");
    let folder = tempfile::tempdir().unwrap();
    let (path, history) = (folder.path().join("backup.ron"), History::new(&Folders::within(folder.path())));
    let (unarchived, archived) = games.split_last().unwrap();
    archived.iter().for_each(|game| history.add(game).unwrap());
    let left_out = Backup::write(&path, 7, &state, &history, std::slice::from_ref(unarchived), &mut |_| Ok(()));

    let mut read = Vec::new();
    let keep = |game| {
        read.push(game);
        Ok(())
    };
    let backup = Backup::read(&path, &mut |_| Ok(()), keep).unwrap();
    read.sort_by_key(|game| game.id);
    assert_eq!((left_out, backup.date, backup.state, read), (Ok(0), 7, state, games));
}
