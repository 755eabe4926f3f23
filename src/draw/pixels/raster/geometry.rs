//! Points and rectangles of the picture.

use std::ops::{Add, Mul, Sub};

use crate::Direction;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f32,
    pub y: f32,
}

pub const fn vector(x: f32, y: f32) -> Vector {
    Vector { x, y }
}

impl Vector {
    pub fn of(direction: Direction) -> Self {
        vector(direction.offset().0 as f32, direction.offset().1 as f32)
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn normalised(self) -> Self {
        self * (1.0 / self.length().max(1e-6))
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        self + (other - self) * amount
    }

    /// A quarter turn clockwise.
    #[inline(always)]
    pub fn across(self) -> Self {
        vector(-self.y, self.x)
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        vector(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        vector(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        vector(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PixelSize {
    pub width: u32,
    pub height: u32,
}

impl PixelSize {
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// The rectangle of this size at the origin, but at least one pixel wide and high.
    pub fn rect(self) -> Rect {
        Rect::new(0, 0, self.width.max(1) as i32, self.height.max(1) as i32)
    }
}

/// A rectangle of whole pixels. `right` and `bottom` are exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The pixels that a disc touches.
    pub fn around(centre: Vector, radius: f32) -> Self {
        // A cast is quicker than `floor`, and differs only for negative numbers, which lie outside the picture.
        let low = |at: f32| (at - radius) as i32;
        let high = |at: f32| (at + radius) as i32 + 1;
        Self { left: low(centre.x), top: low(centre.y), right: high(centre.x), bottom: high(centre.y) }
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn size(self) -> PixelSize {
        PixelSize::new(self.width() as u32, self.height() as u32)
    }

    pub fn count(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    pub fn moved(self, (dx, dy): (i32, i32)) -> Self {
        Self { left: self.left + dx, top: self.top + dy, right: self.right + dx, bottom: self.bottom + dy }
    }

    pub fn is_empty(self) -> bool {
        self.width() <= 0 || self.height() <= 0
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.clipped(other).is_empty()
    }

    pub fn centred(self, width: i32, height: i32) -> Self {
        Self::new(
            self.left + (self.width() - width) / 2,
            self.top + (self.height() - height) / 2,
            width,
            height,
        )
    }

    pub fn centre(self) -> Vector {
        vector((self.left + self.right) as f32, (self.top + self.bottom) as f32) * 0.5
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    pub fn grown(self, by: i32) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn clipped(self, to: Self) -> Self {
        let left = self.left.max(to.left);
        let top = self.top.max(to.top);
        Self { left, top, right: self.right.min(to.right), bottom: self.bottom.min(to.bottom) }
    }

    pub fn joined(self, other: Self) -> Self {
        let left = self.left.min(other.left);
        let top = self.top.min(other.top);
        Self { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }
}

/// Smoothstep: eases from 0 to 1 as `progress` goes from 0 to 1, and is constant outside that range.
pub fn smooth(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// Rises from 0 to 1 and falls again as `progress` goes from 0 to 1.
pub fn swell(progress: f32) -> f32 {
    smooth(1.0 - (2.0 * progress - 1.0).abs())
}
