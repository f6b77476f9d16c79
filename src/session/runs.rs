//! A player's races to one target: their times, the best of them, and the best that each part has ever been.

use rules::{Mode, Shape, Tile, TileMade};
use store::{GameId, GameKind, RaceResult, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub millis: u64,
    pub moves: usize,
    pub date: i64,
    /// A record has no game once that has left the history.
    pub game: Option<GameId>,
}

/// The way from one tile to the next, or from the start to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub tile: Tile,
    pub millis: u64,
}

pub struct Runs {
    /// The races that made the target, oldest first.
    pub finished: Vec<Run>,
    /// The fastest time for each segment, from any race on the board: to any target, and finished or not.
    pub segments: Vec<Segment>,
}

impl Runs {
    /// `history` is oldest first.
    pub fn of(shape: Shape, target: Tile, record: Option<&RaceResult>, history: &[Summary]) -> Self {
        let races = history
            .iter()
            .filter(|game| (game.shape, game.mode, game.kind) == (shape, Mode::Sprint, GameKind::Ordinary));
        let run = |game: &Summary| Run { millis: game.millis, moves: game.moves, date: game.date, game: Some(game.id) };
        let mut finished: Vec<_> = races.clone().filter(|game| game.finish == Some(target)).map(run).collect();
        if let Some(&RaceResult { millis, moves, date, .. }) = record
            && !finished.iter().any(|run| (run.millis, run.moves) == (millis, moves))
        {
            finished.insert(finished.partition_point(|run| run.date <= date), Run { millis, moves, date, game: None });
        }

        let all: Vec<_> = races
            .map(|game| &game.splits)
            .chain(record.map(|race| &race.splits))
            .flat_map(|splits| segments_of(splits))
            .collect();
        let tiles = (TileMade::FIRST.min(target).exponent()..=target.exponent()).map(Tile::from_exponent);
        let fastest =
            |tile| all.iter().copied().filter(|segment| segment.tile == tile).min_by_key(|segment| segment.millis);
        Self { finished, segments: tiles.map(fastest).collect::<Option<_>>().unwrap_or_default() }
    }

    pub fn best(&self, count: usize) -> Vec<Run> {
        let mut best = self.finished.clone();
        best.sort_by_key(|run| run.millis);
        best.truncate(count);
        best
    }

    /// The time of a race in which every segment went as well as it ever has.
    pub fn sum_of_best(&self) -> u64 {
        self.segments.iter().map(|segment| segment.millis).sum()
    }
}

fn segments_of(splits: &[TileMade]) -> impl Iterator<Item = Segment> {
    let starts = [0].into_iter().chain(splits.iter().map(|split| split.millis));
    splits
        .iter()
        .zip(starts)
        .map(|(split, start)| Segment { tile: split.tile, millis: split.millis.saturating_sub(start) })
}

#[cfg(test)]
mod tests {
    use store::SavedGame;

    use super::*;

    const TARGET: Tile = Tile::from_exponent(8);

    /// It made 64, and each next tile, at these times.
    fn race(date: i64, times: &[u64]) -> Summary {
        let split = |(exponent, &millis)| TileMade { tile: Tile::from_exponent(exponent), moves: 1, millis };
        let splits: Vec<_> = (6..).zip(times).map(split).collect();
        let (finish, millis) = ((times.len() == 3).then_some(TARGET), times[times.len() - 1]);
        let blank = Summary::of(&SavedGame::deal(Shape::Four, 1, GameKind::Ordinary));
        Summary { mode: Mode::Sprint, date, splits, finish, millis, ..blank }
    }

    #[test]
    fn only_finished_races_have_times_but_any_may_have_a_best_segment() {
        let assisted = Summary { kind: GameKind::Assisted, ..race(4, &[1, 2, 3]) };
        let history = [race(1, &[10, 30, 70]), race(2, &[7, 40]), race(3, &[12, 25, 68]), assisted];
        let runs = Runs::of(Shape::Four, TARGET, None, &history);
        assert!(runs.finished.iter().map(|run| run.millis).eq([70, 68]) && runs.best(1)[0].date == 3);
        assert!(runs.segments.iter().map(|segment| segment.millis).eq([7, 13, 40]) && runs.sum_of_best() == 60);
    }

    #[test]
    fn the_record_counts_once_whether_or_not_the_history_has_its_game() {
        let history = [race(1, &[10, 30, 70]), race(3, &[12, 25, 68])];
        let record = RaceResult { millis: 68, moves: 0, date: 3, splits: history[1].splits.clone() };
        for history in [&history[..], &history[..1]] {
            let runs = Runs::of(Shape::Four, TARGET, Some(&record), history);
            assert_eq!((runs.finished.len(), runs.sum_of_best()), (2, 63));
        }
    }
}
