//! A Chromium of the test's own, driven through its debugging pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::browser::{Driver, Place, Touch};
use crate::support::{Running, isolated};

pub struct Chromium {
    process: Running,
    replies: BufReader<ChildStdout>,
    /// That of the tab in use.
    pub session: Value,
    calls: u64,
    /// What the page has fetched or thrown.
    pub events: Vec<Value>,
    is_phone: bool,
}

impl Chromium {
    /// Returns the tab that was in use.
    pub fn open_tab(&mut self) -> Value {
        let before = self.session.take();
        let tab = self.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        self.session =
            self.call("Target.attachToTarget", json!({"targetId": tab, "flatten": true}))["sessionId"].take();
        for domain in ["Page", "Runtime", "Network"] {
            self.call(&format!("{domain}.enable"), json!({}));
        }
        self.call(
            "Emulation.setTouchEmulationEnabled",
            json!({"enabled": self.is_phone, "maxTouchPoints": 5}),
        );
        self.resize(if self.is_phone { (390, 760) } else { (1100, 700) });
        before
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
}

impl Driver for Chromium {
    const PROGRAM: &str = "chromium";

    fn start(home: &Path, is_phone: bool) -> Self {
        // Its sandbox refuses to start as root.
        let line = "[ $(id -u) = 0 ] && set -- --no-sandbox; \
            exec chromium \"$@\" --headless --disable-gpu --disable-background-networking --no-first-run \
            --user-data-dir=profile --remote-debugging-pipe 3<&0 4>&1 < /dev/null > /dev/null 2>&1";
        let mut process = Running::start(
            isolated("sh", home).args(["-c", line]).stdin(Stdio::piped()).stdout(Stdio::piped()),
        );
        let replies = BufReader::new(process.0.stdout.take().unwrap());
        let mut chromium =
            Self { process, replies, session: Value::Null, calls: 0, events: Vec::new(), is_phone };
        chromium.open_tab();
        chromium
    }

    fn resize(&mut self, (width, height): (u32, u32)) {
        let density = if self.is_phone { 2 } else { 1 };
        self.call(
            "Emulation.setDeviceMetricsOverride",
            json!({"width": width, "height": height, "deviceScaleFactor": density, "mobile": self.is_phone}),
        );
    }

    fn navigate(&mut self, url: &str) {
        self.call("Page.navigate", json!({"url": url}));
    }

    fn value(&mut self, script: &str) -> Value {
        let mut answer = self.call("Runtime.evaluate", json!({"expression": script, "returnByValue": true}));
        answer["result"]["value"].take()
    }

    fn key(&mut self, name: &str) {
        // Only with these does the browser itself move the focus, press a button or type.
        let (code, text) = match name {
            "Tab" => (9, ""),
            "Enter" => (13, "\r"),
            _ => (0, if name.chars().count() == 1 { name } else { "" }),
        };
        let down = json!({"type": "keyDown", "key": name, "windowsVirtualKeyCode": code, "text": text});
        self.call("Input.dispatchKeyEvent", down);
        self.call("Input.dispatchKeyEvent", json!({"type": "keyUp", "key": name}));
    }

    fn finger(&mut self, id: u32, touch: Touch, (x, y): Place) {
        let kind = ["touchStart", "touchMove", "touchEnd"][touch as usize];
        self.call(
            "Input.dispatchTouchEvent",
            json!({"type": kind, "touchPoints": [{"x": x, "y": y, "id": id}]}),
        );
    }

    fn click(&mut self, (x, y): Place, clicks: u32) {
        self.call("Input.dispatchMouseEvent", json!({"type": "mouseMoved", "x": x, "y": y}));
        for (count, kind) in
            (1..=clicks).flat_map(|count| [(count, "mousePressed"), (count, "mouseReleased")])
        {
            let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": count});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    fn screenshot(&mut self) -> Value {
        self.call("Page.captureScreenshot", json!({}))["data"].take()
    }
}
