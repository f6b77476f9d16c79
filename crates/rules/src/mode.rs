//! The ways to play, and what each allows.

use serde::{Deserialize, Serialize};

use crate::Shape;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Classic,
    Relaxed,
    /// The way to a first 2048, with a coach and checkpoints.
    Guided,
    Daily,
    Sprint,
    /// A game from a position or a seed that the player chose.
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoRule {
    Never,
    /// One move in a game may be taken back, and only if the setting is on.
    Once,
    /// Any number of moves may be taken back, and made again with redo.
    Unlimited,
}

/// What happens when a hint, autoplay or the coach is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssistRule {
    Never,
    /// The player is asked first, and the rest of the game sets no records.
    AskFirst,
    /// The rest of the game sets no records, and the player is only told so.
    Free,
    /// Advice is part of the game. Only autoplay costs it its records.
    Included,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeRules {
    /// The name in files and on the command line.
    pub key: &'static str,
    pub undo: UndoRule,
    pub assists: AssistRule,
    /// Set if the mode is played on one board only.
    pub only_shape: Option<Shape>,
}

impl Mode {
    pub const ALL: [Self; 6] = [Self::Classic, Self::Relaxed, Self::Guided, Self::Daily, Self::Sprint, Self::Practice];

    /// The modes that have a saved game and records for each board, which are all but practice.
    pub fn resumable() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&mode| mode != Self::Practice)
    }

    pub const fn rules(self) -> ModeRules {
        const CLASSIC: ModeRules =
            ModeRules { key: "classic", undo: UndoRule::Once, assists: AssistRule::AskFirst, only_shape: None };
        const FREE: ModeRules = ModeRules { undo: UndoRule::Unlimited, assists: AssistRule::Free, ..CLASSIC };
        const STRICT: ModeRules = ModeRules { undo: UndoRule::Never, assists: AssistRule::Never, ..CLASSIC };
        match self {
            Self::Classic => CLASSIC,
            Self::Relaxed => ModeRules { key: "relaxed", ..FREE },
            Self::Guided => {
                ModeRules { key: "guided", assists: AssistRule::Included, only_shape: Some(Shape::Four), ..FREE }
            }
            Self::Daily => ModeRules { key: "daily", only_shape: Some(Shape::Four), ..STRICT },
            Self::Sprint => ModeRules { key: "sprint", ..STRICT },
            Self::Practice => ModeRules { key: "practice", ..FREE },
        }
    }
}
