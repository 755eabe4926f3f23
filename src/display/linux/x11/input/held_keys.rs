//! The keys that were down when the screensaver started, whose repeats must not wake it.

use x11rb::protocol::xproto::ConnectionExt as _;

use crate::display::linux::x11::Server;

#[derive(Default)]
pub struct HeldKeys {
    /// A bit for each key that was down at the start, and has been ever since.
    held: [u8; 32],
    /// Whether one of the held keys may still repeat.
    pub is_launching: bool,
}

impl HeldKeys {
    pub fn note(&mut self, server: &Server) {
        self.held = keys_down(server);
    }

    /// Returns whether any was still down, so that its last repeats are fetched and dropped.
    pub fn forget_released(&mut self, server: &Server) -> bool {
        self.is_launching = self.held != [0; 32];
        if self.is_launching {
            for (held, down) in self.held.iter_mut().zip(keys_down(server)) {
                *held &= down;
            }
        }
        self.is_launching
    }
}

fn keys_down(server: &Server) -> [u8; 32] {
    let reply = server.connection.query_keymap().ok().and_then(|cookie| cookie.reply().ok());
    reply.map_or([0; 32], |reply| reply.keys)
}
