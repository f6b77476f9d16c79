//! What the end of a game says of the focus, and of where the game turned.

use super::ending_card::Note;
use crate::session::Session;
use crate::ui::words::{self, say};

/// The weightiest note comes first.
pub fn all(session: &Session) -> Vec<Note> {
    [focus(session), next_focus(session), course(session)].into_iter().flatten().collect()
}

fn focus(session: &Session) -> Option<Note> {
    let (run, heed) = session.progress().focus_of_ending().filter(|_| session.progress().is_on_path())?;
    let lead = match (run.is_kept(), run.has_improved()) {
        (true, _) => format!("✓ {}", say!("focus-kept")),
        (false, true) => say!("focus-closer"),
        (false, false) => say!("focus-missed"),
    };
    let rule = words::rule_name(run.rule);
    let text = (heed.moves > 0).then(|| say!("focus-followed", rule, followed = heed.followed, moves = heed.moves));
    Some(Note { lead, text: text.unwrap_or_default(), is_praise: run.has_improved() })
}

/// Names the player's new focus if this game led to one. A game off the path gets its story's rule instead.
fn next_focus(session: &Session) -> Option<Note> {
    if session.progress().is_on_path() {
        let id = session.play().current().id;
        let run = session.progress().present_focus().filter(|run| !run.stored.games.contains_key(&id))?;
        return Some(Note { lead: say!("focus-next"), text: words::rule_name(run.rule), is_praise: false });
    }
    let rule = session.review_of_ending()?.findings()?.story.takeaway?;
    Some(Note { text: words::next_game(rule), ..Note::default() })
}

fn course(session: &Session) -> Option<Note> {
    let review = session.review_of_ending()?;
    let Some(findings) = review.findings() else {
        return review.is_running().then(|| Note { text: say!("coach-reviewing"), ..Note::default() });
    };
    let gist = findings.gist().map(|gist| words::gist_of(gist, session.play().current().game.moves()));
    let slip = || {
        let card = findings.story.turning_point()?;
        Some((
            words::facts([
                words::card_title(card, &session.play().current().game),
                say!("review-move", number = card.index + 1),
            ]),
            false,
        ))
    };
    gist.or_else(slip).map(|(lead, is_praise)| Note { lead, is_praise, ..Note::default() })
}
