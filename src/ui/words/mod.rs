//! All that the window says. Code names a message with [`say!`], and its sentences live in `assets/i18n/`.

mod catalogue;
mod causes;
mod coach;
mod locale;
mod names;
mod notices;
mod values;

pub use catalogue::message;
pub(crate) use catalogue::say;
pub use causes::*;
pub use coach::*;
pub use locale::*;
pub use names::*;
pub use notices::*;
pub use values::*;

#[cfg(test)]
mod tests;
