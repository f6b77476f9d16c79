//! Asks the X server.

use x11rb::protocol::xproto::ConnectionExt;

const KEYCODES: [u8; 4] = [25, 38, 39, 40];

/// The keysym of a Latin letter is its code point.
pub fn letters() -> Option<[u32; 4]> {
    let (server, _) = x11rb::connect(None).ok()?;
    let letter = |keycode| server.get_keyboard_mapping(keycode, 1).ok()?.reply().ok()?.keysyms.first().copied();
    Some(KEYCODES.map(|keycode| letter(keycode).unwrap_or_default()))
}
