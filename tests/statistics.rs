//! The long-run figures in `docs/rules.md`, which were measured with independent models.

use blackmamba::{Builder, Rules, Stats, World};

fn run(settings: Builder) -> Stats {
    let mut world = settings.seed(1).build().unwrap();
    for _ in 0..2_000_000 {
        world.tick();
    }
    world.stats()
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
