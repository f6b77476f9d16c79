//! What the game's own things are called.

use coach::review::holds_corner;
use coach::{Comparison, Consequence, Focus, Habit, Reason};
use rules::{Board, Mode, PerDirection, Shape, Tile};
use store::GameKind;

use super::{NOTHING, named, say, takeaway};
use crate::session::Activity;

pub const ARROWS: PerDirection<&str> = PerDirection(["↑", "→", "↓", "←"]);

/// Joins facts that each stand alone.
pub fn facts(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().collect::<Vec<_>>().join(" · ")
}

/// Tiles of more than six digits are shortened in binary steps: 2^20 is `1M` and 2^37 is `128G`.
pub fn tile_label(tile: Tile) -> String {
    match tile.exponent() {
        0..20 => tile.to_string(),
        _ => short_tile_label(tile),
    }
}

pub fn short_tile_label(tile: Tile) -> String {
    format!("{}{}", 1 << (tile.exponent() % 10), ["", "K", "M", "G", "T", "P", "E"][usize::from(tile.exponent() / 10)])
}

pub fn tile_or_dash(tile: Option<Tile>) -> String {
    tile.map_or(NOTHING.to_owned(), tile_label)
}

pub fn habit(habit: Habit) -> String {
    named("habit", habit.key())
}

pub fn focus(focus: Focus) -> String {
    takeaway(focus.habits()[0])
}

/// Titles a mistake by the tile that it missed, if that is as large as any on the board, or else by what went wrong.
pub fn comparison_title(comparison: &Comparison) -> String {
    let (line, reason) = (&comparison.better, comparison.explanation.reason);
    match (comparison.outcome, reason) {
        (Some(Consequence::Makes(tile)), _) if reason == Reason::Other || Some(tile) >= line.start().biggest_tile() => {
            near_title(&line.start(), tile, line.turns().len())
        }
        (Some(Consequence::Ends { .. } | Consequence::WinsRoom(_)), Reason::Other) => say!("moment-crowded"),
        (Some(Consequence::LosesCorner { tile, .. }), Reason::Other) if !holds_corner(&line.start()) => {
            say!("moment-stayed-out", tile)
        }
        (Some(Consequence::LosesCorner { .. }), Reason::Other) => say!("moment-forced-out"),
        (Some(Consequence::Frees { small, .. }), Reason::Other) => say!("moment-buried-tile", small),
        _ => moment_title(reason),
    }
}

fn near_title(board: &Board, tile: Tile, moves: usize) -> String {
    if board.exponents().contains(&tile.exponent()) {
        say!("moment-near-another", tile, moves)
    } else {
        say!("moment-near", tile, moves)
    }
}

pub fn moment_title(reason: Reason) -> String {
    match reason {
        Reason::LeftCorner(tile) => say!("moment-left-corner", tile),
        Reason::StayedOut(tile) => say!("moment-stayed-out", tile),
        Reason::Strayed(tile) => say!("moment-strayed", tile),
        Reason::ForcedOut { .. } => say!("moment-forced-out"),
        Reason::OpenedEdge { .. } => say!("moment-opened-edge"),
        Reason::BrokeChain(tile) | Reason::Unlinked(tile) => say!("moment-broke-chain", tile),
        Reason::BuriedTile { small, .. } => say!("moment-buried-tile", small),
        Reason::ScatteredCopies(tile) => say!("moment-scattered-copies", tile),
        Reason::GreedyMerge(_) => say!("moment-greedy-merge"),
        Reason::MissedMerge(_) => say!("moment-missed-merge"),
        Reason::Crowded { .. } => say!("moment-crowded"),
        Reason::RiskedLosing(_) => say!("moment-risked-losing"),
        Reason::Other => say!("moment-other"),
    }
}

pub fn kind(kind: GameKind) -> String {
    match kind {
        GameKind::Ordinary => say!("kind-ordinary"),
        GameKind::Assisted => say!("kind-assisted"),
        GameKind::Practice => say!("kind-practice"),
        GameKind::Imported => say!("kind-imported"),
        GameKind::Claimed => say!("kind-claimed"),
    }
}

pub fn mode(mode: Mode) -> String {
    match mode {
        Mode::Classic => say!("mode-classic"),
        Mode::Relaxed => say!("mode-relaxed"),
        Mode::Guided => say!("mode-guided"),
        Mode::Daily => say!("mode-daily"),
        Mode::Sprint => say!("mode-sprint"),
        Mode::Practice => say!("kind-practice"),
    }
}

/// A game's mode, and how it counts if that isn't the usual way. Other games are of no mode.
pub fn mode_and_kind(mode: String, of_kind: GameKind) -> String {
    match of_kind {
        GameKind::Ordinary => mode,
        GameKind::Assisted => facts([mode, kind(of_kind)]),
        GameKind::Practice | GameKind::Imported | GameKind::Claimed => kind(of_kind),
    }
}

/// The window's own agents have the names that its menu gives them.
pub fn agent(name: &str) -> String {
    match name {
        "engine" => say!("agent-engine"),
        "steady" => say!("judge-steady"),
        "expectimax" => say!("agent-expectimax"),
        "heuristic" => say!("agent-heuristic"),
        "random" => say!("agent-random"),
        _ => name.to_owned(),
    }
}

/// An agent's name, shortened to fit a table's cell or a button.
pub fn short_agent(name: &str) -> String {
    const LONGEST: usize = 16;
    match name.chars().nth(LONGEST) {
        Some(_) => name.chars().take(LONGEST - 1).chain(['…']).collect(),
        None => agent(name),
    }
}

pub fn mode_about(mode: Mode, shape: Shape) -> String {
    match mode {
        Mode::Classic => say!("about-classic", goal = shape.goal()),
        Mode::Relaxed => say!("about-relaxed"),
        Mode::Guided => say!("about-guided"),
        Mode::Daily => say!("about-daily"),
        Mode::Sprint => say!("about-sprint"),
        Mode::Practice => say!("about-practice"),
    }
}

/// A few words on whom a board suits, such as "For experts".
pub fn suits(shape: Shape) -> String {
    named("suits", shape.key())
}

/// The name of the tab that an activity is under.
pub fn tab(activity: Activity) -> String {
    match activity {
        Activity::Play | Activity::Choose => say!("tab-play"),
        Activity::Records => say!("tab-records"),
        Activity::History | Activity::Replay => say!("tab-history"),
        Activity::Analyse => say!("tab-analyse"),
        Activity::Learn | Activity::Exercise => say!("tab-learn"),
        Activity::Help => say!("tab-help"),
        Activity::Settings => say!("tab-settings"),
    }
}

#[cfg(test)]
mod tests {
    use rules::testing::board;

    use super::*;

    #[test]
    fn a_tile_that_the_board_has_is_another() {
        assert_eq!(
            [9, 10].map(|exponent| near_title(&board("0000 0000 0077 0089"), Tile::from_exponent(exponent), 3)),
            ["You were 3 moves from another 512", "You were 3 moves from 1024"]
        );
    }

    #[test]
    fn large_tiles_are_shortened() {
        assert_eq!(
            [17, 19, 20, 29, 37, 47].map(|exponent| tile_label(Tile::from_exponent(exponent))),
            ["131072", "524288", "1M", "512M", "128G", "128T"]
        );
    }
}
