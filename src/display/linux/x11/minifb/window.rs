//! minifb's window on X11, where a connection of our own sends only what changed and sees every click.

use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt as _, CreateWindowAux, EventMask, Window, WindowClass};

use super::fullscreen::{fill_monitors, move_to, switch_full_screen};
use crate::app::scene::Scene;
use crate::app::{Input, Key, Room};
use crate::display::linux::is_set;
use crate::display::linux::x11::blanking;
use crate::display::linux::x11::input::key_places::placed;
use crate::display::linux::x11::mapping::{MAP_TRIES, map_unless_shown, remap_with_class};
use crate::display::linux::x11::surface::mouse_events;
use crate::display::linux::x11::view::XView;
use crate::display::linux::x11::{Server, Surface};
use crate::display::window::Handle;
use crate::display::{Display, Displays, Request};
use crate::draw::pixels::{Framebuffer, Rect};
use crate::failure::Failure;

/// minifb's `update` is a round trip to the server. While no key comes it is called only this often, to learn whether
/// the window was closed.
const BETWEEN_UPDATES: Duration = Duration::from_millis(200);
/// How often a timer or clock on show resets the idle time. XScreenSaver can blank after as little as 5 seconds.
const BETWEEN_HOLD_OFFS: Duration = Duration::from_secs(3);

struct MinifbWindow {
    /// minifb's window. `None` once the server has destroyed it, since any use would then make Xlib end the process.
    handle: Option<Handle>,
    view: XView,
    /// The picture for minifb to present whole. `None` unless `BLACKMAMBA_WHOLE_FRAMES` is set.
    whole_frame: Option<Framebuffer>,
    is_screensaver: bool,
    /// How many more times the window will be mapped, if it does not show.
    map_tries: u32,
    /// Where the window lay before it filled the screen, if there is no window manager to remember that.
    windowed: Option<Rect>,
    updated: Instant,
    held_off: Instant,
}

/// Returns a display for minifb's window, and after it a screensaver's covers for the other monitors.
pub fn draw_in_minifb(
    server: Server,
    handle: Handle,
    request: &Request,
    monitor: Rect,
) -> Result<Displays, Failure> {
    let window = handle.minifb.get_window_handle() as Window;
    take_the_clicks(&server, window)?;
    remap_with_class(&server, window)?;
    let events = EventMask::KEY_PRESS | EventMask::FOCUS_CHANGE | EventMask::PROPERTY_CHANGE;
    let mut surface = Surface::new(server, window, None, events)?;
    if request.monitor.is_some() {
        move_to(&surface, monitor)?;
    }
    let covers = if request.screensaver {
        fill_monitors(&mut surface, request.monitor.is_none())?
    } else {
        Vec::new()
    };
    let mut displays: Displays = vec![Box::new(MinifbWindow {
        handle: Some(handle),
        view: XView::new(surface),
        whole_frame: is_set("BLACKMAMBA_WHOLE_FRAMES").then(Framebuffer::default),
        is_screensaver: request.screensaver,
        map_tries: MAP_TRIES,
        windowed: None,
        updated: Instant::now(),
        held_off: Instant::now(),
    })];
    displays.extend(covers.into_iter().map(|cover| XView::new(cover).boxed()));
    Ok(displays)
}

/// Only one client may listen for a window's clicks, and minifb, which does, loses the short ones. So an
/// invisible child, larger than any window, takes them first.
fn take_the_clicks(server: &Server, window: Window) -> Result<(), Failure> {
    let connection = &server.connection;
    let side = i16::MAX as u16;
    let child = connection.generate_id()?;
    let listens = CreateWindowAux::new().event_mask(mouse_events());
    connection.create_window(0, child, window, 0, 0, side, side, 0, WindowClass::INPUT_ONLY, 0, &listens)?;
    connection.map_window(child)?;
    Ok(())
}

impl Display for MinifbWindow {
    fn room(&self) -> Room {
        self.view.room()
    }

    fn wait(&mut self, time: Duration) -> Result<(), Failure> {
        self.view.wait(time)
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure> {
        let XView { surface, painter, .. } = &mut self.view;
        let news = surface.poll(painter, inputs);
        if surface.gone {
            std::mem::forget(self.handle.take());
        }
        let Some(handle) = &mut self.handle else { return Ok(()) };
        let has_lost_focus = inputs.contains(&Input::FocusLost);
        if news || has_lost_focus || self.updated.elapsed() >= BETWEEN_UPDATES {
            handle.minifb.update();
            self.updated = Instant::now();
            let is_awaited = self.map_tries > 0
                && map_unless_shown(surface, self.is_screensaver).is_ok_and(|shown| !shown);
            self.map_tries = if is_awaited { self.map_tries - 1 } else { 0 };
        }
        if has_lost_focus {
            handle.forget_held_keys();
        }
        let is_wanted = |input: &Input| match input {
            // This key has come as raw input already.
            Input::Key(Key::Char('+' | '=')) if surface.raw_input.is_some() => false,
            Input::Key(_) => !surface.held_keys.may_repeat,
            _ => true,
        };
        inputs.extend(handle.inputs().map(|input| placed(input, &surface.server)).filter(is_wanted));
        Ok(())
    }

    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure> {
        let XView { surface, painter, .. } = &mut self.view;
        surface.set_title(&scene.title);
        if self.held_off.elapsed() >= BETWEEN_HOLD_OFFS {
            self.held_off = Instant::now();
            // A broken connection is noticed when events are read.
            _ = blanking::hold_off(surface, scene.keeps_display_on);
        }
        match (&mut self.whole_frame, &mut self.handle) {
            (Some(frame), Some(handle)) if surface.is_visible() => {
                painter.paint_into(frame, scene, surface.area.size());
                let stale = surface.take_exposure() || !frame.damage.is_empty();
                if stale { handle.send(frame) } else { Ok(()) }
            }
            _ => self.view.present(scene),
        }
    }

    fn switch_full_screen(&mut self) -> bool {
        switch_full_screen(&self.view.surface, &mut self.windowed).is_ok()
    }

    fn is_outdated(&self) -> bool {
        self.view.is_outdated()
    }

    fn glides(&self) -> bool {
        self.view.glides()
    }

    fn is_seen(&self) -> bool {
        self.view.is_seen()
    }
}
