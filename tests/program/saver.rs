//! `--screensaver` and `--wallpaper` on X11.

use std::process::Stdio;

use x11rb::protocol::xproto::{
    ConnectionExt, CreateWindowAux, GrabMode, GrabStatus, InputFocus, WindowClass,
};

use crate::screen::{ALL, Screen};
use crate::support::{PROGRAM, Running, have, pause, signal, until};

/// Once its first half second is over.
fn saver(screen: &Screen, flags: &str) -> (Running, String) {
    let opened = screen.open(&format!("--screensaver {flags}"));
    screen.await_moving_snakes(ALL);
    pause(900);
    opened
}

/// A small one that no window manager touches, on top of all others.
fn other_window(screen: &Screen, side: u16) -> u32 {
    let x = &screen.connection;
    let looks = CreateWindowAux::new().override_redirect(1).background_pixel(0);
    let window = x11rb::connection::Connection::generate_id(x).unwrap();
    x.create_window(0, window, screen.root(), 0, 0, side, side, 0, WindowClass::INPUT_OUTPUT, 0, &looks)
        .unwrap();
    x.map_window(window).unwrap().check().unwrap();
    window
}

#[test]
fn real_input_ends_it_whoever_has_the_focus_or_a_grab() {
    if !have("Xvfb xdotool openbox") {
        return;
    }
    for (thief, waking) in
        [("menu", "key z"), ("menu", "mousemove_relative 60 0"), ("window", "key z"), ("grab", "click 1")]
    {
        let screen = Screen::new();
        let _manager = screen.manage();
        screen.xdotool(if thief == "menu" {
            "mousemove 300 300 click 3 sleep 0.3"
        } else {
            "mousemove 300 300"
        });
        let (mut program, window) = saver(&screen, "--snakes 5");
        let x = &screen.connection;
        let other = other_window(&screen, 9);
        if thief != "menu" {
            x.set_input_focus(InputFocus::NONE, other, 0_u32).unwrap().check().unwrap();
        }
        if thief == "grab" {
            let keys = x.grab_keyboard(false, other, 0_u32, GrabMode::ASYNC, GrabMode::ASYNC).unwrap();
            let mouse = x
                .grab_pointer(
                    false,
                    other,
                    0_u32.into(),
                    GrabMode::ASYNC,
                    GrabMode::ASYNC,
                    0_u32,
                    0_u32,
                    0_u32,
                )
                .unwrap();
            assert_eq!(
                [keys.reply().unwrap().status, mouse.reply().unwrap().status],
                [GrabStatus::SUCCESS; 2]
            );
        }
        screen.xdotool("key shift plus mousemove_relative 2 1");
        screen.await_title(&window, "6 snakes");
        screen.xdotool(waking);
        program.assert_quits();
    }
}

#[test]
fn typing_into_a_locker_above_it_ends_it() {
    if !have("Xvfb xdotool xsecurelock") {
        return;
    }
    let screen = Screen::new();
    let (mut program, _) = saver(&screen, "--show wander");
    let mut locker = Running::start(
        screen.command("xsecurelock", "").env("XSECURELOCK_SAVER", "saver_blank").stderr(Stdio::null()),
    );
    until("the lock", || screen.pixels(ALL).iter().all(|&pixel| pixel == 0));
    assert!(program.is_alive());
    screen.xdotool("key a");
    program.assert_quits();
    assert!(locker.is_alive());
}

#[test]
fn a_second_one_leaves_at_once() {
    if have("Xvfb xdotool") {
        let screen = Screen::new();
        let (mut first, _) = saver(&screen, "--show wander");
        Running::start(&mut screen.command(PROGRAM, "--screensaver")).assert_quits();
        assert!(first.is_alive());
    }
}

#[test]
fn it_follows_the_monitors() {
    if !have("Xvfb xdotool xrandr xsetroot openbox") {
        return;
    }
    for (flags, is_managed) in [
        ("--screensaver", true),
        ("--screensaver", false),
        ("--root", false),
        ("--wallpaper --ground plain", true),
    ] {
        let screen = Screen::new();
        let _manager = is_managed.then(|| screen.manage());
        screen.run("xsetroot", "-solid #404040");
        screen.xdotool("mousemove 900 500");
        screen.run("xrandr", "--setmonitor left 600/160x600/160+0+0 screen");
        let mut program = Running::start(screen.command(PROGRAM, flags).arg("--show=wander"));
        let is_covered = |area| !screen.pixels(area).iter().step_by(4999).any(|&pixel| pixel == 0x404040);
        screen.await_moving_snakes((0, 0, 600, 600));
        screen.run("xrandr", "--setmonitor right 400/100x600/160+600+0 none");
        screen.await_moving_snakes((600, 0, 400, 600));
        until("both monitors to be covered", || is_covered(ALL));
        // A real server also moves the pointer off a monitor that goes, in the same instant.
        signal("STOP", program.0.id());
        screen.run("xrandr", "--delmonitor right");
        screen.xdotool("mousemove 599 100");
        signal("CONT", program.0.id());
        until(&format!("{flags} to leave the right one"), || !is_covered((600, 0, 400, 600)));
        screen.await_moving_snakes((0, 0, 600, 600));
        assert!(program.is_alive());
    }
}

#[test]
fn a_window_managers_rule_for_our_class_applies() {
    if !have("Xvfb xdotool openbox") {
        return;
    }
    let screen = Screen::new();
    let rule = r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><applications><application class="blackmamba">
        <fullscreen>yes</fullscreen></application></applications></openbox_config>"#;
    std::fs::create_dir(screen.home.path().join("openbox")).unwrap();
    std::fs::write(screen.home.path().join("openbox/rc.xml"), rule).unwrap();
    let _manager = screen.manage();
    let (_program, window) = screen.open("");
    until("the rule", || screen.xdotool(&format!("getwindowgeometry {window}")).contains("1000x600"));
}

#[test]
fn a_wallpaper_lies_behind_takes_no_input_and_rests_while_covered() {
    if !have("Xvfb xdotool openbox") {
        return;
    }
    for is_managed in [true, false] {
        let screen = Screen::new();
        let _manager = is_managed.then(|| screen.manage());
        let (_front, window) = screen.open("--snakes 0 --gems 0 --theme paper");
        let mut wallpaper =
            Running::start(&mut screen.command(PROGRAM, "--wallpaper --show wander --fps 100"));
        screen.await_moving_snakes(ALL);
        screen.xdotool("mousemove 990 10 click 1 mousemove 900 500");
        screen.xdotool(&format!("windowfocus {window} key p space"));
        screen.await_title(&window, "1 snake");
        until("the window in front", || {
            screen.pixels(ALL).iter().filter(|&&pixel| pixel == 0xffffff).count() > 100_000
        });
        until("its frames", || wallpaper.sleeps_a_second() > 50);
        other_window(&screen, 1000);
        until("fewer frames", || wallpaper.sleeps_a_second() < 50);
        assert!(wallpaper.is_alive());
    }
}

#[test]
fn a_wallpaper_stays_behind_when_the_window_manager_starts_after_it() {
    if !have("Xvfb xdotool openbox") {
        return;
    }
    let screen = Screen::new();
    let _wallpaper = Running::start(&mut screen.command(PROGRAM, "--wallpaper --show wander"));
    screen.await_moving_snakes(ALL);
    let _manager = screen.manage();
    let _front = screen.open("--theme paper");
    until("the window in front", || {
        screen.pixels(ALL).iter().filter(|&&pixel| pixel == 0xffffff).count() > 100_000
    });
}
