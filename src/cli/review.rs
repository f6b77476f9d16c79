//! `twenty48 review`: tells how a game turned, and grades every move.

mod batch;
mod stages;
mod story;
mod table;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io::{self, Write};
use std::path::PathBuf;

use coach::review::{Grade, Review, can_review, judge_game};
use coach::{Rule, Story, foreign_four_share, four_share};
use engine::{Judge, Resources};
use formats::{grouped, position};
use rules::Game;
use serde_json::json;
use support::Cancel;

use self::batch::{Batch, Found};
use self::table::{Table, judged_for};
use super::agents::{EffortName, Reviewer};
use super::interrupt::Interrupt;
use super::output::{Progress, rounded, with_shape};
use super::{Context, Failure};
use crate::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// Games, replays, logs of boards, or folders of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// How hard the engine thinks
    #[arg(long, value_enum, default_value = "usual")]
    effort: EffortName,

    /// Who is assumed to play on [default: as in the window, which is peer on 4×4, steady on larger boards and engine on smaller ones]
    #[arg(long, value_name = "NAME")]
    judge: Option<Reviewer>,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Failure> {
    let batch = Batch::read(&arguments.files)?;
    let asked = arguments.judge.map(|asked| batch.judge(asked)).transpose()?;
    let (mut table, mut loaded) = (Table::default(), BTreeMap::new());
    let (interrupt, mut unsolved) = (Interrupt::listen()?, Ok(()));
    for (number, found) in (1..).zip(&batch.games) {
        let game = &found.saved.game;
        let judge = asked.unwrap_or(Judge::for_game(game));
        let resources = match loaded.entry((game.shape(), judge.name())) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(arguments.effort.for_answers(context.resources_for(judge, game.shape())?))
            }
        };
        if !can_review(game, resources) {
            unsolved = Err(Failure::input(format!("games on {} can't be reviewed without its table", game.shape())));
            continue;
        }
        let place = (!batch.is_single).then(|| format!(" in game {number} of {}", batch.games.len()));
        let Some((review, story)) = review(game, judge, resources, &interrupt.cancel, &place.unwrap_or_default())
        else {
            break;
        };
        if context.output.json {
            context.output.print_json(&with_origin(found, as_json(game, &review, &story)))?;
        } else if batch.is_single {
            print(&mut context.output, game, &review, &story)?;
        } else {
            table.add(found, &review, &story);
        }
    }
    if !table.is_empty() {
        table.print(&mut context.output)?;
    }
    interrupt.check().and_then(|()| batch.all_were_read()).and(unsolved)
}

/// `place` ends the line of progress. Gives nothing if it is cancelled.
fn review(game: &Game, judge: Judge, resources: &Resources, cancel: &Cancel, place: &str) -> Option<(Review, Story)> {
    let (mut review, mut progress) = (Review::new(judge), Progress::new());
    judge_game(game, judge, resources, cancel, |judgements| {
        review.extend(judgements);
        let (done, all) = (review.judgements().len(), game.moves());
        progress.show(|| format!("Reviewed {} of {} moves{place}", grouped(done), grouped(all)));
    });
    if cancel.is_cancelled() {
        return None;
    }
    let story = Story::of(game, &review);
    Some((review, story))
}

fn with_origin(found: &Found, mut review: serde_json::Value) -> serde_json::Value {
    review["file"] = json!(found.file.to_string_lossy());
    review["agent"] = json!(found.saved.agent);
    review
}

fn as_json(game: &Game, review: &Review, story: &Story) -> serde_json::Value {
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
    let habits = Rule::ALL.map(|rule| (rule.key().to_owned(), json!(story.habits.get(&rule).unwrap_or(&0))));
    let peer = matches!(review.judge(), Judge::Peer(_)).then(|| review.judge().name());
    with_shape(
        game.shape(),
        json!({
            "moves": game.moves(),
            "score": game.score(),
            "final_position": position::write(game.board()),
            "exact": review.is_exact(),
            "accuracy": rounded(review.accuracy(), 2),
            "errors": errors.collect::<Vec<_>>(),
            "judge": if peer.is_some() { "peer" } else { review.judge().name() },
            "peer": peer,
            "four_share": four_share(game).map(|share| rounded(share, 6)),
            "turning_point": story::turning_point(game, review, story),
            "good_move": story::good_move(game, story),
            "stages": stages::as_json(game, review),
            "takeaway": story::takeaway(story),
            "habits": serde_json::Map::from_iter(habits),
            "moments": story::moments(game, story),
        }),
    )
}

fn print(out: &mut impl Write, game: &Game, review: &Review, story: &Story) -> io::Result<()> {
    let (score, moves, end) = (grouped(game.score()), grouped(game.moves()), position::write(game.board()));
    writeln!(out, "{}, {score} points in {moves} moves, ending at {end}", game.shape())?;
    let player = if review.is_exact() { "exact, for perfect play".to_owned() } else { judged_for(review.judge()) };
    writeln!(out, "Accuracy {:.0}% ({player})", review.accuracy())?;
    let counts = ["inaccuracies", "mistakes", "blunders"].into_iter().zip(Grade::ALL);
    let counts: Vec<_> = counts.map(|(name, grade)| format!("{name}: {}", grouped(review.count(grade)))).collect();
    writeln!(out, "{}", counts.join(", "))?;
    if let Some(share) = foreign_four_share(game) {
        writeln!(out, "{}", words::other_rules(share))?;
    }
    stages::print(out, game, review)?;
    story::print(out, game, story)
}
