//! A GIF, written a frame at a time. Each frame holds only the pixels that changed.

use std::io::Write;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::palette::{Palette, UNCHANGED};
use crate::app::scene::Scene;
use crate::display::Failure;
use crate::draw::Theme;
use crate::draw::pixels::{self, Rect};

/// In hundredths of a second. Browsers slow down any frame that is shorter.
const SHORTEST_DELAY: u16 = 2;

pub struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    themes: Vec<Theme>,
    palette: Palette,
    /// The themes that the palette is for: the one on show, and the one that it fades to.
    palette_themes: (usize, usize),
    /// The picture so far, as places in the palette.
    shown: Vec<u8>,
    /// A frame can be written only when the next shows how long it lasts. With its time in hundredths.
    pending: Option<(Frame<'static>, u128)>,
}

impl<W: Write> GifWriter<W> {
    pub fn new(out: W, (width, height): (u32, u32), themes: &[Theme]) -> Result<Self, Failure> {
        let palette = Palette::new(&themes[0], &themes[0]);
        let mut encoder = Encoder::new(out, width as u16, height as u16, &palette.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            themes: themes.to_vec(),
            palette,
            palette_themes: (0, 0),
            shown: vec![UNCHANGED; (width * height) as usize],
            pending: None,
        })
    }

    pub fn add(
        &mut self,
        picture: &pixels::Framebuffer,
        scene: &Scene<'_>,
        time: Duration,
    ) -> Result<(), Failure> {
        let time = time.as_millis() / 10;
        let themes = (scene.theme, scene.veil.map_or(scene.theme, |veil| veil.0));
        if std::mem::replace(&mut self.palette_themes, themes) != themes {
            self.palette = Palette::new(&self.themes[themes.0], &self.themes[themes.1]);
            self.shown.fill(UNCHANGED);
        }
        let bounds = picture.damage.iter().copied().reduce(Rect::joined).unwrap_or(Rect::new(0, 0, 1, 1));
        let mut changes = vec![UNCHANGED; (bounds.width() * bounds.height()) as usize];
        for (rect, y) in
            picture.damage.iter().flat_map(|&rect| (rect.top..rect.bottom).map(move |y| (rect, y)))
        {
            for (x, &pixel) in (rect.left..).zip(picture.row(rect, y)) {
                let place = self.palette.nearest(pixel);
                let shown = &mut self.shown[(y * picture.bounds().width() + x) as usize];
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
            palette: (themes != (0, 0)).then(|| self.palette.bytes()),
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
