//! What there is to do today: the focus, the puzzles that are due or a lesson, and the Daily.

use coach::{Rule, Taught};
use egui::{Align2, Ui, vec2};
use rules::{Mode, Shape};
use store::{Day, DayResult, Medal};

use crate::session::{Command, LearnCommand, PlayCommand, Session, Shelf};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::theme::{regular, semibold};
use crate::ui::tokens::{height, space, text, width};
use crate::ui::views::{calendar, medal};
use crate::ui::widgets::{Button, card_at, describe, heading, row};
use crate::ui::words::{self, DateStyle, say};

struct Task {
    title: String,
    detail: String,
    action: Option<(String, Command)>,
}

/// What Enter does: the puzzles if some are due, and otherwise a game.
pub fn main_command(session: &Session) -> Command {
    if session.progress().puzzles().due() > 0 {
        LearnCommand::StartPuzzles.into()
    } else {
        session.play().way_into(Mode::Classic).into()
    }
}

pub fn show(ui: &mut Ui, page: Page) {
    heading(ui, &say!("path-today"));
    let main = main_command(page.session);
    if let Some(task) = guided(page.session) {
        task.show(ui, "guided", &main, page);
    }
    let session = page.session;
    let tasks = [("focus", focus(session)), ("practice", Some(practice(session))), ("daily", Some(daily(page)))];
    for (key, task) in tasks.into_iter().filter_map(|(key, task)| Some((key, task?))) {
        task.show(ui, key, &main, page);
    }
}

/// A player who is beyond the rules has no focus.
fn focus(session: &Session) -> Option<Task> {
    let (title, detail) = match session.progress().present_focus() {
        _ if session.progress().is_beyond_the_rules() => return None,
        Some(run) => (say!("focus-reminder", focus = words::rule_name(run.rule)), words::rule_statement(run.rule)),
        None => (say!("focus-none"), say!("focus-none-text")),
    };
    Some(Task { title, detail, action: Some((say!("path-play"), session.play().way_into(Mode::Classic).into())) })
}

/// Offers the puzzles that are due, or else a lesson that is still to do: the focus's own, if that is one.
fn practice(session: &Session) -> Task {
    let (progress, start) = (session.progress(), |command: LearnCommand| Some((say!("puzzles-start"), command.into())));
    let puzzles = progress.puzzles();
    if puzzles.due() > 0 {
        let detail = match puzzles.commonest_rule().filter(|&(_, count)| count > 1 && !progress.is_beyond_the_rules()) {
            Some((rule, _)) => say!("puzzles-commonest", habit = words::rule_name(rule)),
            None => say!("puzzles-source"),
        };
        let title = say!("puzzles-due", puzzles = puzzles.due());
        return Task { title, detail, action: start(LearnCommand::StartPuzzles) };
    }
    if progress.is_beyond_the_rules() {
        let action = start(LearnCommand::Open(Shelf::Endgames));
        return Task { title: say!("learn-endgames"), detail: say!("learn-endgames-text"), action };
    }
    let mut rules = progress.present_focus().map(|run| run.rule).into_iter().chain(Rule::ALL);
    if let Some(rule) = rules.find(|&rule| progress.solved_in(rule) < Taught::LESSON) {
        let action = start(LearnCommand::Open(Shelf::Rule(rule)));
        return Task { title: words::rule_heading(rule), detail: say!("path-lesson"), action };
    }
    let later = match puzzles.next_due {
        Some(due) => say!("puzzles-next-due", date = words::date(due, DateStyle::Day)),
        None => say!("puzzles-none-text"),
    };
    let learnt = (puzzles.learnt > 0).then(|| say!("puzzles-learnt", puzzles = puzzles.learnt));
    Task { title: say!("puzzles-none-due"), detail: words::sentences([Some(later), learnt]), action: None }
}

/// The guided game is for a player who has yet to make 2048.
fn guided(session: &Session) -> Option<Task> {
    let (play, goal) = (session.play(), Some(Shape::Four.goal()));
    let is_new = Mode::resumable().all(|mode| play.records(Shape::Four, mode).biggest_tile < goal);
    let action = Some((say!("path-play"), play.way_into(Mode::Guided).into()));
    (is_new && session.progress().ladder()?.usual_tile() < goal).then(|| Task {
        title: say!("guided-offer"),
        detail: say!("about-guided"),
        action,
    })
}

fn daily(page: Page) -> Task {
    let play = page.session.play();
    let result_of = |day: Option<Day>| play.daily_results().get(&day?).filter(|result| result.ended);
    let in_brief =
        |result: &DayResult| result.medal().map_or_else(|| words::tile_or_dash(result.biggest_tile), medal::name);
    let (today, yesterday) = (result_of(Some(play.today())), result_of(play.today().before()));
    let latest = match (today, yesterday) {
        (Some(result), _) => say!("labelled", label = say!("path-today"), value = in_brief(result)),
        (None, Some(result)) => say!("labelled", label = say!("path-yesterday"), value = in_brief(result)),
        (None, None) => {
            words::facts(Medal::ALL.map(|won| say!("medal-at", medal = medal::name(won), tile = won.tile())))
        }
    };
    let label = if today.is_some() { say!("path-result") } else { say!("path-play") };
    Task {
        title: words::mode(Mode::Daily),
        detail: words::facts([latest].into_iter().chain(calendar::streak(page))),
        action: Some((label, PlayCommand::Resume(Shape::Four, Mode::Daily).into())),
    }
}

impl Task {
    fn show(self, ui: &mut Ui, key: &'static str, main: &Command, page: Page) {
        let palette = Palette::of(ui);
        let button_width = width::BUTTON;
        let beside = space::PAD + if self.action.is_some() { button_width + space::GAP } else { 0.0 };
        let room = ui.available_width() - space::PAD - beside;
        let title = ui.painter().layout(self.title.clone(), semibold(text::BODY), palette.text, room);
        let detail = ui.painter().layout(self.detail.clone(), regular(text::SMALL), palette.quiet, room);
        let size = vec2(room, title.size().y + space::HAIR + detail.size().y);
        let rect = row(ui, (size.y + height::LINE).max(height::PICTURE));
        let inner = card_at(ui, rect);
        let text = Align2::LEFT_CENTER.align_size_within_rect(size, inner);
        ui.painter().galley(text.left_bottom() - vec2(0.0, detail.size().y), detail, palette.quiet);
        ui.painter().galley(text.min, title, palette.text);
        describe(ui, &format!("about {key}"), text, || {
            say!("heading-and-text", first = self.title, second = self.detail)
        });

        let Some((label, command)) = self.action else { return };
        let button = Button::new(&label).spoken(say!("labelled", label, value = self.title)).key(key).raised();
        let button = if command == *main { button.primary(true).tip(page.keys(Action::Accept)) } else { button };
        if button.at(ui, Align2::RIGHT_CENTER.align_size_within_rect(vec2(button_width, height::CONTROL), inner)) {
            page.send(command);
        }
    }
}
