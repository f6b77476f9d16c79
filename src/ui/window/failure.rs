//! Turns whatever keeps the window from opening into a message that says why, and what to do.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, thread};

static WINDOW_OPENED: AtomicBool = AtomicBool::new(false);

const NO_DISPLAY: &str = "Start it from a desktop, or check DISPLAY and WAYLAND_DISPLAY.";
const NO_LIBRARY: &str = "Install the missing library. On Debian and Ubuntu, X11 needs: apt install libx11-xcb1 \
    libxcursor1 libxi6 libxkbcommon-x11-0; Wayland needs: apt install libwayland-client0 libwayland-egl1 libxkbcommon0.";
const NO_GRAPHICS: &str = if cfg!(windows) {
    "It needs OpenGL 2, Direct3D 12 or Vulkan: update the graphics driver, on Windows 10 or later."
} else if cfg!(target_os = "macos") {
    "Start it from a desktop that you are logged in to."
} else {
    "It needs OpenGL 2: install your graphics driver or Mesa (on Debian and Ubuntu: apt install libegl1 libgl1 \
     libgl1-mesa-dri), or try LIBGL_ALWAYS_SOFTWARE=1."
};

pub fn note_window_opened() {
    WINDOW_OPENED.store(true, Ordering::Relaxed);
}

pub fn window_opened() -> bool {
    WINDOW_OPENED.load(Ordering::Relaxed)
}

/// Runs the window. Until it has opened, a panic counts as an error, since that is how the toolkit reports
/// some missing libraries and drivers. A later panic is a bug, and stays a panic.
pub fn catch(run: impl FnOnce() -> eframe::Result) -> Result<(), String> {
    static HUSH: Once = Once::new();
    HUSH.call_once(|| {
        let (print, window_thread) = (panic::take_hook(), thread::current().id());
        panic::set_hook(Box::new(move |panic| {
            if window_opened() || thread::current().id() != window_thread {
                print(panic);
            }
        }));
    });
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(result) => result.map_err(|error| plain(&error.to_string())),
        Err(panic) if window_opened() => panic::resume_unwind(panic),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(plain(text.unwrap_or("the graphics library gave no reason")))
        }
    }
}

pub fn explain(cause: &str) -> String {
    let has_display_servers = cfg!(not(any(windows, target_os = "macos")));
    let names_display = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .into_iter()
        .any(|name| env::var_os(name).is_some_and(|value| !value.is_empty()));
    let (cause, advice) = match (has_display_servers, names_display) {
        (true, false) => ("there is no display", NO_DISPLAY),
        (true, true) => (cause, advice_on(cause)),
        (false, _) => (cause, NO_GRAPHICS),
    };
    format!("can't open the window: {cause}. {advice} The commands in `twenty48 --help` need no window.")
}

/// The toolkit keeps its error types private, so only its words tell the cases apart.
fn advice_on(cause: &str) -> &'static str {
    let cause = cause.to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    if mentions(&["libx", "xlib", "wayland library", "libwayland"]) {
        NO_LIBRARY
    } else if mentions(&["x server", "compositor"]) {
        NO_DISPLAY
    } else {
        NO_GRAPHICS
    }
}

/// Drops what only the toolkit's authors can use: its source locations and its dump of the wanted pixel format.
fn plain(error: &str) -> String {
    let after = |marker| error.split_once(marker).map(|(_, rest)| rest);
    let after_location = after(".rs:").and_then(|rest| rest.split_once(": ")).map(|(_, cause)| cause);
    let cause = match (after_location, after("Found no glutin configs")) {
        (Some(cause), _) => cause,
        (None, Some(_)) => "no usable OpenGL driver was found",
        (None, None) => error,
    };
    cause.trim().trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn source_locations_are_dropped() {
        let error = "winit EventLoopError: os error at winit/src/mod.rs:788: Failed to open connection to X server";
        assert_eq!(plain(error), "Failed to open connection to X server");
        assert_eq!(plain("egui_glow requires opengl 2.0+. "), "egui_glow requires opengl 2.0+");
    }

    #[test]
    fn each_cause_gets_its_own_advice() {
        assert_eq!(advice_on("Failed to open connection to X server"), NO_DISPLAY);
        assert_eq!(advice_on("Could not find wayland compositor"), NO_DISPLAY);
        assert_eq!(advice_on("Library libxkbcommon-x11.so could not be loaded"), NO_LIBRARY);
        assert_eq!(advice_on("The wayland library could not be loaded"), NO_LIBRARY);
        assert_eq!(advice_on("Failed to load one of xlib's shared libraries"), NO_LIBRARY);
        assert_eq!(advice_on("no usable OpenGL driver was found"), NO_GRAPHICS);
    }
}
