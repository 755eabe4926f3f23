//! The page's menu, worked by what is on the screen.

use serde_json::json;

use crate::browser::Browser;
use crate::support::{pause, until};

/// The words of whatever is too small, or sticks out of the window.
const MISFITS: &str = "[...document.querySelectorAll('body *')].filter((part) => {
    const { width, height, left, right } = part.getBoundingClientRect();
    const isSmall = part.matches('button, input') && Math.min(width, height) < 44;
    const size = parseFloat(getComputedStyle(part).fontSize);
    const hasSmallText = part.innerText && size > 0 && size < 14;
    return part.checkVisibility() && (isSmall || hasSmallText || left < 0 || right > innerWidth);
}).map((part) => part.outerHTML)";

/// It is counted in the page, and seldom: time in which the page is held up does not pass for its snakes.
fn lit_share(browser: &mut Browser) -> f64 {
    pause(500);
    let script = "{ const c = document.querySelector('canvas'); \
        const pixels = new Uint32Array(c.getContext('2d').getImageData(0, 0, c.width, c.height).data.buffer); \
        let lit = 0; for (let at = 0; at < pixels.length; at++) lit += pixels[at] != 0xff000000; lit / pixels.length }";
    browser.value(script).as_f64().unwrap()
}

#[test]
fn every_screen_fits_a_small_phone_either_way_up() {
    let Some(mut browser) = Browser::new(true) else { return };
    for size in [(320, 500), (500, 320)] {
        browser.resize(size);
        browser.go("show=carpet");
        browser.open_menu();
        for page in ["Message", "Timer", "Picture", "One act", "Theme", "Settings", "Ranking", "Keys"] {
            assert_eq!(browser.value(MISFITS), json!([]), "before {page}");
            browser.choose(page);
            browser.sees(page.trim_start_matches("One "));
            assert_eq!(browser.value(MISFITS), json!([]), "{page}");
            browser.value("document.querySelector('#panel').scrollTop = 999");
            browser.key("Escape");
            browser.sees("). Black Mamba");
        }
        for (game, words) in [("", "snakes. Black Mamba"), ("classic", "Classic"), ("ranked", "Ranked")] {
            browser.go(&format!("play={game}"));
            browser.sees(words);
            assert_eq!(browser.value(MISFITS), json!([]), "{game}");
        }
        browser.go("play=classic");
        browser.key("Enter");
        browser.sees("playing");
        assert_eq!(browser.value(MISFITS), json!([]));
    }
}

#[test]
fn the_address_follows_the_choices_and_opens_on_them_with_nothing_in_front() {
    for is_phone in [false, true] {
        let Some(mut browser) = Browser::new(is_phone) else { return };
        browser.go("snakes=3&fbclid=x");
        browser.open_menu();
        browser.choose("Message");
        browser.type_in("Feliz año");
        browser.choose("Write it");
        browser.sees("(say)");
        browser.until("location.search == '?show=say&say=Feliz+a%C3%B1o'");
        browser.open_menu();
        for words in ["Settings", "12 hours", "50%", "Back", "Clock"] {
            browser.choose(words);
        }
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
        browser.choose("Timer");
        browser.type_in("soon");
        browser.key("Enter");
        browser.reads("such as 25m");
        browser.choose("5 min");
        browser.sees("(timer)");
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
    browser.open_menu();
    browser.choose("Message");
    browser.choose("Back soon");
    browser.until("location.search.includes('say=Back')");
    browser.value(&drop("a.png", "photo"));
    until("the photo", || lit_share(&mut browser) > 0.7);
    browser.until("location.search == '?tick=10'");
    browser.open_menu();
    browser.choose("Copy link");
    browser.reads("A photo cannot travel in a link");
    browser.choose("Close");
    let folder = browser.home.path().to_owned();
    browser.call("Browser.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": folder}));
    browser.open_menu();
    browser.choose("Save PNG");
    until("the PNG", || {
        std::fs::read(folder.join("blackmamba.png")).is_ok_and(|bytes| bytes.starts_with(b"\x89PNG"))
    });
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
    browser.choose("Settings");
    browser.choose("Keep the display on");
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
