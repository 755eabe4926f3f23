//! The user's pictures, and how each becomes a grid of colours. Reading the files is left to the caller.

mod dyeing;
mod logo;
#[cfg(not(target_arch = "wasm32"))]
mod text_art;

use std::sync::Arc;

pub use dyeing::{dye, is_too_fine_for};

use crate::show::PerCell;
use crate::world::BoardSize;

/// The most pixels that are kept along a side of a picture. More would not show.
pub const LONGEST_SIDE: u32 = 720;

/// Red, green, blue and opacity.
pub type Pixel = [u8; 4];

pub struct Picture {
    pixels: PerCell<Pixel>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A photo may be cropped, and is brightened.
    Photo,
    /// A logo, whose background has been removed.
    Logo,
    /// A logo that is only a shape, and takes the theme's colours.
    Stencil,
    /// A shape that is made of characters. Its pixels are few, and each must show.
    TextArt,
}

impl Picture {
    /// Makes a picture from four bytes a pixel. `None` if it is blank, or if the bytes do not match the size.
    pub fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Option<Self> {
        let pixels: &[Pixel] = bytes.as_chunks().0;
        if pixels.is_empty() || pixels.len() != width as usize * height as usize {
            return None;
        }
        let size = BoardSize::new(width, height);
        logo::recognise(PerCell::from_fn(size, |at| pixels[(at.y * width + at.x) as usize]))
    }

    /// Makes a picture from ASCII art or block art. `None` if the text is blank.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn from_text(text: &str) -> Option<Self> {
        Some(Self { pixels: logo::trimmed(&text_art::draw(text))?, kind: Kind::TextArt })
    }

    /// Its width over its height.
    pub fn shape(&self) -> f32 {
        self.pixels.size().columns as f32 / self.pixels.size().rows as f32
    }

    /// Whether it covers all of a board, and so needs many snakes.
    pub fn fills(&self, board: BoardSize) -> bool {
        let ratio = self.shape() * board.rows as f32 / board.columns as f32;
        // A photo of 4 : 3 just fills a screen of 16 : 9.
        self.kind == Kind::Photo && ratio.min(1.0 / ratio) > 0.73
    }

    /// The least board on which text art is legible. `None` for any other kind of picture.
    pub fn cells_needed(&self) -> Option<BoardSize> {
        let size = self.pixels.size();
        (self.kind == Kind::TextArt).then_some(BoardSize::new(2 * size.columns, 2 * size.rows))
    }
}

/// Where the pictures come from. Neither call may keep a frame waiting.
pub trait Pictures: Send + Sync {
    /// The next picture, or `None` while it is still being read.
    fn peek(&self) -> Option<Arc<Picture>>;
    /// Goes on to the next picture, once the one that `peek` gave has been used.
    fn go_on(&self) {}
    /// Whether there is more than one picture.
    fn is_slideshow(&self) -> bool {
        false
    }
    /// A one-line message for the user about any pictures that cannot be shown.
    fn notice(&self) -> Option<String> {
        None
    }
}

impl Pictures for Arc<Picture> {
    fn peek(&self) -> Option<Arc<Picture>> {
        Some(self.clone())
    }
}
