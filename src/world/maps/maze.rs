//! A maze from the seed: rooms joined depth first, and then by more doors, so that it has loops.

use crate::world::dice::Stream;
use crate::world::{BoardSize, Builder, Dice, Point, Spawn};

/// The least distance from one wall to the next, which makes corridors at least 4 cells wide.
const PITCH: u32 = 5;
/// A board with both sides shorter than this has one room, and no wall.
pub(in crate::world) const SMALLEST_SIDE: u32 = 2 * PITCH - 1;
/// Of the walls that still stand once all rooms are joined, one in this many is opened too, to make loops.
const LOOPS: u32 = 4;

const RIGHT: u8 = 1;
const BELOW: u8 = 2;
const VISITED: u8 = 4;

/// Calls `wall` once for each wall cell. The free cells are all connected.
pub(in crate::world) fn build(settings: &Builder, mut wall: impl FnMut(Point)) {
    let BoardSize { columns: width, rows: height } = settings.size;
    let columns = ((width + 1) / PITCH).max(1);
    let rows = ((height + 1) / PITCH).max(1);
    let mut rooms = dig(columns, rows, &mut Dice::new(settings.seed, Stream::Maze));
    // The first cell of a room along one axis. The cell before it is the line of the wall.
    let start = |room: u32, rooms: u32, side: u32| room * (side + 1) / rooms;
    // A new snake needs its strip clear, wherever it may come on.
    let clear = settings.length + u32::from(settings.spawn == Spawn::Corner) * PITCH;
    if settings.length <= width {
        for column in (0..columns).take_while(|&column| start(column + 1, columns, width) <= clear) {
            rooms[((rows - 1) * columns + column) as usize] &= !RIGHT;
        }
    } else {
        for row in 0..rows {
            rooms[(row * columns) as usize] &= !BELOW;
        }
    }
    let has = |column: u32, row: u32, side: u8| rooms[(row * columns + column) as usize] & side != 0;
    for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
        let right = start(column + 1, columns, width) - 1;
        let below = start(row + 1, rows, height) - 1;
        let inner_column = column + 1 < columns;
        let inner_row = row + 1 < rows;
        if inner_column && has(column, row, RIGHT) {
            for y in start(row, rows, height)..below {
                wall(Point::new(right, y));
            }
        }
        if inner_row && has(column, row, BELOW) {
            for x in start(column, columns, width)..right {
                wall(Point::new(x, below));
            }
        }
        if inner_column
            && inner_row
            && (has(column, row, RIGHT | BELOW) || has(column + 1, row, BELOW) || has(column, row + 1, RIGHT))
        {
            wall(Point::new(right, below));
        }
    }
}

/// For each room, which of its walls to the right and below still stand.
fn dig(columns: u32, rows: u32, dice: &mut Dice) -> Vec<u8> {
    let mut rooms = vec![RIGHT | BELOW; (columns * rows) as usize];
    let mut path = vec![dice.below(columns * rows)];
    while let Some(&room) = path.last() {
        rooms[room as usize] |= VISITED;
        let column = room % columns;
        let row = room / columns;
        let doors = [
            (row > 0).then(|| (room - columns, BELOW)),
            (column + 1 < columns).then_some((room + 1, RIGHT)),
            (row + 1 < rows).then_some((room + columns, BELOW)),
            (column > 0).then(|| (room - 1, RIGHT)),
        ];
        let mut fresh = doors.into_iter().flatten().filter(|&(next, _)| rooms[next as usize] & VISITED == 0);
        let choice = dice.below(fresh.clone().count() as u32);
        if let Some((next, side)) = fresh.nth(choice as usize) {
            rooms[room.min(next) as usize] &= !side;
            path.push(next);
        } else {
            path.pop();
        }
    }
    for room in &mut rooms {
        for side in [RIGHT, BELOW] {
            if dice.below(LOOPS) == 0 {
                *room &= !side;
            }
        }
    }
    rooms
}
