//! The buttons beside the board. The mode's rules say which there are.

use egui::{Rect, Ui};
use rules::{AssistRule, Mode, UndoRule};

use super::card::Answer;
use crate::session::{Activity, Assist, Command, PlayCommand};
use crate::ui::keys::Action;
use crate::ui::page::{Page, Request};
use crate::ui::tokens::{height, width};
use crate::ui::widgets::{Button, Cut, ELLIPSIS, button_row, popup};
use crate::ui::words::{self, say};

#[derive(Clone)]
enum Tool {
    Command(Command),
    Undo,
    Sound,
}

/// Leaves practice, or starts anew.
pub fn leave(page: Page) -> (Button, Command) {
    let play = page.session.play();
    if play.mode() == Mode::Practice {
        let button = Button::new(say!("my-game")).tip(say!("my-game-tip"));
        let (shape, mode) = play.own_game();
        return (button, PlayCommand::Resume(shape, mode).into());
    }
    let (text, action) = match play.mode() {
        Mode::Daily | Mode::Sprint if play.current().has_ended() => (say!("play-again"), Action::Restart),
        Mode::Daily | Mode::Sprint => (say!("restart"), Action::Restart),
        _ => (say!("new-game"), Action::NewGame),
    };
    (Button::new(text).tip(page.keys(action)).enabled(!play.is_guest()), PlayCommand::NewGame.into())
}

/// Takes a move back. Where the rules allow none, it tells the player how to get undo.
pub fn undo(page: Page) {
    let play = page.session.play();
    let mode = words::mode(Mode::Relaxed);
    let explanation = match play.mode().rules().undo {
        UndoRule::Never => say!("undo-never", mode),
        UndoRule::Once if play.current().undos > 0 => say!("undo-used", mode),
        UndoRule::Once if !play.settings().undo => say!("undo-off", setting = say!("settings-undo"), mode),
        _ => return page.send(PlayCommand::Undo),
    };
    page.request(Request::Tell(explanation));
}

pub fn explain_pasting(page: Page) {
    page.request(Request::Tell(say!("check-how", paste = page.keys(Action::Paste), open = page.keys(Action::Import))));
}

fn undo_button(page: Page, has_room: bool) -> Button {
    let play = page.session.play();
    let is_counted = play.mode().rules().undo == UndoRule::Once && play.settings().undo;
    let name = if is_counted { say!("undos-left", left = u8::from(play.current().undos == 0)) } else { say!("undo") };
    let text = if has_room { format!("↺ {name}") } else { name.clone() };
    Button::new(text).spoken(name).key("undo").tip(page.keys(Action::Undo))
}

fn tools(has_room: bool, page: Page) -> Vec<(Button, Tool)> {
    let (play, settings) = (page.session.play(), page.session.settings());
    let rules = play.mode().rules();
    let tool = |text: String, action, enabled, command: PlayCommand| {
        (Button::new(text).tip(page.keys(action)).enabled(enabled), Tool::Command(command.into()))
    };
    let has_redo = rules.undo == UndoRule::Unlimited;
    let mut tools = vec![(undo_button(page, has_room && !has_redo), Tool::Undo)];
    if has_redo {
        tools.push(tool(say!("redo"), Action::Redo, play.can_redo(), PlayCommand::Redo));
    }
    if rules.assists != AssistRule::Never {
        tools.push(tool(say!("hint"), Action::Hint, page.session.may(Assist::Hint), PlayCommand::Assist(Assist::Hint)));
    }
    if play.daily_counts() {
        tools.push((Button::new(say!("calendar")), Tool::Command(Command::Open(Activity::Records))));
    }
    let (button, command) = leave(page);
    tools.push((button, Tool::Command(command)));
    let sound = match (settings.sound, page.no_sound_device) {
        (false, _) => say!("sound-off"),
        (true, false) => say!("sound-on"),
        (true, true) => say!("sound-no-device"),
    };
    tools.push((Button::new(sound).key("sound").tip(page.keys(Action::ToggleSound)), Tool::Sound));
    tools
}

/// They stand in one row, or in a panel in two.
pub fn show(ui: &Ui, mut rect: Rect, is_panel: bool, page: Page) {
    let mut tools = tools(is_panel || rect.width() >= width::NARROW_VIEW, page);
    let mut clicked = None;
    if is_panel {
        clicked = button_row(ui, rect.take_top(height::CONTROL), tools.drain(..2));
    }
    match button_row(ui, rect, tools).or(clicked) {
        Some(Tool::Command(command)) => page.send(command),
        Some(Tool::Undo) => undo(page),
        Some(Tool::Sound) => page.edit_settings(|settings| settings.sound ^= true),
        None => {}
    }
}

/// The menu of what a beginner doesn't need. Returns whether autoplay's controls were asked for.
pub fn more(ui: &Ui, rect: Rect, page: Page) -> bool {
    let (button, mut wants_autoplay) =
        (Button::new(ELLIPSIS).spoken(say!("more-tools")).tip(say!("more-tools")).bare(), false);
    popup(ui, rect, button, width::LONG_BUTTON, |ui| {
        wants_autoplay = page.session.play().mode().rules().assists != AssistRule::Never
            && Button::new(say!("autoplay-open")).tip(page.keys(Action::PlayOrPause)).in_row(ui);
        let wants_picture = Button::new(say!("copy-picture")).in_row(ui);
        if wants_picture {
            Answer::CopyPicture.give(ui.ctx(), page);
        }
        let wants_advice = Button::new(say!("check-offer")).in_row(ui);
        if wants_advice {
            explain_pasting(page);
        }
        wants_autoplay || wants_picture || wants_advice
    });
    wants_autoplay
}
