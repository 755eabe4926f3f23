//! What a key means to a screensaver, from the keysym that X11 and Wayland both give it.

use crate::app::Key;

pub const SHIFTS: [u32; 2] = [0xffe1, 0xffe2];
/// AltGr, and the mode switch.
pub const THIRD_LEVEL_SHIFTS: [u32; 2] = [0xfe03, 0xff7e];
/// `+` and `=`, and the same on the keypad.
const PLUSES: [u32; 4] = [0x2b, 0x3d, 0xffab, 0xffbd];
const ENTERS: [u32; 2] = [0xff0d, 0xff8d];

/// `None` for a key that may be on the way to a plus.
pub fn saver_key(keysym: u32) -> Option<Key> {
    match keysym {
        _ if SHIFTS.contains(&keysym) || THIRD_LEVEL_SHIFTS.contains(&keysym) => None,
        _ if PLUSES.contains(&keysym) => Some(Key::Char('+')),
        _ if ENTERS.contains(&keysym) => Some(Key::Enter),
        _ => Some(Key::Other),
    }
}
