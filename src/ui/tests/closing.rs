//! Closing the window.

use egui::{ViewportCommand, ViewportEvent, ViewportId};

use super::*;

impl Window {
    fn sent(&self, command: &ViewportCommand) -> bool {
        self.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(command)
    }

    fn ask_to_close(&mut self) {
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
        self.harness.step();
        assert!(self.sent(&ViewportCommand::CancelClose));
    }

    fn wait_until_closed(&mut self) {
        eventually(|| {
            self.harness.step();
            self.sent(&ViewportCommand::Close)
        });
    }
}

#[test]
fn a_window_closes_with_every_move_saved_even_one_in_its_last_frame() {
    let mut window = Window::new(USUAL, "110 000 000");
    window.session().make_moves(2);
    let legal = window.session().game().board().slides().present().next().unwrap().0;
    let key = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft][legal as usize];
    let modifiers = Modifiers::NONE;
    window.harness.input_mut().events.push(egui::Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    });
    window.ask_to_close();
    window.wait_until_closed();
    let folders = window.session().library().folders().clone();
    *window.harness.state_mut() = None;
    let state = store::State::load(&folders).state;
    assert_eq!(state[state.slot_in_play()].game.as_ref().unwrap().game.moves(), 3);
}

#[test]
fn a_window_that_cannot_save_asks_before_it_closes() {
    let mut window = Window::new(SMALLEST, "110 000 000");
    let history = window.session().library().folders().data.join("history");
    std::fs::write(history, "in the way").unwrap();
    window.session().make_moves(10_000);
    for answer in ["Stay open", "Close and lose them"] {
        window.ask_to_close();
        window.wait_for("Save elsewhere…");
        window.click(answer);
        assert_eq!(window.session().closing().is_none(), answer == "Stay open");
    }
    window.wait_until_closed();
}
