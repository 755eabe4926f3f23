//! Greetings, the clock and the timer, from the command line.

use image::AnimationDecoder;

use crate::headless::{run, shell};
use crate::screen::Screen;
use crate::support::{PROGRAM, assert_refused, have, pause, text, until};

#[test]
fn a_card_opens_on_its_text_loops_without_a_jump_and_is_small_enough_to_send() {
    let home = tempfile::tempdir().unwrap();
    assert!(shell(&home, "$0 record card.gif --seed 1 --say 'Happy birthday Sam'").status.success());
    let bytes = std::fs::read(home.path().join("card.gif")).unwrap();
    assert!(bytes.len() < 3_000_000);
    let frames = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(bytes)).unwrap().into_frames();
    let lit = |frame: image::Frame| {
        frame.buffer().pixels().map(|pixel| pixel.0[..3].iter().any(|&part| part > 60)).collect()
    };
    let frames: Vec<Vec<bool>> = frames.map(|frame| lit(frame.unwrap())).collect();
    let counts: Vec<_> = frames.iter().map(|frame| frame.iter().filter(|&&is_lit| is_lit).count()).collect();
    let apart =
        |one: &[bool], other: &[bool]| one.iter().zip(other).filter(|(one, other)| one != other).count();
    assert!(
        counts[..50].iter().all(|count| count.abs_diff(counts[0]) * 20 < counts[0]) && counts[0] > 9000,
        "it opens on the text: {counts:?}"
    );
    assert!(frames.iter().any(|frame| apart(frame, &frames[0]) > counts[0] / 10), "the snakes move");
    assert!(apart(&frames[frames.len() - 1], &frames[0]) <= 2 * apart(&frames[0], &frames[1]));
}

fn first_frame(bytes: Vec<u8>) -> image::RgbaImage {
    let mut frames = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(bytes)).unwrap().into_frames();
    frames.next().unwrap().unwrap().into_buffer()
}

/// The share of the pixels in these quarters of its height that are such.
fn share(frame: &image::RgbaImage, quarters: std::ops::Range<u32>, is_such: fn([u8; 4]) -> bool) -> f32 {
    let part = frame.enumerate_pixels().filter(|(_, y, _)| quarters.contains(&(4 * y / frame.height())));
    part.clone().filter(|(.., pixel)| is_such(pixel.0)).count() as f32 / part.count() as f32
}

#[test]
fn a_greeting_fills_its_card_and_has_a_red_heart_with_any_seed() {
    let home = tempfile::tempdir().unwrap();
    for seed in 1..4 {
        shell(&home, &format!("$0 record card.gif --seed {seed} --say 'Get well soon, Zoë ❤️'"));
        let bytes = std::fs::read(home.path().join("card.gif")).unwrap();
        assert!(bytes.len() < 3_000_000);
        let frame = first_frame(bytes);
        let heart =
            image::imageops::crop_imm(&frame, frame.width() * 3 / 5, 0, frame.width(), frame.height());
        assert!(
            share(&heart.to_image(), 3..4, |[red, green, blue, _]| red > 120 && red / 2 > green.max(blue))
                > 0.05
        );
        assert!(share(&frame, 0..4, |pixel| pixel[..3] != [0; 3]) > 0.15);
    }
}

#[test]
fn a_gif_opens_on_its_whole_picture_with_any_text_under_it() {
    let home = tempfile::tempdir().unwrap();
    let photo = image::RgbImage::from_fn(160, 100, |x, y| image::Rgb([x as u8 / 4, y as u8 / 2, 240]));
    photo.save(home.path().join("sea.png")).unwrap();
    let is_blue: fn([u8; 4]) -> bool = |[red, _, blue, _]| blue > 60 && blue / 2 > red;
    let [alone, card] = ["", "--say 'Merry Christmas'"].map(|text| {
        assert!(shell(&home, &format!("$0 record g.gif --picture sea.png {text}")).status.success());
        first_frame(std::fs::read(home.path().join("g.gif")).unwrap())
    });
    assert!(share(&alone, 0..4, is_blue) > 0.6 && share(&card, 0..2, is_blue) > 0.6);
    assert!(share(&card, 3..4, |pixel| pixel.iter().all(|&part| part > 130)) > 0.05);
}

#[test]
fn a_timer_keeps_the_display_on_and_can_end_the_program() {
    if !have("Xvfb xdotool xprintidle") {
        return;
    }
    for (flags, stays_on) in [
        ("--timer 5m", true),
        ("--show clock --fullscreen", true),
        ("--show clock", false),
        ("--timer 5m --root", false),
    ] {
        let screen = Screen::new();
        let _program = screen.start(PROGRAM, flags);
        let idle = || screen.run("xprintidle", "").parse::<u64>().unwrap();
        if stays_on {
            until("the idle time to start afresh", || {
                let before = idle();
                pause(300);
                before > 500 && idle() < before
            });
        } else {
            until("a long idle time", || idle() > 3500);
        }
    }
    assert_refused(run("--quit-at-end"), 2, "no timer");
    let screen = Screen::new();
    screen.start(PROGRAM, "--until 2001-01-01 --quit-at-end").assert_quits();
}

#[test]
fn a_timer_that_cannot_be_seen_lets_the_display_sleep() {
    if !have("Xvfb xdotool xprintidle openbox xcompmgr wmctrl xterm") {
        return;
    }
    let screen = Screen::new();
    let _manager = screen.manage();
    // Under a compositor the server takes every window to be visible.
    let _compositor = screen.start("xcompmgr", "");
    let (_program, window) = screen.open("--until 2099-01-01");
    let idle = || screen.run("xprintidle", "").parse::<u64>().unwrap();
    screen.xdotool(&format!("windowminimize {window}"));
    until("a long idle time, while it is minimised", || idle() > 4500);
    screen.xdotool(&format!("windowactivate {window}"));
    until("the idle time to start afresh", || idle() < 2000);
    let _terminal = screen.start("xterm", "-maximized");
    until("a long idle time, while it is covered", || idle() > 4500);
}

#[test]
fn what_is_left_out_or_cannot_be_read_is_said_in_one_line() {
    assert_refused(run("sim --say 'Happy birthday 🦄'"), 0, "🦄");
    assert_refused(run("sim --say 🦄"), 2, "cannot write");
    assert_refused(run("sim --say שלום"), 2, "Hebrew");
    let home = tempfile::tempdir().unwrap();
    assert_refused(shell(&home, "TZ=Europe/Berln $0 record a.png --show clock --ticks 0"), 0, "Europe/Berln");
}

#[test]
fn sim_plays_a_timer_however_its_time_is_written() {
    let digest = |time| {
        let report = text(run(&format!("sim --seed 1 --ticks 300 --json --timer {time}")));
        serde_json::from_str::<serde_json::Value>(&report).unwrap()["digest"].clone()
    };
    assert!(["25", "25:00", "1500s"].map(digest).iter().all(|other| *other == digest("25m")));
    assert_ne!(digest("25m"), digest("1h30m"));
}

#[test]
fn the_clock_follows_gnomes_own_setting_on_gnome_alone() {
    if !have("Xvfb xdotool") {
        return;
    }
    let screen = Screen::new();
    let gsettings = screen.home.path().join("gsettings");
    std::fs::write(&gsettings, "#!/bin/sh\necho \"'12h'\"\n").unwrap();
    screen.run("chmod", "+x gsettings");
    let path = format!("{}:{}", screen.home.path().display(), std::env::var("PATH").unwrap());
    for (desktop, time) in [("ubuntu:GNOME", ": 3:04 "), ("XFCE", ": 15:04 ")] {
        let mut command = screen.command(PROGRAM, "--show clock --at 15:04");
        let (_program, window) =
            screen.open_with(command.env("PATH", &path).env("XDG_CURRENT_DESKTOP", desktop));
        screen.await_title(&window, time);
    }
}

#[test]
fn a_card_with_a_picture_has_the_true_time_in_its_text() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("art.txt"), "###\n# #\n###").unwrap();
    let [live, typed] = ["{time}", "12:34"].map(|text| {
        shell(
            &home,
            &format!("$0 record a.png --seed 1 --pixels 600 --at 12:34 --picture art.txt --say {text}"),
        );
        std::fs::read(home.path().join("a.png")).unwrap()
    });
    assert!(live == typed);
}
