//! Keys from minifb's callback. Its polling calls lose any tap that is shorter than a frame.

use std::sync::mpsc::Sender;

use minifb::{InputCallback, Key as Physical};

use crate::Direction;
use crate::app::Key;

pub struct Keyboard {
    pub keys: Sender<Key>,
    /// That of the key which went down last, if it steers.
    pub place: Option<Direction>,
}

impl InputCallback for Keyboard {
    /// Printable keys come this way, since minifb's own key names miss those of many layouts.
    fn add_char(&mut self, code: u32) {
        // macOS reports function keys as private-use characters.
        if let Some(typed) =
            char::from_u32(code).filter(|typed| !typed.is_control() && !(0xf700..0xf900).contains(&code))
        {
            let _ = self.keys.send(self.place.take().map_or(Key::Char(typed), |way| Key::Placed(typed, way)));
        }
    }

    fn set_key_state(&mut self, key: Physical, down: bool) {
        use Physical::*;
        // Only there does minifb name a key by its place.
        if down && cfg!(any(windows, target_os = "macos")) {
            self.place =
                [W, D, S, A].iter().position(|&steering| steering == key).map(|way| Direction::ALL[way]);
        }
        let key = match key {
            Up => Key::Arrow(Direction::Up),
            Right => Key::Arrow(Direction::Right),
            Down => Key::Arrow(Direction::Down),
            Left => Key::Arrow(Direction::Left),
            Enter | NumPadEnter => Key::Enter,
            Escape => Key::Escape,
            Backspace => Key::Backspace,
            F11 => Key::F11,
            Tab | Delete | Insert | Home | End | PageUp | PageDown | LeftCtrl | RightCtrl | LeftAlt
            | LeftSuper | RightSuper => Key::Other,
            _ if (F1..=F15).contains(&key) => Key::Other,
            _ => return,
        };
        if down {
            let _ = self.keys.send(key);
        }
    }
}
