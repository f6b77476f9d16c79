//! All that the window says. What the commands say too is in [`crate::words`].

mod locale;
mod names;
mod notices;
mod values;

pub use locale::*;
pub use names::*;
pub use notices::*;
pub use values::*;

pub(crate) use crate::words::*;

#[cfg(test)]
mod tests;
