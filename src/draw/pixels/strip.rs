//! Painting for a display that is sent copies of the changed patches. The patches are painted side by side into a small
//! picture, the strip, which stays in the processor's cache and is sent whenever it is full.

use super::Painter;
use super::marks::tiles::LARGEST_PATCH;
use super::raster::canvas::{Canvas, RUN, Target};
use super::raster::geometry::{PixelSize, Rect};
use crate::app::scene::Scene;

pub struct Strip(Vec<u32>);

/// A patch, or several that line up.
pub struct Piece {
    /// Its top left corner in the strip.
    pub source: (i32, i32),
    /// Where it goes on the display.
    pub area: Rect,
}

impl Strip {
    pub const WIDTH: usize = 4 * LARGEST_PATCH;

    pub fn new() -> Self {
        Self(vec![0; Self::WIDTH * LARGEST_PATCH + RUN])
    }

    /// Paints a frame. Whenever the strip fills, and at the end, passes its used rows and their pieces to `send`.
    pub fn show(
        &mut self,
        painter: &mut Painter,
        scene: &Scene<'_>,
        size: PixelSize,
        send: impl FnMut(&[u32], &[Piece]),
    ) {
        let mut sending = Sending { pixels: &mut self.0, pieces: Vec::new(), next: (0, 0), rows: 0, send };
        painter.paint(scene, size, &mut sending);
        sending.flush();
    }
}

struct Sending<'a, F> {
    pixels: &'a mut [u32],
    pieces: Vec<Piece>,
    /// Where the next piece goes: just right of the last one.
    next: (i32, i32),
    /// The rows of the strip that are in use.
    rows: i32,
    send: F,
}

impl<F: FnMut(&[u32], &[Piece])> Sending<'_, F> {
    fn flush(&mut self) {
        if !self.pieces.is_empty() {
            (self.send)(&self.pixels[..Strip::WIDTH * self.rows as usize], &self.pieces);
        }
        self.pieces.clear();
        self.next = (0, 0);
        self.rows = 0;
    }
}

impl<F: FnMut(&[u32], &[Piece])> Target for Sending<'_, F> {
    fn patch(&mut self, area: Rect) -> Canvas<'_> {
        if self.next.0 + area.width() > Strip::WIDTH as i32 {
            self.next = (0, self.rows);
        }
        if self.next.1 + area.height() > LARGEST_PATCH as i32 {
            self.flush();
        }
        let (x, y) = self.next;
        let lines_up = |last: Rect| (last.right, last.top, last.bottom) == (area.left, area.top, area.bottom);
        match self.pieces.last_mut() {
            Some(last) if x > 0 && lines_up(last.area) => last.area.right = area.right,
            _ => self.pieces.push(Piece { source: (x, y), area }),
        }
        self.next.0 += area.width();
        self.rows = self.rows.max(y + area.height());
        let pixels = &mut self.pixels[y as usize * Strip::WIDTH + x as usize..];
        Canvas { pixels, bounds: area, stride: Strip::WIDTH }
    }
}

#[test]
fn what_is_sent_adds_up_to_the_frame() {
    use crate::app::tests::{app, wait};
    for (side, (width, height)) in [(25, (1300, 300)), (3, (1100, 900)), (200, (1300, 300))] {
        let mut app = app(crate::World::builder().size(side, side).length(2));
        let mut painter = Painter::default();
        let mut strip = Strip::new();
        let mut shown = vec![0; (width * height) as usize];
        for _ in 0..20 {
            wait(&mut app, 70);
            strip.show(&mut painter, &app.scene(), PixelSize { width, height }, |pixels, pieces| {
                for &Piece { source: (left, top), area } in pieces {
                    for (y, row) in
                        (area.top..area.bottom).zip(pixels.chunks(Strip::WIDTH).skip(top as usize))
                    {
                        let length = area.width() as usize;
                        shown[(y * width as i32 + area.left) as usize..][..length]
                            .copy_from_slice(&row[left as usize..][..length]);
                    }
                }
            });
        }
        let mut afresh = super::Framebuffer::default();
        Painter::default().paint_into(&mut afresh, &app.scene(), PixelSize { width, height });
        assert!(afresh.pixels() == shown, "{side}");
    }
}
