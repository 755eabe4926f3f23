//! What a snake does to one cell of sand: its track, and its shadow.

use crate::app::animation::sway::Passage;
use crate::app::animation::tracks::Track;
use crate::draw::pixels::raster::canvas::RUN;
use crate::draw::pixels::raster::geometry::{Rect, smooth};
use crate::draw::pixels::raster::simd::Lanes;
use crate::draw::pixels::shaders::body_map::{BodyPlace, places};

/// The deepest shadow, on a scale on which 128 leaves only the darkest shade.
const DEEPEST_SHADOW: i16 = 116;

/// What one kind of track does to each pixel of a cell: the light in it, and how far it replaces what was there.
pub struct Groove {
    pub(super) lights: Vec<i8>,
    pub(super) covers: Vec<u8>,
}

impl Groove {
    /// The distance in cells from the middle of a track to the top of the ridge beside it.
    const RIDGE: f32 = 0.26;
    const FOOT: f32 = 0.39;

    pub fn new(track: Track, cell: Rect) -> Self {
        let places = places(track.passage, cell);
        let pixel = |place: &BodyPlace| {
            let distance = place.across.abs() / track.build.girth();
            let inner = (distance / Self::RIDGE).min(1.0);
            let outer = ((distance - Self::RIDGE) / (Self::FOOT - Self::RIDGE)).clamp(0.0, 1.0);
            let rise = 3.0 * inner * (1.0 - inner * inner) - 1.3 * outer * (1.0 - outer);
            let height = smooth(inner) * (1.4 - 0.4 * smooth(outer)) - 1.0;
            // The slope that rises to the right faces left.
            let light = -200.0 * rise * place.across.signum() * place.facing + 34.0 * height;
            let setting_in = if track.is_first { smooth(1.0 - place.along) } else { 1.0 };
            let ending = if track.is_last { smooth(place.along) } else { 1.0 };
            (light as i8, (255.0 * smooth(2.0 - 2.0 * outer) * setting_in * ending) as u8)
        };
        let (lights, covers) = places.iter().map(pixel).chain([(0, 0); RUN]).unzip();
        Self { lights, covers }
    }
}

/// Where each pixel of a cell lies on the body that passes through it, for that body's shadow.
pub struct Silhouette {
    /// Each pixel's distance from the cell's edge on the head's side, in 128ths of a cell.
    pub(super) along: Vec<u8>,
    /// Each pixel's distance from the spine, in 128ths of a cell.
    pub(super) across: Vec<u8>,
    /// The pixels that any shadow reaches, from the cell's corner.
    pub bounds: Rect,
}

impl Silhouette {
    /// How far a shadow reaches beyond its body, in 128ths of a cell.
    const SPREAD: i16 = 9;
    /// The widest body's radius, in 128ths of a cell.
    pub const WIDEST: i8 = 48;

    pub fn new(passage: Passage, cell: Rect) -> Self {
        let places = places(passage, cell);
        let along =
            places.iter().map(|place| (128.0 * place.along.clamp(0.0, 1.0)) as u8).chain([0; RUN]).collect();
        let across: Vec<_> =
            places.iter().map(|place| (128.0 * place.across.abs()) as u8).chain([u8::MAX; RUN]).collect();
        let reached = (0..)
            .zip(&across)
            .filter(|&(_, &across)| i16::from(across) < i16::from(Self::WIDEST) + Self::SPREAD);
        let pixels = reached.map(|(place, _)| Rect::new(place % cell.width(), place / cell.width(), 1, 1));
        Self { bounds: pixels.reduce(Rect::joined).unwrap_or_default(), along, across }
    }
}

/// The shadow of one cell of a body.
#[derive(Clone, Copy, PartialEq)]
pub struct Cast {
    pub passage: Passage,
    /// The body's radius at the cell's front and back edge, in 128ths of a cell. It is negative beyond the tail's tip.
    pub radii: [i8; 2],
    /// How far the snout lies behind the cell's front edge, in 128ths of a cell.
    pub nose: i8,
}

impl Cast {
    /// The shadow's depth from 0 to 128, for a run of pixels with these places in a [`Silhouette`].
    #[inline(always)]
    pub(super) fn depth<L: Lanes>(self, along: L, across: L) -> L {
        let [front, back] = self.radii.map(i16::from);
        let body = along.mul_low(L::splat(back - front)).shr(7).add(L::splat(front));
        let behind_nose = along.sub(L::splat(self.nose.into()));
        let snout = behind_nose.shl(1).min(behind_nose.shr(2).add(L::splat(26)));
        let radius = body.min(snout);
        // A thin tail has a faint shadow.
        let depth = radius.add(L::splat(Silhouette::SPREAD)).sub(across).min(radius);
        depth.shl(2).max(L::splat(0)).min(L::splat(DEEPEST_SHADOW))
    }
}
