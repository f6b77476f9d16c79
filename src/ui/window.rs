//! Opens the native window.

mod failure;
#[cfg(target_os = "macos")]
mod finder;
mod graphics;
#[cfg(target_os = "linux")]
mod memory;
mod placement;
#[cfg(target_os = "macos")]
mod quit;

use std::io::{self, Write};
use std::sync::Arc;

use eframe::{CreationContext, NativeOptions};
use egui::{IconData, Vec2, ViewportBuilder, vec2};
use formats::quoted;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use self::graphics::Graphics;
use super::app::App;
use super::keys::Layout;
use super::language::{self, LANGUAGES, Language, Wishes};
use crate::session::{Launch, Session};

pub const SMALLEST: Vec2 = vec2(340.0, 480.0);
const LARGEST: Vec2 = vec2(7680.0, 4320.0);

pub fn open_window(launch: Launch) -> Result<(), String> {
    #[cfg(target_os = "macos")]
    let _listener = finder::Listener::start();
    note_languages(launch.language.clone());
    let viewport = viewport(&launch);
    let mut causes = Vec::new();
    for graphics in Graphics::IN_ORDER {
        let options = NativeOptions {
            viewport: viewport.clone(),
            dithering: false,
            system_font_fallback: false,
            ..graphics.options()
        };
        // The session starts only once there is a window, so a failed launch leaves the saves as they were.
        let create = |creation: &CreationContext| {
            failure::note_window_opened();
            #[cfg(target_os = "linux")]
            memory::release_shader_compiler(creation);
            creation.winit_window().into_iter().for_each(|window| placement::fit_to_screen(window));
            Ok(Box::new(start_app(launch.clone(), creation)) as Box<dyn eframe::App>)
        };
        match failure::catch(|| eframe::run_native("twenty48", options, Box::new(create))) {
            Ok(()) => return Ok(()),
            Err(cause) if failure::window_opened() => return Err(format!("the window failed: {cause}")),
            Err(cause) if Graphics::IN_ORDER.len() > 1 => causes.push(format!("{graphics:?}: {cause}")),
            Err(cause) => causes.push(cause),
        }
    }
    Err(failure::explain(&causes.join("; ")))
}

fn note_languages(flag: Option<String>) {
    if let Some(code) = flag.as_deref().filter(|code| Language::nearest(code).is_none()) {
        let codes: Vec<_> = LANGUAGES.iter().map(|language| language.code).collect();
        // With standard error closed there is nobody to tell.
        let _ = writeln!(
            io::stderr(),
            "twenty48: {} is not one of {}, so the window speaks English",
            quoted(code),
            codes.join(", ")
        );
    }
    language::wish(|wishes| *wishes = Wishes::of_system(flag));
}

fn viewport(launch: &Launch) -> ViewportBuilder {
    let size = launch.window;
    ViewportBuilder::default()
        .with_title("2048")
        .with_app_id("twenty48")
        .with_icon(icon())
        .with_min_inner_size(SMALLEST)
        .with_inner_size(vec2(size.width.into(), size.height.into()).clamp(SMALLEST, LARGEST))
}

fn icon() -> IconData {
    // An empty icon lets the Dock keep the bundle's, which is sharper.
    let in_bundle = cfg!(target_os = "macos")
        && std::env::current_exe().is_ok_and(|path| path.ends_with("Contents/MacOS/twenty48"));
    if in_bundle {
        return IconData::default();
    }
    eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon-128.png")).unwrap_or_default()
}

fn start_app(launch: Launch, creation: &CreationContext) -> App {
    let ctx = &creation.egui_ctx;
    #[cfg(target_os = "macos")]
    {
        finder::deliver_to(ctx);
        quit::pass_on_to(ctx);
    }
    super::shutdown::listen(ctx);
    let waker = ctx.clone();
    let mut app = App::new(Session::open(launch, Arc::new(move || waker.request_repaint())), ctx);
    // Under Wayland only Xwayland could be asked, and the question would start it. There the presses tell.
    if !creation.display_handle().is_ok_and(|display| matches!(display.as_raw(), RawDisplayHandle::Wayland(_))) {
        app.layout = Layout::of_system();
    }
    app
}
