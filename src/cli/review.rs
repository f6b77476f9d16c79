//! `twenty48 review`: grades every move of a game.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use super::output::{Progress, rounded};
use super::{Context, Failure};
use crate::cancel::Cancel;
use crate::formats::{grouped, position};
use crate::review::{Grade, Review, judge_game, reasons};
use crate::rules::Game;
use crate::store::game_file;

const COSTLIEST_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game: .ron, .vrs or .txt
    file: PathBuf,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    let game =
        game_file::read(&arguments.file).map_err(|cause| Failure::on("can't open", &arguments.file, cause))?.game;
    let mut review = Review::new(game.shape());
    let mut progress = Progress::new();
    judge_game(&game, &context.knowledge(game.shape()), &Cancel::default(), |judgements| {
        judgements.into_iter().for_each(|judgement| review.push(judgement));
        progress.show(|| format!("Reviewed {} of {} moves", grouped(review.judgements().len()), grouped(game.moves())));
    });
    drop(progress);
    Ok(if context.output.json {
        context.output.print_json(&as_json(&game, &review))
    } else {
        print(&mut context.output, &game, &review)
    }?)
}

fn as_json(game: &Game, review: &Review) -> serde_json::Value {
    let errors = review.errors().iter().map(|error| {
        let judgement = review.judgements()[error.index];
        json!({
            "move": error.index + 1,
            "position": position::write(&game.standing_after(error.index).board),
            "played": judgement.played,
            "best": judgement.best(),
            "loss": rounded(error.loss, 6),
            "grade": error.grade,
        })
    });
    json!({
        "size": game.shape().side(),
        "moves": game.moves(),
        "score": game.score(),
        "final_position": position::write(game.board()),
        "exact": review.is_exact(),
        "accuracy": rounded(review.accuracy(), 2),
        "errors": errors.collect::<Vec<_>>(),
    })
}

fn print(out: &mut impl Write, game: &Game, review: &Review) -> io::Result<()> {
    let (score, moves, end) = (grouped(game.score()), grouped(game.moves()), position::write(game.board()));
    writeln!(out, "{}, {score} points in {moves} moves, ending at {end}", game.shape())?;
    writeln!(out, "Accuracy {:.0}% ({})", review.accuracy(), if review.is_exact() { "exact" } else { "an estimate" })?;
    writeln!(
        out,
        "{}",
        Grade::ALL.map(|grade| format!("{}: {}", grade.plural(), grouped(review.count(grade)))).join(", ")
    )?;
    for (place, error) in review.costliest(COSTLIEST_SHOWN).into_iter().enumerate() {
        if place == 0 {
            writeln!(out, "\nCostliest moves")?;
        }
        let judgement = review.judgements()[error.index];
        let (played, best) = (judgement.played, judgement.best());
        write!(
            out,
            "  Move {:<7} {:<10} -{:.0}%  {played}, but {best} was best.",
            grouped(error.index + 1),
            error.grade,
            error.loss * 100.0
        )?;
        for reason in reasons(&game.standing_after(error.index).board, played, best) {
            write!(out, " {reason}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
