//! The three foods, where they grow, and how they shift with the seasons. A food that is eaten grows again at once, but
//! is worth little until it has ripened. So the board is never grazed bare, and yet feeds only so many.

use serde::{Deserialize, Serialize};

use crate::show::PerCell;
use crate::show::steering::curves::wave;
use crate::world::BoardSize;
use crate::{Cell, Dice, Direction, Point, World};

/// The amounts below are for a board of this many cells.
pub const USUAL_AREA: u32 = 3600;
/// In ticks: a round of the seasons, and the times in which the patch and the band drift there and back.
pub const YEAR: u64 = 15_000;
const PATCH_DRIFT: (u64, u64) = (13_000, 8300);
const BAND_DRIFT: u64 = 21_000;
/// How far a food's amount swings about its mean.
const SEASONS: f32 = 0.4;
/// The ticks for which snakes overlook a new crop. Without them, the sharp-eyed graze the patch thin.
const SPROUTING: u64 = 30;
/// The ticks for which a scrap lies.
const SCRAP_LIFE: u64 = 400;

/// A kind of snake is known by its food. The names are those of `terrarium.json`, and of `sim --json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Food {
    /// Small, in a thick patch that drifts.
    Seeds,
    /// In a thin band across the board.
    Berries,
    /// Large, few, and anywhere.
    Melons,
}

impl Food {
    pub const ALL: [Self; 3] = [Self::Seeds, Self::Berries, Self::Melons];

    pub fn name(self) -> &'static str {
        ["seeds", "berries", "melons"][self as usize]
    }

    /// How many there are in a middling season, what a ripe one is worth in cells of body, and the ticks it takes to ripen.
    fn crop(self) -> (f32, f32, u64) {
        [(70.0, 2.0, 130), (42.0, 5.0, 250), (16.0, 85.0, 500)][self as usize]
    }

    fn plenty(self, tick: u64) -> f32 {
        1.0 + SEASONS * wave(share(tick, YEAR) + self as usize as f32 / 3.0)
    }

    /// The food whose season it is.
    pub fn in_season(tick: u64) -> Self {
        Self::ALL
            .into_iter()
            .max_by(|one, other| one.plenty(tick).total_cmp(&other.plenty(tick)))
            .unwrap_or(Self::Seeds)
    }

    pub fn place(self, board: BoardSize, tick: u64, dice: &mut Dice) -> Point {
        let long = board.longer_side() as f32;
        let short = board.shorter_side() as f32;
        let (along, across) = match self {
            Self::Seeds => {
                let radius = (board.area() as f32).sqrt() / 6.0;
                let mut scatter = || radius * (dice.within(-0.6, 0.6) + dice.within(-0.6, 0.6));
                let along = long * (0.5 - 0.3 * wave(share(tick, PATCH_DRIFT.0) + 0.25));
                (
                    along + scatter(),
                    short * (0.5 + 0.25 * wave(share(tick, PATCH_DRIFT.1) + 0.15)) + scatter(),
                )
            }
            Self::Berries => {
                let across = short * (0.5 + 0.36 * wave(share(tick, BAND_DRIFT) + 0.42));
                (dice.within(0.0, long), across + dice.within(-0.7, 0.7))
            }
            Self::Melons => (dice.within(0.0, long), dice.within(0.0, short)),
        };
        let (x, y) = if board.columns >= board.rows { (along, across) } else { (across, along) };
        Point::new((x as u32).min(board.columns - 1), (y as u32).min(board.rows - 1))
    }
}

fn share(tick: u64, period: u64) -> f32 {
    (tick % period) as f32 / period as f32
}

/// What a gem is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Morsel {
    /// A food. Only snakes of its own kind eat it, and others slide over it.
    Crop(Food),
    /// Anyone eats these two: what the watcher lays, and what a snake leaves when it dies.
    Treat,
    Scrap,
}

impl Morsel {
    pub fn suits(self, diet: Food) -> bool {
        !matches!(self, Self::Crop(food) if food != diet)
    }
}

pub struct Pantry {
    /// What lies in each cell or last lay there, with the tick since which it has, while it does.
    cells: PerCell<(Morsel, Option<u64>)>,
    crops: [Vec<Point>; Food::ALL.len()],
    pub extras: Vec<Point>,
    /// The morsels that are off the board for now, since a snake of another kind is on them or about to be.
    covered: Vec<Point>,
}

impl Pantry {
    pub fn new(board: BoardSize) -> Self {
        let cells = PerCell::new(board, (Morsel::Treat, None));
        Self { cells, crops: Default::default(), extras: Vec::new(), covered: Vec::new() }
    }

    /// What lies there, or last did.
    pub fn morsel(&self, cell: Point) -> Morsel {
        self.cells.get(cell).map_or(Morsel::Treat, |(morsel, _)| morsel)
    }

    /// What a snake with this diet steers for, if it is in sight.
    pub fn noticeable(&self, diet: Food, tick: u64) -> impl Iterator<Item = Point> {
        let grown = self.crop(diet).iter().filter(move |&&cell| self.age(cell, tick) >= SPROUTING);
        grown.chain(&self.extras).copied()
    }

    fn crop(&self, food: Food) -> &[Point] {
        &self.crops[food as usize]
    }

    /// Once in each tick: a few of each food grow, and one may wither.
    pub fn grow(&mut self, world: &mut World, tick: u64, dice: &mut Dice) {
        for cell in
            self.covered.extract_if(.., |&mut cell| world.cell(cell) == Cell::Empty).collect::<Vec<_>>()
        {
            if self.cells[cell].1.is_some() {
                world.lay_gem(cell, &|_| true);
            }
        }
        let area = world.area() as f32 / USUAL_AREA as f32;
        for food in Food::ALL {
            let (usual, _, ripening) = food.crop();
            let wanted = (usual * area * food.plenty(tick)).ceil() as usize;
            let is_withered = |&cell: &Point| self.age(cell, tick) > 3 * ripening;
            if let Some(oldest) = self.crop(food).first().copied().filter(is_withered) {
                self.take(world, oldest, tick);
            }
            for _ in self.crop(food).len()..wanted.min(self.crop(food).len() + 4) {
                let cell = food.place(world.board_size(), tick, dice);
                self.lay(world, cell, Morsel::Crop(food), tick);
            }
        }
        let is_stale =
            |&cell: &Point| self.morsel(cell) == Morsel::Scrap && self.age(cell, tick) > SCRAP_LIFE;
        if let Some(stale) = self.extras.iter().copied().find(is_stale) {
            self.take(world, stale, tick);
        }
    }

    /// Lays a morsel, unless the cell is taken.
    pub fn lay(&mut self, world: &mut World, cell: Point, morsel: Morsel, tick: u64) {
        if world.cell(cell) == Cell::Empty && self.cells[cell].1.is_none() {
            world.lay_gem(cell, &|_| true);
            self.note(cell, morsel, tick);
        }
    }

    /// Notes what kind of morsel a gem is that lies on the board already.
    pub fn note(&mut self, cell: Point, morsel: Morsel, tick: u64) {
        self.forget(cell);
        self.cells[cell] = (morsel, Some(tick));
        self.list_of(morsel).push(cell);
    }

    /// Before a tick, makes way for a snake to slide over what it does not eat.
    pub fn clear_way(&mut self, world: &mut World, head: Point, diet: Food) {
        for cell in Direction::ALL.map(|way| head.step(way)) {
            if self.cells.get(cell).is_some_and(|(morsel, since)| since.is_some() && !morsel.suits(diet))
                && world.cell(cell) == Cell::Gem
            {
                world.take_gem(cell);
                self.covered.push(cell);
            }
        }
    }

    /// Takes the morsel in this cell. Returns what it is worth, in cells of body.
    pub fn take(&mut self, world: &mut World, cell: Point, tick: u64) -> f32 {
        let worth = match self.morsel(cell) {
            Morsel::Crop(food) => {
                let (_, ripe, ripening) = food.crop();
                ripe * (self.age(cell, tick) as f32 / ripening as f32).min(1.0)
            }
            Morsel::Treat => 8.0,
            Morsel::Scrap => 2.0,
        };
        world.take_gem(cell);
        self.forget(cell);
        worth
    }

    fn age(&self, cell: Point, tick: u64) -> u64 {
        self.cells[cell].1.map_or(0, |since| tick.saturating_sub(since))
    }

    fn forget(&mut self, cell: Point) {
        self.cells[cell].1 = None;
        self.covered.retain(|&other| other != cell);
        self.list_of(self.morsel(cell)).retain(|&other| other != cell);
    }

    fn list_of(&mut self, morsel: Morsel) -> &mut Vec<Point> {
        if let Morsel::Crop(food) = morsel { &mut self.crops[food as usize] } else { &mut self.extras }
    }
}
