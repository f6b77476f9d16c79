//! The window: it turns keys and clicks into the session's commands, and draws what the session holds.

mod animation;
mod announce;
mod app;
mod banners;
mod board;
mod canvas;
mod cascade;
mod celebration;
mod dialogs;
mod keys;
mod language;
mod page;
mod palette;
mod picture;
mod prompt;
mod shutdown;
mod sound;
mod synth;
#[cfg(target_os = "linux")]
mod system_theme;
mod tabs;
mod theme;
mod tile;
mod tokens;
mod views;
mod widgets;
mod window;
mod window_size;
mod words;
mod work;

pub use window::open_window;

#[cfg(test)]
mod tests;
