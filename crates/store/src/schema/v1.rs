//! Version 1 of each file, and its way to version 2.
//!
//! The types here are frozen. Those that version 2 left as they were are shared, and the samples hold them still.

use rules::{Mode, Shape};
use serde::Deserialize;

use super::game::{Start, StoredGame};
use super::save::{StoredBackup, StoredSave};
use crate::model::{
    self, AnimationSpeed, Autoplayer, GameId, GameKind, GoalAnswer, Pace, Records, Theme, ToBeat, WindowSize,
};

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "u8")]
struct Side(Shape);

const SHAPES: [Shape; 4] = [Shape::Three, Shape::Four, Shape::Five, Shape::Six];

impl TryFrom<u8> for Side {
    type Error = &'static str;

    fn try_from(side: u8) -> Result<Self, Self::Error> {
        SHAPES.into_iter().find(|shape| shape.rows() == usize::from(side)).map(Self).ok_or("sizes are 3 to 6")
    }
}

#[derive(Deserialize)]
pub(crate) struct Game {
    id: GameId,
    kind: GameKind,
    date: i64,
    seed: u64,
    size: Side,
    start: Start,
    score: u64,
    position: String,
    undo_used: bool,
    counted: bool,
    goal_counted: bool,
    goal_answer: Option<GoalAnswer>,
    archived: bool,
    moves: String,
    undone: String,
}

impl Game {
    pub(crate) fn migrate(self) -> StoredGame {
        StoredGame {
            agent: None,
            handovers: Vec::new(),
            id: self.id,
            mode: if self.kind == GameKind::Practice { Mode::Practice } else { Mode::Classic },
            kind: self.kind,
            date: self.date,
            seed: self.seed,
            day: None,
            target: None,
            to_beat: ToBeat::default(),
            shape: self.size.0,
            start: self.start,
            score: self.score,
            position: self.position,
            undos: self.undo_used.into(),
            counted: self.counted,
            goal_counted: self.goal_counted,
            goal_answer: self.goal_answer,
            archived: self.archived,
            moves: self.moves,
            undone: self.undone,
            longest_ending: None,
            review: None,
        }
    }
}

#[derive(Default, Deserialize)]
pub(crate) struct Save {
    records: Records,
    game: Option<Game>,
}

impl Save {
    /// The practice file holds a game and no records.
    pub(crate) fn of_practice(game: Option<Game>) -> Self {
        Self { game, ..Self::default() }
    }

    pub(crate) fn migrate(self) -> StoredSave {
        let to_beat = ToBeat { score: self.records.best_score, tile: self.records.biggest_tile };
        let game = self.game.map(|game| StoredGame { to_beat, ..game.migrate() });
        StoredSave { records: self.records, game, ..StoredSave::default() }
    }
}

#[derive(Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    size: Side,
    practising: bool,
    undo: bool,
    sound: bool,
    volume: u8,
    theme: Theme,
    animation: AnimationSpeed,
    agent: Autoplayer,
    pace: Pace,
    window: WindowSize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: Side(Shape::Four),
            practising: false,
            undo: false,
            sound: false,
            volume: 70,
            theme: Theme::System,
            animation: AnimationSpeed::Normal,
            agent: Autoplayer::Engine,
            pace: Pace::Four,
            window: WindowSize { width: 480, height: 760, maximised: false },
        }
    }
}

impl Settings {
    pub(crate) fn migrate(self) -> model::Settings {
        let Self { size: Side(shape), practising, undo, sound, volume, theme, animation, agent, pace, window } = self;
        let mode = if practising { Mode::Practice } else { Mode::Classic };
        model::Settings {
            shape,
            mode,
            undo,
            sound,
            volume,
            theme,
            animation,
            agent,
            pace,
            window,
            ..Default::default()
        }
    }
}

/// Takes from `old` only the settings that version 1 had.
pub(crate) fn settings_over(old: &model::Settings, present: &model::Settings) -> model::Settings {
    let model::Settings { shape, mode, undo, sound, volume, theme, animation, agent, pace, .. } = *old;
    model::Settings { shape, mode, undo, sound, volume, theme, animation, agent, pace, ..present.clone() }
}

#[derive(Deserialize)]
pub(crate) struct Backup {
    date: i64,
    state: State,
    history: Vec<Game>,
}

#[derive(Deserialize)]
struct State {
    settings: Settings,
    sizes: [Save; 4],
    practice: Option<Game>,
}

impl Backup {
    pub(crate) fn migrate(self) -> StoredBackup {
        let State { settings, sizes, practice } = self.state;
        let boards = SHAPES.into_iter().zip(sizes).map(|(shape, save)| (shape.key().to_owned(), save));
        let saves = boards.chain([("practice".to_owned(), Save::of_practice(practice))]);
        StoredBackup {
            date: self.date,
            settings: settings.migrate(),
            saves: saves.map(|(name, save)| (name, save.migrate())).collect(),
            learning: Default::default(),
            history: self.history.into_iter().map(Game::migrate).collect(),
        }
    }
}
