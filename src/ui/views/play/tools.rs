//! The buttons beside the board. The mode's rules say which there are.

use egui::{Rect, Ui};
use rules::{AssistRule, Mode, UndoRule};

use crate::session::{Activity, Assist, Command, PlayCommand};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::tokens::{height, text, width};
use crate::ui::widgets::{Button, Cut, button_row};
use crate::ui::words::say;

#[derive(Clone)]
enum Tool {
    Command(Command),
    Sound,
    Autoplay,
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

fn tools(is_panel: bool, page: Page) -> Vec<(Button, Tool)> {
    let (play, settings) = (page.session.play(), page.session.settings());
    let rules = play.mode().rules();
    let tool = |text: String, action, enabled, command: PlayCommand| {
        (Button::new(text).tip(page.keys(action)).enabled(enabled), Tool::Command(command.into()))
    };
    let undo = |text| {
        let (button, tool) = tool(text, Action::Undo, play.can_undo(), PlayCommand::Undo);
        (button.key("undo"), tool)
    };
    let (button, command) = leave(page);
    let mut tools = vec![(button, Tool::Command(command))];
    match rules.undo {
        UndoRule::Once if settings.undo => {
            tools.push(undo(say!("undos-left", left = u8::from(play.current().undos == 0))))
        }
        UndoRule::Unlimited => {
            tools.extend([undo(say!("undo")), tool(say!("redo"), Action::Redo, play.can_redo(), PlayCommand::Redo)])
        }
        UndoRule::Once | UndoRule::Never => {}
    }
    if rules.assists != AssistRule::Never {
        tools.push(tool(say!("hint"), Action::Hint, page.session.may(Assist::Hint), PlayCommand::Assist(Assist::Hint)));
        tools.extend(is_panel.then(|| (Button::new(say!("autoplay-open")), Tool::Autoplay)));
    }
    if play.daily_counts() {
        tools.push((Button::new(say!("calendar")), Tool::Command(Command::Open(Activity::Records))));
    }
    let sound = match (settings.sound, page.no_sound_device) {
        (false, _) => say!("sound-off"),
        (true, false) => say!("sound-on"),
        (true, true) => say!("sound-no-device"),
    };
    tools.push((Button::new(sound).key("sound").tip(page.keys(Action::ToggleSound)), Tool::Sound));
    tools
}

/// In one row, or in a panel two to a row. Returns whether autoplay's controls were asked for.
pub fn show(ui: &Ui, mut rect: Rect, is_panel: bool, page: Page) -> bool {
    let size = if rect.width() < width::NARROW_VIEW && !is_panel { text::SMALL } else { text::BODY };
    let mut tools = tools(is_panel, page).into_iter().map(|(button, tool)| (button.size(size), tool)).peekable();
    let (height, per_line) = if is_panel { (height::CONTROL, 2) } else { (rect.height(), usize::MAX) };
    let mut clicked = None;
    while tools.peek().is_some() {
        clicked = button_row(ui, rect.take_top(height), tools.by_ref().take(per_line)).or(clicked);
    }
    match clicked {
        Some(Tool::Command(command)) => page.send(command),
        Some(Tool::Sound) => page.edit_settings(|settings| settings.sound ^= true),
        Some(Tool::Autoplay) => return true,
        None => {}
    }
    false
}
