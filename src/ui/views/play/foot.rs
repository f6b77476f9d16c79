//! The foot of the play view: one line on how things stand, and one quiet link.

use egui::{Align2, Rect, Ui};
use rules::{Mode, Shape, UndoRule};
use store::GameKind;

use super::layout::Layout;
use super::{News, today, tools};
use crate::session::{Command, PlayCommand};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::semibold;
use crate::ui::tokens::{height, space, text};
use crate::ui::views::{calendar, splits};
use crate::ui::widgets::{Button, Cut, Text, text_width};
use crate::ui::words::{self, DateStyle, say};

pub fn show(ui: &mut Ui, mut rect: Rect, layout: &Layout, news: Option<News>, page: Page) {
    let mut line = if layout.is_panel { rect.cut_top(height::TALL) } else { rect };
    let is_idle = page.session.play().current().game.moves() == 0 && page.session.play().mode() == Mode::Classic;
    let offer = link(page).map(|(name, command)| (name, Some(command)));
    if let Some((name, command)) = offer.or_else(|| is_idle.then(|| (say!("check-offer"), None))) {
        let text = format!("{name} ›");
        let width = (text_width(ui, &text, semibold(text::BODY)) + space::PAD).min(rect.width() * 0.5);
        let place = if layout.is_panel { rect.cut_top(height::CONTROL) } else { line.take_right(width) };
        if Button::new(text).spoken(name).link().at(ui, place.inset_y((place.height() - height::TALL).max(0.0) / 2.0)) {
            command.map_or_else(|| tools::explain_pasting(page), |command| page.send(command));
        }
    }
    if layout.is_panel {
        today::show(ui, rect, page);
    }
    let (palette, news) = (Palette::of(ui), news_in_words(news, page));
    let is_news = news.is_some();
    let Some(text) = news.or_else(|| game_facts(layout, page)) else { return };
    let align = if line == rect || layout.is_panel { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER };
    let colour = if is_news { palette.accent } else { palette.quiet };
    Text::small(&text).stressed(is_news).colour(colour).align(align).spoken("status").at(ui, line);
}

/// A new player is offered the guided game. One who has played before is offered today's Daily before a first move.
fn link(page: Page) -> Option<(String, Command)> {
    let play = page.session.play();
    if play.mode() == Mode::Guided {
        return Some((say!("guided-leave"), play.way_into(Mode::Classic).into()));
    } else if play.mode() == Mode::Classic && play.is_in_first_game() {
        return Some((say!("guided-offer"), play.way_into(Mode::Guided).into()));
    }
    let is_idle = play.current().game.moves() == 0 && play.mode() == Mode::Classic && !play.is_newcomer();
    (is_idle && !play.daily_results().contains_key(&play.today()))
        .then(|| (say!("daily-link"), PlayCommand::Resume(Shape::Four, Mode::Daily).into()))
}

fn news_in_words(news: Option<News>, page: Page) -> Option<String> {
    let saved = page.session.play().current();
    match news.filter(|_| saved.target().is_none())? {
        News::FirstTile(tile) => Some(say!("first-tile", tile)),
        News::NewBest => Some(say!("ending-best-score")),
    }
}

fn game_facts(layout: &Layout, page: Page) -> Option<String> {
    let play = page.session.play();
    let (saved, game) = (play.current(), &play.current().game);
    // Practice shows the number of moves beside the score instead.
    let moves =
        (game.moves() > 0 && saved.kind != GameKind::Practice).then(|| say!("count-moves", moves = game.moves()));
    let facts = if page.session.playing().hint().is_some() {
        vec![Some(say!("thinking"))]
    } else if let Some(race) = play.race() {
        match (game.moves(), layout.side) {
            (0, _) => vec![Some(say!("race-waits"))],
            (_, Some(_)) => Vec::new(),
            (moves, None) => vec![splits::latest(&race), Some(words::pace(moves, race.millis))],
        }
    } else if let Some(day) = saved.day() {
        let remark = if play.daily_counts() { calendar::streak(page) } else { Some(say!("daily-is-practice")) };
        vec![Some(words::civil_date(day.0, DateStyle::Day)), remark, moves.filter(|_| !layout.is_panel)]
    } else if play.is_newcomer() {
        vec![Some(say!("how-to-play", goal = game.shape().goal()))]
    } else if play.mode() == Mode::Guided {
        vec![Some(say!("labelled", label = say!("guided-take-backs"), value = words::number(saved.undos)))]
    } else if saved.undos > 0 && play.mode().rules().undo == UndoRule::Unlimited {
        vec![moves, Some(say!("count-undos", undos = saved.undos))]
    } else {
        let run = page.session.progress().present_focus().filter(|_| page.session.progress().is_on_path());
        vec![moves, run.map(|run| say!("focus-reminder", focus = words::rule_name(run.rule)))]
    };
    Some(words::facts(facts.into_iter().flatten())).filter(|text| !text.is_empty())
}
