//! The player's preferences.

use std::collections::BTreeMap;

use rules::{Mode, Shape, Tile};
use serde::{Deserialize, Serialize};

use crate::file::document::is_default;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The board and the `mode` of the game that a launch reopens.
    pub shape: Shape,
    pub mode: Mode,
    /// The mode that the player returns to on leaving practice.
    #[serde(skip_serializing_if = "is_default")]
    pub mode_before_practice: Mode,
    pub undo: bool,
    pub live_coach: bool,
    pub sound: bool,
    /// In percent.
    pub volume: u8,
    pub theme: Theme,
    #[serde(skip_serializing_if = "is_default")]
    pub tiles: TileSet,
    pub animation: AnimationSpeed,
    /// A code such as `pt-BR`, or `None` for the system's.
    pub language: Option<String>,
    /// The shortcuts of each action that the player has rebound, all by their names.
    pub keys: BTreeMap<String, Vec<String>>,
    pub agent: Autoplayer,
    pub pace: Pace,
    pub autoplay_until: Option<Tile>,
    /// The Sprint's target on each board for which the player has chosen one.
    pub sprint_targets: BTreeMap<Shape, Tile>,
    pub window: WindowSize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            shape: Shape::default(),
            mode: Mode::default(),
            mode_before_practice: Mode::default(),
            undo: false,
            live_coach: false,
            sound: false,
            volume: 70,
            theme: Theme::System,
            tiles: TileSet::default(),
            animation: AnimationSpeed::Normal,
            language: None,
            keys: BTreeMap::new(),
            agent: Autoplayer::Engine,
            pace: Pace::Four,
            autoplay_until: None,
            sprint_targets: BTreeMap::new(),
            window: WindowSize { width: 480, height: 760, maximised: false },
        }
    }
}

impl Settings {
    /// Takes each preference that `theirs` has changed since `base` and we haven't. What this window shows stays.
    pub(crate) fn take_changes(&mut self, base: &Self, theirs: &Self) {
        let Self { shape, mode, mode_before_practice, window, .. } = *self;
        let [mut ours, base, theirs] =
            [&*self, base, theirs].map(|settings| serde_json::to_value(settings).unwrap_or_default());
        for (name, value) in theirs.as_object().into_iter().flatten() {
            if ours.get(name) == base.get(name) {
                ours[name] = value.clone();
            }
        }
        if let Ok(merged) = serde_json::from_value(ours) {
            *self = Self { shape, mode, mode_before_practice, window, ..merged };
        }
    }
}

/// Who plays when the window plays by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Autoplayer {
    Random,
    Heuristic,
    Expectimax,
    Steady,
    Engine,
    /// It also solves the hard stages.
    DeepEngine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// A set of colours for the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TileSet {
    #[default]
    Spectrum,
    /// The colours of the original game.
    Familiar,
    /// For weak or colour-blind eyes.
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnimationSpeed {
    Off,
    Fast,
    Normal,
    Slow,
}

/// Autoplay's moves a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    One,
    Four,
    Fifteen,
    Sixty,
    FlatOut,
}

impl Pace {
    pub const ALL: [Self; 5] = [Self::One, Self::Four, Self::Fifteen, Self::Sixty, Self::FlatOut];

    pub const fn moves_per_second(self) -> Option<u32> {
        match self {
            Self::One => Some(1),
            Self::Four => Some(4),
            Self::Fifteen => Some(15),
            Self::Sixty => Some(60),
            Self::FlatOut => None,
        }
    }
}

/// The window's size in points, so that it is the same on screens of any density.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    /// If it is maximised, the size is the one that it goes back to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub maximised: bool,
}
