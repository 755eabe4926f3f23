//! A Chromium of the test's own, driven through its debugging pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{ChildStdout, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Running, built, have, isolated, pause, until};

pub struct Browser {
    process: Running,
    replies: BufReader<ChildStdout>,
    session: Value,
    calls: u64,
    /// What the page has fetched or thrown.
    pub events: Vec<Value>,
    pub page: PathBuf,
    pub is_phone: bool,
    pub home: TempDir,
}

impl Browser {
    pub fn new(is_phone: bool) -> Option<Self> {
        let page = built("blackmamba.html", "build-web").filter(|_| have("chromium"))?;
        let home = tempfile::tempdir().unwrap();
        // Its sandbox refuses to start as root.
        let line = "[ $(id -u) = 0 ] && set -- --no-sandbox; \
            exec chromium \"$@\" --headless --disable-gpu --disable-background-networking --no-first-run \
            --user-data-dir=profile --remote-debugging-pipe 3<&0 4>&1 < /dev/null > /dev/null 2>&1";
        let mut process = Running::start(
            isolated("sh", home.path()).args(["-c", line]).stdin(Stdio::piped()).stdout(Stdio::piped()),
        );
        let replies = BufReader::new(process.0.stdout.take().unwrap());
        let mut browser = Self {
            process,
            replies,
            session: Value::Null,
            calls: 0,
            events: Vec::new(),
            page,
            is_phone,
            home,
        };
        browser.open_tab();
        Some(browser)
    }

    /// Returns the tab that was in use.
    pub fn open_tab(&mut self) -> Value {
        let before = self.session.take();
        let tab = self.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        self.session =
            self.call("Target.attachToTarget", json!({"targetId": tab, "flatten": true}))["sessionId"].take();
        for domain in ["Page", "Runtime", "Network"] {
            self.call(&format!("{domain}.enable"), json!({}));
        }
        self.call("Emulation.setTouchEmulationEnabled", json!({"enabled": self.is_phone}));
        self.resize(if self.is_phone { (390, 760) } else { (1100, 700) });
        before
    }

    pub fn use_tab(&mut self, session: Value) {
        self.session = session;
    }

    pub fn resize(&mut self, (width, height): (u32, u32)) {
        let density = if self.is_phone { 2 } else { 1 };
        self.call(
            "Emulation.setDeviceMetricsOverride",
            json!({"width": width, "height": height, "deviceScaleFactor": density, "mobile": self.is_phone}),
        );
    }

    pub fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.calls += 1;
        let mut message = json!({"id": self.calls, "method": method, "params": parameters});
        if !self.session.is_null() {
            message["sessionId"] = self.session.clone();
        }
        self.process.0.stdin.as_mut().unwrap().write_all(format!("{message}\0").as_bytes()).unwrap();
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            let mut reply: Value =
                serde_json::from_slice(bytes.strip_suffix(b"\0").expect("Chromium has gone")).unwrap();
            assert!(reply["method"] != "Runtime.exceptionThrown" && reply["error"].is_null(), "{reply}");
            if reply["id"] == self.calls {
                return reply["result"].take();
            }
            self.events.push(reply);
        }
    }

    pub fn value(&mut self, script: &str) -> Value {
        self.call("Runtime.evaluate", json!({"expression": script, "returnByValue": true}))["result"]["value"]
            .take()
    }

    #[track_caller]
    pub fn until(&mut self, script: &str) {
        until(script, || self.value(script) == true);
    }

    pub fn go(&mut self, query: &str) {
        self.value("document.title = 'old'");
        self.call("Page.navigate", json!({"url": format!("file://{}?{query}", self.page.display())}));
        self.until("document.title.includes(':')");
    }

    /// In the canvas's text alternative.
    #[track_caller]
    pub fn sees(&mut self, words: &str) {
        self.until(&format!("document.querySelector('canvas').ariaLabel.includes({words:?})"));
        // With PICTURES set to a folder, each screen that a test waits for is saved there.
        if let Ok(folder) = std::env::var("PICTURES") {
            pause(400);
            let picture = self.call("Page.captureScreenshot", json!({}))["data"].take();
            let name: String = words.chars().filter(char::is_ascii_alphanumeric).collect();
            let mut decode = isolated("base64", self.home.path());
            decode
                .arg("-d")
                .stdin(Stdio::piped())
                .stdout(std::fs::File::create(format!("{folder}/{}-{name}.png", self.is_phone)).unwrap());
            let mut decoding = decode.spawn().unwrap();
            decoding.stdin.take().unwrap().write_all(picture.as_str().unwrap().as_bytes()).unwrap();
            decoding.wait().unwrap();
        }
    }

    pub fn key(&mut self, name: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": name}));
        }
    }

    /// A tap, a click or, with more than one point, a swipe.
    pub fn touch(&mut self, path: &[(f64, f64)]) {
        for (step, &(x, y)) in path.iter().enumerate().filter(|_| self.is_phone).collect::<Vec<_>>() {
            let kind = if step == 0 { "touchStart" } else { "touchMove" };
            self.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": [{"x": x, "y": y}]}));
        }
        if self.is_phone {
            self.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
        } else {
            for kind in ["mousePressed", "mouseReleased"] {
                self.call(
                    "Input.dispatchMouseEvent",
                    json!({"type": kind, "x": path[0].0, "y": path[0].1, "button": "left", "clickCount": 1}),
                );
            }
        }
    }

    /// The middle of the element that `selector` finds, once it shows.
    pub fn press(&mut self, selector: &str) {
        self.until(&format!("document.querySelector({selector:?}).checkVisibility()"));
        let sides =
            self.value(&format!("document.querySelector({selector:?}).getBoundingClientRect().toJSON()"));
        let middle = |start: &str, length: &str| {
            sides[start].as_f64().unwrap() + sides[length].as_f64().unwrap() / 2.0
        };
        self.touch(&[(middle("x", "width"), middle("y", "height"))]);
    }

    /// Presses the button that shows these words.
    #[track_caller]
    pub fn choose(&mut self, words: &str) {
        let find = format!(
            "[...document.querySelectorAll('button')].find((button) => button.checkVisibility({{visibilityProperty: true}}) && button.textContent.startsWith({words:?}))"
        );
        self.until(&format!("{find} != null"));
        self.value(&format!("document.querySelector('.wanted')?.classList.remove('wanted'); {find}.classList.add('wanted'); {find}.scrollIntoView({{block: 'nearest'}})"));
        self.press(".wanted");
    }

    pub fn open_menu(&mut self) {
        self.show_controls();
        self.choose("Menu");
    }

    /// They fade, and the touch that brings them back does nothing else.
    pub fn show_controls(&mut self) {
        if self.is_phone && self.value("document.body.classList.contains('idle')") == true {
            self.touch(&[(100.0, 100.0)]);
        }
        self.call("Input.dispatchMouseEvent", json!({"type": "mouseMoved", "x": 9, "y": self.calls % 99}));
    }

    pub fn type_in(&mut self, text: &str) {
        self.press("input");
        self.until("document.activeElement.tagName == 'INPUT'");
        self.value("document.activeElement.select()");
        self.call("Input.insertText", json!({"text": text}));
    }

    #[track_caller]
    pub fn reads(&mut self, words: &str) {
        self.until(&format!("document.body.innerText.includes({words:?})"));
    }

    /// Every fifth of the canvas's.
    pub fn pixels(&mut self) -> Vec<u32> {
        let script = "{ const c = document.querySelector('canvas'); \
            [...new Uint32Array(c.getContext('2d').getImageData(0, 0, c.width, c.height).data.buffer).filter((_, at) => at % 5 == 0)] }";
        serde_json::from_value::<Vec<u32>>(self.value(script))
            .unwrap()
            .into_iter()
            .map(|pixel| pixel.swap_bytes() >> 8)
            .collect()
    }
}
