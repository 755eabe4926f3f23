//! Where on the keyboard a letter lies, which minifb does not tell on X11.

use x11rb::protocol::xproto::ConnectionExt as _;
use xkeysym::Keysym;

use crate::Direction;
use crate::app::{Input, Key};
use crate::display::linux::x11::{Server, reply_to};

/// The keys in the places of W, D, S and A.
const STEERING_KEYS: [u8; 4] = [25, 40, 39, 38];

/// Adds a direction to a letter whose key lies in the place of W, A, S or D. Other inputs stay as they are.
pub fn placed(input: Input, server: &Server) -> Input {
    let Input::Key(Key::Char(typed)) = input else { return input };
    way_of(typed, server).map_or(input, |way| Input::Key(Key::Placed(typed, way)))
}

/// The direction in which a letter's key steers. It asks the server, as our own event may come after minifb's.
fn way_of(typed: char, server: &Server) -> Option<Direction> {
    let keys = STEERING_KEYS.map(|key| server.connection.get_keyboard_mapping(key, 1));
    let state = reply_to(server.connection.query_pointer(server.screen.root))?.mask;
    let layout = usize::from(u16::from(state) >> 13 & 1);
    let letters = keys.map(|key| Keysym::new(*reply_to(key)?.keysyms.get(2 * layout)?).key_char());
    letters.iter().position(|&letter| letter == typed.to_lowercase().next()).map(|way| Direction::ALL[way])
}
