//! Snakes' portraits for the script. They are kept apart from the app, which is borrowed when the script asks.

use std::cell::RefCell;

use crate::draw::pixels::PixelSize;
use crate::draw::pixels::samples::portrait;
use crate::look::{Colour, Theme};
use crate::show::Look;

thread_local! {
    /// The look and theme of every portrait that a panel has shown. The script refers to each by its index here.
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
