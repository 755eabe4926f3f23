//! The web page, in the real Chromium.

use std::cell::RefCell;

use serde_json::{Value, json};

use crate::browser::{Browser, Driver};
use crate::support::{PROGRAM, await_change, await_moving_snakes, fixture_lines, isolated, pause, until};

pub const STORED: &str = "localStorage['blackmamba.scores']";

fn await_motion(browser: &mut Browser) {
    let browser = RefCell::new(browser);
    await_moving_snakes(|| browser.borrow_mut().pixels());
}

/// With seed 71 the first gem lies straight above the snake.
pub fn play_ranked(browser: &mut Browser, name: &str) {
    browser.sees("Ranked");
    browser.type_in(name);
    browser.key("Enter");
    browser.sees("playing");
    if browser.is_phone {
        browser.touch(&[(200.0, 500.0), (203.0, 450.0), (205.0, 380.0)])
    } else {
        browser.key("ArrowUp")
    }
    browser.sees("You ran into the wall. Score: 10.");
}

fn stored_names(browser: &mut Browser) -> Value {
    browser.value(&format!("JSON.parse({STORED}).scores.map((entry) => entry.name).sort()"))
}

#[test]
fn a_game_is_played_to_its_ranking_which_outlasts_a_reload() {
    for is_phone in [false, true] {
        let Some(mut browser) = Browser::new(is_phone) else { return };
        browser.go("seed=71&snakes=1");
        await_motion(&mut browser);
        browser.show_controls();
        browser.press("canvas");
        browser.sees("2 snakes");
        browser.open_menu();
        browser.choose("Games");
        browser.choose("Ranked");
        play_ranked(&mut browser, "Zoë <b>");
        browser.sees("A new best score!");
        browser.reads("Zoë <b>");
        assert_eq!(browser.value("[scrollX, scrollY, visualViewport.scale]"), json!([0, 0, 1]));
        browser.go("play=ranked&seed=71");
        browser.until("document.querySelector('input').value == 'Zoë <b>'");
        play_ranked(&mut browser, "뱀");
        browser.sees("Game over");
        assert_eq!(
            (stored_names(&mut browser), browser.value(&format!("JSON.parse({STORED}).version"))),
            (json!(["Zoë <b>", "뱀"]), json!(1))
        );
        let fetched = browser.events.iter().filter_map(|event| event["params"]["request"]["url"].as_str());
        assert!(fetched.into_iter().all(|url| url.contains("blackmamba.html?") || url.starts_with("data:")));
        assert!(browser.page.metadata().unwrap().len() < 3_000_000);
    }
}

#[test]
fn the_buttons_reach_the_show_the_themes_and_full_screen_and_the_canvas_follows_a_rotation() {
    for is_phone in [false, true] {
        let Some(mut browser) = Browser::new(is_phone) else { return };
        browser.go("show=clock,maze&at=20:48&tick=30");
        browser.open_menu();
        browser.choose("Look/night/paper/Back/Back");
        until("the next theme", || browser.pixels()[0] == 0xffffff);
        browser.sees("(clock)");
        browser.resize((760, 390));
        browser.choose("Watch/Pick acts/Clock/Close");
        browser.sees("(maze)");
        browser.until("{ const c = document.querySelector('canvas'); c.width > c.height && c.width == Math.round(c.getBoundingClientRect().width * devicePixelRatio) }");
        browser.choose_in_bar("Full screen");
        browser.until("document.fullscreenElement != null");
    }
}

#[test]
fn a_bad_address_gets_a_line_of_text_and_a_screensaver_never_quits() {
    let Some(mut browser) = Browser::new(false) else { return };
    for (query, words) in [
        ("theme=%3Cimg%20src%3Dx%3E", "“<img src=x>”"),
        ("size=99999", "1 to 16384"),
        ("snaeks=3", "Did you mean “snakes”?"),
        ("sya=Hello", "Did you mean “say”?"),
        ("clock", "Did you mean “show=clock”?"),
        ("awake=flase", "Give true or false."),
        ("show=all&gems=1", "of gems"),
    ] {
        browser.go(query);
        let line = browser.value("{ const p = document.querySelector('[role=alert] p'); p.checkVisibility() && !p.children.length ? p.textContent : '' }");
        let line = line.as_str().unwrap();
        assert!(
            line.contains(words) && !line.contains('`') && !line.contains("--") && line.len() < 220,
            "{line}"
        );
    }
    browser.key("t");
    browser.until("!document.querySelector('[role=alert]').checkVisibility()");
    browser.go("theme=nrod&speed=fast&say=Hi&si=1&igshid=2&_nc=3");
    browser.sees("(say)");
    assert_eq!(browser.value("document.querySelector('[role=alert] p').childNodes.length"), 2);
    browser.choose("Dismiss");
    browser.until("!document.querySelector('[role=alert]').checkVisibility()");
    browser.go("screensaver&utm_source=x");
    pause(800);
    for key in ["Escape", "q"] {
        browser.key(key);
    }
    browser.until("/[(].+[)]$/.test(document.title)");
    await_change(|| browser.pixels());
    assert_eq!(
        browser.value(
            "[...document.querySelectorAll('nav, p')].filter((part) => part.checkVisibility()).length"
        ),
        0
    );
    let is_left_alone =
        "dispatchEvent(new KeyboardEvent('keydown', {key: 'r', ctrlKey: true, cancelable: true}))";
    assert_eq!(browser.value(is_left_alone), true);
}

/// Gives the page a clock that moves only by `pass(milliseconds)`, which also draws a frame.
pub fn hold_the_clock(browser: &mut Browser) {
    let source = "{ let now = 0; performance.now = () => now; \
        requestAnimationFrame = (frame) => pass = (time) => { now += time; frame(); }; }";
    browser.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": source}));
}

#[test]
fn a_seed_gives_the_world_and_the_picture_that_it_gives_natively() {
    let Some(mut browser) = Browser::new(false) else { return };
    let flags = "seed=7&size=40x24&snakes=8&map=maze&brain=wander,hunter,wary&gems=9&no-hud";
    hold_the_clock(&mut browser);
    browser.resize((660, 460));
    browser.go(flags);
    // A recording shows the very end of a tick's glide.
    browser.value("pass(99.999999); for (let tick = 0; tick < 300; tick++) pass(100)");
    let pixels =
        browser.value("{ const c = document.querySelector('canvas'); `--pixels=${c.width}x${c.height}` }");
    let mut record = isolated(PROGRAM, browser.home.path());
    record.args("record a.png --skip 300 --ticks 0".split(' ')).arg(pixels.as_str().unwrap());
    assert!(record.args(flags.split('&').map(|flag| format!("--{flag}"))).output().unwrap().status.success());
    let file = std::fs::read(browser.home.path().join("a.png")).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut native = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut native).unwrap();
    let differs = |(rgb, pixel): &(&[u8], u32)| {
        rgb.iter().zip(&pixel.to_be_bytes()[1..]).any(|(a, b)| a.abs_diff(*b) > 8)
    };
    let page = browser.pixels();
    assert_eq!(page.len(), native.len().div_ceil(15));
    let differences: Vec<_> =
        native.chunks(3).step_by(5).zip(page).enumerate().filter(|(_, pair)| differs(pair)).collect();
    assert!(differences.is_empty(), "{differences:x?}");
}

#[test]
fn with_no_ground_the_page_is_an_overlay() {
    let Some(mut browser) = Browser::new(false) else { return };
    hold_the_clock(&mut browser);
    browser.go("ground=none&screensaver&show=wander&seed=1");
    browser.value("for (let tick = 0; tick < 200; tick++) pass(100)");
    let shares = browser.value(
        "{ const c = document.querySelector('canvas'), all = c.getContext('2d').getImageData(0, 0, c.width, c.height).data; \
        [0, 255].map((opacity) => all.filter((byte, at) => at % 4 == 3 && byte == opacity).length / (all.length / 4)) }",
    );
    assert!(shares[0].as_f64() > Some(0.6) && shares[1].as_f64() > Some(0.005), "{shares}");
    assert_eq!(
        browser.value("getComputedStyle(document.documentElement).backgroundColor"),
        "rgba(0, 0, 0, 0)"
    );
}

#[test]
fn a_wish_for_less_motion_leaves_out_the_sparks() {
    let Some(mut browser) = Browser::new(false) else { return };
    hold_the_clock(&mut browser);
    let [usual, calm, reduced] = [("", ""), ("&calm", ""), ("", "reduce")].map(|(flag, wish)| {
        let features = json!({"features": [{"name": "prefers-reduced-motion", "value": wish}]});
        browser.call("Emulation.setEmulatedMedia", features);
        browser.go(&format!("seed=1&snakes=1{flag}"));
        browser.value("for (let tick = 0; tick < 9; tick++) pass(100); \
            dispatchEvent(new KeyboardEvent('keydown', {key: '-'})); [100, 200, 200].forEach((time) => pass(time))");
        browser.pixels()
    });
    assert!(reduced == calm && reduced != usual);
}

#[test]
fn scores_survive_another_tab_and_damage_and_a_game_goes_on_without_storage() {
    let Some(mut browser) = Browser::new(false) else { return };
    browser.go("");
    browser.value(&format!("{STORED} = '{{\"version\": 1, \"sco'"));
    browser.go("play&seed=71");
    browser.choose("Ranked");
    browser.sees("Ranked");
    browser.sees("is kept as blackmamba.scores.damaged-1");
    assert_eq!(browser.value("localStorage['blackmamba.scores.damaged-1']"), "{\"version\": 1, \"sco");
    let first = browser.open_tab();
    browser.go("play=ranked&seed=71");
    play_ranked(&mut browser, "second");
    browser.session = first;
    browser.call("Page.bringToFront", json!({}));
    play_ranked(&mut browser, "first");
    assert_eq!(stored_names(&mut browser), json!(["first", "second"]));
    let block =
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('denied'); }})";
    browser.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": block}));
    browser.go("play=ranked&seed=71");
    play_ranked(&mut browser, "third");
    browser.sees("not saved");
}

#[test]
fn it_runs_in_a_sandboxed_frame_and_rests_out_of_sight() {
    let Some(mut browser) = Browser::new(false) else { return };
    let count = "calls = 0; { const put = CanvasRenderingContext2D.prototype.putImageData; \
        CanvasRenderingContext2D.prototype.putImageData = function (...all) { put.apply(this, all); \
        parent.postMessage(++calls, '*'); } }";
    let outer = browser.home.path().join("outer.html");
    let inner = std::fs::read_to_string(&browser.page)
        .unwrap()
        .replace("<body>", &format!("<body><script>{count}</script>"));
    std::fs::write(browser.home.path().join("inner.html"), inner).unwrap();
    let frame = "<title>:</title><script>onmessage = ({data}) => drawn = data</script>\
        <iframe sandbox=allow-scripts src=inner.html></iframe><p style='height: 9999px'>";
    std::fs::write(&outer, frame).unwrap();
    browser.page = outer;
    browser.go("");
    browser.until("window.drawn > 30");
    browser.value("scrollTo(0, 5000)");
    until("no more frames", || {
        let before = browser.value("drawn");
        pause(700);
        browser.value("drawn") == before
    });
    browser.value("rested = drawn; scrollTo(0, 0)");
    browser.until("drawn > rested + 30");
    browser.page.set_file_name("inner.html");
    browser.go("");
    browser.until("calls > 30");
    let hidden = browser.open_tab();
    browser.session = hidden;
    browser.until("document.hidden");
    let before = browser.value("calls");
    pause(700);
    assert_eq!(browser.value("calls"), before);
}

#[test]
fn a_fast_screen_gets_60_frames_a_second_of_one_hand_over_each() {
    let Some(mut browser) = Browser::new(false) else { return };
    // The test turns the clock, and calls each frame of a screen of 240 Hz.
    let screen = "now = 0; performance.now = () => now; requestAnimationFrame = (frame) => window.next = frame; \
        calls = 0; CanvasRenderingContext2D.prototype.putImageData = () => calls++; \
        run = (seconds) => { calls = 0; for (let i = 0; i < 240 * seconds; i++) { now += 1000 / 240; next(); } return calls; }";
    browser.call("Page.enable", json!({}));
    browser.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": screen}));
    browser.go("snakes=4&seed=1");
    browser.until("Boolean(window.next)");
    browser.value("run(3)");
    let calls = browser.value("run(2)").as_u64().unwrap();
    assert!((115..=125).contains(&calls), "{calls}");
}

#[test]
fn released_addresses_and_stored_scores_open_whole() {
    let Some(mut browser) = Browser::new(false) else { return };
    for line in fixture_lines(include_str!("../fixtures/addresses.txt")) {
        let (query, words) = line.split_once(" => ").unwrap();
        browser.go(query);
        browser.sees(words);
        assert_eq!(
            browser.value("document.querySelector('[role=alert]').checkVisibility()"),
            false,
            "{query}"
        );
    }
    let stored = include_str!("../fixtures/browser-storage.json");
    browser.value(&format!("Object.assign(localStorage, {stored}); 0"));
    browser.go("play=ranked&seed=71");
    browser.until("document.querySelector('input').value == 'Zoë'");
    play_ranked(&mut browser, "new");
    browser.sees("Game over");
    assert_eq!(stored_names(&mut browser), json!(["Zoë", "new", "검은 맘바"]));
}

#[test]
fn the_wallpaper_folder_plays_the_show_with_no_address_and_takes_options_from_its_script() {
    let Some(mut browser) = Browser::new(false) else { return };
    for name in ["index.html", "options.js"] {
        std::fs::copy(browser.page.with_file_name("wallpaper").join(name), browser.home.path().join(name))
            .unwrap();
    }
    browser.page = browser.home.path().join("index.html");
    browser.go("");
    browser.until("/[(].+[)]$/.test(document.title) && !document.querySelector('nav').checkVisibility()");
    let options =
        include_str!("../../packaging/web/options.js").replace("\"screensaver\"", "\"screensaver&say=Hi\"");
    std::fs::write(browser.home.path().join("options.js"), options).unwrap();
    browser.go("");
    browser.sees("(say)");
}
