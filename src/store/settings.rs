//! The player's preferences.

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::ai::AgentKind;
use crate::rules::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The board that a launch reopens, unless `practising`.
    #[serde(with = "super::side")]
    pub size: Shape,
    pub practising: bool,
    pub undo: bool,
    pub sound: bool,
    /// In percent.
    pub volume: u8,
    pub theme: Theme,
    pub animation: AnimationSpeed,
    pub agent: AgentKind,
    pub pace: Pace,
    pub window: WindowSize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: Shape::default(),
            practising: false,
            undo: false,
            sound: false,
            volume: 70,
            theme: Theme::System,
            animation: AnimationSpeed::Normal,
            agent: AgentKind::default(),
            pace: Pace::Four,
            window: WindowSize { width: 480, height: 760 },
        }
    }
}

impl Document for Settings {
    const FORMAT: &'static str = "twenty48 settings";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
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

/// In points, so it is the same on screens of any density.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}
