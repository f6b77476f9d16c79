//! How far the player has come: along the path, and in the puzzles, lessons, challenges and the trainer.

use coach::challenges::Challenge;
use coach::{Corner, Heed, Ladder, Path, Rule, Taught, earlier_lessons};
use store::{Purpose, SuccessCount, Summary};

use super::puzzles::{self, Puzzles};
use super::training::{Training, key_of};
use crate::path::{FocusRun, count_game};
use crate::session::command::Subject;
use crate::session::play::Play;
use crate::session::services::Services;

/// This reads the stored learning together with what only the open window knows.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub(super) play: &'a Play,
    pub(super) path: Option<&'a Path>,
    pub(super) latest_try: Option<&'a Training>,
    pub(super) services: &'a Services,
}

impl<'a> Progress<'a> {
    /// There is no ladder until the history has been read.
    pub fn ladder(self) -> Option<&'a Ladder> {
        self.path.map(|path| &path.ladder)
    }

    pub fn present_focus(self) -> Option<FocusRun<'a>> {
        FocusRun::present(self.play.learning())
    }

    /// Whether the game on the board would count for the path if it were played to its end.
    pub fn is_on_path(self) -> bool {
        let saved = self.play.current();
        let is_whole = saved.is_played_out() || !saved.has_ended();
        Summary { is_whole, ..Summary::of(saved) }.counts_for(Purpose::Path)
    }

    /// The focus that the game on the board has counted for, and how well the game followed it.
    pub fn focus_of_ending(self) -> Option<(FocusRun<'a>, Heed)> {
        let id = self.play.current().id;
        FocusRun::all(self.play.learning()).find_map(|run| Some((run, run.in_game(id)?)))
    }

    /// Counts the game that has just ended. After an undo it ends again, and counts for the same focus.
    pub(in crate::session) fn count_for_focus(self) {
        let run = self.focus_of_ending().map(|(run, _)| run).or(self.present_focus());
        let Some(run) = run.filter(|run| self.is_on_path() && run.before().moves > 0) else { return };
        let (saved, counted) = (self.play.current(), run.stored.clone());
        let (id, heed) = (saved.id, Heed::of(run.rule, &saved.game));
        self.services.edit_learning(move |learning| {
            if let Some(stored) = learning.focuses.values_mut().rfind(|stored| **stored == counted) {
                count_game(stored, id, heed);
            }
        });
    }

    /// The corner of the player's last games, or else of the game on the board.
    pub fn own_corner(self) -> Corner {
        let stored = self.play.learning().corner.as_deref().and_then(Corner::named);
        stored.or_else(|| Corner::on(self.play.current().game.board())).unwrap_or_default()
    }

    /// Unlike [`Self::puzzles`], this is quick enough for every frame.
    pub fn has_due_puzzles(self) -> bool {
        puzzles::is_any_due(self.play.learning(), &*self.services.clock)
    }

    pub fn puzzles(self) -> Puzzles {
        Puzzles::of(self.play.learning(), &*self.services.clock, |board| !self.play.is_live(board))
    }

    /// How many positions of the rule's lesson have been solved, or of an earlier lesson that it replaced.
    pub fn solved_in(self, rule: Rule) -> usize {
        let names = earlier_lessons(rule).iter().copied().chain([rule.key()]);
        let solved = names.filter_map(|name| self.play.learning().lessons.get(name)).map(|tally| tally.successes);
        (solved.max().unwrap_or(0) as usize).min(Taught::LESSON)
    }

    pub fn is_beyond_the_rules(self) -> bool {
        self.ladder().is_some_and(Ladder::is_beyond_the_rules)
    }

    /// The most stars that any try at the challenge has earned.
    pub fn stars_of(self, challenge: &Challenge) -> u8 {
        self.play.learning().challenges.get(&challenge.key()).copied().unwrap_or(0)
    }

    /// The first challenge without a star, looking from `index` on and then from the start.
    pub fn unsolved_challenge(self, index: usize) -> Option<usize> {
        let all = Challenge::all();
        (index..all.len()).chain(0..index.min(all.len())).find(|&index| self.stars_of(&all[index]) == 0)
    }

    /// A try counts from its first move, so giving one up is a failure. The one under way is left out.
    pub fn training_tally(self, subject: Subject) -> SuccessCount {
        let stored = self.play.learning().drills.get(&key_of(subject));
        let SuccessCount { tries, successes } = stored.copied().unwrap_or_default();
        SuccessCount { tries: tries.saturating_sub(self.is_training(subject).into()).max(successes), successes }
    }

    pub fn is_training(self, subject: Subject) -> bool {
        self.latest_try.is_some_and(|run| run.subject() == subject && run.moves() > 0 && run.ending().is_none())
    }
}
