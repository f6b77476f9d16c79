//! Calling imported games one's own.

use rules::Shape;
use rules::testing::random_game;
use store::{AgentName, GameKind, SavedGame, game_file};

use super::*;
use crate::session::{Command, LibraryCommand};
use crate::ui::words::say;

pub(super) fn imported(seed: u64) -> SavedGame {
    SavedGame::new(random_game(Shape::Four, seed, 3), seed, GameKind::Imported)
}

fn claimed(session: &Session) -> usize {
    let games = session.library().listing().into_iter().flat_map(|listing| &listing.games);
    games.filter(|game| game.kind == GameKind::Claimed).count()
}

#[test]
fn imported_games_are_claimed_together_at_any_time_and_the_latest_by_themselves() {
    let (mut window, folder) = (Window::new(USUAL, "1100 0000 0000 0000"), tempfile::tempdir().unwrap());
    (0..3).for_each(|seed| window.session().add_past_game(&imported(seed)));
    window.session().add_past_game(&SavedGame { agent: Some(AgentName::new("random")), ..imported(3) });
    (4..6).for_each(|seed| game_file::write(&folder.path().join(format!("{seed}.ron")), &imported(seed)).unwrap());
    window.session().apply(LibraryCommand::Import(vec![folder.path().to_owned()]));
    for (offer, claimed_then) in [("Imported: 2 games", 2), ("Imported: 3 games", 5)] {
        window.wait_until(|session| session.activity() == Activity::History);
        ["Play", "History"].into_iter().for_each(|tab| window.click(tab));
        window.wait_for(offer);
        window.click("These games are mine");
        window.wait_until(|session| claimed(session) == claimed_then && session.claims().progress().is_none());
    }
    window.settle();
    assert!(!window.shows("are mine") && !window.shows("is mine"));
}

#[test]
fn the_banner_of_an_import_leaves_the_offer_in_reach() {
    let (mut window, folder) = (Window::new(USUAL, "1100 0000 0000 0000"), tempfile::tempdir().unwrap());
    (0..2).for_each(|seed| game_file::write(&folder.path().join(format!("{seed}.ron")), &imported(seed)).unwrap());
    window.session().apply(LibraryCommand::Import(vec![folder.path().to_owned()]));
    window.wait_for("These games are mine");
    window.settle();
    let [banner, offer] = ["Dismiss", "These games are mine"].map(|label| window.harness.get_by_label(label).rect());
    assert!(banner.bottom() < offer.top(), "{banner} covers {offer}");
}

#[test]
fn the_reviews_of_claimed_games_can_be_stopped() {
    let mut window = Window::new(SMALLEST, "1100 0000 0000 0000");
    (0..60).for_each(|seed| window.session().add_past_game(&imported(seed)));
    window.session().apply(Command::Open(Activity::History));
    for button in [say!("claim-many"), say!("analyse-stop")] {
        window.wait_for(&button);
        window.click(&button);
    }
    assert_eq!(window.session().claims().progress(), None);
}
