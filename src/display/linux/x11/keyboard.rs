//! What minifb does not tell of the keys that it reports: where they lie, and whether they were down at the start.

use x11rb::protocol::xproto::{ConnectionExt as _, KeyPressEvent};

use super::Server;
use crate::Direction;
use crate::app::{Input, Key};

/// The keys in the places of W, D, S and A.
const STEERING_KEYS: [u8; 4] = [25, 40, 39, 38];

#[derive(Default)]
pub struct Keyboard {
    /// What the keys that steer have typed, by direction.
    steering_letters: [Option<char>; 4],
    /// A bit for each key that was down at the start, and has been ever since.
    held: [u8; 32],
    /// Whether one of those may still repeat.
    pub is_launching: bool,
}

impl Keyboard {
    pub fn note(&mut self, press: &KeyPressEvent, server: &Server) {
        if let Some(way) = STEERING_KEYS.iter().position(|&key| key == press.detail) {
            let layout = usize::from(u16::from(press.state) >> 13 & 1);
            // A keysym of Latin-1 is its own character.
            let keysym = server.keysyms(press.detail).get(2 * layout).copied();
            self.steering_letters[way] = keysym.and_then(|keysym| u8::try_from(keysym).ok()).map(char::from);
        }
    }

    /// Adds its place to a letter.
    pub fn placed(&self, input: Input) -> Input {
        let Input::Key(Key::Char(typed)) = input else { return input };
        let way = self.steering_letters.iter().position(|&letter| letter == Some(typed.to_ascii_lowercase()));
        way.map_or(input, |way| Input::Key(Key::Placed(typed, Direction::ALL[way])))
    }

    pub fn ignore_held_keys(&mut self, server: &Server) {
        self.held = keys_down(server);
    }

    /// Returns whether any was still down, so that its last repeats are fetched and dropped.
    pub fn forget_released_keys(&mut self, server: &Server) -> bool {
        self.is_launching = self.held != [0; 32];
        if self.is_launching {
            self.held.iter_mut().zip(keys_down(server)).for_each(|(held, down)| *held &= down);
        }
        self.is_launching
    }
}

fn keys_down(server: &Server) -> [u8; 32] {
    let reply = server.connection.query_keymap().ok().and_then(|cookie| cookie.reply().ok());
    reply.map_or([0; 32], |reply| reply.keys)
}
