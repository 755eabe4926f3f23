//! A maze of rooms, two cells square, and the ways through it.
//!
//! Each racer has a part to itself, and the parts meet only in the prize's room. A snake cannot back up, so it keeps
//! to the right, and turns round at a dead end.

use crate::show::PerCell;
use crate::world::BoardSize;
use crate::{Dice, Direction, Point};

/// The cells from one room to the next: a room and one wall.
pub const PITCH: u32 = 3;
/// A racer takes no wrong turn that leads through more rooms than this.
const DEEPEST_DETOUR: usize = 9;

pub struct Plan {
    /// For each room, the way towards the prize.
    homewards: PerCell<Option<Direction>>,
    pub prize: Point,
    /// Each entrance: a room at the maze's edge, and the direction that leads out of the maze.
    pub entrances: Vec<(Point, Direction)>,
}

/// The cell of a room from which a snake leaves it in this direction.
pub fn exit_of(room: Point, way: Direction) -> Point {
    let [x, y] = [[1, 0], [1, 1], [0, 1], [0, 0]][way as usize];
    Point::new(1 + PITCH * room.x + x, 1 + PITCH * room.y + y)
}

/// The steps of a snake that has come into a room with this `heading`, and goes on through rooms by these `ways`.
pub fn steps_along(mut heading: Direction, ways: &[Direction]) -> Vec<Direction> {
    let mut steps = Vec::new();
    for &way in ways {
        // The snake enters a room on the cell of its right-hand exit, and goes anticlockwise to the exit that it wants.
        let mut exit = heading.turned_right();
        while exit != way {
            exit = exit.turned_left();
            steps.push(exit);
        }
        steps.extend([way; 2]);
        heading = way;
    }
    steps
}

impl Plan {
    pub fn draw(rooms: BoardSize, dice: &mut Dice) -> Self {
        let prize = Point::new(rooms.columns / 2, rooms.rows / 2);
        let mut homewards = PerCell::new(rooms, None);
        let mut trails = Direction::ALL.map(|way| vec![prize.step(way)]);
        for way in Direction::ALL {
            homewards[prize.step(way)] = Some(way.opposite());
        }
        let mut farthest = [None; 4];
        while trails.iter().any(|trail| !trail.is_empty()) {
            for (trail, farthest) in trails.iter_mut().zip(&mut farthest) {
                let Some(&room) = trail.last() else { continue };
                let outwards = Direction::ALL.into_iter().find(|&way| !rooms.contains(room.step(way)));
                if let Some(way) = outwards.filter(|_| farthest.is_none_or(|(depth, _)| trail.len() > depth))
                {
                    *farthest = Some((trail.len(), (room, way)));
                }
                let is_new =
                    |&way: &Direction| room.step(way) != prize && homewards.get(room.step(way)) == Some(None);
                let mut ways: Vec<_> = Direction::ALL.into_iter().filter(is_new).collect();
                dice.shuffle(&mut ways);
                match ways.first() {
                    Some(&way) => {
                        homewards[room.step(way)] = Some(way.opposite());
                        trail.push(room.step(way));
                    }
                    None => _ = trail.pop(),
                }
            }
        }
        let entrances = farthest.into_iter().flatten().map(|(_, entrance)| entrance).collect();
        Self { homewards, prize, entrances }
    }

    /// The maze as a text, as `--map` would read it.
    pub fn picture(&self, board: BoardSize) -> String {
        let mut marks = PerCell::new(board, '#');
        let mut open = |room, way: Direction, length| {
            for first in [exit_of(room, way), exit_of(room, way.turned_left())] {
                for cell in std::iter::successors(Some(first), |cell| Some(cell.step(way))).take(length) {
                    marks.set(cell, '.');
                }
            }
        };
        for room in self.homewards.size().cells() {
            open(room, Direction::Up, 1);
            open(room, Direction::Down, 1);
            if let Some(way) = self.homewards[room] {
                open(room, way, 2);
            }
        }
        for &(room, way) in &self.entrances {
            open(room, way, 1 + PITCH as usize);
        }
        marks.to_text()
    }

    /// The directions from this room to the prize. Each wrong turning is tried with a chance of `curiosity` in ten.
    pub fn ways_from(&self, mut room: Point, curiosity: u32, dice: &mut Dice) -> Vec<Direction> {
        let mut ways = Vec::<Direction>::new();
        while let Some(onwards) = self.homewards[room] {
            let back = ways.last().map(|way| way.opposite());
            for turning in self.turnings(room).filter(|&turning| Some(turning) != back) {
                if dice.below(10) < curiosity {
                    ways.extend(self.detour(room, turning, dice));
                }
            }
            ways.push(onwards);
            room = room.step(onwards);
        }
        ways
    }

    /// The ways out of a room that lead away from the prize.
    fn turnings(&self, room: Point) -> impl Iterator<Item = Direction> {
        let leads_away =
            move |&way: &Direction| self.homewards.get(room.step(way)) == Some(Some(way.opposite()));
        Direction::ALL.into_iter().filter(leads_away)
    }

    /// The steps to a dead end and back, or none if that is too far.
    fn detour(&self, start: Point, turning: Direction, dice: &mut Dice) -> Vec<Direction> {
        let mut there = vec![turning];
        let mut room = start.step(turning);
        while let Some(way) = self.turnings(room).min_by_key(|_| dice.below(100)) {
            there.push(way);
            room = room.step(way);
        }
        if there.len() > DEEPEST_DETOUR || self.entrances.iter().any(|&(entrance, _)| entrance == room) {
            return Vec::new();
        }
        let back = there.iter().rev().map(|way| way.opposite());
        there.iter().copied().chain(back).collect()
    }
}
