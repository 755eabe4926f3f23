//! `terrarium`: snakes that breed and evolve, and are saved from one run of the act (a "showing") to the next. Its
//! rules are in `docs/terrarium.md`. It steers its snakes itself, so the standard tick knows nothing of it.

mod breeding;
mod burrow;
mod creature;
mod figures;
mod garden;
mod genes;
mod names;
mod place;
pub mod stored;
#[cfg(test)]
mod tests;
mod tick;
mod yours;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use breeding::Egg;
pub use creature::Creature;
pub use figures::Figures;
use figures::Tally;
pub use garden::Food;
use garden::Garden;
pub use genes::Genes;
use stored::{Saved, Wild};

use crate::show::habitat::{self, Habitat};
use crate::show::steering::animal::Posture;
use crate::show::{ActSetup, Director, Look, Moment, Opening, Status, Story};
use crate::world::BoardSize;
use crate::{Dice, Error, Point, World};

pub const TICK: Duration = Duration::from_millis(200);
/// People work beside a wallpaper, so it has only this share of the snakes, plants and rocks.
const WALLPAPERS_DENSITY: f32 = 0.3;
const SMALLEST_BOARD: BoardSize = BoardSize::new(16, 16);
/// The cap on a stored terrarium's age, far beyond any real one, so that an edited file cannot make it overflow.
const MOST_TICKS: u64 = 1 << 53;
/// The beats, of 100 ms each, over which the plants wither when the act ends.
const WITHERING: f32 = 12.0;

/// Keeps the terrarium between runs of the act. It supplies the saved state, and is handed the running terrarium.
pub trait Owner {
    fn stored(&mut self) -> Saved;
    fn note_showing(&mut self, showing: Rc<RefCell<Terrarium>>);
}

/// With no owner, the terrarium is a new one.
impl Owner for () {
    fn stored(&mut self) -> Saved {
        Saved::default()
    }

    fn note_showing(&mut self, _: Rc<RefCell<Terrarium>>) {}
}

/// The terrarium during one run of the act.
pub struct Terrarium {
    /// The saved state, less what has moved to `creatures`, `eggs` and `garden`. Snakes left in it are off the board.
    wild: Wild,
    creatures: Vec<Creature>,
    eggs: Vec<Egg>,
    garden: Garden,
    /// For each kind, the genes of the last wild snake that laid an egg. A new snake with no parent gets these genes.
    latest_genes: [Genes; 3],
    /// The treats on the board, the oldest first, each with the tick in which it was laid.
    treats: Vec<(Point, u64)>,
    /// The snake that ate the last treat, and the tick.
    last_fed: Option<(u64, u64)>,
    /// The local day, counted from 1970.
    today: u32,
    tally: Tally,
    board: BoardSize,
    dice: Dice,
    is_leaving: bool,
}

pub(super) fn open(setup: ActSetup<'_>) -> Result<Opening, Error> {
    // The board has about the same area whatever its shape, so that a saved terrarium suits any display.
    let area = setup.fitter.area;
    let shape = area.width.max(area.height) as f32 / area.width.min(area.height).max(1) as f32;
    let cells = (place::USUAL_AREA as f32 / shape).sqrt().round() as u32;
    let board = setup.fitter.board_for("terrarium", cells.max(SMALLEST_BOARD.rows), SMALLEST_BOARD)?;
    let density = if setup.settings.is_wallpaper { WALLPAPERS_DENSITY } else { 1.0 };
    let saved = setup.terrarium.stored();
    let (terrarium, world) = Terrarium::new(saved, board, density, setup.seed, setup.dice)?;
    let habitat = terrarium.habitat();
    let terrarium = Rc::new(RefCell::new(terrarium));
    setup.terrarium.note_showing(terrarium.clone());
    let showing = Showing { terrarium, habitat, is_endless: setup.is_endless };
    Ok(Opening { world, tick: TICK, director: Box::new(showing) })
}

impl Terrarium {
    fn new(
        saved: Saved,
        board: BoardSize,
        density: f32,
        seed: u64,
        mut dice: Dice,
    ) -> Result<(Self, World), Error> {
        let Saved { yours, mut wild } = saved;
        let is_new = wild.first_genes.is_empty();
        if is_new {
            wild.seed = dice.below(u32::MAX);
        }
        wild.ticks = wild.ticks.min(MOST_TICKS);
        let garden = Garden::new(&mut wild, board, density * place::share_of_usual(board), &mut dice);
        let builder = World::builder().map(&place::map_of(&garden.rocks, board))?;
        let mut world = builder.snakes(0).gems(0).length(2).seed(seed).build()?;
        let latest_genes = Food::ALL.map(|food| {
            let latest =
                wild.snakes.iter().filter(|life| life.food == food).max_by_key(|life| life.generation);
            latest.map_or(Genes::first(food), |life| life.genes.within_limits())
        });
        let mut terrarium = Self {
            tally: Tally { opened_at: wild.ticks, ..Tally::default() },
            wild,
            creatures: Vec::new(),
            eggs: Vec::new(),
            garden,
            latest_genes,
            treats: Vec::new(),
            last_fed: None,
            today: 0,
            board,
            dice,
            is_leaving: false,
        };
        terrarium.set_your_snakes(&yours);
        terrarium.wake_the_stored();
        if is_new {
            terrarium.stock();
        }
        terrarium.lay_out(&mut world);
        Ok((terrarium, world))
    }

    /// The terrarium's age in ticks, over all runs of the act.
    pub fn ticks(&self) -> u64 {
        self.wild.ticks
    }

    /// The terrarium's age in ticks when this run of the act began.
    pub fn opened_at(&self) -> u64 {
        self.tally.opened_at
    }

    pub fn epoch(&self) -> u32 {
        self.wild.epoch
    }

    /// The snakes that are awake, on the board or digging under it.
    pub fn creatures(&self) -> &[Creature] {
        &self.creatures
    }

    /// The awake snake whose life has this id.
    pub fn with_id(&self, id: u64) -> Option<&Creature> {
        self.creatures.iter().find(|creature| creature.life.id == id)
    }

    /// The snake that has this id in the world.
    pub fn with_body(&self, id: u32) -> Option<&Creature> {
        self.creatures.iter().find(|creature| creature.body == Some(id))
    }

    fn habitat(&self) -> Habitat {
        let egg = |&Egg { ref life, at, age, hatches_in }| {
            let look = life.look(false);
            habitat::Egg { at, look, age, hatches_in }
        };
        let eggs = self.eggs.iter().map(egg).collect();
        Habitat { plants: self.garden.drawn(), rocks: self.garden.rocks.clone(), eggs }
    }
}

struct Showing {
    terrarium: Rc<RefCell<Terrarium>>,
    habitat: Habitat,
    is_endless: bool,
}

impl Director for Showing {
    fn beat(&mut self, _: &mut World, moment: Moment) -> Story {
        self.terrarium.borrow_mut().today = moment.time.days_since_1970() as u32;
        if self.is_endless { Story::GoesOn } else { moment.story() }
    }

    fn tick(&mut self, world: &mut World) -> bool {
        let mut terrarium = self.terrarium.borrow_mut();
        terrarium.tick(world);
        if !terrarium.is_leaving {
            self.habitat = terrarium.habitat();
        }
        true
    }

    /// The eggs go and the plants wither. From now on nothing is born or grows.
    fn leave(&mut self, world: &mut World, beats: u32) {
        self.terrarium.borrow_mut().is_leaving = true;
        self.habitat.eggs.clear();
        for plant in &mut self.habitat.plants {
            plant.withering = (plant.withering + 1.0 / WITHERING).min(1.0);
        }
        crate::show::clear_away(world, beats);
    }

    fn look(&self, id: u32) -> Look {
        let terrarium = self.terrarium.borrow();
        terrarium.with_body(id).map_or(Look::of(id), |creature| creature.life.look(creature.is_yours))
    }

    fn posture(&self, id: u32) -> Option<Posture> {
        Some(self.terrarium.borrow().with_body(id)?.animal.posture())
    }

    fn status(&self) -> Status<'_> {
        Status { habitat: Some(&self.habitat), ..Status::default() }
    }
}
