//! The list of moves: the line that the cursor is on, and under it the variations that leave it.

use egui::Ui;
use formats::analysis::square_name;
use rules::Move;

use crate::session::{Analysis, AnalysisCommand, Listing, Variation};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::semibold;
use crate::ui::tokens::{height, space, stroke, text};
use crate::ui::widgets::{Button, Cut, Text, card, inside, note, row, text_width};
use crate::ui::words::{self, ARROWS, say};

/// A button, or dots where a line goes on unlisted.
type Item = Option<(String, Button, AnalysisCommand)>;

pub fn show(ui: &mut Ui, page: Page) {
    let analysis = page.session.analysis();
    let tree = analysis.tree();
    if tree.size() == 0 {
        return note(ui, &say!("analyse-following"));
    }
    let Listing { line, goes_on, variations } = Listing::around_cursor(tree);
    card(ui, "moves", |ui| {
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        let text = say!("replay-start");
        let start = Button::new(&text).primary(tree.moves() == 0).chosen(tree.moves() == 0);
        let start = Some((text, start, AnalysisCommand::GoTo(tree.start(), 0)));
        let gap = line.first().filter(|first| first.number > 1).map(|_| None);
        let moves = line.iter().map(|one| item(one, AnalysisCommand::GoTo(one.to, 0), analysis));
        flow(ui, "line", false, [start].into_iter().chain(gap).chain(moves).chain(goes_on.then_some(None)), page);
        for (number, Variation { moves, goes_on }) in variations.iter().enumerate() {
            let items =
                moves.iter().enumerate().map(|(on, one)| item(one, AnalysisCommand::GoTo(moves[0].to, on), analysis));
            flow(ui, &format!("variation {number}"), true, items.chain(goes_on.then_some(None)), page);
        }
    });
}

fn item(&Move { number, turn, to, .. }: &Move, command: AnalysisCommand, analysis: &Analysis) -> Item {
    let chance = analysis.chance_of(&turn).map(words::chance);
    let text = format!("{} {} {}", words::number(number), ARROWS[turn.direction], chance.as_deref().unwrap_or(""));
    let square = square_name(turn.before.shape(), turn.spawn.square());
    let slide = say!("labelled", label = say!("review-move", number), value = words::direction(turn.direction));
    let spoken =
        words::facts([slide, say!("analyse-tile-on", tile = turn.spawn.tile(), square)].into_iter().chain(chance));
    let is_last = analysis.tree().move_to(analysis.tree().cursor()).is_some_and(|last| last.to == to);
    let button = Button::new(text.trim_end()).spoken(&spoken).tip(spoken).primary(is_last).chosen(is_last);
    Some((text, button, command))
}

/// Sets the items from left to right, in as many rows as it takes. A variation is indented, and starts with a hook.
fn flow(ui: &mut Ui, name: &str, is_variation: bool, items: impl Iterator<Item = Item>, page: Page) {
    let (indent, mut free) = (if is_variation { height::ROW } else { 0.0 }, row(ui, height::ROW));
    let hook = free.cut_left(indent).inset(space::GAP, space::TIGHT);
    if is_variation {
        let corners = vec![hook.left_top(), hook.left_center(), hook.right_center()];
        ui.painter().line(corners, (stroke::THIN, Palette::of(ui).quiet));
    }
    for (index, item) in items.enumerate() {
        let text = item.as_ref().map_or("…", |(text, ..)| text);
        let width = text_width(ui, text, semibold(text::SMALL)) + space::PAD;
        if width > free.width() {
            free = row(ui, height::ROW);
            free.cut_left(indent);
        }
        let cell = free.cut_left(width + space::TIGHT).cut_left(width);
        match item {
            Some((_, button, command)) => {
                if inside(ui, &format!("{name} {index}"), cell, |ui| button.key("move").size(text::SMALL).at(ui, cell))
                {
                    page.send(command);
                }
            }
            None => _ = Text::small("…").quiet().centred().at(ui, cell),
        }
    }
}
