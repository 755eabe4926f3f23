//! `watch`, as a library's caller finds it. Each test runs itself again, as that caller.

use std::process::Stdio;

use blackmamba::World;

use crate::screen::{ALL, Screen};
use crate::support::{Running, have, signal, text};
use crate::terminal::Tmux;

/// The environment, the threads, and the signals that are caught or ignored.
fn process_state() -> Vec<String> {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let wanted = |line: &&str| ["Threads", "SigIgn", "SigCgt"].iter().any(|name| line.starts_with(name));
    let variables = std::env::vars().map(|variable| format!("{variable:?}"));
    status.lines().filter(wanted).map(String::from).chain(variables).collect()
}

#[test]
fn watch_leaves_the_process_as_it_found_it() {
    if std::env::var_os("WATCH_NOW").is_some() {
        let before = process_state();
        let result = blackmamba::watch(World::builder());
        assert_eq!(process_state(), before);
        return println!("returned {}", result.map_or_else(|error| error.to_string(), |()| "well".into()));
    }
    if !have("Xvfb") {
        return;
    }
    let itself = std::env::current_exe().unwrap().display().to_string();
    let test = "-q --nocapture watch_leaves";
    let screen = Screen::new();
    let mut command = screen.command(&itself, test);
    let mut caller = Running::start(command.env("WATCH_NOW", "1").stdout(Stdio::piped()));
    screen.await_moving_snakes(ALL);
    signal("TERM", caller.0.id());
    caller.assert_quits();
    // The test runner has threads, so the variable cannot be overridden.
    assert!(text(command.env("XMODIFIERS", "@im=ibus").output().unwrap()).contains("which is not running"));

    let Some(tmux) = Tmux::new() else { return };
    tmux.enter(&format!("WATCH_NOW=1 {itself} {test}"));
    tmux.sees(" snakes  ");
    tmux.keys("q");
    tmux.sees("returned well");
}
