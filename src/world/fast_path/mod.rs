//! The fast path: the ordinary steps of wanderers. A meal, a reset, a rare roll, a long snake or a crossing of a
//! large or walled board's edge is left to the general step, which gives the same world.

mod steps;
mod unchecked_cells;

use super::spawn::strip_mask;
use super::{Point, Rules, Spawn, World};

/// A world that the fast path may move. It is the only way in, and its borrow keeps the world so.
pub(super) struct FastPath<'a>(&'a mut World);

impl<'a> FastPath<'a> {
    /// The fast path moves only wanderers. Its unchecked cell access also counts on each snake having a
    /// neck, and on no body lying across an edge that does not join. A player or a directed snake may break either.
    #[inline]
    pub fn open(world: &'a mut World) -> Option<Self> {
        let is_sound = world.length > 1 && !world.has_player() && world.extents.is_empty();
        let is_of_use = world.brains.is_empty() && !world.board.tallying;
        (is_sound && is_of_use).then_some(Self(world))
    }

    /// Runs whole ticks for as long as nothing but plain moves happens in them, and then the first stage of one more. That
    /// one brings the world to no more than the `last` tick.
    #[inline]
    pub fn run_plain_ticks_and_move_snakes(self, last: u64) {
        let Self(world) = self;
        let count = world.bodies.len();
        let grid = &world.board.grid;
        let is_standard = world.rules == Rules::Standard && world.walks.is_none();
        let has_short_strip = world.spawn == Spawn::Corner && world.length < 16;
        let is_watched = world.queue.is_empty() || has_short_strip;
        let mut stepped = 0;
        if is_standard && is_watched && count > 0 && !grid.cells.packed && world.board.gems >= world.gems {
            let corner = grid.index(Point::new(0, grid.height - 1)) as usize;
            let strip = (!world.queue.is_empty()).then(|| (corner, strip_mask(world.length)));
            let most = last - world.counts.ticks - 1;
            let done = steps::run_ticks(&mut world.board, &mut world.bodies, world.rolls.peek(), strip, most);
            world.rolls.spend(done.ticks * count + done.steps);
            world.counts.steps += (done.ticks * count) as u64;
            world.counts.turns += done.turns;
            world.count_ticks(done.ticks as u64);
            stepped = done.steps;
        }
        Self(world).move_snakes(stepped);
    }

    /// Those from the `slot` on. Snakes that reset leave a gap in the list, which closes as those after them take their steps.
    #[inline]
    pub fn move_snakes(self, mut slot: usize) {
        let Self(world) = self;
        let count = world.bodies.len();
        world.counts.steps += count as u64;
        let mut gap = 0;
        while slot + gap < count {
            let board = &mut world.board;
            let bodies = &mut world.bodies[slot..];
            let mut gave_up = false;
            let (steps, turns) = match (world.rules, &mut world.walks) {
                (Rules::Standard, None) => {
                    let (steps, turns) = steps::run(board, bodies, gap, world.rolls.peek());
                    world.rolls.spend(steps);
                    (steps, turns)
                }
                (Rules::Standard, Some(walks)) => {
                    steps::run_walks(board, bodies, gap, (walks, &mut world.dice), &mut gave_up)
                }
                (Rules::Original, _) => {
                    let (steps, turns) =
                        steps::run_original(board, bodies, gap, &mut world.dice, &mut gave_up);
                    world.counts.stands += turns;
                    (steps, turns)
                }
            };
            world.counts.turns += turns;
            slot += steps;
            if slot + gap == count {
                break;
            }
            world.bodies[slot] = world.bodies[slot + gap];
            let stays = if gave_up {
                world.counts.turns += 1;
                world.reset(slot);
                false
            } else {
                world.step(slot)
            };
            if stays { slot += 1 } else { gap += 1 }
        }
        world.bodies.truncate(slot);
    }
}
