//! Whether values or advice may be shown. Every route to them asks here.
//!
//! Help counts against each unfinished game whose position it is about, however that position came to be shown.

use rules::{AssistRule, Board, Game, Mode};
use store::{GameKind, SavedGame, Slot};

use super::Play;
use crate::session::command::{Assist, Question};
use crate::session::message::Message;
use crate::session::notice::Notice;

/// An assist, with what it would be about.
#[derive(Clone, Copy)]
pub enum Help<'a> {
    InPlay(Assist),
    Values(Board),
    Review(&'a SavedGame),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    /// The help is about no game that still counts, so it may come unasked.
    Free,
    /// The help makes a game assisted, and needs no question.
    OnRequest,
    AskFirst,
    Refused,
}

impl Play {
    pub fn permission(&self, help: Help) -> Permission {
        let is_possible = match help {
            Help::Values(_) | Help::Review(_) => true,
            Help::InPlay(Assist::Undo) => self.can_undo(),
            Help::InPlay(_) => self.can_move(),
        };
        let is_coach = matches!(help, Help::InPlay(Assist::Coach));
        let has = |rule| self.helped_by(help).any(|(_, saved)| saved.mode().rules().assists == rule);
        match self.helped_by(help).next() {
            _ if !is_possible => Permission::Refused,
            None => Permission::Free,
            // A second window can't mark the first one's games.
            Some(_) if self.guest || has(AssistRule::Never) => Permission::Refused,
            // Switching the coach on is consent for new games.
            Some((slot, saved)) if is_coach && slot == self.state.slot_in_play() && saved.game.moves() == 0 => {
                Permission::OnRequest
            }
            Some(_) if has(AssistRule::AskFirst) => Permission::AskFirst,
            Some(_) => Permission::OnRequest,
        }
    }

    /// Returns whether the help may be given now. Where it costs a game its records, the player is told or asked.
    pub fn request(&mut self, help: Help) -> bool {
        let permission = self.permission(help);
        match permission {
            Permission::OnRequest => {
                self.services.notice(Notice::NowAssisted);
                self.count_as_assisted(help);
            }
            Permission::AskFirst => self.services.post(Message::Ask(Question::FirstAssist(match help {
                Help::InPlay(assist) => assist,
                Help::Values(_) => Assist::Values,
                Help::Review(_) => Assist::Review,
            }))),
            // In the game itself no button offers help, but practice looks as if it allowed it.
            Permission::Refused if self.mode() == Mode::Practice && self.helped_by(help).next().is_some() => {
                self.services.notice(Notice::NoHelp);
            }
            Permission::Free | Permission::Refused => {}
        }
        matches!(permission, Permission::Free | Permission::OnRequest)
    }

    /// From now on, the games that the help is about add nothing to the records.
    pub fn count_as_assisted(&mut self, help: Help) {
        for slot in self.helped_by(help).map(|(slot, _)| slot).collect::<Vec<_>>() {
            if let Some(saved) = &mut self.state[slot].game {
                (saved.kind, saved.date) = (GameKind::Assisted, self.services.clock.wall().as_second());
            }
            self.save(slot);
        }
    }

    /// A review tells what the last move should have been, so from now on undoing it is an assist.
    pub fn note_review_seen(&mut self, reviewed: &SavedGame) {
        if reviewed.id == self.current().id {
            self.seen_review = Some(reviewed.id);
        }
    }

    /// The games that the help would take out of the records.
    fn helped_by(&self, help: Help) -> impl Iterator<Item = (Slot, &SavedGame)> {
        let (current, plays_for_player) =
            (self.current(), matches!(help, Help::InPlay(Assist::Autoplay | Assist::Step)));
        self.unaided_games().filter(move |(_, saved)| match help {
            _ if saved.mode().rules().assists == AssistRule::Included && !plays_for_player => false,
            Help::InPlay(Assist::Undo) => saved.id == current.id && self.seen_review == Some(saved.id),
            _ if saved.has_ended() => false,
            Help::Values(board) => self.stands_at(saved, &board),
            Help::Review(replayed) => self.is_seen_in(saved, replayed),
            Help::InPlay(_) if current.mode() == Mode::Practice => self.stands_at(saved, current.game.board()),
            Help::InPlay(_) => saved.id == current.id,
        })
    }

    /// Whether advice on `board` would help an unfinished game that still counts.
    pub fn is_live(&self, board: &Board) -> bool {
        self.helped_by(Help::Values(*board)).next().is_some()
    }

    fn unaided_games(&self) -> impl Iterator<Item = (Slot, &SavedGame)> {
        let games = Slot::saves().filter_map(|slot| Some((slot, self.state[slot].game.as_ref()?)));
        games.filter(|(_, saved)| saved.kind == GameKind::Ordinary)
    }

    /// Whether the game has this position, in any rotation or reflection. Too many games begin with the same two
    /// tiles, so such a position counts only for the game on the board.
    fn stands_at(&self, saved: &SavedGame, board: &Board) -> bool {
        let own = saved.game.board();
        (saved.id == self.current().id || own.tiles().count() > 2)
            && own.shape().symmetries().iter().any(|&symmetry| own.image(symmetry) == *board)
    }

    /// Whether `replayed` is that game, a part or a continuation of it, or passes through its position.
    fn is_seen_in(&self, saved: &SavedGame, replayed: &SavedGame) -> bool {
        let shorter = replayed.game.moves().min(saved.game.moves());
        replayed.id == saved.id
            || (shorter > 0 && replayed.game.shared_moves(&saved.game) == Some(shorter))
            || self.stands_at(saved, &first_board_from(&replayed.game, saved.game.board().tile_sum()))
    }
}

/// The first board whose tiles add up to `sum` or more. Every move raises the sum, so a binary search finds it.
fn first_board_from(game: &Game, sum: u64) -> Board {
    let (mut low, mut high) = (0, game.moves());
    while low < high {
        let middle = low.midpoint(high);
        (low, high) =
            if game.standing_after(middle).board.tile_sum() < sum { (middle + 1, high) } else { (low, middle) };
    }
    game.standing_after(low).board
}
