//! On X11 desktops as they are installed.

use std::fs;
use std::process::Stdio;

use crate::screen::{ALL, Screen};
use crate::support::*;

const NORD: u32 = 0x2e3440;
const WHITE: u32 = 0xffffff;

/// A terminal that writes what is typed into it to a file.
fn typing_window(screen: &Screen) -> Running {
    let mut terminal = screen.command("xterm", "-e sh -c");
    let terminal = Running::start(terminal.arg("stty -icanon; cat > typed").stderr(Stdio::null()));
    until("a terminal", || screen.home.path().join("typed").exists());
    terminal
}

#[test]
fn a_tiling_window_manager_leaves_the_wallpaper_whole_and_beneath_whichever_starts_first() {
    if !have("Xvfb xdotool i3 dwm xterm") {
        return;
    }
    for (manager, is_late) in [("i3", false), ("dwm", false), ("i3", true), ("dwm", true)] {
        let screen = Screen::new();
        // What i3's first start offers to do.
        fs::create_dir(screen.home.path().join("i3")).unwrap();
        fs::copy("/etc/i3/config", screen.home.path().join("i3/config")).unwrap();
        let _early = (!is_late).then(|| screen.start(manager, ""));
        let mut wallpaper = screen.start(PROGRAM, "--wallpaper --ground plain --theme nord --snakes 9");
        screen.await_moving_snakes(ALL);
        let _late = is_late.then(|| screen.start(manager, ""));
        let terminal = typing_window(&screen);
        until(&format!("{manager} to give the terminal the screen"), || screen.share_of(WHITE) > 0.85);
        drop(terminal);
        until("the wallpaper", || screen.share_of(NORD) > 0.8);
        assert!(wallpaper.is_alive());
    }
}

#[test]
fn on_xfce_the_picture_and_the_icons_show_through_and_take_clicks() {
    if !have("Xvfb xdotool xfwm4 xfdesktop dbus-daemon") {
        return;
    }
    let screen = Screen::new();
    let _bus = screen.start_bus();
    fs::create_dir(screen.home.path().join("Desktop")).unwrap();
    let start = |program, arguments| screen.start(program, arguments);
    let _session = ["xfwm4", "xfdesktop"].map(|program| start(program, ""));
    let mut bare = Vec::new();
    until("the desktop to be drawn", || {
        bare = screen.pixels(ALL);
        pause(1500);
        screen.share_of(bare[0]) < 0.999 && screen.pixels(ALL) == bare
    });
    let unchanged = || screen.pixels(ALL).iter().zip(&bare).filter(|(now, before)| now == before).count();
    let wallpaper = start(PROGRAM, "--wallpaper");
    screen.await_moving_snakes(ALL);
    assert!(10 * unchanged() > 9 * bare.len());
    // The first icon, which changes its colour once it is chosen.
    pause(1200);
    screen.xdotool("mousemove 60 45 sleep 0.3 click 1 mousemove 900 500");
    screen.await_moving_snakes(ALL);
    drop(wallpaper);
    pause(1000);
    assert!(unchanged() + 500 < bare.len());
    let _covering = start(PROGRAM, "--wallpaper --ground plain --theme nord");
    until("a wallpaper that was asked to cover them", || screen.share_of(NORD) > 0.8);
}

#[test]
fn with_no_compositor_the_picture_shows_and_follows_and_snakes_go_round_a_window() {
    if !have("Xvfb xdotool openbox feh xterm") {
        return;
    }
    let screen = Screen::new();
    let _manager = screen.manage();
    let set_picture = |grey: u8| {
        fs::write(screen.home.path().join("picture.pgm"), [b"P5 1 1 255 ".as_slice(), &[grey]].concat())
            .unwrap();
        screen.run("feh", "--no-fehbg --bg-scale picture.pgm");
    };
    let is_grey = |pixel: &u32| (pixel >> 16 & 255, pixel >> 8 & 255) == (pixel & 255, pixel & 255);
    set_picture(0x40);
    let _wallpaper = screen.start(PROGRAM, "--wallpaper --speed 300");
    screen.await_moving_snakes(ALL);
    assert!(screen.share_of(0x404040) > 0.9);
    set_picture(0xe0);
    until("shadows on the new picture", || {
        let shadows = screen
            .pixels(ALL)
            .into_iter()
            .filter(is_grey)
            .filter(|pixel| (0xa0..0xd8).contains(&(pixel & 255)));
        screen.share_of(0xe0e0e0) > 0.9 && shadows.count() > 500
    });
    let _window = screen.start("xterm", "-geometry 110x50+0+0");
    until("a window", || screen.share_of(WHITE) > 0.55);
    pause(3000);
    for _ in 0..10 {
        until("snakes beside it", || !screen.pixels((670, 0, 330, 600)).iter().all(is_grey));
        pause(200);
    }
}

#[test]
fn a_new_wallpaper_takes_over_with_no_flash() {
    if !have("Xvfb xdotool openbox xsetroot") {
        return;
    }
    for is_managed in [false, true] {
        let screen = Screen::new();
        let _manager = is_managed.then(|| screen.manage());
        screen.run("xsetroot", "-solid #404040");
        let mut old = screen.start(PROGRAM, "--wallpaper --ground plain --theme nord --snakes 3");
        screen.await_moving_snakes(ALL);
        pause(1000);
        let mut new = screen.start(PROGRAM, "--wallpaper --ground plain --theme paper --snakes 3");
        until("the new one alone", || {
            assert!(screen.share_of(0) < 0.05 && screen.share_of(0x404040) < 0.05);
            screen.share_of(WHITE) > 0.8 && !old.is_alive()
        });
        old.assert_quits();
        pause(1200);
        assert!(new.is_alive());
    }
}

#[test]
fn the_screensaver_covers_a_menu_keeps_the_waking_key_from_a_new_window_and_gives_the_focus_back() {
    if !have("Xvfb xdotool openbox xterm") {
        return;
    }
    let screen = Screen::new();
    let _manager = screen.manage();
    screen.xdotool("mousemove 300 300 click 3");
    until("the menu", || screen.share_of(0) < 0.99);
    let flags = "--screensaver --snakes 0 --gems 0 --theme nord";
    let saver = screen.start(PROGRAM, flags);
    until("the menu to be covered", || screen.share_of(NORD) == 1.0);
    drop(saver);
    screen.xdotool("key Escape");

    let (mut saver, window) = screen.open(flags);
    let _terminal = typing_window(&screen);
    until("the terminal to be taken on", || screen.xdotool("search --onlyvisible --class xterm").len() > 1);
    pause(1000);
    until("the focus", || screen.xdotool("getwindowfocus -f") == window && screen.share_of(NORD) == 1.0);
    screen.xdotool("key z");
    saver.assert_quits();
    screen.xdotool("key k");
    until("the later key alone", || fs::read_to_string(screen.home.path().join("typed")).unwrap() == "k");

    let (_program, own_window) = screen.open("");
    until("the program's own window", || screen.xdotool("getwindowfocus -f") == own_window);
    let mut saver = screen.start(PROGRAM, flags);
    until("the screensaver", || screen.share_of(NORD) == 1.0);
    pause(1000);
    screen.xdotool("key z");
    saver.assert_quits();
    assert_eq!(screen.xdotool("getwindowfocus -f"), own_window);
}

#[test]
fn a_screensaver_that_starts_late_stays_under_the_locker() {
    if !have("Xvfb xdotool xsecurelock xsetroot") {
        return;
    }
    let screen = Screen::new();
    screen.run("xsetroot", "-solid #404040");
    let _locker = Running::start(
        screen.command("xsecurelock", "").env("XSECURELOCK_SAVER", "saver_blank").stderr(Stdio::null()),
    );
    until("the lock", || screen.share_of(0) == 1.0);
    let _saver = screen.start(PROGRAM, "--screensaver --theme paper");
    until("the screensaver", || !screen.xdotool("search --name ^Black.Mamba").is_empty());
    pause(1200);
    assert_eq!(screen.share_of(0), 1.0);
}

#[test]
fn every_mode_leaves_quietly_when_the_server_goes() {
    if !have("Xvfb xdotool") {
        return;
    }
    for flags in ["", "--screensaver", "--wallpaper", "--root"] {
        let screen = Screen::new();
        let mut program =
            Running::start(screen.command(PROGRAM, flags).arg("--snakes=9").stderr(Stdio::piped()));
        screen.await_moving_snakes(ALL);
        signal("TERM", screen.server.0.id());
        program.assert_quits_in_silence();
    }
}

#[test]
fn the_colours_follow_a_schemes_file_and_its_link_unless_it_is_broken() {
    if !have("Xvfb") {
        return;
    }
    let screen = Screen::new();
    let path = |name: &str| screen.home.path().join(name);
    let scheme = |ground| {
        format!(
            "background #{ground}\n{}",
            include_str!("../fixtures/schemes/kitty.conf").replace("background", "_")
        )
    };
    fs::write(path("first"), scheme("102030")).unwrap();
    fs::write(path("second"), scheme("f0e0d0")).unwrap();
    std::os::unix::fs::symlink("first", path("current")).unwrap();
    let _program = screen.start(PROGRAM, "--wallpaper --ground plain --theme ./current --snakes 1 --dim 50");
    // Dimmed to a half.
    until("the first colours", || screen.share_of(0x081018) > 0.9);
    fs::write(path("first"), "background #ffffff\nforeground #ab").unwrap();
    pause(3200);
    assert!(screen.share_of(0x081018) > 0.9);
    fs::write(path("first"), "background #402010").unwrap();
    until("the new colours", || screen.share_of(0x201008) > 0.9);
    fs::remove_file(path("current")).unwrap();
    std::os::unix::fs::symlink("second", path("current")).unwrap();
    until("the other file's colours", || screen.share_of(0x787068) > 0.9);
}

#[test]
fn a_mistake_in_the_settings_is_on_the_screen_for_a_while() {
    if !have("Xvfb") {
        return;
    }
    let screen = Screen::new();
    fs::write(screen.home.path().join("typo.toml"), "snaeks = 3").unwrap();
    let _program = screen.start(PROGRAM, "--root --config typo.toml --snakes 0 --gems 0 --theme nord");
    until("a line", || (0.7..0.98).contains(&screen.share_of(NORD)));
    until("the line to go", || screen.share_of(NORD) == 1.0);
}
