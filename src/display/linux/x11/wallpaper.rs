//! A window on each monitor, behind all others.

use x11rb::properties::{WmHints, WmSizeHints, WmSizeHintsSpecification};
use x11rb::protocol::shape::SK;
use x11rb::protocol::xproto::{
    AtomEnum, BackPixmap, ChangeWindowAttributesAux, ConnectionExt as _, CreateWindowAux, EventMask,
    PropMode, StackMode,
};
use x11rb::wrapper::ConnectionExt as _;

use super::cutout::Cutout;
use super::mapping::{MAP_TRIES, map_unless_shown};
use super::outlook::{Wallpaper, WindowRole};
use super::placing::{Place, Placing};
use super::survey::{ALL_WORKSPACES, Survey};
use super::view::XView;
use super::{Server, Surface};
use crate::display::linux::succession::{Register, Succession};
use crate::display::{Displays, Request};
use crate::draw::pixels::Rect;
use crate::failure::Failure;

pub fn open_wallpaper(request: &Request) -> Result<Displays, Failure> {
    let server = Server::connect()?;
    let monitors = server.monitors();
    let survey = Survey::take(&server, server.screen.root)?;
    let open = |&monitor: &Rect| -> Result<_, Failure> {
        let placing = Placing::new(&server, &survey, monitor);
        let mut surface = open_window(monitor, placing, request.is_see_through)?;
        surface.outlook.role = WindowRole::Wallpaper(Wallpaper::new(monitor, placing));
        surface.outlook.monitors = Some(monitors.clone());
        Ok(XView::new(surface))
    };
    let mut views = request.among_rects(&monitors)?.iter().map(open).collect::<Result<Vec<_>, _>>()?;
    views[0].succession = Some(Succession::new(server, request));
    Ok(views.into_iter().map(XView::boxed).collect())
}

fn open_window(monitor: Rect, placing: Placing, is_see_through: bool) -> Result<Surface, Failure> {
    let server = Server::connect()?;
    let connection = &server.connection;
    let atoms = server.atoms;
    let attributes = CreateWindowAux::new().override_redirect(u32::from(placing.place == Place::Unmanaged));
    let is_cut_out = is_see_through && !placing.is_blended;
    let is_clear = is_see_through && placing.is_blended;
    let create = if is_clear { Server::create_clear_window } else { Server::create_window };
    let window = create(&server, monitor, attributes)?;
    // With no background, the old pixels stay until they are painted over. So no black shows when one wallpaper
    // replaces another.
    if !is_clear {
        let no_background = ChangeWindowAttributesAux::new().background_pixmap(BackPixmap::NONE);
        connection.change_window_attributes(window, &no_background)?;
    }
    if is_cut_out {
        server.clear_shape(window, SK::BOUNDING)?;
    }
    // The root window's events tell of changes to the other windows, the workspace and the desktop's picture.
    server.listen(server.screen.root, EventMask::SUBSTRUCTURE_NOTIFY | EventMask::PROPERTY_CHANGE)?;
    let set = |name, kind: AtomEnum, value| {
        connection.change_property32(PropMode::REPLACE, window, name, kind, &[value])
    };
    let is_dock = matches!(placing.place, Place::Over(_));
    let kind = if is_dock { atoms._NET_WM_WINDOW_TYPE_DOCK } else { atoms._NET_WM_WINDOW_TYPE_DESKTOP };
    set(atoms._NET_WM_WINDOW_TYPE, AtomEnum::ATOM, kind)?;
    set(atoms._NET_WM_STATE, AtomEnum::ATOM, atoms._NET_WM_STATE_BELOW)?;
    set(atoms._NET_WM_DESKTOP, AtomEnum::CARDINAL, ALL_WORKSPACES)?;
    WmHints { input: Some(false), ..WmHints::new() }.set(connection, window)?;
    let position = Some((WmSizeHintsSpecification::UserSpecified, monitor.left, monitor.top));
    WmSizeHints { position, ..WmSizeHints::new() }.set_normal_hints(connection, window)?;
    // Clicks go through to the desktop.
    server.clear_shape(window, SK::INPUT)?;
    server.restack(window, StackMode::BELOW, None)?;
    if let Place::Inside(desktop, area) = placing.place {
        let within = monitor.moved((-area.left, -area.top));
        connection.reparent_window(window, desktop, within.left as i16, within.top as i16)?;
    }
    let mut surface = Surface::new(server, window, None, EventMask::NO_EVENT)?;
    if is_cut_out {
        let is_over_root = !matches!(placing.place, Place::Inside(..));
        surface.cut_out(Cutout::new(monitor, is_over_root))?;
    }
    // A wallpaper often starts together with the window manager.
    for _ in 0..MAP_TRIES {
        if map_unless_shown(&surface, false)? {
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
        let root = self.screen.root;
        let request =
            self.connection.change_property32(PropMode::PREPEND, root, name, AtomEnum::CARDINAL, &[token])?;
        Ok(request.check()?)
    }

    fn read(&self) -> Vec<u32> {
        self.property(self.screen.root, self.atoms._BLACKMAMBA_WALLPAPER)
    }
}
