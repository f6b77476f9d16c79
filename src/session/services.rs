//! What every part of the session is given: the time, workers, the engine's tables, and the way to be heard.

use std::sync::mpsc::Sender;

use store::Learning;

use super::clock::SharedClock;
use super::command::Activity;
use super::event::{BoardEvent, Event};
use super::job::Waker;
use super::message::Message;
use super::notice::Notice;
use super::tables::Tables;

/// Clones share everything. Sending fails only once the session is gone, and then there is nobody to tell.
#[derive(Clone)]
pub struct Services {
    pub clock: SharedClock,
    pub waker: Waker,
    pub tables: Tables,
    pub events: Sender<Event>,
    pub messages: Sender<Message>,
}

impl Services {
    pub fn board(&self, activity: Activity, event: BoardEvent) {
        _ = self.events.send(Event::Board(activity, event));
    }

    pub fn notice(&self, notice: Notice) {
        _ = self.events.send(Event::Notice(notice));
    }

    /// The session delivers the message before it returns from the present command or poll.
    pub fn post(&self, message: Message) {
        _ = self.messages.send(message);
    }

    pub fn edit_learning(&self, edit: impl FnOnce(&mut Learning) + Send + 'static) {
        self.post(Message::EditLearning(Box::new(edit)));
    }
}
