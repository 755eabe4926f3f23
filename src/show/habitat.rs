//! What a director can put on the ground beside snakes and gems: plants, rocks and eggs. It only describes them, and the
//! world knows nothing of them.

use super::Look;
use super::space::per_cell::square;
use crate::Point;
use crate::look::{Colour, Theme};

/// The ticks for which an egg stays in the list after it has hatched, as an empty shell.
pub const SHELLS_LIE: i32 = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habitat {
    pub plants: Vec<Plant>,
    pub rocks: Vec<Rock>,
    pub eggs: Vec<Egg>,
}

impl Habitat {
    pub fn plant_at(&self, cell: Point) -> Option<&Plant> {
        self.plants.iter().find(|plant| plant.at == cell)
    }

    /// Whether a plant or a solid rock is in this cell. A gem or a wall there is then drawn as a fruit or a rock.
    pub fn stands_in(&self, cell: Point) -> bool {
        self.plant_at(cell).is_some()
            || self.rocks.iter().any(|rock| !rock.is_flat && rock.cells().any(|own| own == cell))
    }
}

/// A plant, which snakes can slide over. A gem in its cell is drawn as its fruit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plant {
    pub at: Point,
    pub kind: PlantKind,
    /// From 0 as it sprouts to 1 when it is full-grown.
    pub growth: f32,
    /// From 0 while it is green to 1 when nothing is left of it.
    pub withering: f32,
    /// From 0 when it bears nothing, through flowers and green fruit, to 1 when its fruit is ripe.
    pub ripeness: f32,
}

impl Plant {
    /// Whether its fruit is drawn at all, on a display that is too coarse to show it ripening.
    pub fn is_ripe(self) -> bool {
        self.ripeness > 0.7
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlantKind {
    /// It bears seeds.
    Grass,
    /// It bears berries.
    Bush,
    /// It bears a melon.
    Vine,
}

impl PlantKind {
    /// The colour of its ripe fruit.
    pub fn fruit_colour(self, theme: &Theme) -> Colour {
        let natural = Colour::hex([0xf7c948, 0xf0345c, 0x8fdc5a][self as usize]);
        if theme.has_own_palette() { theme.nearest_to(natural) } else { natural }
    }
}

/// A rock that covers a square of cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rock {
    /// The top left cell of the square, which is `side` cells wide and high.
    pub at: Point,
    pub side: u32,
    /// A flat rock lies on free cells, for snakes to bask on. Any other is drawn in place of the walls in its cells.
    pub is_flat: bool,
}

impl Rock {
    pub fn cells(self) -> impl Iterator<Item = Point> {
        square(self.at, self.side)
    }
}

/// A snake's egg. Up to four eggs in one cell are drawn as one nest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Egg {
    pub at: Point,
    /// The look of the snake in it.
    pub look: Look,
    /// The ticks since it was laid.
    pub age: u32,
    /// The ticks until it hatches. After that it is an empty shell, and the count goes on to minus [`SHELLS_LIE`].
    pub hatches_in: i32,
}
