//! The terrarium's file, under the built program and in a browser.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::browser::{Browser, Driver, Touch};
use crate::headless::shell;
use crate::screen::Screen;
use crate::support::{PROGRAM, have, signal, text, until};
use crate::terminal::Tmux;

const SAMPLE: &str = include_str!("../fixtures/terrarium-v2.json");
const FILE: &str = "blackmamba/terrarium.json";

fn ticks_of(json: &str) -> u64 {
    serde_json::from_str::<Value>(json).unwrap()["wild"]["ticks"].as_u64().unwrap()
}

fn put_sample(home: &Path) {
    fs::create_dir_all(home.join("blackmamba")).unwrap();
    fs::write(home.join(FILE), SAMPLE).unwrap();
}

#[test]
fn a_window_carries_on_and_saves_however_it_is_asked_to_end() {
    if !have("Xvfb xdotool") {
        return;
    }
    let screen = Screen::new();
    put_sample(screen.home.path());
    let mut age = ticks_of(SAMPLE);
    for is_signalled in [false, true] {
        let (mut program, _) = screen.open("--show terrarium");
        screen.await_moving_snakes(crate::screen::ALL);
        if is_signalled {
            signal("TERM", program.0.id());
        } else {
            screen.xdotool("key q");
        }
        program.assert_quits();
        let before = std::mem::replace(
            &mut age,
            ticks_of(&fs::read_to_string(screen.home.path().join(FILE)).unwrap()),
        );
        assert!(age > before);
    }
}

#[test]
fn a_folder_that_cannot_be_written_does_not_stop_the_snakes() {
    if !have("Xvfb xdotool") {
        return;
    }
    let screen = Screen::new();
    // Permissions would not stop root.
    let mut command = screen.command(PROGRAM, "--show terrarium");
    let (mut program, _) =
        screen.open_with(command.env("XDG_DATA_HOME", "/proc/none").stderr(Stdio::piped()));
    screen.xdotool("key r");
    screen.await_moving_snakes(crate::screen::ALL);
    screen.xdotool("key q");
    let complaint = std::io::read_to_string(program.0.stderr.take().unwrap()).unwrap();
    assert!(
        complaint.contains("the terrarium was not saved") && complaint.lines().count() == 1,
        "{complaint}"
    );
    program.assert_quits();
}

#[test]
fn a_terminal_tells_its_story() {
    let Some(tmux) = Tmux::new() else { return };
    put_sample(tmux.0.path());
    tmux.enter("$P --tty --show terrarium");
    tmux.sees("are here");
    tmux.keys("e");
    tmux.sees("Largest family");
}

#[test]
fn sim_and_record_start_afresh_and_leave_the_file_alone() {
    let home = tempfile::tempdir().unwrap();
    put_sample(home.path());
    let sim = || -> Value {
        serde_json::from_str(&text(shell(&home, "$0 sim --show terrarium --seed 3 --ticks 9000 --json")))
            .unwrap()
    };
    let (first, second) = (sim(), sim());
    assert_eq!((&first["digest"], &first["terrarium"]), (&second["digest"], &second["terrarium"]));
    let figures = &first["terrarium"];
    let count = |value: &Value| value.as_u64().unwrap();
    let deaths: u64 = ["starved", "old", "stuck"].iter().map(|cause| count(&figures["deaths"][cause])).sum();
    let alive: u64 = figures["kinds"].as_array().unwrap().iter().map(|kind| count(&kind["snakes"])).sum();
    assert_eq!(count(&figures["founders"]) + count(&figures["births"]), deaths + alive);
    assert!(count(&figures["generations"]) > 3 && figures["kinds"][2]["genes"]["run"].is_number());
    assert_eq!(text(shell(&home, "$0 sim --show terrarium --ticks 50 --trace")).lines().count(), 50);
    assert!(shell(&home, "$0 record a.png --show terrarium --ticks 50").status.success());
    assert_eq!(fs::read_to_string(home.path().join(FILE)).unwrap(), SAMPLE);
}

#[test]
fn the_page_carries_on_after_a_reload() {
    const STORED: &str = "localStorage['blackmamba.terrarium']";
    let Some(mut browser) = Browser::new(true) else { return };
    browser.go("");
    browser.value(&format!("{STORED} = {}", Value::from(SAMPLE)));
    browser.go("show=terrarium");
    browser.reads("are here");
    browser.choose_in_bar("Families");
    browser.reads("Largest family");
    browser.go("");
    assert!(ticks_of(browser.value(STORED).as_str().unwrap()) > ticks_of(SAMPLE));
}

#[test]
fn on_a_phone_a_snake_is_named_and_comes_back_from_a_file_after_the_storage_is_erased() {
    let Some(mut browser) = Browser::new(true) else { return };
    let folder = browser.home.path().to_owned();
    browser.call("Browser.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": folder}));
    browser.go("show=terrarium");
    browser.choose_in_bar("+ Start a family");
    browser.choose_in_bar("Families");
    browser.choose("Meet a snake/Rename…");
    browser.type_in("Noodle");
    // The keyboard that comes up makes the page smaller.
    browser.resize((390, 420));
    browser.key("Enter");
    browser.resize((390, 760));
    browser.reads("Yours, the head of its family");
    browser.assert_all_fits();
    browser.choose("Back/Save to a file");
    let saved = || fs::read_to_string(folder.join("terrarium.json")).unwrap_or_default();
    until("the file", || saved().contains("Noodle") && saved().ends_with("}\n"));

    browser.go("");
    browser.value("localStorage.clear()");
    browser.go("show=terrarium");
    browser.reads("a family of your own");
    browser.value(&format!(
        "{{ const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([{}], 'terrarium.json')); \
        document.body.dispatchEvent(new DragEvent('drop', {{dataTransfer, bubbles: true}})) }}",
        Value::from(saved())
    ));
    browser.until("String(localStorage['blackmamba.terrarium']).includes('Noodle')");
    browser.go("show=terrarium");
    browser.reads("Noodle is here");
}

#[test]
fn the_story_keeps_its_buttons_and_its_scroll_while_its_figures_change() {
    let Some(mut browser) = Browser::new(true) else { return };
    browser.resize((390, 420));
    browser.go("show=terrarium&speed=1000");
    browser.choose_in_bar("Families");
    let close = browser.place_of("Close");
    browser.value("before = document.querySelector('#panel').innerText");
    browser.finger(0, Touch::Down, close);
    browser.until("document.querySelector('#panel').innerText != before");
    browser.finger(0, Touch::Up, close);
    browser.until("document.querySelector('#panel').hidden");
}
