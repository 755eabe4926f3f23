//! A bounded look ahead: which cells near its head a snake can reach before any other, given that tails move on.
//!
//! The search floods rows of bits in a window around the head, so its cost does not depend on the board.

use std::cmp::Reverse;

use super::bitmap::{Bitmap, CENTRE, Place, Portable, Rows, SIDE, Stored};
use super::neighbourhood::read_window;
use crate::Direction::{Down, Left, Right, Up};
use crate::{Direction, View};

/// How many steps the search looks ahead: the distance from the head to the window's edge.
pub const HORIZON: usize = CENTRE - 1;

/// What a step in one direction leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub direction: Direction,
    /// The number of cells that the snake can reach before any other snake.
    pub room: u32,
    /// The part of `room` within the question's `elbow_steps`. Little means a corridor, which a rival can close.
    pub elbow_room: u32,
    /// The further steps to the nearest gem that the snake can reach first, if there is such a gem.
    pub gem: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Question {
    pub elbow_steps: usize,
    /// The search stops early if it finds fewer cells than this within `elbow_steps` steps.
    pub least_elbow_room: u32,
    /// The search may also stop once it has found this much room.
    pub enough_room: u32,
}

impl Question {
    pub const ALL_ROOM: Self = Self { elbow_steps: 0, least_elbow_room: 0, enough_room: u32::MAX };
}

/// A set of cells for each coming step.
type Steps = [Stored; HORIZON];

#[derive(Clone, Default)]
pub struct Lookahead {
    /// The cells that will be free.
    free: Steps,
    /// The cells that will be free, and that no other head can have reached.
    safe: Steps,
    gems: Stored,
    /// A buffer for a copy of the board's cells around the head.
    window: [[u8; SIDE]; SIDE],
}

/// Calls a function that is generic over [`Rows`], with the fastest implementation that this processor can run.
macro_rules! at_best {
    ($function:ident($($argument:ident: $kind:ty),*) -> $result:ty) => {{
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            #[target_feature(enable = "avx2,popcnt")]
            fn with_avx2($($argument: $kind),*) -> $result {
                $function::<super::bitmap::avx2::Avx2>($($argument),*)
            }
            // SAFETY: the processor has these features, which make a brain several times as fast.
            return unsafe { with_avx2($($argument),*) };
        }
        $function::<Portable>($($argument),*)
    }};
}

impl Lookahead {
    /// Takes in the cells around this snake's head.
    pub fn look(&mut self, view: &View<'_>) {
        let lookahead = self;
        at_best!(foresee(lookahead: &mut Lookahead, view: &View<'_>) -> ())
    }

    pub fn prospect(&self, direction: Direction, question: Question) -> Prospect {
        let Self { safe, gems, .. } = self;
        at_best!(flood(safe: &Steps, gems: &Stored, direction: Direction, question: Question) -> Prospect)
    }

    /// Whether a step in this direction leads to as much of both kinds of room as the question asks.
    pub fn is_roomy(&self, direction: Direction, question: Question) -> bool {
        let safe = &self.safe;
        at_best!(is_roomy(safe: &Steps, direction: Direction, question: Question) -> bool)
    }

    pub fn has_gem_beside(&self, direction: Direction) -> bool {
        self.gems.has(Place::CENTRE.step(direction))
    }

    /// Whether some path from this step stays alive to the horizon, if the other snakes keep out of the way. A
    /// flood cannot tell: it may count a pocket's cells that no single path could all visit.
    pub fn has_way_out(&self, direction: Direction) -> bool {
        /// The most cells that the search tries. A pocket that needs more counts as having no way out.
        const MOST_TRIES: u32 = 400;
        let mut path = Stored::default();
        let mut tries = MOST_TRIES;
        self.leads_on(Place::CENTRE.step(direction), direction, 0, &mut path, &mut tries)
    }

    fn leads_on(
        &self,
        cell: Place,
        heading: Direction,
        step: usize,
        path: &mut Stored,
        tries: &mut u32,
    ) -> bool {
        let Some(free) = self.free[..HORIZON - 1].get(step) else { return true };
        *tries = tries.saturating_sub(1);
        path.flip(cell);
        for way in heading.ways_on() {
            let next = cell.step(way);
            if *tries > 0
                && free.has(next)
                && !path.has(next)
                && self.leads_on(next, way, step + 1, path, tries)
            {
                return true;
            }
        }
        path.flip(cell);
        false
    }

    /// Of these `ways`, the one with the most room, for a snake that has little anywhere.
    pub fn escape(&self, ways: impl Iterator<Item = Direction>) -> Option<Direction> {
        let room = |allowed: &Steps, way: Direction| at_best!(room(allowed: &Steps, way: Direction) -> u32);
        let mut ways = ways.peekable();
        let first = ways.next()?;
        if ways.peek().is_none() {
            return Some(first);
        }
        // Room that is sure counts for more than room that a rival could take.
        [first]
            .into_iter()
            .chain(ways)
            .min_by_key(|&way| Reverse(8 * room(&self.safe, way) + room(&self.free, way)))
    }
}

#[inline(always)]
fn only<R: Rows>(place: Place) -> Bitmap<R> {
    let mut cells = Stored::default();
    cells.flip(place);
    cells.load()
}

#[inline(always)]
fn foresee<R: Rows>(lookahead: &mut Lookahead, view: &View<'_>) {
    let planes = read_window::<R>(view, &mut lookahead.window);
    let taken = planes[0].load::<R>();
    let gem_or_wall = planes[1].load();
    let head = planes[4].load();
    let low = planes[2].load();
    let high = planes[3].load();
    let mut inner = Stored::default();

    for y in 0..SIDE {
        // The window's rim is left out, since a body that leaves the window would look like a tail there.
        *inner.row(y) = if y == 0 || y == SIDE - 1 { 0 } else { 0x7fff_fffe };
    }
    let snakes = taken.without(gem_or_wall);
    let centre = only(Place::CENTRE);
    let body = snakes.without(head);
    let leads = [
        body.without(low).without(high),
        body.and(low).without(high),
        body.without(low).and(high),
        body.and(low).and(high),
    ];
    let mut tails = snakes.without(onward(snakes, &leads)).and(inner.load());
    let mut rivals = snakes.and(head).without(centre);
    let mut open = Stored::FULL.load().without(taken);
    for step in 0..HORIZON {
        open = open.or(tails);
        // The way back is no way out: the snake's own body will block it.
        tails = onward(tails, &leads).without(centre);
        rivals = rivals.spread(open);
        lookahead.free[step] = open.store();
        lookahead.safe[step] = open.without(rivals).store();
    }
    lookahead.gems = gem_or_wall.without(taken).store();
}

/// Moves each of these body cells one step towards its head. The array holds the cells that lead each way.
#[inline(always)]
fn onward<R: Rows>(cells: Bitmap<R>, &[up, right, down, left]: &[Bitmap<R>; 4]) -> Bitmap<R> {
    cells
        .and(up)
        .moved(Up)
        .or(cells.and(right).moved(Right))
        .or(cells.and(down).moved(Down))
        .or(cells.and(left).moved(Left))
}

/// `room` and `is_roomy` each inline `flood`, so that the compiler leaves out whatever they do not ask for.
#[inline(always)]
fn room<R: Rows>(allowed: &Steps, direction: Direction) -> u32 {
    flood::<R>(allowed, &Stored::default(), direction, Question::ALL_ROOM).room
}

#[inline(always)]
fn is_roomy<R: Rows>(allowed: &Steps, direction: Direction, question: Question) -> bool {
    let prospect = flood::<R>(allowed, &Stored::default(), direction, question);
    prospect.room >= question.enough_room && prospect.elbow_room >= question.least_elbow_room
}

#[inline(always)]
fn flood<R: Rows>(allowed: &Steps, gems: &Stored, direction: Direction, question: Question) -> Prospect {
    let mut reached = only::<R>(Place::CENTRE);
    reached = match direction {
        Up => reached.moved(Up),
        Right => reached.moved(Right),
        Down => reached.moved(Down),
        Left => reached.moved(Left),
    };
    let mut steps_without_gem = 0;
    let mut steps = 0;
    let mut elbow_room = None;
    for (step, allowed) in allowed.iter().enumerate() {
        // The steps without a gem are counted, since a branch on finding one would be hard to predict.
        steps = step + 1;
        steps_without_gem += usize::from(reached.and(gems.load()).is_empty());
        if step == question.elbow_steps {
            let room = reached.count();
            elbow_room = Some(room);
            if room < question.least_elbow_room {
                break;
            }
        }
        if step == HORIZON / 2 && question.enough_room < u32::MAX && reached.count() >= question.enough_room {
            break;
        }
        let further = reached.spread(allowed.load());
        // A snake cannot stand and wait for a tail: it uses up a cell of its room with each step.
        let may_run_out = elbow_room.is_none_or(|room| room as usize <= step + 1);
        if may_run_out && further.without(reached).is_empty() && reached.count() as usize <= step + 1 {
            break;
        }
        reached = further;
    }
    let room = reached.count();
    Prospect {
        direction,
        room,
        elbow_room: elbow_room.unwrap_or(room),
        gem: (steps_without_gem < steps).then_some(steps_without_gem),
    }
}

/// The free directions, straight on first.
pub fn free_directions(view: &View<'_>) -> impl Iterator<Item = Direction> + Clone + use<> {
    let heading = view.me().heading() as u8;
    let taken = view.taken_around();
    [0, 1, 3, 2]
        .into_iter()
        .map(move |turn| Direction::from_bits(heading + turn))
        .filter(move |&way| taken >> way as u8 & 1 == 0)
}

#[test]
fn the_portable_search_finds_what_this_processors_finds() {
    #[derive(Clone)]
    struct Both;
    impl crate::Brain for Both {
        fn steer(&mut self, view: &View<'_>, _: &mut crate::Dice) -> Direction {
            let mut best = Lookahead::default();
            let mut portable = Lookahead::default();
            best.look(view);
            foresee::<Portable>(&mut portable, view);
            let question = Question { elbow_steps: 5, least_elbow_room: 9, enough_room: 70 };
            for way in free_directions(view) {
                assert_eq!(
                    best.prospect(way, question),
                    flood::<Portable>(&portable.safe, &portable.gems, way, question)
                )
            }
            best.escape(free_directions(view)).unwrap_or(Up)
        }
    }
    for (side, wrap) in [(12, true), (25, false), (60, false)] {
        let mut world = crate::World::builder()
            .size(side, side)
            .wrap(wrap)
            .snakes(12)
            .maze()
            .brain(Both)
            .build()
            .unwrap();
        for _ in 0..500 {
            world.tick();
        }
        assert!(world.stats().steps > 1000);
    }
}
