//! For this package's own program and benches. It is not part of the API, and may change in any release.

use std::time::Duration;

use crate::app::{App, Forgetful, Settings};
pub use crate::cli::main;
use crate::draw::Theme;
use crate::draw::pixels::{Framebuffer, Painter, room};
use crate::frame_loop::DEFAULT_FPS;
use crate::{Builder, Error};

/// Each call is the window's work for one frame of a board that fills `pixels`, short of sending it. It
/// returns the number of pixels painted.
pub fn frames(world: Builder, pixels: (u32, u32)) -> Result<impl FnMut() -> usize, Error> {
    let themes = Theme::built_in();
    let settings = Settings { fit: true, ..Settings::plain(world, Theme::names(&themes)) };
    let mut app = App::new(settings, room(pixels), Box::new(Forgetful))?;
    let mut painter = Painter::new(&themes);
    let mut picture = Framebuffer::default();
    Ok(move || {
        app.advance(Duration::from_secs(1) / DEFAULT_FPS);
        picture.update(&mut painter, &app.scene(), pixels);
        picture.damage.iter().map(|rect| rect.count()).sum()
    })
}
