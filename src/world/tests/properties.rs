//! What holds for any settings, on boards from 1 x 1 up and in both memory layouts.

use std::collections::HashSet;

use super::dice;
use super::plain::Plain;
use crate::world::storage::grid::Grid;
use crate::{Builder, Cell, Direction, Event, Point, Rules, Spawn, World};

fn any_world(seed: u64) -> (Builder, World) {
    let mut dice = dice(seed);
    let largest = [1, 3, 8, 20, 36][dice.below(5) as usize];
    let width = 1 + dice.below(largest);
    let height = 1 + dice.below(largest);
    let area = width * height;
    let gems = [0, 3, area / 5, area / 2, area - area / 10, area + 5][dice.below(6) as usize];
    let mut settings = World::builder()
        .seed(seed)
        .size(width, height)
        .snakes(dice.below(15))
        .gems(gems)
        .length(1 + dice.below(width))
        .wrap(dice.below(3) == 0)
        .rules(if dice.below(4) == 0 { Rules::Original } else { Rules::Standard })
        .spawn(if dice.below(2) == 0 { Spawn::Anywhere } else { Spawn::Corner });
    if dice.below(5) == 0 {
        settings = settings.maze();
    }
    if settings.rules == Rules::Standard && dice.below(3) == 0 {
        let least = 1 + dice.below(10);
        settings =
            settings.walk(least..=least + dice.pick(&[0, 2, 30])).tries(dice.pick(&[1, 5, 30, 1_000_000]));
    }
    let world = settings
        .build_on(Grid::with_layout(width, height, settings.wrap, dice.below(2) == 0).unwrap())
        .unwrap();
    (settings, world)
}

fn cells_of(world: &World, kind: Cell) -> HashSet<Point> {
    world.board_size().cells().filter(|&at| world.cell(at) == kind).collect()
}

/// No two snakes share a cell, bodies are connected, and the grid agrees with the snakes and the gems.
#[track_caller]
pub(crate) fn assert_sound(world: &World) {
    let mut bodies = HashSet::new();
    for snake in world.snakes() {
        let body = snake.body();
        assert_eq!(body[0], snake.head());
        assert!(body.iter().all(|&cell| bodies.insert(cell)), "a cell is shared");
        let touch = |pair: &[Point]| {
            Direction::ALL.iter().any(|&way| world.board.grid.wrapped(pair[0], way) == pair[1])
        };
        assert!(body.windows(2).all(touch), "a body is broken");
    }
    assert_eq!(bodies, cells_of(world, Cell::Snake));
    assert_eq!(world.gems().collect::<HashSet<_>>(), cells_of(world, Cell::Gem));
    assert_eq!(world.board.empty as usize, cells_of(world, Cell::Empty).len());
}

#[test]
fn the_engine_agrees_with_the_plain_rules_tick_for_tick() {
    let mut longest = 0;
    for seed in 0..300 {
        let (settings, mut world) = any_world(seed);
        let mut plain = Plain::new(settings.clone(), cells_of(&world, Cell::Wall));
        for tick in 0..200 {
            world.tick();
            plain.tick();
            let bodies: Vec<_> = world.snakes().map(|snake| (snake.id(), snake.body())).collect();
            let expected: Vec<_> =
                plain.snakes.iter().map(|snake| (snake.id, Vec::from(snake.body.clone()))).collect();
            assert_eq!(bodies, expected, "tick {tick} of {settings:?}");
            assert_eq!(world.queue, plain.queue);
            assert_eq!(world.gems().collect::<HashSet<_>>(), plain.gems, "tick {tick} of {settings:?}");
        }
        assert_eq!((world.stats().turns, world.stats().moves), (plain.turns, plain.moves));
        longest = longest.max(world.stats().longest);
    }
    assert!(longest > 60, "no snake outgrew its trail");
}

#[test]
fn lives_are_those_that_the_events_tell_of() {
    for seed in 2000..2200 {
        let (_, mut world) = any_world(seed);
        let mut came_on = std::collections::HashMap::new();
        let mut lives = Vec::new();
        for tick in 0..400_u64 {
            world.tick();
            for event in world.events() {
                match event {
                    Event::Spawned { snake } => _ = came_on.insert(snake, tick),
                    Event::Reset { snake, .. } => lives.push(tick - came_on[&snake]),
                    Event::Ate { .. } => {}
                }
            }
        }
        lives.sort_unstable();
        let mean = lives.iter().sum::<u64>() as f64 / lives.len() as f64;
        let expected = lives
            .len()
            .checked_sub(1)
            .map(|last| (last as u64 + 1, mean, lives[last / 2], lives[(9 * (last + 1)).div_ceil(10) - 1]));
        assert_eq!(
            world.lives().map(|lives| (lives.ended, lives.mean, lives.median, lives.percentile_90)),
            expected
        );
    }
}

#[test]
fn worlds_stay_sound_and_keep_their_snakes_as_snakes_come_and_go() {
    for seed in 1000..1200 {
        let (settings, mut world) = any_world(seed);
        let mut dice = dice(seed);
        let mut ids = (0..settings.snakes).collect::<HashSet<_>>();
        for _ in 0..100 {
            match dice.below(20) {
                0 => assert!(ids.insert(world.add_snake().unwrap())),
                1 => assert!(world.remove_snake().map_or(ids.is_empty(), |id| ids.remove(&id))),
                _ => world.tick(),
            }
            assert_sound(&world);
            assert_eq!(world.snakes().len() + world.waiting().len(), ids.len());
            assert_eq!(
                world.snakes().map(|snake| snake.id()).chain(world.waiting()).collect::<HashSet<_>>(),
                ids
            );
        }
    }
}

#[test]
fn a_maze_is_all_one_region_with_its_strip_clear() {
    for seed in 0..200 {
        let mut dice = dice(seed);
        let width = 1 + dice.below(60);
        let height = 1 + dice.below(40);
        let length = 1 + dice.below(width);
        let mut world =
            World::builder().seed(seed).size(width, height).length(length).gems(0).maze().build().unwrap();
        let mut unreached = cells_of(&world, Cell::Empty);
        let mut frontier = vec![Point::new(0, height - 1)];
        while let Some(cell) = frontier.pop() {
            if unreached.remove(&cell) {
                frontier.extend(Direction::ALL.iter().filter_map(|&way| world.board.neighbour(cell, way)));
            }
        }
        assert_eq!(unreached, HashSet::new());
        assert!(width.min(height) < 25 || world.board.walls > 20);
        world.tick();
        assert_eq!(world.snakes().len(), 1);
    }
}
