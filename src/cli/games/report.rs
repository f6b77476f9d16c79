//! What an agent's games add up to.

use std::io::{self, Write};
use std::time::Duration;

use engine::GameResult;
use formats::grouped;
use rules::Tile;
use serde_json::json;

use crate::cli::output::rounded;

pub struct Report {
    /// There is at least one game, and they are in the order of their seeds.
    pub outcomes: Vec<GameResult>,
    pub mean_score: f64,
    /// It is `None` for a single game.
    pub standard_error: Option<f64>,
    moves_per_second: f64,
}

pub fn whole(number: f64) -> String {
    grouped(number.round() as u64)
}

/// Returns the mean and its standard error, which needs at least two values.
pub fn mean_and_error(values: impl Iterator<Item = f64> + Clone) -> (f64, Option<f64>) {
    let count = values.clone().count() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (count > 1.0).then(|| (variance / count).sqrt()))
}

impl Report {
    pub fn of(outcomes: Vec<GameResult>, time: Duration) -> Self {
        let (mean_score, standard_error) = mean_and_error(outcomes.iter().map(|outcome| outcome.score as f64));
        let moves: usize = outcomes.iter().map(|outcome| outcome.moves).sum();
        Self { outcomes, mean_score, standard_error, moves_per_second: moves as f64 / time.as_secs_f64().max(1e-9) }
    }

    pub fn forfeits(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.forfeit.is_some()).count()
    }

    /// The scores, lowest first.
    pub fn sorted_scores(&self) -> Vec<u64> {
        let mut scores = Vec::from_iter(self.outcomes.iter().map(|outcome| outcome.score));
        scores.sort_unstable();
        scores
    }

    pub fn median_score(&self) -> f64 {
        let scores = self.sorted_scores();
        (scores[(scores.len() - 1) / 2] + scores[scores.len() / 2]) as f64 / 2.0
    }

    /// The time that one thread took for a move, or `None` if no move was made.
    pub fn seconds_per_move(&self) -> Option<f64> {
        let time: Duration = self.outcomes.iter().map(|outcome| outcome.time).sum();
        let moves: usize = self.outcomes.iter().map(|outcome| outcome.moves).sum();
        (moves > 0).then(|| time.as_secs_f64() / moves as f64)
    }

    fn top_exponents(&self) -> impl Iterator<Item = u8> {
        self.outcomes.iter().map(|outcome| outcome.board.top_exponent())
    }

    /// Lists the tiles from the largest that all games made to the largest that any did.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        (self.top_exponents().min().unwrap_or(1)..=self.top_exponents().max().unwrap_or(0)).map(Tile::from_exponent)
    }

    pub fn share_reaching(&self, tile: Tile) -> f64 {
        self.top_exponents().filter(|&top| top >= tile.exponent()).count() as f64 / self.outcomes.len() as f64
    }

    pub fn to_json(&self) -> serde_json::Value {
        let reached: serde_json::Map<_, _> =
            self.tiles().map(|tile| (tile.to_string(), json!(self.share_reaching(tile)))).collect();
        let game = |GameResult { seed, score, moves, board, .. }: &GameResult| json!({ "seed": seed, "score": score, "moves": moves, "biggest_tile": board.biggest_tile() });
        json!({
            "games": self.outcomes.iter().map(game).collect::<Vec<_>>(),
            "mean_score": self.mean_score,
            "standard_error": self.standard_error.map(|error| rounded(error, 3)),
            "reached": reached,
            "moves_per_second": rounded(self.moves_per_second, 1),
        })
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        match self.forfeits() {
            0 => {}
            all if all == self.outcomes.len() => {
                return writeln!(out, "Every game was forfeited, so there is no result.");
            }
            some => writeln!(out, "Forfeited      {}, counted with the score until then", grouped(some))?,
        }
        let error = self.standard_error.map_or(String::new(), |error| format!(" ± {} (standard error)", whole(error)));
        writeln!(out, "Mean score     {}{error}", whole(self.mean_score))?;
        writeln!(out, "Best score     {}", grouped(self.outcomes.iter().map(|game| game.score).max().unwrap_or(0)))?;
        for tile in self.tiles() {
            writeln!(out, "Reached {:<6} {:.1}%", tile.value(), self.share_reaching(tile) * 100.0)?;
        }
        writeln!(out, "Speed          {} moves a second", whole(self.moves_per_second))
    }
}
