//! The coach's thresholds, in one table. `docs/coach.md` and `docs/story.md` have the evidence for them.
//!
//! A *chance* is that of making the next milestone tile, from 0 to 1. A move's *cost* is the chance that it gave up
//! against the best move, and its *loss* is that cost as a share of the best move's chance.

use rules::Tile;

// Which tiles matter.

/// Smaller tiles come and go with every move, and make no chain and no pair worth a word.
pub(crate) const SMALLEST_THAT_MATTERS: Tile = Tile::from_exponent(3);
/// Until the biggest tile is this large, advice doesn't mind where it stands.
pub(crate) const SMALLEST_CORNER_TILE: Tile = Tile::from_exponent(4);
/// From this biggest tile on, a board shows which corner its player keeps.
pub(crate) const SMALLEST_KEPT_CORNER: Tile = Tile::from_exponent(6);
/// Losing the corner of a smaller tile is soon mended, so it isn't remarked on.
pub(crate) const SMALLEST_LOST_CORNER: Tile = Tile::from_exponent(8);

// Judging one move.

/// The least loss of an inaccuracy, a mistake and a blunder, by a model player.
pub(crate) const CHANCE_GRADES: [f32; 3] = [0.05, 0.10, 0.20];
/// The same by the engine.
pub(crate) const ENGINE_GRADES: [f32; 3] = [0.02, 0.05, 0.15];
/// A game's accuracy counts at least a blunder as at stake. Otherwise the judge's own noise would mark a safe game.
pub(crate) const LEAST_AT_STAKE: f64 = ENGINE_GRADES[2] as f64;
/// No move is blamed where even the best has no more chance. In a solved stage this is a share of the usual chance.
pub(crate) const HOPELESS_CHANCE: f32 = 0.02;
/// A move that costs no more is as good as the best.
pub(crate) const HALF_A_POINT: f32 = 0.005;
/// A smaller cost is within the judges' errors.
pub(crate) const TELLING_COST: f32 = 0.03;
/// The live coach interrupts a game for a move that costs this much, and a story praises a move that saves as much.
pub(crate) const COSTLY: f32 = 0.06;
/// Giving up the corner is advised only for this much more chance, which must also be half as much again.
pub(crate) const FAR_BETTER: f32 = 0.12;
/// A hint makes an exception if the rules' slide costs more than this at an even chance, and less towards the ends.
pub(crate) const EXCEPTION: f32 = 0.03;
/// A slide that keeps or wins the corner, or the game, may cost this many times as much.
pub(crate) const CORNER_ALLOWANCE: f32 = 3.0;
/// The engine finds a slide as good as its best within this share of the points to come.
pub(crate) const ALIKE: f32 = 0.01;
/// A peer's second look at a move plays out this many short games from each slide.
pub(crate) const PLAY_OUTS: u64 = 160;

// Playing a slide on, to show what it leads to.

/// A line that has nothing to achieve shows this many steps.
pub(crate) const PLAIN_STEPS: usize = 4;
/// "Usually" means in this share of the tries. They are few, so it is well above the 60% that the word must stand for.
pub(crate) const USUALLY: f32 = 0.8;

// The story of a game.

/// A story has at most this many cards.
pub(crate) const MOST_CARDS: usize = 3;
/// Moves that are fewer than this apart would tell the same thing twice.
pub(crate) const SAME_FEW_MOVES: usize = 10;
/// A broken rule is counted as a habit if it cost this much.
pub(crate) const LEAST_COST: f32 = 0.01;
/// A board with less than this share of the game's best chance was already lost.
pub(crate) const ALREADY_LOST: f32 = 1.0 / 3.0;

// The guided game. Its chances are those of the goal, by the steady judge.

/// The judge looks this many slides ahead, which is quick enough to do before each slide.
pub(crate) const GUIDE_DEPTH: u8 = 2;
/// The coach lets a slide pass unless another has this much more chance.
pub(crate) const GUIDE_COST: f32 = 0.05;
/// A slide whose loss is more than this throws the game away.
pub(crate) const THROWN_AWAY: f32 = 0.3;
/// A checkpoint is sound if the chance was this high, at once or within [`SETTLING_MOVES`].
pub(crate) const SOUND_CHANCE: f32 = 0.6;
pub(crate) const SETTLING_MOVES: usize = 16;

// The player's path.

/// The player's usual tile is read from this many games.
pub(crate) const RECENT_GAMES: usize = 10;
/// A focus is kept by a rise of this many standard errors. It is high because each game gives chance another try.
pub(crate) const CLEAR_CHANGE: f32 = 3.0;
