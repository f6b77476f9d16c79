//! Text that people and other programs exchange with us: positions and replays.

pub mod position;
pub mod steps;
mod text;
pub mod verse;

pub use text::{Encoding, decode_text, grouped, quoted};
