mod habitat_tests;
mod light_tests;

use std::path::PathBuf;
use std::time::Duration;

use super::{Framebuffer, Painter, PixelSize, Rect};
use crate::app::scene::Scene;
use crate::app::tests::{app, game, press, press_any, screensaver, show, wait};
use crate::app::{App, Input};
use crate::display::film::write_png;
use crate::look::{Colour, Theme};
use crate::world::BoardSize;
use crate::world::tests::{assert_sound, dice};
use crate::{Spawn, World};

/// A painter with the picture that its patches add up to.
struct Easel(Painter, Framebuffer);

impl Easel {
    fn paint(&mut self, scene: &Scene<'_>, (width, height): (u32, u32)) {
        self.0.paint_into(&mut self.1, scene, PixelSize { width, height });
    }

    fn canvas(&self) -> &Framebuffer {
        &self.1
    }

    fn damage(&self) -> &[Rect] {
        &self.1.damage
    }
}

fn painter() -> Easel {
    Easel(Painter::default(), Framebuffer::default())
}

fn afresh(app: &App, size: (u32, u32)) -> Easel {
    let mut painter = painter();
    painter.paint(&app.scene(), size);
    painter
}

#[test]
fn a_frame_built_from_its_damage_equals_the_frame_drawn_afresh() {
    for seed in 0..24 {
        let mut dice = dice(seed);
        let side = [1, 4, 12, 25, 90][dice.below(5) as usize];
        let world = World::builder()
            .seed(seed)
            .size(side + dice.below(4), side)
            .length(side.min(5))
            .snakes(8)
            .wrap(seed % 2 == 0);
        let world = if seed % 3 == 0 { world.maze().spawn(Spawn::Anywhere) } else { world };
        let mut app = if seed % 8 == 0 { screensaver(world) } else { app(world) };
        let mut painter = painter();
        let mut size = (1, 1);
        for frame in 0..150 {
            if frame % 50 == 3 {
                size = (1 + dice.below(500), 1 + dice.below(400));
            }
            if dice.below(6) == 0 {
                press_any(&mut app, &mut dice);
            }
            wait(&mut app, dice.below(90).into());
            painter.paint(&app.scene(), size);
            assert!(
                painter.canvas().pixels() == afresh(&app, size).canvas().pixels(),
                "frame {frame} of seed {seed}"
            );
        }
    }
}

#[test]
fn a_paused_frame_changes_nothing_and_a_moving_one_little() {
    let mut app = app(World::builder().snakes(10));
    wait(&mut app, 20_000);
    let mut painter = afresh(&app, (800, 800));
    let mut painted = |app: &mut App| {
        wait(app, 16);
        painter.paint(&app.scene(), (800, 800));
        painter.damage().iter().map(|rect| rect.width() * rect.height()).sum::<i32>()
    };
    assert!((1..800 * 800 / 8).contains(&painted(&mut app)));
    press(&mut app, "p");
    assert!(painted(&mut app) > 0 && painted(&mut app) == 0);
}

#[test]
fn the_world_is_the_same_at_any_frame_rate_size_and_theme() {
    let settings =
        World::builder().snakes(10).seed(3).brain_named("wander").unwrap().brain_named("hunter").unwrap();
    let mut bare = settings.build().unwrap();
    for _ in 0..100 {
        bare.tick();
    }
    for (frame, size, keys) in [(5, (1, 1), ""), (16, (300, 200), "t"), (1000, (900, 900), "tth")] {
        let mut app = app(settings.clone());
        let mut painter = painter();
        press(&mut app, keys);
        for _ in 0..10_000 / frame {
            wait(&mut app, frame);
            painter.paint(&app.scene(), size);
        }
        assert_eq!(app.animated().world().digest(), bare.digest());
    }
}

#[test]
fn gliding_is_as_fine_after_a_month() {
    let mut app = app(World::builder().snakes(0));
    press(&mut app, &"[".repeat(20));
    app.advance(Duration::from_secs(31 * 24 * 3600));
    press(&mut app, "]]]]]]]] ");
    wait(&mut app, 100);
    let mut painter = afresh(&app, (600, 600));
    for _ in 0..500 {
        wait(&mut app, 2);
        painter.paint(&app.scene(), (600, 600));
        assert!(
            !painter.damage().is_empty()
                || app.animated().timeline.age(app.animated().snakes[0].born.unwrap()) < 0.02
        );
    }
}

#[test]
fn a_plain_screensaver_has_nothing_on_it_but_what_moves() {
    let painter = afresh(&show("screensaver snakes=0 gems=0 ground=plain"), (565, 317));
    assert!(painter.canvas().pixels().iter().all(|&pixel| pixel == Colour::BLACK.0));
}

#[test]
fn no_pixel_of_a_screensavers_sand_stands_still_for_three_minutes() {
    let mut app = show("screensaver snakes=0 gems=0");
    let first = afresh(&app, (640, 360));
    let mut has_changed = vec![false; 640 * 360];
    for _ in 0..9 {
        wait(&mut app, 20_000);
        let later = afresh(&app, (640, 360));
        for (has_changed, (old, new)) in
            has_changed.iter_mut().zip(first.canvas().pixels().iter().zip(later.canvas().pixels()))
        {
            *has_changed |= old != new;
        }
    }
    assert_eq!(has_changed.iter().filter(|&&has_changed| !has_changed).count(), 0);
}

#[test]
fn a_track_stays_behind_a_snake_until_the_wind_has_wiped_it_out() {
    let mut crossed = show("screensaver snakes=1 gems=0 theme=desert");
    let mut untouched = show("screensaver snakes=0 gems=0 theme=desert");
    wait(&mut crossed, 5000);
    wait(&mut untouched, 5000);
    crossed.input(Input::Do(crate::app::Action::Watch(crate::app::WatchAction::RemoveSnake)));
    let mut differing_after = |milliseconds| {
        let [crossed, untouched] = [&mut crossed, &mut untouched].map(|app| {
            wait(app, milliseconds);
            afresh(app, (880, 500))
        });
        crossed
            .canvas()
            .pixels()
            .iter()
            .zip(untouched.canvas().pixels())
            .filter(|(one, other)| one != other)
            .count()
    };
    assert!(differing_after(8000) > 30 * 20 * 10);
    assert_eq!(differing_after(60_000), 0);
}

#[test]
fn each_of_the_three_moments_looks_like_its_reference() {
    let mut app = show("size=13 snakes=2 seed=3 no-hud");
    let mut watch_until = |name, has_come: fn(&crate::app::AnimatedWorld) -> bool, later, keys| {
        while !has_come(app.animated()) {
            wait(&mut app, 100);
        }
        press(&mut app, keys);
        wait(&mut app, later);
        assert_looks_like(name, &app);
    };
    watch_until(
        "meal",
        |world| world.snakes.iter().flat_map(|snake| &snake.meals).any(|meal| meal.age == 6),
        0,
        "",
    );
    watch_until("dive", |world| !world.dives.is_empty(), 560, "");
    watch_until("coming-on", |world| world.dives.is_empty(), 250, " ");
}

#[test]
fn a_fitted_board_has_25_cells_along_the_shorter_side() {
    let settings = crate::app::tests::given(World::builder(), "screensaver show=none").resolve().unwrap();
    for (width, height, columns, rows) in [(1920, 1080, 44, 25), (1080, 1920, 25, 44), (1, 1, 25, 25)] {
        assert_eq!(super::room(PixelSize { width, height }).board(&settings), BoardSize { columns, rows });
    }
}

/// With `BLESS=1` it writes the reference instead. Look at it before committing it.
#[track_caller]
fn assert_looks_like(name: &str, app: &App) {
    let painter = afresh(app, (420, 450));
    let path = PathBuf::from(format!("tests/images/{name}.png"));
    if std::env::var_os("BLESS").is_some() {
        write_png(std::fs::File::create(&path).unwrap(), painter.canvas()).unwrap();
    }
    let mut reference = vec![0; 420 * 450 * 3];
    png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()))
        .read_info()
        .unwrap()
        .next_frame(&mut reference)
        .unwrap();
    let differs =
        |(&pixel, rgb): (&u32, &[u8])| Colour(pixel).rgb().iter().zip(rgb).any(|(a, b)| a.abs_diff(*b) > 8);
    assert!(
        painter.canvas().pixels().iter().zip(reference.chunks(3)).filter(|&pair| differs(pair)).count() < 30,
        "{name} looks different"
    );
}

#[test]
fn each_theme_looks_like_its_reference() {
    let one_of_each_skin = crate::brain_names().take(4);
    let brains = one_of_each_skin.fold(World::builder(), |world, name| world.brain_named(name).unwrap());
    let mut app = app(brains.size(19, 19).snakes(7).seed(4).maze().wrap(true));
    wait(&mut app, 9040);
    for theme in Theme::built_in() {
        assert_looks_like(&theme.name, &app);
        press(&mut app, "t");
        wait(&mut app, 1700);
    }
}

#[test]
fn each_screen_looks_like_its_reference() {
    let scripts = [
        ("help", None, "?"),
        ("menu", None, "m"),
        ("watch", None, "m\n"),
        ("snakes", None, "ms\n"),
        ("games", None, "\n"),
        ("start", Some(1), ""),
        ("countdown", Some(1), "\n"),
    ];
    for (name, place, keys) in
        scripts.into_iter().chain([("paused", Some(0), "\n "), ("nickname", Some(3), "Zoë 뱀")])
    {
        let mut app = place.map_or_else(|| app(World::builder()), game);
        wait(&mut app, 2000);
        press(&mut app, keys);
        assert_looks_like(name, &app);
    }
    let mut app = game(1);
    // With an easy board, a few of these straight runs meet a gem, and get a place.
    app.input(Input::Press(Some(crate::app::GameAction::Level(0).into())));
    while !format!("{:?}", app.scene().panel).contains("\"3\"") {
        press(&mut app, "\n");
        for _ in 0..50 {
            wait(&mut app, 100);
        }
    }
    assert_looks_like("ending", &app);
}

#[test]
fn neither_a_pause_nor_an_ending_hides_the_head() {
    for (size, wait_for) in [(600, 640), (320, 520), (1920, 1080)].into_iter().zip([2200, 2600, 9000]) {
        let mut app = game(1);
        press(&mut app, "\n");
        wait(&mut app, wait_for);
        press(&mut app, " ");
        let scene = app.scene();
        let head = scene.animated.world().player().head();
        let area = super::Layout::new(PixelSize::new(size.0, size.1), &scene).surroundings_of(head);
        let [with, without] = [scene.clone(), Scene { panel: None, ..scene }].map(|scene| {
            let mut easel = painter();
            easel.paint(&scene, size);
            easel.1
        });
        assert!(with.pixels() != without.pixels());
        assert!((area.top..area.bottom).all(|y| with.row(area, y) == without.row(area, y)), "{size:?}");
    }
}

/// Ticks with keys, clicks and resizes at random. Calls `check` now and then.
fn soak(ticks: u64, mut check: impl FnMut()) {
    let mut app = app(World::builder());
    let mut painter = painter();
    let mut dice = dice(9);
    let mut cells = crate::draw::cells::TextGrid::default();
    let mut size = (300, 300);
    let mut done = 0;
    while done < ticks {
        match dice.below(40) {
            0 => size = (dice.below(400), dice.below(400)),
            1..=9 => app.input(Input::Press(
                painter.0.button_at(dice.below(size.0) as i32, dice.below(size.1) as i32),
            )),
            10 => app.input(Input::FocusLost),
            _ => press_any(&mut app, &mut dice),
        }
        if dice.below(400) == 0 {
            app = crate::app::tests::app(World::builder().seed(done));
        }
        let before = app.animated().world().stats().ticks;
        let tick = app.animated().timeline.tick();
        let long = dice.below(8) == 0;
        let times = dice.below(4000);
        app.advance(tick * if long { times } else { times / 500 } / 4);
        done += app.animated().world().stats().ticks.saturating_sub(before);
        painter.paint(&app.scene(), size);
        cells.draw(
            &app.scene(),
            crate::draw::cells::TextSize { columns: size.0 / 3, rows: size.1 / 8 },
            long,
        );
        let animated = app.animated();
        assert_sound(animated.world());
        assert_eq!(animated.snakes.len(), animated.world().snakes().len());
        for (shown, snake) in animated.snakes.iter().zip(animated.world().snakes()) {
            // One that is leaving holds its last cell for a little longer than it is shown there.
            let gone = animated.world().extent(snake.id()).map_or(0, |extent| extent.gone);
            let cells =
                shown.links.iter().map(|link| link.at).skip(gone as usize).take(snake.length() as usize);
            assert!(gone >= shown.length || cells.eq(snake.body()));
        }
        if animated.world().waiting().len() > 20 {
            press(&mut app, &"-".repeat(20));
        }
        check();
    }
}

#[test]
fn a_short_soak_breaks_nothing() {
    soak(30_000, || ());
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "takes minutes: cargo test --release --lib -- --ignored"]
fn ten_million_ticks_leave_memory_flat() {
    let pages = resident_pages;
    let mut rounds = 0;
    let mut early = 0;
    soak(10_000_000, || {
        rounds += 1;
        early = if rounds == 20_000 { pages() } else { early };
    });
    println!("{rounds} inputs; {early} pages early on, {} at the end", pages());
    assert!(pages() < early + 512);
}

#[test]
fn no_change_of_act_cuts_or_flashes_and_each_frame_equals_the_one_drawn_afresh() {
    let mut app = show("show=all every=10 say=Hi theme=night,paper,candy");
    let mut painter = painter();
    let size = (640, 360);
    press(&mut app, "h");
    let mut before = None;
    for frame in 0..2200 {
        wait(&mut app, 40);
        painter.paint(&app.scene(), size);
        let pixels = painter.canvas().pixels();
        assert!(frame % 7 > 0 || pixels == afresh(&app, size).canvas().pixels(), "frame {frame}");
        let lightness =
            pixels.iter().map(|&pixel| Colour(pixel).lightness()).sum::<f32>() / pixels.len() as f32;
        let change = lightness - before.replace(lightness).unwrap_or(lightness);
        let leaving: Vec<_> = app.scene().leaving.iter().map(|scene| scene.animated.snakes.len()).collect();
        assert!(change.abs() < 0.07, "frame {frame}: to {lightness} by {change}, with {leaving:?} leaving");
    }
}

#[test]
fn a_board_uses_all_the_room_that_its_shape_allows_and_keeps_its_frame() {
    let layout = |app: &App, (width, height)| super::Layout::new(PixelSize { width, height }, &app.scene());
    assert_eq!(
        layout(&screensaver(World::builder().size(400, 225)), (1920, 1080)).board,
        Rect::new(0, 0, 1920, 1080)
    );
    let mut app = app(World::builder().size(44, 25));
    press(&mut app, "h");
    let board = layout(&app, (1920, 1080)).board;
    assert!((8..30).contains(&board.top) && board.bottom <= 1072, "{board:?}");
}

#[test]
fn thirty_snakes_differ_in_every_theme_and_mixed_brains_show_in_the_skin() {
    use crate::look::skin::Skin;
    for theme in Theme::built_in() {
        let skins: Vec<_> = (0..30).map(|id| Skin::of(id, id, &theme, &[])).collect();
        assert!(
            skins.iter().all(|skin| skins.iter().filter(|&other| other == skin).count() == 1),
            "{}",
            theme.name
        );
        let brain_makers: Vec<_> = crate::brain::BRAINS.iter().map(|kind| kind.maker()).collect();
        assert!((0..30).all(|id| Skin::of(id, id, &theme, &brain_makers).kind
            == brain_makers[id as usize % brain_makers.len()].skin));
        assert!(brain_makers.iter().all(|maker| crate::look::skin::SKIN_NAMES.contains(&maker.skin)));
    }
}

#[test]
fn the_portable_shaders_paint_what_this_processors_paint() {
    use super::raster::canvas::Target;
    let mut app = app(World::builder().snakes(10).maze());
    let mut marks = super::marks::mark::Marks::default();
    press(&mut app, "t");
    wait(&mut app, 9030);
    let scene = app.scene();
    super::board::BoardArt::default().draw(
        &mut marks,
        &scene,
        &super::Layout::new(PixelSize::new(900, 900), &scene),
    );
    let [mut native, mut portable] = [(); 2].map(|()| Framebuffer::default());
    for picture in [&mut native, &mut portable] {
        picture.start_frame(PixelSize::new(900, 900));
    }
    for mark in &marks.list {
        mark.paint(&mut native.patch(mark.bounds), mark.bounds, &mut Default::default());
        mark.paint_with::<super::raster::simd::Portable>(
            &mut portable.patch(mark.bounds),
            mark.bounds,
            &mut Default::default(),
        );
    }
    assert!(marks.list.len() > 100 && native.pixels() == portable.pixels());
}

#[test]
fn a_crash_and_the_clock_each_looks_like_its_reference() {
    let mut app = game(0);
    press(&mut app, "\n");
    while app.scene().cues.crashed.is_none() {
        wait(&mut app, 50);
    }
    wait(&mut app, 400);
    assert_looks_like("crash", &app);
    let mut app = show("show=clock size=24x25");
    crate::app::tests::set_time(&mut app, 20 * 60 + 48);
    wait(&mut app, 20_000);
    assert_looks_like("clock", &app);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "takes minutes: cargo test --release --lib -- --ignored"]
fn a_week_of_the_show_with_a_folder_of_photos_leaves_memory_flat() {
    const DAY: usize = 24 * 3600;
    let choices =
        crate::app::tests::given(World::builder(), "show=all say=Back theme=all picture=docs/images");
    let files = std::sync::Arc::new(crate::files::Disk::unhurried());
    let mut app =
        crate::app::tests::app_with(crate::options::Choices { files, ..choices }.resolve().unwrap());
    let mut painter = painter();
    let mut peaks = [0; 7];
    let mut worst = (0, None);
    for second in 0..peaks.len() * DAY {
        wait(&mut app, 1000);
        if second % 47 == 0 {
            painter.paint(&app.scene(), (1920, 1080));
            peaks[second / DAY] = peaks[second / DAY].max(resident_pages());
        }
        // In the first hour, every frame of each change of act.
        let mut dropped = 0;
        for _ in 0..if second < 3600 && !app.scene().leaving.is_empty() { 240 } else { 0 } {
            let start = std::time::Instant::now();
            wait(&mut app, 16);
            painter.paint(&app.scene(), (1920, 1080));
            dropped += start.elapsed().as_millis() / 16;
        }
        worst = worst.max((dropped, app.act().map(|act| act.name)));
    }
    println!("Pages at the peak of each day: {peaks:?}. Most frames dropped in a change of act: {worst:?}");
    assert!(peaks[3..].iter().max().unwrap() < &(peaks[..3].iter().max().unwrap() + 512));
}

#[cfg(target_os = "linux")]
fn resident_pages() -> u32 {
    std::fs::read_to_string("/proc/self/statm").unwrap().split(' ').nth(1).unwrap().parse().unwrap()
}
