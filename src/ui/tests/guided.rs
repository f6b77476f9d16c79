//! The guided game, from its offer to its win.

use rules::testing::board;
use rules::{Direction, Game, Mode};

use super::states::Look;
use super::*;
use crate::session::tests::PROMISING;
use crate::session::{Command, GuideCommand};

impl Window {
    fn guide_from(&mut self, position: &str) -> &mut Self {
        self.session().guide_from(Game::from_position(board(position)));
        self.settle();
        self
    }
}

pub fn tour(look: Look) {
    let mut window = Window::new(USUAL, "1100 0000 0000 0000");
    look("start", window.guide_from("0000 0000 1100 0000"));
    look("example", window.after(GuideCommand::ShowExample));
    let taught = window.session().playing().guide().example().unwrap().taught;
    look("wrong", window.after(GuideCommand::Slide(taught.trap())));
    look("right", window.after(GuideCommand::Slide(taught.answers()[0])));
    window.after(GuideCommand::GoOn).session().follow_rules_to(8);
    look("checkpoint", &mut window);
    look("plan", window.after(GuideCommand::GoOn));
    window.session().throw_away();
    look("lost", &mut window);
    look("objection", window.guide_from(PROMISING).after(GuideCommand::Slide(Direction::Up)));
    look(
        "win",
        window.after(Command::Back).guide_from("1000 2100 5432 aa76").after(GuideCommand::Slide(Direction::Left)),
    );
    look("records", window.after(Command::Open(Activity::Records)));
}

#[test]
fn a_new_player_is_offered_the_guided_game_whose_win_leads_on_to_classic() {
    let mut window = Window::new(USUAL, "1100 0000 0000 0000");
    window.click("Guide me to 2048");
    assert!(window.shows("Next checkpoint: 128") && window.shows("Keep the corner"));
    window.press(Modifiers::NONE, Key::Enter);
    assert!(window.shows("An example, not your game"));
    window.press(Modifiers::NONE, Key::Escape);
    assert!(window.shows("Home corner") && window.shows("Back to Classic"));

    window.guide_from("1000 2100 5432 aa76").press(Modifiers::NONE, Key::ArrowUp);
    assert!(window.shows("Take it back?"));
    window.press(Modifiers::NONE, Key::Enter);
    assert!(window.shows("Your first 2048") && window.shows("Fewest take-backs: 1"));
    window.press(Modifiers::NONE, Key::Enter);
    assert_eq!(window.session().play().mode(), Mode::Classic);
}
