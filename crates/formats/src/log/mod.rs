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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogError {
    /// The game and the move count from 1, and help where the whole log is one line.
    Break {
        line: usize,
        game: usize,
        number: usize,
    },
    /// The board on this line is the one before with a new tile.
    NoSlide {
        line: usize,
    },
    /// A word stands in the place of a square.
    Word {
        line: usize,
        text: String,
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
    Some(chains.swap_remove(meant).into_games(|line| stray_word(&text, line)))
}

/// The first word of a line that stands where the next line, or else the one before, has a number.
fn stray_word(text: &str, line: usize) -> Option<String> {
    let words = |line: usize| {
        let words = text.lines().nth(line.checked_sub(1)?)?.split(|part| part != '/' && lists::is_separator(part));
        Some(words.filter(|word| !word.is_empty()))
    };
    let is_number = |word| records::Number::of(word).is_some();
    [line + 1, line - 1].into_iter().find_map(|other| {
        (words(line)?.count() == words(other)?.count()).then_some(())?;
        Some(words(line)?.zip(words(other)?).find(|&(word, other)| !is_number(word) && is_number(other))?.0.to_owned())
    })
}
