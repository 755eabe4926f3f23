//! Sends patches to a window: through shared memory to a local server, else down the socket.

use std::fs::File;
use std::os::unix::fs::FileExt;

use x11rb::connection::Connection;
use x11rb::protocol::shm::{ConnectionExt as _, Seg};
use x11rb::protocol::xproto::{ConnectionExt as _, CreateGCAux, Gcontext, ImageFormat, Window};
use x11rb::wrapper::ConnectionExt as _;

use super::Server;
use crate::display::Failure;
use crate::draw::pixels::{Canvas, Rect};

/// Pixels sent at once. An ordinary frame fits, and a whole one goes in several batches.
const BATCH: usize = 256 * 1024;

pub struct Transfer {
    window: Window,
    depth: u8,
    context: Gcontext,
    shared: Option<(Seg, File)>,
    /// The pixels of `rects`, one after the other.
    pixels: Vec<u32>,
    rects: Vec<Rect>,
}

impl Transfer {
    pub fn new(server: &Server, window: Window, depth: u8) -> Result<Self, Failure> {
        let context = server.connection.generate_id()?;
        server.connection.create_gc(context, window, &CreateGCAux::new().graphics_exposures(0))?;
        Ok(Self { window, depth, context, shared: share(server).ok(), pixels: Vec::new(), rects: Vec::new() })
    }

    /// The picture lies at `area` in the window. A patch is small enough for one request.
    pub fn add(&mut self, server: &Server, patch: &Canvas, area: Rect) -> Result<(), Failure> {
        if self.pixels.len() + patch.pixels().len() > BATCH {
            self.flush(server)?;
        }
        let rect = patch.bounds();
        self.pixels.extend_from_slice(patch.pixels());
        self.rects.push(Rect::new(area.left + rect.left, area.top + rect.top, rect.width(), rect.height()));
        Ok(())
    }

    pub fn flush(&mut self, server: &Server) -> Result<(), Failure> {
        if self.rects.is_empty() {
            return Ok(());
        }
        let (connection, bytes) = (&server.connection, bytemuck::cast_slice(&self.pixels));
        if let Some((_, memory)) = &self.shared {
            memory.write_all_at(bytes, 0)?;
        }
        let mut offset = 0;
        for rect in self.rects.drain(..) {
            let (width, height, x, y) =
                (rect.width() as u16, rect.height() as u16, rect.left as i16, rect.top as i16);
            let (format, size) = (ImageFormat::Z_PIXMAP, 4 * usize::from(width) * usize::from(height));
            match self.shared {
                Some((segment, _)) => connection.shm_put_image(
                    self.window,
                    self.context,
                    width,
                    height,
                    0,
                    0,
                    width,
                    height,
                    x,
                    y,
                    self.depth,
                    format.into(),
                    false,
                    segment,
                    offset as u32,
                ),
                None => connection.put_image(
                    format,
                    self.window,
                    self.context,
                    width,
                    height,
                    x,
                    y,
                    0,
                    self.depth,
                    &bytes[offset..][..size],
                ),
            }?;
            offset += size;
        }
        self.pixels.clear();
        // The memory is free again only when the server has answered. This also keeps frames from piling up.
        Ok(connection.sync()?)
    }
}

fn share(server: &Server) -> Result<(Seg, File), Failure> {
    // A file descriptor can be passed only over a local socket.
    if !std::env::var("DISPLAY")?.starts_with(':') {
        return Err("the display is remote".into());
    }
    let segment = server.connection.generate_id()?;
    let reply = server.connection.shm_create_segment(segment, 4 * BATCH as u32, false)?.reply()?;
    Ok((segment, reply.shm_fd.into()))
}
