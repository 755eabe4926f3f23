//! Colours, as pixels hold them: `0xAARRGGBB`, or in a browser `0xAABBGGRR`. A pixel differs from a colour only where
//! it can be seen through: its channels have then been multiplied by its opacity.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

/// Converts `0xRRGGBB` to the byte order of this platform's pixels, or back.
const fn reordered(bits: u32) -> u32 {
    if cfg!(target_arch = "wasm32") { bits.swap_bytes() >> 8 } else { bits }
}

impl Colour {
    pub const BLACK: Self = Self::hex(0);
    pub const WHITE: Self = Self::hex(0xff_ffff);

    pub const fn hex(rgb: u32) -> Self {
        Self(0xff00_0000 | reordered(rgb))
    }

    /// Reads `#rrggbb` or `#rgb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().strip_prefix('#')?;
        let digits = match digits.len() {
            _ if !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => return None,
            3 => digits.chars().flat_map(|digit| [digit; 2]).collect(),
            6 => digits.to_owned(),
            _ => return None,
        };
        u32::from_str_radix(&digits, 16).ok().map(Self::hex)
    }

    pub const fn from_rgb([red, green, blue]: [u8; 3]) -> Self {
        Self::hex(u32::from_be_bytes([0, red, green, blue]))
    }

    pub const fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = reordered(self.0).to_be_bytes();
        [red, green, blue]
    }

    /// Red, green and blue from 0 to 255, in the pixel's byte order, for work that treats all three alike.
    pub fn channels(self) -> [f32; 3] {
        [16, 8, 0].map(|shift| f32::from((self.0 >> shift) as u8))
    }

    /// Its opacity, from 0 to 256.
    pub const fn opacity(self) -> u32 {
        (self.0 >> 24) + (self.0 >> 31)
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 & 0xff_ffff | ((opacity.clamp(0.0, 1.0) * 255.0) as u32) << 24)
    }

    /// An opaque colour, `amount` of the way to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(other.over(self.0 | Self::BLACK.0, (amount.clamp(0.0, 1.0) * 256.0) as u32))
    }

    /// This colour laid over a pixel with a weight from 0 to 256.
    #[inline(always)]
    pub const fn over(self, pixel: u32, weight: u32) -> u32 {
        let red_blue = ((self.0 & 0xff00ff) * weight + (pixel & 0xff00ff) * (256 - weight)) >> 8 & 0xff00ff;
        let alpha_green = (self.0 >> 8 & 0xff | 0xff0000) * weight + (pixel >> 8 & 0xff00ff) * (256 - weight);
        alpha_green & 0xff00ff00 | red_blue
    }

    /// Tints a pixel by multiplying each of its channels by this colour's. White becomes this colour.
    #[inline(always)]
    pub fn filter(self, pixel: u32) -> u32 {
        let channel = |shift: u32| ((pixel >> shift & 255) * ((self.0 >> shift & 255) + 1)) >> 8 << shift;
        pixel & 0xff00_0000 | channel(16) | channel(8) | channel(0)
    }

    /// The colour that gives this pixel when it is painted on a transparent ground.
    pub fn of_pixel(pixel: u32) -> Self {
        let channel = |shift: u32| ((pixel >> shift & 255) * 255 / (pixel >> 24).max(1)).min(255) << shift;
        Self(pixel & 0xff00_0000 | channel(16) | channel(8) | channel(0))
    }

    /// Its lightness, from 0 to 1.
    pub fn lightness(self) -> f32 {
        let [red, green, blue] = self.rgb().map(f32::from);
        (0.3 * red + 0.59 * green + 0.11 * blue) / 255.0
    }

    /// The hue, the saturation and the value, each from 0 to 1.
    pub fn hsv(self) -> (f32, f32, f32) {
        let [red, green, blue] = self.rgb().map(|channel| f32::from(channel) / 255.0);
        let value = red.max(green).max(blue);
        let chroma = value - red.min(green).min(blue);
        let sixths = match value {
            _ if chroma == 0.0 => return (0.0, 0.0, value),
            _ if value == red => (green - blue) / chroma + 6.0,
            _ if value == green => (blue - red) / chroma + 2.0,
            _ => (red - green) / chroma + 4.0,
        };
        ((sixths / 6.0).fract(), chroma / value, value)
    }

    pub fn from_hsv(hue: f32, saturation: f32, value: f32) -> Self {
        let channel = |start: f32| {
            let sixths = ((start + 1.0 + hue).fract()) * 6.0;
            (255.0 * value * (1.0 - saturation * sixths.min(4.0 - sixths).clamp(0.0, 1.0))) as u32
        };
        Self::hex(channel(5.0 / 6.0) << 16 | channel(0.5) << 8 | channel(1.0 / 6.0))
    }

    /// From the lightness, the chroma and the hue in degrees of OKLCH, in which equal steps look equal. A colour that no
    /// screen can show gives up chroma until one can.
    pub fn from_oklch(lightness: f32, chroma: f32, hue: f32) -> Self {
        // Björn Ottosson's matrices: from OKLab to the responses of the eye's cones, and from those to linear sRGB.
        const CONES: [[f32; 2]; 3] = [[0.39634, 0.2158], [-0.10556, -0.06385], [-0.08948, -1.29149]];
        const LIGHTS: [[f32; 3]; 3] =
            [[4.07674, -3.30771, 0.23097], [-1.26844, 2.60976, -0.34132], [-0.0042, -0.70342, 1.70761]];
        let (sine, cosine) = hue.to_radians().sin_cos();
        let linear = |chroma: f32| {
            let cones = CONES.map(|[a, b]| (lightness + chroma * (a * cosine + b * sine)).powi(3));
            LIGHTS.map(|[long, middle, short]| long * cones[0] + middle * cones[1] + short * cones[2])
        };
        let mut duller = (0..=16).rev().map(|step| linear(chroma * step as f32 / 16.0));
        let lights = duller.find(|lights| lights.iter().all(|light| (-0.01..1.02).contains(light)));
        let encoded = |light: f32| (255.0 * (1.055 * light.max(0.0).powf(1.0 / 2.4) - 0.055)) as u8;
        Self::from_rgb(lights.unwrap_or([1.0; 3]).map(encoded))
    }

    /// The WCAG contrast ratio of two colours: from 1 for equal brightness to 21 for black and white.
    pub fn contrast(self, other: Self) -> f32 {
        let [own, other] = [self, other].map(|colour| {
            let [red, green, blue] = colour.rgb().map(|channel| match f32::from(channel) / 255.0 {
                dim @ ..0.04045 => dim / 12.92,
                bright => ((bright + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        own.max(other) / own.min(other)
    }

    /// Lightened or darkened just enough to have this `contrast` with `ground`, or as much as it can have.
    pub fn standing_out(self, ground: Self, contrast: f32) -> Self {
        let is_ground_dark = Self::WHITE.contrast(ground) > Self::BLACK.contrast(ground);
        let far = if is_ground_dark { Self::WHITE } else { Self::BLACK };
        let mut steps = (0..32).map(|step| self.mix(far, step as f32 / 32.0));
        steps.find(|colour| colour.contrast(ground) >= contrast).unwrap_or(far)
    }

    /// The square of the distance between two colours.
    pub fn difference(self, other: Self) -> u32 {
        self.rgb().into_iter().zip(other.rgb()).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    }
}
