//! The game in play: scores, buttons, the board, and under it the arrows or a message.

mod autoplay;
mod layout;
mod message;

use egui::{Align2, Context, Rect, Ui, pos2, vec2};

use self::layout::Layout;
use super::pad::Pad;
use super::values;
use crate::formats::position;
use crate::rules::Mode;
use crate::session::{Advice, Assist, Command, PlayCommand, Session};
use crate::store::GameKind;
use crate::ui::animation::{Animation, Moment};
use crate::ui::board::BoardView;
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::{CONTROL_HEIGHT, bold, regular};
use crate::ui::widgets::{Button, button_row, card, columns, describe, fitted, heading, inside, note, row, stat};
use crate::ui::words::{self, say};

/// A message takes the arrows' place, so for this many seconds a click on it was meant for an arrow.
const STRAY_CLICK_SECONDS: f64 = 1.0;

#[derive(Default)]
pub struct PlayView {
    pub animation: Animation,
    /// In a narrow window, autoplay's controls take the arrows' place.
    autoplay_open: bool,
    clicks_are_stray_until: f64,
}

#[derive(Clone, Copy)]
enum Tool {
    Command(PlayCommand),
    Sound,
}

impl PlayView {
    pub fn handle(&mut self, action: Action, ctx: &Context, page: Page) {
        let session = page.session;
        let command = match action {
            Action::Slide(direction) => PlayCommand::Slide(direction),
            Action::NewGame => PlayCommand::NewGame,
            Action::Restart => PlayCommand::Restart,
            Action::Undo => PlayCommand::Undo,
            Action::Redo => PlayCommand::Redo,
            Action::Hint => PlayCommand::Assist(Assist::Hint),
            Action::Step => PlayCommand::Assist(Assist::Step),
            Action::PlayOrPause => {
                self.autoplay_open = session.play().can_move();
                PlayCommand::ToggleAutoplay
            }
            Action::Accept => {
                let answer = message::current(session).and_then(|message| message.first_answer());
                return answer.into_iter().for_each(|answer| page.send(answer));
            }
            Action::Back => {
                self.autoplay_open = false;
                return page.send(Command::Back);
            }
            Action::Copy => return ctx.copy_text(position::write(session.play().current().game.board())),
            _ => return,
        };
        page.send(command);
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, page: Page) {
        let layout = Layout::of(rect);
        let moment = self.animation.advance(ui.ctx(), page.session.settings().animation);
        title(ui, layout.title, page.session);
        scores(ui, layout.scores, page.session, &moment);
        inside(ui, "tools", layout.tools, |ui| tools(ui, layout.tools, layout.side.is_some(), page));
        board(ui, layout.board, page, &moment);

        inside(ui, "under", layout.under, |ui| {
            if let Some(message) = message::current(page.session) {
                let is_stray = ui.input(|input| input.pointer.any_click() && input.time < self.clicks_are_stray_until);
                if let Some(answer) = message.show(ui, layout.under).filter(|_| !is_stray) {
                    page.send(answer);
                }
            } else if layout.side.is_none() && (self.autoplay_open || page.session.is_autoplaying()) {
                self.autoplay_open = autoplay::compact(ui, layout.under, page);
            } else {
                self.arrows(ui, &layout, page);
            }
        });
        if let Some(side) = layout.side {
            inside(ui, "side", side, |ui| side_panel(ui, page));
        }
    }

    fn arrows(&mut self, ui: &Ui, layout: &Layout, page: Page) {
        let session = page.session;
        let appraisal = session.hint().and_then(Advice::latest).copied();
        let pad = Pad::new(layout.under, session.hint().is_some());
        if session.hint().is_some() {
            let basis = appraisal.as_ref().map_or(say!("thinking"), words::basis);
            pad.caption(ui, &words::facts([words::measure(session.play().current().game.shape()), basis]));
        }
        if let Some(direction) = pad.show(ui, appraisal.as_ref()) {
            page.send(PlayCommand::Slide(direction));
            self.clicks_are_stray_until = ui.input(|input| input.time) + STRAY_CLICK_SECONDS;
        }
        if layout.side.is_none() && Button::new(say!("autoplay-open")).size(12.5).bare().at(ui, pad.right_corner()) {
            self.autoplay_open = true;
        }
    }
}

fn title(ui: &Ui, rect: Rect, session: &Session) {
    let palette = Palette::of(ui);
    let saved = session.play().current();
    let size = saved.game.shape();
    let (subtitle, colour) = match saved.kind {
        GameKind::Ordinary => (say!("board-and-goal", shape = size, goal = size.goal()), palette.quiet),
        kind => (words::facts([size.to_string(), words::kind(kind)]), palette.accent),
    };
    let (name, line) = rect.split_top_bottom_at_y(rect.bottom() - 15.0);
    fitted(ui, name, Align2::LEFT_CENTER, "2048", bold(name.height()), palette.text);
    fitted(ui, line, Align2::LEFT_CENTER, &subtitle, regular(12.0), colour);
    describe(ui, "title", rect, || subtitle.clone());
}

fn scores(ui: &Ui, rect: Rect, session: &Session, moment: &Moment) {
    let game = &session.play().current().game;
    let [score, best] = columns(rect);
    stat(ui, score, &say!("score"), &words::number(game.score()));
    stat(ui, best, &say!("best"), &words::number(session.play().records(game.shape(), Mode::Classic).best_score));
    if let Some((points, progress)) = moment.floating {
        let centre = pos2(score.center().x, score.top() + 6.0 - 16.0 * progress);
        let colour = Palette::of(ui).accent.gamma_multiply(1.0 - progress * progress);
        fitted(
            ui,
            Rect::from_center_size(centre, vec2(score.width(), 0.0)),
            Align2::CENTER_CENTER,
            &format!("+{}", words::number(points)),
            bold(15.0),
            colour,
        );
    }
}

fn tools(ui: &mut Ui, rect: Rect, stacked: bool, page: Page) {
    let session = page.session;
    let (play, settings) = (session.play(), session.settings());
    let undo = |text: String| {
        (
            Button::new(text).key("undo").tip(page.keys(Action::Undo)).enabled(play.can_undo()),
            Tool::Command(PlayCommand::Undo),
        )
    };

    let mut buttons = vec![if play.mode() == Mode::Practice {
        let back = Button::new(say!("my-game")).tip(say!("my-game-tip"));
        (back, Tool::Command(PlayCommand::Resume(settings.shape, Mode::Classic)))
    } else {
        let new_game = Button::new(say!("new-game")).tip(page.keys(Action::NewGame)).enabled(!play.is_guest());
        (new_game, Tool::Command(PlayCommand::NewGame))
    }];
    if play.mode() == Mode::Practice {
        buttons.push(undo(say!("undo")));
        buttons.push((
            Button::new(say!("redo")).tip(page.keys(Action::Redo)).enabled(play.can_redo()),
            Tool::Command(PlayCommand::Redo),
        ));
    } else if settings.undo {
        buttons.push(undo(say!("undos-left", left = u8::from(play.current().undos == 0))));
    }
    buttons.push((
        Button::new(say!("hint")).tip(page.keys(Action::Hint)).enabled(play.can_move()),
        Tool::Command(PlayCommand::Assist(Assist::Hint)),
    ));
    let sound = match (settings.sound, page.no_sound_device) {
        (false, _) => say!("sound-off"),
        (true, false) => say!("sound-on"),
        (true, true) => say!("sound-no-device"),
    };
    buttons.push((Button::new(sound).key("sound").tip(page.keys(Action::ToggleSound)), Tool::Sound));

    let clicked = if stacked {
        let mut on_own_row = |(button, tool): (Button, Tool)| {
            let rect = row(ui, CONTROL_HEIGHT + 4.0);
            button.at(ui, rect).then_some(tool)
        };
        buttons.into_iter().fold(None, |clicked, button| on_own_row(button).or(clicked))
    } else {
        button_row(
            ui,
            rect,
            buttons
                .into_iter()
                .map(|(button, tool)| (button.size(if rect.width() < 380.0 { 12.0 } else { 13.5 }), tool)),
        )
    };
    match clicked {
        Some(Tool::Command(command)) => page.send(command),
        Some(Tool::Sound) => page.edit_settings(|settings| settings.sound ^= true),
        None => {}
    }
}

fn board(ui: &Ui, rect: Rect, page: Page, moment: &Moment) {
    let session = page.session;
    let board = *session.play().current().game.board();
    let view = BoardView::new(&board, rect);
    view.paint(ui, moment);
    view.squares(ui, false);
    if let Some((best, _)) = session.hint().and_then(Advice::latest).and_then(|appraisal| appraisal.values.best()) {
        view.point(ui, best, Palette::of(ui).accent);
    }
    for direction in view.swipes(ui) {
        page.send(PlayCommand::Slide(direction));
    }
}

fn side_panel(ui: &mut Ui, page: Page) {
    card(ui, "autoplay", |ui| autoplay::full(ui, page));
    let session = page.session;
    let size = session.play().current().game.shape();
    if let Some(appraisal) = session.hint().and_then(Advice::latest) {
        card(ui, "hint", |ui| {
            heading(ui, &say!("hint"));
            values::bars(ui, appraisal.values, None);
            note(ui, &words::meaning(size));
        });
    }
}
