//! Keeps the window, with its frame, clear of the screen's edges and the desktop's bars.

use egui::{Vec2, vec2};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::window::Window;

use super::SMALLEST;

/// Room in points for a title bar, and a task bar or dock at any edge. winit can't tell the true work area.
const RESERVED: Vec2 = vec2(80.0, 128.0);

/// Call it before the window is first shown. Wayland names no monitor then, and winit obeys the compositor's bounds.
pub fn fit_to_screen(window: &Window) {
    let Some(monitor) = window.current_monitor() else { return };
    let scale = monitor.scale_factor() as f32;
    let screen = vec2(monitor.size().width as f32, monitor.size().height as f32) / scale;
    let wanted = vec2(window.inner_size().width as f32, window.inner_size().height as f32) / scale;
    if screen.min_elem() <= 0.0 {
        return;
    }
    let size = fitted(wanted, screen);
    if size != wanted {
        // The new size comes back as an event.
        let _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
    }
    // Windows puts each new window lower than the last, whether or not it fits there.
    if size != wanted || cfg!(windows) {
        let (origin, corner) = (monitor.position(), corner(size, screen) * scale);
        window.set_outer_position(PhysicalPosition::new(origin.x + corner.x as i32, origin.y + corner.y as i32));
    }
}

fn fitted(wanted: Vec2, screen: Vec2) -> Vec2 {
    wanted.min(screen - RESERVED).max(SMALLEST)
}

/// Where the frame's top left corner goes: a little above the middle, since the frame and most bars need room below it.
fn corner(size: Vec2, screen: Vec2) -> Vec2 {
    ((screen - size) * vec2(0.5, 0.3)).max(Vec2::ZERO)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_fits_between_the_bars_of_a_small_laptop() {
        let (screen, top_bar, title_bar, task_bar) = (vec2(1366.0, 768.0), 32.0, 37.0, 48.0);
        let size = fitted(vec2(480.0, 760.0), screen);
        let top = corner(size, screen).y;
        assert_eq!(size.x, 480.0);
        assert!(top >= top_bar && top + title_bar + size.y <= screen.y - task_bar, "{size} at {top}");
    }

    #[test]
    fn a_window_that_fits_keeps_its_size_and_none_is_smaller_than_the_smallest() {
        assert_eq!(fitted(vec2(1200.0, 900.0), vec2(1920.0, 1080.0)), vec2(1200.0, 900.0));
        assert_eq!(fitted(vec2(480.0, 760.0), vec2(1024.0, 576.0)), vec2(480.0, SMALLEST.y));
    }
}
