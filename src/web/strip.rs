//! Patches on their way to the canvas. Each is painted into the same small picture, which stays in the processor's
//! cache, and those that line up side by side go in one call.

use super::page;
use crate::draw::pixels::{Canvas, LARGEST_PATCH, RUN, Rect, Target};

const WIDTH: usize = 4 * LARGEST_PATCH;

pub struct Strip {
    pixels: Vec<u32>,
    /// Where its top left part belongs on the canvas.
    unsent: Option<Rect>,
}

impl Strip {
    pub fn new() -> Self {
        Self { pixels: vec![0; WIDTH * LARGEST_PATCH + RUN], unsent: None }
    }

    pub fn send(&mut self) {
        if let Some(area) = self.unsent.take() {
            page::draw(&self.pixels, (WIDTH, LARGEST_PATCH), area);
        }
    }
}

impl Target for Strip {
    fn patch(&mut self, area: Rect) -> Canvas<'_> {
        let lines_up =
            |unsent: &Rect| (unsent.right, unsent.top, unsent.bottom) == (area.left, area.top, area.bottom);
        let both = self.unsent.filter(lines_up).map(|unsent| unsent.joined(area));
        let bounds = both.filter(|both| both.width() as usize <= WIDTH).unwrap_or_else(|| {
            self.send();
            area
        });
        self.unsent = Some(bounds);
        Canvas { pixels: &mut self.pixels, bounds, stride: WIDTH }
    }
}
