//! A whole picture kept up to date, for the displays that cannot take patches.

use super::{Canvas, Painter, Rect};
use crate::app::scene::Scene;

#[derive(Default)]
pub struct Framebuffer {
    pub canvas: Canvas,
    /// What the last update changed.
    pub damage: Vec<Rect>,
}

impl Framebuffer {
    /// `painter` must be the same each time, and paint nowhere else.
    pub fn update(&mut self, painter: &mut Painter, scene: &Scene<'_>, size: (u32, u32)) {
        self.canvas.place(Rect::new(0, 0, size.0.max(1) as i32, size.1.max(1) as i32));
        self.damage.clear();
        painter.paint(scene, size, &mut |patch| {
            let area = patch.bounds();
            (area.top..area.bottom)
                .for_each(|y| self.canvas.row_mut(area, y).copy_from_slice(patch.row(area, y)));
            self.damage.push(area);
        });
    }
}
