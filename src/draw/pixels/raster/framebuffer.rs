//! A whole picture in memory of our own.

use super::canvas::{Canvas, RUN, Target};
use super::geometry::{PixelSize, Rect};

#[derive(Default)]
pub struct Framebuffer {
    bounds: Rect,
    pixels: Vec<u32>,
    /// What the last frame changed.
    pub damage: Vec<Rect>,
}

impl Framebuffer {
    /// A fully transparent pixel.
    pub const CLEAR: u32 = 0;

    pub fn new(size: PixelSize) -> Self {
        let mut picture = Self::default();
        picture.start_frame(size);
        picture
    }

    /// Readies the buffer for the next frame. Its pixels are arbitrary after a change of size.
    pub fn start_frame(&mut self, size: PixelSize) {
        self.bounds = size.rect();
        self.pixels.resize(self.bounds.count() + RUN, 0);
        self.damage.clear();
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// All of the picture, to paint on without recording any damage.
    pub fn canvas(&mut self) -> Canvas<'_> {
        Canvas { pixels: &mut self.pixels, bounds: self.bounds, stride: self.bounds.width() as usize }
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels[..self.bounds.count()]
    }

    pub fn row(&self, area: Rect, y: i32) -> &[u32] {
        &self.pixels[(y * self.bounds.width() + area.left) as usize..][..area.width() as usize]
    }
}

impl Target for Framebuffer {
    fn patch(&mut self, area: Rect) -> Canvas<'_> {
        self.damage.push(area);
        self.canvas()
    }
}
