//! Every key, click and movement on the display, whichever program has the focus or a grab. That program still gets its
//! input, so a screen locker is never hindered.

use x11rb::protocol::Event;
use x11rb::protocol::xinput::{ConnectionExt as _, Device, EventMask, XIEventMask};

use crate::app::Input;
use crate::display::linux::keysyms::{SHIFTS, THIRD_LEVEL_SHIFTS, saver_key};
use crate::display::linux::pointer_at;
use crate::display::linux::x11::Server;
use crate::failure::Failure;

#[derive(Default)]
pub struct RawInput {
    /// The keysyms of the keys that are down. Raw events do not tell the modifiers.
    held: Vec<u32>,
}

impl RawInput {
    pub fn listen(server: &Server) -> Result<Self, Failure> {
        // Before version 2.1 of XInput, a grab would keep the events from us.
        server.connection.xinput_xi_query_version(2, 2)?.reply()?;
        let keys = XIEventMask::RAW_KEY_PRESS | XIEventMask::RAW_KEY_RELEASE;
        let mask = vec![keys | XIEventMask::RAW_BUTTON_PRESS | XIEventMask::RAW_MOTION];
        let events = EventMask { deviceid: Device::ALL_MASTER.into(), mask };
        server.connection.xinput_xi_select_events(server.screen.root, &[events])?.check()?;
        Ok(Self::default())
    }

    pub fn input_of(&mut self, event: &Event, server: &Server) -> Option<Input> {
        match event {
            Event::XinputRawKeyPress(press) => {
                let keysyms = server.keysyms(press.detail as u8);
                let is_held =
                    |shifts: [u32; 2]| usize::from(shifts.iter().any(|shift| self.held.contains(shift)));
                let plain = *keysyms.first()?;
                let level = is_held(SHIFTS) + 4 * is_held(THIRD_LEVEL_SHIFTS);
                if !self.held.contains(&plain) {
                    self.held.push(plain);
                }
                saver_key(plain)?;
                saver_key(keysyms.get(level).copied().filter(|&keysym| keysym != 0).unwrap_or(plain))
                    .map(Input::Key)
            }
            Event::XinputRawKeyRelease(release) => {
                let keysyms = server.keysyms(release.detail as u8);
                self.held.retain(|held| Some(held) != keysyms.first());
                None
            }
            Event::XinputRawButtonPress(_) => Some(Input::Press(None)),
            Event::XinputRawMotion(_) => server.pointer().map(|(x, y)| pointer_at(x, y)),
            _ => None,
        }
    }
}
