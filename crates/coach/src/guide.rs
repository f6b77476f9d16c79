//! The guided game: which rules it has taught, when its coach speaks, and where a lost game goes back to.

use engine::{Effort, Engine, Judge, Limits};
use rules::{Board, Direction, Game, PerDirection, Tile};

use crate::tuning::{GUIDE_COST, GUIDE_DEPTH, SETTLING_MOVES, SOUND_CHANCE, THROWN_AWAY};
use crate::{Breach, Home, Rule};

/// A place in the guided game at which rules are brought in, and to which a lost game can go back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// The tile that reaches it. The start has none.
    pub tile: Option<Tile>,
    pub rules: &'static [Rule],
}

impl Checkpoint {
    pub const ALL: [Self; 5] = [
        Self { tile: None, rules: &[Rule::KeepCorner] },
        Self::at(128, &[Rule::BuildRow]),
        Self::at(256, &[Rule::FeedChain]),
        Self::at(512, &[Rule::StayFree, Rule::Survive]),
        Self::at(1024, &[Rule::LineUp]),
    ];

    const fn at(value: u32, rules: &'static [Rule]) -> Self {
        Self { tile: Some(Tile::from_exponent(value.ilog2() as u8)), rules }
    }

    /// The checkpoint that the game's last move reached, or the start if it has no move.
    pub fn just_reached(game: &Game) -> Option<Self> {
        Self::ALL.into_iter().find(|checkpoint| checkpoint.moves_in(game) == Some(game.moves()))
    }

    fn moves_in(self, game: &Game) -> Option<usize> {
        let made = |tile| Some(game.tiles_made().iter().find(|made| made.tile == tile)?.moves);
        self.tile.map_or(Some(0), made)
    }
}

fn is_taught(rule: Rule, board: &Board) -> bool {
    Checkpoint::ALL.iter().any(|checkpoint| checkpoint.tile <= board.biggest_tile() && checkpoint.rules.contains(&rule))
}

/// Each slide's chance of the goal, if the method plays on. There are none once the goal is made.
fn chances(engine: &mut Engine, board: &Board) -> PerDirection<Option<f32>> {
    let limits = Limits { judge: Judge::Steady, effort: Effort::Depth(GUIDE_DEPTH) };
    let is_won = board.biggest_tile() >= Some(board.shape().goal());
    if is_won { PerDirection::default() } else { engine.appraise(board, limits).chances }
}

/// What the coach has against a slide.
#[derive(Clone, Debug, PartialEq)]
pub struct Objection {
    pub played: Direction,
    pub better: Direction,
    /// The rule that tells the two apart. A slide may throw the game away and break none.
    pub breach: Option<Breach>,
}

impl Objection {
    /// There is one only if the slide breaks a taught rule at a real cost, or throws the game away.
    pub fn to(engine: &mut Engine, board: &Board, home: Home, played: Direction) -> Option<Self> {
        let chances = chances(engine, board);
        let own = chances[played]?;
        let mut rivals: Vec<_> = chances.present().filter(|&(_, chance)| chance > own + GUIDE_COST).collect();
        rivals.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        rivals.into_iter().find_map(|(better, chance)| {
            let breach = Breach::of(board, home, played, better);
            let is_due = breach.as_ref().is_some_and(|breach| is_taught(breach.rule, board));
            (is_due || own < chance * (1.0 - THROWN_AWAY)).then_some(Self { played, better, breach })
        })
    }
}

/// Where a lost game goes on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WayBack {
    /// The checkpoint's tile.
    pub tile: Tile,
    /// How many of the game's moves stay.
    pub moves: usize,
}

impl WayBack {
    /// Finds the latest checkpoint that was sound, or soon became so: a corner is held, and the method is likely to win.
    pub fn of(engine: &mut Engine, game: &Game) -> Option<Self> {
        let mut is_sound = |&moves: &usize| {
            let board = game.standing_after(moves).board;
            Home::of(&board).holds(&board)
                && chances(engine, &board).best().is_some_and(|(_, chance)| chance >= SOUND_CHANCE)
        };
        Checkpoint::ALL.into_iter().rev().find_map(|checkpoint| {
            let (tile, first) = checkpoint.tile.zip(checkpoint.moves_in(game))?;
            Some(Self { tile, moves: (first..=first + SETTLING_MOVES).find(&mut is_sound)? })
        })
    }
}

#[cfg(test)]
mod tests {
    use engine::Resources;
    use rules::Dealer;
    use rules::testing::board;
    use support::Cancel;

    use super::*;

    #[test]
    fn each_rule_is_brought_in_once() {
        let mut rules = Checkpoint::ALL.map(|checkpoint| checkpoint.rules).concat();
        rules.sort();
        assert_eq!(rules, Rule::ALL);
    }

    #[test]
    fn a_game_goes_back_only_to_a_checkpoint_with_a_corner() {
        let mut engine = Engine::new(Resources::default(), Cancel::default());
        let ways = ["0000 0000 0000 7720", "0000 2773 1212 2121"].map(|position| {
            let mut game = Game::from_position(board(position));
            game.push(game.next_step(Direction::Left, Dealer::new(1), None).unwrap()).unwrap();
            WayBack::of(&mut engine, &game).map(|way| (way.tile.value(), way.moves))
        });
        assert_eq!(ways, [Some((256, 1)), None]);
    }
}
