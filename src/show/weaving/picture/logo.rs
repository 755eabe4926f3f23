//! Telling a logo from a photo, and taking its surround away.

use super::{Kind, Picture, Pixel};
use crate::show::PerCell;
use crate::show::space::per_cell::entrances;
use crate::{Direction, Point};

const BARE: Pixel = [0; 4];
/// The most that a channel may vary within an area of one colour.
const FLAT: u8 = 6;
/// The most that a channel may vary at the blurred edge of such an area.
const BLURRED: u8 = 48;

fn is_opaque(pixel: Pixel) -> bool {
    pixel[3] >= 128
}

fn is_near(one: Pixel, other: Pixel, most: u8) -> bool {
    (0..3).all(|part| one[part].abs_diff(other[part]) <= most)
}

fn share(pixels: impl Iterator<Item = Pixel> + Clone, is_such: impl Fn(Pixel) -> bool) -> f32 {
    pixels.clone().filter(|&pixel| is_such(pixel)).count() as f32 / pixels.count().max(1) as f32
}

pub fn recognise(pixels: PerCell<Pixel>) -> Option<Picture> {
    let all = || pixels.values().iter().copied();
    let cut_out = match flat_surround(&pixels) {
        _ if share(all(), is_opaque) < 0.98 => pixels.clone(),
        Some(surround) if is_all_ink(all().filter(|&pixel| !is_near(pixel, surround, 128))) => {
            // The background is removed everywhere, even from the holes in the logo's letters.
            pixels.map(|pixel| if is_near(pixel, surround, 128) { BARE } else { pixel })
        }
        // Scaling the picture down has made its thin lines grey, so they are made black again.
        Some(surround) if is_line_drawing(&pixels, surround) => {
            pixels.map(|pixel| if is_near(pixel, surround, BLURRED) { BARE } else { [0, 0, 0, 255] })
        }
        Some(surround) => without_surround(&pixels, surround),
        None => return Some(Picture { pixels, kind: Kind::Photo }),
    };
    let Some(trimmed) = trimmed(&cut_out) else {
        return all().any(is_opaque).then_some(Picture { pixels, kind: Kind::Photo });
    };
    let is_stencil = is_all_ink(trimmed.values().iter().copied().filter(|&pixel| is_opaque(pixel)));
    Some(Picture { pixels: trimmed, kind: if is_stencil { Kind::Stencil } else { Kind::Logo } })
}

/// Whether the pixels are nearly all black, or nearly all white. Either would be invisible in some theme.
fn is_all_ink(pixels: impl Iterator<Item = Pixel> + Clone) -> bool {
    let is_mostly = |ink| share(pixels.clone(), |pixel| is_near(pixel, ink, BLURRED)) > 0.85;
    is_mostly([0; 4]) || is_mostly([255; 4])
}

fn is_line_drawing(pixels: &PerCell<Pixel>, surround: Pixel) -> bool {
    let all = pixels.values().iter().copied();
    let is_grey = |pixel: Pixel| is_near(pixel, [pixel[0]; 4], BLURRED / 2);
    share(all.clone(), |pixel| is_near(pixel, surround, BLURRED)) > 0.9 && share(all, is_grey) > 0.999
}

fn flat_surround(pixels: &PerCell<Pixel>) -> Option<Pixel> {
    let corner = pixels[Point::default()];
    let edge = entrances(pixels.size());
    let flat = share(edge.iter().map(|&(at, _)| pixels[at]), |pixel| is_near(pixel, corner, FLAT));
    (flat > 0.9).then_some(corner)
}

fn without_surround(pixels: &PerCell<Pixel>, surround: Pixel) -> PerCell<Pixel> {
    let mut pixels = pixels.clone();
    let mut reached: Vec<_> = entrances(pixels.size()).into_iter().map(|(at, _)| at).collect();
    while let Some(at) = reached.pop() {
        if pixels.get(at).is_some_and(|pixel| is_opaque(pixel) && is_near(pixel, surround, BLURRED / 2)) {
            pixels[at] = BARE;
            reached.extend(Direction::ALL.map(|way| at.step(way)));
        }
    }
    pixels
}

/// The picture without its bare margins; `None` if it is all bare.
pub fn trimmed(pixels: &PerCell<Pixel>) -> Option<PerCell<Pixel>> {
    pixels.bounds(is_opaque).map(|(corner, size)| pixels.part(corner, size))
}
