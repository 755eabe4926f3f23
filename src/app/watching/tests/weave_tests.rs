//! Carpets and pictures.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::app::tests::{press, wait};
use crate::draw::pixels::{Framebuffer, Painter, PixelSize};
use crate::look::Colour;
use crate::show::BoardFitter;
use crate::show::weaving::picture::Picture;

const SIZE: PixelSize = PixelSize::new(640, 360);

/// A sun over hills, which are dark and dull.
fn sunset_at(x: u32, y: u32) -> [u8; 3] {
    let hill = 230.0 + 40.0 * (x as f32 / 70.0).sin() + 15.0 * (x as f32 / 23.0).cos();
    match (x as f32 - 420.0).hypot(y as f32 - 120.0) {
        _ if y as f32 > hill => [10, 20 + (x / 20) as u8, 15],
        ..60.0 => [150, 140, 90],
        _ => [40 + (y / 3) as u8, 50, 90 - (y / 5) as u8],
    }
}

pub fn sunset() -> Picture {
    let pixels = BoardSize::new(SIZE.width, SIZE.height).cells().map(|at| sunset_at(at.x, at.y));
    let bytes: Vec<_> = pixels.flat_map(|[red, green, blue]| [red, green, blue, 255]).collect();
    Picture::from_rgba(SIZE.width, SIZE.height, &bytes).unwrap()
}

/// A photo with fine features.
fn faces() -> Picture {
    let pixel = |at: Point| {
        if at.x % 7 < 2 && at.y % 9 < 2 { [30, 20, 20, 255] } else { [230, 180, at.x as u8, 255] }
    };
    let bytes: Vec<_> = BoardSize::new(720, 405).cells().flat_map(pixel).collect();
    Picture::from_rgba(720, 405, &bytes).unwrap()
}

fn showing(picture: Picture) -> ShowSettings {
    ShowSettings { pictures: Some(Arc::new(Arc::new(picture))), ..acts("picture") }
}

fn taken(world: &World) -> HashSet<Point> {
    world.snakes().flat_map(|snake| snake.cells_from_tail()).collect()
}

#[test]
fn a_weave_is_whole_in_300_ticks_with_no_reset_and_a_carpets_snakes_mirror_each_other() {
    let strip = Room::of(DisplaySize::new(5120, 1440));
    let preview = Room::of(DisplaySize::new(152, 112));
    for (seed, room) in (0..40).zip([WIDE, UPRIGHT, TERMINAL, strip, preview].into_iter().cycle()) {
        let is_carpet = seed > 0;
        let mut show =
            start(if is_carpet { acts("carpet") } else { showing(sunset()) }, seed, room, Duration::ZERO);
        let board = show.world().board_size();
        let mut whole_at = None;
        for tick in 1..=300 {
            assert!(show.goes_on());
            if tick % 20 == 0
                && taken(show.world()).len() + show.world().snakes().len() == board.area() as usize
            {
                whole_at.get_or_insert(show.now());
            }
            if is_carpet && tick % 60 == 0 {
                let heads: HashSet<_> = show.world().snakes().map(|snake| snake.head()).collect();
                assert!(
                    heads.iter().all(|head| heads.contains(&Point::new(board.columns - 1 - head.x, head.y)))
                );
            }
        }
        let world = show.world();
        assert_sound(world);
        assert_eq!(
            (taken(world).len() + world.snakes().len(), world.stats().resets),
            (board.area() as usize, 0),
            "seed {seed}"
        );
        assert!(whole_at.unwrap() < at(0, 0, 23), "{whole_at:?}");
    }
}

#[test]
fn a_woven_picture_shrinks_to_the_same_thumbnail_as_its_source() {
    let mut app = crate::app::tests::app_with(super::showing(showing(sunset()), 2));
    press(&mut app, "h");
    wait(&mut app, 25_000);
    let mut frame = Framebuffer::default();
    Painter::default().paint_into(&mut frame, &app.scene(), PixelSize::new(1920, 1080));
    let thumbnail = |colour_at: &dyn Fn(u32, u32) -> [u8; 3]| {
        let mut sums = vec![0.0; 32 * 18 * 3];
        for Point { x, y } in BoardSize::new(1920, 1080).cells() {
            for (part, value) in colour_at(x, y).into_iter().enumerate() {
                sums[(y / 60 * 32 + x / 60) as usize * 3 + part] += f64::from(value);
            }
        }
        let mean = sums.iter().sum::<f64>() / sums.len() as f64;
        sums.iter().map(|sum| sum - mean).collect::<Vec<_>>()
    };
    let drawn = thumbnail(&|x, y| Colour(frame.pixels()[(1920 * y + x) as usize]).rgb());
    let source = thumbnail(&|x, y| sunset_at(x / 3, y / 3));
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    let correlation = dot(&drawn, &source) / (dot(&drawn, &drawn) * dot(&source, &source)).sqrt();
    assert!(correlation > 0.9, "{correlation}");
}

#[test]
fn once_it_is_whole_only_heads_and_tails_are_painted_and_a_new_snake_makes_a_ripple() {
    let mut app = crate::app::tests::show("show=carpet");
    let mut painter = Painter::default();
    let mut frame = Framebuffer::default();
    let mut painted_after = |app: &mut crate::app::App, milliseconds| {
        wait(app, milliseconds);
        painter.paint_into(&mut frame, &app.scene(), PixelSize::new(1920, 1080));
        frame.damage.iter().map(|rect| rect.count()).sum::<usize>()
    };
    painted_after(&mut app, 25_000);
    let living = painted_after(&mut app, 33);
    assert!((1..1920 * 1080 / 6).contains(&living), "{living}");
    press(&mut app, " ");
    assert!(
        painted_after(&mut app, 600) > 0 && app.scene().cues.rippled.is_some() && app.scene().toast.is_none()
    );
}

#[test]
fn a_logos_surround_is_left_bare_and_a_new_snake_comes_on_there() {
    for surround in [[255, 255, 255, 255], [0; 4]] {
        let is_in_ring = |at: Point| (20.0..45.0).contains(&(at.x as f32 - 100.0).hypot(at.y as f32 - 50.0));
        let bytes: Vec<_> = BoardSize::new(200, 100)
            .cells()
            .flat_map(|at| if is_in_ring(at) { [9, 9, 9, 255] } else { surround })
            .collect();
        let mut show = start(showing(Picture::from_rgba(200, 100, &bytes).unwrap()), 1, WIDE, Duration::ZERO);
        run_until(&mut show, at(0, 0, 25));
        let BoardSize { columns, rows } = show.world().board_size();
        let cells = taken(show.world());
        let has = |x, y| cells.contains(&Point::new(x, y)) || cells.contains(&Point::new(x + 1, y));
        assert_eq!(
            [has(9, rows / 2), has(columns / 2, rows / 2), has(columns / 2, rows / 6)],
            [false, false, true]
        );
        let snakes = show.world().snakes().len();
        assert!(show.watching.playback.add_snake(None));
        run_until(&mut show, at(0, 0, 26));
        assert_eq!(show.world().snakes().len(), snakes + 1);
    }
}

#[test]
fn cells_are_as_fine_as_the_photo_needs_and_the_display_allows() {
    let rows = |picture, height| {
        let room = Room::of(DisplaySize::new(height * 16 / 9, height));
        start(showing(picture), 1, room, Duration::ZERO).world().board_size().rows
    };
    assert_eq!(
        [rows(sunset(), 2160), rows(faces(), 720), rows(faces(), 1080), rows(faces(), 2160)],
        [90, 120, 136, 240]
    );
}

#[test]
fn a_short_act_keeps_its_time_and_is_whole_for_half_of_it() {
    let mut show = start(ShowSettings { every: at(0, 0, 10), ..showing(sunset()) }, 1, WIDE, Duration::ZERO);
    run_until(&mut show, at(0, 0, 5));
    let world = show.world();
    assert_eq!(taken(world).len() + world.snakes().len(), world.board_size().area() as usize);
    while show.goes_on() {}
    assert_eq!(show.now().as_secs(), 10);
}

#[test]
fn on_any_display_every_act_chooses_cells_that_are_large_enough_for_shaded_snakes() {
    let mut dice = crate::world::tests::dice(1);
    let common = [(1366, 768), (1280, 800), (1280, 720), (1024, 600), (390, 844), (844, 390), (320, 240)];
    let odd: Vec<_> = (0..40).map(|_| (dice.between(320, 2600), dice.between(240, 1500))).collect();
    let photos = [faces(), sunset()].map(|photo| Arc::new(Arc::new(photo)));
    for (seed, (width, height)) in (0..).zip(common.into_iter().chain(odd)) {
        for act in ACTS {
            let pictures = Some(photos[usize::from(seed % 8 == 7)].clone() as _);
            let settings = ShowSettings {
                pictures,
                text: spell("Hello").ok(),
                timer: Some(Timer::Lasting(at(0, 25, 0))),
                ..acts(act.name)
            };
            let fitter = BoardFitter { area: DisplaySize::new(width, height), ..BoardFitter::USUAL };
            let board = act.open(&settings, fitter, seed, &mut ()).unwrap().world.board_size();
            let cell = (width / board.columns).min(height / board.rows);
            assert!(cell >= 6, "{} has {board} cells on {width} x {height}", act.name);
        }
    }
}
