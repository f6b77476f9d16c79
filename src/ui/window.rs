//! Opens the native window.

use std::sync::{Arc, OnceLock};

use egui::{Vec2, ViewportBuilder, vec2};

use super::app::App;
use crate::session::{Launch, Session};

pub const SMALLEST: Vec2 = vec2(340.0, 560.0);
const LARGEST: Vec2 = vec2(7680.0, 4320.0);

pub fn open_window(launch: Launch) -> Result<(), String> {
    // The saves are read first, since they hold the window's size. Workers can wake it once it exists.
    let context = Arc::new(OnceLock::<egui::Context>::new());
    let waker = context.clone();
    let session =
        Session::open(launch, Arc::new(move || waker.get().into_iter().for_each(egui::Context::request_repaint)));

    let size = session.settings().window;
    let viewport = ViewportBuilder::default()
        .with_title("2048")
        .with_app_id("twenty48")
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon-128.png")).unwrap_or_default())
        .with_min_inner_size(SMALLEST)
        .with_inner_size(vec2(size.width.into(), size.height.into()).clamp(SMALLEST, LARGEST));
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        context.get_or_init(|| creation.egui_ctx.clone());
        Ok(Box::new(App::new(session, &creation.egui_ctx)) as Box<dyn eframe::App>)
    };
    eframe::run_native("twenty48", options, Box::new(create)).map_err(|cause| format!("can't open the window: {cause}"))
}
