//! Autoplay's controls: start, pause and step, who plays, how fast, and how far.

use egui::{Rect, Ui};
use rules::{Board, Tile};
use store::{Autoplayer, Pace, Settings};

use crate::session::{Assist, Command, PlayCommand};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::tokens::{height, space, width};
use crate::ui::widgets::{Button, Cut, button_row, menu, split};
use crate::ui::words::{self, say};

/// How many of the next tiles are offered as places to stop.
const STOPS: u8 = 11;

/// Returns whether the controls stay open.
pub fn show(ui: &Ui, mut rect: Rect, page: Page) -> bool {
    let is_panel = rect.width() <= width::PANEL;
    let height = ((rect.height() + space::GAP) / if is_panel { 3.0 } else { 2.0 } - space::GAP).min(height::TALL);
    let cells = match rect.take_bottom(height) {
        last if is_panel => [split(rect.take_bottom(height), &[1.3, 1.0]), vec![last]].concat(),
        last => split(last, &[1.2, 0.9, 1.3]),
    };
    let can_assist = page.session.may(Assist::Autoplay);
    let text = if page.session.playing().is_autoplaying() { say!("autoplay-pause") } else { say!("autoplay-start") };
    let start = Button::new(text).key("start").tip(page.keys(Action::PlayOrPause)).primary(true);
    let step = Button::new(say!("autoplay-step")).tip(page.keys(Action::Step));
    let buttons = [
        (start.enabled(can_assist), PlayCommand::ToggleAutoplay),
        (step.enabled(can_assist), PlayCommand::Assist(Assist::Step)),
        (Button::new(say!("close")).bare(), PlayCommand::PauseAutoplay),
    ];
    let command = button_row(ui, rect.cut_bottom(height), buttons);
    page.send_any(command);
    page.edit_settings(|settings| {
        player(ui, cells[0], &mut settings.agent, page);
        choices(ui, &cells, settings, page.session.play().current().game.board());
    });
    command != Some(PlayCommand::PauseAutoplay)
}

#[derive(Clone, Copy, PartialEq)]
enum Player {
    Own,
    BuiltIn(Autoplayer),
}

fn player(ui: &Ui, rect: Rect, agent: &mut Autoplayer, page: Page) {
    let agents = [
        Autoplayer::Engine,
        Autoplayer::DeepEngine,
        Autoplayer::Steady,
        Autoplayer::Expectimax,
        Autoplayer::Heuristic,
        Autoplayer::Random,
    ];
    let program = page.session.playing().own_program();
    let own = program.map(|program| (Player::Own, words::short_agent(program.name.as_str())));
    let players =
        Vec::from_iter(own.into_iter().chain(agents.map(|agent| (Player::BuiltIn(agent), agent_name(agent)))));
    let was_own = program.is_some_and(|program| program.is_chosen);
    let mut chosen = if was_own { Player::Own } else { Player::BuiltIn(*agent) };
    let name = if was_own { players[0].1.clone() } else { agent_name(*agent) };
    menu(ui, rect, Button::new(name).key("agent"), &say!("autoplay-player"), &mut chosen, &players);
    if let Player::BuiltIn(built_in) = chosen {
        *agent = built_in;
    }
    if (chosen == Player::Own) != was_own {
        page.send(Command::ChooseProgram(!was_own));
    }
}

fn choices(ui: &Ui, cells: &[Rect], settings: &mut Settings, board: &Board) {
    let (button, paces) = (Button::new(pace_name(settings.pace)), Pace::ALL.map(|pace| (pace, pace_name(pace))));
    menu(ui, cells[1], button.key("pace"), &say!("autoplay-pace"), &mut settings.pace, &paces);

    let first = board.top_exponent().max(4) + 1;
    let reachable =
        (first..first + STOPS).filter(|&exponent| usize::from(exponent) <= board.shape().square_count() + 1);
    let stops = reachable.map(Tile::from_exponent).map(|tile| (Some(tile), words::tile_label(tile)));
    let stops: Vec<_> = [(None, say!("autoplay-never"))].into_iter().chain(stops).collect();
    let text = match settings.autoplay_until.filter(|&tile| Some(tile) > board.biggest_tile()) {
        Some(tile) => say!("autoplay-until", tile = words::tile_label(tile)),
        None => say!("autoplay-to-the-end"),
    };
    menu(ui, cells[2], Button::new(text).key("stop"), &say!("autoplay-stop"), &mut settings.autoplay_until, &stops);
}

fn agent_name(agent: Autoplayer) -> String {
    match agent {
        Autoplayer::Engine => say!("agent-engine"),
        Autoplayer::DeepEngine => say!("agent-deep-engine"),
        Autoplayer::Steady => say!("judge-steady"),
        Autoplayer::Expectimax => say!("agent-expectimax"),
        Autoplayer::Heuristic => say!("agent-heuristic"),
        Autoplayer::Random => say!("agent-random"),
    }
}

fn pace_name(pace: Pace) -> String {
    pace.moves_per_second().map_or_else(|| say!("autoplay-flat-out"), |rate| say!("autoplay-speed", rate))
}
