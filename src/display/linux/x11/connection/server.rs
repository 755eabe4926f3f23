//! A connection to the X server.

use x11rb::connection::Connection;
use x11rb::cookie::Cookie;
use x11rb::errors::ConnectionError;
use x11rb::protocol::dpms::{ConnectionExt as _, DPMSMode};
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::shape::{ConnectionExt as _, SK, SO};
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ClipOrdering, ColormapAlloc, ConnectionExt as _,
    CreateWindowAux, EventMask, ImageOrder, PropMode, Rectangle, Screen, Visualid, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::x11_utils::TryParse;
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

/// Waits for the reply to a request. `None` if the request could not be sent, or the server refused it.
pub fn reply_to<R: TryParse>(
    request: Result<Cookie<'_, RustConnection<Socket>, R>, ConnectionError>,
) -> Option<R> {
    request.ok()?.reply().ok()
}

/// A rectangle in the 16-bit numbers that requests take.
pub fn rectangle(rect: Rect) -> Rectangle {
    Rectangle {
        x: rect.left as i16,
        y: rect.top as i16,
        width: rect.width() as u16,
        height: rect.height() as u16,
    }
}

pub struct Server {
    pub connection: RustConnection<Socket>,
    pub screen: Screen,
    pub atoms: Atoms,
    /// The name of the selection that a running compositor owns.
    compositing: u32,
}

impl Server {
    pub fn connect() -> Result<Self, Failure> {
        let name = std::env::var("DISPLAY").unwrap_or_default();
        if name.is_empty() {
            return Err(no_window("there is no X display", "set DISPLAY").into());
        }
        let (connection, number) = socket::connect(&name).map_err(|cause| {
            let cause = format!("cannot reach the X display {name:?} ({cause})");
            no_window(cause, "set DISPLAY to a running one")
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

    /// Whether minifb opened its window on this X server, and not on Wayland.
    pub fn has(&self, handle: &Handle) -> bool {
        let window = Window::try_from(handle.minifb.get_window_handle() as usize);
        window.is_ok_and(|window| reply_to(self.connection.get_geometry(window)).is_some())
    }

    /// Fails unless the server takes our pixels unconverted: 32 bits each, of which 24 are colour.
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
        let reply = reply_to(self.connection.randr_get_monitors(self.screen.root, true));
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
        let mapping = reply_to(self.connection.get_keyboard_mapping(key, 1));
        mapping.map(|mapping| mapping.keysyms).unwrap_or_default()
    }

    pub fn are_monitors_off(&self) -> bool {
        reply_to(self.connection.dpms_info())
            .is_some_and(|info| info.state && info.power_level != DPMSMode::ON)
    }

    /// The window by which the window manager shows that it is running. `None` if there is no window manager.
    pub fn window_manager(&self) -> Option<Window> {
        let check = self.atoms._NET_SUPPORTING_WM_CHECK;
        // The property outlives a window manager that has crashed; its window does not.
        let window = self.property(self.screen.root, check).pop()?;
        (!self.property(window, check).is_empty()).then_some(window)
    }

    pub fn has_window_manager(&self) -> bool {
        self.window_manager().is_some()
    }

    /// The window by which the compositor shows that it is running. `None` if there is no compositor.
    pub fn compositor(&self) -> Option<Window> {
        let owner = reply_to(self.connection.get_selection_owner(self.compositing))?.owner;
        (owner != x11rb::NONE).then_some(owner)
    }

    pub fn pointer(&self) -> Option<(i32, i32)> {
        let pointer = reply_to(self.connection.query_pointer(self.screen.root))?;
        Some((pointer.root_x.into(), pointer.root_y.into()))
    }

    /// Asks for these events of a window, in place of any that were asked for before.
    pub fn listen(&self, window: Window, events: EventMask) -> Result<(), Failure> {
        self.connection
            .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?;
        Ok(())
    }

    /// Makes a window's outline, or the part of it that takes clicks, empty.
    pub fn clear_shape(&self, window: Window, kind: SK) -> Result<(), Failure> {
        self.connection.shape_rectangles(SO::SET, kind, ClipOrdering::UNSORTED, window, 0, 0, &[])?;
        Ok(())
    }

    pub fn tell_window_manager(&self, window: Window, kind: u32, data: [u32; 5]) -> Result<(), Failure> {
        let readers = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let message = ClientMessageEvent::new(32, window, kind, data);
        self.connection.send_event(false, self.screen.root, readers, message)?;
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
    pub fn create_window(&self, rect: Rect, attributes: CreateWindowAux) -> Result<Window, Failure> {
        let attributes = attributes.background_pixel(self.screen.black_pixel);
        self.create_window_of((COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT), rect, attributes)
    }

    /// A window that is clear at first, and whose pixels' opacity a compositor heeds.
    pub fn create_clear_window(&self, rect: Rect, attributes: CreateWindowAux) -> Result<Window, Failure> {
        let deep = self.screen.allowed_depths.iter().filter(|depth| depth.depth == 32);
        let mut visuals = deep.flat_map(|depth| &depth.visuals);
        let visual = visuals.next().ok_or("the X server has no 32-bit visual")?.visual_id;
        let colormap = self.connection.generate_id()?;
        self.connection.create_colormap(ColormapAlloc::NONE, colormap, self.screen.root, visual)?;
        let attributes = attributes.colormap(colormap).border_pixel(0).background_pixel(0);
        self.create_window_of((32, visual), rect, attributes)
    }

    fn create_window_of(
        &self,
        (depth, visual): (u8, Visualid),
        rect: Rect,
        attributes: CreateWindowAux,
    ) -> Result<Window, Failure> {
        let window = self.connection.generate_id()?;
        let Rectangle { x, y, width, height } = rectangle(rect);
        let root = self.screen.root;
        let class = WindowClass::INPUT_OUTPUT;
        self.connection.create_window(
            depth,
            window,
            root,
            x,
            y,
            width,
            height,
            0,
            class,
            visual,
            &attributes,
        )?;
        self.set_class(window).map(|()| window)
    }

    pub fn set_class(&self, window: Window) -> Result<(), Failure> {
        self.connection.change_property8(
            PropMode::REPLACE,
            window,
            AtomEnum::WM_CLASS,
            AtomEnum::STRING,
            CLASS,
        )?;
        Ok(())
    }

    /// The 32-bit values of a property. The list is empty if the property or the window is missing.
    pub fn property(&self, window: Window, name: u32) -> Vec<u32> {
        self.ask_for_property(window, name)()
    }

    /// Asks for a property, and returns a function that waits for the reply, so that requests can share a round trip.
    pub fn ask_for_property(&self, window: Window, name: u32) -> impl FnOnce() -> Vec<u32> {
        let question = self.connection.get_property(false, window, name, AtomEnum::ANY, 0, 4096);
        move || {
            reply_to(question).and_then(|reply| reply.value32().map(Iterator::collect)).unwrap_or_default()
        }
    }
}
