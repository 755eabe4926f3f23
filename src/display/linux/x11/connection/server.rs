//! A connection to the X server.

use x11rb::connection::Connection;
use x11rb::protocol::dpms::{ConnectionExt as _, DPMSMode};
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ColormapAlloc, ConnectionExt as _, CreateWindowAux, EventMask, ImageOrder,
    PropMode, Screen, Visualid, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT};

use super::socket::{self, Socket};
use crate::display::linux::is_set;
use crate::display::window::{Handle, no_window};
use crate::draw::pixels::Rect;
use crate::failure::Failure;

/// The `WM_CLASS` of all our windows.
pub const CLASS: &[u8] = b"blackmamba\0blackmamba\0";

x11rb::atom_manager! {
    pub Atoms: AtomsCookie {
        UTF8_STRING,
        WM_STATE,
        _BLACKMAMBA_SCREENSAVER,
        _BLACKMAMBA_WALLPAPER,
        _GTK_FRAME_EXTENTS,
        _GTK_WORKAREAS_D0,
        _NET_ACTIVE_WINDOW,
        _NET_CLIENT_LIST_STACKING,
        _NET_CURRENT_DESKTOP,
        _NET_FRAME_EXTENTS,
        _NET_SHOWING_DESKTOP,
        _NET_RESTACK_WINDOW,
        _NET_SUPPORTED,
        _NET_WM_DESKTOP,
        _NET_WM_WINDOW_TYPE,
        _NET_WM_WINDOW_TYPE_DESKTOP,
        _NET_WM_WINDOW_TYPE_DOCK,
        _NET_WM_NAME,
        _NET_WM_STATE,
        _NET_CLIENT_LIST,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_HIDDEN,
        _NET_WM_STATE_BELOW,
        _SCREENSAVER_STATUS,
        _XROOTPMAP_ID,
        _NET_SUPPORTING_WM_CHECK,
    }
}

pub struct Server {
    pub connection: RustConnection<Socket>,
    pub screen: Screen,
    pub atoms: Atoms,
    /// The selection that a compositor owns.
    compositing: u32,
}

impl Server {
    pub fn connect() -> Result<Self, Failure> {
        let name = std::env::var("DISPLAY").unwrap_or_default();
        if name.is_empty() {
            return Err(no_window("there is no X display", "set DISPLAY").into());
        }
        let (connection, number) = socket::connect(&name).map_err(|cause| {
            no_window(
                format!("cannot reach the X display {name:?} ({cause})"),
                "set DISPLAY to a running one",
            )
        })?;
        let screen = connection.setup().roots[number].clone();
        let atoms = Atoms::new(&connection)?.reply()?;
        let compositing =
            connection.intern_atom(false, format!("_NET_WM_CM_S{number}").as_bytes())?.reply()?.atom;
        Ok(Self { connection, screen, atoms, compositing })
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

    /// The monitors, with the primary one first. One that mirrors another is left out.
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
            let at_start =
                Rect::new(0, 0, self.screen.width_in_pixels.into(), self.screen.height_in_pixels.into());
            monitors.push(self.place_on_screen(self.screen.root).unwrap_or(at_start));
        }
        monitors
    }

    /// What a key types, at each level of each layout.
    pub fn keysyms(&self, key: u8) -> Vec<u32> {
        let mapping =
            self.connection.get_keyboard_mapping(key, 1).ok().and_then(|cookie| cookie.reply().ok());
        mapping.map(|mapping| mapping.keysyms).unwrap_or_default()
    }

    pub fn are_monitors_off(&self) -> bool {
        let info = self.connection.dpms_info().ok().and_then(|cookie| cookie.reply().ok());
        info.is_some_and(|info| info.state && info.power_level != DPMSMode::ON)
    }

    /// A window that the window manager owns.
    pub fn window_manager(&self) -> Option<Window> {
        let check = self.atoms._NET_SUPPORTING_WM_CHECK;
        // The property outlives a window manager that has crashed; its window does not.
        self.property(self.screen.root, check)
            .pop()
            .filter(|&window| !self.property(window, check).is_empty())
    }

    pub fn has_window_manager(&self) -> bool {
        self.window_manager().is_some()
    }

    /// A window that the compositor owns.
    pub fn compositor(&self) -> Option<Window> {
        let owner = self.connection.get_selection_owner(self.compositing).ok()?.reply().ok()?.owner;
        (owner != x11rb::NONE).then_some(owner)
    }

    pub fn tell_window_manager(&self, window: Window, kind: u32, data: [u32; 5]) -> Result<(), Failure> {
        let readers = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection.send_event(
            false,
            self.screen.root,
            readers,
            ClientMessageEvent::new(32, window, kind, data),
        )?;
        Ok(self.connection.flush()?)
    }

    /// Whether a window manager has taken this window on.
    pub fn is_managed(&self, window: Window) -> bool {
        self.property(window, self.atoms.WM_STATE).first().is_some_and(|&state| state != 0)
    }

    pub fn place_on_screen(&self, window: Window) -> Result<Rect, Failure> {
        let size = self.connection.get_geometry(window)?.reply()?;
        let corner = self.connection.translate_coordinates(window, self.screen.root, 0, 0)?.reply()?;
        Ok(Rect::new(corner.dst_x.into(), corner.dst_y.into(), size.width.into(), size.height.into()))
    }

    /// A black window of our class, which is not mapped yet.
    pub fn create_window(&self, rect: Rect, looks: CreateWindowAux) -> Result<Window, Failure> {
        self.create_window_of(
            (COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT),
            rect,
            looks.background_pixel(self.screen.black_pixel),
        )
    }

    /// A window that is clear at first, and whose pixels' opacity a compositor heeds.
    pub fn create_clear_window(&self, rect: Rect, looks: CreateWindowAux) -> Result<Window, Failure> {
        let deep = self.screen.allowed_depths.iter().filter(|depth| depth.depth == 32);
        let visual = deep
            .flat_map(|depth| &depth.visuals)
            .next()
            .ok_or("the X server has no 32-bit visual")?
            .visual_id;
        let colormap = self.connection.generate_id()?;
        self.connection.create_colormap(ColormapAlloc::NONE, colormap, self.screen.root, visual)?;
        self.create_window_of(
            (32, visual),
            rect,
            looks.colormap(colormap).border_pixel(0).background_pixel(0),
        )
    }

    fn create_window_of(
        &self,
        (depth, visual): (u8, Visualid),
        rect: Rect,
        looks: CreateWindowAux,
    ) -> Result<Window, Failure> {
        let window = self.connection.generate_id()?;
        let x = rect.left as i16;
        let y = rect.top as i16;
        let width = rect.width() as u16;
        let height = rect.height() as u16;
        let root = self.screen.root;
        let class = WindowClass::INPUT_OUTPUT;
        self.connection.create_window(depth, window, root, x, y, width, height, 0, class, visual, &looks)?;
        self.set_class(window).map(|()| window)
    }

    pub fn set_class(&self, window: Window) -> Result<(), Failure> {
        Ok(self
            .connection
            .change_property8(PropMode::REPLACE, window, AtomEnum::WM_CLASS, AtomEnum::STRING, CLASS)
            .map(drop)?)
    }

    /// A property's 32-bit values; none if it, or the window, is missing.
    pub fn property(&self, window: Window, name: u32) -> Vec<u32> {
        self.ask_for_property(window, name)()
    }

    /// Sends the question, and returns what awaits its answer, so that many questions can share one round trip.
    pub fn ask_for_property(&self, window: Window, name: u32) -> impl FnOnce() -> Vec<u32> {
        let question = self.connection.get_property(false, window, name, AtomEnum::ANY, 0, 4096);
        move || {
            let reply = question.ok().and_then(|cookie| cookie.reply().ok());
            reply.and_then(|reply| reply.value32().map(Iterator::collect)).unwrap_or_default()
        }
    }
}
