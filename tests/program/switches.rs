//! The switches, as an ordinary user on whole desktops.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::screen::Screen;
use crate::support::*;

/// The screensaver is given a flat ground of this colour, by which it is known on the screen.
const SAVER: u32 = 0x123456;
const SETTINGS: &str = r##"
[themes.flat]
page = "#123456"
board = "#123456"
checker = "#123456"
dots = "#123456"

[for.screensaver]
theme = "flat"
show = "quiet"

[for.wallpaper]
speed = 300
"##;
/// Longer than the 5 seconds after which the screensaver is due, and the 5 between two of the waiter's looks.
const OVERDUE: u64 = 12_000;

/// A home folder, with the program at a path that has spaces in it.
struct User {
    home: TempDir,
    program: String,
}

impl User {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let program = share_program(home.path(), "black mamba's copy");
        let user = Self { home, program };
        user.write("blackmamba/config.toml", SETTINGS);
        user
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = isolated(program, self.home.path());
        as_ordinary_user(&mut command).env("XDG_RUNTIME_DIR", self.path("run"));
        command
    }

    fn shell(&self, script: &str, arguments: &[&str]) {
        assert!(self.command("sh").args(["-c", script]).args(arguments).status().unwrap().success());
    }

    fn write(&self, name: &str, text: &str) {
        self.shell(r#"mkdir -p "${0%/*}" && printf %s "$1" > "$0""#, &[name, text]);
    }

    fn write_entry(&self, name: &str, keys: &str) {
        self.write(name, &format!("[Desktop Entry]\nType=Application\nName=Test\n{keys}\n"));
    }

    /// The ids of the program's processes that have this among their arguments.
    fn processes(&self, argument: &str) -> Vec<String> {
        let pattern = format!("^{} {argument}", self.program);
        let found = text(Command::new("pgrep").args(["-f", &pattern]).output().unwrap());
        found.lines().map(String::from).collect()
    }

    fn files_of_switches(&self) -> Vec<&str> {
        let files = [
            "autostart/blackmamba-screensaver.desktop",
            "autostart/blackmamba-wallpaper.desktop",
            "applications/blackmamba.desktop",
            "blackmamba/icon.svg",
        ];
        files.into_iter().filter(|name| self.path(name).exists()).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Desktop {
    Xfce,
    Gnome,
    Kwin,
}

/// The Wayland desktops fill a window on the screen, and have its keyboard and mouse.
struct Session<'a> {
    user: &'a User,
    desktop: Desktop,
    /// What the session gives to the programs that it starts.
    variables: String,
    _programs: [Running; 2],
    screen: Screen,
}

impl<'a> Session<'a> {
    fn start(user: &'a User, desktop: Desktop) -> Self {
        let screen = Screen::new();
        user.shell("rm -rf run && mkdir -m 700 run", &[]);
        let address = format!("unix:path={}", user.path("run/bus").display());
        let bus = Running::start(user.command("dbus-daemon").args(["--session", "--address", &address]));
        until("a session bus", || user.path("run/bus").exists());
        let tell = "env > run/draft && mv run/draft run/variables";
        user.write_entry("autostart/variables.desktop", &format!("Exec=sh -c \"{tell}\""));
        // Other tests need XScreenSaver installed, and Xfce would then start it.
        user.write_entry("autostart/xscreensaver.desktop", "Hidden=true");
        let mut command = user.command("sh");
        command.env("DISPLAY", &screen.display).env("DBUS_SESSION_BUS_ADDRESS", &address).arg("-c");
        match desktop {
            Desktop::Xfce => command.arg("XDG_CURRENT_DESKTOP=XFCE exec xfce4-session"),
            Desktop::Gnome => {
                let shell = "Exec=gnome-shell --nested --wayland\nX-GNOME-Autostart-Phase=DisplayServer\nX-GNOME-Autostart-Notify=true";
                user.write_entry("applications/nested.desktop", shell);
                user.write(
                    "gnome-session/sessions/nested.session",
                    "[GNOME Session]\nName=Nested\nRequiredComponents=nested;\n",
                );
                // GNOME needs a system bus, and any will do. The daemons in /etc/xdg need a real one.
                command.env("DBUS_SYSTEM_BUS_ADDRESS", &address).env("XDG_CONFIG_DIRS", user.path("none"));
                command.env("XDG_CURRENT_DESKTOP", "GNOME").env("MUTTER_DEBUG_DUMMY_MODE_SPECS", "1000x600");
                command.arg("exec /usr/libexec/gnome-session-binary --builtin --disable-acceleration-check --session nested")
            }
            Desktop::Kwin => {
                // KWin alone runs no autostart entries. Its copy has none of the capabilities that a container refuses.
                user.write("run/login", "for entry in autostart/*.desktop; do gio launch \"$entry\"; done");
                user.shell("cp \"$(command -v kwin_wayland)\" run/", &[]);
                command.env("XDG_CURRENT_DESKTOP", "KDE").env("KWIN_COMPOSE", "Q");
                command.arg("exec run/kwin_wayland --x11-display $DISPLAY --width 1000 --height 600 --xwayland 'sh run/login'")
            }
        };
        let manager = Running::start(&mut command);
        let started = Instant::now();
        while !user.path("run/variables").exists() {
            assert!(started.elapsed() < Duration::from_secs(90), "the session ran no autostart entry");
            pause(100);
        }
        let variables = fs::read_to_string(user.path("run/variables")).unwrap();
        screen.xdotool("mousemove 500 300");
        Self { user, desktop, variables, _programs: [manager, bus], screen }
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = self.user.command(program);
        command.envs(self.variables.lines().filter_map(|line| line.split_once('=')));
        command.args(arguments.split_whitespace());
        command
    }

    fn says(&self, arguments: &str) -> String {
        let mut command = self.command(&self.user.program, arguments);
        let output = command.stdout(std::process::Stdio::piped()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        text(output)
    }

    fn shows_saver(&self) -> bool {
        self.screen.share_of(SAVER) > 0.85
    }

    #[track_caller]
    fn await_saver(&self) {
        pause(4000);
        until("the screensaver", || self.shows_saver());
    }

    #[track_caller]
    fn wake(&self) {
        // Input in its first half second does not count.
        pause(1500);
        self.screen.xdotool("key x");
        until("the screensaver to leave", || self.user.processes("--screensaver").is_empty());
    }

    #[track_caller]
    fn assert_holds_off(&self, why: &str) {
        self.screen.xdotool("key x");
        until("no screensaver", || self.user.processes("--screensaver").is_empty());
        for _ in 0..OVERDUE / 500 {
            pause(500);
            assert!(self.user.processes("--screensaver").is_empty(), "it started over {why}");
        }
    }

    /// Waits until the desktop's panels and pictures have been drawn.
    fn settle(&self) {
        until("the desktop to be drawn", || {
            let before = self.screen.pixels(crate::screen::ALL);
            pause(1500);
            before == self.screen.pixels(crate::screen::ALL)
        });
    }

    /// By keys alone. Each page opens with its switch, whose first button is Off.
    fn switch_both_in_the_menu(&self, is_on: bool) {
        let mut window = Running::start(&mut self.command(&self.user.program, "--theme flat --ground plain"));
        until("the window", || self.screen.share_of(SAVER) > 0.1);
        pause(1500);
        let button = if is_on { "Right Return" } else { "Return" };
        for (page, entry) in [("m Down Down Down Down", "screensaver"), ("Escape Down", "wallpaper")] {
            self.screen.xdotool(&format!("key --delay 100 {page} Return {button}"));
            let entry = self.user.path(&format!("autostart/blackmamba-{entry}.desktop"));
            until("the autostart entry", || entry.exists() == is_on);
        }
        signal("TERM", window.0.id());
        window.assert_quits();
    }

    /// A film in a window. Under GNOME a player asks the session, as this tool does.
    fn start_player(&self) -> Running {
        let film = "--no-config --geometry=200x100 av://lavfi:color=gray:r=2";
        let player = Running::start(&mut match self.desktop {
            Desktop::Xfce => self.command("mpv", &format!("--vo=x11 {film}")),
            Desktop::Kwin => self.command("mpv", &format!("--vo=wlshm {film}")),
            Desktop::Gnome => self.command("gnome-session-inhibit", "--inhibit idle --inhibit-only"),
        });
        until("the player to hold off blanking", || match self.desktop {
            // KWin tells nobody of Wayland's own inhibitors.
            Desktop::Kwin => self.screen.share_of(0x808080) > 0.01,
            _ => self.says("status").contains("keeping the screen awake"),
        });
        player
    }

    /// The desktop locks by its own count of the idle time, which has to go on through the screensaver's start.
    fn assert_the_lock_comes_on_time(&self) {
        self.screen.xdotool("key x");
        let left = Instant::now();
        let counter = (self.desktop == Desktop::Kwin)
            .then(|| Running::start(self.command("swayidle", "timeout 9").arg("touch run/locked")));
        self.await_saver();
        if counter.is_some() {
            // Had the screensaver's start at 5 seconds counted as input, this would take 14.
            until("the lock", || self.user.path("run/locked").exists());
            let locked = self.user.path("run/locked").metadata().unwrap().modified().unwrap();
            assert!(left.elapsed() - locked.elapsed().unwrap() < Duration::from_secs(13));
            return;
        }
        let away = left.elapsed().as_millis();
        let mut question = match self.desktop {
            Desktop::Xfce => self.command("xprintidle", ""),
            _ => self.command(
                "dbus-send",
                "--print-reply=literal --dest=org.gnome.Mutter.IdleMonitor /org/gnome/Mutter/IdleMonitor/Core \
                org.gnome.Mutter.IdleMonitor.GetIdletime",
            ),
        };
        let answer = text(question.stdout(std::process::Stdio::piped()).output().unwrap());
        let idle: u128 = answer.rsplit(' ').next().unwrap().parse().unwrap();
        assert!(idle + 2000 > away, "{idle} ms idle, {away} ms away");
    }
}

fn switch_on_wait_log_in_again_and_switch_off(desktop: Desktop) {
    let user = User::new();
    let session = Session::start(&user, desktop);
    session.settle();
    // GNOME opens its overview, where a window takes no keys.
    session.screen.xdotool("key Escape sleep 1");
    assert_eq!(session.says("status"), "screensaver: off\nwallpaper: off");
    session.switch_both_in_the_menu(true);
    assert_eq!(session.says("status"), "screensaver: on, after 1 minute\nwallpaper: on");
    session.screen.await_moving_snakes(crate::screen::ALL);

    for _ in 0..2 {
        assert_eq!(session.says("enable screensaver --after 5s"), "screensaver: on, after 5 seconds");
    }
    assert_eq!(user.processes("wait").len(), 1);
    session.await_saver();
    session.wake();
    session.assert_the_lock_comes_on_time();
    signal("KILL", &user.processes("--screensaver")[0]);
    until("the desktop", || !session.shows_saver());
    session.await_saver();
    session.wake();
    let player = session.start_player();
    session.assert_holds_off("a film");
    drop(player);
    session.await_saver();

    drop(session);
    until("all to leave with the session", || user.processes("").is_empty());
    let session = Session::start(&user, desktop);
    session.await_saver();
    session.wake();
    session.says("enable screensaver --after 1m");
    session.screen.await_moving_snakes(crate::screen::ALL);
    session.switch_both_in_the_menu(false);
    assert_eq!((user.processes(""), user.files_of_switches()), (vec![], vec![]));
}

#[test]
fn on_xfce() {
    if have("Xvfb xdotool dbus-daemon pgrep xfce4-session xfwm4 xfdesktop xprintidle mpv") {
        switch_on_wait_log_in_again_and_switch_off(Desktop::Xfce);
    }
}

#[test]
#[ignore = "run by .ci/release"]
fn on_gnome() {
    if have("Xvfb xdotool dbus-daemon dbus-send pgrep gnome-shell gnome-session-inhibit") {
        switch_on_wait_log_in_again_and_switch_off(Desktop::Gnome);
    }
}

#[test]
#[ignore = "run by .ci/release"]
fn on_kwin() {
    if have("Xvfb xdotool dbus-daemon pgrep kwin_wayland gio swayidle mpv") {
        switch_on_wait_log_in_again_and_switch_off(Desktop::Kwin);
    }
}

#[test]
fn on_x11_a_full_screen_window_and_a_locker_hold_it_off() {
    if !have("Xvfb xdotool dbus-daemon pgrep xfce4-session xterm xsecurelock xset") {
        return;
    }
    let user = User::new();
    let session = Session::start(&user, Desktop::Xfce);
    session.settle();
    session.screen.run("xset", "s 60");
    assert_eq!(session.says("enable screensaver"), "screensaver: on, after 30 seconds");
    assert!(
        session.says("enable screensaver --after 90s").contains("blanks the screen first, after 1 minute")
    );
    for (program, arguments, words) in
        [("xterm", "-fullscreen", "fills the screen"), ("xsecurelock", "", "locked")]
    {
        let _program = Running::start(&mut session.command(program, arguments));
        until(words, || session.says("status").contains(words));
        session.says("enable screensaver --after 5s");
        session.assert_holds_off(program);
        session.says("enable screensaver --after 90s");
    }
}

#[test]
fn with_no_desktop_it_writes_valid_entries_and_a_failure_changes_nothing() {
    if !have("desktop-file-validate pgrep") {
        return;
    }
    let user = User::new();
    let run = |arguments: &str| {
        let mut command = user.command(&user.program);
        let piped = std::process::Stdio::piped;
        command.args(arguments.split(' ')).stdout(piped()).stderr(piped()).output().unwrap()
    };
    assert_refused(run("enable screensaver --after 4s"), 2, "from 5s to 24h");
    assert_refused(run("enable wallpaper --after 2m"), 2, "leave out --after");
    user.shell("touch autostart", &[]);
    assert_refused(run("enable wallpaper"), 1, "autostart");
    assert_eq!(user.files_of_switches(), [""; 0]);
    user.shell("rm autostart", &[]);
    for mode in ["screensaver", "wallpaper"] {
        assert!(text(run(&format!("enable {mode}"))).contains("starts at the next login"));
    }
    user.shell("desktop-file-validate autostart/*.desktop applications/*.desktop", &[]);
    run("disable wallpaper");
    assert_eq!(user.files_of_switches().len(), 3);
    run("disable screensaver");
    assert_eq!(user.files_of_switches(), [""; 0]);
}

#[test]
fn where_a_host_starts_screensavers_it_gives_the_line_and_writes_nothing() {
    let user = User::new();
    for (desktop, line) in
        [("sway", "timeout 120 'pgrep -x swaylock || \""), ("Hyprland", "on-timeout = pidof hyprlock || \"")]
    {
        let mut command = isolated(&user.program, user.home.path());
        command
            .args(["enable", "screensaver"])
            .env("WAYLAND_DISPLAY", "none")
            .env("XDG_CURRENT_DESKTOP", desktop);
        let output = command.output().unwrap();
        assert!(
            text(output.clone()).contains(&format!("{line}{}", user.home.path().display())),
            "{output:?}"
        );
        assert_refused(output, 1, "starts the screensaver on this desktop");
    }
    assert_eq!(user.files_of_switches(), [""; 0]);
}
