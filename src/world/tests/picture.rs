//! Worlds as text: `a` is a snake's body and `A` its head, `*` a gem, `#` a wall.

use crate::world::snake::{Course, SnakeRecord, Trail};
use crate::{Builder, Cell, Direction, Point, World};

fn rows(picture: &str) -> Vec<&str> {
    picture.split_whitespace().collect()
}

/// The snakes move in alphabetical order, each with three cells of its run left. None may touch itself.
pub(crate) fn world_from(settings: Builder, picture: &str) -> World {
    let rows = rows(picture);
    let width = rows[0].len() as u32;
    let height = rows.len() as u32;
    let mut world = settings.clone().size(width, height).snakes(0).gems(0).length(2).build().unwrap();
    world.gems = settings.gems.unwrap_or(0);
    let mark = |at: Point| rows[at.y as usize].as_bytes()[at.x as usize];
    let points = || crate::world::BoardSize::new(width, height).cells();
    for at in points().filter(|&at| mark(at) == b'#') {
        world.board.build_wall(at);
    }
    for at in points().filter(|&at| mark(at) == b'*') {
        world.board.put_gem(at);
    }
    for letter in b'a'..=b'z' {
        let Some(head) = points().find(|&at| mark(at) == letter.to_ascii_uppercase()) else { break };
        let mut cells = vec![head];
        let mut moves = Vec::new();
        while let Some((at, way)) = Direction::ALL.into_iter().find_map(|way| {
            let at = world.board.neighbour(cells[cells.len() - 1], way)?;
            (mark(at) == letter && !cells.contains(&at)).then_some((at, way.opposite()))
        }) {
            cells.push(at);
            moves.push(way);
        }
        let start = Trail::straight(Course::new(Direction::Right, 3));
        let trail = moves.iter().rev().fold(start, |trail, &way| trail.moved(Course::new(way, 3)));
        let indices: Vec<_> = cells.iter().map(|&at| world.board.grid.index(at)).collect();
        for &index in indices.iter() {
            world.board.occupy(index);
        }
        let head = indices[0];
        let tail = indices[cells.len() - 1];
        let length = cells.len() as u32;
        world.bodies.push(SnakeRecord { trail, head, tail, id: world.next_id, length });
        world.next_id += 1;
    }
    world.set_brain_makers(&settings.brain_makers).unwrap();
    world
}

#[track_caller]
pub(super) fn assert_picture(world: &World, expected: &str) {
    let (width, height) = world.size();
    let mark = |x, y| match world.cell(Point::new(x, y)) {
        Cell::Empty => '.',
        Cell::Gem => '*',
        Cell::Wall => '#',
        Cell::Snake => '?',
    };
    let mut marks: Vec<Vec<_>> = (0..height).map(|y| (0..width).map(|x| mark(x, y)).collect()).collect();
    for snake in world.snakes() {
        for at in snake.cells_from_tail() {
            assert_eq!(world.cell(at), Cell::Snake);
            let first = if at == snake.head() { b'A' } else { b'a' };
            marks[at.y as usize][at.x as usize] = (first + snake.id() as u8).into();
        }
    }
    assert_eq!(marks.iter().map(String::from_iter).collect::<Vec<_>>(), rows(expected));
}
