//! A line of play, as the commands print it.

use coach::{Claim, Line};
use formats::position;
use serde_json::{Value, json};

pub fn as_json(line: &Line) -> Value {
    let steps = line.turns().iter();
    steps.map(|turn| json!({ "direction": turn.direction, "position": position::write(&turn.after) })).collect()
}

pub fn promise_as_json(line: &Line) -> Value {
    json!(line.promise().map(|promise| json!({ "tile": promise.tile, "usually": !promise.is_sure })))
}

pub fn claim_as_json(claim: &Claim) -> Value {
    json!({ "slides": claim.slides, "tile": claim.tile, "square": claim.square.index() })
}

pub fn as_text(line: &Line) -> String {
    let slides: Vec<_> = line.turns().iter().map(|turn| turn.direction.name()).collect();
    format!("For example: {}, to {}", slides.join(", "), position::write(&line.end()))
}
