//! A see-through wallpaper, where no compositor can be trusted to blend one. The window is cut to the outline of what
//! is drawn, so that the desktop's own picture and icons show round it. Soft edges and shadows are blended with the
//! root window's picture if a program such as feh has published that, and are otherwise left out.

use x11rb::protocol::shape::{ConnectionExt as _, SK, SO};
use x11rb::protocol::xproto::{ClipOrdering, ConnectionExt as _, ImageFormat, Rectangle, Window};

use super::connection::transfer::Sending;
use super::{Server, rectangle, reply_to};
use crate::app::scene::Scene;
use crate::draw::pixels::{Framebuffer, Painter, Rect, Target};
use crate::failure::Failure;
use crate::look::Colour;

/// The least opacity, of 255, that puts a pixel inside the outline, if there is a desktop picture to blend with.
const FAINTEST_BLENDED: u32 = 8;
const FAINTEST_UNBLENDED: u32 = 128;
/// How many rows each frame sends again, in rotation, to mend parts that other windows have overdrawn. The server's
/// exposure events cannot be used for that, since each change of the outline causes one.
const REFRESHED_ROWS: i32 = 32;
/// Rows are searched, and sent again, in pieces of this many pixels.
const PIECE: usize = 64;

#[derive(Default)]
pub struct Cutout {
    monitor: Rect,
    frame: Framebuffer,
    /// The outline, row by row.
    runs: Vec<Vec<Rectangle>>,
    /// False where another program's desktop hides the root window's picture.
    is_over_root: bool,
    /// The root window's picture on this monitor. It is empty if there is none to blend with.
    picture: Vec<u32>,
    pub is_picture_stale: bool,
    next_refreshed: i32,
}

impl Cutout {
    pub fn new(monitor: Rect, is_over_root: bool) -> Self {
        let runs = vec![Vec::new(); monitor.height() as usize];
        Self { monitor, runs, is_over_root, is_picture_stale: true, ..Self::default() }
    }

    pub fn show(
        &mut self,
        painter: &mut Painter,
        scene: &Scene<'_>,
        window: Window,
        sending: &mut Sending<'_>,
    ) -> Result<(), Failure> {
        if std::mem::take(&mut self.is_picture_stale) && self.is_over_root {
            self.picture = root_picture(sending.server, self.monitor).unwrap_or_default();
            painter.forget();
        }
        painter.paint_into(&mut self.frame, scene, self.monitor.size());
        let mut rows: Vec<_> = self.frame.damage.iter().flat_map(|area| area.top..area.bottom).collect();
        rows.sort_unstable();
        rows.dedup();
        for &y in &rows {
            self.runs[y as usize] = self.runs_in(y);
        }
        if !rows.is_empty() {
            let outline = self.runs.concat();
            sending.server.connection.shape_rectangles(
                SO::SET,
                SK::BOUNDING,
                ClipOrdering::YX_BANDED,
                window,
                0,
                0,
                &outline,
            )?;
        }
        let refreshed = self.take_pieces_to_refresh();
        for &area in self.frame.damage.iter().chain(&refreshed) {
            self.send(area, sending);
        }
        Ok(())
    }

    fn runs_in(&self, y: i32) -> Vec<Rectangle> {
        let faintest = if self.picture.is_empty() { FAINTEST_UNBLENDED } else { FAINTEST_BLENDED };
        let pieces = (0..).step_by(PIECE).zip(self.frame.row(self.frame.bounds(), y).chunks(PIECE));
        // Nearly all of a row is clear, and this fold tests many pixels in one instruction.
        let drawn = pieces.filter(|(_, piece)| piece.iter().fold(0, |all, pixel| all | pixel) != 0);
        let mut runs = Vec::<Rectangle>::new();
        let pixels = drawn.flat_map(|(left, piece)| (left..).zip(piece));
        for (x, _) in pixels.filter(|(_, pixel)| *pixel >> 24 >= faintest) {
            match runs.last_mut() {
                Some(run) if run.x + run.width as i16 == x => run.width += 1,
                _ => runs.push(Rectangle { x, y: y as i16, width: 1, height: 1 }),
            }
        }
        runs
    }

    fn take_pieces_to_refresh(&mut self) -> Vec<Rect> {
        let top = self.next_refreshed;
        let bottom = self.monitor.height().min(top + REFRESHED_ROWS);
        self.next_refreshed = bottom % self.monitor.height();
        let lefts = (0..self.monitor.width()).step_by(PIECE);
        let pieces =
            lefts.map(|left| Rect::new(left, top, PIECE as i32, REFRESHED_ROWS).clipped(self.frame.bounds()));
        let runs = self.runs[top as usize..bottom as usize].iter().flatten();
        let touches = |run: &Rectangle, piece: &Rect| {
            i32::from(run.x) < piece.right && i32::from(run.x) + i32::from(run.width) > piece.left
        };
        pieces.filter(|piece| runs.clone().any(|run| touches(run, piece))).collect()
    }

    fn send(&self, area: Rect, sending: &mut Sending<'_>) {
        let mut patch = sending.patch(area);
        for y in area.top..area.bottom {
            let start = (y * self.monitor.width() + area.left) as usize;
            let pixels = patch.row(area, y).iter_mut().zip(self.frame.row(area, y));
            for (place, (shown, &drawn)) in (start..).zip(pixels) {
                *shown = match self.picture.get(place) {
                    Some(&under) => {
                        drawn.wrapping_add(Colour::BLACK.over(under, Colour(drawn).opacity()) & 0xff_ffff)
                    }
                    None => Colour::of_pixel(drawn).0,
                };
            }
        }
    }
}

/// The desktop's background picture on this monitor. `None` unless a program has published one that covers it.
fn root_picture(server: &Server, monitor: Rect) -> Option<Vec<u32>> {
    let pixmap = server.property(server.screen.root, server.atoms._XROOTPMAP_ID).pop()?;
    let Rectangle { x, y, width, height } = rectangle(monitor);
    let image =
        reply_to(server.connection.get_image(ImageFormat::Z_PIXMAP, pixmap, x, y, width, height, u32::MAX))?;
    let pixels: Vec<_> = image.data.as_chunks().0.iter().map(|&bytes| u32::from_ne_bytes(bytes)).collect();
    (pixels.len() == monitor.count()).then_some(pixels)
}
