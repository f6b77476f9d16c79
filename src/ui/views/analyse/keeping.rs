//! Taking an analysis away: to the clipboard, or into the list of kept positions.

use egui::{ScrollArea, Ui, ViewportCommand};
use formats::{analysis, position};
use rules::GameTree;

use crate::session::{AnalysisCommand, Job};
use crate::ui::page::{Page, Request};
use crate::ui::prompt::Prompt;
use crate::ui::tokens::{height, width};
use crate::ui::widgets::{Button, Cut, grid, inside, popup, row};
use crate::ui::words::{self, DateStyle, say};

/// `copying` is the worker that writes the text for the clipboard, since an analysis may be long.
pub fn show(ui: &mut Ui, copying: &mut Option<Job<String>>, page: Page) {
    let (tree, kept) = (page.session.analysis().tree(), page.session.play().learning().kept.newest_first());
    let cells = grid(ui, 4, if ui.available_width() < width::NARROW_VIEW { 2 } else { 4 }, height::CONTROL);
    let [copy, paste, keep, list] = std::array::from_fn(|index| cells[index]);
    popup(ui, copy, Button::new(say!("analyse-copy")), width::NARROW_PANEL, |ui| {
        let mut offer = |name, is_possible, write: fn(&GameTree) -> String| {
            Button::new(name).enabled(is_possible).in_row(ui).then_some(write)
        };
        let ways = [
            offer(say!("position"), true, |tree| position::write(tree.board())),
            offer(say!("analyse-copy-line"), tree.size() > 0, analysis::write_line),
            offer(say!("analyse-copy-all"), tree.size() > 0, analysis::write),
        ];
        let Some(write) = ways.into_iter().flatten().next() else { return false };
        let tree = tree.clone();
        *copying = Some(Job::once(page.session.waker(), move |_| write(&tree)));
        true
    });
    if let Some(text) = copying.as_mut().and_then(Job::next_answer) {
        ui.ctx().copy_text(text);
        page.request(Request::Tell(say!("analyse-copied")));
    }
    if Button::new(say!("paste")).at(ui, paste) {
        ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
    }
    let has_tiles = tree.board().biggest_tile().is_some();
    if Button::new(say!("analyse-keep")).enabled(has_tiles).at(ui, keep) {
        let unused = (kept.len() + 1..).map(|number| say!("kept-name", number));
        let name = unused.into_iter().find(|name| page.session.play().learning().kept.named(name).is_none());
        page.ask(Prompt::Keep(name.unwrap_or_default()));
    }
    let button = Button::new(say!("analyse-kept", count = kept.len())).key("kept").enabled(!kept.is_empty());
    popup(ui, list, button, width::GROUP, |ui| {
        let rows = ScrollArea::vertical().max_height(7.0 * height::CONTROL).show(ui, |ui| {
            let mut is_done = false;
            for &(id, kept) in &kept {
                let mut name = row(ui, height::COMPACT);
                let discard = name.take_right(height::COMPACT);
                let open = Button::new(&kept.name).tip(words::date(kept.date, DateStyle::DayAndTime));
                let spoken = say!("labelled", label = say!("delete"), value = kept.name.as_str());
                let remove = Button::new("×").bare().spoken(spoken);
                let [opens, removes] =
                    inside(ui, &format!("{id:?}"), name, |ui| [open.at(ui, name), remove.at(ui, discard)]);
                if opens {
                    page.send(AnalysisCommand::OpenKept(id));
                } else if removes {
                    page.ask(Prompt::Discard(id, kept.name.clone()));
                }
                is_done |= opens || removes;
            }
            is_done
        });
        rows.inner
    });
}
