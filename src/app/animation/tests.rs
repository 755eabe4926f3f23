//! Dives, in the plain simulation.

use crate::World;
use crate::app::tests::{app, wait};

#[test]
fn a_diver_is_gone_before_another_snake_is_drawn_on_it_and_before_it_shows_again() {
    for snakes in [4, 30] {
        let mut app = app(World::builder().seed(1).snakes(snakes).spawn(crate::Spawn::Anywhere));
        let mut dives = 0;
        let mut frames_with_a_diver = 0;
        for _ in 0..3000 {
            wait(&mut app, 100);
            let animated = app.animated();
            // A head's nose gets to its cell 0.6 ticks after the world has put it there.
            let then = animated.timeline.now() + animated.timeline.tick().mul_f32(0.61);
            for dive in &animated.dives {
                for snake in &animated.snakes {
                    let is_run_over = dive.cells(then).any(|cell| cell == snake.links[0].at);
                    let is_seen_twice =
                        snake.id == dive.snake.id && snake.emerged(then) > 0.0 && then < dive.end;
                    assert!(!is_run_over && !is_seen_twice, "{snakes} snakes at {then:?}");
                }
                frames_with_a_diver += u32::from(then < dive.end);
            }
            dives = animated.world().stats().resets as u32;
        }
        assert!(dives > 20 && frames_with_a_diver > dives, "{frames_with_a_diver} frames, {dives} dives");
    }
}
