//! An example and a lesson for each rule. The rules give the answers, and a test holds them to the steady judge.

use rules::{Board, Direction, Shape};

use crate::{Comparison, Corner, Home, Rule};

/// A position that one rule settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taught {
    rule: Rule,
    position: &'static str,
    corner: Corner,
}

/// The first position is the rule's example. All are written for the default corner.
const fn positions(rule: Rule) -> [&'static str; 1 + Taught::LESSON] {
    match rule {
        Rule::Survive => [
            "1023 2314 4651 6789",
            "0123 3241 5432 6789",
            "1321 2343 4654 6789",
            "1230 2321 4565 5789",
            "0131 2312 4631 5789",
            "1231 3421 5654 6789",
        ],
        Rule::KeepCorner => [
            "0000 0100 0023 0789",
            "0010 0001 0231 0678",
            "0000 1000 3311 6679",
            "0001 0001 1243 0789",
            "0000 1200 1241 5790",
            "0010 2000 4311 5889",
        ],
        Rule::BuildRow => [
            "0000 0010 5200 0789",
            "0000 0121 1543 0779",
            "1001 2020 4665 5689",
            "1310 2120 5700 6789",
            "0100 0002 2542 0779",
            "2121 2421 4700 5789",
        ],
        Rule::StayFree => [
            "0000 3201 4642 6789",
            "0000 3210 3653 5789",
            "1000 3230 3643 5789",
            "0000 2221 3654 4789",
            "0000 0132 4652 5789",
            "0000 2122 5653 6789",
        ],
        Rule::FeedChain => [
            "0010 2120 5660 3789",
            "1210 3442 5654 6789",
            "0013 0343 5654 6789",
            "1100 3342 4674 6789",
            "2320 2421 2532 4789",
            "2012 1333 3654 6789",
        ],
        Rule::LineUp => [
            "2100 2343 6531 4789",
            "0022 1343 5651 6789",
            "0113 1341 5654 6789",
            "2100 2343 4654 6789",
            "0022 1143 3565 4789",
            "0223 1342 4653 6789",
        ],
    }
}

impl Taught {
    /// A lesson has this many positions.
    pub const LESSON: usize = 5;

    pub fn example(rule: Rule) -> Self {
        Self { rule, position: positions(rule)[0], corner: Corner::default() }
    }

    pub fn lesson(rule: Rule) -> [Self; Self::LESSON] {
        let [_, lesson @ ..] = positions(rule);
        lesson.map(|position| Self { position, ..Self::example(rule) })
    }

    /// Mirrors the position for a player who keeps that corner.
    #[must_use]
    pub fn facing(self, corner: Corner) -> Self {
        Self { corner, ..self }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn board(&self) -> Board {
        self.corner.face(&written_board(self.position))
    }

    pub fn home(&self) -> Home {
        let board = self.board();
        Home::at(board.shape(), self.corner.square(&board))
    }

    /// The slides that break neither the rule nor an earlier one, with those that the later rules allow first.
    pub fn answers(&self) -> Vec<Direction> {
        let (home, board) = (self.home(), self.board());
        let Some(choice) = home.choose(&board) else { return Vec::new() };
        let is_right = |&slide: &Direction| choice.allows(slide) || choice.broken_by(slide) > Some(self.rule);
        let mut answers = Vec::from_iter(home.slides().into_iter().filter(is_right));
        answers.sort_by_key(|&slide| !choice.allows(slide));
        answers
    }

    /// The likeliest slide that breaks the rule.
    pub fn trap(&self) -> Direction {
        let choice = self.home().choose(&self.board());
        let breaks = |&slide: &Direction| choice.and_then(|choice| choice.broken_by(slide)) == Some(self.rule);
        self.home().slides().into_iter().find(breaks).expect("every lesson is tested")
    }

    pub fn comparison(&self) -> Option<Comparison> {
        Comparison::of(&self.board(), Some(self.home()), [self.trap(), *self.answers().first()?])
    }
}

/// A square board from its rows, with each tile's exponent as one digit.
pub(crate) fn written_board(rows: &str) -> Board {
    let exponents: Vec<_> = rows.chars().filter_map(|digit| digit.to_digit(16)).map(|digit| digit as u8).collect();
    let board =
        Shape::from_side(exponents.len().isqrt()).and_then(|shape| Board::from_exponents(shape, &exponents).ok());
    board.expect("every lesson and drill is tested")
}

#[cfg(test)]
mod tests {
    use engine::{Effort, Engine, Judge, Limits, Resources};
    use support::Cancel;

    use super::*;
    use crate::Breach;

    #[test]
    fn each_position_is_about_its_rule_and_the_steady_judge_prefers_its_answer_to_every_wrong_slide() {
        let mut engine = Engine::new(Resources::default(), Cancel::default());
        let all =
            Rule::ALL.into_iter().flat_map(|rule| Taught::lesson(rule).into_iter().chain([Taught::example(rule)]));
        for taught in all.flat_map(|taught| Corner::ALL.map(|corner| taught.facing(corner))) {
            let (board, answers) = (taught.board(), taught.answers());
            assert_eq!(taught.comparison().unwrap().rule(), Some(taught.rule), "{taught:?}");
            let values = engine.appraise(&board, Limits { judge: Judge::Steady, effort: Effort::Usual }).values;
            for (other, value) in values.present().filter(|(other, _)| !answers.contains(other)) {
                let breach = Breach::of(&board, taught.home(), other, answers[0]).unwrap();
                assert!(!breach.is_slight() && Some(value) < values[answers[0]], "{taught:?}: {other}");
            }
        }
    }
}
