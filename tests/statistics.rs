//! The long-run figures in `docs/rules.md`, which were measured with independent models.

use blackmamba::{Builder, Rules, Stats, World};

fn run(settings: Builder) -> Stats {
    aged(settings).stats()
}

fn aged(settings: Builder) -> World {
    let mut world = settings.seed(1).build().unwrap();
    for _ in 0..2_000_000 {
        world.tick();
    }
    world
}

#[track_caller]
fn assert_within(percent: f64, seen: f64, expected: f64) {
    assert!((seen - expected).abs() <= expected * percent / 100.0, "saw {seen}, expected {expected}");
}

#[test]
fn standard_rules() {
    for (snakes, gems, alive, turns, resets, eaten) in [
        (4, 3, 3.98, 0.273, 2.25, 4.41),
        (10, 0, 9.67, 0.286, 4.32, 0.0),
        (10, 3, 9.48, 0.288, 5.49, 4.67),
        (40, 3, 11.61, 0.293, 7.11, 4.69),
    ] {
        let stats = run(World::builder().snakes(snakes).gems(gems));
        let per_step = |count: u64| count as f64 / stats.steps as f64;
        assert_within(1.0, stats.mean_alive, alive);
        assert_within(1.0, per_step(stats.turns), turns);
        assert_within(4.0, 1000.0 * per_step(stats.resets), resets);
        assert_within(4.0, 1000.0 * per_step(stats.gems_eaten), eaten);
    }
}

#[test]
fn other_walks_and_tries() {
    for (walk, tries, alive, turns, resets, eaten, life) in [
        (3..=5, 30, 9.48, 0.288, 5.49, 4.67, 134.0),
        (1..=2, 30, 6.93, 0.687, 13.2, 3.19, 49.0),
        (8..=10, 30, 9.60, 0.150, 4.28, 4.10, 169.0),
        (3..=5, 5, 7.29, 0.276, 13.8, 3.88, 47.0),
    ] {
        let world = aged(World::builder().snakes(10).walk(walk).tries(tries));
        let stats = world.stats();
        let per_step = |count: u64| count as f64 / stats.steps as f64;
        assert_within(1.0, stats.mean_alive, alive);
        assert_within(1.0, per_step(stats.turns), turns);
        assert_within(4.0, 1000.0 * per_step(stats.resets), resets);
        assert_within(4.0, 1000.0 * per_step(stats.gems_eaten), eaten);
        assert_within(4.0, world.lives().unwrap().median as f64, life);
    }
}

#[test]
fn original_rules() {
    for (snakes, alive, moves, resets) in
        [(1, 0.998, 0.733, 2.20), (5, 4.94, 0.726, 4.07), (10, 9.20, 0.719, 6.45)]
    {
        let stats = run(World::builder().snakes(snakes).rules(Rules::Original));
        assert_within(2.0, stats.mean_alive, alive);
        assert_within(1.0, stats.moves as f64 / stats.steps as f64, moves);
        assert_within(5.0, 1000.0 * stats.resets as f64 / stats.steps as f64, resets);
    }
}
