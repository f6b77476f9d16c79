//! What people and other programs exchange with us: positions, replays and logs.
//!
//! Internal to twenty48: any release may change it.

pub mod analysis;
mod encoding;
pub mod input;
mod kind;
pub mod log;
pub mod next;
pub mod position;
pub mod steps;
pub mod tablebase;
pub mod verse;
mod wording;

pub use encoding::{decode_text, text_reader};
pub use wording::{grouped, is_unseen, quoted, shown};
