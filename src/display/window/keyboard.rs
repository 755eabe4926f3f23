//! Keys from minifb's callback. Its polling calls lose any tap that is shorter than a frame.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::Sender;

use minifb::{InputCallback, Key as Physical};

use crate::Direction;
use crate::app::Key;

const CONTROL_V: u32 = 0x16;
const MOST_PASTED: usize = 4096;

pub struct Keyboard {
    pub keys: Sender<Key>,
    /// The direction in which the last key pressed steers, if that key lies in the place of W, A, S or D.
    pub place: Option<Direction>,
    /// The keys that are down, which the system repeats. The window's handle empties this when the focus is lost.
    pub held: Rc<RefCell<Vec<Physical>>>,
    /// Whether the key that went down last was down already.
    pub is_repeat: bool,
}

impl Keyboard {
    fn is_command_down(&self) -> bool {
        use Physical::*;
        let is_held =
            self.held.borrow().iter().any(|key| matches!(key, LeftSuper | RightSuper | LeftCtrl | RightCtrl));
        cfg_select! {
            target_os = "macos" => { is_held && crate::display::macos::is_command_down() }
            _ => { is_held }
        }
    }

    /// Sends the clipboard's text as keys. It runs on a thread, since the program that owns the clipboard may take
    /// seconds to answer.
    fn paste(&self) {
        let keys = self.keys.clone();
        let _ = std::thread::Builder::new().spawn(move || {
            let text =
                arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()).unwrap_or_default();
            for pasted in text.trim().chars().take(MOST_PASTED) {
                let _ = keys.send(Key::Pasted(pasted));
            }
        });
    }
}

impl InputCallback for Keyboard {
    /// Printable keys come this way, since minifb's own key names miss those of many layouts.
    fn add_char(&mut self, code: u32) {
        // On Wayland and macOS, Ctrl+V comes as a plain `v`.
        if code == CONTROL_V || code == u32::from('v') && self.is_command_down() {
            return self.paste();
        }
        if code == u32::from(' ') && self.is_repeat {
            let _ = self.keys.send(Key::HeldSpace);
            return;
        }
        // macOS reports function keys as private-use characters.
        if let Some(typed) =
            char::from_u32(code).filter(|typed| !typed.is_control() && !(0xf700..0xf900).contains(&code))
        {
            let _ = self.keys.send(self.place.take().map_or(Key::Char(typed), |way| Key::Placed(typed, way)));
        }
    }

    fn set_key_state(&mut self, key: Physical, down: bool) {
        use Physical::*;
        let mut held = self.held.borrow_mut();
        self.is_repeat = down && held.contains(&key);
        held.retain(|&other| other != key);
        held.extend(down.then_some(key));
        // Escape, Enter and F11 must not repeat, or holding one would run through several screens.
        if self.is_repeat && matches!(key, Escape | Enter | NumPadEnter | F11) {
            return;
        }
        // Only on Windows and macOS does minifb name a key by its place.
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
            Tab => Key::Tab,
            Delete | Insert | Home | End | PageUp | PageDown | LeftCtrl | RightCtrl | LeftAlt | LeftSuper
            | RightSuper => Key::Other,
            _ if (F1..=F15).contains(&key) => Key::Other,
            _ => return,
        };
        if down {
            let _ = self.keys.send(key);
        }
    }
}
