//! From a picture to the colour of each cell of a board.

use super::{Kind, Picture};
use crate::look::{Colour, Dye, Shade};
use crate::show::PerCell;
use crate::show::loops::block_of;
use crate::world::BoardSize;
use crate::{Direction, Point};

/// Red, green and blue from 0 to 1, and the opacity.
type Sample = [f32; 4];

/// What black becomes, so that its snakes still show.
const PHOTOS_BLACK: f32 = 0.09;
const LOGOS_BLACK: f32 = 0.2;
/// The share of the board that a logo takes.
const LOGOS_SIZE: f32 = 0.9;
/// Where a photo is cropped, this much of what goes is taken from the top. Faces are seldom at the bottom.
const CROPPED_ABOVE: f32 = 0.35;

/// Each spreads the colours by one more cell.
const BLURS: usize = 8;

/// A block's four cells are all dyed, or all bare.
pub fn dye(picture: &Picture, board: BoardSize) -> PerCell<Option<Dye>> {
    let samples = sample(picture, board);
    let blocks = BoardSize::new(board.columns / 2, board.rows / 2);
    let is_wanted = PerCell::from_fn(blocks, |block| {
        let cells = BoardSize::new(2, 2).cells().map(|at| Point::new(2 * block.x + at.x, 2 * block.y + at.y));
        cells.map(|cell| samples[cell][3]).sum::<f32>() >= 1.8
    });
    let wanted_rows = || blocks.cells().filter(|&block| is_wanted[block]).map(|block| block.y);
    let top = wanted_rows().next().unwrap_or(0);
    let bottom = wanted_rows().last().unwrap_or(0);
    let blurred = (0..BLURS).fold(samples.clone(), |samples, _| blur(&samples));
    let levels = Levels::of(&samples);
    PerCell::from_fn(board, |cell| {
        let own = |black: f32, colour: [f32; 3]| {
            Dye::Own(Colour::from_rgb(
                colour.map(|part| (255.0 * (black + (1.0 - black) * part.clamp(0.0, 1.0))) as u8),
            ))
        };
        match picture.kind {
            _ if is_wanted.get(block_of(cell)) != Some(true) => None,
            Kind::Photo => Some(own(PHOTOS_BLACK, levels.lift(sharpened(&samples, &blurred, cell)))),
            Kind::Logo => Some(own(LOGOS_BLACK, mean(&samples, cell, 0.01))),
            Kind::Stencil | Kind::TextArt => {
                let stripe = 4 * (cell.y / 2 - top) / (bottom + 1 - top);
                Some(Dye::Themed([Shade::Pale, Shade::Second, Shade::Main, Shade::Main][stripe as usize]))
            }
        }
    })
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
    PerCell::from_fn(board, |cell| {
        let mut sum = [0.0; 4];
        for point in BoardSize::new(points, points).cells() {
            let place = |cell: u32, point: u32, start: f32| {
                ((cell as f32 + (point as f32 + 0.5) / points as f32 - start) / cells_a_pixel).floor() as i32
                    as u32
            };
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

/// The snakes' own light and shade drown small features, such as those of a face, and this brings them out.
fn sharpened(samples: &PerCell<Sample>, blurred: &PerCell<Sample>, cell: Point) -> [f32; 3] {
    let [own, around] = [samples, blurred].map(|samples| mean(samples, cell, 0.01));
    own.map(|part| part + 0.9 * (lightness(own) - lightness(around)))
}

fn lightness([red, green, blue]: [f32; 3]) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// What brings a dull or dark photo to the full range.
struct Levels {
    black: f32,
    range: f32,
    /// How far the middle tones are raised, or lowered if it is below 0.
    lift: f32,
}

impl Levels {
    fn of(samples: &PerCell<Sample>) -> Self {
        let covered = samples.values().iter().filter(|sample| sample[3] > 0.9);
        let mut values: Vec<_> =
            covered.map(|&[red, green, blue, _]| lightness([red, green, blue])).collect();
        values.sort_by(f32::total_cmp);
        let percentile = |percent: usize| values.get(values.len() * percent / 100).copied().unwrap_or(0.5);
        // A picture of one colour keeps it.
        let range = (percentile(99) - percentile(1)).max(0.35);
        let black = percentile(1).min(1.0 - range).min(0.35);
        let middle = (percentile(50) - black) / range;
        Self {
            black,
            range: range.max(percentile(99) - black),
            lift: (2.6 * (0.48 - middle)).clamp(-0.45, 1.0),
        }
    }

    fn lift(&self, colour: [f32; 3]) -> [f32; 3] {
        let before = lightness(colour).max(0.004);
        let stretched = ((before - self.black) / self.range).clamp(0.0, 1.0);
        let after = stretched + self.lift * stretched * (1.0 - stretched) * (1.0 - 0.5 * stretched) * 1.3;
        // The gloss on the snakes washes colours out.
        let vividness = 1.3 * (after / before).clamp(0.6, 2.2);
        colour.map(|part| after + (part - before) * vividness)
    }
}
