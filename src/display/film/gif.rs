//! A GIF, written a frame at a time. Each frame holds only the pixels that changed.

use std::io::Write;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::palette::{Palette, UNCHANGED};
use crate::app::scene::Scene;
use crate::draw::pixels::{Framebuffer, PixelSize, Rect};
use crate::failure::Failure;

/// The shortest time for which a frame shows, in hundredths of a second. Browsers slow down any shorter frame.
const SHORTEST_DELAY: u16 = 2;
const NO_FRAME: &str = "the film has no frame";

pub struct GifWriter<W: Write> {
    /// The output, held here until the first frame, since the header needs that frame's palette.
    out: Option<W>,
    encoder: Option<Encoder<W>>,
    palette: Option<Palette>,
    is_first_palette: bool,
    /// The picture so far, as an index into the palette for each pixel.
    shown: Vec<u8>,
    /// The last frame, and its time in hundredths of a second. It can be written only when the next frame tells how
    /// long it lasts.
    pending: Option<(Frame<'static>, u128)>,
}

impl<W: Write> GifWriter<W> {
    pub fn new(out: W, size: PixelSize) -> Self {
        let shown = vec![UNCHANGED; size.rect().count()];
        Self { out: Some(out), encoder: None, palette: None, is_first_palette: true, shown, pending: None }
    }

    pub fn add(&mut self, picture: &Framebuffer, scene: &Scene<'_>, time: Duration) -> Result<(), Failure> {
        let time = time.as_millis() / 10;
        if self.palette.take_if(|palette| !palette.suits(scene)).is_some() {
            self.is_first_palette = false;
            self.shown.fill(UNCHANGED);
        }
        let palette = self.palette.get_or_insert_with(|| Palette::new(scene));
        if let Some(out) = self.out.take() {
            let PixelSize { width, height } = picture.bounds().size();
            let encoder =
                self.encoder.insert(Encoder::new(out, width as u16, height as u16, &palette.bytes())?);
            encoder.set_repeat(Repeat::Infinite)?;
        }
        let bounds = picture.damage.iter().copied().reduce(Rect::joined).unwrap_or(Rect::new(0, 0, 1, 1));
        let mut changes = vec![UNCHANGED; (bounds.width() * bounds.height()) as usize];
        let rows = picture.damage.iter().flat_map(|&rect| (rect.top..rect.bottom).map(move |y| (rect, y)));
        for (rect, y) in rows {
            for (x, &pixel) in (rect.left..).zip(picture.row(rect, y)) {
                let place = palette.nearest(pixel);
                let shown = &mut self.shown[(y * picture.bounds().width() + x) as usize];
                if std::mem::replace(shown, place) != place {
                    changes[((y - bounds.top) * bounds.width() + x - bounds.left) as usize] = place;
                }
            }
        }
        let width = bounds.width() as u16;
        let height = bounds.height() as u16;
        let frame = Frame {
            left: bounds.left as u16,
            top: bounds.top as u16,
            dispose: DisposalMethod::Keep,
            palette: (!self.is_first_palette).then(|| palette.bytes()),
            ..Frame::from_indexed_pixels(width, height, changes, Some(UNCHANGED))
        };
        match self.pending.replace((frame, time)) {
            Some((frame, since)) => self.write(frame, (time - since) as u16),
            None => Ok(()),
        }
    }

    fn write(&mut self, frame: Frame<'_>, delay: u16) -> Result<(), Failure> {
        let encoder = self.encoder.as_mut().ok_or(NO_FRAME)?;
        Ok(encoder.write_frame(&Frame { delay: delay.max(SHORTEST_DELAY), ..frame })?)
    }

    pub fn finish(mut self) -> Result<W, Failure> {
        if let Some((frame, _)) = self.pending.take() {
            self.write(frame, SHORTEST_DELAY)?;
        }
        Ok(self.encoder.ok_or(NO_FRAME)?.into_inner()?)
    }
}
