//! Each story comes to its ending, whatever the seed.

use std::collections::HashSet;
use std::time::Duration;

use super::{Headless, TERMINAL, UPRIGHT, WIDE, acts, at, start};
use crate::show::ShowSettings;

fn showings(settings: impl Fn() -> ShowSettings, seeds: u64) -> impl Iterator<Item = Headless> {
    (0..seeds).map(move |seed| {
        start(settings(), seed, [WIDE, UPRIGHT, TERMINAL][seed as usize % 3], Duration::ZERO)
    })
}

fn run_to_celebration(show: &mut Headless) {
    while show.watching.playback.cues.celebrated.is_none() {
        assert!(show.goes_on(), "seed {}", show.world().seed());
    }
}

#[test]
fn a_maze_is_a_quarter_wall_and_its_winner_lies_from_the_prize_to_the_edge() {
    for mut show in showings(|| acts("maze"), 90) {
        let prize = show.world().gems().next().unwrap();
        assert!(4 * show.world().wall_count() >= show.world().area());
        while show.goes_on() {}
        let ended = &show.watching.leaving[0].playback;
        assert!(ended.cues.celebrated.is_some());
        let world = ended.animated.world();
        assert_eq!((world.snakes().len(), world.gem_count(), world.stats().resets), (1, 0, 0), "{world}");
        let winner = world.snakes().next().unwrap();
        let is_outside = |way| world.neighbour(winner.head().step(way), way).is_none();
        assert!(
            winner.tail().distance(prize) <= 3 && crate::Direction::ALL.into_iter().any(is_outside),
            "{world}"
        );
    }
}

#[test]
fn a_hunt_ends_with_one_crowned_winner_whose_lap_lasts() {
    for mut show in showings(|| ShowSettings { every: at(0, 0, 60), ..acts("hunt") }, 30) {
        run_to_celebration(&mut show);
        let winner = show.watching.playback.animated.leader;
        let since = show.now();
        while show.goes_on() {
            assert!(show.world().snakes().map(|snake| snake.id()).eq(winner) && winner.is_some());
        }
        assert!(show.now() - since >= at(0, 0, 5));
    }
}

#[test]
fn a_swarm_has_dozens_few_of_which_crash_and_differs_from_showing_to_showing() {
    let mut openings = HashSet::new();
    for seed in 0..12 {
        let mut show = start(acts("swarm"), seed, WIDE, Duration::ZERO);
        super::run_until(&mut show, at(0, 0, 12));
        openings.insert(show.world().snakes().map(|snake| snake.head()).collect::<Vec<_>>());
        let counts = std::iter::from_fn(|| {
            show.goes_on().then(|| (show.world().snakes().len(), show.world().stats()))
        });
        let (most, stats) = counts.reduce(|before, now| (before.0.max(now.0), now.1)).unwrap();
        assert!(most >= 30 && stats.resets * 300 < stats.steps, "{seed}: {most}, {stats:?}");
    }
    assert!(openings.len() == 12, "{openings:?}");
}

#[test]
fn the_length_of_an_act_does_not_change_its_board() {
    for name in ["wander", "hunt", "maze", "fill", "swarm", "carpet", "clock"] {
        let board = |seconds| {
            start(ShowSettings { every: at(0, 0, seconds), ..acts(name) }, 1, WIDE, Duration::ZERO)
                .world()
                .board_size()
        };
        assert_eq!(board(10), board(600), "{name}");
    }
}

#[test]
fn a_snake_that_has_filled_the_board_unwinds_evenly_whatever_its_pace() {
    for seconds in [10, 60] {
        for mut show in showings(|| ShowSettings { every: at(0, 0, seconds), ..acts("fill") }, 6) {
            while show.goes_on() {}
            let Headless { watching, outside } = &mut show;
            let whole = watching.leaving[0].playback.animated.world().area();
            let mut lengths = vec![whole];
            while let Some(leaving) = watching.leaving.first() {
                lengths.push(leaving.playback.animated.world().snakes().map(|snake| snake.length()).sum());
                watching.advance(Duration::from_millis(200), outside).unwrap();
            }
            assert!(lengths.windows(2).all(|pair| pair[0] - pair[1] <= whole / 8 + 8), "{lengths:?}");
        }
    }
}
