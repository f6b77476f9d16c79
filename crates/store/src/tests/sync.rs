//! Two computers, whose data folders a sync program copies one file at a time, in any order, the newer winning.
//! Where both have changed a file, some programs overwrite the older, and others rename it.
//!
//! `TWENTY48_SCHEDULES` sets how many schedules are played. A `TMPDIR` in memory makes them cheap.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::{Duration, UNIX_EPOCH};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rules::{Game, below};

use super::*;
use crate::model::Contents;
use crate::slots::{Found, journal};
use crate::writer::slot_queue::SlotQueue;

/// Its games end after some forty moves.
const SHAPE: Shape = Shape::TwoByFour;
const SLOT: Slot = Slot::Game(SHAPE, Mode::Classic);
const EVENTS: usize = 30;

/// A file as the sync program knows it.
#[derive(Clone)]
struct File {
    /// A deletion is just newer than what it deleted.
    time: (i64, bool),
    /// `None` once it is deleted.
    text: Option<Rc<str>>,
    /// What it yields by itself.
    holds: Rc<Save>,
}

/// What the session and the writer's thread do, one after the other.
struct Window {
    state: State,
    queue: SlotQueue,
    /// Neither the player nor the sync program has changed anything since the launch.
    is_idle: bool,
}

struct Computer {
    folders: Folders,
    history: History,
    window: Option<Window>,
    files: BTreeMap<String, File>,
}

struct World {
    dice: Xoshiro256PlusPlus,
    now: i64,
    computers: [Computer; 2],
    copies_deletions: bool,
    renames: bool,
    /// What each file held when it was last copied.
    synced: BTreeMap<String, Option<Rc<str>>>,
    /// The games in which a move was made.
    begun: BTreeSet<GameId>,
    /// Each line of which the player took moves back, with the number that stayed.
    taken_back: Vec<(Game, usize)>,
}

impl Window {
    fn save(&mut self, now: i64) {
        self.state[SLOT].commit(now);
        self.queue.save(self.state.contents(SLOT));
        self.is_idle = false;
    }

    fn game(&mut self) -> &mut SavedGame {
        self.state[SLOT].game.as_mut().unwrap()
    }

    fn write(&mut self, folders: &Folders, history: &History, is_closing: bool) {
        loop {
            let reports = RefCell::new(Vec::new());
            if is_closing || self.queue.has_work() {
                self.queue.look(folders, history, &|report| reports.borrow_mut().push(report));
            }
            assert_eq!(self.queue.work(&Ok(()), history), None);
            match reports.take().pop() {
                Some(Report::Changed(change)) => {
                    let displaced = self.state.merge(*change);
                    self.queue.resolve(self.state.contents(SLOT), displaced);
                }
                Some(Report::Reread(_, troubles)) => assert_eq!(troubles, []),
                _ => return,
            }
        }
    }
}

impl Computer {
    fn new(folder: &Path) -> Self {
        let folders = Folders::within(folder);
        fs::create_dir_all(folders.history()).unwrap();
        Self { history: History::new(&folders), folders, window: None, files: BTreeMap::new() }
    }

    fn launch(&mut self, first_game: SavedGame) {
        let found = Found::in_folder(&self.folders, SLOT, &self.history);
        assert_eq!(found.troubles, []);
        let mut state = State::default();
        found.contents.iter().for_each(|contents| state.set(SLOT, contents.clone()));
        let mut queue = SlotQueue::new(found);
        if state[SLOT].game.is_none() {
            state[SLOT].game = Some(first_game);
            queue.deal(state.contents(SLOT));
        }
        self.window = Some(Window { is_idle: self.files.contains_key("2x4.ron"), state, queue });
    }

    fn write(&mut self, is_closing: bool) {
        let Some(window) = &mut self.window else { return };
        window.write(&self.folders, &self.history, is_closing);
        if is_closing {
            window.queue.close(true, &self.history);
        }
    }

    /// Notes what the program has written, and returns the files that it replaced or deleted.
    fn scan(&mut self, now: i64) -> Vec<(String, File)> {
        let past = fs::read_dir(self.folders.history()).unwrap();
        let past = past.map(|entry| format!("history/{}", entry.unwrap().file_name().display()));
        let mut replaced = Vec::new();
        let own = ["2x4.ron", "2x4.ron.good", "2x4.journal"].map(String::from);
        for name in own.into_iter().chain(past).chain(self.files.keys().cloned()).collect::<BTreeSet<_>>() {
            let (path, old) = (self.folders.data.join(&name), self.files.get(&name));
            let text = fs::read_to_string(&path).ok();
            if text.as_deref() == old.and_then(|old| old.text.as_deref()) {
                continue;
            }
            let is_dated_back =
                || fs::metadata(&path).unwrap().modified().unwrap() < UNIX_EPOCH + Duration::from_secs(1 << 30);
            let time = match &text {
                Some(_) => (if is_dated_back() { 0 } else { now }, false),
                None => (old.unwrap().time.0, true),
            };
            let holds = Rc::new(text.as_ref().map_or_else(Save::default, |text| read_alone(&name, text)));
            replaced.extend(
                self.files.insert(name.clone(), File { time, text: text.map(Rc::from), holds }).map(|old| (name, old)),
            );
        }
        replaced
    }
}

fn read_alone(name: &str, text: &str) -> Save {
    if name.starts_with("history") {
        return Save { game: Some(schema::parse_game(text).unwrap()), ..Save::default() };
    } else if name.ends_with("journal") {
        return journal::read(text, SLOT, |_| None).unwrap().save;
    }
    let Contents::Save(save) = schema::parse_slot(SLOT, text).unwrap().contents else { unreachable!() };
    *save
}

impl World {
    fn roll(&mut self, bound: usize) -> usize {
        below(&mut self.dice, bound)
    }

    fn deal(&mut self) -> SavedGame {
        let seed = self.dice.next_u64();
        SavedGame { id: GameId(seed), date: self.now, ..SavedGame::deal(SHAPE, seed, GameKind::Ordinary) }
    }

    /// One thing that a player does at a computer. The program must lose nothing over it.
    fn act(&mut self, at: usize) {
        let (choice, amount, new_game) = (self.roll(20), self.roll(25), self.deal());
        let computer = &mut self.computers[at];
        let mut is_gone = false;
        match (&mut computer.window, choice) {
            (None, _) => computer.launch(new_game),
            (Some(window), 0..9) => {
                for _ in 0..=amount {
                    let (saved, millis) = (window.game(), Some(self.dice.next_u32() % 1000));
                    let mut ways = Direction::ALL.into_iter().cycle().skip(below(&mut self.dice, 4)).take(4);
                    let step = ways.find_map(|way| saved.game.next_step(way, Dealer::new(saved.seed), millis));
                    let Some(step) = step else { break };
                    saved.game.push(step).unwrap();
                    saved.future = None;
                    self.begun.insert(saved.id);
                    window.save(self.now);
                }
            }
            (Some(window), 9..11) if window.state[SLOT].game.as_ref().is_some_and(|saved| saved.game.moves() > 0) => {
                let saved = window.game();
                let kept = saved.game.moves().saturating_sub(1 + amount / 3);
                self.taken_back.push((saved.game.clone(), kept));
                saved.take_back(kept, amount % 2 == 0);
                window.save(self.now);
            }
            (Some(window), 9..13) => {
                *window.game() = new_game;
                window.save(self.now);
            }
            (Some(_), 13..17) => {
                computer.write(true);
                is_gone = true;
            }
            (Some(_), _) => is_gone = true,
        }
        // Some changes wait for the next write, which a kill may forestall.
        if !is_gone && amount % 5 != 0 {
            computer.write(false);
        }
        let is_idle = computer.window.as_ref().is_some_and(|window| window.is_idle);
        computer.window.take_if(|_| is_gone);
        let replaced = computer.scan(self.now);
        for (name, old) in replaced {
            assert!(!is_idle || name.starts_with("history"), "a launch without a move changed {name}");
            self.assert_held(&name, &old.holds, &self.held());
        }
    }

    fn held(&self) -> Vec<&Save> {
        self.computers.iter().flat_map(|computer| computer.files.values()).map(|file| &*file.holds).collect()
    }

    fn assert_held(&self, name: &str, owed: &Save, held: &[&Save]) {
        let has_records = |Save { records, .. }: &&Save| {
            (records.best_score >= owed.records.best_score && records.biggest_tile >= owed.records.biggest_tile)
                && records.game_ids.is_superset(&owed.records.game_ids)
        };
        assert!(held.iter().any(has_records), "a record of {name} is lost");
        let Some(mut line) = owed.game.as_ref().map(|saved| saved.game.clone()) else { return };
        while let Some((_, kept)) =
            self.taken_back.iter().find(|(undone, kept)| *kept < line.moves() && begins_with(undone, &line))
        {
            line.truncate(*kept);
        }
        let mut games = held.iter().filter_map(|save| save.game.as_ref());
        assert!(line.moves() == 0 || games.any(|saved| begins_with(&saved.game, &line)), "moves of {name} are lost");
    }

    /// The files that are newer at `from`.
    fn waiting(&self, from: usize) -> Vec<String> {
        let is_due = |(name, file): &(&String, &File)| {
            let is_newer = self.computers[1 - from].files.get(*name).is_none_or(|there| there.time < file.time);
            is_newer && (file.text.is_some() || self.copies_deletions)
        };
        self.computers[from].files.iter().filter(is_due).map(|(name, _)| name.clone()).collect()
    }

    fn copy(&mut self, from: usize, name: String) {
        let (file, to) = (self.computers[from].files[&name].clone(), &mut self.computers[1 - from]);
        let (path, synced) = (to.folders.data.join(&name), self.synced.insert(name.clone(), file.text.clone()));
        let is_rival = |there: &File| ![&None, &file.text, &synced.clone().flatten()].contains(&&there.text);
        if let Some(rival) = to.files.get(&name).cloned().filter(|there| self.renames && is_rival(there)) {
            let copy = conflicts::marked(&name, &format!(" (conflicted copy {})", self.now));
            fs::rename(&path, to.folders.data.join(&copy)).unwrap();
            to.files.insert(copy, rival);
        }
        match &file.text {
            Some(text) => {
                fs::write(&path, &**text).unwrap();
                // The system's clock is too coarse to tell two writes apart at this pace.
                let time = UNIX_EPOCH + Duration::from_secs(self.now as u64);
                fs::File::options().write(true).open(&path).unwrap().set_modified(time).unwrap();
            }
            None => _ = fs::remove_file(path),
        }
        to.window.iter_mut().for_each(|window| window.is_idle = false);
        // A program that renames destroys nothing of its own accord, so now every loss is ours.
        if let Some(old) = to.files.insert(name.clone(), file).filter(|_| self.renames) {
            self.assert_held(&name, &old.holds, &self.held());
        }
    }

    /// What a player finds at a computer must have all that its files held.
    fn check_launch(&mut self, at: usize) {
        let new_game = self.deal();
        let computer = &mut self.computers[at];
        computer.launch(new_game);
        computer.write(false);
        let in_play = computer.window.take().unwrap().state[SLOT].clone();
        let Listing { games, unreadable } = list(&computer.history);
        assert_eq!(unreadable, []);
        let past: Vec<_> = games.iter().map(|row| computer.history.read(row.id).unwrap()).collect();
        for game in &past {
            let copies = past.iter().filter(|other| other.seed == game.seed && begins_with(&other.game, &game.game));
            assert_eq!(copies.count(), 1, "a game is in the history twice");
        }
        let files = &self.computers[at].files;
        let Records { games, game_ids, .. } = &in_play.records;
        assert!(*games == game_ids.len() as u64 && game_ids.is_subset(&self.begun), "a game is counted twice");

        let past: Vec<_> = past.into_iter().map(|game| Save { game: Some(game), ..Save::default() }).collect();
        let shown: Vec<_> = past.iter().chain([&in_play]).collect();
        files.iter().for_each(|(name, file)| self.assert_held(name, &file.holds, &shown));
    }
}

fn begins_with(game: &Game, start: &Game) -> bool {
    game.shared_moves(start) == Some(start.moves())
}

fn play_schedule(seed: u64, renames: bool) {
    let folder = tempfile::tempdir().unwrap();
    let mut world = World {
        dice: Xoshiro256PlusPlus::seed_from_u64(seed),
        now: 0,
        computers: ["a", "b"].map(|name| Computer::new(&folder.path().join(name))),
        copies_deletions: seed.is_multiple_of(2),
        renames,
        synced: BTreeMap::new(),
        begun: BTreeSet::new(),
        taken_back: Vec::new(),
    };
    for _ in 0..EVENTS {
        world.now += 1;
        let at = world.roll(2);
        let mut waiting = world.waiting(at);
        match world.roll(5) {
            0 | 1 if !waiting.is_empty() => {
                let name = waiting.swap_remove(world.roll(waiting.len()));
                world.copy(at, name);
            }
            _ => world.act(at),
        }
    }
    // Both are killed. One is opened with its files as they stand, and the other once it has them all.
    world.now += 1;
    world.waiting(0).into_iter().for_each(|name| world.copy(0, name));
    world.check_launch(0);
    world.check_launch(1);
}

fn play_schedules(rare: &[u64], renames: bool) {
    let schedules = std::env::var("TWENTY48_SCHEDULES").map_or(300, |count| count.parse().unwrap());
    for seed in rare.iter().copied().chain(0..schedules) {
        assert!(std::panic::catch_unwind(|| play_schedule(seed, renames)).is_ok(), "in schedule {seed}");
    }
}

#[test]
fn no_schedule_of_play_kills_and_copies_loses_a_move_or_a_record_or_counts_a_game_twice() {
    // In these, two computers play different lines of one game, and only an outdated file has the one that gave way.
    play_schedules(&[887, 1113, 1790, 1851, 2797, 19_747, 30_501], false);
}

#[test]
fn nor_does_any_schedule_in_which_the_sync_program_renames_what_it_would_overwrite() {
    play_schedules(&[], true);
}
