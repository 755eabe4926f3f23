//! How much of a wallpaper the windows leave visible. The X11 and sway code each find the rectangles that windows
//! cover, and both hand them to this module.

use serde::Deserialize;

use crate::draw::pixels::Rect;
use crate::show::Desktop;

/// Coverage is measured at this many places along each side of a display.
const SAMPLES: i32 = 40;
/// A display counts as hidden if windows leave at most this percentage of it open, as the gaps between tiled windows
/// do.
const GAPS: i32 = 8;

/// A rectangle, as X11 and sway both write it.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn rect(self) -> Rect {
        Rect::new(self.x, self.y, self.width, self.height)
    }
}

#[derive(Default)]
pub struct Coverage {
    /// The covered rectangles, which the snakes go round. `None` where the windows' places are not known.
    pub desktop: Option<Desktop>,
    /// Whether too little of the display is visible to be worth drawing on. The windows may be translucent, so a hidden
    /// wallpaper draws one frame without snakes before it stops drawing.
    pub is_hidden: bool,
}

impl Coverage {
    /// Measures how much of `display` the `covers` hide. All are in pixels, from the same origin.
    pub fn new(display: Rect, covers: impl IntoIterator<Item = Rect>) -> Self {
        let clipped = covers.into_iter().map(|cover| cover.clipped(display));
        let covers: Vec<_> = clipped
            .filter(|cover| !cover.is_empty())
            .map(|cover| cover.moved((-display.left, -display.top)))
            .collect();
        let along = |side: i32| (0..SAMPLES).map(move |sample| (2 * sample + 1) * side / (2 * SAMPLES));
        let places = along(display.height()).flat_map(|y| along(display.width()).map(move |x| (x, y)));
        let open = places.filter(|&(x, y)| !covers.iter().any(|cover| cover.contains(x, y))).count();
        let covers = covers.iter().map(|cover| [cover.left..cover.right, cover.top..cover.bottom]).collect();
        Self {
            desktop: Some(Desktop { covers, pointer: None }),
            is_hidden: 100 * open as i32 <= GAPS * SAMPLES * SAMPLES,
        }
    }
}
