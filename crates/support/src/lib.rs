//! What long work and saving ask of the system: whole files, memory, and a way to stop.
//!
//! Internal to twenty48: any release may change it.

pub mod atomic;
mod cancel;
pub mod memory;
pub mod signals;

pub use cancel::Cancel;
