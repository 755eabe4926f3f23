//! The sand under one board, out to the edges of the picture. A cell of sand is worked out again only when a track in
//! it has changed, or the wind has moved its ripples. Snakes' shadows are stored in the sand too, cell by cell.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::effects::chances;
use crate::Point;
use crate::app::animation::tracks::{DEPTH, FADING_STEPS, Track, Tracks};
use crate::app::scene::Scene;
use crate::chance::scatter;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::raster::geometry::{Rect, smooth, vector};
use crate::draw::pixels::raster::shared::Shared;
use crate::draw::pixels::raster::simd::{self, Lanes, VectorWork};
use crate::draw::pixels::shaders::sand::{Cast, Dunes, Groove, SandPicture, Silhouette};
use crate::show::{Build, PerCell};

/// The milliseconds between two gusts, which move a cell's ripples on. Each cell has its gusts at moments of its own,
/// and they move the ripples too little to leave a seam.
const GUST: u64 = 9000;
/// The times of gusts are rounded to this many milliseconds, so most frames have no cell to look at.
const GUST_BEAT: u64 = 100;
/// How far a shadow falls to the right and down, in cells.
const SHADOW_OFFSET: (f32, f32) = (0.13, 0.18);
/// On cells of fewer pixels than this, ripples would be noise, so they shrink no further.
const SMALLEST_RIPPLED_CELL: f32 = 22.0;
/// The seconds in which the wind uncovers a pebble and buries it again.
const PEBBLE_LIFE: f64 = 200.0;

/// All that a cell's sand depends on.
#[derive(Clone, Copy, PartialEq)]
struct Appearance {
    /// The time of its last gust, in milliseconds.
    gust: u64,
    tracks: [Option<(Track, u8)>; DEPTH],
}

/// The cell's width and height, the passage's number, the snake's build, and whether the track starts or ends there.
type GrooveKey = (i32, i32, u16, Build, bool, bool);

pub struct Sand {
    layout: Layout,
    seed: u64,
    dunes: Dunes,
    grooves: BTreeMap<GrooveKey, Groove>,
    silhouettes: BTreeMap<(i32, i32, u16), Silhouette>,
    /// Each shadow in the picture, by the cell that casts it, and the pixels that it takes.
    shadows: Vec<(Point, Cast, Rect)>,
    /// Scratch space for the shadow that each cell casts in this frame. Between frames all cells are `None`.
    wanted_shadows: PerCell<Option<Cast>>,
    pub picture: Shared<RefCell<SandPicture>>,
    /// Each cell in the picture, on the board or round it, with the offset of its gusts, and what it shows.
    cells: Vec<(Point, u64, Option<Appearance>)>,
    /// The world's tick count at the last update, and the time then in units of `GUST_BEAT`.
    updated: Option<(u64, u64)>,
}

impl Sand {
    pub fn new(scene: &Scene<'_>, layout: Layout) -> Self {
        let Layout { screen, board, cell, .. } = layout;
        let seed = scene.animated.world().seed();
        let span = |start: i32, length: i32| {
            -(start as f32 / cell).ceil() as i32..=((length - start) as f32 / cell) as i32
        };
        let inner = span(board.left, screen.right).map(|x| layout.cell_rect(Point::new(x as u32, 0)).left);
        let inner = inner.filter(|edge| (1..screen.right).contains(edge));
        let edges: Vec<_> = [0].into_iter().chain(inner).chain([screen.right]).collect();
        let cells = span(board.top, screen.bottom)
            .flat_map(|y| span(board.left, screen.right).map(move |x| Point::new(x as u32, y as u32)))
            .filter(|&at| layout.cell_rect(at).overlaps(screen))
            .map(|at| (at, scatter(at.x.into(), at.y.into()) % (GUST / GUST_BEAT) * GUST_BEAT, None));
        Self {
            layout,
            seed,
            dunes: Dunes::new(screen, cell.max(SMALLEST_RIPPLED_CELL), seed, scene.theme.relief()),
            grooves: BTreeMap::new(),
            silhouettes: BTreeMap::new(),
            shadows: Vec::new(),
            wanted_shadows: PerCell::new(scene.animated.world().board_size(), None),
            picture: Shared(Rc::new(RefCell::new(SandPicture::new(screen, &edges)))),
            cells: cells.collect(),
            updated: None,
        }
    }

    pub fn suits(&self, scene: &Scene<'_>, layout: &Layout) -> bool {
        self.layout == *layout
            && self.dunes.relief == scene.theme.relief()
            && self.seed == scene.animated.world().seed()
            && self.wanted_shadows.size() == scene.animated.world().board_size()
    }

    /// Updates the sand's ripples, tracks and shadows, and adds the rectangles that have changed to `damage`.
    pub fn update(&mut self, scene: &Scene<'_>, casts: &[(Point, Cast)], damage: &mut Vec<Rect>) {
        simd::run_at_best(Update { sand: self, scene, casts, damage });
    }
}

struct Update<'a> {
    sand: &'a mut Sand,
    scene: &'a Scene<'a>,
    casts: &'a [(Point, Cast)],
    damage: &'a mut Vec<Rect>,
}

impl VectorWork for Update<'_> {
    #[inline(always)]
    fn run<L: Lanes>(mut self) {
        self.shadows::<L>();
        let animated = self.scene.animated;
        let now = animated.timeline.now().as_millis() as u64;
        let moment = Some((animated.world().stats().ticks, now / GUST_BEAT));
        if let Some(tracks) = animated.tracks.as_ref().filter(|_| self.sand.updated != moment) {
            self.sand.updated = moment;
            self.surface::<L>(tracks, now);
        }
    }
}

impl Update<'_> {
    #[inline(always)]
    fn shadows<L: Lanes>(&mut self) {
        let Sand { layout, silhouettes, shadows, wanted_shadows: wanted, picture, .. } = self.sand;
        let mut picture = picture.borrow_mut();
        for &(at, cast) in self.casts {
            wanted.set(at, Some(cast));
        }
        shadows.retain(|&(at, shown, area)| {
            let stays = wanted[at].take_if(|cast| *cast == shown).is_some();
            if !stays && wanted[at].is_none_or(|cast| cast.passage != shown.passage) {
                picture.clear_shadow::<L>(area);
                self.damage.push(area);
            }
            stays
        });
        let offset = ((SHADOW_OFFSET.0 * layout.cell) as i32, (SHADOW_OFFSET.1 * layout.cell) as i32);
        for &(at, _) in self.casts {
            let Some(cast) = wanted.get(at).flatten() else { continue };
            wanted[at] = None;
            let cell = layout.cell_rect(at).moved(offset);
            let key = (cell.width(), cell.height(), cast.passage.number());
            let silhouette = silhouettes.entry(key).or_insert_with(|| Silhouette::new(cast.passage, cell));
            let area = silhouette.bounds.moved((cell.left, cell.top)).clipped(layout.screen);
            if !area.is_empty() {
                picture.cast_shadow::<L>(silhouette, cast, cell, area);
                shadows.push((at, cast, area));
                self.damage.push(area);
            }
        }
    }

    /// Works out again each cell whose tracks or ripples have changed. `now` is in milliseconds.
    #[inline(always)]
    fn surface<L: Lanes>(&mut self, tracks: &Tracks, now: u64) {
        let Sand { layout, seed, dunes, grooves, picture, cells, .. } = self.sand;
        let mut picture = picture.borrow_mut();
        for (at, offset, shown) in cells {
            let gust = (now + *offset) / GUST * GUST + GUST - *offset;
            let appearance = Appearance { gust, tracks: tracks.at(*at, *offset as f64 / GUST as f64) };
            let before = shown.replace(appearance);
            if before == Some(appearance) {
                continue;
            }
            let cell = layout.cell_rect(*at);
            let area = cell.clipped(layout.screen);
            if before.is_none_or(|before| before.gust != gust) {
                let seconds = gust as f64 / 1000.0;
                picture.blow(dunes, area, seconds);
                let subject = scatter(*seed, u64::from(at.x) << 32 | u64::from(at.y));
                drop_pebble(&mut picture, dunes.relief.pebbles, subject, cell, area, seconds);
            }
            let key = |Track { passage, build, is_first, is_last }| {
                (cell.width(), cell.height(), passage.number(), build, is_first, is_last)
            };
            let tracks = appearance.tracks.into_iter().rev().flatten();
            for (track, _) in tracks.clone() {
                grooves.entry(key(track)).or_insert_with(|| Groove::new(track, cell));
            }
            let cuts: Vec<_> =
                tracks.map(|(track, faded)| (&grooves[&key(track)], strength(faded))).collect();
            picture.cut::<L>(&cuts, cell, area);
            self.damage.push(area);
        }
    }
}

/// The strength, out of 128, of a track that has faded by these steps. A track soon loses its edge, and then lingers.
fn strength(faded: u8) -> i16 {
    let left = 1.0 - f32::from(faded) / f32::from(FADING_STEPS);
    (128.0 * left * (0.4 + 0.6 * left)) as i16
}

/// Draws the cell's pebble, if it has one now. `share` is the chance of that, and `subject` is the cell's random seed.
fn drop_pebble(picture: &mut SandPicture, share: f32, subject: u64, cell: Rect, area: Rect, seconds: f64) {
    let lives = seconds / PEBBLE_LIFE + f64::from(chances(subject, 0)[0]);
    let [chance, across, down, size] = chances(subject, lives as u64 + 1);
    let uncovered = smooth(2.0 - 4.0 * (lives.fract() as f32 - 0.5).abs());
    let radius = cell.width() as f32 * (0.06 + 0.11 * size * size) * uncovered;
    if chance < share && radius > 0.8 {
        let offset = vector(across - 0.6, down - 0.6) * (0.35 * cell.width() as f32);
        picture.drop_pebble(cell.centre() + offset, radius, area);
    }
}
