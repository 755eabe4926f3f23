//! A land is a landscape, such as dunes or frost, with its own sand, stones and plants. The default theme has several.

use super::Colour;

#[derive(Debug, PartialEq)]
pub struct Land {
    /// The ground's three colours: in deep shade, on the level, and in full light.
    pub sand: [Colour; 3],
    pub stone: Colour,
    pub relief: Relief,
    pub plants: &'static [Rosette],
}

/// The shape that the wind gives to a ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relief {
    /// The share of a turn by which the crests are turned clockwise.
    pub turn: f32,
    /// How close together the ripples lie, as a multiple of the value in `DUNES`.
    pub fineness: f32,
    /// How much the ripples wind, as a multiple of the value in `DUNES`.
    pub winding: f32,
    /// How much ripples, dunes and grains lighten or darken the ground. The three may add up to 127 at most.
    pub lights: [f32; 3],
    /// The share of cells that have a pebble.
    pub pebbles: f32,
}

/// A plant whose leaves spread from its middle. Its measures are in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rosette {
    pub leaves: u8,
    pub length: f32,
    /// Half of a leaf's width.
    pub width: f32,
    /// The most by which a leaf's tip bends aside, as a share of its length.
    pub bend: f32,
    /// How far from the middle the lowest leaves start.
    pub spread: f32,
    pub colour: Colour,
}

const fn rosette(leaves: u8, length: f32, width: f32, bend: f32, spread: f32, colour: u32) -> Rosette {
    Rosette { leaves, length, width, bend, spread, colour: Colour::hex(colour) }
}

pub const GRASS: Rosette = rosette(19, 0.8, 0.04, 0.32, 0.05, 0x74925c);
pub const BUSH: Rosette = rosette(46, 0.55, 0.15, 0.12, 0.68, 0x348262);

const fn relief(turn: f32, fineness: f32, winding: f32, lights: [f32; 3], pebbles: f32) -> Relief {
    Relief { turn, fineness, winding, lights, pebbles }
}

/// The relief of the sand in a theme that has been given no `Land`.
pub const DUNES: Relief = relief(0.0, 1.0, 1.0, [62.0, 44.0, 9.0], 0.05);

const fn land([shade, level, light, stone]: [u32; 4], relief: Relief, plants: &'static [Rosette]) -> Land {
    let sand = [Colour::hex(shade), Colour::hex(level), Colour::hex(light)];
    Land { sand, stone: Colour::hex(stone), relief, plants }
}

/// The landscapes, in the order in which the show uses them. Each differs in colour from the next.
#[rustfmt::skip]
pub const LANDS: [Land; 7] = [
    // Dunes at night.
    land([0x060714, 0x212642, 0x52597c, 0x485272], DUNES,
        &[rosette(19, 0.8, 0.04, 0.32, 0.05, 0x54705c)]),
    // Red desert at dusk.
    land([0x12050e, 0x3c1a1a, 0x94502e, 0x70402f], relief(-0.14, 0.85, 0.8, [52.0, 62.0, 8.0], 0.04),
        &[rosette(17, 1.15, 0.13, 0.04, 0.0, 0x56766c), rosette(34, 0.6, 0.022, 0.5, 0.2, 0x96703e)]),
    // Moonlit beach.
    land([0x030e14, 0x142e38, 0x54868c, 0x50686e], relief(0.05, 0.62, 1.9, [84.0, 20.0, 10.0], 0.09),
        &[rosette(24, 1.2, 0.032, 0.55, 0.05, 0x68886c), rosette(9, 0.9, 0.09, 0.6, 0.0, 0x34684c)]),
    // Black volcanic sand.
    land([0x040303, 0x1a181a, 0x58504e, 0x443c3e], relief(0.2, 0.7, 2.8, [58.0, 34.0, 30.0], 0.14),
        &[rosette(40, 0.8, 0.035, 0.1, 0.05, 0x7c8884), rosette(21, 0.55, 0.12, 0.05, 0.1, 0x843428)]),
    // Frost.
    land([0x060e1a, 0x18283e, 0x88a8c4, 0x687e9c], relief(-0.06, 1.35, 0.45, [40.0, 46.0, 20.0], 0.02),
        &[rosette(30, 0.8, 0.024, 0.0, 0.15, 0x8caccc), rosette(60, 0.45, 0.04, 0.1, 0.55, 0x48787c)]),
    // Moss.
    land([0x030c08, 0x16281a, 0x4c6c3c, 0x4c5a50], relief(0.1, 0.4, 3.4, [46.0, 46.0, 26.0], 0.07),
        &[rosette(11, 1.25, 0.12, 0.35, 0.0, 0x3e7440), rosette(30, 0.3, 0.11, 0.0, 0.5, 0x4c7c48)]),
    // Heath at twilight.
    land([0x0c0514, 0x2c1c3a, 0x7c547c, 0x5c4c6c], relief(0.13, 1.15, 1.3, [56.0, 54.0, 10.0], 0.05),
        &[rosette(60, 0.36, 0.05, 0.2, 0.55, 0x84588c), rosette(19, 0.8, 0.04, 0.32, 0.05, 0x787060)]),
];
