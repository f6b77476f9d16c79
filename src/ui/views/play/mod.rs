//! The game in play: scores, buttons, the board, and under it the arrows or a message.

mod autoplay;
mod layout;
mod message;

use egui::{Align2, Context, Rect, Ui, pos2, vec2};

use self::layout::Layout;
use super::pad::Pad;
use super::values;
use crate::formats::{grouped, position};
use crate::rules::Mode;
use crate::session::{Advice, Assist, Command, PlayCommand, Session};
use crate::store::GameKind;
use crate::ui::animation::{Animation, Moment};
use crate::ui::board::BoardView;
use crate::ui::keys::{self, Intent, name_of};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::{CONTROL_HEIGHT, bold, regular};
use crate::ui::widgets::{Button, button_row, card, columns, describe, fitted, heading, inside, note, row, stat};
use crate::ui::words;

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
    pub fn handle(&mut self, intent: &Intent, ctx: &Context, page: Page) {
        let session = page.session;
        let command = match intent {
            Intent::Direction(direction) => PlayCommand::Slide(*direction),
            Intent::NewGame => PlayCommand::NewGame,
            Intent::Restart => PlayCommand::Restart,
            Intent::Undo => PlayCommand::Undo,
            Intent::Redo => PlayCommand::Redo,
            Intent::Hint => PlayCommand::Assist(Assist::Hint),
            Intent::Step => PlayCommand::Assist(Assist::Step),
            Intent::PlayOrPause => {
                self.autoplay_open = session.play().can_move();
                PlayCommand::ToggleAutoplay
            }
            Intent::Accept => {
                let answer = message::current(session).and_then(|message| message.first_answer());
                return answer.into_iter().for_each(|answer| page.send(answer));
            }
            Intent::Back => {
                self.autoplay_open = false;
                return page.send(Command::Back);
            }
            Intent::Copy => return ctx.copy_text(position::write(session.play().current().game.board())),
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
            let basis = appraisal.as_ref().map_or("Thinking…".to_owned(), words::basis);
            pad.caption(ui, [words::measure(session.play().current().game.shape()), &basis]);
        }
        if let Some(direction) = pad.show(ui, appraisal.as_ref()) {
            page.send(PlayCommand::Slide(direction));
            self.clicks_are_stray_until = ui.input(|input| input.time) + STRAY_CLICK_SECONDS;
        }
        if layout.side.is_none() && Button::new("Autoplay…").size(12.5).bare().at(ui, pad.right_corner()) {
            self.autoplay_open = true;
        }
    }
}

fn title(ui: &Ui, rect: Rect, session: &Session) {
    let palette = Palette::of(ui);
    let saved = session.play().current();
    let size = saved.game.shape();
    let (subtitle, colour) = match saved.kind {
        GameKind::Ordinary => (format!("{size} · goal {}", size.goal()), palette.quiet),
        kind => (format!("{size} · {}", kind.to_string().to_lowercase()), palette.accent),
    };
    let (name, line) = rect.split_top_bottom_at_y(rect.bottom() - 15.0);
    fitted(ui, name, Align2::LEFT_CENTER, "2048", bold(name.height()), palette.text);
    fitted(ui, line, Align2::LEFT_CENTER, &subtitle, regular(12.0), colour);
    describe(ui, "title", rect, || subtitle.clone());
}

fn scores(ui: &Ui, rect: Rect, session: &Session, moment: &Moment) {
    let game = &session.play().current().game;
    let [score, best] = columns(rect);
    stat(ui, score, "Score", &grouped(game.score()));
    stat(ui, best, "Best", &grouped(session.play().records(game.shape(), Mode::Classic).best_score));
    if let Some((points, progress)) = moment.floating {
        let centre = pos2(score.center().x, score.top() + 6.0 - 16.0 * progress);
        let colour = Palette::of(ui).accent.gamma_multiply(1.0 - progress * progress);
        fitted(
            ui,
            Rect::from_center_size(centre, vec2(score.width(), 0.0)),
            Align2::CENTER_CENTER,
            &format!("+{}", grouped(points)),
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
            Button::new(text).key("undo").tip(name_of(keys::UNDO)).enabled(play.can_undo()),
            Tool::Command(PlayCommand::Undo),
        )
    };

    let mut buttons = vec![if play.mode() == Mode::Practice {
        let back = Button::new("My game").tip("Leave practice; the settings bring it back");
        (back, Tool::Command(PlayCommand::Resume(settings.shape, Mode::Classic)))
    } else {
        let new_game = Button::new("New game").tip(name_of(keys::NEW_GAME)).enabled(!play.is_guest());
        (new_game, Tool::Command(PlayCommand::NewGame))
    }];
    if play.mode() == Mode::Practice {
        buttons.push(undo("Undo".to_owned()));
        buttons.push((
            Button::new("Redo").tip(name_of(keys::REDO)).enabled(play.can_redo()),
            Tool::Command(PlayCommand::Redo),
        ));
    } else if settings.undo {
        buttons.push(undo(format!("Undo · {}", u8::from(play.current().undos == 0))));
    }
    buttons.push((
        Button::new("Hint").tip("H").enabled(play.can_move()),
        Tool::Command(PlayCommand::Assist(Assist::Hint)),
    ));
    let sound = match (settings.sound, page.no_sound_device) {
        (false, _) => "Sound: off",
        (true, false) => "Sound: on",
        (true, true) => "No device",
    };
    buttons.push((Button::new(sound).key("sound").tip(name_of(keys::SOUND)), Tool::Sound));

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
            heading(ui, "Hint");
            values::bars(ui, appraisal.values, None);
            note(ui, words::meaning(size));
        });
    }
}
