//! The body's way through one cell. It depends only on where the head has been, so once the head has laid it
//! down it never changes: the outline stands still, and only the skin slides.

use std::f32::consts::TAU;

use crate::app::animation::sway::{Joint, PHASES, Passage, Sway};
use crate::draw::pixels::raster::geometry::{Vector, vector};

/// How far a body sways, in cells. With its radius, it has to stay clear of the cell's sides.
const AMPLITUDE: f32 = 0.13;
/// The body makes this many waves in `PHASES` cells, so one wave is a little over three cells long.
const WAVES: f32 = 3.0;

impl Joint {
    /// The joint's offset from the middle of the cell's edge, and the way forward there.
    fn place(self) -> (Vector, Vector) {
        let (offset, slope) = match self.sway {
            Sway::Level => (0.0, 0.0),
            Sway::Stair { rightward } => (0.0, if rightward { 0.5 } else { -0.5 }),
            Sway::Wave { phase, gentle } => {
                let amplitude = AMPLITUDE * if gentle { 0.3 } else { 1.0 };
                let pace = TAU * WAVES / f32::from(PHASES);
                let (sine, cosine) = (f32::from(phase) * pace).sin_cos();
                (amplitude * sine, amplitude * pace * cosine)
            }
        };
        let ahead = Vector::of(self.way);
        (ahead.across() * offset, (ahead + ahead.across() * slope).normalised())
    }
}

/// A Bézier curve in cells, from the cell's top left corner. It runs from the head's side at 0 to the tail's at 1.
pub struct Curve([Vector; 4]);

impl Passage {
    pub fn curve(self) -> Curve {
        let (entry, arriving) = self.entry.place();
        let (exit, leaving) = self.exit.place();
        let middle = vector(0.5, 0.5);
        let start = middle + Vector::of(self.exit.way) * 0.5 + exit;
        let end = middle - Vector::of(self.entry.way) * 0.5 + entry;
        // In a corner each handle reaches towards where the two ways cross, which spreads the bend most evenly.
        let chord = start - end;
        let bend = arriving.across().dot(leaving);
        let to_crossing = [arriving.across().dot(chord), chord.across().dot(leaving)].map(|area| area / bend);
        let [front, back] = match self.entry.way == self.exit.way || bend.abs() < 0.3 {
            true => [0.34 * chord.length().max(0.7); 2],
            false => to_crossing.map(|length| (0.6 * length).clamp(0.2, 0.45)),
        };
        Curve([start, start - leaving * front, end + arriving * back, end])
    }

    /// A number that identifies the passage, for use as a cheap key.
    pub fn number(self) -> u16 {
        let number = |Joint { way, sway }| match sway {
            Sway::Level => way as u16,
            Sway::Stair { rightward } => way as u16 + 4 * (1 + u16::from(rightward)),
            Sway::Wave { phase, gentle } => {
                way as u16 + 4 * (3 + u16::from(phase + PHASES * u8::from(gentle)))
            }
        };
        number(self.entry) << 8 | number(self.exit)
    }

    /// The same passage without its wave.
    pub fn levelled(self) -> Self {
        let level = |joint: Joint| match joint.sway {
            Sway::Wave { .. } => Joint { sway: Sway::Level, ..joint },
            _ => joint,
        };
        Self { entry: level(self.entry), exit: level(self.exit) }
    }
}

impl Curve {
    /// The point at `along`, from 0 to 1, and the direction towards the head there.
    pub fn at(&self, along: f32) -> (Vector, Vector) {
        let [a, b, c, d] = self.0;
        let a = a.mix(b, along);
        let b = b.mix(c, along);
        let c = c.mix(d, along);
        let front = a.mix(b, along);
        let back = b.mix(c, along);
        (front.mix(back, along), (front - back).normalised())
    }
}
