//! Each size's records, with plots of its ordinary games.

use std::collections::BTreeMap;

use egui::{Align2, Rect, Ui};

use super::plots;
use crate::rules::{Mode, Shape};
use crate::store::{GameKind, Listing, Records};
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::prompt::Prompt;
use crate::ui::theme::{CONTROL_HEIGHT, regular, semibold};
use crate::ui::widgets::{
    Button, card, column, columns, describe, fitted, heading, note, row, scrolling, segmented, side_by_side, stat,
};
use crate::ui::words::{self, say};

#[derive(Default)]
pub struct RecordsView {
    pub size: Shape,
}

impl RecordsView {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, page: Page) {
        scrolling(ui, "page", column(rect, 960.0), |ui| {
            let choices = row(ui, CONTROL_HEIGHT);
            segmented(ui, choices, &say!("board"), &mut self.size, Shape::PLAYABLE.map(|size| (size, size)));
            let records = page.session.play().records(self.size, Mode::Classic);
            figures(ui, records);
            ui.add_space(6.0);
            let can_reset = *records != Records::default() && !page.session.play().is_guest();
            side_by_side(ui, |ui, half| match half {
                0 => games(ui, page.session.library().listing(), self.size),
                _ => {
                    milestones(ui, records);
                    let rect = row(ui, CONTROL_HEIGHT);
                    if can_reset && Button::new(say!("records-reset")).at(ui, rect) {
                        page.ask(Prompt::ResetRecords(self.size));
                    }
                }
            });
        });
    }
}

fn figures(ui: &mut Ui, records: &Records) {
    const HEIGHT: f32 = 64.0;
    let cells: Vec<Rect> = if ui.available_width() >= 600.0 {
        columns::<4>(row(ui, HEIGHT)).into()
    } else {
        [columns::<2>(row(ui, HEIGHT)), columns(row(ui, HEIGHT))].concat()
    };
    stat(ui, cells[0], &say!("records-best"), &words::number(records.best_score));
    stat(ui, cells[1], &say!("records-biggest"), &words::tile_or_dash(records.biggest_tile));
    stat(ui, cells[2], &say!("records-games"), &words::number(records.games));
    stat(ui, cells[3], &say!("records-goals"), &words::number(records.goals));
}

fn games(ui: &mut Ui, listing: Option<&Listing>, size: Shape) {
    heading(ui, &say!("records-scores"));
    let Some(listing) = listing else { return note(ui, &say!("reading-history")) };
    let games = || listing.games.iter().filter(|game| game.shape == size && game.kind == GameKind::Ordinary);
    let scores: Vec<_> = games().map(|game| game.score).collect();
    if scores.is_empty() {
        return card(ui, "no games", |ui| note(ui, &say!("records-no-games", shape = size)));
    }
    plots::scores(ui, &scores);
    ui.add_space(6.0);
    heading(ui, &say!("records-tiles"));
    let mut counts = BTreeMap::new();
    games().filter_map(|game| game.biggest_tile).for_each(|tile| *counts.entry(tile).or_insert(0) += 1);
    plots::biggest_tiles(ui, &counts.into_iter().collect::<Vec<_>>());
}

fn milestones(ui: &mut Ui, records: &Records) {
    let palette = Palette::of(ui);
    heading(ui, &say!("records-fastest"));
    card(ui, "milestones", |ui| {
        if records.fastest.is_empty() {
            return note(ui, &say!("records-no-milestones"));
        }
        let mut line = |texts: [&str; 3], font: egui::FontId, colour| {
            let rect = row(ui, 18.0);
            for (index, (cell, text)) in columns::<3>(rect).into_iter().zip(texts).enumerate() {
                fitted(
                    ui,
                    cell,
                    if index == 0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER },
                    text,
                    font.clone(),
                    colour,
                );
            }
            describe(ui, texts[0], rect, || texts.join(", "));
        };
        line(
            [&say!("records-tile"), &say!("records-fewest-moves"), &say!("records-least-time")],
            semibold(12.0),
            palette.quiet,
        );
        for best in records.fastest.iter().rev() {
            line(
                [&best.tile.to_string(), &words::number(best.moves), &words::duration(best.millis)],
                regular(14.0),
                palette.text,
            );
        }
    });
}
