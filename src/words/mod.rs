//! What both the commands and the window say. Code names a message with [`say!`], and its sentences live in
//! `assets/i18n/`.

pub mod catalogue;
mod causes;
mod coach;
mod fours;
mod hint;
mod lines;
mod method;
mod story;

pub(crate) use catalogue::{named, say};
pub use causes::*;
pub use coach::*;
pub use fours::*;
pub use hint::*;
pub use lines::*;
pub use method::*;
pub use story::*;
