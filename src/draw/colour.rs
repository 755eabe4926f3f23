//! Colours, as `0xAARRGGBB`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

impl Colour {
    pub const BLACK: Self = Self::hex(0);
    pub const WHITE: Self = Self::hex(0xff_ffff);

    pub const fn hex(rgb: u32) -> Self {
        Self(0xff00_0000 | rgb)
    }

    /// Reads `#rrggbb` or `#rgb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text
            .trim()
            .strip_prefix('#')
            .filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))?;
        let digits = match digits.len() {
            3 => digits.chars().flat_map(|digit| [digit; 2]).collect(),
            6 => digits.to_owned(),
            _ => return None,
        };
        u32::from_str_radix(&digits, 16).ok().map(Self::hex)
    }

    pub const fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// From 0 to 256.
    pub const fn opacity(self) -> u32 {
        (self.0 >> 24) + (self.0 >> 31)
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 & 0xff_ffff | ((opacity.clamp(0.0, 1.0) * 255.0) as u32) << 24)
    }

    /// An opaque colour, `amount` of the way to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(other.over(self.0, (amount.clamp(0.0, 1.0) * 256.0) as u32))
    }

    /// This colour laid over a pixel with a weight from 0 to 256.
    #[inline(always)]
    pub const fn over(self, pixel: u32, weight: u32) -> u32 {
        let red_blue = ((self.0 & 0xff00ff) * weight + (pixel & 0xff00ff) * (256 - weight)) >> 8 & 0xff00ff;
        let green = ((self.0 & 0xff00) * weight + (pixel & 0xff00) * (256 - weight)) >> 8 & 0xff00;
        0xff00_0000 | red_blue | green
    }

    /// From 0 to 1.
    pub fn lightness(self) -> f32 {
        let [red, green, blue] = self.rgb().map(f32::from);
        (0.3 * red + 0.59 * green + 0.11 * blue) / 255.0
    }

    /// The square of the distance between two colours.
    pub fn difference(self, other: Self) -> u32 {
        self.rgb().into_iter().zip(other.rgb()).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    }
}
