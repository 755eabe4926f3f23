//! For this package's own program and benches. It is not part of the API, and may change in any release.

use std::time::Duration;

use crate::app::{App, AppSettings, Forgetful, Outside};
pub use crate::cli::main;
use crate::draw::pixels::{Framebuffer, Painter, PixelSize, room};
use crate::frame_loop::DEFAULT_FPS;
use crate::{Builder, Error};

/// Each call is the window's work for one frame of a board that fills this many pixels, short of sending it. It
/// returns the number of pixels painted.
pub fn frames(world: Builder, (width, height): (u32, u32)) -> Result<impl FnMut() -> usize, Error> {
    let size = PixelSize { width, height };
    let settings = AppSettings { fit: true, ..AppSettings::plain(world) };
    let mut app = App::new(settings, Outside::at_start(room(size), Default::default()), Box::new(Forgetful))?;
    let mut painter = Painter::default();
    let mut picture = Framebuffer::default();
    Ok(move || {
        app.advance(Duration::from_secs(1) / DEFAULT_FPS);
        painter.paint_into(&mut picture, &app.scene(), size);
        picture.damage.iter().map(|rect| rect.count()).sum()
    })
}
