//! The page's menu, worked by what is on the screen.

use serde_json::json;

use crate::browser::{Browser, Driver};
use crate::chromium::Chromium;
use crate::firefox::Firefox;
use crate::support::{pause, until};

/// It is counted in the page, and seldom: time in which the page is held up does not pass for its snakes.
fn lit_share(browser: &mut Browser) -> f64 {
    pause(500);
    let script = "{ const c = document.querySelector('canvas'); \
        const pixels = new Uint32Array(c.getContext('2d').getImageData(0, 0, c.width, c.height).data.buffer); \
        let lit = 0; for (let at = 0; at < pixels.length; at++) lit += pixels[at] != 0xff000000; lit / pixels.length }";
    browser.value(script).as_f64().unwrap()
}

fn every_screen_fits<D: Driver>() {
    for (is_phone, sizes) in [(true, &[(320, 500), (500, 320)][..]), (false, &[(1100, 700)])] {
        let Some(mut browser) = Browser::<D>::start(is_phone) else { return };
        for &size in sizes {
            browser.resize(size);
            for (query, words) in
                [("snakes=30", "waiting"), ("show=hunt,maze", "(hunt)"), ("timer=5", "(timer)")]
            {
                browser.go(query);
                browser.show_controls();
                browser.sees(words);
                browser.assert_all_fits();
            }
            browser.open_menu();
            browser.sees("). Black Mamba");
            assert_eq!(browser.value("document.body.innerText.includes('Keys')"), !is_phone);
            for (path, title) in [
                ("Watch", "Watch"),
                ("Message", "Message"),
                ("Backesc/Timer", "Timer"),
                ("Backesc/Photos", "Photos"),
                ("Backesc/Pick acts", "Tick the acts"),
                ("Backesc/Backesc/Snakes", ". Snakes"),
                ("Backesc/Look", "Look"),
                ("night", "Theme"),
                ("Backesc/Backesc/Games", "Games"),
                ("Ranking", "Ranking"),
            ] {
                browser.assert_all_fits();
                browser.choose(path);
                browser.sees(title);
            }
            for (game, words) in [("ranked", "Ranked"), ("classic", "Classic")] {
                browser.go(&format!("play={game}"));
                browser.sees(words);
                browser.assert_all_fits();
            }
            browser.key("Enter");
            browser.sees("playing");
            browser.assert_all_fits();
        }
    }
}

#[test]
fn every_screen_fits_a_desktop_and_a_small_phone_either_way_up_in_chromium() {
    every_screen_fits::<Chromium>();
}

#[test]
#[ignore = "run by .ci/release"]
fn every_screen_fits_a_desktop_and_a_small_phone_either_way_up_in_firefox() {
    every_screen_fits::<Firefox>();
}

#[test]
fn the_address_follows_the_choices_and_opens_on_them_with_nothing_in_front() {
    for is_phone in [false, true] {
        let Some(mut browser) = Browser::new(is_phone) else { return };
        browser.go("snakes=3&fbclid=x");
        browser.open_menu();
        browser.choose("Watch/Message");
        browser.type_in("Feliz año");
        browser.choose("Write it");
        browser.sees("(say)");
        browser.until("location.search == '?show=say&say=Feliz+a%C3%B1o'");
        browser.reads("Copy link");
        browser.sees("Feliz año");
        browser.open_menu();
        browser.choose("Look/12 hours/50%/Back/Watch/Clock/Back");
        browser.until("location.search == '?show=clock&hours=12&dim=50'");
        browser.value(
            "navigator.clipboard.writeText = async (text) => copied = text; navigator.canShare = null",
        );
        browser.choose("Copy link");
        browser.reads("Copied");
        let link = browser.value("copied.split('?')[1]");
        browser.go(link.as_str().unwrap());
        browser.sees("(clock)");
        browser.until("getComputedStyle(document.querySelector('nav')).opacity == 0");
        browser.open_menu();
        browser.choose("Watch/Timer");
        browser.type_in("soon");
        browser.key("Enter");
        browser.reads("such as 25m");
        browser.choose("Break/5 min");
        browser.sees("Break, 5 minutes left (timer)");
    }
}

#[test]
fn the_address_follows_the_keys_too() {
    let Some(mut browser) = Browser::new(false) else { return };
    browser.go("zone=Asia/Seoul");
    for (key, query) in [
        ("s", "show=all"),
        ("t", "show=all&theme=paper"),
        ("0", "theme=paper"),
        (" ", "theme=paper&snakes=5"),
        ("Enter", "play=&theme=paper&snakes=5"),
    ] {
        browser.key(key);
        browser.until(&format!("location.search == '?{query}&zone=Asia%2FSeoul'"));
    }
}

#[test]
fn a_picture_is_an_emoji_or_a_dropped_file_which_stays_on_the_device() {
    let Some(mut browser) = Browser::new(false) else { return };
    browser.go("picture=%F0%9F%8E%82&tick=10");
    browser.sees("(picture)");
    until("the emoji", || (0.1..0.6).contains(&lit_share(&mut browser)));
    let drop = |name: &str, bytes: &str| {
        format!(
            "{{ const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File([{bytes}], {name:?})); \
            dispatchEvent(new DragEvent('drop', {{dataTransfer}})) }}"
        )
    };
    browser.value(&drop("a.heic", "'no picture'"));
    browser.reads("cannot show a.heic");
    let photo = "{ const c = Object.assign(document.createElement('canvas'), {width: 160, height: 100}).getContext('2d'); \
        for (let x = 0; x < 160; x++) { c.fillStyle = `hsl(${2 * x} 80% 60%)`; c.fillRect(x, 0, 1, 100) } \
        photo = Uint8Array.from(atob(c.canvas.toDataURL().split(',')[1]), (byte) => byte.charCodeAt(0)); 0 }";
    browser.value(photo);
    browser.value(&drop("cut.png", "photo.slice(0, -30)"));
    browser.reads("cut.png is cut off");
    browser.open_menu();
    browser.choose("Watch/Message/Back soon");
    browser.until("location.search.includes('say=Back')");
    let folder = browser.home.path().to_owned();
    browser.call("Browser.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": folder}));
    // A phone's Chromium refuses this for a large photo.
    browser.value("HTMLImageElement.prototype.decode = () => Promise.reject()");
    browser.value(&drop("a.png", "photo"));
    browser.choose_in_bar("Save picture");
    let saved = || image::open(folder.join("blackmamba.png")).ok();
    until("the PNG", || saved().is_some());
    let whole = saved().unwrap().to_rgb8();
    assert!(whole.pixels().filter(|pixel| pixel.0 != [0; 3]).count() * 10 > whole.pixels().len() * 7);
    browser.value("{ const c = document.createElement('canvas'); blank = Uint8Array.from(atob(c.toDataURL().split(',')[1]), (byte) => byte.charCodeAt(0)); 0 }");
    browser.value(&drop("blank.png", "blank"));
    browser.reads("nothing to see");
    browser.open_menu();
    browser.choose("Look/50%/Close");
    browser.until("location.search == '?dim=50&tick=10'");
    browser.open_menu();
    browser.choose("Copy link");
    browser.reads("A photo cannot travel in a link");
}

#[test]
fn a_timer_goes_on_through_a_reload_and_its_link_ends_at_the_same_moment() {
    let Some(mut browser) = Browser::new(false) else { return };
    let open_at = |browser: &mut Browser, minute: f64, query: &str| {
        let source = format!("Date.now = () => 1.8e12 + {minute} * 60e3");
        browser.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": source}));
        browser.go(query);
    };
    open_at(&mut browser, 0.0, "timer=25m");
    browser.sees("minutes left");
    let link = browser.value("location.search.slice(1)");
    for (minute, words) in [(10.5, "15 minutes left"), (30.0, "Time is up"), (1440.0, "minutes left")] {
        open_at(&mut browser, minute, &format!("{}&zone=Asia/Seoul", link.as_str().unwrap()));
        browser.sees(words);
    }
}

#[test]
fn a_friend_sees_the_greeting_and_only_its_author_is_warned() {
    let Some(mut browser) = Browser::new(false) else { return };
    browser.go("");
    browser.open_menu();
    browser.choose("Watch/Message");
    browser.call("Input.insertText", json!({"text": "Hooray 🎂🦄"}));
    browser.choose("Write it");
    browser.reads("cannot write");
    let link = browser.value("location.search.slice(1)");
    browser.go(link.as_str().unwrap());
    browser.sees("Hooray 🎂 (say)");
    assert_eq!(browser.value("document.body.innerText.includes('cannot')"), false);
    assert_eq!(browser.value("document.querySelectorAll('meta[property^=\"og:\"][content]').length"), 3);
}

#[test]
fn a_lock_that_was_refused_is_asked_for_again_after_a_tap() {
    let Some(mut browser) = Browser::new(true) else { return };
    // As WebKit does.
    let refuse = "navigator.wakeLock.request = async () => { \
        if (!window.wasTapped) throw new Error(); return window.lock = {release() {}} }; \
        addEventListener('pointerdown', () => window.wasTapped = true)";
    browser.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": refuse}));
    browser.go("show=clock");
    assert_eq!(browser.value("'lock' in window"), false);
    browser.touch(&[(100.0, 100.0)]);
    browser.until("'lock' in window");
}

#[test]
fn a_clock_keeps_the_display_on_unless_told_not_to_or_in_a_screensaver() {
    let Some(mut browser) = Browser::new(false) else { return };
    let count = "locks = 0; navigator.wakeLock.request = async () => (locks++, {release: () => locks--})";
    browser.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": count}));
    for (query, locks) in [
        ("", 0),
        ("show=clock&screensaver", 0),
        ("timer=5&awake=false", 0),
        ("timer=5", 1),
        ("show=clock", 1),
    ] {
        browser.go(query);
        assert_eq!(browser.value("locks"), locks, "{query}");
    }
    browser.open_menu();
    browser.choose("Look/Keep it on");
    browser.until("locks == 0 && location.search.endsWith('awake=false')");
}

#[test]
fn the_clock_has_the_browsers_hours_and_the_zone_of_the_address() {
    let Some(mut browser) = Browser::new(false) else { return };
    crate::web::hold_the_clock(&mut browser);
    browser.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": "Date.now = () => 6 * 3600e3"}));
    let [seoul, set, american, twelve] =
        [("de", "zone=Asia/Seoul"), ("de", "at=15:00"), ("en-US", "at=15:00"), ("de", "at=15:00&hours=12")]
            .map(|(locale, query)| {
                browser.call("Emulation.setLocaleOverride", json!({"locale": locale}));
                browser.go(&format!("show=clock&seed=1&{query}"));
                browser.value("for (let tick = 0; tick < 130; tick++) pass(100)");
                browser.pixels()
            });
    assert!(seoul == set && american == twelve && set != twelve);
    browser.go("zone=Asia/Soeul");
    browser.reads("names no time zone");
}

#[test]
fn a_panel_that_changes_keeps_a_press_and_its_scrolling() {
    let Some(mut browser) = Browser::new(false) else { return };
    browser.resize((500, 260));
    browser.go("show=terrarium&seed=1&tick=5");
    browser.key("e");
    let (x, y) = browser.place_of("Close");
    let mouse = |kind| json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
    browser.call("Input.dispatchMouseEvent", mouse("mousePressed"));
    browser.value("panel.scrollTop = 20; before = panel.innerHTML");
    browser.until("panel.innerHTML != before");
    assert!(browser.value("panel.scrollTop").as_f64() > Some(0.0));
    browser.call("Input.dispatchMouseEvent", mouse("mouseReleased"));
    browser.until("panel.hidden");
}

#[test]
fn a_nickname_that_is_too_long_keeps_its_first_letters() {
    let Some(mut browser) = Browser::new(false) else { return };
    browser.go("play=ranked");
    browser.type_in("abcdefghijklmnopqrstuvwxyz1");
    browser.until("document.querySelector('input').value == 'abcdefghijklmnop'");
    browser.reads("only 16 letters");
}
