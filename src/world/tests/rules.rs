//! Each rule as a picture: before a tick, and after it.

use super::picture::{assert_picture, world_from};
use crate::{Brain, Builder, Dice, Direction, Event, Point, Rules, Spawn, View, World};

#[track_caller]
fn ticks(settings: Builder, before: &str, after: &str) -> World {
    let mut world = world_from(settings, before);
    world.tick();
    assert_picture(&world, after);
    world
}

#[test]
fn a_snake_carries_on_while_its_run_lasts() {
    let world = ticks(World::builder(), "..... aaA.. .....", "..... .aaA. .....");
    assert_eq!(world.stats().turns, 0);
}

#[test]
fn a_gem_keeps_the_tail_where_it_is() {
    let world = ticks(World::builder(), "..... aaA*. .....", "..... aaaA. .....");
    assert_eq!(world.events().collect::<Vec<_>>(), [Event::Ate { snake: 0, at: Point::new(3, 1) }]);
    assert_eq!(world.stats().longest, 4);
}

#[test]
fn a_blocked_snake_turns_and_moves_in_the_same_tick() {
    assert_eq!(ticks(World::builder(), "aaA ...", ".aa ..A").stats().turns, 1);
    ticks(World::builder(), "aaA# ....", ".aa# ..A.");
}

#[test]
fn a_snake_sees_the_moves_of_those_before_it() {
    ticks(World::builder(), "aA.Bb ###.#", ".aAb. ###B#");
    ticks(World::builder(), "bBaA.", ".bBaA");
}

#[test]
fn a_tail_is_not_free_before_it_has_left() {
    let world = ticks(World::builder(), "aAbB. #####", "...bB #####");
    assert_eq!(world.stats().resets, 1);
}

#[test]
fn a_stuck_snake_goes_to_the_back_of_the_queue_and_returns_at_the_starting_length() {
    let mut world = world_from(World::builder(), "aaaA #### ....");
    world.add_snake();
    world.tick();
    assert_picture(&world, ".... #### bB..");
    assert_eq!(
        world.events().collect::<Vec<_>>(),
        [Event::Reset { snake: 0, length: 4 }, Event::Spawned { snake: 1 }]
    );
    world.tick();
    assert_picture(&world, ".... #### .bB.");
    world.tick();
    assert_picture(&world, ".... #### aAbB");
}

#[test]
fn a_gem_on_the_strip_disappears_and_is_refilled_on_an_empty_cell() {
    let mut world = world_from(World::builder().gems(1), "*..");
    world.add_snake();
    world.tick();
    assert_picture(&world, "aA*");
    assert_eq!(world.stats().gems_eaten, 0);
}

#[test]
fn refill_ends_when_no_empty_cell_is_left() {
    ticks(World::builder().gems(100), "aA.. .#..", "*aA* *#**");
}

#[test]
fn wrapped_edges_join() {
    ticks(World::builder().wrap(true), "..aA ....", "A..a ....");
    ticks(World::builder().wrap(true), "A. a. .. ..", "a. .. .. A.");
}

#[test]
fn an_original_turn_takes_the_whole_step() {
    let mut world = ticks(World::builder().rules(Rules::Original), "aaA ...", "aaA ...");
    world.tick();
    assert_picture(&world, ".aa ..A");
    assert_eq!((world.stats().steps, world.stats().moves), (2, 1));
    assert_eq!(World::builder().rules(Rules::Original).build().unwrap().gems().count(), 0);
}

#[test]
fn spawning_anywhere_brings_on_many_in_a_tick() {
    let mut world = World::builder().size(200, 200).snakes(50).spawn(Spawn::Anywhere).build().unwrap();
    world.tick();
    assert!(world.snakes().len() > 40);
}

#[test]
fn taking_away_starts_with_the_queue_and_ids_are_not_used_again() {
    let mut world = world_from(World::builder(), "aA. bB.");
    assert_eq!(world.add_snake(), Some(2));
    assert_eq!([world.remove_snake(), world.remove_snake()], [Some(2), Some(1)]);
    assert_picture(&world, "aA. ...");
    assert_eq!([world.remove_snake(), world.remove_snake(), world.add_snake()], [Some(0), None, Some(3)]);
}

#[derive(Clone)]
struct Always(Direction);

impl Brain for Always {
    fn steer(&mut self, _: &View<'_>, _: &mut Dice) -> Direction {
        self.0
    }
}

#[test]
fn brains_are_handed_out_in_turn_and_a_taken_cell_resets() {
    let settings = World::builder().brain(Always(Direction::Down)).brain(Always(Direction::Left));
    ticks(settings, "aA.bB.cC ........ ##......", ".a.....c .A.....C ##......");
    ticks(World::builder().brain(Always(Direction::Down)), "aA. ...", ".a. .A.");
}

#[test]
fn an_original_turn_takes_a_brain_the_whole_step_too() {
    let settings = World::builder().rules(Rules::Original).brain(Always(Direction::Down));
    let mut world = ticks(settings, "aA. ...", "aA. ...");
    world.tick();
    assert_picture(&world, ".a. .A.");
}

#[derive(Clone)]
struct PanicsOnce(bool);

impl Brain for PanicsOnce {
    fn steer(&mut self, _: &View<'_>, _: &mut Dice) -> Direction {
        assert!(std::mem::replace(&mut self.0, true), "on purpose");
        Direction::Right
    }
}

#[test]
fn a_brain_that_panics_after_a_reset_leaves_the_world_whole() {
    let settings = World::builder().brain(Always(Direction::Up)).brain(PanicsOnce(false));
    let mut world = world_from(settings, "aA.bB. ##....");
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| world.tick())).is_err());
    assert_picture(&world, "...bB. ##....");
    assert_eq!((world.snakes().len(), world.waiting().len(), world.stats().moves), (1, 1, 0));
    world.tick();
    assert_picture(&world, "....bB ##....");
}

#[test]
fn a_library_caller_is_told_of_methods_and_not_of_flags() {
    let error = World::builder().size(5, 5).build().unwrap_err();
    assert!(error.to_string().contains("; give `length` 1 to 5"));
    assert!(error.with_flags().to_string().contains("; give --length 1 to 5"));
}
