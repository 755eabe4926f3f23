//! What a key means to a screensaver, from the keysym that X11 and Wayland both give it.

use xkeysym::key;

use crate::app::Key;

pub const SHIFTS: [u32; 2] = [key::Shift_L, key::Shift_R];
/// AltGr, and the mode switch.
pub const THIRD_LEVEL_SHIFTS: [u32; 2] = [key::ISO_Level3_Shift, key::Mode_switch];
const PLUSES: [u32; 4] = [key::plus, key::equal, key::KP_Add, key::KP_Equal];
const ENTERS: [u32; 2] = [key::Return, key::KP_Enter];

/// The key for a keysym. `None` for Shift and AltGr: typing `+` may need them, so they must not wake the screensaver.
pub fn saver_key(keysym: u32) -> Option<Key> {
    match keysym {
        _ if SHIFTS.contains(&keysym) || THIRD_LEVEL_SHIFTS.contains(&keysym) => None,
        _ if PLUSES.contains(&keysym) => Some(Key::Char('+')),
        _ if ENTERS.contains(&keysym) => Some(Key::Enter),
        _ => Some(Key::Other),
    }
}
