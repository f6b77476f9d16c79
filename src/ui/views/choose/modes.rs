//! A card for each mode, with its record on the chosen board.

use egui::{Align2, Rect, Ui};
use rules::{Mode, Shape};

use super::Choice;
use crate::session::{Command, sprint_targets};
use crate::ui::page::Page;
use crate::ui::theme::regular;
use crate::ui::tokens::{space, text, width};
use crate::ui::views::records;
use crate::ui::widgets::{Button, Cut, Text, fits, lines, menu, option_card, row};
use crate::ui::words::{self, say};

pub fn show(ui: &mut Ui, height: f32, choice: &mut Choice, page: Page) {
    for mode in Mode::ALL {
        let offered = Choice { shape: mode.rules().only_shape.unwrap_or(choice.shape), mode };
        let (name, about) = (words::mode(mode), words::mode_about(mode, offered.shape));
        let in_play = offered.unfinished(page).map(|saved| say!("in-play", points = saved.game.score()));
        let figures = words::facts(in_play.into_iter().chain(records::in_brief(offered.shape, mode, page)));
        let rect = row(ui, height);
        let spoken = say!("labelled", label = name, value = format!("{about}. {figures}").trim_end());
        if option_card(ui, rect, mode.rules().key, &spoken, mode == choice.mode) {
            *choice = offered;
        }
        let mut words = rect.inset(space::PAD, space::TIGHT);
        let has_target = mode == choice.mode && mode == Mode::Sprint;
        if has_target {
            target(ui, words.take_right(width::MENU).inset_y(space::HAIR), offered.shape, page);
        }
        let [upper, lower] = lines(words);
        let name = Text::body(&name).semibold().align(Align2::LEFT_BOTTOM).at(ui, upper);
        // Beside the target there is room for one line: the record, once there is one.
        let (beside, below) = if has_target && !figures.is_empty() { ("", &figures) } else { (&figures[..], &about) };
        let right = upper.with_min_x(name.right() + space::GAP);
        Text::small(beside).quiet().align(Align2::RIGHT_BOTTOM).at(ui, right);
        if !has_target || fits(ui, lower.width(), below, regular(text::SMALL)) {
            Text::small(below).quiet().align(Align2::LEFT_TOP).at(ui, lower);
        }
    }
}

fn target(ui: &Ui, rect: Rect, shape: Shape, page: Page) {
    let (name, before) = (say!("sprint-target"), page.session.play().sprint_target(shape));
    let (mut target, targets) = (before, Vec::from_iter(sprint_targets(shape).map(|tile| (tile, tile.to_string()))));
    let button = Button::new(say!("labelled", label = name, value = target)).key("target").raised();
    menu(ui, rect, button, &name, &mut target, &targets);
    if target != before {
        page.send(Command::SetSprintTarget(shape, target));
    }
}
