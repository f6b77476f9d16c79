//! The analysis board: any position with its variations, and what each move is worth.

mod checking;
mod editor;
mod keeping;
mod moves;
mod opinion;

use egui::{Context, Event, Rect, Ui};
use formats::position;
use rules::{Board, Square, Tile};

use self::editor::Editor;
use super::pad::Pad;
use crate::session::{AnalysisCommand, Assist, Command, Job, LearnCommand, PlayCommand, Pondering, Practice, Session};
use crate::ui::animation::Animation;
use crate::ui::board::BoardView;
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::height;
use crate::ui::widgets::{
    BoardLayout, Button, Cut, Text, board_with_panel, buttons, inside, problem, scrolling, segmented, split, text_field,
};
use crate::ui::words::{self, say};

/// The panel needs this much room below a narrow window's board.
const PANEL_HEIGHT: f32 = 208.0;

#[derive(Default)]
pub struct AnalyseView {
    pub animation: Animation,
    editor: Editor,
    /// Whether what only an expert needs is unfolded.
    shows_more: bool,
    /// Whether a click puts down a 4 as the new tile after a move.
    places_four: bool,
    text: String,
    /// The board that `text` stands for, or that it was being edited from.
    text_for: Option<Board>,
    copying: Option<Job<String>>,
}

enum Tool {
    Command(AnalysisCommand),
    Edit,
    More,
}

pub fn handle(action: Action, ctx: &Context, page: Page) {
    page.send(match action {
        Action::Slide(direction) => AnalysisCommand::Slide(direction),
        Action::Undo => AnalysisCommand::Undo,
        Action::Redo => AnalysisCommand::Redo,
        Action::Accept => AnalysisCommand::RandomTile,
        Action::Step => AnalysisCommand::PlayBestMove,
        Action::PlayOrPause => AnalysisCommand::ToggleBestLine,
        Action::PreviousPart => AnalysisCommand::PreviousVariation,
        Action::NextPart => AnalysisCommand::NextVariation,
        Action::Copy => return ctx.copy_text(position::write(page.session.analysis().board())),
        _ => return,
    });
}

impl AnalyseView {
    pub fn is_editing(&self, session: &Session) -> bool {
        session.analysis().reading().is_some() || self.editor.is_open()
    }

    /// Takes a key while a board is edited, and returns whether it had a meaning.
    pub fn edit(&mut self, action: Action, page: Page) -> bool {
        match (page.session.analysis().reading(), action) {
            _ if !self.is_editing(page.session) => return false,
            (Some(_), Action::Accept | Action::Back) => page.send(AnalysisCommand::EndCheck(action == Action::Accept)),
            (None, Action::Accept | Action::Back) => self.editor.select(None),
            // No other key may drop a board that is being checked.
            (Some(reading), _) => _ = self.editor.handle(action, &reading.board, page),
            (None, _) => return self.editor.handle(action, page.session.analysis().board(), page),
        }
        true
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, page: Page) {
        let analysis = page.session.analysis();
        if checking::show(ui, rect, &mut self.editor, page) {
            return;
        }
        let (board, frame) = (*analysis.board(), self.animation.advance(ui.ctx(), page.session.settings().animation));
        // Every shape gets a square's room, so that choosing one or turning it moves no control.
        let BoardLayout { board: square, strip, panel, is_beside } =
            board_with_panel(rect, 1.0, height::TWO_CONTROLS, PANEL_HEIGHT);
        let view = BoardView::new(&board, Rect::from_x_y_ranges(strip.x_range(), square.y_range()));
        view.paint(ui, &frame);
        if analysis.awaits_spawn() {
            self.editor.select(None);
        } else if board.biggest_tile().is_none() && !self.editor.is_open() {
            self.editor.select(Some(Square::new(0)));
        }
        self.places_four &= analysis.awaits_spawn();
        match view.squares(ui, true) {
            Some(click) if analysis.awaits_spawn() => {
                let tile = if click.secondary || self.places_four { Tile::FOUR } else { Tile::TWO };
                page.send(AnalysisCommand::SetTile(click.square, Some(tile)));
            }
            Some(click) => self.editor.click(&click, page),
            None => {}
        }
        self.editor.mark(ui, &view, &board);
        opinion::on_squares(ui, &view, analysis, self.places_four);
        if let Some(hint) = analysis.advice().and_then(Pondering::hint).filter(|_| !self.editor.is_open()) {
            match analysis.awaits_spawn() {
                true => view.point(ui, hint.direction, Palette::of(ui).accent),
                false => view.hint(ui, hint),
            }
        }
        inside(ui, "strip", strip, |ui| {
            if analysis.awaits_spawn() { self.ask_for_spawn(ui, strip, page) } else { arrows(ui, strip, page) }
        });
        scrolling(ui, "panel", panel, |ui| self.panel(ui, is_beside, page));
    }

    fn ask_for_spawn(&mut self, ui: &Ui, mut rect: Rect, page: Page) {
        let (cells, question) = (split(rect.cut_bottom(height::CONTROL), &[1.8, 1.0]), say!("analyse-where"));
        Text::body(&question).semibold().colour(Palette::of(ui).accent).centred().spoken("prompt").at(ui, rect);
        let tiles = [(false, say!("analyse-was-two")), (true, say!("analyse-was-four"))];
        segmented(ui, cells[0], &say!("analyse-new-tile"), &mut self.places_four, tiles);
        if Button::new(say!("analyse-random-tile")).tip(page.keys(Action::Accept)).at(ui, cells[1]) {
            page.send(AnalysisCommand::RandomTile);
        }
    }

    /// Below the board the arrows have the values already, so the bars are folded away.
    fn panel(&mut self, ui: &mut Ui, is_beside: bool, page: Page) {
        if page.session.replay().is_some() && Button::new(say!("analyse-back")).tip(page.keys(Action::Back)).in_row(ui)
        {
            page.send(Command::Back);
        }
        self.tools(ui, page);
        if self.shows_more {
            opinion::judge(ui, page);
            let turns = [(say!("analyse-flip"), AnalysisCommand::Flip), (say!("analyse-turn"), AnalysisCommand::Turn)];
            page.send_any(buttons(ui, turns.map(|(name, command)| (Button::new(name), command))));
            self.position_text(ui, page);
            keeping::show(ui, &mut self.copying, page);
        }
        if !self.editor.is_open() {
            opinion::advice(ui, page);
        }
        let has_bars_first = is_beside && !self.editor.is_open();
        if has_bars_first {
            opinion::bars(ui, page);
        }
        if self.editor.is_open() {
            self.editor.show(ui, page)
        } else {
            moves::show(ui, page)
        }
        ways_on(ui, page);
        if !has_bars_first && (is_beside || self.shows_more) {
            opinion::bars(ui, page);
        }
    }

    fn tools(&mut self, ui: &mut Ui, page: Page) {
        let analysis = page.session.analysis();
        let best_line = if analysis.plays_best_line() { say!("replay-pause") } else { say!("analyse-best-line") };
        let best_line = Button::new(best_line).key("best line").tip(page.keys(Action::PlayOrPause));
        let edit = if self.editor.is_open() { say!("retry-done") } else { say!("analyse-edit") };
        let undo = Button::new(say!("undo")).tip(page.keys(Action::Undo)).enabled(analysis.can_undo());
        let tools = [
            (best_line.enabled(analysis.advice().is_some()), Tool::Command(AnalysisCommand::ToggleBestLine)),
            (undo, Tool::Command(AnalysisCommand::Undo)),
            (
                Button::new(edit).key("edit").enabled(!analysis.awaits_spawn()).primary(self.editor.is_open()),
                Tool::Edit,
            ),
            (Button::new(if self.shows_more { say!("less") } else { say!("more") }).key("more"), Tool::More),
        ];
        match buttons(ui, tools) {
            Some(Tool::Command(command)) => page.send(command),
            Some(Tool::Edit) => self.editor.select((!self.editor.is_open()).then_some(Square::new(0))),
            Some(Tool::More) => self.shows_more ^= true,
            None => {}
        }
    }

    fn position_text(&mut self, ui: &mut Ui, page: Page) {
        let analysis = page.session.analysis();
        if self.text_for.replace(*analysis.board()) != Some(*analysis.board())
            && position::parse(&self.text) != Ok(*analysis.board())
        {
            self.text = position::write(analysis.board());
        }
        let field = text_field(ui, &say!("position"), &mut self.text, &say!("position"));
        // The first digits of a position can be a whole smaller board, so only finished text is taken.
        let is_pasted = ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Paste(_))));
        let (changed, is_done) = (field.changed(), field.lost_focus() || (field.changed() && is_pasted));
        match position::parse(&self.text) {
            Ok(board) if is_done && board != *analysis.board() => page.send(AnalysisCommand::SetBoard(board)),
            Ok(_) => {}
            Err(cause) => problem(ui, &say!("not-a-position", cause = words::bad_position(&cause)), changed),
        }
    }
}

fn ways_on(ui: &mut Ui, page: Page) {
    let analysis = page.session.analysis();
    let (board, can_go_on) = (*analysis.board(), !analysis.board().is_over() && !analysis.awaits_spawn());
    let practice = Practice { shape: board.shape(), board: Some(board), seed: None };
    let choices: [(_, Command); 3] = [
        (Button::new(say!("my-game")).enabled(!analysis.follows_game()), AnalysisCommand::FollowGame.into()),
        (Button::new(say!("replay-from-here")).enabled(can_go_on), PlayCommand::Practise(practice).into()),
        (Button::new(say!("train-from-here")).enabled(can_go_on), LearnCommand::TrainFrom(board).into()),
    ];
    page.send_any(buttons(ui, choices));
}

fn arrows(ui: &Ui, rect: Rect, page: Page) {
    let analysis = page.session.analysis();
    let pad = Pad::new(rect, true);
    let board = analysis.board();
    let may_show = page.session.may(Assist::Values);
    if !analysis.shows_values()
        && Button::new(say!("analyse-show-values")).primary(true).enabled(may_show).at(ui, pad.right_corner())
    {
        page.send(AnalysisCommand::ShowValues);
    }
    let caption = match (analysis.appraisal(), analysis.advice()) {
        (Some(appraisal), _) => words::measure(appraisal),
        (None, Some(_)) => say!("thinking"),
        (None, None) if board.biggest_tile().is_none() => say!("analyse-empty"),
        (None, None) => say!("analyse-over"),
    };
    if analysis.shows_values() {
        pad.caption(ui, &caption, 0.0);
    }
    if let Some(direction) = pad.show(ui, analysis.advice()) {
        page.send(AnalysisCommand::Slide(direction));
    }
}
