//! The history's table. An index in the cache folder spares reading every game for each listing.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use rules::{Board, Mode, Shape, Tile, TileMade};
use serde::{Deserialize, Serialize};
use support::atomic;

use crate::file::Fault;
use crate::file::disk::Stamp;
use crate::file::document::{self, Format, is_default};
use crate::model::{AgentName, GameId, GameKind, ReviewSummary, SavedGame, is_false_start};
use crate::schema;

const INDEX_FORMAT: Format = "twenty48 history index";

/// Hears what share of a long task is done, and stops the task by returning an error.
pub type Watch<'a> = dyn FnMut(f32) -> Result<(), Fault> + 'a;

/// What the history shows of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub date: i64,
    pub shape: Shape,
    pub mode: Mode,
    pub kind: GameKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub agent: Option<AgentName>,
    /// Whether somebody other than the player made some of its moves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub was_handed_over: bool,
    pub score: u64,
    pub biggest_tile: Option<Tile>,
    #[serde(with = "as_position")]
    pub last_board: Board,
    pub moves: usize,
    pub millis: u64,
    /// Whether it was played from its beginning to its end.
    pub is_whole: bool,
    /// When a race made each tile. If it has a `finish`, that target comes last. Other games have none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub splits: Vec<TileMade>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub finish: Option<Tile>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub review: Option<ReviewSummary>,
}

mod as_position {
    use formats::position;
    use rules::Board;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(super) fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&position::write(board))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        position::parse_stored(&String::deserialize(deserializer)?).map_err(|_| Error::custom("not a position"))
    }
}

/// What a game may count for. The records have their own rule, since they count a game as it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Puzzles,
    Plots,
    /// Finding the player's usual tile and focus.
    Path,
}

impl Summary {
    pub fn counts_for(&self, purpose: Purpose) -> bool {
        // An imported game may be someone else's.
        let is_own = self.kind != GameKind::Imported;
        let is_unaided = matches!(self.kind, GameKind::Ordinary | GameKind::Claimed) && self.is_by_a_person();
        let is_standard = self.shape == Shape::Four && matches!(self.mode, Mode::Classic | Mode::Daily);
        match purpose {
            Purpose::Puzzles => is_own,
            Purpose::Plots => is_unaided,
            Purpose::Path => is_unaided && is_standard && self.is_whole,
        }
    }

    /// Whether no agent made any of its moves.
    pub fn is_by_a_person(&self) -> bool {
        self.agent.is_none() && !self.was_handed_over
    }

    pub fn of(saved: &SavedGame) -> Self {
        let game = &saved.game;
        Self {
            id: saved.id,
            date: saved.date,
            shape: game.shape(),
            mode: saved.mode(),
            kind: saved.kind,
            agent: saved.agent.clone(),
            was_handed_over: !saved.handovers.is_empty(),
            score: game.score(),
            biggest_tile: game.board().biggest_tile(),
            last_board: *game.board(),
            moves: game.moves(),
            millis: game.millis(),
            is_whole: saved.is_played_out() && !saved.begins_midway(),
            splits: if saved.target().is_some() { saved.splits() } else { Vec::new() },
            finish: saved.target().filter(|_| saved.has_reached_target()),
            review: saved
                .review
                .as_ref()
                .map(|review| review.verdict.clone())
                .filter(|verdict| !verdict.judge.is_empty()),
        }
    }

    /// Whether it is a race that was left almost at once. Earlier releases kept those in the history.
    pub fn is_false_start(&self) -> bool {
        is_false_start(self.mode, self.biggest_tile)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// Oldest first.
    pub games: Vec<Summary>,
    /// The name of each file that can't be read.
    pub unreadable: Vec<(String, Fault)>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Row {
    pub file: String,
    stamp: Stamp,
    pub game: Summary,
    /// The game's own id, if this file is a second line of it that was stored under another name.
    #[serde(default, skip_serializing_if = "is_default")]
    beside: Option<GameId>,
    /// The row that is listed instead, because it has all of this one's moves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden_by: Option<GameId>,
}

/// Lists the folder's games. It also returns the rows that are hidden, or whose files the player has renamed.
pub(super) fn list(
    folder: &Path,
    cache: &Path,
    may_write: bool,
    watch: &mut Watch,
) -> Result<(Listing, Vec<Row>), Fault> {
    let files = files_in(folder)?;
    let index_path = cache.join("history-index.ron");
    let old_index = read_index(&index_path).unwrap_or_default();
    let known: HashMap<_, _> = old_index.iter().map(|row| ((row.file.as_str(), row.stamp), row)).collect();

    let (mut index, mut listing) = (Vec::new(), Listing::default());
    let mut taken: HashSet<_> = files.iter().filter_map(|(name, _)| id_in(name)).collect();
    for (done, (name, path)) in files.iter().enumerate() {
        watch(done as f32 / files.len() as f32)?;
        // A copy of a game needs an id of its own. Whether a file is one depends on the others, so it is read each time.
        let of_copy = GameId(crc32fast::hash(name.as_bytes()).into());
        let mut summarise = || {
            let stamp = Stamp::of(&fs::metadata(path)?);
            let is_current =
                |row: &&Row| id_in(name).is_some() || (row.game.id != of_copy && taken.insert(row.game.id));
            if let Some(row) = known.get(&(name.as_str(), stamp)).copied().filter(is_current) {
                return Ok(row.clone());
            }
            let game = Summary::of(&read_game(path)?);
            let id = id_in(name).unwrap_or_else(|| if taken.insert(game.id) { game.id } else { of_copy });
            let beside = Some(game.id).filter(|&own| own != id);
            Ok(Row { file: name.clone(), stamp, game: Summary { id, ..game }, beside, hidden_by: None })
        };
        match summarise() {
            Ok(row) => index.push(row),
            Err(fault) if Fault::is_missing(&fault) => {}
            Err(fault) => listing.unreadable.push((name.clone(), fault)),
        }
    }
    index.sort_by_key(|row| (row.game.date, row.stamp, row.game.id));
    if index != old_index {
        let old_lines = lines_of_each_game(&old_index);
        let changed = lines_of_each_game(&index).into_iter().filter(|(id, lines)| old_lines.get(id) != Some(lines));
        let hidden_by: HashMap<_, _> = changed.flat_map(|(_, lines)| earlier_states(folder, lines)).collect();
        for row in &mut index {
            row.hidden_by = hidden_by.get(&row.game.id).copied().unwrap_or(row.hidden_by);
        }
        if may_write {
            atomic::remove_leftovers(folder);
            // Without an index the next listing is slower, and no more.
            let _ = fs::create_dir_all(cache)
                .and_then(|()| atomic::write(&index_path, document::wrap(INDEX_FORMAT, &index).as_bytes()));
        }
    }
    listing.games = index.iter().filter(|row| row.hidden_by.is_none()).map(|row| row.game.clone()).collect();
    index.retain(|row| row.hidden_by.is_some() || id_in(&row.file).is_none());
    Ok((listing, index))
}

fn lines_of_each_game(index: &[Row]) -> HashMap<GameId, Vec<&Row>> {
    let mut games = HashMap::<_, Vec<_>>::new();
    for row in index {
        games.entry(row.beside.unwrap_or(row.game.id)).or_default().push(row);
    }
    games
}

/// Finds for each line of one game another that has all its moves, so that the game is listed once. The shorter line's
/// file stays, since a sync program may yet replace the longer one.
fn earlier_states(folder: &Path, mut lines: Vec<&Row>) -> Vec<(GameId, Option<GameId>)> {
    lines.sort_by_key(|row| (Reverse(row.game.moves), row.game.kind != GameKind::Claimed, row.beside.is_some()));
    let mut shown = Vec::<(GameId, SavedGame)>::new();
    let mut hider_of = |row: &Row| {
        let game = (lines.len() > 1).then(|| read_game(&folder.join(&row.file)).ok())??;
        let hider = shown.iter().find(|(_, longer)| longer.has_moves_of(&game)).map(|&(id, _)| id);
        shown.extend(hider.is_none().then_some((row.game.id, game)));
        hider
    };
    lines.iter().map(|row| (row.game.id, hider_of(row))).collect()
}

/// The name and path of each `.ron` file that isn't hidden.
fn files_in(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let named =
        entries.map(|entry| entry.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path())));
    let mut files = named.collect::<io::Result<Vec<_>>>()?;
    files.retain(|(name, _)| !name.starts_with('.') && name.to_lowercase().ends_with(".ron"));
    files.sort();
    Ok(files)
}

pub(super) fn read_game(path: &Path) -> Result<SavedGame, Fault> {
    schema::parse_game(&document::read_text(path)?)
}

/// Returns `None` for an index of another version, which is then rebuilt.
fn read_index(path: &Path) -> Option<Vec<Row>> {
    let text = document::read_text(path).ok()?;
    (document::version_of(&text, INDEX_FORMAT) == Ok(document::VERSION)).then(|| document::contents(&text).ok())?
}

pub(super) fn file_name_of(id: GameId) -> String {
    format!("{:016x}.ron", id.0)
}

fn id_in(file_name: &str) -> Option<GameId> {
    let id = GameId(u64::from_str_radix(file_name.strip_suffix(".ron")?, 16).ok()?);
    (file_name_of(id) == file_name).then_some(id)
}
