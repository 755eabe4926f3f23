//! Words and buttons, which the bar and the panels are made of.

use crate::app::Action;
use crate::app::scene::{Button, Scene};
use crate::draw::pixels::marks::mark::{Marks, Shape};
use crate::draw::pixels::raster::geometry::{Rect, vector};
use crate::draw::pixels::shaders::text::Typesetter;
use crate::look::{Colour, Theme};

pub struct Widgets<'a> {
    pub marks: &'a mut Marks,
    pub typesetter: &'a mut Typesetter,
    /// Where each button was drawn.
    pub targets: &'a mut Vec<(Rect, Action)>,
    pub scene: &'a Scene<'a>,
    pub theme: &'a Theme,
    /// The height of a line of controls. All other sizes are hundredths of it.
    pub unit: i32,
}

/// The size of ordinary type.
pub const TYPE: i32 = 36;
pub const BUTTON_HEIGHT: i32 = 70;
/// The width of a theme's colours on its button.
const SWATCH: i32 = 108;

impl Widgets<'_> {
    pub fn size(&self, hundredths: i32) -> i32 {
        (self.unit * hundredths + 50) / 100
    }

    /// Small windows get type that is large for their unit, so that it can be read.
    fn type_height(&self, size: i32) -> i32 {
        self.size(size).max(self.size(size * 5 / 4).min(14))
    }

    pub fn measure(&mut self, text: &str, size: i32) -> i32 {
        self.typesetter.set(text, self.type_height(size)).width
    }

    /// Breaks a text into lines of ordinary type that keep within `width`, unless a word is longer.
    pub fn wrap(&mut self, text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.measure(&format!("{line} {word}"), TYPE) <= width => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// Draws a line of text, and returns the x at which it ends.
    pub fn write(&mut self, text: &str, size: i32, left: i32, middle: i32, colour: Colour) -> i32 {
        let lettering = self.typesetter.set(text, self.type_height(size));
        let bounds = Rect::new(left, middle - lettering.height / 2, lettering.width, lettering.height);
        self.marks.add(bounds, Shape::Text { lettering, left, top: bounds.top, colour });
        bounds.right
    }

    pub fn write_centred(&mut self, text: &str, size: i32, within: Rect, colour: Colour) {
        let left = within.left + (within.width() - self.measure(text, size)) / 2;
        self.write(text, size, left, within.top + within.height() / 2, colour);
    }

    /// Draws the ground of a button, and records it as a target for clicks. Returns the colours for its label and its
    /// hint.
    pub fn key_cap(&mut self, rect: Rect, radius: i32, action: Action, chosen: bool) -> (Colour, Colour) {
        let theme = self.theme;
        let scene = self.scene;
        let touch =
            if scene.pressed == Some(action) { 0.2 } else { 0.08 * f32::from(scene.hovered == Some(action)) };
        let ground = theme.page.mix(theme.text, if chosen { 0.92 - touch } else { 0.12 + touch });
        if scene.focused == Some(action) {
            let gap = self.size(3).max(1);
            self.marks.rounded(rect.grown(2 * gap), (radius + 2 * gap) as f32, theme.gem());
            self.marks.rounded(rect.grown(gap), (radius + gap) as f32, theme.page);
        }
        self.marks.rounded(rect, radius as f32, ground);
        self.targets.push((rect, action));
        let label = if chosen { theme.page } else { theme.text };
        (label, label.mix(ground, 0.4))
    }

    pub fn button_width(&mut self, button: &Button) -> i32 {
        if button.action == Action::FullScreen {
            return self.size(BUTTON_HEIGHT);
        }
        let hint = if button.hint.is_empty() { 0 } else { self.size(20) + self.measure(button.hint, TYPE) };
        let swatch = if button.swatch.is_some() { self.size(SWATCH) } else { 0 };
        (self.measure(&button.label, TYPE) + hint + swatch + self.size(54)).max(self.size(BUTTON_HEIGHT))
    }

    /// Draws a button that is as wide as its words. Returns where it ends.
    pub fn button(&mut self, button: &Button, left: i32, middle: i32) -> i32 {
        let height = self.size(BUTTON_HEIGHT);
        let rect = Rect::new(left, middle - height / 2, self.button_width(button), height);
        self.button_in(button, rect, self.unit);
        rect.right
    }

    pub fn button_in(&mut self, button: &Button, rect: Rect, radius: i32) {
        let (label, hint) = self.key_cap(rect, radius, button.action, button.chosen);
        let middle = rect.top + rect.height() / 2;
        if button.action == Action::FullScreen {
            self.four_corners(rect, label);
        } else if let Some((ground, dots)) = button.swatch {
            let top = middle - self.size(23);
            let patch = Rect::new(rect.left + self.size(12), top, self.size(SWATCH), self.size(46));
            self.marks.rounded(patch, self.unit as f32, ground);
            for (place, colour) in (0..).zip(dots) {
                let centre = vector((patch.left + self.size(21 + 22 * place)) as f32, patch.centre().y);
                self.marks.disc(centre, self.size(10) as f32, colour);
            }
            self.write(&button.label, TYPE, patch.right + self.size(16), middle, label);
        } else if button.hint.is_empty() {
            self.write_centred(&button.label, TYPE, rect, label);
        } else {
            let spare = rect.width() - self.button_width(button);
            let end = self.write(&button.label, TYPE, rect.left + spare / 2 + self.size(27), middle, label);
            self.write(button.hint, TYPE, end + self.size(20), middle, hint);
        }
    }

    /// The usual sign for full screen.
    fn four_corners(&mut self, rect: Rect, colour: Colour) {
        let unit = self.unit as f32;
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            let corner = rect.centre() + vector(x, y) * (0.15 * unit);
            for arm in [vector(-x, 0.0), vector(0.0, -y)] {
                self.marks.stroke(corner, corner + arm * (0.085 * unit), 0.02 * unit, colour);
            }
        }
    }
}
