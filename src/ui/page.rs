//! A view's tie to the rest of the window: it reads the session, and leaves requests for after the frame.

use std::cell::RefCell;

use store::Settings;

use super::keys::{Action, Keymap};
use super::prompt::{FileAction, Prompt};
use crate::session::{Command, Session};

pub enum Request {
    Command(Command),
    Ask(Prompt),
    ChooseFile(FileAction),
    /// Good news that the session has no part in.
    Tell(String),
    /// Speak the language with this code from now on, or the system's if there is none.
    Speak(Option<&'static str>),
}

type Requests = RefCell<Vec<Request>>;

#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub session: &'a Session,
    pub keymap: &'a Keymap,
    pub no_sound_device: bool,
    pub requests: &'a Requests,
}

impl<'a> Page<'a> {
    pub fn new(session: &'a Session, keymap: &'a Keymap, no_sound_device: bool, requests: &'a Requests) -> Self {
        Self { session, keymap, no_sound_device, requests }
    }

    /// The keys of an action, for its tooltip.
    pub fn keys(self, action: Action) -> String {
        self.keymap.label(action)
    }

    pub fn request(self, request: Request) {
        self.requests.borrow_mut().push(request);
    }

    pub fn send(self, command: impl Into<Command>) {
        self.request(Request::Command(command.into()));
    }

    /// Sends the command of the button that was clicked, if one was.
    pub fn send_any(self, command: Option<impl Into<Command>>) {
        self.requests.borrow_mut().extend(command.map(|command| Request::Command(command.into())));
    }

    pub fn ask(self, prompt: Prompt) {
        self.request(Request::Ask(prompt));
    }

    pub fn choose_file(self, action: FileAction) {
        self.request(Request::ChooseFile(action));
    }

    /// Lets `edit` change a copy of the settings, and sends it if it differs.
    pub fn edit_settings<R>(self, edit: impl FnOnce(&mut Settings) -> R) -> R {
        let mut settings = Settings::clone(self.session.settings());
        let result = edit(&mut settings);
        if settings != *self.session.settings() {
            self.send(Command::SetPreferences(Box::new(settings)));
        }
        result
    }
}
