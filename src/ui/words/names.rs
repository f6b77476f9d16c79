//! What the game's own things are called.

use rules::{Mode, PerDirection, Shape, Tile};
use store::{GameKind, Gist, Summary};

use super::{NOTHING, named, say};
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

/// One line about a reviewed game, and whether it is praise.
pub fn gist(game: &Summary) -> Option<(String, bool)> {
    Some(gist_of(game.review.as_ref()?.gist?, game.moves))
}

/// A corner that was held for four moves in five earns praise.
pub fn gist_of(gist: Gist, moves: usize) -> (String, bool) {
    match gist {
        Gist::Held(held) => (say!("gist-held", held, moves), held >= moves - moves / 5),
        Gist::Lost(index) => (say!("gist-lost", number = index.saturating_add(1)), false),
        Gist::NeverHeld => (say!("story-no-corner"), false),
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
    use super::*;

    #[test]
    fn large_tiles_are_shortened() {
        assert_eq!(
            [17, 19, 20, 29, 37, 47].map(|exponent| tile_label(Tile::from_exponent(exponent))),
            ["131072", "524288", "1M", "512M", "128G", "128T"]
        );
    }
}
