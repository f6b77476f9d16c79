//! The picture that "Copy picture" puts on the clipboard: a game's board under its result.

use egui::{ColorImage, Context, Pos2, RawInput, Rect, Ui, vec2};
use store::SavedGame;

use super::animation::AnimationFrame;
use super::board::{BoardView, aspect};
use super::canvas::{Canvas, Textures};
use super::palette::Palette;
use super::theme;
use super::tokens::{height, space, text, width};
use super::widgets::{Cut, Text, lines};
use super::words::{self, DateStyle, say};

const PIXELS_PER_POINT: f32 = 2.0;
const HEADER: f32 = height::PICTURE;

/// It has the window's colours. It is drawn in memory, so its size doesn't depend on the window's.
pub fn of_game(window: &Context, saved: &SavedGame) -> ColorImage {
    let board = vec2(1.0, aspect(saved.game.shape())) * width::NARROW_VIEW;
    let size = (board + vec2(0.0, HEADER + space::GAP) + vec2(2.0, 2.0) * space::MARGIN).round();
    let (ctx, page) = (Context::default(), Rect::from_min_size(Pos2::ZERO, size));
    theme::install_own_fonts(&ctx);
    ctx.set_theme(window.theme());
    ctx.options_mut(|options| options.zoom_factor = PIXELS_PER_POINT);
    Palette::choose_tiles(&ctx, Palette::in_context(window).tiles);

    let input = RawInput { screen_rect: Some(page), ..RawInput::default() };
    let (mut output, mut textures) = (ctx.run_ui(input, |ui| paint(ui, page, saved)), Textures::default());
    textures.update(&mut output.textures_delta);
    let triangles = ctx.tessellate(output.shapes, PIXELS_PER_POINT);
    Canvas::paint(size * PIXELS_PER_POINT, PIXELS_PER_POINT, &triangles, &textures).to_image()
}

fn paint(ui: &Ui, page: Rect, saved: &SavedGame) {
    let (game, palette, mut room) = (&saved.game, Palette::of(ui), page.shrink(space::MARGIN));
    ui.painter().rect_filled(page.expand(space::HAIR), 0.0, palette.page);
    let [upper, lower] = lines(room.take_top(HEADER));
    Text::new(&say!("count-points", points = game.score()), text::TITLE).bold().at(ui, upper);
    Text::new("twenty48", text::HEADING).bold().colour(palette.accent).right().at(ui, upper);
    let facts = [
        Some(game.shape().to_string()),
        Some(words::mode_and_kind(words::mode(saved.mode()), saved.kind)),
        saved.day().map(|day| words::civil_date(day.0, DateStyle::Day)),
        Some(say!("count-moves", moves = game.moves())),
        saved.target().map(|_| words::race_time(game.millis())).or(words::time_taken(game.millis())),
    ];
    Text::small(&words::facts(facts.into_iter().flatten())).quiet().at(ui, lower);
    BoardView::new(game.board(), room).paint(ui, &AnimationFrame::default());
}
