//! The fast path: the ordinary steps of wanderers. A meal, a reset, a rare roll, a long snake or a crossing of a
//! large or walled board's edge is left to the general step, which gives the same world.

mod steps;
mod unchecked_cells;

use super::{Rules, World};

/// A world that the fast path may move. This is the only way into the fast path, and its borrow keeps the world from
/// changing meanwhile.
pub(super) struct FastPath<'a>(&'a mut World);

impl<'a> FastPath<'a> {
    /// `None` unless all snakes are wanderers. Unchecked cell access also needs every snake to be two cells or longer,
    /// and none to lie across a closed edge. A player or a directed snake could break either rule.
    #[inline]
    pub fn open(world: &'a mut World) -> Option<Self> {
        let is_sound = world.length > 1 && !world.has_player() && world.extents.is_empty();
        let is_of_use = world.brains.is_empty() && !world.board.tallying;
        (is_sound && is_of_use).then_some(Self(world))
    }

    /// Steps every snake. One that resets leaves a gap in the list, which closes as the later snakes take their steps.
    #[inline]
    pub fn move_snakes(self) {
        let Self(world) = self;
        let count = world.bodies.len();
        world.counts.steps += count as u64;
        let mut slot = 0;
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
