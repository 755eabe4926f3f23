//! A bounded look ahead: which cells near its head a snake can reach before any other, given that tails move on.
//!
//! The search floods rows of bits in a window around the head, so its cost does not depend on the board.

use std::array::from_fn;

use crate::world::code;
use crate::{Direction, Point, View};

const SIDE: usize = 32;
const CENTRE: usize = SIDE / 2;
/// Steps looked ahead: as far as the window reaches.
pub const HORIZON: usize = CENTRE - 1;

/// One bit for each cell of the window.
#[derive(Clone, Copy, Default, PartialEq)]
struct Bitmap([u32; SIDE]);

impl Bitmap {
    fn one(x: usize, y: usize) -> Self {
        Self(from_fn(|row| u32::from(row == y) << x))
    }

    #[inline(always)]
    fn with(&self, other: &Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(from_fn(|y| combine(self.0[y], other.0[y])))
    }

    /// Each cell moved one step, in the directions that `leads` allows it.
    #[inline(always)]
    fn stepped(&self, leads: impl Fn(Direction, usize) -> u32) -> Self {
        let going = |way, y: usize| self.0[y] & leads(way, y);
        let mut moved = Self(from_fn(|y| going(Direction::Right, y) << 1 | going(Direction::Left, y) >> 1));
        for y in 1..SIDE {
            moved.0[y] |= going(Direction::Down, y - 1);
        }
        for y in 1..SIDE {
            moved.0[y - 1] |= going(Direction::Up, y);
        }
        moved
    }

    /// These cells, and their neighbours among `allowed`.
    #[inline(always)]
    fn spread(&self, allowed: &Self) -> Self {
        self.stepped(|_, _| !0).with(allowed, |near, allowed| near & allowed).with(self, |new, old| new | old)
    }

    fn meets(&self, other: &Self) -> bool {
        self.with(other, |a, b| a & b).0.iter().fold(0, |any, row| any | row) != 0
    }

    fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }
}

/// What a step in one direction leads to.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub direction: Direction,
    /// The cells that the snake reaches before any other.
    pub room: u32,
    /// The steps after this one to the nearest gem among them.
    pub gem: Option<usize>,
}

pub struct Lookahead {
    /// For each coming step, the cells that will be free.
    free: [Bitmap; HORIZON],
    /// For each coming step, the cells that will be free and that no other head can have reached.
    safe: [Bitmap; HORIZON],
    gems: Bitmap,
}

impl Lookahead {
    pub fn new(view: &View<'_>) -> Self {
        let [taken, gem_or_wall, link_low, link_high, head] = read_window(view);
        let snakes = taken.with(&gem_or_wall, |taken, wall| taken & !wall);
        let leads = |way: Direction, y: usize| {
            let matches = |bits: u32, wanted: u8| if wanted == 0 { !bits } else { bits };
            !head.0[y] & matches(link_low.0[y], way as u8 & 1) & matches(link_high.0[y], way as u8 & 2)
        };
        // On the window's rim a body may only seem to end.
        let inner = Bitmap(from_fn(|y| if y == 0 || y == SIDE - 1 { 0 } else { 0x7fff_fffe }));
        let mut tails =
            snakes.with(&snakes.stepped(leads), |cell, led_to| cell & !led_to).with(&inner, |a, b| a & b);
        let mut rivals = snakes.with(&head, |a, b| a & b);
        rivals.0[CENTRE] &= !(1 << CENTRE);
        let mut open = taken.with(&taken, |taken, _| !taken);
        let (mut free, mut safe) = ([open; HORIZON], [open; HORIZON]);
        for step in 0..HORIZON {
            open = open.with(&tails, |open, tail| open | tail);
            tails = tails.stepped(leads);
            // The way back is no way out: the snake's own body will be in it.
            tails.0[CENTRE] &= !(1 << CENTRE);
            rivals = rivals.spread(&open);
            (free[step], safe[step]) = (open, open.with(&rivals, |open, rival| open & !rival));
        }
        Self { free, safe, gems: gem_or_wall.with(&taken, |gem, taken| gem & !taken) }
    }

    pub fn prospect(&self, direction: Direction) -> Prospect {
        self.flood(direction, &self.safe)
    }

    /// The room within a few `steps`. Little means a corridor, which another snake can close.
    pub fn elbow_room(&self, direction: Direction, steps: usize) -> u32 {
        self.flood(direction, &self.safe[..steps]).room
    }

    /// The room if the other snakes keep out of the way.
    fn hope(&self, direction: Direction) -> u32 {
        self.flood(direction, &self.free).room
    }

    fn flood(&self, direction: Direction, allowed: &[Bitmap]) -> Prospect {
        let (dx, dy) = direction.offset();
        let mut reached =
            Bitmap::one(CENTRE.wrapping_add_signed(dx as isize), CENTRE.wrapping_add_signed(dy as isize));
        let mut gem = None;
        for (step, allowed) in allowed.iter().enumerate() {
            if gem.is_none() && reached.meets(&self.gems) {
                gem = Some(step);
            }
            let further = reached.spread(allowed);
            // A snake cannot stand and wait for a tail: it uses up a cell with each step.
            if further == reached && reached.count() as usize <= step + 1 {
                break;
            }
            reached = further;
        }
        Prospect { direction, room: reached.count(), gem }
    }
}

/// The five bits of [`View::read_row`], for the cells around the head. Off the board is wall.
fn read_window(view: &View<'_>) -> [Bitmap; 5] {
    let (width, height) = (view.size().0 as i32, view.size().1 as i32);
    let centre = view.me().head();
    let mut planes = [Bitmap::default(); 5];
    for row in 0..SIDE {
        let mut bytes = [code::WALL; SIDE];
        let (left, y) = (centre.x as i32 - CENTRE as i32, centre.y as i32 + row as i32 - CENTRE as i32);
        if view.wraps() {
            let mut done = 0;
            while done < SIDE {
                let x = (left + done as i32).rem_euclid(width);
                let end = SIDE.min(done + (width - x) as usize);
                view.read_row(Point::new(x as u32, y.rem_euclid(height) as u32), &mut bytes[done..end]);
                done = end;
            }
        } else if (0..height).contains(&y) {
            let on_board = (-left).max(0) as usize..SIDE.min((width - left) as usize);
            view.read_row(Point::new(left.max(0) as u32, y as u32), &mut bytes[on_board]);
        }
        for (eighth, &word) in bytes.as_chunks().0.iter().enumerate() {
            for (bit, plane) in planes.iter_mut().enumerate() {
                // The multiplication gathers one bit of each byte into the top byte.
                let gathered = (u64::from_le_bytes(word) >> bit & 0x0101_0101_0101_0101)
                    .wrapping_mul(0x0102_0408_1020_4080);
                plane.0[row] |= ((gathered >> 56) as u32) << (8 * eighth);
            }
        }
    }
    planes
}

/// The free directions, straight on first.
pub fn free_directions(view: &View<'_>) -> impl Iterator<Item = Direction> {
    let heading = view.me().heading() as u8;
    [0, 1, 3, 2].map(|turn| Direction::from_bits(heading + turn)).into_iter().filter(|&way| view.is_free(way))
}

/// The way with the most room, for a snake that has little anywhere.
pub fn escape(view: &View<'_>, lookahead: &Lookahead) -> Direction {
    // Room that is sure counts for more than room that a rival could take.
    let room = |&way: &Direction| 8 * lookahead.prospect(way).room + lookahead.hope(way);
    free_directions(view).min_by_key(|way| std::cmp::Reverse(room(way))).unwrap_or(view.me().heading())
}
