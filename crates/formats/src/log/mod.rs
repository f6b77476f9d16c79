//! Reads logs of one board a move, or of the boards before and after each, in CSV, text or JSON.
//!
//! No field names or directions are read. The text is cut into [`records`] in several ways, and each [`column`] of
//! those is tried as the board. The column whose boards make the best [`chain`] of legal moves wins.

mod chain;
mod column;
mod grids;
mod lists;
mod records;
mod table;
#[cfg(test)]
mod tests;
mod writer;

use std::cmp::Reverse;

use rules::Game;

use self::chain::Chain;
use self::column::Column;
pub use self::records::MAX_RECORD_NUMBERS;
use self::records::Records;
pub use self::writer::{TooShort, write};
use crate::position;

pub const MAX_GAMES: usize = 100_000;

/// Several cuts of the text often find the same column, so this many candidates are followed to the end.
const FINALISTS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogError {
    /// The game and the move count from 1, and help where the whole log is one line.
    Break {
        line: usize,
        game: usize,
        number: usize,
    },
    TooManyGames,
    TooManyNumbers {
        line: usize,
    },
}

/// Returns at least one game, each with at least one move, or `None` if the text is no log.
pub(crate) fn read(text: &str) -> Option<Result<Vec<Game>, LogError>> {
    let (text, mut records) = (position::visible(text), Records::default());
    table::scan(&text, &mut records);
    lists::scan(&text, &mut records);
    grids::scan(&text, &mut records);

    let sampled = Column::all(&records).map(|column| (column, Chain::sample(column.entries())));
    let likely = sampled.filter(|(_, sample)| sample.is_log());
    let mut likely = Vec::from_iter(likely.map(|(column, sample)| (column, sample.merit())));
    likely.sort_by_key(|&(_, merit)| Reverse(merit));
    let columns = Vec::from_iter(likely.into_iter().take(FINALISTS).map(|(column, _)| column));

    let pairs = columns.iter().flat_map(|before| columns.iter().map(move |after| (before, after)));
    // Two parts of a large and nearly empty board can pass for a smaller one's pair.
    let pairs = pairs.filter(|(before, _)| !before.is_smaller_than(&columns[0]));
    let pairs = Vec::from_iter(pairs.filter(|(before, after)| before.leads_to(after)));
    let of_pairs =
        pairs.iter().map(|(before, after)| Chain::of(before.entries().zip(after.entries()).flat_map(<[_; 2]>::from)));
    // Half of a pair would drop the last move, and hide damage in the other half.
    let whole = columns.iter().filter(|column| pairs.is_empty() || column.has_every_list());
    let chains = of_pairs.chain(whole.map(|column| Chain::of(column.entries())));
    let mut chains = Vec::from_iter(chains.filter(Chain::is_log));
    chains.sort_by_key(|chain| Reverse(chain.merit()));
    let Some(best) = chains.first() else {
        return records.overlong_line.map(|line| Err(LogError::TooManyNumbers { line }));
    };
    let meant = chains.iter().position(|chain| chain.sees_more_than(best)).unwrap_or(0);
    Some(chains.swap_remove(meant).into_games())
}
