//! What the game on the board means for the records.

use rules::{Mode, Shape, Tile};
use store::{GameKind, Medal, Records, Slot, ToBeat};

use super::Play;

/// Smaller tiles come within the first minute of a first game, and deserve no celebration.
const SMALLEST_FEAT: Tile = Tile::from_exponent(6);

/// A new player has got the idea after this many moves.
const FIRST_MOVES: usize = 4;

/// What the game on the board has beaten. The first score and the first time beat nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NewRecords {
    pub score_gain: Option<u64>,
    pub tile: Option<Tile>,
    /// The gain is in milliseconds.
    pub time_gain: Option<u64>,
}

/// What an ending celebrates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// No game on this board, in any mode, made this tile before.
    FirstTile(Tile),
    Medal(Medal),
    /// The best score was beaten by this many points.
    BestScore(u64),
    /// The best time was beaten by this many milliseconds.
    BestTime(u64),
    /// The game made its goal, or a race its target.
    Won,
}

impl Play {
    /// The feats of the game on the board, the greatest first.
    pub fn feats(&self) -> Vec<Feat> {
        let (saved, NewRecords { score_gain, tile, time_gain }) = (self.current(), self.new_records());
        let is_first = |&tile: &Tile| {
            let others = Mode::ALL.into_iter().filter(|&mode| mode != saved.mode());
            self.biggest_tile_in(others) < Some(tile)
        };
        let result = saved.day().filter(|_| self.daily_counts()).and_then(|day| self.daily_results().get(&day));
        let feats = [
            tile.filter(is_first).map(Feat::FirstTile),
            result.and_then(|result| result.medal()).map(Feat::Medal),
            score_gain.map(Feat::BestScore),
            time_gain.map(Feat::BestTime),
            (saved.has_reached_target() || self.goal_made().is_some()).then_some(Feat::Won),
        ];
        feats.into_iter().flatten().collect()
    }

    /// The biggest tile in the records of these modes, for the board in play. A tile that was made with the guide is
    /// still a first without it.
    fn biggest_tile_in(&self, modes: impl Iterator<Item = Mode>) -> Option<Tile> {
        let modes = modes.filter(|&mode| mode != Mode::Guided || mode == self.mode());
        let slots = modes.map(|mode| Slot::Game(self.current().game.shape(), mode));
        slots
            .filter(|&slot| Slot::saves().any(|kept| kept == slot))
            .map(|slot| self.state[slot].records.biggest_tile)
            .max()?
    }

    pub fn records(&self, shape: Shape, mode: Mode) -> &Records {
        self.state.records(shape, mode)
    }

    pub fn new_records(&self) -> NewRecords {
        let saved = self.current();
        let (ToBeat { score, tile }, game) = (saved.to_beat, &saved.game);
        match saved.target() {
            _ if saved.kind != GameKind::Ordinary => NewRecords::default(),
            Some(_) => NewRecords { time_gain: self.time_gained(), ..NewRecords::default() },
            None => NewRecords {
                score_gain: game.score().checked_sub(score).filter(|&gain| gain > 0 && score > 0),
                tile: game.board().biggest_tile().filter(|&made| made >= SMALLEST_FEAT && Some(made) > tile),
                time_gain: None,
            },
        }
    }

    /// Whether no move has ever been made here, apart from the first few of the game on the board.
    pub fn is_newcomer(&self) -> bool {
        self.is_in_first_game() && self.current().game.moves() < FIRST_MOVES
    }

    pub fn is_in_first_game(&self) -> bool {
        let games: u64 = Slot::saves().map(|slot| self.state[slot].records.games).sum();
        games <= self.current().counted.into()
    }

    /// The biggest tile on the board, if the game counts and no game on this board in any mode has had it.
    /// Ask between a move and its counting, after which the records have the tile.
    pub(super) fn first_ever_tile(&self) -> Option<Tile> {
        let saved = self.current();
        let is_new = |&tile: &Tile| tile >= SMALLEST_FEAT && Some(tile) > self.biggest_tile_in(Mode::ALL.into_iter());
        saved.game.board().biggest_tile().filter(|_| saved.kind == GameKind::Ordinary).filter(is_new)
    }
}
