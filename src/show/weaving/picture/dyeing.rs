//! From a picture to the colour of each cell of a board.

use super::{Kind, Picture};
use crate::look::{Colour, Dye, Shade};
use crate::show::PerCell;
use crate::show::weaving::loops::{block_of, cells_of, join_corners};
use crate::world::BoardSize;
use crate::{Direction, Point};

/// Red, green and blue from 0 to 1, and the opacity.
type Sample = [f32; 4];

/// The lightness to which black is raised in a photo, so that black snakes still show. `LOGOS_BLACK` is a logo's.
const PHOTOS_BLACK: f32 = 0.09;
const LOGOS_BLACK: f32 = 0.2;
/// The share of the board that a logo takes.
const LOGOS_SIZE: f32 = 0.9;
/// When a photo is cropped, this share of the cut comes off the top. Faces are seldom at the bottom.
const CROPPED_ABOVE: f32 = 0.35;

/// A photo's lightest part counts as at least this light, which limits how much a dark one is brightened.
const DIMMEST_WHITE: f32 = 0.2;
const VIVIDNESS: f32 = 1.15;
/// A block of 2 x 2 cells is shown if the picture covers this share of it. Drawings of thin lines need less.
const COVERED: f32 = 0.45;

/// A cell holds a feature if its quarters differ by 0.1 in lightness. A photo is too fine for a board if more than 2% of
/// the cells hold one, which a plain outline does not reach.
const FEATURE: f32 = 0.1;
const FEW_FEATURES: f32 = 0.02;

/// How often the picture is blurred. Each time spreads the colours by one more cell.
const BLURS: usize = 8;

/// The colour of each cell for this picture. In each block of 2 x 2 cells, either all have a colour or none has.
pub fn dye(picture: &Picture, board: BoardSize) -> PerCell<Option<Dye>> {
    let samples = sample(picture, board);
    let blocks = BoardSize::new(board.columns / 2, board.rows / 2);
    let cover = |block| cells_of(block).map(|cell| samples[cell][3]).sum::<f32>() / 4.0;
    let covers = PerCell::from_fn(blocks, cover);
    // If `COVERED` would lose much of the picture, its lines are thinner than a block, and need a lower threshold.
    let sum_from = |least: f32| covers.values().iter().filter(|&&cover| cover >= least).sum::<f32>();
    let most = covers.values().iter().copied().fold(0.0, f32::max);
    let needed = if sum_from(COVERED) > 0.6 * sum_from(0.0) { COVERED } else { (0.15 * most).max(1e-3) };
    let mut is_wanted = covers.map(|cover| cover >= needed);
    if needed < COVERED {
        join_corners(&mut is_wanted);
    }
    let (corner, shown) = is_wanted.bounds(|is_wanted| is_wanted).unwrap_or_default();
    let blurred = (0..BLURS).fold(samples.clone(), |samples, _| blur(&samples));
    let levels = Levels::of(&samples);
    let own = |black: f32, colour: [f32; 3]| {
        let lifted = colour.map(|part| black + (1.0 - black) * part.clamp(0.0, 1.0));
        Dye::Own(Colour::from_rgb(lifted.map(|part| (255.0 * part) as u8)))
    };
    PerCell::from_fn(board, |cell| match picture.kind {
        _ if is_wanted.get(block_of(cell)) != Some(true) => None,
        Kind::Photo => Some(own(PHOTOS_BLACK, levels.lift(sharpened(&samples, &blurred, cell)))),
        Kind::Logo => Some(own(LOGOS_BLACK, mean(&samples, cell, 0.01))),
        Kind::Stencil | Kind::TextArt => {
            let stripe = 4 * (cell.y / 2 - corner.y) / shown.rows;
            Some(Dye::Themed([Shade::Pale, Shade::Second, Shade::Main, Shade::Main][stripe as usize]))
        }
    })
}

/// Whether the picture is a photo with details, such as eyes, that are smaller than this board's cells.
pub fn is_too_fine_for(picture: &Picture, board: BoardSize) -> bool {
    let halves = sample(picture, BoardSize::new(2 * board.columns, 2 * board.rows));
    let has_feature = |cell: &Point| {
        let quarters = cells_of(*cell).map(|quarter| halves[quarter]);
        let lights = quarters.map(|[red, green, blue, _]| lightness([red, green, blue]));
        let (darkest, lightest) =
            lights.fold((1.0, 0.0), |(low, high), light| (light.min(low), light.max(high)));
        lightest - darkest > FEATURE
    };
    let features = board.cells().filter(has_feature).count();
    picture.kind == Kind::Photo && features as f32 > FEW_FEATURES * board.area() as f32
}

/// The mean of the pixels under each cell, with the colour multiplied by the opacity.
fn sample(picture: &Picture, board: BoardSize) -> PerCell<Sample> {
    let size = picture.pixels.size();
    let scales = [board.columns as f32 / size.columns as f32, board.rows as f32 / size.rows as f32];
    let fitted = scales[0].min(scales[1]);
    let cells_a_pixel = match picture.kind {
        _ if picture.fills(board) => scales[0].max(scales[1]),
        Kind::Photo => fitted,
        Kind::TextArt if fitted >= 2.0 => 2.0 * (fitted / 2.0).floor(),
        _ => LOGOS_SIZE * fitted,
    };
    let start =
        |cells: u32, pixels: u32, cropped_before: f32| match cells as f32 - pixels as f32 * cells_a_pixel {
            spare @ 0.0.. => 2.0 * (spare / 4.0).floor(),
            lacking => lacking * cropped_before,
        };
    let left = start(board.columns, size.columns, 0.5);
    let top = start(board.rows, size.rows, CROPPED_ABOVE);
    // Points spread evenly over the cell, at least one for each pixel.
    let points = (1.0 / cells_a_pixel).ceil().clamp(2.0, 16.0) as u32;
    let place = |cell: u32, point: u32, start: f32| {
        let in_cells = cell as f32 + (point as f32 + 0.5) / points as f32 - start;
        (in_cells / cells_a_pixel).floor() as i32 as u32
    };
    PerCell::from_fn(board, |cell| {
        let mut sum = [0.0; 4];
        for point in BoardSize::new(points, points).cells() {
            let pixel =
                picture.pixels.get(Point::new(place(cell.x, point.x, left), place(cell.y, point.y, top)));
            let [red, green, blue, opacity] = pixel.unwrap_or_default().map(|part| f32::from(part) / 255.0);
            for (sum, part) in sum.iter_mut().zip([red, green, blue, 1.0]) {
                *sum += part * opacity / (points * points) as f32;
            }
        }
        sum
    })
}

/// The cell's colour, mixed with each of its neighbours' at this `weight`. Bare ones do not count.
fn mean(samples: &PerCell<Sample>, cell: Point, weight: f32) -> [f32; 3] {
    let mut sum = samples[cell];
    let sides = Direction::ALL.map(|way| cell.step(way));
    let corners = Direction::ALL.map(|way| cell.step(way).step(way.turned_right()));
    for neighbour in sides.into_iter().chain(corners).filter_map(|at| samples.get(at)) {
        for (sum, part) in sum.iter_mut().zip(neighbour) {
            *sum += weight * part;
        }
    }
    [0, 1, 2].map(|part| sum[part] / sum[3].max(1e-6))
}

fn blur(samples: &PerCell<Sample>) -> PerCell<Sample> {
    PerCell::from_fn(samples.size(), |cell| {
        let [red, green, blue] = mean(samples, cell, 1.0).map(|part| part * samples[cell][3]);
        [red, green, blue, samples[cell][3]]
    })
}

/// A cell's colour with its local contrast raised. Otherwise the snakes' shading would hide details, as of a face.
fn sharpened(samples: &PerCell<Sample>, blurred: &PerCell<Sample>, cell: Point) -> [f32; 3] {
    let [own, around] = [samples, blurred].map(|samples| mean(samples, cell, 0.01));
    // The contrast is raised by a factor, which keeps the hue.
    let contrast = 0.9 * (lightness(own) - lightness(around)) / own.into_iter().fold(0.05, f32::max);
    own.map(|part| part * (1.0 + contrast).max(0.0))
}

fn lightness([red, green, blue]: [f32; 3]) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// The correction that stretches a dull or dark photo's range of lightness. A well exposed photo is left alone.
struct Levels {
    black: f32,
    range: f32,
    /// How far the middle tones are raised.
    lift: f32,
}

impl Levels {
    fn of(samples: &PerCell<Sample>) -> Self {
        let covered = samples.values().iter().filter(|sample| sample[3] > 0.9);
        // A colour is measured by its strongest channel, so that a bright red counts as bright.
        let mut values: Vec<_> = covered.map(|&[red, green, blue, _]| red.max(green).max(blue)).collect();
        values.sort_by(f32::total_cmp);
        let percentile = |percent: usize| values.get(values.len() * percent / 100).copied().unwrap_or(0.5);
        let white = percentile(99).max(DIMMEST_WHITE);
        // A picture of one colour has no black to find.
        let black = (0.5 * percentile(1)).min(white - percentile(1)).min(0.2);
        let range = (white / 0.9).min(1.0) - black;
        let middle = (percentile(50) - black) / range;
        Self { black, range, lift: (2.0 * (0.35 - middle)).clamp(0.0, 0.5) }
    }

    /// Applies the correction to a colour, keeping its hue.
    fn lift(&self, colour: [f32; 3]) -> [f32; 3] {
        let before = colour.into_iter().fold(0.004, f32::max);
        let stretched = ((before - self.black) / self.range).clamp(0.0, 1.0);
        let after = stretched + self.lift * stretched * (1.0 - stretched);
        // The snakes' gloss washes colours out, so saturation is raised by `VIVIDNESS`, or as far as it can go.
        let weakest = colour.into_iter().fold(1.0, f32::min).max(0.0);
        let vividness = VIVIDNESS.min(before / (before - weakest).max(1e-6));
        colour.map(|part| after * (1.0 - vividness * (before - part) / before))
    }
}

#[test]
fn a_photo_keeps_its_hues_and_dusk_stays_dusk() {
    let shown = |colour: fn(u32) -> [u8; 3], at: u32| {
        let bytes: Vec<_> =
            (0..64 * 64).flat_map(|pixel| colour(pixel % 64).into_iter().chain([255])).collect();
        let picture = Picture::from_rgba(64, 64, &bytes).unwrap();
        let Some(Dye::Own(dyed)) = dye(&picture, BoardSize::new(64, 64))[Point::new(at, 32)] else {
            panic!("it is bare")
        };
        dyed.hsv()
    };
    let (hue, _, value) = shown(|x| if x < 20 { [255, 120, 0] } else { [10, 20, x as u8] }, 8);
    assert!((hue - 0.078).abs() < 0.01 && value > 0.9, "orange: {hue}, {value}");
    let (hue, _, value) = shown(|x| if x < 20 { [240, 20, 20] } else { [250, 250, 190 + x as u8] }, 8);
    assert!(!(0.01..0.99).contains(&hue) && value > 0.85, "red: {hue}, {value}");
    let (_, _, value) = shown(|x| if x < 60 { [20, 25, 30 + x as u8 / 2] } else { [255, 200, 120] }, 30);
    assert!(value < 0.35, "dusk: {value}");
}

#[test]
fn thin_lines_a_dark_photo_and_a_white_half_all_show() {
    let bare_share = |pixel: &dyn Fn(f32, f32) -> [u8; 4]| {
        let bytes: Vec<_> =
            (0..720 * 720).flat_map(|at| pixel((at % 720) as f32, (at / 720) as f32)).collect();
        let dyes = dye(&Picture::from_rgba(720, 720, &bytes).unwrap(), BoardSize::new(108, 108));
        dyes.values().iter().filter(|dye| dye.is_none()).count() as f32 / dyes.values().len() as f32
    };
    let is_on_ring = |x: f32, y: f32| ((x - 360.0).hypot(y - 360.0) - 300.0).abs() < 1.0;
    for (ground, ink) in [([255; 4], [70, 70, 70, 255]), ([0; 4], [0, 0, 0, 190])] {
        let share = bare_share(&|x, y| if is_on_ring(x, y) { ink } else { ground });
        assert!((0.85..0.97).contains(&share), "{ground:?}: {share}");
    }
    let stars = |x: f32, y: f32| {
        if (x * 7.0 + y * 13.0) % 997.0 == 5.0 {
            [200, 200, 255, 255]
        } else {
            [2, 2, (x / 200.0) as u8, 255]
        }
    };
    assert!(bare_share(&stars) < 0.97);
    assert_eq!(bare_share(&|x, y| if y < 360.0 { [255; 4] } else { [(x / 3.0) as u8, 120, 40, 255] }), 0.0);
}
