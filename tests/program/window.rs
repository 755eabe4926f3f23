use crate::screen::{ALL, Screen};
use crate::support::{PROGRAM, Running, assert_refused, await_change, have, pause, signal, until};

#[test]
fn no_tap_or_click_is_lost_on_either_path() {
    if !have("Xvfb xdotool") {
        return;
    }
    // The second has no shared memory, as with a remote server, and the third is presented by minifb.
    for (server, variable) in
        [("", "UNUSED"), (" -extension MIT-SHM", "UNUSED"), ("", "BLACKMAMBA_WHOLE_FRAMES")]
    {
        let screen = Screen::with(&format!("1000x600x24{server}"));
        let mut command = screen.command(PROGRAM, "--seed 1");
        // An input method that is not running crashes minifb.
        let (mut program, window) =
            screen.open_with(command.env("XMODIFIERS", "@im=ibus").env(variable, "1"));
        screen.await_moving_snakes(ALL);
        screen.xdotool(&format!("key --delay 0 p {}", "space plus ".repeat(10)));
        screen.await_title(&window, "Black Mamba: 24 snakes, 2");
        screen
            .xdotool(&format!("mousemove --window {window} 70 458 click --repeat 20 --delay 0 1 key minus"));
        screen.await_title(&window, "Black Mamba: 43 snakes, ");
        screen.xdotool("key Escape");
        program.assert_quits();
    }
}

#[test]
fn shortcuts_work_on_other_layouts() {
    if !have("Xvfb xdotool setxkbmap") {
        return;
    }
    for (layout, quit) in [("de", "q"), ("fr", "q"), ("ru", "Cyrillic_shorti")] {
        let screen = Screen::new();
        // The first key makes the test keyboard the server's own, which would undo the layout.
        screen.xdotool("key shift");
        screen.run("setxkbmap", layout);
        let (mut program, window) = screen.open("");
        screen.xdotool("key plus plus minus");
        screen.await_title(&window, "5 snakes");
        screen.xdotool(&format!("key {quit}"));
        program.assert_quits();
    }
}

#[test]
fn a_paused_picture_survives_being_hidden_and_any_size() {
    if !have("Xvfb xdotool") {
        return;
    }
    let screen = Screen::new();
    // With a longer queue there would be a hint in the picture, which goes away by itself.
    let (mut program, window) = screen.open("--seed 1 --snakes 2");
    screen.await_moving_snakes(ALL);
    screen.xdotool("key p space mousemove 0 0");
    screen.await_title(&window, "3 snakes");
    pause(500);
    let paused = screen.pixels(ALL);
    for steps in ["windowunmap --sync W windowmap W", "windowsize W 1 1 sleep 0.3 windowsize W 456 480"] {
        screen.xdotool(&steps.replace('W', &window));
        pause(300);
        until("the same picture", || screen.pixels(ALL) == paused);
    }
    screen.xdotool(&format!("windowclose {window}"));
    program.assert_quits();
}

#[test]
fn its_world_stands_still_while_it_is_minimised_or_on_another_workspace() {
    if !have("Xvfb xdotool openbox") {
        return;
    }
    let screen = Screen::new();
    let _manager = screen.manage();
    let (program, window) = screen.open("--snakes 3");
    for [hide, show] in [["windowminimize W", "windowactivate W"], ["set_desktop 1", "set_desktop 0"]] {
        screen.xdotool(&hide.replace('W', &window));
        until("fewer frames", || program.sleeps_a_second() < 30);
        // It starts over, and no snake comes on.
        signal("USR1", program.0.id());
        screen.await_title(&window, "3 waiting");
        pause(700);
        assert!(screen.xdotool(&format!("getwindowname {window}")).contains("3 waiting"));
        screen.xdotool(&show.replace('W', &window));
        until("a snake", || !screen.xdotool(&format!("getwindowname {window}")).contains("3 waiting"));
    }
}

#[test]
fn it_does_not_race_after_a_suspend() {
    if !have("Xvfb xdotool") {
        return;
    }
    let screen = Screen::new();
    let (program, window) = screen.open("--snakes 1 --tick 3000");
    signal("STOP", program.0.id());
    pause(3500);
    signal("CONT", program.0.id());
    screen.xdotool("key p space");
    screen.await_title(&window, "2 snakes, 2 waiting");
}

#[test]
fn a_16_bit_display_is_refused() {
    if have("Xvfb") {
        assert_refused(Screen::with("640x480x16").command(PROGRAM, "").output().unwrap(), 1, "depth 24");
    }
}

#[test]
fn a_game_is_played_to_its_ranking() {
    if !have("Xvfb xdotool") {
        return;
    }
    let screen = Screen::new();
    // With this seed the first gem lies in the snake's row.
    let (mut program, window) = screen.open("play --name Zoë --seed 3");
    screen.xdotool("key Down Down Return Return a");
    screen.await_title(&window, "endless, playing, score 6");
    screen.xdotool(&format!("windowfocus {}", screen.xdotool("search --maxdepth 0 --name .*")));
    screen.await_title(&window, "paused");
    screen.xdotool(&format!("windowfocus {window} key Escape"));
    screen.await_title(&window, "over");
    assert!(screen.run(PROGRAM, "scores").starts_with("endless\n  1  Zoë"));
    screen.xdotool("key Escape q");
    program.assert_quits();
}

#[test]
fn the_key_in_the_place_of_a_steers_in_any_layout() {
    if !have("Xvfb xdotool setxkbmap") {
        return;
    }
    for layout in ["fr", "ru"] {
        let screen = Screen::new();
        screen.xdotool("key shift");
        screen.run("setxkbmap", layout);
        let (_program, window) = screen.open("play endless --seed 3");
        // In a burst of keys, minifb's connection can be ahead of the program's own.
        screen.xdotool(&format!("key --delay 0 Return {} 38", "F5 ".repeat(40)));
        screen.await_title(&window, "playing, score 6");
    }
}

#[test]
fn the_screensaver_fills_both_monitors_and_wakes_only_when_meant() {
    if !have("Xvfb xdotool xrandr openbox") {
        return;
    }
    for (managed, waking) in
        [(false, "mousemove_relative 80 0"), (true, "key XF86AudioMute"), (false, "click 1"), (true, "key x")]
    {
        let screen = Screen::new();
        screen.run("xrandr", "--setmonitor left 600/160x600/160+0+0 screen");
        screen.run("xrandr", "--setmonitor right 400/100x600/160+600+0 none");
        let _manager = managed.then(|| screen.manage());
        screen.xdotool("mousemove 300 300 keydown Return");
        let (mut program, window) = screen.open("--screensaver --snakes 12");
        for monitor in [(0, 0, 600, 600), (600, 0, 400, 600)] {
            screen.await_moving_snakes(monitor);
        }
        // A window manager that is still starting drops the focus.
        screen.xdotool(&format!("windowfocus {window}"));
        screen.xdotool("sleep 0.5 keyup Return sleep 0.5 key shift mousemove_relative 3 2 key plus equal");
        assert!(program.is_alive(), "it woke before `{waking}`");
        screen.await_title(&window, "14 snakes");
        screen.xdotool(waking);
        program.assert_quits();
    }
}

#[test]
fn clicks_bring_snakes_on_and_f_fills_the_screen_and_s_starts_the_show() {
    if !have("Xvfb xdotool openbox") {
        return;
    }
    for managed in [false, true] {
        let screen = Screen::new();
        let _manager = managed.then(|| screen.manage());
        let (mut program, window) = screen.open("--snakes 0 --size fit");
        screen.xdotool(&format!(
            "key p mousemove --window {window} 300 200 click --repeat 3 --delay 200 1 click 3"
        ));
        until("three snakes, none waiting", || {
            screen.xdotool(&format!("getwindowname {window}")).ends_with(": 3 snakes")
        });
        for (key, size) in [("f", "1000x600"), ("F11", "800x480")] {
            screen.xdotool(&format!("key {key}"));
            until(size, || screen.xdotool(&format!("getwindowgeometry {window}")).contains(size));
        }
        screen.xdotool("key s");
        screen.await_title(&window, "(");
        await_change(|| screen.pixels(ALL));
        screen.xdotool("key q");
        program.assert_quits();
    }
}

#[test]
fn the_screensaver_shows_even_if_a_starting_window_manager_loses_it() {
    use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask};
    if !have("Xvfb xdotool") {
        return;
    }
    let screen = Screen::new();
    let redirect = |events| {
        let listens = ChangeWindowAttributesAux::new().event_mask(events);
        screen.connection.change_window_attributes(screen.root(), &listens).unwrap().check().unwrap();
    };
    redirect(EventMask::SUBSTRUCTURE_REDIRECT);
    let _program = screen.open("--screensaver --show wander");
    pause(500);
    redirect(EventMask::NO_EVENT);
    screen.await_moving_snakes(ALL);
}

#[test]
fn a_relayed_socket_and_xlibs_name_for_a_display_both_work() {
    if !have("Xvfb socat") {
        return;
    }
    let screen = Screen::new();
    let number = 20_000 + std::process::id() % 20_000;
    let relayed = format!("/tmp/.X11-unix/X{number}");
    let real = format!("/tmp/.X11-unix/X{}", &screen.display[1..]);
    let _relay = Running::start(
        &mut screen.command("socat", &format!("UNIX-LISTEN:{relayed},fork UNIX-CONNECT:{real}")),
    );
    until("the relay", || std::path::Path::new(&relayed).exists());
    for display in [format!(":{number}"), format!("unix{}", screen.display)] {
        let mut program = Running::start(screen.command(PROGRAM, "").env("DISPLAY", display));
        screen.await_moving_snakes(ALL);
        signal("TERM", program.0.id());
        program.assert_quits();
    }
}
