//! It obeys signals, wherever it is stuck.

use std::process::Stdio;

use crate::screen::Screen;
use crate::support::{PROGRAM, Running, have, isolated, pause, signal, text, until};
use crate::terminal::Tmux;

#[test]
fn a_job_in_the_background_can_be_ended() {
    let Some(tmux) = Tmux::new() else { return };
    tmux.enter("stty -g > before; sh -c 'timeout 1 $0 --tty; echo status-$?' $P");
    tmux.sees("status-124");
    let program = tmux.start("--tty");
    tmux.keys("C-z");
    tmux.assert_restored();
    tmux.enter("kill %%");
    await_end(&program);
    tmux.assert_restored();
    signal("QUIT", tmux.start("--tty"));
    tmux.assert_restored();
}

#[track_caller]
pub fn await_end(process: &str) {
    let stat = format!("/proc/{process}/stat");
    until("the program to end", || {
        std::fs::read_to_string(&stat).ok().is_none_or(|stat| stat.contains(") Z"))
    });
}

#[test]
fn so_can_one_whose_terminal_nobody_reads() {
    let Some(tmux) = Tmux::new() else { return };
    let program = tmux.start("--tty --tick 1 --size 80x46 --snakes 200 --spawn anywhere");
    let server = tmux.server();
    signal("STOP", &server);
    let written =
        || std::fs::read_to_string(format!("/proc/{program}/io")).unwrap().lines().nth(1).map(String::from);
    until("its output to stall", || {
        let before = written();
        pause(400);
        written() == before
    });
    signal("TERM", &program);
    let ended = std::panic::catch_unwind(|| await_end(&program));
    signal("CONT", &server);
    assert!(ended.is_ok());
    tmux.assert_restored();
}

#[test]
fn so_can_one_with_many_rebuilds_ahead() {
    if !have("Xvfb xdotool") {
        return;
    }
    let screen = Screen::new();
    for quits_by_key in [false, true] {
        let (mut program, _) = screen.open("--size 6000 --map maze");
        screen.xdotool(&format!(
            "key --delay 0 {} {}",
            "r ".repeat(500),
            if quits_by_key { "q" } else { "" }
        ));
        if !quits_by_key {
            signal("TERM", program.0.id());
        }
        program.assert_quits();
    }
}

#[test]
fn a_recording_outlives_what_is_not_meant_for_it_and_leaves_no_draft() {
    let home = tempfile::tempdir().unwrap();
    let files = || text(isolated("ls", home.path()).arg("-A").output().unwrap());
    // A shell that runs the tests in the background has them ignore SIGQUIT.
    let mut command = isolated("env", home.path());
    command
        .args(["--default-signal=QUIT", "nohup", PROGRAM])
        .args("record a.gif --skip 999999999".split(' '));
    let mut program =
        Running::start(command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()));
    until("the draft", || !files().is_empty());
    for name in ["HUP", "USR1"] {
        signal(name, program.0.id());
    }
    pause(1200);
    assert!(program.is_alive());
    signal("QUIT", program.0.id());
    until("the program to end", || !program.is_alive());
    assert_eq!((program.0.wait().unwrap().code(), files()), (Some(1), String::new()));
}
