//! The kinds of carpet pattern. A pattern maps a position, in blocks of 2 x 2 cells from the middle, to a number whose
//! whole part picks the band of colour. Snakes follow the lines along which that number changes least.

use crate::Dice;
use crate::look::Shade;
use crate::show::steering::curves::{bearing, fold, length, wave};
use crate::world::BoardSize;

type Pattern = Box<dyn Fn(f32, f32) -> f32>;

#[derive(Clone, Copy)]
pub struct Family {
    pub make: fn(&mut Dice, Field) -> Pattern,
    /// If false, the pattern is mirrored only left and right, and `y` counts from the top.
    pub is_mirrored_four_ways: bool,
    /// The order of the colours, if the pattern needs one of its own.
    pub order: Option<&'static [Shade]>,
}

const fn four_ways(make: fn(&mut Dice, Field) -> Pattern) -> Family {
    Family { make, is_mirrored_four_ways: true, order: None }
}

pub const FAMILIES: [Family; 8] = [
    four_ways(medallion),
    four_ways(stars),
    Family { is_mirrored_four_ways: false, ..four_ways(chevrons) },
    Family { is_mirrored_four_ways: false, ..four_ways(spirals) },
    four_ways(plaid),
    Family { order: Some(&[Shade::Pale, Shade::Main, Shade::Deep, Shade::Contrast]), ..four_ways(meander) },
    four_ways(contours),
    four_ways(sunburst),
];

/// The part of the carpet that a pattern has to fill.
#[derive(Clone, Copy)]
pub struct Field {
    /// Half the carpet's width and half its height, in blocks. `reach` is the smaller of the two.
    width: f32,
    height: f32,
    reach: f32,
    /// The number of bands after which the colours repeat.
    bands: f32,
}

impl Field {
    pub fn new(quarter: BoardSize, bands: usize) -> Self {
        let [width, height] = [quarter.columns as f32, quarter.rows as f32];
        Self { width, height, reach: width.min(height), bands: bands as f32 }
    }

    fn to_edge(self, x: f32, y: f32) -> f32 {
        (self.width - x).min(self.height - y)
    }

    /// The size nearest to `size` at which a whole number of motifs fits across a carpet that is twice `side` wide.
    fn period(side: f32, size: f32) -> f32 {
        2.0 * side / (2.0 * side / size).round().max(1.0)
    }
}

/// Lozenges within lozenges, with a piece in each corner and a border.
fn medallion(dice: &mut Dice, field: Field) -> Pattern {
    let band = dice.within(2.4, 3.4);
    let stretch = (field.width / field.height).sqrt();
    let lobes = dice.between(2, 4) as f32;
    let depth = dice.within(0.0, 1.6);
    Box::new(move |x, y| {
        let ring =
            x / stretch + y * stretch + depth * wave(4.0 * lobes * bearing(x / stretch, y * stretch) - 0.25);
        let corner = (field.width - x) + (field.height - y);
        match field.to_edge(x, y) {
            edge @ ..2.0 => 1.0 + edge,
            _ if corner < 0.85 * field.reach => corner / band + 1.0,
            _ => ring.max(0.0) / band,
        }
    })
}

/// Stars of eight points, each made of two squares.
fn stars(dice: &mut Dice, field: Field) -> Pattern {
    let size = field.reach * dice.pick(&[1.3, 2.0, 2.0]);
    let periods = [field.width, field.height].map(|side| Field::period(side, size));
    let band = size / dice.within(11.0, 15.0);
    let sharpness = dice.within(0.35, 0.6);
    Box::new(move |x, y| {
        let [x, y] = [fold(x, periods[0]), fold(y, periods[1])];
        let [long, short] = [x.max(y), x.min(y)];
        let upright = sharpness * long + 1.2 * short;
        let slanting = 0.707 * (sharpness * (long + short) + 1.2 * (long - short));
        upright.min(slanting) / (band * 0.8).max(1.4)
    })
}

/// Zigzags from side to side, as in flame stitch.
fn chevrons(dice: &mut Dice, field: Field) -> Pattern {
    let period = Field::period(field.width, dice.within(12.0, 26.0));
    let slope = dice.pick(&[-1.0, 1.0]);
    let band = dice.pick(&[2.0, 3.0, 4.0]);
    let sweep = dice.pick(&[0.0, 0.0, 0.5]);
    Box::new(move |x, y| (y + slope * fold(x, period) + sweep * fold(x, 3.0 * period)) / band)
}

/// A pair of scrolls, round or square.
fn spirals(dice: &mut Dice, field: Field) -> Pattern {
    let centre = [field.width * 0.52, field.height * dice.within(0.85, 1.15)];
    let band = dice.within(2.0, 2.8);
    let sense = dice.pick(&[-1.0, 1.0]);
    let is_square = dice.below(3) == 0;
    Box::new(move |x, y| {
        let [x, y] = [x - centre[0], y - centre[1]];
        let radius = if is_square { x.abs().max(y.abs()) } else { length(x, y) };
        radius / band + sense * field.bands * bearing(x, y)
    })
}

/// Stripes that go over and under each other.
fn plaid(dice: &mut Dice, field: Field) -> Pattern {
    let mut sett = Vec::new();
    for stripe in 0..dice.between(4, 6) {
        let width = if stripe % 2 == 0 { dice.between(3, 5) } else { dice.between(1, 2) };
        sett.extend(std::iter::repeat_n(stripe, width as usize));
    }
    let stripe = move |at: f32| sett[(fold(at, 2.0 * sett.len() as f32) as usize).min(sett.len() - 1)];
    Box::new(move |x, y| {
        let [warp, weft] = [stripe(x), stripe(y)];
        let is_warp_over = if warp % 2 == weft % 2 { (warp + weft) % 4 < 2 } else { warp % 2 == 1 };
        let (stripe, across) = if is_warp_over { (warp, x) } else { (weft + 2 * (1 - weft % 2), y) };
        stripe as f32 % field.bands + across % 4.0 / 4.0
    })
}

/// A Greek key between two lines, round a field of small lozenges or squares.
fn meander(dice: &mut Dice, field: Field) -> Pattern {
    const KEY: [&[u8; 6]; 5] = [b"#####.", b"#...#.", b"#.###.", b"#.#...", b"#.####"];
    let period = dice.pick(&[8.0, 10.0, 14.0]);
    let is_square = dice.below(3) == 0;
    Box::new(move |x, y| {
        let depth = field.to_edge(x, y);
        let along = if field.height - y <= field.width - x { x } else { y };
        let [x, y] = [fold(x, period), fold(y, period)];
        match depth as usize {
            0 | 8 => 1.0,
            row @ 2..=6 if KEY[row - 2][along as usize % 6] == b'#' => 0.0,
            1..=7 => 2.0,
            _ => 3.0 + if is_square { x.max(y) / 1.5 } else { (x + y) / 2.5 },
        }
    })
}

/// The map of a few hills and hollows.
fn contours(dice: &mut Dice, field: Field) -> Pattern {
    let hill = |sign: f32| {
        let spread = field.reach * dice.within(0.45, 0.8);
        (field.width * dice.within(0.0, 1.0), field.height * dice.within(0.0, 1.0), spread, sign)
    };
    let hills = [1.0, -1.0, 1.0, -1.0, 1.0].map(hill);
    let height = field.reach * dice.within(0.3, 0.38);
    Box::new(move |x, y| {
        let rise = |&(across, down, spread, sign): &(f32, f32, f32, f32)| {
            let distance = length(x - across, y - down) / spread;
            sign * height / (1.0 + distance * distance)
        };
        hills.iter().map(rise).sum::<f32>() + length(x, y) / 5.5
    })
}

/// Rays from a round sun, which change their colours at each ring.
fn sunburst(dice: &mut Dice, field: Field) -> Pattern {
    let rays = 4.0 * dice.between(5, 8) as f32;
    let sun = field.reach * dice.within(0.4, 0.55);
    let ring = field.reach * dice.within(0.5, 1.2);
    Box::new(move |x, y| match length(x, y) {
        radius if radius < sun => radius / 2.2,
        radius => (rays * bearing(x, y) + 0.5) % 2.0 + 1.0 + 2.0 * ((radius - sun) / ring).floor(),
    })
}
