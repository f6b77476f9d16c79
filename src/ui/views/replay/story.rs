//! A game's story, one scene at a time.

use coach::{Cause, Story, Takeaway};
use egui::{Pos2, Stroke, Ui};
use store::{Purpose, Summary};

use crate::session::{Activity, Command, GameReview, LearnCommand, Replay, ReplayCommand, Scene, Usual};
use crate::ui::page::Page;
use crate::ui::palette::{OCHRE, Palette};
use crate::ui::tokens::{height, space, stroke};
use crate::ui::views::study::{Caption, Choice, Exhibit, Study, Tone, line_names, with_chances};
use crate::ui::widgets::{Button, Cut, Text, inside, option_card, row, square_at};
use crate::ui::words::{self, say};

/// The diameter of a scene's badge.
pub const BADGE: f32 = 19.0;

pub fn study<'a>(number: usize, replay: &Replay, review: &GameReview, page: Page<'a>) -> Study<'a> {
    let (scenes, board) = (review.scenes(), replay.standing().board);
    let more = Choice::new(Button::new(say!("more")), ReplayCommand::Seek(replay.cursor()));
    let Some(&scene) = scenes.get(number) else {
        let (judged, moves) = (review.judged().judgements().len(), replay.saved().game.moves());
        return Study {
            caption: Caption { title: say!("coach-reviewing"), ..Caption::default() },
            exhibit: Exhibit::Still(board, None, None),
            // It moves in quarters, since a screen reader says each change.
            prompt: words::whole_percent((4 * judged / moves.max(1)).min(3) as f32 / 4.0),
            choices: vec![Choice::new(Button::new(say!("cancel")), ReplayCommand::CancelReview), more],
        };
    };
    let exhibit = match (page.session.lines(), scene) {
        (Some(lines), Scene::Good(good)) => {
            let [tempting, played] =
                [&good.comparison.worse, &good.comparison.better].map(|line| words::direction(line.direction()));
            let names = [say!("line-tempting", direction = tempting), say!("line-played", direction = played)];
            Exhibit::Lines(lines, Some(with_chances(names, Some([good.chance_tempting, good.chance_played]))))
        }
        (Some(lines), _) => Exhibit::Lines(lines, scene.moment().map(line_names)),
        (None, Scene::Turning(point, _)) if point.cause == Cause::Luck => {
            Exhibit::Still(point.turn.after, Some(point.turn.spawn.square()), None)
        }
        (None, Scene::Turning(point, _)) => Exhibit::Still(point.turn.before, None, Some(point.turn.direction)),
        (None, _) => Exhibit::Still(board, None, None),
    };
    let [previous, next] = [number.checked_sub(1), Some(number + 1).filter(|&next| next < scenes.len())]
        .map(|number| number.map(ReplayCommand::ShowScene));
    let main = match (scene, scene.moment(), next) {
        (Scene::Moral(_, Some(takeaway)), ..) => {
            Choice::main(say!("learn-practise"), LearnCommand::Practise(takeaway.habit))
        }
        (_, Some(_), _) => Choice::main(say!("review-try"), ReplayCommand::Retry(number)),
        (_, None, Some(next)) => Choice::main(say!("quiz-next"), next),
        (_, None, None) => Choice::main(say!("retry-done"), Command::Open(Activity::Play)),
    };
    let [previous, next] = [("‹", say!("scene-previous"), previous), ("›", say!("retry-next"), next)]
        .map(|(sign, name, command)| Choice::arrow(Button::new(sign).spoken(&name).tip(name), command));
    Study {
        caption: Caption {
            title: title(scene),
            tone: if matches!(scene, Scene::Good(_)) { Tone::Good } else { Tone::Plain },
            facts: facts(scene, number, scenes.len()),
            text: text(scene, replay, review, page),
        },
        exhibit,
        prompt: String::new(),
        choices: vec![previous, main, next, more],
    }
}

fn title(scene: Scene) -> String {
    match scene {
        Scene::Turning(_, Some(moment)) | Scene::Slip(moment) => words::comparison_title(&moment.comparison),
        Scene::Turning(point, None) => words::turning_title(point),
        Scene::Good(_) => words::good_move_title(),
        Scene::Moral(_, Some(takeaway)) => words::takeaway(takeaway.habit),
        Scene::Moral(Story { takeaway: None, .. }, _) => say!("review-clean"),
        Scene::Moral(..) => say!("scene-reckoning"),
    }
}

/// Where in the game it is.
fn place(scene: Scene) -> Option<String> {
    match scene {
        Scene::Turning(point, Some(_)) => Some(words::turning_title(point)),
        Scene::Turning(_, None) => None,
        _ => scene.index().map(|index| say!("review-move", number = index + 1)),
    }
}

fn facts(scene: Scene, number: usize, total: usize) -> String {
    words::facts([say!("learn-progress", done = number + 1, total)].into_iter().chain(place(scene)))
}

fn text(scene: Scene, replay: &Replay, review: &GameReview, page: Page) -> String {
    match scene {
        Scene::Turning(_, Some(moment)) | Scene::Slip(moment) => words::moment_sentence(moment),
        Scene::Turning(point, None) => words::turning_sentence(point),
        Scene::Good(good) => words::good_move_sentence(good),
        Scene::Moral(story, takeaway) => words::sentences([
            story.takeaway.is_none().then(|| say!("review-clean-text")),
            takeaway.map(words::takeaway_evidence),
            takeaway.and_then(|takeaway| against_usual(takeaway, replay, review, page)),
            story.reckoning.as_ref().map(words::reckoning),
        ]),
    }
}

/// Compares how often a habit came up with the player's earlier games.
fn against_usual(takeaway: &Takeaway, replay: &Replay, review: &GameReview, page: Page) -> Option<String> {
    let history =
        page.session.library().listing().filter(|_| Summary::of(replay.saved()).counts_for(Purpose::Puzzles))?;
    let usual = Usual::before(replay.saved(), review.judge(), takeaway.habit, &history.games)?;
    let times = review.findings()?.habits.get(&takeaway.habit).map_or(0, |habit| habit.times);
    (2 * times <= usual.times && times < usual.times)
        .then(|| say!("scene-rarer"))
        .or_else(|| (times >= 2 * usual.times.max(1)).then(|| say!("scene-commoner")))
}

/// A slip has its number in the story, and the good move a tick.
pub fn badge(ui: &Ui, centre: Pos2, scene: Scene, number: usize, is_chosen: bool) {
    let palette = Palette::of(ui);
    let fill = match scene {
        Scene::Good(_) => palette.good,
        Scene::Turning(point, _) if point.cause == Cause::Luck => palette.quiet,
        Scene::Moral(..) => palette.accent,
        _ => palette.danger,
    };
    if is_chosen {
        ui.painter().circle_filled(centre, BADGE / 2.0 + space::TIGHT, OCHRE);
    }
    ui.painter().circle(centre, BADGE / 2.0, fill, Stroke::new(stroke::MEDIUM, palette.card));
    let sign = if matches!(scene, Scene::Good(_)) { "✓".to_owned() } else { words::number(number + 1) };
    Text::caption(&sign).bold().colour(palette.page).centred().at(ui, square_at(centre, BADGE));
}

/// All scenes, where a wide window has room for them.
pub fn contents(ui: &mut Ui, review: &GameReview, chosen: usize, page: Page) {
    ui.add_space(space::TIGHT);
    for (number, scene) in review.scenes().into_iter().enumerate() {
        let (cell, title) = (row(ui, height::COMPACT).inset_x(space::HAIR), title(scene));
        let fall = scene.moment().filter(|moment| moment.shows_chances()).map(words::chance_lost);
        let place = words::facts(place(scene).into_iter().chain(fall).filter(|_| !matches!(scene, Scene::Moral(..))));
        let spoken = say!("review-moment-spoken", number = number + 1, title, place);
        if inside(ui, &spoken, cell, |ui| option_card(ui, cell, "scene", &spoken, number == chosen)) {
            page.send(ReplayCommand::ShowScene(number));
        }
        let mut line = cell.inset_x(space::GAP);
        badge(ui, line.take_left(BADGE).center(), scene, number, false);
        let end = Text::caption(&place).quiet().right().at(ui, line.with_min_x(line.center().x)).left() - space::GAP;
        Text::body(&title).semibold().at(ui, line.with_max_x(end));
    }
}
