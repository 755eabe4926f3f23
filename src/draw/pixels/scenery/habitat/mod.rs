//! The plants, rocks and nests on one board: the terrarium's, or the few that decorate a landscape. Each is kept as a
//! sprite, which is painted again only when the thing has changed by a step that can be seen.

mod plants;
mod rock;

use std::rc::Rc;

use plants::PlantArt;

use super::effects::chances;
use crate::Point;
use crate::app::scene::Scene;
use crate::chance::scatter;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::marks::mark::{Mark, Shape};
use crate::draw::pixels::raster::geometry::{PixelSize, vector};
use crate::draw::pixels::raster::shared::Shared;
use crate::draw::pixels::shaders::sprite::Sprite;
use crate::look::{Ground, Theme};
use crate::show::habitat::{Habitat, PlantKind, SHELLS_LIE};

/// The steps in which a plant grows, withers, ripens and fades.
const STEPS: u8 = 12;
/// A landscape has one plant or stone for every 80 cells.
const CELLS_A_THING: u32 = 80;
/// The seconds for which each plant or stone of a landscape stays, so that none burns into a screen.
const LAND_LIFE: f64 = 170.0;

/// All that a sprite depends on, beside its cell. Each `u8` counts [`STEPS`].
#[derive(Clone, Copy, PartialEq)]
enum Thing {
    Rock {
        side: u32,
        is_flat: bool,
    },
    Leaves {
        kind: PlantKind,
        growth: u8,
        withering: u8,
    },
    Fruit {
        kind: PlantKind,
        growth: u8,
        ripeness: u8,
    },
    Nest,
    /// A decorative plant. `kind` is an index into the plants of the theme's landscape.
    LandPlant {
        kind: usize,
        growth: u8,
    },
    LandStone,
}

/// A thing, its cell, and its opacity from 0 to 1.
type Placed = (Thing, Point, f32);

fn steps(share: f32) -> u8 {
    (share.clamp(0.0, 1.0) * f32::from(STEPS)) as u8
}

fn share(steps: u8) -> f32 {
    f32::from(steps) / f32::from(STEPS)
}

pub struct HabitatArt {
    layout: Layout,
    theme: Theme,
    placed: Vec<Placed>,
    /// One for each of the `placed`.
    sprites: Vec<Shared<Sprite>>,
    pub marks: Vec<Mark>,
}

impl HabitatArt {
    pub fn new(scene: &Scene<'_>, layout: Layout) -> Self {
        Self {
            layout,
            theme: scene.theme.clone(),
            placed: Vec::new(),
            sprites: Vec::new(),
            marks: Vec::new(),
        }
    }

    pub fn suits(&self, scene: &Scene<'_>, layout: &Layout) -> bool {
        self.layout == *layout && self.theme == *scene.theme
    }

    /// The `opacity` is below 1 while the board's ground fades in or out.
    pub fn update(&mut self, scene: &Scene<'_>, opacity: f32) {
        let mut placed =
            scene.habitat.map_or_else(|| things_of_land(scene), |habitat| things_of(habitat, scene));
        for (_, _, own) in &mut placed {
            *own = opacity * share(steps(*own));
        }
        if placed == self.placed {
            return;
        }
        let sprite = |&(thing, at, _): &Placed| {
            let kept = self.placed.iter().position(|old| (old.1, old.0) == (at, thing));
            kept.map_or_else(|| Shared(Rc::new(self.paint(thing, at))), |place| self.sprites[place].clone())
        };
        self.sprites = placed.iter().map(sprite).collect();
        let marks = placed.iter().zip(&self.sprites).map(|(&placed, sprite)| self.mark(placed, sprite));
        self.marks = marks.filter(|mark| !mark.bounds.is_empty()).collect();
        self.placed = placed;
    }

    fn mark(&self, (thing, at, opacity): Placed, sprite: &Shared<Sprite>) -> Mark {
        let beyond = if let Thing::Rock { side, .. } = thing { (side as f32 - 1.0) / 2.0 } else { 0.0 };
        let middle = self.layout.centre(at) + vector(beyond, beyond) * self.layout.cell;
        let corner = middle - sprite.picture.bounds().centre();
        let corner = (corner.x.floor() as i32, corner.y.floor() as i32);
        let shape = Shape::Sprite { sprite: sprite.clone(), corner, opacity: (256.0 * opacity) as u16 };
        Mark { bounds: sprite.painted.moved(corner).clipped(self.layout.screen), shape }
    }

    fn paint(&self, thing: Thing, at: Point) -> Sprite {
        let cells = match thing {
            Thing::Rock { side, .. } => 1.75 * side as f32,
            Thing::Leaves { kind, .. } => [2.4, 3.6, 5.2][kind as usize],
            Thing::Fruit { .. } | Thing::Nest | Thing::LandStone => 2.4,
            Thing::LandPlant { .. } => 4.6,
        };
        let side = (cells * self.layout.cell) as u32;
        let mut sprite = Sprite::new(PixelSize::new(side, side), self.layout.cell);
        let theme = &self.theme;
        let subject = scatter(at.x.into(), at.y.into()) >> 1;
        let art = PlantArt { sprite: &mut sprite, theme, subject, growth: 1.0, withering: 0.0 };
        match thing {
            Thing::Rock { side, is_flat } => {
                rock::rocks(&mut sprite, subject, 0.55 * side as f32, is_flat, theme.stone())
            }
            Thing::LandStone => {
                rock::rocks(&mut sprite, subject, 0.28 + 0.34 * chances(subject, 99)[0], false, theme.stone())
            }
            Thing::Leaves { kind, growth, withering } => {
                PlantArt { growth: share(growth), withering: share(withering), ..art }.leaves(kind);
            }
            Thing::Fruit { kind, growth, ripeness } => {
                PlantArt { growth: share(growth), ..art }.fruit(kind, share(ripeness))
            }
            Thing::Nest => { art }.nest(),
            Thing::LandPlant { kind, growth } => {
                let plants = theme.land.map_or(&[][..], |land| land.plants);
                PlantArt { growth: 1.4 * share(growth), ..art }.rosette(plants[kind]);
            }
        }
        sprite
    }
}

/// The habitat's things, in the order of painting. Over a desktop, plants stay small and grass shows only in seed.
fn things_of(habitat: &Habitat, scene: &Scene<'_>) -> Vec<Placed> {
    let is_over_desktop = scene.ground == Ground::None;
    let mut things = Vec::new();
    let mut fruits = Vec::new();
    for plant in &habitat.plants {
        let kind = plant.kind;
        let growth = steps(plant.growth.min(if is_over_desktop { 0.55 } else { 1.0 }));
        let opacity = 3.0 * (1.0 - plant.withering);
        // A head is drawn behind its cell, and gets to the fruit a little after the tick.
        let is_being_eaten = scene.animated.eaten.iter().any(|gem| {
            gem.at == plant.at
                && scene.animated.timeline.age(gem.since) < scene.animated.timeline.tick().as_secs_f32()
        });
        let ripeness = if is_being_eaten { STEPS } else { steps(plant.ripeness) };
        if !is_over_desktop || kind != PlantKind::Grass || ripeness > STEPS / 2 {
            things.push((
                Thing::Leaves { kind, growth, withering: steps(plant.withering) },
                plant.at,
                opacity,
            ));
            fruits.extend((ripeness > 0).then_some((
                Thing::Fruit { kind, growth, ripeness },
                plant.at,
                opacity,
            )));
        }
    }
    things.extend(
        habitat
            .rocks
            .iter()
            .map(|rock| (Thing::Rock { side: rock.side, is_flat: rock.is_flat }, rock.at, 1.0)),
    );
    things.append(&mut fruits);
    for (place, egg) in habitat.eggs.iter().enumerate() {
        if habitat.eggs[..place].iter().all(|earlier| earlier.at != egg.at) {
            // A nest comes with its first egg, and goes with its last shell.
            let eggs = habitat.eggs.iter().filter(|other| other.at == egg.at);
            let ticks = eggs.map(|egg| (egg.age.min(99) as i32 + 1).min(egg.hatches_in + SHELLS_LIE)).max();
            things.push((Thing::Nest, egg.at, ticks.unwrap_or(0) as f32 / 10.0));
        }
    }
    things
}

/// The landscape's plants and stones. Each appears at its own time, stays a while, and gives way to one elsewhere.
fn things_of_land(scene: &Scene<'_>) -> Vec<Placed> {
    let Some(land) = scene.theme.land.filter(|_| scene.ground == Ground::Sand) else { return Vec::new() };
    let world = scene.animated.world();
    let (columns, rows) = world.size();
    let seconds = scene.animated.timeline.now().as_secs() as f64;
    let thing = |number: u32| {
        let subject = scatter(world.seed(), number.into());
        let lives = seconds / LAND_LIFE + f64::from(chances(subject, 0)[0]);
        let [across, down, kind, largeness] = chances(subject, lives as u64 + 1);
        let at = Point::new((across * columns as f32) as u32, (down * rows as f32) as u32);
        let age = lives.fract() as f32;
        let kind = (kind * (land.plants.len() + 1) as f32) as usize;
        let growth = steps((6.0 * age).min(0.55 + 0.5 * largeness));
        let thing =
            if kind < land.plants.len() { Thing::LandPlant { kind, growth } } else { Thing::LandStone };
        (thing, at, 14.0 * age.min(1.0 - age))
    };
    (0..(world.area() / CELLS_A_THING).min(40)).map(thing).collect()
}
