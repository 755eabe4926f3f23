//! A window on each monitor, behind all others.

use x11rb::properties::{WmHints, WmSizeHints, WmSizeHintsSpecification};
use x11rb::protocol::shape::{ConnectionExt as _, SK, SO};
use x11rb::protocol::xproto::{
    AtomEnum, BackPixmap, ChangeWindowAttributesAux, ClipOrdering, ConnectionExt as _, CreateWindowAux,
    EventMask, PropMode, StackMode,
};
use x11rb::wrapper::ConnectionExt as _;

use super::desktop::{Placing, Wallpaper, has_xfces_desktop, placing};
use super::mapping::{MAP_TRIES, insist_on_showing};
use super::outlook::Role;
use super::view::XView;
use super::{Server, Surface};
use crate::Error;
use crate::display::linux::succession::{Register, with_succession};
use crate::display::{Displays, Request};
use crate::draw::pixels::Rect;
use crate::failure::Failure;

const ALL_DESKTOPS: u32 = u32::MAX;

pub fn open_wallpaper(request: &Request) -> Result<Displays, Failure> {
    let server = Server::connect()?;
    let has_xfce = has_xfces_desktop(&server);
    if has_xfce && xfce_shows_icons() {
        let cause = "a wallpaper cannot lie under Xfce's desktop icons, and would hide them";
        return Err(
            Error::system(cause, "in Desktop Settings, under Icons, set the icon type to None").into()
        );
    }
    let monitors = server.monitors();
    let placing = placing(&server);
    let open = |&monitor: &Rect| -> Result<_, Failure> {
        let mut surface = open_window(monitor, placing)?;
        surface.outlook.role = Role::Wallpaper(Wallpaper { monitor, placing, has_xfce });
        surface.outlook.follow(monitors.clone());
        Ok(XView::new(surface).boxed())
    };
    let displays = request.among_rects(&monitors)?.iter().map(open).collect::<Result<_, _>>()?;
    Ok(with_succession(displays, server, request))
}

/// It does unless it has been told not to.
fn xfce_shows_icons() -> bool {
    let setting = ["-c", "xfce4-desktop", "-p", "/desktop-icons/style"];
    let answer = std::process::Command::new("xfconf-query").args(setting).output();
    !answer.is_ok_and(|answer| answer.stdout.trim_ascii() == b"0")
}

fn open_window(monitor: Rect, placing: Placing) -> Result<Surface, Failure> {
    let server = Server::connect()?;
    let connection = &server.connection;
    let atoms = server.atoms;
    let looks = CreateWindowAux::new().override_redirect(u32::from(placing == Placing::Lowest));
    let window = server.create_window(monitor, looks)?;
    // What was there stays until it is painted over, so that one wallpaper follows another with no black between.
    connection.change_window_attributes(
        window,
        &ChangeWindowAttributesAux::new().background_pixmap(BackPixmap::NONE),
    )?;
    let set = |name, kind: AtomEnum, value| {
        connection.change_property32(PropMode::REPLACE, window, name, kind, &[value])
    };
    set(atoms._NET_WM_WINDOW_TYPE, AtomEnum::ATOM, atoms._NET_WM_WINDOW_TYPE_DESKTOP)?;
    set(atoms._NET_WM_DESKTOP, AtomEnum::CARDINAL, ALL_DESKTOPS)?;
    WmHints { input: Some(false), ..WmHints::new() }.set(connection, window)?;
    let position = Some((WmSizeHintsSpecification::UserSpecified, monitor.left, monitor.top));
    WmSizeHints { position, ..WmSizeHints::new() }.set_normal_hints(connection, window)?;
    // Clicks go through to the desktop.
    connection.shape_rectangles(SO::SET, SK::INPUT, ClipOrdering::UNSORTED, window, 0, 0, &[])?;
    server.restack(window, StackMode::BELOW, None)?;
    let mut surface = Surface::new(server, window, None, EventMask::NO_EVENT)?;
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
            .change_property32(PropMode::REPLACE, self.screen.root, name, AtomEnum::CARDINAL, &[token])?
            .check()?)
    }

    fn read(&self) -> Option<u32> {
        self.property(self.screen.root, self.atoms._BLACKMAMBA_WALLPAPER).pop()
    }
}
