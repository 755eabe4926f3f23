//! The keyboard, the pointer and the touch screen, any of which may come and go.

use std::time::{Duration, Instant};

use wayland_client::protocol::wl_keyboard::{self, KeyState, WlKeyboard};
use wayland_client::protocol::wl_pointer::{self, WlPointer};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::protocol::wl_touch::{self, WlTouch};
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};

use super::State;
use super::keymap::Keymap;
use crate::app::{Input, Key};
use crate::display::linux::keysyms::saver_key;
use crate::display::linux::pointer_at;

/// How long the focus may be away before it counts as lost. It also leaves for a moment when it goes to another of our
/// layers, or when a keyboard is unplugged.
const FOCUS_PATIENCE: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Seat {
    keyboard: Option<WlKeyboard>,
    pointer: Option<WlPointer>,
    touch: Option<WlTouch>,
    keymap: Option<Keymap>,
    focus_lost: Option<Instant>,
    /// Whether this compositor shows its screen locker as a layer like ours.
    pub has_layer_lockers: bool,
    is_under_locker: bool,
}

impl Seat {
    /// Whether the keyboard has gone to another surface, as it does to a locker. Nothing could wake a screensaver
    /// behind that surface, so the screensaver quits.
    pub fn has_lost_keyboard(&self) -> bool {
        self.is_under_locker || self.focus_lost.is_some_and(|since| since.elapsed() > FOCUS_PATIENCE)
    }
}

/// Gets an input device when the seat starts to offer one, and releases it when the offer ends.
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
            let [keys, pointer, touch] = [Capability::Keyboard, Capability::Pointer, Capability::Touch]
                .map(|kind| offered.contains(kind));
            keep(&mut own.keyboard, keys, || seat.get_keyboard(handle, ()), WlKeyboard::release);
            keep(&mut own.pointer, pointer, || seat.get_pointer(handle, ()), WlPointer::release);
            keep(&mut own.touch, touch, || seat.get_touch(handle, ()), WlTouch::release);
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
            wl_keyboard::Event::Enter { .. } => {
                // A locker that is a layer takes the keyboard, but sway gives it straight back to our older layer.
                seat.is_under_locker |= seat.has_layer_lockers && seat.focus_lost.is_some();
                seat.focus_lost = None;
            }
            wl_keyboard::Event::Leave { .. } => seat.focus_lost = Some(Instant::now()),
            wl_keyboard::Event::Modifiers { mods_depressed, mods_latched, mods_locked, group, .. } => {
                if let Some(keymap) = &mut seat.keymap {
                    keymap.set_modifiers([mods_depressed, mods_latched, mods_locked], group);
                }
            }
            wl_keyboard::Event::Key { key, state: WEnum::Value(KeyState::Pressed), .. } => {
                // Without a keymap, every key wakes the screensaver.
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
        let input = match event {
            // Hyprland sends this whenever a layer comes or goes, with a place that need not be the pointer's.
            wl_pointer::Event::Enter { serial, .. } => {
                pointer.set_cursor(serial, None, 0, 0);
                Input::PointerDisplaced
            }
            wl_pointer::Event::Motion { surface_x, surface_y, .. } => {
                pointer_at(surface_x as i32, surface_y as i32)
            }
            wl_pointer::Event::Button { .. } | wl_pointer::Event::Axis { .. } => Input::Press(None),
            _ => return,
        };
        state.inputs.push(input);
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

/// Replays the pointer events that Hyprland's source code sends, with no real compositor.
#[test]
fn only_real_motion_wakes_the_screensaver() {
    use wayland_client::Proxy;
    use wayland_client::protocol::wl_surface::WlSurface;
    let (socket, _compositor) = std::os::unix::net::UnixStream::pair().unwrap();
    let connection = Connection::from_socket(socket).unwrap();
    let backend = || connection.backend().downgrade();
    let queue = connection.new_event_queue::<State>();
    let enter = |x| wl_pointer::Event::Enter {
        serial: 1,
        surface: WlSurface::inert(backend()),
        surface_x: x,
        surface_y: 9.0,
    };
    let motion = |x| wl_pointer::Event::Motion { time: 0, surface_x: x, surface_y: 9.0 };
    let mut app = crate::app::tests::screensaver(crate::World::builder());
    let events =
        [enter(960.0), enter(20.0), motion(20.0), enter(960.0), motion(21.0), motion(23.0), motion(90.0)];
    let is_awake = events.map(|event| {
        let mut state = State::default();
        crate::app::tests::wait(&mut app, 700);
        <State as Dispatch<WlPointer, ()>>::event(
            &mut state,
            &WlPointer::inert(backend()),
            event,
            &(),
            &connection,
            &queue.handle(),
        );
        app.input(state.inputs[0]);
        app.is_done()
    });
    assert_eq!(is_awake, [false, false, false, false, false, false, true]);
}
