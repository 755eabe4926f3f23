//! The menu in a window and in a terminal.

use std::fs;
use std::path::Path;

use crate::screen::Screen;
use crate::support::{assert_refused, have, pause, until};
use crate::terminal::Tmux;

#[test]
fn keys_that_were_down_when_the_focus_left_do_not_stay_down() {
    if !have("Xvfb xdotool xclip xterm") {
        return;
    }
    let screen = Screen::new();
    fs::write(screen.home.path().join("copied"), "secret").unwrap();
    let _clipboard = screen.start("xclip", "-quiet -selection clipboard copied");
    until("the clipboard", || !screen.run("xclip", "-o -selection clipboard").is_empty());
    let _terminal = screen.start("xterm", "-geometry 5x1-0-0");
    let other = screen.xdotool("search --sync --onlyvisible --class xterm");
    let (_program, window) = screen.open("");
    screen.xdotool("key m Return Down");
    // Enter opens the form. If it still seemed down, its next press would be dropped as a repeat.
    screen.xdotool(&format!("keydown Return keydown ctrl keydown super windowfocus --sync {other}"));
    screen.xdotool(&format!("keyup Return keyup ctrl keyup super sleep 0.5 windowfocus --sync {window}"));
    screen.xdotool("key l o v e sleep 0.3 key Return");
    screen.await_title(&window, "(say)");
    screen.xdotool("key m Up Return");
    let settings = screen.home.path().join("blackmamba/config.toml");
    until("the settings", || settings.exists());
    let kept = fs::read_to_string(settings).unwrap();
    assert!(kept.contains("\"love\""), "{kept}");
}

#[test]
fn keys_alone_write_a_pasted_message_and_keep_it_through_a_link() {
    if !have("Xvfb xdotool xclip") {
        return;
    }
    let screen = Screen::new();
    let home = screen.home.path();
    fs::create_dir(home.join("blackmamba")).unwrap();
    fs::write(home.join("dotfile"), "# Mine\r\nevery = 60 # short\r\n").unwrap();
    std::os::unix::fs::symlink("../dotfile", home.join("blackmamba/config.toml")).unwrap();
    fs::write(home.join("copied"), "año 생일").unwrap();
    let _clipboard = screen.start("xclip", "-quiet -selection clipboard copied");
    until("the clipboard", || !screen.run("xclip", "-o -selection clipboard").is_empty());
    let (mut program, window) = screen.open("");
    screen.xdotool("key m Return Down Return q space ctrl+v sleep 0.3 key Return");
    screen.await_title(&window, "(say)");
    screen.xdotool("key e");
    until("the card", || {
        image::open(home.join("blackmamba-card-1.png")).is_ok_and(|card| card.width() > 1000)
    });
    screen.xdotool("key m Up Return");
    let kept =
        "# Mine\r\nevery = 60 # short\r\n\r\n[for.window]\r\nshow = \"say\"\r\nsay = \"q año 생일\"\r\n";
    until("the settings", || fs::read_to_string(home.join("dotfile")).unwrap() == kept);
    // Held, it closes the menu and goes no further.
    screen.xdotool("keydown Escape sleep 1.2 keyup Escape");
    pause(200);
    assert!(program.is_alive());
    screen.xdotool("key Escape");
    program.assert_quits();
    let (_again, window) = screen.open("");
    screen.await_title(&window, "(say)");
}

#[test]
fn the_mouse_alone_reaches_the_clock_and_full_screen_starts_by_a_flag() {
    if !have("Xvfb xdotool openbox") {
        return;
    }
    let screen = Screen::new();
    let _manager = screen.manage();
    let (_program, window) = screen.open("--fullscreen");
    until("full screen", || screen.xdotool(&format!("getwindowgeometry {window}")).contains("1000x600"));
    pause(300);
    screen.xdotool("mousemove 730 573 click --repeat 2 --delay 60 1 sleep 0.5 mousemove 500 125 click 1 sleep 0.5 mousemove 670 250 click 1");
    screen.await_title(&window, "(clock)");
    assert_refused(screen.command(crate::support::PROGRAM, "--monitor 2").output().unwrap(), 1, "1000 x 600");
}

#[test]
fn the_terminal_has_the_same_menu_and_a_broken_file_is_left_alone() {
    let Some(tmux) = Tmux::new() else { return };
    tmux.start("");
    tmux.keys("m Down Down Enter Enter");
    tmux.sees("tokyo-night");
    tmux.keys("Right Enter Escape");
    tmux.sees("►paper…");
    let settings = tmux.0.path().join("blackmamba/config.toml");
    assert!(!settings.exists());
    tmux.keys("Up Enter");
    tmux.sees("Kept theme in");
    assert_eq!(fs::read_to_string(&settings).unwrap(), "theme = \"paper\"\n");
    fs::write(&settings, "theme = ").unwrap();
    tmux.keys("Enter");
    tmux.sees("Not kept");
    assert_eq!(fs::read_to_string(&settings).unwrap(), "theme = ");
    tmux.keys("Escape");
    tmux.sees("My screensaver");
    tmux.keys("Down Enter Up Enter");
    tmux.sees("Nobody has scored here yet");
}

/// The keys for three acts, one of them a folder of photos that is found by completion, and a wallpaper that dims at night.
const SET_UP: [&str; 5] = [
    "m Down Down Down Down Enter",
    "Down Down Down Down Right Enter Up Up Up Enter Right Enter",
    "Down Right Enter p i Tab Enter",
    "Escape",
    "Down Enter Up Up Right Enter",
];

fn assert_set_up(home: &Path) {
    let expected = format!(
        "[for.screensaver]\nshow = \"hunt,maze,picture\"\npicture = \"{}/Pictures\"\n\n[for.wallpaper]\nnight = \"22:00-07:00\"\n",
        home.display()
    );
    until(&expected, || {
        fs::read_to_string(home.join("blackmamba/config.toml")).is_ok_and(|kept| kept == expected)
    });
}

fn add_a_photo(home: &Path) {
    fs::create_dir(home.join("Pictures")).unwrap();
    image::RgbImage::from_fn(90, 60, |x, y| image::Rgb([x as u8, y as u8, 200]))
        .save(home.join("Pictures/a.png"))
        .unwrap();
}

#[test]
fn a_screensaver_and_a_wallpaper_are_set_up_in_the_terminal() {
    let Some(tmux) = Tmux::new() else { return };
    add_a_photo(tmux.0.path());
    tmux.start("");
    for (keys, words) in
        SET_UP.into_iter().zip(["After 2 min", "x Maze", "x Photos", "My wallpaper", "How many"])
    {
        tmux.keys(keys);
        tmux.sees(words);
    }
    assert_set_up(tmux.0.path());
}

#[test]
fn a_screensaver_and_a_wallpaper_are_set_up_and_tried_in_the_window() {
    if !have("Xvfb xdotool") {
        return;
    }
    let screen = Screen::new();
    add_a_photo(screen.home.path());
    let _program = screen.open("");
    screen.xdotool(&format!("key {}", SET_UP.join(" ").replace("Enter", "Return")));
    assert_set_up(screen.home.path());
    let has_wallpaper = || !screen.xdotool("search --name ^Wallpaper:").is_empty();
    screen.xdotool("key Down Left Return");
    until("a wallpaper on the desktop", has_wallpaper);
    screen.xdotool("key Escape");
    until("its trial to end", || !has_wallpaper());
    assert!(!screen.home.path().join("autostart").exists());
}

#[test]
fn a_held_space_bar_only_pauses_a_game() {
    if !have("Xvfb xdotool") {
        return;
    }
    let screen = Screen::new();
    let (_program, window) = screen.open("play endless");
    screen.xdotool("key Return Up keydown space");
    screen.await_title(&window, "paused");
    for _ in 0..20 {
        pause(70);
        assert!(screen.xdotool(&format!("getwindowname {window}")).contains("paused"));
    }
}
