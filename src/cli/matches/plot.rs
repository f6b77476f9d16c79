//! A match as a figure for a report: each agent's scores, and the share of its games that reached each tile.

use std::io;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use unicode_width::UnicodeWidthStr;

use super::comparison::interval_95;
use super::results::{Entry, Results};
use crate::cli::games::whole;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<io::Error>>;

const WIDTH: u32 = 800;
const MARGIN: u32 = 24;
const TITLE_HEIGHT: u32 = 56;
const AXIS_HEIGHT: u32 = 48;
const ROW_HEIGHT: u32 = 64;
const TILES_HEIGHT: u32 = 280;

/// At most this many games are drawn, evenly spaced by rank.
const MOST_DOTS: usize = 300;

/// These are Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [(u8, u8, u8); 8] = [
    (0, 114, 178),
    (230, 159, 0),
    (0, 158, 115),
    (213, 94, 0),
    (86, 180, 233),
    (204, 121, 167),
    (240, 228, 66),
    (90, 90, 90),
];
const INK: RGBColor = RGBColor(40, 40, 40);
const GRID: RGBColor = RGBColor(225, 225, 225);

fn colour(place: usize) -> RGBColor {
    let (red, green, blue) = COLOURS[place % COLOURS.len()];
    RGBColor(red, green, blue)
}

fn text(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

pub fn svg(results: &Results) -> io::Result<String> {
    let mut svg = String::new();
    draw(results, &mut svg).map_err(io::Error::other)?;
    Ok(svg)
}

fn draw(results: &Results, svg: &mut String) -> Drawn {
    let scores_height = ROW_HEIGHT * results.entries.len() as u32 + AXIS_HEIGHT;
    // A column of a terminal is about as wide as the widest letters here.
    let longest = results.entries.iter().map(|entry| results.label(entry).width()).max().unwrap_or(0);
    let width = WIDTH.max(9 * longest as u32 + 300);
    let page = SVGBackend::with_string(svg, (width, TITLE_HEIGHT + scores_height + TILES_HEIGHT)).into_drawing_area();
    page.fill(&WHITE)?;
    page.draw_text(&format!("2048 on {}", results.title), &text(24), (MARGIN as i32, 18))?;
    let (scores, tiles) = page.margin(TITLE_HEIGHT, 0, MARGIN, MARGIN + 12).split_vertically(scores_height);
    draw_scores(&scores, results)?;
    draw_tiles(&tiles, results)?;
    page.present()
}

/// A row for each agent, whose heading also names its colour.
fn draw_scores(area: &Area, results: &Results) -> Drawn {
    let best = results.entries.iter().flat_map(|entry| &entry.report.outcomes).map(|game| game.score).max();
    let (end, rows) = (1.03 * best.unwrap_or(0).max(10) as f64, results.entries.len() as f64);
    let mut chart = ChartBuilder::on(area)
        .margin_left(6)
        .x_label_area_size(AXIS_HEIGHT)
        .build_cartesian_2d(0.0..end, -rows..0.0)?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .x_labels(8)
        .x_label_formatter(&|&score| whole(score))
        .x_desc("Score: games as dots, and the mean with its 95% interval")
        .label_style(text(16))
        .draw()?;
    let plot = chart.plotting_area();
    for (place, entry @ Entry { report, .. }) in results.entries.iter().enumerate() {
        let (top, mean, scores) = (-(place as f64), report.mean_score, report.sorted_scores());
        let heading = format!("{}: mean {}", results.label(entry), whole(mean));
        let style = text(17).pos(Pos::new(HPos::Left, VPos::Center));
        let swatch = Rectangle::new([(0, -6), (12, 6)], colour(place).filled());
        plot.draw(&(EmptyElement::at((0.0, top - 0.2)) + swatch + Text::new(heading, (18, 0), style)))?;

        let (middle, dots) = (top - 0.64, scores.len().min(MOST_DOTS));
        for dot in 0..dots {
            let score = scores[dot * (scores.len() - 1) / (dots - 1).max(1)];
            // Steps of the golden ratio spread neighbours apart, and the same way every time.
            let offset = 0.44 * ((0.5 + dot as f64 * 0.618_034).fract() - 0.5);
            plot.draw(&Circle::new((score as f64, middle + offset), 3, colour(place).mix(0.5).filled()))?;
        }
        let interval = report.standard_error.map_or(mean..=mean, |error| interval_95(mean, error, scores.len()));
        let across = vec![(interval.start().max(0.0), middle), (interval.end().min(end), middle)];
        for line in [across, vec![(mean, middle - 0.24), (mean, middle + 0.24)]] {
            plot.draw(&PathElement::new(line, INK.stroke_width(2)))?;
        }
    }
    Ok(())
}

fn draw_tiles(area: &Area, results: &Results) -> Drawn {
    let tiles = results.tiles();
    let mut chart = ChartBuilder::on(area)
        .margin_top(28)
        .margin_bottom(10)
        .x_label_area_size(AXIS_HEIGHT)
        .y_label_area_size(64)
        .build_cartesian_2d(-0.5..tiles.len() as f64 - 0.5, 0.0..100.0)?;
    let tile_at = |place: &f64| {
        let is_whole = (place - place.round()).abs() < 0.01;
        tiles.get(place.round() as usize).filter(|_| is_whole).map(ToString::to_string).unwrap_or_default()
    };
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(GRID)
        .x_labels(tiles.len() + 1)
        .y_labels(6)
        .x_label_formatter(&tile_at)
        .y_label_formatter(&|&share| format!("{share:.0}%"))
        .x_desc("Tile")
        .y_desc("Games that reached it")
        .label_style(text(16))
        .draw()?;
    let bar_width = 0.8 / results.entries.len() as f64;
    for (place, Entry { report, .. }) in results.entries.iter().enumerate() {
        let shares = tiles.iter().map(|&tile| 100.0 * report.share_reaching(tile));
        chart.draw_series(shares.enumerate().filter(|&(_, share)| share > 0.0).map(|(group, share)| {
            let left = group as f64 - 0.4 + place as f64 * bar_width;
            Rectangle::new([(left, 0.0), (left + 0.92 * bar_width, share)], colour(place).filled())
        }))?;
    }
    Ok(())
}
