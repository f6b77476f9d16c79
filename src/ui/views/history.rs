//! The table of past games.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use egui::{CursorIcon, Rect, Role, Sense, Ui, ViewportCommand, WidgetInfo};
use egui_extras::{Column, TableBuilder, TableRow};
use rules::{Mode, Shape};
use store::{GameId, GameKind, Share, Summary};

use super::claims;
use crate::session::{LibraryCommand, Session};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::prompt::{FileAction, Prompt};
use crate::ui::theme::regular;
use crate::ui::tokens::{height, space, text, width};
use crate::ui::widgets::{
    Button, Cut, Text, button_row, card, clickable, column, columns, fits, inside, is_wide, menu, note, row,
    scroll_by_keys,
};
use crate::ui::words::{self, DateStyle, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Field {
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

    fn text(self, game: &Summary) -> String {
        match self {
            Self::Date => words::date(game.date, DateStyle::DayAndTime),
            Self::Size => game.shape.to_string(),
            Self::Score => words::number(game.score),
            Self::Tile => words::tile_or_dash(game.biggest_tile),
            Self::Moves => words::number(game.moves),
            Self::Time => words::time_taken(game.millis).unwrap_or(words::NOTHING.to_owned()),
            Self::Accuracy => {
                accuracy(game).map_or(words::NOTHING.to_owned(), |share| words::whole_percent(share.fraction()))
            }
            // An agent's name already says that the game isn't the player's own, and the column has room for no more.
            Self::Kind if let Some(agent) = &game.agent => words::short_agent(agent.as_str()),
            Self::Kind => words::mode_and_kind(words::mode(game.mode), game.kind),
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

fn accuracy(game: &Summary) -> Option<Share> {
    game.review.as_ref().map(|verdict| verdict.accuracy)
}

/// A column's share of the width, and its fields from top to bottom.
struct Stack(f32, &'static [Field]);

const WIDE: &[Stack] = &[
    Stack(2.3, &[Field::Date]),
    Stack(0.95, &[Field::Size]),
    Stack(1.1, &[Field::Score]),
    Stack(0.95, &[Field::Tile]),
    Stack(1.0, &[Field::Moves]),
    Stack(1.0, &[Field::Time]),
    Stack(1.25, &[Field::Accuracy]),
    Stack(1.7, &[Field::Kind]),
];
const NARROW: &[Stack] = &[
    Stack(2.15, &[Field::Date, Field::Kind]),
    Stack(1.15, &[Field::Score, Field::Moves]),
    Stack(1.1, &[Field::Tile, Field::Time]),
    Stack(1.55, &[Field::Accuracy, Field::Size]),
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Query {
    size: Option<Shape>,
    mode: Option<Mode>,
    kind: Option<GameKind>,
    sort: Field,
    ascending: bool,
}

#[derive(Default)]
pub struct HistoryView {
    query: Query,
    /// Filtered and sorted only when the query or the listing's revision changes.
    rows: Vec<Summary>,
    unclaimed: Vec<GameId>,
    /// The modes that have assisted games, whose longer names may need a second line.
    assisted_modes: BTreeSet<Mode>,
    rows_for: Option<(Query, u64)>,
}

impl HistoryView {
    pub fn show(&mut self, ui: &mut Ui, page: Page) {
        let mut rect = column(ui.available_rect_before_wrap(), width::PAGE);
        self.select_rows(page.session);
        inside(ui, "page", self.above_claims(rect, page.session), |ui| {
            self.filters(ui);
            self.actions(ui, page);
            let Some(listing) = page.session.library().listing() else { return note(ui, &say!("reading-history")) };
            if let [(name, cause), ..] = &listing.unreadable[..] {
                let (games, file, cause) = (listing.unreadable.len(), name.as_str(), words::fault(cause));
                note(ui, &say!("history-unreadable", games, file, cause));
            }
            match (self.rows.is_empty(), listing.games.is_empty()) {
                (true, true) => card(ui, "empty", |ui| note(ui, &say!("history-empty"))),
                (true, false) => card(ui, "empty", |ui| note(ui, &say!("history-no-match"))),
                (false, _) => self.table(ui, page),
            }
        });
        // At the bottom, so that nothing moves as it comes and goes.
        if self.has_claims(page.session) {
            claims::of_history(ui, rect.cut_bottom(height::CARD), &self.unclaimed, page);
        }
    }

    fn has_claims(&self, session: &Session) -> bool {
        !self.unclaimed.is_empty() || session.claims().progress().is_some()
    }

    pub fn above_claims(&self, mut rect: Rect, session: &Session) -> Rect {
        if self.has_claims(session) {
            rect.take_bottom(height::CARD);
        }
        rect
    }

    fn filters(&mut self, ui: &mut Ui) {
        let mut line = row(ui, height::COMPACT);
        let [board, mode, kind] = columns(line.cut_left(line.width().min(width::TWO_COLUMNS)));
        filter(ui, board, &say!("board"), &mut self.query.size, &Shape::ALL, |shape| shape.to_string());
        filter(ui, mode, &say!("mode"), &mut self.query.mode, &Mode::ALL, words::mode);
        filter(ui, kind, &say!("history-kind"), &mut self.query.kind, &GameKind::ALL, words::kind);
    }

    fn actions(&self, ui: &mut Ui, page: Page) {
        let mut count = row(ui, height::COMPACT);
        let buttons = count.cut_right(width::GROUP);
        Text::body(&say!("count-games", games = self.rows.len())).semibold().at(ui, count);
        let choices = [
            (Button::new(say!("history-import")).tip(page.keys(Action::Import)), Some(FileAction::Import)),
            (
                Button::new(say!("history-folder")).spoken(say!("history-folder-tip")).tip(say!("history-folder-tip")),
                Some(FileAction::ImportFolder),
            ),
            (Button::new(say!("paste")).tip(say!("history-paste-tip")), None),
        ];
        match button_row(ui, buttons, choices) {
            Some(Some(action)) => page.choose_file(action),
            Some(None) => ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste),
            None => {}
        }
    }

    fn select_rows(&mut self, session: &Session) {
        let (query, revision) = (self.query, session.library().revision());
        let Some(listing) = session.library().listing() else { return };
        if self.rows_for.replace((query, revision)) == Some((query, revision)) {
            return;
        }
        let wanted = |game: &&Summary| {
            query.size.is_none_or(|size| size == game.shape)
                && query.mode.is_none_or(|mode| mode == game.mode)
                && query.kind.is_none_or(|kind| kind == game.kind)
        };
        self.rows = listing.games.iter().filter(wanted).cloned().collect();
        self.unclaimed = claims::unclaimed(self.rows.iter(), session);
        let assisted = self.rows.iter().filter(|game| game.kind == GameKind::Assisted);
        self.assisted_modes = assisted.map(|game| game.mode).collect();
        self.rows.sort_by(|a, b| query.sort.compare(a, b));
        if !query.ascending {
            self.rows.reverse();
        }
    }

    fn table(&mut self, ui: &mut Ui, page: Page) {
        const DELETE_WIDTH: f32 = height::COMPACT;
        let (stacks, height) = if is_wide(ui) { (WIDE, height::CONTROL) } else { (NARROW, height::TALL) };
        let shares: f32 = stacks.iter().map(|stack| stack.0).sum();
        let unit = (ui.available_width() - DELETE_WIDTH - space::HAIR) / shares;
        let is_long = |mode| {
            let name = words::mode_and_kind(words::mode(mode), GameKind::Assisted);
            !is_wide(ui) && !fits(ui, stacks[0].0 * unit - space::GAP, &name, regular(text::CAPTION))
        };
        let height = if self.assisted_modes.iter().copied().any(is_long) { height + space::PAD } else { height };
        let room = ui.available_height() - height;
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        let table = TableBuilder::new(ui)
            .id_salt(stacks.len())
            .cell_margin(0.0)
            .striped(true)
            .sense(Sense::CLICK)
            .auto_shrink(false)
            .max_scroll_height(f32::INFINITY);
        let table = stacks
            .iter()
            .fold(table, |table, stack| table.column(Column::exact(stack.0 * unit)))
            .column(Column::exact(DELETE_WIDTH));
        let (query, rows) = (&mut self.query, &self.rows);
        table
            .header(height, |mut header| {
                for stack in stacks {
                    header.col(|ui| headings(ui, stack, query));
                }
            })
            .body(|mut body| {
                scroll_by_keys(body.ui_mut(), room);
                body.rows(height, rows.len(), |mut line| game_row(&rows[line.index()], &mut line, stacks, page))
            });
    }
}

/// A menu that narrows the table. It shows its own name until something is chosen.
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

/// Gives each field of a stack its line of the cell.
fn fields(cell: Rect, stack: &Stack) -> impl Iterator<Item = (Field, Rect)> {
    let mut cell = cell.inset_y(space::TIGHT);
    let height = cell.height() / stack.1.len() as f32;
    stack.1.iter().map(move |&field| (field, cell.cut_top(height)))
}

/// The date stands against the left of its cell, and figures against the right. Long words need the other margin.
fn write(ui: &Ui, cell: Rect, stack: &Stack, text: Text) {
    match stack.1[0] {
        Field::Date => text.at(ui, cell.inset_x(space::TIGHT)),
        _ => text.right().at(ui, cell.with_max_x(cell.right() - space::TIGHT)),
    };
}

fn headings(ui: &mut Ui, stack: &Stack, query: &mut Query) {
    let palette = Palette::of(ui);
    for (field, rect) in fields(ui.max_rect(), stack) {
        let info = || WidgetInfo::labeled(Role::Button, true, say!("history-sort", column = field.title()));
        if clickable(ui, rect, ui.scope_id().with(field.title()), info).clicked() {
            (query.ascending, query.sort) = (query.sort == field && !query.ascending, field);
        }
        let (mark, colour) = match (query.sort == field, query.ascending) {
            (true, true) => (" ↑", palette.accent),
            (true, false) => (" ↓", palette.accent),
            (false, _) => ("", palette.quiet),
        };
        write(ui, rect, stack, Text::small(&(field.title() + mark)).semibold().colour(colour));
    }
}

fn game_row(game: &Summary, line: &mut TableRow, stacks: &[Stack], page: Page) {
    let describe = || {
        let (kind, date) = (Field::Kind.text(game), Field::Date.text(game));
        say!("history-game", shape = game.shape, points = game.score, kind, date)
    };
    let mut opened = false;
    for (number, stack) in stacks.iter().enumerate() {
        let (_, cell) = line.col(|ui| {
            // The mouse may click any cell; the keyboard stops only at the first.
            if number == 0 {
                let info = || {
                    let accuracy = accuracy(game).map(|share| words::accuracy(share.fraction()));
                    let game = words::facts([describe()].into_iter().chain(accuracy));
                    WidgetInfo::labeled(Role::Button, true, say!("history-open", game))
                };
                opened |= clickable(ui, ui.max_rect(), ui.scope_id().with(game.id), info).clicked();
            }
            for (field, rect) in fields(ui.max_rect(), stack) {
                let lacks_room_for_time = field == Field::Date && rect.width() < width::MENU;
                let words = if lacks_room_for_time { words::date(game.date, DateStyle::Day) } else { field.text(game) };
                let text = match field {
                    Field::Score => Text::body(&words).semibold(),
                    _ if field == stack.1[0] => Text::small(&words),
                    _ => Text::caption(&words).quiet(),
                };
                write(ui, rect, stack, text);
            }
        });
        opened |= cell.on_hover_cursor(CursorIcon::PointingHand).clicked();
    }
    if opened {
        page.send(LibraryCommand::Open(game.id));
    }
    line.col(|ui| {
        let delete = Button::new("×").spoken(say!("history-delete", game = describe())).tip(say!("delete"));
        if delete.size(text::HEADING).bare().at(ui, ui.max_rect()) {
            page.ask(Prompt::DeleteGame(game.clone()));
        }
    });
}
