//! Marks: the plain shapes that a frame is a list of. Equal marks paint equal pixels.

use std::cell::RefCell;

use crate::draw::pixels::raster::canvas::Canvas;
use crate::draw::pixels::raster::framebuffer::Framebuffer;
use crate::draw::pixels::raster::geometry::{Rect, Vector, vector};
use crate::draw::pixels::raster::paint::{least, most, unit};
use crate::draw::pixels::raster::shared::Shared;
use crate::draw::pixels::raster::simd::{self, Lanes, VectorWork};
use crate::draw::pixels::shaders::body::{CellSkin, Outline};
use crate::draw::pixels::shaders::body_map::Packed;
use crate::draw::pixels::shaders::head::{Eye, Head};
use crate::draw::pixels::shaders::rounded::{Lump, Shell, Stone};
use crate::draw::pixels::shaders::sand::{SandColours, SandPicture};
use crate::draw::pixels::shaders::sprite::Sprite;
use crate::draw::pixels::shaders::wall::Wall;
use crate::look::{Colour, Theme};

#[derive(Clone, PartialEq)]
pub struct Mark {
    /// Nothing outside this is painted.
    pub bounds: Rect,
    pub shape: Shape,
}

#[derive(Clone, PartialEq)]
pub enum Shape {
    /// Fills all of the bounds.
    Block(Colour),
    /// Takes away all that has been painted in the bounds.
    Clear,
    /// Tints all that has been painted in the bounds. White becomes this colour.
    Filter(Colour),
    Rounded {
        rect: Rect,
        radius: f32,
        colour: Colour,
    },
    /// A line with round ends, which may be a disc.
    Stroke {
        from: Vector,
        to: Vector,
        radius: f32,
        colour: Colour,
    },
    /// A convex shape with four corners, listed clockwise. For a triangle, repeat one corner.
    Quad {
        corners: [Vector; 4],
        colour: Colour,
    },
    Glow {
        centre: Vector,
        radius: f32,
        colour: Colour,
    },
    Ring {
        centre: Vector,
        radius: f32,
        /// Half of its line's width.
        weight: f32,
        colour: Colour,
    },
    Body(Outline, CellSkin),
    /// A body's shadow on any ground but sand, which keeps shadows in its own picture.
    BodyShadow(Outline),
    Head(Head, Colour),
    HeadShadow(Head),
    Lump(Lump),
    Stone(Stone),
    Shell(Shell),
    /// The sand. Its picture changes in place, so code that changes it has to tell the compositor where.
    Sand(Shared<RefCell<SandPicture>>, SandColours),
    Eye(Eye),
    Wall(Wall),
    #[cfg(feature = "app")]
    Text {
        lettering: std::rc::Rc<crate::draw::pixels::shaders::text::Lettering>,
        left: i32,
        top: i32,
        colour: Colour,
    },
    /// A small picture, stretched over the bounds.
    Picture(Shared<Framebuffer>),
    /// A sprite with its top left pixel at `corner`. The `opacity` runs from 0 to 256.
    Sprite {
        sprite: Shared<Sprite>,
        corner: (i32, i32),
        opacity: u16,
    },
}

struct Painting<'a, 'b> {
    mark: &'a Mark,
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    packed: &'a mut Packed,
}

impl VectorWork for Painting<'_, '_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        self.mark.paint_with::<L>(self.canvas, self.area, self.packed);
    }
}

impl Mark {
    /// Paints the part that lies in `area`, which is within the bounds.
    pub fn paint(&self, canvas: &mut Canvas<'_>, area: Rect, packed: &mut Packed) {
        simd::run_at_best(Painting { mark: self, canvas, area, packed });
    }

    /// All the shaders are inlined here, so that they are compiled for each kind of processor.
    #[inline(always)]
    pub fn paint_with<L: Lanes>(&self, canvas: &mut Canvas<'_>, area: Rect, packed: &mut Packed) {
        match self.shape {
            Shape::Block(colour) => canvas.fill(area, colour),
            Shape::Clear => canvas.change(area, |_| Framebuffer::CLEAR),
            Shape::Filter(colour) => canvas.change(area, |pixel| colour.filter(pixel)),
            Shape::Rounded { rect, radius, colour } => paint_rounded(canvas, area, rect, radius, colour),
            Shape::Stroke { from, to, radius, colour } => {
                let line = to - from;
                let weight = (2.0 * radius).min(1.0);
                let scaled = line * (1.0 / line.dot(line).max(1e-6));
                let distance = |at: Vector| (at - line * unit(at.dot(scaled))).length();
                canvas.cover(area, colour, |at| (radius + 0.5 - distance(at - from)) * weight);
            }
            Shape::Quad { corners, colour } => {
                let edges: [_; 4] = std::array::from_fn(|side| {
                    let along = corners[(side + 1) % 4] - corners[side];
                    let inward = along.across().normalised();
                    (inward, if along == Vector::default() { 1.0 } else { 0.5 - inward.dot(corners[side]) })
                });
                let inside = |at: Vector, side: usize| at.dot(edges[side].0) + edges[side].1;
                let both = |at, side| least(inside(at, side), inside(at, side + 1));
                canvas.cover(area, colour, |at| least(both(at, 0), both(at, 2)));
            }
            Shape::Glow { centre, radius, colour } => canvas.cover(area, colour, |at| {
                let falloff = most(1.0 - (at - centre).dot(at - centre) * (1.0 / (radius * radius)), 0.0);
                falloff * falloff * falloff
            }),
            Shape::Body(ref outline, ref skin) => outline.paint::<L>(skin, canvas, area, packed),
            Shape::BodyShadow(ref outline) => outline.paint_shadow::<L>(canvas, area, packed),
            Shape::Head(head, colour) => head.paint::<L>(colour, canvas, area),
            Shape::HeadShadow(head) => head.paint_shadow::<L>(canvas, area),
            Shape::Lump(lump) => lump.paint(canvas, area),
            Shape::Stone(stone) => stone.paint(canvas, area),
            Shape::Shell(shell) => shell.paint(canvas, area),
            Shape::Sand(ref picture, colours) => picture.borrow().paint::<L>(colours, canvas, area),
            Shape::Ring { centre, radius, weight, colour } => {
                canvas.cover(area, colour, |at| weight + 0.5 - ((at - centre).length() - radius).abs());
            }
            Shape::Sprite { ref sprite, corner, opacity } => sprite.paint(canvas, area, corner, opacity),
            Shape::Eye(eye) => eye.paint(canvas, area),
            Shape::Wall(wall) => wall.paint(canvas, area),
            #[cfg(feature = "app")]
            Shape::Text { ref lettering, left, top, colour } => {
                canvas.cover(area, colour, |at| lettering.coverage(at.x as i32 - left, at.y as i32 - top));
            }
            Shape::Picture(ref picture) => paint_picture(canvas, area, self.bounds, picture),
        }
    }
}

fn paint_rounded(canvas: &mut Canvas<'_>, area: Rect, rect: Rect, radius: f32, colour: Colour) {
    let inner = vector(rect.width() as f32, rect.height() as f32) * 0.5 - vector(radius, radius);
    canvas.trace(area, colour, |at| {
        let from_centre = at - rect.centre();
        let x = from_centre.x.abs() - inner.x;
        let y = from_centre.y.abs() - inner.y;
        vector(x.max(0.0), y.max(0.0)).length() + x.max(y).min(0.0) - radius
    });
}

fn paint_picture(canvas: &mut Canvas<'_>, area: Rect, bounds: Rect, picture: &Framebuffer) {
    let source = |at: i32, size: i32, stretched: i32| at * size / stretched;
    let columns = (area.left..area.right)
        .map(|x| source(x - bounds.left, picture.bounds().width(), bounds.width()) as usize);
    let columns: Vec<_> = columns.collect();
    for y in area.top..area.bottom {
        let row =
            picture.row(picture.bounds(), source(y - bounds.top, picture.bounds().height(), bounds.height()));
        for (pixel, &column) in canvas.row(area, y).iter_mut().zip(&columns) {
            if row[column] != Framebuffer::CLEAR {
                *pixel = row[column];
            }
        }
    }
}

/// A list of marks, in the order in which they are painted.
#[derive(Default)]
pub struct Marks {
    pub list: Vec<Mark>,
    /// Shadows are kept apart until they can be put under everything that casts one.
    pub shadows: Vec<Mark>,
    /// Each new mark is clipped to this rectangle.
    pub clip: Rect,
}

impl Marks {
    pub fn add(&mut self, bounds: Rect, shape: Shape) {
        let bounds = bounds.clipped(self.clip);
        if !bounds.is_empty() {
            self.list.push(Mark { bounds, shape });
        }
    }

    pub fn add_shadow(&mut self, bounds: Rect, shape: Shape) {
        if bounds.overlaps(self.clip) {
            self.shadows.push(Mark { bounds: bounds.clipped(self.clip), shape });
        }
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Colour) {
        let radius = radius.min(rect.width().min(rect.height()) as f32 / 2.0);
        self.add(rect, Shape::Rounded { rect, radius, colour });
    }

    pub fn stroke(&mut self, from: Vector, to: Vector, radius: f32, colour: Colour) {
        let bounds = Rect::around(from, radius).joined(Rect::around(to, radius));
        if radius > 0.05 {
            self.add(bounds, Shape::Stroke { from, to, radius, colour });
        }
    }

    pub fn disc(&mut self, centre: Vector, radius: f32, colour: Colour) {
        self.stroke(centre, centre, radius, colour);
    }

    pub fn ring(&mut self, centre: Vector, radius: f32, weight: f32, colour: Colour) {
        self.add(Rect::around(centre, radius + weight + 0.5), Shape::Ring { centre, radius, weight, colour });
    }

    pub fn quad(&mut self, corners: [Vector; 4], colour: Colour) {
        let bounds = corners.map(|corner| Rect::around(corner, 0.0)).into_iter().reduce(Rect::joined);
        if (corners[2] - corners[0]).length() > 0.5 {
            self.add(bounds.unwrap_or_default(), Shape::Quad { corners, colour });
        }
    }

    /// A rhombus that reaches `along` each way from its centre, and `breadth` times that to the sides.
    pub fn rhombus(&mut self, centre: Vector, along: Vector, breadth: f32, colour: Colour) {
        let side = along.across() * breadth;
        self.quad([centre + along, centre + side, centre - along, centre - side], colour);
    }

    pub fn sparkle(&mut self, centre: Vector, reach: f32, breadth: f32, colour: Colour) {
        self.rhombus(centre, vector(0.0, reach), breadth, colour);
        self.rhombus(centre, vector(reach, 0.0), breadth, colour);
    }

    /// The mark of the user's own snakes: a small star, which floats over the `head`. The `cell` is in pixels.
    pub fn own_star(&mut self, head: Vector, cell: f32, theme: &Theme) {
        let centre = head + vector(0.0, -0.82 * cell);
        self.glow(centre, 0.62 * cell, theme.gem().faded(0.5));
        self.sparkle(centre, 0.36 * cell, 0.42, Colour::BLACK.faded(0.45));
        self.sparkle(centre, 0.29 * cell, 0.36, theme.gem().mix(Colour::WHITE, 0.55));
    }

    pub fn glow(&mut self, centre: Vector, radius: f32, colour: Colour) {
        self.add(Rect::around(centre, radius), Shape::Glow { centre, radius, colour });
    }
}
