//! A wallpaper's snakes among the windows.

use std::ops::Range;

use crate::app::tests::{ROOM, act_name, app_with, given, wait};
use crate::app::{App, Outside};
use crate::look::Ground;
use crate::options::Purpose;
use crate::show::Desktop;
use crate::world::tests::assert_sound;
use crate::{Point, World};

const TICK: u64 = 243;

fn wallpaper(seed: u64) -> App {
    let mut choices = given(World::builder().seed(seed), "");
    choices.purpose = Purpose::Wallpaper;
    app_with(choices.resolve().unwrap())
}

/// Returns whether a cell is covered.
fn arrange(
    app: &mut App,
    covers: &[[Range<i32>; 2]],
    pointer: Option<(i32, i32)>,
) -> impl Fn(Point) -> bool + use<> {
    let desktop = Desktop { covers: covers.to_vec(), pointer };
    let (covered, _) = desktop.on_board(app.animated().world().board_size(), ROOM.bare);
    app.observe(Outside { desktop: Some(desktop), ..app.outside.clone() });
    move |cell| covered[cell]
}

#[test]
fn snakes_stay_in_sight_beside_the_windows_and_slip_out_from_under_one() {
    for seed in 0..6 {
        let mut app = wallpaper(seed);
        assert_eq!((act_name(&app), app.scene().ground), ("quiet", Ground::None));
        wait(&mut app, 20_000);
        assert_eq!(app.animated().world().snakes().len(), 5);
        let head = app.animated().world().snakes().next().unwrap().head();
        let (x, y) = (32 * head.x as i32, 32 * head.y as i32);
        let is_covered = arrange(
            &mut app,
            &[[x - 200..x + 200, y - 150..y + 150], [900..1500, 400..800], [0..1920, 0..30]],
            None,
        );
        wait(&mut app, 30 * TICK);
        let (mut heads, mut hidden) = (0, 0);
        for _ in 0..3000 {
            wait(&mut app, TICK);
            let world = app.animated().world();
            heads += world.snakes().len();
            hidden += world.snakes().filter(|snake| is_covered(snake.head())).count();
            assert!(world.gem_count() <= 1 && !world.gems().any(&is_covered));
        }
        let stats = app.animated().world().stats();
        assert!(
            100 * hidden < heads && stats.resets <= 6 && stats.gems_eaten > 2,
            "seed {seed}: {hidden} of {heads}, {stats:?}"
        );
        assert_sound(app.animated().world());
    }
}

#[test]
fn their_number_follows_the_free_space() {
    let mut app = wallpaper(1);
    for (covered_width, snakes) in [(0, 5), (1000, 3), (1700, 1), (1920, 0), (0, 5)] {
        let _ = arrange(&mut app, &[[0..covered_width, 0..1080]], None);
        wait(&mut app, 60_000);
        assert_eq!(app.animated().world().snakes().len(), snakes);
    }
}

#[test]
fn one_comes_to_look_at_a_pointer_that_rests() {
    let mut app = wallpaper(1);
    wait(&mut app, 20_000);
    for pointer in [(300, 300), (1500, 800), (900, 200)] {
        let _ = arrange(&mut app, &[], Some(pointer));
        let is_visited = |_: &u32| {
            wait(&mut app, TICK);
            let at = app.animated().pointer.unwrap();
            app.animated().world().snakes().any(|snake| snake.head().distance(at) <= 2)
        };
        assert!((0..120).filter(is_visited).count() > 15);
    }
}
