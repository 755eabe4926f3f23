//! A GIF, written a frame at a time. Each frame holds only the pixels that changed.

use std::io::Write;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::palette::{Palette, UNCHANGED};
use crate::display::Failure;
use crate::draw::Theme;
use crate::draw::pixels::{self, Rect};

/// In hundredths of a second. Browsers slow down any frame that is shorter.
const SHORTEST_DELAY: u16 = 2;

pub struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    palette: Palette,
    /// The picture so far, as places in the palette.
    shown: Vec<u8>,
    /// A frame can be written only when the next shows how long it lasts. With its time in hundredths.
    pending: Option<(Frame<'static>, u128)>,
}

impl<W: Write> GifWriter<W> {
    pub fn new(out: W, (width, height): (u32, u32), theme: &Theme) -> Result<Self, Failure> {
        let palette = Palette::new(theme);
        let mut encoder = Encoder::new(out, width as u16, height as u16, &palette.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, palette, shown: vec![UNCHANGED; (width * height) as usize], pending: None })
    }

    pub fn add(&mut self, picture: &pixels::Framebuffer, time: Duration) -> Result<(), Failure> {
        let time = time.as_millis() / 10;
        let bounds = picture.damage.iter().copied().reduce(Rect::joined).unwrap_or(Rect::new(0, 0, 1, 1));
        let mut changes = vec![UNCHANGED; (bounds.width() * bounds.height()) as usize];
        for (rect, y) in
            picture.damage.iter().flat_map(|&rect| (rect.top..rect.bottom).map(move |y| (rect, y)))
        {
            for (x, &pixel) in (rect.left..).zip(picture.row(rect, y)) {
                let (place, shown) = (
                    self.palette.nearest(pixel),
                    &mut self.shown[(y * picture.bounds().width() + x) as usize],
                );
                if std::mem::replace(shown, place) != place {
                    changes[((y - bounds.top) * bounds.width() + x - bounds.left) as usize] = place;
                }
            }
        }
        let frame = Frame::from_indexed_pixels(
            bounds.width() as u16,
            bounds.height() as u16,
            changes,
            Some(UNCHANGED),
        );
        let frame = Frame {
            left: bounds.left as u16,
            top: bounds.top as u16,
            dispose: DisposalMethod::Keep,
            ..frame
        };
        match self.pending.replace((frame, time)) {
            Some((frame, since)) => self.write(frame, (time - since) as u16),
            None => Ok(()),
        }
    }

    fn write(&mut self, frame: Frame<'_>, delay: u16) -> Result<(), Failure> {
        Ok(self.encoder.write_frame(&Frame { delay: delay.max(SHORTEST_DELAY), ..frame })?)
    }

    pub fn finish(mut self) -> Result<W, Failure> {
        if let Some((frame, _)) = self.pending.take() {
            self.write(frame, SHORTEST_DELAY)?;
        }
        Ok(self.encoder.into_inner()?)
    }
}
