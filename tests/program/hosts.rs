use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConfigureWindowAux, ConnectionExt, CreateWindowAux, WindowClass};

use crate::screen::{ALL, Screen};
use crate::support::{
    PROGRAM, Running, as_ordinary_user, assert_refused, have, isolated, pause, share_program, signal, until,
};

#[test]
fn it_lives_and_ends_with_a_foreign_window() {
    if !have("Xvfb") {
        return;
    }
    let screen = Screen::new();
    let x = &screen.connection;
    let root = screen.connection.setup().roots[0].root;
    let [left, right] = [0, 500].map(|left| {
        let window = x.generate_id().unwrap();
        x.create_window(
            0,
            window,
            root,
            left,
            0,
            500,
            300,
            0,
            WindowClass::INPUT_OUTPUT,
            0,
            &CreateWindowAux::new(),
        )
        .unwrap();
        x.map_window(window).unwrap().check().unwrap();
        window
    });
    fs::write(screen.home.path().join("broken.toml"), "snaeks = 1").unwrap();
    let start = |arguments: &str| {
        let mut command = screen.command(PROGRAM, arguments);
        Running::start(
            command.arg("--show=wander").env("XSCREENSAVER_WINDOW", right.to_string()).stderr(Stdio::piped()),
        )
    };
    let mut first = start(&format!("--root -window-id {left:#x}"));
    let mut second = start("-root --config broken.toml --theme mine");
    for area in [(0, 0, 500, 300), (500, 0, 500, 300)] {
        screen.await_moving_snakes(area);
    }
    signal("USR1", second.0.id());
    x.configure_window(right, &ConfigureWindowAux::new().y(300).height(290)).unwrap().check().unwrap();
    screen.await_moving_snakes((500, 300, 500, 290));
    x.destroy_window(left).unwrap().check().unwrap();
    signal("TERM", second.0.id());
    let said = [&mut first, &mut second].map(|program| {
        program.assert_quits();
        std::io::read_to_string(program.0.stderr.take().unwrap()).unwrap()
    });
    assert!(said[0].is_empty() && said[1].contains("broken.toml, line 1"), "{said:?}");
    assert_refused(
        screen.command(PROGRAM, "--window-id 0x7654321").output().unwrap(),
        1,
        "no window 0x7654321",
    );
}

#[test]
fn it_leaves_with_its_server() {
    if have("Xvfb") {
        let screen = Screen::new();
        let mut program = Running::start(&mut screen.command(PROGRAM, "--root --show wander"));
        screen.await_moving_snakes(ALL);
        signal("TERM", screen.server.0.id());
        program.assert_quits();
    }
}

#[test]
fn under_xsecurelock() {
    if have("Xvfb xsecurelock") {
        let screen = Screen::new();
        let settings = screen.home.path().join("blackmamba");
        fs::create_dir(&settings).unwrap();
        fs::write(settings.join("config.toml"), "show = 'wander'").unwrap();
        let _locker = Running::start(
            screen.command("xsecurelock", "").env("XSECURELOCK_SAVER", PROGRAM).stderr(Stdio::null()),
        );
        screen.await_moving_snakes(ALL);
    }
}

#[test]
fn under_xscreensaver() {
    if !have("Xvfb xscreensaver") {
        return;
    }
    let screen = Screen::new();
    let settings = format!(
        "mode: one\nselected: 0\nfade: False\nprograms: {} --root --show wander\n",
        share_program(screen.home.path(), "saver")
    );
    fs::write(screen.home.path().join(".xscreensaver"), settings).unwrap();
    let _daemon = Running::start(as_ordinary_user(&mut screen.command("xscreensaver", "--no-splash")));
    until("the daemon", || {
        screen.command("xscreensaver-command", "--activate").output().unwrap().status.success()
    });
    screen.await_moving_snakes(ALL);
}

#[test]
fn xscreensaver_blanks_only_once_a_timer_has_gone() {
    if !have("Xvfb xdotool xscreensaver") {
        return;
    }
    let screen = Screen::new();
    fs::set_permissions(screen.home.path(), fs::Permissions::from_mode(0o777)).unwrap();
    fs::write(screen.home.path().join(".xscreensaver"), "mode: blank\nfade: False\ntimeout: 0:00:10\n")
        .unwrap();
    let (timer, _) = screen.open("--timer 5m");
    let _daemon = Running::start(as_ordinary_user(&mut screen.command("xscreensaver", "--no-splash")));
    let says = |words| screen.run("xscreensaver-command", "--time").contains(words);
    until("the daemon", || says("screen non-blanked"));
    pause(13_000);
    assert!(says("screen non-blanked"));
    drop(timer);
    until("the screen to be blanked", || says("screen blanked"));
}

#[test]
fn on_the_root_window_it_gives_the_background_back() {
    if !have("Xvfb xsetroot") {
        return;
    }
    let screen = Screen::new();
    screen.run("xsetroot", "-solid #123456");
    let mut program = Running::start(&mut screen.command(PROGRAM, "--root --show wander"));
    screen.await_moving_snakes(ALL);
    signal("TERM", program.0.id());
    program.assert_quits();
    assert!(screen.pixels(ALL).iter().all(|&pixel| pixel == 0x123456));
}

#[test]
fn every_choice_in_the_hosts_dialog_runs_and_none_relies_on_what_xfce_lacks() {
    let dialog = include_str!("../../packaging/blackmamba.xml");
    let home = tempfile::tempdir().unwrap();
    assert!(!dialog.contains("convert=") && !dialog.contains("low=\"0\""));
    assert_eq!(dialog.matches("<string").count(), dialog.matches("<string id=\"\"").count());
    let values = |name: &'static str| dialog.split(name).skip(1).map(|rest| rest.split('"').next().unwrap());
    // Xfce passes these whatever is chosen. One that turned the show off would be refused beside an act.
    let numbers = dialog.split("<number ").skip(1).filter_map(|number| number.split(" arg=\"").nth(1));
    let numbers = numbers.filter_map(|rest| rest.split('"').next()).collect::<Vec<_>>().join(" ");
    assert!(numbers.contains("--every"));
    for choice in values("arg-set=\"").chain(values(" arg=\"").skip(1)) {
        let choice = choice.replace("--until %", "--until 20:00");
        let line = format!("record a.png --ticks 0 --pixels 99 {numbers} {choice}").replace('%', "20");
        std::fs::write(home.path().join("20"), "#").unwrap();
        let output = isolated(PROGRAM, home.path()).args(line.split(' ')).output().unwrap();
        assert!(output.status.success(), "{line}");
    }
}

#[test]
fn a_host_runs_an_act_even_with_a_number_of_snakes() {
    if have("Xvfb") {
        let screen = Screen::new();
        let _program =
            Running::start(screen.command(PROGRAM, "--root --show clock --snakes 3").stderr(Stdio::null()));
        screen.await_moving_snakes(ALL);
    }
}

#[test]
fn a_bad_flag_is_named_once_and_the_settings_file_is_not_blamed() {
    if have("Xvfb") {
        let screen = Screen::new();
        fs::write(screen.home.path().join("fine.toml"), "calm = true").unwrap();
        let output =
            screen.command(PROGRAM, "--screensaver --length 300 --config fine.toml").output().unwrap();
        assert!(!String::from_utf8_lossy(&output.stderr).contains("settings"));
        assert_refused(output, 2, "--length 1 to");
    }
}
