//! For this package's own program and benches. It is not part of the API, and may change in any release.

use std::time::Duration;

use crate::app::{App, Forgetful, Settings};
pub use crate::cli::main;
use crate::draw::Theme;
use crate::draw::pixels::{Painter, board_to_fit};
use crate::frame_loop::DEFAULT_FPS;
use crate::{Builder, Error};

/// Each call is the window's work for one frame of a board that fills `pixels`, short of sending it. It
/// returns the number of pixels painted.
pub fn frames(world: Builder, pixels: (u32, u32)) -> Result<impl FnMut() -> usize, Error> {
    let (themes, (columns, rows)) = (Theme::built_in(), board_to_fit(pixels, true));
    let mut app =
        App::new(Settings::plain(world.size(columns, rows), Theme::names(&themes)), Box::new(Forgetful))?;
    let mut painter = Painter::new(&themes);
    Ok(move || {
        app.advance(Duration::from_secs(1) / DEFAULT_FPS);
        let mut painted = 0;
        painter
            .paint(&app.scene(), pixels, &mut |patch| painted += std::hint::black_box(patch.pixels()).len());
        painted
    })
}
