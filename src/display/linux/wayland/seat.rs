//! The keyboard, the pointer and the touch screen, any of which may come and go.

use std::time::{Duration, Instant};

use wayland_client::protocol::wl_keyboard::{
    KeyState, WlKeyboard, {self},
};
use wayland_client::protocol::wl_pointer::{
    WlPointer, {self},
};
use wayland_client::protocol::wl_seat::{
    Capability, WlSeat, {self},
};
use wayland_client::protocol::wl_touch::{
    WlTouch, {self},
};
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};

use super::State;
use super::keymap::Keymap;
use crate::app::{Input, Key};
use crate::display::linux::keysyms::saver_key;

/// The focus also leaves for a moment when it goes to another of our layers, or when a keyboard is unplugged.
const FOCUS_PATIENCE: Duration = Duration::from_millis(400);
/// Keeps the places on different outputs apart.
const OUTPUT_SPAN: i32 = 1 << 16;

#[derive(Default)]
pub struct Seat {
    keyboard: Option<WlKeyboard>,
    pointer: Option<WlPointer>,
    touch: Option<WlTouch>,
    keymap: Option<Keymap>,
    focus_lost: Option<Instant>,
    /// The layer under the pointer.
    place: i32,
}

impl Seat {
    /// As it does to a locker. Nothing could wake a screensaver behind that, so it leaves.
    pub fn has_lost_keyboard(&self) -> bool {
        self.focus_lost.is_some_and(|since| since.elapsed() > FOCUS_PATIENCE)
    }
}

/// Has a device exactly while the seat offers it.
fn keep<D>(device: &mut Option<D>, is_offered: bool, get: impl FnOnce() -> D, release: impl FnOnce(&D)) {
    if is_offered {
        device.get_or_insert_with(get);
    } else if let Some(old) = device.take() {
        release(&old);
    }
}

impl Dispatch<WlSeat, ()> for State {
    fn event(
        state: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        (): &(),
        _: &Connection,
        handle: &QueueHandle<Self>,
    ) {
        if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(offered) } = event {
            let own = &mut state.seat;
            keep(
                &mut own.keyboard,
                offered.contains(Capability::Keyboard),
                || seat.get_keyboard(handle, ()),
                WlKeyboard::release,
            );
            keep(
                &mut own.pointer,
                offered.contains(Capability::Pointer),
                || seat.get_pointer(handle, ()),
                WlPointer::release,
            );
            keep(
                &mut own.touch,
                offered.contains(Capability::Touch),
                || seat.get_touch(handle, ()),
                WlTouch::release,
            );
            own.focus_lost.take_if(|_| own.keyboard.is_none());
        }
    }
}

impl Dispatch<WlKeyboard, ()> for State {
    fn event(
        state: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let seat = &mut state.seat;
        match event {
            wl_keyboard::Event::Keymap { fd, size, .. } => seat.keymap = Keymap::read(fd, size),
            wl_keyboard::Event::Enter { .. } => seat.focus_lost = None,
            wl_keyboard::Event::Leave { .. } => seat.focus_lost = Some(Instant::now()),
            wl_keyboard::Event::Modifiers { mods_depressed, mods_latched, mods_locked, group, .. } => {
                if let Some(keymap) = &mut seat.keymap {
                    keymap.set_modifiers([mods_depressed, mods_latched, mods_locked], group);
                }
            }
            wl_keyboard::Event::Key { key, state: WEnum::Value(KeyState::Pressed), .. } => {
                // Without a keymap, every key wakes it.
                let key =
                    seat.keymap.as_ref().map_or(Some(Key::Other), |keymap| saver_key(keymap.keysym(key)));
                state.inputs.extend(key.map(Input::Key));
            }
            _ => {}
        }
    }
}

impl Dispatch<WlPointer, ()> for State {
    fn event(
        state: &mut Self,
        pointer: &WlPointer,
        event: wl_pointer::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let (x, y) = match event {
            wl_pointer::Event::Enter { serial, surface, surface_x, surface_y } => {
                pointer.set_cursor(serial, None, 0, 0);
                state.seat.place =
                    state.layers.iter().position(|layer| layer.surface == surface).unwrap_or(0) as i32;
                (surface_x, surface_y)
            }
            wl_pointer::Event::Motion { surface_x, surface_y, .. } => (surface_x, surface_y),
            wl_pointer::Event::Button { .. } | wl_pointer::Event::Axis { .. } => {
                return state.inputs.push(Input::Press(None));
            }
            _ => return,
        };
        state.inputs.push(Input::Pointer {
            x: state.seat.place * OUTPUT_SPAN + x as i32,
            y: y as i32,
            over: None,
        });
    }
}

impl Dispatch<WlTouch, ()> for State {
    fn event(
        state: &mut Self,
        _: &WlTouch,
        event: wl_touch::Event,
        (): &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        state.inputs.extend(matches!(event, wl_touch::Event::Down { .. }).then_some(Input::Press(None)));
    }
}
