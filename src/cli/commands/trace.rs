//! A line of `sim --trace`. The field names must not change between releases.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::{Cell, Event, Point, World};

#[derive(Serialize)]
struct Line<'a> {
    tick: u64,
    waiting: usize,
    gems: Vec<[u32; 2]>,
    snakes: Vec<Traced>,
    events: Vec<serde_json::Value>,
    /// The board is written only in a world's first line.
    #[serde(flatten)]
    board: Option<Board<'a>>,
}

#[derive(Serialize)]
struct Traced {
    id: u32,
    body: Vec<[u32; 2]>,
}

#[derive(Serialize)]
struct Board<'a> {
    size: [u32; 2],
    wrap: bool,
    #[serde(serialize_with = "walls")]
    walls: &'a World,
}

fn pair(point: Point) -> [u32; 2] {
    [point.x, point.y]
}

fn described(event: Event) -> serde_json::Value {
    match event {
        Event::Spawned { snake } => json!({"event": "came_on", "snake": snake}),
        Event::Ate { snake, at } => json!({"event": "ate", "snake": snake, "at": pair(at)}),
        Event::Reset { snake, length } => json!({"event": "reset", "snake": snake, "length": length}),
    }
}

/// Writes the walls' places one by one, without collecting them, since there may be millions.
fn walls<S: Serializer>(world: &World, serializer: S) -> Result<S::Ok, S::Error> {
    let walls = world.board_size().cells().filter(|&cell| world.cell(cell) == Cell::Wall);
    serializer.collect_seq(walls.take(world.wall_count() as usize).map(pair))
}

pub fn write_trace(out: &mut impl Write, tick: u64, world: &World) -> io::Result<()> {
    let snakes = world
        .snakes()
        .map(|snake| Traced { id: snake.id(), body: snake.body().into_iter().map(pair).collect() });
    let board = (world.stats().ticks == 1).then(|| Board {
        size: world.size().into(),
        wrap: world.wraps(),
        walls: world,
    });
    let events = world.events().map(described).collect();
    let waiting = world.waiting().len();
    let gems = world.gems().map(pair).collect();
    serde_json::to_writer(&mut *out, &Line { tick, waiting, gems, snakes: snakes.collect(), events, board })?;
    writeln!(out)
}
