//! Patches on their way to a window: painted straight into memory that a local server shares, or else sent down
//! the socket.

use std::fs::File;

use memmap2::MmapMut;
use rustix::fs::{MemfdFlags, memfd_create};
use x11rb::connection::{Connection, RequestConnection as _};
use x11rb::protocol::shm::{self, ConnectionExt as _, Seg};
use x11rb::protocol::xproto::{ConnectionExt as _, CreateGCAux, Gcontext, ImageFormat, Rectangle, Window};
use x11rb::wrapper::ConnectionExt as _;

use crate::display::linux::x11::{Server, rectangle};
use crate::draw::pixels::{Canvas, RUN, Rect, Target};
use crate::failure::Failure;

/// How many pixels the memory holds. Patches fill it one after another, and we wait for the server only when it is
/// full.
const CAPACITY: usize = 512 * 1024;

pub struct Transfer {
    window: Window,
    depth: u8,
    context: Gcontext,
    memory: MmapMut,
    /// The server's name for the memory, if it shares it.
    segment: Option<Seg>,
    used: usize,
    /// The patches that have not been sent: each one's place in the window, and its first pixel in the memory.
    unsent: Vec<(Rect, usize)>,
}

/// The target for painting one frame, whose top left corner lies at `origin` in the window.
pub struct Sending<'a> {
    pub transfer: &'a mut Transfer,
    pub server: &'a Server,
    pub origin: (i32, i32),
}

impl Target for Sending<'_> {
    fn patch(&mut self, area: Rect) -> Canvas<'_> {
        let transfer = &mut *self.transfer;
        if transfer.used + area.count() + RUN > CAPACITY {
            // The memory is free again once the server has answered. This also keeps frames from piling up. A
            // broken connection fails again at the end of the frame.
            let _ = transfer.flush(self.server).and_then(|()| Ok(self.server.connection.sync()?));
            transfer.used = 0;
        }
        let start = transfer.used;
        transfer.used += area.count();
        transfer.unsent.push((area.moved(self.origin), start));
        let pixels = &mut bytemuck::cast_slice_mut(&mut transfer.memory)[start..];
        Canvas { pixels, bounds: area, stride: area.width() as usize }
    }
}

impl Transfer {
    pub fn new(server: &Server, window: Window, depth: u8) -> Result<Self, Failure> {
        let context = server.connection.generate_id()?;
        server.connection.create_gc(context, window, &CreateGCAux::new().graphics_exposures(0))?;
        let (memory, segment) = match share(server) {
            Ok((memory, segment)) => (memory, Some(segment)),
            Err(_) => (MmapMut::map_anon(4 * CAPACITY)?, None),
        };
        Ok(Self { window, depth, context, memory, segment, used: 0, unsent: Vec::new() })
    }

    /// Sends the unsent patches. Each is small enough for one request.
    pub fn flush(&mut self, server: &Server) -> Result<(), Failure> {
        let connection = &server.connection;
        let format = ImageFormat::Z_PIXMAP;
        let Self { window, context, depth, .. } = *self;
        for (rect, start) in self.unsent.drain(..) {
            let Rectangle { x, y, width, height } = rectangle(rect);
            match self.segment {
                Some(segment) => {
                    let format = format.into();
                    let offset = 4 * start as u32;
                    connection.shm_put_image(
                        window, context, width, height, 0, 0, width, height, x, y, depth, format, false,
                        segment, offset,
                    )
                }
                None => {
                    let bytes = &self.memory[4 * start..][..4 * rect.count()];
                    connection.put_image(format, window, context, width, height, x, y, 0, depth, bytes)
                }
            }?;
        }
        Ok(connection.flush()?)
    }
}

fn share(server: &Server) -> Result<(MmapMut, Seg), Failure> {
    server.connection.extension_information(shm::X11_EXTENSION_NAME)?.ok_or("no shared memory")?;
    let file = File::from(memfd_create("blackmamba", MemfdFlags::CLOEXEC)?);
    file.set_len(4 * CAPACITY as u64)?;
    let attach = |server: &Server| -> Result<Seg, Failure> {
        let segment = server.connection.generate_id()?;
        server.connection.shm_attach_fd(segment, file.try_clone()?, true)?.check()?;
        Ok(segment)
    };
    // A remote or relayed socket cannot pass the file, and may break in trying. So it is tried on a spare connection
    // first.
    attach(&Server::connect()?)?;
    // SAFETY: the file has no name, and the server only reads it.
    Ok((unsafe { MmapMut::map_mut(&file)? }, attach(server)?))
}
