//! A Firefox of the test's own, driven through Marionette.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::browser::{Driver, Place, Touch};
use crate::support::{Running, isolated, pause, until};

pub struct Firefox {
    connection: BufReader<TcpStream>,
    _process: Running,
}

impl Firefox {
    /// Each message has its length and a colon before it.
    fn receive(&mut self) -> Value {
        let mut length = Vec::new();
        self.connection.read_until(b':', &mut length).unwrap();
        let mut bytes = vec![0; String::from_utf8_lossy(&length).trim_end_matches(':').parse().unwrap()];
        self.connection.read_exact(&mut bytes).unwrap();
        serde_json::from_slice(&bytes).unwrap()
    }

    fn call(&mut self, command: &str, parameters: Value) -> Value {
        let message = json!([0, 1, format!("WebDriver:{command}"), parameters]).to_string();
        self.connection.get_mut().write_all(format!("{}:{message}", message.len()).as_bytes()).unwrap();
        let mut reply = self.receive();
        assert!(reply[2].is_null(), "{reply}");
        reply[3]["value"].take()
    }

    fn point(&mut self, kind: &str, id: u32, actions: Vec<Value>) {
        let source = json!({"type": "pointer", "id": format!("{kind}{id}"), "parameters": {"pointerType": kind}, "actions": actions});
        self.call("PerformActions", json!({"actions": [source]}));
    }
}

fn move_to((x, y): Place) -> Value {
    json!({"type": "pointerMove", "x": x as i32, "y": y as i32})
}

fn button(kind: &str) -> Value {
    json!({"type": kind, "button": 0})
}

impl Driver for Firefox {
    const PROGRAM: &str = "firefox-esr";

    fn start(home: &Path, is_phone: bool) -> Self {
        let profile = home.join("profile");
        fs::create_dir_all(profile.join("chrome")).unwrap();
        // Its window is otherwise never as narrow as a phone.
        fs::write(profile.join("chrome/userChrome.css"), "* { min-width: 0 !important }").unwrap();
        let mut preferences =
            vec![("marionette.port", "0"), ("toolkit.legacyUserProfileCustomizations.stylesheets", "true")];
        if is_phone {
            preferences
                .extend([("dom.w3c_touch_events.enabled", "1"), ("ui.primaryPointerCapabilities", "1")]);
        }
        let lines = preferences.iter().map(|(name, value)| format!("user_pref({name:?}, {value});\n"));
        fs::write(profile.join("user.js"), lines.collect::<String>()).unwrap();
        let mut command = isolated(Self::PROGRAM, home);
        command.args(["--headless", "--marionette", "--no-remote", "--profile", "profile"]);
        let process = Running::start(command.stdout(Stdio::null()).stderr(Stdio::null()));
        let port =
            || fs::read_to_string(profile.join("MarionetteActivePort")).ok()?.trim().parse::<u16>().ok();
        until("Firefox to start", || port().is_some());
        let connection = BufReader::new(TcpStream::connect(("127.0.0.1", port().unwrap())).unwrap());
        let mut firefox = Self { connection, _process: process };
        firefox.receive();
        firefox.call("NewSession", json!({}));
        // Its home page allows no script.
        firefox.navigate("about:blank");
        firefox.resize(if is_phone { (390, 760) } else { (1100, 700) });
        firefox
    }

    fn resize(&mut self, (width, height): (u32, u32)) {
        let frame = self.value("outerHeight - innerHeight").as_u64().unwrap() as u32;
        self.call("SetWindowRect", json!({"width": width, "height": height + frame}));
        until("the window's size", || self.value("innerWidth") == width);
    }

    fn navigate(&mut self, url: &str) {
        self.call("Navigate", json!({"url": url}));
    }

    fn value(&mut self, script: &str) -> Value {
        self.call("ExecuteScript", json!({"script": "return window.eval(arguments[0])", "args": [script]}))
    }

    fn key(&mut self, name: &str) {
        let named = [
            ("Tab", "\u{e004}"),
            ("Enter", "\u{e006}"),
            ("Escape", "\u{e00c}"),
            ("ArrowUp", "\u{e013}"),
            ("ArrowDown", "\u{e015}"),
        ];
        let value = named.iter().find(|key| key.0 == name).map_or(name, |key| key.1);
        let actions = ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": value}));
        self.call("PerformActions", json!({"actions": [{"type": "key", "id": "keys", "actions": actions}]}));
    }

    fn finger(&mut self, id: u32, touch: Touch, place: Place) {
        let actions = match touch {
            Touch::Down => vec![move_to(place), button("pointerDown")],
            Touch::Move => vec![move_to(place)],
            Touch::Up => vec![button("pointerUp")],
        };
        self.point("touch", id, actions);
    }

    fn click(&mut self, place: Place, clicks: u32) {
        // It counts clicks by their time, wherever they are.
        pause(if clicks > 0 { 700 } else { 0 });
        let presses = (0..clicks).flat_map(|_| [button("pointerDown"), button("pointerUp")]);
        self.point("mouse", 0, [move_to(place)].into_iter().chain(presses).collect());
    }

    fn screenshot(&mut self) -> Value {
        self.call("TakeScreenshot", json!({"full": false}))
    }
}
