//! Untouched sand: dunes, ripples and grains.

use std::array::from_fn;
use std::f32::consts::TAU;

use super::run_of;
use crate::chance::scatter;
use crate::draw::pixels::raster::canvas::RUN;
use crate::draw::pixels::raster::geometry::{Rect, Vector, vector};
use crate::draw::pixels::raster::paint::{ROUNDER, unit};
use crate::look::land::Relief;

/// In cells, the lengths of the slow waves that bend the ripples and the dunes.
const WAVELENGTHS: [f32; 6] = [23.0, 13.0, 7.5, 4.1, 17.0, 9.5];
/// For each of the two sets of ripples: how many crests there are in one cell, across and down.
const RIPPLES: [Vector; 2] = [vector(0.5, 1.42), vector(0.86, 1.46)];
const DUNES: Vector = vector(0.04, 0.062);
/// The seconds in which ripples, and then dunes, drift on by one crest. Cells are updated at different times, so faster
/// dunes would show the cells' edges.
const DRIFT: (f64, f64) = (240.0, 1500.0);
const GRAINS: usize = 4096;

/// The slow waves' sines and cosines along one axis. A wave at any pixel is worked out from those of its column and
/// row.
type Waves<T> = [[T; 2]; WAVELENGTHS.len()];

pub struct Dunes {
    pub relief: Relief,
    /// [`RIPPLES`] and [`DUNES`], as the relief turns and spaces them.
    crests: [Vector; 3],
    columns: Waves<Vec<f32>>,
    /// The place of each column of pixels, in cells.
    across: Vec<f32>,
    rows: Vec<Waves<f32>>,
    grains: Vec<f32>,
    /// The side of a cell, in pixels.
    cell: f32,
}

impl Dunes {
    pub fn new(screen: Rect, cell: f32, seed: u64, relief: Relief) -> Self {
        let chance = |item: usize| (scatter(seed, item as u64) >> 40) as f32 / (1 << 24) as f32;
        let along = |wave: usize, pixel: usize, is_column: bool| {
            // The waves' directions are spread round the compass.
            let (down, across) = (TAU * (0.382 * wave as f32 + 0.1 * chance(wave))).sin_cos();
            let turns = pixel as f32 / cell / WAVELENGTHS[wave];
            let turns = if is_column { turns * across + chance(10 + wave) } else { turns * down };
            <[f32; 2]>::from((TAU * turns).sin_cos())
        };
        let columns = 0..screen.right as usize + RUN;
        let (sine, cosine) = (TAU * relief.turn).sin_cos();
        let crests = [RIPPLES[0] * relief.fineness, RIPPLES[1] * relief.fineness, DUNES];
        Self {
            relief,
            crests: crests.map(|crests| crests * cosine + crests.across() * sine),
            columns: from_fn(|wave| {
                from_fn(|part| columns.clone().map(|x| along(wave, x, true)[part]).collect())
            }),
            across: columns.clone().map(|x| x as f32 / cell).collect(),
            rows: (0..screen.bottom as usize).map(|y| from_fn(|wave| along(wave, y, false))).collect(),
            grains: (0..GRAINS + columns.end)
                .map(|grain| relief.lights[2] * (2.0 * chance(100 + grain % GRAINS) - 1.0))
                .collect(),
            cell,
        }
    }

    /// Writes the light on trackless sand in `area`, after the wind has blown for these `seconds`. The first of the
    /// `lights` is the area's top left pixel.
    #[inline(always)]
    pub(super) fn light(&self, lights: &mut [i8], stride: usize, area: Rect, seconds: f64) {
        let ripple_drift = (seconds / DRIFT.0).fract() as f32;
        let dune_drift = (seconds / DRIFT.1).fract() as f32;
        let scale = 1.0 / self.cell;
        let Relief { winding, lights: [ripple_light, dune_light, _], .. } = self.relief;
        let [first_ripples, second_ripples, dunes] = self.crests;
        let Rect { left: first, right: last, .. } = area;
        for y in area.top..area.bottom {
            let row = &self.rows[y as usize];
            let grains = &self.grains[(scatter(y as u64, 0) as usize + first as usize) % GRAINS..];
            let columns =
                self.columns.each_ref().map(|wave| wave.each_ref().map(|part| &part[first as usize..]));
            let lights = &mut lights[(y - area.top) as usize * stride..];
            for start in (0..(last - first) as usize).step_by(RUN) {
                let mut waves = [[0.0; RUN]; WAVELENGTHS.len()];
                for (wave, ([sines, cosines], [sine, cosine])) in
                    waves.iter_mut().zip(columns.iter().zip(row))
                {
                    let (sines, cosines) = (run_of(&sines[start..]), run_of(&cosines[start..]));
                    for lane in 0..RUN {
                        wave[lane] = sines[lane] * cosine + cosines[lane] * sine;
                    }
                }
                let grains = run_of(&grains[start..]);
                let across = run_of(&self.across[first as usize + start..]);
                let lights: &mut [i8; RUN] =
                    lights[start..].first_chunk_mut().expect("it has a run to spare");
                let wanted = last - first - start as i32;
                for lane in 0..RUN {
                    let wave = |wave: usize| waves[wave][lane];
                    let at = vector(across[lane], y as f32 * scale);
                    let bend = 1.3 * wave(0) + winding * (0.7 * wave(1) + 0.3 * wave(2) + 0.1 * wave(3))
                        - ripple_drift;
                    let first = ripple(at.dot(first_ripples) + bend);
                    let second = ripple(at.dot(second_ripples) + bend + 0.9 * wave(4));
                    let dune =
                        crest(at.dot(dunes) + 0.17 * wave(0) + 0.1 * wave(4) + 0.03 * wave(5) - dune_drift);
                    // Where one set of ripples gives way to the other, their crests fork.
                    let ripples = first + (second - first) * unit(0.5 + 1.3 * wave(5) + 0.8 * wave(1));
                    // The lee of a dune is smooth.
                    let strength = unit(0.62 + 0.55 * dune + 0.22 * wave(2) + 0.16 * wave(4));
                    let light = ripple_light * ripples * strength + dune_light * dune + grains[lane];
                    let is_wanted = -i8::from((lane as i32) < wanted);
                    lights[lane] = (light + ROUNDER).to_bits() as i8 & is_wanted | lights[lane] & !is_wanted;
                }
            }
        }
    }
}

/// A sawtooth wave, which rises from -1 to 1 and drops back halfway between two whole numbers.
#[inline(always)]
fn saw(phase: f32) -> f32 {
    2.0 * (phase - ((phase + ROUNDER) - ROUNDER))
}

/// The light on ripples, whose side towards the light is long and whose lee is short.
#[inline(always)]
fn ripple(phase: f32) -> f32 {
    let saw = saw(phase);
    let square = saw * saw;
    saw * (1.0 - square * square) * (0.3 + 1.1 * square)
}

/// The wave of a dune, which brightens up to a sharp crest.
#[inline(always)]
fn crest(phase: f32) -> f32 {
    let saw = saw(phase);
    saw * unit(9.0 * (1.0 - saw.abs())) * (0.35 + 0.65 * saw.abs())
}
