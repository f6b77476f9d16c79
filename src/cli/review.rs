//! `twenty48 review`: tells how a game turned, and grades every move.

mod batch;
mod stages;
mod table;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io::{self, Write};
use std::path::PathBuf;

use coach::review::{Grade, Review, can_review, judge_game};
use coach::{Cause, Habit, Story, Takeaway, foreign_four_share, four_share};
use engine::{Engine, Judge, Resources};
use formats::{grouped, position};
use rules::Game;
use serde_json::json;
use support::Cancel;

use self::batch::{Batch, Found};
use self::table::{Table, judged_for};
use super::agents::{EffortName, Reviewer};
use super::interrupt::Interrupt;
use super::output::{Progress, rounded, with_shape};
use super::{Context, Failure, lines};
use crate::words::{self, say, whole_percent};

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
    let story = Story::of(&mut Engine::new(resources.clone(), Cancel::default()), game, &review);
    Some((review, story))
}

fn with_origin(found: &Found, mut review: serde_json::Value) -> serde_json::Value {
    review["file"] = json!(found.file.to_string_lossy());
    review["agent"] = json!(found.saved.agent);
    review
}

fn advice(takeaway: &Takeaway) -> String {
    say!("heading-and-text", first = words::takeaway(takeaway.habit), second = words::takeaway_evidence(takeaway))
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
    let moments = story.moments.iter().map(|moment| {
        json!({
            "move": moment.index + 1,
            "position": position::write(&moment.board),
            "played": moment.played,
            "better": moment.better,
            "milestone": moment.milestone,
            "chance_played": rounded(moment.chance_played, 6),
            "chance_better": rounded(moment.chance_better, 6),
            "reason": moment.habit().key(),
            "text": words::moment_sentence(moment),
            "line": lines::as_json(&moment.comparison.better),
            "promise": lines::promise_as_json(&moment.comparison.better),
        })
    });
    let takeaway =
        story.takeaway.as_ref().map(|takeaway| json!({ "reason": takeaway.habit.key(), "text": advice(takeaway) }));
    let times = |habit| story.habits.get(&habit).map_or(0, |habit| habit.times);
    let habits = Habit::ALL.map(|habit| (habit.key().to_owned(), json!(times(habit))));
    let turning_point = story.turning_point.map(|point| {
        json!({
            "move": point.index + 1,
            "cause": match point.cause {
                Cause::Move => "move",
                Cause::Luck => "luck",
            },
            "chance_before": rounded(point.chance_before, 6),
            "chance_after": rounded(point.chance_after, 6),
            "text": words::turning_sentence(&point),
        })
    });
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
            "turning_point": turning_point,
            "good_move": story.good_move.as_ref().map(|good| json!({ "move": good.index + 1, "text": words::good_move_sentence(good) })),
            "stages": stages::as_json(game, review),
            "takeaway": takeaway,
            "habits": serde_json::Map::from_iter(habits),
            "moments": moments.collect::<Vec<_>>(),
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
    tell(out, story)
}

/// Tells the story, with the turning point first.
fn tell(out: &mut impl Write, story: &Story) -> io::Result<()> {
    let turning = story.turning_moment();
    if let Some(point) = &story.turning_point {
        writeln!(out, "\n{}, on {}", words::turning_title(point), position::write(&point.turn.before))?;
        writeln!(out, "  {}", words::turning_sentence(point))?;
    }
    let others = (0..story.moments.len()).filter(|&place| Some(place) != turning);
    for place in turning.into_iter().chain(others) {
        let moment = &story.moments[place];
        if Some(place) != turning {
            write!(out, "\nMove {}, on {}", grouped(moment.index + 1), position::write(&moment.board))?;
            if moment.shows_chances() {
                let [played, better] = [moment.chance_played, moment.chance_better].map(|chance| match moment.cost() {
                    ..0.02 => format!("{:.1}%", chance * 100.0),
                    _ => whole_percent(chance),
                });
                write!(out, ": the chance of {} fell from {better} to {played}", moment.milestone)?;
            }
            writeln!(out)?;
        }
        writeln!(out, "  {}\n  {}", words::moment_sentence(moment), lines::as_text(&moment.comparison.better))?;
    }
    if let Some(good) = &story.good_move {
        let (number, board) = (grouped(good.index + 1), position::write(&good.comparison.better.start()));
        writeln!(out, "\n{}: move {number}, on {board}", words::good_move_title())?;
        writeln!(out, "  {}", words::good_move_sentence(good))?;
    }
    writeln!(out, "\n{}", story.takeaway.as_ref().map_or_else(|| say!("review-clean-text"), advice))?;
    story.reckoning.iter().try_for_each(|reckoning| writeln!(out, "{}", words::reckoning(reckoning)))
}
