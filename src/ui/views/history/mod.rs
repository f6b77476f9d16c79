//! The past games, as cards.

mod card;
mod lines;
mod query;

use egui::{Rect, Ui, UiBuilder, ViewportCommand, vec2};
use jiff::civil::Date;
use store::{GameId, Summary};

use self::lines::{Line, Period};
use self::query::{Field, Query};
use super::{claims, empty};
use crate::session::Session;
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::prompt::FileAction;
use crate::ui::tokens::{height, space, text, width};
use crate::ui::widgets::{Button, Cut, Text, inside, note, popup, row, scrolling, split};
use crate::ui::words::{self, say};

#[derive(Default)]
pub struct HistoryView {
    query: Query,
    /// The indices in the listing of the games that the query chose.
    chosen: Vec<usize>,
    lines: Vec<Line>,
    unclaimed: Vec<GameId>,
    /// The query, the listing's revision, the cards in a line and the day for which those three were made.
    made_for: Option<(Query, u64, usize, Date)>,
}

impl HistoryView {
    pub fn show(&mut self, ui: &mut Ui, page: Page) {
        let mut rect = ui.available_rect_before_wrap();
        let per_line = (((rect.width() + space::GAP) / (width::PANEL + space::GAP)) as usize).max(1);
        self.choose(page.session, per_line);
        inside(ui, "page", self.above_claims(rect, page.session), |ui| {
            self.toolbar(ui, page);
            let Some(listing) = page.session.library().listing() else { return note(ui, &say!("reading-history")) };
            if let [(name, cause), ..] = &listing.unreadable[..] {
                let (games, file, cause) = (listing.unreadable.len(), name.as_str(), words::fault(cause));
                note(ui, &say!("history-unreadable", games, file, cause));
            }
            let rest = ui.available_rect_before_wrap();
            match (self.chosen.is_empty(), listing.games.is_empty()) {
                (true, true) => empty::show(ui, rest.height(), &say!("history-empty")),
                (true, false) => empty::show(ui, rest.height(), &say!("history-no-match")),
                (false, _) => scrolling(ui, "cards", rest, |ui| self.cards(ui, &listing.games, per_line, page)),
            }
        });
        // At the bottom, so that nothing moves as it comes and goes.
        if self.has_claims(page.session) {
            claims::of_history(ui, rect.cut_bottom(claims::HEIGHT), &self.unclaimed, page);
        }
    }

    fn has_claims(&self, session: &Session) -> bool {
        !self.unclaimed.is_empty() || session.claims().progress().is_some()
    }

    pub fn above_claims(&self, mut rect: Rect, session: &Session) -> Rect {
        if self.has_claims(session) {
            rect.take_bottom(claims::HEIGHT);
        }
        rect
    }

    fn toolbar(&mut self, ui: &mut Ui, page: Page) {
        let mut count = row(ui, height::CONTROL);
        let (is_one_row, is_narrow) = (count.width() >= width::PAGE, count.width() < width::NARROW_VIEW);
        let menu = if is_narrow { width::BUTTON + space::PAD } else { width::MENU };
        let (import, order) = (count.take_right(menu), count.take_right(menu));
        let filters =
            if is_one_row { count.take_right(3.0 * menu + 2.0 * space::GAP) } else { row(ui, height::CONTROL) };
        let size = if is_narrow { text::BODY } else { text::TITLE };
        Text::new(&say!("count-games", games = self.chosen.len()), size).bold().spoken("count").at(ui, count);
        self.query.show_filters(ui, filters);
        self.query.show_order(ui, order);
        imports(ui, import, page);
    }

    fn choose(&mut self, session: &Session, per_line: usize) {
        let (query, today, zone) = (self.query, session.clock().today(), session.clock().zone());
        let Some(games) = session.library().listing().map(|listing| &listing.games) else { return };
        let wanted = (query, session.library().revision(), per_line, today);
        if self.made_for.replace(wanted) == Some(wanted) {
            return;
        }
        self.chosen = query.select(games);
        self.unclaimed = claims::unclaimed(games.iter().filter(|game| query.admits(game)), session);
        let period = |&index: &usize| Period::of(games[index].date, &zone, today).filter(|_| query.sort == Field::Date);
        self.lines = lines::set(&Vec::from_iter(self.chosen.iter().map(period)), per_line);
    }

    fn cards(&self, ui: &mut Ui, games: &[Summary], per_line: usize, page: Page) {
        let all = row(ui, self.lines.last().map_or(0.0, Line::bottom));
        // The line just beyond each edge is drawn too, so that the keyboard's focus can move on to it.
        let sight = ui.clip_rect().translate(vec2(0.0, -all.top())).y_range().expand(height::TALL);
        let first = self.lines.partition_point(|line| line.bottom() < sight.min);
        for line in self.lines[first..].iter().take_while(|line| line.top <= sight.max) {
            let rect = Rect::from_x_y_ranges(all.x_range(), all.top() + line.top..=all.top() + line.bottom());
            let columns = split(rect, &vec![1.0; per_line]);
            for &(column, period) in &line.headings {
                let (name, mut above) = (period.name(), columns[column]);
                Text::body(&name).semibold().quiet().spoken(&name).at(ui, above.cut_top(height::COMPACT));
            }
            for (&index, mut column) in self.chosen[line.games.clone()].iter().zip(columns) {
                let cell = column.cut_bottom(card::HEIGHT);
                let own = ui.new_child(UiBuilder::new().id_salt(games[index].id).max_rect(cell));
                card::show(&own, cell, &games[index], self.query.sort, page);
            }
        }
    }
}

/// Shows one game's card in the next row.
pub fn single_card(ui: &mut Ui, game: &Summary, page: Page) {
    let rect = row(ui, card::HEIGHT);
    inside(ui, "game", rect, |ui| card::show(ui, rect, game, Field::Date, page));
}

fn imports(ui: &Ui, rect: Rect, page: Page) {
    popup(ui, rect, Button::new(say!("history-import")), width::LONG_BUTTON, |ui| {
        let file = Button::new(say!("history-file")).tip(page.keys(Action::Import)).in_row(ui);
        let folder = Button::new(say!("history-folder")).tip(say!("history-folder-tip")).in_row(ui);
        let paste = Button::new(say!("paste")).tip(say!("history-paste-tip")).in_row(ui);
        if paste {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        } else if file || folder {
            page.choose_file(if file { FileAction::Import } else { FileAction::ImportFolder });
        }
        file || folder || paste
    });
}
