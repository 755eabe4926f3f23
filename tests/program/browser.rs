//! The page in a real browser, worked as a visitor works it.

use std::io::Write;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::chromium::Chromium;
use crate::support::{built, have, isolated, pause, until};

/// In CSS pixels.
pub type Place = (f64, f64);

#[derive(Clone, Copy)]
pub enum Touch {
    Down,
    Move,
    Up,
}

/// What differs from browser to browser.
pub trait Driver {
    const PROGRAM: &str;

    fn start(home: &Path, is_phone: bool) -> Self;
    fn resize(&mut self, size: (u32, u32));
    fn navigate(&mut self, url: &str);
    fn value(&mut self, script: &str) -> Value;
    fn key(&mut self, name: &str);
    fn finger(&mut self, id: u32, touch: Touch, place: Place);
    /// With no clicks, it only moves the mouse.
    fn click(&mut self, place: Place, clicks: u32);
    /// A PNG, in base 64.
    fn screenshot(&mut self) -> Value;
}

pub struct Browser<D = Chromium> {
    driver: D,
    pub page: PathBuf,
    pub is_phone: bool,
    last_tap: Place,
    pub home: TempDir,
}

impl<D> Deref for Browser<D> {
    type Target = D;

    fn deref(&self) -> &D {
        &self.driver
    }
}

impl<D> DerefMut for Browser<D> {
    fn deref_mut(&mut self) -> &mut D {
        &mut self.driver
    }
}

impl Browser {
    pub fn new(is_phone: bool) -> Option<Self> {
        Self::start(is_phone)
    }
}

impl<D: Driver> Browser<D> {
    pub fn start(is_phone: bool) -> Option<Self> {
        let page = built("blackmamba.html", "build-web").filter(|_| have(D::PROGRAM))?;
        let home = tempfile::tempdir().unwrap();
        Some(Self { driver: D::start(home.path(), is_phone), page, is_phone, last_tap: (-99.0, -99.0), home })
    }

    #[track_caller]
    pub fn until(&mut self, script: &str) {
        until(script, || self.value(script) == true);
    }

    pub fn go(&mut self, query: &str) {
        self.value("document.title = 'old'");
        let url = format!("file://{}?{query}", self.page.display());
        self.navigate(&url);
        self.until("document.title.includes(':')");
    }

    /// In the canvas's text alternative.
    #[track_caller]
    pub fn sees(&mut self, words: &str) {
        self.until(&format!("document.querySelector('canvas').ariaLabel.includes({words:?})"));
        // With PICTURES set to a folder, each screen that a test waits for is saved there.
        if let Ok(folder) = std::env::var("PICTURES") {
            pause(400);
            let picture = self.screenshot();
            let name: String = words.chars().filter(char::is_ascii_alphanumeric).collect();
            let path = format!("{folder}/{}-{}-{name}.png", D::PROGRAM, self.value("innerWidth"));
            let mut decode = isolated("base64", self.home.path());
            decode.arg("-d").stdin(Stdio::piped()).stdout(std::fs::File::create(path).unwrap());
            let mut decoding = decode.spawn().unwrap();
            decoding.stdin.take().unwrap().write_all(picture.as_str().unwrap().as_bytes()).unwrap();
            decoding.wait().unwrap();
        }
    }

    /// A tap, a click or, with more than one point, a swipe.
    pub fn touch(&mut self, path: &[Place]) {
        if !self.is_phone {
            return self.click(path[0], 1);
        }
        // A second tap so soon and so near would count as a double one.
        let (x, y) = std::mem::replace(&mut self.last_tap, path[0]);
        pause(if (x - path[0].0).hypot(y - path[0].1) < 110.0 { 500 } else { 0 });
        for (step, &place) in path.iter().enumerate() {
            self.finger(0, if step == 0 { Touch::Down } else { Touch::Move }, place);
        }
        self.finger(0, Touch::Up, path[path.len() - 1]);
    }

    /// The middle of the element that this script finds, once it shows.
    #[track_caller]
    fn middle_of(&mut self, element: &str) -> Place {
        self.until(&format!("Boolean({element}?.checkVisibility())"));
        let script = format!(
            "{{ {element}.scrollIntoView({{block: 'nearest'}}); const {{x, y, width, height}} = {element}.getBoundingClientRect(); \
            [x + width / 2, y + height / 2] }}"
        );
        serde_json::from_value(self.value(&script)).unwrap()
    }

    /// The element that `selector` finds.
    pub fn press(&mut self, selector: &str) {
        let place = self.middle_of(&format!("document.querySelector({selector:?})"));
        self.touch(&[place]);
    }

    /// That of the button which shows these words.
    #[track_caller]
    pub fn place_of(&mut self, words: &str) -> Place {
        self.middle_of(&format!(
            "[...document.querySelectorAll('button')].find((button) => \
            button.checkVisibility({{visibilityProperty: true}}) && button.textContent.startsWith({words:?}))"
        ))
    }

    /// Presses the buttons that show these words, between which stand slashes.
    #[track_caller]
    pub fn choose(&mut self, path: &str) {
        for words in path.split('/') {
            let place = self.place_of(words);
            self.touch(&[place]);
        }
    }

    pub fn open_menu(&mut self) {
        self.choose_in_bar("Menu");
    }

    pub fn choose_in_bar(&mut self, words: &str) {
        self.show_controls();
        self.choose(words);
    }

    /// They fade, and the touch that brings them back does nothing else.
    pub fn show_controls(&mut self) {
        if self.is_phone && self.value("document.body.classList.contains('idle')") == true {
            self.touch(&[(100.0, 100.0)]);
        }
        self.click((9.0, 9.0), 0);
        self.click((9.0, 19.0), 0);
    }

    /// Into the field, over what that holds.
    pub fn type_in(&mut self, text: &str) {
        self.press("input");
        self.until("document.activeElement.tagName == 'INPUT'");
        self.value("document.activeElement.select()");
        for letter in text.chars() {
            self.key(&letter.to_string());
        }
    }

    #[track_caller]
    pub fn reads(&mut self, words: &str) {
        self.until(&format!("document.body.innerText.includes({words:?})"));
    }

    /// Every fifth of the canvas's.
    pub fn pixels(&mut self) -> Vec<u32> {
        let script = "{ const c = document.querySelector('canvas'); \
            [...new Uint32Array(c.getContext('2d').getImageData(0, 0, c.width, c.height).data.buffer).filter((_, at) => at % 5 == 0)] }";
        let pixels: Vec<u32> = serde_json::from_value(self.value(script)).unwrap();
        pixels.into_iter().map(|pixel| pixel.swap_bytes() >> 8).collect()
    }

    /// Asserts that nothing is too small for a finger or an eye, sticks out of the window, or spills out of its button.
    #[track_caller]
    pub fn assert_all_fits(&mut self) {
        let misfits = "[...document.querySelectorAll('body *')].filter((part) => {
            const { width, height, left, right } = part.getBoundingClientRect();
            const isSmall = part.matches('button, input') && Math.min(width, height) < 43.9;
            const spills = part.matches('button') && part.scrollWidth > part.clientWidth + 1;
            const size = parseFloat(getComputedStyle(part).fontSize);
            const hasSmallText = part.innerText && size > 0 && size < 14;
            const sticksOut = left < 0 || right > innerWidth + 0.1;
            return part.checkVisibility() && (isSmall || spills || hasSmallText || sticksOut);
        }).map((part) => part.outerHTML)";
        assert_eq!(self.value(misfits), json!([]));
    }
}
