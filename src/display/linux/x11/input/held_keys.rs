//! The keys that were down when the screensaver started, whose repeats must not wake it.

use x11rb::protocol::xproto::ConnectionExt as _;

use crate::display::linux::x11::{Server, reply_to};

#[derive(Default)]
pub struct HeldKeys {
    /// A bit for each key that was down at the start, and has been ever since.
    held: [u8; 32],
    /// Whether one of the held keys may still repeat.
    pub may_repeat: bool,
}

impl HeldKeys {
    pub fn note(&mut self, server: &Server) {
        self.held = keys_down(server);
    }

    /// Forgets the keys that have been released. Returns whether any was held until now, so that its last repeats are
    /// fetched and dropped.
    pub fn forget_released(&mut self, server: &Server) -> bool {
        self.may_repeat = self.held != [0; 32];
        if self.may_repeat {
            for (held, down) in self.held.iter_mut().zip(keys_down(server)) {
                *held &= down;
            }
        }
        self.may_repeat
    }
}

fn keys_down(server: &Server) -> [u8; 32] {
    reply_to(server.connection.query_keymap()).map_or([0; 32], |reply| reply.keys)
}
