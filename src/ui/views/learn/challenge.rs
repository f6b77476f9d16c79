//! A challenge in play: its goal, the board, the moves that each star allows, and how the try ended.

use coach::challenges::MOST_STARS;
use egui::{Align2, Rect, Ui, vec2};

use super::challenges::{next_few, paint_stars};
use super::{arrows, names, playable_board};
use crate::session::{ChallengeHint, ChallengeRun, Command, Ending, LearnCommand};
use crate::ui::animation::AnimationFrame;
use crate::ui::board::{BoardView, paint_tile};
use crate::ui::celebration;
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::{OCHRE, Palette};
use crate::ui::tokens::{height, space, text, width};
use crate::ui::views::pad::Pad;
use crate::ui::widgets::{
    Button, Cut, Text, announce, button_row, card_at, column, describe, inside, lines, square_at,
};
use crate::ui::words::{self, say};

/// The heights of the goal, the count of moves, the arrows or the result, and the buttons.
const HEIGHTS: [f32; 4] = [height::CARD, height::CONTROL, height::TWO_CONTROLS, height::CONTROL];

pub fn show(ui: &mut Ui, rect: Rect, run: &ChallengeRun, moved: &AnimationFrame, page: Page) {
    let (board, [head, count, pad, buttons], spare) = lay_out(rect);
    goal(ui, head, run);
    let (view, palette) = (BoardView::new(run.tree().board(), board), Palette::of(ui));
    playable_board(ui, &view, moved, page);
    if !moved.is_sliding() {
        view.ring(ui, run.ringed().as_slice(), if run.ending().is_some() { palette.quiet } else { palette.accent });
    }
    if let Some(ChallengeHint::Slide(direction)) = run.hint() {
        view.point(ui, direction, palette.accent);
    }
    moves(ui, count, run);
    match run.ending() {
        Some(Ending::Made) => solved(ui, pad, run, moved.triumph),
        Some(Ending::Missed) => {
            Text::new(&say!("challenge-out-of-moves"), text::HEADING).bold().centred().at(ui, pad);
            announce(ui, "result", pad, &say!("challenge-out-of-moves"));
        }
        None => arrows(ui, &Pad::new(pad, false), page),
    }
    choices(ui, buttons, run, page);
    if spare.height() >= height::PLOT {
        inside(ui, "path", spare.inset_y(space::GAP), |ui| next_few(ui, spare.height(), page));
    }
}

/// Places the board, and the rows of [`HEIGHTS`]: beside it in a wide window, and otherwise around it.
/// The last rectangle is what is left over.
fn lay_out(rect: Rect) -> (Rect, [Rect; 4], Rect) {
    let rows_height = HEIGHTS.iter().map(|height| height + space::GAP).sum::<f32>();
    let stacked = (rect.height() - rows_height).min(rect.width()).floor();
    let beside = rect.height().min(rect.width() - width::PANEL).floor();
    if beside > stacked {
        let mut rest = column(rect, beside + width::NARROW_VIEW);
        let board = rest.cut_left(beside + space::MARGIN).cut_left(beside).cut_top(beside);
        return (board, HEIGHTS.map(|height| rest.take_top(height + space::GAP).cut_top(height)), rest);
    }
    let (mut rest, [head, count, pad, buttons]) = (column(rect, stacked.max(width::NARROW_VIEW)), HEIGHTS);
    let (head, board) = (rest.take_top(head), column(rest.take_top(stacked), stacked));
    (board, [head, rest.take_top(count), rest.take_top(pad), rest.take_top(buttons)], rest)
}

fn goal(ui: &Ui, rect: Rect, run: &ChallengeRun) {
    let (challenge, mut rest) = (run.challenge(), rect);
    if let Some(tile) = challenge.tile().filter(|_| rect.width() >= width::PANEL + height::TALL) {
        paint_tile(ui, square_at(rest.take_left(height::PICTURE).center(), height::PICTURE), tile, 1.0, false);
    }
    let (title, task) = names::challenge(challenge);
    let about = words::facts([say!("challenge-number", number = run.index() + 1), say!("challenge-same-tiles")]);
    Text::new(&title, text::HEADING).bold().at(ui, rest.cut_top(text::TITLE));
    Text::body(&task).at(ui, rest.cut_top(height::LINE));
    Text::caption(&about).quiet().align(Align2::LEFT_TOP).at(ui, rest.with_max_y(rest.bottom() + space::TIGHT));
    let spoken = say!("heading-and-text", first = title, second = words::sentences([Some(task), Some(about)]));
    announce(ui, "goal", rect, &spoken);
}

/// Shows a dot for each move that the stars still within reach allow, or the hint.
fn moves(ui: &Ui, rect: Rect, run: &ChallengeRun) {
    let (palette, challenge, made) = (Palette::of(ui), run.challenge(), run.moves());
    let inner = card_at(ui, rect).inset_y(-space::HAIR);
    let stars = challenge.stars_for(made + usize::from(run.ending().is_none())).max(1);
    let most = challenge.moves_for(stars);
    let limit = say!("challenge-within", moves = most);
    let spoken = [say!("labelled", label = say!("moves"), value = made), say!("challenge-stars", stars), limit.clone()];
    describe(ui, "moves", rect, || words::facts(spoken.clone()));
    if let Some(hint) = run.hint() {
        let text = match hint {
            ChallengeHint::Thinking => say!("thinking"),
            ChallengeHint::Slide(direction) => say!("hint-plain", direction = words::direction(direction)),
            ChallengeHint::NoWay => say!("challenge-no-way"),
        };
        Text::body(&text).semibold().colour(palette.accent).centred().at(ui, inner);
        return announce(ui, "hint", inner, &text);
    }
    let end = Text::small(&limit).right().at(ui, inner.with_min_x(inner.center().x)).left() - space::TIGHT;
    let end = Text::body(&"★".repeat(stars.into())).colour(OCHRE).right().at(ui, inner.with_max_x(end)).left();
    let (mut dots, pitch) = (inner, ((end - inner.left() - space::GAP) / most as f32).min(height::LINE));
    for number in 0..most {
        let fill = if number < made { palette.accent } else { palette.raised };
        ui.painter().circle_filled(dots.cut_left(pitch).center(), pitch * 0.36, fill);
    }
}

fn solved(ui: &Ui, rect: Rect, run: &ChallengeRun, triumph: Option<f32>) {
    let (stars, moves) = (run.stars(), run.challenge().shortest);
    let text = if stars == MOST_STARS { say!("challenge-perfect") } else { say!("challenge-solved", moves) };
    let [upper, lower] = lines(rect);
    paint_stars(ui, upper, stars);
    Text::body(&text).semibold().colour(Palette::of(ui).good).centred().at(ui, lower);
    announce(ui, "result", rect, &words::sentences([Some(text), Some(say!("challenge-stars", stars))]));
    if let Some(progress) = triumph {
        let field = square_at(upper.center_top() - vec2(0.0, height::PICTURE), rect.width());
        celebration::paint(ui, field, column(upper, upper.height()), progress);
    }
}

fn choices(ui: &Ui, rect: Rect, run: &ChallengeRun, page: Page) {
    let again = Button::new(say!("learn-try-again")).tip(page.keys(Action::Restart)).enabled(run.moves() > 0);
    let middle = match run.ending() {
        Some(Ending::Made) => {
            (Button::new(say!("quiz-next")).primary(true).tip(page.keys(Action::Accept)), LearnCommand::GoOn)
        }
        end => (Button::new(say!("hint")).tip(page.keys(Action::Hint)).enabled(end.is_none()), LearnCommand::Hint),
    };
    let choices = [
        (again.primary(run.ending() == Some(Ending::Missed)), LearnCommand::TryAgain.into()),
        (middle.0.key("middle"), middle.1.into()),
        (Button::new(say!("close")).tip(page.keys(Action::Back)), Command::Back),
    ];
    page.send_any(button_row(ui, rect, choices));
}
