//! A position with its lines, as text. As in chess's PGN, a variation stands in brackets after the move that it replaces.
//!
//! ```text
//! twenty48 analysis 1
//! 0000234819ab4cde
//! 1. up 2a4 (1. up 4d4 2. down 2c1) 2. down 2b1
//! ```

use rules::{Board, Direction, Game, GameTree, Move, Place, Shape, Spawn, Square};

use crate::position::{self, PositionError};

const NAME: &str = "twenty48 analysis";
const VERSION: &str = "1";

/// The limit for all lines together. The longest game on 4×4 has about 120,000 moves.
pub const MAX_MOVES: usize = 200_000;

/// A line of text is broken once it would have more than this many characters.
const WIDTH: usize = 90;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisError {
    Version,
    Position(PositionError),
    Move { number: usize, text: String },
    Brackets,
    TooLong,
}

pub(crate) fn has_header(text: &str) -> bool {
    text.starts_with(NAME)
}

/// A column's letter and a row's number, from `a1` at the top left.
pub fn square_name(shape: Shape, square: Square) -> String {
    format!("{}{}", char::from(b'a' + shape.column_of(square) as u8), shape.row_of(square) + 1)
}

struct Writer {
    text: String,
    column: usize,
}

impl Writer {
    fn new(tree: &GameTree) -> Self {
        let start = position::write(&tree.main_line().standing_after(0).board).trim().replace('\n', " / ");
        Self { text: format!("{NAME} {VERSION}\n{start}\n"), column: 0 }
    }

    fn add(&mut self, opening: &str, Move { number, turn, .. }: Move) {
        let square = square_name(turn.before.shape(), turn.spawn.square());
        let words = format!("{opening}{number}. {} {}{square}", turn.direction, turn.spawn.tile());
        if self.column > 0 {
            let is_full = self.column + words.len() > WIDTH;
            self.text.push(if is_full { '\n' } else { ' ' });
            self.column = if is_full { 0 } else { self.column + 1 };
        }
        self.text.push_str(&words);
        self.column += words.len();
    }

    fn finish(self) -> String {
        self.text.trim_end().to_owned() + "\n"
    }
}

/// Writes every line of the tree.
pub fn write(tree: &GameTree) -> String {
    enum Task {
        From(Place),
        Variation(Move),
        Close,
    }
    // It keeps its own stack, since variations may nest deeper than calls can.
    let (mut writer, mut tasks) = (Writer::new(tree), vec![Task::From(tree.start())]);
    while let Some(task) = tasks.pop() {
        match task {
            Task::From(place) => {
                if let [first, others @ ..] = &tree.moves_from(place).collect::<Vec<_>>()[..] {
                    writer.add("", *first);
                    tasks.push(Task::From(first.to));
                    tasks.extend(others.iter().rev().map(|&other| Task::Variation(other)));
                }
            }
            Task::Variation(first) => {
                writer.add("(", first);
                tasks.extend([Task::Close, Task::From(first.to)]);
            }
            Task::Close => writer.text.push(')'),
        }
    }
    writer.finish()
}

/// Writes only the line that the cursor is on, from the start to its end.
pub fn write_line(tree: &GameTree) -> String {
    let earlier: Vec<_> =
        std::iter::successors(tree.move_to(tree.cursor()), |later| tree.move_to(later.from)).collect();
    let later = std::iter::successors(tree.move_on(tree.cursor()), |earlier| tree.move_on(earlier.to));
    let mut writer = Writer::new(tree);
    earlier.into_iter().rev().chain(later).for_each(|one| writer.add("", one));
    writer.finish()
}

/// Reads a tree, and leaves its cursor at the start.
pub fn read(text: &str) -> Result<GameTree, AnalysisError> {
    let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    if lines.next().and_then(|line| line.strip_prefix(NAME)).map(str::trim) != Some(VERSION) {
        return Err(AnalysisError::Version);
    }
    let start = position::parse(lines.next().unwrap_or_default()).map_err(AnalysisError::Position)?;
    let moves = lines.collect::<Vec<_>>().join(" ").replace('(', " ( ").replace(')', " ) ").to_lowercase();
    let is_number = |word: &str| word.strip_suffix('.').is_some_and(|digits| digits.parse::<usize>().is_ok());
    let mut words = moves.split_whitespace().filter(|word| !is_number(word));

    let (mut tree, mut returns, mut count) = (GameTree::new(Game::from_position(start)), Vec::new(), 0);
    while let Some(word) = words.next() {
        match word {
            "(" => {
                let replaced = tree.move_to(tree.cursor()).ok_or(AnalysisError::Brackets)?;
                returns.push(replaced.to);
                tree.go_to(replaced.from);
            }
            ")" => _ = tree.go_to(returns.pop().ok_or(AnalysisError::Brackets)?),
            slide => {
                let (number, tile) = (tree.moves() + 1, words.next().unwrap_or_default());
                play(&mut tree, slide, tile)
                    .ok_or_else(|| AnalysisError::Move { number, text: format!("{slide} {tile}") })?;
            }
        }
        count += 1;
        // Each move may come with two brackets.
        if tree.size() > MAX_MOVES || count > 3 * MAX_MOVES {
            return Err(AnalysisError::TooLong);
        }
    }
    tree.seek(0);
    if returns.is_empty() { Ok(tree) } else { Err(AnalysisError::Brackets) }
}

fn play(tree: &mut GameTree, slide: &str, tile: &str) -> Option<()> {
    let direction = Direction::named(slide)?;
    let spawn = spawn_named(tree.board(), tile)?;
    tree.slide(direction).then(|| tree.place_tile(spawn))?.map(drop)
}

fn spawn_named(board: &Board, name: &str) -> Option<Spawn> {
    let (shape, place) = (board.shape(), name.strip_prefix(['2', '4'])?);
    let square = shape.squares().find(|&square| square_name(shape, square) == place)?;
    Some(Spawn::new(square, name.starts_with('4')))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rules::Dealer;
    use rules::testing::{any_board, board, seeded};

    use super::*;

    const EXAMPLE: &str = "twenty48 analysis 1\n0000234819ab4cde\n1. up 2a4 (1. up 4d4 2. down 2c1) 2. down 2b1\n";

    #[test]
    fn a_variation_replaces_the_move_before_it() {
        let mut tree = read(EXAMPLE).unwrap();
        assert_eq!((tree.board(), tree.size(), tree.main_line().moves()), (&board("0000234819ab4cde"), 4, 2));
        assert_eq!(write(&tree), EXAMPLE);
        assert!(write_line(&tree).ends_with("\n1. up 2a4 2. down 2b1\n"));
        let variation = tree.moves_from(tree.start()).last().unwrap();
        tree.go_to(variation.to);
        assert!(write_line(&tree).ends_with("\n1. up 4d4 2. down 2c1\n"));
    }

    #[test]
    fn what_mail_and_editors_do_to_it_changes_nothing() {
        let mangled = EXAMPLE.replace('\n', " \r\n\r\n  ").replace("2. down", "DOWN\n").replace(" (", "\t(");
        assert_eq!(read(&mangled), read(EXAMPLE));
    }

    #[test]
    fn a_fault_is_named() {
        let bad_move = |number, text: &str| AnalysisError::Move { number, text: text.to_owned() };
        let cases = [
            ("analysis 1", "analysis 2", AnalysisError::Version),
            ("2b1", "2b4", bad_move(2, "down 2b4")),
            ("2b1", "8b1", bad_move(2, "down 8b1")),
            (" 2b1", "", bad_move(2, "down ")),
            ("up 2a4", "left 2a1", bad_move(1, "left 2a1")),
            (") 2. down 2b1", "", AnalysisError::Brackets),
            ("2b1", "2b1)", AnalysisError::Brackets),
            ("1. up 2a4", "", AnalysisError::Brackets),
        ];
        for (sound, faulty, error) in cases {
            assert_eq!(read(&EXAMPLE.replace(sound, faulty)), Err(error), "{faulty}");
        }
        assert!(matches!(read("twenty48 analysis 1"), Err(AnalysisError::Position(_))));
        assert_eq!(read(&(EXAMPLE.to_owned() + &"()".repeat(2 * MAX_MOVES))), Err(AnalysisError::TooLong));
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn any_tree_is_read_as_it_was_written(start in any_board(37), keys in prop::collection::vec(0..6usize, 0..200)) {
            let mut tree = GameTree::new(Game::from_position(start));
            for (seed, key) in (0..).zip(keys) {
                match (Direction::ALL.get(key), tree.move_to(tree.cursor())) {
                    (Some(&direction), _) => tree.play(direction, Dealer::new(seed)),
                    (None, last) => last.and_then(|last| tree.go_to(last.from)),
                };
            }
            let (text, again) = (write(&tree), read(&write(&tree)).unwrap());
            prop_assert_eq!((again.size(), again.main_line(), write(&again)), (tree.size(), tree.main_line(), text));
        }
    }
}
