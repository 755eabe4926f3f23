//! The games on a touch screen.

use serde_json::json;

use crate::browser::Browser;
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
fn a_reload_in_a_game_counts_its_score() {
    let Some(mut browser) = Browser::new(false) else { return };
    crate::web::hold_the_clock(&mut browser);
    browser.go("play=ranked&seed=71&name=Ann");
    browser.key("Enter");
    browser.key("ArrowUp");
    browser.value("for (let tick = 0; tick < 99 && document.title.endsWith('score 0'); tick++) pass(100)");
    browser.sees("playing, score 10");
    browser.go("");
    assert_eq!(
        browser.value(&format!("JSON.parse({STORED}).scores.map((entry) => entry.score)")),
        json!([10])
    );
}
