//! A day's work on whole desktops, with two monitors. After each step, a monitor either shows snakes that move, or
//! has none and costs no frames.

use std::process::{Command, Stdio};

use crate::screen::{Area, Screen};
use crate::support::*;
use crate::wallpaper::{await_rest, maximise, snake_pixels, window_of};

/// Without the panels, the browser's own bars, and the left edge where the icons are.
const MONITORS: [Area; 2] = [(150, 170, 874, 500), (1024, 170, 1024, 500)];

struct Day {
    screen: Screen,
    wallpapers: Vec<Running>,
}

impl Day {
    /// Whether each monitor is to show snakes after this step. Each has a wallpaper of its own, to tell them apart.
    fn expect(&self, step: &str, shows: [bool; 2]) {
        eprintln!("{step}");
        for ((wallpaper, area), shows) in self.wallpapers.iter().zip(MONITORS).zip(shows) {
            if shows {
                self.screen.await_moving_snakes(area);
            } else {
                await_rest(wallpaper);
                until("no snake", || snake_pixels(&self.screen.pixels(area)) == 0);
            }
        }
    }

    fn wmctrl(&self, arguments: &str) {
        self.screen.run("wmctrl", arguments);
    }
}

/// The first of the `session`'s programs is the window manager.
fn work_a_day(session: &[(&str, &str)]) {
    let programs: Vec<_> = session.iter().map(|(program, _)| *program).collect();
    if !have("Xorg xrandr wmctrl xdotool dbus-daemon chromium mpv") || !have(&programs.join(" ")) {
        return;
    }
    let settings = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/two-monitors.conf");
    let log = tempfile::tempdir().unwrap();
    let mut server = Command::new("/usr/lib/xorg/Xorg");
    let screen = Screen::of(server.args(["-config", settings, "-logfile"]).arg(log.path().join("log")));
    screen.run("xrandr", "--addmode DUMMY1 1024x768");
    screen.run(
        "xrandr",
        "--output DUMMY0 --mode 1024x768 --primary --output DUMMY1 --mode 1024x768 --right-of DUMMY0",
    );
    assert!(screen.run("xrandr", "--listmonitors").starts_with("Monitors: 2"));
    let _bus = screen.start_bus();
    let start = |&(program, arguments): &(&str, &str)| {
        let running = screen.start(program, arguments);
        screen.await_compositor();
        running
    };
    let _session: Vec<_> = session.iter().map(start).collect();
    let wallpaper = |monitor| screen.start(PROGRAM, &format!("--wallpaper --speed 200 --monitor {monitor}"));
    let wallpapers = vec![wallpaper(1), wallpaper(2)];
    let day = Day { screen, wallpapers };
    let screen = &day.screen;
    day.wmctrl("-n 2");
    day.expect("a bare desktop", [true, true]);

    screen.xdotool("mousemove 300 300");
    let flags = "--no-sandbox --test-type --no-first-run --disable-gpu --disable-background-networking --window-position=50,50 --window-size=500,400 about:blank";
    let browser = screen.start("chromium", flags);
    let window = window_of(screen, "chromium");
    maximise(screen, &window);
    day.expect("a maximised browser", [false, true]);
    day.wmctrl("-s 1");
    day.expect("an empty workspace", [true, true]);
    day.wmctrl("-s 0");
    day.expect("back at the browser", [false, true]);
    day.wmctrl("-k on");
    day.expect("Show Desktop", [true, true]);
    day.wmctrl("-k off");
    day.expect("the windows again", [false, true]);

    let mut film = screen.command("mpv", "--vo=x11 --fs --screen=1 --fs-screen=1 av://lavfi:color=gray:r=2");
    let film = Running::start(film.stdout(Stdio::null()).stderr(Stdio::null()));
    day.expect("a film on the second monitor", [false, false]);
    screen.xdotool(&format!("windowminimize {window}"));
    day.expect("the browser minimised", [true, false]);
    drop(film);
    day.expect("the end of the film", [true, true]);
    day.wmctrl(&format!("-ia {window}"));
    day.expect("the browser restored", [false, true]);
    drop(browser);
    day.expect("the end of the day", [true, true]);
}

#[test]
#[ignore = "run by .ci/release"]
fn on_xfce() {
    work_a_day(&[("xfwm4", ""), ("xfdesktop", ""), ("xfce4-panel", "")]);
}

#[test]
#[ignore = "run by .ci/release"]
fn on_kwin() {
    work_a_day(&[("kwin_x11", "")]);
}

#[test]
#[ignore = "run by .ci/release"]
fn on_mutter() {
    work_a_day(&[("mutter", "--x11 --sm-disable")]);
}
