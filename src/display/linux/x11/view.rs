//! A display in an X window, whoever made it.

use std::time::Duration;

use super::Surface;
use crate::app::scene::Scene;
use crate::app::{Input, Room};
use crate::display::Display;
use crate::display::linux::succession::Succession;
use crate::draw::pixels::{Painter, room};
use crate::failure::Failure;
use crate::show::Desktop;

pub struct XView {
    pub surface: Surface,
    pub painter: Painter,
    /// The watch for a newer wallpaper. `None` except on a wallpaper's first monitor.
    pub succession: Option<Succession>,
}

impl XView {
    pub fn new(surface: Surface) -> Self {
        Self { surface, painter: Painter::default(), succession: None }
    }

    pub fn boxed(self) -> Box<dyn Display> {
        Box::new(self)
    }
}

impl Display for XView {
    fn room(&self) -> Room {
        room(self.surface.area.size())
    }

    fn wait(&mut self, time: Duration) -> Result<(), Failure> {
        self.surface.wait(time);
        Ok(())
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure> {
        inputs.extend(self.succession.as_mut().and_then(Succession::poll));
        self.surface.poll(&self.painter, inputs);
        Ok(())
    }

    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure> {
        if let Some(succession) = &mut self.succession {
            succession.note_frame();
        }
        // Of a screensaver's covers, only the first has raw input, and only that one gets a title.
        if self.surface.raw_input.is_some() {
            self.surface.set_title(&scene.title);
        }
        if self.surface.is_visible() {
            self.surface.show(&mut self.painter, scene);
        }
        Ok(())
    }

    fn is_outdated(&self) -> bool {
        self.surface.outlook.is_outdated
    }

    fn desktop(&self) -> Option<Desktop> {
        self.surface.outlook.coverage.desktop.clone()
    }

    fn glides(&self) -> bool {
        self.painter.glides()
    }

    fn is_seen(&self) -> bool {
        self.surface.is_visible() && !self.surface.outlook.coverage.is_hidden
    }
}
