//! How a director wants each snake drawn.

use serde::{Deserialize, Serialize};

use crate::look::skin::Skin;
use crate::look::{Colour, SkinGenes, Theme};

const ALBINO: Colour = Colour::hex(0xfff0e6);
const BLACK_MAMBA: Colour = Colour::hex(0x18181e);
/// The thin lines by which a black mamba can be seen on a black ground.
const SHEEN: Colour = Colour::hex(0x5c6270);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Free,
    /// A snake that forms part of a letter. It is stout, hardly sways, and the user cannot remove it.
    Writer,
    /// A snake in a carpet or a picture. It is like a `Writer`, but takes the colours of the cells that it lies on.
    Weaver,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Chooses its colour and its skin, unless it has `genes`.
    pub number: u32,
    pub genes: Option<SkinGenes>,
    /// Whether it is one of the user's own snakes, which carry a quiet mark.
    pub is_yours: bool,
    pub role: Role,
    /// The number of cells behind the head in which the pattern moves with the snake; `None` for all of them. Further
    /// back the skin is drawn at rest, which needs no repainting.
    pub patterned: Option<u8>,
    pub build: Build,
    pub morph: Morph,
    /// An emoji's own colour, such as red for a heart. The snake gets the theme's colour that is nearest to this.
    pub wanted_colour: Option<Colour>,
}

impl Look {
    /// Whether only its head and its tail have to be repainted as it moves.
    pub fn is_still(self) -> bool {
        self.role == Role::Weaver || self.role == Role::Writer && self.patterned == Some(0)
    }

    pub const fn of(number: u32) -> Self {
        Self {
            number,
            genes: None,
            is_yours: false,
            role: Role::Free,
            patterned: None,
            build: Build::Usual,
            morph: Morph::Usual,
            wanted_colour: None,
        }
    }

    pub const fn inherited(genes: SkinGenes) -> Self {
        Self { genes: Some(genes), ..Self::of(0) }
    }

    /// The one colour that stands for it, where there is no room for its skin.
    pub fn colour(self, theme: &Theme) -> Colour {
        match (self.morph, self.genes, self.wanted_colour) {
            (Morph::Albino, ..) => ALBINO,
            (Morph::BlackMamba, ..) => BLACK_MAMBA,
            (_, Some(genes), _) => genes.colour(theme),
            (_, None, Some(wanted)) => theme.nearest_to(wanted),
            (_, None, None) => theme.snake(self.number),
        }
    }

    /// The snake's colours and pattern. An albino and a black mamba show their family's pattern only faintly.
    pub fn skin(self, theme: &Theme) -> Skin {
        let pattern = || self.genes.unwrap_or(SkinGenes::from_version_1(self.number));
        match (self.morph, self.genes, self.role) {
            (Morph::Albino, ..) => {
                let tinted = |amount| ALBINO.mix(pattern().colour(theme), amount);
                pattern().skin_in(ALBINO, [(0.5, tinted(0.55)), (0.3, tinted(0.25))])
            }
            (Morph::BlackMamba, ..) => pattern().skin_in(BLACK_MAMBA, [(0.5, SHEEN), (0.38, BLACK_MAMBA)]),
            (_, Some(genes), _) => genes.skin(theme),
            (_, None, Role::Free) => Skin::of(self.number, 0, theme, &[]),
            (_, None, _) => Skin { colour: self.colour(theme), ..Skin::bright(self.number, theme) },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Build {
    Slim,
    Usual,
    Stout,
}

impl Build {
    /// The width of the snake's body and of its track, as a multiple of the usual width.
    pub fn girth(self) -> f32 {
        [0.74, 1.0, 1.17][self as usize]
    }
}

/// Whether a snake is ordinary or a rare form. The variants' names are stored in `terrarium.json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Morph {
    Usual,
    Albino,
    Giant,
    BlackMamba,
}

impl Morph {
    pub const RARE: [Self; 3] = [Self::Albino, Self::Giant, Self::BlackMamba];

    pub fn in_words(self) -> &'static str {
        ["a snake", "an albino", "a giant", "a black mamba"][self as usize]
    }
}
