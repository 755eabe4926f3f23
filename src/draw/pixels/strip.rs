//! For a display that is sent copies of its patches. Each is painted into the same small picture, which stays in the
//! processor's cache, and those that line up side by side are sent as one.

use super::Painter;
use super::marks::tiles::LARGEST_PATCH;
use super::raster::canvas::{Canvas, RUN, Target};
use super::raster::geometry::{PixelSize, Rect};
use crate::app::scene::Scene;

pub struct Strip(Vec<u32>);

impl Strip {
    pub const WIDTH: usize = 4 * LARGEST_PATCH;

    pub fn new() -> Self {
        Self(vec![0; Self::WIDTH * LARGEST_PATCH + RUN])
    }

    /// `send` is given the strip's pixels, and the area of the display on which their top left part belongs.
    pub fn show(
        &mut self,
        painter: &mut Painter,
        scene: &Scene<'_>,
        size: PixelSize,
        send: impl FnMut(&[u32], Rect),
    ) {
        let mut sending = Sending { pixels: &mut self.0, unsent: None, send };
        painter.paint(scene, size, &mut sending);
        sending.flush();
    }
}

struct Sending<'a, F> {
    pixels: &'a mut [u32],
    unsent: Option<Rect>,
    send: F,
}

impl<F: FnMut(&[u32], Rect)> Sending<'_, F> {
    fn flush(&mut self) {
        if let Some(area) = self.unsent.take() {
            (self.send)(&self.pixels[..Strip::WIDTH * LARGEST_PATCH], area);
        }
    }
}

impl<F: FnMut(&[u32], Rect)> Target for Sending<'_, F> {
    fn patch(&mut self, area: Rect) -> Canvas<'_> {
        let lines_up =
            |unsent: &Rect| (unsent.right, unsent.top, unsent.bottom) == (area.left, area.top, area.bottom);
        let both = self.unsent.filter(lines_up).map(|unsent| unsent.joined(area));
        let bounds = both.filter(|both| both.width() as usize <= Strip::WIDTH).unwrap_or_else(|| {
            self.flush();
            area
        });
        self.unsent = Some(bounds);
        Canvas { pixels: self.pixels, bounds, stride: Strip::WIDTH }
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
            strip.show(&mut painter, &app.scene(), PixelSize { width, height }, |pixels, area| {
                for (y, row) in (area.top..area.bottom).zip(pixels.chunks(Strip::WIDTH)) {
                    let length = area.width() as usize;
                    shown[(y * width as i32 + area.left) as usize..][..length]
                        .copy_from_slice(&row[..length]);
                }
            });
        }
        let mut afresh = super::Framebuffer::default();
        Painter::default().paint_into(&mut afresh, &app.scene(), PixelSize { width, height });
        assert!(afresh.pixels() == shown, "{side}");
    }
}
