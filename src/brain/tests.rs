use crate::world::tests::{dice, world_from};
use crate::{Builder, Direction, Rules, Spawn, Stats, World};

fn with(brain: &str) -> Builder {
    World::builder().brain_named(brain).unwrap()
}

fn run(settings: Builder, ticks: u32) -> Stats {
    let mut world = settings.build().unwrap();
    for _ in 0..ticks {
        world.tick();
    }
    world.stats()
}

/// Resets and gems a step with ten snakes, as multiples of a wanderer's.
fn against_wander(brain: &str, gems: u32) -> (f64, f64) {
    let [own, wander] = [(brain, 40_000), ("wander", 400_000)]
        .map(|(brain, ticks)| run(with(brain).snakes(10).gems(gems), ticks));
    let ratio =
        |count: fn(Stats) -> u64| (count(own) * wander.steps) as f64 / (count(wander) * own.steps) as f64;
    (ratio(|stats| stats.resets), ratio(|stats| stats.gems_eaten))
}

#[test]
fn wary_seldom_resets() {
    assert!(against_wander("wary", 0).0 < 0.01);
    assert!(against_wander("wary", 3).0 < 0.1);
}

#[test]
fn hunter_eats_six_times_as_much_with_half_the_resets() {
    let (resets, gems) = against_wander("hunter", 3);
    assert!(resets < 0.5 && gems > 6.0, "{resets} x the resets, {gems} x the gems");
}

#[test]
fn hunter_finds_its_way_through_a_maze() {
    for seed in 0..10 {
        let stats = run(with("hunter").size(44, 25).snakes(1).maze().seed(seed), 3000);
        assert!(stats.gems_eaten > 60, "seed {seed}: {stats:?}");
    }
}

#[test]
fn neither_walks_into_a_dead_end_even_for_a_gem() {
    for (brain, seed) in
        ["wary", "hunter"].into_iter().flat_map(|brain| (0..20).map(move |seed| (brain, seed)))
    {
        let mut world = world_from(with(brain).seed(seed), "...#### aaA*..# ...#### ....... .......");
        world.tick();
        assert_ne!(world.snakes().next().unwrap().heading(), Direction::Right);
    }
}

/// Plays until the first reset.
#[track_caller]
fn assert_fills(settings: Builder) -> u64 {
    let mut world = settings.clone().snakes(1).build().unwrap();
    let area = settings.size.columns * settings.size.rows;
    while world.stats().resets == 0 {
        world.tick();
        assert!(world.stats().ticks < 3 * u64::from(area).pow(2), "no end to {settings:?}");
    }
    assert!(world.stats().longest >= area - area % 2, "{} long in {settings:?}", world.stats().longest);
    world.stats().steps
}

#[test]
fn perfect_fills_any_board_with_any_number_of_gems() {
    for seed in 0..600 {
        let mut dice = dice(seed);
        let width = 4 + dice.below(8);
        let height = 4 + dice.below(8);
        let settings =
            with("perfect").seed(seed).size(width, height).gems([1, 2, 7, 40, 500][dice.below(5) as usize]);
        let settings = settings.wrap(dice.below(8) == 0).rules(if dice.below(8) == 0 {
            Rules::Original
        } else {
            Rules::Standard
        });
        assert_fills(if seed % 2 == 0 {
            settings.length(1).spawn(Spawn::Anywhere)
        } else {
            settings.length(1 + dice.below(width))
        });
    }
}

#[test]
fn perfect_fills_boards_too_large_to_search() {
    for (width, height, gems) in [(50, 48, 1), (49, 49, 3), (5, 500, 60), (577, 4, 5000)] {
        assert_fills(with("perfect").size(width, height).gems(gems).length(3));
    }
}

#[test]
fn perfect_takes_shortcuts() {
    assert!(assert_fills(with("perfect").size(30, 30).gems(1).length(1).spawn(Spawn::Anywhere)) < 47_000);
    // A fixed tour would take a quarter of the area squared: 97,000 steps.
    assert!(assert_fills(with("perfect").gems(1)) < 30_000);
}

#[test]
fn perfect_keeps_going_without_gems_and_hunts_in_company() {
    assert_eq!(run(with("perfect").snakes(1).gems(0), 20_000).resets, 0);
    for settings in [with("perfect").snakes(5), with("perfect").snakes(1).maze()] {
        let stats = run(settings, 3000);
        assert!(stats.gems_eaten * 50 > stats.steps && stats.resets * 100 < stats.steps, "{stats:?}");
    }
}

#[test]
fn an_unknown_name_lists_the_known_ones() {
    assert!(
        World::builder()
            .brain_named("clever")
            .unwrap_err()
            .to_string()
            .contains("wander, wary, hunter, perfect")
    );
}

#[test]
fn wary_alone_never_traps_itself() {
    for (length, side) in (1..=24).flat_map(|length| [(length, 25), (length, 200)]) {
        let stats = run(with("wary").snakes(1).gems(0).size(side, side).length(length).seed(1), 15_000);
        assert_eq!(stats.resets, 0, "length {length} on {side}");
    }
}

#[test]
fn a_short_perfect_snake_goes_nearly_straight_on_a_large_board() {
    for side in [49, 50, 101, 256] {
        // The mean distance between two cells is two thirds of a side.
        let straight = 6000 * 3 / (2 * u64::from(side));
        let stats = run(with("perfect").snakes(1).gems(1).size(side, side).seed(1), 6000);
        assert!(stats.gems_eaten * 10 >= straight * 6 && stats.resets == 0, "{side}: {stats:?}");
    }
}

#[test]
fn hunter_finds_gems_in_a_maze_of_any_size() {
    for (side, snakes, gems, least) in
        [(257, 4, 3, 100), (1500, 4, 3, 8), (400, 20, 40, 500), (1500, 2, 2000, 150)]
    {
        let stats = run(with("hunter").size(side, side).snakes(snakes).gems(gems).maze().seed(1), 8000);
        assert!(stats.gems_eaten >= least, "{side}: {stats:?}");
    }
}

#[test]
fn one_more_gem_or_hunter_in_a_wide_maze_is_no_cliff() {
    for side in [70, 90, 140, 256] {
        let eaten = |snakes, gems| {
            run(with("hunter").size(side, side).snakes(snakes).gems(gems).maze().seed(1), 3000).gems_eaten
        };
        assert!(2 * eaten(4, 17) > eaten(4, 16) && 2 * eaten(17, 4) > eaten(16, 4), "{side}");
    }
}

#[test]
fn a_clone_has_the_same_future_and_a_bad_position_changes_nothing() {
    let mut world = with("hunter").brain_named("wander").unwrap().snakes(8).maze().build().unwrap();
    for _ in 0..300 {
        world.tick();
    }
    let mut clone = world.clone();
    let taken = world.snakes().next().unwrap().body();
    let [a, b] = [0, 1].map(|x| crate::Point::new(x, 99));
    assert!(
        [&taken[..], &[], &[a], &[a, b]].iter().all(|cells| world.put_snake(cells).is_err())
            && world.put_gem(taken[0]).is_err()
    );
    for _ in 0..1000 {
        [&mut world, &mut clone].into_iter().for_each(World::tick);
    }
    assert_eq!((world.digest(), world.to_string()), (clone.digest(), clone.to_string()));
}

#[test]
fn a_brain_can_see_across_the_seam_and_look_ahead_in_a_copy() {
    #[derive(Clone)]
    struct Curious;
    impl crate::Brain for Curious {
        fn steer(&mut self, view: &crate::View<'_>, _: &mut crate::Dice) -> Direction {
            let corner = crate::Point::new(24, 24);
            let me = view.me();
            assert!(
                view.wraps()
                    && view.distance(Default::default(), corner) == 2
                    && me.body().last() == Some(&me.tail())
            );
            let mut copy = view.to_world(3);
            assert_eq!(
                (copy.snakes().next().unwrap().body(), copy.snakes().len()),
                (me.body(), view.snakes().count())
            );
            copy.tick_steering(me.id(), Direction::Up);
            assert_eq!(
                copy.snakes()
                    .next()
                    .is_some_and(|next| next.id() == me.id() && next.heading() == Direction::Up),
                view.is_free(Direction::Up)
            );
            for _ in 0..40 {
                copy.tick();
            }
            crate::world::tests::assert_sound(&copy);
            super::lookahead::free_directions(view).next().unwrap()
        }
    }
    assert!(run(World::builder().wrap(true).snakes(6).brain(Curious), 200).steps > 300);
}
