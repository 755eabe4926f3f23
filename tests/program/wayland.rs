//! Under the real sway, which has layer shell, and weston, which has not.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::screen::{ALL, Screen};
use crate::support::*;
use crate::wallpaper::{await_rest, snake_pixels};

const OUTPUTS: [&str; 2] = ["HEADLESS-1", "HEADLESS-2"];

/// With two outputs, or else in a window on an X screen, whose mouse it then has. It has no XWayland.
struct Sway {
    process: Running,
    home: TempDir,
}

fn file_called(folder: &Path, start: &str) -> Option<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with(start)).min()
}

impl Sway {
    fn new(nested_in: Option<&Screen>) -> Option<Self> {
        let home = have("sway swaybg grim wtype weston-terminal").then(|| tempfile::tempdir().unwrap())?;
        fs::set_permissions(home.path(), fs::Permissions::from_mode(0o777)).unwrap();
        // The stock settings, with a colour for the picture that Debian ships apart.
        let stock = fs::read_to_string("/etc/sway/config").unwrap();
        let lines = stock.lines().map(|line| {
            if line.starts_with("output * bg") { "output * bg #3f3f3f solid_color" } else { line }
        });
        let lines: Vec<_> = lines.filter(|line| !line.starts_with("include")).collect();
        let settings = format!("{}\nxwayland disable\noutput * resolution 640x400\n", lines.join("\n"));
        fs::write(home.path().join("sway"), settings).unwrap();
        let mut command = isolated("sway", home.path());
        command.args(["--config", "sway"]).env("WLR_RENDERER", "pixman").env("WLR_LIBINPUT_NO_DEVICES", "1");
        match nested_in {
            Some(screen) => command.env("WLR_BACKENDS", "x11").env("DISPLAY", &screen.display),
            None => command.env("WLR_BACKENDS", "headless").env("WLR_HEADLESS_OUTPUTS", "2"),
        };
        let sway = Self { process: Running::start(as_ordinary_user(&mut command)), home };
        until("sway", || sway.tell("-t get_outputs").contains("\"active\": true"));
        Some(sway)
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = isolated(program, self.home.path());
        let named = |start| file_called(self.home.path(), start).unwrap_or_default();
        command
            .env("WAYLAND_DISPLAY", named("wayland-"))
            .env("SWAYSOCK", named("sway-ipc"))
            .args(arguments.split_whitespace());
        command
    }

    fn tell(&self, words: &str) -> String {
        text(self.command("swaymsg", words).output().unwrap())
    }

    fn start(&self, flags: &str) -> Running {
        Running::start(&mut self.command(PROGRAM, flags))
    }

    fn pixels(&self, output: &str) -> Vec<u32> {
        let picture = self.command("grim", &format!("-t ppm -o {output} -")).output().unwrap().stdout;
        let pixels = picture.splitn(4, |&byte| byte == b'\n').nth(3).unwrap_or_default();
        pixels
            .as_chunks()
            .0
            .iter()
            .map(|&[red, green, blue]| u32::from_be_bytes([0, red, green, blue]))
            .collect()
    }

    #[track_caller]
    fn await_moving_snakes(&self, output: &str) {
        await_moving_snakes(|| self.pixels(output));
    }

    /// The keyboard is there only while it types, so a program first needs the time to find it.
    fn type_keys(&self, keys: &str) {
        assert!(self.command("wtype", &format!("-s 900 {keys} -s 100")).status().unwrap().success());
    }
}

#[test]
fn the_screensaver_covers_every_output_follows_them_and_wakes_only_when_meant() {
    let Some(sway) = Sway::new(None) else { return };
    let mut program = sway.start("--screensaver --show wander");
    for output in OUTPUTS {
        sway.await_moving_snakes(output);
    }
    sway.start("--screensaver").assert_quits();
    for (change, output) in
        [("create_output", "HEADLESS-3"), ("output HEADLESS-1 resolution 500x700 scale 1.5", OUTPUTS[0])]
    {
        sway.tell(change);
        sway.await_moving_snakes(output);
        until("no bare desktop", || {
            sway.pixels(output).iter().filter(|&&pixel| pixel == 0x3f3f3f).count() < 500
        });
    }
    sway.tell("output HEADLESS-2 disable");
    pause(1000);
    sway.type_keys("-k Shift_L +=");
    pause(800);
    sway.await_moving_snakes(OUTPUTS[0]);
    assert!(program.is_alive());
    sway.type_keys("x");
    program.assert_quits();
}

#[test]
fn it_is_sharp_on_a_scaled_output() {
    let Some(sway) = Sway::new(None) else { return };
    sway.tell("output HEADLESS-1 scale 2");
    // Once it has filled this board, the snake stands still for four seconds.
    let flags = "--size 8x5 --length 4 --brain perfect --gems 9 --seed 1 --calm --tick 30";
    let _program = sway.start(&format!("--screensaver {flags}"));
    until("the same picture twice, in the output's own pixels", || {
        let [first, second] = [0, 170].map(|wait| {
            pause(wait);
            sway.pixels(OUTPUTS[0])
        });
        let odd_edges = first.chunks(2).filter(|pair| pair[0] != pair[1]).count();
        first == second && first.len() == 640 * 400 && odd_edges > 30_000
    });
}

#[test]
fn the_mouse_wakes_it_and_the_ordinary_window_needs_no_xwayland() {
    if !have("Xvfb xdotool") {
        return;
    }
    let screen = Screen::new();
    let Some(sway) = Sway::new(Some(&screen)) else { return };
    let window = sway.start("");
    screen.await_moving_snakes(ALL);
    drop(window);
    screen.xdotool("mousemove 200 200");
    let mut program = sway.start("--screensaver --show wander --theme paper");
    until("the screensaver", || screen.pixels((9, 9, 9, 9)).contains(&0xffffff));
    screen.xdotool("sleep 0.8 mousemove 202 201 sleep 0.3");
    // This halves the pointer's place.
    sway.tell("output X11-1 scale 2");
    pause(1500);
    assert!(program.is_alive());
    until("the mouse to wake it", || {
        screen.xdotool("mousemove_relative 30 0 sleep 0.3 mousemove_relative -- -30 0");
        !program.is_alive()
    });
    program.assert_quits();
}

#[test]
fn the_recipe_lets_swayidle_go_on_to_lock_and_starts_no_second_copy() {
    let Some(sway) = have("swayidle pgrep").then(|| Sway::new(None)).flatten() else { return };
    let status = text(sway.command(PROGRAM, "status").output().unwrap());
    let recipe = status.split('\'').nth(1).unwrap();
    // Each copy notes its process id.
    let saver = recipe.replace(
        &format!("{PROGRAM} --screensaver"),
        &format!("sh -c 'echo $$ >> started; exec $0 --screensaver --show wander' {PROGRAM}"),
    );
    let mut idle = sway.command("swayidle", "-w timeout 1");
    let _idle = Running::start(idle.arg(saver).args(["timeout", "2", "echo >> locked"]));
    let lines = |name| {
        fs::read_to_string(sway.home.path().join(name))
            .unwrap_or_default()
            .lines()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    until("the lock", || lines("locked").len() == 1);
    sway.await_moving_snakes(OUTPUTS[0]);
    sway.type_keys("-k Shift_L");
    until("a second round", || lines("locked").len() >= 2 && lines("started").len() >= 2);
    crate::signals::await_end(&lines("started")[1]);
    sway.await_moving_snakes(OUTPUTS[0]);
    sway.type_keys("x");
    crate::signals::await_end(&lines("started")[0]);
}

#[test]
fn the_wallpaper_takes_no_input_and_rests_while_covered() {
    let Some(sway) = Sway::new(None) else { return };
    let mut wallpaper = sway.start("--wallpaper --show wander --fps 30");
    sway.await_moving_snakes(OUTPUTS[0]);
    // A background that comes later does not hide it either.
    sway.tell("output * bg #102030 solid_color");
    pause(800);
    sway.await_moving_snakes(OUTPUTS[0]);
    let mut old = std::mem::replace(&mut wallpaper, sway.start("--wallpaper --snakes 9 --fps 30"));
    old.assert_quits();
    sway.type_keys("x");
    until("its frames", || wallpaper.sleeps_a_second() > 25);
    let window = Running::start(sway.command("weston-terminal", "").stderr(Stdio::null()));
    until("a full-screen window", || {
        sway.tell("[title=.] fullscreen enable global").contains("\"success\": true")
    });
    until("fewer frames", || wallpaper.sleeps_a_second() < 20);
    drop(window);
    sway.await_moving_snakes(OUTPUTS[0]);
    assert!(wallpaper.is_alive());
}

#[test]
fn the_wallpaper_lets_the_background_show_and_rests_under_tiled_windows() {
    let Some(sway) = Sway::new(None) else { return };
    let wallpaper = sway.start("--wallpaper --monitor 1 --fps 30");
    sway.await_moving_snakes(OUTPUTS[0]);
    let pixels = sway.pixels(OUTPUTS[0]);
    assert!(10 * pixels.iter().filter(|&&pixel| pixel == 0x3f3f3f).count() > 8 * pixels.len());
    until("its frames", || wallpaper.sleeps_a_second() > 25);
    let windows = [(); 2].map(|()| Running::start(sway.command("weston-terminal", "").stderr(Stdio::null())));
    until("fewer frames", || wallpaper.sleeps_a_second() < 20);
    drop(windows);
    sway.await_moving_snakes(OUTPUTS[0]);
}

#[test]
fn snakes_go_round_a_window_whatever_the_gaps_and_leave_before_resting_under_a_stack() {
    let Some(sway) = Sway::new(None) else { return };
    sway.tell("gaps left all set 300");
    let terminal = || Running::start(sway.command("weston-terminal", "").stderr(Stdio::null()));
    let await_windows =
        |count| until("the windows", || sway.tell("-t get_tree").matches("\"pid\"").count() == count);
    let _first = terminal();
    await_windows(1);
    sway.tell("opacity 0.1");
    let wallpaper = sway.start("--wallpaper --speed 400");
    // Below the bar and the title bars, which are blue.
    let snakes_in = |columns: std::ops::Range<usize>| -> usize {
        let pixels = sway.pixels(OUTPUTS[0]);
        pixels.chunks(640).skip(150).map(|row| snake_pixels(&row[columns.clone()])).sum()
    };
    until("a snake along the window's edge", || snakes_in(280..300) > 150);
    assert!((0..20).filter(|_| snakes_in(320..630) > 150).count() < 10);
    sway.tell("gaps left all set 0");
    sway.tell("layout stacking");
    let _others = [(); 4].map(|()| terminal());
    await_windows(5);
    sway.tell("[app_id=.] opacity 0.1");
    drop(wallpaper);
    sway.tell("workspace 9");
    let wallpaper = sway.start("--wallpaper --show wander --fps 30 --monitor 1");
    sway.await_moving_snakes(OUTPUTS[0]);
    sway.tell("workspace back_and_forth");
    await_rest(&wallpaper);
    assert_eq!(snakes_in(9..630), 0);
}

#[test]
fn wallpapers_on_two_monitors_that_are_restarted_together_both_take_over() {
    let Some(sway) = Sway::new(None) else { return };
    let start = || [1, 2].map(|monitor| sway.start(&format!("--wallpaper --monitor {monitor}")));
    let mut old = start();
    for output in OUTPUTS {
        sway.await_moving_snakes(output);
    }
    pause(1000);
    let mut new = start();
    old.iter_mut().for_each(Running::assert_quits);
    assert!(new.iter_mut().all(Running::is_alive));
}

#[test]
fn without_layer_shell_the_screensaver_is_a_window_and_the_wallpaper_says_so() {
    if !have("Xvfb Xwayland xdotool weston") {
        return;
    }
    let screen = Screen::new();
    let mut weston = screen
        .command("weston", "--backend=x11-backend.so --use-pixman --socket=way --width=1000 --height=600");
    let _weston = Running::start(weston.stderr(Stdio::null()));
    until("weston", || screen.home.path().join("way").exists());
    let program = |flags| {
        let mut command = screen.command(PROGRAM, flags);
        command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "way");
        command
    };
    assert_refused(program("--wallpaper").output().unwrap(), 1, "no layer shell");
    let saver = Running::start(&mut program("--screensaver --show wander"));
    screen.await_moving_snakes(ALL);
    drop(saver);

    // Where there is XWayland, the window goes through that.
    let mut xwayland = screen.command("Xwayland", "-shm");
    let inner = Screen::of(xwayland.env("WAYLAND_DISPLAY", "way"));
    let (mut saver, window) =
        inner.open_with(program("--screensaver --show wander").env("DISPLAY", &inner.display));
    inner.await_moving_snakes((0, 0, 600, 400));
    inner.await_title(&window, "(");
    assert!(saver.is_alive());
}

#[test]
fn the_screensaver_makes_way_for_swaylock_but_not_for_a_panel() {
    let Some(sway) = have("swaylock swaynag").then(|| Sway::new(None)).flatten() else { return };
    let _keyboard = Running::start(&mut sway.command("wtype", "-s 60000 -k Shift_L"));
    let mut saver = sway.start("--screensaver --snakes 12");
    sway.await_moving_snakes(OUTPUTS[0]);
    let panel = Running::start(&mut sway.command("swaynag", "-m hello"));
    pause(1000);
    drop(panel);
    sway.await_moving_snakes(OUTPUTS[1]);
    assert!(saver.is_alive());
    // Under its own name, the recipe's `pgrep` in another test would find it.
    std::os::unix::fs::symlink("/usr/bin/swaylock", sway.home.path().join("locker")).unwrap();
    let _locker = Running::start(as_ordinary_user(&mut sway.command("./locker", "-c 00aa00")));
    saver.assert_quits();
    until("the lock screen", || OUTPUTS.iter().all(|output| sway.pixels(output)[0] == 0x00aa00));
}

#[test]
fn every_mode_leaves_quietly_when_the_compositor_goes() {
    for flags in ["--screensaver", "--wallpaper"] {
        let Some(sway) = Sway::new(None) else { return };
        let mut program =
            Running::start(sway.command(PROGRAM, flags).arg("--snakes=9").stderr(Stdio::piped()));
        sway.await_moving_snakes(OUTPUTS[0]);
        signal("TERM", sway.process.0.id());
        program.assert_quits_in_silence();
    }
    let Some(screen) = have("Xvfb").then(Screen::new) else { return };
    let Some(sway) = Sway::new(Some(&screen)) else { return };
    let mut window = Running::start(sway.command(PROGRAM, "").stderr(Stdio::null()));
    screen.await_moving_snakes(ALL);
    signal("TERM", sway.process.0.id());
    // minifb has a line of its own for this.
    window.assert_quits();
}
