//! Where an animal goes. It has a direction at any angle, which swings from side to side, and takes the steps that keep
//! nearest to that. So its path sweeps in curves across the grid.

use super::{Aims, CLOSED, Goal};
use crate::show::steering::curves::{length, wave};
use crate::{Dice, Direction, Point, Snake, World};

/// The least and the greatest share of a full side-to-side swing that one step makes, at the usual winding.
const SWING: (f32, f32) = (0.02, 0.07);
/// The most radians that a step bends the direction: a base, an extra at full `winding`, and an extra at full `side`.
const BEND: (f32, f32, f32) = (0.08, 0.46, 0.14);
/// The board's edges turn a snake away from this many cells off.
const MARGIN: f32 = 4.0;
/// The weight of the vector away from a nearby edge, which is added to a direction of length 1.
const EDGE_PUSH: f32 = 0.5;
/// The weight of the vector towards the snake's goal, which is added in its place if there is a goal.
const GOAL_PULL: f32 = 0.6;
/// The score for going straight on, where a step in the wanted direction scores 1: a base, and an extra for a snake
/// that does not wind. The extra makes it cross the grid in long straight runs, and not in stairs.
const INERTIA: (f32, f32) = (0.15, 10.0);
/// The score for a step back towards the snake's intended line, for each cell that it has drifted off that line.
const RETURNING: f32 = 1.9;
/// A way is safe if this many open cells lie beyond it.
const SAFE_ROOM: u32 = 28;

type Vector = (f32, f32);

#[derive(Clone, Default)]
pub(super) struct Course {
    direction: Vector,
    /// The cells by which its head has drifted to the left of the line that it means to take.
    drift: f32,
    /// How far it is through its swing, from 0 to 1.
    swing: f32,
}

impl Course {
    /// The factor on the snake's pace. It is greatest between two bends.
    pub fn eagerness(&self) -> f32 {
        1.1 - 0.25 * wave(self.swing).abs()
    }

    /// Chooses the snake's next step. `None` if the snake is boxed in.
    pub fn step(
        &mut self,
        world: &World,
        snake: Snake<'_>,
        aims: &Aims<'_>,
        dice: &mut Dice,
    ) -> Option<Direction> {
        self.turn(world, snake, aims, dice);
        let right = (-self.direction.1, self.direction.0);
        let straightness = (1.0 - 2.0 * aims.habits.winding).max(0.0);
        let is_aiming = aims.is_food_near(snake.head());
        let inertia = if is_aiming { 0.0 } else { INERTIA.0 + INERTIA.1 * straightness * straightness };
        let wanted = plus(self.direction, right, if is_aiming { 0.0 } else { RETURNING * self.drift });
        let inwards = inwards(world, snake.head());
        let merit = |way: Direction| {
            // The bonus for going straight on must not carry the snake up to an edge.
            let outwards = 4.0 * dot(vector_of(way), inwards).min(0.0);
            dot(vector_of(way), wanted) + inertia * (f32::from(way == snake.heading()) + outwards)
        };
        let mut ways = snake.heading().ways_on();
        ways.sort_by(|&one, &other| merit(other).total_cmp(&merit(one)));
        let is_careful = aims.habits.care >= 1.0 || dice.within(0.0, 1.0) < aims.habits.care;
        let way = best_open(world, snake.head(), ways, aims, is_careful)?;
        if way == ways[0] {
            self.drift = (self.drift - dot(vector_of(way), right)).clamp(-1.2 - inertia, 1.2 + inertia);
        } else {
            self.direction = normalised(plus(self.direction, vector_of(way), 0.8));
            self.drift = 0.0;
        }
        Some(way)
    }

    fn turn(&mut self, world: &World, snake: Snake<'_>, aims: &Aims<'_>, dice: &mut Dice) {
        let head = snake.head();
        let heading = vector_of(snake.heading());
        let towards = |at: Point| normalised((at.x as f32 - head.x as f32, at.y as f32 - head.y as f32));
        if dot(self.direction, heading) < -0.3 || self.direction == (0.0, 0.0) {
            self.direction = normalised(plus(self.direction, heading, 0.5));
        }
        let habits = aims.habits;
        self.swing = (self.swing + dice.within(SWING.0, SWING.1) * (0.6 + 0.8 * habits.winding)).fract();
        let bend = (BEND.0 + BEND.1 * habits.winding) * wave(self.swing) + BEND.2 * habits.side;
        let bent = plus(self.direction, (-self.direction.1, self.direction.0), bend);
        self.direction = normalised(match aims.goal {
            Some(Goal::Food(at)) if aims.is_food_near(head) => {
                self.drift = 0.0;
                towards(at)
            }
            Some(Goal::Food(at) | Goal::Place(at) | Goal::Bed(at)) => plus(bent, towards(at), GOAL_PULL),
            None => plus(bent, inwards(world, head), EDGE_PUSH),
        });
    }
}

/// The open way with the most room, and then the least reluctance. `ways` is sorted best first, which settles ties.
fn best_open(
    world: &World,
    head: Point,
    ways: [Direction; 3],
    aims: &Aims<'_>,
    is_careful: bool,
) -> Option<Direction> {
    let mut best = None;
    for way in ways {
        let next = head.step(way);
        let reluctance = if world.cell(next).is_free() { (aims.reluctance)(next) } else { CLOSED };
        if reluctance == CLOSED {
            continue;
        }
        // Room is counted only over cells that the snake is no more reluctant to enter than `next`.
        let is_open = |cell| world.cell(cell).is_free() && (aims.reluctance)(cell) <= reluctance;
        let lack = if is_careful { SAFE_ROOM - room_from(next, &is_open) } else { 0 };
        if (lack, reluctance) == (0, 0) {
            return Some(way);
        }
        if best.is_none_or(|(least, _)| (lack, reluctance) < least) {
            best = Some(((lack, reluctance), way));
        }
    }
    best.map(|(_, way)| way)
}

/// The open cells that can be reached from `start`, up to `SAFE_ROOM`.
fn room_from(start: Point, is_open: &impl Fn(Point) -> bool) -> u32 {
    // A bit for each cell, by x and y modulo 32. The search covers too few cells for two of them to share a bit.
    let mut seen = [0u32; 32];
    let mut is_new = |cell: Point| {
        let row = &mut seen[cell.y as usize % 32];
        std::mem::replace(row, *row | 1 << (cell.x % 32)) != *row
    };
    let mut found = [start; SAFE_ROOM as usize + 3];
    let mut count = usize::from(is_new(start));
    let mut searched = 0;
    while searched < count && count < SAFE_ROOM as usize {
        for next in Direction::ALL.map(|way| found[searched].step(way)) {
            if is_new(next) && is_open(next) {
                found[count] = next;
                count += 1;
            }
        }
        searched += 1;
    }
    SAFE_ROOM.min(count as u32)
}

/// The way from the nearest edges into the board, by up to 1 along each axis. It is 0 beyond the margins.
fn inwards(world: &World, cell: Point) -> Vector {
    let nearness = |cells: u32| (1.0 - cells as f32 / MARGIN).max(0.0);
    let (columns, rows) = world.size();
    (nearness(cell.x) - nearness(columns - 1 - cell.x), nearness(cell.y) - nearness(rows - 1 - cell.y))
}

fn vector_of(way: Direction) -> Vector {
    (way.offset().0 as f32, way.offset().1 as f32)
}

fn dot(one: Vector, other: Vector) -> f32 {
    one.0 * other.0 + one.1 * other.1
}

fn plus(one: Vector, other: Vector, share: f32) -> Vector {
    (one.0 + share * other.0, one.1 + share * other.1)
}

fn normalised((x, y): Vector) -> Vector {
    let length = length(x, y).max(f32::EPSILON);
    (x / length, y / length)
}
