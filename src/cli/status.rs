//! `twenty48 status`: each board's saved games and records, and the player's path. It only reads.

use std::io::Write;

use coach::challenges::Challenge;
use coach::{Ladder, Rule};
use formats::{grouped, position};
use rules::{Mode, Shape, Tile};
use serde_json::{Map, Value, json};
use store::{History, JournalFault, Learning, Listing, Loaded, Save, Slot, State, Trouble};

use super::{Context, Failure, output};
use crate::path::{self, FocusRun};
use crate::words;

pub fn run(context: &mut Context) -> Result<(), Failure> {
    let folders = context.folders()?;
    let Loaded { state, troubles, .. } = State::load(&folders);
    for (slot, trouble) in troubles.iter().filter(|(slot, _)| matches!(slot, Slot::Game(..))) {
        let name = slot.file_name();
        output::warn(&match trouble {
            Trouble::Untouchable(cause) => {
                return Err(Failure::input(format!(
                    "{name} can't be opened: {}. It is left as it is.",
                    words::fault(cause)
                )));
            }
            Trouble::Damaged { recovered: true, .. } => format!("{name} is damaged, so its last good copy was opened."),
            Trouble::Damaged { recovered: false, .. } => format!("{name} is damaged and has no good copy."),
            Trouble::Journal { fault: JournalFault::Damaged, .. } => {
                format!("{} is damaged, so some of the latest moves are missing.", slot.journal_name())
            }
            Trouble::Journal { fault: JournalFault::Orphaned, .. } => {
                format!("{} belongs to a save that isn't here, so its moves are missing.", slot.journal_name())
            }
            Trouble::Replaced => format!("{name} was replaced by another program, and is shown merged with our copy."),
        });
    }
    let progress = Progress::of(&History::new(&folders), &state.learning);
    if context.output.json {
        return Ok(context.output.print_json(&as_json(&state, &progress))?);
    }
    for mode in Mode::resumable().filter(|&mode| shown(&state, mode).next().is_some()) {
        if mode != Mode::Classic {
            writeln!(context.output, "\nMode: {}", mode.rules().key)?;
        }
        let (best, biggest, games, goals) = ("Best score", "Biggest tile", "Games", "Goals");
        writeln!(context.output, "Size  {best:>11}  {biggest:>12}  {games:>6}  {goals:>6}  Saved game")?;
        for (shape, save) in shown(&state, mode) {
            writeln!(context.output, "{shape}   {}", as_row(save))?;
        }
    }
    let Progress { ladder, focus, solved } = progress;
    let usual = ladder.usual_tile().map_or("none yet".to_owned(), |tile| tile.to_string());
    writeln!(context.output, "\nUsual tile: {usual}. Next tile: {}.", ladder.next_tile())?;
    if let Some(focus) = focus {
        writeln!(context.output, "Focus: {}.", words::rule_name(focus))?;
    }
    Ok(writeln!(context.output, "Challenges solved: {solved} of {}.", Challenge::all().len())?)
}

/// The player's progress, as the Learn tab would show it.
struct Progress {
    ladder: Ladder,
    focus: Option<Rule>,
    solved: usize,
}

impl Progress {
    fn of(history: &History, learning: &Learning) -> Self {
        let listing = history.list_without_writing().unwrap_or_else(|cause| {
            output::warn(&format!("the history can't be read, so the path leaves it out: {}", words::fault(&cause)));
            Listing::default()
        });
        let mut learning = learning.clone();
        path::follow(&mut learning, &path::read(history, &listing.games));
        let is_solved = |challenge: &&Challenge| learning.challenges.contains_key(&challenge.key());
        Self {
            ladder: path::ladder(&listing.games),
            focus: FocusRun::present(&learning).map(|run| run.rule),
            solved: Challenge::all().iter().filter(is_solved).count(),
        }
    }
}

/// Lists the saves to show: every board's in Classic, and in the other modes those that have been played.
fn shown(state: &State, mode: Mode) -> impl Iterator<Item = (Shape, &Save)> {
    Slot::saves().filter_map(move |slot| match slot {
        Slot::Game(shape, its_mode)
            if its_mode == mode && (mode == Mode::Classic || state[slot] != Save::default()) =>
        {
            Some((shape, &state[slot]))
        }
        _ => None,
    })
}

fn as_row(Save { records, game }: &Save) -> String {
    let game = game.as_ref().map_or("none".to_owned(), |saved| {
        let (game, over) = (&saved.game, if saved.has_ended() { ", over" } else { "" });
        let moves = if game.moves() == 1 { "move" } else { "moves" };
        let board = position::write(game.board());
        format!("{} points, {} {moves}{over}: {board}", grouped(game.score()), grouped(game.moves()))
    });
    let (best, biggest) = (grouped(records.best_score), records.biggest_tile.map_or(0, Tile::value));
    format!("{best:>11}  {biggest:>12}  {:>6}  {:>6}  {game}", records.games, records.goals)
}

fn as_json(state: &State, Progress { ladder, focus, solved }: &Progress) -> Value {
    let entries = |mode, key: fn(Shape) -> Option<String>| -> Map<_, _> {
        shown(state, mode).filter_map(|(shape, save)| Some((key(shape)?, save_as_json(save)))).collect()
    };
    let others = Mode::resumable().filter(|&mode| mode != Mode::Classic);
    let modes: Map<_, _> = others
        .map(|mode| (mode.rules().key.to_owned(), entries(mode, |shape| Some(shape.key().to_owned())).into()))
        .collect();
    json!({
        "sizes": entries(Mode::Classic, |shape| shape.side().map(|side| side.to_string())),
        "rectangles": entries(Mode::Classic, |shape| shape.side().is_none().then(|| shape.key().to_owned())),
        "modes": modes,
        "path": {
            "usual_tile": ladder.usual_tile().map(Tile::value),
            "focus": focus.map(Rule::key),
            "next_tile": ladder.next_tile().value(),
            "challenges": Challenge::all().len(),
            "challenges_solved": solved,
        },
    })
}

fn save_as_json(Save { records, game }: &Save) -> Value {
    let game = game.as_ref().map(|saved| {
        let game = &saved.game;
        json!({ "position": position::write(game.board()), "score": game.score(), "moves": game.moves(), "over": saved.has_ended() })
    });
    let mut entry = json!({
        "game": game,
        "best_score": records.best_score,
        "biggest_tile": records.biggest_tile.map_or(0, Tile::value),
        "games": records.games,
        "goals": records.goals,
    });
    if let Some(take_backs) = records.fewest_take_backs {
        entry["fewest_take_backs"] = take_backs.into();
    }
    entry
}
