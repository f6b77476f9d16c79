//! The files that are rewritten during play, and what each holds.

use rules::{Mode, Shape};

use super::SavedGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Game(Shape, Mode),
    /// All boards share one slot for practice.
    Practice,
    Settings,
    Learning,
}

impl Slot {
    /// Where a board's game in a mode is kept.
    pub fn playing(shape: Shape, mode: Mode) -> Self {
        match mode {
            Mode::Practice => Self::Practice,
            _ => Self::Game(mode.rules().only_shape.unwrap_or(shape), mode),
        }
    }

    /// Where a game is kept while it is played. Imported games never are.
    pub fn of(saved: &SavedGame) -> Option<Self> {
        (!saved.kind.was_played_elsewhere()).then(|| Self::playing(saved.game.shape(), saved.mode()))
    }

    /// Lists the slots that hold a game.
    pub fn saves() -> impl Iterator<Item = Self> {
        let pairs = Mode::ALL.into_iter().flat_map(|mode| Shape::ALL.map(|shape| (shape, mode)));
        let games = pairs.filter(|&(shape, mode)| Self::playing(shape, mode) == Self::Game(shape, mode));
        games.map(|(shape, mode)| Self::Game(shape, mode)).chain([Self::Practice])
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::saves().chain([Self::Settings, Self::Learning])
    }

    pub fn holds_game(self) -> bool {
        matches!(self, Self::Game(..) | Self::Practice)
    }

    pub fn name(self) -> String {
        match self {
            Self::Game(shape, Mode::Classic) => shape.key().to_owned(),
            Self::Game(shape, mode) => format!("{}-{}", shape.key(), mode.rules().key),
            Self::Practice => "practice".to_owned(),
            Self::Settings => "settings".to_owned(),
            Self::Learning => "learning".to_owned(),
        }
    }

    pub fn file_name(self) -> String {
        self.name() + ".ron"
    }

    pub fn journal_name(self) -> String {
        self.name() + ".journal"
    }
}
