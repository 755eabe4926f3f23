//! A small picture that can be seen through. A thing of many parts, such as a bush, is painted into one once, and then
//! costs only a copy wherever a snake passes.

use std::array::from_fn;

use crate::draw::pixels::raster::canvas::Canvas;
use crate::draw::pixels::raster::framebuffer::Framebuffer;
use crate::draw::pixels::raster::geometry::{PixelSize, Rect, Vector};
use crate::draw::pixels::raster::paint::{LIGHT, Rgb, least, most, unit};
use crate::look::Colour;

/// A picture with transparency. The shapes that are painted into it are measured in cells, from its middle.
pub struct Sprite {
    pub picture: Framebuffer,
    /// The pixels in a cell.
    pub cell: f32,
    /// The part of the picture that anything has been painted in.
    pub painted: Rect,
}

/// A leaf, a blade of grass or a petal.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub base: Vector,
    /// From its base to where its tip would be if it were straight.
    pub along: Vector,
    /// Half of its greatest width.
    pub width: f32,
    /// How far its tip bends to the right, as a share of its length.
    pub bend: f32,
}

impl Sprite {
    pub fn new(size: PixelSize, cell: f32) -> Self {
        Self { picture: Framebuffer::new(size), cell, painted: Rect::around(size.rect().centre(), 0.0) }
    }

    /// Paints within `reach` of `centre`. The `shader` maps an offset from `centre` to a colour and its opacity.
    pub fn shade(&mut self, centre: Vector, reach: f32, shader: impl Fn(Vector) -> (Rgb, f32)) {
        let centre = self.picture.bounds().centre() + centre * self.cell;
        let area = Rect::around(centre, reach * self.cell + 1.0).clipped(self.picture.bounds());
        let pixel = 1.0 / self.cell;
        if !area.is_empty() {
            self.painted = self.painted.joined(area);
            self.picture.canvas().shade(area, |at| shader((at - centre) * pixel));
        }
    }

    /// A round shadow that fades out towards its `radius`.
    pub fn shadow(&mut self, centre: Vector, radius: f32, depth: f32) {
        self.shade(centre, radius, |at| {
            let inside = unit(1.0 - at.dot(at) / (radius * radius));
            (Rgb::default(), depth * inside * inside)
        });
    }

    /// A leaf that is folded along its midrib, with its shadow on whatever lies under it.
    pub fn leaf(&mut self, Leaf { base, along, width, bend }: Leaf, colour: Colour) {
        let length = along.length().max(0.01);
        let way = along * (1.0 / length);
        let cell = self.cell;
        // For a point: its share of the way to the tip, its distance right of the midrib, and its depth in the leaf.
        let place = move |at: Vector| {
            let share = at.dot(way) / length + 0.5;
            let aside = at.dot(way.across()) - bend * length * share * share;
            let half_width = 1.87 * width * most(share, 0.0).sqrt() * (1.0 - share * share);
            (share, aside, least(half_width - aside.abs(), 3.0 * half_width - 0.5 / cell))
        };
        let middle = base + along * 0.5;
        let reach = (0.5 + 0.5 * bend.abs()) * length + width;
        self.shade(middle - LIGHT * 0.07, reach, |at| {
            (Rgb::default(), 0.42 * unit(place(at).2 / 0.06 + 0.4))
        });
        let facing = 0.2 * way.dot(LIGHT);
        let fold = -0.26 * way.across().dot(LIGHT);
        self.shade(middle, reach, |at| {
            let (share, aside, inside) = place(at);
            let half = 2.0 * unit(aside * cell + 0.5) - 1.0;
            let midrib = 0.16 * unit(1.0 - aside.abs() * cell);
            let light = 0.62 + 0.45 * unit(share) + facing + fold * half + midrib;
            (Rgb::from(colour).lit(0.0, (light - 0.47) / 0.52, 0.0), unit(inside * cell + 0.5))
        });
    }

    /// Something round and glossy, with its shadow. Its `colour` depends on the place, where the radius counts as 1.
    pub fn ball(&mut self, centre: Vector, radius: f32, colour: impl Fn(Vector) -> Rgb) {
        let pixels = radius * self.cell;
        self.shadow(centre - LIGHT * (0.55 * radius), 1.55 * radius, 0.8);
        self.shade(centre, radius, |at| {
            let at = at * (1.0 / radius);
            let up = most(1.0 - at.dot(at), 0.0).sqrt();
            (colour(at).lit(0.85 * at.dot(LIGHT), up, 70.0), unit((1.0 - at.length()) * pixels + 0.5))
        });
    }

    /// Lays `area` of the sprite over the canvas, with its top left pixel at `corner`. The `opacity` runs from 0 to
    /// 256.
    #[inline(always)]
    pub fn paint(&self, canvas: &mut Canvas<'_>, area: Rect, corner: (i32, i32), opacity: u16) {
        let own = area.moved((-corner.0, -corner.1));
        let faded = |pixel: u32, weight: u32| {
            let [low, high] = from_fn(|byte| (pixel >> (8 * byte) & 0xff00ff) * weight);
            low >> 8 & 0xff00ff | high & 0xff00ff00
        };
        for y in area.top..area.bottom {
            for (under, &over) in canvas.row(area, y).iter_mut().zip(self.picture.row(own, y - corner.1)) {
                let over = faded(over, opacity.into());
                *under = over.wrapping_add(faded(*under, 256 - (over >> 24)));
            }
        }
    }
}
