//! The dice give the distributions that the rules state.

use std::collections::HashMap;
use std::hash::Hash;

use super::{dice, world_from};
use crate::world::dice::{RARE_ROLL, Rolls};
use crate::world::storage::random_cells;
use crate::world::wander::{original_turn, plain_turn, standard_turn};
use crate::{Direction, World};

fn count<T: Hash + Eq>(outcomes: impl Iterator<Item = T>) -> HashMap<T, u32> {
    let mut counts = HashMap::new();
    for outcome in outcomes {
        *counts.entry(outcome).or_default() += 1;
    }
    counts
}

/// Within four standard deviations.
#[track_caller]
fn assert_about(seen: u32, expected: f64) {
    assert!((f64::from(seen) - expected).abs() < 4.0 * expected.sqrt(), "saw {seen}, expected {expected}");
}

#[test]
fn one_roll_in_64_is_rare_and_the_rest_are_uniform() {
    let mut rolls = Rolls::new(5);
    let counts = count((0..640_000).map(|_| rolls.take()));
    assert_eq!(counts.len(), 37);
    assert_about(counts[&RARE_ROLL], 10_000.0);
    for face in 0..RARE_ROLL {
        assert_about(counts[&face], 630_000.0 / 36.0);
    }
}

#[test]
fn random_cells_hit_each_cell_in_each_direction_as_often() {
    let mut dice = dice(6);
    let counts =
        count((0..60_000).map(|_| random_cells::draw(&mut dice, crate::world::BoardSize::new(5, 3))));
    assert!(counts.len() == 5 * 3 * 4 && counts.keys().all(|(cell, _)| cell.x < 5 && cell.y < 3));
    for times in counts.into_values() {
        assert_about(times, 1000.0);
    }
}

#[test]
fn plain_rolls_give_each_free_way_and_run_exactly_as_often() {
    for (heading, taken) in Direction::ALL.into_iter().flat_map(|way| (0..15).map(move |taken| (way, taken)))
    {
        let turns = (0..=RARE_ROLL).filter_map(|roll| plain_turn(heading, taken, roll));
        let counts = count(turns.map(|course| (course.heading(), course.run())));
        let outcomes = 3 * (4 - taken.count_ones());
        assert_eq!(counts.len() as u32, outcomes);
        for ((way, run), times) in counts {
            assert!(taken >> way as u8 & 1 == 0 && (3..=5).contains(&run));
            assert_eq!(times, 36 / outcomes);
        }
    }
}

#[test]
fn rare_rolls_are_as_fair() {
    let mut dice = dice(1);
    let turns = (0..90_000).filter_map(|_| standard_turn(Direction::Up, 0b0100, RARE_ROLL, &mut dice));
    let counts = count(turns.map(|course| course.0));
    assert_eq!(counts.len(), 9);
    for times in counts.into_values() {
        assert_about(times, 10_000.0);
    }
}

#[test]
fn a_turn_with_one_way_open_fails_as_often_as_thirty_draws_do() {
    let mut dice = dice(2);
    let mut rolls = Rolls::new(2);
    let turns = 40_000_000;
    let failures =
        (0..turns).filter(|_| standard_turn(Direction::Up, 0b1110, rolls.take(), &mut dice).is_none());
    assert_about(failures.count() as u32, f64::from(turns) * 0.75_f64.powi(30));
}

#[test]
fn a_snake_in_a_ring_resets_at_that_rate_through_the_whole_tick() {
    let mut world = world_from(World::builder(), "... .#. aA.");
    for _ in 0..8_000_000 {
        world.tick();
    }
    assert_about(world.stats().resets as u32, world.stats().turns as f64 * 0.75_f64.powi(30));
}

#[test]
fn original_turns_favour_right_up_and_short_runs() {
    let mut dice = dice(3);
    let counts = count(
        (0..200_000).map(|_| original_turn(0, &mut dice).map(|course| (course.heading(), course.run()))),
    );
    for (way, way_odds) in Direction::ALL.into_iter().zip([0.3, 0.3, 0.2, 0.2]) {
        for (run, run_odds) in [(2, 0.4), (3, 0.3), (4, 0.3)] {
            assert_about(counts[&Some((way, run))], 200_000.0 * way_odds * run_odds);
        }
    }
}

#[test]
fn below_is_uniform_even_where_most_words_would_bias_it() {
    let mut dice = dice(4);
    let counts = count((0..90_000).map(|_| dice.below(3 << 30) % 3));
    for remainder in 0..3 {
        assert_about(counts[&remainder], 30_000.0);
    }
    assert_eq!(dice.below(0), 0);
}

#[test]
fn gems_fall_uniformly_however_many_are_asked_for() {
    for gems in [1, 100, 255] {
        let worlds =
            (0..4000).map(|seed| World::builder().size(16, 16).gems(gems).seed(seed).build().unwrap());
        let rows = count(worlds.flat_map(|world| world.gems().map(|gem| gem.y).collect::<Vec<_>>()));
        for row in 0..16 {
            assert_about(rows[&row], 4000.0 * f64::from(gems) / 16.0);
        }
    }
}
