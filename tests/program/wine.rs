//! The Windows program and screensaver, under Wine. One test has them all, since setting Wine up is slow.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::screen::{ALL, Screen};
use crate::support::{Running, assert_refused, await_change, built, have, pause, text, until};

struct Wine {
    screen: Screen,
    program: PathBuf,
}

impl Wine {
    fn tool(&self, name: &str, arguments: &str) -> Command {
        let mut command = self.screen.command(name, arguments);
        command.env("WINEPREFIX", self.screen.home.path().join("wine")).env("WINEDEBUG", "-all");
        // Debian's Wine fails one start in thousands, when the heap, placed at random, covers an address that it
        // needs. With this, malloc maps every block, and there is no such heap.
        command.env("MALLOC_MMAP_THRESHOLD_", "0");
        command
    }

    fn command(&self, ending: &str, arguments: &str) -> Command {
        let mut command = self.tool("wine", "");
        command.arg(self.program.with_extension(ending)).args(arguments.split_whitespace());
        command
    }

    fn user_file(&self, name: &str) -> PathBuf {
        let users = std::fs::read_dir(self.screen.home.path().join("wine/drive_c/users")).unwrap();
        let user = users.map(|user| user.unwrap().path()).find(|user| !user.ends_with("Public")).unwrap();
        user.join("AppData/Roaming/blackmamba").join(name)
    }

    fn the_window_fits_and_loses_no_click(&self) {
        let screen = &self.screen;
        let (mut program, window) = self.screen.open_with(&mut self.command("exe", "--seed 1"));
        screen.await_moving_snakes(ALL);
        assert!(screen.xdotool(&format!("getwindowgeometry {window}")).contains("x480"));
        // Each click is instant. Openbox itself loses some that follow each other with no gap.
        screen.xdotool(&format!(
            "key p mousemove --window {window} 70 458 sleep 0.2 click --repeat 5 --delay 200 1"
        ));
        screen.await_title(&window, "9 snakes");
        screen.xdotool("key f");
        until("full screen", || screen.xdotool(&format!("getwindowgeometry {window}")).contains("600x600"));
        screen.xdotool("key q");
        program.assert_quits();
    }

    /// A program that is not aware of the density is told of a smaller screen.
    fn it_keeps_to_real_pixels_at_a_higher_density(&self) {
        let mut setting = self.tool("wine", "reg add");
        setting.arg(r"HKCU\Control Panel\Desktop").args("/v LogPixels /t REG_DWORD /d 144 /f".split(' '));
        let set = setting.output().unwrap();
        assert!(set.status.success(), "{set:?}");
        self.the_screensaver_covers_both_monitors_despite_broken_settings();
        std::fs::remove_file(self.user_file("config.toml")).unwrap();
        let (_program, window) = self.screen.open_with(&mut self.command("exe", ""));
        until("the window's height", || {
            self.screen.xdotool(&format!("getwindowgeometry {window}")).contains("x480")
        });
    }

    fn a_score_is_saved(&self) {
        let (mut program, window) =
            self.screen.open_with(&mut self.command("exe", "play ranked --seed 71 --name Zoë"));
        self.screen.await_title(&window, "ready");
        self.screen.xdotool("key Return w");
        self.screen.await_title(&window, "over, score 10");
        self.screen.xdotool("key q");
        program.assert_quits();
        assert!(text(self.command("exe", "scores").output().unwrap()).contains("1  Zoë  10"));
    }

    fn the_settings_button_opens_the_menu_which_keeps_a_choice(&self) {
        for flags in ["", "/C:1234"] {
            let (mut program, window) = self.screen.open_with(&mut self.command("scr", flags));
            self.screen.await_title(&window, "(");
            self.screen.xdotool("key Down Down Down Down Right Return Up Left Return");
            self.screen.await_title(&window, "(clock)");
            self.screen.xdotool("key q");
            program.assert_quits();
        }
        let settings = std::fs::read_to_string(self.user_file("config.toml")).unwrap();
        assert_eq!(settings, "[for.screensaver]\nshow = \"clock\"\n");
    }

    fn the_switch_makes_a_lasting_copy_the_screensaver_and_brings_the_earlier_one_back(&self) {
        let registry = |verb: &str, more: &str| {
            let mut command = self.tool("wine", &format!("reg {verb}"));
            command
                .arg(r"HKCU\Control Panel\Desktop")
                .args(["/v", "SCRNSAVE.EXE"])
                .args(more.split_whitespace());
            text(command.output().unwrap())
        };
        let says = |arguments| text(self.command("exe", arguments).output().unwrap());
        let copy = self.user_file("").join("../../Local/blackmamba/blackmamba.scr");
        registry("add", "/d earlier.scr /f");
        for _ in 0..2 {
            assert_eq!(says("enable screensaver --after 3m"), "screensaver: on, after 3 minutes");
        }
        assert!(registry("query", "").ends_with(r"Local\blackmamba\blackmamba.scr"));
        let mut preview = self.tool("wine", "");
        assert_refused(preview.arg(&copy).args(["/p", "999999"]).output().unwrap(), 1, "no window 999999");
        assert_eq!(says("disable screensaver"), "screensaver: off");
        assert!(registry("query", "").ends_with("earlier.scr") && !copy.exists());
    }

    fn the_screensaver_covers_both_monitors_despite_broken_settings(&self) {
        std::fs::write(self.user_file("config.toml"), "snaeks = ").unwrap();
        for waking in ["key x", "mousemove 700 300 sleep 0.3 mousemove 900 300"] {
            self.screen.xdotool("mousemove 300 300");
            let mut program = Running::start(self.command("scr", "/S").stderr(Stdio::null()));
            until("no bare desktop", || {
                !self.screen.pixels(ALL).iter().step_by(997).any(|&pixel| pixel == 0x404040)
            });
            for monitor in [(0, 0, 600, 600), (600, 0, 400, 600)] {
                await_change(|| self.screen.pixels(monitor));
            }
            pause(600);
            self.screen.xdotool("key shift plus mousemove 302 301 sleep 0.5");
            assert!(program.is_alive());
            self.screen.xdotool(waking);
            program.assert_quits();
        }
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        let _ = self.tool("wineserver", "-k").output();
    }
}

#[test]
#[ignore = "run by .ci/release"]
fn the_program_and_the_screensaver_keep_their_contracts() {
    let tools = "Xvfb xdotool xrandr xsetroot openbox wine x86_64-w64-mingw32-gcc";
    let Some(program) = built("blackmamba.exe", "build-windows").filter(|_| have(tools)) else { return };
    let wine = Wine { screen: Screen::new(), program };
    wine.screen.run("xrandr", "--setmonitor left 600/160x600/160+0+0 screen");
    wine.screen.run("xrandr", "--setmonitor right 400/100x600/160+600+0 none");
    let _manager = wine.screen.manage();
    wine.screen.run("xsetroot", "-solid #404040");
    let prepared =
        wine.tool(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/wine/prepare"), "").output().unwrap();
    assert!(prepared.status.success(), "{prepared:?}");
    wine.tool("wineserver", "-p").status().unwrap();
    // Wine's own services would otherwise keep a test's pipes open.
    wine.tool("wineboot", "").stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();

    let (digest, flags) =
        include_str!("../fixtures/digests.txt").lines().next().unwrap().split_once(' ').unwrap();
    assert!(text(wine.command("exe", &format!("sim {flags}")).output().unwrap()).contains(digest));
    assert_refused(wine.command("scr", "/p 999999").output().unwrap(), 1, "no window 999999");
    // The field that says whether a program needs a console.
    let subsystem = |ending| {
        let bytes = std::fs::read(wine.program.with_extension(ending)).unwrap();
        bytes[usize::from(bytes[0x3c]) + 92]
    };
    assert_eq!(["exe", "scr"].map(subsystem), [3, 2]);
    wine.the_window_fits_and_loses_no_click();
    wine.a_score_is_saved();
    wine.the_switch_makes_a_lasting_copy_the_screensaver_and_brings_the_earlier_one_back();
    wine.the_settings_button_opens_the_menu_which_keeps_a_choice();
    for ending in ["destroy", "close"] {
        let mut dialog = wine.tool("wine", "c:\\dialog.exe");
        let preview = dialog.arg(wine.program.with_extension("scr")).arg(ending).output().unwrap();
        assert_eq!((preview.status.code(), text(preview)), (Some(0), "152x112 Black Mamba, icon".into()));
    }
    wine.the_screensaver_covers_both_monitors_despite_broken_settings();
    wine.it_keeps_to_real_pixels_at_a_higher_density();
}
