//! The minifb window. On X11 a connection of our own sends only what changed, and sees every click.

use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};

use super::keyboard::Keyboard;
use super::x11::{self, Server, Surface};
use super::{Display, Failure, Request, is_set};
use crate::app::scene::Scene;
use crate::app::{Action, Input, Key};
use crate::draw::pixels::{Frame, Painter, board_to_fit};

/// On X11, minifb's `update` is a round trip to the server. Between keys it is needed only to learn that the
/// window was closed.
const HOUSEKEEPING: Duration = Duration::from_millis(200);
/// Without X11 there is nothing to sleep on, and the mouse has to be polled.
const POLLING: Duration = Duration::from_millis(8);
/// Assumed where the screen's size cannot be asked for.
const USUAL_SCREEN: (u32, u32) = (1920, 1080);

pub fn has_display_server() -> bool {
    !x11::POSSIBLE || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

struct Window {
    /// `None` once the X server has destroyed it, when any use would make Xlib end the process.
    minifb: Option<minifb::Window>,
    surface: Option<Surface>,
    /// Only where minifb presents the frames.
    whole_frame: Option<Frame>,
    painter: Painter,
    keys: Receiver<Key>,
    title: String,
    updated: Instant,
    /// As last polled, where there is no surface to report them.
    pointer: Option<(i32, i32)>,
    buttons: [bool; 3],
    focused: bool,
}

pub fn open(request: &Request<'_>) -> Result<Vec<Box<dyn Display>>, Failure> {
    if !has_display_server() {
        return Err(
            "no display to open a window on; set DISPLAY, or run in a terminal, or use `blackmamba sim`"
                .into(),
        );
    }
    let server = Server::for_minifb()?;
    let screen = server.as_ref().map_or(USUAL_SCREEN, Server::main_monitor_size);
    let (width, height) = if request.screensaver { screen } else { window_size(screen, request.board) };
    let options = WindowOptions {
        resize: true,
        borderless: request.screensaver,
        topmost: request.screensaver,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    // On Wayland the first title is the application's id.
    let mut minifb = minifb::Window::new("blackmamba", width as usize, height as usize, options).map_err(|cause| {
        format!("cannot open a window ({cause:?}); check DISPLAY and that libX11 and libXcursor are installed, or use --tty")
    })?;
    let (sender, keys) = channel();
    minifb.set_input_callback(Box::new(Keyboard(sender)));
    minifb.set_target_fps(0);
    if request.screensaver {
        // Only once: each call leaks a cursor.
        minifb.set_cursor_visibility(false);
    }
    minifb.update();
    let mut surface =
        server.map(|server| Surface::adopt(server, minifb.get_window_handle() as u32)).transpose()?;
    let covers = match &mut surface {
        Some(surface) if request.screensaver => x11::fill_monitors(surface, request.themes)?,
        _ => Vec::new(),
    };
    let window = Window {
        minifb: Some(minifb),
        whole_frame: (surface.is_none() || std::env::var_os("BLACKMAMBA_WHOLE_FRAMES").is_some())
            .then(Frame::default),
        surface,
        painter: Painter::new(request.themes),
        keys,
        title: String::new(),
        updated: Instant::now(),
        pointer: None,
        buttons: [false; 3],
        focused: false,
    };
    Ok([Box::new(window) as Box<dyn Display>].into_iter().chain(covers).collect())
}

/// The board's shape with the bar below it, on most of the screen. There is no asking for the screen's density.
fn window_size(screen: (u32, u32), board: Option<(u32, u32)>) -> (u32, u32) {
    let (width, height) = (screen.0 as f32 * 0.8, screen.1 as f32 * 0.8);
    let shape =
        board.map_or(width / height, |(columns, rows)| (0.95 * columns as f32 / rows as f32).clamp(0.6, 3.0));
    let height = height.min(width / shape);
    (((height * shape) as u32).max(1), (height as u32).max(1))
}

impl Window {
    fn size(&self) -> (u32, u32) {
        let (width, height) = self.minifb.as_ref().map_or((1, 1), minifb::Window::get_size);
        self.surface.as_ref().map_or((width as u32, height as u32), Surface::size)
    }

    fn poll_mouse_and_focus(&mut self, inputs: &mut Vec<Input>) {
        let Some(minifb) = &mut self.minifb else { return };
        let pointer = minifb.get_mouse_pos(MouseMode::Discard).map(|(x, y)| (x as i32, y as i32));
        let over = pointer.and_then(|(x, y)| self.painter.button_at(x, y));
        // minifb says (0, 0) until it has heard of the pointer.
        if let Some((x, y)) = pointer.filter(|&place| pointer != self.pointer && place != (0, 0)) {
            inputs.push(Input::Pointer { x, y, over });
        }
        let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right]
            .map(|button| minifb.get_mouse_down(button));
        for button in (0..3).filter(|&button| buttons[button] != self.buttons[button]) {
            inputs.push(if buttons[button] {
                Input::Press(over.filter(|_| button == 0))
            } else {
                Input::Release
            });
        }
        let focused = minifb.is_active();
        inputs.extend((self.focused && !focused).then_some(Input::FocusLost));
        (self.pointer, self.buttons, self.focused) = (pointer, buttons, focused);
    }

    /// Lets go of minifb's window without a word to the server.
    fn abandon(&mut self) {
        std::mem::forget(self.minifb.take());
    }
}

impl Display for Window {
    fn board_to_fit(&self, hud: bool) -> (u32, u32) {
        board_to_fit(self.size(), hud)
    }

    fn wait(&mut self, time: Duration) -> Result<(), Failure> {
        match &mut self.surface {
            Some(surface) => surface.wait(time),
            None => std::thread::sleep(time.min(POLLING)),
        }
        Ok(())
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure> {
        let news = self.surface.as_mut().map(|surface| surface.poll(&self.painter, inputs));
        if self.surface.as_ref().is_some_and(Surface::is_gone) {
            self.abandon();
        }
        let Some(minifb) = &mut self.minifb else { return Ok(()) };
        if news.is_none_or(|news| news) || self.updated.elapsed() >= HOUSEKEEPING {
            minifb.update();
            self.updated = Instant::now();
        }
        let counts = self.surface.as_ref().is_none_or(Surface::keys_count);
        inputs.extend(self.keys.try_iter().filter(|_| counts).map(Input::Key));
        inputs.extend((!minifb.is_open()).then_some(Input::Do(Action::Quit)));
        if self.surface.is_none() {
            self.poll_mouse_and_focus(inputs);
        }
        Ok(())
    }

    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure> {
        let size = self.size();
        let Some(minifb) = &mut self.minifb else { return Ok(()) };
        if self.title != scene.title {
            self.title.clone_from(&scene.title);
            match &mut self.surface {
                Some(surface) => surface.set_title(&self.title),
                None => minifb.set_title(&self.title),
            }
        }
        if self.surface.as_ref().is_some_and(|surface| !surface.is_visible()) {
            return Ok(());
        }
        if let Some(frame) = &mut self.whole_frame {
            frame.update(&mut self.painter, scene, size);
            if self.surface.as_mut().is_some_and(Surface::take_exposure) || !frame.damage.is_empty() {
                let bounds = frame.canvas.bounds();
                minifb.update_with_buffer(
                    frame.canvas.pixels(),
                    bounds.width() as usize,
                    bounds.height() as usize,
                )?;
            }
        } else if let Some(surface) = &mut self.surface {
            surface.show(&mut self.painter, scene);
        }
        Ok(())
    }

    fn glides(&self) -> bool {
        self.painter.glides() && self.surface.as_ref().is_none_or(Surface::is_visible)
    }
}
