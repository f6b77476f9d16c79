//! What people and other programs exchange with us: positions, replays and logs.
//!
//! Errors are plain data with no `Display`, because the program words them once, in every language, in `words/causes.rs`.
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

/// Lets `?` wrap each of these causes in its variant of an error.
#[macro_export]
macro_rules! wraps {
    ($error:ty: $($variant:ident($cause:ty)),+) => {$(
        impl From<$cause> for $error {
            fn from(cause: $cause) -> Self {
                Self::$variant(cause)
            }
        }
    )+};
}
