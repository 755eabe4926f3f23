//! The plain simulation as a toy: treats, the pointer, the add key and what the bar offers.

use crate::app::scene::Item;
use crate::app::tests::{app, app_given, press, wait};
use crate::app::{Action, App, Input};
use crate::look::Ground;
use crate::world::tests::assert_sound;
use crate::{Point, World};

fn point_at(app: &mut App, x: u32, y: u32) {
    app.input(Input::Pointer { x: 0, y: 0, over: None, cell: Some(Point::new(x, y)) });
}

fn offer(app: &App) -> Option<String> {
    let label = |item| if let Item::Button(button) = item { Some(button.label) } else { None };
    app.scene()
        .bar?
        .right
        .into_iter()
        .filter_map(label)
        .find(|label| label != "Menu" && label != "Full screen")
}

fn ticks_until(app: &mut App, most: u32, has_happened: impl Fn(&App) -> bool) -> Option<u32> {
    (0..most).find(|_| {
        wait(app, app.animated().timeline.tick().as_millis() as u64);
        has_happened(app)
    })
}

#[test]
fn the_nearest_snakes_race_for_a_treat_under_any_rules_or_brain() {
    for (seed, flags) in
        (0..40).zip(["", "rules=original", "brain=wary", "wrap", "show=wander"].iter().cycle())
    {
        let mut app = app_given(World::builder().seed(seed).gems(0), flags);
        wait(&mut app, 8000);
        let before: Vec<_> = app.animated().world().gems().collect();
        app.input(Input::Press(Some(Action::Watch(crate::app::WatchAction::LayTreat(Point::new(12, 8))))));
        let treat = app.animated().world().gems().find(|gem| !before.contains(gem)).unwrap();
        let eaten = ticks_until(&mut app, 50, |app| {
            assert!(app.animated().racers.len() <= 3);
            app.animated().world().gems().all(|gem| gem != treat)
        });
        ticks_until(&mut app, 2, |_| false);
        assert!(eaten.is_some() && app.animated().racers.is_empty(), "seed {seed} with {flags}");
        assert_sound(app.animated().world());
    }
}

#[test]
fn a_drag_grows_a_giant_and_brings_no_snake_on() {
    let grown = (0..20).filter(|&seed| {
        let mut app = app(World::builder().seed(seed));
        wait(&mut app, 6000);
        app.input(Input::Press(Some(Action::Watch(crate::app::WatchAction::PlaceSnake(Point::new(4, 12))))));
        let up = (4..13).rev().map(|y| (4, y));
        let right = (4..20).map(|x| (x, 4));
        let down = (4..20).map(|y| (20, y));
        let left = (8..20).rev().map(|x| (x, 20));
        for (x, y) in up.chain(right).chain(down).chain(left) {
            point_at(&mut app, x, y);
            wait(&mut app, 100);
        }
        app.input(Input::Release);
        wait(&mut app, 5000);
        assert!(app.scene().title.contains("4 snakes"));
        app.animated().world().snakes().any(|snake| snake.length() >= 28)
    });
    let grown = grown.count();
    assert!(grown >= 15, "{grown} of 20");
}

#[test]
fn pointing_changes_no_world_but_turns_eyes_and_brings_out_a_tongue() {
    let mut pointed = app(World::builder());
    let mut left_alone = app(World::builder());
    for _ in 0..100 {
        let neck = pointed.animated().snakes.first().map_or(Point::new(0, 0), |snake| snake.links[1].at);
        point_at(&mut pointed, neck.x, neck.y);
        wait(&mut pointed, 100);
        wait(&mut left_alone, 100);
    }
    let snake = &pointed.animated().snakes[0];
    assert!(snake.is_tickled && snake.gaze[1] == pointed.animated().pointer);
    assert!(left_alone.animated().snakes.iter().all(|snake| !snake.is_tickled));
    assert_eq!(pointed.animated().world().digest(), left_alone.animated().world().digest());
}

#[test]
fn the_bar_lets_a_queue_in_and_then_enlarges_the_board_and_the_crowd_stays() {
    let mut app = app_given(World::builder(), "size=25");
    assert_eq!(offer(&app), None);
    press(&mut app, &" ".repeat(121));
    wait(&mut app, 20_000);
    assert_eq!(offer(&app).as_deref(), Some("Let them all in"));
    let ticks = app.animated().world().stats().ticks;
    press(&mut app, "e");
    wait(&mut app, 20_000);
    assert!(app.animated().world().stats().ticks > ticks && app.animated().snakes.len() > 20);
    while offer(&app).is_some() {
        assert_eq!(offer(&app).as_deref(), Some("Larger board"));
        let shapes = |app: &App| {
            app.animated().snakes.iter().map(|snake| (snake.id, snake.length)).collect::<Vec<_>>()
        };
        let before = shapes(&app);
        press(&mut app, "e");
        assert_eq!(shapes(&app), before);
        assert_sound(app.animated().world());
    }
    wait(&mut app, 20_000);
    assert!(app.scene().title.contains("125 snakes") && app.animated().snakes.len() > 110);
}

#[test]
fn a_wide_display_is_offered_a_board_that_fills_it() {
    let mut app = app(World::builder());
    assert_eq!((offer(&app).as_deref(), app.animated().world().size()), (Some("Fill the screen"), (25, 25)));
    press(&mut app, "e");
    assert_eq!((offer(&app), app.animated().world().size()), (None, (44, 25)));
}

#[test]
fn each_press_shows_a_marked_snake_at_once_where_there_is_no_queue_to_see() {
    for flags in ["screensaver show=none", "screensaver show=wander", "spawn=anywhere"] {
        let mut app = app_given(World::builder(), flags);
        wait(&mut app, 20_000);
        let before = app.animated().snakes.len();
        press(&mut app, "+++++");
        let added = &app.animated().snakes[before..];
        assert!(added.len() == 5 && added.iter().all(|snake| snake.welcomed.is_some()), "{flags}");
    }
}

#[test]
fn wander_has_only_a_few_snakes() {
    let crowd = |seed| {
        let mut app = app_given(World::builder().seed(seed), "screensaver show=wander");
        wait(&mut app, 25_000);
        app.animated().snakes.len()
    };
    let crowds: Vec<_> = (0..16).map(crowd).collect();
    assert!(crowds.iter().all(|snakes| (3..=12).contains(snakes)), "{crowds:?}");
}

#[test]
fn sand_lies_only_where_snakes_roam_and_the_theme_or_the_flag_has_it() {
    use Ground::{Plain, Sand};
    for (flags, keys, ground) in [
        ("", "", Sand),
        ("theme=desert show=maze", "", Sand),
        ("theme=nord ground=sand show=hunt", "", Sand),
        ("theme=nord", "", Plain),
        ("ground=plain", "", Plain),
        ("ground=sand show=clock", "", Plain),
        ("ground=sand", "\n\n", Plain),
    ] {
        let mut app = app_given(World::builder(), flags);
        press(&mut app, keys);
        assert_eq!(app.scene().ground, ground, "{flags}");
    }
}

#[test]
fn the_first_count_follows_every_press() {
    let mut app = app(World::builder());
    for snakes in 5..40 {
        press(&mut app, " ");
        assert_eq!(app.scene().bar.unwrap().left[1], Item::Count("", snakes.to_string(), "snakes"));
        wait(&mut app, 300);
    }
}

#[test]
fn a_larger_board_still_fills_a_display_that_is_turned() {
    let mut app = app_given(World::builder(), "snakes=60 spawn=anywhere");
    press(&mut app, "e");
    let (columns, rows) = app.animated().world().size();
    assert!(rows == 37 && columns > 60, "{columns} x {rows}");
    let crate::show::DisplaySize { width, height } = app.room().with_bar;
    let turned = crate::app::Room::of(crate::show::DisplaySize::new(height, width));
    app.observe(crate::app::Outside::at_start(turned, Default::default()));
    wait(&mut app, 1000);
    assert_eq!(app.animated().world().size(), (rows, columns));
}
