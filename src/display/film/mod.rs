//! A display that writes a picture file, on a clock of its own.

mod gif;
mod palette;

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use super::Display;
use crate::Error;
use crate::app::scene::Scene;
use crate::app::{Action, Input, Room};
use crate::draw::pixels::{Framebuffer, Painter, PixelSize, room};
use crate::failure::Failure;
use crate::look::Colour;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Gif,
    /// The last frame only.
    Png,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self, Error> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("gif") => Ok(Self::Gif),
            Some("png") => Ok(Self::Png),
            _ => Err(Error::usage(
                format!("cannot tell the format of {}", path.display()),
                "end the name in .gif or .png",
            )),
        }
    }
}

enum Output<W: Write> {
    Gif(Box<gif::GifWriter<W>>),
    Png(W),
}

pub struct Film<W: Write, P> {
    output: Output<W>,
    painter: Painter,
    frame: Framebuffer,
    size: PixelSize,
    now: Duration,
    length: Duration,
    finished: bool,
    /// Called with the share of the film that is done.
    progress: P,
}

impl<W: Write, P: FnMut(f64)> Film<W, P> {
    pub fn new(out: W, format: Format, size: PixelSize, length: Duration, progress: P) -> Self {
        let output = match format {
            Format::Gif => Output::Gif(gif::GifWriter::new(out, size).into()),
            Format::Png => Output::Png(out),
        };
        let painter = Painter::default();
        let frame = Framebuffer::default();
        Self { output, painter, frame, size, now: Duration::ZERO, length, finished: false, progress }
    }

    /// Fails if the frame loop ended before the film did.
    pub fn finish(self) -> Result<W, Failure> {
        match self.output {
            _ if !self.finished => Err(interrupted().into()),
            Output::Gif(output) => output.finish(),
            Output::Png(mut out) => write_png(&mut out, &self.frame).map(|()| out),
        }
    }
}

pub fn interrupted() -> Error {
    Error::system("the recording was interrupted", "let it finish, or record fewer ticks")
}

pub fn write_png(out: impl Write, picture: &Framebuffer) -> Result<(), Failure> {
    let mut encoder =
        png::Encoder::new(out, picture.bounds().width() as u32, picture.bounds().height() as u32);
    let is_opaque = picture.pixels().iter().all(|&pixel| Colour(pixel).opacity() == 256);
    let colour_type = if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba };
    encoder.set_color(colour_type);
    let bytes_of = |&pixel: &u32| {
        let [red, green, blue] = Colour::of_pixel(pixel).rgb();
        [red, green, blue, (pixel >> 24) as u8].into_iter().take(colour_type.samples())
    };
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.pixels().iter().flat_map(bytes_of).collect::<Vec<_>>())?;
    Ok(writer.finish()?)
}

impl<W: Write, P: FnMut(f64)> Display for Film<W, P> {
    fn room(&self) -> Room {
        room(self.size)
    }

    fn wait(&mut self, time: Duration) -> Result<(), Failure> {
        self.now = self.length.min(self.now + time);
        (self.progress)(self.now.div_duration_f64(self.length));
        Ok(())
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure> {
        inputs.extend(self.finished.then_some(Input::Do(Action::Quit)));
        Ok(())
    }

    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure> {
        self.finished = self.now == self.length;
        if self.finished || self.glides() {
            self.painter.paint_into(&mut self.frame, scene, self.size);
        }
        match &mut self.output {
            Output::Gif(output) => output.add(&self.frame, scene, self.now),
            Output::Png(_) => Ok(()),
        }
    }

    fn glides(&self) -> bool {
        matches!(self.output, Output::Gif(_))
    }

    /// The film's last moment needs a frame, even if it falls between two regular ones.
    fn needs_frame(&self) -> bool {
        self.now == self.length
    }
}
