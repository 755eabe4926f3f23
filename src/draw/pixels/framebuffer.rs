//! A whole picture in memory of our own.

use super::canvas::{Canvas, RUN, Target};
use super::{Painter, Rect};
use crate::app::scene::Scene;

#[derive(Default)]
pub struct Framebuffer {
    bounds: Rect,
    pixels: Vec<u32>,
    /// What the last update changed.
    pub damage: Vec<Rect>,
}

impl Framebuffer {
    /// `painter` must be the same each time, and paint nowhere else.
    pub fn update(&mut self, painter: &mut Painter, scene: &Scene<'_>, size: (u32, u32)) {
        self.resize(size);
        self.damage.clear();
        painter.paint(scene, size, self);
    }

    /// Its pixels are arbitrary after a change.
    pub(super) fn resize(&mut self, (width, height): (u32, u32)) {
        self.bounds = Rect::new(0, 0, width.max(1) as i32, height.max(1) as i32);
        self.pixels.resize(self.bounds.count() + RUN, 0);
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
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
        Canvas { pixels: &mut self.pixels, bounds: self.bounds, stride: self.bounds.width() as usize }
    }
}
