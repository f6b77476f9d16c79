//! A game's story, one card at a time. A card asks first, and then answers on the same board.

use coach::{Card, Home, Moment, Rule, Story, Theme};
use rules::{Direction, Game};
use store::{Purpose, Summary};

use crate::session::{Activity, Command, GameReview, LearnCommand, Replay, ReplayCommand, Shelf, Viewing};
use crate::ui::page::Page;
use crate::ui::views::study::{Caption, Choice, Exhibit, Study, Tone, with_chances};
use crate::ui::widgets::Button;
use crate::ui::words::{self, say};

pub fn study<'a>(number: usize, replay: &Replay, review: &'a GameReview, page: Page<'a>) -> Study<'a> {
    let (board, game) = (replay.standing().board, &replay.saved().game);
    let more = Choice::new(Button::new(say!("more")), ReplayCommand::Seek(replay.cursor()));
    let Some(story) = review.findings().map(|findings| &findings.story) else {
        let judged = review.judged().judgements().len();
        return Study {
            caption: Caption { title: say!("coach-reviewing"), ..Caption::default() },
            exhibit: Exhibit::Still(board, None, None),
            // It moves in quarters, since a screen reader says each change.
            prompt: words::whole_percent((4 * judged / game.moves().max(1)).min(3) as f32 / 4.0),
            choices: vec![Choice::new(Button::new(say!("cancel")), ReplayCommand::CancelReview), more],
        };
    };
    let next = (number + 1 < story.cards.len()).then_some(ReplayCommand::ShowCard(number + 1));
    let focus = focus(story, replay, page).filter(|_| next.is_none());
    let go_on = match (next, focus) {
        (Some(next), _) => Choice::main(say!("quiz-next"), next),
        (None, Some(rule)) => Choice::main(say!("rule-see"), LearnCommand::Open(Shelf::Rule(rule))),
        (None, None) => Choice::main(say!("retry-done"), Command::Open(Activity::Play)),
    };
    // A rule that the card hasn't just stated needs more than its name.
    let is_stated = story.cards.get(number).is_some_and(|card| card.rule == focus);
    let prompt =
        words::sentences([focus.map(words::next_game), focus.filter(|_| !is_stated).map(words::rule_statement)]);
    let Some(card) = story.cards.get(number) else {
        let caption = Caption { title: say!("review-clean"), ..Caption::default() };
        return Study { caption, exhibit: Exhibit::Still(board, None, None), prompt, choices: vec![go_on, more] };
    };

    let (text, exhibit, prompt, main) = match (&card.moment, replay.viewing(), page.session.lines()) {
        (Some(moment), Viewing::Answer(_, tried), Some(lines)) => {
            let exhibit = Exhibit::Compared(lines, &moment.comparison, names(card, moment));
            (answer(card, game, tried), exhibit, prompt, go_on)
        }
        (Some(moment), ..) => {
            let exhibit = Exhibit::Asked(&moment.comparison, |direction| ReplayCommand::Answer(Some(direction)).into());
            let show = Choice::main(say!("story-show-answer"), ReplayCommand::Answer(None));
            (words::card_question(card, moment), exhibit, String::new(), show)
        }
        (None, ..) => {
            // Of several such tiles, it is about one that the slide moves.
            let moves = |square| {
                game.turn(card.index)
                    .is_some_and(|turn| turn.motions().iter().any(|one| one.from == square && one.to != square))
            };
            let corner = Home::of(&board).corner();
            let biggest = board
                .tiles()
                .max_by_key(|&(square, tile)| (tile, moves(square), square == corner))
                .map(|(square, _)| square);
            let played = game.turn(card.index).map(|turn| turn.direction).filter(|_| card.theme != Theme::NoCorner);
            (answer(card, game, None), Exhibit::Still(board, biggest, played), prompt, go_on)
        }
    };
    let previous = number.checked_sub(1).map(ReplayCommand::ShowCard);
    let place = [
        say!("learn-progress", done = number + 1, total = story.cards.len()),
        say!("review-move", number = card.index + 1),
    ];
    let tone = if card.theme == Theme::WellPlayed { Tone::Good } else { Tone::Plain };
    Study {
        caption: Caption { title: words::card_title(card, game), tone, facts: words::facts(place), text },
        exhibit,
        prompt,
        choices: vec![
            Choice::previous(say!("scene-previous"), previous),
            main,
            Choice::next(say!("retry-next"), next),
            more,
        ],
    }
}

/// The player's own games end on their focus, so that they are never given two rules to work on.
fn focus(story: &Story, replay: &Replay, page: Page) -> Option<Rule> {
    let is_own = story.course.is_some() && Summary::of(replay.saved()).counts_for(Purpose::Path);
    page.session.progress().present_focus().filter(|_| is_own).map(|run| run.rule).or(story.takeaway)
}

/// Says whether the slide that was `tried` is right, and ends with the card's rule.
fn answer(card: &Card, game: &Game, tried: Option<Direction>) -> String {
    let verdict = tried.zip(card.moment.as_ref()).map(|(tried, moment)| match words::direction(tried) {
        direction if tried == moment.better() => say!("quiz-right", direction),
        direction if moment.comparison.is_as_good(tried) => say!("story-as-good", direction),
        direction => say!("story-not", direction),
    });
    let answer = words::sentences([verdict, Some(words::card_answer(card, game))]);
    [answer].into_iter().chain(card.rule.map(words::rule_in_full)).collect::<Vec<_>>().join("\n")
}

/// Names the worse line and the better. Only the engine's have their chances, which are all that it can say.
fn names(card: &Card, moment: &Moment) -> [String; 2] {
    let [worse, better] = [moment.worse(), moment.better()].map(words::direction);
    let names = match card.theme {
        Theme::WellPlayed => [say!("line-tempting", direction = worse), say!("line-played", direction = better)],
        _ => [say!("line-played", direction = worse), say!("line-better", direction = better)],
    };
    with_chances(names, moment.comparison.grounds.is_none().then_some(moment.chances))
}
