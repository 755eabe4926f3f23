//! The page's canvas, as a display.

use std::time::Duration;

use super::page;
use crate::app::scene::{BarPlace, Row, Scene};
use crate::app::{Input, Room};
use crate::draw::pixels::{Painter, Strip, room};
use crate::draw::{Colour, Theme};
use crate::frame_loop::{Display, Failure};

pub struct PageCanvas {
    pub size: (u32, u32),
    pub painter: Painter,
    pub inputs: Vec<Input>,
    themes: Vec<Theme>,
    is_screensaver: bool,
    strip: Strip,
    described: String,
}

impl PageCanvas {
    pub fn new(size: (u32, u32), themes: Vec<Theme>, is_screensaver: bool) -> Self {
        let painter = Painter::new(&themes);
        let strip = Strip::new();
        Self { size, painter, inputs: Vec::new(), themes, is_screensaver, strip, described: String::new() }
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
        let theme = &self.themes[scene.theme];
        let css = |colour: Colour| format!("rgb({})", colour.rgb().map(|part| part.to_string()).join(" "));
        let ground = if scene.bare { theme.bare().page } else { theme.page };
        let ground =
            scene.veil.map_or(ground, |(next, opacity)| ground.mix(self.themes[next].bare().page, opacity));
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
        page::resize(self.size.0, self.size.1);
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
