//! The window without X11, where minifb does everything: it is polled, and takes whole frames.

use std::time::Duration;

use minifb::MouseMode;

use super::Handle;
use crate::app::scene::Scene;
use crate::app::{Input, MouseButton, Room};
use crate::display::Display;
use crate::draw::pixels::{Framebuffer, Painter, PixelSize, room};
use crate::failure::Failure;

/// minifb has no way to wait for input, so it is polled this often. A shorter click can be missed.
const POLLING: Duration = Duration::from_millis(8);
const BUTTONS: [(minifb::MouseButton, MouseButton); 3] = [
    (minifb::MouseButton::Left, MouseButton::Left),
    (minifb::MouseButton::Middle, MouseButton::Other),
    (minifb::MouseButton::Right, MouseButton::Right),
];

pub struct Polled {
    handle: Handle,
    painter: Painter,
    frame: Framebuffer,
    title: String,
    pointer: Option<(i32, i32)>,
    buttons: [bool; BUTTONS.len()],
    had_focus: bool,
}

impl Polled {
    pub fn new(handle: Handle) -> Self {
        let painter = Painter::default();
        let frame = Framebuffer::default();
        let title = String::new();
        Self { handle, painter, frame, title, pointer: None, buttons: Default::default(), had_focus: false }
    }

    fn size(&self) -> PixelSize {
        let (width, height) = self.handle.minifb.get_size();
        PixelSize::new(width as u32, height as u32)
    }

    fn poll_mouse(&mut self, inputs: &mut Vec<Input>) {
        let pointer = self.handle.minifb.get_mouse_pos(MouseMode::Discard).map(|(x, y)| (x as i32, y as i32));
        let over = pointer.and_then(|(x, y)| self.painter.button_at(x, y));
        // minifb says (0, 0) until it has heard of the pointer.
        if let Some((x, y)) = pointer.filter(|&place| pointer != self.pointer && place != (0, 0)) {
            inputs.push(Input::Pointer { x, y, over, cell: self.painter.cell_at(x, y) });
        }
        self.pointer = pointer;
        for ((polled, button), was_down) in BUTTONS.into_iter().zip(&mut self.buttons) {
            let down = self.handle.minifb.get_mouse_down(polled);
            if std::mem::replace(was_down, down) != down {
                let press = Input::Press(pointer.and_then(|(x, y)| self.painter.click_at(x, y, button)));
                inputs.push(if down { press } else { Input::Release });
            }
        }
    }
}

impl Display for Polled {
    fn room(&self) -> Room {
        room(self.size())
    }

    fn wait(&mut self, time: Duration) -> Result<(), Failure> {
        std::thread::sleep(time.min(POLLING));
        Ok(())
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure> {
        self.handle.minifb.update();
        inputs.extend(self.handle.inputs());
        self.poll_mouse(inputs);
        let has_focus = self.handle.minifb.is_active();
        if self.had_focus && !has_focus {
            self.handle.forget_held_keys();
            inputs.push(Input::FocusLost);
        }
        self.had_focus = has_focus;
        Ok(())
    }

    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure> {
        if self.title != scene.title {
            self.title.clone_from(&scene.title);
            self.handle.minifb.set_title(&self.title);
        }
        let size = self.size();
        self.painter.paint_into(&mut self.frame, scene, size);
        if self.frame.damage.is_empty() { Ok(()) } else { self.handle.send(&self.frame) }
    }

    fn glides(&self) -> bool {
        self.painter.glides()
    }
}
