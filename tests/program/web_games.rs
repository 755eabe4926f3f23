//! The games under thumbs, a mouse and keys.

use serde_json::json;

use crate::browser::{Browser, Driver, Touch};
use crate::chromium::Chromium;
use crate::firefox::Firefox;
use crate::support::pause;
use crate::web::STORED;

#[test]
fn a_game_says_how_to_play_and_what_it_lacks_and_two_taps_only_pause() {
    let Some(mut browser) = Browser::new(true) else { return };
    browser.go("play=ranked");
    browser.reads("Swipe anywhere");
    pause(500);
    browser.choose("Start");
    browser.reads("Type a nickname first");
    browser.go("play=endless");
    browser.reads("Pause to end the game");
    browser.key("Enter");
    browser.reads("Steer to start");
    let thumbs = |x| json!([{"x": 60, "y": 500, "id": 1}, {"x": x, "y": 500, "id": 2}]);
    browser.call("Input.dispatchTouchEvent", json!({"type": "touchStart", "touchPoints": thumbs(300)}));
    browser.call("Input.dispatchTouchEvent", json!({"type": "touchMove", "touchPoints": thumbs(318)}));
    browser.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
    pause(300);
    browser.reads("Steer to start");
    for _ in 0..2 {
        browser.touch(&[(350.0, 30.0)]);
        browser.sees("Paused");
        pause(200);
    }
    browser.sees("Paused");
}

#[test]
fn a_game_counts_its_score_once_when_its_tab_is_hidden_or_reloaded() {
    let Some(mut browser) = Browser::new(false) else { return };
    crate::web::hold_the_clock(&mut browser);
    browser.go("play=ranked&seed=71&name=Ann");
    browser.key("Enter");
    browser.key("ArrowUp");
    browser.value("for (let tick = 0; tick < 99 && document.title.endsWith('score 0'); tick++) pass(100)");
    browser.sees("playing, score 10");
    let scores = format!("JSON.parse({STORED}).scores.map((entry) => entry.score)");
    // A hidden tab is given no more frames, and may be ended without a word.
    browser.value("document.dispatchEvent(new Event('visibilitychange'))");
    assert_eq!(browser.value(&scores), json!([10]));
    browser.go("");
    assert_eq!(browser.value(&scores), json!([10]));
}

fn pinch<D: Driver>(browser: &mut Browser<D>, (x, y): (f64, f64)) {
    let places = |spread: f64| [(1, (x - spread, y)), (2, (x + spread, y))];
    let moves = (2..12).map(|step| (Touch::Move, 10.0 * f64::from(step)));
    for (touch, spread) in [(Touch::Down, 15.0)].into_iter().chain(moves).chain([(Touch::Up, 110.0)]) {
        for (id, place) in places(spread) {
            browser.finger(id, touch, place);
        }
    }
}

fn holds_up_under_thumbs<D: Driver>() {
    let Some(mut browser) = Browser::<D>::start(true) else { return };
    browser.resize((320, 520));
    browser.go("play=classic&level=easy&wrap");
    browser.sees("Classic");
    pinch(&mut browser, (160.0, 150.0));
    pause(500);
    assert_eq!(browser.value("visualViewport.scale"), 1);
    browser.choose("Start");
    browser.sees("playing");
    let (x, y) = browser.place_of("Pass-through");
    browser.touch(&[(x, y), (x + 30.0, y), (x + 70.0, y)]);
    let thumb = (60.0, 250.0);
    browser.finger(3, Touch::Down, thumb);
    browser.choose("Pause");
    browser.sees("Paused");
    browser.choose("Resume");
    browser.sees("playing");
    browser.finger(3, Touch::Up, thumb);
    browser.reads("Pass-through");
    browser.choose("Pass-through");
    browser.sees("You ran into the wall");
    pinch(&mut browser, (160.0, 260.0));
    assert_eq!(browser.value("visualViewport.scale"), 1);
}

#[test]
fn a_game_holds_up_under_pinches_and_resting_thumbs_in_chromium() {
    holds_up_under_thumbs::<Chromium>();
}

#[test]
#[ignore = "run by .ci/release"]
fn a_game_holds_up_under_pinches_and_resting_thumbs_in_firefox() {
    holds_up_under_thumbs::<Firefox>();
}

#[test]
fn the_menu_can_be_zoomed_and_the_board_then_has_its_usual_size() {
    let Some(mut browser) = Browser::new(true) else { return };
    browser.go("play");
    let (_, y) = browser.place_of("Classic");
    pinch(&mut browser, (195.0, y));
    browser.until("visualViewport.scale > 1.5");
    browser.key("Enter");
    browser.sees("mamba, ready");
    browser.until("visualViewport.scale == 1");
    browser.go("play");
    pinch(&mut browser, (195.0, y));
    browser.until("visualViewport.scale > 1.5");
    browser.key("Escape");
    browser.until("panel.hidden && visualViewport.scale == 1");
}

fn takes_a_mouse_and_keys_as_meant<D: Driver>() {
    let Some(mut browser) = Browser::<D>::start(false) else { return };
    browser.go("");
    browser.show_controls();
    let menu = browser.place_of("Menu");
    browser.click(menu, 2);
    pause(300);
    browser.choose("Games");
    browser.sees("Games");
    for key in ["Tab", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"] {
        browser.key(key);
    }
    browser.sees("endless, ready");
    browser.go("play=classic");
    pause(500);
    browser.choose("easy/Games/Classic");
    browser.until("document.querySelector('#panel .option.chosen').textContent == 'easy'");
    browser.key("Enter");
    browser.sees("playing");
    assert_eq!(
        browser.value("getComputedStyle(document.querySelector('#pad kbd'), '::before').content"),
        "none"
    );
    browser.key(" ");
    browser.value("dispatchEvent(new KeyboardEvent('keydown', {key: ' ', repeat: true}))");
    pause(300);
    browser.sees("Paused");
    browser.go("play=ranked&name=Anna");
    browser.until("document.activeElement.value == 'Anna'");
    browser.key("B");
    browser.until("document.activeElement.value == 'B'");
    browser.type_in("abcdefghijklmnopqrstuvwxyz");
    browser.reads("only 16 letters");
    browser.go("play=ranked");
    pause(500);
    browser.choose("Start");
    browser.reads("Type a nickname first");
    // An accent's dead key composes a letter only where the field has the focus already.
    assert_eq!(browser.value("document.activeElement.tagName"), "INPUT");
}

#[test]
fn double_clicks_held_keys_and_nicknames_do_what_is_meant_in_chromium() {
    takes_a_mouse_and_keys_as_meant::<Chromium>();
}

#[test]
#[ignore = "run by .ci/release"]
fn double_clicks_held_keys_and_nicknames_do_what_is_meant_in_firefox() {
    takes_a_mouse_and_keys_as_meant::<Firefox>();
}

#[test]
fn an_ending_in_tenth_place_shows_the_own_row_and_the_head_on_a_small_phone() {
    let Some(mut browser) = Browser::new(true) else { return };
    let entry =
        json!({"game": "ranked", "level": null, "name": "Maximiliane", "score": 500, "date": "2026-12-24"});
    let stored = json!({"version": 1, "last_name": "Ann", "scores": vec![entry; 9]}).to_string();
    for size in [(320, 520), (740, 320)] {
        browser.resize(size);
        browser.go("");
        browser.value(&format!("{STORED} = {stored:?}"));
        browser.go("play=ranked&seed=71");
        browser.key("Enter");
        browser.key("ArrowUp");
        browser.sees("Score: 10.");
        let findings = "{ const box = (selector) => document.querySelector(selector).getBoundingClientRect(); \
            const [row, board] = [box('.marked'), box('canvas')]; \
            const at = (x, y) => document.elementFromPoint(x, y); \
            [Boolean(at(row.x + 9, row.bottom - 3).closest('.marked')), row.height < 30, \
            at(board.x + board.width / 2, board.y + (board.height - Math.min(board.width, board.height)) / 2 + 14).tagName] }";
        assert_eq!(browser.value(findings), json!([true, true, "CANVAS"]), "{size:?}");
    }
}
