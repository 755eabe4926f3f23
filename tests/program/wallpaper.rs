//! The wallpaper under compositors, and beside windows that are not the rectangles that they seem. All but the snakes
//! is grey in these tests, so a strong colour is a snake.

use std::fs;

use crate::screen::{ALL, Area, Screen};
use crate::support::*;

pub fn snake_pixels(pixels: &[u32]) -> usize {
    pixels.iter().filter(|&&pixel| is_vivid(pixel)).count()
}

/// The wallpaper has to be one that draws 30 frames a second. Each of those takes a sleep, and a rest takes ten a second.
#[track_caller]
pub fn await_rest(wallpaper: &Running) {
    until("the wallpaper to rest", || wallpaper.sleeps_a_second() < 20);
}

/// Sets stripes of two greys, 4 pixels wide, as the root window's picture. Any blur changes most of its pixels.
pub fn set_stripes(screen: &Screen) {
    let picture = [b"P5 8 1 255 ".as_slice(), &[0xe0; 4], &[0xb0; 4]].concat();
    fs::write(screen.home.path().join("stripes.pgm"), picture).unwrap();
    screen.run("feh", "--no-fehbg --bg-tile stripes.pgm");
}

/// The id of the first window of this class, once it shows.
pub fn window_of(screen: &Screen, class: &str) -> String {
    let mut window = String::new();
    until(class, || {
        let list = screen.run("wmctrl", "-lx").to_lowercase();
        let line = list.lines().find(|line| line.contains(class));
        window = line.and_then(|line| line.split(' ').next()).unwrap_or_default().into();
        !window.is_empty()
    });
    window
}

pub fn maximise(screen: &Screen, window: &str) {
    screen.run("wmctrl", &format!("-ir {window} -b add,maximized_vert,maximized_horz"));
}

/// Returns the session's bus too, which holds xfwm4's settings.
fn start_xfwm4(screen: &Screen) -> [Running; 2] {
    let bus = screen.start_bus();
    let manager = screen.start("xfwm4", "");
    screen.await_compositor();
    until("xfwm4 to allow for shadows", || {
        screen.run("xprop", "-root _NET_SUPPORTED").contains("_GTK_FRAME_EXTENTS")
    });
    [manager, bus]
}

#[test]
fn no_compositor_blackens_blurs_or_shades_the_users_picture() {
    if !have("Xvfb openbox feh xcompmgr picom pcmanfm wmctrl") {
        return;
    }
    let screen = Screen::new();
    let _manager = screen.manage();
    set_stripes(&screen);
    let bare = screen.pixels(ALL);
    assert_unspoilt_by_compositors(&screen, &bare);
    // Over another program's desktop the wallpaper is another type of window.
    let _desktop = screen.start("pcmanfm", "--desktop");
    window_of(&screen, "pcmanfm");
    screen.run("pcmanfm", &format!("--wallpaper-mode tile -w {}/stripes.pgm", screen.home.path().display()));
    until("pcmanfm's picture", || screen.share_of(0xe0e0e0) > 0.45);
    assert_unspoilt_by_compositors(&screen, &bare);
}

fn assert_unspoilt_by_compositors(screen: &Screen, bare: &[u32]) {
    for (compositor, flags) in [
        ("xcompmgr", "-a"),
        ("xcompmgr", "-c"),
        ("picom", "--config /dev/null --backend xrender --blur-background --shadow"),
    ] {
        let compositor = screen.start(compositor, flags);
        screen.await_compositor();
        let _wallpaper = screen.start(PROGRAM, "--wallpaper --speed 300");
        screen.await_moving_snakes(ALL);
        let unchanged = screen.pixels(ALL).iter().zip(bare).filter(|(now, before)| now == before).count();
        assert!(100 * unchanged > 93 * bare.len(), "{flags}: {unchanged}");
        drop(compositor);
        until("the compositor to end", || !screen.has_compositor());
    }
}

#[test]
fn no_snake_is_left_frozen_under_a_translucent_window() {
    if !have("Xvfb xfwm4 dbus-daemon xterm wmctrl xprop") {
        return;
    }
    let screen = Screen::new();
    let _session = start_xfwm4(&screen);
    for flags in ["", "--ground plain --theme paper", "--show wander"] {
        let wallpaper = screen.start(PROGRAM, &format!("--wallpaper --fps 30 {flags}"));
        screen.await_moving_snakes(ALL);
        let terminal = screen.start("xterm", "");
        let window = window_of(&screen, "xterm");
        screen.run(
            "xprop",
            &format!("-id {window} -f _NET_WM_WINDOW_OPACITY 32c -set _NET_WM_WINDOW_OPACITY 0x20000000"),
        );
        screen.await_moving_snakes(ALL);
        maximise(&screen, &window);
        await_rest(&wallpaper);
        assert_eq!(snake_pixels(&screen.pixels((0, 40, 1000, 560))), 0, "{flags}");
        drop(terminal);
        screen.await_moving_snakes(ALL);
    }
}

#[test]
fn snakes_follow_a_gtk_windows_edge_and_not_its_shadows_and_rest_when_it_is_maximised() {
    if !have("Xvfb xfwm4 dbus-daemon zenity wmctrl xprop") {
        return;
    }
    let screen = Screen::new();
    let _session = start_xfwm4(&screen);
    let mut dialog = screen.command("zenity", "--text-info --filename /dev/null --width 700 --height 400");
    let _dialog = Running::start(dialog.env("GTK_CSD", "1").stderr(std::process::Stdio::null()));
    let window = window_of(&screen, "zenity");
    let id = u32::from_str_radix(&window[2..], 16).unwrap();
    let mut shadow = 0;
    until("a shadow", || {
        let extents = screen.run("xprop", &format!("-id {window} _GTK_FRAME_EXTENTS"));
        shadow = extents.split([' ', ',']).nth(2).and_then(|left| left.parse().ok()).unwrap_or(0_u16);
        shadow > 20
    });
    let (x, y, _, height) = screen.area_of(id);
    let wallpaper = screen.start(PROGRAM, "--wallpaper --speed 400 --snakes 9 --gems 0");
    // A snake that only comes out from under the window crosses this strip. One that follows the edge fills it.
    let in_the_shadow: Area = (x + 6, y + 60, shadow - 6, height - 120);
    until("a snake along the edge", || snake_pixels(&screen.pixels(in_the_shadow)) > 500);
    maximise(&screen, &window);
    await_rest(&wallpaper);
}

#[test]
fn over_pcmanfm_snakes_have_no_fringe_and_stay_through_a_click() {
    if !have("Xvfb xdotool openbox feh pcmanfm wmctrl") {
        return;
    }
    let screen = Screen::new();
    let _manager = screen.manage();
    set_stripes(&screen);
    let desktop = screen.start("pcmanfm", "--desktop");
    // The icons are on the left.
    let open: Area = (200, 0, 800, 600);
    until("a black desktop", || screen.pixels(open).iter().all(|&pixel| pixel == 0));
    let _wallpaper = screen.start(PROGRAM, "--wallpaper --snakes 9");
    until("many snakes", || snake_pixels(&screen.pixels(open)) > 3000);
    let is_fringe =
        |pixel: &&u32| **pixel == (**pixel & 255) * 0x010101 && (0x80..0xe0).contains(&(**pixel & 255));
    assert!(screen.pixels(open).iter().filter(is_fringe).count() < 100);
    let mut clicks = screen.start("xdotool", "mousemove 600 300 click --repeat 3 --delay 600 1 sleep 0.3");
    while clicks.is_alive() {
        assert!(snake_pixels(&screen.pixels(open)) > 1000);
        pause(5);
    }
    drop(desktop);
    until("the stripes", || screen.share_of(0xe0e0e0) > 0.4);
    screen.await_moving_snakes(open);
}
