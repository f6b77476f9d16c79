//! The path in the window: read by a worker when it is wanted, so a launch doesn't, and moved on by each ending.

use coach::{Corner, Ladder, Path};
use store::{Purpose, Share, Summary};

use crate::path::{self, FocusRun};
use crate::session::{GameReview, Job, Session};

#[derive(Default)]
pub(super) struct PathReading {
    latest: Option<Path>,
    job: Option<Job<Path>>,
}

impl Session {
    /// `None` until the history has been read.
    pub fn ladder(&self) -> Option<&Ladder> {
        self.learn.path.latest.as_ref().map(|path| &path.ladder)
    }

    pub fn present_focus(&self) -> Option<FocusRun<'_>> {
        FocusRun::present(self.learning())
    }

    /// Whether the game on the board would count for the path if it were played to its end.
    pub fn is_on_path(&self) -> bool {
        let saved = self.play.current();
        Summary { is_whole: saved.is_played_out() || !saved.has_ended(), ..Summary::of(saved) }
            .counts_for(Purpose::Path)
    }

    /// The focus that the game on the board has counted for, and how well it heeded it.
    pub fn focus_of_ending(&self) -> Option<(FocusRun<'_>, Share)> {
        let id = self.play.current().id;
        FocusRun::all(self.learning()).find_map(|run| Some((run, *run.stored.games.get(&id)?)))
    }

    /// That of the player's last games, or else of the game on the board.
    pub fn own_corner(&self) -> Corner {
        let stored = self.learning().corner.as_deref().and_then(Corner::named);
        stored.or_else(|| Corner::on(self.play.current().game.board())).unwrap_or_default()
    }

    /// For the game on the board, as it ends. After an undo it ends again, for the same focus.
    pub(in crate::session) fn count_for_focus(&mut self) {
        let run = self.focus_of_ending().map(|(run, _)| run).or(self.present_focus()).filter(|_| self.is_on_path());
        let saved = self.play.current();
        let Some((name, share)) = run.and_then(|run| Some((run.focus.key(), run.focus.share_in(&saved.game)?))) else {
            return;
        };
        let (id, is_again) = (saved.id, self.focus_of_ending().is_some());
        self.play.edit_learning(|learning| {
            // Two runs can be of one focus.
            let mut runs = learning.focuses.values_mut().filter(|stored| stored.name == name);
            if let Some(stored) = runs.rfind(|stored| stored.games.contains_key(&id) == is_again) {
                stored.games.insert(id, Share::of(share));
            }
        });
    }

    pub(in crate::session) fn refresh_path(&mut self) {
        let (history, archived) = (self.play.writer().history().clone(), self.play.writer().barrier());
        self.learn.path.job = Some(Job::once(&self.waker, move || {
            archived.wait();
            // The History tab says what is wrong with a history that can't be listed.
            path::read(&history, &history.list(&mut |_| Ok(())).unwrap_or_default().games)
        }));
    }

    pub(super) fn poll_path(&mut self) {
        let Some(path) = self.learn.path.job.as_mut().and_then(Job::next_answer) else { return };
        // The next focus waits for what the last game's habits cost. That review ends with another reading.
        let is_complete = !self.reviews.iter().any(GameReview::is_owed_to_path);
        let focus = path::next_focus(self.learning(), &path).filter(|_| is_complete);
        let corner = path.corner.map(|corner| corner.key().to_owned()).or_else(|| self.learning().corner.clone());
        if focus.is_some() || corner != self.learning().corner {
            self.play.edit_learning(|learning| {
                learning.corner = corner;
                focus.into_iter().for_each(|focus| learning.add_focus(focus));
            });
        }
        self.learn.path = PathReading { latest: Some(path), job: None };
    }
}
