//! The page, as a display. Only the board is painted.

use std::time::Duration;

use super::controls::Controls;
use super::page;
use crate::app::scene::Scene;
use crate::app::{Input, Room};
use crate::draw::pixels::{Painter, PixelSize, Strip, room};
use crate::failure::Failure;
use crate::frame_loop::Display;
use crate::look::{Colour, Ground};

pub struct PageCanvas {
    pub size: PixelSize,
    pub painter: Painter,
    pub inputs: Vec<Input>,
    pub controls: Controls,
    strip: Strip,
    /// The JSON description of the controls that the script was last sent. A new one is sent only if it differs.
    pub described: String,
}

impl PageCanvas {
    pub fn new(size: PixelSize) -> Self {
        let painter = Painter::default();
        Self {
            size,
            painter,
            inputs: Vec::new(),
            controls: Controls::default(),
            strip: Strip::new(),
            described: String::new(),
        }
    }
}

impl Display for PageCanvas {
    fn room(&self) -> Room {
        // The bar lies over the canvas.
        let room = room(self.size);
        Room { with_bar: room.framed, ..room }
    }

    /// The browser does the waiting.
    fn wait(&mut self, _: Duration) -> Result<(), Failure> {
        Ok(())
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure> {
        inputs.append(&mut self.inputs);
        Ok(())
    }

    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure> {
        page::resize(self.size.width, self.size.height);
        let board =
            |scene| Scene { bar: None, pad: None, panel: None, toast: None, countdown: None, ..scene };
        let leaving = scene.leaving.iter().cloned().map(board).collect();
        // A browser wants colours that are not premultiplied. Ours need converting only on a transparent ground.
        let draw = |pixels: &[u32], pieces: &[_]| match scene.ground {
            Ground::None => {
                page::draw(&pixels.iter().map(|&pixel| Colour::of_pixel(pixel).0).collect::<Vec<_>>(), pieces)
            }
            Ground::Sand | Ground::Plain => page::draw(pixels, pieces),
        };
        self.strip.show(&mut self.painter, &Scene { leaving, ..board(scene.clone()) }, self.size, draw);
        let avoided = scene.panel.as_ref().and_then(|panel| self.painter.surroundings_of(panel.avoids?));
        let description = self.controls.describe(scene, avoided).to_string();
        if description != self.described {
            page::describe(&description);
            self.described = description;
        }
        Ok(())
    }

    fn glides(&self) -> bool {
        self.painter.glides()
    }

    fn switch_full_screen(&mut self) -> bool {
        page::switch_full_screen()
    }
}
