//! What both the commands and the window say. Code names a message with [`say!`], and its sentences live in
//! `assets/i18n/`.

pub mod catalogue;
mod causes;
mod fours;
mod hint;
mod method;
mod pieces;
mod story;

pub(crate) use catalogue::{named, say};
pub use causes::*;
pub use fours::*;
pub use hint::*;
pub use method::*;
pub use pieces::*;
pub use story::*;
