//! How a director wants each snake drawn.

use serde::{Deserialize, Serialize};

use crate::look::Colour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Free,
    /// A snake that writes. It is stout, hardly sways, and cannot be taken away.
    Writer,
    /// A snake that weaves. It is like a writer, and has the colours of the cells that it lies on.
    Weaver,
}

/// How a snake is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Chooses its colour and its skin.
    pub number: u32,
    pub role: Role,
    /// If it has a limit, the cells for which it wears its pattern. Behind them it is striped, which costs no
    /// repainting.
    pub patterned: Option<u8>,
    pub build: Build,
    pub morph: Morph,
    /// An emoji's own colour, such as red for a heart. The snake gets the theme's colour that is nearest to this.
    pub wanted_colour: Option<Colour>,
    /// Whether the number has to mean the same in every showing.
    pub is_inherited: bool,
}

impl Look {
    /// Whether nothing of it but its two ends changes as it moves.
    pub fn is_still(self) -> bool {
        self.role == Role::Weaver || self.role == Role::Writer && self.patterned == Some(0)
    }

    pub const fn of(number: u32) -> Self {
        Self {
            number,
            role: Role::Free,
            patterned: None,
            build: Build::Usual,
            morph: Morph::Usual,
            wanted_colour: None,
            is_inherited: false,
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
    /// The width of its body and of its track, against the usual.
    pub fn girth(self) -> f32 {
        [0.74, 1.0, 1.17][self as usize]
    }
}

/// The names are those of `terrarium.json`.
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

    /// The colour that it has in place of its family's.
    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Albino => Some(Colour::hex(0xfff0e6)),
            Self::BlackMamba => Some(Colour::hex(0x16161c)),
            Self::Usual | Self::Giant => None,
        }
    }

    pub fn in_words(self) -> &'static str {
        ["a snake", "an albino", "a giant", "a black mamba"][self as usize]
    }
}
