//! What minifb does everywhere: the window itself, its keys, and whole frames.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};

use minifb::{ScaleMode, Window, WindowOptions};

use super::keyboard::Keyboard;
use crate::app::{Action, Input, Key};
use crate::display::Request;
use crate::draw::pixels::PixelSize;
use crate::failure::Failure;

pub struct Handle {
    pub minifb: Window,
    keys: Receiver<Key>,
    held: Rc<RefCell<Vec<minifb::Key>>>,
}

impl Handle {
    /// Opens the window, on a screen of this size.
    pub fn open(screen: PixelSize, request: &Request) -> Result<Self, Failure> {
        let screensaver = request.screensaver;
        let PixelSize { width, height } =
            if screensaver { screen } else { super::window_size(screen, request.board) };
        let options = WindowOptions {
            resize: true,
            borderless: screensaver,
            // On macOS and Windows, a borderless window still has its title bar.
            title: !screensaver,
            topmost: screensaver,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let fix = match cfg!(any(windows, target_os = "macos")) {
            true => "run it on a desktop",
            false => "check DISPLAY and that libX11 and libXcursor are installed",
        };
        // On Wayland the first title is the application's id.
        let mut minifb = Window::new("blackmamba", width as usize, height as usize, options)
            .map_err(|cause| super::no_window(format!("cannot open a window ({cause:?})"), fix))?;
        let (sender, keys) = channel();
        let held = Rc::new(RefCell::default());
        let keyboard = Keyboard { keys: sender, place: None, held: held.clone(), is_repeat: false };
        minifb.set_input_callback(Box::new(keyboard));
        minifb.set_target_fps(0);
        if screensaver {
            // The cursor is hidden only once: each call leaks a cursor.
            minifb.set_cursor_visibility(false);
        }
        minifb.update();
        Ok(Self { minifb, keys, held })
    }

    /// Forgets which keys are down. Call it when the focus is lost: their releases then go to another window, and a
    /// Ctrl that seemed held for good would turn each `v` into a paste.
    pub fn forget_held_keys(&self) {
        self.held.take();
    }

    /// The keys that minifb's updates have brought, and `Quit` if the window was closed.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        let quit = (!self.minifb.is_open()).then_some(Input::Do(Action::Quit));
        self.keys.try_iter().map(Input::Key).chain(quit)
    }

    #[cfg(not(windows))]
    pub fn send(&mut self, picture: &crate::draw::pixels::Framebuffer) -> Result<(), Failure> {
        let width = picture.bounds().width() as usize;
        let height = picture.bounds().height() as usize;
        Ok(self.minifb.update_with_buffer(picture.pixels(), width, height)?)
    }
}
