//! One picture file.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};

use super::{MEBIBYTE, decode, read_bytes};
use crate::Error;
use crate::failure::Failure;
use crate::show::weaving::picture::{LONGEST_SIDE, Picture};

const MOST_MEGAPIXELS: u64 = 120;
const MOST_BYTES: u64 = 256 * MEBIBYTE;
const FORMATS: &str =
    "give --picture a JPEG, PNG, WebP or GIF, a folder of those, or a text file of ASCII art";

pub fn has_pictures_name(path: &Path) -> bool {
    ImageFormat::from_path(path).is_ok_and(|format| format.reading_enabled())
}

/// Whether the path's extension is that of a photo format that cannot be read, such as HEIC or a camera's raw files.
pub fn has_unreadable_photos_name(path: &Path) -> bool {
    let endings = "heic heif avif jxl tif tiff bmp dng cr2 cr3 nef arw raf orf rw2";
    path.extension().is_some_and(|own| endings.split(' ').any(|ending| own.eq_ignore_ascii_case(ending)))
}

pub fn read(path: &Path) -> Result<Picture, Error> {
    let error = match try_to_read(path) {
        Ok(Some(picture)) => return Ok(picture),
        Ok(None) => Error::usage("there is nothing to see in it", FORMATS),
        Err(failure) => {
            failure.downcast().map_or_else(|cause| Error::usage(cause.to_string(), FORMATS), |error| *error)
        }
    };
    Err(error.within(format!("cannot show {}", path.display())))
}

fn refuse<T>(cause: impl Into<String>, fix: impl Into<String>) -> Result<T, Failure> {
    Err(Error::usage(cause, fix).into())
}

fn try_to_read(path: &Path) -> Result<Option<Picture>, Failure> {
    let found = path.metadata()?;
    if !found.is_file() {
        return Err("it is not an ordinary file".into());
    }
    if found.len() > MOST_BYTES {
        return refuse(format!("it is larger than {} MiB", MOST_BYTES / MEBIBYTE), "make it smaller");
    }
    let mut start = Vec::new();
    File::open(path)?.take(512).read_to_end(&mut start)?;
    if start.get(4..).is_some_and(|brand| brand.starts_with(b"ftyphei") || brand.starts_with(b"ftypmif1")) {
        return refuse("it is a HEIC picture", "convert it, as with `heif-convert IN.heic OUT.jpg`");
    }
    match image::guess_format(&start) {
        Ok(ImageFormat::Jpeg) if !is_whole_jpeg(&read_bytes(path, MOST_BYTES)?) => {
            refuse("it is cut off", "copy or download it again")
        }
        Ok(format) if format.reading_enabled() => decode_picture(path, format),
        _ if is_text(&start) && ImageFormat::from_path(path).is_err() => {
            let text = decode(&read_bytes(path, MEBIBYTE)?);
            check_art(&text)?;
            Ok(Picture::from_text(&text))
        }
        _ => Err("it is not a kind of picture that can be read".into()),
    }
}

/// Whether a JPEG has its end marker. The decoder would silently make a missing part grey. A thumbnail in one of the
/// first segments has an end marker of its own, so those segments are stepped over.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let mut rest = &bytes[2..];
    while let &[0xff, marker, high, low, ..] = rest
        && ![START_OF_SCAN, 0xff].contains(&marker)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == END)
}

fn check_art(text: &str) -> Result<(), Failure> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return refuse("it is not Unicode text", "convert it, as with `iconv -f cp437 -t utf-8`");
    }
    let mut commands =
        text.split("\x1b[").skip(1).filter_map(|rest| rest.chars().find(char::is_ascii_alphabetic));
    if commands.any(|command| "ABCDEFGHfsu".contains(command)) {
        return refuse("it moves a terminal's cursor", "give art that has only characters and colours");
    }
    Ok(())
}

/// Whether a file that starts with these bytes could be ASCII art. SVG, HTML and PDF do not count.
fn is_text(start: &[u8]) -> bool {
    let text = decode(start);
    !text.contains('\0') && !["<svg", "<?xml", "<!DOCTYPE", "%PDF"].iter().any(|mark| text.contains(mark))
}

fn decode_picture(path: &Path, format: ImageFormat) -> Result<Option<Picture>, Failure> {
    crate::system::memory::give_large_blocks_back();
    let mut reader = ImageReader::with_format(BufReader::new(File::open(path)?), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(8_000_000 * MOST_MEGAPIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        let cause = format!("it has {width} x {height} pixels");
        return refuse(cause, format!("shrink it to {MOST_MEGAPIXELS} megapixels or fewer"));
    }
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    if width.max(height) > LONGEST_SIDE {
        image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    image.apply_orientation(orientation);
    Ok(Picture::from_rgba(image.width(), image.height(), &image.to_rgba8()))
}
