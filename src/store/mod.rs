//! Settings, saved games, records and history on disk. `docs/saves.md` describes the files.

mod backup;
mod disk;
mod document;
mod folders;
pub mod game_file;
mod history;
mod lock;
mod records;
mod saved_game;
mod settings;
mod side;
mod state;
mod writer;

pub use backup::Backup;
pub use disk::{read_limited, with_suffix, write_atomically, write_atomically_with};
pub use folders::Folders;
pub use history::{History, Listing, Summary};
pub use lock::Lock;
pub use records::Records;
pub use saved_game::{GameId, GameKind, GoalAnswer, SavedGame, now, random_seed};
pub use settings::{AnimationSpeed, Pace, Settings, Theme, WindowSize};
pub use state::{Loaded, Slot, State, Trouble};
pub use writer::{Barrier, Health, Writer};

#[cfg(test)]
mod tests;
