//! The player's path, as the history and the stored focus give it. The window and `status` both read it here.

use coach::{Heed, Ladder, Path, Rule, rule_stored_as};
use store::{GameId, History, Learning, Purpose, Share, StoredFocus, Summary};

/// A focus can be kept from its third game on, and is given up after its tenth.
const FEWEST_GAMES: usize = 3;
const MOST_GAMES: usize = 10;

/// Takes the games oldest first, and gives those that count for the path newest first.
fn counted(games: &[Summary]) -> impl Iterator<Item = &Summary> {
    games.iter().rev().filter(|game| game.counts_for(Purpose::Path))
}

pub fn ladder(games: &[Summary]) -> Ladder {
    Ladder::of(counted(games).filter_map(|game| game.biggest_tile))
}

/// Reads the last few of the history's `games`.
pub fn read(history: &History, games: &[Summary]) -> Path {
    let with_takeaway = |row: &Summary| {
        let saved = history.read(row.id).ok()?;
        Some((saved.game, saved.review.and_then(|review| rule_stored_as(review.takeaway.as_ref()?))))
    };
    Path::of(ladder(games), &counted(games).filter_map(with_takeaway).take(Path::GAMES).collect::<Vec<_>>())
}

fn heed(share: Share, moves: u32) -> Heed {
    Heed { followed: (share.fraction() * moves as f32).round() as u32, moves }
}

/// A focus, with the games that it has had.
#[derive(Clone, Copy)]
pub struct FocusRun<'a> {
    pub rule: Rule,
    pub stored: &'a StoredFocus,
}

impl<'a> FocusRun<'a> {
    /// Gives the latest run first.
    pub fn all(learning: &'a Learning) -> impl Iterator<Item = Self> {
        learning.focuses.values().rev().filter_map(|stored| Some(Self { rule: rule_stored_as(&stored.name)?, stored }))
    }

    /// There is no present run after one is done, until the next is taken up.
    pub fn present(learning: &'a Learning) -> Option<Self> {
        Self::all(learning).next().filter(|run| !run.is_kept() && run.stored.games.len() < MOST_GAMES)
    }

    pub fn before(self) -> Heed {
        heed(self.stored.before, self.stored.moves_before)
    }

    pub fn in_game(self, id: GameId) -> Option<Heed> {
        Some(heed(*self.stored.games.get(&id)?, *self.stored.moves.get(&id)?))
    }

    /// Whether its games together have followed the rule more often than chance would give.
    pub fn has_improved(self) -> bool {
        let games = self.stored.moves.keys().filter_map(|&id| self.in_game(id));
        games.sum::<Heed>().is_clearly_above(self.before())
    }

    pub fn is_kept(self) -> bool {
        self.stored.games.len() >= FEWEST_GAMES && self.has_improved()
    }
}

pub fn count_game(focus: &mut StoredFocus, id: GameId, heed: Heed) {
    focus.games.insert(id, Share::of(heed.share()));
    focus.moves.insert(id, heed.moves);
}

/// Takes up a focus if there is none at present, and drops that of a player who is beyond the rules.
pub fn follow(learning: &mut Learning, path: &Path) {
    let last = FocusRun::all(learning).next();
    let rule = match FocusRun::present(learning) {
        _ if path.ladder.is_beyond_the_rules() => return learning.focuses.clear(),
        // An earlier release measured something else, so its focus goes on from a new measure.
        Some(run) if run.stored.moves_before == 0 => Some(run.rule).filter(|&rule| path.heed(rule).moves > 0),
        Some(_) => None,
        None => path.focus_after(last.filter(|run| run.is_kept()).map(|run| run.rule)),
    };
    if let Some(rule) = rule {
        let (name, heed) = (rule.key().to_owned(), path.heed(rule));
        let (before, moves_before) = (Share::of(heed.share()), heed.moves);
        learning.add_focus(StoredFocus { name, before, moves_before, ..StoredFocus::default() });
    }
}

#[cfg(test)]
mod tests {
    use rules::testing::{board, random_game};
    use rules::{Dealer, Direction, Game, Mode, Shape, Tile};
    use store::{GameKind, SavedGame};

    use super::*;

    fn past(exponent: u8) -> Summary {
        let summary = Summary::of(&SavedGame::deal(Shape::Four, 1, GameKind::Ordinary));
        Summary { biggest_tile: Some(Tile::from_exponent(exponent)), is_whole: true, ..summary }
    }

    #[test]
    fn only_whole_unaided_games_of_classic_and_daily_count() {
        let others = [
            Summary { is_whole: false, ..past(12) },
            Summary { kind: GameKind::Assisted, ..past(12) },
            Summary { kind: GameKind::Imported, ..past(12) },
            Summary { mode: Mode::Relaxed, ..past(12) },
            Summary { shape: Shape::Five, ..past(12) },
        ];
        for other in others {
            let usual = ladder(&[Summary { mode: Mode::Daily, ..past(8) }, other]).usual_tile();
            assert_eq!(usual.map(Tile::value), Some(256));
        }
    }

    fn learning(name: &str, moves_before: u32, shares: &[u16]) -> Learning {
        let games = (0..).map(GameId).zip(shares.iter().copied().map(Share)).collect();
        let moves = (0..shares.len() as u64).map(|id| (GameId(id), 100)).filter(|_| moves_before > 0).collect();
        let mut learning = Learning::default();
        learning.add_focus(StoredFocus { name: name.to_owned(), before: Share(8000), games, moves_before, moves });
        learning
    }

    #[test]
    fn a_focus_is_done_after_three_games_that_are_clearly_better_or_ten_in_all() {
        let lasts = |shares: &[u16]| FocusRun::present(&learning(Rule::KeepCorner.key(), 300, shares)).is_some();
        let runs: [&[u16]; 5] = [&[], &[10_000; 2], &[9200; 3], &[8500; 9], &[8500; 10]];
        assert_eq!(runs.map(lasts), [true, true, false, true, false]);
    }

    #[test]
    fn an_earlier_releases_focus_goes_on_as_its_rule_from_a_new_measure() {
        let mut game = Game::from_position(board("0000 0100 0023 0789"));
        game.push(game.next_step(Direction::Left, Dealer::new(1), None).unwrap()).unwrap();
        let (path, mut learning) =
            (Path::of(ladder(&[past(9)]), &[(game, None)]), learning("stayed_out", 0, &[9900; 2]));
        assert_eq!(FocusRun::present(&learning).map(|run| run.rule), Some(Rule::KeepCorner));
        follow(&mut learning, &path);
        let run = FocusRun::present(&learning).unwrap();
        assert!(run.rule == Rule::KeepCorner && run.before() == path.heed(run.rule) && run.before().moves > 0);
    }

    /// Each run of 30 games is taken for one player's, and is gone through once with each rule as every story's last word.
    #[test]
    #[ignore = "needs GAMES, a file of one unchanged player's 2048Verse replays, for the figure in docs/story.md"]
    fn an_unchanged_player_is_seldom_told_that_they_kept_their_focus() {
        let text = std::fs::read_to_string(std::env::var("GAMES").unwrap()).unwrap();
        let games = Vec::from_iter(text.lines().map(|line| formats::verse::read(line).unwrap()));
        for (games, takeaway) in games.chunks(30).flat_map(|games| Rule::ALL.map(|rule| (games, Some(rule)))) {
            let (mut learning, mut lately, mut kept, mut improved) = (Learning::default(), Vec::new(), 0, 0);
            for (id, game) in (0..).map(GameId).zip(games) {
                if let Some(rule) = FocusRun::present(&learning).map(|run| run.rule) {
                    count_game(learning.focuses.values_mut().last().unwrap(), id, Heed::of(rule, game));
                    let run = FocusRun::all(&learning).next().unwrap();
                    (kept, improved) = (kept + u32::from(run.is_kept()), improved + u32::from(run.has_improved()));
                }
                lately.insert(0, (game.clone(), takeaway));
                lately.truncate(Path::GAMES);
                if FocusRun::present(&learning).is_none() {
                    follow(&mut learning, &Path::of(Ladder::default(), &lately));
                }
            }
            println!("{takeaway:?}: kept {kept} times, closer {} times", improved - kept);
            assert!(kept <= 2);
        }
    }

    #[test]
    fn a_player_who_makes_8192_has_no_focus() {
        let path = Path::of(ladder(&[past(13), past(9)]), &[(random_game(Shape::Four, 1, 1000), None)]);
        for mut learning in [learning(Rule::KeepCorner.key(), 300, &[]), Learning::default()] {
            follow(&mut learning, &path);
            assert!(FocusRun::present(&learning).is_none());
        }
    }
}
