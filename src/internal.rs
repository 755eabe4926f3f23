//! For this package's own program and benches. It is not part of the API, and may change in any release.

use std::rc::Rc;
use std::time::Duration;

use crate::app::store::Memory;
use crate::app::{App, Outside};
pub use crate::cli::main;
use crate::draw::pixels::{Framebuffer, Painter, PixelSize, room};
use crate::options::{Choices, DEFAULT_FPS, OptionId, Source};
use crate::{Builder, Error};

/// Each call is the window's work for one frame of a board that fills this many pixels, short of sending it. It
/// returns the number of pixels painted.
pub fn frames(world: Builder, (width, height): (u32, u32)) -> Result<impl FnMut() -> usize, Error> {
    let size = PixelSize { width, height };
    let mut choices = Choices::new(world);
    choices.given.put(OptionId::Size, "fit", Source::Given);
    let outside = Outside::at_start(room(size), Default::default());
    let mut app = App::new(choices.resolve()?, outside, Rc::new(Memory::default()))?;
    let mut painter = Painter::default();
    let mut picture = Framebuffer::default();
    Ok(move || {
        app.advance(Duration::from_secs(1) / DEFAULT_FPS);
        painter.paint_into(&mut picture, &app.scene(), size);
        picture.damage.iter().map(|rect| rect.count()).sum()
    })
}
