//! Snakes' portraits for the script, which asks for them in the middle of a round, while the app is lent out.

use std::cell::RefCell;

use crate::draw::pixels::PixelSize;
use crate::draw::pixels::samples::portrait;
use crate::look::{Colour, Theme};
use crate::show::Look;

thread_local! {
    /// Each portrait that a panel has had. The script knows them by their places here.
    static SITTERS: RefCell<Vec<(Look, Theme)>> = RefCell::default();
    static PIXELS: RefCell<Vec<u32>> = RefCell::default();
}

pub fn id_of(look: Look, theme: &Theme) -> usize {
    SITTERS.with_borrow_mut(|sitters| {
        sitters.iter().position(|known| (known.0, &known.1) == (look, theme)).unwrap_or_else(|| {
            sitters.push((look, theme.clone()));
            sitters.len() - 1
        })
    })
}

/// Returns the portrait's pixels, which stay until the next call.
#[unsafe(no_mangle)]
extern "C" fn portrait_of(id: usize, width: u32, height: u32) -> *const u32 {
    let sprite =
        SITTERS.with_borrow(|sitters| portrait(sitters[id].0, &sitters[id].1, PixelSize::new(width, height)));
    PIXELS.set(sprite.picture.pixels().iter().map(|&pixel| Colour::of_pixel(pixel).0).collect());
    PIXELS.with_borrow(|pixels| pixels.as_ptr())
}
