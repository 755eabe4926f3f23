//! The colours of a weave.

use super::{Colour, Theme};

/// The colour that a weave gives to whichever snake lies on a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dye {
    /// One of a picture's own colours.
    Own(Colour),
    Themed(Shade),
}

/// One of a few colours from the theme that go well together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    Deep,
    Main,
    /// The colour next in hue to `Main`.
    Second,
    /// A colour from the side of the colour wheel opposite `Main`.
    Contrast,
    Pale,
}

impl Shade {
    pub const ALL: [Self; 5] = [Self::Deep, Self::Main, Self::Second, Self::Contrast, Self::Pale];
}

/// The default theme's carpet colours, in the order of [`Shade`]. Its snake colours would be garish in a carpet.
const RUGS: [[u32; 5]; 8] = [
    [0x4a1424, 0xbc3c3c, 0xdc8c50, 0x34608c, 0xf4e2c4],
    [0x14204c, 0x4068b0, 0x70a4d0, 0xdca850, 0xe4ecf4],
    [0x0c3840, 0x248c88, 0x74c0a8, 0xe08462, 0xf4ecd4],
    [0x34163c, 0x885090, 0xc880a4, 0xe0b464, 0xf8e4e4],
    [0x12301f, 0x408454, 0x98b46c, 0xc06044, 0xf0ecc8],
    [0x401c20, 0xd8983c, 0xbc5c38, 0x3c787c, 0xf8ecd0],
    [0x202840, 0xcc707c, 0xe8a894, 0x5c84a4, 0xf8ece4],
    [0x1c1c44, 0x7068b8, 0xa898d8, 0x58b0a8, 0xece8f8],
];

/// A colour for each [`Shade`].
#[derive(Clone, Copy, PartialEq)]
pub struct Harmony([Colour; 5]);

impl Harmony {
    /// Picks five of the theme's colours that go together. Each `number` gives another choice, until they repeat.
    pub fn new(theme: &Theme, number: u32) -> Self {
        if !theme.has_own_palette() {
            return Self(RUGS[number as usize % RUGS.len()].map(Colour::hex));
        }
        let mut wheel: Vec<_> = theme.palette().collect();
        wheel.sort_by(|one, other| one.hsv().0.total_cmp(&other.hsv().0));
        let count = wheel.len();
        let place = number as usize % count;
        let round = (1..count).map(|step| {
            if (number as usize / count).is_multiple_of(2) { place + step } else { place + count - step }
        });
        let others: Vec<_> = round.map(|place| wheel[place % count]).collect();
        let main = wheel[place];
        let second =
            others.iter().copied().find(|other| other.difference(main) > 60 * 60).unwrap_or(others[0]);
        let contrast = others[(count / 2).min(others.len() - 1)];
        let (hue, saturation, value) = main.hsv();
        // Dark orange and yellow are brown, and dark lime is olive. So they become wine red, and forest green.
        let hue = match hue {
            0.02..0.19 => 0.96,
            0.19..0.3 => 0.4,
            _ => hue,
        };
        let deep = Colour::from_hsv(hue, (1.25 * saturation).min(1.0), (0.42 * value).max(0.2));
        Self([deep, main, second, contrast, second.mix(Colour::hex(0xfff8ea), 0.78)])
    }

    /// The colour for a head that is to be seen among bodies of this dye.
    pub fn against(&self, dye: Dye) -> Colour {
        match dye {
            Dye::Own(colour) => colour.mix(Colour::WHITE, 0.12),
            Dye::Themed(Shade::Deep | Shade::Pale) => self.0[Shade::Main as usize],
            Dye::Themed(_) => self.0[Shade::Pale as usize],
        }
    }

    pub fn colour(&self, dye: Dye) -> Colour {
        match dye {
            Dye::Own(colour) => colour,
            Dye::Themed(shade) => self.0[shade as usize],
        }
    }
}
