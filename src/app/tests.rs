//! The app on scripted input, and helpers for the tests of what draws it.

use std::time::Duration;

use super::watching::tests::read_clock;
use super::*;
use crate::brain::BRAINS;
use crate::options::{Choices, DECLARED, Source};
use crate::show::{DisplaySize, ShowSettings, WallTime};
use crate::{Builder, Direction, World};

pub const ROOM: Room = Room::of(DisplaySize::new(1920, 1080));

/// The choices of a program that was given these flags, which are written as in an address: `show=clock every=10`.
pub fn given(world: Builder, flags: &str) -> Choices {
    let mut choices = Choices::new(world);
    for flag in flags.split_whitespace() {
        let (name, words) = flag.split_once('=').unwrap_or((flag, "true"));
        choices.given.put(
            DECLARED.iter().find(|option| option.name == name).unwrap().id,
            words,
            Source::Given,
        );
    }
    choices
}

pub fn app_with(settings: Settings) -> App {
    App::new(settings, Outside::at_start(ROOM, WallTime::default()), Rc::new(store::Memory::default()))
        .unwrap()
}

pub fn app_given(world: Builder, flags: &str) -> App {
    app_with(given(world, flags).resolve().unwrap())
}

pub fn app(world: Builder) -> App {
    app_given(world, "")
}

pub fn screensaver(world: Builder) -> App {
    let flags =
        format!("screensaver size={}x{} snakes={}", world.size.columns, world.size.rows, world.snakes);
    app_given(world, &flags)
}

pub fn set_time(app: &mut App, minutes: u64) {
    let time = WallTime::default() + Duration::from_secs(60 * minutes);
    app.observe(Outside { time, ..app.outside.clone() });
}

pub fn act_name(app: &App) -> &'static str {
    app.act().map_or("", |act| act.name)
}

/// `\n` is Enter, `\x1b` Escape and `\x08` Backspace.
pub fn key_for(typed: char) -> Input {
    let named = [('\n', Key::Enter), ('\x1b', Key::Escape), ('\x08', Key::Backspace)];
    Input::Key(named.into_iter().find(|key| key.0 == typed).map_or(Key::Char(typed), |key| key.1))
}

pub fn press(app: &mut App, keys: &str) {
    for typed in keys.chars() {
        app.input(key_for(typed));
    }
}

pub fn wait(app: &mut App, milliseconds: u64) {
    app.advance(Duration::from_millis(milliseconds));
}

/// Any key but those that quit.
pub fn press_any(app: &mut App, dice: &mut crate::Dice) {
    let keys: Vec<_> = "0  +-p.[]r?htbwasdwasdem뱀\n\n\n\x08\x1b".chars().collect();
    let key = keys[dice.below(keys.len() as u32) as usize];
    if key != '\x1b' || !app.is_only_watching() {
        press(app, &key.to_string());
    }
}

fn ticks(app: &App) -> u64 {
    app.animated().world().stats().ticks
}

/// At the start screen of the game in row `place`.
pub fn game(place: usize) -> App {
    let mut app = app(World::builder().seed(1));
    press(&mut app, &format!("\n{}\n", "s".repeat(place)));
    app
}

fn classic_under_way() -> App {
    let mut app = game(1);
    press(&mut app, "\n");
    wait(&mut app, 2100);
    app
}

#[test]
fn the_title_counts_all_snakes_and_those_waiting() {
    let mut app = app(World::builder().snakes(1));
    wait(&mut app, 100);
    assert_eq!(app.scene().title, "Black Mamba: 1 snake");
    press(&mut app, " +=-");
    assert_eq!(app.scene().title, "Black Mamba: 3 snakes, 2 waiting");
}

#[test]
fn pause_step_and_speed() {
    let mut app = app(World::builder());
    press(&mut app, ".P");
    wait(&mut app, 1000);
    press(&mut app, "..");
    assert_eq!(ticks(&app), 2);
    press(&mut app, "з]]");
    wait(&mut app, 1000);
    assert_eq!(ticks(&app), 22);
    press(&mut app, &"[".repeat(40));
    assert_eq!(app.animated().timeline.tick(), Duration::from_secs(2));
}

#[test]
fn starting_over_shows_a_seed_that_gives_the_same_world_again() {
    let mut first = app(World::builder().seed(1));
    press(&mut first, "r?");
    let seed = first.animated().world().seed();
    assert!(seed != 1 && seed < 1 << 32 && format!("{:?}", first.scene().panel).contains(&seed.to_string()));
    let mut again = app(World::builder().seed(seed));
    for app in [&mut first, &mut again] {
        wait(app, 5000);
    }
    assert_eq!(first.animated().world().digest(), again.animated().world().digest());
}

#[test]
fn b_goes_round_the_brains_and_their_skins() {
    let mut app = app(World::builder());
    for kind in BRAINS[1..].iter().chain(&BRAINS[..2]) {
        press(&mut app, "b");
        wait(&mut app, 1000);
        assert_eq!(app.scene().toast, Some(format!("Brain: {}", kind.name)));
        assert_eq!(app.animated().world().brain_makers()[0].skin, kind.skin);
    }
}

#[test]
fn a_filled_board_is_celebrated_and_then_starts_over() {
    let mut app = app(World::builder().size(5, 5).length(3).snakes(1).brain_named("perfect").unwrap());
    assert!((0..2000).any(|_| {
        wait(&mut app, 100);
        app.scene().cues.is_celebrating(app.animated().timeline.now())
    }));
    let filled = ticks(&app);
    wait(&mut app, 3000);
    assert_eq!((ticks(&app), app.animated().snakes[0].length), (filled, 24));
    for _ in 0..15 {
        wait(&mut app, 100);
    }
    assert_eq!(app.animated().world().stats().resets, 1);
}

#[test]
fn a_screensaver_wakes_only_for_what_is_meant() {
    let pointer = |x| Input::Pointer { x, y: 0, over: None, cell: None };
    let after_a_second = |inputs: &[Input]| {
        let mut app = screensaver(World::builder());
        for input in [pointer(0), pointer(500), Input::Key(Key::Char('x')), Input::Press(None)] {
            app.input(input);
        }
        wait(&mut app, 1000);
        for &input in inputs.iter() {
            app.input(input);
        }
        (app.is_done(), app.scene().bar.is_some())
    };
    assert_eq!(
        after_a_second(&[pointer(504), pointer(497), Input::FocusLost, Input::Release]),
        (false, false)
    );
    assert_eq!(after_a_second(&[Input::Key(Key::Char('='))]), (false, true));
    for waking in [pointer(540), Input::Press(None), Input::Key(Key::Other), Input::Key(Key::Char(' '))] {
        assert!(after_a_second(&[waking]).0, "{waking:?}");
    }
}

#[test]
fn the_key_that_launched_a_screensaver_may_go_on_repeating() {
    let mut app = screensaver(World::builder());
    wait(&mut app, 660);
    for gap in [40, 40, 300, 40].repeat(10) {
        press(&mut app, "\n");
        wait(&mut app, gap);
    }
    assert!(!app.is_done());
    wait(&mut app, 500);
    press(&mut app, "\n");
    assert!(app.is_done());
}

#[test]
fn a_screensaver_renews_its_maze() {
    let mut app = screensaver(World::builder().maze().seed(1));
    wait(&mut app, 200_000);
    assert_ne!(app.animated().world().seed(), 1);
}

#[test]
fn a_maps_walls_sink_and_rest_in_a_screensaver() {
    let mut app = screensaver(World::builder().with_map("..#..\n.....".parse().unwrap()).length(2));
    for (seconds, walls, is_moving) in
        [(170, 1, false), (9, 1, true), (60, 0, false), (33, 1, true), (9, 1, false)]
    {
        for _ in 0..seconds {
            wait(&mut app, 1000);
        }
        assert_eq!(
            (app.animated().world().wall_count(), app.animated().walls_in_motion().is_some()),
            (walls, is_moving)
        );
    }
}

#[test]
fn the_menu_lies_over_the_running_simulation() {
    let mut app = app(World::builder());
    press(&mut app, "m");
    wait(&mut app, 500);
    assert_eq!((ticks(&app), app.scene().screen), (5, scene::Screen::Menu(Page::Main)));
    press(&mut app, "\x1b");
    assert!(app.scene().panel.is_none() && !app.is_done());
}

#[test]
fn classic_takes_its_level_and_edges_on_the_start_screen() {
    let mut app = game(1);
    press(&mut app, "edd");
    assert_eq!((app.animated().world().size(), app.animated().world().wraps()), ((25, 25), true));
    app.input(Input::Press(Some(GameAction::Level(0).into())));
    assert_eq!(app.animated().world().size(), (9, 9));
}

#[test]
fn a_pause_ignores_steering_and_ends_in_a_countdown_that_does_not() {
    for pause in [Input::Key(Key::Char(' ')), Input::FocusLost, Input::Press(Some(GameAction::Pause.into()))]
    {
        let mut app = classic_under_way();
        app.input(pause);
        let before = ticks(&app);
        wait(&mut app, 5000);
        press(&mut app, "d a");
        for digit in [3, 2, 1] {
            assert_eq!((app.scene().countdown, ticks(&app)), (Some(digit), before));
            wait(&mut app, 700);
        }
        wait(&mut app, 130);
        assert_eq!((ticks(&app), app.animated().world().player().heading()), (before + 1, Direction::Left));
    }
}

#[test]
fn a_turn_is_shown_within_a_tick() {
    for turn in [
        Input::Key(Key::Char('A')),
        Input::Key(Key::Arrow(Direction::Left)),
        Input::Press(Some(GameAction::Steer(Direction::Left).into())),
    ] {
        let mut app = classic_under_way();
        app.input(turn);
        wait(&mut app, 130);
        assert_eq!(app.animated().snakes[0].links[0].entered, Direction::Left);
    }
}

#[test]
fn ranked_asks_for_a_name_in_which_no_letter_is_a_shortcut() {
    let mut app = game(3);
    press(&mut app, "\n \nqtmwe 뱀x\x08\n");
    wait(&mut app, 5000);
    assert_eq!(
        (app.scores.name.as_str(), app.watching.themes.place(), app.is_done(), ticks(&app)),
        ("qtmwe 뱀", 0, false, 0)
    );
    press(&mut app, "a");
    wait(&mut app, 5000);
    assert!(format!("{:?}", app.scene().panel).contains("You ran into the wall"));
    press(&mut app, "\n");
    assert_eq!((ticks(&app), app.scene().panel), (0, None));
}

#[test]
fn leaving_endless_counts_its_score_once_if_anything_was_eaten() {
    for (leave, eats) in
        [(Input::Key(Key::Escape), true), (Input::Do(Action::Quit), true), (Input::Key(Key::Escape), false)]
    {
        let mut app = game(2);
        press(&mut app, "\nh");
        wait(&mut app, 100);
        while eats && app.animated().world().player().length() == 5 {
            let world = app.animated().world();
            let is_in_line = world.gems().any(|gem| gem.x == world.player().head().x);
            press(&mut app, if is_in_line { "k" } else { "" });
            wait(&mut app, 20);
        }
        app.input(leave);
        let ending = app.scene().panel.unwrap().title;
        assert_eq!(
            (&*ending, app.scene().cues.celebrated.is_some()),
            (if eats { "A new best score!" } else { "Until next time" }, eats)
        );
        app.input(Input::Do(Action::Quit));
        assert!(app.scores.ranking.scores.iter().map(|entry| entry.score).eq(eats.then_some(6)));
    }
}

#[test]
fn no_single_letter_ends_a_running_game_and_a_keys_place_steers() {
    for letter in 'a'..='z' {
        let mut app = classic_under_way();
        press(&mut app, &letter.to_string());
        assert!(!app.is_done() && !app.scene().title.contains("over"), "{letter}");
    }
    let mut app = classic_under_way();
    app.input(Input::Key(Key::Placed('q', Direction::Left)));
    wait(&mut app, 130);
    assert_eq!(app.animated().world().player().heading(), Direction::Left);
}

pub fn show(flags: &str) -> App {
    app_given(World::builder().seed(2), flags)
}

#[test]
fn s_goes_to_the_next_act_in_each_of_which_a_snake_shows_at_once() {
    let mut app = app(World::builder());
    let mut seen = Vec::new();
    for _ in 0..12 {
        press(&mut app, "s");
        seen.push(act_name(&app));
        for _ in 0..2 {
            let before = app.animated().snakes.len();
            press(&mut app, " ");
            let rippled = app.scene().cues.rippled.is_some();
            assert!(rippled || app.animated().snakes.len() == before + 1, "{seen:?}");
            wait(&mut app, 1000);
        }
        assert_eq!(seen.last(), Some(&act_name(&app)));
    }
    assert!(seen[0] != "wander" && seen.windows(2).all(|pair| pair[0] != pair[1]), "{seen:?}");
    assert!(ShowSettings::default().names().iter().all(|name| seen.contains(name)), "{seen:?}");
}

#[test]
fn zero_leads_back_to_the_plain_simulation() {
    let mut app = app(World::builder().snakes(5));
    press(&mut app, "s");
    wait(&mut app, 9000);
    press(&mut app, "0");
    wait(&mut app, 12_000);
    let mut plain = World::builder().snakes(5).build().unwrap();
    for _ in 0..120 {
        plain.tick();
    }
    assert_eq!((app.act(), app.animated().world().digest()), (None, plain.digest()));
    assert!(app.scene().leaving.is_empty() && !app.scene().bare);
}

#[test]
fn s_goes_on_from_a_single_act_to_the_next_that_can_play_and_stays_there() {
    let mut app = show("show=clock");
    press(&mut app, "s");
    wait(&mut app, 121_000);
    assert_eq!(act_name(&app), "quiet");
}

#[test]
fn three_quick_presses_of_s_go_three_acts_on() {
    let mut app = show("show=maze,hunt,fill,swarm,clock");
    press(&mut app, "sss");
    wait(&mut app, 5000);
    assert_eq!(act_name(&app), "swarm");
}

#[test]
fn r_straight_after_s_plays_the_first_act_once() {
    let mut app = show("show=wander,swarm every=10");
    press(&mut app, "0sr");
    for expected in ["wander", "swarm", "wander"] {
        wait(&mut app, 5000);
        assert_eq!(act_name(&app), expected);
        wait(&mut app, 5000);
    }
}

#[test]
fn s_plays_another_act_if_the_listed_one_has_nothing_to_show() {
    let mut choices = given(World::builder(), "snakes=5");
    choices.file.general.put(crate::options::OptionId::Show, "say", Source::File { line: 1 });
    let mut app = app_with(choices.resolve().unwrap());
    press(&mut app, "s");
    wait(&mut app, 9000);
    assert!(app.act().is_some() && !app.animated().snakes.is_empty());
}

#[test]
fn the_theme_changes_with_the_act_and_r_repeats_the_act() {
    let mut app = show("show=maze,hunt,fill theme=night,paper");
    for (key, act, theme, fades) in
        [("s", "hunt", "paper", true), ("r", "hunt", "paper", false), ("s", "fill", "night", true)]
    {
        press(&mut app, key);
        wait(&mut app, 500);
        assert_eq!((app.scene().leaving.len(), app.scene().veil.is_some()), (1, fades));
        wait(&mut app, 8000);
        let scene = app.scene();
        assert_eq!(
            (act_name(&app), &*scene.theme.name, scene.veil, scene.leaving.len()),
            (act, theme, None, 0)
        );
    }
}

#[test]
fn a_clock_that_was_set_keeps_time_through_a_suspend() {
    let mut app = show("show=clock at=09:00");
    set_time(&mut app, 95);
    wait(&mut app, 12_000);
    assert_eq!(read_clock(app.animated().world()), "1035");
}

#[test]
fn one_seed_gives_one_show_at_any_frame_rate() {
    let digest_with = |frame: u64| {
        let mut app = show("show=all every=12");
        for _ in 0..80_000 / frame {
            wait(&mut app, frame);
        }
        (app.act(), app.animated().world().digest())
    };
    assert!([16, 250, 80_000].map(digest_with) == [digest_with(5); 3]);
}

#[test]
fn the_clock_takes_the_time_of_day_as_an_input_even_between_slow_ticks() {
    let mut app = show("show=clock tick=60000");
    for (minutes, expected) in [(754, "1234"), (755, "1235"), (60, "0100")] {
        set_time(&mut app, minutes);
        wait(&mut app, 12_000);
        assert_eq!(read_clock(app.animated().world()), expected);
    }
}

#[test]
fn a_click_skips_the_queue_and_a_right_click_lays_a_gem() {
    let mut app = app(World::builder().snakes(0).gems(0));
    let middle = crate::Point::new(12, 12);
    press(&mut app, "    ");
    app.greet();
    assert!(app.scene().toast.unwrap().contains("Click"));
    for action in [
        Action::Watch(WatchAction::PlaceSnake(middle)),
        Action::Watch(WatchAction::PlaceSnake(middle)),
        Action::Watch(WatchAction::LayTreat(middle)),
    ] {
        app.input(Input::Press(Some(action)));
        app.input(Input::Release);
    }
    let world = app.animated().world();
    assert_eq!(world.snakes().map(|snake| snake.head().distance(middle)).collect::<Vec<_>>(), [0, 1]);
    assert!(world.gems().map(|gem| gem.distance(middle)).eq([1]) && world.waiting().len() == 4);
}

#[test]
fn a_fitted_board_follows_the_windows_shape_but_not_its_size() {
    let resize = |app: &mut App, (width, height)| {
        app.observe(Outside { room: Room::of(DisplaySize { width, height }), ..app.outside.clone() });
    };
    let mut app = app_given(World::builder(), "size=fit");
    for (size, board, is_new) in [((960, 540), (44, 25), false), ((600, 1000), (25, 41), true)] {
        wait(&mut app, 2000);
        resize(&mut app, size);
        for _ in 0..10 {
            wait(&mut app, 100);
        }
        assert_eq!((app.animated().world().size(), ticks(&app) < 10), (board, is_new));
    }
    let mut app = show("show=clock");
    resize(&mut app, (1080, 1920));
    for _ in 0..40 {
        wait(&mut app, 100);
    }
    assert_eq!(app.animated().world().size(), (18, 32));
}

#[test]
fn the_second_click_of_a_double_click_does_not_start_the_game() {
    let mut app = app(World::builder());
    app.input(Input::Press(Some(Action::OpenGame(0))));
    for (after, state) in [(150, "ready"), (400, "playing")] {
        wait(&mut app, after);
        app.input(Input::Press(Some(GameAction::Confirm.into())));
        assert!(app.scene().title.contains(state), "after {after} ms");
    }
}

#[test]
fn the_second_click_of_a_double_click_presses_nothing_on_the_screen_that_the_first_has_opened() {
    let mut app = app(World::builder());
    let mut click = |x, action| {
        app.input(Input::Pointer { x, y: 0, over: None, cell: None });
        app.input(Input::Press(Some(action)));
        wait(&mut app, 150);
        (app.scene().panel.is_some(), app.watching.playback.population())
    };
    assert_eq!(
        [click(0, WatchAction::AddSnake.into()), click(0, WatchAction::AddSnake.into())],
        [(false, 5), (false, 6)]
    );
    assert_eq!([click(90, Action::ToggleMenu), click(92, Action::ToggleMenu)], [(true, 6); 2]);
    assert_eq!(click(150, Action::ToggleMenu), (false, 6));
}

#[test]
fn the_last_key_of_a_countdown_counts() {
    let mut app = game(1);
    press(&mut app, "\na");
    wait(&mut app, 800);
    press(&mut app, "ds");
    wait(&mut app, 1300 + 130);
    assert_eq!(app.animated().world().player().heading(), Direction::Right);
}

#[test]
fn a_game_that_is_chosen_again_has_its_last_level() {
    let mut app = game(1);
    press(&mut app, "a\x1b\n");
    assert_eq!(app.animated().world().size(), (9, 9));
}

#[test]
fn typing_replaces_the_remembered_nickname_and_one_that_is_too_long_is_told() {
    let mut app = app_given(World::builder(), "name=Anna");
    press(&mut app, "\nsss\nBen");
    assert!(format!("{:?}", app.scene().panel).contains("text: \"Ben\""));
    press(&mut app, &"x".repeat(20));
    assert!(format!("{:?}", app.scene().panel).contains("only 16 letters"));
    press(&mut app, "\x1b");
    assert_eq!(app.scores.name, "Anna", "a nickname that was abandoned does not count");
}

#[test]
fn the_bar_holds_what_suits_the_act() {
    let words = |item: scene::Item| match item {
        scene::Item::Button(button) => button.label,
        scene::Item::Count(before, value, after) if before.is_empty() && after.is_empty() => value,
        _ => "#".into(),
    };
    for (flags, expected) in [
        ("snakes=1", "+ Add snake, #, Fill the screen, Full screen, Menu"),
        ("show=carpet,clock", "+ Add snake, Carpet, Next, Full screen, Menu"),
        ("show=clock", "Full screen, Menu"),
        ("timer=5", "Pause, Start again, Full screen, Menu"),
        ("say=Hi", "Save as a card, Full screen, Menu"),
    ] {
        let mut app = show(flags);
        wait(&mut app, 100);
        let bar = app.scene().bar.unwrap();
        assert_eq!(bar.left.into_iter().chain(bar.right).map(words).collect::<Vec<_>>().join(", "), expected);
    }
}
