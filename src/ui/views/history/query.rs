//! Which past games are shown, in what order, and the menus that choose that.

use std::cmp::Ordering;

use egui::{Rect, Ui};
use rules::{Mode, Shape};
use store::{GameKind, Share, Summary};

use crate::ui::tokens::{height, width};
use crate::ui::widgets::{Button, columns, inside, menu, popup, row};
use crate::ui::words::{self, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Field {
    #[default]
    Date,
    Size,
    Score,
    Tile,
    Moves,
    Time,
    Accuracy,
    Kind,
}

impl Field {
    const ALL: [Self; 8] =
        [Self::Date, Self::Score, Self::Tile, Self::Moves, Self::Time, Self::Accuracy, Self::Size, Self::Kind];

    fn title(self) -> String {
        match self {
            Self::Date => say!("history-date"),
            Self::Size => say!("board"),
            Self::Score => say!("history-score"),
            Self::Tile => say!("history-tile"),
            Self::Moves => say!("history-moves"),
            Self::Time => say!("history-time"),
            Self::Accuracy => say!("history-accuracy"),
            Self::Kind => say!("history-kind"),
        }
    }

    fn compare(self, a: &Summary, b: &Summary) -> Ordering {
        match self {
            Self::Date => a.date.cmp(&b.date),
            Self::Size => a.shape.cmp(&b.shape),
            Self::Score => a.score.cmp(&b.score),
            Self::Tile => a.biggest_tile.cmp(&b.biggest_tile),
            Self::Moves => a.moves.cmp(&b.moves),
            Self::Time => a.millis.cmp(&b.millis),
            Self::Accuracy => accuracy(a).cmp(&accuracy(b)),
            Self::Kind => (&a.agent, a.kind, a.mode).cmp(&(&b.agent, b.kind, b.mode)),
        }
    }
}

pub fn accuracy(game: &Summary) -> Option<Share> {
    game.review.as_ref().map(|verdict| verdict.accuracy)
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Query {
    size: Option<Shape>,
    mode: Option<Mode>,
    kind: Option<GameKind>,
    pub sort: Field,
    ascending: bool,
}

impl Query {
    pub fn admits(self, game: &Summary) -> bool {
        self.size.is_none_or(|size| size == game.shape)
            && self.mode.is_none_or(|mode| mode == game.mode)
            && self.kind.is_none_or(|kind| kind == game.kind)
    }

    /// Returns the indices of the games that it admits, in its order.
    pub fn select(self, games: &[Summary]) -> Vec<usize> {
        let mut chosen = Vec::from_iter((0..games.len()).filter(|&index| self.admits(&games[index])));
        chosen.sort_by(|&a, &b| self.sort.compare(&games[a], &games[b]));
        if !self.ascending {
            chosen.reverse();
        }
        chosen
    }

    pub fn show_filters(&mut self, ui: &mut Ui, rect: Rect) {
        let [board, mode, kind] = columns(rect);
        filter(ui, board, &say!("board"), &mut self.size, &Shape::ALL, |shape| shape.to_string());
        filter(ui, mode, &say!("mode"), &mut self.mode, &Mode::ALL, words::mode);
        filter(ui, kind, &say!("history-kind"), &mut self.kind, &GameKind::ALL, words::kind);
    }

    /// Choosing the same field again turns the order round.
    pub fn show_order(&mut self, ui: &Ui, rect: Rect) {
        let name = format!("{} {}", if self.ascending { '↑' } else { '↓' }, self.sort.title());
        let button = Button::new(&name).key("order").spoken(say!("menu", name = say!("history-order"), value = name));
        popup(ui, rect, button, width::MENU, |ui| {
            let mut has_chosen = false;
            for field in Field::ALL {
                let (button, cell) = (Button::new(field.title()).primary(field == self.sort), row(ui, height::COMPACT));
                if button.spoken(say!("history-sort", column = field.title())).at(ui, cell) {
                    (self.ascending, self.sort, has_chosen) = (self.sort == field && !self.ascending, field, true);
                }
            }
            has_chosen
        });
    }
}

/// A menu that narrows the history. It shows its own name until something is chosen.
fn filter<T: Copy + PartialEq>(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    chosen: &mut Option<T>,
    all: &[T],
    word: fn(T) -> String,
) {
    let options = all.iter().map(|&option| (Some(option), word(option)));
    let options: Vec<_> = [(None, say!("history-all"))].into_iter().chain(options).collect();
    let button = Button::new(chosen.map_or(name.to_owned(), word)).key("filter").primary(chosen.is_some());
    inside(ui, name, rect, |ui| menu(ui, rect, button, name, chosen, &options));
}
