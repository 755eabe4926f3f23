//! A window on each monitor, behind all others.

use x11rb::properties::{WmHints, WmSizeHints, WmSizeHintsSpecification};
use x11rb::protocol::shape::{ConnectionExt as _, SK, SO};
use x11rb::protocol::xproto::{
    AtomEnum, BackPixmap, ChangeWindowAttributesAux, ClipOrdering, ConnectionExt as _, CreateWindowAux,
    EventMask, PropMode, StackMode,
};
use x11rb::wrapper::ConnectionExt as _;

use super::desktop::{Placing, Setting, Wallpaper, desktop_windows, let_clicks_through};
use super::mapping::{MAP_TRIES, insist_on_showing};
use super::outlook::WindowRole;
use super::view::XView;
use super::{Server, Surface};
use crate::display::linux::succession::{Register, with_succession};
use crate::display::{Displays, Request};
use crate::draw::pixels::Rect;
use crate::failure::Failure;

const ALL_DESKTOPS: u32 = u32::MAX;

pub fn open_wallpaper(request: &Request) -> Result<Displays, Failure> {
    let server = Server::connect()?;
    let monitors = server.monitors();
    let setting = Setting::of(&server, &desktop_windows(&server));
    let open = |&monitor: &Rect| -> Result<_, Failure> {
        let mut surface = open_window(monitor, setting, request.is_see_through)?;
        surface.outlook.role =
            WindowRole::Wallpaper(Wallpaper { monitor, setting, frame: None, desktop: None });
        surface.outlook.follow(monitors.clone());
        Ok(XView::new(surface).boxed())
    };
    let displays = request.among_rects(&monitors)?.iter().map(open).collect::<Result<_, _>>()?;
    Ok(with_succession(displays, server, request))
}

fn open_window(monitor: Rect, setting: Setting, is_see_through: bool) -> Result<Surface, Failure> {
    let server = Server::connect()?;
    let connection = &server.connection;
    let atoms = server.atoms;
    let looks = CreateWindowAux::new().override_redirect(u32::from(setting.placing == Placing::Lowest));
    let is_cut_out = is_see_through && !setting.has_compositor;
    let is_clear = is_see_through && setting.has_compositor;
    let create = if is_clear { Server::create_clear_window } else { Server::create_window };
    let window = create(&server, monitor, looks)?;
    // What was there stays until it is painted over, so that one wallpaper follows another with no black between.
    if !is_clear {
        connection.change_window_attributes(
            window,
            &ChangeWindowAttributesAux::new().background_pixmap(BackPixmap::NONE),
        )?;
    }
    if is_cut_out {
        connection.shape_rectangles(SO::SET, SK::BOUNDING, ClipOrdering::UNSORTED, window, 0, 0, &[])?;
        // The root window's properties tell when the desktop's picture changes.
        let listening = ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        connection.change_window_attributes(server.screen.root, &listening)?;
    }
    let set = |name, kind: AtomEnum, value| {
        connection.change_property32(PropMode::REPLACE, window, name, kind, &[value])
    };
    // KWin shows nothing under a second desktop, and raises Plasma's above it at a click.
    let is_dock = is_see_through && setting.has_plasma;
    let kind = if is_dock { atoms._NET_WM_WINDOW_TYPE_DOCK } else { atoms._NET_WM_WINDOW_TYPE_DESKTOP };
    set(atoms._NET_WM_WINDOW_TYPE, AtomEnum::ATOM, kind)?;
    set(atoms._NET_WM_STATE, AtomEnum::ATOM, atoms._NET_WM_STATE_BELOW)?;
    set(atoms._NET_WM_DESKTOP, AtomEnum::CARDINAL, ALL_DESKTOPS)?;
    WmHints { input: Some(false), ..WmHints::new() }.set(connection, window)?;
    let position = Some((WmSizeHintsSpecification::UserSpecified, monitor.left, monitor.top));
    WmSizeHints { position, ..WmSizeHints::new() }.set_normal_hints(connection, window)?;
    let_clicks_through(&server, window)?;
    server.restack(window, StackMode::BELOW, None)?;
    let mut surface = Surface::new(server, window, None, EventMask::NO_EVENT)?;
    if is_cut_out {
        surface.cut_out(monitor)?;
    }
    // A wallpaper often starts together with the window manager.
    for _ in 0..MAP_TRIES {
        if insist_on_showing(&surface, false)? {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    surface.set_title("Wallpaper: Black Mamba");
    Ok(surface)
}

impl Register for Server {
    fn write(&self, token: u32) -> Result<(), Failure> {
        let name = self.atoms._BLACKMAMBA_WALLPAPER;
        Ok(self
            .connection
            .change_property32(PropMode::PREPEND, self.screen.root, name, AtomEnum::CARDINAL, &[token])?
            .check()?)
    }

    fn read(&self) -> Vec<u32> {
        self.property(self.screen.root, self.atoms._BLACKMAMBA_WALLPAPER)
    }
}
