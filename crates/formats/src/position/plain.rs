//! Takes the decoration off position text: colours, quotation marks, code fences, brackets, and frames of any character.

use super::squares::{EMPTY_MARKS, is_bar, number, without_digit_groups, words};
use super::{LONGEST_SIDE, names_a_board};
use crate::kind::INVISIBLE;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// Leaves out code fences and lists of moves. A quoted nothing is an empty square.
pub(super) fn plain(text: &str) -> String {
    let text = if text.contains(',') { text.replace("\"\"", "_").replace("''", "_") } else { text.to_owned() };
    let is_fence =
        |line: &str| line.trim().strip_prefix("```").is_some_and(|name| name.chars().all(char::is_alphabetic));
    let lines = text.lines().filter(|line| !is_fence(line) && !is_list_of_moves(line));
    let lines =
        Vec::from_iter(lines.map(|line| with_plain_frame(&line.replace(['"', '\'', '`', '“', '”', '‘', '’'], ""))));
    let frame = lines.iter().find(|line| is_ruled_line(line)).map_or(0, |rule| rule.trim_end().chars().count());
    without_digit_groups(&Vec::from_iter(lines.iter().map(|line| within_frame(line, frame))).join("\n"))
}

/// Directions that are coded as numbers would pass for exponents.
fn is_list_of_moves(line: &str) -> bool {
    let Some((label, moves)) = line.split_once([':', '=']) else { return false };
    let is_code = |word: &&&str| matches!(word.trim_matches(['[', ']']), "0" | "1" | "2" | "3" | "4");
    ["moves", "actions"].iter().any(|name| label.trim_end().to_lowercase().ends_with(name))
        && !names_a_board(label)
        && !moves.contains("[[")
        && words(moves).iter().take_while(is_code).count() > LONGEST_SIDE
}

/// Drops the words to the right of a frame that is this wide.
fn within_frame(line: &str, width: usize) -> &str {
    let (inside, beside) = line.split_at(line.char_indices().nth(width).map_or(line.len(), |(index, _)| index));
    let is_framed = inside.ends_with(is_bar) || is_ruled_line(inside);
    if is_framed && beside.starts_with(' ') && !beside.contains(is_bar) { inside } else { line }
}

/// How many more brackets a text opens than it closes. Round ones aren't counted, since prose leaves them open.
pub(super) fn open_brackets(text: &str) -> isize {
    text.matches(['[', '{']).count() as isize - text.matches([']', '}']).count() as isize
}

/// Gives each innermost list a line of its own, and ends each list of lists with a blank line.
pub(super) fn without_brackets(text: &str) -> String {
    let (mut lines, mut before) = (String::new(), None);
    for part in text.split_inclusive(|bracket| OPENING.contains(&bracket) || CLOSING.contains(&bracket)) {
        let (piece, after) = (part.trim_end_matches(OPENING).trim_end_matches(CLOSING), part.chars().next_back());
        let [is_opened, closes] =
            [(before, OPENING), (after, CLOSING)].map(|(end, kind)| end.is_some_and(|end| kind.contains(&end)));
        if is_opened && closes {
            // Programs wrap a list anywhere, so its lines are rows only if they are as long as rows.
            let is_row = |line: &str| matches!(words(line).len(), 0 | 3..=LONGEST_SIDE);
            let list = if piece.lines().all(is_row) { piece.trim().to_owned() } else { piece.replace('\n', " ") };
            // A list stays with its label.
            lines.extend([if lines.trim_end_matches(' ').ends_with([':', '=']) { " " } else { "\n" }, &list]);
        } else if !words(&piece.replace('/', "")).is_empty() || before.is_none() && piece == part {
            lines.extend(["\n", if before.is_some() { piece.trim_start_matches([',', ' ', '\n']) } else { piece }]);
        } else if closes || is_opened || piece.matches('\n').count() > 1 {
            lines.push('\n');
        }
        before = after;
    }
    lines
}

/// A line of several tabs is not: it is a spreadsheet's empty row.
pub(super) fn is_blank_line(line: &str) -> bool {
    line.trim().is_empty() && line.matches('\t').count() < 2
}

/// A table's border, or the line between two of its rows.
pub(crate) fn is_ruled_line(line: &str) -> bool {
    let is_box_drawing = |character| ('\u{2500}'..='\u{257F}').contains(&character) && !is_bar(character);
    let is_stroke = |character| "-=_–—".contains(character) || is_box_drawing(character);
    // Dashes also mark empty squares, as in `- - -`, `| - | - | - |` and `---- ---- ----`.
    let are_marks = |strokes: Vec<&str>| {
        let length = if line.contains(is_bar) { 1 } else { strokes[0].chars().count() };
        strokes.len() > 1 && strokes.iter().all(|stroke| number(stroke).is_some() && stroke.chars().count() == length)
    };
    line.contains(is_stroke)
        && line.chars().all(|character| is_stroke(character) || is_bar(character) || "+: \r".contains(character))
        && !are_marks(words(line))
}

/// The text as a terminal would show it, in ASCII where a keyboard for Chinese or Japanese typed a wide form.
pub(crate) fn visible(text: &str) -> String {
    let narrow = |character| match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        '\r' => '\n',
        _ => character,
    };
    let text = text.replace("\r\n", "\n");
    let mut pieces = text.split('\u{1B}');
    let first = pieces.next();
    // An escape sequence is a bracket, numbers and a letter.
    let others = pieces.map(|piece| {
        let end = piece.trim_start_matches(|part: char| part.is_ascii_digit() || "[(;?".contains(part));
        end.strip_prefix(|letter: char| letter.is_ascii_alphabetic()).unwrap_or(piece)
    });
    first
        .into_iter()
        .chain(others)
        .flat_map(str::chars)
        .filter(|shown| !INVISIBLE.contains(shown))
        .map(narrow)
        .collect()
}

/// Redraws a line's share of a frame with bars and strokes.
fn with_plain_frame(line: &str) -> String {
    // A quotation in a mail or a chat.
    let line = line.strip_prefix("> ").unwrap_or(line);
    let inner = line.trim();
    let is_stroke = |character| is_ornament(character) || character == '/' || EMPTY_MARKS.contains(&character);
    let ends = inner.chars().next().zip(inner.chars().next_back());
    let rule = || "=".repeat(line.chars().count());
    match ends {
        _ if is_ruled_line(line) => line.to_owned(),
        Some(('.', '.')) if (inner.contains("---") || inner.contains("___")) && inner.chars().all(is_stroke) => rule(),
        // Four of a kind may be a row, with a mark for an empty square that we don't know.
        Some((left, right)) if (is_ornament(left) || is_ornament(right)) && inner.chars().all(is_stroke) => {
            if inner.chars().count() > 4 { rule() } else { line.to_owned() }
        }
        Some((left, right)) if is_ornament(left) && is_ornament(right) => {
            format!("|{}|", Vec::from_iter(inner.split([left, right]).filter(|cell| !cell.is_empty())).join("|"))
        }
        Some(('[', ']')) => boxed_cells(inner).unwrap_or_else(|| line.to_owned()),
        _ => line.to_owned(),
    }
}

/// A sign that means nothing in a position.
fn is_ornament(character: char) -> bool {
    let is_mark = is_bar(character) || EMPTY_MARKS.contains(&character) || ",;、/[](){}".contains(character);
    !(is_mark || character.is_alphanumeric() || character.is_whitespace())
}

/// A row with brackets around each square, as in `[ 2][  ][16][  ]`.
fn boxed_cells(row: &str) -> Option<String> {
    let cells: Vec<_> = row.split_terminator(']').map(|cell| cell.trim().strip_prefix('[')).collect::<Option<_>>()?;
    let is_cell = |cell: &&str| words(cell).len() < 2 && !cell.contains(['[', ',']);
    ((3..=LONGEST_SIDE).contains(&cells.len()) && cells.iter().all(is_cell)).then(|| format!("|{}|", cells.join("|")))
}
