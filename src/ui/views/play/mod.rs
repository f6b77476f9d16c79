//! The game in play: its name and figures, the board, and with it the buttons or a message.

mod advice;
mod autoplay;
mod card;
mod ending;
mod ending_card;
mod header;
mod layout;
mod message;
mod side;
mod tools;

use egui::{Context, Id, Rect, Ui};
use formats::position;
use rules::{AssistRule, Mode, Tile, UndoRule};
use store::{AnimationSpeed, GameKind};

use self::card::Answer;
use self::layout::Layout;
use super::calendar::{self, Calendar};
use super::pad::Pad;
use super::splits;
use crate::session::{Assist, BoardEvent, Command, PlayCommand, Pondering, Session};
use crate::ui::animation::{Animation, AnimationFrame};
use crate::ui::board::{BoardView, aspect};
use crate::ui::keys::Action;
use crate::ui::page::Page;
use crate::ui::palette::Palette;
use crate::ui::tokens::{text, width};
use crate::ui::widgets::{Button, Text, inside, scrolling};
use crate::ui::words::{self, DateStyle, say};

/// A message takes the arrows' place, so for this many seconds a click on it was meant for an arrow.
const STRAY_CLICK_SECONDS: f64 = 1.0;

/// How long the board takes to make room for an ending.
const EASING_SECONDS: f32 = 0.25;

/// For how many moves a tile never made before is mentioned.
const FIRST_TILE_MOVES: u8 = 12;

#[derive(Default)]
pub struct PlayView {
    animation: Animation,
    calendar: Calendar,
    /// Autoplay's controls have taken the arrows' place.
    autoplay_open: bool,
    clicks_are_stray_until: f64,
    /// A tile that the player has never made before, and the number of moves since it was made.
    first_tile: Option<(Tile, u8)>,
}

impl PlayView {
    /// Whoever brings a program has come to see it play.
    pub fn new(session: &Session) -> Self {
        Self { autoplay_open: session.playing().own_program().is_some(), ..Self::default() }
    }

    pub fn note(&mut self, event: BoardEvent, now: f64) {
        self.animation.note(event, now);
        self.first_tile = match (event, self.first_tile) {
            (BoardEvent::FirstTile(tile), _) => Some((tile, 0)),
            (BoardEvent::Jumped, _) | (_, Some((_, FIRST_TILE_MOVES))) => None,
            (BoardEvent::Moved(_), Some((tile, moves))) => Some((tile, moves + 1)),
            (_, unchanged) => unchanged,
        };
    }

    pub fn handle(&mut self, action: Action, ctx: &Context, page: Page) {
        if let Some(study) = advice::study(page.session) {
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
            Action::Undo => PlayCommand::Undo,
            Action::Redo => PlayCommand::Redo,
            Action::Hint => PlayCommand::Assist(Assist::Hint),
            Action::Step => PlayCommand::Assist(Assist::Step),
            Action::PlayOrPause => {
                self.autoplay_open = page.session.may(Assist::Autoplay);
                PlayCommand::ToggleAutoplay
            }
            Action::Accept => {
                let answers = message::current(page.session)
                    .map(|card| card.answers)
                    .or_else(|| ending::current(page).map(|card| card.answers))
                    .or_else(|| advice::card(page.session).map(|card| card.answers));
                if let Some((_, answer)) = answers.into_iter().flatten().next() {
                    answer.give(ctx, page);
                }
                return;
            }
            Action::Back => {
                self.autoplay_open = false;
                return page.send(Command::Back);
            }
            Action::Copy => return ctx.copy_text(position::write(play.current().game.board())),
            _ => return,
        });
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, page: Page) {
        if let Some(study) = advice::study(page.session) {
            study.show(ui, rect, 0.0, &AnimationFrame::default(), page);
            return;
        }
        let play = page.session.play();
        let mut layout = Layout::of(rect, aspect(play.current().game.shape()));
        let ending = ending::current(page).filter(|_| message::current(page.session).is_none());
        let is_eased = ending.is_some() && page.session.settings().animation != AnimationSpeed::Off;
        let seconds = if is_eased { EASING_SECONDS } else { 0.0 };
        let share = ui.ctx().animate_bool_with_time(Id::unique("ending"), ending.is_some(), seconds);
        if let Some(card) = &ending {
            layout.make_room_for_ending(card.wanted_height, share, rect.bottom());
        }
        let mut frame = self.animation.advance(ui.ctx(), page.session.settings().animation);
        // Nothing may fly over the board in a race, or over its time at the end.
        if page.session.play().mode() == Mode::Sprint {
            (frame.celebration, frame.triumph) = (None, None);
        }
        header::title(ui, layout.title, page);
        header::scores(ui, layout.scores, layout.side.is_some(), page, &frame);
        let answer = inside(ui, "controls", layout.ending, |ui| match ending {
            Some(card) => {
                self.autoplay_open = false;
                card.show(ui, layout.ending, frame.triumph)
            }
            None => self.controls(ui, &layout, page),
        });
        let is_stray = ui.input(|input| input.pointer.any_click() && input.time < self.clicks_are_stray_until);
        if let Some(answer) = answer.filter(|_| !is_stray) {
            answer.give(ui.ctx(), page);
        }
        if let Some(side) = layout.side {
            scrolling(ui, "side", side, |ui| side::show(ui, &mut self.calendar, page));
        }
        board(ui, layout.board, page, &frame);
    }

    /// Returns the answer that was clicked on a card.
    fn controls(&mut self, ui: &mut Ui, layout: &Layout, page: Page) -> Option<Answer> {
        let message = message::current(page.session);
        if let Some(card) = advice::card(page.session).filter(|_| message.is_none()) {
            self.autoplay_open = false;
            return card.show_advice(ui, layout.ending);
        }
        self.status(ui, layout, page);
        self.autoplay_open |=
            inside(ui, "tools", layout.tools, |ui| tools::show(ui, layout.tools, layout.is_panel, page));
        let may_autoplay = page.session.play().mode().rules().assists != AssistRule::Never;
        if let Some(message) = message {
            return message.show_question(ui, layout.under);
        } else if may_autoplay && (self.autoplay_open || page.session.playing().is_autoplaying()) {
            self.autoplay_open = autoplay::show(ui, layout.under, page);
            return None;
        }
        let hint = page.session.playing().hint().filter(|_| page.session.playing().shows_hint_values());
        let pad = Pad::new(layout.arrows(), hint.is_some());
        if let Some(appraisal) = hint.and_then(Pondering::latest) {
            pad.caption(ui, &words::measure(appraisal), layout.arrows().top() - layout.under.top());
        }
        if let Some(direction) = pad.show(ui, hint) {
            page.send(PlayCommand::Slide(direction));
            self.clicks_are_stray_until = ui.input(|input| input.time) + STRAY_CLICK_SECONDS;
        }
        if hint.is_some() && Button::new(say!("less")).size(text::SMALL).bare().at(ui, pad.right_corner()) {
            page.send(PlayCommand::ToggleHintValues);
        }
        self.autoplay_open = may_autoplay
            && hint.is_none()
            && !layout.is_panel
            && Button::new(say!("autoplay-open")).size(text::SMALL).bare().at(ui, pad.right_corner());
        None
    }

    /// The one line that matters most just now.
    fn status(&self, ui: &Ui, layout: &Layout, page: Page) {
        let (palette, play) = (Palette::of(ui), page.session.play());
        let (saved, game) = (play.current(), &play.current().game);
        let news = match (page.session.playing().hint(), self.first_tile) {
            (Some(advice), _) => Some(advice.hint().map_or_else(|| say!("thinking"), words::hint_title)),
            (None, Some((tile, _))) if saved.target().is_none() => Some(say!("first-tile", tile)),
            (None, _) if play.is_newcomer() && saved.target().is_none() && saved.day().is_none() => {
                Some(say!("how-to-play", goal = game.shape().goal()))
            }
            _ => None,
        };
        let is_news = news.is_some();
        let Some(text) = news.or_else(|| game_facts(layout, page)) else { return };
        let colour = if is_news { palette.accent } else { palette.quiet };
        Text::small(&text).stressed(is_news).colour(colour).centred().spoken("status").at(ui, layout.status);
    }
}

fn game_facts(layout: &Layout, page: Page) -> Option<String> {
    let play = page.session.play();
    let (saved, game) = (play.current(), &play.current().game);
    // Practice shows the number of moves beside the score instead.
    let moves =
        (game.moves() > 0 && saved.kind != GameKind::Practice).then(|| say!("count-moves", moves = game.moves()));
    let facts = if let Some(race) = play.race() {
        match (game.moves(), layout.side) {
            (0, _) => vec![Some(say!("race-waits"))],
            (_, Some(_)) => vec![moves],
            (moves, None) => vec![splits::latest(&race), Some(words::pace(moves, race.millis))],
        }
    } else if let Some(day) = saved.day() {
        let remark = if play.daily_counts() { calendar::streak(page) } else { Some(say!("daily-is-practice")) };
        vec![Some(words::civil_date(day.0, DateStyle::Day)), remark, moves]
    } else if saved.undos > 0 && play.mode().rules().undo == UndoRule::Unlimited {
        vec![moves, Some(say!("count-undos", undos = saved.undos))]
    } else {
        let run = page.session.progress().present_focus().filter(|_| page.session.progress().is_on_path());
        let focus = run.map(|run| say!("focus-reminder", focus = words::focus(run.focus)));
        let moves = moves.filter(|_| focus.is_none() || layout.status.width() >= width::NARROW_VIEW);
        moves.as_ref().or(focus.as_ref())?;
        vec![moves, focus]
    };
    Some(words::facts(facts.into_iter().flatten()))
}

fn board(ui: &Ui, rect: Rect, page: Page, frame: &AnimationFrame) {
    let view = BoardView::new(page.session.play().current().game.board(), rect);
    view.paint(ui, frame);
    view.squares(ui, false);
    if let Some(hint) = page.session.playing().hint().and_then(Pondering::hint) {
        view.ring(ui, hint.line.rings(0), Palette::of(ui).accent);
        view.point(ui, hint.direction, Palette::of(ui).accent);
    }
    for direction in view.swipes(ui) {
        page.send(PlayCommand::Slide(direction));
    }
}
