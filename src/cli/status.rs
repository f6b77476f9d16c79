//! `twenty48 status`: each size's saved game and records. It only reads.

use std::io::Write;

use serde_json::{Map, json};

use super::{Context, Failure, output};
use crate::formats::{grouped, position};
use crate::rules::{Shape, Tile};
use crate::store::{Loaded, Slot, State, Trouble};

pub fn run(context: &mut Context) -> Result<(), Failure> {
    let Loaded { state, troubles } = State::load(&context.folders()?);
    for (slot, trouble) in troubles.iter().filter(|(slot, _)| matches!(slot, Slot::Size(_))) {
        match trouble {
            Trouble::Untouchable(_) => return Err(Failure::input(trouble.describe(*slot))),
            Trouble::Damaged { .. } => output::warn(&trouble.describe(*slot)),
        }
    }
    if context.output.json {
        let sizes: Map<_, _> =
            Shape::PLAYABLE.into_iter().map(|size| (size.columns().to_string(), size_as_json(&state, size))).collect();
        return Ok(context.output.print_json(&json!({ "sizes": sizes }))?);
    }
    writeln!(
        context.output,
        "Size  {:>11}  {:>12}  {:>6}  {:>6}  Saved game",
        "Best score", "Biggest tile", "Games", "Goals"
    )?;
    for size in Shape::PLAYABLE {
        let records = &state.sizes[size].records;
        let game = state.sizes[size].game.as_ref().map_or("none".to_owned(), |saved| {
            let (game, over) = (&saved.game, if saved.has_ended() { ", over" } else { "" });
            format!(
                "{} points, {} moves{over}: {}",
                grouped(game.score()),
                grouped(game.moves()),
                position::write(game.board())
            )
        });
        let (best, biggest) = (grouped(records.best_score), records.biggest_tile.map_or(0, Tile::value));
        writeln!(
            context.output,
            "{size}   {best:>11}  {biggest:>12}  {:>6}  {:>6}  {game}",
            records.games, records.goals
        )?;
    }
    Ok(())
}

fn size_as_json(state: &State, size: Shape) -> serde_json::Value {
    let records = &state.sizes[size].records;
    let game = state.sizes[size].game.as_ref().map(|saved| {
        let game = &saved.game;
        json!({ "position": position::write(game.board()), "score": game.score(), "moves": game.moves(), "over": saved.has_ended() })
    });
    json!({
        "game": game,
        "best_score": records.best_score,
        "biggest_tile": records.biggest_tile.map_or(0, Tile::value),
        "games": records.games,
        "goals": records.goals,
    })
}
