//! A window on the X server to draw into.

use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, EventMask, PropMode, Window};
use x11rb::wrapper::ConnectionExt as _;

use super::Server;
use super::connection::transfer::{Sending, Transfer};
use super::cutout::Cutout;
use super::input::held_keys::HeldKeys;
use super::input::raw_input::RawInput;
use super::outlook::{Outlook, WindowRole};
use crate::Error;
use crate::app::scene::Scene;
use crate::draw::pixels::{Painter, Rect};
use crate::failure::Failure;

pub struct Surface {
    pub server: Server,
    pub window: Window,
    /// The part of the window that is ours.
    pub area: Rect,
    /// Whether the area is all of the window, whatever its size.
    pub whole: bool,
    transfer: Transfer,
    /// Cuts the window to the outline of what is drawn. Only a see-through wallpaper that is not blended has one.
    pub cutout: Option<Cutout>,
    title: String,
    /// Whether the server has lost some of the picture.
    pub exposed: bool,
    pub unmapped: bool,
    pub obscured: bool,
    pub minimised: bool,
    /// Whether the window has been destroyed, or the connection to the server is lost.
    pub gone: bool,
    pub held_keys: HeldKeys,
    /// An event that was read while waiting, and not yet handled.
    pub early_event: Option<Event>,
    /// Where the pointer was at the start, until that has been reported.
    pub first_pointer: Option<(i32, i32)>,
    /// The listener for input that goes to other windows. `None` except in a screensaver.
    pub raw_input: Option<RawInput>,
    pub outlook: Outlook,
}

pub fn mouse_events() -> EventMask {
    EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION | EventMask::LEAVE_WINDOW
}

impl Surface {
    /// Draws into `part` of a window, or all of it, and listens for `events` as well as for what drawing needs.
    pub fn new(
        server: Server,
        window: Window,
        part: Option<Rect>,
        events: EventMask,
    ) -> Result<Self, Failure> {
        let for_drawing = EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY | EventMask::VISIBILITY_CHANGE;
        server.listen(window, events | for_drawing)?;
        let geometry = server.connection.get_geometry(window)?.reply().map_err(|_| {
            let cause = format!("there is no window {window:#x} on this display");
            Error::system(cause, "give the id of one that exists, as `xwininfo` shows it")
        })?;
        server.check_depth(geometry.depth)?;
        Ok(Self {
            transfer: Transfer::new(&server, window, geometry.depth)?,
            server,
            window,
            area: part.unwrap_or(Rect::new(0, 0, geometry.width.into(), geometry.height.into())),
            whole: part.is_none(),
            cutout: None,
            title: String::new(),
            exposed: false,
            unmapped: false,
            obscured: false,
            minimised: false,
            gone: false,
            held_keys: HeldKeys::default(),
            early_event: None,
            first_pointer: None,
            raw_input: None,
            outlook: Outlook::default(),
        })
    }

    /// Cuts the window to what is drawn. Its outline then changes in each frame, so the server's reports of what is
    /// exposed or obscured are switched off.
    pub fn cut_out(&mut self, cutout: Cutout) -> Result<(), Failure> {
        self.cutout = Some(cutout);
        self.server.listen(self.window, EventMask::STRUCTURE_NOTIFY)
    }

    pub fn is_visible(&self) -> bool {
        !(self.unmapped || self.obscured || self.minimised || self.gone || self.outlook.are_monitors_off)
    }

    /// Notes where the pointer is, so that its very first movement can be measured.
    pub fn note_pointer(&mut self) -> Result<(), Failure> {
        let pointer = self.server.connection.query_pointer(self.window)?.reply()?;
        self.first_pointer = Some((pointer.root_x.into(), pointer.root_y.into()));
        Ok(())
    }

    pub fn take_exposure(&mut self) -> bool {
        std::mem::take(&mut self.exposed)
    }

    pub fn set_title(&mut self, title: &str) {
        if self.title == title {
            return;
        }
        self.title = title.into();
        let connection = &self.server.connection;
        let atoms = self.server.atoms;
        let set = |name: u32, kind: u32| {
            connection.change_property8(PropMode::REPLACE, self.window, name, kind, title.as_bytes())
        };
        self.gone |= set(AtomEnum::WM_NAME.into(), AtomEnum::STRING.into()).is_err();
        self.gone |= set(atoms._NET_WM_NAME, atoms.UTF8_STRING).is_err();
        self.gone |= connection.flush().is_err();
    }

    pub fn wait(&mut self, time: Duration) {
        // Events may have been read from the socket already, along with a reply.
        self.early_event = self.early_event.take().or_else(|| self.next_event());
        if self.early_event.is_none() && !self.gone {
            let socket = PollFd::new(self.server.connection.stream(), PollFlags::IN);
            // An interruption only ends the wait early.
            let _ = rustix::event::poll(&mut [socket], Timespec::try_from(time).ok().as_ref());
        }
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.server.connection.poll_for_event().inspect_err(|_| self.gone = true).ok().flatten()
    }

    /// Paints and sends what has changed, or everything if the server has lost some of the picture. A wallpaper that is
    /// hidden by windows gets one frame with no snakes.
    pub fn show(&mut self, painter: &mut Painter, scene: &Scene<'_>) {
        if self.take_exposure() {
            painter.forget();
        }
        if !painter.leave_out_snakes(self.outlook.coverage.is_hidden) {
            return;
        }
        let size = self.area.size();
        let origin = (self.area.left, self.area.top);
        let sending = &mut Sending { transfer: &mut self.transfer, server: &self.server, origin };
        match &mut self.cutout {
            Some(cutout) => self.gone |= cutout.show(painter, scene, self.window, sending).is_err(),
            None => painter.paint(scene, size, sending),
        }
        self.gone |= self.transfer.flush(&self.server).is_err();
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        if let WindowRole::Cover(guard) = &self.outlook.role {
            let _ = guard.give_focus_back(&self.server, self.window);
        }
        // The root window outlives us, and gets its background back.
        if self.window == self.server.screen.root {
            let _ =
                self.server.connection.clear_area(true, self.window, 0, 0, 0, 0).map(|cookie| cookie.check());
        }
    }
}
