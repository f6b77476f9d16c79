//! A whole save and then its changes, a line for each, so that a move costs the same at any length of game.

use formats::steps;
use rules::Game;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::file::Fault;
use crate::file::document::{self, Format, VERSION, is_default};
use crate::model::{GameKind, GoalAnswer, Records, Save, SavedGame, Slot};
use crate::schema::{FileId, StoredSave};

const FORMAT: Format = "twenty48 journal";

/// A journal of this version doesn't begin with a save of its own.
pub(super) const VERSION_WITHOUT_SAVE: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    /// The save that it began from.
    #[serde(alias = "edition")]
    replaces: FileId,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    /// How many moves stay. `moves` come after them.
    after: usize,
    moves: String,
    /// How many of all these, from the end, are taken back and left to redo.
    #[serde(default, skip_serializing_if = "is_default")]
    undone: usize,
    date: i64,
    kind: GameKind,
    #[serde(default, skip_serializing_if = "is_default")]
    undos: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    counted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    goal_counted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    goal_answer: Option<GoalAnswer>,
    #[serde(default, skip_serializing_if = "is_default")]
    archived: bool,
    /// The records that have improved.
    #[serde(default, skip_serializing_if = "is_default")]
    records: Records,
}

/// Why some of a journal's moves can't be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JournalFault {
    Damaged,
    /// An earlier release wrote it, for a save that isn't here.
    Orphaned,
}

pub(crate) struct Journal {
    pub save: Save,
    pub replaces: Option<FileId>,
    pub fault: Option<JournalFault>,
}

/// Writes a journal's first two lines: its header and a whole save.
pub(crate) fn start(save: &Save, replaces: FileId) -> String {
    line(&Header { format: FORMAT.to_owned(), version: VERSION, replaces }) + &line(&StoredSave::of(save))
}

/// The line that makes `before` into `after`. `None` if none can: the game or its agent is another, or records were
/// reset.
pub(crate) fn entry(before: &Save, after: &Save) -> Option<String> {
    let (old, new) = (before.game.as_ref()?, after.game.as_ref()?);
    let identity = |saved: &SavedGame| (saved.id, saved.mode_data, saved.seed, saved.to_beat, saved.longest_ending);
    let is_same = identity(old) == identity(new) && (&old.agent, &old.handovers) == (&new.agent, &new.handovers);
    let shared = old.line().shared_moves(new.line()).filter(|_| is_same)?;
    Some(line(&Entry {
        after: shared,
        moves: steps::write(new.line().steps_from(shared)),
        undone: new.line().moves() - new.game.moves(),
        date: new.date,
        kind: new.kind,
        undos: new.undos,
        counted: new.counted,
        goal_counted: new.goal_counted,
        goal_answer: new.goal_answer,
        archived: new.archived,
        records: after.records.gains_since(&before.records)?,
    }))
}

pub(crate) fn is_journal(text: &str) -> bool {
    text.split_inclusive('\n').next().and_then(parse::<Header>).is_some()
}

/// Reads as far as it is sound. `find_save` is asked only if it has no sound save of its own.
pub(crate) fn read(text: &str, slot: Slot, find_save: impl FnOnce(FileId) -> Option<Save>) -> Result<Journal, Fault> {
    let mut lines = text.split_inclusive('\n');
    let header = lines.next().and_then(parse::<Header>);
    let (version, replaces) = header.map(|header| (header.version, header.replaces)).unzip();
    if let Some(version) = version.filter(|&version| version > VERSION) {
        return Err(Fault::Newer(version.into()));
    }
    let is_old = version == Some(VERSION_WITHOUT_SAVE);
    let own_line = if is_old { None } else { lines.next() };
    let own_save = own_line.and_then(parse::<StoredSave>).and_then(|stored| stored.check(slot).ok());
    // A garbled line end joins two lines, so a start that is garbled may have hidden an entry.
    let mut has_gap = own_line.is_some_and(is_whole) && (own_save.is_none() || version.is_none());
    let mut save = own_save.or_else(|| find_save(replaces?)).unwrap_or_default();

    let mut line = save.game.as_ref().map(|saved| (saved.line().clone(), saved.game.moves()));
    let mut is_orphaned = false;
    for text in lines {
        let fits = |entry: &Entry| line.as_mut().is_none_or(|(line, _)| extend(line, entry));
        let Some(entry) = parse::<Entry>(text).filter(fits) else {
            // A crash leaves half a line, whose moves were never saved.
            has_gap |= is_whole(text);
            break;
        };
        save.records.merge(entry.records);
        let (Some(saved), Some((line, played))) = (&mut save.game, &mut line) else {
            is_orphaned = is_old;
            continue;
        };
        (*played, has_gap) = (line.moves().saturating_sub(entry.undone), false);
        (saved.date, saved.kind, saved.undos) = (entry.date, entry.kind, entry.undos);
        (saved.counted, saved.goal_counted) = (entry.counted, entry.goal_counted);
        (saved.goal_answer, saved.archived) = (entry.goal_answer, entry.archived);
    }
    if let (Some(saved), Some((line, played))) = (&mut save.game, line) {
        saved.future = (played < line.moves()).then(|| line.clone());
        saved.game = line;
        saved.game.truncate(played);
    }
    let fault = has_gap.then_some(JournalFault::Damaged).or(is_orphaned.then_some(JournalFault::Orphaned));
    // A journal replaces the save that it began from only if it has that save's game.
    Ok(Journal { replaces: replaces.filter(|_| save.game.is_some()), save, fault })
}

fn is_whole(line: &str) -> bool {
    line.ends_with('\n')
}

/// Returns whether all the entry's moves were legal.
fn extend(line: &mut Game, entry: &Entry) -> bool {
    steps::parse(&entry.moves).is_ok_and(|steps| {
        line.truncate(entry.after);
        line.moves() == entry.after && steps.into_iter().all(|step| line.push(step).is_ok())
    })
}

fn line(value: &impl Serialize) -> String {
    let text = document::to_line(value);
    format!("{:08x} {text}\n", crc32fast::hash(text.as_bytes()))
}

/// Reads a line whose checksum is right, even if its line ending was changed or garbled.
fn parse<T: DeserializeOwned>(line: &str) -> Option<T> {
    let (checksum, text) = line.split_once(' ')?;
    let checksum = u32::from_str_radix(checksum, 16).ok()?;
    let mut readings = [text.trim_end(), text.strip_suffix(|_| true)?].into_iter();
    document::parse(readings.find(|text| crc32fast::hash(text.as_bytes()) == checksum)?).ok()
}
