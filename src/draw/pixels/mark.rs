//! Marks: the plain shapes that a frame is a list of. Equal marks paint equal pixels.

use std::rc::Rc;

use super::body_shader::{Flesh, Relief};
use super::canvas::Canvas;
use super::geometry::{Rect, Vector, vector};
use super::simd::{Points, nearest_on_line};
use super::text::Lettering;
use crate::draw::Colour;

#[derive(Clone, PartialEq)]
pub struct Mark {
    /// Nothing outside this is painted.
    pub bounds: Rect,
    pub shape: Shape,
}

#[derive(Clone, PartialEq)]
pub enum Shape {
    /// All of the bounds.
    Block(Colour),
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
    /// Convex, with its corners clockwise. A triangle repeats one.
    Quad {
        corners: [Vector; 4],
        colour: Colour,
    },
    Glow {
        centre: Vector,
        radius: f32,
        colour: Colour,
    },
    Flesh(Flesh),
    Text {
        lettering: Rc<Lettering>,
        left: i32,
        top: i32,
        colour: Colour,
    },
    /// A small picture, stretched over the bounds.
    Picture(Picture),
}

/// Equal only to its own clones, which spares comparing its pixels.
#[derive(Clone)]
pub struct Picture(pub Rc<Canvas>);

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Mark {
    /// Paints the part that lies in `area`, which is within the bounds.
    pub fn paint(&self, canvas: &mut Canvas, area: Rect, relief: &mut Relief) {
        match self.shape {
            Shape::Block(colour) => canvas.fill(area, colour),
            Shape::Rounded { rect, radius, colour } => paint_rounded(canvas, area, rect, radius, colour),
            Shape::Stroke { from, to, radius, colour } => {
                let (nearest, weight) = (nearest_on_line(from, to), (2.0 * radius).min(1.0));
                canvas.cover(area, colour, |at| (radius + 0.5 - nearest(at).1) * weight);
            }
            Shape::Quad { corners, colour } => {
                let edges: [_; 4] = std::array::from_fn(|side| {
                    let along = corners[(side + 1) % 4] - corners[side];
                    let inward = along.across() * (1.0 / along.length().max(1e-6));
                    (inward, if along == Vector::default() { 1.0 } else { 0.5 - inward.dot(corners[side]) })
                });
                let inside = |at: Points, side: usize| at.dot(edges[side].0) + edges[side].1;
                let both = |at, side| inside(at, side).fast_min(inside(at, side + 1));
                canvas.cover(area, colour, |at| both(at, 0).fast_min(both(at, 2)));
            }
            Shape::Glow { centre, radius, colour } => canvas.cover(area, colour, |at| {
                let falloff = 1.0 - at.from(centre).length_squared() * (1.0 / (radius * radius));
                falloff * falloff * falloff
            }),
            Shape::Flesh(ref flesh) => flesh.paint(canvas, area, relief),
            Shape::Text { ref lettering, left, top, colour } => {
                let coverage = |x: f32, y: f32| lettering.coverage(x as i32 - left, y as i32 - top);
                canvas.cover(area, colour, |at| {
                    at.x.to_array().map(|x| coverage(x, at.y.to_array()[0])).into()
                });
            }
            Shape::Picture(Picture(ref picture)) => paint_picture(canvas, area, self.bounds, picture),
        }
    }
}

fn paint_rounded(canvas: &mut Canvas, area: Rect, rect: Rect, radius: f32, colour: Colour) {
    let inner = vector(rect.width() as f32, rect.height() as f32) * 0.5 - vector(radius, radius);
    canvas.trace(area, colour, |at| {
        let from_centre = at - rect.centre();
        let (x, y) = (from_centre.x.abs() - inner.x, from_centre.y.abs() - inner.y);
        vector(x.max(0.0), y.max(0.0)).length() + x.max(y).min(0.0) - radius
    });
}

fn paint_picture(canvas: &mut Canvas, area: Rect, bounds: Rect, picture: &Canvas) {
    let source = |at: i32, size: i32, stretched: i32| at * size / stretched;
    let columns = (area.left..area.right)
        .map(|x| source(x - bounds.left, picture.bounds().width(), bounds.width()) as usize);
    let columns: Vec<_> = columns.collect();
    for y in area.top..area.bottom {
        let row =
            picture.row(picture.bounds(), source(y - bounds.top, picture.bounds().height(), bounds.height()));
        canvas.row_mut(area, y).iter_mut().zip(&columns).for_each(|(pixel, &column)| *pixel = row[column]);
    }
}

/// A list of marks, in the order in which they are painted.
#[derive(Default)]
pub struct Marks {
    pub list: Vec<Mark>,
    /// Marks that are added are cut to this.
    pub clip: Rect,
}

impl Marks {
    pub fn add(&mut self, bounds: Rect, shape: Shape) {
        let bounds = bounds.clipped(self.clip);
        if !bounds.is_empty() {
            self.list.push(Mark { bounds, shape });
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

    pub fn glow(&mut self, centre: Vector, radius: f32, colour: Colour) {
        self.add(Rect::around(centre, radius), Shape::Glow { centre, radius, colour });
    }
}
