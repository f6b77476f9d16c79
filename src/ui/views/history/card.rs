//! One past game: its last board, its score and a line about it.

use egui::{Align2, Rect, Ui};
use rules::{Mode, Tile};
use store::{GameKind, Medal, Summary};

use super::query::{Field, accuracy};
use crate::session::LibraryCommand;
use crate::ui::animation::AnimationFrame;
use crate::ui::board::BoardView;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::prompt::Prompt;
use crate::ui::tokens::{height, space, text, width};
use crate::ui::views::medal;
use crate::ui::widgets::{Button, Cut, Text};
use crate::ui::words::{self, DateStyle, say};

pub const HEIGHT: f32 = 136.0;

pub fn show(ui: &Ui, rect: Rect, game: &Summary, sort: Field, page: Page) {
    let (palette, date) = (Palette::of(ui), words::date(game.date, DateStyle::DayAndTime));
    // An agent's name already says that the game isn't the player's own.
    let agent = game.agent.as_ref().map(|agent| words::short_agent(agent.as_str()));
    let kind = agent.unwrap_or_else(|| words::mode_and_kind(words::mode(game.mode), game.kind));
    let name =
        say!("history-game", shape = game.shape, points = game.score, kind = kind.as_str(), date = date.as_str());
    let (remark, is_praise) = sorted_figure(game, sort).map_or_else(|| remark(game, page), |figure| (figure, false));
    let spoken = say!("history-open", game = words::facts([name.clone(), remark.clone()]));
    if Button::new("").key("open").spoken(spoken).at(ui, rect) {
        page.send(LibraryCommand::Open(game.id));
    }
    // Its sign shows only on the card that the pointer or the keyboard is on.
    let is_near = ui.rect_contains_pointer(rect) || ui.memory(|memory| memory.has_focus(ui.scope_id().with("delete")));
    let delete = Button::new(if is_near { "×" } else { "" })
        .key("delete")
        .spoken(say!("history-delete", game = name))
        .tip(say!("delete"));
    let corner = rect.shrink(space::TIGHT).cut_top(height::ROW).cut_right(height::ROW);
    if delete.size(text::HEADING).bare().at(ui, corner) {
        page.ask(Prompt::DeleteGame(game.clone()));
    }

    let mut rest = rect.shrink(space::PAD);
    BoardView::new(&game.last_board, rest.cut_left(rest.height())).paint(ui, &AnimationFrame::default());
    rest.cut_left(space::PAD);
    let (score, facts) = (words::number(game.score), words::facts([game.shape.to_string(), kind]));
    let is_roomy = rest.width() >= width::GROUP;
    let size = if is_roomy { text::SMALL } else { text::CAPTION };
    let lines =
        [Text::new(&score, text::TITLE).bold(), Text::new(&facts, size).quiet(), Text::new(&date, size).quiet()];
    for line in lines {
        rest.min.y = line.align(Align2::LEFT_TOP).at(ui, rest).bottom() + 1.0;
    }
    rest.cut_top(space::TIGHT);
    let colour = if is_praise { palette.good } else { palette.text };
    Text::new(&remark, if is_roomy { text::BODY } else { text::SMALL })
        .colour(colour)
        .align(Align2::LEFT_TOP)
        .at(ui, rest);
}

/// The figure that the games are sorted by, if the card wouldn't show it otherwise.
fn sorted_figure(game: &Summary, sort: Field) -> Option<String> {
    match sort {
        Field::Moves | Field::Time => Some(length(game)),
        Field::Accuracy => accuracy(game).map(|share| words::accuracy(share.fraction())),
        Field::Date | Field::Size | Field::Score | Field::Tile | Field::Kind => None,
    }
}

/// What is most worth saying about a game, and whether that is praise.
fn remark(game: &Summary, page: Page) -> (String, bool) {
    let is_own = game.kind == GameKind::Ordinary;
    let won = Medal::ALL.into_iter().rfind(|won| Some(won.tile()) <= game.biggest_tile);
    if let Some(tile) = game.finish {
        (say!("race-result", tile, time = words::race_time(game.millis)), true)
    } else if let Some(won) = won.filter(|_| is_own && game.mode == Mode::Daily) {
        (medal::name(won), true)
    } else if let Some(tile) = game.biggest_tile.filter(|&tile| is_own && tile >= game.shape.goal()) {
        (say!("ending-won", tile), true)
    } else if is_own && game.score > 0 && game.score == page.session.play().records(game.shape, game.mode).best_score {
        (say!("records-best"), true)
    } else if let Some(tile) =
        game.biggest_tile.filter(|&biggest| game.last_board.tiles().filter(|&(_, tile)| tile == biggest).count() > 1)
    {
        (say!("history-near", tile = Tile::from_exponent(tile.exponent() + 1)), false)
    } else {
        words::gist(game).unwrap_or_else(|| (length(game), false))
    }
}

fn length(game: &Summary) -> String {
    words::facts([say!("count-moves", moves = game.moves)].into_iter().chain(words::time_taken(game.millis)))
}
