//! A log as words and numbers, parted by lines and brackets. That covers JSON, whole or cut short, as well as
//! what Python and NumPy print, and it knows the line of each list.

use std::ops::Range;

use super::records::{Number, Records, Source};
use crate::position::is_bar;

/// Brackets that are never closed, as in prose, are forgotten at this depth.
const MAX_DEPTH: usize = 128;

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;:=/\\'\"[](){}<>".contains(character) || is_bar(character)
}

pub(super) fn scan(text: &str, records: &mut Records) {
    let mut scanner = Scanner {
        records,
        numbers: Vec::new(),
        open: Vec::new(),
        line: 1,
        line_start: 0,
        name: "",
        bare: None,
        last_list: 0..0,
    };
    let mut rest = text;
    while let Some(character) = rest.chars().next() {
        let length = match character {
            // The letter of an escape such as `\n` is no part of the next word.
            '\\' if rest[1..].starts_with(['n', 'r', 't']) => 2,
            _ if is_separator(character) => {
                scanner.separator(character);
                character.len_utf8()
            }
            _ => {
                let (word, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
                scanner.word(word, after.trim_start_matches(['"', '\'', ' ']).starts_with([':', '=']));
                word.len()
            }
        };
        rest = &rest[length..];
    }
    scanner.separator('\n');
}

struct Scanner<'a> {
    records: &'a mut Records,
    /// All the numbers that have been read so far.
    numbers: Vec<Number>,
    open: Vec<Group<'a>>,
    line: usize,
    line_start: usize,
    /// The last key, unless a number has come since.
    name: &'a str,
    /// The numbers since the last word or bracket.
    bare: Option<Group<'a>>,
    last_list: Range<usize>,
}

struct Group<'a> {
    name: &'a str,
    line: usize,
    start: usize,
    is_quotation: bool,
    /// Its numbers, without those of the groups inside it.
    own: Vec<Number>,
}

impl<'a> Scanner<'a> {
    fn group(&self, is_quotation: bool) -> Group<'a> {
        Group { name: self.name, line: self.line, start: self.numbers.len(), is_quotation, own: Vec::new() }
    }

    fn word(&mut self, word: &'a str, is_key: bool) {
        if is_key {
            self.end_bare_list();
            // Keys such as `move_1` and `move_2` are one field.
            self.name = word.trim_end_matches(|digit: char| digit.is_ascii_digit());
            return;
        }
        if let Some(squares) = Number::short_form(word) {
            self.records.add_list(self.name, self.line, &squares);
        }
        let Some(number) = Number::of(word) else { return self.end_bare_list() };
        if self.bare.is_none() {
            self.bare = Some(self.group(false));
        }
        self.numbers.push(number);
        if let Some(group) = self.open.last_mut() {
            group.own.push(number);
        }
        self.name = "";
    }

    fn separator(&mut self, character: char) {
        let is_quoting = self.open.last().is_some_and(|group| group.is_quotation);
        match character {
            '"' if is_quoting => self.close(),
            '[' | '(' | '{' | '"' => {
                self.end_bare_list();
                if self.open.len() == MAX_DEPTH {
                    self.open.clear();
                }
                self.open.push(self.group(character == '"'));
            }
            ']' | ')' | '}' if !is_quoting => self.close(),
            '\n' => {
                self.end_bare_list();
                self.records.add(Source::Line, self.line, &self.numbers[self.line_start..]);
                (self.line, self.line_start) = (self.line + 1, self.numbers.len());
            }
            _ => {}
        }
    }

    fn close(&mut self) {
        self.end_bare_list();
        let Some(group) = self.open.pop() else { return };
        self.add_list(&group);
        self.records.add(Source::Fields, group.line, &group.own);
        // A number in quotation marks, or as in `np.int64(2)`, is a field of the group around it.
        if let ([number], Some(outer)) = (&group.own[..], self.open.last_mut()) {
            outer.own.push(*number);
        }
    }

    fn end_bare_list(&mut self) {
        if let Some(group) = self.bare.take() {
            self.add_list(&group);
        }
    }

    /// Adds a list only once, however many brackets stand around it.
    fn add_list(&mut self, group: &Group) {
        let list = group.start..self.numbers.len();
        if list != self.last_list && !list.is_empty() {
            self.records.add_list(group.name, group.line, &self.numbers[list.clone()]);
            self.last_list = list;
        }
    }
}
