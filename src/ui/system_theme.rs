//! Follows the desktop's light or dark style on Linux, where the windowing library can't tell it.
//!
//! The `dark-light` crate asks with `ReadOne`, which the portal of Debian 12 doesn't have.

use egui::{Context, Theme};
use zbus::zvariant::OwnedValue;

/// Asks in the background. Call it at the start and whenever the window regains the focus, which it
/// does after the player has been to the system's settings.
pub fn refresh(ctx: &Context) {
    let ctx = ctx.clone();
    std::thread::spawn(move || {
        // Without a desktop portal the light theme stays.
        if let Ok(theme) = pollster::block_on(ask_portal()) {
            ctx.options_mut(|options| options.fallback_theme = theme);
            ctx.request_repaint();
        }
    });
}

async fn ask_portal() -> zbus::Result<Theme> {
    const PREFERS_DARK: u32 = 1;
    let (service, path, interface) =
        ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings");
    let bus = zbus::Connection::session().await?;
    let reply = bus
        .call_method(Some(service), path, Some(interface), "Read", &("org.freedesktop.appearance", "color-scheme"))
        .await?;
    let scheme: u32 = reply.body().deserialize::<OwnedValue>()?.downcast_ref()?;
    Ok(if scheme == PREFERS_DARK { Theme::Dark } else { Theme::Light })
}
