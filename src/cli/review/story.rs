//! The story of a game, as `review` prints it.

use std::io::{self, Write};

use coach::review::Review;
use coach::{Card, Moment, Rule, Story, Theme};
use formats::{grouped, position};
use rules::Game;
use serde_json::{Value, json};

use crate::cli::lines;
use crate::cli::output::rounded;
use crate::words::{self, say};

fn text(card: &Card, game: &Game) -> String {
    say!("heading-and-text", first = words::card_title(card, game), second = words::card_answer(card, game))
}

fn advice(rule: Rule) -> String {
    words::sentences([Some(words::next_game(rule)), Some(words::rule_statement(rule))])
}

fn moment_as_json(card: &Card, moment: &Moment, game: &Game) -> Value {
    let (comparison, rule) = (&moment.comparison, moment.comparison.rule().map(Rule::key));
    json!({
        "move": card.index + 1,
        "position": position::write(&moment.board()),
        "played": moment.worse(),
        "better": moment.better(),
        "milestone": moment.milestone,
        "chance_played": rounded(moment.chances[0], 6),
        "chance_better": rounded(moment.chances[1], 6),
        "reason": rule.unwrap_or("other"),
        "rule": rule,
        "claim": comparison.breach().and_then(|breach| breach.claim.as_ref()).map(lines::claim_as_json),
        "text": text(card, game),
        "line": lines::as_json(&comparison.better),
        "promise": lines::promise_as_json(&comparison.better),
    })
}

pub fn moments(game: &Game, story: &Story) -> Value {
    let slips = story.cards.iter().filter(|card| card.theme != Theme::WellPlayed);
    slips.filter_map(|card| Some(moment_as_json(card, card.moment.as_ref()?, game))).collect()
}

pub fn good_move(game: &Game, story: &Story) -> Option<Value> {
    let card = story.cards.iter().find(|card| card.theme == Theme::WellPlayed)?;
    Some(json!({ "move": card.index + 1, "tempting": card.moment.as_ref()?.worse(), "text": text(card, game) }))
}

/// Only a lost game has a turning point.
pub fn turning_point(game: &Game, review: &Review, story: &Story) -> Option<Value> {
    let card = story.turning_point().filter(|_| game.board().is_over())?;
    let judgement = review.judgement(card.index)?;
    let played = judgement.appraisal.chances[judgement.played]?;
    let [after, before] = card.moment.as_ref().map_or([played; 2], |moment| moment.chances);
    Some(json!({
        "move": card.index + 1,
        "cause": "move",
        "chance_before": rounded(before, 6),
        "chance_after": rounded(after, 6),
        "text": text(card, game),
    }))
}

pub fn takeaway(story: &Story) -> Option<Value> {
    story.takeaway.map(|rule| json!({ "reason": rule.key(), "text": advice(rule) }))
}

pub fn print(out: &mut impl Write, game: &Game, story: &Story) -> io::Result<()> {
    for card in &story.cards {
        let (number, board) = (grouped(card.index + 1), position::write(&game.standing_after(card.index).board));
        writeln!(out, "\nMove {number}, on {board}: {}", words::card_title(card, game))?;
        writeln!(out, "  {}", words::card_answer(card, game))?;
        if let Some(rule) = card.rule {
            writeln!(out, "  {}", words::rule_in_full(rule))?;
        }
    }
    match story.takeaway {
        Some(rule) => writeln!(out, "\n{}", advice(rule)),
        None if story.cards.is_empty() => writeln!(out, "\n{}.", say!("review-clean")),
        None => Ok(()),
    }
}
