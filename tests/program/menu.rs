//! The menu in a window and in a terminal.

use std::fs;

use crate::screen::Screen;
use crate::support::{assert_refused, have, pause, until};
use crate::terminal::Tmux;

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
    screen.xdotool("key m Down Return q space ctrl+v Return");
    screen.await_title(&window, "(say)");
    screen.xdotool("key m Up Return");
    let kept = "# Mine\r\nevery = 60 # short\r\nsay = \"q año 생일\"\r\n";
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
    screen.xdotool("mousemove 730 573 click 1 sleep 0.3 mousemove 567 242 click 1");
    screen.await_title(&window, "(clock)");
    assert_refused(screen.command(crate::support::PROGRAM, "--monitor 2").output().unwrap(), 1, "1000 x 600");
}

#[test]
fn the_terminal_has_the_same_menu_and_a_broken_file_is_left_alone() {
    let Some(tmux) = Tmux::new() else { return };
    tmux.start("");
    tmux.keys("m Down Down Right Enter");
    tmux.sees("tokyo-night");
    tmux.keys("Right Enter Escape");
    tmux.sees("►Theme…◄");
    let settings = tmux.0.path().join("blackmamba/config.toml");
    assert!(!settings.exists());
    tmux.keys("Down Down Left Enter");
    tmux.sees("Kept theme in");
    assert_eq!(fs::read_to_string(&settings).unwrap(), "theme = \"paper\"\n");
    fs::write(&settings, "theme = ").unwrap();
    tmux.keys("Enter");
    tmux.sees("Not kept");
    assert_eq!(fs::read_to_string(&settings).unwrap(), "theme = ");
    tmux.keys("Up Right Enter");
    tmux.sees("Nobody has scored here yet");
}
