//! The review by stage, the analysis board's variations and the trainer.

use egui::{Event, PointerButton, Pos2};
use rules::Direction;
use rules::testing::board;

use super::*;
use crate::session::tests::engine_game;
use crate::session::{AnalysisCommand, Command};

/// It passes from a stage with three large tiles to one with four.
pub(super) const STAGES: &str = "0000 4322 5678 edc9";

impl Window {
    fn open_stages(&mut self, game: &str) {
        self.session().apply(Command::Paste(game.to_owned()));
        self.wait_until(|session| session.review().is_some_and(|review| !review.is_running()));
        self.settle();
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)] {
            self.harness.event(event);
            self.settle();
        }
    }
}

#[test]
fn a_stage_is_chosen_zoomed_by_dragging_and_trained() {
    let mut window = Window::new(WIDE, "1100 0000 0000 0000");
    window.open_stages(&engine_game(STAGES, Direction::Left, 100));
    let last = window.session().review().unwrap().stages()[1].part.moves.clone();
    assert_eq!(window.session().replay().unwrap().shown_moves(), last);
    window.click("Whole game");
    let graph = window.harness.get_by_role(egui::accesskit::Role::Image).rect();
    window.drag(graph.center(), graph.right_center());
    let shown = window.session().replay().unwrap().shown_moves();
    assert!((40..55).contains(&shown.start) && shown.end == 100, "{shown:?}");

    window.click_starting("Easy stages: 1");
    window.click_starting("Stage: 16384 + 8192 + 4096 ·");
    window.click("Train this stage");
    assert_eq!(window.session().learn().exercise().unwrap().tree().board(), &board(STAGES));
}

#[test]
fn a_variation_is_listed_visited_and_kept() {
    let mut window = Window::new(WIDE, "1100 0000 0000 0000");
    window.session().apply(AnalysisCommand::SetBoard(board("0000 0340 0560 0000")));
    window.press(Modifiers::NONE, Key::ArrowLeft);
    window.wait_for("new 4 on d4: ");
    window.click("Row 4, column 4: empty");
    window.click("Start");
    [Key::ArrowUp, Key::Enter].into_iter().for_each(|key| window.press(Modifiers::NONE, key));
    window.click_starting("Move 1: left · new 2 on d4");
    assert_eq!(window.session().analysis().board(), &board("0000 3400 5600 0001"));

    window.unfold();
    window.click("Keep…");
    window.click("Save");
    window.click("My game");
    window.wait_for("Kept: 1");
    window.click("Kept: 1");
    window.click("Position 1");
    assert!(window.shows("Move 1: up") && window.shows("Move 1: left"));

    window.click("Keep…");
    window.harness.event(egui::Event::Text("Fork".to_owned()));
    window.settle();
    window.click("Save");
    window.wait_until(|session| session.play().learning().kept.named("Fork").is_some());

    window.click("Copy");
    window.harness.get_by_label("All variations").click_accesskit();
    let copy = egui::OutputCommand::CopyText(formats::analysis::write(window.session().analysis().tree()));
    eventually(|| {
        window.harness.step();
        window.harness.output().platform_output.commands.contains(&copy)
    });
}
