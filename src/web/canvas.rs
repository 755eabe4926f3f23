//! The page's canvas, as a display.

use std::time::Duration;

use super::page;
use crate::app::scene::{BarPlace, Row, Scene};
use crate::app::{Input, Room};
use crate::draw::pixels::{Painter, PixelSize, Strip, room};
use crate::failure::Failure;
use crate::frame_loop::Display;
use crate::look::Colour;

pub struct PageCanvas {
    pub size: PixelSize,
    pub painter: Painter,
    pub inputs: Vec<Input>,
    is_screensaver: bool,
    strip: Strip,
    described: String,
}

impl PageCanvas {
    pub fn new(size: PixelSize, is_screensaver: bool) -> Self {
        let painter = Painter::default();
        Self {
            size,
            painter,
            inputs: Vec::new(),
            is_screensaver,
            strip: Strip::new(),
            described: String::new(),
        }
    }

    /// What the rest of the page has to know: its title, the canvas in words, its colours, and which controls apply.
    fn description(&self, scene: &Scene<'_>) -> String {
        let rows = || scene.panel.iter().flat_map(|panel| &panel.rows);
        let words =
            rows().filter_map(|row| if let Row::Text(text) = row { Some(text.as_str()) } else { None });
        let text: Vec<_> = [scene.title.as_str()]
            .into_iter()
            .chain(scene.panel.as_ref().map(|panel| &*panel.title))
            .chain(words)
            .collect();
        let nickname = rows().find_map(|row| if let Row::Field(name) = row { Some(name) } else { None });
        let activity = match (scene.bar.as_ref().map(|bar| bar.place), &scene.panel) {
            _ if self.is_screensaver => "screensaver",
            _ if nickname.is_some() => "typing",
            (_, Some(_)) => "choosing",
            (Some(BarPlace::Above), None) => "playing",
            _ => "watching",
        };
        let theme = scene.theme;
        let css = |colour: Colour| {
            let [red, green, blue] = colour.mix(Colour::BLACK, scene.dimming).rgb();
            format!("rgb({red} {green} {blue})")
        };
        let ground = scene.veil.map_or(theme.page, |veil| Colour(veil.over(theme.page.0, veil.opacity())));
        serde_json::json!({
            "title": scene.title, "text": text.join(". "), "page": css(ground), "ink": css(theme.text),
            "activity": activity, "nickname": nickname,
        })
        .to_string()
    }
}

impl Display for PageCanvas {
    fn room(&self) -> Room {
        room(self.size)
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
        self.strip.show(&mut self.painter, scene, self.size, page::draw);
        let description = self.description(scene);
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
