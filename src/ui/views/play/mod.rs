//! The game in play: its name and figures, the board, and with it the buttons or a message.

mod advice;
mod autoplay;
mod card;
mod climb;
mod ending;
mod ending_card;
mod ending_notes;
mod foot;
mod guide;
mod header;
mod layout;
mod message;
mod side;
mod today;
mod tools;
mod win;

use egui::{Context, Id, Rect, Ui};
use formats::position;
use rules::{AssistRule, Mode, Tile};
use store::{AnimationSpeed, GoalAnswer};

use self::card::{Answer, Card};
use self::layout::Layout;
use super::calendar::Calendar;
use super::pad::Pad;
use super::study::Study;
use crate::session::{Assist, BoardEvent, Command, GuideCommand, PlayCommand, Pondering, Session};
use crate::ui::animation::{Animation, AnimationFrame};
use crate::ui::board::{BoardView, aspect};
use crate::ui::celebration;
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{height, space, text};
use crate::ui::widgets::{Button, Cut, inside};
use crate::ui::words::{self, say};

/// A message takes the arrows' place, so for this many seconds a click on it was meant for an arrow.
const STRAY_CLICK_SECONDS: f64 = 1.0;

/// How long the board takes to make room for an ending.
const EASING_SECONDS: f32 = 0.25;

/// For how many moves a feat is mentioned.
const NEWS_MOVES: u8 = 12;

/// The confetti of a feat that is less than a win.
const LESSER_SHOWER: u8 = 48;

#[derive(Default)]
pub struct PlayView {
    animation: Animation,
    calendar: Calendar,
    /// Autoplay's controls have taken the arrows' place.
    autoplay_open: bool,
    clicks_are_stray_until: f64,
    /// The latest feat, and the number of moves since.
    news: Option<(News, u8)>,
}

#[derive(Clone, Copy)]
enum News {
    FirstTile(Tile),
    NewBest,
}

impl PlayView {
    /// Whoever brings a program has come to see it play.
    pub fn new(session: &Session) -> Self {
        Self { autoplay_open: session.playing().own_program().is_some(), ..Self::default() }
    }

    pub fn note(&mut self, event: BoardEvent, now: f64) {
        self.animation.note(event, now);
        self.news = match (event, self.news) {
            (BoardEvent::FirstTile(tile), _) => Some((News::FirstTile(tile), 0)),
            (BoardEvent::NewBest, _) => Some((News::NewBest, 0)),
            (BoardEvent::Jumped, _) | (_, Some((_, NEWS_MOVES))) => None,
            (BoardEvent::Moved(_), Some((news, moves))) => Some((news, moves + 1)),
            (_, unchanged) => unchanged,
        };
    }

    pub fn handle(&mut self, action: Action, ctx: &Context, page: Page) {
        if action == Action::Back && guide::is_teaching(page.session) {
            return page.send(GuideCommand::GoOn);
        }
        if let Some(study) = study(page.session) {
            // The game is out of sight, so no key may change it.
            if !study.handle(action, page) && action == Action::Back {
                page.send(Command::Back);
            }
            return;
        }
        let play = page.session.play();
        page.send(match action {
            Action::Slide(direction) => PlayCommand::Slide(direction),
            Action::NewGame => PlayCommand::NewGame,
            Action::Restart => PlayCommand::Restart,
            Action::Undo => return tools::undo(page),
            Action::Redo => PlayCommand::Redo,
            Action::Hint => PlayCommand::Assist(Assist::Hint),
            Action::Step => PlayCommand::Assist(Assist::Step),
            Action::PlayOrPause => {
                self.autoplay_open = page.session.may(Assist::Autoplay);
                PlayCommand::ToggleAutoplay
            }
            Action::Accept => {
                let answers = win::answers(page.session)
                    .or_else(|| message::current(page.session).map(|card| card.answers))
                    .or_else(|| ending::current(page).map(|card| card.answers))
                    .or_else(|| advice_card(page.session).map(|card| card.answers));
                if let Some((_, answer)) = answers.into_iter().flatten().next() {
                    answer.give(ctx, page);
                }
                return;
            }
            Action::Back if win::is_shown(page.session) => PlayCommand::AnswerGoal(GoalAnswer::KeepGoing),
            Action::Back => {
                self.autoplay_open = false;
                return page.send(Command::Back);
            }
            Action::Copy => return ctx.copy_text(position::write(play.current().game.board())),
            _ => return,
        });
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, page: Page) {
        if let Some(study) = study(page.session) {
            study.show(ui, rect, 0.0, &AnimationFrame::default(), page);
            return;
        }
        let (play, mut frame) =
            (page.session.play(), self.animation.advance(ui.ctx(), page.session.settings().animation));
        // Nothing may fly over the board in a race.
        frame.celebration.take_if(|_| play.mode() == Mode::Sprint);
        if win::is_shown(page.session) {
            let answer = inside(ui, "win", rect, |ui| win::show(ui, rect, frame.triumph.unwrap_or(1.0), page));
            return self.give(answer, ui, page);
        }
        let mut layout = Layout::of(rect, aspect(play.current().game.shape()));
        let ending = ending::current(page).filter(|_| message::current(page.session).is_none());
        let is_eased = ending.is_some() && page.session.settings().animation != AnimationSpeed::Off;
        let seconds = if is_eased { EASING_SECONDS } else { 0.0 };
        let share = ui.ctx().animate_bool_with_time(Id::unique("ending"), ending.is_some(), seconds);
        if let Some(card) = &ending {
            layout.make_room_for_ending(card.wanted_height, share, rect.bottom());
            // A race's times are its result, so they stay.
            if play.race().is_none() {
                layout.give_side_to_ending(share);
            }
        }
        if let Some(progress) = frame.triumph {
            // It falls behind everything, so it hides neither a tile nor a time.
            celebration::shower(ui, rect.inset_x(-space::PAD), LESSER_SHOWER, progress, 1.0 - progress.powi(3));
        }
        header::show(ui, &layout, page, &frame);
        let answer = inside(ui, "controls", layout.ending, |ui| match ending {
            Some(card) => {
                self.autoplay_open = false;
                card.show(ui, layout.ending, layout.is_panel, frame.triumph, page)
            }
            None => self.controls(ui, &layout, page),
        });
        self.give(answer, ui, page);
        if let Some(side) = layout.side {
            side::show(ui, side, &mut self.calendar, page);
        }
        board(ui, layout.board, page, &frame);
        if play.current().game.board().is_over() {
            // It fades a little, so that it doesn't look as if it were still in play.
            ui.painter().rect_filled(layout.board, 0.0, Palette::of(ui).page.gamma_multiply(0.25 * share));
        }
    }

    fn give(&self, answer: Option<Answer>, ui: &Ui, page: Page) {
        let is_stray = ui.input(|input| input.pointer.any_click() && input.time < self.clicks_are_stray_until);
        if let Some(answer) = answer.filter(|_| !is_stray) {
            answer.give(ui.ctx(), page);
        }
    }

    /// Returns the answer that was clicked on a card.
    fn controls(&mut self, ui: &mut Ui, layout: &Layout, page: Page) -> Option<Answer> {
        let message = message::current(page.session);
        if let Some(card) = advice_card(page.session).filter(|_| message.is_none()) {
            self.autoplay_open = false;
            return card.show_advice(ui, layout.ending);
        }
        inside(ui, "tools", layout.tools, |ui| tools::show(ui, layout.tools, layout.is_panel, page));
        let may_autoplay = page.session.play().mode().rules().assists != AssistRule::Never;
        if let Some(message) = message {
            return message.show_question(ui, layout.pad());
        } else if may_autoplay && (self.autoplay_open || page.session.playing().is_autoplaying()) {
            self.autoplay_open = autoplay::show(ui, layout.pad(), page);
            return None;
        }
        match page.session.playing().hint().filter(|_| page.session.playing().shows_hint_values()) {
            Some(hint) => self.values(ui, layout.pad(), hint, page),
            None => {
                let mut rest = layout.under;
                let mut arrows = rest.take_top(height::CONTROL);
                let corner = arrows.cut_right(height::TALL - space::TIGHT);
                arrows.cut_left(if layout.is_panel { 0.0 } else { corner.width() });
                self.slide_by(ui, &Pad::new(arrows, false), None, page);
                self.autoplay_open = tools::more(ui, corner, page);
                foot::show(ui, rest, layout, self.news.map(|(news, _)| news), page);
            }
        }
        None
    }

    /// Shows the arrows with each slide's value.
    fn values(&mut self, ui: &Ui, mut rect: Rect, hint: &Pondering, page: Page) {
        let keys = rect.cut_bottom(rect.height().min(2.0 * height::TALL + space::GAP));
        let pad = Pad::new(keys, true);
        if let Some(appraisal) = hint.latest() {
            pad.caption(ui, &words::measure(appraisal), rect.height());
        }
        self.slide_by(ui, &pad, Some(hint), page);
        if Button::new(say!("less")).size(text::CAPTION).bare().at(ui, pad.right_corner()) {
            page.send(PlayCommand::ToggleHintValues);
        }
    }

    fn slide_by(&mut self, ui: &Ui, pad: &Pad, hint: Option<&Pondering>, page: Page) {
        if let Some(direction) = pad.show(ui, hint) {
            page.send(PlayCommand::Slide(direction));
            self.clicks_are_stray_until = ui.input(|input| input.time) + STRAY_CLICK_SECONDS;
        }
    }
}

fn study(session: &Session) -> Option<Study<'_>> {
    guide::study(session).or_else(|| advice::study(session))
}

fn advice_card(session: &Session) -> Option<Card> {
    guide::card(session).or_else(|| advice::card(session))
}

fn board(ui: &Ui, rect: Rect, page: Page, frame: &AnimationFrame) {
    let view = BoardView::new(page.session.play().current().game.board(), rect);
    view.paint(ui, frame);
    view.squares(ui, false);
    if let Some(hint) = page.session.playing().hint().and_then(Pondering::hint) {
        view.hint(ui, hint);
    } else {
        guide::mark(ui, &view, page.session);
    }
    for direction in view.swipes(ui) {
        page.send(PlayCommand::Slide(direction));
    }
}
