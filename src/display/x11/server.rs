//! A connection to the X server.

use x11rb::connection::Connection;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, ImageOrder, Screen, Window};
use x11rb::rust_connection::RustConnection;

use super::socket::{self, Socket};
use crate::display::window::{Handle, no_window};
use crate::display::{Failure, is_set};
use crate::draw::pixels::Rect;

x11rb::atom_manager! {
    pub Atoms: AtomsCookie {
        UTF8_STRING,
        _NET_WM_NAME,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_HIDDEN,
        _NET_SUPPORTING_WM_CHECK,
    }
}

pub struct Server {
    pub connection: RustConnection<Socket>,
    pub screen: Screen,
    pub atoms: Atoms,
}

impl Server {
    pub fn connect() -> Result<Self, Failure> {
        let name = std::env::var("DISPLAY").unwrap_or_default();
        let (connection, number) = socket::connect(&name).map_err(|cause| {
            no_window(
                format!("cannot reach the X display {name:?} ({cause})"),
                "set DISPLAY to a running one",
            )
        })?;
        let (screen, atoms) = (connection.setup().roots[number].clone(), Atoms::new(&connection)?.reply()?);
        Ok(Self { connection, screen, atoms })
    }

    /// The server that minifb will use, or `None` if that is left to Wayland.
    pub fn for_minifb() -> Result<Option<Self>, Failure> {
        let server = match Self::connect() {
            Err(_) if is_set("WAYLAND_DISPLAY") => return Ok(None),
            server => server?,
        };
        // minifb crashes on any other depth.
        server.check_depth(server.screen.root_depth)?;
        Ok(Some(server))
    }

    /// Whether minifb opened its window here, and not on Wayland.
    pub fn has(&self, handle: &Handle) -> bool {
        Window::try_from(handle.minifb.get_window_handle() as usize).is_ok_and(|window| {
            self.connection.get_geometry(window).is_ok_and(|cookie| cookie.reply().is_ok())
        })
    }

    /// Pixels are sent as they are: 32 bits each, of which 24 are colour.
    pub fn check_depth(&self, depth: u8) -> Result<(), Failure> {
        let setup = self.connection.setup();
        let fits =
            setup.pixmap_formats.iter().any(|format| format.depth == depth && format.bits_per_pixel == 32);
        let same_order = (setup.image_byte_order == ImageOrder::LSB_FIRST) == cfg!(target_endian = "little");
        if !(fits && same_order && matches!(depth, 24 | 32)) {
            let cause = format!("cannot draw on this {depth}-bit display");
            return Err(no_window(cause, "run the X server at depth 24").into());
        }
        Ok(())
    }

    /// The primary one first. A monitor that mirrors another is left out.
    pub fn monitors(&self) -> Vec<Rect> {
        let reply = self
            .connection
            .randr_get_monitors(self.screen.root, true)
            .ok()
            .and_then(|cookie| cookie.reply().ok());
        let mut found = reply.map(|reply| reply.monitors).unwrap_or_default();
        found.sort_by_key(|monitor| (!monitor.primary, monitor.automatic));
        let mut monitors = Vec::<Rect>::new();
        for monitor in found {
            let rect =
                Rect::new(monitor.x.into(), monitor.y.into(), monitor.width.into(), monitor.height.into());
            if !rect.is_empty() && monitors.iter().all(|&other| rect.clipped(other) != rect) {
                monitors.push(rect);
            }
        }
        if monitors.is_empty() {
            monitors.push(Rect::new(
                0,
                0,
                self.screen.width_in_pixels.into(),
                self.screen.height_in_pixels.into(),
            ));
        }
        monitors
    }

    pub fn main_monitor_size(&self) -> (u32, u32) {
        let monitor = self.monitors()[0];
        (monitor.width() as u32, monitor.height() as u32)
    }

    /// A property's 32-bit values; none if it, or the window, is missing.
    pub fn property(&self, window: Window, name: u32) -> Vec<u32> {
        let reply = self
            .connection
            .get_property(false, window, name, AtomEnum::ANY, 0, 64)
            .ok()
            .and_then(|cookie| cookie.reply().ok());
        reply.and_then(|reply| reply.value32().map(Iterator::collect)).unwrap_or_default()
    }
}
